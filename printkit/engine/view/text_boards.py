"""A Game's square and hex boards in plain text."""

from typing import TYPE_CHECKING

from printkit.engine.declare.areas import Area
from printkit.engine.declare.pieces import Rows, Space
from printkit.engine.declare.spaces import Spaces, Track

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
    return "\n".join([*(_board(*board) for board in boards.items()), *filter(None, [", ".join(legend)])])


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
