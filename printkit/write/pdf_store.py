"""The only module that uses reportlab's internals. pyproject.toml bounds its version for that reason.

reportlab keeps the document: its pages, outline, links and settings. We add objects of our own to it, made only as the
file is written, and write the file in pieces, so that one picture at a time is in memory.
"""

import zlib
from collections.abc import Callable, Iterator
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

_NO_FONT = "printkit-no-font"


class _NoFont:
    """Stands in for the font that a canvas starts with: Helvetica would be listed on each page, and not embedded."""

    fontName, _dynamicFont = _NO_FONT, True


class _Canvas(Canvas):
    def setFont(self, *settings: Any) -> None:
        """All text is ours. reportlab's tables would choose Helvetica, even for cells that hold no string."""


def new_canvas(output: Any = None, **settings: Any) -> Canvas:
    rl_config.useA85 = 0
    pdfmetrics._fonts.setdefault(_NO_FONT, _NoFont())
    # Viewers honour a request for no scaling from version 1.6 on, and one for two-sided printing from 1.7.
    return _Canvas(output, invariant=True, pageCompression=1, pdfVersion=(1, 7), initialFontName=_NO_FONT, **settings)


def stream(entries: str, data: bytes | str, compress: bool = True) -> bytes:
    data = data.encode("latin-1") if isinstance(data, str) else data
    if compress:
        entries, data = f"{entries}/Filter/FlateDecode", zlib.compress(data, 3)
    return b"".join((f"<<{entries}/Length {len(data)}>>\nstream\n".encode("latin-1"), data, b"\nendstream"))


class _Own(pdfdoc.PDFObject):
    def __init__(self, body: str | bytes | Callable[[], str | bytes]) -> None:
        self.body = body

    def format(self, document: Any) -> bytes:
        body = self.body() if callable(self.body) else self.body
        self.body = b""
        return body.encode("latin-1") if isinstance(body, str) else body


class Store:
    """Our way into a canvas's document."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self._document = canvas, canvas._doc

    def add(self, body: str | bytes | Callable[[], str | bytes], name: str | None = None) -> str:
        """Gives a reference to a new object. A function is called when the file is written, and may add more."""
        return str(self._document.Reference(_Own(body), name).format(self._document).decode())

    def show_form(self, body: bytes) -> None:
        """Draws a form on the canvas's current page."""
        name = f"own{self._document.objectcounter}"
        self.add(body, self._document.getXObjectName(name))
        self.canvas.doForm(name)

    def show_page(self, content: str, resources: str) -> None:
        """Ends the canvas's current page, with this in place of all that was drawn on it."""
        self.canvas.showPage()
        page = self._document.Pages.pages[-1]
        page.Contents, page.Resources, page.Trans = _Own(stream("", content)), _Own(resources), None

    def chunks(self) -> Iterator[bytes]:
        """The finished file, an object at a time."""
        document = self._document
        document.format = lambda: b""
        document.GetPDFData(self.canvas)
        yield (header := b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        offsets = [len(header)]
        while name := document.numberToId.get(len(offsets)):
            body = pdfdoc.format(document.idToObject[name], document, toplevel=1)
            parts = (f"{len(offsets)} 0 obj\n".encode(), body, b"\nendobj\n")
            yield from parts
            offsets.append(offsets[-1] + sum(map(len, parts)))
        count = len(offsets)
        places = "".join(f"{offset:010} 00000 n \n" for offset in offsets[:-1])
        yield f"xref\n0 {count}\n0000000000 65535 f \n{places}".encode()
        root, info = document.Reference(document.Catalog), document.Reference(document.info)
        yield pdfdoc.PDFTrailer(offsets[-1], Size=count, Root=root, Info=info, ID=document.ID()).format(document)
