"""Ways in which verify could be green when it should not be."""

import json
import os
import textwrap
from pathlib import Path

import pytest

from tests.site.designer import drop_pdfs
from tests.starters import starter
from tests.support import edit, fails, run

PAGE, RULES = Path("g/docs/rules.md"), Path("g/rules.py")
EXAMPLE = "title: Extra\ngiven: {loot: [crown]}\nplay: [leave]\nexpect: {gold: [GOLD, 0]}\n"
DIG = "        self.then(self.draw)\n"


@pytest.fixture(autouse=True)
def starter_game(here):
    starter()


def fenced(info="example", margin="", mark="```"):
    return textwrap.indent(f"{mark}{info}\n{EXAMPLE}{mark}\n", margin)


@pytest.mark.parametrize("command", ["verify", "conform", "simulate", "play", "site build", "rulebook"])
@pytest.mark.parametrize("before", ["class Hoard(Game):", DIG], ids=["on import", "in a move"])
def test_sys_exit_is_an_error_at_its_line(command, before):
    line = edit(RULES, before, f"{' ' * 8 * (before == DIG)}__import__('sys').exit()\n{before}")
    options = {"simulate": ["--games", 1], "play": ["--seat", "random"]}.get(command, [])
    error = fails(*command.split(), "g", *options)
    assert f"{RULES}:{line}: " in error and "tried to end the program" in error


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.md", "!!! note\n\n" + fenced(margin="    ")),
        ("a.md", "!!! note\n" + fenced(margin="    ")),
        ("a.md", '=== "Tab"\n\n    !!! tip\n\n' + fenced(margin=" " * 8)),
        ("a.md", fenced(margin="> ")),
        ("a.md", "1. First\n\n" + fenced(margin="    ")),
        ("a.md", "<details markdown>\n" + fenced() + "</details>\n"),
        *(("a.md", fenced(info)) for info in ("yaml example", "{ .yaml .example }", 'example title="x"', "exmaple")),
        ("a.md", fenced(mark="~~~~")),
        ("faq.markdown", fenced()),
        ("faq.mkd", fenced()),
        ("build/a.md", fenced()),
        ("../README.md", "---\ngame: g\n---\n" + fenced()),
    ],
)
def test_an_example_is_played_wherever_it_stands(name, text):
    page = Path(os.path.normpath(Path("g/docs", name)))
    page.parent.mkdir(exist_ok=True)
    page.write_text(text.replace("GOLD", "5"))
    line = text[: text.index("GOLD")].count("\n") + 1
    assert fails("verify", "g").startswith(f"{page}:{line}: gold: expected [5, 0], but the engine has [4, 0]")
    run("verify", "g", "--update")
    assert page.read_text() == text.replace("GOLD", "4")


def test_such_examples_are_shown_too():
    Path("g/docs/faq.markdown").write_text("!!! note\n\n" + fenced("yaml example", "    ").replace("GOLD", "4"))
    drop_pdfs()
    run("site", "build", "g")
    html = Path("build/site/faq/index.html").read_text("utf-8")
    assert (
        html.index('class="admonition') < html.index("leaves with 4 gold")
        and "expect" not in html.split("<article")[1].split("</article")[0]
    )


def test_a_fence_that_is_left_open_hides_no_example():
    Path("g/docs/a.md").write_text("```text\nA note\n\n" + fenced())
    assert fails("verify", "g").startswith(f"{Path('g/docs/a.md')}:1: this fence is still open")


def test_what_is_only_quoted_is_not_played():
    Path("g/docs/a.md").write_text(f"````markdown\n{fenced()}````\n\n<!--\n{fenced()}-->\n\n{fenced('yaml')}")
    result = run("verify", "g")
    assert "3 examples" in result.stdout and result.stderr.count("this looks like an example") == 1


@pytest.mark.parametrize(
    "code",
    [
        'rule = "wyrm" if self.turn > 99 else "turn"; self.say(rule, "Hm.")',
        'rule, words = ("wyrm", "Hm.") if self.turn > 99 else ("turn", "Hm."); self.say(rule, words)',
        'self.say({99: "wyrm"}.get(self.turn, "turn"), "Hm.")',
        'self.say(RARE if self.turn > 99 else "turn", "Hm.")',
        'self.turn > 99 and tell(self, "wyrm")',
        'self.say(rule="wyrm" if self.turn > 99 else "turn", text="Hm.")',
        'tell = self.say; tell("wyrm" if self.turn > 1 else "turn", "Hm.")',
        'self.say(**{"rule": "wyrm" if self.turn > 1 else "turn", "text": "Hm."})',
        'self.say("mryw"[::-1] if self.turn > 1 else "turn", "Hm.")',
    ],
)
def test_a_slug_is_followed_to_say(code):
    edit(RULES, DIG, f"{DIG}        {code}\n")
    edit(RULES, "def rate(", 'RARE = "wyrm"\n\ndef tell(game, slug):\n    game.say(slug, "Hm.")\n\ndef rate(')
    assert "cites the rule 'wyrm', which no page defines" in fails("verify", "g")


def test_a_failure_names_its_example():
    edit(PAGE, "gold: [0, 0]", "gold: [1, 0]")
    assert "One dig too many" in fails("verify", "g")


