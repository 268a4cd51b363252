"""The pictures of one layout. Each is read once, and then placed in any number of boxes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path as FilePath

from printkit.draw.geometry import rectangle
from printkit.draw.pictures.bitmaps import Bitmap, read_bitmap
from printkit.draw.shapes import Group, Picture, Shape
from printkit.draw.text.fonts import FontLibrary
from printkit.model import limits
from printkit.model.affine import combine, placed
from printkit.model.files import inside, read_bytes, read_workbook_picture
from printkit.model.problems import Notice, Problem, Where, fault, shown
from printkit.model.units import Box, Point, Size
from printkit.pdf.address import parse_address, pdf_file_in

_Stamp = tuple[int, ...]
# How each Exif orientation from 2 to 8 turns or mirrors a picture about its centre.
_TURNS = ((-1, 0, 0, 1), (-1, 0, 0, -1), (1, 0, 0, -1), (0, 1, 1, 0), (0, 1, -1, 0), (0, -1, -1, 0), (0, -1, 1, 0))


@dataclass
class LoadedPicture:
    """A picture that is ready to draw. `warnings` say how it may print wrongly; a `notice` says how it is printed."""

    draw: Callable[[Box, Where | None], Shape]
    size: Size
    warnings: list[str] = field(default_factory=list)
    notice: str = ""


class _Files:
    """Reads the files of one picture, and can tell whether any has changed since."""

    def __init__(self, folder: FilePath) -> None:
        self.folder = folder
        self.stamps: dict[FilePath, _Stamp] = {}
        self.checked = False

    def read(self, name: str) -> bytes:
        try:
            if (packed := read_workbook_picture(self.folder, name)) is not None:
                self.stamps[self.folder / name] = (0,)  # never taken as unchanged
                return packed
            path = inside(self.folder, name)
            data = read_bytes(path, limits.TEXT_FILE_BYTES if _is_svg(name) else limits.BINARY_FILE_BYTES)
            if self.stamps.setdefault(path, _stamp(path)) != _stamp(path):
                raise ValueError(f"'{name}' changed while it was being printed; build again")
            return data
        except ValueError as error:
            if self.checked:
                raise fault(Where(shown(self.folder / name)), str(error)) from None
            raise

    @property
    def unchanged(self) -> bool:
        return all(_stamp(path) == stamp for path, stamp in self.stamps.items())


def _stamp(path: FilePath) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _is_svg(name: str) -> bool:
    return name.lower().endswith(".svg")


# Under --watch, a picture that has not changed is not read again.
_earlier: dict[tuple[FilePath, str, str], tuple[_Files, LoadedPicture]] = {}


class Pictures:
    """Draws pictures by name. It calls `warn` for each that may print wrongly, and gathers milder `notices`."""

    def __init__(self, folder: FilePath, fonts: FontLibrary, warn: Callable[[Problem], None]) -> None:
        self.folder = folder.absolute()
        self.fonts = fonts
        self.warn = warn
        self.notices: list[Problem] = []
        self._loaded: dict[str, LoadedPicture | ValueError] = {}

    def draw(
        self, name: str, box: Box, fit: str = "contain", focus: Point = (0.5, 0.5), where: Where | None = None
    ) -> Shape:
        if name not in self._loaded:
            try:
                self._loaded[name] = self._load(name)
            except ValueError as error:
                self._loaded[name] = error
        art = self._loaded[name]
        if isinstance(art, ValueError):
            raise art
        (x, y, width, height) = box
        (own_width, own_height) = art.size
        if fit != "stretch":
            scale = (max if fit == "cover" else min)(width / own_width, height / own_height)
            x += (width - own_width * scale) * focus[0]
            y += (height - own_height * scale) * focus[1]
            width, height = own_width * scale, own_height * scale
        shape = art.draw((x, y, width, height), where)
        return Group([shape], clip=rectangle(*box)) if fit == "cover" else shape

    def _load(self, name: str) -> LoadedPicture:
        key = (self.folder, name, str(self.fonts.own) if _is_svg(name) else "")
        files, art = _earlier.get(key, (None, None))
        if not (files and art and files.unchanged):
            files = _Files(self.folder)
            art = _pdf_page(name, files) if pdf_file_in(name) else read_picture(name, files.read, self.fonts)
            if _is_svg(name):
                files.stamps |= {file: _stamp(file) for family in self.fonts.own.values() for file in family}
            files.checked = True
            _earlier[key] = (files, art)
        where = Where(shown(self.folder / name.replace("\\", "/")))
        for warning in art.warnings:
            self.warn(Problem(where, warning, warning=True))
        self.notices += [Notice(where, art.notice, warning=True)] if art.notice else []
        return art


def read_picture(name: str, read: Callable[[str], bytes], fonts: FontLibrary) -> LoadedPicture:
    """Reads a bitmap or an SVG. `read` returns the bytes of that file, and of any that it links to."""
    return _svg(name, read, fonts) if _is_svg(name) else _bitmap(name, read)


def _pdf_page(name: str, files: _Files) -> LoadedPicture:
    from printkit.draw.pictures.pdf_art import PdfArt
    from printkit.pdf.file import open_pdf

    address = parse_address(name)
    path = inside(files.folder, address.file)
    files.stamps[path] = _stamp(path)
    art = PdfArt.at(open_pdf(path), address)
    return LoadedPicture(art.draw, art.size)


def _svg(name: str, read: Callable[[str], bytes], fonts: FontLibrary) -> LoadedPicture:
    from printkit.draw.pictures.svg_art import read_svg

    art = read_svg(name, read, fonts)
    advice = "it may not print as a browser shows it, so convert that part to paths, or save the picture as PNG"
    warnings = [f"'{name}' {warning}; {advice}" for warning in art.warnings]
    notice = (
        f"'{name}' uses {art.bitmap_reason}, so it is rendered as a bitmap at print resolution"
        if art.bitmap_reason
        else ""
    )
    return LoadedPicture(art.draw, art.size, warnings, notice)


def _bitmap(name: str, read: Callable[[str], bytes]) -> LoadedPicture:
    bitmap = read_bitmap(partial(read, name), name)
    return LoadedPicture(partial(_upright, bitmap), bitmap.size[::-1] if bitmap.turn > 4 else bitmap.size)


def _upright(bitmap: Bitmap, box: Box, where: Where | None) -> Shape:
    """A photo is turned where it is placed, so that its pixels need not be decoded."""
    if bitmap.turn < 2:
        return Picture(bitmap, box, where)
    width, height = (box[3], box[2]) if bitmap.turn > 4 else box[2:]
    matrix = combine(placed(box[0] + box[2] / 2, box[1] + box[3] / 2), (*_TURNS[bitmap.turn - 2], 0, 0))
    return Group([Picture(bitmap, (-width / 2, -height / 2, width, height), where)], matrix)
