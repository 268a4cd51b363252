import base64
import io
import shutil
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from printkit.draw.text import bidi
from printkit.draw.text.fonts import bundled_file, package_folder
from tests.support import MM, Built, card, fails, pdf_text, run, softened

NOTO = package_folder("manimgx_fonts")
LINES = {
    "mixed": ("Hebrew", "קח 2 קלפים (draw 2 cards), או 3-4!"),
    "embedded": ("Hebrew", "The word שלום עולם 12 means peace."),
    "arabic": ("Arabic", "السَّلَامُ: اسحب ٣ بطاقات، لا أكثر"),
    "devanagari": ("Devanagari", "क्षत्रिय दो कार्ड खींचें। श्री हिन्दी"),
    "thai": ("Thai", "จั่วการ์ดสองใบ น้ำที่ปู่ ญู ฐุ"),
    "latin": ("", "AVATAR To office, Wavy ą́"),
}


@settings(max_examples=400)
@given(
    st.text("abאבبت12١٢()[]+-,.$%! \u200e\u200f\u2066\u2067\u2068\u2069", max_size=14), st.sampled_from([None, 0, 1])
)
def test_order_agrees_with_another_implementation(text, base):
    text += "a"  # spaces at the end of a line are dropped before it is reordered
    wanted = get_display(text, base_dir=None if base is None else "LR"[base])
    unseen = dict.fromkeys(range(0x2000, 0x2070))
    # HarfBuzz mirrors the brackets of a right-to-left run; the other implementation does so itself.
    levels, mirror = bidi.levels(text, base)[1], str.maketrans("()[]", ")(][")
    letters = [letter.translate(mirror) if level % 2 else letter for letter, level in zip(text, levels)]
    assert "".join(letters[index] for index in bidi.visual_order(levels)).translate(unseen) == wanted.translate(unseen)


@pytest.mark.slow
@pytest.mark.parametrize("name", LINES)
def test_a_line_matches_chromium(here, browser, name):
    script, words = LINES[name]
    files = {"own": NOTO / f"NotoSans{script}[wght].ttf", "rest": bundled_file("sans")}
    element = {"text": words, "box": [2, 10, 60, 20], "size": 3.2 * MM, "font": "own"}
    layout = card(element, fonts={"own": "own.ttf"})
    shutil.copy(files["own"], "g/own.ttf")
    built = Built(layout)
    faces = "".join(
        f"@font-face{{font-family:{family};src:url(data:font/ttf;base64,{base64.b64encode(file.read_bytes()).decode()})}}"
        for family, file in files.items()
    )
    page = browser.new_page(viewport={"width": 1260, "height": 400})
    # 20 pixels a millimetre. The first baseline lies 0.76 em below the top of the box.
    rtl = name in ("mixed", "arabic")
    place = f'x="{1240 if rtl else 40}" y="{20 * (10 + 0.76 * 3.2)}" direction="{"rtl" if rtl else "ltr"}"'
    style = "font:64px own,rest;text-rendering:geometricPrecision"
    page.set_content(
        f"<style>{faces}body{{margin:0}}</style>"
        f'<svg width="1260" height="400"><text {place} style="{style}">{words}</text></svg>'
    )
    page.evaluate("document.fonts.ready")
    shown = softened(np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB")))[100:, 20:]
    page.close()
    printed = softened(built.crop(built.fronts[0], 20)[:400, :1260])[100:, 20:]
    assert (shown < 128).sum() > 9_000
    assert np.abs(printed - shown).max() < 110


@pytest.mark.parametrize("words", ["קח קלפים", "السَّلَامُ عليكم لا", "क्षत्रिय दो कार्ड खींचें", "จั่วการ์ดน้ำ", "office affluent"])
def test_text_can_be_searched(here, words):
    built = Built(card({"text": words, "box": [5, 5, 50, 20]}))
    assert (
        unicodedata.normalize("NFC", words) in unicodedata.normalize("NFC", pdf_text(built.pdf)[-1])
        and not built.result.stderr
    )


def lines_of(built):
    lines = {}
    for letter in built.letters(built.fronts[0]):
        lines.setdefault(round(letter["matrix"][5]), []).append(letter)
    return list(lines.values())


def test_thai_breaks_between_words(here):
    built = Built(card({"text": "ธนาคารประเทศโรงเรียน", "box": [5, 5, 20, 60], "size": 14}))
    assert ["".join(letter["text"] for letter in line) for line in lines_of(built)] == ["ธนาคาร", "ประเทศ", "โรงเรียน"]


def test_right_to_left_lines_start_at_the_right_and_go_down(here):
    built = Built(card({"text": "אאאאא בבבבב גג", "box": [5, 5, 24, 60], "size": 14}))
    lines = lines_of(built)
    assert ["".join(letter["text"] for letter in line) for line in lines] == ["אאאאא", "גג בבבבב"]
    assert [line[-1]["x1"] / MM - built.fronts[0]["x"] for line in lines] == pytest.approx([29, 29], abs=0.02)


def test_arabic_joins_across_a_change_of_style(here):
    def first_letter(words, out):
        built = Built(card({"text": words, "box": [5, 5, 50, 20], "size": 30}), out=out)
        return built.letters(built.fronts[0])[-1]["width"]

    joined = first_letter("بسم", "a")
    assert first_letter("ب**سم**", "b") == pytest.approx(joined, abs=0.5) and first_letter("ب سم", "c") > 2 * joined


def test_one_warning_names_the_cjk_extra(here):
    layout = card(
        {"text": "{text}", "box": [5, 5, 50, 20]}, rows=[{"text": "絵文字"}, {"text": "카드"}, {"text": "龙"}]
    )
    (warning,) = Built(layout).result.stderr.splitlines()
    assert "no font has '絵'" in warning and "printkit[cjk]" in warning
    assert "printkit[cjk]" in fails("check", layout)


def test_a_rulebook_is_shaped_too(here):
    run("new", "g")
    Path("g/docs/index.md").write_text("---\ngame: g\n---\n# חוקי המשחק\n\n- اسحب بطاقتين\n- दो कार्ड खींचें\n", "utf-8")
    run("rulebook", "g")
    text = " ".join(pdf_text("build/g/g-rules.pdf"))
    # This Arabic font draws dots as glyphs of their own, and for each of those pdfium repeats the letter.
    assert all(word in text for word in ("חוקי", "اسحب", "दो कार्ड", "खींचें")) and set("بطاقتين") <= set(text)


def test_full_width_forms_print_without_a_font_of_their_own(here):
    built = Built(card({"text": "Ｉｍｐ １２ ㎡", "box": [5, 5, 50, 20]}))
    assert unicodedata.normalize("NFKC", built.text(built.fronts[0])).replace(" ", "") == "Imp12m2"
    assert "warning" not in built.result.stderr