def test_an_endless_loop_is_stopped_and_located(monkeypatch):
    monkeypatch.setattr("printkit.playtest.watchdog.PATIENCE", 1)
    line = edit(RULES, DIG, "        while True: pass\n")
    (error,) = fails("verify", "g").splitlines()
    assert error.startswith(f"{RULES}:{line}: the rules raised Hung")


def test_an_exception_is_blamed_on_the_code_and_not_on_given():
    line = edit(RULES, '        return {"gold"', '        len(self.loot) == 2 and self.lot\n        return {"gold"')
    error = fails("verify", "g")
    assert error.startswith(f"{RULES}:{line}: the rules raised AttributeError") and "impossible" not in error


def test_print_does_not_spoil_json():
    edit(RULES, DIG, DIG + '        print("digging")\n')
    edit(RULES, "class Hoard(Game):", 'print("loading")\n\nclass Hoard(Game):')
    for words in (("verify",), ("simulate", "--games", 2, "--jobs", 1)):
        result = run(words[0], "g", *words[1:], "--json")
        assert json.loads(result.stdout) and "digging" in result.stderr and "loading" in result.stderr


def own_page(game, body):
    Path("mine.md").write_text(f"---\ngame: {game}\n---\n```example\ntitle: T\n{body}\n```\n")
    return "mine.md"


@pytest.mark.parametrize(
    "game, given, words",
    [
        ("dneigh", "agenda: [bogus]", "the agenda has 'bogus'"),
        ("dneigh", "step: send", "only at night"),
        ("killdozer", "enemies: {overlord: {at: g5, health: 16}}", "does not arrive before enemy turn 12"),
        ("big-house", "step: muster", "Navy has no step 'muster'"),
    ],
)
def test_a_position_that_no_game_reaches_is_a_warning(game, given, words):
    result = run("verify", own_page(game, f"given:\n  {given}\nexpect: {{winners: []}}"), "--json")
    (warning,) = json.loads(result.stdout)["warnings"]
    assert (
        warning["line"] == 7 and words in warning["message"] and "mine.md:7: warning: no game reaches" in result.stderr
    )


def test_an_empty_value_is_blamed_on_given():
    page = own_page("killdozer", "given:\n  killdozers.bulwark.health:\nexpect: {winners: []}")
    assert fails("verify", page).startswith("mine.md:7: impossible 'given': Bulwark's health is a whole number")


def test_with_turn_it_is_an_error():
    body = "turn: needle\ngiven:\n  enemies: {overlord: {at: g5, health: 16}}\nexpect: {winners: []}"
    assert "mine.md:8: no game reaches" in fails("verify", own_page("killdozer", body))


def test_an_example_starts_at_a_turn():
    body = "turn: WHO\ngiven: {scientists.orange.at: pig}\nbefore: [travel cow]\n"
    body += "expect: {scientists.orange.cage: [cow, cow]}"
    for who in ("Orange", "2", "player 2"):
        run("verify", own_page("dneigh", body.replace("WHO", who)))
    assert "mine.md:6: nobody called 'ornage'" in fails("verify", own_page("dneigh", body.replace("WHO", "ornage")))


def test_an_example_can_expect_moves_odds_and_an_impossibility():
    right = {"expect: {moves: [dig]}": "[dig, leave]", "play: [dig]\nexpect: {odds.draw crown: 2/13}": "3/13"}
    right["hidden: true\ngiven: {loot: [crown, crown, crown]}\nimpossible: 2 are printed"] = "7 are printed"
    for body, wrong in right.items():
        Path("g/docs/a.md").write_text(f"```example\ntitle: T\n{body}\n```\n")
        run("verify", "g")
        edit(
            "g/docs/a.md",
            {"[dig, leave]": "[dig]}", "3/13": "2/13}"}.get(wrong, "2 are printed"),
            wrong + "}" * ("printed" not in wrong),
        )
        assert fails("verify", "g").startswith(str(Path("g/docs/a.md")))


def test_conform_finds_an_event_that_tells_everyone_a_hidden_card():
    run("new", "m", "--template", "cards")
    line = edit("m/rules.py", '"{name} draws {card}.", card=card', 'f"{self.name} draws {card}."')
    assert f"rules.py:{line}: an event of 'hands' tells everyone a hidden card" in fails("conform", "m")


def test_conform_finds_open_hands_when_components_share_ids():
    run("new", "m", "--template", "cards")
    edit("m/game.yaml", "components:\n", "components:\n  twin: {kind: card, table: cards.csv, front: goods}\n")
    edit("m/rules.py", 'return {"coins":', 'return {"hands": [[*each.hand] for each in self.traders], "coins":')
    assert "leaks" in fails("conform", "m")


@pytest.mark.parametrize("key, value", [("players", "two"), ("variant", 3), ("moves", "dig"), ("seats", [1])])
def test_a_saved_game_with_the_wrong_kind_of_value(key, value):
    saved = {"format": 1, "game": "g", "players": 2, "variant": None, "seats": [], "moves": []} | {key: value}
    Path("a.json").write_text(json.dumps(saved, indent=1))
    assert fails("play", "g", "--resume", "a.json").startswith(f"a.json:{list(saved).index(key) + 2}: '{key}' must be")
