"""The `components` of a layout."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from printkit.model import limits
from printkit.model.board import Board
from printkit.model.expansion import COLUMN
from printkit.model.face import Face
from printkit.model.kit import Component, Piece
from printkit.model.problems import Problem, Where, suggest
from printkit.model.rows import Row
from printkit.model.template import template
from printkit.model.units import CARD_SIZES, Size
from printkit.read.layout.assembly import read_assembly
from printkit.read.layout.derived_cells import DerivedCells, with_line_breaks
from printkit.read.layout.expansions import ExpansionReader
from printkit.read.layout.keys import COMPONENT
from printkit.read.layout.numbering import NAMES, columns_used_by, numbers
from printkit.read.layout.rows import file_table, hidden_choice, inline_table, with_ids
from printkit.read.tables.counts import copies, count_column, guess_count_column
from printkit.read.tables.files import FileOptions
from printkit.read.tables.grid import Table
from printkit.read.tables.rich_text import has_html, with_rich_text
from printkit.read.tables.unfinished import without_unfinished
from printkit.read.translation.languages import language_columns
from printkit.read.translation.translate import Translation
from printkit.read.yaml_fields import Fields, Reader
from printkit.read.yaml_nodes import Node

_ROUND = ("token", "chip", "dial")
_FOLDED = ("standee", "die", "box")
_BOX_CLEARANCE = 1.5


@dataclass
class ComponentReader:
    reader: Reader
    folder: Path
    faces: Mapping[str, Face]
    boards: Mapping[str, Board]
    values: Mapping[str, str]
    translation: Translation
    expansions: ExpansionReader
    loaded: Mapping[str, Table]

    def read_all(self, nodes: dict[str, Node]) -> dict[str, Component]:
        specs = {
            name: self.reader.fields(node, COMPONENT, f"component '{name}'", ("kind", "front"))
            for name, node in nodes.items()
        }
        components: dict[str, Component] = {}
        total = 0
        for name, fields in specs.items():
            components[name] = self._component(name, fields)
            total += components[name].count
            if total > limits.COPIES:
                self.reader.report(fields.where, f"the kit passes the limit of {limits.COPIES:,} pieces; print fewer")
                return components
        for name, fields in specs.items():
            if "holds" in fields:
                components[name] = self._sized_to_deck(components[name], fields, components)
        return components

    def _component(self, name: str, fields: Fields) -> Component:
        kind = fields.get("kind", "card")
        shape = fields.get("shape", "circle" if kind in _ROUND else "rect")
        shape = fields.get("outline") or shape
        if kind in _FOLDED and shape != "rect":
            self.reader.report(fields.place("shape"), f"a {kind} is folded from rectangles; remove 'shape'")
        if doubt := fields.get("unconfirmed"):
            advice = "delete this line to publish it as it is, or else remove it from the layout"
            self.reader.undecided.append(Problem(fields.place("unconfirmed"), f"'{name}': {doubt}; {advice}"))
        size = self._size(name, kind, shape, fields)
        if kind == "box" and "holds" not in fields and not fields.get("depth"):
            self.reader.report(fields.where, f"box '{name}' has no depth; add 'depth', or 'holds' with a deck")
        return Component(
            id=name,
            kind=kind,
            name=fields.get("name") or name.replace("-", " ").capitalize(),
            size=size,
            shape=shape,
            pieces=self._pieces(name, fields),
            where=fields.where,
            sides=self._sides(fields) if kind == "die" else (),
            boards=self._boards(fields),
            depth=fields.get("depth") or (min(size[0] * 0.4, 12) if kind == "standee" else 0),
            style=fields.get("style", "tuck") if kind == "box" else "",
            assembly=read_assembly(fields),
            note=fields.get("note", ""),
        )

    def _size(self, name: str, kind: str, shape: str, fields: Fields) -> Size:
        if "size" not in fields and kind != "card" and "holds" not in fields and "kind" in fields:
            self.reader.report(fields.where, f"component '{name}' needs 'size'; add one, like 25 or 60x40")
        width, height = fields.get("size", CARD_SIZES["poker"])
        if kind == "die" and width != height and "size" in fields:
            self.reader.report(fields.place("size"), "a die is a cube; give its size as one length")
        if width == height and shape.endswith("hex"):
            across_points = width * 2 / math.sqrt(3)
            return (width, across_points) if shape == "hex" else (across_points, width)
        return width, height

    def _table(self, name: str, fields: Fields) -> Table:
        if "rows" in fields and "table" in fields:
            self.reader.report(fields.place("table"), "a component takes 'rows' or 'table'; remove one")
        if name in self.loaded:
            return self.loaded[name]
        if "://" in fields.get("table", ""):
            advice = "give it as 'url', name a file such as cards.xlsx with 'table', and run printkit pull"
            self.reader.report(fields.place("table"), f"this is a URL, and no build fetches one; {advice}")
            return Table({}, (), fields.where)
        if "url" in fields and not (self.folder / fields.get("table", "")).is_file():
            advice = "run printkit pull" if "table" in fields else "name its file with 'table', and run printkit pull"
            self.reader.report(fields.place("url"), f"this sheet has not been fetched yet; {advice}")
            return Table({}, (), fields.where)
        if node := fields.node("table"):
            reading = FileOptions(fields.get("sheet"), (), fields.get("encoding"), hidden_choice(fields))
            return self._finished(file_table(self.reader, self.folder, node, reading), name, fields)
        if node := fields.node("rows"):
            return inline_table(self.reader, node)
        return Table({}, (Row("", {"id": name}, fields.where),), fields.where)

    def _finished(self, table: Table, name: str, fields: Fields) -> Table:
        with self.reader.catching(fields.where):
            if fields.get("skip-unfinished") and table.rows:
                table = without_unfinished(replace(table, notes=()), count_column(table, fields.get("count-column")))
                self.reader.notes += [f"{name}: {note}" for note in table.notes]
        return table

    def _pieces(self, name: str, fields: Fields) -> dict[str, Piece]:
        table = self._table(name, fields)
        rows = with_ids(self.reader, table.rows, unique=name not in self.loaded)
        if self.translation.needed or language_columns(tuple(table.headers)):
            rows = [self.translation.row(row) for row in rows]
        if fields.get("rich-text"):
            rows = list(map(with_rich_text, rows))
        elif "rich-text" not in fields and any(has_html(cell) for row in rows for cell in row.values.values()):
            self.reader.notes.append(f"{name}: HTML in the cells prints as typed; to apply it, add rich-text: true")
        if mark := fields.get("line-break"):
            rows = [with_line_breaks(row, mark) for row in rows]
        derived_cells = DerivedCells(fields, self.values, self.translation, table.headers)
        home = self.expansions.of_component(fields)
        if self.expansions.names:
            rows = [self.expansions.row(derived_cells.apply_one(row, COLUMN), home) for row in rows]
            derived_cells.forget(COLUMN)
        advice = "printkit new --from makes a layout that fills it" if self.loaded else "to fill it, add fill: [COLUMN]"
        derived_cells.warn_of_placeholders(rows, advice)
        counts = self._counts(name, table, rows, fields)
        front, back = fields.get("front", ""), fields.get("back", "")
        # Which faces a row uses may be derived, and what is derived may quote the card's number.
        faces = [face for text in (front, back) for face in (self.faces if template(text).names else [text])]
        used = columns_used_by(faces, self.faces) | derived_cells.names(rows)
        wanted = (used & NAMES) - set(table.headers)
        printed = [(row, count) for row, count in zip(rows, counts) if count]
        if "table" in fields and name not in self.loaded:
            self._warn_of_blanks([row for row, _ in printed], used | {*template(front).names}, table)
        sets = [row.values[COLUMN] if self.expansions.names else "" for row, _ in printed]
        numbering = numbers([count for _, count in printed], sets, wanted if sum(counts) <= limits.COPIES else set())
        pieces = {}
        sides = None
        by_row = not front or "{" in front + back
        for (row, count), known in zip(printed, numbering):
            each = [derived_cells.apply(replace(row, shown={**row.shown, **own}) if own else row) for own in known]
            row = each[0]
            worded = [key for key in (*wanted, *derived_cells.columns) if key in row.printed] if each[1:] else []
            own = tuple({key: copy.text(key) for key in sorted(worded)} for copy in each) if worded else ()
            if sides is None or by_row:
                sides = self._faces(front, back, row, fields)
            pieces[row.id] = Piece(row.id, row.values, row.where, count, *sides, shown=row.shown, copies=own)
        return pieces

    def _warn_of_blanks(self, rows: list[Row], used: set[str], table: Table) -> None:
        """A row with a name or an id may be meant to be blank."""
        if shown := [key for key in table.headers if key in used]:
            telling = [key for key in table.headers if key in (*shown, "name", "id")]
            if blank := [row for row in rows if not any(row.values[key] for key in telling)]:
                more = f" (nor have {len(blank) - 1:,} more)" if blank[1:] else ""
                advice = "delete it, give it a name if it is meant to be blank, or add skip-unfinished: true"
                message = f"this row has nothing that its piece prints{more}; {advice}"
                self.reader.warnings.append(Problem(blank[0].where, message, warning=True))

    def _faces(self, front: str, back: str, row: Row, fields: Fields) -> tuple[str, str | None]:
        with self.reader.catching(fields.where):
            if not (face := self._face(front, row, fields.place("front"))) and "front" in fields:
                self.reader.report(row.where, "this row has no front; name a face for it")
            return face, self._face(back, row, fields.place("back")) or None
        return "", None

    def _counts(self, name: str, table: Table, rows: list[Row], fields: Fields) -> list[int]:
        counted = None
        default = fields.get("count", 1)
        counts = [0] * len(rows)
        with self.reader.catching(fields.where):
            counted = count_column(table, fields.get("count-column")) if table.rows else None
        if table.where.sheet and name not in self.loaded:
            source = f"counts from column {table.headers[counted]}" if counted else "no count column"
            self.reader.notes.append(f"{name}: sheet {table.where.sheet}, {source}")
        is_uncounted = not (counted or "count-column" in fields or name in self.loaded or self.reader.problems)
        if is_uncounted and "table" in fields and (likely := guess_count_column(table, None)[0]):
            self.reader.notes.append(f'{name}: if {likely} is the count, add count-column: "{likely}"')
        known: dict[str, int] = {}
        for index, row in enumerate(rows):
            if (cell := row.values.get(counted, "") if counted else "") not in known:
                with self.reader.catching(fields.where):
                    known[cell] = copies(row, counted, default)
            counts[index] = known.get(cell, 0)
        return counts

    def _face(self, text: str, row: Row, where: Where) -> str:
        pattern = template(text)
        name = str(pattern.fill({**self.values, **row.values})) if pattern.names else text
        if name and name not in self.faces:
            self.reader.report(
                row.where if pattern.names else where, f"there is no face '{name}'; {suggest(name, self.faces)}"
            )
        return name

    def _sides(self, fields: Fields) -> tuple[Row, ...]:
        node = fields.node("sides")
        if node is None:
            return tuple(Row(str(value), {"value": str(value)}, fields.where) for value in range(1, 7))
        rows = inline_table(self.reader, node).rows
        if len(rows) != 6:
            self.reader.report(node.where, f"a die has six sides, and {len(rows)} are listed; list six")
        sides = (Row(str(n), {"value": str(n), **row.values}, row.where) for n, row in enumerate(rows, 1))
        return tuple(map(self.translation.row, sides))

    def _boards(self, fields: Fields) -> tuple[Board, ...]:
        names = fields.get("spaces", "").split()
        for name in names:
            if name not in self.boards:
                self.reader.report(fields.place("spaces"), f"there is no board '{name}'; {suggest(name, self.boards)}")
        listed = [self.boards[name] for name in names if name in self.boards]
        # A map's places and its routes lie on one piece, so naming either is enough.
        places = {board.between or board.id for board in listed}
        rest = (
            board for board in self.boards.values() if (board.between or board.id) in places and board not in listed
        )
        return (*listed, *rest)

    def _sized_to_deck(self, box: Component, fields: Fields, components: dict[str, Component]) -> Component:
        name = fields.get("holds", "")
        if name not in components:
            self.reader.report(fields.place("holds"), f"there is no component '{name}'; {suggest(name, components)}")
            return box
        deck = components[name]
        # The base game's box has room for every expansion. An expansion's box is for its own cards.
        home = self.expansions.of_component(fields)
        own = sum(piece.count for piece in deck.pieces.values() if home and piece.values[COLUMN] == home)
        depth = max((own or deck.count) * fields.get("thickness", 0.32) + _BOX_CLEARANCE, 6)
        return replace(
            box, size=(deck.size[0] + _BOX_CLEARANCE, deck.size[1] + _BOX_CLEARANCE), depth=box.depth or depth
        )
