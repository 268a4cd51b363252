"""A page of a PDF, or a part of one, as a picture. In a PDF it stays as it is; anywhere else it becomes a bitmap."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from PIL import Image, ImageChops

from printkit.draw.pictures.bitmaps import Bitmap, Pixels, cached, digest, encoded
from printkit.draw.shapes import Picture
from printkit.model.affine import Matrix, combine, placed, placed_box
from printkit.model.problems import Where
from printkit.model.units import INCH, Box, Size
from printkit.pdf.address import PdfAddress
from printkit.pdf.cropping import Form, cropped
from printkit.pdf.file import PdfFile, PdfPage, on_white

_DPI = 300
_SMALL_DPI = 400
_SMALL_MM = 150
_MOST_PIXELS = 36_000_000
_DIGEST_PIXELS = 600
# How much a pixel must change when the lettering is left out, to count as wholly a part of a letter.
_LETTER_CONTRAST = 110


@dataclass(frozen=True)
class PdfArt:
    """The box `crop` of a page, turned clockwise by `turn` degrees."""

    page: PdfPage
    crop: Box
    turn: int = 0
    lettering: bool = True

    @classmethod
    def at(cls, file: PdfFile, address: PdfAddress) -> "PdfArt":
        page = file.page(address.page)
        return cls(page, address.crop or page.box, address.turn)

    @property
    def size(self) -> Size:
        return (self.crop[3], self.crop[2]) if self.turn % 180 else self.crop[2:]

    @property
    def matrix(self) -> Matrix:
        """From the page's own coordinates to the unit square, with y upwards, in which PDF draws a picture."""
        x, y, width, height = placed_box(self.crop, turned := placed(degrees=self.turn))
        square = (1 / width, 0, 0, -1 / height, -x / width, 1 + y / height)
        return combine(square, combine(turned, self.page.matrix))

    def form(self) -> Form:
        (whole,) = self.page.paintings()
        return cropped(whole, self.crop, self.lettering)

    def image(self, pixels: Pixels) -> Image.Image:
        upright = self.page.render(self.crop, pixels[::-1] if self.turn % 180 else pixels, self.lettering)
        return upright.rotate(-self.turn, expand=True)

    @cached_property
    def key(self) -> str:
        """It comes from how the art looks, so a card is unchanged in a new file that differs elsewhere."""
        width, height = (math.ceil(_DIGEST_PIXELS * side / max(self.size)) for side in self.size)
        return digest(self.image((width, height)).tobytes())

    def draw(self, box: Box, where: Where | None) -> Picture:
        per_mm = (_SMALL_DPI if max(box[2:]) < _SMALL_MM else _DPI) / INCH
        per_mm = min(per_mm, math.sqrt(_MOST_PIXELS / max(box[2] * box[3], 1)))
        width, height = (max(1, math.ceil(side * per_mm)) for side in box[2:])
        return Picture(self.bitmap((width, height), self.key), box, where)

    def bitmap(self, pixels: Pixels, key: str) -> "PdfBitmap":
        own = digest(f"{key} {pixels} {self.lettering}".encode())
        load = partial(cached, own, lambda: encoded(self.image(pixels), "png"))
        return PdfBitmap(self.page.file.name, own, "png", pixels, load, art=self)


@dataclass(frozen=True, eq=False)
class PdfBitmap(Bitmap):
    """A rendering of `art`. Any change to it gives a plain Bitmap."""

    art: PdfArt = field(kw_only=True)

    @property
    def is_vector(self) -> bool:
        return True

    @property
    def wordless(self) -> "PdfBitmap":
        return replace(self.art, lettering=False).bitmap(self.size, self.key)

    def paled(self, change: Callable[[Image.Image], Image.Image]) -> Bitmap:
        """Changes all but the lettering, which turns black, so that it can be read on whatever is left."""

        def with_black_letters(image: Image.Image) -> Image.Image:
            ground = on_white(self.wordless.art.image(self.size))
            red, green, blue = ImageChops.difference(on_white(image), ground).split()
            letters = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            mask = letters.point(lambda value: min(255, value * 255 // _LETTER_CONTRAST))
            return Image.composite(Image.new("RGB", self.size), change(ground), mask)

        return self.changed(with_black_letters, "paled")
