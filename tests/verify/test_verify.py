import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from printkit.verify.verdict import verify
from tests.starters import starter
from tests.support import ROOT, edit, fails, run

PAGE = Path("g/docs/rules.md")


@pytest.fixture(autouse=True)
def starter_game(here):
    starter()


def line_of(text, file=PAGE):
    return edit(file, text, text)


def problems(*paths):
    return json.loads(run("verify", *(paths or ["g"]), "--json", status=1).stdout)["problems"]


@pytest.mark.slow
def test_all_built_in_pages_are_right_show_every_rule_and_set_no_control_field(monkeypatch):
    verdicts = []

    def verify_and_keep(*arguments):
        verdicts.append(verify(*arguments))
        return verdicts[-1]

    monkeypatch.setattr("printkit.verify.verdict.verify", verify_and_keep)
    report = json.loads(run("verify", "--json").stdout)
    assert report["problems"] == report["uncovered"] == [] and report["examples"] > 100
    (verdict,) = verdicts
    assert verdict.warnings == []
    examples = [each.example for each in verdict.runs if each.example.given and not each.example.impossible]
    given = {key for example in examples for key in example.given.value}
    assert not given & {"step", "seat", "mover", "agenda", "active", "moves_left", "turn"}


@pytest.mark.parametrize(
    "old, new, words",
    [
        (
            "- draw copper",
            "- draw tin",
            "illegal move: 'draw tin' is no move of this game (after: dig, draw crown, dig)",
        ),
        ("refuse: leave", "refuse: dig", "should be refused by 'leave', but it is allowed"),
        ("refuse: leave", "refuse: fly", "is refused by 'turn', not by 'leave'"),
        ("gold: [5, 0]", "gold: [6, 0]", "gold: expected [6, 0], but the engine has [5, 0]"),
        ("seat: 1", "seat: true", "expected true, but the engine has 1"),
        ("seat: 1", "saet: 1", "has no 'saet'; did you mean 'seat'?"),
        ("seat: 1", "chests.7: []", "chests has no '7'"),
        ("loot: [crown, goblet]", "loot: [crown, crown, crown]", "impossible 'given': 3 of card 'crown'"),
        ("loot: [crown, goblet]", "loot: 4", "impossible 'given': loot is a list"),
        ("loot: [crown, goblet]", "lot: []", "did you mean 'loot'?"),
        ("loot: [crown, goblet]", "gold: [9, 9]", "follows from the position"),
        ("discards: [copper, copper,", "discards: [crown, crown, copper, copper,", "impossible 'given'"),
        ("shows: [dragon]", "shows: [dragon, end]", "'end', which the engine did not apply"),
        ("shows: [dragon]", "shows: [dragon, dargon]", "no page defines; did you mean 'dragon'?"),
        ("shows: [dragon]", "players: 9\nshows: [dragon]", "for 2–4 players, not 9"),
        ("### Shuffle {#shuffle .rule .table}", "### Shuffle {#shuffle .rule}", "no example shows the rule 'shuffle'"),
        ("{#shuffle .rule .table}", "{#shuffle .rulle}", "did you mean 'rule'?"),
        ("{#shuffle .rule .table}", "{#shuffle .rule} well", "is not read as one"),
        ("{{ count card }}", "{{ count crad }}", "did you mean 'card'?"),
        ("{{ count card }}", "[[no-rule]]", "there is no rule 'no-rule'"),
        ("game: g", "game: gg", "write game: g"),
    ],
)
def test_a_broken_example_is_reported_at_its_line(old, new, words):
    line = edit(PAGE, old, new)
    assert any((p["file"], p["line"]) == (str(PAGE), line) and words in p["message"] for p in problems())


def test_an_example_that_checks_nothing():
    edit(PAGE, "expect:\n  gold: [0, 0]\n  discards: [crown, goblet, dragon]\n", "")
    (problem,) = problems()
    assert problem["line"] == line_of("title: One dig too many") - 1 and "checks nothing" in problem["message"]


def test_a_slug_that_only_the_engine_knows():
    line = edit("g/rules.py", 'requires("leave"', 'requires("secret" if False else "leave"')
    (problem,) = problems()
    assert (problem["file"], problem["line"]) == (
        str(Path("g/rules.py")),
        line,
    ) and "cites the rule 'secret'" in problem["message"]


def test_uncovered_rules_are_listed():
    edit(PAGE, "shows: [turn, dig, leave]", "shows: [dig]")
    assert json.loads(run("verify", "g", "--json", status=1).stdout)["uncovered"] == ["turn", "leave"]


def test_a_page_without_examples_passes_and_a_path_without_pages_does_not():
    assert "nothing was played" in run("verify", "g/docs/index.md").stdout
    Path("empty").mkdir()
    assert fails("verify", "empty").startswith("empty:1: there are no rules pages")


def test_a_crash_in_the_rules_is_located():
    line = edit("g/rules.py", "self.loot.add(card)", "self.loot.add(card.id[99])")
    assert fails("verify", "g").startswith(f"{Path('g/rules.py')}:{line}: the rules raised IndexError: string index")
    line = edit("g/rules.py", "def dig(self)", "def dig(self")
    assert f"rules.py:{line}: the rules raised SyntaxError" in fails("verify", "g")


@pytest.mark.parametrize("encoding, newline", [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")])
def test_a_resaved_page(encoding, newline):
    PAGE.write_bytes(PAGE.read_text("utf-8").replace("\n", newline).replace("Dig or", "Dïg or").encode(encoding))
    assert "3 examples of 6 rules: all correct" in run("verify", "g").stdout


def test_pages_about_a_built_in_game_add_to_it_or_replace_it():
    Path("faq.md").write_text(
        "---\ngame: monster-pups\n---\n"
        "```example\ntitle: T\nshows: [roll-dice]\nplay: [roll red blank]\nexpect: {colour: red}\n```\n"
    )
    run("verify", "faq.md")
    shutil.copytree(ROOT / "site/docs/games/monster-pups", "copy")
    run("verify", "copy")
    edit("copy/rules.md", "{#push .rule}", "")
    assert "cites the rule 'push', which no page defines" in fails("verify", "copy")


def test_junit_and_github_annotations(monkeypatch):
    edit(PAGE, "One dig too many", "One <dig> & more")
    line = edit(PAGE, "gold: [0, 0]", "gold: [1, 0]")
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    assert (
        f"::error file=g/docs/rules.md,line={line}::gold: expected"
        in run("verify", "g", "--junit", "r/j.xml", status=1).stdout
    )
    cases = ElementTree.parse("r/j.xml").findall(".//testcase")
    assert len(cases) == 4 and [case.get("name") for case in cases if len(case)] == ["One <dig> & more"]


def test_each_example_is_a_pytest_test(pytester):
    starter()
    line = edit(PAGE, "gold: [0, 0]", "gold: [1, 0]")
    result = pytester.runpytest_subprocess("-v", "-p", "no:cacheprovider")
    result.assert_outcomes(passed=5, failed=1)
    result.stdout.fnmatch_lines(["g/docs/rules.md::One dig too many FAILED*", f"*rules.md:{line}: gold: expected*"])


def test_a_wrong_example_fails_the_site_and_the_rulebook():
    line = edit(PAGE, "gold: [0, 0]", "gold: [1, 0]")
    for command in (("site", "build"), ("rulebook",)):
        assert fails(*command, "g").startswith(f"{PAGE}:{line}: gold")
    assert not Path("build").exists()
