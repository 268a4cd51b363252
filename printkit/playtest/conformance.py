"""The promises of the engine contract, checked on seeded random games of any kit."""

import json
from collections.abc import Container, Iterator
from random import Random
from typing import Any

from printkit.engine import CHANCE, Event, IllegalMove, Kit, Move, State, start
from printkit.engine.loading import crash, rules_of
from printkit.model.problems import Problem, Where, shown
from printkit.playtest.logs import Log
from printkit.playtest.simulate import MOVE_LIMIT
from printkit.playtest.watchdog import watchdog

_CLOSE_LOOKS = 12
_MOVES_TRIED = 12


class _Broken(Exception):
    pass


def conformance(
    kit: Kit, games: int = 3, seed: int = 0, slugs: Container[str] | None = None, move_limit: int = MOVE_LIMIT
) -> list[Problem]:
    """Play `games` random games for each player count and variant, and return the first fault of each.

    `slugs` are the rules that events and refusals may cite; by default, any.
    """
    files = rules_of(kit).files
    where = Where(shown(next((file for file in files if file.name == "rules.py"), files[0])))
    tables: list[tuple[int, str | None]] = [(players, None) for players in range(kit.players[0], kit.players[1] + 1)]
    problems = []
    for players, variant in [*tables, *((kit.players[1], variant) for variant in kit.variants)]:
        for game_seed in range(seed, seed + games):
            trial = _Trial(kit, Log(kit.id, players, variant), Random(f"{game_seed} {players}"), slugs)
            try:
                trial.run(move_limit)
            except Exception as error:
                found = Problem(where, str(error)) if isinstance(error, _Broken) else crash(kit, error)
                when = f"{players} players, seed {game_seed}, move {len(trial.log.moves)}"
                problems.append(Problem(found.where, f"{found.message} ({when})"))
                break
    return problems


def _require(condition: object, message: str) -> None:
    if not condition:
        raise _Broken(message)


class _Trial:
    def __init__(self, kit: Kit, log: Log, rng: Random, slugs: Container[str] | None) -> None:
        self.kit, self.log, self.rng, self.slugs = kit, log, rng, slugs

    def run(self, move_limit: int) -> None:
        with watchdog(20) as progress:
            state = start(self.kit, self.log.players, self.log.variant)
            steps_seen: set[str] = set()
            while state.actor is not None:
                _require(len(self.log.moves) < move_limit, f"the game does not end within {move_limit:,} moves")
                self._position(state)
                # Every step once, every early move, and then ever fewer, so that long games stay quick.
                if state.step not in steps_seen or self.rng.random() * len(self.log.moves) < _CLOSE_LOOKS:
                    self._look_closely(state)
                steps_seen.add(state.step)
                move = state.random_move(self.rng)
                self.log.moves.append(str(move))
                self._events(state.play(move))
                progress[0] += 1
            self._position(state)
            self._look_closely(state)
            _require(set(state.winners) <= set(range(state.players)), f"the winners {state.winners} are not all seats")
            try:
                replayed = self.log.replay(self.kit).to_data()
            except IllegalMove:
                replayed = None
            _require(
                replayed == state.to_data(), "a log does not replay to the same state; make each roll a chance move"
            )

    def _position(self, state: State) -> None:
        for reason in state.impossibilities():
            raise _Broken(f"pieces are not conserved, or the position is impossible: {reason}")
        moves = state.moves()
        _require(moves or state.actor is None, f"the game is stuck: step '{state.step}' offers no move")
        _require(len(set(moves)) == len(moves), f"step '{state.step}' lists a move twice")
        if state.actor == CHANCE:
            weights = [weight for _, weight in state.chances()]
            _require(
                sum(weights) == 1 and min(weights) > 0,
                f"the chances at '{state.step}' are not positive with a sum of 1",
            )

    def _events(self, events: list[Event]) -> None:
        for event in events:
            _require(self.slugs is None or event.rule in self.slugs, f"an event cites '{event.rule}', which is no rule")
            _require(event.text.strip(), f"an event of '{event.rule}' has no text")

    def _look_closely(self, state: State) -> None:
        data = state.to_data()
        _require(json.loads(json.dumps(data)) == data, "to_data() is not plain JSON data; use lists and text keys")
        moves = state.moves()
        for move in self.rng.sample(moves, min(len(moves), _MOVES_TRIED)):
            self._listed(state, move, data)
        for wrong in self._wrong_moves(moves):
            self._unlisted(state, wrong, data)
        _require(
            state.with_fields(state.fields()).moves() == moves, "the moves depend on something outside the position"
        )
        for seat in range(state.players):
            self._view(state, seat)

    def _listed(self, state: State, move: Move, data: dict[str, Any]) -> None:
        _require(isinstance(move, Move) and Move(str(move)).words == move.words, f"'{move}' does not survive str()")
        _require(state.objection(move) is None, f"'{move}' is listed, and also refused by '{state.objection(move)}'")
        one = state.copy()
        try:
            events = one.play(move)
        except IllegalMove as error:
            raise _Broken(f"'{move}' is listed, but refused by '{error.rule}'") from None
        self._events(events)
        _require(state.to_data() == data, f"playing '{move}' on a copy changes the original")
        other = state.copy()
        alike = other.play(str(move)) == events and one.to_data() == other.to_data()
        _require(alike, f"'{move}' does not replay to the same state; make each roll a chance move")

    def _wrong_moves(self, moves: list[Move]) -> Iterator[str]:
        """Earlier moves, and legal ones with a word swapped, dropped or added."""
        pool = [*self.log.moves, *moves] or ["pass"]
        candidates = ["", "no-such-move"]
        for _ in range(_MOVES_TRIED // 3):
            words, other = self.rng.choice(moves or pool).split(), self.rng.choice(pool)
            candidates += [other, " ".join(words[:-1]), " ".join([*words, "0"]), " ".join([*words[:-1], "nowhere"])]
            candidates.append(" ".join([*words[:-1], other.split()[-1]]))
        return (move for move in candidates if move not in moves)

    def _unlisted(self, state: State, move: str, data: dict[str, Any]) -> None:
        try:
            state.play(move)
        except IllegalMove as error:
            known = error.rule and (self.slugs is None or error.rule in self.slugs)
            _require(known, f"'{move}' is refused by '{error.rule}', which is no rule")
            _require(state.to_data() == data, f"refusing '{move}' changes the state")
        else:
            raise _Broken(f"'{move}' is not listed, but is accepted")

    def _view(self, state: State, seat: int) -> None:
        view = state.view(seat)
        words, placements = set(_strings(view)), state.placements()
        face_up = {placement.id for placement in placements if not placement.back or placement.owner == seat}
        for placement in placements:
            if placement.id in words and placement.id not in face_up and state.actor is not None:
                alone = len(self.kit.components[placement.component].pieces) == 1
                _require(alone, f"the view of seat {seat} leaks the face-down {placement.component} '{placement.id}'")
        other = state.imagine(seat, self.rng)
        _require(
            other.view(seat) == view, f"the view of seat {seat} leaks: it changes when the hidden cards are dealt again"
        )
        _require(state.actor != seat or other.moves() == state.moves(), f"the moves of seat {seat} leak hidden cards")


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _strings(item)
