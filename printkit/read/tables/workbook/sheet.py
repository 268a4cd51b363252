"""Puts a sheet's values and its formatting together, as the table that its designer sees."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from printkit.model import limits
from printkit.model.board import column_letters
from printkit.model.files import PICTURE_SUFFIXES
from printkit.model.problems import Problem, Where, fault
from printkit.read.tables.emphasis import marked_up
from printkit.read.tables.grid import HIDDEN_ADVICE, Grid, Table, as_table, find_grid
from printkit.read.tables.lines import TOO_LARGE, Lines
from printkit.read.tables.workbook.formatting import Cell, Formatting

_MOST_NAMED = 8
_FATES = {"skip": "left out", "keep": "kept", "": "read like the others (--skip-hidden leaves them out)"}


def sheet_table(lines: Lines, formatting: Formatting, where: Where, file_name: str, hidden: str) -> Table:
    """Makes the table. `file_name` is the workbook's path in the game's folder, and starts each picture's name."""
    _refuse_unsaved(formatting.unsaved, where)
    cells = dict(lines)
    for at, text in formatting.errors.items():
        _put(cells.setdefault(at[0], []), at[1], text, where)
    merged: dict[int, dict[int, int]] = {}
    for area in formatting.merged:
        merged.setdefault(area.top, {})[area.left] = area.right
    grid = find_grid(sorted(cells.items()), merged=merged)
    _drop_headings(grid, formatting)
    if not grid.body:
        return Table({}, (), where)
    shown: dict[int, dict[int, str]] = {}
    for (row, column), text in [*formatting.shown.items(), *_emphasised(grid, formatting)]:
        shown.setdefault(row, {})[column] = text
    _place_pictures(grid, formatting, file_name, where)
    _fill_merged(grid, formatting, cells, shown, where)
    found = _hidden(grid, formatting, where, hidden == "skip")
    notes = [f"hidden {what}, {_FATES[hidden]}: {names}" for what, (_, names) in found.items()]
    table = as_table(grid, where, shown)
    if not hidden:
        columns = found["columns"][1] if "columns" in found else ""
        table = replace(table, undecided=_undecided(found, formatting, where), undecided_columns=columns)
    if formatting.loose_pictures:
        advice = "use PNG or JPEG, and anchor each to its cell"
        notes.append(
            f"pictures that are in no cell, or of another kind, and not read: {formatting.loose_pictures}; {advice}"
        )
    summary = formatting.summary_formulas >= max(len(table.rows), 2) and 3 * formatting.summary_formulas >= len(
        table.rows
    ) * len(table.headers)
    warnings = (*table.warnings, *_errors(grid, formatting, where))
    return replace(table, notes=(*table.notes, *notes), purpose="a summary" if summary else "", warnings=warnings)


def _address(cell: Cell) -> str:
    return f"{column_letters(cell[1]).upper()}{cell[0]}"


def _listed(things: Iterable[object]) -> str:
    names = list(map(str, things))
    return ", ".join(names[:_MOST_NAMED]) + (f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED))


def _refuse_unsaved(cells: list[Cell], where: Where) -> None:
    if cells:
        raise fault(
            where._replace(line=min(cells)[0]),
            f"the formulas in {_listed(map(_address, sorted(cells)))} have no saved values; "
            "open the file in a spreadsheet program, and save it from there",
        )


def _errors(grid: Grid, formatting: Formatting, where: Where) -> tuple[Problem, ...]:
    if formatting.unreadable:
        message = "the formats here are damaged, so only plain values were read; open the file and save it again"
        return (Problem(where, message, warning=True),)
    rows = dict(grid.body)
    cells = sorted(
        at for at, text in formatting.errors.items() if text and at[0] in rows and rows[at[0]][at[1]] == text
    )
    if not cells:
        return ()
    message = f"{formatting.errors[cells[0]]} or the like stands in {_listed(map(_address, cells))}; mend the formulas"
    return (Problem(where._replace(line=cells[0][0]), message, warning=True),)


