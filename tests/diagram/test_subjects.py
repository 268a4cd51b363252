"""A picture shows what its sentence names, the way that a piece took, and one mark for many moves."""

import json

import pytest

from printkit.diagram.drawing.marks import MOVED, REFUSED
from printkit.diagram.figures import Figures
from printkit.diagram.picture import GROUND
from printkit.diagram.picture_check import faults_of
from printkit.diagram.story.narration import story_of
from printkit.diagram.storyboard import Storyboard
from printkit.model.colours import hex_code
from printkit.verify.verdict import verify
from tests.diagram.pictured import faint, pictured, write_example, write_game
from tests.support import edit, run

FIELD = """
class Field(pk.Square, of="field"):
    @property
    def name(self):
        return {"t1": "the Well", "b1": "room 7"}.get(self.id, self.id)

class Pawn(pk.Piece, of="pawn"):
    pass

class Chase(pk.Game):
    pawns = pk.Spaces(Pawn, Field)
    spare = pk.Supply(Pawn)
    phases = ("act",)
    steps = {"act": "go", "over": "go"}

    def set_up(self):
        for name, square in %s.items():
            self.pawns.put(self.spare[name], self.all(Field)[square])

    @pk.action("act", "Act", again=True)
    @pk.requires("go", "No.", what=lambda game: ["walk", "jump", "take", "rest"])
    def do(self, what: str):
        field = self.all(Field)
        green, blue = (next(pawn for pawn in self.pawns if pawn.id == name) for name in ("green", "blue"))
        if what == "take":
            square = self.pawns.where(blue)
            self.spare.add(blue)
            self.pawns.put(green, square)
        for square in {"walk": ["a2", "a3", "b3", "c3"], "jump": ["c3"]}.get(what, []):
            self.pawns.put(green, field[square])
        self.say("go", %r)
"""
CHASER = """
class Hunter(pk.Player, of="hunter"):
    at = pk.Spot(Field)

class Chase(pk.Game):
    hunters = pk.Each(Hunter)

    @pk.action("act", "Shoot {pawn}")
    @pk.requires("go", "That is too far.", pawn=lambda game: [])
    def shoot(self, pawn: Pawn):
        pass
"""
NAMES = {"green": "Ivy", "blue": "Sky", "yellow": "Sun", "cyan": "Sky Lark"}


def chase(sentence, size=19, **squares):
    """A field of 20 by 20 squares of 20 mm, on which the green pawn starts in the top left corner."""
    rows = [{"id": colour, "name": name} for colour, name in NAMES.items()]
    components = {
        "pawn": {"kind": "token", "shape": "rect", "size": size, "rows": rows, "front": "plain"},
        "board": {"kind": "board", "size": 400, "front": "ground", "spaces": "field"},
    }
    boards = {"field": {"square": {"columns": 20, "rows": 20, "size": 20}}}
    rules = FIELD % ({"green": "a1", "blue": "j9", "yellow": "t20", "cyan": "a20"} | squares, sentence)
    write_game(components, rules, {"ground": {"background": hex_code(GROUND)}}, boards=boards)


def colours(seen):
    return {colour for colour in NAMES if seen.area(colour) > 18 * 18 * 0.6}


@pytest.mark.parametrize(
    "sentence, shown",
    [
        ("Ivy waits.", {"green"}),
        ("Ivy can get next to Sky.", {"green", "blue"}),
        ("Ivy calls Sky Lark and Sun.", {"green", "cyan", "yellow"}),
    ],
)
def test_the_pieces_that_a_sentence_names_are_shown_and_no_others(here, sentence, shown):
    chase(sentence)
    assert colours(pictured("play: [do rest]")[1]) == shown


def test_so_are_those_of_a_caption_and_of_a_reason(here):
    chase("Ivy waits.")
    first, refused, _ = pictured("""
        caption: Ivy waits for Sun.
        play: [{refuse: do fly, rule: go, because: Sky is watching.}, do rest]
    """)
    assert "yellow" in colours(first) and "blue" in colours(refused)


def test_a_space_is_found_by_its_name(here):
    chase("Ivy looks at the Well.", yellow="t1")
    assert colours(pictured("play: [do rest]")[1]) == {"green", "yellow"}


def test_a_numbered_space_has_its_number_on_a_badge(here):
    chase("Ivy looks into room 7.")
    seen = pictured("play: [do rest]")[1]
    assert (seen.sentence, seen.labels) == ("Ivy looks into room <b1>.", ["7"])


