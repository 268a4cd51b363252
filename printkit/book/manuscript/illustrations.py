"""Draws a book's pictures, and writes them as the pages of one PDF, which Typst then places."""

import io
import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path as FilePath

from printkit.book.elements import Art, Image
from printkit.book.page_format import BODY_SIZE, SMALLEST_SIZE, PageFormat
from printkit.diagram.figures import Figures
from printkit.diagram.piece_art import LABEL_SIZE
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.narration import Story
from printkit.diagram.storyboard import Storyboard
from printkit.draw.downsample import Downsampler
from printkit.draw.pictures.bitmaps import digest
from printkit.draw.pictures.library import read_picture
from printkit.draw.shapes import Group, Path, Shape, Text
from printkit.model import limits
from printkit.model.affine import fitted, placed
from printkit.model.files import inside, read_bytes
from printkit.model.kit import Component, Kit
from printkit.model.problems import Problem, Where
from printkit.model.units import PT, Size
from printkit.pages.examples.table_view import PieceFace
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.nodes import Picture
from printkit.write.pdf import PdfPen, new_canvas

# A browser's text is 16 px, so at this scale a picture keeps its proportion to the text.
MM_PER_PX = BODY_SIZE * PT / 16
# A picture with no stated size is a little smaller than on the site, as a column is narrower.
_UNSIZED_SCALE = 0.8 * MM_PER_PX
_LARGEST = 260
THUMBNAIL: Size = (15, 12)
# At this scale a diagram's labels are the book's smallest type.
_DIAGRAM_SCALE = SMALLEST_SIZE * PT / LABEL_SIZE + 1e-4
# A4 and Letter both have room for these, so their books share their diagrams.
_EXAMPLE: Size = (83, 80)
_SETUP: Size = (182, 116)
_EXAMPLE_PADDING = 4
_FAN_STEP = 2.2
_DPI = 250


@lru_cache(maxsize=1)
def _shared(book: Rulebook, example: Size, setup: Size) -> "Illustrations":
    return Illustrations(book.kit, example, setup)


def illustrations_for(book: Rulebook, page: PageFormat) -> "Illustrations":
    example = min(_EXAMPLE[0], page.column - _EXAMPLE_PADDING), min(_EXAMPLE[1], page.height * 0.4)
    return _shared(book, example, (min(_SETUP[0], page.width), min(_SETUP[1], page.height * 0.62)))