def _at(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _put(cells: list[str], column: int, text: str, where: Where) -> None:
    if column >= limits.COLUMNS:
        raise fault(where, TOO_LARGE)
    cells += [""] * (column + 1 - len(cells))
    cells[column] = text


def _drop_headings(grid: Grid, formatting: Formatting) -> None:
    """Removes section headings, which are rows with one cell merged across the whole table."""
    named = [column for column, header in enumerate(grid.header) if header]
    across = {
        area.top for area in formatting.merged if len(named) > 1 and area.left <= named[0] < named[-1] <= area.right
    }
    grid.skipped += [line for line, _ in grid.body if line in across]
    grid.body = [(line, cells) for line, cells in grid.body if line not in across]


def _emphasised(grid: Grid, formatting: Formatting) -> list[tuple[Cell, str]]:
    """Marks up bold and italic text. A column that is styled all the way down stays plain."""
    found = []
    for column in {column for _, column in formatting.runs}:
        filled = [(row, column) for row, cells in grid.body if _at(cells, column)]
        styles = {style for at in filled for text, style in formatting.runs.get(at, [("plain", 0)]) if text.strip()}
        if len(styles) > 1:
            found += [(at, marked_up(formatting.runs[at])) for at in filled if at in formatting.runs]
    return found


def _place_pictures(grid: Grid, formatting: Formatting, file_name: str, where: Where) -> None:
    """Puts each picture's name in its cell. If that column has text, it goes in the next, or else in a new one."""
    rows = dict(grid.body)
    spare = max(len(grid.header), *(len(cells) for _, cells in grid.body))
    columns = {column + step for _, column in formatting.pictures for step in (0, 1) if column < limits.COLUMNS}
    free = {x for x in columns if all(_is_picture(_at(cells, x)) for cells in rows.values())}
    for (row, column), member in sorted(formatting.pictures.items()):
        if row in rows and column in columns:
            place = next((x for x in (column, column + 1) if x in free), spare)
            _put(rows[row], place, f"{file_name}/{member}", where)
            if not _at(grid.header, place):
                _put(grid.header, place, "Picture", where)


def _is_picture(cell: str) -> bool:
    return not cell or PurePosixPath(cell).suffix.lower() in PICTURE_SUFFIXES


def _fill_merged(
    grid: Grid, formatting: Formatting, sheet: dict[int, list[str]], shown: dict[int, dict[int, str]], where: Where
) -> None:
    """A merged cell gives its value to each cell that it covers."""
    rows = dict(grid.body)
    named = [column for column, header in enumerate(grid.header) if header]
    last_row = grid.body[-1][0]
    room = limits.CELLS
    for top, left, bottom, right in formatting.merged:
        if top < grid.header_line <= bottom and not _at(grid.header, left):
            _put(grid.header, left, _at(sheet.get(top, ()), left).strip(), where)
        if top not in rows:
            continue
        covered = range(top, min(bottom, last_row) + 1)
        columns = [x for x in named if left < x <= right]
        if (room := room - len(covered) * (len(columns) + 1) - len(named)) < 0:
            raise fault(where, TOO_LARGE)
        value = _at(rows[top], left)
        look = shown.get(top, {}).get(left)
        for row, column in ((y, x) for y in covered if y in rows and value for x in (left, *columns)):
            _put(rows[row], column, value, where)
            shown.setdefault(row, {})[column] = value if look is None else look


def _undecided(found: dict[str, tuple[Where, str]], formatting: Formatting, where: Where) -> tuple[Problem, ...]:
    if formatting.unreadable:
        return (Problem(where, f"the formats here are damaged, so any row may be hidden; {HIDDEN_ADVICE}"),)
    if "rows" not in found:
        return ()
    place, names = found["rows"]
    also = (
        f". Skipping drops hidden columns too, so first unhide any that you print: {found['columns'][1]}"
        if "columns" in found
        else ""
    )
    return (Problem(place, f"there are hidden rows: {names}; {HIDDEN_ADVICE}{also}"),)


def _hidden(grid: Grid, formatting: Formatting, where: Where, skip: bool) -> dict[str, tuple[Where, str]]:
    """The place and the names of the hidden rows, and columns, that hold anything. With `skip`, it removes them."""
    width = max([len(grid.header), *(len(cells) for _, cells in grid.body)])
    last = grid.body[-1][0] if grid.body else 0
    lines = {line for span in formatting.hidden_rows for line in range(span.start, min(span.stop, last + 1))}
    rows = [(line, cells) for line, cells in grid.body if line in lines]
    spans = {
        column for span in set(formatting.hidden_columns) for column in range(max(span.start, 0), min(span.stop, width))
    }
    columns = [column for column in sorted(spans) if any(_at(cells, column) for _, cells in grid.body)]
    name = next((x for x, header in enumerate(grid.header) if header.lower() in ("name", "title")), 0)
    parts = {
        "rows": [f"{line} ({(_at(cells, name) or next(filter(None, cells)))[:30]})" for line, cells in rows],
        "columns": [_at(grid.header, column) or column_letters(column).upper() for column in columns],
    }
    if skip:
        for cells in (grid.header, *(cells for _, cells in grid.body)):
            for column in spans:
                cells[column : column + 1] = [""] * (column < len(cells))
        grid.body = [(line, cells) for line, cells in grid.body if line not in lines and any(cells)]
    firsts = {"rows": rows[0][0] if rows else 1, "columns": grid.header_line}
    return {what: (where._replace(line=firsts[what]), _listed(names)) for what, names in parts.items() if names}
