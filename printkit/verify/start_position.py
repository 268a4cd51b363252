"""Sets up the position that an example starts from: its `given`, and whose `turn` it is."""

from collections.abc import Callable

from printkit.engine import Game
from printkit.engine.state.plausibility import doubts
from printkit.model.problems import Problem, Where, fault
from printkit.pages.examples.example import Example
from printkit.pages.examples.position_paths import apply_given
from printkit.read.yaml_nodes import Node


def start_position(fresh: Game, example: Example, warnings: list[Problem]) -> Game:
    state = fresh
    if given := example.given:
        assert isinstance(given.value, dict)
        derived = fresh.to_data().keys() - fresh.fields().keys() | fresh.summary().keys()
        for key, node in given.value.items():
            if (name := key.partition(".")[0]) in derived:
                raise fault(node.where, f"impossible 'given': '{name}' follows from the position; give what causes it")
        state = _changed(fresh, given)
        needs_move = not example.turn
        if reason := _impossibility(state, given, needs_move):
            where = _line_at_fault(
                given, lambda part: _impossibility(_changed(fresh, part), part, needs_move) == reason
            )
            raise fault(where, f"impossible 'given': {reason}; correct it")
    if example.turn:
        try:
            state = state.at_turn_of(str(example.turn.value))
        except LookupError as error:
            if type(error) is not LookupError:
                raise
            raise fault(example.turn.where, str(error)) from None
    for doubt in doubts(state) if given else ():
        where = _line_at_fault(given, lambda part: doubt in _doubts(fresh, part))  # noqa: B023
        message = f"no game reaches this position: {doubt}"
        if example.turn or example.before:
            raise fault(where, f"{message}; correct it")
        # It is only a warning, because pages written before `turn` existed must still verify.
        warnings.append(Problem(where, f"{message}; correct 'given', or use 'turn' and 'before'", warning=True))
    return state


def expect_impossible(fresh: Game, example: Example) -> None:
    assert example.given and example.impossible
    state = _changed(fresh, example.given)
    reasons = [_impossibility(state, example.given, needs_move=True) or "", *_doubts(fresh, example.given)]
    if not any(str(example.impossible.value) in reason for reason in reasons):
        found = f"it is refused because {'; '.join(filter(None, reasons))}" if any(reasons) else "it is accepted"
        raise fault(example.impossible.where, f"'given' should be impossible for this reason, but {found}")


def _changed(fresh: Game, given: Node) -> Game:
    fields = fresh.fields()
    apply_given(fields, given, fresh.open_maps)
    return fresh.with_fields(fields)


def _doubts(fresh: Game, given: Node) -> list[str]:
    state = _changed(fresh, given)
    return [] if _impossibility(state, given, needs_move=False) else list(doubts(state))


def _impossibility(state: Game, given: Node, needs_move: bool) -> str | None:
    """Returns why the position that `given` led to is impossible, or None.

    An exception is blamed on `given` only if it mentions a word from there. Any other is a fault in the rules' code.
    """
    try:
        reason = next(state.impossibilities(), None)
        if reason is None and state.to_data() and needs_move and state.actor is not None and not state.moves():
            reason = f"nobody has a move at step '{state.step}'"
    except (KeyError, ValueError, TypeError, AttributeError) as error:
        words = _words(given.plain())
        named = [word for word in words if repr(word) in str(error) and isinstance(error, KeyError | ValueError)]
        if None in words and "NoneType" in str(error):
            return "the game needs a value where this has none"
        if not named:
            raise
        reason = f"the game does not know {named[0]!r}"
    return reason


def _words(value: object) -> list[object]:
    if isinstance(value, dict):
        return [word for key, item in value.items() for word in (*key.split("."), *_words(item))]
    return [word for item in value for word in _words(item)] if isinstance(value, list) else [value]


def _line_at_fault(given: Node | None, is_wrong: Callable[[Node], bool]) -> Where:
    """Applies the entries of `given` one by one, and returns the line of the first that makes it wrong."""
    assert given and isinstance(given.value, dict)
    entries = list(given.value.items())
    for count, (_, node) in enumerate(entries[:-1], 1):
        try:
            if is_wrong(Node(dict(entries[:count]), node.where)):
                return node.where
        except Exception:
            continue  # a partial `given` may break the rules in any way
    return entries[-1][1].where
