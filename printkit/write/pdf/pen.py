"""Draws paths, text, pictures and groups on a reportlab canvas."""

import re
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO
from reportlab.pdfgen.pathobject import PDFPathObject

from printkit.draw.geometry import Outline, matrix_text, number_text
from printkit.draw.pictures.bitmaps import Bitmap
from printkit.draw.shapes import ROUND_LINE, Gradient, Group, Path, Picture, Text, recurring
from printkit.draw.text.shaping import Font
from printkit.model.affine import IDENTITY
from printkit.model.colours import Colour
from printkit.model.units import PT
from printkit.write.pdf.canvas import Deferred, PdfCanvas, Value
from printkit.write.pdf.fonts import EmbeddedFont
from printkit.write.pdf.gradients import EVERYWHERE, gradient_form
from printkit.write.pdf.images import Images

if TYPE_CHECKING:
    from printkit.write.pdf.forms import Forms

_POINT = " %.3f %.3f"
_OPERATORS = {"M": f"{_POINT} m", "L": f"{_POINT} l", "C": f"{_POINT * 3} c", "Z": " h"}
_LAST_ZEROS = re.compile("0+(?= )")

_paths: WeakKeyDictionary[Outline, PDFPathObject] = WeakKeyDictionary()


class PdfPen:
    """Draws any of the given drawings. Each picture, gradient and recurring group is stored once, as a form."""

    def __init__(self, canvas: PdfCanvas, drawings: list[Group]) -> None:
        self._canvas = canvas
        self._recurring = recurring(drawings)
        self._images = Images()
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._forms: dict[Hashable, str] = {}

    def draw(self, drawing: Group, x: float, top: float) -> None:
        """Draws on the current page, with the drawing's origin at `x` and `top`, which are in points."""
        self._canvas.saveState()
        self._canvas.transform(1 / PT, 0, 0, -1 / PT, x, top)
        self._round_lines()
        self._contents(drawing)
        self._canvas.restoreState()

    def _round_lines(self) -> None:
        self._canvas.setLineCap(ROUND_LINE.cap)
        self._canvas.setLineJoin(ROUND_LINE.join)

    def _group(self, group: Group) -> None:
        if group.opacity < 1:
            self._canvas.saveState()
            self._set_opacity(group.opacity)
            self._as_form(group)
            self._canvas.restoreState()
        elif group.shape_count > 1 and group in self._recurring:
            self._as_form(group)
        else:
            self._contents(group)

    def _as_form(self, group: Group) -> None:
        if group not in self._forms:
            self._forms[group] = str(len(self._forms))
            self._canvas.beginForm(self._forms[group], *EVERYWHERE)
            self._round_lines()
            self._contents(group)
            self._canvas.end_form(fades=group.opacity < 1)
        self._canvas.doForm(self._forms[group])

    def _ready_made_form(self, key: Hashable, make: Callable[[], Value]) -> None:
        if key not in self._forms:
            self._forms[key] = str(len(self._forms))
            self._canvas.add_form(self._forms[key], Deferred(make))
        self._canvas.doForm(self._forms[key])

    def _contents(self, group: Group) -> None:
        canvas = self._canvas
        changes_state = group.matrix is not IDENTITY or group.clip is not None
        # Every card repeats these. `saveState` would copy all of reportlab's state, and `transform` format the matrix.
        if changes_state:
            canvas.addLiteral("q")
        if group.matrix is not IDENTITY:
            canvas.addLiteral(f"{matrix_text(group.matrix)} cm")
        if group.clip is not None:
            self._clip(group.clip)
        if group.actual_text:
            canvas.addLiteral(f"/Span<</ActualText<FEFF{group.actual_text.encode('utf-16-be').hex()}>>>BDC")
        for shape in group.shapes:
            if isinstance(shape, Text):
                self._text(shape)
            elif isinstance(shape, Path):
                self._path(shape)
            elif isinstance(shape, Picture):
                self._picture(shape)
            else:
                self._group(shape)
        if group.actual_text:
            canvas.addLiteral("EMC")
        if changes_state:
            canvas.addLiteral("Q")

    def _set_opacity(self, opacity: float) -> None:
        self._canvas.setFillAlpha(round(opacity, 3))
        self._canvas.setStrokeAlpha(round(opacity, 3))

    def _picture(self, picture: Picture) -> None:
        x, y, width, height = picture.box
        self._canvas.saveState()
        self._canvas.transform(width, 0, 0, -height, x, y + height)
        self._ready_made_form(picture.bitmap.key, partial(self._embedded, picture.bitmap))
        self._canvas.restoreState()

    def _embedded(self, bitmap: Bitmap) -> Value:
        return self._pdf_forms.embedded(bitmap) if bitmap.is_vector else self._images.embedded(bitmap)

    @cached_property
    def _pdf_forms(self) -> "Forms":
        from printkit.write.pdf.forms import Forms  # pypdf is slow to import

        return Forms()

    def _clip(self, outline: Outline, rule: int = FILL_NON_ZERO) -> None:
        self._canvas.clipPath(_pdf_path(outline), stroke=False, fillMode=rule)

    def _path(self, path: Path) -> None:
        if not path.outline.segments:
            return
        canvas = self._canvas
        rule = FILL_EVEN_ODD if path.even_odd else FILL_NON_ZERO
        fill = None if path.gradient else path.fill
        stroke = path.stroke if path.line else None
        changes_state = path.opacity < 1 or path.line_style != ROUND_LINE
        if changes_state:
            canvas.saveState()
            self._set_opacity(path.opacity)
            canvas.setLineCap(path.line_style.cap)
            canvas.setLineJoin(path.line_style.join)
            canvas.setMiterLimit(path.line_style.mitre)
        if path.gradient:
            self._fill_with_gradient(path.outline, path.gradient, rule)
        if fill:
            canvas.addLiteral(_fill_operator(fill))
        if stroke:
            self._set_line(stroke, path.line, path.dash, path.line_style.dash_offset)
        if fill or stroke:
            canvas.drawPath(_pdf_path(path.outline), stroke=bool(stroke), fill=bool(fill), fillMode=rule)
        if changes_state:
            canvas.restoreState()

    def _set_line(self, colour: Colour, width: float, dash: tuple[float, ...] = (), offset: float = 0) -> None:
        self._canvas.setStrokeColorRGB(*_shares(colour))
        self._canvas.setLineWidth(width)
        if sum(dash) > 0 and min(dash) >= 0:
            # PDF has no negative offsets. A pattern of odd length repeats only every second time.
            self._canvas.setDash(dash, round(offset % (2 * sum(dash)), 3))
        else:
            self._canvas.setDash()

    def _fill_with_gradient(self, outline: Outline, gradient: Gradient, rule: int = FILL_NON_ZERO) -> None:
        unplaced = gradient._replace(matrix=IDENTITY)
        self._canvas.saveState()
        self._clip(outline, rule)
        self._canvas.transform(*gradient.matrix)
        self._ready_made_form(unplaced, partial(gradient_form, unplaced))
        self._canvas.restoreState()

    def _text(self, text: Text) -> None:
        """reportlab's text objects take only its own fonts, so the operators that show the glyphs are written here."""
        canvas = self._canvas
        font = self._fonts.get(text.font) or self._embed(text.font)
        glyphs = f"BT {_text_operators(text.x, text.y, font.name, text.size)}<{font.codes(text.words)}>Tj ET"
        if text.stroke and text.line:
            # The halo is the same glyphs, stroked. Its empty ActualText keeps them from being copied twice.
            self._set_line(text.stroke, 2 * text.line)
            canvas.addLiteral(f"q 1 Tr /Span<</ActualText()>>BDC {glyphs} EMC Q")
        if text.gradient and (outline := text.outline()).segments:
            self._fill_with_gradient(outline, text.gradient)
            canvas.addLiteral(f"q 3 Tr {glyphs} Q")  # invisible, for searching
        else:
            canvas.addLiteral(f"{_fill_operator(text.colour)} {glyphs}")

    def _embed(self, font: Font) -> EmbeddedFont:
        embedded = self._fonts[font] = EmbeddedFont(font, f"F{len(self._fonts)}")
        self._canvas.add_font(embedded.name, Deferred(embedded.dictionary))
        return embedded


def _pdf_path(outline: Outline) -> PDFPathObject:
    """Formats an outline once, however many documents draw it."""
    if (path := _paths.get(outline)) is None:
        # reportlab would format each number by itself, which takes five times as long for the same text.
        template = "".join([_OPERATORS[letter] for letter, _ in outline.segments])
        text = template % tuple([value for _, values in outline.segments for value in values])
        text = _LAST_ZEROS.sub("", text.replace("-0.000", "0.000")).replace(". ", " ").replace(" 0.", " .")
        path = _paths[outline] = PDFPathObject([f"n{text}"] if text else [])
    return path


@lru_cache(maxsize=4096)
def _text_operators(x: float, y: float, font: str, size: float) -> str:
    return f"1 0 0 -1 {number_text(x)} {number_text(y)} Tm/{font} {number_text(size)} Tf"


@lru_cache(maxsize=4096)
def _shares(colour: Colour) -> tuple[float, ...]:
    return tuple(round(channel / 255, 3) for channel in colour)


@lru_cache(maxsize=4096)
def _fill_operator(colour: Colour) -> str:
    return f"{' '.join(map(number_text, _shares(colour)))} rg"
