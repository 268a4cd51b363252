"""Follows the operations of a page, and says where each path, picture and run of text lands."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

from printkit.model.affine import (
    IDENTITY,
    Matrix,
    apply,
    bounds_of,
    combine,
    grown,
    magnification,
    overlap,
    placed,
    placed_box,
    union,
)
from printkit.model.units import Box, Point
from printkit.pdf.streams import Stream, Streams, entry, is_form
from printkit.pdf.widths import Widths

_BUILDS_PATH = (b"m", b"l", b"c", b"v", b"y", b"re", b"h")
_STROKES = (b"S", b"s", b"B", b"B*", b"b", b"b*")
_ENDS_PATH = (*_STROKES, b"f", b"F", b"f*", b"n")
_TEXT_SETTINGS = {b"Tc": "spacing", b"Tw": "word_spacing", b"Tz": "stretch", b"TL": "leading", b"Tr": "mode"}
_FIRST_CLIPPING_MODE = 4
_UNIT_SQUARE = (0, 0, 1, 1)


@dataclass(slots=True)
class Painting:
    """Something that a stream paints with its `operations`, which are indexes. `box` is None if none of it shows.

    `kind` is stroke, fill, clip, text, picture or form. `parts` has the box of each subpath, without its `line` width.
    Text has its `codes`, and runs at `angle` degrees clockwise. A form has its own `stream` and `children`.
    """

    kind: str
    operations: list[int]
    box: Box | None
    parts: list[Box] = field(default_factory=list)
    line: float = 0
    codes: tuple[int, ...] = ()
    angle: float = 0
    stream: Stream | None = None
    children: list["Painting"] = field(default_factory=list)


@dataclass(slots=True)
class _State:
    matrix: Matrix
    clip: Box | None
    line: float = 1
    font: Widths | None = None
    size: float = 0
    spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100
    leading: float = 0
    mode: float = 0


def paintings(streams: Streams, page: Any, matrix: Matrix, box: Box) -> list[Painting]:
    """Returns a form that stands for the whole page."""
    stream = streams.of(page)
    children = _Walk(streams, stream, _State(matrix, box), {}).run()
    return [Painting("form", [], box, stream=stream, children=children)]


def leaves(found: list[Painting]) -> list[Painting]:
    """Returns all that shows, from inside the forms too."""
    return [leaf for each in found if each.box for leaf in (leaves(each.children) if each.stream else [each])]


class _Walk:
    def __init__(self, streams: Streams, stream: Stream, state: _State, fonts: dict[int, Widths]) -> None:
        self.streams = streams
        self.stream = stream
        self.state = state
        self.fonts = fonts
        self.found: list[Painting] = []
        self.saved: list[_State] = []
        self.layers: list[bool] = []
        self.path: list[list[Point]] = []
        self.building: list[int] = []
        self.is_clipping = False
        self.line_start = self.pen = IDENTITY
        self.run_of_text: Painting | None = None

    def run(self) -> list[Painting]:
        for index, (operands, operator) in enumerate(self.stream.operations):
            try:
                self._step(index, operands, operator)
            except (IndexError, TypeError, ValueError):  # viewers also skip an operation with the wrong operands
                continue
        return self.found

    def _step(self, index: int, operands: Any, operator: bytes) -> None:
        state = self.state
        if operator in _BUILDS_PATH:
            self._extend_path(index, operands, operator)
        elif operator in _ENDS_PATH:
            self._end_path(index, operator)
        elif operator in (b"W", b"W*"):
            self.is_clipping = True
        elif operator == b"q":
            self.saved.append(replace(state))
        elif operator == b"Q":
            self.state = self.saved.pop()
        elif operator == b"cm":
            state.matrix = combine(state.matrix, _matrix(operands))
        elif operator == b"w":
            state.line = float(operands[0])
        elif operator in (b"Tj", b"TJ"):
            self._show(index, operands[0] if operator == b"TJ" else operands)
        elif operator == b"Do":
            self._draw(index, self.stream.resource("/XObject", operands[0]))
        elif operator == b"INLINE IMAGE":
            self._add("picture", [index], placed_box(_UNIT_SQUARE, state.matrix))
        elif operator == b"sh":
            self._add("picture", [index], state.clip)
        elif operator in (b"BDC", b"BMC"):
            layer = self.stream.resource("/Properties", operands[1]) if operands[0] == "/OC" else None
            self.layers.append(layer is not None and self.streams.is_hidden(layer))
        elif operator == b"EMC":
            self.layers.pop()
        elif operator == b"BT" or operator.startswith(b"T"):
            self._set_text(operands, operator)

    def _add(self, kind: str, operations: list[int], box: Box | None, **more: Any) -> Painting:
        is_shown = box and self.state.clip and not any(self.layers)
        shown = overlap(box, self.state.clip) if is_shown and box and self.state.clip else None
        self.found.append(Painting(kind, operations, shown, **more))
        return self.found[-1]

    def _extend_path(self, index: int, operands: Any, operator: bytes) -> None:
        self.building.append(index)
        values = list(map(float, operands))
        if operator == b"re":
            x, y, width, height = values
            values = [x, y, x + width, y, x + width, y + height, x, y + height]
        if operator in (b"m", b"re"):
            self.path.append([])
        self.path[-1] += [apply(self.state.matrix, x, y) for x, y in zip(values[::2], values[1::2])]

    def _end_path(self, index: int, operator: bytes) -> None:
        parts = [bounds_of(points) for points in self.path if points[1:]]
        box = union(parts) if parts else None
        is_stroked = operator in _STROKES
        if box and operator != b"n":
            reach = self.state.line * magnification(self.state.matrix) * is_stroked
            own = [] if self.is_clipping else [*self.building, index]
            self._add("stroke" if is_stroked else "fill", own, grown(box, reach), parts=parts, line=reach)
        if self.is_clipping:
            self.state.clip = self._add("clip", [], box, parts=parts).box
        self.path = []
        self.building = []
        self.is_clipping = False

    def _draw(self, index: int, thing: Any) -> None:
        is_hidden = entry(thing, "/OC") is not None and self.streams.is_hidden(entry(thing, "/OC"))
        if not is_form(thing):
            self._add("picture", [index], None if is_hidden else placed_box(_UNIT_SQUARE, self.state.matrix))
            return
        matrix = combine(self.state.matrix, _matrix(entry(thing, "/Matrix") or IDENTITY))
        box = placed_rectangle(entry(thing, "/BBox") or (0, 0, 0, 0), matrix)
        form = self._add("form", [index], None if is_hidden else box, stream=self.streams.of(thing, self.stream))
        if form.box and form.stream:
            inner = _Walk(self.streams, form.stream, replace(self.state, matrix=matrix, clip=form.box), self.fonts)
            form.children = [Painting("clip", [], form.box, [box]), *inner.run()]

    def _set_text(self, operands: Any, operator: bytes) -> None:
        state = self.state
        if operator in _TEXT_SETTINGS:
            setattr(state, _TEXT_SETTINGS[operator], float(operands[0]))
        elif operator == b"Tf":
            font = self.stream.resource("/Font", operands[0])
            state.font = self.fonts[id(font)] = self.fonts.get(id(font)) or Widths(font)
            state.size = float(operands[1])
        elif operator in (b"BT", b"Tm", b"Td", b"TD", b"T*"):
            if operator in (b"BT", b"Tm"):
                self.line_start = _matrix(operands or IDENTITY)
            else:
                x, y = map(float, operands or (0, -state.leading))
                state.leading = -y if operator == b"TD" else state.leading
                self.line_start = combine(self.line_start, placed(x, y))
            self.pen = self.line_start
            self.run_of_text = None

    def _show(self, index: int, strings: Any) -> None:
        """Strings that follow one another are one painting, as each starts where the last one ended."""
        state = self.state
        font = state.font or Widths(None)
        codes = [code for each in strings if isinstance(each, bytes | str) for code in font.codes(_bytes(each))]
        kerning = sum(float(each) for each in strings if not isinstance(each, bytes | str)) / 1000
        spaces = state.spacing * len(codes) + state.word_spacing * codes.count(32)
        width = ((font.of(codes) - kerning) * state.size + spaces) * state.stretch / 100
        matrix = combine(state.matrix, self.pen)
        self.pen = combine(self.pen, placed(width, 0))
        box = placed_box((0, -0.2 * state.size, width, state.size), matrix)
        angle = math.degrees(math.atan2(matrix[1] * state.size, matrix[0] * state.size))
        own = [index] if state.mode < _FIRST_CLIPPING_MODE else []
        text = self._add("text", own, box, codes=tuple(codes), angle=angle)
        if run := self.run_of_text:
            self.found.pop()
            run.operations += text.operations
            run.codes += text.codes
            run.box = union([run.box, text.box]) if run.box and text.box else run.box or text.box
        self.run_of_text = run or text


def placed_rectangle(rectangle: Any, matrix: Matrix) -> Box:
    """A PDF gives a rectangle as two of its corners."""
    left, bottom, right, top = map(float, rectangle)
    return placed_box((left, bottom, right - left, top - bottom), matrix)


def _matrix(values: Any) -> Matrix:
    a, b, c, d, e, f = map(float, values)
    return a, b, c, d, e, f


def _bytes(text: Any) -> bytes:
    return text if isinstance(text, bytes) else text.original_bytes
