"""One game between people and bots: whose move it is, what may be shown, undo, and the log. It does no I/O."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from printkit.engine.state.data import Data
from printkit.engine.state.events import Event
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE, IllegalMove
from printkit.engine.state.simultaneous import is_together, logged, seat_and_move
from printkit.engine.state.starting import as_played
from printkit.match.bots import BOTS, is_bot, make_bot, usual_bot
from printkit.match.saved_game import MOVE_LIMIT, Log
from printkit.model.kit import Kit

HUMAN = "human"
_MOST_KEPT = 40


class Stuck(RuntimeError):
    """The game has no move, or has passed the limit of moves."""


class Played(NamedTuple):
    actor: int | None
    move: str
    events: list[Event]


class Match:
    """A game with `seats` that are each "human" or the name of a bot. `moves` go on from a saved game.

    It begins at the snapshot `start`, if there is one. With `by_hand`, people enter the rolls and draws.
    It has the `state`, the `people` among the seats, the `history` of (actor, move, events), and the `log`, whose
    `text()` is a saved game.
    """

    def __init__(
        self,
        kit: Kit,
        seats: Sequence[str],
        variant: str | None = None,
        seed: int | None = None,
        moves: Iterable[str] = (),
        start: Data | None = None,
        by_hand: bool = False,
        expansions: Iterable[str] | None = None,
    ) -> None:
        if unknown := [name for name in seats if name != HUMAN and not is_bot(name)]:
            raise ValueError(f"'{unknown[0]}' cannot take a seat; use one of: {', '.join([HUMAN, *BOTS])}")
        self.kit = kit = as_played(kit, start.get("expansions", ()) if start else expansions)
        self.seats = list(seats)
        self.variant = variant
        self.people = [seat for seat, name in enumerate(seats) if name == HUMAN]
        self.by_hand = by_hand
        self._start = start
        self._bots = {seat: make_bot(name, kit) for seat, name in enumerate(seats) if name != HUMAN}
        self._rng = Random(seed)
        self._undone: list[list[str]] = []
        self._replay(moves)

    def _replay(self, moves: Iterable[str]) -> None:
        self.history: list[Played] = []
        self._chosen: list[int] = []
        # The positions before a plain table's last moves, as reading all its moves again would make undo slow.
        self._kept: deque[Game] = deque(maxlen=_MOST_KEPT)
        self.state = self.log.replay(self.kit)
        self.opening = self.state.last_events
        for move in moves:
            self._play(move)

    def _play(self, move: str, seat: int | None = None) -> list[Event]:
        actor, made = seat_and_move(self.state, move, seat)
        chosen = self.waits if actor == self.state.actor else actor in self.people
        text = logged(self.state, made, actor)
        before = self.state.copy() if chosen and self.kit.rules is None else None
        events = self.state.play(made, actor) if is_together(self.state) else self.state.play(made)
        self._kept += [before] if before else []
        self._chosen += [len(self.history)] * chosen
        self.history.append(Played(actor, str(text), events))
        return events

    @property
    def log(self) -> Log:
        moves = [played.move for played in self.history]
        kit = self.kit
        expansions = list(kit.included or ())
        return Log(kit.id, len(self.seats), self.variant, self.seats, moves, kit.edition, self._start, expansions)

    @property
    def waits(self) -> bool:
        """Whether a person must choose the next move, or enter it."""
        actor = self.state.actor
        return actor in self.people or (self.by_hand and actor == CHANCE and len(self.state.moves()) > 1)

    @property
    def can_undo(self) -> bool:
        return bool(self._chosen)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def rewind(self) -> None:
        """Sets the position up again from the log, after a fault in the rules."""
        self._replay(self.log.moves)

    def advance(self) -> Iterator[list[Event]]:
        """Plays dice and bots until a person must choose or the game ends, and yields the events of each move."""
        while (actor := self.state.actor) is not None and not self.waits:
            if len(self.history) >= MOVE_LIMIT or not self.state.moves():
                raise Stuck(f"the game is stuck at step '{self.state.step}', move {len(self.history)}")
            chosen = self.state.random_move(self._rng) if actor == CHANCE else self._bots[actor](self.state, self._rng)
            yield self._play(chosen)

    def play(self, move: str, seat: int | None = None) -> list[Event]:
        """A person's move. An illegal one raises IllegalMove, and changes nothing.

        Where all choose at once, `seat` lets a person choose before the seats ahead of theirs.
        """
        state = self.state
        seat = state.actor if seat is None else seat
        if seat != state.actor and not (is_together(state) and seat in self.people):
            raise IllegalMove(move, state.steps[state.step], "It is not that player's move.")
        events = self._play(move, seat)
        self._undone.clear()
        return events

    def undo(self) -> bool:
        """Takes back the last move of a person, and all that followed. False if there is none."""
        if not self._chosen:
            return False
        moves = self.log.moves
        last = self._chosen.pop()
        self._undone.append(moves[last:])
        if self._kept:
            self.state = self._kept.pop()
            del self.history[last:]
        else:
            self._replay(moves[:last])
        return True

    def redo(self) -> bool:
        """Plays again what was last taken back, with the same dice. False if there is nothing."""
        moves = self._undone.pop() if self._undone else []
        for move in moves:
            self._play(move)
        return bool(moves)

    def told(self, events: Iterable[Event]) -> list[str]:
        """Their sentences for whoever is at the device. Secrets are told only to a person who has it alone."""
        return [event.told_to(self.people[0] if len(self.people) == 1 else None) for event in events]

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be shown now: a person who is alone, or the one who must choose."""
        if len(self.people) == 1:
            return self.people[0]
        return self.state.actor if self.state.actor in self.people else None

    @property
    def is_private(self) -> bool:
        """Whether the other people must look away before the viewer is shown the position."""
        seat = self.viewer
        return seat is not None and any(
            self.state.view(other) != self.state.view(seat) for other in self.people if other != seat
        )

    def scene(self) -> Data:
        """The table as the `viewer` sees it."""
        return self.state.scene(self.viewer)


def seats_against_bots(kit: Kit, players: int, person: int) -> list[str]:
    return [HUMAN if seat == person else usual_bot(kit) for seat in range(players)]
