"""Where each zone lies on the table. It is worked out once for a table, so that nothing shifts in play."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from printkit.engine.view.layout.owners import picked_areas, places_of_areas
from printkit.engine.view.layout.packing import Cluster, beside, joined, packed, single
from printkit.engine.view.layout.rooms import Room, rooms_of
from printkit.engine.view.layout.seating import in_a_band, round_the_middle
from printkit.engine.view.zone_layout import GAP, HEADING, Block, arrange
from printkit.model.problems import fault, suggest
from printkit.model.tabletop import TableLayout
from printkit.model.units import Box, Point, Size

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

# A narrower zone still takes this much of the table, for its name.
_NAME_MM = 26
_MARGIN = 5
_MOST_FIGURES = 8
_IN_A_ROW = ("deck", "bag", "market", "pile")


class Floor(NamedTuple):
    """The `rooms` and the `boxes` go by the id of their zone. A zone that lies on a board has no box.

    `places` are the boxes round each player's zones.
    """

    rooms: dict[str, Room]
    boxes: dict[str, Box]
    size: Size
    places: Sequence[Box] = ()


def floor_of(game: "Game") -> Floor:
    picked = picked_areas(game)
    floors = game._furniture.floors
    if picked not in floors:
        rooms = next(iter(floors.values())).rooms if floors else rooms_of(game)
        floors[picked] = _laid_out(game, rooms, picked)
    return floors[picked]


def _laid_out(game: "Game", all_rooms: dict[str, Room], picked: tuple[int, ...]) -> Floor:
    rooms = [room for room in all_rooms.values() if room.slots]
    table = game.kit.table
    _check_names(table, rooms)
    middle, seats = _grouped(game, rooms, picked)
    if table.places:
        return Floor(all_rooms, *_by_coordinates(table, middle, seats))
    grows = any(zone.kind == "table" for zone in game._ledger.zones)
    whole = (in_a_band if grows else round_the_middle)(
        _sorted([cluster for group in middle for cluster in _shared(table, group)]),
        [_clusters(own, _declared(table)) for own in seats],
    )
    return _with_margin(all_rooms, whole, seats)


def _with_margin(rooms: dict[str, Room], whole: Cluster, seats: Sequence[Sequence[Room]]) -> Floor:
    """A player's place reaches a little beyond its zones, and must not hang over the table's edge."""
    corners = ((name, x + _MARGIN, y + _MARGIN + HEADING) for name, (x, y, _, _) in whole.boxes.items())
    boxes = {name: (x, y, *rooms[name].size) for name, x, y in corners}
    places = []
    for own in ([whole.boxes[room.id] for room in seat] for seat in seats):
        left, top = (min(box[axis] for box in own) for axis in (0, 1))
        right, bottom = (max(box[axis] + box[axis + 2] for box in own) + 2 * _MARGIN for axis in (0, 1))
        places.append((left, top, right - left, bottom - top))
    return Floor(rooms, boxes, (whole.size[0] + 2 * _MARGIN, whole.size[1] + 2 * _MARGIN), places)


def _check_names(table: TableLayout, rooms: Sequence[Room]) -> None:
    whole_ids = [*dict.fromkeys(name for room in rooms for name in (room.id, room.group) if name)]
    named = [(name, place.where, whole_ids) for name, place in table.places.items()]
    for name, neighbour in table.neighbours.items():
        named += [(each, neighbour.where, [room.name for room in rooms]) for each in (name, neighbour.zone)]
    for name, where, known in named:
        if name not in known:
            raise fault(where, f"the rules have no zone '{name}' that needs room; {suggest(name, known)}")
    for name, neighbour in table.neighbours.items():
        one, other = ({room.area is None for room in rooms if room.name == each} for each in (name, neighbour.zone))
        if not one & other:
            message = f"of '{name}' and '{neighbour.zone}', one is shared and one is each player's; name two of a kind"
            raise fault(neighbour.where, message)


def _grouped(game: "Game", rooms: Sequence[Room], picked: tuple[int, ...]) -> tuple[list[list[Room]], list[list[Room]]]:
    """The rooms of the middle (the game's own, then each neutral area's), and those of each seat."""
    places = places_of_areas(game, picked)
    shared: list[Room] = []
    neutral: dict[int, list[Room]] = defaultdict(list)
    seats: dict[int, list[Room]] = defaultdict(list)
    for room in rooms:
        if room.area is None:
            shared.append(room)
        elif room.area in places:
            seats[places[room.area]].append(room)
        elif not _is_left_in_box(game, room.area):
            neutral[room.area].append(room)
    # A few figures that the players share out in the setup are all that there is to seat.
    if not seats and len(neutral) <= _MOST_FIGURES and len({game._areas[number]._group for number in neutral}) == 1:
        seats, neutral = neutral, {}
    return [shared, *(neutral[number] for number in sorted(neutral))], [seats[place] for place in sorted(seats)]


def _is_left_in_box(game: "Game", number: int) -> bool:
    group = game._areas[number]._group
    return group == next((name for name, each in game._blueprint.groups.items() if each.picked), None)


def _by_coordinates(
    table: TableLayout, middle: Sequence[Sequence[Room]], seats: Sequence[Sequence[Room]]
) -> tuple[dict[str, Box], Size]:
    blocks = [Block(room.id, room.size, room.group) for group in middle for room in group]
    for place, own in enumerate(seats):
        blocks += [Block(r.id, r.size, r.group if r.group in table.places else f"place {place}") for r in own]
    return arrange(blocks, table)


def _declared(table: TableLayout) -> dict[str, tuple[str, str]]:
    return {name: (neighbour.side, neighbour.zone) for name, neighbour in table.neighbours.items()}


def _shared(table: TableLayout, rooms: Sequence[Room]) -> list[Cluster]:
    """A neutral area's zones stay together, as one cluster."""
    declared = _declared(table)
    named = {*declared, *(anchor for _, anchor in declared.values())}
    clusters = _clusters(rooms, declared | dict(_rows_of_cards([room for room in rooms if room.name not in named])))
    if rooms and rooms[0].area is not None:
        return [packed(clusters, 2 * max(cluster.size[0] for cluster in clusters), GAP)]
    return clusters


