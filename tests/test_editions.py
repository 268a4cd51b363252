"""A game in two editions. Never edit the files in `frozen/editions`."""

import json
import shutil
from pathlib import Path

import pdfplumber
import pytest

import printkit
from printkit.pages.library import Library
from printkit.pages.macros import Macros
from tests.support import EDITIONS, GAMES, edit, fails, run

RACE = Path(__file__).parent / "frozen" / "editions"


def test_a_folder_gives_its_newest_and_an_earlier_one_has_its_own_data_and_moves():
    new, old = printkit.load(RACE), printkit.load(RACE, edition=1)
    assert (new.edition, old.edition, old.editions) == (2, 1, (1, 2))
    assert (dict(new.values.values), dict(old.values.values)) == ({"goal": "6", "leap": "3"}, {"goal": "4"})
    assert list(old.components) == ["card"] and list(old.pieces("card")) == ["hare"]
    assert (printkit.start(new).moves(), printkit.start(old).moves()) == (["walk", "leap"], ["walk"])


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_id_gives_the_newest_edition(here, name):
    kit = printkit.load(name)
    assert kit.edition == printkit.load(name, edition="newest").edition == kit.editions[-1]
    assert [(name, edition) for edition in kit.editions] == [each for each in EDITIONS if each[0] == name]
    result = run("simulate", name, "--games", 1, "--move-limit", 1, "--json", status=1)
    assert json.loads(result.stdout)["edition"] == kit.editions[-1]


@pytest.mark.parametrize(("flags", "word"), [((), "New"), (("--edition", 1), "Old")])
def test_each_edition_prints_its_own_faces(here, flags, word):
    run("build", RACE, "--format", "pdf", *flags)
    with pdfplumber.open(next(Path("build").glob("race*/race*.pdf"))) as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages[1:])
        assert f"Edition {1 if flags else 2}" in pdf.pages[0].extract_text()
    assert [each for each in ("New", "Old") if each in text] == [word]


def test_each_page_is_verified_against_the_edition_that_it_names(here):
    assert "2 examples of 5 rules: all correct" in run("verify", RACE).stdout
    assert "1 example of 2 rules" in run("verify", RACE, "--edition", 1).stdout
    page = Path(shutil.copytree(RACE, "g"), "docs/rules.md")
    page.write_text(page.read_text().replace("edition: 2", "edition: 3"))
    assert "rules.md:3: " in (said := fails("verify", "g")) and "no edition 3; its newest is edition 2" in said


def test_a_saved_game_resumes_in_its_own_edition(here):
    saved = json.loads((RACE / "saved-game.json").read_text())
    assert "run: 3" in run("play", RACE, "--resume", RACE / "saved-game.json", stdin="save again.json\n").stdout
    assert json.loads(Path("again.json").read_text()) == saved
    Path("old.json").write_text(json.dumps({"format": 1, "game": "race", "players": 2, "moves": ["walk"]}))
    assert "The game is over" in run("play", RACE, "--resume", "old.json").stdout
    assert "saved under edition 1" in run("play", RACE, "--resume", "old.json", "--edition", 2, status=2).stderr


def test_snapshots_and_portable_kits_keep_their_edition():
    new, old = printkit.load(RACE), printkit.load(RACE, edition=1)
    snapshot = printkit.start(old).snapshot()
    del snapshot["edition"], snapshot["position"]["game"]["leaps"]
    carried = printkit.kit_from_data(json.loads(json.dumps(printkit.kit_to_data(old))))
    assert printkit.restore(carried, snapshot).moves() == ["walk"]
    assert printkit.start(new).snapshot()["edition"] == 2
    with pytest.raises(ValueError, match=r"load\(game, edition=1\)"):
        printkit.restore(new, snapshot)


def test_workers_simulate_the_edition_that_was_asked_for():
    assert json.loads(run("simulate", RACE, "--edition", 1, "--games", 4, "--jobs", 2, "--json").stdout)["turns"] == {
        "1": 4
    }


def test_a_copy_of_an_earlier_edition_is_that_edition(here):
    run("new", "g", "--from", RACE, "--edition", 1)
    assert (printkit.load("g").editions, printkit.load("g").warnings) == ((1,), ())
    assert "1 example of 2 rules: all correct" in run("verify", "g").stdout


