"""Places spaces on a board, and joins them with routes or links."""

import math
from collections.abc import Mapping

from printkit.model.board import Board, Space
from printkit.model.units import Point
from printkit.read.layout.numbering import walk
from printkit.read.layout.rows import slug
from printkit.read.routes.planner import GAP_MM
from printkit.studio import Refusal
from printkit.studio.design import Design
from printkit.studio.edits.elements import append_element
from printkit.studio.edits.icons import list_icons
from printkit.studio.edits.names import unused
from printkit.studio.edits.new_elements import Fields
from printkit.studio.edits.numbers import length_like, number
from printkit.studio.rows import InlineRows, Rows, file_rows, not_editable

Shown = dict[str, list[str] | None]
_SPACE_MM = 12
_SEGMENT = (14, 5)
_SPACE_LOOK: list[Fields] = [
    {"circle": ["0", "0", number(_SPACE_MM / 2)], "fill": "white", "stroke": "black", "line": "0.6"},
    {
        "text": "{name}",
        "box": ["-18", "6.5", "36", "6"],
        "size": "11",
        "bold": "true",
        "align": "center",
        "stroke": "white",
        "line": "0.6",
    },
]


def add_space(design: Design, component: str, face: str, at: Point, board: str = "") -> Shown:
    """Without a `board`, the component is given one, and its face an element that draws the spaces."""
    kit = design.kit
    spaces = kit.boards[board].spaces if board else {}
    if not board:
        board = unused(f"{component}-spaces", {*kit.boards, *kit.components, *kit.tables})
        design.board(board).set({"defaults": {"name": "", "space-size": str(_SPACE_MM)}, "spaces": []})
        design.component(component).field("spaces").set(board)
        append_element(design, face, {"each": board, "elements": list(_SPACE_LOOK)})
    name = unused(f"space-{len(spaces) + 1}", spaces)
    table = _table_to_add_to(design, board)
    is_named = table.headers and "id" not in table.headers and "name" in table.headers
    _append(table, {"name" if is_named else "id": name, "x": number(at[0]), "y": number(at[1])})
    return {"space": [board, name]}


def move_space(design: Design, board: str, space: str, to: Point) -> None:
    table, index = _row(design, design.kit.boards[board], space)
    for column, value in zip("xy", to):
        _set(table, index, column, length_like(table.rows[index].values.get(column, ""), value))


def set_board_cell(design: Design, board: str, space: str, column: str, text: str) -> Shown:
    """If the cell names the space, the routes and links that lead to it follow."""
    places = design.kit.boards[board]
    table, index = _row(design, places, space)
    _set(table, index, column, text)
    list_icons(design, text)
    if places.between:
        return {}
    name = _id_of(table.rows[index].values)
    for routes, route in _routes_at(design, board, space) if column in ("id", "name") else ():
        rows, row = _row(design, routes, route.id)
        for end in ("from", "to"):
            if route[end] == space and (written := rows.rows[row].values[end]) != name:
                rows.set(row, end, text if column == "name" and written != space else name)
    if name != space:
        _relink(design, places, space, name)
    return {"space": [board, name]}


def join_spaces(design: Design, face: str, board: str, start: str, end: str, by: str, colour: str = "") -> Shown:
    """Joins them `by` a route, which has segments, or by a link, which leads both ways."""
    places = design.kit.boards[board]
    if by == "link":
        for one, other in ((start, end), (end, start)):
            if other not in places.spaces[one].links:
                _set(*_row(design, places, one), "links", " ".join((*places.spaces[one].links, other)))
        _draw_under_spaces(design, face, board, {"links": board, "line": "1.2"})
        return {"space": None}
    known = next((each for each in design.kit.boards.values() if each.between == board), None)
    routes = known.id if known else unused(f"{board.removesuffix('-spaces')}-routes", design.kit.boards)
    if not known:
        design.board(routes).set({"between": board, "segment": "{}x{}".format(*_SEGMENT), "spaces": []})
        _draw_under_spaces(design, face, board, {"routes": routes})
    segment = next((route.size[0] for route in known.spaces.values()), _SEGMENT[0]) if known else _SEGMENT[0]
    ends = places.spaces[start], places.spaces[end]
    room = math.dist(*((each.x, each.y) for each in ends)) - sum(max(each.size) / 2 + GAP_MM for each in ends)
    table = _table_to_add_to(design, routes)
    values = {"from": start, "to": end, "length": str(max(1, int(room / (segment + GAP_MM))))}
    _append(table, values | ({"color" if "color" in table.headers else "colour": colour} if colour else {}))
    return {"space": None}


