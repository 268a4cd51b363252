"""Whatever is typed, our parsers give a result or a located error."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.draw.geometry import parse_path
from printkit.draw.text import markup
from printkit.engine.state.starting import fresh_setup
from printkit.impose.options import PrintOptions
from printkit.model import units
from printkit.model.problems import InputError, Where
from printkit.model.translator import Translator
from printkit.pages.examples.example import parse_example
from printkit.pages.library import Library
from printkit.pages.page_parser import parse_page
from printkit.pages.rulebook import Rulebook
from printkit.read.automatic.file_names import read_name
from printkit.read.layout.game_yaml import read_layout
from printkit.read.tables.delimited import split_text
from printkit.read.tables.grid import find_table
from printkit.read.tables.workbook.number_formats import format_number, format_text
from printkit.read.text import decode
from printkit.read.yaml_nodes import parse_yaml
from printkit.verify.run import run_example
from printkit.write.check import check
from tests.read.test_text_tables import SAVED
from tests.read.test_workbooks import styled_ods, styled_xlsx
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


def loads_or_says_where(path):
    try:
        kit = printkit.load(path)
    except InputError as error:
        assert located(error.problems)
    else:
        assert kit.components


@pytest.mark.parametrize("name", ["list.json", "rows.json", "named.yml", "table.md", "chat.txt"])
def test_text_tables(here, name):
    @settings(max_examples=60)
    @given(damaged(SAVED[name]) | soup(*'[]{}:,|-"\n#', "```", "a", "|-|-|\n", "\\ud800"))
    def read(text):
        Path(name).write_text(text, "utf-8")
        loads_or_says_where(name)

    read()


@pytest.mark.parametrize("save", [styled_xlsx, styled_ods])
def test_workbook_parts(here, save):
    with zipfile.ZipFile(path := save()) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    wanted = [name for name in parts if name.endswith(("sheet1.xml", "styles.xml", "Strings.xml", "content.xml"))]

    @settings(max_examples=80)
    @given(st.sampled_from(wanted), st.data())
    def read(name, data):
        pieces = parts[name].split('"')
        for _ in range(3):
            pieces[data.draw(st.sampled_from(range(1, len(pieces), 2)))] = data.draw(
                st.sampled_from(JUNK + pieces[1::2])
            )
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for part, text in (parts | {name: '"'.join(pieces)}).items():
                archive.writestr(part, text)
        Path(path).write_bytes(packed.getvalue())
        loads_or_says_where(path)

    read()


@many
@given(
    st.floats() | st.sampled_from([0, 1, -1, 0.5, 45294.5, 1e15]),
    soup(*'0#?.,%/;@\\_*"[]dmyhs', "E+", "General", "[>1]", "[h]", "[$-407]", "AM/PM", "8"),
)
def test_number_formats(value, code):
    assert len(format_number(value, code)) < 1000 and len(format_text("a", code)) < 100


@given(st.binary(max_size=30))
def test_encodings(data):
    try:
        assert decode(b"name,text\n" + data, "t.csv").text.encode("utf-8")
    except InputError as error:
        assert located(error.problems)


@many
@given(soup("back", "front", "x", "3", "(", ")", "[", "]", "-", " ", ",", "a", "face"))
def test_picture_names(stem):
    name = read_name(f"{stem.replace('/', '')}.png")
    assert name.side in ("", "front", "back") and (name.count is None or str(name.count) in stem)


@many
@given(soup("a", "b", " and ", ", ", ". ", "**", "\n", " · ", "(", "!", " "))
def test_sentences_without_an_entry_come_back_whole(text):
    assert Translator({"{x} zaps {y}": "{y} {x}"}, "de").say(text) == text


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
    book: Rulebook = Library().book_of(kit_of(name))
    blocks = [block.source for page in book.pages for block in page.blocks]

    @settings(max_examples=80)
    @given(st.sampled_from(blocks).flatmap(damaged))
    def check_block(source):
        (block,) = parse_page(f"```example\n{source}```\n", Path("p.md")).blocks
        problems = run_example(parse_example(block), book).problems
        assert located(problems)
        for problem in problems:
            # An exception is placed in the rules' code, and names the example's line as well.
            line = re.search(r"p\.md:(\d+)", str(problem))[1]
            assert int(line) <= source.count("\n") + 2

    check_block()


@many
@given(damaged((ROOT / "printkit/starters/hoard/game.yaml").read_text("utf-8")))
def test_layouts(text):
    try:
        problems = check(read_layout(parse_yaml(text, "game.yaml"), ROOT / "printkit/starters/hoard"), PrintOptions())
    except InputError as error:
        problems = error.problems
    assert located(problems)
