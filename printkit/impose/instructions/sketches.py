"""The pictures of the usual steps, made from the kit's own pieces. Each fills the top 35 mm of a step."""

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import ellipse, lines, parse_path, rectangle
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import GUIDE_GREY, Group, Path, Shape, fold_line
from printkit.model.affine import Matrix, fitted, placed
from printkit.model.colours import BLACK, WHITE, Colour
from printkit.model.units import Box, Point

_CARDBOARD: Colour = (205, 165, 112)
_SHADE: Colour = (222, 222, 226)
_SLEEVE: Colour = (60, 70, 110)
_BRASS: Colour = (232, 190, 70)


def _drawn(data: str, fill: Colour | None = WHITE, line: float = 0.3) -> Path:
    return Path(parse_path(data), fill, GUIDE_GREY, line)


def _arrow(x: float, y: float = 19) -> Shape:
    return Group([_drawn("M-3.5 0 H3.5 M1 -2.2 L3.5 0 L1 2.2", None, 0.7)], placed(x, y))


def _look(painter: Painter, flat: FlatPiece, box: Box, back: bool = False) -> Shape:
    return Group([painter.look(flat.component, flat.piece, back)], fitted(flat.component.size, box))


def _printed(flat: FlatPiece, box: Box) -> Shape:
    matrix = fitted(flat.size, box)
    cut_out = Group([Path(flat.edge, WHITE), flat.front], clip=flat.edge)
    return Group([cut_out, Path(flat.edge, None, GUIDE_GREY, 0.2 / matrix[0])], matrix)


def _slanted(painter: Painter, flat: FlatPiece, corners: Matrix, side: int = 1) -> Shape:
    """Draws a face stretched over the parallelogram into which `corners` turns the unit square."""
    (a, b, c, d, x, y) = corners
    (width, height) = flat.component.size
    look = painter.look(flat.component, flat.piece, side=side)
    return Group([look], (a / width, b / width, c / height, d / height, x, y))


def piece(painter: Painter, flat: FlatPiece) -> list[Shape]:
    return [_printed(flat, (14, 4, 63, 30))]


def cutting(painter: Painter, flat: FlatPiece) -> list[Shape]:
    cell = Path(rectangle(0, 0, 7, 7), _SHADE, GUIDE_GREY, 0.15)
    ticks: list[tuple[Point, Point]] = [((x, y), (x, y + 2)) for x in (17, 24, 31, 38) for y in (5.7, 30.3)]
    ticks += [((x, y), (x + 2, y)) for y in (8.5, 15.5, 22.5, 29.5) for x in (14.2, 38.8)]
    return [
        _drawn("M12.5 4 H42.5 V34 H12.5 Z"),
        *(Group([cell], placed(17 + 7 * x, 8.5 + 7 * y)) for x in range(3) for y in range(3)),
        Path(lines(ticks), None, BLACK, 0.3),
        Path(lines([((10, 22.5), (43, 22.5))]), None, BLACK, 0.5),
        painter.icon("content-cut", (3, 18.5, 8, 8), BLACK),
        _arrow(49),
        *(Group([cell], placed(56 + 7 * x, 6 + 9.5 * y)) for x in range(3) for y in range(2)),
        *(Group([cell], placed(56 + 10 * x, 25.5, 4 * x)) for x in range(3)),
    ]


def mounting(painter: Painter, flat: FlatPiece) -> list[Shape]:
    return [
        _drawn("M17 20 H50 L40 32 H7 Z", _CARDBOARD),
        Path(parse_path("M16 29 L24 23 L23 29 L31 23 L30 29 L38 23 L37 29 L43 23"), None, WHITE, 0.8),
        _drawn("M18 5 H49 L39 17 H8 Z"),
        _slanted(painter, flat, (27, 0, -8.3, 10, 19.2, 6)),
        _arrow(54),
        _drawn("M60 28 H87 V30 H60 Z", _CARDBOARD),
        _drawn("M60 27 H87 V28 H60 Z"),
        _drawn("M62 19 H85 V27 H62 C59.5 27 59.5 19 62 19 Z", _SLEEVE),
        _drawn("M63 20.6 H85 V25.4 H63 C61.5 25.4 61.5 20.6 63 20.6 Z"),
        _drawn("M65 22.2 H85 M65 23.8 H85", None, 0.15),
    ]


