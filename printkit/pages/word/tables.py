"""Decides how each table is written: with pipes, as HTML, or as the box around some text that it really is."""

from bs4 import Tag

# The attribute of a table that Markdown's own tables can hold.
PIPES = "pipes"
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]


def choose_form(table: Tag) -> None:
    for group in table.find_all(["thead", "tbody"], recursive=False):
        group.unwrap()
    rows = [row.find_all(["td", "th"], recursive=False) for row in table.find_all("tr", recursive=False)]
    cells = [cell for row in rows for cell in row]
    if not any(cell.contents or cell.has_attr("style") for cell in cells):
        table.decompose()
    elif len(cells) == 1 and cells[0].contents:
        cells[0].name = "blockquote"
        table.replace_with(cells[0])
    else:
        for cell in cells:
            _plain_label(cell)
        is_grid = all(len(row) == len(rows[0]) for row in rows) and not any(cell.attrs for cell in cells)
        holds_only_lines = all(child.name == "p" for cell in cells for child in cell.find_all(recursive=False))
        if is_grid and holds_only_lines and cells[0].name == "th":
            table[PIPES] = ""


def _plain_label(cell: Tag) -> None:
    """A header is bold already, and a heading that is alone in its cell heads nothing."""
    if len(cell.contents) == 1 and (heading := cell.find(_HEADINGS, recursive=False)):
        heading.name = "p"
    for bold in cell.find_all("strong") if cell.name == "th" else ():
        bold.unwrap()
