"""What the page draws of one position: the scene, the numbers on pieces, and the players' panels."""

from collections.abc import Callable, Container

from printkit.engine import Data, Game
from printkit.engine.view.layout.floor import floor_of
from printkit.engine.view.open_tables import open_tables
from printkit.engine.view.readings import first_admitted, track_values
from printkit.engine.view.scene import scene as scene_of
from printkit.play.referee.seat_panels import seat_panels, seats_of_zones


class TableStates:
    """The `spaces` are sent only when they change, as they are most of a large board's scene."""

    def __init__(self) -> None:
        self.spaces: list[Data] = []
        self._floor: object = None

    def table(self, state: Game, viewer: int | None) -> Data:
        floor = floor_of(state)
        may_differ = floor is not self._floor or _has_moving_spaces(state) or not state.turn
        data = _table(state, scene_of(state, viewer, with_spaces=may_differ))
        if not may_differ or (self._floor and data["spaces"] == self.spaces):
            return data | {"spaces": None}
        self._floor = floor
        self.spaces = data["spaces"]
        return data


def _has_moving_spaces(state: Game) -> bool:
    """Those of an open table, on a piece, or on the mat of an area that may come into play."""
    zones = state._ledger.zones
    return any(zone.kind in ("table", "on-pieces") or (zone.kind == "mat" and zone.area is not state) for zone in zones)


def table_mid_move(moment: Game, viewer: int | None, known: Container[str]) -> Data:
    """For a moment a seat may have a view that the whole move does not give it. Only `known` pieces show a face."""
    scene = scene_of(moment, viewer, with_spaces=False)
    for piece in scene["pieces"]:
        if piece["piece"] and piece["component"] and f"{piece['id']} {piece['piece']}" not in known:
            piece |= {"piece": None, "side": "back"}
    return _table(moment, scene) | {"spaces": None}


def _table(state: Game, scene: Data) -> Data:
    say = state.kit.say
    seats = seats_of_zones(state)
    zones = {zone["id"]: zone | {"name": say(zone["name"]), "seat": seats.get(zone["id"])} for zone in scene["zones"]}
    tracks = track_values(state)
    counters = [each | {"name": say(each["name"]), "value": _said(each["value"], say)} for each in scene["counters"]]
    return {
        "size": scene["size"],
        "zones": [*zones.values()],
        "seating": scene["seating"],
        "side_boards": _side_boards(scene["pieces"], zones),
        "spaces": scene["spaces"],
        "cells": {str(cell): f"s:{zone.spec.id}/{cell.id}" for zone in open_tables(state) for cell in zone.places},
        "pieces": scene["pieces"],
        "links": scene["links"],
        "backs": first_admitted(state),
        "tracks": tracks,
        "badges": _badges(scene["pieces"], zones, tracks, say),
        "seats": seat_panels(state, scene | {"counters": counters}, zones),
        "counters": [each for each in counters if each["seat"] is None],
    }


def _said(value: object, say: Callable[[str], str]) -> object:
    return say(value) if isinstance(value, str) else value


def _side_boards(pieces: list[Data], zones: dict[str, Data]) -> list[str]:
    """Returns the boards that hold only the markers of tracks. The game is not played on those."""
    kinds: dict[str, set[str]] = {}
    for piece in (piece for piece in pieces if piece["board"]):
        kinds.setdefault(piece["board"], set()).add(zones[piece["zone"]]["kind"])
    return [board for board, own in kinds.items() if own == {"track"}]


def _badges(pieces: list[Data], zones: dict[str, Data], tracks: dict[str, int], say: Callable[[str], str]) -> Data:
    """Returns what to show on each piece that has counters or marks.

    A pawn whose area has exactly one track shows its number, as the track may be far away.
    """
    of_areas: dict[str, list[int]] = {}
    for zone, value in tracks.items():
        of_areas.setdefault(zone.rpartition(".")[0], []).append(value)
    pawns = (piece for piece in pieces if piece["board"] and zones[piece["zone"]]["kind"] == "spot")
    areas = {pawn["id"]: pawn["zone"].rpartition(".")[0] for pawn in pawns}
    numbers = {pawn: of_areas[area][0] for pawn, area in areas.items() if area and len(of_areas.get(area, ())) == 1}
    return numbers | {piece["id"]: _marks(piece["marks"], say) for piece in pieces if "marks" in piece}


def _marks(marks: Data, say: Callable[[str], str]) -> str:
    """A lone number needs no name."""
    words = []
    for name, value in marks.items():
        label = say(name.replace("_", " "))
        if isinstance(value, str):
            words.append(say(value))
        elif isinstance(value, bool):
            words.append(label if value else f"✗ {label}")
        else:
            words.append(f"{label} {value}" if len(marks) > 1 else str(value))
    return ", ".join(words)
