"""Fills in an example's captions: `{path}` is replaced by a value of the position, and `(@target)` is a call-out."""

import re
from collections.abc import Callable, Sequence

from printkit.engine import Game, listing
from printkit.engine.state.seats import seat_called
from printkit.model.problems import Where, fault
from printkit.pages.examples.position_paths import value_at
from printkit.pages.examples.table_view import OPEN_HANDS, table_of
from printkit.read.yaml_nodes import Node

CALL_OUT = re.compile(r"\(@([^()]+)\)")
_PLACEHOLDER = re.compile(r"\{([^{}\s]+)\}")
_PLAIN_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")

LookUp = Callable[[Game, str, Where], object]


def fill_placeholders(
    words: str, where: Where, states: Sequence[Game], moves: Sequence[str], plain_value: LookUp | None = None
) -> str:
    """Replaces each placeholder, and checks that each call-out names something on the table.

    `states` are the positions from the example's start to this point, and `moves` are the moves between them.
    With `plain_value`, a placeholder holds a phrase for that to look up, in place of a dotted path.
    """
    look_up = plain_value or _value_at_path
    first, last = states[0], states[-1]

    def value(path: str) -> object:
        scope, _, rest = path.partition(".")
        if scope == "roll" and rest.isdecimal() and not plain_value:
            rolls = [move.split()[1:] for move in moves if move.startswith("roll ")]
            if rest not in map(str, range(1, len(rolls) + 1)):
                raise fault(where, f"{{{path}}}: the rolls so far number {len(rolls)}; count them from 1")
            return rolls[int(rest) - 1]
        if scope == "change" and rest:
            old, new = (look_up(state, rest, where) for state in (first, last))
            if not (isinstance(old, int) and isinstance(new, int)):
                raise fault(where, f"{{{path}}}: only a number has a change; name one")
            return abs(new - old)
        state, path = (first, rest) if scope == "before" and rest else (last, path)
        return look_up(state, path, where)

    def worded(placeholder: re.Match[str]) -> str:
        found = value(placeholder[1])
        values = found if isinstance(found, list) else [found]
        if not values or any(each is None or isinstance(each, bool | dict | list) for each in values):
            raise fault(where, f"{placeholder[0]} is neither a number nor a word here; name one that is")
        return listing([title(last, each) if isinstance(each, str) else str(each) for each in values])

    for target in CALL_OUT.findall(words):
        if not any(table_of(state).find(target) for state in reversed(states)):
            raise fault(where, table_of(last).unknown(target))
    return (_PLAIN_PLACEHOLDER if plain_value else _PLACEHOLDER).sub(worded, words)


def _value_at_path(state: Game, path: str, where: Where) -> object:
    return value_at(state.to_data(), path, where)


def title(state: Game, word: str) -> str:
    """Returns the name of the piece or space with this id. A coordinate is kept, to be replaced by a call-out later."""
    kit = state.kit
    rows = [
        *(each.pieces.get(word) for each in kit.components.values()),
        *(b.spaces.get(word) for b in kit.boards.values()),
    ]
    names = (row.shown.get("name", "").replace("*", "") for row in rows if row and not word.isdecimal())
    return next(filter(None, names), word if re.search(r"\d", word) else kit.say(word.replace("-", " ")))


def seat_of(seen_by: Node | None, state: Game) -> int | None:
    """Returns the seat that `seen-by` names: `OPEN_HANDS` for `all`, and None for an onlooker."""
    who = str(seen_by.value).lower() if seen_by else "all"
    if seen_by is None or who in ("all", "onlooker"):
        return OPEN_HANDS if who == "all" else None
    try:
        return seat_called(state, who, ["all", "onlooker"])
    except LookupError as error:
        raise fault(seen_by.where, str(error)) from None
