"""Finds the faces that an edit of one element would change."""

import re
from collections import defaultdict

from printkit.model.face import Element
from printkit.model.template import Template
from printkit.read.layout.numbering import walk
from printkit.studio.design import Design
from printkit.studio.files.yaml_spans import Span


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
            return list(filter(re.compile(".*".join(map(re.escape, used.literals))).fullmatch, kit.faces))
        icons = (options.get(key) for key in ("icon", "ornament"))
        named = [kit.icons.get(icon.lower(), icon) for icon in icons if isinstance(icon, str)]
        return [*named, *(name for key in ("use", "segment", "place") if isinstance(name := options.get(key), str))]
