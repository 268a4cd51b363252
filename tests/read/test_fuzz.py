"""Whatever is typed, our parsers give a result or a located error."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.draw import markup
from printkit.draw.geometry import parse_path
from printkit.engine.loading import fresh_setup
from printkit.impose.options import PrintOptions
from printkit.model import units
from printkit.model.problems import InputError, Where
from printkit.read.delimited import split_text
from printkit.read.grid import find_table
from printkit.read.layout import read_layout
from printkit.read.nodes import parse_yaml
from printkit.rulebook.book import Book, Library
from printkit.rulebook.examples import parse_example
from printkit.rulebook.pages import parse_page
from printkit.rulebook.run import run_example
from printkit.write.build import check
from tests.support import GAMES, ROOT, kit_of

many = settings(max_examples=250)
JUNK = [
    "",
    "0",
    "-1",
    "999999999",
    "1e99",
    "x",
    "null",
    "[]",
    "{}",
    "[[1]]",
    "{a: b}",
    '"{name}"',
    '"{',
    "*",
    "²",
    "true",
    "1.5",
]


def soup(*words):
    return st.lists(st.sampled_from(words) | st.text(max_size=2), max_size=14).map("".join)


@st.composite
def damaged(draw, text):
    """The text with a few of its words replaced."""
    import re

    parts = re.split(r"([\w.#-]+)", text)
    for _ in range(draw(st.integers(1, 3))):
        parts[draw(st.sampled_from(range(1, len(parts), 2)))] = draw(st.sampled_from(JUNK + parts[1::2]))
    return "".join(parts)


def located(problems):
    return all(problem.where.file and problem.where.line >= 1 and problem.message for problem in problems)


@many
@given(soup("*", "**", ":", "coin", " ", "a", "\\", "\n"))
def test_markup_loses_only_its_own_marks(text):
    def without_marks(words):
        return [letter for letter in words if letter not in "*:\\"]

    assert without_marks("".join(span.text for span in markup.parse(text, {"coin"}))) == without_marks(text)


@many
@given(soup("1", "0", ".", "-", "x", "mm", "in", " ", ",", "e", "poker", "M", "L", "A", "Z", "q"))
def test_lengths_and_paths(text):
    for parse in (units.length, units.size, units.whole, lambda data: parse_path(data).bounds):
        try:
            assert parse(text) is not None
        except ValueError as error:
            assert ";" in str(error)


@many
@given(soup(",", ";", "\t", '"', "\n", "a", " ", "count", "sep=;\n"))
def test_table_sniffing(text):
    try:
        table = find_table(split_text(text, "t.csv"), Where("t.csv"))
        assert all(row.values.keys() == table.headers.keys() for row in table.rows)
    except InputError as error:
        assert located(error.problems)


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_moves(name, data):
    state, _ = fresh_setup(kit_of(name))
    for _ in range(data.draw(st.integers(0, 25))):
        state.play(data.draw(st.sampled_from(state.moves())))
    before, text = (
        state.to_data(),
        data.draw(soup(*{word + " " for move in state.moves() for word in move.split()} - {""})),
    )
    try:
        state.copy().play(text)
    except printkit.IllegalMove as refusal:
        assert refusal.rule
    else:
        assert " ".join(text.split()) in state.moves()
    assert state.to_data() == before


@pytest.mark.parametrize("name", GAMES)
def test_example_blocks(name):
    book: Book = Library().book_of(kit_of(name))
    blocks = [block.source for page in book.pages for block in page.blocks]

    @settings(max_examples=80)
    @given(st.sampled_from(blocks).flatmap(damaged))
    def check_block(source):
        (block,) = parse_page(f"```example\n{source}```\n", Path("p.md")).blocks
        problems = run_example(parse_example(block), book).problems
        assert located(problems) and all(problem.where.line <= source.count("\n") + 2 for problem in problems)

    check_block()


@many
@given(damaged((ROOT / "printkit/starter/game.yaml").read_text("utf-8")))
def test_layouts(text):
    try:
        problems = check(read_layout(parse_yaml(text, "game.yaml"), ROOT / "printkit/starter"), PrintOptions())
    except InputError as error:
        problems = error.problems
    assert located(problems)
