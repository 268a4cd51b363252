"""The `boards` of a layout."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from printkit.model import board, limits, units
from printkit.model.board import Board, Cells, Space
from printkit.model.conditions import holds
from printkit.model.element_keys import convert
from printkit.model.problems import Where, suggest
from printkit.model.rows import Row
from printkit.model.units import Size
from printkit.read.layout.faces import read_condition, read_values
from printkit.read.layout.keys import BOARD, COMPONENT, GENERATORS
from printkit.read.layout.rows import file_table, inline_table, slug
from printkit.read.routes.maps import RouteTable, read_map
from printkit.read.routes.table import with_defaults
from printkit.read.yaml_fields import Fields, Reader
from printkit.read.yaml_nodes import Node

_NEEDED = {
    "square": ("columns", "rows", "size"),
    "hex": ("radius", "size", "at"),
    "ring": ("slots", "at"),
    "track": ("count", "at", "step"),
}
_NEAR = 12
_LONGEST_SEGMENT = 100
_WIDEST_CIRCLE = 40
_TOO_MANY = f"the board must have from 1 to the limit of {limits.BOARD_SPACES:,} spaces; change its size"


def read_boards(game: Fields, folder: Path) -> dict[str, Board]:
    reader = game.reader
    nodes = reader.named(game.node("boards"), "'boards'")
    specs = {name: reader.fields(node, BOARD, f"board '{name}'") for name, node in nodes.items()}
    boards = {}
    faulty = set()
    for name, fields in specs.items():
        if "between" not in fields:
            known = len(reader.problems)
            boards[name] = _board_of_spaces(name, fields, folder)
            if len(reader.problems) > known:
                faulty.add(name)
    maps: dict[str, list[RouteTable]] = {}
    for name, fields in specs.items():
        if "between" in fields:
            places = fields.get("between", "")
            if places not in boards:
                reader.report(
                    fields.place("between"), f"there is no board of places '{places}'; {suggest(places, boards)}"
                )
            elif places not in faulty:
                maps.setdefault(places, []).append(_route_table(name, fields, folder))
    for places, tables in maps.items():
        size = _size_of_host(game, {places, *(table.id for table in tables)})
        boards |= read_map(reader, boards[places], tables, size)
        for table in tables:
            boards[table.id] = _tagged(reader, boards[table.id], specs[table.id].node("tags"))
    return {name: boards.get(name) or Board(name, {}, fields.where) for name, fields in specs.items()}


def with_place_names(boards: dict[str, Board]) -> dict[str, Board]:
    """Makes each route's `from` and `to` print as the names of its places, once those are translated."""

    def named(route: Space, places: Board) -> Space:
        ends = {column: places.spaces[route[column]] for column in ("from", "to")}
        names = {column: end.text("name") if end.values.get("name") else end.id for column, end in ends.items()}
        return replace(route, shown={**route.shown, **names})

    return {
        name: replace(each, spaces={key: named(route, boards[each.between]) for key, route in each.spaces.items()})
        if each.between
        else each
        for name, each in boards.items()
    }


def _route_table(name: str, fields: Fields, folder: Path) -> RouteTable:
    reader = fields.reader
    for kind in GENERATORS:
        if kind in fields:
            reader.report(fields.place(kind), f"routes are listed, and cannot be generated; remove '{kind}'")
    segment = fields.get("segment")
    if segment and not (2 <= min(segment) <= max(segment) <= _LONGEST_SEGMENT):
        reader.report(fields.place("segment"), f"segment: make each side from 2 to {_LONGEST_SEGMENT} mm, like 24x8")
        segment = None
    rows = with_defaults(_listed(fields, folder), read_values(reader, fields.node("defaults"), "'defaults'"))
    return RouteTable(name, rows, segment, fields.where)


def _size_of_host(game: Fields, boards: set[str]) -> Size | None:
    """The size of the component that these boards lie on. Its faults are left for when the components are read."""
    quiet = Reader()
    for node in quiet.mapping(game.node("components"), "").values():
        fields = quiet.fields(node, COMPONENT, "")
        if boards & set(fields.get("spaces", "").split()):
            return fields.get("size")
    return None


def _tagged(reader: Reader, routes: Board, tags: Node | None) -> Board:
    cells = {name: dict(route.values) for name, route in routes.spaces.items()}
    _add_tags(reader, tags, cells)
    spaces = {name: replace(route, values=cells[name]) for name, route in routes.spaces.items()}
    return replace(
        routes, spaces={name: replace(each, tags=frozenset(each.words("tags"))) for name, each in spaces.items()}
    )


