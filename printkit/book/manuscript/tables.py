"""Places the cells of an HTML table on a grid."""

from collections.abc import Callable, Iterator

from printkit.book.elements import Cell, Item, Table
from printkit.book.manuscript.attributes import alignment
from printkit.book.manuscript.colours import background_of, colour_cell
from printkit.pages.tree.nodes import Node

_WIDEST_SPAN = 50


def table_of(node: Node, content: Callable[[Node], list[Item]]) -> Table:
    """Leading rows that are in a `thead`, or have only `th` cells, are the table's head. A blank head is left out."""
    rows = [(row, group) for row, group in _rows(node) if not (group.tag == "thead" and _is_blank(row))]
    cells = list[Cell]()
    taken = set[tuple[int, int]]()
    head = 0
    for y, (row, group) in enumerate(rows):
        own = [cell for cell in row.elements if cell.tag in ("td", "th")]
        if head == y and (group.tag == "thead" or all(cell.tag == "th" for cell in own)):
            head += 1
        x = 0
        for cell in own:
            while (x, y) in taken:
                x += 1
            down = min(_span(cell, "rowspan") or len(rows), len(rows) - y)
            wanted = min(_span(cell, "colspan") or 1, _WIDEST_SPAN)
            across = next((n for n in range(wanted) if (x + n, y) in taken), wanted)
            taken |= {(x + right, y + lower) for right in range(across) for lower in range(down)}
            options: dict[str, object] = {"align": alignment(cell) or alignment(row), "strong": cell.tag == "th"}
            cells.append(Cell(children=content(cell), options=options, row=y, column=x, rows=down, columns=across))
            colour_cell(cells[-1], [cell, row, group, node])
    # A head that is the whole table, or whose cells reach into the body, cannot be repeated.
    if head == len(rows) or any(cell.row < head < cell.row + cell.rows for cell in cells):
        head = 0
    _drop_unused_columns(cells)
    return Table(children=[*cells], head=head)


def _rows(node: Node) -> Iterator[tuple[Node, Node]]:
    """Yields each row that has cells, and its parent."""
    for child in sorted(node.elements, key=lambda part: part.tag == "tfoot"):
        if child.tag == "tr" and child.elements:
            yield child, node
        elif child.tag in ("thead", "tbody", "tfoot"):
            yield from _rows(child)


def _is_blank(row: Node) -> bool:
    return not row.text and not any(cell.elements or background_of(cell) for cell in row.elements)


def _span(cell: Node, name: str) -> int:
    value = cell.attributes.get(name, "").strip()
    return int(value) if value.isdecimal() and len(value) < 6 else 1


def _drop_unused_columns(cells: list[Cell]) -> None:
    """Authors write `colspan="100"` for a cell that spans the table."""
    count = max((cell.column + 1 for cell in cells), default=0)
    for cell in cells:
        cell.columns = min(cell.columns, count - cell.column)
