"""What a player who holds a piece is told of it: whose it is, where it lies, and its numbers."""

from collections.abc import Iterator
from typing import Any

from printkit.engine import Area, Data, Entry, Game, Piece
from printkit.engine.codec.zone_words import zones_of
from printkit.engine.compile.catalogue import cell_hints
from printkit.engine.view.placing import lying_in
from printkit.engine.zones.piles import Zone
from printkit.play.referee.seat_panels import seats_of_areas
from printkit.play.referee.tap_targets import TapTargets

Fact = tuple[str, object]


def piece_called(state: Game, zone: Zone[Any], name: str) -> Piece | None:
    """The piece with this id in the scene. For a token that stands in for a card, it is the card."""
    is_found = False
    for piece, lying in lying_in(state, zone):
        is_found |= lying.id == name
        if is_found and piece in zone:
            return piece
    return None


def piece_facts(state: Game, table: TapTargets, name: str) -> Data:
    """Of a piece that is hidden in this scene, it tells only the zone."""
    say = state.kit.say
    shown = table.pieces[name]
    zone = state._ledger.zones_by_id()[shown["zone"]]
    piece = piece_called(state, zone, name) if shown["piece"] else None
    is_pawn = zone.kind == "spot" and isinstance(zone.area, Area)
    facts: list[Fact] = []
    if (seat := seats_of_areas(state).get(zone.area)) is not None:
        facts.append(("Belongs to", state.seat_name(seat)))
    if is_pawn:
        facts += _of_area(zone.area)
    elif zone.kind not in ("mat", "dice", "track", "spaces", "table"):
        facts.append(("Where", str(zone)))
    facts += shown.get("marks", {}).items()
    return {
        "title": say(str(zone.area if is_pawn else piece)) if piece else "",
        "face": {"component": piece.component, "piece": piece.id, "side": "front"} if piece else None,
        "facts": [[say(_label(label)), say(str(value))] for label, value in facts],
    }


def _label(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def _of_area(area: Area) -> Iterator[Fact]:
    """A pawn is small, and its numbers are printed elsewhere."""
    for name, zone in zones_of(area):
        if zone.kind == "track":
            yield name, getattr(area, name)
    yield from _cells(area)
    for name, zone in zones_of(area):
        if zone.kind in ("pile", "tally") and zone and not zone.secret:
            names = [str(piece) for piece in zone]
            yield name, len(zone) if zone.kind == "tally" else ", ".join(names)


def _cells(thing: Area | Entry) -> Iterator[Fact]:
    """The numbers that the rules read, also of a profile that it names. One that only tells it apart is left out."""
    for name in cell_hints(type(thing)):
        value = getattr(thing, name, None)
        if type(value) is int and name not in ("index", "number") and name[0] != "_":
            yield name, value
        elif isinstance(value, Entry) and isinstance(thing, Area):
            yield from _cells(value)
