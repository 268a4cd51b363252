"""Measures how far shapes reach, and leaves out the parts of a drawing that lie outside a window."""

from dataclasses import replace

from printkit.draw.geometry import Outline, Segment
from printkit.draw.shapes import Group, Path, Picture, Shape, Text
from printkit.model.affine import IDENTITY, bounds_of, grown, inverse, magnification, overlap, placed_box, union
from printkit.model.units import Box

# Lighter groups and shorter outlines are kept whole, so that those which recur are still stored once.
_HEAVY = 300


class Extents:
    """Remembers what it has measured, since the tiles of one board share all their shapes."""

    def __init__(self) -> None:
        self._boxes: dict[Group | Outline, Box] = {}
        self._members: dict[Group, list[tuple[Shape, float, float, float, float]]] = {}
        self._subpaths: dict[Outline, list[tuple[Box, list[Segment]]]] = {}

    def of(self, shape: Shape) -> Box:
        """Returns a box that holds all of a shape's ink. It may be larger than that."""
        if isinstance(shape, Picture):
            return shape.box
        if isinstance(shape, Text):
            return grown((shape.x, shape.y - shape.size, shape.width, shape.size), 0.6 * shape.size + shape.line)
        if isinstance(shape, Path):
            if shape.outline not in self._boxes:
                self._boxes[shape.outline] = _hull(list(shape.outline.segments))
            return grown(self._boxes[shape.outline], _reach(shape))
        if shape not in self._boxes:
            inner = shape.clip.bounds if shape.clip else union(map(self.of, shape.shapes))
            self._boxes[shape] = placed_box(inner, shape.matrix)
        return self._boxes[shape]

    def shown(self, group: Group, window: Box) -> Group:
        """Returns the group without the shapes that lie outside the window or outside its clips."""
        if not magnification(group.matrix):
            return group
        inner: Box | None = window if group.matrix is IDENTITY else placed_box(window, inverse(group.matrix))
        if group.clip and inner:
            inner = overlap(inner, group.clip.bounds)
        if inner is None:
            return group.with_shapes(())
        shapes = [
            self._part(shape, inner)
            for shape in (self._near(group, inner) if group.shape_count > _HEAVY else group.shapes)
        ]
        same = len(shapes) == len(group.shapes) and all(new is old for new, old in zip(shapes, group.shapes))
        return group if same else group.with_shapes(shapes)

    def _near(self, group: Group, window: Box) -> list[Shape]:
        if group not in self._members:
            self._members[group] = [(shape, *self.of(shape)) for shape in group.shapes]
        left, top, right, bottom = window[0], window[1], window[0] + window[2], window[1] + window[3]
        members = self._members[group]
        return [shape for shape, x, y, w, h in members if y <= bottom and y + h >= top and x <= right and x + w >= left]

    def _part(self, shape: Shape, window: Box) -> Shape:
        if isinstance(shape, Group) and shape.shape_count > _HEAVY:
            return self.shown(shape, window)
        if isinstance(shape, Path) and not shape.fill and len(shape.outline.segments) > _HEAVY:
            near = grown(window, _reach(shape))
            kept = [segment for box, part in self._split(shape.outline) if overlap(box, near) for segment in part]
            return replace(shape, outline=Outline(kept)) if 0 < len(kept) < len(shape.outline.segments) else shape
        return shape

    def _split(self, outline: Outline) -> list[tuple[Box, list[Segment]]]:
        if outline not in self._subpaths:
            parts: list[list[Segment]] = []
            for segment in outline.segments:
                parts += [[]] if segment[0] == "M" else []
                parts[-1].append(segment)
            self._subpaths[outline] = [(_hull(part), part) for part in parts]
        return self._subpaths[outline]


def _reach(path: Path) -> float:
    return path.line / 2 * (max(path.line_style.mitre, 1.5) if path.line_style.join == 0 else 1.5) if path.stroke else 0


def _hull(segments: list[Segment]) -> Box:
    return bounds_of(point for _, values in segments for point in zip(values[::2], values[1::2]))
