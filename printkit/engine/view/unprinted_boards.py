"""Boards that zones use and no component prints. They still get room on the table, with their true geometry."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from printkit.engine.view.placing import in_play
from printkit.engine.zones.piles import Zone
from printkit.model.board import Board, Segment, Space
from printkit.model.kit import Component
from printkit.model.units import Point, Size

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


@dataclass(frozen=True)
class UnprintedBoard:
    """The `zones` that lie on a `board`, by their indexes, and its `spaces` as measured from its top left corner.

    `host` is the id of the scene's zone that stands for it: one of those zones, or else one that only the scene has.
    `area` is the number of the area that has the board to itself, if one does.
    """

    host: str
    board: str
    zones: tuple[int, ...]
    area: int | None
    spaces: Mapping[str, Space]
    size: Size


def unprinted_boards(game: "Game") -> dict[str, Mapping[str, Space]]:
    """The spaces of each such board that is in play, by the id of its zone in the scene."""
    return {each.host: each.spaces for each in unprinted_in_play(game)}


def unprinted_in_play(game: "Game") -> list[UnprintedBoard]:
    zones = game._ledger.zones
    return [each for each in all_unprinted(game) if each.area is None or in_play(zones[each.zones[0]])]


def host_of(game: "Game", zone: Zone[Any], board: str) -> str:
    """The id of the scene's zone that has this board of a zone, printed or not. Empty for a market without a board."""
    mat = game._furniture.of_board.get((zone.spec.index, board))
    if mat is not None:
        return game._ledger.zones[mat].spec.id
    return next(
        (each.host for each in all_unprinted(game) if each.board == board and zone.spec.index in each.zones), ""
    )


def all_unprinted(game: "Game") -> list[UnprintedBoard]:
    furniture = game._furniture
    if furniture.unprinted is None:
        furniture.unprinted = [*_find(game)]
    return furniture.unprinted


def _find(game: "Game") -> Iterator[UnprintedBoard]:
    users: dict[str, list[Zone[Any]]] = defaultdict(list)
    for zone in game._ledger.zones:
        for board in _boards_of(zone):
            if (zone.spec.index, board) not in game._furniture.of_board:
                users[board].append(zone)
    taken = {zone.spec.id for zone in game._ledger.zones}
    for board, zones in sorted(users.items()):
        by_area: dict[int | None, list[Zone[Any]]] = defaultdict(list)
        is_shared = _is_shared(game, zones)
        for zone in zones:
            by_area[None if is_shared else zone.area._number].append(zone)
        for area, own in by_area.items():
            host = _host(game, own, is_shared)
            if not host:
                host = board if is_shared else f"{own[0].spec.id.rpartition('.')[0]}.{board}"
                host += "-board" * (host in taken)
            pieces = [component for zone in own for component in _components(game, zone)]
            indexes = tuple(zone.spec.index for zone in own)
            yield UnprintedBoard(host, board, indexes, area, *_measured(game.kit.boards[board], pieces))


def _boards_of(zone: Zone[Any]) -> set[str]:
    return {space.board for space in zone.spec.places} - {""}


def _components(game: "Game", zone: Zone[Any]) -> list[Component]:
    """Those that its spaces must have room for."""
    spec = zone.spec
    names = {spec.stand_in, spec.base} - {""} or {name for name, _ in spec.kinds}
    return [game.kit.components[name] for name in names]


def _is_shared(game: "Game", zones: Sequence[Zone[Any]]) -> bool:
    """No printed copies say whether each player has a board. Each does if they lay common pieces on it, or secret ones.

    The moves of a plain table take any such board to be shared.
    """
    if not game.kit.rules or any(zone.area is game for zone in zones):
        return True
    laid = [zone for zone in zones if zone.kind in ("spaces", "market")]
    are_common = len({(zone.spec.attribute, zone.spec.admits) for zone in laid}) < len(laid)
    return not are_common and not any(zone.secret for zone in laid)


def _host(game: "Game", zones: Sequence[Zone[Any]], is_shared: bool) -> str:
    """The zone with the largest pieces, of those that are always where the board is and need no other room."""

    def largest_first(zone: Zone[Any]) -> tuple[float, str]:
        return -max((math.prod(each.size) for each in _components(game, zone)), default=0), zone.spec.id

    able = [zone for zone in zones if zone.kind in ("spaces", "market") and (zone.area is game or not is_shared)]
    able = [zone for zone in able if not zone.spec.stand_in and len(_boards_of(zone)) == 1]
    return min(able, key=largest_first).spec.id if able else ""


def _measured(board: Board, components: Sequence[Component]) -> tuple[dict[str, Space], Size]:
    zoom = _zoom(board, components)
    spaces = board.spaces.values()
    piece = [max((component.size[axis] for component in components), default=0) for axis in (0, 1)]
    xs: list[float] = []
    ys: list[float] = []
    for space in spaces:
        width, height = (max(length * zoom, least) for length, least in zip(space.size, piece))
        if space.segments:
            width = height = max(width, height)
        for x, y, *_ in space.segments or [(space.x, space.y)]:
            xs += x * zoom - width / 2, x * zoom + width / 2
            ys += y * zoom - height / 2, y * zoom + height / 2
    left, top = min(xs), min(ys)

    def moved(x: float, y: float) -> Point:
        return round(x * zoom - left, 4), round(y * zoom - top, 4)

    def measured(space: Space) -> Space:
        x, y = moved(space.x, space.y)
        return replace(
            space,
            x=x,
            y=y,
            size=(round(space.size[0] * zoom, 4), round(space.size[1] * zoom, 4)),
            segments=tuple(Segment(*moved(each.x, each.y), each.angle) for each in space.segments),
            line=tuple(moved(*point) for point in space.line),
        )

    return {space.id: measured(space) for space in spaces}, (max(xs) - left, max(ys) - top)


def _zoom(board: Board, components: Sequence[Component]) -> float:
    """A board that is never printed may have any scale. It grows until the pieces on neighbouring spaces fit."""
    spaces = board.spaces
    pairs = [*pairwise(spaces.values()), *((one, spaces[link]) for one in spaces.values() for link in one.links)]
    steps = {(abs(one.x - other.x), abs(one.y - other.y)) for one, other in pairs} - {(0, 0)}
    zoom = 1.0
    for component in () if board.between else components:
        width, height = component.size
        for across, down in steps:
            if component.shape == "rect":
                zoom = max(zoom, 1 / max(across / width, down / height))
            else:
                zoom = max(zoom, min(width, height) / math.hypot(across, down))
    return round(zoom, 3)
