"""How a game feels from the chair: choices, waiting, stalls and changes of the lead."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.engine import CHANCE, Game, Placement, choosers
from printkit.engine.declare.standings import standing
from printkit.engine.state.simultaneous import is_together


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


class _Decision(NamedTuple):
    seat: int
    step: str
    is_real: bool
    is_together: bool
    is_phase: bool


@dataclass
class Pace:
    """`choices` counts the real ones of the whole game. `lead_changes` is None in a game without scores.

    Where the seats pick side by side, each pick is a turn of its seat, and each of the `pick_rounds` a turn of the
    game. `extra_turns` are those that the game did not count itself, and `overlaps` the moves that took no time, as
    another seat was choosing too.
    """

    seats: list[SeatPace] = field(default_factory=list)
    choices: int = 0
    lead_changes: int | None = None
    pick_rounds: int = 0
    extra_turns: int = 0
    overlaps: Counter[bool] = field(default_factory=Counter)  # by whether the move was a real choice
    _leader: int | None = None
    _round: list[int] = field(default_factory=list)
    _in_round: set[int] = field(default_factory=set)
    _decisions: list[_Decision] = field(default_factory=list)
    _table: Counter[Placement] = field(default_factory=Counter)

    def before_move(self, state: Game) -> None:
        if state.actor != CHANCE:
            is_real = len(state.moves()) > 1
            self.choices += is_real
            self.overlaps[is_real] += len(choosers(state)) > 1
            is_phase = any(step.name == state.step for step in state._blueprint.phases)
            self._decisions.append(_Decision(state.seat, state.step, is_real, is_together(state), is_phase))

    def between_turns(self, state: Game, placements: list[Placement]) -> None:
        """When a turn begins, and at the end."""
        on_boards = [each for each in placements if each.space]
        table = Counter(each._replace(angle=0) for each in on_boards or placements)
        mover = self._round[-1] if self._round else None
        turns, picks = _turns_taken(mover, self._decisions, len(self.seats))
        for seat, choices in turns.items():
            own = self.seats[seat]
            own.turns += len(choices)
            own.open_turns += sum(map(bool, choices))
            own.choices += sum(choices)
            own.stalling = own.stalling + 1 if table == self._table else 0
            own.longest_stall = max(own.longest_stall, own.stalling)
        pick_rounds = max(picks.values(), default=0)
        own_turns = sum(map(len, turns.values())) - picks.total()
        self.pick_rounds += pick_rounds
        self.extra_turns += own_turns + pick_rounds - (mover is not None)
        self._in_round.update(turns)
        self._table = table
        self._decisions = []
        self._follow_lead(standing(state))
        if state.actor is not None:
            self._begin_turn(state.mover)

    def _begin_turn(self, mover: int) -> None:
        # An extra turn does not end a round, but a third in a row means that the others are out.
        if (mover in self._round and mover != self._round[-1]) or self._round[-2:] == [mover, mover]:
            for seat, own in enumerate(self.seats):
                own.waiting = 0 if seat in self._in_round else own.waiting + 1
                own.sat_out += bool(own.waiting)
                own.longest_wait = max(own.longest_wait, own.waiting)
            self._round = []
            self._in_round = set()
        self._round.append(mover)

    def _follow_lead(self, points: list[float]) -> None:
        if points:
            self.lead_changes = self.lead_changes or 0
            if points.count(max(points)) == 1:
                leader = points.index(max(points))
                self.lead_changes += self._leader not in (None, leader)
                self._leader = leader


def _turns_taken(
    mover: int | None, decisions: list[_Decision], players: int
) -> tuple[dict[int, list[int]], Counter[int]]:
    """For each seat, the real choices in each turn that it had in this one of the game's, and how many were picks.

    The setup has no mover. A pick is a move of a `together` step, or of the turn's first step if all seats take it,
    or if several do and the turn has no other.
    """
    opening = [each for each in decisions if each.step == decisions[0].step]
    openers = {each.seat for each in opening}
    is_shared = (
        mover in openers
        and not opening[0].is_together
        and len(openers) > 1
        and (len(openers) == players or opening == decisions)
    )
    turns: dict[int, list[int]] = {}
    if mover is not None and not is_shared and not _only_picks(mover, decisions):
        turns[mover] = [0]
    picked: list[int] = []
    for seat, step, is_real, together, _ in decisions:
        if together or (is_shared and step == opening[0].step and picked[-1:] != [seat]):
            turns.setdefault(seat, []).append(0)
            picked.append(seat)
        if seat in turns:
            turns[seat][-1] += is_real
    return turns, Counter(picked)


def _only_picks(mover: int, decisions: list[_Decision]) -> bool:
    """Whether the turn opens with a `together` step, and has no phase that is the mover's alone."""
    shared = {each.step for each in decisions if each.seat != mover or each.is_together}
    has_own_phase = any(each.is_phase and each.step not in shared for each in decisions)
    return bool(decisions) and decisions[0].is_together and not has_own_phase
