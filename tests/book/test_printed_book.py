"""The printed rulebook, read back with other libraries."""

import re
from functools import cache
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from printkit.book.booklet import booklet_order
from tests.support import GAMES, MM, edit, pdf_text, run

# The most pages that each game's book may have, on A4 and on Letter.
LONGEST = {
    "big-house": (8, 9),
    "dneigh": (9, 10),
    "killdozer": (8, 9),
    "monster-island": (8, 9),
    "monster-pups": (6, 6),
}
# The tests of one book share a process, so that it is typeset once.
BOOKS = [
    pytest.param(
        game,
        paper,
        marks=[pytest.mark.xdist_group(f"{game}-{paper}")]
        + [pytest.mark.slow] * ((game, paper) != ("monster-pups", "a4")),
    )
    for game in GAMES
    for paper in ("a4", "letter")
]


def printed(game, *options):
    run("rulebook", game, *options)
    return f"build/{game}/{game}-rules.pdf"


@pytest.fixture(scope="module")
def book_of(tmp_path_factory):
    """Gives the PDF of a built-in game, which is typeset once for each paper."""

    @cache
    def typeset(game, paper):
        folder = tmp_path_factory.mktemp("book")
        run("rulebook", game, "--paper", paper, "-o", folder)
        return folder / game / f"{game}-rules.pdf"

    return typeset


def flattened(outline):
    for entry in outline:
        yield from flattened(entry) if isinstance(entry, list) else [entry]


def letters_of(page):
    """Each letter, with its size in points and its place across the page in mm."""
    text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
    for index in range(text.count_chars()):
        if (letter := chr(pdfium.FPDFText_GetUnicode(text, index))).strip():
            pdfium.FPDFText_GetMatrix(text, index, matrix)
            yield letter, pdfium.FPDFText_GetFontSize(text, index) * abs(matrix.d), text.get_charbox(index)[0] / MM


@pytest.mark.parametrize("game, paper", BOOKS)
def test_a_book_is_short_legible_and_true_to_its_page_numbers(book_of, game, paper):
    with pypdfium2.PdfDocument(file := book_of(game, paper)) as pdf:
        assert len(pdf) <= LONGEST[game][paper == "letter"]
        width, letters = pdf[0].get_width() / MM, [[*letters_of(page)] for page in pdf]
    assert width == pytest.approx({"a4": 210, "letter": 215.9}[paper], abs=0.1)
    assert all(size > 7.99 and 12 < x < width - 12 for page in letters for _, size, x in page)
    # A rule's number in a heading is larger than the text.
    headings = ("".join(letter if size > 10.2 else " " for letter, size, _ in page) for page in letters)
    numbers = [re.findall(r"\d+\.\d+", page) for page in headings]
    pages = pdf_text(file)
    text = " ".join(pages)
    references = re.findall(r"(\d+\.\d+)(?:, | \()p\. (\d+)", text)
    assert len(references) > 8 and all(number in numbers[int(page) - 1] for number, page in references)
    assert not re.search(r"\{\{|\[\[|\{#|\(@|Also:|Asked:|Why:", text)
    assert re.search(r"Age \d+\+", pages[0]) and "The story" in pages[0] and "Glossary" in pages[-1]
    assert 3 <= text.count("Example:") <= 8


@pytest.mark.parametrize("game, paper", BOOKS)
def test_rules_and_examples_come_in_order_down_each_column(book_of, game, paper):
    reader = pypdf.PdfReader(book_of(game, paper))
    rules = [entry for entry in flattened(reader.outline) if re.match(r"\d+\.\d+ ", entry.title)]
    by_eye = sorted(rules, key=lambda rule: (reader.get_destination_page_number(rule), rule.left > 100 * MM, -rule.top))
    numbers = [tuple(map(int, rule.title.split()[0].split("."))) for rule in by_eye]
    assert len(numbers) > 20 and numbers == sorted(numbers)
    text = " ".join(pdf_text(book_of(game, paper)))
    cited = [tuple(map(int, pair)) for pair in re.findall(r"Example: [^.]*?\((\d+)\.(\d+)\)", text)]
    assert len(cited) > 1 and cited == sorted(cited)


@pytest.mark.xdist_group("monster-pups-a4")
def test_a_book_has_two_columns_contents_a_key_and_its_reasons_apart(book_of):
    pages = pdf_text(file := book_of("monster-pups", "a4"))
    listed = int(re.search(r"3\. The plunger (\d+)", pages[0])[1])
    assert "3. The plunger" in pages[listed - 1] and "30 × Pups" in pages[0]
    rules, _, appendix = " ".join(pages[1:]).partition("Appendix: the reasons")
    assert "2.6 Play goes clockwise ruling" in rules and "ruling: our answer where the author is silent" in rules
    assert "give no order" not in rules and "2.6 Play goes clockwise. The original rules give no order." in appendix
    with pdfplumber.open(file) as pdf:
        page = pdf.pages[listed - 1]
        starts = {round(word["x0"] / MM) for word in page.extract_words() if re.fullmatch(r"\d\.\d+", word["text"])}
        assert {14, 108} <= starts or {14, 109} <= starts
        assert len(pdf.pages[-1].annots) >= pages[-1].count("p. ") - 2 > 5


def test_the_writer_chooses_examples_and_full_has_them_all(here):
    run("new", "g")

    def examples(*options):
        return re.findall(r"Example: (\w+)", " ".join(pdf_text(printed("g", *options))))

    edit("g/docs/rules.md", "title: One dig", "book: false\ntitle: One dig")
    assert examples() == ["Two", "The"]
    edit("g/docs/rules.md", "title: The last", "book: true\ntitle: The last")
    assert examples() == ["The"] and examples("--full") == ["Two", "One", "The"]


def test_cards_are_a_table_and_a_missing_letter_warns(here):
    run("new", "g")
    Path("g/docs/cards.md").write_text("# Cards\n\nMind the :gold: and the 𓀀.\n\n{{ cards card gold }}\n", "utf-8")
    warning = run("rulebook", "g").stderr
    assert warning.startswith("g/docs/cards.md:3:") and "no font has" in warning
    text = " ".join(pdf_text("build/g/g-rules.pdf"))
    assert re.search(r"Crown ×2 Gold 4", text) and ":gold:" not in text


@pytest.mark.parametrize("text, words", [("## Play\n\n### Dig {#dig .rule}\n\nDig.", "1.1 Dig"), ("", "Hoard")])
def test_a_game_with_only_a_first_page_has_a_book(here, text, words):
    run("new", "g")
    Path("g/rules.py").unlink(), Path("g/docs/rules.md").unlink()
    Path("g/docs/index.md").write_text(text or "---\nprint: false\n---\n")
    assert words in pdf_text(printed("g"))[0]


def test_a_booklet_folds_into_page_order(here):
    assert booklet_order(6) == [(None, 0), (1, None), (5, 2), (3, 4)]
    with pypdfium2.PdfDocument(printed("monster-pups", "--booklet")) as pdf:
        width, height = pdf[0].get_size()
        assert (width / MM, height / MM) == pytest.approx((297, 210), abs=0.1) and len(pdf) % 2 == 0

        def half(side, index):
            return pdf[side].get_textpage().get_text_bounded(index * width / 2, 0, (index + 1) * width / 2, height)

        assert half(0, 0).startswith("Summary and glossary") and "The story" in half(0, 1)
        middle = len(pdf) - 1
        assert half(middle, 0).endswith(f"· {len(pdf)}") and half(middle, 1).endswith(f"· {len(pdf) + 1}")
