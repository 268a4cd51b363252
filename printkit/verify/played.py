"""Plays an example by the rules of a rules.py."""

from collections.abc import Iterator

from printkit.engine import Data, Game, IllegalMove, Kit, Move, UnknownMove, listing, start
from printkit.engine.state.seats import seat_called
from printkit.engine.state.simultaneous import JOINT, as_seat, choosers, is_together
from printkit.engine.state.starting import fresh_setup
from printkit.model.problems import InputError, Problem, Where, fault, suggest
from printkit.pages.examples.captions import fill_placeholders
from printkit.pages.examples.example import STEP_KEYS, Example, PlayEntry
from printkit.pages.examples.position_paths import mismatches
from printkit.pages.rulebook import Rulebook
from printkit.read.yaml_nodes import Node
from printkit.verify.result import Run, Step, after
from printkit.verify.start_position import expect_impossible, start_position


def play_by_the_rules(run: Run, kit: Kit, book: Rulebook) -> Iterator[Where]:
    """Yields the line that it is about to play."""
    example = run.example
    _check_form(example)
    state = _begin(run, kit)
    for line in example.play:
        yield line.where
        _play_line(run, state, line, book)
    run.caption = _worded(run, example.caption) if example.caption else ""
    _check_shows(run, book)


def _check_form(example: Example) -> None:
    for line in (line for line in example.play if line.rule == ""):
        raise fault(line.where, f"this step needs 'rule'; add it: {STEP_KEYS['rule'].help}")
    if not (example.impossible or any(line.rule or (line.expect and line.expect.value) for line in example.play)):
        raise fault(example.block.where, "this example checks nothing; add an 'expect' or a 'refuse'")


def _worded(run: Run, line: PlayEntry) -> str:
    return fill_placeholders(line.say, line.where, run.states, run.moves)


def usual_position(kit: Kit, players: int | None, variant: str | None, origin: str) -> Game:
    """Returns the position that an example's `from` names, before its `given` is applied."""
    if origin == "start":
        return start(kit, players, variant)
    return fresh_setup(kit, players, variant, None if origin == "setup" else origin)[0]


def _begin(run: Run, kit: Kit) -> Game:
    example = run.example
    state = usual_position(kit, example.players, example.variant, example.origin)
    if example.from_start:
        run.opening = state.last_events
    elif example.origin and example.origin not in ("setup", state.step):
        advice = suggest(example.origin, ["start", "setup", *state.steps])
        raise fault(example.origin_line or example.block.where, f"the setup has no step '{example.origin}'; {advice}")
    if example.impossible:
        expect_impossible(state, example)
    else:
        state = start_position(state, example, run.warnings)
    run.given = state.copy()
    for index, line in enumerate(example.before):
        played = after([entry.move or _listed(entry) for entry in example.before[:index]])
        if line.together:
            _play_together(state, line, played)
            continue
        try:
            state.play(line.move)
        except IllegalMove as refusal:
            raise _illegal(state, line, refusal, played) from None
    run.first = state.copy()
    return state


def _listed(line: PlayEntry) -> str:
    return JOINT.join(choice.move for choice in line.together)


def _seat(state: Game, line: PlayEntry) -> int | None:
    try:
        return seat_called(state, line.by) if line.by else None
    except LookupError as error:
        raise fault(line.where, str(error)) from None


def _play_together(state: Game, line: PlayEntry, played: str) -> Step:
    """The events that only say who has chosen are left out."""
    if not is_together(state):
        message = f"the players do not choose together at the step '{state.step}' ({played})"
        raise fault(line.where, f"{message}; list the moves one by one, or give the action together=True")
    waiting = choosers(state)
    seats = [_seat(state, choice) if choice.by else seat for choice, seat in zip(line.together, waiting)]
    if len(line.together) != len(waiting) or set(seats) != set(waiting):
        names = listing(map(state.seat_name, waiting))
        raise fault(line.where, f"'together' needs one choice each from {names} ({played}); correct it")
    events = []
    for choice, seat in zip(line.together, seats):
        try:
            events += state.play(choice.move, seat)[1:]
        except IllegalMove as refusal:
            raise _illegal(state, choice, refusal, played, seat) from None
    choices = {seat: choice.move for seat, choice in zip(seats, line.together) if seat is not None}
    choices = dict(sorted(choices.items()))
    return Step(JOINT.join(choices.values()), state.copy(), events, choices=choices)


