"""What a zone holds in the words of examples, which name pieces by their row; and back."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from printkit.engine.compile.members import members
from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.declare.spaces import FaceDown, Market, Spaces
from printkit.engine.declare.zones import Zone
from printkit.engine.state.data import Data
from printkit.engine.state.events import EVERYONE
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.declare.areas import Area
    from printkit.engine.state.game import Game

HIDDEN = "?"


def zones_of(holder: "Game | Area") -> Iterator[tuple[str, Zone[Any]]]:
    for name in members(type(holder)).zones:
        yield name, holder._ledger.zones[holder._markers[name]] if name in holder._markers else getattr(holder, name)


def contents(zone: Zone[Any], looking: int) -> Any:
    """What `looking` cannot see is a question mark."""

    def word(piece: Piece) -> str:
        return piece.word if looking == EVERYONE or zone._ledger.viewers(piece) & looking else HIDDEN

    if zone.kind == "tally":
        return bool(zone) if zone.spec.capacity else len(zone)
    if not isinstance(zone, Spaces):
        return [word(piece) for piece in zone]
    if isinstance(zone, FaceDown):
        return [piece.word if piece and piece in zone._ledger.known else None for piece in zone.slots]
    if isinstance(zone, Market):
        return [piece and word(piece) for piece in zone.slots]
    if zone.spec.listed == "spaces":
        return [space.id for space in zone.spaces]
    if zone.spec.listed == "by space":
        return {space.id: word(piece) for piece, space in zone.items()}
    # Copies, and pieces that cannot be seen, need keys of their own.
    named: Data = {}
    for piece, space in zone.items():
        keys = (f"{word(piece)}#{number}" if number > 1 else word(piece) for number in range(1, len(zone) + 1))
        named[next(key for key in keys if key not in named)] = space.id
    return named


def read_contents(zone: Zone[Any], words: Any) -> list[tuple[str | None, Space | None]]:
    """For each piece, its word unless any will do, and its space if it has one."""
    if zone.kind == "tally":
        if not 0 <= words <= len(zone._ledger.pieces):
            raise ValueError(f"{zone} cannot hold {words} pieces")
        return [(None, None)] * words
    if not isinstance(zone, Spaces):
        return [(str(word), None) for word in words]
    if isinstance(zone, Market):
        if len(words) != len(zone.places):
            raise ValueError(f"{zone} has {len(zone.places)} places")
        return [(str(word), space) for word, space in zip(words, zone.places) if word is not None]
    if zone.spec.listed == "spaces":
        return [(None, space_named(zone, name)) for name in words]
    if zone.spec.listed == "by space":
        return [(str(word), space_named(zone, name)) for name, word in words.items()]
    return [(word.partition("#")[0], space_named(zone, name)) for word, name in words.items()]


def space_named(zone: Zone[Any], name: object) -> Space:
    if str(name) not in zone.spec.spaces:
        raise ValueError(f"{zone} has no space '{name}' ({suggest(str(name), zone.spec.spaces)})")
    return zone.spec.spaces[str(name)]
