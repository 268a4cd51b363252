"""The referee and the archive that carries it, without a browser."""

import io
import json
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import printkit
from printkit.match.recording import example_block, inline
from printkit.match.saved_game import Log
from printkit.play.archive import engine_archive, pack_game
from printkit.play.referee.startup import session_for
from printkit.read.yaml_nodes import parse_yaml
from tests.play.player import newest
from tests.support import GAMES, ROOT, edit, run

CARDS, FROZEN = ROOT / "printkit/starters/cards", ROOT / "tests/frozen/play"
START = {"do": "start", "seats": ["human", "random"], "variant": None, "edition": None, "seed": 1, "companion": False}


def asker(kit):
    session = session_for({kit.edition: kit})
    return lambda **request: json.loads(session.answer(json.dumps(request)))


@pytest.mark.slow
@pytest.mark.parametrize("game", [*GAMES, CARDS, ROOT / "printkit/starters/hoard"], ids=lambda game: Path(game).name)
def test_any_stretch_of_play_verifies_as_an_example(here, game):
    kit, rng = newest(game), random.Random(1)
    match = printkit.Match(kit, ["random"] * 3, seed=3)
    moves = sum(1 for _ in match.advance())
    firsts = [1, 2, 5, *sorted(rng.sample(range(1, moves), 8)), moves]
    blocks = [example_block(kit, match.log, n, min(moves, n + 6), f"No. {index}") for index, n in enumerate(firsts)]
    run("new", "g", "--from", game)
    Path("g/docs/more.md").write_text(f"---\ngame: g\nedition: {kit.edition}\n---\n" + "\n".join(blocks), "utf-8")
    assert f"{len(firsts)} examples" in run("verify", "g/docs/more.md").output


@pytest.mark.parametrize("game", ["big-house", "monster-island", CARDS], ids=lambda game: Path(game).name)
def test_no_answer_depends_on_what_is_hidden(game):
    """Positions that differ only in what a seat cannot see must be told to that seat alike."""
    kit, rng, differed = newest(game), random.Random(1), 0
    match = printkit.Match(kit, ["random"] * 3, seed=1)

    def answers(state):
        seats = ["human" if seat == state.seat else "random" for seat in range(3)]
        ask = asker(kit)
        frame = ask(do="open", saved=Log(kit.id, 3, None, seats, [], kit.edition, state.snapshot()).text())["frame"]
        pieces = [f"p:{piece['id']}" for piece in frame["pieces"] if piece["piece"] is None][::7]
        inspected = [ask(do="inspect", piece=piece[2:]) for piece in pieces]
        return frame, ask(do="walks"), [ask(do="why", held=None, tapped=[piece]) for piece in pieces], inspected

    for _ in match.advance():
        state = match.state
        if state.actor == state.seat and (other := state.imagine(state.seat, rng)).to_data() != state.to_data():
            assert answers(other) == answers(state)
            if (differed := differed + 1) == 8:
                break
    assert differed == 8


texts = st.text(st.characters(exclude_categories=["Cs"])) | st.sampled_from(
    ["no", "1", "1-15", "a: b", "~", "Null", "a #b"]
)


@given(
    st.recursive(
        texts | st.integers(-99, 99) | st.booleans() | st.none(),
        lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["a", "1", "b c"]), inner),
    ),
    st.booleans(),
)
def test_a_value_on_one_line_reads_back(value, unicode):
    text = inline(value, unicode)
    assert (
        parse_yaml(f"key: {text}", "test").plain() == {"key": value}
        and "\n" not in text
        and (unicode or text.isascii())
    )


def test_a_square_glows_on_the_board_alone():
    """The enemies' stat board has spaces with the ids of some squares."""
    ask = asker(newest("killdozer"))
    frame = ask(**START | {"seats": ["human"]})["frame"]
    while not any(option["moves"][0].startswith("place") for option in frame["options"]):
        frame = (ask(do="play", move=frame["options"][0]["moves"][0]) if frame["options"] else ask(do="step"))["frame"]
    for option in frame["options"]:
        assert option["targets"][-1] == [f"s:board/{option['moves'][0].split()[1]}"]


def test_face_down_chips_show_their_owners_backs():
    ask = asker(kit := newest("monster-pups"))
    ask(**START | {"seats": ["human", "human"]})
    ask(do="play", move="pick pink")
    backs = ask(do="play", move="pick green")["frame"]["backs"]
    for colour in ("pink", "green"):
        assert [*kit.pieces("chip")][backs[f"monsters.{colour}.chips"]].startswith(colour)


