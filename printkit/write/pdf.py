"""Pages as PDF. Paths and text go in as ready-made operators, which is several times as fast as a call for each."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from printkit.draw.geometry import IDENTITY, Outline, matrix_text, short
from printkit.draw.shapes import ROUND, Gradient, Group, Path, Picture, Text, recurring
from printkit.draw.text.shaping import Font, Word
from printkit.impose.document import Document
from printkit.model.colours import Colour
from printkit.model.units import PT
from printkit.write import pdf_resources
from printkit.write.pdf_file import Objects, PdfFile, stream
from printkit.write.pdf_resources import PdfFont

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_FORM = "/Type/XObject/Subtype/Form/BBox[-20000 -20000 20000 20000]"
_KINDS = {"F": "Font", "X": "XObject", "G": "ExtGState", "S": "Shading"}


def pdf_bytes(document: Document, advance: Callable[[], None] = lambda: None) -> bytes:
    return b"".join(pdf_chunks(document, advance))


def pdf_chunks(document: Document, advance: Callable[[], None] = lambda: None) -> Iterator[bytes]:
    file = PdfFile(document.title, document.author, document.flip)
    pen = _Pen(file, [page.drawing for page in document.pages])
    for page in document.pages:
        size = (page.size[0] / PT, page.size[1] / PT)
        bleed = page.bleed and (page.bleed[0] / PT, page.bleed[1] / PT)
        file.add_page(size, *pen.content(page.drawing, _frame(0, size[1], 1)), bleed)
        for title in page.bookmarks:
            file.bookmark(title)
        advance()
    return file.chunks()


def _frame(x: float, top: float, scale: float) -> str:
    return f"{scale / PT:.7f} 0 0 {-scale / PT:.7f} {x:.4f} {top:.4f} cm"


class _Pen:
    """Turns any of the given drawings into operators. Groups that recur, and pictures, are stored once."""

    def __init__(self, store: Objects, drawings: list[Group]) -> None:
        self.store, self.repeated = store, recurring(drawings)
        self.fonts: dict[Font, tuple[str, Callable[[Word], str]]] = {}
        self.names: dict[Any, str] = {}
        self.references: dict[str, str] = {}
        self.profiles: dict[bytes, str] = {}
        self.known: dict[Path | Outline, str] = {}
        # The operators and the resources of the stream that is being written.
        self.pending: list[str] = []
        self.used: set[str] = set()

    def content(self, group: Group, frame: str = "") -> tuple[str, str]:
        """A stream's operators, and its resources."""
        outer = self.pending, self.used
        self.pending, self.used = [f"{frame} 1 j 1 J"], set()
        self._inside(group)
        content, used = "\n".join(self.pending), sorted(self.used)
        self.pending, self.used = outer
        tables = ((kind, [name for name in used if name[0] == letter]) for letter, kind in _KINDS.items())
        listed = (
            f"/{kind}<<{''.join(f'/{name} {self.references[name]}' for name in names)}>>"
            for kind, names in tables
            if names
        )
        return content, f"<<{''.join(listed)}>>"

    def _form(self, group: Group, entries: str = "", frame: str = "") -> bytes:
        content, resources = self.content(group, frame)
        return stream(f"{_FORM}{entries}/Resources{resources}", content)

    def _resource(self, letter: str, key: Any, make: Callable[[], Any]) -> str:
        """The name of a resource, which is made on first use."""
        if key not in self.names:
            reference = self.store.add(make())
            self.names[key] = f"{letter}{len(self.names)}"
            self.references[self.names[key]] = reference
        self.used.add(self.names[key])
        return self.names[key]

    def _opacity(self, opacity: float) -> str:
        return f"/{self._resource('G', opacity, lambda: f'<</ca {short(opacity)}/CA {short(opacity)}>>')} gs"

    def _group(self, group: Group) -> None:
        if group.opacity < 1:
            name = self._resource("X", group, lambda: self._form(group, "/Group<</S/Transparency/I true>>"))
            self.pending.append(f"q {self._opacity(group.opacity)} /{name} Do Q")
        elif group.weight > 1 and group in self.repeated:
            self.pending.append(f"/{self._resource('X', group, partial(self._form, group))} Do")
        else:
            self._inside(group)

    def _inside(self, group: Group) -> None:
        add = self.pending.append
        own_state = group.matrix is not IDENTITY or group.clip is not None
        if own_state:
            add("q" if group.matrix is IDENTITY else f"q {matrix_text(group.matrix)} cm")
            if group.clip is not None:
                add(f"{self._outline(group.clip)} W n")
        if group.reads:
            add(f"/Span<</ActualText<FEFF{group.reads.encode('utf-16-be').hex()}>>>BDC")
        for shape in group.shapes:
            if isinstance(shape, Text):
                add(self._text(shape))
            elif isinstance(shape, Path):
                add(self.known.get(shape) or self._path(shape))
            elif isinstance(shape, Picture):
                add(self._picture(shape))
            else:
                self._group(shape)
        if group.reads:
            add("EMC")
        if own_state:
            add("Q")

    def _picture(self, picture: Picture) -> str:
        (x, y, width, height), bitmap = picture.box, picture.bitmap
        name = self._resource("X", bitmap.key, lambda: partial(pdf_resources.image, bitmap, self.store, self.profiles))
        return f"q {matrix_text((width, 0, 0, -height, x, y + height))} cm /{name} Do Q"

    def _outline(self, outline: Outline) -> str:
        if outline not in self.known:
            self.known[outline] = _operators(outline)
        return self.known[outline]

    def _path(self, path: Path) -> str:
        if not path.outline.segments:
            return ""
        fill, stroke, nib = None if path.gradient else path.fill, path.stroke if path.line else None, path.nib
        setup = f"{_colour(fill)} rg " if fill else ""
        if stroke:
            dash = f"[{' '.join(map(short, path.dash))}]{short(nib.dash_offset)} d"
            setup += f"{_colour(stroke)} RG {short(path.line)} w {dash} "
        outline, rule = self._outline(path.outline), "*" if path.even_odd else ""
        paint = (f"B{rule}" if stroke else f"f{rule}") if fill else "S" if stroke else "n"
        drawn = f"{setup}{outline} {paint}"
        if nib != ROUND:
            drawn = f"q {nib.cap} J {nib.join} j {short(nib.mitre)} M {drawn} Q"
        if path.gradient:
            drawn = self._shaded(f"{outline} W{rule} n", path.gradient) + (f" {drawn}" if stroke else "")
        if path.opacity < 1:
            return f"q {self._opacity(path.opacity)} {drawn} Q"
        return drawn if path.gradient else self.known.setdefault(path, drawn)

    def _shaded(self, clip: str, gradient: Gradient) -> str:
        plain, mask = gradient._replace(matrix=IDENTITY), ""
        name = self._resource("S", plain, lambda: pdf_resources.shading(plain))
        if any(stop.opacity < 1 for stop in gradient.stops):

            def state() -> str:
                greys = f"/Resources<</Shading<</S0{pdf_resources.shading(plain, opacity=True)}>>>>"
                form = self.store.add(stream(f"{_FORM}/Group<</S/Transparency/CS/DeviceGray>>{greys}", "/S0 sh"))
                return f"<</SMask<</S/Luminosity/G {form}>>>>"

            mask = f"/{self._resource('G', (plain, 'mask'), state)} gs "
        return f"q {clip} {matrix_text(gradient.matrix)} cm {mask}/{name} sh Q"

    def _text(self, text: Text) -> str:
        if (font := self.fonts.get(text.font)) is None:
            own = PdfFont(text.font, self.store)
            font = self.fonts[text.font] = self._resource("F", text.font, lambda: own.body), own.__getitem__
        name, codes = font
        self.used.add(name)
        shown = "".join(map(codes, text.words))
        body = f"BT 1 0 0 -1 {short(text.x)} {short(text.y)} Tm/{name} {short(text.size)} Tf({shown})Tj ET"
        if text.gradient and (outline := _operators(text.outline())):
            filled = f"{self._shaded(f'{outline} W n', text.gradient)} q 3 Tr {body} Q"
        else:
            filled = f"{_colour(text.colour)} rg {body}"
        if text.stroke is None or not text.line:
            return filled
        halo = f"{_colour(text.stroke)} RG {short(text.line * 2)} w []0 d 1 Tr"
        return f"q {halo} /Span<</ActualText()>>BDC {body} EMC Q {filled}"


class PdfPen(_Pen):
    """Draws on the pages that reportlab sets."""

    def __init__(self, canvas: Any, drawings: list[Group]) -> None:
        from printkit.write.pdf_store import Store

        store = Store(canvas)
        super().__init__(store, drawings)
        self._show = store.show_form

    def draw(self, drawing: Group, x: float, top: float, scale: float = 1) -> None:
        """`x` and `top` are in points, where the drawing's origin goes."""
        self._show(self._form(drawing, "", _frame(x, top, scale)))


def _operators(outline: Outline) -> str:
    return " ".join([" ".join((*map(short, values), _OPERATORS[letter])) for letter, values in outline.segments])


@lru_cache(maxsize=4096)
def _colour(colour: Colour) -> str:
    return " ".join(short(channel / 255) for channel in colour)
