"""Cards without a layout: from a table, and from a folder of finished pictures."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import printkit
from tests.support import Built, at, fails, near, run

RED, GREEN, BLUE, GREY = (200, 30, 30), (30, 160, 30), (30, 30, 200), (90, 90, 90)
FULL = """Name,Type,Cost,Attack,Art,Text,Flavour,Back
Smith,Hero,0,3,smith.png,Draw a card.,The hills remember.,Heroes
Frost,Spell,12,,,"Deal 3 damage to a creature, which cannot attack until its owner's next turn has ended.",,Heroes
"""


def picture(name, colour, size=(750, 1050), border=0, **settings):
    """`border` pixels of green lie round the colour."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGB", size, GREEN)
    ImageDraw.Draw(image).rectangle((border, border, size[0] - border - 1, size[1] - border - 1), colour)
    image.save(name, **settings)


def table(text):
    Path("t.csv").write_text(text, "utf-8")
    return "t.csv"


def test_a_column_of_files_shows_the_pictures(here):
    picture("art/smith.png", RED)
    built = Built(table(FULL))
    assert near(at(built.crop(built.fronts[0]), 32, 30), RED) and "png" not in built.text(built.fronts[0])


def test_a_missing_picture_is_a_warning_with_its_row(here):
    picture("a.png", RED)
    built = Built(table("name,image\nA,a.png\nB,b.png\n"))
    assert len(built.fronts) == 2 and built.result.stderr.startswith("t.csv:3: warning: column 'image' has no picture")
    assert "t.csv:3:" in fails("check", "t.csv")


@pytest.mark.parametrize("theme", ["classic", "bold", "parchment", "plain"])
@pytest.mark.parametrize("size", ["poker", "mini-american", "tarot", "88x63"])
def test_every_theme_passes_check(here, theme, size):
    picture("smith.png", RED)
    assert "ready to print" in run("check", table(FULL), "--theme", theme, "--size", size).stdout


def test_a_colour_column_colours_the_card_and_keeps_it_legible(here):
    built = Built(table("name,colour,text\nA,#c81e1e,Go\nB,gold,Go\nC,Blau,Go\n"))
    bands = [at(built.crop(piece), 45, 5) for piece in built.fronts]
    assert all(map(near, bands, [RED, (255, 215, 0), (45, 105, 195)]))
    assert [built.text(piece) for piece in built.fronts] == ["AGo", "BgoldGo", "CBlauGo"]
    run("check", "t.csv")


def test_each_type_has_its_own_colour_and_mark(here):
    built = Built(table("name,type,text\nA,Foo,Go\nB,Bar,Go\nC,Foo,Go\n"))
    foo, bar, again = (built.crop(piece) for piece in built.fronts)
    assert near(at(foo, 45, 5), at(again, 45, 5)) and not near(at(foo, 45, 5), at(bar, 45, 5), 40)
    inked = [card[140:210, 90:165].min(axis=2) < 230 for card in (foo, bar, again)]
    assert (inked[0] != inked[1]).mean() > 0.1 > (inked[0] != inked[2]).mean()


def test_zero_has_its_badge_flavour_is_italic_and_short_text_is_large(here):
    picture("smith.png", RED)
    built = Built(table(FULL))
    smith, frost = built.fronts
    assert near(at(built.crop(smith), 51.5, 8.7), (255, 255, 255)) and "Smith" in built.text(smith)
    assert "".join(c["text"] for c in built.letters(smith) if "It" in c["fontname"]) == "The hills remember."
    plain = Built(table(f"name,text\nA,Go.\nB,Go.\nC,{'Go on and on. ' * 30}\n"))
    short, long = ([c["size"] for c in plain.letters(piece) if c["text"] == "G"][0] for piece in plain.fronts[::2])
    assert short >= 14 and long < 12


def test_backs_tell_nothing_of_their_fronts(here):
    picture("smith.png", RED)
    built = Built(table(FULL))
    one, other = (built.crop(piece) for piece in built.backs)
    assert [built.text(piece) for piece in built.backs] == ["Heroes"] * 2 and np.abs(one - other).mean() < 1.5
    pictured = Built(table("name,back\nA,smith.png\nB,\n"))
    assert near(at(pictured.crop(pictured.backs[0]), 1, 1), RED) and pictured.text(pictured.backs[1]) == "t"


def test_line_break_marks_and_columns_that_belong_together(here):
    built = Built(table("name,gain1_num,gain1_type,text\nA,2,wood,Up%nDown\nB,1,clay,In%nOut\n"))
    assert built.text(built.fronts[0]) == "AGain 1: 2 woodUpDown" and "line break: %n" in built.result.stdout


def test_new_from_brings_the_pictures_along(here):
    picture("art/smith.png", RED), picture("deck/a x2.png", BLUE), picture("deck/back.png", GREY)
    for source in (table(FULL), "deck"):
        run("new", f"from-{source[0]}", "--from", source)
        before, after = Built(source), Built(f"from-{source[0]}")
        assert len(before.pieces) == len(after.pieces) == 4
        assert all(np.abs(before.crop(a) - after.crop(b)).mean() < 1 for a, b in zip(before.pieces, after.pieces))


def sides(folder):
    decks = printkit.load(folder).components.values()
    return [(piece["front"], piece["back"], piece.count) for deck in decks for piece in deck.pieces.values()]


