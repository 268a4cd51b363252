"""A PDF file and its pages. pypdf reads their objects, and PDFium renders them."""

import ctypes
import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import pypdf
import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from printkit.model import limits
from printkit.model.affine import Matrix, combine, overlap, placed
from printkit.model.files import read_bytes
from printkit.model.units import PT, Box, Size
from printkit.pdf import LOCK
from printkit.pdf.paintings import Painting, paintings, placed_rectangle
from printkit.pdf.streams import Refused, Streams, entry

_NO_INK = ("/Link", "/Popup")
# pypdf would print each flaw that it mends, and most files have some.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def open_pdf(path: Path) -> "PdfFile":
    """Raises ValueError with advice. A file is opened once, for as long as it does not change."""
    status = path.stat()
    return _opened(path.resolve(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4)
def _opened(path: Path, _changed: int, size: int) -> "PdfFile":
    if size > limits.PDF_BYTES:
        raise ValueError(f"'{path.name}' is larger than the limit of {limits.PDF_BYTES / 1e6:g} MB; split it")
    return PdfFile(read_bytes(path, limits.PDF_BYTES), path.name)


class PdfFile:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        if b"%PDF-" not in data[:1024]:
            raise ValueError(f"'{name}' is not a PDF, whatever its name says; download it again")
        if b"%%EOF" not in data[-4096:]:
            raise ValueError(f"'{name}' is cut short; download it again")
        with self.reading():
            self._open(data)
            if any(map(_has_printed_annotations, self._reader.pages)):
                self._open(self._flattened())
            root: Any = self._reader.trailer["/Root"]
            layers = entry(entry(entry(root, "/OCProperties"), "/D"), "/OFF") or ()
            self.streams = Streams(self._reader, {layer.idnum for layer in layers})
            self.duplex = str(entry(entry(root, "/ViewerPreferences"), "/Duplex") or "")
            self.pages = [PdfPage(self, number, page) for number, page in enumerate(self._reader.pages, 1)]

    def _open(self, data: bytes) -> None:
        protected = f"'{self.name}' is encrypted; ask its author for a copy without a password or restrictions"
        try:
            self._document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise Refused(protected) from None
            raise
        if pdfium.FPDF_GetSecurityHandlerRevision(self._document) >= 0:
            raise Refused(protected)
        if len(self._document) > limits.PDF_PAGES:
            raise Refused(f"'{self.name}' passes the limit of {limits.PDF_PAGES:,} pages; split it")
        self._reader = pypdf.PdfReader(io.BytesIO(data))
        if len(self._reader.pages) != len(self._document):
            raise ValueError("some pages are missing")

    def _flattened(self) -> bytes:
        """Makes filled-in fields and stamps a part of their pages."""
        streams = Streams(self._reader, set())
        for index, page in enumerate(self._reader.pages):
            if _has_printed_annotations(page):
                streams.check(page)
                pdfium.FPDFPage_Flatten(self._document[index], pdfium.FLAT_PRINT)
        self._document.save(saved := io.BytesIO())
        return saved.getvalue()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Takes the lock, and turns whatever a flaw makes the libraries raise into one message."""
        with LOCK:
            try:
                yield
            except Refused:
                raise
            except Exception as error:
                why = str(error)[:80] or type(error).__name__
                raise Refused(f"'{self.name}' is damaged ({why}); download it again, or save a new copy") from None

    def page(self, number: int) -> "PdfPage":
        if not 1 <= number <= len(self.pages):
            raise ValueError(f"'{self.name}' has no page {number}; its last is page {len(self.pages)}")
        return self.pages[number - 1]


def _has_printed_annotations(page: pypdf.PageObject) -> bool:
    annotations = (each.get_object() for each in entry(page, "/Annots") or ())
    return any(entry(each, "/Subtype") not in _NO_INK and entry(each, "/AP") for each in annotations)


class PdfPage:
    """`matrix` turns the page's own coordinates into mm. `trim` is its TrimBox, if that is smaller than the page."""

    def __init__(self, file: PdfFile, number: int, source: pypdf.PageObject) -> None:
        self.file = file
        self.number = number
        self.source = source
        unit = PT * float(source.user_unit)
        turned = combine(placed(degrees=source.rotation // 90 * 90), (unit, 0, 0, -unit, 0, 0))
        crop, media = (placed_rectangle(each, turned) for each in (source.cropbox, source.mediabox))
        x, y, width, height = overlap(crop, media) or (0, 0, 0, 0)
        self.size: Size = width, height
        self.matrix: Matrix = combine(placed(-x, -y), turned)
        trim = placed_rectangle(source.trimbox, self.matrix)
        self.trim = trim if 5 < trim[2] < width - 0.5 and 5 < trim[3] < height - 0.5 else None
        if not 1 <= min(self.size) <= max(self.size) <= limits.LENGTH_MM:
            raise Refused(
                f"page {number} of '{file.name}' is {width:.0f} x {height:.0f} mm; the limit is {limits.LENGTH_MM:,} mm"
            )

    @property
    def box(self) -> Box:
        return 0, 0, *self.size

    def _check(self) -> None:
        try:
            self.file.streams.check(self.source)
        except Refused as error:
            raise Refused(f"page {self.number} of '{self.file.name}' {error}") from None

    def paintings(self) -> list[Painting]:
        with self.file.reading():
            self._check()
            return _paintings(self)

    def render(self, box: Box, pixels: tuple[int, int], lettering: bool = True) -> Image.Image:
        """Renders a part of the page. Where nothing is painted, it is clear."""
        with self.file.reading():
            self._check()
            page = _loaded(self, lettering)
            across, down = (pixels[n] / box[n + 2] * self.size[n] / page.get_size()[n] for n in (0, 1))
            matrix = pdfium.FS_MATRIX(across, 0, 0, down, -box[0] * pixels[0] / box[2], -box[1] * pixels[1] / box[3])
            bitmap = pypdfium2.PdfBitmap.new_native(*pixels, pdfium.FPDFBitmap_BGRA)
            bitmap.fill_rect((255, 255, 255, 0), 0, 0, *pixels)
            clip = pdfium.FS_RECTF(0, 0, *pixels)
            pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap, page, ctypes.byref(matrix), ctypes.byref(clip), 0)
            image: Image.Image = bitmap.to_pil().copy()
            bitmap.close()
            return image


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


@lru_cache(maxsize=4)
def _paintings(page: PdfPage) -> list[Painting]:
    return paintings(page.file.streams, page.source, page.matrix, page.box)


@lru_cache(maxsize=4)
def _loaded(page: PdfPage, lettering: bool) -> pypdfium2.PdfPage:
    loaded = page.file._document[page.number - 1]
    for each in () if lettering else loaded.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], max_depth=limits.NESTING):
        pdfium.FPDFPageObj_SetIsActive(each, False)
    return loaded
