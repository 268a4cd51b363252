"""The links of the scene: lines between two spaces or pieces that the rules say are joined."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.compile.members import members
from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.state.data import Data
from printkit.engine.state.events import scene_id
from printkit.engine.view.layout.floor import floor_of
from printkit.engine.view.open_tables import Grid
from printkit.engine.view.placing import in_play, stand_in
from printkit.engine.view.unprinted_boards import host_of

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


class _End(NamedTuple):
    board: str | None
    space: str | None
    point: list[float]


def scene_links(game: "Game", pieces: Sequence[Data], tables: Mapping[str, Grid]) -> Iterator[Data]:
    """A link is left out if one of its ends is not on the table."""
    declared = [*declared_links(game)]
    shown = {piece["id"]: piece for piece in pieces} if declared else {}
    for holder, pair in declared:
        one, other = (
            _piece_end(game, end, shown) if isinstance(end, Piece) else _space_end(game, holder, end, tables)
            for end in pair
        )
        if one and other and one.point != other.point:
            board = one.board if one.board == other.board else None
            spaces = [end.space if board else None for end in (one, other)]
            yield {"board": board, "spaces": spaces, "from": one.point, "to": other.point}


def declared_links(game: "Game") -> Iterator[tuple[Any, Sequence[Piece | Space]]]:
    holders: list[Any] = [game, *(area for area in game._areas if area.in_play)]
    for holder in holders:
        for name in members(type(holder)).links:
            pairs = getattr(holder, name)
            for pair in (pairs() if callable(pairs) else pairs) or ():
                is_pair = isinstance(pair, tuple | list) and len(pair) == 2
                if not is_pair or not all(isinstance(end, Piece | Space) for end in pair):
                    raise TypeError(f"'{name}' declares links, so it must give pairs of spaces or pieces, not {pair!r}")
                yield holder, pair


def _piece_end(game: "Game", piece: Piece, shown: Mapping[str, Data]) -> _End | None:
    """A line to a piece in a hand or a deck would tell where it is."""
    zone = game._ledger.zone_of(piece)
    seen = shown.get(scene_id(game._ledger.tags[(stand_in(game, zone, piece) or piece).serial]))
    if seen is None or zone.shuffled or seen["piece"] is None:
        return None
    return _End(seen["board"], seen["space"], [seen["x"], seen["y"]])


def _space_end(game: "Game", holder: Any, space: Space, tables: Mapping[str, Grid]) -> _End | None:
    """If several boards have the space, it is the one that the holder's own zones lie on."""
    zones = [zone for zone in game._ledger.zones if zone._has_space(space) and in_play(zone)]
    for zone in sorted(zones, key=lambda zone: (zone.area is not holder, zone.area is not game, zone.spec.id)):
        if grid := tables.get(zone.spec.id):
            x, y = grid.centre(grid.zone._space_named(space.id))
            return _End(zone.spec.id, space.id, [round(x, 2), round(y, 2)])
        if host := host_of(game, zone, space.board):
            floor = floor_of(game)
            left, top, *_ = floor.boxes[host]
            own = floor.rooms[host].spaces[space.id]
            return _End(host, space.id, [round(left + own.x, 2), round(top + own.y, 2)])
    return None
