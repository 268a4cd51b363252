"""Where a Game's pieces lie, worked out from its zones: for its scene, its options and its placements."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import Any

from printkit.engine.compile.steps import Action, Offers
from printkit.engine.declare.areas import Area
from printkit.engine.declare.dice import Die
from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.declare.spaces import Marker, Spaces
from printkit.engine.declare.zones import Pile, Zone
from printkit.engine.state.events import EVERYONE, scene_id, viewer
from printkit.engine.state.moves import Option
from printkit.engine.view.placements import BOX, SUPPLY, Placement
from printkit.engine.view.scene import Lying, Room, arranged, compose

_USUAL_ROOM, _MOST_KINDS = 5, 12
_KIND, _SERIAL = attrgetter("component", "id"), attrgetter("serial")
_ORDINARY_DIE = (16.0, 16.0)


def _in_play(zone: Zone[Any]) -> bool:
    return zone.kind != "box" and (not isinstance(zone.area, Area) or zone.area.in_play)


def _place(game: Any, zone: Zone[Any], piece: Piece) -> tuple[Zone[Any] | None, str | None]:
    """The mat that a piece lies on, and the space."""
    at = zone._held[piece] if isinstance(zone, Spaces) else zone.spec.at
    at = at(zone.area, piece) if callable(at) else at
    furniture, zones = game._furniture, game._ledger.zones
    if isinstance(at, tuple):
        mats = (
            mat for mat in furniture.of_piece if mat.id == at[0] and at[1] in game.kit.components[mat.component].spaces
        )
        return zones[furniture.of_piece[next(mats)]], at[1]
    space = zone.spec.spaces[at] if isinstance(at, str) else at
    index = space and furniture.of_board.get((zone.spec.index, space.board))
    return zones[index] if index else None, space and space.id


def _lying(game: Any, zone: Zone[Any]) -> Iterator[tuple[Piece, Lying]]:
    """A zone's pieces with nothing hidden, each after the tokens that stand in for it."""
    ledger, spec = game._ledger, zone.spec
    bases = iter(game.facts.catalogue.copies.get((spec.base, zone.area.id), ()) if spec.base else ())
    for index, piece in enumerate(zone._held):
        tag = zone._spare[index] if zone.shuffled else ledger.tags[piece.serial]
        lying = Lying(scene_id(tag), piece.component, piece.id, spec.id, below=spec.below)
        if spec.spaces or spec.at:
            mat, lying.space = _place(game, zone, piece)
            lying.host = mat.spec.id if mat else ""
        lying.slot = _slot(zone, piece, index)
        lying.back = bool(spec.back(zone.area, piece)) if callable(spec.back) else spec.back
        lying.angle = spec.angle(zone.area, piece) if spec.angle else 0
        if isinstance(zone, Die):
            lying.side = zone.showing[index] if index < len(zone.showing) else 1
        if spec.stand_in and (token := _stand_in(game, zone, piece)):
            for shown in filter(None, (next(bases, None), token)):
                name = scene_id(ledger.tags[shown.serial])
                yield shown, replace(lying, id=name, component=shown.component, piece=shown.id)
            lying.host, lying.space = "", None
        yield piece, lying


def _on_table(game: Any) -> list[Zone[Any]]:
    """The zones that are in play, with the boards and mats first."""
    return sorted(filter(_in_play, game._ledger.zones), key=lambda zone: zone.kind != "mat")


def _stand_in(game: Any, zone: Zone[Any], piece: Piece) -> Piece | None:
    copies = game.facts.catalogue.copies
    if zone.spec.stand_in and (tokens := copies.get((zone.spec.stand_in, piece.id))):
        return tokens[copies[piece.component, piece.id].index(piece) % len(tokens)]
    return None


def _slot(zone: Zone[Any], piece: Piece, index: int) -> int:
    if isinstance(zone, Pile):
        return zone._held[piece]
    if zone.kind == "supply":
        # Each kind has a heap of its own.
        return zone.spec.kinds[piece.component, piece.id]
    if isinstance(zone, Spaces) and not zone.spec.stand_in:
        return [*zone.spec.spaces].index(zone.where(piece).id) if zone.kind == "market" else index
    return index if zone.kind in ("dice", "spaces") else 0


def _room(game: Any, zone: Zone[Any]) -> Room:
    """Its size depends on what the zone could hold and not on what it does, so that nothing shifts in play."""
    spec, components = zone.spec, game.kit.components
    loose = [piece for piece in spec.pieces if not spec.stand_in or _stand_in(game, zone, piece)]
    on_mat = any(index == spec.index for index, _ in game._furniture.of_board) or (spec.at and not spec.spaces)
    slots = {
        "supply": min(len(spec.kinds), _MOST_KINDS),
        "market": len(spec.spaces),
        "dice": len(loose) or 2,
        **dict.fromkeys(("mat", "deck", "bag", "tally"), 1),
    }.get(zone.kind, min(len(loose), _USUAL_ROOM))
    sizes = [components[name].size for name in {piece.component for piece in loose}] or [_ORDINARY_DIE]
    return Room(
        spec.id,
        "",
        zone.kind,
        group=spec.id.rpartition(".")[0] if isinstance(zone.area, Area) else "",
        slots=0 if on_mat and not spec.stand_in else spec.room or max(slots, 1),
        slot=(max(width for width, _ in sizes), max(height for _, height in sizes)),
        board=loose[0].component if zone.kind == "mat" else "",
    )


