import math
import shutil
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont

from printkit.draw.text.fonts import bundled_file, package_folder
from tests.support import MM, Built, at, card, fails, near, pdf_text, run

BOX = [5, 5, 50, 70]
STYLES = {
    "key": {"bold": True, "colour": "#ff0000", "keywords": ["Fly", "Armor #"]},
    "big": {"size": 20, "font": "serif"},
    "half": {"scale": 0.5, "caps": True},
}


def letters_of(built, index=0):
    """Each letter with its left, right and baseline in mm on the card."""
    piece = built.fronts[index]
    return [
        c
        | {
            "left": c["x0"] / MM - piece["x"],
            "right": c["x1"] / MM - piece["x"],
            "base": 297 - c["matrix"][5] / MM - piece["y"],
        }
        for c in built.letters(piece)
    ]


def lines_of(built, index=0):
    lines = {}
    for letter in letters_of(built, index):
        lines.setdefault(round(letter["base"], 1), []).append(letter)
    return list(lines.values())


def said(line):
    return "".join(letter["text"] for letter in line)


def test_kerning_and_ligatures(here):
    kerned, apart = lines_of(Built(card({"text": "AV off\nA V", "box": BOX, "size": 20})))
    assert kerned[0]["width"] < apart[0]["width"] - 0.2 and kerned[-1]["text"] == "ff"


@pytest.mark.parametrize("file", [package_folder("manimgx_fonts") / "NotoSans[wght].ttf", bundled_file("serif")])
def test_one_file_gives_bold_and_italic(here, file):
    rows = [{"text": text} for text in ("l", "**l**", "*l*")]
    layout = card({"text": "{text}", "box": BOX, "size": 100, "font": "own"}, rows=rows, fonts={"own": "own.ttf"})
    shutil.copy(file, "g/own.ttf")
    built = Built(layout)
    plain, bold, italic = (built.crop(piece, 10)[20:400, 20:400, 0] < 128 for piece in built.fronts)

    def lean(ink):
        return np.flatnonzero(ink[130]).mean() - np.flatnonzero(ink[230]).mean()

    assert bold[200].sum() > plain[200].sum() * 1.25
    assert abs(lean(plain)) < 2 and lean(italic) == pytest.approx(20, abs=3)


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_web_fonts(here, flavor):
    layout = card({"text": "Quartz", "box": BOX, "font": "own"}, fonts={"own": f"own.{flavor}"})
    font = TTFont(bundled_file("round"))
    font.flavor = flavor
    font.save(file := Path(f"g/own.{flavor}"))
    assert letters_of(Built(layout))[0]["fontname"].endswith("+FredokaOne-Regular")
    file.write_bytes(file.read_bytes()[:3000])
    assert "is not a usable font" in fails("build", layout)


def test_styles_mix_and_nest(here):
    element = {"text": "a <big>b <half>c</half></big> <key>d</key> <odd>", "box": BOX, "size": 10}
    (line,) = lines_of(Built(card(element, styles=STYLES)))
    found = {c["text"]: (round(c["size"]), c["fontname"][7:], tuple(c["non_stroking_color"])) for c in reversed(line)}
    assert said(line) == "a b C d <odd>"
    assert [found[letter] for letter in "abCd"] == [
        (10, "SourceSansPro-Regular", (0, 0, 0)),
        (20, "Caladea-Regular", (0, 0, 0)),
        (10, "Caladea-Regular", (0, 0, 0)),
        (10, "SourceSansPro-Bold", (1, 0, 0)),
    ]
    assert line[0]["base"] == pytest.approx(5 + 0.76 * 20 / MM, abs=0.01)


@pytest.mark.parametrize("keywords, wanted", [(True, "FlyArmor 12"), (False, "")])
def test_keywords_style_themselves(here, keywords, wanted):
    element = {"text": "Fly, Flyer, fly. Armor {n}; Armor up", "box": BOX, "keywords": keywords}
    built = Built(card(element, rows=[{"n": 12}], styles=STYLES))
    assert said(c for c in letters_of(built) if "Bold" in c["fontname"]) == wanted


def test_bullets_hang_and_a_minus_stays_one(here):
    words = "- " + "word " * 12
    first, second = lines_of(Built(card({"text": words, "box": BOX, "bullet": "•"})))
    assert said(first).startswith("• word") and second[0]["left"] == pytest.approx(first[2]["left"], abs=0.01)
    first, second = lines_of(Built(card({"text": words, "box": BOX})))
    assert said(first).startswith("- word") and second[0]["left"] == pytest.approx(5, abs=0.01)


