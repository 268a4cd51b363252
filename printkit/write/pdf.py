"""Pages as PDF, through reportlab.

reportlab keeps the document, its fonts, pictures and forms. Paths and text go in as ready-made operators, which is
several times as fast as a call for each.
"""

import io
import itertools
import re
from collections.abc import Callable
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.draw.fonts import Font
from printkit.draw.geometry import IDENTITY, Outline, matrix_text, short
from printkit.draw.shapes import Census, Group, Path, Picture, Text
from printkit.impose.document import Document
from printkit.model.colours import Colour
from printkit.model.units import PT

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_FORM_REACH = 20_000


def new_canvas(output: Any, **settings: Any) -> Canvas:
    rl_config.useA85 = 0
    return Canvas(output, invariant=True, pageCompression=1, **settings)


def pdf_bytes(document: Document, advance: Callable[[], None] = lambda: None, bleed: float | None = None) -> bytes:
    """With `bleed`, each page is one piece with that much round it, and gets a TrimBox and a BleedBox."""
    output = io.BytesIO()
    canvas = new_canvas(output)
    canvas.setTitle(document.title)
    canvas.setAuthor(document.author)
    canvas.setSubject("")
    canvas.setCreator("printkit")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", f"DuplexFlip{document.flip.title()}Edge" if document.flip else "Simplex")
    pen = PdfPen(canvas, [page.drawing for page in document.pages])
    for number, page in enumerate(document.pages, 1):
        width, height = page.size[0] / PT, page.size[1] / PT
        canvas.setPageSize((width, height))
        if bleed is not None:
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((bleed / PT, bleed / PT, width - bleed / PT, height - bleed / PT))
        pen.draw(page.drawing, 0, height)
        for index, title in enumerate(page.bookmarks):
            canvas.bookmarkPage(f"{number}.{index}")
            canvas.addOutlineEntry(title, f"{number}.{index}")
        canvas.showPage()
        advance()
    canvas.save()
    return output.getvalue()


class SubsetFont(TTFont):
    """Some letters of one of our fonts, for reportlab."""

    def __init__(self, name: str, font: Font, letters: set[str]) -> None:
        super().__init__(name, io.BytesIO(font.subset(letters)))
        self.face.name += b"-" + name.encode()

    def addObjects(self, doc: Any) -> None:
        """reportlab writes letters past U+FFFF wrongly in the map back to Unicode, which garbles search and copy."""
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub(r"> <([0-9A-F]{5,6})>", _as_surrogates, stream.content)


def _as_surrogates(match: re.Match[str]) -> str:
    return f"> <{chr(int(match[1], 16)).encode('utf-16-be').hex()}>"


class _EmbeddedFont:
    """A font's subset in one document, and the codes that reportlab gave its letters."""

    def __init__(self, font: Font, letters: set[str], canvas: Canvas) -> None:
        self.embedded = SubsetFont(font.name, font, letters)
        self.pages: dict[str, str] = {}
        self.codes: dict[int, str] = {}
        for letter in sorted(letters):
            ((subset, code),) = self.embedded.splitString(letter, canvas._doc)
            self.pages[letter] = self.embedded.getSubsetInternalName(subset, canvas._doc)
            self.codes[ord(letter)] = (
                chr(code[0]) if 32 <= code[0] < 127 and code not in b"()\\" else f"\\{code[0]:03o}"
            )
        self.only = self.pages[" "] if len(set(self.pages.values())) == 1 else None

    def show(self, text: str, size: str) -> str:
        if self.only:
            return f"{self.only} {size} Tf ({text.translate(self.codes)})Tj"
        runs = itertools.groupby(text, self.pages.__getitem__)
        return " ".join(f"{name} {size} Tf ({''.join(run).translate(self.codes)})Tj" for name, run in runs)


