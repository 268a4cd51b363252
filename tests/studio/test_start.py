"""Making a game folder from a table, from pictures, or from nothing."""

import os
from pathlib import Path

import pytest

import printkit
from tests.studio.designer import CARDS, Refused, Studio, picture
from tests.support import Built, pdf_text, run, snapshot
from tests.workbooks import workbook

pytestmark = pytest.mark.usefixtures("here")


def test_a_table_by_itself_stays_the_games_table():
    Path("cards.csv").write_text(CARDS)
    Path(".gitignore").write_text("mine\n")
    studio = Studio("cards.csv")
    (source,) = studio.get("state")["start"]["sources"]
    assert source == {"name": "cards.csv", "themes": ["classic", "bold", "parchment", "plain", "blank"]}
    previews = [studio.get("design", source="cards.csv", theme=theme)["cards"][0] for theme in source["themes"][:4]]
    assert len(set(previews)) == 4 and all("Ember" in each for each in previews)
    assert sorted(snapshot(".")) == [".gitignore", "cards.csv"]
    studio.post("start", {"source": "cards.csv", "theme": "bold", "size": "tarot", "name": "Fox & Wall: 2"})
    kit = printkit.load(".")
    assert (kit.name, kit.components["card"].size) == ("Fox & Wall: 2", (70, 120))
    assert Path("cards.csv").read_text() == CARDS and Path(".gitignore").read_text() == "mine\n"
    assert Studio("cards.csv").shown()["cards"] == ["Ember Fox", "Stone Wall", "Gust"]


def test_a_table_among_other_files_gets_a_folder_of_its_own():
    Path("cards.csv").write_text(CARDS)
    Path("tax.pdf").write_text("")
    Studio("cards.csv").post("start", {"source": "cards.csv", "theme": "classic", "rulebook": True})
    assert sorted(path.name for path in Path().iterdir()) == ["cards", "cards.csv", "tax.pdf"]
    assert "1 example" in run("verify", "cards").stdout
    assert Studio("cards.csv").get("state")["folder"] == str(Path("cards").resolve())


def test_pictures_become_cards_where_they_lie():
    Path("art").mkdir()
    for name in ("fox", "wall"):
        Path(f"art/{name}.png").write_bytes(picture("red", size=(750, 1050)))
    studio = Studio("art")
    source = studio.get("state")["start"]["sources"][0]
    studio.post("start", {"source": source["name"]})
    assert [piece["id"] for piece in Built("art").fronts] == ["fox", "wall"]


def test_a_new_folder_offers_the_starters_and_a_sample_table():
    offer = Studio("one").get("state")["start"]
    assert [each["id"] for each in offer["starters"]] == ["cards", "draft", "hoard", "table", "tiles"]
    assert not Path("one").exists()
    Studio("one").post("start", {"starter": "hoard"})
    assert printkit.load("one").name == "Dragon's Hoard"
    Studio("two").post("start", {"source": offer["sources"][0]["name"], "theme": "plain"})
    assert "Lantern Fox" in pdf_text(Built("two").pdf)[-1]


def test_a_table_that_cannot_be_read_says_why_and_makes_nothing():
    Path("cards.csv").write_text('name,text\nA,"open\n')
    with pytest.raises(Refused, match="a quote opens in this row and never closes"):
        Studio("cards.csv").post("start", {"source": "cards.csv", "theme": "classic"})
    assert list(snapshot(".")) == ["cards.csv"]


def test_it_says_when_the_table_that_it_copied_has_been_changed():
    Path("notes.txt").write_text("")
    (table := Path("cards.csv")).write_text(CARDS)
    studio = Studio(table)
    studio.post("start", {"source": "cards.csv", "theme": "blank"})
    studio.edit("set_cell", component=studio.shown()["component"], card=0, column="cost", text="9")
    os.utime(table, (1, 1))
    assert studio.get("state")["notice"] == ""
    os.utime("cards/cards.csv", (0, 0))
    assert f"reads its own copy, {Path('cards/cards.csv').resolve()}." in studio.get("state")["notice"]


@pytest.mark.parametrize(
    "sheet, name", [("Sheet1", "Cards"), ("Tabelle1", "Cards"), ("Sheets of ice", "Sheets of ice")]
)
def test_a_deck_is_not_called_after_an_unnamed_sheet(sheet, name):
    studio = Studio(workbook(Path("cards.xlsx"), **{sheet: [["Name", "Cost"], ["Fox", 2], ["Gust", 1]]}))
    studio.post("start", {"source": "cards.xlsx", "theme": "plain"})
    assert studio.get("state")["components"][0]["name"] == name