def test_a_frozen_link_and_a_game_from_an_example_open():
    ask = asker(printkit.load("monster-pups"))
    assert ask(do="open", link=(FROZEN / "link.txt").read_text().strip())["frame"]["moves"] == 5
    frame = ask(do="resume", record={"saved": (FROZEN / "from-a-snapshot.json").read_text()})["frame"]
    assert frame["moves"] == 1 and [seat["name"] for seat in frame["seats"]] == ["Gurgle", "Plop"]
    assert (
        "Move 3: Plop"
        in run("play", "monster-pups", "--resume", FROZEN / "from-a-snapshot.json", stdin="quit\n").output
    )


def test_a_game_goes_on_from_as_far_as_changed_rules_allow():
    ask = asker(printkit.load(CARDS))
    saved = {"format": 1, "game": "cards", "players": 2, "moves": ["draw tea", "draw tea", "draw gone", "draw tea"]}
    reply = ask(do="resume", record={"saved": json.dumps(saved | {"game": printkit.load(CARDS).id})})
    assert reply["frame"]["moves"] == 2 and "Move 3 is no longer allowed" in reply["notice"]


def test_a_fault_in_the_rules_is_told_with_its_line_and_changes_nothing(here):
    run("new", "g", "--template", "cards")
    rules = Path("g/rules.py")
    rules.write_text(
        text := rules.read_text().replace('self.say("take",', 'self.box.add(1 / 0)\n        self.say("take",')
    )
    ask = asker(printkit.load("g"))
    ask(**START)
    before = ask(do="step", burst=True)["frame"]
    take = next(option["moves"][0] for option in before["options"] if option["moves"][0].startswith("take"))
    line = text[: text.index("1 / 0")].count("\n") + 1
    assert f"rules.py:{line}: " in ask(do="play", move=take)["error"]
    assert ask(do="reveal")["frame"]["pieces"] == before["pieces"]


def test_the_archive_plays_with_the_standard_library_and_holds_no_other_script(here):
    run("new", "g", "--template", "cards")
    Path("g/upload.py").write_text("TOKEN = 'private'")
    Path("g/helper.py").write_text("NEEDED = 1")
    Path("g/rules.py").write_text(Path("g/rules.py").read_text() + "\nfrom .helper import NEEDED\n")
    zipfile.ZipFile(io.BytesIO(engine_archive(pack_game([printkit.load("g")])))).extractall("unpacked")
    assert "private" not in Path("unpacked/game.json").read_text()
    program = "from printkit.play.referee.startup import *; print(unpacked_session('.').answer(input()))"
    done = subprocess.run(
        [sys.executable, "-S", "-E", "-c", program],
        cwd="unpacked",
        input=json.dumps(START),
        capture_output=True,
        text=True,
    )
    assert json.loads(done.stdout)["frame"]["status"] == "wait", done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("game, language", [*((game, None) for game in GAMES), ("monster-pups", "de")])
def test_the_browsers_kits_play_like_the_whole_ones(game, language):
    kits = [printkit.load(game, edition=edition, language=language) for edition in newest(game).editions]
    with zipfile.ZipFile(io.BytesIO(engine_archive(pack_game(kits)))) as archive:
        carried = map(printkit.kit_from_data, json.loads(archive.read("game.json"))["kits"])
    for whole, public in zip(kits, carried, strict=True):
        matches = [printkit.Match(kit, ["greedy", "random", "greedy"], seed=77) for kit in (whole, public)]
        told = [[match.kit.say(event.text) for events in match.advance() for event in events] for match in matches]
        assert told[0] == told[1] and matches[0].state.scene() == matches[1].state.scene()


@pytest.mark.parametrize("way", ["resume", "open"])
def test_a_game_is_replayed_once(monkeypatch, way):
    played = printkit.Match(kit := newest("monster-pups"), ["human", "greedy"], seed=1)
    while len(played.history) < 20:
        played.play(played.automatic_move())
    ask, play, calls = asker(kit), printkit.engine.Game.play, []
    monkeypatch.setattr(printkit.engine.Game, "play", lambda *given: calls.append(given[1]) or play(*given))
    saved = played.log.text()
    ask(do="resume", record={"saved": saved}) if way == "resume" else ask(do="open", saved=saved)
    assert calls == played.log.moves


@pytest.mark.parametrize(
    "old, new, told",
    [
        ("leaves with {worth} gold", "goes home with {worth} gold", None),
        ("return gold(self.chests[seat])", "return 2 * gold(self.chests[seat])", "another position or score"),
        ("self.chests[self.seat].add_all", "self.discards.add_all", "From move 3 on"),
    ],
)
def test_only_an_edit_that_changes_the_game_is_told(here, old, new, told):
    run("new", "g")
    kit = printkit.load("g")
    saved = Log(kit.id, 2, None, ["human"] * 2, ["dig", "draw crown", "leave"]).text()
    record = asker(kit)(do="open", saved=saved)["stored"]
    edit("g/rules.py", old, new)
    reply = asker(printkit.load("g"))(do="resume", record=record)
    assert told in reply["notice"] if told else "notice" not in reply
