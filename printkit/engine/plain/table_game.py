"""The games made from `zones` and `setup`: `TableGame` for a rules.py to extend, and `PlainTable` without one."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from printkit.engine.declare.decorators import action, draw_from, task
from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import plural
from printkit.engine.plain.amounts import faces_of
from printkit.engine.plain.narration.events import say, say_of
from printkit.engine.plain.narration.marks import say_rolled, say_turned_up
from printkit.engine.plain.narration.nouns import pieces_words
from printkit.engine.plain.narration.transfers import dealt_sentence
from printkit.engine.plain.places import Location
from printkit.engine.plain.scope import Reading
from printkit.engine.plain.sentences import PlainRefusal, perform
from printkit.engine.state.events import Event
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE, Move
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown
from printkit.model.problems import fault

_DEAL = "table-deal"
_ROLL = "table-roll"


def _zone(game: Game, name: str) -> Any:
    return game._ledger.zones_by_id()[name]


def _pool(game: Game) -> Zone[Any] | Sequence[Piece]:
    source = _zone(game, game._arguments[0])
    return source.unseen if isinstance(source, FaceDown) else source


class TableGame(Game):
    """A game that has the `zones` of game.yaml, and is set up by its `setup`.

    Shared zones are attributes of the game, and the others of each `Player`: `self.deck`, `self.player.hand`.
    The events of the setup cite `SETUP_RULE`, if you give one.
    """

    __slots__ = ()
    SETUP_RULE = ""

    def set_up(self) -> None:
        options = {"", self.variant, *(self.kit.included or ())}
        for index, line in enumerate(self.kit.setup):
            if line.option in options and (not line.players or self.players in line.players):
                self.then(self.follow_setup_line, index)

    @task("table-setup")
    def follow_setup_line(self, index: int) -> None:
        line = self.kit.setup[index]
        try:
            perform(self, line.text, Reading())
        except PlainRefusal as refusal:
            raise fault(line.where, f"with {plural(self.players, 'player')}, {refusal}") from None

    @draw_from(_DEAL, _pool, rule="")
    def deal_at_random(self, deal_from: str, deal_to: str, deal_on: str | None, piece: Any) -> None:
        source = _zone(self, deal_from)
        zone = _zone(self, deal_to)
        space = next((space for space in zone.spec.places if space.word == deal_on), None)
        target = Location(zone, space or (deal_on and zone._space_named(deal_on)))
        if source is zone:
            source.turn_up(target.space, piece)
            say_turned_up(self, piece, target.space)
            return
        target.put(piece)
        if zone.kind == "box":
            # The box is open, but what goes there at random is not looked at.
            say(self, dealt_sentence(Location(source), target, pieces_words(self.kit, [piece], unnamed=[piece])))
        else:
            say_of(self, [piece], lambda what: dealt_sentence(Location(source), target, what))

    @draw_from(_ROLL, lambda game: range(1, 7), rule="")
    def roll_at_random(self, roll_of: str, roll_die: int, roll_ends: bool, side: int) -> None:
        """One die at a time, as eight together have too many results to list."""
        dice = _zone(self, roll_of)
        showing = dice.showing or [1] * len(dice)
        showing[roll_die] = side
        dice._showing = showing
        if roll_ends:
            say_rolled(self, dice, faces_of(dice))

    def usual_move(self) -> str | None:
        return usual_outcome(self, {}) if self.step in (_DEAL, _ROLL) and not self.turn else super().usual_move()


def usual_outcome(game: Game, kept: Mapping[tuple[str, str], int]) -> Move:
    """A deal that looks shuffled, but is the same each time, and changes little when a card is added.

    `kept` says how many copies of a row must stay. Those rows are dealt last.
    """
    if game.step == _ROLL:
        return game.moves()[(3 + 2 * game._arguments[1]) % 6]
    offers = {offer.arguments[0].word: move for move, offer in game._offered().items()}
    pool = [*_pool(game)]
    left = Counter((piece.component, piece.id) for piece in pool)

    def rank(piece: Piece) -> tuple[bool, bool, float]:
        row = piece.component, piece.id
        printed = len(game._blueprint.catalogue.copies[row])
        # Each row takes its turn as often as it has copies.
        due = (printed - left[row] + zlib.crc32(piece.id.encode()) % 1000 / 1000) / printed
        return left[row] <= kept.get(row, 0), row in kept, due

    return offers[min(pool, key=rank).word]


class PlainTable(TableGame):
    """A table without rules. `play` takes any plain move, although `moves` lists only the end of the turn.

    `last_reading` says what the last such move was taken to mean.
    """

    __slots__ = ("last_reading",)
    steps = {"play": "", "over": ""}
    phases = ("play",)

    @action("play", "End the turn", again=True)
    def end_turn(self, word: Literal["turn"]) -> None:
        self.last_reading = Reading()
        perform(self, "end turn", self.last_reading)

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
