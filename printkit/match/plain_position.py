"""Words what each zone of a plain table holds, as the `given` and `expect` of a plain example do."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.attributes import holders_of, zone_of
from printkit.engine.plain.dice_faces import faces_of
from printkit.engine.plain.numbers import NUMBER_KINDS, Number
from printkit.engine.plain.wording import by_place, place_key, words_with_state
from printkit.engine.state.data import Data
from printkit.engine.state.game import Game
from printkit.engine.zones.dice import Die
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import FaceDown, Market, Routes, Spaces


def described(game: Game) -> Data:
    """By the ids of the zones and numbers. Of the box it has only what began elsewhere."""
    found: Data = {}
    for declared in game.kit.zones.values():
        for holder in holders_of(game, declared):
            number = Number(holder, declared)
            is_mixed = declared.kind == "tally" and len(zone_of(holder, declared).spec.kinds) > 1
            is_number = declared.kind in NUMBER_KINDS and not is_mixed
            found[number.id] = number.value if is_number else _contents(game, zone_of(holder, declared))
    return found | {game.box.spec.id: _listed(game, strangers_in(game.box))}


def strangers_in(zone: Zone[Any]) -> list[Piece]:
    """Its pieces that began the game elsewhere."""
    return [piece for piece in zone if zone._ledger.home_of(piece) is not zone]


def _contents(game: Game, zone: Zone[Any]) -> object:
    if isinstance(zone, Die):
        return faces_of(zone)
    if isinstance(zone, Sheet):
        return {space.word: value for space, value in zone.items()}
    if isinstance(zone, FaceDown):
        return {space.word: _on_one_place(game, zone.at(space)) for space in zone.places if space not in zone.covered}
    if isinstance(zone, Market):
        slots = [words_with_state(game, piece) if piece else "empty" for piece in zone.slots]
        while slots[-1:] == ["empty"]:
            slots.pop()
        return slots
    if not isinstance(zone, Spaces | OnPieces):
        return _listed(game, zone)
    places = {place_key(game, place): own for place, own in by_place(game, zone).items()}
    # On a route, a name without a number would fill it.
    is_route = isinstance(zone, Routes)
    return {key: _listed(game, own, True) if is_route else _on_one_place(game, own) for key, own in places.items()}


def _on_one_place(game: Game, pieces: list[Piece]) -> object:
    return words_with_state(game, pieces[0]) if len(pieces) == 1 else _listed(game, pieces)


def _listed(game: Game, pieces: Iterable[Piece], with_ones: bool = False) -> list[str]:
    """The copies of a row keep their order, so that `jade#2` means the same piece."""
    words = (words_with_state(game, piece) for piece in sorted(pieces, key=lambda piece: (piece.component, piece.id)))
    counted = ((name, len([*alike])) for name, alike in groupby(words))
    return [f"{count} {name}" if count > 1 or with_ones else name for name, count in counted]
