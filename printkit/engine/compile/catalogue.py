"""Makes each printed copy, space and table entry of a kit into an object of the class that the rules declare for it."""

import inspect
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, ClassVar, TypeVar

from printkit.engine.compile.source_lines import where_declared
from printkit.engine.compile.type_hints import Hint, from_cell, hints_of, is_thing, origin_of
from printkit.engine.declare.pieces import Column, Entry, Piece, Rows, Space, Thing, column_for
from printkit.engine.declare.read_only import lock
from printkit.engine.geometry.hexes import Hex
from printkit.engine.geometry.open_cells import OpenCell
from printkit.engine.geometry.routes import Route
from printkit.engine.geometry.squares import Square
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, fault, suggest
from printkit.model.rows import Row

T = TypeVar("T", bound=Thing)
_SOURCES: dict[type, str] = {Piece: "component", Space: "board", Entry: "table"}


def declared_things(game: type) -> list[type[Thing]]:
    """The kinds of row in the modules of a game's classes, and in the modules of those."""
    found: dict[type[Thing], None] = {}
    modules = [base.__module__ for base in game.__mro__]
    for module in modules:
        if not module.startswith("printkit.engine"):
            for value in vars(sys.modules[module]).values():
                if is_thing(value) and value not in found:
                    found[value] = None
                    if value.__module__ not in modules:
                        modules.append(value.__module__)
    return [kind for kind in found if kind._of]