def table_of(game: Any) -> tuple[dict[str, Room], Any]:
    if game._furniture.layout is None:
        zones = [zone for zone in game._ledger.zones if zone.kind != "box"]
        rooms = {zone.spec.id: _room(game, zone) for zone in sorted(zones, key=lambda zone: zone.kind != "mat")}
        shared_first = sorted(rooms.values(), key=lambda room: bool(room.group))
        game._furniture.layout = rooms, arranged(game.kit, shared_first, strict=True)
    return game._furniture.layout


def scene(game: Any, seat: int | None) -> dict[str, Any]:
    ledger, looking = game._ledger, viewer(seat)
    fixed, layout = table_of(game)
    zones = _on_table(game)
    rooms = {
        zone.spec.id: replace(fixed[zone.spec.id], name=str(zone), owner=None if zone.area is game else zone.area.seat)
        for zone in zones
    }
    pieces = []
    for zone in zones:
        for piece, lying in _lying(game, zone):
            if zone.secret and not (zone.viewers() | ledger.known.get(piece, 0)) & looking:
                lying.piece, lying.back = None, True
            # In a deck of several components, not even the order of those may show.
            lying.component = min(other.component for other in zone.spec.pieces) if zone.shuffled else lying.component
            pieces.append(lying)
        if isinstance(zone, Die) and not zone.spec.holds:
            pieces += [
                Lying(f"{zone.spec.id}-{slot + 1}", "", None, zone.spec.id, slot=slot, side=side)
                for slot, side in enumerate(zone.showing)
            ]
    return compose(game, rooms, pieces, layout)


def placements(game: Any, in_play_only: bool = False) -> list[Placement]:
    ledger, zones = game._ledger, _on_table(game)
    mats = {zone.spec.id: str(zone) for zone in zones if zone.kind == "mat"}
    placed: list[Placement] = []
    tokens: set[Piece] = set()
    for zone in (zone for zone in zones if zone._held):
        spec, own = zone.spec, []
        if spec.is_home and zone.kind in ("supply", "deck", "bag") and not (spec.at or spec.back):
            placed += [] if in_play_only else _heaped(zone._held, SUPPLY, zone.secret)
            continue
        name, viewers = str(zone), zone.viewers()
        for piece, lying in _lying(game, zone):
            tokens.add(piece)
            hidden = viewers | ledger.known.get(piece, 0) != EVERYONE
            unrolled = isinstance(zone, Die) and lying.slot >= len(zone.showing)
            title, space = SUPPLY if unrolled else mats.get(lying.host, name), lying.space if lying.host else None
            owner = zone.area.seat if hidden and spec.seen_by == "owner" else None
            back, side = hidden or lying.back, lying.side or 1
            own.append(
                Placement(piece.component, piece.id, title, space, 1, back, lying.angle, owner, side, spec.below)
            )
        heaps = {} if isinstance(zone, Pile | Spaces) else Counter(own)
        placed += [each._replace(copies=count) for each, count in heaps.items()] or own
    if in_play_only:
        return [placement for placement in placed if placement.zone != SUPPLY]
    boxed = (piece for zone in ledger.zones if not _in_play(zone) for piece in zone._held if piece not in tokens)
    return placed + _heaped(boxed, BOX, False)


def _heaped(pieces: Iterable[Piece], zone: str, back: bool) -> list[Placement]:
    counts = Counter(map(_KIND, sorted(pieces, key=_SERIAL)))
    return [Placement(component, name, zone, None, count, back) for (component, name), count in counts.items()]


def options(game: Any, offers: Offers) -> list[Option]:
    ledger, found = game._ledger, []
    for move, (method, arguments, *_) in offers.items():
        if not isinstance(method, Action):
            step = game.facts.waiting[game.step]
            label = " ".join([method.verb.capitalize(), *map(format, arguments)])
            sources = [source(game) for source in step.sources]
            found.append(Option(move, label, zones=tuple(each.spec.id for each in sources if isinstance(each, Zone))))
            continue
        touched = [*arguments, *method.touched(game, arguments)]
        pieces = [each for each in touched if isinstance(each, Piece) and _in_play(ledger.zone_of(each))]
        zones = [each for each in touched if isinstance(each, Zone)]
        spaces = [each for each in touched if isinstance(each, Space)]
        for area in (each for each in touched if isinstance(each, Area) and each.in_play):
            spots = [
                zone for zone in ledger.zones if zone.area is area and isinstance(zone, Marker) and zone.kind == "spot"
            ]
            pieces += [piece for zone in spots for piece in zone]
            zones += [] if any(spots) else [zone for zone in ledger.zones if zone.area is area and zone.spec.attribute]
        pieces += [token for piece in pieces if (token := _stand_in(game, ledger.zone_of(piece), piece))]
        zones += [ledger.zone_of(piece) for piece in pieces if ledger.zone_of(piece) is not game.box]
        ids = (scene_id(ledger.tags[piece.serial]) for piece in pieces if not ledger.zone_of(piece).shuffled)
        found.append(
            Option(
                move,
                method.label(game, arguments),
                tuple(dict.fromkeys(ids)),
                tuple(dict.fromkeys(space.id for space in spaces)),
                tuple(dict.fromkeys(zone.spec.id for zone in zones if _in_play(zone))),
            )
        )
    return found
