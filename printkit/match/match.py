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
from printkit.match.corrections import corrected, is_correction
from printkit.match.luck import luck_of, source_of
from printkit.match.saved_game import MOVE_LIMIT, Log
from printkit.model.kit import Kit

HUMAN = "human"
_MOST_KEPT = 40
# When a saved game is opened, copying the position before each of its moves would take longer than playing them.
_LAST_MOVES_KEPT = 60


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
    `text()` is a saved game. If a person plays, the `seed` fixes each roll and draw, so undoing changes none.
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
        self.seed = Random().getrandbits(48) if seed is None else seed
        # The indexes of the moves that are taken back with the one before them, as the steps of a walk are.
        self.joined: set[int] = set()
        # The actors and moves of an example, which chance and the bots follow for as long as they can.
        self.script: Sequence[tuple[int | None, str]] = ()
        self._start = start
        self._bots = {seat: make_bot(name, kit) for seat, name in enumerate(seats) if name != HUMAN}
        self._rng = Random(seed)
        self._undone: list[list[str]] = []
        self._replay([*moves])

    def _replay(self, moves: Sequence[str]) -> None:
        self.history: list[Played] = []
        self._sources: list[str] = []
        self._chosen: list[int] = []
        # The positions before the last moves of people, as playing the whole game again would make undo slow.
        self._kept: deque[Game] = deque(maxlen=_MOST_KEPT)
        self.state = self.log.replay(self.kit)
        self.opening = self.state.last_events
        self.go_on(moves)

    def go_on(self, moves: Sequence[str]) -> None:
        """Plays the moves of a saved game. If one raises IllegalMove, those before it stay played."""
        for index, move in enumerate(moves):
            self._play(move, keeps=len(moves) - index <= _LAST_MOVES_KEPT)

    def _play(self, move: str, seat: int | None = None, keeps: bool = True) -> list[Event]:
        state = self.state
        actor, made = seat_and_move(state, move, seat)
        chosen = is_correction(move) or (self.waits if actor == state.actor else actor in self.people)
        chosen = chosen and len(self.history) not in self.joined
        source = source_of(state) if actor == CHANCE and not is_correction(move) else ""
        text = logged(state, made, actor)
        before = state.copy() if chosen and keeps else None
        if is_correction(move):
            self.state = corrected(state, move)
            events = self.state.last_events
        else:
            events = state.play(made, actor) if is_together(state) else state.play(made)
        if before:
            self._kept.append(before)
        elif chosen:
            self._kept.clear()
        self._chosen += [len(self.history)] * chosen
        self._sources.append(source)
        self.history.append(Played(actor, str(text), events))
        return events

    @property
    def log(self) -> Log:
        moves = [played.move for played in self.history]
        kit = self.kit
        table = (len(self.seats), self.variant, self.seats)
        return Log(kit.id, *table, moves, kit.edition, self._start, list(kit.included or ()), self.by_hand)

    @property
    def waits(self) -> bool:
        """Whether a person must choose the next move, or enter it."""
        actor = self.state.actor
        return actor in self.people or (self.by_hand and actor == CHANCE and len(self.state.moves()) > 1)

    @property
    def can_undo(self) -> bool:
        return bool(self._chosen)

    @property
    def last_chooser(self) -> int | None:
        """Who made the move that `undo` would take back."""
        return self.history[self._chosen[-1]].actor if self._chosen else None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def rewind(self) -> None:
        """Sets the position up again from the log, after a fault in the rules."""
        self._replay(self.log.moves)

    def advance(self) -> Iterator[list[Event]]:
        """Plays dice and bots until a person must choose or the game ends, and yields the events of each move."""
        while self.state.actor is not None and not self.waits:
            if len(self.history) >= MOVE_LIMIT or not self.state.moves():
                raise Stuck(f"the game is stuck at step '{self.state.step}', move {len(self.history)}")
            yield self._add(self.automatic_move())

    def automatic_move(self) -> str:
        """What chance or a bot plays next. For a person's seat, it is what the game's usual bot would play."""
        state = self.state
        if scripted := self._scripted_move():
            return scripted
        if state.actor == CHANCE:
            return state.random_move(luck_of(self.seed, source_of(state), self._sources) if self.people else self._rng)
        bot = self._bots.get(state.seat) or make_bot(usual_bot(self.kit), self.kit)
        return bot(state, Random(f"{self.seed} {len(self.history)}") if self.people else self._rng)

    def _scripted_move(self) -> str | None:
        """Once a person has left the script, only its rolls and draws are still taken, in their order."""
        played = [(each.actor, each.move) for each in self.history] if self.script else []
        if played == [*self.script[: len(played)]]:
            coming = [*self.script[len(played) :]]
        elif self.state.actor == CHANCE:
            coming = [each for each in self.script if each[0] == CHANCE][sum(map(bool, self._sources)) :]
        else:
            return None
        return next((move for _, move in coming[:1] if move in self.state.moves()), None)

    def _add(self, move: str, seat: int | None = None, joined: bool = False) -> list[Event]:
        """Plays a new move, which is not one of a saved game or one that is played again."""
        number = len(self.history)
        before = self.joined
        self.joined = {earlier for earlier in before if earlier < number} | ({number} if joined else set())
        try:
            events = self._play(move, seat)
        except IllegalMove:
            self.joined = before
            raise
        self._undone.clear()
        return events

    def play(self, move: str, seat: int | None = None, joined: bool = False) -> list[Event]:
        """A person's move. An illegal one raises IllegalMove, and changes nothing.

        Where all choose at once, `seat` lets a person choose before the seats ahead of theirs. A move that is `joined`
        is undone with the one before it.
        """
        state = self.state
        seat = state.actor if seat is None else seat
        if seat != state.actor and not (is_together(state) and seat in self.people):
            raise IllegalMove(move, state.steps[state.step], "It is not that player's move.")
        if is_correction(move) and not self.by_hand:
            raise IllegalMove(move, state.steps[state.step], "Only a game that is played on paper can be corrected.")
        return self._add(move, seat, joined)

    def undo(self) -> bool:
        """Takes back the last move of a person, and all that followed. False if there is none."""
        if not self._chosen:
            return False
        moves = self.log.moves
        last = self._chosen.pop()
        self._undone.append(moves[last:])
        if self._kept:
            self.state = self._kept.pop()
            del self.history[last:], self._sources[last:]
        else:
            self._replay(moves[:last])
        return True

    def redo(self) -> bool:
        """Plays again what was last taken back, with the same dice. False if there is nothing."""
        moves = self._undone.pop() if self._undone else []
        self.go_on(moves)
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
        return self.viewer is not None and self._hides(self.state, self.viewer)

    def _hides(self, state: Game, seat: int) -> bool:
        return any(state.view(other) != state.view(seat) for other in self.people if other != seat)

    def undo_shows_secrets(self, seat: int | None) -> bool:
        """Whether undoing would lead to the move of another person, in a position that this seat may not see."""
        mover = self.last_chooser
        if mover is None or mover in (seat, CHANCE) or len(self.people) < 2:
            return False
        return not self._kept or self._hides(self._kept[-1], mover)

    def scene(self) -> Data:
        """The table as the `viewer` sees it."""
        return self.state.scene(self.viewer)


def seats_against_bots(kit: Kit, players: int, person: int) -> list[str]:
    return [HUMAN if seat == person else usual_bot(kit) for seat in range(players)]