class Catalogue:
    """`pieces` has every printed copy, at the index of its `serial`."""

    def __init__(self, kit: Kit, declared: Iterable[type[Thing]]) -> None:
        self.kit = kit
        self._classes: dict[tuple[type, str], Any] = {}
        for kind in declared:
            base = next((base for base in _SOURCES if issubclass(kind, base)), None)
            if base and issubclass(kind, self._classes.get((base, kind._of), Thing)):
                self._classes[base, kind._of] = kind
        self.pieces: list[Piece] = []
        self.copies: dict[tuple[str, str], list[Piece]] = {}
        self._rows: dict[tuple[type, str], Rows[Any]] = {}
        self._by_class: dict[type, Rows[Any]] = {}
        self._make_pieces()
        self._make_spaces()
        for name, table in kit.tables.items():
            self._rows[Entry, name] = Rows(self._make(Entry, name, row) for row in table)
        self._read_cells()
        for thing in chain(self.pieces, *self._rows.values()):
            lock(thing)

    def _make(self, base: type[T], source: str, row: Row) -> T:
        thing: T = object.__new__(self._classes.get((base, source), base))
        identify(thing, row.id, row)
        return thing

    def _make_pieces(self) -> None:
        for component in self.kit.components.values():
            for row in component.pieces.values():
                copies = self.copies[component.id, row.id] = [
                    self._make(Piece, component.id, row) for _ in range(row.count)
                ]
                for piece in copies:
                    piece.component = component.id
                    piece.serial = len(self.pieces)
                    self.pieces.append(piece)
            self._rows[Piece, component.id] = Rows(self.copies[component.id, name][0] for name in component.pieces)

    def _make_spaces(self) -> None:
        for board in self.kit.boards.values():
            columns = next((row.values.keys() for row in board.spaces.values()), ())
            if board.between:
                self._classes.setdefault((Space, board.id), Route)
            elif {"q", "r"} <= {*columns} or {"row", "column"} <= {*columns}:
                self._classes.setdefault((Space, board.id), Hex if "q" in columns else Square)
            spaces = self._rows[Space, board.id] = Rows(
                self._make(Space, board.id, row) for row in board.spaces.values()
            )
            for index, (space, row) in enumerate(zip(spaces, board.spaces.values())):
                space.board = board.id
                space.index = index
                space.tags = row.tags
                space.siblings = spaces
                space.links = tuple(spaces[link] for link in row.links)
        for board in (board for board in self.kit.boards.values() if board.between):
            places = self._rows[Space, board.between]
            for route in self._rows[Space, board.id]:
                row = route.row
                route.ends = places[row["from"]], places[row["to"]]
                route.length = row.number("length")
                route.colour = row.values.get("colour", "")
                if "name" in vars(route) and not (row.values.get("name") or route._called):
                    route.name = f"{route.ends[0]}–{route.ends[1]}"

    def _read_cells(self) -> None:
        problems: list[Problem] = []
        for (base, source), kind in self._classes.items():
            columns = cell_hints(kind)
            for thing in self.rows(base, source):
                try:
                    cells = self.cells(kind, columns, thing.row)
                except InputError as error:
                    problems += error.problems
                    continue
                for copy in self.copies[source, thing.id] if base is Piece else [thing]:
                    vars(copy).update(cells)
        if problems:
            raise InputError(problems)

    def cells(self, kind: type, columns: Mapping[str, Hint], row: Row) -> dict[str, Any]:
        cells = {}
        for attribute, annotation in columns.items():
            if isinstance(annotation, str):
                raise fault(where_declared(kind, kind, attribute), f"the rules define no '{annotation}'; import it")
            name = column_of(kind, attribute, row)
            try:
                # A number is read from the cell's value, whatever format shows it.
                cells[attribute] = (
                    row.number(name) if annotation is int else from_cell(annotation, row[name], self.find)
                )
            except ValueError as error:
                raise fault(row.where, f"column '{name}': {error}") from None
        return cells

    def tables(self) -> Iterator[tuple[type, list[Row]]]:
        """Each class that the rules declare for a table, with its rows."""
        return ((kind, [thing.row for thing in self.rows(*source)]) for source, kind in self._classes.items())

    def rows(self, base: type, source: str) -> Rows[Any]:
        if (base, source) not in self._rows:
            known = [name for other, name in self._rows if other is base]
            raise fault(self.kit.where, f"the rules need a {_SOURCES[base]} '{source}'; {suggest(source, known)}")
        return self._rows[base, source]

    def all(self, kind: type[T]) -> Rows[T]:
        if kind not in self._by_class:
            base = next((base for base in _SOURCES if issubclass(kind, base)), None)
            if base is None or not kind._of:
                raise TypeError(f'{kind.__name__} is not the class of one table; declare a subclass with of="..."')
            self._by_class[kind] = self.rows(base, kind._of)
        return self._by_class[kind]

    def find(self, kind: type[Thing], name: str) -> Any:
        """By id. `id#2` is the second copy of a piece."""
        if issubclass(kind, OpenCell):
            return kind.named(name)
        rows = self.all(kind)
        if found := rows.get(name):
            return found
        if issubclass(kind, Piece):
            return self.copy_named(kind._of, name)
        raise ValueError(f"there is no {kind._of} '{name}'; {suggest(name, (row.id for row in rows))}")

    def copy_named(self, component: str, key: str) -> Piece:
        name, _, number = (key, "", "1") if (component, key) in self.copies else key.rpartition("#")
        copies = self.copies.get((component, name), [])
        if number.isdecimal() and len(number) < 9 and 1 <= int(number) <= len(copies):
            return copies[int(number) - 1]
        raise ValueError(f"there is no {component} '{key}'; {suggest(key, self.kit.pieces(component))}")

    def key(self, thing: Thing) -> str:
        """The id that `find` takes."""
        number = self.copy_number(thing) if isinstance(thing, Piece) else 1
        return f"{thing.id}#{number}" if number > 1 else thing.id

    def copy_number(self, piece: Piece) -> int:
        """From 1."""
        return piece.serial - self.copies[piece.component, piece.id][0].serial + 1

    def table_of(self, entry: Entry) -> str:
        return next(name for (base, name), rows in self._rows.items() if base is Entry and rows.get(entry.id) is entry)


def identify(thing: Thing, name: str, row: Row) -> None:
    """A class may work out its own `name` and `word`."""
    thing.id = name
    thing.row = row
    words = name.replace("-", " ")
    called = thing._called.format_map({"id": name, "words": words, "Words": words.capitalize(), **row.values})
    # A move is words with spaces between them.
    for attribute, value in (("name", called or row.values.get("name") or name), ("word", "-".join(name.split()))):
        if not hasattr(type(thing), attribute) or getattr(getattr(type(thing), attribute), "fset", None):
            setattr(thing, attribute, value)


def column_of(kind: type, attribute: str, row: Row) -> str:
    declared = getattr(kind, attribute, None)
    return declared.name if isinstance(declared, Column) else column_for(attribute, row)


def cell_hints(kind: type) -> dict[str, Hint]:
    """An annotation without a value is a cell."""

    def value(name: str) -> Any:
        own = next(base for base in kind.__mro__ if name in vars(base) or name in inspect.get_annotations(base))
        return vars(own).get(name, Column(""))

    hints = {name: hint for name, hint in hints_of(kind).items() if ClassVar not in (hint, origin_of(hint))}
    return {name: hint for name, hint in hints.items() if isinstance(value(name), Column)}
