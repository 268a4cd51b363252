"""One number in one place: filled cells, plurals, and cards that know their number."""

import json
from pathlib import Path

import pytest

import printkit
from printkit.model.languages import plural
from tests.support import Built, edit, fails, game, run

BOX = [5, 5, 50, 70]


def deck(rows, text="{text}", **component):
    return game({"c": {"kind": "card", "front": "f", "rows": rows, **component}}, {"f": [{"text": text, "box": BOX}]})


def texts(source):
    built = Built(source)
    return [built.text(piece) for piece in built.fronts]


def test_the_text_follows_the_number(here):
    rows = [{"value": n, "text": "Take {Value} {value|pig|pigs}.", "note": " {value}"} for n in (1, 4)]
    assert texts(deck(rows, "{text}{note}", fill=["text"])) == ["Take 1 pig. {value}", "Take 4 pigs. {value}"]
    edit("g/game.yaml", "value: 4", "value: 5")
    assert texts("g")[1] == "Take 5 pigs. {value}"


def test_only_real_columns_are_placeholders(here):
    deck([{"value": 2, "text": "{T}: {{value}} is {value}, {vlaue} {"}], fill="text")
    assert texts("g") == ["{T}: {value} is 2, {vlaue} {"]
    assert "{vlaue} prints as typed; did you mean 'value'?" in run("check", "g").stderr
    assert "there is no column 'txt'; did you mean 'text'?" in fails("build", deck([{"text": "a"}], fill=["txt"]))


def test_filled_and_derived_columns_can_name_each_other(here):
    derived = {"loot": "{n} {n|coin|coins}", "all": "{first}/"}
    rows = [{"n": 2, "first": "Pay {n}", "text": "Gain {loot}"}]
    assert texts(deck(rows, "{all}{text}", fill=["first", "text"], derived=derived)) == ["Pay 2/Gain 2 coins"]


def test_check_points_out_an_unfilled_placeholder_and_still_passes(here):
    deck([{"value": 2, "text": "{T}: rest"}, {"value": 4, "text": "Gain {value}"}])
    assert texts("g") == ["{T}: rest", "Gain {value}"]
    (hint,) = json.loads(run("check", "g", "--json").stdout)["warnings"]
    assert hint["message"] == "column 'text': {value} prints as typed; to fill it, add fill: [text]"
    assert "value: 4" in Path("g/game.yaml").read_text().splitlines()[hint["line"] - 1]


def test_new_from_a_table_turns_filling_on(here):
    Path("t.csv").write_text("Name,Value,Text\nSow,4,Worth {value} at the market.\n")
    assert "Worth {value} at" in texts("t.csv")[0]
    run("new", "g", "--from", "t.csv")
    assert "Worth 4 at" in texts("g")[0]


def test_a_plural_survives_omit_empty(here):
    face = [{"text": "{a}\n{n} {n|pig|pigs}", "box": BOX, "omit-empty": True}]
    assert texts(game({"c": {"kind": "card", "front": "f", "rows": [{"a": "", "n": 2}]}}, {"f": face})) == ["2 pigs"]


@pytest.mark.parametrize(
    "language, forms",
    [("en", "cabbcccb"), ("fr", "aabbcccb"), ("pl", "cabbcccb"), ("ru", "cabbccab"), ("cs", "cabbcccc")],
)
def test_plural_rules(language, forms):
    assert "".join(plural(str(n), "abc", language) for n in (0, 1, 2, 4, 5, 12, 21, 22)) == forms
    assert plural("X", "abc", language) == plural("1.5", "abc", language) == "c"


def test_a_card_knows_its_number_and_hides_no_column(here):
    rows = [{"id": "a", "count": 2, "number": "x"}, {"id": "gone", "count": 0}, {"id": "b", "number": "y"}]
    deck(rows, "{number} {card.number}/{deck.size} {card.copy}of{card.copies} {card.row}/{deck.rows}")
    assert texts("g") == ["x 1/3 1of2 1/2", "x 2/3 2of2 1/2", "y 3/3 1of1 2/2"]
    assert [(piece.id, piece.count) for piece in printkit.load("g").pieces("c").values()] == [("a", 2), ("b", 1)]
    only = Built("g", "--only", "c/b")
    assert [only.text(piece) for piece in only.fronts] == ["y 3/3 1of1 2/2"]
    assert texts(deck([{"card.number": "mine", "count": 2}], "{card.number}")) == ["mine", "mine"]
    assert texts(deck([{"text": "No. {card.number}", "count": 2}], fill=["text"])) == ["No. 1", "No. 2"]


def test_a_filled_column_may_have_a_comma_in_its_name(here):
    Path("cards.csv").write_text('name,cost,"Rules, in short"\nFox,2,Pay {cost} to draw a card from the deck.\n')
    run("new", "g", "--from", "cards.csv")
    assert printkit.load("g").pieces("card")["fox"]["rules, in short"].startswith("Pay 2 to")