@pytest.mark.parametrize("move, round_the_corner", [("walk", True), ("jump", False)])
def test_an_arrow_goes_through_each_space_that_the_piece_was_put_on(here, move, round_the_corner):
    chase("Ivy goes.")
    before, seen = pictured(f"play: [do {move}]")
    (x, top), (right, y) = before.centre("green").astype(int), seen.centre("green").astype(int)
    way = [(x, (top + y) // 2), (x, y), ((x + right) // 2, y)]
    assert (
        all(seen.mask(MOVED)[row - 2 : row + 3, column - 2 : column + 3].any() for column, row in way)
        == round_the_corner
    )
    # Nor is a jump a straight diagonal.
    assert not seen.mask(MOVED)[(top + y) // 2, (x + right) // 2]


def test_a_piece_that_was_taken_is_shown_under_the_picture(here):
    chase("Ivy takes Sky.", blue="b1")
    before, after = pictured("play: [do take]")
    assert after.centre("green") == pytest.approx(before.centre("blue"), abs=4)
    assert after.area(faint("blue")) > 18 * 18 and after.box(faint("blue"))[1] > after.box("green")[3]


PILES = """
class Card(pk.Piece, of="card"):
    pass

class Seat(pk.Player):
    stall = pk.Pile(Card)

class Sale(pk.Game):
    supply = pk.Supply(Card)
    row = pk.Pile(Card)
    discards = pk.Pile(Card)
    seats = pk.Each(Seat)
    phases = ("act",)
    steps = {"act": "go", "over": "go"}

    @pk.action("act", "Take {card}", again=True)
    @pk.requires("go", "The stall is full.", lambda game: len(game.player.stall) < 12)
    @pk.requires("go", "It is not in the row.", card=lambda game: game.row)
    def take(self, card: Card):
        self.player.stall.add(card)
        self.say("go", "It is taken.")

    @pk.action("act", "Clear", again=True)
    @pk.requires("go", "No.", seats=lambda game: [1, 2])
    def clear(self, seats: int):
        for seat in [*self.seats][:seats]:
            self.discards.add_all(seat.stall)
        self.say("go", "It is cleared.")
"""
PLAIN_CARDS = [f"plain-{letter}" for letter in "abcdefghi"]


def sale():
    rows = [{"id": name, "colour": name, "count": 2} for name in ("green", "blue", "yellow", "cyan")]
    rows += [{"id": name, "colour": "brown", "count": 1} for name in PLAIN_CARDS]
    card = {"kind": "card", "rows": rows, "front": "card"}
    write_game({"card": card}, PILES, {"card": {"background": "{colour}"}})


def arrow_heads(seen):
    return sum(mark.fill == MOVED and len(mark.outline.segments) == 4 for mark in seen.paths)


def test_the_cards_of_a_pile_that_are_not_shown_are_counted(here):
    sale()
    takes = ", ".join(f"take {name}" for name in PLAIN_CARDS)
    _, after = pictured(f"given: {{row: [green, {', '.join(PLAIN_CARDS)}]}}\nbefore: [{takes}]\nplay: [take green]")
    assert "+9" in after.labels and after.area("green") > 0 == after.area("brown")


def test_cards_that_go_from_one_pile_to_another_share_an_arrow(here):
    sale()
    _, after = pictured("given: {seats.0.stall: [green, blue, yellow]}\nplay: [clear 1]")
    assert arrow_heads(after) == 1 and all(after.area(colour) for colour in ("green", "blue", "yellow"))


def test_piles_that_are_cleared_together_get_one_phrase_and_no_arrows(here):
    sale()
    _, after = pictured("given: {seats.0.stall: [green, green, blue], seats.1.stall: [yellow, cyan]}\nplay: [clear 2]")
    assert arrow_heads(after) == 0 and {"5 go to Discards", "×2"} <= {*after.labels}
    assert all(after.area(faint(colour)) for colour in ("green", "blue", "yellow", "cyan"))


def test_a_refusal_does_not_cross_out_a_copy_that_the_move_cannot_mean(here):
    sale()
    _, refused = pictured("given: {row: [blue], seats.0.stall: [green]}\nplay: [{refuse: take green, rule: go}]")
    left, top, right, bottom = refused.box("green")
    assert refused.area(REFUSED) and not refused.mask(REFUSED)[top:bottom, left : (left + right) // 2].any()


def test_verify_warns_of_a_piece_that_is_too_small_and_still_passes(here):
    everywhere = ", ".join(f"{column}{row}" for column in "adgjmps" for row in (1, 10, 19))
    chase("Ivy waits.", size=10)
    write_example(f"play: [do rest, {{say: 'Ivy sees {everywhere}.'}}]")
    result = run("verify", "g")
    assert "g/docs/rules.md:" in result.stderr and "all correct" in result.stdout
    assert "warning: in the picture of step 1, Ivy on a1 is too small to recognise on a phone" in result.stderr
    assert result.stderr.rstrip().endswith("[example: It]")
    assert "too small" in json.loads(run("verify", "g", "--json").stdout)["warnings"][0]["message"]


def test_verify_warns_of_a_piece_that_is_covered(here):
    chase("Ivy and Sky wait.", blue="a1")
    write_example("play: [do rest]")
    assert run("verify", "g").stderr == ""
    edit("g/game.yaml", "    square:", "    defaults: {spread: 1}\n    square:")
    assert "step 1, Ivy on a1 is hidden under Sky; " in run("verify", "g").stderr


def test_the_check_finds_a_piece_and_a_space_that_are_out_of_the_frame(here):
    chase("Ivy sees Sun on t20.")
    write_example("play: [do rest]")
    verdict = verify(["g"])
    story = story_of(verdict.runs[0], verdict.books[0])
    picture = Storyboard.for_phone(story, Figures(verdict.books[0].kit).art).steps()[1]
    assert faults_of(story.beats[1], picture) == []
    picture.size = (100, 100)
    (fault,) = faults_of(story.beats[1], picture)
    assert fault.startswith("Sun on t20, the space t20 are out of the frame")


def test_a_picture_that_cannot_be_drawn_does_not_fail_verify(here):
    chase("Ivy waits.")
    edit(
        "g/rules.py",
        "    def set_up",
        "    @pk.counter('Left')\n    def left(self):\n        return 1 // 0\n\n    def set_up",
    )
    write_example("play: [do rest]")
    assert "its pictures cannot be drawn: g/rules.py:" in run("verify", "g").stderr


def test_a_piece_that_goes_back_to_the_supply_and_comes_out_again_gets_no_arrow(here):
    sale()
    edit("g/rules.py", "self.discards.add_all(seat.stall)", "self.supply.add_all(seat.stall)")
    edit(
        "g/rules.py",
        '        self.say("go", "It is cleared.")',
        '        self.row.add(self.supply["plain-a"])\n        self.say("go", "Done.")',
    )
    _, after = pictured("given: {seats.0.stall: [plain-a]}\nplay: [clear 1]")
    assert arrow_heads(after) == 0 and after.area("brown") > 1000 < after.area(faint("brown"))


def test_small_pieces_that_lie_far_apart_get_a_window_each(here):
    chase("Ivy waves to Sun.", size=9, yellow="o15")
    seen = pictured("play: [do rest]")[1]
    # In one window of 15 squares, they would be 9 px wide.
    assert min(*seen.size("green"), *seen.size("yellow")) >= 17 and len(seen.pixels) <= 368


def test_a_picture_grows_taller_rather_than_show_cards_too_small(here):
    names = [f"plain-{number}" for number in range(36)]
    card = {"kind": "card", "rows": [{"id": name, "colour": "brown"} for name in names], "front": "card"}
    write_game({"card": card}, PILES, {"card": {"background": "{colour}"}})
    _, after = pictured(f"given: {{seats.0.stall: [{', '.join(names)}]}}\nplay: [clear 1]")
    assert len(after.pixels) > 368 and after.area("brown") / 36 > 0.9 * 44 * 31
    assert run("verify", "g").stderr == ""


def test_a_refusal_shows_the_pawn_of_the_player_who_is_refused(here):
    chase("Ivy waits.")
    edit("g/rules.py", "class Chase(pk.Game):", CHASER)
    edit(
        "g/rules.py",
        "    def set_up(self):",
        "    def set_up(self):\n        self.hunters[0].at = self.all(Field)['a9']",
    )
    edit(
        "g/game.yaml",
        "components:\n",
        "components:\n  hunter: {kind: token, size: 19, front: plain, rows: [{id: orange}, {id: brown}]}\n",
    )
    assert pictured("play: [{refuse: shoot blue, rule: go}]")[1].area("orange") > 18 * 18 * 0.6


def test_a_piece_that_moves_twice_in_a_long_move_is_shown_where_each_step_leaves_it(here):
    chase("Ivy goes on" + " and on" * 20 + ".")
    sentence = "Ivy sets out" + " and out" * 20 + "."
    halfway = f"        self.pawns.put(green, field['c1'])\n        self.say('go', {sentence!r})\n"
    edit("g/rules.py", "        for square in {", halfway + "        for square in {")
    start, first, second = (seen.centre("green") for seen in pictured("play: [do jump]"))
    assert first[1] == pytest.approx(start[1], abs=2) and first[0] > start[0] + 30
    assert second[0] == pytest.approx(first[0], abs=2) and second[1] > first[1] + 30
