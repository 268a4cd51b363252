import shutil
from pathlib import Path

import numpy as np
import pytest

from printkit.draw.text.fonts import bundled_file, package_folder
from tests.support import MM, Built, card, fails, pdf_text

TEXT = {"text": "{text}", "box": [5, 5, 53, 30], "size": 10}
WORDS = "Draw a card and then discard one. "


def size_of(built, piece):
    return max(letter["size"] for letter in built.letters(piece))


def test_only_the_long_card_shrinks(here):
    rows = [{"text": WORDS * 2}] * 20 + [{"text": WORDS * 10}, {"text": "n" * 40}] + [{"text": WORDS * 2}] * 28
    built = Built(card(TEXT, rows=rows))
    assert [size_of(built, built.fronts[n]) for n in (19, 22)] == pytest.approx([10, 10], abs=0.01)
    for piece, words in ((built.fronts[20], WORDS * 10), (built.fronts[21], "n" * 40)):
        assert 5.99 < size_of(built, piece) < 9.9
        assert built.text(piece).replace(" ", "") == words.replace(" ", "")
        assert all(
            c["x1"] / MM <= piece["x"] + 58.01 and c["bottom"] / MM <= piece["y"] + 35.3 for c in built.letters(piece)
        )


@pytest.mark.parametrize("words", [WORDS * 40, "W" * 60])
def test_overflow_names_the_row_and_the_field(here, words):
    Path("t.csv").write_text(f"name,text\nShort,Fits here with room to spare today\nLong,{words * 6}\n")
    assert fails("build", "t.csv").startswith("t.csv:3: row 'long': column 'text' does not fit its box, even at 6 pt")


def test_bold_and_italic(here):
    built = Built(card(TEXT, rows=[{"text": "a **b** *c* ***d*** \\*e\\*"}]))
    fonts = {c["text"]: c["fontname"].split("-")[1] for c in built.letters(built.fronts[0])}
    assert [fonts[letter] for letter in "abcde*"] == ["Regular", "Bold", "It", "BoldIt", "Regular", "Regular"]


@pytest.mark.parametrize("align, share", [("left", 0), ("center", 0.5), ("right", 1)])
def test_alignment(here, align, share):
    built = Built(card(TEXT | {"align": align}, rows=[{"text": "two words"}]))
    letters = built.letters(piece := built.fronts[0])
    left, right = letters[0]["x0"] / MM - piece["x"], letters[-1]["x1"] / MM - piece["x"]
    assert left + (right - left) * share == pytest.approx(5 + 53 * share, abs=0.02)


@pytest.mark.parametrize("points", [10, 16])
def test_icons_wrap_scale_and_sit_on_the_baseline(here, points):
    em = points / MM
    element = {"text": "H :sheep: :sheep: H", "box": [5, 5, 2.6 * em, 40], "size": points}
    layout = card(element, icons={"sheep": "art.svg"})
    Path("g/art.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'
    )
    built = Built(layout)
    piece = built.fronts[0]
    image = built.crop(piece, 20)
    red = (image[..., 0] > 240) & (image[..., 1] < 20)
    rows = np.flatnonzero(red.any(axis=1))
    first, second = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    baselines = [297 - c["matrix"][5] / MM - piece["y"] for c in built.letters(piece) if c["text"] == "H"]
    for icon, baseline in zip((first, second), baselines, strict=True):
        assert len(icon) / 20 == pytest.approx(em, abs=0.15)
        assert baseline <= icon[-1] / 20 <= baseline + 0.25 * em


def test_other_alphabets_and_symbols_fall_back(here):
    words = "Zażółć Ωμέγα Дракон ♠ → ½ 🐉"
    built = Built(card(TEXT | {"font": "round"}, rows=[{"text": words}]))
    assert built.result.stderr == ""
    assert words.replace(" ", "") in pdf_text(built.pdf)[-1].replace(" ", "")


def test_japanese_warns_without_a_font(here):
    assert "no font has '絵'" in Built(card(TEXT, rows=[{"text": "絵文字"}])).result.stderr


def test_japanese_prints_and_wraps_with_a_font(here):
    from fontTools.ttLib import TTFont

    layout = card(TEXT, rows=[{"text": "絵文字" * 12}], fonts={"own": "own.ttf"})
    font = TTFont(bundled_file("serif"))
    for table in font["cmap"].tables:
        table.cmap |= dict(zip(map(ord, "絵文字"), "MWH")) if table.isUnicode() else {}
    font.save("g/own.ttf")
    built = Built(layout)
    assert built.text(built.fronts[0]) == "絵文字" * 12
    assert len({round(letter["top"]) for letter in built.letters(built.fronts[0])}) > 1


@pytest.mark.parametrize("damage", ["cut short", "may not be embedded"])
def test_an_unusable_font(here, damage):
    from fontTools.ttLib import TTFont

    layout = card(TEXT | {"font": "own"}, rows=[{"text": "Quartz"}], fonts={"own": "own.ttf"})
    font = TTFont(bundled_file("serif"))
    font["OS/2"].fsType = 0 if damage == "cut short" else 2
    font.save("g/own.ttf")
    if damage == "cut short":
        Path("g/own.ttf").write_bytes(Path("g/own.ttf").read_bytes()[:20_000])
    assert "'own.ttf' is not a usable font" in fails("build", layout)


def test_a_letter_that_no_font_has(here):
    layout = card(TEXT, rows=[{"id": "odd", "text": "a\U0010fff0b"}])
    assert "warning: row 'odd': no font has" in Built(layout).result.stderr
    assert "(U+10FFF0); install a font" in fails("check", layout)


@pytest.mark.parametrize(
    "file", [bundled_file("serif"), package_folder("font_source_sans_pro") / "files/SourceSansPro-Light.otf"]
)
def test_a_games_own_font_is_embedded(here, file):
    layout = card(TEXT | {"font": "own"}, rows=[{"text": "Quartz"}], fonts={"own": f"own{file.suffix}"})
    shutil.copy(file, f"g/own{file.suffix}")
    built = Built(layout)
    assert built.text(built.fronts[0]) == "Quartz" and built.crop(built.fronts[0], 10)[50:90, 50:160].min() < 120
    (used,) = {c["fontname"] for c in built.letters(built.fronts[0])}
    assert used.endswith(f"+{file.stem}")
