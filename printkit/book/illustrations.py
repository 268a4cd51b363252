"""Makes a rulebook's pictures into flowables: figures, examples and the pictured list of components."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape

from printkit.book.pagination import Flowable, kept_together, with_first
from printkit.book.typography import SMALL, SMALLEST, BookTypography, shaded, side_by_side
from printkit.diagram.figures import Figures
from printkit.diagram.framing import LABEL_SIZE
from printkit.diagram.narration import Story
from printkit.diagram.storyboard import Storyboard
from printkit.draw.geometry import fitted, placed
from printkit.draw.shapes import Group, Path, Shape, Text
from printkit.model.kit import Component, Kit
from printkit.model.units import PT, Size
from printkit.pages.examples.table_view import PieceFace

# At this scale a diagram's labels are the book's smallest type.
MM_PER_PX = SMALLEST * PT / LABEL_SIZE + 1e-4
_EXAMPLE_HEIGHT = 94
_SETUP_HEIGHT = 122
_PADDING = 2
_THUMBNAIL: Size = (16, 13)


class Illustrations:
    """`column` is the width of one column, and `width` is the width of all the columns together."""

    def __init__(self, kit: Kit, typography: BookTypography, column: float, width: float) -> None:
        self.kit = kit
        self.typography = typography
        self.column = column
        self.width = width
        self.figures = Figures(kit, (width / MM_PER_PX, _SETUP_HEIGHT / MM_PER_PX))
        self._outlines: dict[Shape, Shape] = {}

    def outlined(self, shape: Shape) -> Shape:
        """Converts text to outlines, so that a search of the PDF does not find cropped or tiny text."""
        if shape not in self._outlines:
            drawn = shape
            if isinstance(shape, Group):
                drawn = Group(map(self.outlined, shape.shapes), shape.matrix, shape.clip, shape.opacity)
            elif isinstance(shape, Text):
                letters = shape.outline()
                halo = [Path(letters, None, shape.stroke, 2 * shape.line)] if shape.stroke and shape.line else []
                drawn = Group([*halo, Path(letters, shape.colour, gradient=shape.gradient)] if letters.segments else [])
            self._outlines[shape] = drawn
        return self._outlines[shape]

    def picture(self, drawing: Group, size: Size, most: Size, scale: float = 1) -> tuple[Flowable, float]:
        """Returns the drawing at `scale`, or smaller if it would exceed `most`, and its width."""
        scale = min([scale, *(limit / length for limit, length in zip(most, size) if length)])
        # A diagram's own labels lie on top of it, and stay text.
        drawing = drawing.with_shapes(
            each if isinstance(each, Text) else self.outlined(each) for each in drawing.shapes
        )
        shapes = [Group([drawing], placed(scale=(scale, scale)))]
        return Flowable(size[1] * scale, shapes, 2), size[0] * scale

    def row(self, pictures: Sequence[tuple[Flowable, float]], width: float) -> list[Flowable]:
        """Centres the pictures side by side, on as many lines as they need."""
        lines: list[list[tuple[Flowable, float]]] = [[]]
        for picture in pictures:
            if lines[-1] and sum(across + 2 for _, across in lines[-1]) + picture[1] > width:
                lines.append([])
            lines[-1].append(picture)
        flowables = []
        for line in lines:
            left = (width - sum(across + 2 for _, across in line) + 2) / 2
            lefts = [left + sum(across + 2 for _, across in line[:index]) for index in range(len(line))]
            flowables += with_first(
                side_by_side([[flowable] for flowable, _ in line], lefts), before=2, wide=width > self.column
            )
        return flowables

    def storyboard(self, story: Story) -> Storyboard:
        canvas = (self.column - 2 * _PADDING) / MM_PER_PX, _EXAMPLE_HEIGHT / MM_PER_PX
        return Storyboard(story, self.figures.art, canvas)

    def example(self, heading: str, story: Story, worded: Callable[[str], str]) -> list[Flowable]:
        """Returns a tinted box for each of the example's pictures. `worded` converts a sentence to markup."""
        inner = self.column - 2 * _PADDING
        flowables = list[Flowable]()
        stills = self.storyboard(story).stills()
        for number, (beat, picture) in enumerate(stills):
            letters = beat.called_out
            words = (
                worded(part) if isinstance(part, str) else f"<b><mark>({letters[part]})</mark></b>"
                for part in beat.words
            )
            drawn, _ = self.picture(picture.drawing(self.figures.painter), picture.size, (inner, 1e3), MM_PER_PX)
            parts = [
                *([] if number else self.typography.paragraph(heading, SMALL, inner)),
                replace(drawn, before=1.2),
                *self.typography.paragraph("".join(words), replace(SMALL, before=1.4), inner),
            ]
            inset = [replace(part, shapes=[Group(part.shapes, placed(_PADDING, 0))]) for part in parts]
            box = kept_together(shaded([Flowable(0.8), *inset, Flowable(1.6)], self.column, self.typography.tint))
            flowables += with_first(box, before=0.8 if number else 3, floats=len(stills) == 1)
        return [*flowables, Flowable(0.8)]

    def parts(self) -> list[Flowable]:
        """Returns each component's picture, with its count and name beside it."""
        across = max(1, int(self.column // 42))
        cell = self.column / across
        flowables = []
        tiles = [self._part(component, cell) for component in self.kit.components.values() if component.count]
        for start in range(0, len(tiles), across):
            row = side_by_side([[tile] for tile in tiles[start : start + across]], [cell * n for n in range(across)])
            flowables += with_first(row, before=1.8)
        return flowables

    def _part(self, component: Component, width: float) -> Flowable:
        faces = [PieceFace(component.id, row, len(component.sides) or "front") for row in component.pieces]
        fanned = faces[:: max(1, len(faces) // 3)][:3]
        # Small things stay smaller than large ones, though not to scale.
        share = min(1, 0.5 + max(component.size) / 120)
        step = 2.2 * (len(fanned) - 1)
        room = (_THUMBNAIL[0] - step) * share if step else _THUMBNAIL[0] * share, _THUMBNAIL[1] * share
        is_optional = component.assembly.replaces or component.assembly.optional
        remark = component.note or (self.kit.say("optional") if is_optional else "")
        note = f"<br/><grey>{escape(remark)}</grey>" if remark else ""
        words = f"<b>{component.count} ×</b> {escape(component.name)}{note}"
        lines = self.typography.paragraph(words, SMALL, width - _THUMBNAIL[0] - 3)
        text = sum(line.height for line in lines)
        height = max(text, _THUMBNAIL[1])
        shapes = []
        for index, face in enumerate(reversed(fanned)):
            box = ((_THUMBNAIL[0] - room[0] + step) / 2 - 2.2 * index, (height - room[1]) / 2, *room)
            shapes.append(Group([self.outlined(self.figures.art.drawing(face))], fitted(component.size, box)))
        for index, line in enumerate(lines):
            shapes.append(Group(line.shapes, placed(_THUMBNAIL[0] + 2, (height - text) / 2 + index * line.height)))
        return Flowable(height, shapes)
