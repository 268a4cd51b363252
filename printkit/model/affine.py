"""Affine matrices, and the boxes that they move."""

import math
from collections.abc import Iterable

from printkit.model.units import Box, Point

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


def placed(x: float = 0, y: float = 0, degrees: float = 0, scale: Point = (1, 1)) -> Matrix:
    """Returns the matrix that scales, then turns clockwise, and then moves."""
    if not degrees:
        return scale[0], 0, 0, scale[1], x, y
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return cos * scale[0], sin * scale[0], -sin * scale[1], cos * scale[1], x, y


def combine(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f


def apply(matrix: Matrix, x: float, y: float) -> Point:
    return matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    scale = a * d - b * c
    return d / scale, -b / scale, -c / scale, a / scale, (c * f - d * e) / scale, (b * e - a * f) / scale


def magnification(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def bounds_of(points: Iterable[Point]) -> Box:
    xs, ys = zip(*(list(points) or [(0.0, 0.0)]))
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def placed_box(box: Box, matrix: Matrix) -> Box:
    return bounds_of(apply(matrix, x, y) for x in (box[0], box[0] + box[2]) for y in (box[1], box[1] + box[3]))


def union(boxes: Iterable[Box]) -> Box:
    return bounds_of(point for x, y, width, height in boxes for point in ((x, y), (x + width, y + height)))


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + 2 * by, box[3] + 2 * by


def overlap(one: Box, other: Box) -> Box | None:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[0] + one[2], other[0] + other[2]), min(one[1] + one[3], other[1] + other[3])
    return (left, top, right - left, bottom - top) if left <= right and top <= bottom else None


def fitted(size: Point, box: Box) -> Matrix:
    """Returns the matrix that scales a drawing of `size` to lie centred in `box`."""
    scale = min(box[2] / size[0], box[3] / size[1])
    x, y = box[0] + (box[2] - size[0] * scale) / 2, box[1] + (box[3] - size[1] * scale) / 2
    return placed(x, y, 0, (scale, scale))
