"""Where each piece of a zone lies, with nothing hidden. The scene, the placements and the options all start here."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from printkit.engine.declare.areas import Area
from printkit.engine.declare.piece_state import angle_of, states_in
from printkit.engine.declare.pieces import Piece
from printkit.engine.state.events import scene_id
from printkit.engine.zones.dice import Die
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.piles import Deck, Pile, Zone
from printkit.engine.zones.spaces import Market, Spaces

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


@dataclass(slots=True, eq=False)
class Lying:
    """A piece in a `zone`: on a `space` of the board in the zone `host`, or else in a `slot` of the zone's own room.

    One that stands `on` the piece with that id has a `place` there. `marks` are its counters and marks.
    On a `board` that nothing prints, it has no host yet: the scene gives it one.
    """

    id: str
    component: str
    piece: str | None
    zone: str
    host: str = ""
    space: str | None = None
    slot: int = 0
    back: bool = False
    side: int = 0
    angle: float = 0
    below: bool = False
    on: str = ""
    place: str = ""
    marks: dict[str, Any] | None = None
    board: str = ""
    is_base: bool = False


def in_play(zone: Zone[Any]) -> bool:
    return zone.kind != "box" and (not isinstance(zone.area, Area) or zone.area.in_play)


def zones_on_table(game: "Game") -> list[Zone[Any]]:
    """The zones that are in play, with the boards and mats first."""
    return sorted(filter(in_play, game._ledger.zones), key=lambda zone: zone.kind != "mat")


def lying_in(game: "Game", zone: Zone[Any]) -> Iterator[tuple[Piece, Lying]]:
    """A zone's pieces, each after the tokens that stand in for it."""
    ledger = game._ledger
    spec = zone.spec
    bases = iter(game._blueprint.catalogue.copies.get((spec.base, zone.area.id), ()) if spec.base else ())
    showing = zone.showing if isinstance(zone, Die) else []
    for index, piece in enumerate(zone._held):
        tag = zone._tags[index] if isinstance(zone, Deck) else ledger.tags[piece.serial]
        lying = Lying(scene_id(tag), piece.component, piece.id, spec.id, below=spec.below)
        if spec.spaces or spec.at:
            mat, lying.board, lying.space = _mat_and_space(game, zone, piece)
            lying.host = mat.spec.id if mat else ""
        elif isinstance(zone, OpenTable):
            lying.host = spec.id
            lying.space = zone.where(piece).id
        elif isinstance(zone, OnPieces):
            host, lying.place = zone.where(piece)
            lying.on = scene_id(ledger.tags[host.serial])
        lying.slot = _slot(zone, piece, index)
        lying.back = bool(spec.back(zone.area, piece)) if callable(spec.back) else spec.back
        if spec.angle or piece in ledger.states:
            _show_state(lying, zone, piece)
        if isinstance(zone, Die):
            lying.side = showing[index] if index < len(showing) else 1
        if token := stand_in(game, zone, piece):
            for shown in filter(None, (next(bases, None), token)):
                name = scene_id(ledger.tags[shown.serial])
                is_base = shown is not token
                yield shown, replace(lying, id=name, component=shown.component, piece=shown.id, is_base=is_base)
            lying.host = lying.board = ""
            lying.space = None
        yield piece, lying


def _show_state(lying: Lying, zone: Zone[Any], piece: Piece) -> None:
    own = zone._ledger.states.get(piece, {})
    kinds = {name: state.kind for name, state in states_in(zone, piece).items()}
    lying.angle = angle_of(zone._ledger, piece)
    lying.back ^= any(kinds[name] == "flipped" for name in own)
    lying.marks = {name: value for name, value in own.items() if kinds[name] in ("counters", "marked")}


def ordinary_die_id(zone: Die, slot: int) -> str:
    """Dice that the players bring are no printed pieces, and have no tags."""
    return f"{zone.spec.id}-{slot + 1}"


def stand_in(game: "Game", zone: Zone[Any], piece: Piece) -> Piece | None:
    """The token that stands on the board for a card."""
    copies = game._blueprint.catalogue.copies
    if zone.spec.stand_in and (tokens := copies.get((zone.spec.stand_in, piece.id))):
        return tokens[(game._blueprint.catalogue.copy_number(piece) - 1) % len(tokens)]
    return None


def _mat_and_space(game: "Game", zone: Zone[Any], piece: Piece) -> tuple[Zone[Any] | None, str, str | None]:
    at: Any = zone._held[piece] if isinstance(zone, Spaces) else zone.spec.at
    if callable(at):
        at = at(zone.area, piece)
    furniture = game._furniture
    zones = game._ledger.zones
    if isinstance(at, tuple):
        name, space_id = at
        components = game.kit.components
        mat = next(mat for mat in furniture.of_piece if mat.id == name and space_id in components[mat.component].spaces)
        return zones[furniture.of_piece[mat]], "", space_id
    space = zone.spec.spaces[at] if isinstance(at, str) else at
    if not space:
        return None, "", None
    index = furniture.of_board.get((zone.spec.index, space.board))
    return zones[index] if index else None, space.board, space.id


def _slot(zone: Zone[Any], piece: Piece, index: int) -> int:
    if isinstance(zone, Pile):
        return zone._held[piece]
    if zone.kind == "supply" or (zone.kind == "purse" and not zone.secret):
        # Each kind has a heap of its own.
        return zone.spec.kinds[piece.component, piece.id]
    if isinstance(zone, Market):
        return zone.where(piece).index
    return index if zone.kind == "dice" else 0
