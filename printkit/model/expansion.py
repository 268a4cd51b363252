"""An expansion: rows that are printed and played only when they are asked for."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from printkit.model.board import Board
from printkit.model.rows import Row

COLUMN = "expansion"


@dataclass(frozen=True)
class Expansion:
    """What an expansion says of itself, apart from its name.

    `players` is the range that it allows, if it states one. `summary` and `cover` are for printing it alone.
    """

    players: tuple[int, int] | None = None
    summary: str = ""
    cover: str | None = None


def is_included(row: Row, included: Collection[str]) -> bool:
    """Whether a row belongs to the base game or to one of these expansions."""
    return not row.values.get(COLUMN) or row.values[COLUMN] in included


def boards_with(boards: Mapping[str, Board], included: Collection[str]) -> dict[str, Board]:
    """Returns the boards without other expansions' spaces, and without the links and routes that lead to those."""
    narrowed = {}
    for name, board in boards.items():
        spaces = {key: space for key, space in board.spaces.items() if is_included(space, included)}
        for key, space in list(spaces.items()):
            links = tuple(link for link in space.links if link in spaces)
            if links != space.links:
                spaces[key] = replace(space, links=links, values={**space.values, "links": " ".join(links)})
            if board.between:
                ends = (boards[board.between].spaces[space[end]] for end in ("from", "to"))
                if not all(is_included(end, included) for end in ends):
                    del spaces[key]
        narrowed[name] = replace(board, spaces=spaces)
    return narrowed
