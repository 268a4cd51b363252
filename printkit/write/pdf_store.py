"""The only module that uses reportlab's internals. pyproject.toml bounds its version for that reason.

reportlab keeps a rulebook: its pages, outline and links. We add objects of our own to it, made only as the file is
written.
"""

from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printkit.write.pdf_file import Body, made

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
    return _Canvas(output, invariant=True, pageCompression=1, pdfVersion=(1, 7), initialFontName=_NO_FONT, **settings)


class _Own(pdfdoc.PDFObject):
    def __init__(self, body: Body) -> None:
        self.body = body

    def format(self, document: Any) -> bytes:
        body, self.body = self.body, b""
        return made(body)


class Store:
    """Our way into a canvas's document."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self._document = canvas, canvas._doc

    def add(self, body: Body, name: str | None = None) -> str:
        return str(self._document.Reference(_Own(body), name).format(self._document).decode())

    def show_form(self, body: bytes) -> None:
        """Draws a form on the canvas's current page."""
        name = f"own{self._document.objectcounter}"
        self.add(body, self._document.getXObjectName(name))
        self.canvas.doForm(name)
