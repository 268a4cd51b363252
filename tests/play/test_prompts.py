"""What the page asks for, which button ends a step, and what the panels and a held piece tell."""

import random
import re
from pathlib import Path

import pytest
import yaml

import printkit
from printkit.engine import prompt_of
from printkit.engine.view.prompts import ending_move
from printkit.model.colours import BASIC, hex_code
from printkit.play.seat_looks import seat_looks
from printkit.verify.mutate.code import code_changes
from tests.play.player import newest
from tests.play.referee import Page
from tests.starters import folder_game
from tests.support import GAMES, ROOT, edit, fails, run

HOARD = ROOT / "printkit/starters/hoard"


@pytest.mark.parametrize("game, edition", [(game, number) for game in GAMES for number in newest(game).editions])
def test_every_step_of_the_five_games_has_a_prompt_of_its_own_without_coordinates(game, edition):
    kit, rng = printkit.load(game, edition=edition), random.Random(1)
    state = printkit.start(kit, 3)
    assert state.steps.keys() - state._blueprint.prompts.keys() == {"over"}
    while state.actor is not None and state.turn < 30:
        assert re.fullmatch(r"[A-Z][^{}…·]+[.?]", prompt := prompt_of(state)) and not re.search(r"[a-z]\d", prompt)
        state.play(state.random_move(rng))


def test_a_killdozer_is_told_its_actions_and_only_what_it_can_do():
    page = Page(newest("killdozer")).at("rules/a-carried-card-does-nothing-and-a-third-needs-a-swap")
    assert page.frame["prompt"].endswith(": 2 actions left. Move, attack or equip.")
    labels = [each["label"] for each in page.at("power-ups/dynamite-and-repair-kit").frame["options"]]
    assert "Equip Dynamite" in labels


def test_a_game_without_prompts_gets_them_from_its_labels(here):
    run("new", "g", "--template", "cards")
    Path("g/rules.py").write_text(re.sub(r"    prompts = .*\n", "", Path("g/rules.py").read_text()))
    state = printkit.start(printkit.load("g"))
    assert prompt_of(state) == "Player 1: draw from Deck, and tap what it is."
    for card in ("spy", "tea", "tea", "tea", "jade", "jade", "silk", "silk", "silk", "silk"):
        state.play(next(move for move in state.moves() if move.endswith(card)))
    assert prompt_of(state) == "Player 1: take a card, sell your card, or spy on a player."


def test_a_prompt_for_no_step_is_an_error_at_its_line(here):
    run("new", "g", "--template", "cards")
    edit("g/rules.py", '"trade": "{name}', '"trede": "{name}')
    line = Path("g/rules.py").read_text().partition("prompts =")[0].count("\n") + 1
    assert f"rules.py:{line}: there is no step 'trede' to give a prompt (did you mean 'trade'?" in fails("verify", "g")


def test_conform_finds_a_prompt_that_cannot_be_filled_in(here):
    run("new", "g", "--template", "cards")
    edit("g/rules.py", '"trade": "{name}', '"trade": "{nmae}')
    assert "nmae" in fails("conform", "g")


@pytest.mark.parametrize(
    "game, wanted",
    [
        ("killdozer", {"act": "pass", "drive": "stop"}),
        ("big-house", {"run": "rest", "execute": "spare"}),
        ("dneigh", {"lab": "done", "research": "done", "new-row": "done", "night": "sleep"}),
        ("monster-island", {"move": "face", "grow": "done", "attack": "done", "eat": "fast", "discard": "keep"}),
        (HOARD, {}),
    ],
)
def test_the_move_that_ends_each_step(game, wanted):
    match = printkit.Match(newest(game), ["greedy", "random"], seed=3)
    found = {(match.state.step, move.words[0]) for _ in match.advance() if (move := ending_move(match.state))}
    assert found - {("heal", "bleed")} == wanted.items()


def test_a_space_glows_on_its_own_board_when_a_mat_has_one_of_that_name():
    page = Page(newest("dneigh")).start("human", "greedy")
    rng = random.Random(1)
    while not (sent := [each for each in page.frame["options"] if each["moves"] == ["send build"]]):
        page.play(rng.choice(page.frame["options"])["moves"][0]).settle()
    assert sent[0]["targets"][-1] == ["s:board/build"]


def test_the_start_screen_knows_each_seats_role_and_colour():
    looks = seat_looks(kit := newest("big-house"))
    inmates, guard, _ = looks["roles"][3]
    assert (inmates["name"], inmates["figures"]) == ("The inmate player", [])
    assert (guard["name"], guard["figures"][0]["component"]) == ("Navy", "guard")
    assert looks["tints"][guard["tint"]] == "#{:02x}{:02x}{:02x}".format(*kit.palette["navy"])


