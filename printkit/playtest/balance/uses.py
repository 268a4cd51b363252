"""Credits a card with the points that the moves which name it, and its effects, bring on the spot, whoever holds it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import fmean

from printkit.engine import CHANCE, Game, Move, Piece
from printkit.engine.compile.effects import watching_effects
from printkit.engine.declare.pieces import Thing
from printkit.engine.declare.standings import standing
from printkit.engine.state.simultaneous import is_together
from printkit.playtest.cards import GIVING_UP, Card, named_in


@dataclass(eq=False)
class Use:
    """`verb` is that of the move which named the card, or empty if something else set its effect off.

    `changes` are what it did to each seat's standing.
    """

    card: Card
    verb: str
    seat: int
    changes: list[float]

    @property
    def points(self) -> float:
        """The most that any seat gained, or what the user gained on its rivals if that is more."""
        rivals = [change for seat, change in enumerate(self.changes) if seat != self.seat]
        return max(*self.changes, self.changes[self.seat] - fmean(rivals or [0]))


class UseCounter:
    """Make each move of a game inside `watching`. It fills `uses`."""

    def __init__(self, state: Game, cards: set[Card], uses: list[Use]) -> None:
        self.uses = uses
        self._state = state
        self._cards = cards
        self._standing: list[float] = []
        self._chosen: dict[int, Use] = {}  # by seat, until its move has been carried out
        self._set_off: dict[tuple[int, Card], Use] = {}  # by seat and card, in this move
        self._running: list[Use] = []  # one effect may set off another
        self._asked: dict[tuple[int, int, str], Use] = {}  # by the turn, seat and step that an effect has asked for

    @contextmanager
    def watching(self, move: Move) -> Iterator[None]:
        state = self._state
        if use := self._asked.pop((state.turn, state.seat, state.step), None) or self._use_by(move):
            self._chosen[state.seat] = use
        self._set_off = {}
        self._standing = self._look() if self._chosen else []
        with watching_effects(self._effect):
            yield
        if state.actor is None:
            # What the last cards brought cannot be told from the final scoring.
            self.uses[:] = [use for use in self.uses if use not in self._chosen.values()]
        elif self._chosen:
            self._credit()
        if not (is_together(state) and state._sealed_moves):
            self._chosen = {}

    def _use_by(self, move: Move) -> Use | None:
        """A forced move is none, as a card that is left for last would get all that is scored at the end of a round."""
        state = self._state
        if state.actor == CHANCE or len(state.moves()) == 1 or move.words[0] in GIVING_UP:
            return None
        named = named_in(state, move, self._cards)
        return self._new_use(named[0], move.words[0]) if named else None

    def _new_use(self, card: Card, verb: str) -> Use:
        self.uses.append(Use(card, verb, self._state.seat, [0] * self._state.players))
        return self.uses[-1]

    @contextmanager
    def _effect(self, game: Game, row: Thing) -> Iterator[None]:
        if game is not self._state or not isinstance(row, Piece) or (row.component, row.id) not in self._cards:
            yield
            return
        card = row.component, row.id
        use = self._chosen.get(game.seat)
        if use is None or use.card != card:
            use = self._set_off.get((game.seat, card)) or self._new_use(card, "")
            self._set_off[game.seat, card] = use
        self._credit()
        self._running.append(use)
        cursor = game._cursor
        yield
        self._credit()
        self._running.pop()
        for step, _, seat in game._agenda[cursor : game._cursor]:
            self._asked.setdefault((game.turn, game.mover if seat is None else seat, step.name), use)

    def _credit(self) -> None:
        """What has changed since the last look goes to the running effect, or else to the card that each seat chose."""
        before = self._standing
        self._standing = self._look()
        for seat, (old, new) in enumerate(zip(before, self._standing)):
            if use := self._running[-1] if self._running else self._chosen.get(seat):
                use.changes[seat] += new - old

    def _look(self) -> list[float]:
        try:
            return standing(self._state)
        except Exception:
            return []  # a score need not make sense halfway through a turn, so this is no fault of the rules