def _rows_of_cards(rooms: Sequence[Room]) -> Iterator[tuple[str, tuple[str, str]]]:
    """A deck, its market and its heap of discards lie in a row."""
    rows: dict[frozenset[str], list[Room]] = defaultdict(list)
    for room in rooms:
        if room.kind in _IN_A_ROW and (room.kind != "pile" or room.slots == 1) and not room.spaces:
            rows[room.components].append(room)
    for row in rows.values():
        row.sort(key=lambda room: (_IN_A_ROW.index(room.kind), room.id))
        # Several markets would make the row too long.
        if sum(room.kind == "market" for room in row) <= 1 and len(row) <= 4:
            yield from ((room.name, ("right", before.name)) for before, room in pairwise(row))


def _clusters(rooms: Sequence[Room], neighbours: Mapping[str, tuple[str, str]]) -> list[Cluster]:
    """`neighbours` gives a side and a zone for some of the zones. The zones that it connects make one cluster."""
    named = {*neighbours, *(anchor for _, anchor in neighbours.values())}
    alike: dict[str, list[Cluster]] = defaultdict(list)
    for room in sorted(rooms, key=lambda room: room.id):
        footprint = max(room.size[0], _NAME_MM), room.size[1] + HEADING
        alike[room.name if room.name in named else room.id].append(single(room.id, footprint))
    # A player's zones of one name, such as several mats, lie in a column.
    columns = {name: packed(own, 0, GAP) for name, own in alike.items()}
    followers = {name: neighbour for name, neighbour in neighbours.items() if {name, neighbour[1]} <= columns.keys()}
    return _sorted([_with_followers(name, columns, followers) for name in columns if name not in followers])


def _with_followers(first: str, columns: Mapping[str, Cluster], followers: Mapping[str, tuple[str, str]]) -> Cluster:
    corners: dict[str, Point] = {first: (0, 0)}
    while name := next((name for name, (_, at) in followers.items() if at in corners and name not in corners), None):
        side, anchor = followers[name]
        taken = {each: (*corner, *columns[each].size) for each, corner in corners.items()}
        corners[name] = beside(taken[anchor], side, columns[name].size, [*taken.values()], GAP)
    return joined([(columns[name], corner) for name, corner in corners.items()])


def _sorted(clusters: Sequence[Cluster]) -> list[Cluster]:
    """The tallest first, which packs well and puts a board before what lies beside it."""
    return sorted(clusters, key=lambda cluster: (-cluster.size[1], -cluster.size[0], min(cluster.boxes)))
