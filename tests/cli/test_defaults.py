"""A person's own defaults for their printer."""

import os
from pathlib import Path

import pytest

from tests.support import Built, fails, pdf_text, run


@pytest.fixture
def deck(here):
    Path("t.csv").write_text("name,back\nImp,Blue\n")
    return "t.csv"


def test_they_apply_are_named_and_give_way_to_the_command_line(deck):
    plain = Built(deck, "--paper", "letter")
    run("defaults", "--paper", "Letter")
    assert "--paper letter --back-offset 1,-0.5" in run("defaults", "--back-offset", "1,-0.5").stdout
    built = Built(deck)
    assert built.result.stdout.startswith("using your defaults: --paper letter --back-offset 1,-0.5\n")
    assert built.manifest["paper"] == {"width": 215.9, "height": 279.4}
    assert [built.backs[0][axis] - plain.backs[0][axis] for axis in "xy"] == pytest.approx([1, -0.5])
    other = Built(deck, "--paper", "a4")
    assert other.manifest["paper"]["width"] == 210 and "using your defaults: --back-offset" in other.result.stdout
    assert run("check", deck, "--json").stdout.startswith("{")


def test_the_calibration_page_says_that_it_is_already_moved(here):
    run("defaults", "--back-offset", "1,-0.5", "--sides", "refeed")
    run("calibrate")
    front, back = pdf_text("build/calibration.pdf")
    assert "put the sheet back" in front and "already moved by 1,-0.5, so add that" in back


def test_they_can_be_forgotten(deck):
    run("defaults", "--paper", "letter", "--cut-lines", "--margin", "8")
    assert "Your defaults: --cut-lines --margin 8\n" in run("defaults", "--forget", "paper").stdout
    assert "You have no defaults" in run("defaults", "--forget", "all").stdout
    assert "defaults" not in Built(deck).result.stdout


def test_a_wrong_value_is_not_kept(here):
    assert "did you mean 'letter'" in run("defaults", "--paper", "leter", status=2).stderr
    assert not Path(os.environ["PRINTKIT_CONFIG"]).exists()


def test_a_file_that_was_edited_wrongly_gives_its_lines_and_can_be_forgotten(deck):
    Path(os.environ["PRINTKIT_CONFIG"]).write_text("paper: a4\nsides: both\npapr: a3\n")
    said = fails("build", deck)
    assert ".yaml:2: sides: 'both' is not one of" in said and ".yaml:3: " in said and "did you mean 'paper'" in said
    run("defaults", "--forget", "all")
    run("build", deck)