@pytest.mark.parametrize(
    "cards",
    [
        [("card1.png", "back.png", 1), ("Card2.jpg", "back.png", 1), ("card10.png", "back.png", 1)],
        [("a.png", "a-back.png", 1), ("b_front.png", "B_back.png", 1), ("c.png", "00 Card Back.png", 1)],
        [("01.png", "back_1.png", 1), ("02.png", "2back.png", 1)],
        [("fronts/a.png", "backs/a.png", 1), ("fronts/b.png", "backs/b.png", 1)],
        [("elf[face,3].png", "elf[back,3].png", 3), ("orc[face,2].png", "orc[back].png", 2)],
        [("2x bat.png", "", 2), ("elf x3.png", "", 3), ("imp_x12.png", "", 12), ("orc (4).png", "", 4)],
        [("map 750x1050.png", "", 1), ("scan (1).png", "", 1), ("scan (2).png", "", 1), ("sphinx2.png", "", 1)],
        [("Fall back.png", "back.png", 1), ("Backpack.png", "back.png", 1)][::-1],
        [("hero-1.png", "hero-back.png", 1), ("hero-2.png", "hero-back.png", 1), ("loot-1.png", "loot-back.png", 1)],
        [("heroes/a.png", "heroes/back.png", 1), ("loot/a.png", "back.png", 1)],
        [("a.png", "MyGame_back.png", 1), ("b {1}.png", "MyGame_back.png", 1)],
    ],
)
def test_order_backs_and_counts_from_file_names(here, cards):
    for name in {name for card in cards for name in card[:2] if name} | {".hidden.png", "build/old.png"}:
        picture(f"deck/{name}", RED, (50, 70))
    assert sides("deck") == cards


def test_a_folder_prints_each_back_behind_its_front(here):
    for name, colour in {"a x2": RED, "b": BLUE, "b-back": GREEN, "back": GREY}.items():
        picture(f"deck/{name}.png", colour)
    built = Built("deck")
    fronts = [(piece["id"], at(built.crop(piece), 30, 40)) for piece in built.fronts]
    assert fronts == [("a", RED), ("a", RED), ("b", BLUE)]
    assert {piece["id"]: at(built.crop(piece), 30, 40) for piece in built.backs} == {"a": GREY, "b": GREEN}
    assert (built.fronts[0]["width"], built.fronts[0]["height"]) == (63.5, 88.9)


@pytest.mark.parametrize(
    "size, border, options",
    [
        ((825, 1125), 37, ()),
        ((822, 1122), 36, ()),
        ((550, 750), 25, ()),
        ((870, 1170), 60, ("--picture-bleed", "0.2in")),
    ],
)
def test_bleed_in_the_pictures_lies_outside_the_cut(here, size, border, options):
    picture("deck/a.png", RED, size, border)
    for bleed, outside in (("0", (255, 255, 255)), ("2", GREEN)):
        built = Built("deck", "--bleed", bleed, *options)
        (card,), page = built.fronts, built.image(1)
        assert card["width"] == 63.5 and near(at(page, card["x"] + 0.5, card["y"] + 30), RED)
        assert near(at(page, card["x"] - 1, card["y"] + 30), outside)


def test_printing_with_bleed_does_not_enlarge_a_picture_without_any(here):
    picture("deck/a.png", RED, border=24)  # 2 mm
    built = Built("deck", "--bleed", "3")
    (card,), page = built.fronts, built.image(1)
    found = [at(page, card["x"] + x, card["y"] + 30) for x in (-2.5, 1.5, 2.5)]
    assert all(map(near, found, [GREEN, GREEN, RED]))


def test_sizes_come_from_the_pictures(here):
    picture("deck/a.png", RED, (827, 1417))
    picture("deck/b.png", RED, (1417, 827))
    picture("deck/tile.png", RED, (600, 600), dpi=(300, 300))
    assert [deck.size for deck in printkit.load("deck").components.values()] == [(70, 120), (50.8, 50.8)]
    built = Built("deck", "--only", "card/b")
    assert all(near(at(built.crop(built.fronts[0]), x, y), RED) for x, y in ((2, 2), (68, 68)))
    assert (
        "deck/tile.png:1: warning: this picture is not the card's shape"
        in run("build", "deck", "--size", "tarot").stderr
    )


def test_a_damaged_picture_is_named(here):
    picture("deck/a.png", RED)
    Path("deck/b.png").write_text("not a picture")
    assert "deck/b.png:1: row 'b': 'b.png' is damaged" in fails("build", "deck")


def test_the_summary_tells_a_shared_back_from_a_cards_own(here):
    for name in ("imp", "imp-back", "elf", "back"):
        picture(f"deck/{name}.png", "red")
    assert "backs: back.png for 1, one of their own for 1" in run("build", "deck").stdout
    assert "name the folder" in fails("build", "deck/imp.png")


def test_only_a_like_name_is_suggested_for_a_missing_picture(here):
    picture("css.png", "red")
    table("name,art\nA,picks.png\nB,cs.png\nC,css.jpg\nD,css.png\n")
    advice = [line.partition("; ")[2] for line in run("build", *Path().glob("*.csv")).stderr.splitlines()]
    assert advice[:3] == ["put it beside the table", "did you mean 'css.png'?", "did you mean 'css.png'?"]