@pytest.mark.parametrize(
    "language, words, starts",
    [
        ("en", "We see no hyphenation in it at all", ["We see no hy-", "We see no hyphen-"]),
        ("de", "Ja, die Spielanleitung ist es wohl", ["Ja, die Spiel-", "Ja, die Spielan-", "Ja, die Spielanlei-"]),
        ("ja", "We see no hyphenation in it at all", ["We see no"]),
    ],
)
def test_justified_text_is_hyphenated(here, language, words, starts):
    element = {"text": words, "box": [5, 5, 27, 60], "size": 10, "align": "justify", "language": language}
    *full, last = lines_of(Built(card(element)))
    assert said(full[0]) in starts and last[-1]["right"] < 31.5
    assert [line[-1]["right"] for line in full] == pytest.approx([32] * len(full), abs=0.02)


def test_a_soft_hyphen_shows_only_at_a_break(here):
    built = Built(card({"text": "ab\xadcd Donau\xaddampfer", "box": [5, 5, 22, 60], "size": 10}))
    assert list(map(said, lines_of(built))) == ["abcd Donau-", "dampfer"]


def test_letter_spacing(here):
    element = {"text": "HHH", "box": BOX, "size": 20, "spacing": "{s}"}
    built = Built(card(element, rows=[{"s": 0}, {"s": 0.25}]))
    assert letters_of(built, 1)[2]["left"] - letters_of(built)[2]["left"] == pytest.approx(2 * 5 / MM, abs=0.01)
    assert pdf_text(built.pdf)[-1].count("HHH") == 2


@pytest.mark.parametrize("radius", [20, -20])
def test_text_on_an_arc(here, radius):
    element = {"text": "HHHHHHHHHH", "box": [0, 30, 63.5, 9], "size": 14, "align": "center", "arc": radius}
    built = Built(card(element))
    piece, centre = built.fronts[0], (31.75, 30 + 0.76 * 14 / MM + radius)
    feet = [(c["matrix"][4] / MM - piece["x"], 297 - c["matrix"][5] / MM - piece["y"]) for c in built.letters(piece)]
    assert [math.dist(foot, centre) for foot in feet] == pytest.approx([20] * 10, abs=0.1)
    assert feet == sorted(feet) and "H" * 10 in pdf_text(built.pdf)[-1]
    assert "too large for its arc" in fails("build", card(element | {"arc": radius / 8}))


def test_gradients(here):
    down = {"rect": [0, 0, 20, 40], "fill": ["#f00", "#00f"]}
    fading = {"rect": [20, 0, 40, 20], "fill": ["#000 50%", "none"], "gradient": "right"}
    radial = {"circle": [40, 60, 20], "fill": ["#fff", "#000"], "gradient": "radial"}
    built = Built(card(down, fading, radial, background="#0f0"))
    image = built.crop(built.fronts[0])
    wanted = {
        (10, 10): (191, 0, 64),
        (10, 30): (64, 0, 191),
        (30, 9): (0, 0, 0),
        (50, 9): (0, 128, 0),
        (40, 70): (128,) * 3,
    }
    assert all(near(at(image, *point), colour) for point, colour in wanted.items())


def test_gradient_text_is_still_text(here):
    built = Built(card({"text": "I", "box": BOX, "size": 150, "font": "heavy", "colour": ["#f00", "#00f"]}))
    top, foot = (at(built.crop(built.fronts[0]), 13, y) for y in (13, 43))
    assert top[0] > 210 > 45 > top[2] and foot[2] > 210 > 45 > foot[0] and built.text(built.fronts[0]) == "I"


@pytest.mark.parametrize("blur, edge", [(0, 255), (4, 235)])
def test_shadows(here, blur, edge):
    shadow = {"shadow": [10, 10], "shadow-blur": blur}
    layout = card({"rect": [10, 10, 20, 20], "fill": "#f00", **shadow}, {"text": "Hi", "box": [5, 60, 30, 9], **shadow})
    built = Built(layout)
    image = built.crop(built.fronts[0])
    # A blur of 4 is a deviation of 2: one deviation outside the edge, 16% of the shadow is left.
    assert (
        at(image, 25, 25) == (255, 0, 0)
        and near(at(image, 33, 33), (128,) * 3)
        and near(at(image, 42, 30), (edge,) * 3)
    )
    assert built.text(built.fronts[0]) == "Hi"
    low = Built(layout, "--ink", "low")
    assert at(low.crop(low.fronts[0]), 35, 35) == (255, 255, 255)


def stacked(*rows, **options):
    parts = [
        {"text": "{rules}", "size": 12},
        {"divider": 1, "line": 1, "stroke": "#f00"},
        {"text": "“{flavour}”", "size": 9},
    ]
    rows = [{"id": f"r{n}", "rules": rules, "flavour": flavour} for n, (rules, flavour) in enumerate(rows)]
    return card({"stack": parts, "box": [5, 5, 50, 30], "gap": 2, **options}, rows=rows)