def test_the_changes_are_listed():
    book = Library().book_of(printkit.load(RACE))
    text = "\n".join(Macros(book).expand_page(book.pages[0]))
    assert all(line in text for line in ("| Goal | 4 | 6 |", "| Hare: pace | 5 | 2 |", "| Snail: copies | – | 1 |"))


def test_mistakes_name_their_place(here):
    assert "game.yaml:4: " in fails("build", RACE, "--edition", 3)
    Path(shutil.copytree(RACE, "g"), "edition-1/changes.yaml").write_text("name: Old\nvaleus: {goal: 4}\n")
    assert "changes.yaml:2: " in (said := fails("check", "g", "--edition", 1)) and "values" in said


@pytest.mark.parametrize(
    ("name", "slip", "words"),
    [
        ("edition_1.py", "edition-1.py", "edition-1.py:1: this file is not read; name it edition_1.py"),
        ("edition-1", "edition1", "edition1/changes.yaml:1: this file is not read; name it edition-1/changes.yaml"),
        ("edition-1/changes.yaml", "edition-1/changes.yml", "changes.yml:1: this file is not read"),
    ],
)
def test_a_misnamed_file_of_an_edition_is_found(here, name, slip, words):
    Path(shutil.copytree(RACE, "g"), name).rename(Path("g", slip))
    assert words in fails("check", "g")


@pytest.mark.parametrize(
    ("changes", "words"),
    [("values: {Goals: 4}", "did you mean 'goal'?"), ("components: {cards: {size: 20}}", "did you mean 'card'?")],
)
def test_a_misspelt_change_is_found(here, changes, words):
    Path(shutil.copytree(RACE, "g"), "edition-1/changes.yaml").write_text(changes)
    assert words in fails("check", "g", "--edition", 1)


def test_an_earlier_edition_needs_a_later_one(here):
    layout = Path(shutil.copytree(RACE, "g"), "game.yaml")
    layout.write_text(layout.read_text().replace("edition: 2\n", ""))
    assert "write edition: 2 in game.yaml" in fails("check", "g")


def test_only_what_exists_can_be_absent(here):
    rules = Path(shutil.copytree(RACE, "g"), "edition_1.py")
    rules.write_text(rules.read_text().replace("= ABSENT", "= lleap = ABSENT"))
    assert "no 'lleap' to take away (did you mean 'leap'?)" in fails("simulate", "g", "--edition", 1)


def test_an_edition_needs_its_file_and_is_not_compared_with_itself(here):
    Path(shutil.copytree(RACE, "g"), "edition-1/changes.yaml").unlink()
    assert "write edition-1/changes.yaml" in fails("simulate", "g", "--against-edition", 1)
    assert "with itself" in run("simulate", "g", "--against-edition", 2, status=2).stderr
    Path("g/edition-1/changes.yaml").write_text("{}")
    assert printkit.load("g", edition=1).editions == (1, 2)


def test_a_page_that_names_no_edition_is_not_left_out_in_silence(here):
    Path(shutil.copytree(RACE, "g"), "docs/story.md").write_text("---\ngame: race\n---\n# The story\n")
    for command in ("verify", "rulebook"):
        assert "story.md:1: warning: this page is left out of edition 2" in run(command, "g").stderr


def test_a_strategy_may_be_of_one_edition_alone(here):
    flags = ("--games", 2, "--jobs", 1, "--probe-games", 4, "--against-edition", 1)
    said = run("simulate", RACE, *flags, "--strategy", "seek:move:leap").stdout
    assert "Always choose" in said and "No seat can follow seek:move:leap here" in said


@pytest.mark.parametrize(
    "old, new, words",
    [("edition-1/cards.csv", "gone.csv", "no file 'gone.csv'"), ("Old {name}", "Old {nmae}", "no column 'nmae'")],
)
def test_check_fails_if_an_earlier_edition_does_not_build(here, old, new, words):
    shutil.copytree(RACE, "g")
    edit("g/game.yaml", "size: 20", "size: 20, shape: rect")
    edit("g/edition-1/changes.yaml", "size: 8", "size: 4")
    assert "ready to print" in run("check", "g").stdout  # small print in an old edition still builds
    edit("g/edition-1/changes.yaml", old, new)
    assert "edition 1: " in (error := fails("check", "g")) and words in error
    assert "ready to print" in run("check", "g", "--edition", 2).stdout
