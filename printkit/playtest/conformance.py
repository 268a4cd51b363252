"""The promises of the engine contract, checked on seeded random games of any kit."""

import json
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any

from printkit.engine import CHANCE, Event, Game, IllegalMove, Kit, Move, Placement, start
from printkit.engine.codec.snapshots import restore
from printkit.engine.compile.checks.citations import citations
from printkit.engine.compile.loading import require_rules, rules_of
from printkit.engine.declare.standings import declares_scores, visible_sheet
from printkit.engine.state.crashes import crash
from printkit.engine.state.events import viewer
from printkit.engine.state.plausibility import doubts
from printkit.engine.view.placements import placements_in_play
from printkit.engine.view.prompts import prompt_of
from printkit.match.saved_game import MOVE_LIMIT, Log
from printkit.model.problems import Problem, Where, shown
from printkit.playtest.watchdog import running, watchdog

_CLOSE_LOOKS = 12
_MOVES_TRIED = 12
_REPLAY_ADVICE = "make each roll a chance move, keep all that changes in variables, and do not rely on a set's order"
_SAY_ADVICE = "give say() the card as a keyword"


class _Broken(Exception):
    """With a second argument, the slug of the event that is at fault."""


def conformance(
    kit: Kit, games: int = 3, seed: int = 0, slugs: Container[str] | None = None, move_limit: int = MOVE_LIMIT
) -> list[Problem]:
    """Play `games` random games for each player count, variant and expansion, and return the first fault of each.

    `slugs` are the rules that events and refusals may cite; by default, any.
    """
    require_rules(kit)
    with running(kit):
        where = Where(shown(rules_of(kit).home))
    problems = []
    for played, players, variant in _tables(kit):
        for game_seed in range(seed, seed + games):
            expansions = list(played.included or ())
            log = Log(kit.id, players, variant, edition=kit.edition, expansions=expansions)
            trial = _Trial(played, log, Random(f"{game_seed} {players}"), slugs)
            try:
                trial.run(move_limit)
            except Exception as error:
                found = crash(kit, error)
                if isinstance(error, _Broken):
                    said = (
                        each.where for each in citations(rules_of(kit)) if each.is_event and each.slug in error.args[1:]
                    )
                    found = Problem(next(said, where), error.args[0])
                table = " with ".join(filter(None, [f"{players} players", " and ".join(expansions)]))
                when = f"{table}, seed {game_seed}, move {len(trial.log.moves)}"
                problems.append(Problem(found.where, f"{found.message} ({when})"))
                break
    return problems


def _tables(kit: Kit) -> Iterator[tuple[Kit, int, str | None]]:
    """Each player count and each variant; then each expansion alone, and all of them with each variant."""
    base, *expanded = kit.selections()
    yield from ((base, players, None) for players in range(base.players[0], base.players[1] + 1))
    yield from ((base, base.players[1], variant) for variant in kit.variants)
    yield from ((each, each.players[1], None) for each in expanded)
    yield from ((whole, whole.players[1], variant) for whole in expanded[-1:] for variant in kit.variants)


def _require(condition: object, message: str, *rule: str) -> None:
    if not condition:
        raise _Broken(message, *rule)