def unlink_spaces(design: Design, board: str, start: str, end: str) -> Shown:
    places = design.kit.boards[board]
    for one, other in ((start, end), (end, start)):
        if other in (links := places.spaces[one].links):
            _set(*_row(design, places, one), "links", " ".join(link for link in links if link != other))
    return {"space": None}


def delete_from_board(design: Design, board: str, space: str) -> Shown:
    """Deletes a route, or a space with the routes and links that lead to it."""
    own = design.kit.boards[board]
    if _listed(design, own, space) is None:
        raise Refusal("this space is part of a generated grid or track, so it cannot be deleted alone")
    if not own.between:
        _relink(design, own, space, "")
    # From the last, so that the rows before it keep their numbers.
    found = [_row(design, routes, route.id) for routes, route in _routes_at(design, board, space)]
    for table, index in (*reversed(found), _row(design, own, space)):
        table.remove(index)
    return {"space": None}


def _draw_under_spaces(design: Design, face: str, board: str, fields: Fields) -> None:
    kind, name = next(iter(fields.items()))
    if not any(each.options.get(kind) == name for own in design.kit.faces.values() for each in walk(own.elements)):
        elements = design.elements(face).children
        spaces = next((index for index, each in enumerate(elements) if each.field("each").text == board), None)
        if kind == "routes" and spaces is not None:  # the spaces have their own look and names
            blank = unused("no-marker", design.kit.faces)
            design.game.field("faces")[blank].set([])
            fields = fields | {"names": "false", "place": blank}
        append_element(design, face, fields, spaces)


def _routes_at(design: Design, board: str, space: str) -> list[tuple[Board, Space]]:
    maps = (routes for routes in design.kit.boards.values() if routes.between == board)
    return [(own, route) for own in maps for route in own.spaces.values() if space in (route["from"], route["to"])]


def _relink(design: Design, board: Board, old: str, new: str) -> None:
    for space in (space for space in board.spaces.values() if old in space.links and space.id != old):
        links = (new if link == old else link for link in space.links)
        _set(*_row(design, board, space.id), "links", " ".join(filter(None, links)))


def _id_of(values: Mapping[str, str]) -> str:
    return values.get("id") or slug(values.get("name", ""))


def _listed(design: Design, board: Board, space: str) -> tuple[Rows, int] | None:
    """The table and the row of a space, unless it is only generated."""
    owner = design.board(board.id)
    inline, table = InlineRows(owner.field("spaces")), file_rows(design, owner)
    if board.between:
        index = list(board.spaces).index(space)
        in_file = len(board.spaces) - len(inline.rows)
        if index >= in_file or table:
            return (table, index) if table and index < in_file else (inline, index - in_file)
    else:
        for rows in filter(None, (table, inline)):
            for index, row in enumerate(rows.rows):
                if _id_of(row.values) == space:
                    return rows, index
    if not table and board.spaces[space].where.file != board.where.file:
        raise not_editable(design, owner)
    return None


def _row(design: Design, board: Board, space: str) -> tuple[Rows, int]:
    """A generated space is given a row, which overrides it."""
    if found := _listed(design, board, space):
        return found
    _append(table := _table_to_add_to(design, board.id), {"id": space})
    return table, len(table.rows) - 1


def _table_to_add_to(design: Design, board: str) -> Rows:
    owner = design.board(board)
    return file_rows(design, owner) or InlineRows(owner.field("spaces"))


def _with_columns(table: Rows, *columns: str) -> None:
    for column in columns:
        if column not in table.headers and not isinstance(table, InlineRows):
            table.add_column(column)


def _append(table: Rows, values: Mapping[str, str]) -> None:
    _with_columns(table, *values)
    table.insert(len(table.rows), values)


def _set(table: Rows, index: int, column: str, text: str) -> None:
    _with_columns(table, column)
    table.set(index, column, text)
