"""SVG gradients as many flat bands, which stay vector and print alike in every writer."""

import math
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

import svgelements

from printkit.draw.geometry import IDENTITY, Matrix, combine, ellipse, inverse, rectangle
from printkit.draw.shapes import Group, Path
from printkit.model import limits
from printkit.model.colours import Colour, mix
from printkit.model.units import Box

_BANDS = 64


def matrix_of(transform: object) -> Matrix:
    parsed = svgelements.Matrix(transform)
    return parsed.a, parsed.b, parsed.c, parsed.d, parsed.e, parsed.f


def gradient(node: Element, ids: Mapping[str | None, Element], own_box: Box) -> Group:
    """Bands that cover a shape whose bounds are `own_box`. The caller clips them to it."""
    settings, stops = _inherited(node, ids)
    if not stops or settings.get("spreadMethod", "pad") != "pad":
        raise ValueError("a pattern or a repeating gradient")

    def value(name: str, default: str) -> float:
        return _share(settings.get(name, default))

    units = (
        (own_box[2], 0, 0, own_box[3], *own_box[:2]) if settings.get("gradientUnits") != "userSpaceOnUse" else IDENTITY
    )
    matrix = combine(units, matrix_of(settings.get("gradientTransform", "")))
    shares = [band / _BANDS for band in range(_BANDS + 1)]
    ground = rectangle(*own_box)
    if node.tag.endswith("linearGradient"):
        x, y = value("x1", "0"), value("y1", "0")
        dx, dy = value("x2", "1") - x, value("y2", "0") - y
        matrix = combine(matrix, (dx, dy, -dy, dx, x, y))
        left, top, width, height = ground.transformed(inverse(matrix)).bounds
        # Each band runs on to the far end, so that no seam shows between two.
        starts = ((share, max(left, share - 0.5 / _BANDS)) for share in shares)
        bands = [Path(rectangle(start, top, width, height), _colour_at(stops, share)) for share, start in starts]
        return Group([Path(ground, stops[0][1]), Group(bands, matrix)])
    x, y, radius = value("cx", "0.5"), value("cy", "0.5"), value("r", "0.5")
    focus_x, focus_y = ((value(name, str(centre)) - centre) / radius for name, centre in (("fx", x), ("fy", y)))
    rings = [
        Path(ellipse(focus_x * (1 - share), focus_y * (1 - share), share, share), _colour_at(stops, share))
        for share in shares[:0:-1]
    ]
    return Group([Path(ground, stops[-1][1]), Group(rings, combine(matrix, (radius, 0, 0, radius, x, y)))])


def _inherited(node: Element, ids: Mapping[str | None, Element]) -> tuple[dict[str, str], list[tuple[float, Colour]]]:
    """A gradient may take its stops and settings from another."""
    settings: dict[str, str] = {}
    stops: list[tuple[float, Colour]] = []
    for _ in range(limits.NESTING):
        settings = node.attrib | settings
        stops = stops or [_stop(child) for child in node if child.tag.endswith("stop")]
        parent = next((link[1:] for key, link in node.attrib.items() if key.endswith("href")), "")
        if parent not in ids:
            break
        node = ids[parent]
    return settings, stops


def _stop(node: Element) -> tuple[float, Colour]:
    settings = node.attrib | dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", node.get("style", "")))
    if _share(settings.get("stop-opacity", "1")) < 1:
        raise ValueError("a gradient that fades to clear")
    colour = svgelements.Color(settings.get("stop-color", "black").strip())
    return _share(settings.get("offset", "0")), (colour.red, colour.green, colour.blue)


def _share(text: str) -> float:
    number = float(text.strip().removesuffix("%")) / (100 if "%" in text else 1)
    return number if math.isfinite(number) else 0


def _colour_at(stops: list[tuple[float, Colour]], share: float) -> Colour:
    for (start, first), (end, second) in zip(stops, stops[1:]):
        if share < end:
            return first if share <= start else mix(first, second, (share - start) / (end - start))
    return stops[-1][1]
