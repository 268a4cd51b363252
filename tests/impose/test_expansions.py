"""Expansions, printed with the base game or alone, and the values of coins in the parts lists."""

import json
import pickle
from collections import Counter
from pathlib import Path

import pytest

import printkit
from tests.support import Built, edit, fails, game, pdf_text, run

CARDS = "name,count,Expansion\nStar,3,\nCrab,2,Base\nEel,2,DEEP\nKelp,1,deep water\nCoral,4,reef\n"
EXPANSIONS = {"deep": {"name": "Deep Water", "players": "2-6", "summary": "Darker seas."}, "reef": "The Reef"}
COINS = [{"id": "five", "value": 5, "count": 2}, {"id": "one", "value": 1, "count": 3}]


def text(words):
    return {"text": words, "box": [3, 3, 50, 10]}


@pytest.fixture
def tides(here):
    components = {
        "card": {"kind": "card", "table": "cards.csv", "front": "card"},
        "boat": {"kind": "tile", "size": 30, "count": 2, "front": "plain", "expansion": "Deep Water"},
        "coin": {"kind": "token", "size": 20, "front": "plain", "rows": COINS},
        "pad": {"kind": "mat", "size": 60, "front": "pad"},
    }
    faces = {
        "card": [text("{name} {card.number}/{deck.size} of {card.copies} {expansion}")],
        "plain": {"background": "red"},
        "pad": [{"each": "lines", "step": [0, 12], "elements": [text("{name}")]}],
    }
    lines = [{"name": "Stars"}, {"name": "Corals", "expansion": "reef"}]
    game(components, faces, name="Tides", players="2-4", expansions=EXPANSIONS, tables={"lines": lines})
    Path("g/cards.csv").write_text(CARDS)


def counts(built):
    return Counter(piece["id"] for piece in built.fronts)


def test_a_plain_build_is_the_base_game_and_names_the_expansions(tides):
    built = Built("g")
    assert counts(built) == {"star": 3, "crab": 2, "one": 3, "five": 2, "pad": 1}
    assert "without the expansion Deep Water (5 pieces): add --with deep" in built.result.stdout
    assert "Corals" not in "".join(pdf_text(built.pdf))


def test_expansions_join_the_base_game_or_stand_alone_in_folders_of_their_own(tides):
    base, both, alone = Built("g"), Built("g", "--with", "reef", "--with", "deep"), Built("g", "--expansion", "deep")
    assert counts(alone) == {"eel": 2, "kelp": 1, "boat": 2}
    assert counts(both) == counts(base) + counts(alone) + Counter(coral=4)
    assert sorted(path.name for path in Path("out").glob("g*")) == ["g", "g-expansion-deep", "g-with-deep+reef"]
    assert (alone.manifest["expansions"], alone.manifest["base_game"]) == (["deep"], False)
    cover, *_, last = pdf_text(alone.pdf)
    for words in ("Tides: Deep Water", "2–6 players", "Darker seas.", "3 × Card", "The base game"):
        assert words in cover
    assert "Coin" not in cover
    assert "Tides: Deep Water · page" in last
    assert "12 × Card Deep Water: 3 · The Reef: 4" in pdf_text(both.pdf)[0]


def test_a_card_reads_the_same_whatever_is_printed_with_it(tides):
    def cards(*options):
        built = Built("g", *options)
        return [built.text(piece).strip() for piece in built.fronts if piece["id"] in ("crab", "kelp")]

    assert cards() == ["Crab 4/5 of 2", "Crab 5/5 of 2"]
    assert cards("--expansion", "deep") == ["Kelp 3/3 of 1 Deep Water"]
    assert cards("--with", "deep") == ["Crab 4/5 of 2", "Crab 5/5 of 2", "Kelp 3/3 of 1 Deep Water"]


def test_an_expansion_alone_brings_the_base_pieces_that_it_changes(tides):
    built = Built("g", "--expansion", "reef")
    assert counts(built) == {"coral": 4, "pad": 1}
    assert "printed again: Pad" in built.result.stdout
    assert "Corals" in built.text(next(piece for piece in built.fronts if piece["id"] == "pad"))


def test_an_expansion_adds_players(tides):
    assert "2–4 players, not 6" in fails("build", "g", "--players", 6)
    run("check", "g", "--players", 6)
    assert printkit.load("g").including(["deep", "reef"]).players == (2, 6)


def test_mistakes_are_named_where_they_are(tides):
    assert "did you mean 'deep'" in fails("build", "g", "--with", "depe")
    assert "cards.csv:4: 'eel' is part of an expansion; add --with deep" in fails("build", "g", "--only", "card/eel")
    run("build", "g", "--with", "deep", "--expansion", "reef", status=2)
    edit("g/cards.csv", "4,reef", "4,reaf")
    assert "cards.csv:6: column 'expansion': there is no expansion 'reaf'; did you mean 'reef'?" in fails("build", "g")


def test_check_looks_at_every_expansion(tides):
    edit("g/cards.csv", "Coral", "Coral " * 60)
    assert "cards.csv:6" in fails("check", "g")
    run("check", "g", "--with", "deep")


def test_a_game_that_declares_no_expansion_prints_a_column_of_that_name_as_it_is(here):
    rows = [{"name": "A", "expansion": "Base"}, {"name": "B", "expansion": "Winter"}]
    built = Built(
        game({"card": {"kind": "card", "front": "f", "rows": rows}}, {"f": [text("{expansion} {deck.size}")]})
    )
    assert [built.text(piece) for piece in built.fronts] == ["Base 2", "Winter 2"]


