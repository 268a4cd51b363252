"""Effects that a cell names, the methods that carry them out, and the triggers that set them off."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, overload

from printkit.engine.declare.decorators import Declaration, declare
from printkit.engine.declare.pieces import Thing

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

F = TypeVar("F", bound=Callable[..., Any])


class Effects(str):
    """The annotation of a column whose cells name effects, such as `gain 2; draw 1`. Its value is the cell's text."""


@overload
def effect(words: str = "") -> Callable[[F], F]: ...
@overload
def effect(words: F) -> F: ...
def effect(words: Any = "") -> Any:
    """A method that cells name. It gets the row, then the cell's other words, read by their annotations.

    Write `@effect`, or give other words than the method's name: `@effect("Draw {count} card(s)")`. Its keyword-only
    parameters come from `resolve` or from the trigger.
    """
    if callable(words):
        return effect()(words)
    return lambda method: declare(
        Declaration("effect", f"effect-{method.__name__}", label=words or method.__name__.replace("_", " "))
    )(method)


def trigger(words: str) -> Callable[[F], F]:
    """A moment that cells name before an effect, such as "At the start of your turn: gain 1".

    The method returns the pieces that can answer. Calling it runs their effects, each for its piece's owner. It is also
    a task, so it can be one of the `phases`.
    """
    if not isinstance(words, str):
        raise TypeError('this decorator needs the words that cells use, as in @trigger("at the start of your turn")')
    return lambda method: declare(Declaration("trigger", method.__name__, label=words))(method)


def resolve(game: "Game", row: Thing, /, *columns: str, **context: Any) -> None:
    """Run the effects of a card, space or table entry that have no trigger, for the seat that is acting.

    They run in order. Once one has asked for a choice or a draw, the rest wait until that is done. Where a row has
    several columns of effects, `columns` names the attributes of those to run.
    """
    game._blueprint.effects.resolve(game, row, columns, context)
