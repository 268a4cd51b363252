"""How a game feels from the chair: choices, waiting, stalls and changes of the lead."""

from collections import Counter
from dataclasses import dataclass, field

from printkit.engine import CHANCE, Game, Placement
from printkit.engine.declare.standings import scores


@dataclass
class SeatPace:
    """`open_turns` held a real choice. `longest_wait` counts rounds, and `longest_stall` its own turns."""

    turns: int = 0
    open_turns: int = 0
    choices: int = 0
    sat_out: int = 0
    longest_wait: int = 0
    longest_stall: int = 0
    waiting: int = 0
    stalling: int = 0


@dataclass
class Pace:
    """`choices` counts the real ones of the whole game. `lead_changes` is None in a game without scores."""

    seats: list[SeatPace] = field(default_factory=list)
    choices: int = 0
    lead_changes: int | None = None
    _leader: int | None = None
    _round: list[int] = field(default_factory=list)
    _chosen: int = 0
    _table: Counter[Placement] = field(default_factory=Counter)

    def before_move(self, state: Game) -> None:
        if state.actor != CHANCE and state.moves()[1:]:
            self.choices += 1
            self._chosen += self._round[-1:] == [state.seat]

    def between_turns(self, state: Game, placements: list[Placement]) -> None:
        """When a turn begins, and at the end."""
        on_boards = [each for each in placements if each.space]
        table = Counter(each._replace(angle=0) for each in on_boards or placements)
        if self._round:
            own = self.seats[self._round[-1]]
            own.turns = own.turns + 1
            own.open_turns = own.open_turns + bool(self._chosen)
            own.choices += self._chosen
            own.stalling = own.stalling + 1 if table == self._table else 0
            own.longest_stall = max(own.longest_stall, own.stalling)
        self._table = table
        self._chosen = 0
        self._follow_lead(scores(state))
        if state.actor is not None:
            self._begin_turn(state.mover)

    def _begin_turn(self, mover: int) -> None:
        # An extra turn does not end a round, but a third in a row means that the others are out.
        if (mover in self._round and mover != self._round[-1]) or self._round[-2:] == [mover, mover]:
            for seat, own in enumerate(self.seats):
                own.waiting = 0 if seat in self._round else own.waiting + 1
                own.sat_out += bool(own.waiting)
                own.longest_wait = max(own.longest_wait, own.waiting)
            self._round = []
        self._round.append(mover)

    def _follow_lead(self, points: list[float]) -> None:
        if points:
            self.lead_changes = self.lead_changes or 0
            if points.count(max(points)) == 1:
                leader = points.index(max(points))
                self.lead_changes += self._leader not in (None, leader)
                self._leader = leader