def test_a_narrowed_kit_can_be_stored_and_carries_only_its_own_rows(tides):
    deep = printkit.load("g").including(["Deep Water"])
    assert "coral" in pickle.loads(pickle.dumps(deep)).including(["reef"]).pieces("card")
    data = json.dumps(printkit.kit_to_data(deep))
    assert "Coral" not in data
    copy = printkit.kit_from_data(json.loads(data))
    assert (copy.including(["deep"]), copy.including().players) == (copy, (2, 4))
    with pytest.raises(ValueError, match="made without the expansion 'reef'"):
        copy.including(["reef"])


def test_a_translation_changes_an_expansions_name_and_not_its_rows(tides):
    Path("g/translations").mkdir()
    Path("g/translations/de.yaml").write_text("Deep Water: Tiefsee\n")
    built = Built("g", "--expansion", "deep", "--lang", "de")
    assert built.folder.name == "g-expansion-deep-de"
    assert "Kelp 3/3 of 1 Tiefsee" in "".join(pdf_text(built.pdf))


def test_a_derived_column_a_box_a_stand_in_and_a_cover_follow_their_expansion(here):
    rows = [{"name": "A", "set": "base", "count": 20}, {"name": "B", "set": "Deep Water", "count": 30}]
    components = {
        "card": {"kind": "card", "front": "f", "rows": rows, "derived": {"expansion": "{set}"}},
        "box": {"kind": "box", "holds": "card", "front": "f", "thickness": 1},
        "own-box": {"kind": "box", "holds": "card", "front": "f", "thickness": 1, "expansion": "deep"},
        "sleeve": {"kind": "mat", "size": 50, "front": "f", "replaces": "box", "expansion": "deep"},
    }
    faces = {"f": {"background": "red"}, "art": {"size": "90x90", "elements": [{"piece": "card/b", "at": [45, 45]}]}}
    kit = printkit.load(game(components, faces, cover="art", expansions={"deep": "Deep Water"}))
    assert [kit.components[name].depth for name in ("box", "own-box")] == [51.5, 31.5]
    assert counts(Built("g", "--quick", "--paper", "a3")) == {"a": 20, "box": 1}


def test_an_earlier_edition_can_lack_an_expansion_and_diff_names_it(tides):
    Path("g/edition-1").mkdir()
    Path("g/edition-1/cards.csv").write_text(CARDS.replace("Coral,4,reef\n", ""))
    changes = "expansions: {reef: null}\ntables: {lines: []}\ncomponents: {card: {table: edition-1/cards.csv}}\n"
    Path("g/edition-1/changes.yaml").write_text(changes)
    edit("g/game.yaml", "format: 1", "format: 1\nedition: 2")
    assert "has no expansion 'reef'" in fails("build", "g", "--edition", 1, "--with", "reef")
    assert "added the expansion reef" in run("diff", "g", "g", "--edition", 1, "--edition", 2).stdout


@pytest.mark.slow
def test_exports_take_the_same_choice(tides):
    def cards(*options):
        run("export", "tts", "g", *options)
        (save,) = Path("build", "-".join(["g", *options]).replace("---", "-"), "tts").glob("g*.json")
        return sum(len(each.get("DeckIDs", ())) for each in json.loads(save.read_text())["ObjectStates"])

    assert [cards(), cards("--with", "deep"), cards("--expansion", "deep")] == [5, 8, 3]


def test_the_book_lists_the_base_game_and_then_each_expansion(tides):
    Path("g/docs").mkdir()
    sums = "{{ count card }}, {{ count card +deep }}, {{ count card expansion=reef }}, {{ count boat }}"
    Path("g/docs/index.md").write_text(f"# Tides\n\nSums: {sums}.\n\n{{{{ parts }}}}\n\n{{{{ cards card id }}}}\n")
    run("rulebook", "g")
    words = " ".join(pdf_text("build/g/g-rules.pdf"))
    assert "Sums: 5, 8, 4, 2." in words
    parts = "5 × Card 5 × Coin 3 × 1, 2 × 5 1 × Pad"
    assert f"{parts} Expansion: Deep Water (2–6 players) 3 × Card 2 × Boat Expansion: The Reef 4 × Card" in words
    assert "kelp Expansion: Deep Water" in words


@pytest.mark.slow
def test_the_site_offers_the_base_game_and_each_expansion_alone(tides):
    Path("g/docs").mkdir()
    Path("g/docs/index.md").write_text("# Tides\n\n{{ downloads }}\n\n{{ parts }}\n")
    run("site", "build", "g")
    assert "5 × Coin: 3 × 1, 2 × 5" in Path("build/site/index.html").read_text("utf-8")
    base, deep = ("".join(pdf_text(f"build/site/downloads/g{name}-a4.pdf")) for name in ("", "-expansion-deep"))
    assert ("Star" in base, "Eel" in base, "Star" in deep, "Eel" in deep) == (True, False, False, True)


def test_the_cover_and_the_summary_give_each_value_of_coins_but_not_of_cards(here):
    coins = {"kind": "token", "size": 20, "front": "f", "rows": COINS}
    components = {"shell": coins, "gem": coins | {"kind": "card"}, "money": coins | {"kind": "card"}}
    built = Built(game(components, {"f": {"background": "red"}}))
    assert "5 × Shell 3 × 1, 2 × 5 · p. 2 5 × Gem p. 2 5 × Money 3 × 1, 2 × 5" in pdf_text(built.pdf)[0]
    assert "  5 × Shell: 3 × 1, 2 × 5\n  5 × Money: 3 × 1, 2 × 5\n" in built.result.stdout
