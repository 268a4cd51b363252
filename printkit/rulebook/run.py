"""Plays one example on the engine. The command line, pytest and the site all use this."""

from dataclasses import dataclass, field

from printkit.engine import Event, IllegalMove, State, start
from printkit.engine.loading import crash, fresh_setup
from printkit.model.problems import InputError, Problem, Where, fault, suggest
from printkit.playtest.watchdog import watchdog
from printkit.read.nodes import Node
from printkit.rulebook.book import Book
from printkit.rulebook.examples import Example, Line
from printkit.rulebook.positions import give, mismatches


@dataclass
class Step:
    """A move and the state after it. If it was refused, `refused_by` is the rule, and `because` may say why."""

    move: str
    state: State
    events: list[Event] = field(default_factory=list)
    refused_by: str | None = None
    because: str = ""

    def why_refused(self, book: Book) -> str:
        return self.because or f"{book.rules[self.refused_by or ''].title}."


@dataclass
class Run:
    """`fresh` is the position before `given`, and `first` the one after. `opening` are the events of setting up."""

    example: Example
    fresh: State | None = None
    first: State | None = None
    opening: list[Event] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def played(self) -> str:
        moves = [step.move for step in self.steps if not step.refused_by]
        return f"after: {', '.join(moves)}" if moves else "before any move"


def run_example(example: Example, book: Book) -> Run:
    run = Run(example, problems=list(example.problems))
    if run.problems:
        return run
    where = example.block.where
    try:
        with watchdog(20):
            state = _begin(run, book)
            for line in example.play:
                where = line.where
                _follow(run, state, line, book)
        _check_shows(run, book)
    except InputError as error:
        run.problems += error.problems
    except Exception as error:
        cause = crash(book.kit, error)
        run.problems.append(Problem(where, f"{cause.message} at {cause.where}, or correct 'given' ({run.played})"))
    return run


def _begin(run: Run, book: Book) -> State:
    example = run.example
    try:
        state = start(book.kit, example.players, example.variant)
    except ValueError as error:
        raise fault(example.setting or example.block.where, str(error)) from None
    if example.from_start:
        run.opening = state.last_events
    else:
        state, _ = fresh_setup(book.kit, example.players, example.variant)
    run.fresh = state.copy()
    if example.given:
        state = _given(state, example.given)
    run.first = state.copy()
    return state


def _given(fresh: State, given: Node) -> State:
    assert isinstance(given.value, dict)
    for key, node in given.value.items():
        if (name := key.partition(".")[0]) in fresh.summary():
            raise fault(node.where, f"impossible 'given': '{name}' follows from the position; give what causes it")
    state, reason = _changed(fresh, given)
    if reason:
        # Blame the first entry from which on the position is wrong in this way.
        entries = list(given.value.items())
        parts = (Node(dict(entries[: count + 1]), entries[count][1].where) for count in range(len(entries)))
        where = next(part.where for part in parts if _changed(fresh, part)[1] == reason)
        raise fault(where, f"impossible 'given': {reason}; correct it")
    return state


def _changed(fresh: State, given: Node) -> tuple[State, str | None]:
    fields = fresh.fields()
    give(fields, given, fresh.open_maps)
    state = fresh.with_fields(fields)
    try:
        reason = next(state.impossibilities(), None)
        if reason is None and state.to_data() and state.actor is not None and not state.moves():
            reason = f"nobody has a move at step '{state.step}'"
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        reason = (
            f"the game does not know {error}" if isinstance(error, KeyError) else f"the game cannot use it ({error})"
        )
    return state, reason


def _follow(run: Run, state: State, line: Line, book: Book) -> None:
    if line.expect:
        assert isinstance(line.expect.value, dict)
        for key, node in line.expect.value.items():
            try:
                wrong = mismatches(state.to_data(), Node({key: node}, node.where), state.open_maps)
                run.problems += [
                    Problem(each.where, f"{each.message}; fix the example or the game ({run.played})") for each in wrong
                ]
            except InputError as error:
                run.problems += error.problems
        return
    try:
        events = state.play(line.move)
    except IllegalMove as refusal:
        _defined(run, book, refusal.rule, line.where)
        if line.rule is None:
            advice = suggest(line.move, state.moves()) if state.moves() else "the game is over"
            raise fault(line.where, f"illegal move: {refusal} ({run.played}); {advice}") from None
        if refusal.rule != line.rule:
            message = (
                f"'{line.move}' is refused by '{refusal.rule}', not by '{line.rule}'; correct the rule or the move"
            )
            run.problems.append(Problem(line.where, f"{message} ({run.played})"))
        run.steps.append(Step(line.move, state.copy(), refused_by=refusal.rule, because=line.because))
        return
    if line.rule is not None:
        message = f"'{line.move}' should be refused by '{line.rule}', but it is allowed; fix the example or the game"
        raise fault(line.where, f"{message} ({run.played})")
    for event in events:
        _defined(run, book, event.rule, line.where)
    run.steps.append(Step(line.move, state.copy(), events))


def _defined(run: Run, book: Book, slug: str, where: Where) -> None:
    if slug not in book.rules:
        run.problems.append(Problem(where, undefined_slug(slug)))


def undefined_slug(slug: str) -> str:
    return f"the engine cites the rule '{slug}', which no page defines; add a heading with {{#{slug} .rule}}"


def _check_shows(run: Run, book: Book) -> None:
    for event in run.opening:
        _defined(run, book, event.rule, run.example.block.where)
    applied = [event.rule for event in run.opening]
    for step in run.steps:
        applied += [step.refused_by] if step.refused_by else [event.rule for event in step.events]
    for slug, where in run.example.shows.items():
        if slug not in book.rules:
            run.problems.append(
                Problem(where, f"'shows' names '{slug}', which no page defines; {suggest(slug, book.rules)}")
            )
        elif slug not in applied:
            used = ", ".join(dict.fromkeys(applied)) or "none"
            run.problems.append(
                Problem(where, f"'shows' names '{slug}', which the engine did not apply; it applied: {used}")
            )