class Illustrations:
    """Draws each picture once. `example` and `setup` are the largest sizes of those diagrams, in mm."""

    def __init__(self, kit: Kit, example: Size, setup: Size) -> None:
        self.kit = kit
        self.figures = Figures(kit, (setup[0] / _DIAGRAM_SCALE, setup[1] / _DIAGRAM_SCALE))
        self._canvas = example[0] / _DIAGRAM_SCALE, example[1] / _DIAGRAM_SCALE
        self._outlines: dict[Shape, Shape] = {}
        self._art: dict[str, Art] = {}
        self._files: dict[tuple[FilePath | None, str], tuple[Art, list[str]]] = {}
        self._storyboards: dict[int, Storyboard] = {}
        self._stills: dict[Storyboard, list[tuple[Beat, Art, str]]] = {}

    def art_of(self, picture: Picture, where: Where, warn: Callable[[Problem], None]) -> Art | None:
        """Returns None if the picture is missing or on the web. Raises ValueError if it cannot be read."""
        if picture.figure:
            return self.figure(picture.figure)
        if file := picture.file:
            folder = self.kit.folder if file.resolve().is_relative_to(self.kit.folder.resolve()) else file.parent
            name = file.resolve().relative_to(folder.resolve()).as_posix()
            read = partial(_read_inside, folder)
        elif picture.content:
            name = "picture.svg" if picture.content.lstrip().startswith(b"<") else "picture"
            read = partial(_only, name, picture.content)
        else:
            return None
        key = picture.file, digest(read(name))
        if key not in self._files:
            loaded = read_picture(name, read, self.figures.painter.typesetter.fonts)
            scale = min(_UNSIZED_SCALE, _LARGEST / max(loaded.size))
            size = max(loaded.size[0] * scale, 0.01), max(loaded.size[1] * scale, 0.01)
            self._files[key] = Art(Group([loaded.draw((0, 0, *size), where)]), size), loaded.warnings
        art, warnings = self._files[key]
        for warning in warnings:
            warn(Problem(where, warning, warning=True))
        return art

    def figure(self, key: str) -> Art:
        """Returns a piece, an icon, a face or the setup. Cards are reduced more than boards and small pieces."""
        if key not in self._art:
            drawing, size = self.figures.figure(key)
            if key.startswith("setup/"):
                self._art[key] = self._diagram(drawing, size)
            else:
                self._art[key] = _scaled(self._outlined(drawing), size, 0.6 if 30 <= max(size) <= 90 else 0.85)
        return self._art[key]

    def storyboard(self, story: Story) -> Storyboard:
        # The storyboard keeps its story alive, so the id stays that story's.
        if id(story) not in self._storyboards:
            self._storyboards[id(story)] = Storyboard.for_paper(story, self.figures.art, self._canvas)
        return self._storyboards[id(story)]

    def stills(self, story: Story) -> list[tuple[Beat, Art, str]]:
        """Returns each picture of an example, with its beat and its alternative text."""
        storyboard = self.storyboard(story)
        if storyboard not in self._stills:
            self._stills[storyboard] = [
                (beat, self._diagram(picture.drawing(self.figures.painter), picture.size), picture.words)
                for beat, picture in storyboard.stills()
            ]
        return self._stills[storyboard]

    def thumbnail(self, component: Component) -> Art:
        """Returns up to three of the component's pieces, fanned out."""
        key = f"thumbnail/{component.id}/{next(iter(component.pieces))}"
        if key not in self._art:
            faces = [PieceFace(component.id, row, len(component.sides) or "front") for row in component.pieces]
            fanned = faces[:: max(1, len(faces) // 3)][:3]
            # Small things stay smaller than large ones, though not to scale.
            share = min(1, 0.5 + max(component.size) / 120)
            spread = _FAN_STEP * (len(fanned) - 1)
            room = (THUMBNAIL[0] - spread) * share, THUMBNAIL[1] * share
            left, top = (THUMBNAIL[0] - room[0] + spread) / 2, (THUMBNAIL[1] - room[1]) / 2
            shapes = [
                Group(
                    [self._outlined(self.figures.art.drawing(face))],
                    fitted(component.size, (left - _FAN_STEP * index, top, *room)),
                )
                for index, face in enumerate(reversed(fanned))
            ]
            self._art[key] = Art(Group(shapes), THUMBNAIL)
        return self._art[key]

    def _diagram(self, drawing: Group, size: Size) -> Art:
        """A diagram's own labels lie on top of it, and stay text."""
        shapes = (shape if isinstance(shape, Text) else self._outlined(shape) for shape in drawing.shapes)
        # An example that shows no piece has a picture with no height.
        return _scaled(drawing.with_shapes(shapes), (size[0], max(size[1], 1)), _DIAGRAM_SCALE)

    def _outlined(self, shape: Shape) -> Shape:
        """Converts text to outlines, so that a search of the PDF does not find cropped or tiny text."""
        if shape not in self._outlines:
            drawn = shape
            if isinstance(shape, Group):
                drawn = Group(map(self._outlined, shape.shapes), shape.matrix, shape.clip, shape.opacity)
            elif isinstance(shape, Text):
                letters = shape.outline()
                halo = [Path(letters, None, shape.stroke, 2 * shape.line)] if shape.stroke and shape.line else []
                drawn = Group([*halo, Path(letters, shape.colour, gradient=shape.gradient)] if letters.segments else [])
            self._outlines[shape] = drawn
        return self._outlines[shape]


def _read_inside(folder: FilePath, name: str) -> bytes:
    return read_bytes(inside(folder, name), limits.BINARY_FILE_BYTES)


def _only(own_name: str, content: bytes, name: str) -> bytes:
    if name != own_name:
        raise ValueError(f"there is no file '{name}'")
    return content


def _scaled(shape: Shape, size: Size, scale: float) -> Art:
    return Art(Group([shape], placed(scale=(scale, scale))), (size[0] * scale, size[1] * scale))


def art_pdf(images: Sequence[Image]) -> bytes:
    """Returns a PDF with a page for each drawing, and tells each image which page is its own."""
    scales: dict[Art, float] = {}
    for image in images:
        # The scale goes up in steps, so that A4 and Letter usually need the same PDF.
        steps = math.ceil(2 * math.log2(image.size[0] / image.art.size[0]) - 0.25)
        scales[image.art] = max(scales.get(image.art, 0), 2 ** (steps / 2))
    pages = {art: number for number, art in enumerate(scales, 1)}
    for image in images:
        image.options["page"] = pages[image.art]
    return _art_pdf(tuple(scales.items()))


@lru_cache(maxsize=1)
def _art_pdf(pages: tuple[tuple[Art, float], ...]) -> bytes:
    downsamplers = {scale: Downsampler(_DPI * scale) for _, scale in pages}
    drawings = [downsamplers[scale].group(art.drawing) for art, scale in pages]
    output = io.BytesIO()
    canvas = new_canvas(output)
    pen = PdfPen(canvas, drawings)
    for (art, _), drawing in zip(pages, drawings):
        canvas.setPageSize((art.size[0] / PT, art.size[1] / PT))
        pen.draw(drawing, 0, art.size[1] / PT)
        canvas.showPage()
    canvas.save()
    return output.getvalue()