def test_a_stack_flows_and_closes_up(here):
    built = Built(stacked(("A", "B"), ("", "B"), ("A", "")))
    first, second, alone = 5 + 0.76 * 12 / MM, 5 + 0.96 * 12 / MM + 2 + 1 + 2 + 0.76 * 9 / MM, 5 + 0.76 * 9 / MM
    for index, wanted in enumerate(([first, second], [alone], [first])):
        assert [line[0]["base"] for line in lines_of(built, index)] == pytest.approx(wanted, abs=0.01)
        assert (built.crop(built.fronts[index]) == (255, 0, 0)).all(axis=2).any() == (index == 0)


def test_a_stack_shrinks_together_or_names_the_column(here):
    words = "Draw a card and discard one. "
    lines = lines_of(Built(stacked((words * 5, words * 2))))
    assert lines[0][0]["size"] < 11 and lines[-1][0]["size"] == pytest.approx(lines[0][0]["size"] * 0.75, abs=0.02)
    assert lines[-1][0]["base"] < 35
    assert "row 'r0': column 'flavour' does not fit its box, even at 6 pt" in fails("build", stacked(("A", words * 40)))


@pytest.mark.parametrize("valign, top", [("bottom", False), ("spread", True)])
def test_a_stack_may_reach_the_bottom(here, valign, top):
    first, last = (line[0]["base"] for line in lines_of(Built(stacked(("A", "B"), valign=valign))))
    assert last == pytest.approx(35 - 0.2 * 9 / MM, abs=0.01) and (first < 9) == top


@pytest.mark.parametrize(
    "element, words",
    [
        ({"divider": 1}, "a divider belongs in a stack"),
        ({"stack": [{"icon": "sword"}], "box": BOX}, "needs 'height'"),
        ({"stack": [{"text": "a", "box": BOX}], "box": BOX}, "remove 'box'"),
        ({"stack": [{"icon": "sword", "height": 99}], "box": BOX}, "higher than its box"),
        ({"text": "a", "box": BOX, "style": "bog"}, "did you mean 'big'?"),
        ({"rect": BOX, "fill": ["red", "blu"]}, "did you mean 'blue'?"),
        ({"rect": BOX, "gradient": "radail"}, "did you mean 'radial'?"),
    ],
)
def test_mistakes_are_named(here, element, words):
    assert words in fails("build", card(element, styles=STYLES))


@pytest.mark.parametrize(
    "words, problem",
    [
        ("Pay 2:coinn:.", "':coinn:' is not an icon, and prints as typed; did you mean 'coin'?"),
        ("Deal 2 :Fire:.", "':Fire:' is not an icon, and prints as typed; to draw it, add 'fire: fire' under 'icons'"),
        ("<kye>a</kye>", "did you mean 'key'?"),
        ("At 10:30:45, a:b:c, \\:coinn: or :coin:", ""),
    ],
)
def test_check_finds_misspelt_markup(here, words, problem):
    layout = card({"text": words, "box": BOX}, icons={"coin": "circle"}, styles=STYLES)
    assert problem in run("check", layout, status=bool(problem)).stderr


@pytest.mark.parametrize(
    "upper, between, found",
    [
        ({"box": [12, 6, 40, 9]}, [], True),
        ({"box": [0, 0, 40, 9], "at": [14, 3], "rotate": 80}, [], True),
        ({"box": [5, 9.5, 40, 9]}, [], False),
        ({"box": [12, 6, 40, 9]}, [{"rect": [4, 4, 50, 12], "fill": "white"}], False),
        ({"text": "Lower words", "box": [5.2, 5.2, 40, 9]}, [], False),
    ],
)
def test_check_finds_text_over_text(here, upper, between, found):
    layout = card({"text": "Lower words", "box": BOX, "size": 12}, *between, {"text": "Upper", "size": 12} | upper)
    assert ("'Upper' prints over 'Lower words'" in run("check", layout, status=found).stderr) == found


@pytest.mark.parametrize("word", ["HE", "HÉ"])
def test_spacing_of_a_named_style_does_not_push_a_line_off_its_edge(here, word):
    element = {"text": f"<wide>{word}</wide>", "box": [5, 5, 50, 20], "size": 20, "align": "right"}
    built = Built(card(element, styles={"wide": {"spacing": 0.5}}))
    # A letter's box includes the half em of spacing after it.
    end = built.letters(built.fronts[0])[-1]["x1"] - 10
    assert end / MM - built.fronts[0]["x"] == pytest.approx(55, abs=0.02)
