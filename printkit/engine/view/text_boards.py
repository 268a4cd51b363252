"""A Game's square and hex boards in plain text."""

from typing import TYPE_CHECKING, Any

from printkit.engine.declare.areas import Area
from printkit.engine.declare.pieces import Rows, Space
from printkit.engine.view.open_tables import open_tables
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.spaces import Spaces, Track

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def sketch(game: "Game") -> str:
    """Each zone has a mark: the start of its area's id or of its own name, in capitals for an area's own piece."""
    boards: dict[Rows[Space], dict[Space, str]] = {}
    key: dict[str, str] = {}
    zones = [zone for zone in game._ledger.zones if isinstance(zone, Spaces) and not isinstance(zone, Track)]
    for zone in sorted(zones, key=lambda zone: (isinstance(zone.area, Area), zone.kind == "spot")):
        for space in (space for space in zone.spaces if space.board and {"q", "column"} & space.row.values.keys()):
            word = zone.area.id if isinstance(zone.area, Area) else zone.spec.attribute
            meaning = str(zone.area if zone.kind == "spot" and zone.area is not game else zone)
            word = word.upper() if zone.kind == "spot" else word
            tries = [word[:3], *(word[:2] + letter for letter in word[3:] + "23456789")]
            mark = next((mark for mark in tries if key.setdefault(mark, meaning) == meaning), "?")
            boards.setdefault(space.siblings, {})[space] = mark
    shown = {mark for marks in boards.values() for mark in marks.values()}
    legend = [f"{mark} {meaning}" for mark, meaning in key.items() if mark in shown and mark.lower() != meaning.lower()]
    tables = [_open_table(zone) for zone in open_tables(game) if zone]
    return "\n".join([*(_board(*board) for board in boards.items()), *filter(None, [", ".join(legend)]), *tables])


def _open_table(zone: OpenTable[Any, Any]) -> str:
    """Each tile with its turns, as in `bend+1`, and the id of each empty cell beside them."""
    words = {cell: f"({cell.id})" for cell in zone.frontier}
    words |= {cell: tile.word + f"+{zone.turns(tile)}" * bool(zone.turns(tile)) for tile, cell in zone.items()}
    width = max(map(len, words.values())) + 1
    # Hexes lie half a step aside, or half a step down.
    size = {"hex": (width, 4 / 3), "flat-hex": (width * 4 / 3, 2)}.get(zone.spec.cells._SHAPE, (width, 1))
    spots = sorted((round(y), round(x), word) for cell, word in words.items() for x, y in [cell._centre(size)])
    left = min(x for _, x, _ in spots)
    lines: dict[int, str] = {}
    for y, x, word in spots:
        lines[y] = lines.get(y, "").ljust(x - left) + word.center(width).rstrip()
    return "\n".join([f"{zone}:", *lines.values()])


def _board(spaces: Rows[Space], marks: dict[Space, str]) -> str:
    """A row of hexes starts with the id of its first. A space with a tag that few have shows that tag's initial."""
    common = {tag for space in spaces for tag in space.tags if len(spaces.tagged(tag)) > len(spaces) / 8}
    rows: dict[str, str] = {}
    for space in spaces:
        cells = space.row.values
        tags = sorted(space.tags - common)
        line, indent = (cells["r"], 2 * abs(int(cells["r"]))) if "q" in cells else (cells["row"], 0)
        mark = marks.get(space) or ("###" if "blocked" in tags else f"({tags[0][0]})" if tags else ".")
        rows[line] = rows.get(line, f"{space.id if 'q' in cells else line:>6} " + " " * indent) + mark.center(4)
    letters = "".join(dict.fromkeys(space.row.values.get("letter", "").center(4) for space in spaces))
    return "\n".join(row.rstrip() for row in [" " * 7 + letters, *rows.values()] if row.strip())
