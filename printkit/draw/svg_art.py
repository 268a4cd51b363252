"""SVG pictures, as paths. What cannot be kept as plain vectors is refused, not dropped."""

import io
import re
from typing import Any
from xml.etree import ElementTree

import svgelements

from printkit.draw.geometry import Outline, Segment
from printkit.draw.shapes import Group, Path
from printkit.model import limits
from printkit.model.colours import Colour
from printkit.model.units import Size

_UNSUPPORTED = {"text": "text", "image": "a bitmap", "foreignObject": "HTML"}
_EFFECT = re.compile(r"\b(fill|stroke|filter|mask|clip-path|marker(?:-\w+)?)\s*[:=]\s*[\"']?\s*url\(")


def read_svg(data: bytes, name: str) -> tuple[Group, Size]:
    _check(data, name)
    try:
        svg = svgelements.SVG.parse(io.BytesIO(data), on_error="raise")
        size = float(svg.width), float(svg.height)
        paths = [path for shape in svg.elements() if isinstance(shape, svgelements.Shape) for path in _paths(shape)]
    except Exception as error:  # the library raises whatever its parsers meet
        raise ValueError(f"'{name}' is a damaged SVG ({error}); save it again") from None
    if not min(size) > 0:
        raise ValueError(f"'{name}' has no size; give its <svg> a viewBox")
    return Group(paths), size


def _check(data: bytes, name: str) -> None:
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
            what = f"a gradient, pattern or effect ({effect[1]})" if effect else _UNSUPPORTED[tag]
            raise ValueError(f"'{name}' uses {what}; convert it to flat paths, or save the picture as PNG")
        waiting += [(child, depth + 1) for child in node]


def _paths(shape: Any) -> list[Path]:
    if shape.values.get("visibility") == "hidden":
        return []
    path = svgelements.Path(shape)
    path.reify()
    path.approximate_arcs_with_cubics()
    outline = Outline(_segment(segment) for segment in path)
    if not outline.segments:
        return []
    opacity = float(shape.values.get("opacity", 1))
    paths = []
    if fill := _colour(shape.fill):
        even_odd = shape.values.get("fill-rule") == "evenodd"
        paths.append(Path(outline, fill, opacity=round(opacity * shape.fill.opacity, 3), even_odd=even_odd))
    if stroke := _colour(shape.stroke):
        width = shape.implicit_stroke_width
        paths.append(Path(outline, None, stroke, width, opacity=round(opacity * shape.stroke.opacity, 3)))
    return paths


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
