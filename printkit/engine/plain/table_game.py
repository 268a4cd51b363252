"""The games made from `zones` and `setup`: `TableGame` for a rules.py to extend, and `PlainTable` without one."""

from typing import Any, Literal

from printkit.engine.declare.decorators import action, draw_from, task
from printkit.engine.declare.wording import plural
from printkit.engine.plain.dice_faces import faces_of, sides_up
from printkit.engine.plain.narration.marks import say_rolled, say_turned_up
from printkit.engine.plain.narration.transfers import say_dealt
from printkit.engine.plain.outcomes import DEAL, ROLL, pool_of_the_deal, usual_outcome
from printkit.engine.plain.places import Location
from printkit.engine.plain.reading import Reading
from printkit.engine.plain.refusals import PlainRefusal
from printkit.engine.plain.sentences import perform
from printkit.engine.state.events import Event
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE
from printkit.model.problems import fault

UNSEEN = "boxed_unseen"


def _zone(game: Game, name: str) -> Any:
    return game._ledger.zones_by_id()[name]


def _place(zone: Any, word: str | None) -> Location:
    """The agenda names a space by its word. The cells of an open table are not listed anywhere."""
    if word is None:
        return Location(zone)
    spaces = {space.word: space for space in zone.spec.places}
    return Location(zone, spaces.get(word) or zone._space_named(word))


class TableGame(Game):
    """A game that has the `zones` of game.yaml, and is set up by its `setup`.

    Shared zones are attributes of the game, and the others of each `Player`: `self.deck`, `self.player.hand`.
    The events of the setup cite `SETUP_RULE`, if you give one.
    """

    __slots__ = ()
    SETUP_RULE = ""

    def set_up(self) -> None:
        options = [self.variant, *(self.kit.included or ())]
        for index, line in enumerate(self.kit.setup):
            if line.applies_to(self.players, options):
                self.then(self.follow_setup_line, index)

    @task("table-setup")
    def follow_setup_line(self, index: int) -> None:
        line = self.kit.setup[index]
        try:
            perform(self, line.text, Reading())
        except PlainRefusal as refusal:
            raise fault(line.where, f"with {plural(self.players, 'player')}, {refusal}") from None

    @draw_from(DEAL, pool_of_the_deal, rule="")
    def deal_at_random(self, deal_from: str, deal_to: str, deal_on: str | None, piece: Any) -> None:
        """A deal from a face-down zone to itself turns a piece up."""
        source = _zone(self, deal_from)
        target = _place(_zone(self, deal_to), deal_on)
        if deal_from == deal_to:
            source.turn_up(target.space, piece)
            say_turned_up(self, piece, target.space)
        else:
            is_unseen = deal_to == "box" and hasattr(self, UNSEEN)
            (Location(getattr(self, UNSEEN)) if is_unseen else target).put(piece)
            say_dealt(self, piece, Location(source), target)

    @draw_from(ROLL, lambda game: range(1, 7), rule="")
    def roll_at_random(self, roll_of: str, roll_die: int, roll_ends: bool, side: int) -> None:
        """One die at a time, as eight together have too many results to list."""
        dice = _zone(self, roll_of)
        showing = sides_up(dice)
        showing[roll_die] = side
        dice._showing = showing
        if roll_ends:
            say_rolled(self, dice, faces_of(dice))

    def usual_move(self) -> str | None:
        if self.step in (DEAL, ROLL) and not self.turn:
            return usual_outcome(self, {})
        return super().usual_move()


class PlainTable(TableGame):
    """A table without rules. `play` takes any plain move, although `moves` lists only the end of the turn.

    `last_reading` says what the last such move was taken to mean.
    """

    __slots__ = ("last_reading",)
    steps = {"play": "", "over": ""}
    phases = ("play",)

    @action("play", "End the turn")
    def end_turn(self, word: Literal["turn"]) -> None:
        self.last_reading = Reading()
        perform(self, "end turn", self.last_reading)
        self.ask("play")

    def play(self, move: str, seat: int | None = None) -> list[Event]:
        if self.actor == CHANCE or move in self.moves():
            return super().play(move, seat)
        # On a copy first, so that a refusal changes nothing.
        self.copy().make(str(move), Reading())
        return self.make(str(move), Reading())

    def make(self, text: str, reading: Reading) -> list[Event]:
        """Makes a plain move, which a PlainRefusal may leave half made."""
        self._events = []
        self._cursor = 0
        self.last_reading = reading
        perform(self, text, reading)
        self.ask("play")
        self._advance()
        return self._events