class PdfPen:
    """Draws any of the given drawings on a canvas. Groups that recur, and pictures, are stored once."""

    def __init__(self, canvas: Canvas, drawings: list[Group]) -> None:
        census = Census(drawings)
        self.canvas = canvas
        self.repeated = census.repeated
        self.fonts = {
            font: _EmbeddedFont(font, census.letters[font], canvas)
            for font in sorted(census.letters, key=lambda font: font.name)
        }
        self.pending: list[str] = []
        self.forms: dict[Group | str, str] = {}
        self.known: dict[Path | Outline | Colour, str] = {}
        self.clear: dict[Group, bool] = {}

    def draw(self, drawing: Group, x: float, top: float, scale: float = 1) -> None:
        """`x` and `top` are in points, where the drawing's origin goes."""
        unit = scale / PT
        self.pending.append(f"q {unit:.7f} 0 0 {-unit:.7f} {x:.4f} {top:.4f} cm 1 j 1 J")
        self._group(drawing)
        self.pending.append("Q")
        self._flush()

    def _flush(self) -> None:
        if self.pending:
            self.canvas.addLiteral("\n".join(self.pending))
            self.pending.clear()

    def _group(self, group: Group) -> None:
        add = self.pending.append
        own_state = group.matrix is not IDENTITY or group.clip is not None
        if own_state:
            add("q" if group.matrix is IDENTITY else f"q {matrix_text(group.matrix)} cm")
            if group.clip is not None:
                add(f"{self._outline(group.clip)} W n")
        for shape in group.shapes:
            if isinstance(shape, Text):
                add(self._text(shape))
            elif isinstance(shape, Path):
                if shape.opacity < 1:
                    self._translucent(shape)
                else:
                    add(self.known.get(shape) or self._path(shape))
            elif isinstance(shape, Picture):
                self._picture(shape)
            elif shape in self.repeated and shape.weight > 1 and not self._has_translucency(shape):
                self._form(shape, lambda shape=shape: self._group(shape))  # type: ignore[misc]
            else:
                self._group(shape)
        if own_state:
            add("Q")

    def _has_translucency(self, group: Group) -> bool:
        """reportlab gives forms no graphics states, so such groups are written out each time."""
        if group not in self.clear:
            self.clear[group] = any(
                self._has_translucency(shape)
                if isinstance(shape, Group)
                else isinstance(shape, Path) and shape.opacity < 1
                for shape in group.shapes
            )
        return self.clear[group]

    def _form(self, key: Group | str, fill: Callable[[], None]) -> None:
        self._flush()
        if key not in self.forms:
            self.forms[key] = f"f{len(self.forms)}"
            self.canvas.beginForm(self.forms[key], -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self.pending.append("1 j 1 J")
            fill()
            self._flush()
            self.canvas.endForm()
        self.canvas.doForm(self.forms[key])

    def _picture(self, picture: Picture) -> None:
        x, y, width, height = picture.box
        data = picture.bitmap.data
        self.pending.append(f"q {matrix_text((width, 0, 0, -height, x, y + height))} cm")
        self._form(picture.bitmap.key, lambda: self.canvas.drawImage(ImageReader(io.BytesIO(data)), 0, 0, 1, 1, "auto"))
        self.pending.append("Q")

    def _translucent(self, path: Path) -> None:
        self._flush()
        self.canvas.saveState()
        self.canvas.setFillAlpha(path.opacity)
        self.canvas.setStrokeAlpha(path.opacity)
        self.canvas.addLiteral(self._path(path))
        self.canvas.restoreState()

    def _colour(self, colour: Colour) -> str:
        if colour not in self.known:
            self.known[colour] = " ".join(short(channel / 255) for channel in colour)
        return self.known[colour]

    def _outline(self, outline: Outline) -> str:
        if outline not in self.known:
            parts = (" ".join((*map(short, values), _OPERATORS[letter])) for letter, values in outline.segments)
            self.known[outline] = " ".join(parts)
        return self.known[outline]

    def _path(self, path: Path) -> str:
        stroke = path.stroke if path.line else None
        setup = f"{self._colour(path.fill)} rg " if path.fill else ""
        if stroke:
            setup += f"{self._colour(stroke)} RG {short(path.line)} w [{' '.join(map(short, path.dash))}]0 d "
        rule = "*" if path.even_odd else ""
        paint = (f"B{rule}" if stroke else f"f{rule}") if path.fill else "S" if stroke else "n"
        self.known[path] = f"{setup}{self._outline(path.outline)} {paint}"
        return self.known[path]

    def _text(self, text: Text) -> str:
        shown = self.fonts[text.font].show(text.text, short(text.size))
        body = f"BT 1 0 0 -1 {short(text.x)} {short(text.y)} Tm {shown} ET"
        filled = f"{self._colour(text.colour)} rg {body}"
        if text.stroke is None:
            return filled
        halo = f"{self._colour(text.stroke)} RG {short(text.line * 2)} w []0 d 1 Tr"
        return f"q {halo} /Span<</ActualText()>>BDC {body} EMC Q {filled}"
