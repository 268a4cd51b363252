"""reportlab's canvas, extended. No other module uses reportlab's internals, and pyproject.toml bounds its version.

The public API cannot do these things:

- Embed shaped text that can be searched. Its fonts give ligatures and joined letters private-use codes.
- Embed a picture without keeping it in memory, or keep its colour profile.
- Draw a gradient with transparent stops, or a radial one whose two circles have different centres.
- Use transparency inside a form, or fade a group of shapes as one.
- Write a file that is larger than memory. It joins all the objects before it writes any.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import BinaryIO, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


class Stream(NamedTuple):
    """A PDF stream. Its data is compressed when it is written, unless `entries` already name a filter."""

    entries: Mapping[str, "Value"]
    data: bytes | str


class Deferred(pdfdoc.PDFObject):
    """A PDF object that is made only when its turn comes to be written. It is stored once, however often it is used."""

    __RefOnly__ = True

    def __init__(self, make: Callable[[], "Value"]) -> None:
        self.make = make

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        return pdfdoc.format(_converted(self.make()), document, toplevel=True)


# A string is PDF syntax, such as the name "/DeviceRGB".
Value = str | float | Stream | Deferred | Sequence["Value"] | Mapping[str, "Value"]


def _converted(value: Value) -> object:
    if isinstance(value, Stream):
        return pdfdoc.PDFStream(_converted(value.entries), value.data)
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _converted(entry) for key, entry in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray([_converted(entry) for entry in value])
    return value


class _QuickFlate(pdfdoc.PDFStreamFilterZCompress):
    """Compresses a page three times as fast as zlib's default, and nearly as well."""

    def encode(self, data: bytes | str) -> bytes:
        return zlib.compress(data.encode() if isinstance(data, str) else data, 3)


class _Redirect(pdfdoc.PDFObject):
    """When reportlab reaches this object, it sends what reportlab has gathered, and all that follows, to a file."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        gathered = document.__accum__
        self.file.writelines(gathered.strings)
        gathered.strings.clear()
        gathered.write = self.file.write
        return b"null"


class PdfCanvas(Canvas):
    """A canvas that takes fonts, pictures and gradients as PDF objects, and saves one object at a time."""

    def __init__(self, file: BinaryIO, **settings: object) -> None:
        # reportlab's own compression also spells every stream in ASCII, unless a setting of the whole process is off.
        super().__init__(file, pageCompression=False, **settings)
        self._doc.defaultStreamFilters = [_QuickFlate()]
        self._doc.Reference(_Redirect(file))

    def add_font(self, name: str, font: Deferred) -> None:
        """Lets the text of every page and form select the font by this name."""
        self._doc.idToObject[pdfdoc.BasicFonts][name] = font

    def add_form(self, name: str, form: Deferred) -> None:
        """Lets `doForm` draw a picture or a ready-made form by this name."""
        self._doc.addForm(name, form)

    def end_form(self, fades: bool = False) -> None:
        """Ends a form as `endForm` does, and keeps its transparency. One that `fades` takes an opacity as a whole."""
        resources = pdfdoc.PDFResourceDictionary(
            XObject=self._doc.xobjDict(self._formsinuse), ExtGState=self._extgstate.getState() or {}
        )
        resources.basicFonts()
        entries = {"Group": {"S": "/Transparency", "I": "true"}} if fades else {}
        contents = _converted(Stream(entries, self.getCurrentPageContent()))
        # reportlab would encode the operators letter by letter, and then not use them.
        self._code.clear()
        self.endForm(Resources=resources, Contents=contents)