class _Trial:
    def __init__(self, kit: Kit, log: Log, rng: Random, slugs: Container[str] | None) -> None:
        self.kit = kit
        self.log = log
        self.rng = rng
        self.slugs = slugs

    def run(self, move_limit: int) -> None:
        with watchdog(20) as progress:
            state = start(self.kit, self.log.players, self.log.variant)
            self.hides = any(each.back for each in state.placements())
            steps_seen: set[str] = set()
            while state.actor is not None:
                _require(len(self.log.moves) < move_limit, f"the game does not end within {move_limit:,} moves")
                self._position(state)
                # Every step once, every early move, and then ever fewer, so that long games stay quick.
                if state.step not in steps_seen or self.rng.random() * len(self.log.moves) < _CLOSE_LOOKS:
                    self._look_closely(state)
                if state.step not in steps_seen:
                    self._interface(state)
                steps_seen.add(state.step)
                move = state.random_move(self.rng)
                self.log.moves.append(str(move))
                self._events(state.play(move))
                progress[0] += 1
            self._position(state)
            self._look_closely(state)
            _require(set(state.winners) <= set(range(state.players)), f"the winners {state.winners} are not all seats")
            self._replay(state)

    def _replay(self, state: Game) -> None:
        """With the rules loaded afresh, as when a saved game is resumed: caches are empty, and sets reordered."""
        try:
            replayed = self.log.replay(replace(self.kit)).to_data()
        except IllegalMove:
            replayed = None
        _require(replayed == state.to_data(), f"a log does not replay to the same state; {_REPLAY_ADVICE}")

    def _position(self, state: Game) -> None:
        for reason in chain(state.impossibilities(), doubts(state)):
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

    def _is_rule(self, slug: str) -> bool:
        """The setup of game.yaml need cite none."""
        if not slug:
            return bool(self.kit.zones)
        return self.slugs is None or slug in self.slugs

    def _events(self, events: list[Event]) -> None:
        for event in events:
            is_known = self.slugs is None or self._is_rule(event.rule)
            _require(is_known, f"an event cites '{event.rule}', which is no rule")
            _require(event.text.strip(), f"an event of '{event.rule}' has no text")

    def _look_closely(self, state: Game) -> None:
        data = state.to_data()
        _require(json.loads(json.dumps(data)) == data, "to_data() is not plain JSON data; use lists and text keys")
        moves = state.moves()
        for move in self.rng.sample(moves, min(len(moves), _MOVES_TRIED)):
            self._listed(state, move, data)
        for wrong in self._wrong_moves(moves):
            self._unlisted(state, wrong)
        _require(state.to_data() == data, "refusing a move changes the state")
        _require(
            state.with_fields(state.fields()).moves() == moves, "the moves depend on something outside the position"
        )
        placements = state.placements()
        for seat in range(state.players):
            self._view(state, seat, placements)
        if moves and self.hides:
            self._secrecy(state)

    def _listed(self, state: Game, move: Move, data: dict[str, Any]) -> None:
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
        _require(alike, f"'{move}' does not replay to the same state; {_REPLAY_ADVICE}")

    def _wrong_moves(self, moves: list[Move]) -> Iterator[str]:
        """Earlier moves, and legal ones with a word swapped, dropped or added."""
        pool = [*self.log.moves, *moves] or ["pass"]
        candidates = ["", "no-such-move"]
        for _ in range(_MOVES_TRIED // 3):
            words = self.rng.choice(moves or pool).split()
            other = self.rng.choice(pool)
            candidates += [other, " ".join(words[:-1]), " ".join([*words, "0"]), " ".join([*words[:-1], "nowhere"])]
            candidates.append(" ".join([*words[:-1], other.split()[-1]]))
        return (move for move in candidates if move not in moves)

    def _unlisted(self, state: Game, move: str) -> None:
        try:
            state.play(move)
        except IllegalMove as error:
            _require(self._is_rule(error.rule), f"'{move}' is refused by '{error.rule}', which is no rule")
        else:
            raise _Broken(f"'{move}' is not listed, but is accepted")

    def _view(self, state: Game, seat: int, placements: list[Placement]) -> None:
        view = state.view(seat)
        unseen = {each.id: each for each in placements if each.back and each.owner != seat}
        named = unseen.keys() & set(_strings(view)) if state.actor is not None else set()
        named -= {each.id for each in placements if not each.back or each.owner == seat}
        if named:
            named -= {piece["piece"] for piece in state.scene(seat)["pieces"]}
        for placement in (unseen[name] for name in sorted(named)):
            alone = len(self.kit.components[placement.component].pieces) == 1
            _require(alone, f"the view of seat {seat} leaks the face-down {placement.component} '{placement.id}'")
        other = state.imagine(seat, self.rng)
        imagined = other.view(seat)
        if state.actor is None and declares_scores(state):
            # The final scores are told, even if the hands that they count stay hidden.
            imagined |= {key: view[key] for key in ("scores", "score-sheet")}
        else:
            for own, guessed in zip(*(visible_sheet(each, viewer(seat)) for each in (state, other))):
                for label in (label for label in own | guessed if own.get(label) != guessed.get(label)):
                    raise _Broken(f"the score '{label}' gives away what is hidden; declare it with seen_by=\"owner\"")
        _require(imagined == view, f"the view of seat {seat} leaks: it changes when the hidden cards are dealt again")
        _require(state.actor != seat or other.moves() == state.moves(), f"the moves of seat {seat} leak hidden cards")

    def _secrecy(self, state: Game) -> None:
        """Two things that could happen, and that look alike to an onlooker, must also be told alike."""
        moves = state.moves()
        move = self.rng.choice(moves)
        one = state.copy()
        other = state.imagine(None, self.rng)
        pairs = [(other, move)] if move in other.moves() else []
        pairs += [(state.copy(), each) for each in self.rng.sample(moves, min(len(moves), 2)) if each != move]
        events = one.play(move)
        face_down = _face_down(one)
        for twin, twin_move in pairs:
            twin_events = twin.play(twin_move)
            hidden = face_down - _face_down(twin)
            if not hidden or one.actor is None:
                continue
            alike = _face_up(one) == _face_up(twin)
            names = {self.kit.pieces(component)[name].name: name for component, name, _ in hidden}
            told, twin_told = ([event.told_to(None) for event in each] for each in (events, twin_events))
            if one.view(None) == twin.view(None):
                for event, text in zip(events, told):
                    given_away = text not in twin_told and any(word in text for pair in names.items() for word in pair)
                    _require(
                        not given_away,
                        f"an event of '{event.rule}' tells everyone a hidden card ({_SAY_ADVICE}): {text}",
                        event.rule,
                    )
            elif alike and twin_move != move:
                shown = set(_strings(one.view(None))) & set(names.values())
                for component, name, _ in (each for each in hidden if each[1] in shown):
                    count, twin_count = (list(_strings(each.view(None))).count(name) for each in (one, twin))
                    _require(count <= twin_count, f"every view leaks the face-down {component} '{name}'")

    def _interface(self, state: Game) -> None:
        _require([option.move for option in state.options()] == state.moves(), "options() and moves() differ")
        prompt = prompt_of(state)
        _require(isinstance(prompt, str) and prompt.strip(), f"the prompt of step '{state.step}' has no text")
        saved = json.loads(json.dumps(state.snapshot()))
        _require(restore(self.kit, saved).to_data() == state.to_data(), "a snapshot does not restore the position")
        seat = self.rng.randrange(state.players)
        _require(
            state.scene(seat) == state.imagine(seat, self.rng).scene(seat),
            f"the scene of seat {seat} changes when the hidden cards are dealt again",
        )


def _face_down(state: Game) -> Counter[tuple[str, str, str]]:
    """What is hidden from an onlooker, outside the decks."""
    hidden = (each for each in placements_in_play(state) if each.back)
    return Counter((each.component, each.id, each.zone) for each in hidden for _ in range(each.copies))


def _face_up(state: Game) -> Counter[Placement]:
    return Counter(each for each in placements_in_play(state) if not each.back)


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _strings(item)
