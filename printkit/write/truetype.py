"""A TrueType font with one glyph for each cluster that a PDF uses.

A cluster's marks, kerning and letter spacing are all in its one glyph. So each code of the PDF stands for exactly the
letters that were typed, and copying and searching work in every script. The six tables that PDF asks for are packed
here: importing fontTools' builder would add a quarter to the time that a small deck takes.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from printkit.draw.geometry import Segment
from printkit.draw.text.shaping import UNITS, Cluster, Font

_ON_CURVE, _OVERLAPS = 1, 0x40
_Point = tuple[int, int, int]


def truetype(font: Font, clusters: Sequence[Cluster]) -> tuple[bytes, tuple[int, ...]]:
    """The file, whose glyph n is cluster n, and the box round all its glyphs."""
    glyphs = [_glyph(font, cluster.glyphs) for cluster in clusters]
    boxes = [struct.unpack(">4h", data[2:10]) if data else (0, 0, 0, 0) for data, _, _ in glyphs]
    box = tuple(pick(sides) for pick, sides in zip((min, min, max, max), zip(*boxes)))
    advances = [min(max(cluster.advance, 0), 0xFFFF) for cluster in clusters]
    points, contours = (max(glyph[index] for glyph in glyphs) for index in (1, 2))
    offsets = list(accumulate((len(data) for data, _, _ in glyphs), initial=0))
    tables = {
        b"glyf": b"".join(data for data, _, _ in glyphs) or bytes(4),
        b"head": struct.pack(">4I2H2q4h2H3h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, UNITS, 0, 0, *box, 0, 8, 2, 1, 0),
        b"hhea": struct.pack(
            ">I3hH11hH", 0x10000, box[3], box[1], 0, max(advances), box[0], 0, box[2], 1, *[0] * 7, len(glyphs)
        ),
        b"hmtx": b"".join(struct.pack(">Hh", advance, own[0]) for advance, own in zip(advances, boxes)),
        b"loca": struct.pack(f">{len(offsets)}I", *offsets),
        b"maxp": struct.pack(">I14H", 0x10000, len(glyphs), points, contours, 0, 0, 2, *[0] * 8),
    }
    directory, body = struct.pack(">I4H", 0x10000, len(tables), 64, 2, 32), b""
    start = len(directory) + 16 * len(tables)
    for tag, table in tables.items():
        padded = table + bytes(-len(table) % 4)
        directory += struct.pack(">4s3I", tag, _checksum(padded), start + len(body), len(table))
        body += padded
    adjustment = (0xB1B0AFBA - _checksum(directory + body)) & 0xFFFFFFFF
    head = len(tables[b"glyf"]) + 8
    return directory + body[:head] + struct.pack(">I", adjustment) + body[head + 4 :], box


def _checksum(data: bytes) -> int:
    return sum(struct.unpack(f">{len(data) // 4}I", data)) & 0xFFFFFFFF


@lru_cache(maxsize=4096)
def _glyph(font: Font, parts: tuple[tuple[int, int, int], ...]) -> tuple[bytes, int, int]:
    """Its entry in `glyf`, and how many points and contours it has."""
    contours = _quadratic(font.contours(Cluster("", parts, 0)))
    points = [point for contour in contours for point in contour]
    if not points or len(points) > 0xFFFF:
        return b"", 0, 0
    xs, ys, flags = zip(*points)
    ends = [count - 1 for count in accumulate(map(len, contours))]
    steps = [after - before for values in (xs, ys) for before, after in pairwise((0, *values))]
    data = struct.pack(f">5h{len(ends)}HH", len(ends), min(xs), min(ys), max(xs), max(ys), *ends, 0)
    data += bytes((flags[0] | (_OVERLAPS if len(parts) > 1 or font.axes else 0), *flags[1:]))
    data += struct.pack(f">{len(steps)}h", *steps)
    return data + bytes(-len(data) % 4), len(points), len(contours)


def _quadratic(segments: list[Segment]) -> list[list[_Point]]:
    contours: list[list[_Point]] = []
    start: tuple[float, ...] = (0, 0)
    for letter, values in segments:
        points = list(zip(values[::2], values[1::2]))
        if letter == "M":
            contours.append([])
        elif letter == "C":
            from fontTools.cu2qu import curve_to_quadratic

            points = curve_to_quadratic([start, *points], 1)[1:]
        for index, (x, y) in enumerate(points, 1):
            contours[-1].append((_within(x), _within(y), _ON_CURVE if index == len(points) else 0))
        start = values[-2:] or start
    return [contour[:-1] if contour[0] == contour[-1] else contour for contour in contours if len(contour) > 2]


def _within(value: float) -> int:
    return max(-16000, min(16000, round(value)))
