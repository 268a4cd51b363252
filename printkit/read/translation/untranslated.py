"""Finds the texts that a kit would print in its original language, by following each face with each of its rows."""

from collections.abc import Mapping
from contextlib import suppress

from printkit.model import limits
from printkit.model.conditions import holds
from printkit.model.face import Element
from printkit.model.kit import Kit
from printkit.model.problems import Where
from printkit.model.rows import Row
from printkit.model.template import Template
from printkit.model.translator import entry_key, has_words
from printkit.read.translation.translate import Missing, Translation, is_text, printed_names

# For each column: its value, and what printing it would leave untranslated.
Cells = Mapping[str, tuple[str, list[Missing]]]


def untranslated(kit: Kit, translation: Translation) -> dict[str, Where]:
    """`kit` has its rows translated, and nothing else yet. Each text comes once, with the first place that has it."""
    search = _Search(kit, translation)
    shared = search.cells(kit.values)
    for text in (kit.summary, kit.credit, *kit.needs, *kit.variants.values(), *(guide.title for guide in kit.guides)):
        search.note(search.plain(text, kit.where))
    for text in (*kit.expansions.values(), *(details.summary for details in kit.expansion_details.values())):
        search.note(search.plain(text, kit.where))
    drawn = {piece.front for part in kit.components.values() for piece in part.pieces.values()}
    for part in kit.components.values():
        if not kit.from_table:
            search.note(search.plain(part.name, part.where) + search.plain(part.note, part.where))
        ways = {part.assembly.build, *(kit.faces[piece.front].build for piece in part.pieces.values())}
        for way in sorted(way for way in ways if set(way.split()) - {*kit.faces, "none"}):
            search.note(search.plain(way, part.where))
        for piece in part.pieces.values():
            cells = {**shared, **search.cells(piece)}
            search.note([] if kit.from_table else cells.get("name", ("", []))[1])  # for the rules pages
            for side in part.sides or (None,):
                for face in filter(None, (piece.front, piece.back)):
                    search.start(face, cells | (search.cells(side) if side else {}))
    for name in kit.faces:
        if kit.faces[name].size and name not in drawn:
            search.start(name, shared)
    return search.found


class _Search:
    def __init__(self, kit: Kit, translation: Translation) -> None:
        self.kit = kit
        self.translation = translation
        self.found: dict[str, Where] = {}
        self._steps = 0

    def cells(self, row: Row) -> dict[str, tuple[str, list[Missing]]]:
        missing = self.translation.missing
        return {key: (str(value), missing.get((row.where, row.id, key), [])) for key, value in row.printed.items()}

    def plain(self, text: str, where: Where) -> list[Missing]:
        return [(text, where)] if has_words(text) and entry_key(text) not in self.translation.words else []

    def note(self, missing: list[Missing]) -> None:
        for text, where in sorted(missing):
            self.found.setdefault(text, where)

    def start(self, face: str, cells: Cells) -> None:
        self._steps = 0
        self._face(face, cells, 0)

    def _face(self, name: str, cells: Cells, depth: int) -> None:
        if face := self.kit.faces.get(name):
            unset = (key for key in face.defaults if not cells.get(key, ("",))[0])
            defaults = {key: (face.defaults[key], self.plain(face.defaults[key], face.where)) for key in unset}
            self._elements(face.elements, {**cells, **defaults}, depth + 1)

    def _elements(self, elements: tuple[Element, ...], cells: Cells, depth: int) -> None:
        values = {key: value for key, (value, _) in cells.items()}
        for element in elements:
            self._steps += 1
            # Drawing reports loops, excess and unknown columns.
            if depth > 2 * limits.NESTING or self._steps > limits.SHAPES_ON_A_FACE:
                return
            with suppress(ValueError):
                options = element.options
                if not holds(options.get("when", ()), values) or (
                    "unless" in options and holds(options["unless"], values)
                ):
                    continue
            with suppress(ValueError):
                self._element(element, cells, values, depth)

    def _map(self, element: Element, name: str, cells: Cells, depth: int) -> None:
        board = self.kit.boards.get(name)
        if board is None or not board.between:
            return
        label = (
            Element("text", {"text": element.options["label"]}, element.where) if "label" in element.options else None
        )
        for place in self.kit.boards[board.between].spaces.values():
            own = self.cells(place)
            self.note(own.get("name", ("", []))[1] if element.options.get("names", True) else [])
            self._face(element.options.get("place", ""), {**cells, **own}, depth)
        for route in board.spaces.values():
            own = self.cells(route) | {end: (route[end], []) for end in ("from", "to")}
            self.note(own["colour"][1] if "legend" in element.options else [])
            self._face(element.options.get("segment", ""), {**cells, **own}, depth)
            self._elements((label,) if label else (), {**cells, **own}, depth + 1)

    def _element(self, element: Element, cells: Cells, values: Mapping[str, str], depth: int) -> None:
        def missing(pattern: Template) -> list[Missing]:
            own = [(pattern.source, element.where)] if self.translation.lacks(pattern) else []
            return own + [text for name in printed_names(pattern) for text in cells.get(name, ("", []))[1]]

        def word(key: str) -> str:
            return value.fill(values) if isinstance(value := element.options[key], Template) else value

        if element.kind == "routes":
            self._map(element, word("routes"), cells, depth)
            return
        for key, value in element.options.items():
            if isinstance(value, Template) and is_text(element, key):
                self.note(missing(value))
        if element.kind == "use":
            given = element.options.get("with", {}).items()
            known = {key: ("" if set(g.names) - set(values) else g.fill(values), missing(g)) for key, g in given}
            self._face(word("use"), {**cells, **known}, depth)
        elif element.kind == "each":
            for row in self.kit.rows(word("each")) or ():
                self._elements(element.children, {**cells, **self.cells(row)}, depth + 1)
        elif element.children:
            self._elements(element.children, cells, depth + 1)
