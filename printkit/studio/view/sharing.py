"""Finds the faces that an edit of one element would change."""

from collections import defaultdict
from functools import cached_property
from itertools import islice, product

from printkit.model.face import Element
from printkit.model.template import Template, template
from printkit.read.layout.numbering import walk
from printkit.studio.design import Design
from printkit.studio.files.yaml_spans import Span

_MOST_NAMES = 5_000


class Sharing:
    """A face has an element if it defines it, extends or uses a face that has it, or has an alias of a part of it."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self._holders: dict[Span, set[str]] = defaultdict(set)
        self._users: dict[str, set[str]] = defaultdict(set)
        self._spans = {element: design.element(address).span for element, address in design.addresses.items()}
        for name, face in design.kit.faces.items():
            for element in walk(face.elements):
                span = self._spans[element]
                assert span
                for shared in (span.resolved, *(part.target for part in span.resolved.walk() if part.target)):
                    self._holders[shared].add(name)
                for used in self._faces_drawn_by(element):
                    self._users[used].add(name)

    def faces_with(self, element: Element) -> list[str]:
        span = self._spans[element]
        waiting = [name for part in (span.resolved.walk() if span else ()) for name in self._holders.get(part, ())]
        found: set[str] = set()
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self._users[name]
        return sorted(found)

    def _faces_drawn_by(self, element: Element) -> list[str]:
        kit = self._design.kit
        options = element.options
        if isinstance(used := options.get("use"), Template):
            return [name for name in self._texts(used, frozenset()) if name in kit.faces]
        icons = (options.get(key) for key in ("icon", "ornament"))
        named = [kit.icons.get(icon.lower(), icon) for icon in icons if isinstance(icon, str)]
        return [*named, *(name for key in ("use", "segment", "place") if isinstance(name := options.get(key), str))]

    def _texts(self, pattern: Template, followed: frozenset[str]) -> set[str]:
        """All that a text such as `{id}-art` can become, in any row of the game."""
        cells = [self._cells(column, followed) for column in pattern.names]
        return {pattern.fill(dict(zip(pattern.names, each))) for each in islice(product(*cells), _MOST_NAMES)}

    def _cells(self, column: str, followed: frozenset[str]) -> set[str]:
        kit = self._design.kit
        tables = (*kit.boards, *kit.tables, *kit.components, *(f"{name}/sides" for name in kit.components))
        rows = (kit.values, *(row for name in tables for row in kit.rows(name) or ()))
        cells = {row.values[column] for row in rows if column in row.values}
        for given in self._given[column] if column not in followed else ():
            cells |= self._texts(given, followed | {column})
        return cells

    @cached_property
    def _given(self) -> dict[str, set[Template]]:
        """The values that faces give to columns themselves."""
        given: dict[str, set[Template]] = defaultdict(set)
        pairs = [pair for element in self._spans for pair in element.options.get("with", {}).items()]
        pairs += [
            (key, template(text)) for face in self._design.kit.faces.values() for key, text in face.defaults.items()
        ]
        for column, pattern in pairs:
            given[column].add(pattern)
        return given