def folding(painter: Painter, flat: FlatPiece) -> list[Shape]:
    return [
        _drawn("M12 6 H48 V32 H12 Z"),
        fold_line(lines([((30, 6), (30, 32))])),
        _look(painter, flat, (14, 9, 14, 20)),
        _look(painter, flat, (32, 9, 14, 20), True),
        _arrow(55),
        _drawn("M82 6 L66 2.5 V28.5 L82 32 Z", _SHADE),
        _drawn("M63 6 H82 V32 H63 Z"),
        _look(painter, flat, (65.5, 9, 14, 20)),
    ]


def sleeving(painter: Painter, flat: FlatPiece) -> list[Shape]:
    return [
        *_lamp(painter, 12),
        _look(painter, flat, (25, 6, 19, 27), True),
        _arrow(52),
        _drawn("M60 12 H80 V34 H60 Z", _SLEEVE),
        _look(painter, flat, (61, 3, 18, 26)),
        Path(rectangle(60, 14, 20, 20), WHITE, opacity=0.35),
        _drawn("M60 14 H80 V34 H60 Z", None, 0.5),
    ]


def _lamp(painter: Painter, x: float) -> list[Shape]:
    return [Path(ellipse(x + 5.5, 20, 3, 3), _BRASS), painter.icon("lightbulb-on-outline", (x, 14.5, 11, 11), BLACK)]


def against_the_light(painter: Painter, flat: FlatPiece) -> list[Shape]:
    return [*_lamp(painter, 10), *(_look(painter, flat, (27 + 19 * n, 11, 17, 17), True) for n in range(3))]


def standee(painter: Painter, flat: FlatPiece) -> list[Shape]:
    width = min(20 * flat.component.size[0] / flat.component.size[1], 20)
    height = width * flat.component.size[1] / flat.component.size[0]
    return [
        _printed(flat, (12, 3, 14, 31)),
        _arrow(30),
        _drawn("M35 31 H41 L45.5 8 L50 31 H56", None, 0.7),
        Path(parse_path("M45.5 17 V28"), None, _BRASS, 1.4, (0.1, 2.4)),
        _arrow(59),
        _drawn(f"M68.5 25 h{width:g} l-5 8 h-{width:g} Z", _SHADE),
        _look(painter, flat, (66, 29 - height, width, height)),
    ]


def die(painter: Painter, flat: FlatPiece) -> list[Shape]:
    return [
        _printed(flat, (11, 4, 40, 30)),
        _arrow(56),
        _slanted(painter, flat, (15, 0, -6, 6, 69, 9), 3),
        _slanted(painter, flat, (6, -6, 0, 15, 78, 15), 5),
        _slanted(painter, flat, (15, 0, 0, 15, 63, 15)),
    ]


def box(painter: Painter, flat: FlatPiece) -> list[Shape]:
    if flat.component.style == "tray":
        made = [
            _drawn("M66 12 H87 V17 H66 Z M66 12 L60 24 V29 L66 17 Z", _SHADE),
            _slanted(painter, flat, (21, 0, -6, 12, 66, 17)),
            _drawn("M60 24 H81 L87 12 V17 L81 29 H60 Z M81 24 V29", _SHADE),
        ]
    else:
        made = [
            _drawn("M64 9 L68 5 H85 V29 L81 33 V9 Z M81 9 L85 5", _SHADE),
            _slanted(painter, flat, (17, 0, 0, 24, 64, 9)),
        ]
    return [_printed(flat, (11, 3, 38, 31)), _arrow(54), *made]


def dial(painter: Painter, flat: FlatPiece) -> list[Shape]:
    return [
        _look(painter, flat, (14, 4, 30, 30)),
        _arrow(50),
        _drawn("M57 18 H87 V19.5 H57 Z M57 20.5 H87 V22 H57 Z", _CARDBOARD),
        _drawn("M68 17.3 Q72 13 76 17.3 Z M71.4 17.3 V22.7 H65 V23.7 H79 V22.7 H72.6 V17.3 Z", _BRASS),
    ]
