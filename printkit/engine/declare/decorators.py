"""The decorators with which a game declares its moves, rolls, draws and tasks. Each leaves the method as it is."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar, overload

from printkit.engine.declare.areas import Area, Each
from printkit.engine.zones.dice import Die
from printkit.engine.zones.piles import Zone

F = TypeVar("F", bound=Callable[..., Any])
V = TypeVar("V")
Test = Callable[..., Any]
# In the subclass for an earlier edition, `name = ABSENT` takes away a zone, a variable, a move or a task.
ABSENT: Any = object()


class Requirement(NamedTuple):
    """`source` is a test; or, with `argument`, gives the values that this argument may have."""

    rule: str
    sentence: str
    source: Any
    argument: str = ""


@dataclass(frozen=True)
class Declaration:
    kind: str
    step: str
    rule: str = ""
    label: str = ""
    sources: tuple[Any, ...] = ()
    count: int | Test = 1
    when: Test | None = None
    touches: Any = None
    again: bool = False
    refused_at: tuple[str, str, str] | None = None
    ties: str = ""
    everyone: bool = False
    together: bool = False
    ends: bool | Test | None = None
    label_of: Test | None = None


def declare(declaration: Declaration) -> Callable[[F], F]:
    if not isinstance(declaration.step, str):
        raise TypeError('this decorator needs the name of a step, as in @action("turn") or @instead_of("turn")')

    def mark(method: F) -> F:
        method.__dict__["declaration"] = declaration
        return method

    return mark


def action(
    step: str,
    label: str | Test = "",
    again: bool = False,
    touches: Any = None,
    refused_at: tuple[str, str, str] | None = None,
    together: bool = False,
    ends: bool | Test | None = None,
) -> Callable[[F], F]:
    """A move that a player may choose at a step, or at several (`"grow build"`). With `again`, the step goes on.

    Its verb is the method's name up to the first underscore, and its annotated parameters are the words that follow.
    `label` is for people, with placeholders for those and for the game's attributes, or is `label(game, ...)`.
    `touches(game, ...)` adds pieces, spaces and zones to its option. `refused_at` is another step, with the rule and
    the sentence that refuse the move there. With `together`, all seats choose at that step, in secret; then the method
    runs for each in turn. `ends`, or `ends(game, ...)`, marks the move with which a player does no more at the step.
    """
    if again and together:
        raise TypeError("a step that all choose at cannot go on `again`; ask for it once for each round of choices")
    declaration = Declaration("action", step, again=again, touches=touches, refused_at=refused_at, together=together)
    if callable(label):
        return declare(replace(declaration, label_of=label, ends=ends))
    return declare(replace(declaration, label=label, ends=ends))


def requires(rule: str, sentence: str, test: Test | None = None, **among: Any) -> Callable[[F], F]:
    """A condition of the move below, and the rule and the sentence that refuse it. They are tried from the top.

    `test(game, ...)` takes as many of the move's arguments as it needs. Or name an argument, and give the zone or the
    function whose values it must be among: `card=lambda game: game.player.hand`. An empty rule is the step's own.
    """
    if (test is None) == (not among) or len(among) > 1:
        raise TypeError("requires() takes either a test, or one argument with the values that it may have")
    argument, source = next(iter(among.items()), ("", test))

    def mark(method: F) -> F:
        method.__dict__.setdefault("requirements", []).insert(0, Requirement(rule, sentence, source, argument))
        return method

    return mark


def roll(step: str, *dice: Die, rule: str, count: int | Test = 1, when: Test | None = None) -> Callable[[F], F]:
    """A step that rolls `count` of each die. The method gets what `then` gave it, and then each die's total or words.

    A result that a requirement forbids is rolled again. The step is skipped unless `when(game)` is true.
    """
    return declare(Declaration("roll", step, rule, sources=dice, count=count, when=when))


def roll_off(
    step: str, die: Die, rule: str, count: int = 1, ties: str = "", everyone: bool = False
) -> Callable[[F], F]:
    """A step in which all roll, and those tied for first (or, with `everyone`, for any place) roll again.

    The method runs when `ranking` is settled. `ties` is the rule for rolling again, if it has one of its own.
    """
    return declare(Declaration("roll-off", step, rule, sources=(die,), count=count, ties=ties, everyone=everyone))


def draw_from(step: str, source: Any, rule: str, when: Test | None = None) -> Callable[[F], F]:
    """A step that picks at random from a zone, or from what `source(game)` gives. The method must move the piece.

    Its verb is found as for an action. It is skipped if there is nothing to draw, or unless `when(game)` is true.
    """
    return declare(Declaration("draw", step, rule, sources=(source,), when=when))


@overload
def task(name: str = "") -> Callable[[F], F]: ...


@overload
def task(name: F) -> F: ...


def task(name: Any = "") -> Any:
    """A method that `then` can put on the agenda, to run when all that is before it is done.

    Write `@task`, or `@task("name")` to call it something other than the method's name in `phases` and in positions.
    """
    if callable(name):
        return task()(name)
    return lambda method: declare(Declaration("task", name or method.__name__))(method)


def instead_of(step: str) -> Callable[[F], F]:
    """What happens when a choice comes up and has no legal move, such as losing the turn."""
    return declare(Declaration("instead", step))


class constant(Generic[V]):
    """A property that depends on the layout alone, and so is worked out once for all games of a kit."""

    def __init__(self, method: Callable[[Any], V]) -> None:
        self.method = method

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, game: Any, owner: type | None = None) -> V:
        if game is None:
            return self  # type: ignore[return-value]
        value = self.method(game)
        if _belongs_to_one_game(value):
            raise TypeError(f"'{self.name}' holds an area or a zone, which belongs to one game; make it a @property")
        # Each kit plays with a subclass of its own.
        setattr(type(game), self.name, value)
        return value


def _belongs_to_one_game(value: object) -> bool:
    if isinstance(value, list | tuple | set | frozenset | dict):
        items: Collection[object] = value.items() if isinstance(value, dict) else value
        return any(map(_belongs_to_one_game, items))
    return isinstance(value, Area | Each | Zone)
