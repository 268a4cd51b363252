"""Finds which columns of a row a drawing depends on, so that rows which agree in them can share the drawing."""

from collections.abc import Mapping

from printkit.model import limits
from printkit.model.face import Element, Face
from printkit.model.template import Template, template

# None means that only drawing it would tell, as when a cell names the face to use.
Columns = tuple[str, ...] | None


class ColumnFinder:
    def __init__(self, faces: Mapping[str, Face]) -> None:
        self._faces = faces
        self._known: dict[Face | Element, Columns] = {}

    def is_constant(self, element: Element) -> bool:
        """Whether an element is the same for every row."""
        return self.of_element(element) == ()

    def of_face(self, face: Face, depth: int = 0) -> Columns:
        if face not in self._known:
            self._known[face] = None  # stands while a loop of faces is followed
            parts = (*face.elements, *([face.background] if face.background else []))
            self._known[face] = _union([self.of_element(part, depth + 1) for part in parts])
        return self._known[face]

    def of_element(self, element: Element, depth: int = 0) -> Columns:
        if element not in self._known:
            options = element.options
            found: list[Columns] = [value.names for value in options.values() if isinstance(value, Template)]
            found += [value.names for value in options.get("with", {}).values()]
            found += [tuple(column for column, _ in options.get(key, ())) for key in ("when", "unless")]
            found += [template(value).names for _, wanted in options.get("where", ()) for value in wanted or ()]
            if depth > 2 * limits.NESTING or isinstance(options.get("use"), Template) or element.kind == "routes":
                found.append(None)
            else:
                found += [self.of_element(child, depth + 1) for child in element.children]
                if options.get("use") in self._faces:
                    found.append(self.of_face(self._faces[options["use"]], depth + 1))
            self._known[element] = _union(found)
        return self._known[element]


def _union(parts: list[Columns]) -> Columns:
    return None if None in parts else tuple(dict.fromkeys(name for part in parts for name in part or ()))
