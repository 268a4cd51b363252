"""No kit takes the place of a different one."""

import shutil
from pathlib import Path

import pytest

from tests.support import ROOT, Built, edit, run, snapshot


@pytest.fixture
def race(here):
    shutil.copytree(ROOT / "tests/frozen/editions", "g")
    Path("g/translations").mkdir()
    Path("g/translations/de.csv").write_text("English,Deutsch\nHare,Hase\n")


def table(path, name):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(f"name\n{name}\n")
    return path


@pytest.mark.parametrize(
    "options, name, edition, language",
    [
        ("--only card/hare", "race-only-card-hare", 2, "en"),
        ("--lang de", "race-de", 2, "de"),
        ("--edition 1", "race-edition-1", 1, "en"),
        ("--edition 1 --lang de --only card", "race-edition-1-de-only-card", 1, "de"),
    ],
)
def test_a_part_a_translation_and_an_earlier_edition_leave_the_full_kit(race, options, name, edition, language):
    full = snapshot(Built("g").folder)
    other = Built("g", *options.split())
    assert snapshot("out/race") == full and Path("out", name, f"{name}.pdf").is_file()
    assert (other.manifest["game"], other.manifest["edition"], other.manifest["language"]) == (
        "race",
        edition,
        language,
    )


def test_naming_the_newest_edition_or_the_own_language_changes_nothing(race):
    assert Built("g", "--edition", 2, "--lang", "en").folder == Path("out/race")


@pytest.mark.parametrize("command", ["rulebook g", "export vtt g", "export shop g"])
def test_rulebooks_and_exports_go_with_their_kit(race, command):
    run(*command.split())
    full = snapshot("build/race")
    run(*command.split(), "--edition", 1)
    assert snapshot("build/race") == full and len(snapshot("build/race-edition-1")) > 1


@pytest.mark.parametrize("together", [False, True])
def test_two_tables_of_one_name_each_keep_their_folder(here, together):
    sources = [table("base/cards.csv", "Imp"), table("expansion/cards.csv", "Elf")]
    for each in [sources] if together else zip(sources):
        run("build", *each, "-o", "out")
    base = snapshot("out/cards")
    assert b'"imp"' in base["manifest.json"] and b'"elf"' in snapshot("out/expansion-cards")["manifest.json"]
    edit("expansion/cards.csv", "Elf", "Orc")
    assert Built("expansion/cards.csv").folder == Path("out/expansion-cards") and snapshot("out/cards") == base
    run("export", "vtt", "expansion/cards.csv", "-o", "out")
    assert Path("out/expansion-cards/vtt").is_dir() and Built("base/cards.csv").folder == Path("out/cards")


def test_a_project_that_is_moved_keeps_its_folder(here):
    Built(table("one/cards.csv", "Imp"), out="one/build")
    Path("one").rename("two")
    assert Built("two/cards.csv", out="two/build").folder == Path("two/build/cards")
    Path("two/cards.csv").rename("cards.csv")
    assert Built("cards.csv", out="two/build").folder == Path("two/build/cards")


def test_each_sheet_of_a_workbook_keeps_its_kit(here):
    Path("w.json").write_text('{"Heroes": [{"name": "Ann"}], "Items": [{"name": "Axe"}]}')
    folders = [Built("w.json", *options.split()).folder.name for options in ("--sheet Heroes", "--sheet Items", "")]
    assert folders == ["w", "w-items", "w"] and Built("w.json", "--sheet", "Heroes").folder.name == "w-heroes"
