"""Lays the grid that the user has described over pages whose cards could not be found."""

from collections.abc import Sequence

from PIL import ImageFilter

from printkit.model.affine import grown, union
from printkit.model.units import Box, Size
from printkit.read.pdf.sizes import centre, encloses, in_mm
from printkit.read.pdf.survey import Survey

_PER_MM = 4
_PAGES_LOOKED_AT = 6
_EDGE_MM = 1.5
_WIDEST_GAP = 15
_OVERHANG = 1.5


def described_grid(surveys: Sequence[Survey], grid: tuple[int, int] | None, size: Size | None) -> list[Box]:
    """The grid covers the pages' ink if that has straight edges. Otherwise it is centred on the paper."""
    page = surveys[0].page.box
    inked = [(survey, box) for survey in surveys[:_PAGES_LOOKED_AT] if (box := _block(survey))]
    # A sheet that was pasted in as one picture, with a margin round it, shows its edges even where they are white.
    pasted = [box for box in surveys[0].pictures if 0.3 < box[2] * box[3] / page[2] / page[3] < 0.9]
    solid = pasted or [box for survey, box in inked if _has_straight_edges(survey, box)]
    solid = [box for box in solid if not any(survey.ink_outside([grown(box, 2)]) > 0.02 for survey, _ in inked)]
    area = max(solid, key=lambda box: box[2] * box[3]) if solid else page
    if size is None:
        columns, rows = grid or (1, 1)
        return _cells(area, columns, rows, (area[2] / columns, area[3] / rows))
    ways = [(each, grid or _as_many_as_fit(area, each)) for each in (size, size[::-1])]
    if not any(_fits(*way, area) for way in ways):
        area = page
    fitting = [way for way in ways if _fits(*way, area)]
    ink = union(box for _, box in inked) if inked else page
    options = []
    for each, (columns, rows) in fitting:
        gaps = [(area[axis + 2] - n * each[axis]) / max(n - 1, 1) for axis, n in enumerate((columns, rows))]
        is_spread = area != page and all(0 <= gap <= _WIDEST_GAP for gap in gaps)
        width, height = (area[2], area[3]) if is_spread else (columns * each[0], rows * each[1])
        x, y = centre(area)
        options.append(_cells((x - width / 2, y - height / 2, width, height), columns, rows, each))

    def merit(cells: list[Box]) -> tuple[int, bool, int]:
        return sum(survey.respects(cells) for survey, _ in inked), encloses(union(cells), ink), len(cells)

    return max(options, key=merit, default=[])


def _fits(size: Size, grid: tuple[int, int], area: Box) -> bool:
    return all(grid[axis] * size[axis] <= area[axis + 2] + _OVERHANG for axis in (0, 1))


def _as_many_as_fit(area: Box, size: Size) -> tuple[int, int]:
    columns, rows = (max(1, int((whole + _OVERHANG) // side)) for whole, side in zip(area[2:], size))
    return columns, rows


def _cells(area: Box, columns: int, rows: int, size: Size) -> list[Box]:
    across, down = ((area[axis + 2] - size[axis]) / max(n - 1, 1) for axis, n in enumerate((columns, rows)))
    return [(area[0] + x * across, area[1] + y * down, *size) for y in range(rows) for x in range(columns)]


def _block(survey: Survey) -> Box | None:
    """Returns the box round a page's broad areas of ink, without marks and footers, or else round all of it."""
    per_mm = min(_PER_MM, 1500 / max(survey.page.size))
    ink = survey.ink_at(per_mm)
    broad = ink.filter(ImageFilter.BoxBlur(4)).point(lambda level: 255 * (level == 255)).getbbox()
    corners = [value + 4 * sign for value, sign in zip(broad, (-1, -1, 1, 1))] if broad else None
    boxes = [in_mm(each, per_mm) for each in (corners, ink.getbbox()) if each]
    return next((box for box in boxes if _has_straight_edges(survey, box)), boxes[-1] if boxes else None)


def _has_straight_edges(survey: Survey, box: Box) -> bool:
    """Whether ink runs along most of its top and of its left side. The last row may be short."""
    x, y, width, height = box

    def inked(spots: list[Box]) -> bool:
        return sum(survey.ink(spot) > 0 for spot in spots) >= 0.7 * len(spots)

    along = [(x + width * n / 30, y - 0.5, width / 30, _EDGE_MM) for n in range(30)]
    down = [(x - 0.5, y + height * n / 30, _EDGE_MM, height / 30) for n in range(30)]
    return min(width, height) > 20 and inked(along) and inked(down)
