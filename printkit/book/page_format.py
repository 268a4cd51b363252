"""The sizes of a book's pages, margins, columns and type. Lengths are in mm, and type sizes are in points."""

from dataclasses import dataclass

from printkit.model.units import Size

# The pages that go in a game's box.
BOX_PAGES: dict[str, Size] = {"a5": (148, 210), "square": (210, 210)}
GUTTER = 7
BODY_SIZE = 10
SMALL_SIZE = 9
SMALLEST_SIZE = 8
_NARROWEST_COLUMN = 70


@dataclass(frozen=True)
class PageFormat:
    paper: Size

    @property
    def margin(self) -> float:
        return 14 if min(self.paper) > 170 else 12

    @property
    def foot(self) -> float:
        """The bottom margin, which holds the page number."""
        return self.margin + 3

    @property
    def width(self) -> float:
        return self.paper[0] - 2 * self.margin

    @property
    def height(self) -> float:
        return self.paper[1] - self.margin - self.foot

    @property
    def columns(self) -> int:
        return max(1, int((self.width + GUTTER) // (_NARROWEST_COLUMN + GUTTER)))

    @property
    def column(self) -> float:
        return (self.width + GUTTER) / self.columns - GUTTER
