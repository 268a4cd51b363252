"""The two-sided test page from which a person reads their printer's scale error and back offset."""

from pathlib import Path as FilePath

from printkit.draw.faces.painter import Painter, TextSettings
from printkit.draw.geometry import lines
from printkit.draw.shapes import Group, Path, Shape
from printkit.impose.document import Document
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Page
from printkit.model.affine import placed
from printkit.model.colours import BLACK
from printkit.model.kit import Kit
from printkit.model.problems import Where
from printkit.model.units import Point

_REACH_MM = 10
_CENTRED: TextSettings = {"align": "center", "valign": "middle"}


def calibration(options: PrintOptions) -> Document:
    """The front has a cross at the paper's centre. The back has scales about where that cross should show through."""
    painter = Painter(Kit("calibration", "Calibration", FilePath(), Where("calibration"), {}, {}))
    width, height = options.paper
    how = f"two-sided, flipped on the {options.flip} edge"
    how = "page 1 first, and page 2 after you have put the sheet back" if options.sides == "refeed" else how
    offset = "{:g},{:g}".format(*options.back_offset)
    moved = f"This page was already moved by {offset}, so add that to your readings. " * any(options.back_offset)
    front = (
        f"**1.** Print both pages on one sheet of {options.paper_name}: {how}, "
        "at 100% (actual size).\n\n**2.** Lay a real ruler on the 100 mm scale below. Where it ends on your ruler is "
        "your printer's scale in percent: 96 mm means 96%. If it is not 100, turn off “fit to page” and print again."
        "\n\n**3.** When the scale is right, turn the sheet over."
    )
    back = (
        "**4.** Hold this side towards you against a window or a lamp, with this text upright. The two long lines on "
        "the other side show through.\n\n**5.** Read **X** where the upright line crosses the X scale, and **Y** where "
        "the level line crosses the Y scale. Each small step is half a millimetre.\n\n"
        f"**6.** {moved}Keep the numbers with **printkit defaults --back-offset X,Y**, for example 1.5,-0.5. To check, "
        "run printkit calibrate again: both readings should then be 0."
    )
    cross = Path(lines([((-55, 0), (55, 0)), ((0, -55), (0, 55))]), None, BLACK, 0.4)
    sides: list[tuple[str, str, Group]] = [
        ("Printer calibration: front", front, Group([cross, *_ruler(painter)], placed(width / 2, height / 2))),
        (
            "Printer calibration: back",
            back,
            Group(_scales(painter), placed(width / 2 + options.back_offset[0], height / 2 + options.back_offset[1])),
        ),
    ]
    pages = []
    for title, steps, figure in sides:
        words = [
            *painter.write(title, (18, 15, width - 36, 10), 20, family="heavy"),
            *painter.write(steps, (18, 28, width - 36, 52), 11),
        ]
        pages.append(Page(options.paper, Group([*words, figure]), bookmarks=[title]))
    return Document("Printer calibration", pages, flip=None if options.sides == "refeed" else options.flip)


def _ruler(painter: Painter) -> list[Shape]:
    pairs: list[tuple[Point, Point]] = [((-50, 80), (50, 80))]
    pairs += [((mm - 50, 80), (mm - 50, 80 - (5 if mm % 10 == 0 else 3.5 if mm % 5 == 0 else 2))) for mm in range(101)]
    labels = [
        shape for mm in range(0, 101, 10) for shape in painter.write(str(mm), (mm - 55, 70, 10, 4), 8, **_CENTRED)
    ]
    return [Path(lines(pairs), None, BLACK, 0.15), *labels, *painter.write("100 mm", (-20, 82, 40, 5), 10, **_CENTRED)]


def _scales(painter: Painter) -> list[Shape]:
    pairs: list[tuple[Point, Point]] = []
    shapes: list[Shape] = []
    for half in range(-2 * _REACH_MM, 2 * _REACH_MM + 1):
        mm = half / 2
        length = 7 if half % 10 == 0 else 4.5 if half % 2 == 0 else 2.5
        pairs += [((mm, -30), (mm, -30 - length)), ((30, mm), (30 + length, mm))]
        if half % 10 == 0:
            shapes += painter.write(f"{mm:g}", (mm - 3, -41.5, 6, 4), 8, **_CENTRED)
            shapes += painter.write(f"{mm:g}", (38, mm - 2, 7, 4), 8, valign="middle")
    shapes += [
        *painter.write("**X**", (-22, -38, 8, 8), 16, **_CENTRED),
        *painter.write("**Y**", (30, -21, 8, 8), 16, **_CENTRED),
    ]
    return [Path(lines(pairs), None, BLACK, 0.1), *shapes]
