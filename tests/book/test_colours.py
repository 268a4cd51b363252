"""Colour that carries meaning on the site is on the paper too."""

import pdfplumber
import pytest

from tests.book.reading import typeset
from tests.support import MM, at, near, pdf_text, render

pytestmark = pytest.mark.usefixtures("here")


def letters_of(pdf):
    with pdfplumber.open(pdf) as document:
        return {letter["text"][0]: letter for letter in document.pages[0].chars}


def ink(letter):
    channels = [round(255 * channel) for channel in letter["non_stroking_color"]]
    return tuple(channels * 3 if len(channels) == 1 else channels)


def area(page, letter):
    scale = page.shape[1] / 210 / MM
    left, right, top, bottom = (round(letter[side] * scale) for side in ("x0", "x1", "top", "bottom"))
    return page[top:bottom, left:right].reshape(-1, 3).astype(int)


def test_emoji_that_differ_only_by_colour_are_filled_with_it_and_stay_text():
    by_channel = ("🔴🟥❤📕♥♦", "🟢🟩💚📗", "🔵🟦💙📘🔷")
    pdf, warnings = typeset("# Ferry\n\n🔴🟥❤️📕 :hearts: :diamonds: **🟢🟩**💚📗\n\n```\n🔵🟦💙📘🔷\n```")
    letters = letters_of(pdf)
    page = render(pdf, 1)
    for channel, emoji in enumerate(by_channel):
        for letter in emoji:
            pixels = area(page, letters[letter])
            is_tinted = (pixels.argmax(axis=1) == channel) & (pixels.max(axis=1) - pixels.min(axis=1) > 60)
            assert is_tinted.mean() > (0.1 if letter in "♥♦" else 0.25), letter
    assert not warnings and "🔵🟦💙📘🔷" in pdf_text(pdf)[0].replace(" ", "")


def test_words_and_cells_have_the_colours_that_the_author_gave():
    cells = '<td bgcolor="008000">H</td><td>J</td><td></td></tr><tr><td style="color:hsl(240 100% 50%)">K</td>'
    parts = (
        '<font color="red">A <b style="COLOR: #00f !important">B</b></font> C',
        '<span style="background:rgba(255, 0, 0, .5)">D</span> <span style="color:nonsense">E</span>',
        '<div style="color:rgb(0,128,0);background-color:#ff0">\n\n- G\n\n</div>',
        f'<table><tr style="background:#fcf">{cells}</tr></table>',
        '## <font color="purple">L</font>',
        '<span style="color:white">M</span>',
    )
    pdf, _ = typeset("# ferry\n\n" + "\n\n".join(parts), "--paper", "a4")
    letters = letters_of(pdf)
    red, green, blue, black, white = (255, 0, 0), (0, 128, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
    wanted = {"A": red, "B": blue, "C": black, "E": black, "G": green, "H": white, "K": blue, "L": (128, 0, 128)}
    assert {letter: ink(letters[letter]) for letter in wanted} == wanted
    page = render(pdf, 1)
    for letter, behind in {"D": (255, 128, 128), "G": (255, 255, 0), "H": green, "J": (255, 204, 255)}.items():
        assert (abs(area(page, letters[letter]) - behind).max(axis=1) < 8).mean() > 0.3, letter
    assert near(at(page, letters["J"]["x1"] / MM + 10, letters["J"]["top"] / MM + 1), (255, 204, 255))
    assert (area(page, letters["M"]).max(axis=1) < 100).mean() > 0.3