def _board_of_spaces(name: str, fields: Fields, folder: Path) -> Board:
    reader = fields.reader
    if "segment" in fields:
        reader.report(
            fields.place("segment"), "only routes have segments; add 'between', with the board of their places"
        )
    cells: dict[str, Cells] = {}
    places: dict[str, Where] = {}
    outlines: dict[str, tuple[str, Size]] = {}
    ring = None
    for kind, keys in GENERATORS.items():
        if spec := fields.node(kind):
            settings = reader.fields(spec, keys, f"'{kind}'", _NEEDED[kind])
            ring = settings if kind == "ring" else ring
            with reader.catching(spec.where):
                made = {space["id"]: space for space in _generate(kind, settings)}
                cells |= made
                outlines |= dict.fromkeys(made, outline) if (outline := _outline(kind, settings)) else {}
    for row in _listed(fields, folder):
        values = {key: value for key, value in row.values.items() if value}
        if "id" not in values and slug(values.get("name", "")):
            values["id"] = slug(values["name"])
        if "from" in values and "to" in values and "x" not in values and "id" not in values:
            reader.report(
                fields.where, f"the rows of '{name}' are routes; add 'between', with the board of their places"
            )
            break
        if "id" not in values or values["id"] in places:
            reader.report(row.where, "each space needs an id of its own; add or change this one's")
            continue
        if ring and "slot" in values and "radius" in values:
            with reader.catching(row.where):
                slot = units.number(values["slot"])
                radius = units.length(values["radius"])
                slots = max(1, ring.get("slots", 1))
                values = board.ring_place(slot, slots, radius, ring.get("at", (0, 0)), ring.get("start", 0)) | values
        cells[values["id"]] = cells.get(values["id"], {}) | values
        places[values["id"]] = row.where
    if len(cells) > limits.BOARD_SPACES:
        reader.report(fields.where, _TOO_MANY)
        return Board(name, {}, fields.where)
    _add_tags(reader, fields.node("tags"), cells)
    blank = {"tags": "", "links": ""} | {key: "" for values in cells.values() for key in values}
    blank |= read_values(reader, fields.node("defaults"), "'defaults'")
    spaces = [_space(reader, blank | values, places.get(key, fields.where), cells) for key, values in cells.items()]
    return Board(name, {space.id: space for space in _outlined(reader, spaces, outlines)}, fields.where)


def _outline(kind: str, settings: Fields) -> tuple[str, Size] | None:
    if kind == "square":
        return "rect", (settings.get("size", 1),) * 2
    if kind == "hex":
        return "hex", (settings.get("size", 1), round(settings.get("size", 1) * 2 / math.sqrt(3), 4))
    if kind == "track":
        across, down = map(abs, settings.get("step", (0, 0)))
        return "rect", (across or down or 1, down or across or 1)
    return None


def _outlined(reader: Reader, spaces: list[Space], generated: dict[str, tuple[str, Size]]) -> Iterator[Space]:
    """Gives each space a shape and size. The default is the largest circle that does not overlap its neighbours."""
    by_id = {space.id: space for space in spaces}
    for index, space in enumerate(spaces):
        shape, size = generated.get(space.id) or ("circle", (0, 0))
        if space.id not in generated:
            near = [*spaces[max(0, index - _NEAR) : index + _NEAR], *(by_id.get(link, space) for link in space.links)]
            gaps = (math.dist((space.x, space.y), (other.x, other.y)) for other in near)
            size = (round(min([_WIDEST_CIRCLE, *filter(None, gaps)]), 2),) * 2
        with reader.catching(space.where, f"space '{space.id}': "):
            shape = convert("|".join(board.SPACE_SHAPES), space.values.get("space-shape") or shape, {})
            size = units.size(space.values["space-size"]) if space.values.get("space-size") else size
        yield replace(space, shape=shape, size=size)


def _listed(fields: Fields, folder: Path) -> list[Row]:
    rows: list[Row] = []
    if table := fields.node("table"):
        rows += file_table(fields.reader, folder, table).rows
    if spaces := fields.node("spaces"):
        rows += inline_table(fields.reader, spaces).rows
    return rows


def _generate(kind: str, settings: Fields) -> Iterable[Cells]:
    get = settings.get
    at = get("at", (0, 0))
    prefix = get("prefix", "")
    spaces: Iterable[Cells]
    if kind == "square":
        columns, rows = get("columns", 1), get("rows", 1)
        count = max(columns, 0) * rows
        spaces = board.square_spaces(columns, rows, get("size", 1), at)
    elif kind == "hex":
        radius = get("radius", 1)
        count = 3 * radius * (abs(radius) + 1) + 1
        spaces = board.hex_spaces(radius, get("size", 1), at)
    elif kind == "ring":
        count = get("slots", 1)
        spaces = board.ring_spaces(count, get("radius", 1), at, get("start", 0), prefix) if "radius" in settings else ()
    else:
        count = get("count", 1)
        spaces = board.track_spaces(
            count, at, get("step", (0, 0)), get("columns", 0), get("first", 1), prefix, get("snake", False)
        )
    if not 0 < count <= limits.BOARD_SPACES:
        raise ValueError(_TOO_MANY)
    return spaces


def _add_tags(reader: Reader, node: Node | None, cells: dict[str, Cells]) -> None:
    for tag, members in reader.mapping(node, "'tags'").items():
        for member in reader.items(members, f"tag '{tag}'"):
            chosen = []
            if not isinstance(member.value, str):
                condition = read_condition(reader, member)
                with reader.catching(member.where):
                    chosen = [values for values in cells.values() if holds(condition, values)]
            elif member.value in cells:
                chosen = [cells[member.value]]
            else:
                reader.report(member.where, f"there is no space '{member.value}'; {suggest(member.value, cells)}")
            for values in chosen:
                values["tags"] = f"{values.get('tags', '')} {tag}".strip()


def _space(reader: Reader, values: Cells, where: Where, everything: dict[str, Cells]) -> Space:
    row = Row(values["id"], values, where)
    x = y = 0.0
    with reader.catching(where, f"space '{row.id}' needs an x and a y: "):
        x, y = units.length(values.get("x", "")), units.length(values.get("y", ""))
    for link in row.words("links"):
        if link not in everything:
            reader.report(where, f"space '{row.id}' links to '{link}', which is no space; {suggest(link, everything)}")
    return Space(row.id, values, where, x, y, frozenset(row.words("tags")), tuple(row.words("links")))