def _illegal(state: Game, line: PlayEntry, refusal: IllegalMove, played: str, seat: int | None = None) -> InputError:
    moves = state.moves() if seat is None else state.moves(seat)
    advice = suggest(line.move, moves) if moves else "the game is over" if state.actor is None else "take it out"
    reason = "" if isinstance(refusal, UnknownMove) or state.actor is None else f": {refusal.reason.rstrip('.')}"
    return fault(line.where, f"illegal move: {refusal} ({played}){reason}; {advice}")


def _data_to_compare(state: Game, expect: Node) -> Data:
    """Returns the position, with the legal `moves` and their `odds` if the example expects those."""
    data = state.to_data()
    if any(key.partition(".")[0] in ("moves", "odds") for key in expect.value):  # type: ignore[union-attr]
        odds = {str(move): str(chance) for move, chance in state.chances()}
        return {"moves": sorted(map(str, state.moves())), "odds": odds} | data
    return data


def _play_line(run: Run, state: Game, line: PlayEntry, book: Rulebook) -> None:
    if line.say:
        run.say(_worded(run, line))
        return
    if line.expect:
        assert isinstance(line.expect.value, dict)
        data = _data_to_compare(state, line.expect)
        for key, node in line.expect.value.items():
            try:
                wrong = list(mismatches(data, Node({key: node}, node.where), state.open_maps))
            except InputError as error:
                run.problems += error.problems
                continue
            run.wrong += wrong
            run.problems += [
                Problem(each.where, f"{each}; fix the example or the game ({run.played})") for each in wrong
            ]
        return
    if line.together:
        run.steps.append(step := _play_together(state, line, run.played))
        for event in step.events:
            _check_rule_exists(run, book, event.rule, line.where)
        return
    seat = _seat(state, line)
    try:
        events = state.play(line.move) if seat is None else state.play(line.move, seat)
    except IllegalMove as refusal:
        _check_rule_exists(run, book, refusal.rule, line.where)
        if line.rule is None:
            raise _illegal(state, line, refusal, run.played) from None
        if refusal.rule != line.rule:
            message = (
                f"'{line.move}' is refused by '{refusal.rule}', not by '{line.rule}'; correct the rule or the move"
            )
            run.problems.append(Problem(line.where, f"{message} ({run.played})"))
        elif isinstance(refusal, UnknownMove):
            run.warnings.append(Problem(line.where, f"{refusal}, so its refusal shows nothing; correct it", True))
        # Where no requirement objects, the engine's reason only lists commands.
        with as_seat(state, state.seat if seat is None else seat):
            is_own = not isinstance(refusal, UnknownMove) and state.objection(Move(line.move))
        choices = {} if seat is None else {seat: line.move}
        reason = refusal.reason if is_own or state.actor is None else ""
        run.steps.append(Step(line.move, state.copy(), [], refusal.rule, line.because, reason, choices))
        return
    if line.rule is not None:
        message = f"'{line.move}' should be refused by '{line.rule}', but it is allowed; fix the example or the game"
        raise fault(line.where, f"{message} ({run.played})")
    for event in events:
        _check_rule_exists(run, book, event.rule, line.where)
    run.steps.append(Step(line.move, state.copy(), events))


def _check_rule_exists(run: Run, book: Rulebook, slug: str, where: Where) -> None:
    if is_undefined(slug, book):
        run.problems.append(Problem(where, undefined_slug(slug)))


def is_undefined(slug: str, book: Rulebook) -> bool:
    """The setup of game.yaml need cite no rule."""
    return slug not in book.rules and bool(slug or not book.kit.zones)


def undefined_slug(slug: str) -> str:
    return f"the engine cites the rule '{slug}', which no page defines; add a heading with {{#{slug} .rule}}"


def _check_shows(run: Run, book: Rulebook) -> None:
    for event in run.opening:
        _check_rule_exists(run, book, event.rule, run.example.block.where)
    applied = [event.rule for event in run.opening]
    for step in run.steps:
        applied += [step.refused_by] if step.refused_by else [event.rule for event in step.events]
    for slug, where in run.example.shows.items():
        if slug in book.rules and slug not in applied:
            used = ", ".join(dict.fromkeys(applied)) or "none"
            run.problems.append(
                Problem(where, f"'shows' names '{slug}', which the engine did not apply; it applied: {used}")
            )
