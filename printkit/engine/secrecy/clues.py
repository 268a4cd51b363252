"""What a viewer still knows after losing sight of which card is which: that certain cards are among certain places.

A place is a tag, which stays with the bit of card as it moves. Clues name rows and not copies, and change only with
what their viewer has seen, so they give nothing away.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from printkit.engine.declare.pieces import Piece


class Clue(NamedTuple):
    """At `least` so many of these `rows`, each a component and an id, lie at these `tags`, and one does at each
    of the tags that are `sure`.

    The clues of one viewer have no tag in common.
    """

    viewer: int
    rows: tuple[tuple[str, str], ...]
    tags: frozenset[int]
    least: int
    sure: frozenset[int]


def row_of(piece: Piece) -> tuple[str, str]:
    return piece.component, piece.id


def mixed(viewer: int, clues: list[Clue], known: Mapping[int, Piece], tags: set[int]) -> Clue:
    """What is left of these clues, and of pieces that were known by their tags, when those at `tags` are mixed."""
    sure = frozenset(known).union(*(clue.sure for clue in clues))
    return Clue(
        viewer,
        tuple(sorted([*map(row_of, known.values()), *(row for clue in clues for row in clue.rows)])),
        frozenset(tags).union(*(clue.tags for clue in clues)),
        len(known) + sum(clue.least for clue in clues),
        sure if sure >= tags else sure - tags,
    )


def after_seeing(clues: Iterable[Clue], viewers: int, tag: int, piece: Piece) -> Iterator[Clue]:
    for clue in clues:
        if clue.viewer & viewers and tag in clue.tags:
            rows = [*clue.rows]
            could_be_one = row_of(piece) in rows
            # Elsewhere it may be another copy, with the clue's own still at a sure tag.
            if could_be_one and (tag in clue.sure or not clue.sure):
                rows.remove(row_of(piece))
            clue = _without(clue._replace(rows=tuple(rows)), tag, could_be_one)
        if clue.least > 0:
            yield clue


def after_shuffling_away(clues: Iterable[Clue], tag: int) -> Iterator[Clue]:
    """Any one of a clue's cards may have gone into the deck."""
    for clue in clues:
        clue = _without(clue, tag, could_be_one=True) if tag in clue.tags else clue
        if clue.least > 0:
            yield clue


def _without(clue: Clue, tag: int, could_be_one: bool) -> Clue:
    sure = clue.sure - {tag}
    return clue._replace(tags=clue.tags - {tag}, least=max(clue.least - could_be_one, len(sure)), sure=sure)
