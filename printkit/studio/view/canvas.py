"""Draws one side with printkit's own painter, and finds where each of its elements lies."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from printkit.draw.faces.context import ElementContext
from printkit.draw.faces.painter import Painter
from printkit.draw.faces.text_element import spans_and_style
from printkit.draw.geometry import trim_outline
from printkit.draw.pictures.bitmaps import Bitmap
from printkit.draw.preflight import clearance_of
from printkit.draw.shapes import Group, Path, Picture, Shape, Text, leaves
from printkit.model.affine import IDENTITY, Matrix, combine, overlap, placed, placed_box, union
from printkit.model.colours import WHITE
from printkit.model.element_keys import COMMON, ELEMENTS
from printkit.model.face import Element
from printkit.model.kit import Kit
from printkit.model.problems import InputError
from printkit.model.units import PT, Box
from printkit.studio.design import Design
from printkit.studio.outlines import outline_box
from printkit.studio.sides import Side
from printkit.studio.view.schema import properties
from printkit.studio.view.sharing import Sharing
from printkit.write.svg import svg_text

_MOST_PARTS = 3_000
_MOST_COPIES = 500


class _Tracer(Painter):
    """Puts what each element draws in a group of its own."""

    def __init__(self, kit: Kit, bleed: float) -> None:
        super().__init__(kit, bleed)
        self.contexts: dict[Group, ElementContext] = {}

    def run(self, context: ElementContext, draw: Callable[[ElementContext], list[Shape]] | None = None) -> list[Shape]:
        group = Group(super().run(context, draw))
        self.contexts[group] = context
        return [group]


def canvas(design: Design, side: Side, kind: str, bleed: float, link: Callable[[Bitmap], str]) -> dict[str, Any]:
    """The drawing, its guides as path data, and its elements as a tree. `kind` is the kind of piece."""
    tracer = _Tracer(design.kit, bleed)
    try:
        drawing = side.drawn(tracer)
    except InputError:  # the findings say why, and the elements can still be changed
        drawing = Group([])
    paper = trim_outline(side.shape, *side.size, bleed)
    names = {group: design.addresses[context.element] for group, context in tracer.contexts.items()}
    whole = Group([Path(paper, WHITE), drawing], clip=paper)
    clearance = clearance_of(kind)
    return {
        "face": side.face,
        "size": side.size,
        "svg": svg_text(whole, side.size, side.face, link, parts=names).partition("\n")[2],
        "bleed": paper.data,
        "trim": trim_outline(side.shape, *side.size).data,
        "safe": trim_outline(side.shape, *side.size, -clearance).data,
        "clearance": clearance,
        "parts": _Parts(design, tracer, side.face).of(design.kit.faces[side.face].elements, [drawing], IDENTITY),
    }


class _Parts:
    """Describes elements for the page. One that is drawn many times is described where it is first drawn."""

    def __init__(self, design: Design, tracer: _Tracer, face: str) -> None:
        self.design = design
        self.contexts = tracer.contexts
        self.face = face
        self.sharing = Sharing(design)
        self.room = _MOST_PARTS
        self._ink: dict[Shape, Box | None] = {}

    def of(self, elements: Iterable[Element], shapes: Iterable[Shape], matrix: Matrix) -> list[dict[str, Any]]:
        """`copies` place its later copies, as `outer` places the first."""
        drawn: dict[Element, list[tuple[Group | None, Matrix]]] = {}
        for group, placing in self._element_groups(shapes, matrix):
            drawn.setdefault(self.contexts[group].element, []).append((group, placing))
        parts = []
        for element in elements:
            first, *later = drawn.get(element, [(None, matrix)])[:_MOST_COPIES]
            parts.append(self._part(element, *first) | {"copies": [placing for _, placing in later]})
        return parts

    def _element_groups(self, shapes: Iterable[Shape], matrix: Matrix) -> Iterator[tuple[Group, Matrix]]:
        for group in (shape for shape in shapes if isinstance(shape, Group)):
            if group in self.contexts:
                yield group, matrix
            else:
                yield from self._element_groups(group.shapes, combine(matrix, group.matrix))

    def _part(self, element: Element, group: Group | None, matrix: Matrix) -> dict[str, Any]:
        """`outer` places whatever holds the element, and `own` places its `frame`. A board's spaces are `pinned`."""
        self.room -= 1
        address = self.design.addresses[element]
        entry = self.design.element(address)
        options = self.contexts[group].options if group else {}
        used = self.design.kit.faces.get(options.get("use", ""))
        children = (used.elements if used else element.children) if self.room > 0 else ()
        box = outline_box(element)
        x, y = options.get("at", (0, 0))
        own = placed(x, y, options.get("rotate", 0), options.get("scale", (1, 1)))
        return {
            "address": address,
            "kind": element.kind,
            "values": entry.fields(properties(ELEMENTS[element.kind] | COMMON)),
            "file": entry.editor.file.name,
            "line": entry.line,
            "also": [face for face in self.sharing.faces_with(element) if face != self.face],
            "frame": group and (box or self._ink_of(group)),
            "outer": matrix,
            "own": combine(matrix, own) if box else matrix,
            "proportional": box is None or element.kind == "polygon",
            "pinned": any(options.get(key) in self.design.kit.boards for key in ("each", "links", "routes")),
            "shrunk": _shrunk_to(self.contexts[group], group) if group and element.kind == "text" else None,
            "paint": _paint(element, group) if group and not children else "",
            "parts": self.of(children, group.shapes if group else (), matrix),
        }

    def _ink_of(self, shape: Shape) -> Box | None:
        if isinstance(shape, Picture):
            return shape.box
        if isinstance(shape, Text):
            return shape.x, shape.y - 0.85 * shape.size, shape.width, 1.1 * shape.size
        if shape not in self._ink:
            if isinstance(shape, Path):
                self._ink[shape] = shape.outline.bounds if shape.role != "shadow" and shape.outline.segments else None
            else:
                boxes = [box for box in map(self._ink_of, shape.shapes) if box]
                box = union(boxes) if boxes else None
                box = overlap(box, shape.clip.bounds) if box and shape.clip else box
                self._ink[shape] = box and placed_box(box, shape.matrix)
        return self._ink[shape]


def _shrunk_to(context: ElementContext, group: Group) -> float | None:
    """The size of a text in points, if it is set smaller than it asks."""
    sizes = [shape.size for shape, _ in leaves(group) if isinstance(shape, Text)]
    return round(max(sizes) / PT, 1) if sizes and max(sizes) < spans_and_style(context)[1].size - 0.02 else None


def _paint(element: Element, group: Group) -> str:
    """For choosing what a click means: whether the element hides what is under its frame, or is only an outline."""
    shapes = [shape for shape, _ in leaves(group)]
    if shapes and outline_box(element) and all(isinstance(shape, Path) and not shape.fill for shape in shapes):
        return "outline"
    return "solid" if shapes and element.kind in ("rect", "image") else ""
