"""What a viewer still knows after losing sight of which card is which: that certain cards are among certain places.

A place is a tag, which stays with the bit of card as it moves. Clues name rows and not copies, and change only with
what their viewer has seen, so they give nothing away.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.engine.declare.pieces import Piece


class Clue(NamedTuple):
    """At `least` so many of these `rows`, each a component and an id, lie at these `tags`.

    The clues of one viewer have no tag in common.
    """

    viewer: int
    rows: tuple[tuple[str, str], ...]
    tags: frozenset[int]
    least: int


def row_of(piece: Piece) -> tuple[str, str]:
    return piece.component, piece.id


def merged(viewer: int, clues: list[Clue], known: list[Piece], elsewhere: Iterable[int]) -> Clue:
    """The pieces of these clues, and some that were known exactly, are now mixed, and may be `elsewhere` too."""
    return Clue(
        viewer,
        tuple(sorted([*map(row_of, known), *(row for clue in clues for row in clue.rows)])),
        frozenset(elsewhere).union(*(clue.tags for clue in clues)),
        len(known) + sum(clue.least for clue in clues),
    )


def after_seeing(clues: Iterable[Clue], viewers: int, tag: int, piece: Piece) -> Iterator[Clue]:
    for clue in clues:
        if clue.viewer & viewers and tag in clue.tags:
            rows = [*clue.rows]
            if row_of(piece) in rows:
                rows.remove(row_of(piece))
            clue = Clue(clue.viewer, tuple(rows), clue.tags - {tag}, clue.least - len(clue.rows) + len(rows))
        if clue.least > 0:
            yield clue


def after_shuffling_away(clues: Iterable[Clue], tag: int) -> Iterator[Clue]:
    """Any one of a clue's cards may have gone into the deck."""
    for clue in clues:
        if tag in clue.tags:
            clue = clue._replace(tags=clue.tags - {tag}, least=clue.least - 1)
        if clue.least > 0:
            yield clue
