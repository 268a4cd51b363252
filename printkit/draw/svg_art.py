"""SVG pictures, as paths. What cannot be kept as vectors is refused, not dropped."""

import io
import re
from typing import Any
from xml.etree import ElementTree

import svgelements

from printkit.draw.geometry import Outline, Segment
from printkit.draw.shapes import Group, Path, Shape
from printkit.draw.svg_gradients import gradient, matrix_of
from printkit.model import limits
from printkit.model.colours import Colour
from printkit.model.units import Size

_UNSUPPORTED = {"text": "text", "image": "a bitmap", "foreignObject": "HTML"}
_EFFECT = re.compile(r"\b(stroke|filter|mask|marker(?:-\w+)?)\s*[:=]\s*[\"']?\s*url\(")


Ids = dict[str | None, ElementTree.Element]


class _Unsupported(Exception):
    pass


def read_svg(data: bytes, name: str) -> tuple[Group, Size]:
    try:
        ids = _check(data, name)
        try:
            svg = svgelements.SVG.parse(io.BytesIO(data), reify=False, on_error="raise")
            size, shapes = (float(svg.width), float(svg.height)), _shapes(svg, ids, "")
        except _Unsupported:
            raise
        except Exception as error:  # the library raises whatever its parsers meet
            raise ValueError(f"'{name}' is a damaged SVG ({error}); save it again") from None
    except _Unsupported as what:
        raise ValueError(f"'{name}' uses {what}; convert it to plain paths, or save the picture as PNG") from None
    if not min(size) > 0:
        raise ValueError(f"'{name}' has no size; give its <svg> a viewBox")
    return Group(shapes), size


def _check(data: bytes, name: str) -> Ids:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise ValueError(f"'{name}' declares XML entities, which are not read; save it as plain SVG")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"'{name}' is a damaged SVG ({error}); save it again") from None
    ids = {node.get("id"): node for node in root.iter()}
    waiting, visited = [(root, 0)], 0
    while waiting:
        node, depth = waiting.pop()
        visited += 1
        if visited > limits.SVG_ELEMENTS or depth > limits.NESTING:
            raise ValueError(
                f"'{name}' passes the limit of {limits.SVG_ELEMENTS:,} elements or {limits.NESTING} levels; simplify it"
            )
        tag = node.tag.rpartition("}")[2]
        for link in (value for key, value in node.attrib.items() if key.endswith("href") and tag != "a"):
            if not link.startswith(("#", "data:")):
                raise ValueError(f"'{name}' refers to '{link[:60]}', and no other file is read; remove the reference")
            if tag == "use" and link[1:] in ids:
                waiting.append((ids[link[1:]], depth + 1))
        effect = _EFFECT.search(" ".join(f"{key}={value}" for key, value in node.attrib.items()) + (node.text or ""))
        if tag in _UNSUPPORTED or effect:
            raise _Unsupported(f"an effect on its {effect[1]}" if effect else _UNSUPPORTED[tag])
        waiting += [(child, depth + 1) for child in node]
    return ids


def _referred(value: object, ids: Ids) -> ElementTree.Element | None:
    match = re.match(r"""\s*url\(\s*["']?(#?)([^)"']*)""", str(value))
    if match and not (match[1] and match[2] in ids):
        raise _Unsupported(f"'{match[2][:60]}', which is not in the file, and no other file is read")
    return ids[match[2]] if match else None


def _shapes(node: Any, ids: Ids, outer_clip: str) -> list[Shape]:
    """The library hands a group's clip down to its children, so each is applied only where it first appears."""
    clip = node.values.get("clip-path", "")
    if isinstance(node, svgelements.Shape):
        shapes = _painted(node, ids)
    else:
        shapes = [shape for child in (node if isinstance(node, list) else ()) for shape in _shapes(child, ids, clip)]
    source = _referred(clip, ids) if clip != outer_clip else None
    if source is None:
        return shapes
    if source.get("clipPathUnits") == "objectBoundingBox":
        raise _Unsupported("a clip that is sized to its object")
    alone = ElementTree.Element("svg", transform=source.get("transform", ""))
    alone.extend(source)
    parts = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(alone)), reify=False).elements()
    outlines = [
        _outline(part).transformed(matrix_of(part.transform)) for part in parts if isinstance(part, svgelements.Shape)
    ]
    if not outlines:
        raise _Unsupported("a clip that is not made of plain shapes")
    outline = Outline(segment for part in outlines for segment in part.segments)
    return [Group(shapes, clip=outline.transformed(matrix_of(node.values.get("transform", ""))))]


def _outline(shape: Any) -> Outline:
    """In the shape's own coordinates."""
    path = svgelements.Path(list(shape.segments(transformed=False)))
    path.approximate_arcs_with_cubics()
    return Outline(map(_segment, path))


def _painted(shape: Any, ids: Ids) -> list[Shape]:
    own, matrix = _outline(shape), matrix_of(shape.transform)
    if shape.values.get("visibility") == "hidden" or not own.segments:
        return []
    opacity = float(shape.values.get("opacity", 1))
    shapes: list[Shape] = []
    if (source := _referred(shape.values.get("fill"), ids)) is not None:
        if opacity * float(shape.values.get("fill-opacity", 1)) < 1:
            raise _Unsupported("a translucent gradient")
        try:
            shapes.append(Group([gradient(source, ids, own.bounds)], clip=own))
        except ValueError as error:
            raise _Unsupported(str(error)) from None
        except ZeroDivisionError:
            pass  # a shape or a gradient with no extent paints nothing
    elif fill := _colour(shape.fill):
        even_odd = shape.values.get("fill-rule") == "evenodd"
        shapes.append(Path(own, fill, opacity=round(opacity * shape.fill.opacity, 3), even_odd=even_odd))
    if stroke := _colour(shape.stroke):
        dash = tuple(map(float, re.findall(r"[0-9]*\.?[0-9]+", shape.values.get("stroke-dasharray", ""))))
        alpha = round(opacity * shape.stroke.opacity, 3)
        shapes.append(Path(own, None, stroke, shape.stroke_width, dash if any(dash) else (), alpha))
    return [Group(shapes, matrix)]


def _colour(paint: Any) -> Colour | None:
    return None if paint is None or paint.value is None else (paint.red, paint.green, paint.blue)


def _segment(segment: Any) -> Segment:
    if isinstance(segment, svgelements.Close):
        return "Z", ()
    if isinstance(segment, svgelements.CubicBezier):
        points = [segment.control1, segment.control2, segment.end]
    elif isinstance(segment, svgelements.QuadraticBezier):
        points = [*(end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)), segment.end]
    else:
        return "M" if isinstance(segment, svgelements.Move) else "L", (segment.end.x, segment.end.y)
    return "C", tuple(value for point in points for value in (point.x, point.y))
