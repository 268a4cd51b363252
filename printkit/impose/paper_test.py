"""The test from which a person learns how to put sheets back into a printer that prints on one side."""

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import parse_path
from printkit.draw.shapes import Group, Path, Shape
from printkit.impose.document import Document
from printkit.impose.instructions.frame import HEIGHT, WIDTH, framed, heading
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Page
from printkit.model.affine import placed
from printkit.model.colours import BLACK

_ARROW = parse_path("M0 -26 L18 -4 H7 V26 H-7 V-4 H-18 Z")
_STEPS = (
    "**1.** Before you print, write an X on the top sheet in the paper tray, at the end that is nearest to you.\n\n"
    "**2.** Print pages 1 and 2 of this file, one-sided.\n\n"
    "**3.** Put both sheets back into the tray. If your X is on a printed side, lay them blank side up. "
    "If it is on a blank side, lay them printed side up. {end}\n\n"
    "**4.** Print pages 3 and 4, and read what they say."
)
_ENDS = {
    True: "The end with the X goes nearest to you again.",
    False: "The end with the X now goes furthest from you.",
}
_CHECKS = (
    "**Is this printed over the front?** Then lay the sheets the other side up.\n\n"
    "**Does the other side have another number?** Then put the sheets in the opposite order, "
    "or choose “reverse order” when you print the backs.\n\n"
    "**Hold the sheet against a lamp. Do the two arrows point opposite ways?** Then put the other end in first.\n\n"
    "When all three answers are no, put the game's sheets back in the same way."
)


def paper_test(painter: Painter, options: PrintOptions) -> Document:
    """Two fronts and then their two backs. It takes two sheets to show whether the printer reverses their order."""
    pages = [_page(painter, options, number, is_back) for is_back in (False, True) for number in (1, 2)]
    return Document(painter.kit.say("Which way does the paper go back?"), pages)


def _page(painter: Painter, options: PrintOptions, number: int, is_back: bool) -> Page:
    """A back has its words where a front has none, so both can be read if one is printed over the other."""
    title = f"{'Back' if is_back else 'Front'} of sheet {number}"
    words = _CHECKS if is_back else _STEPS.format(end=_ENDS[options.flips_sideways])
    top = 165 * is_back
    turn = 180 * (is_back and not options.flips_sideways)
    box = (WIDTH - 45 if is_back else 5, HEIGHT / 2 - 20, 40, 40)
    shapes: list[Shape] = [
        *heading(painter, title, 0, top, WIDTH, 20),
        *painter.write(words, (0, top + 16, WIDTH, 72), 13),
        Group([Path(_ARROW, None, BLACK, 1.6)], placed(WIDTH / 2, HEIGHT / 2, turn)),
        *painter.write(str(number), box, 90, align="center", valign="middle", family="heavy"),
    ]
    return framed(shapes, options, painter.kit.say(title))