def test_a_panel_counts_what_its_player_holds_and_shows_no_hidden_face():
    moves = [f"draw {card}" for card in ("tea", "spy", "tea", "spy", "jade", "silk")]
    page = Page(printkit.load(ROOT / "printkit/starters/cards")).open(["human", "random"], *moves).settle()
    own, other = (seat["holdings"] for seat in page.play("sell tea").frame["seats"])
    faces = {each["id"]: each["piece"] for each in page.frame["pieces"]}
    assert [(faces[each["piece"]], each["count"]) for each in own] == [("jade", 1), ("tea", 1)]
    assert [(faces[each["piece"]], each["count"]) for each in other] == [(None, 3)]


def test_a_held_piece_tells_its_numbers_and_a_card_whose_it_is():
    page = Page(kit := newest("killdozer")).at("power-ups/laser-sight-and-diamond-teeth")
    large = next(row for row in kit.tables["profiles"] if row.id == "large")
    enemy = dict(page.ask("inspect", piece=page.piece("enemy", "l22")["id"])["facts"]["facts"])
    assert (enemy["Attack"], enemy["Defense"]) == (large["attack"], large["defense"])
    card = dict(page.ask("inspect", piece=page.piece("power-up", "laser-sight")["id"])["facts"]["facts"])
    assert card["Belongs to"] == "Player 1" and card["Where"].endswith(": equipped")


def test_two_people_who_have_seen_both_hands_still_see_their_own_and_choose_unwatched():
    page = Page(printkit.load(ROOT / "printkit/starters/draft")).start("human", "human")
    for seat in (0, 1, 0, 1):
        assert page.frame["status"] == "pass"
        frame = page.ask("reveal")["frame"]
        (hand,) = (zone["id"] for zone in frame["zones"] if (zone["kind"], zone["owner"]) == ("hand", seat))
        assert {each["side"] for each in frame["pieces"] if each["zone"] == hand} == {"front"}
        page.play(frame["options"][0]["moves"][0])


OPEN_HANDS = """
class Holder(Player):
    hand = Hand(Card)

class OpenHands(Game):
    deck = Deck(Card)
    holders = Each(Holder)
    phases = ("wait",)
    steps = {"over": "end"}

    def set_up(self):
        self.holders[0].hand.add_all(self.deck.named("ace"))
        self.show(self.holders[0].hand, 1)

    @action("wait")
    def wait(self):
        pass
"""


def test_a_hand_that_everyone_at_the_device_knows_lies_face_up(here):
    frame = Page(folder_game(OPEN_HANDS)).start("human", "human").frame
    assert frame["status"] == "choose" and "ace" in [each["piece"] for each in frame["pieces"]]


WHISPER = """
class Whisper(Game):
    deck = Deck(Card)
    phases = ("wait",)
    steps = {"over": "end"}

    @action("wait")
    def wait(self):
        self.say("wait", "The key is under the mat.", only=1, others="Somebody whispers.")
"""


def test_the_log_tells_no_secret_where_the_device_need_not_be_passed(here):
    frame = Page(folder_game(WHISPER)).start("human", "human").play("wait").frame
    assert (frame["status"], frame["seat"]) == ("choose", 1)
    assert [line["text"] for line in frame["log"]["entries"][-1]["lines"]] == ["Somebody whispers."]


PAVING = """
class Slab(Piece, of="slab"):
    turns = turned_by(90)

class Paving(Game):
    drawn = Pile(Slab)
    yard = Spaces(Slab, "grid")
    phases = ("wait",)
    steps = {"over": "end"}

    def set_up(self):
        self.drawn.add(self.box["slab"])

    @action("wait")
    @requires("wait", "No.", cell=lambda game: game.yard.empty[:1])
    @requires("wait", "No.", turns=lambda game: [0, 3])
    def lay(self, cell: Space, turns: int):
        self.yard.put(slab := self.drawn[0], cell)
        self[slab].turns = turns

    def summary(self):
        return {"points": [len(self.yard), 7]}
"""


def test_a_game_that_declares_little_gets_a_preview_of_its_tile_and_its_scores_and_colours(here):
    folder_game("class Unused(Game): pass")
    layout = yaml.safe_load(Path("g/game.yaml").read_text())
    layout["components"]["slab"] = {"kind": "tile", "size": 20, "front": "plain"}
    layout["components"]["pawn"]["per-player"] = "id"
    Path("g/game.yaml").write_text(yaml.safe_dump(layout))
    edit("g/rules.py", "class Unused(Game): pass", PAVING)
    frame = Page(kit := printkit.load("g")).open(["human", "random"]).frame
    assert [each["laid"]["angle"] for each in frame["options"]] == [0, 270]
    assert [seat["score"]["total"] for seat in frame["seats"]] == [0, 7]
    assert seat_looks(kit)["tints"]["1"] == hex_code(BASIC["blue"])


def test_mutate_leaves_prompts_alone():
    source = (
        "def ask(game):\n    return 'One.' * 2\n"
        "PROMPTS = Prompts({'a': ask})\n"
        "class Rules(Game):\n    more = Prompts({'b': lambda game: 'Two.' * 3})\n    limit = 4\n"
    )
    assert [change.line for change in code_changes({"rules.py": source})] == [6]
