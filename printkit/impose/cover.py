"""The pages that are read and not cut: the cover, the layout's guides and the maps of tiled pieces."""

from collections import Counter
from typing import Any

from printkit.draw.geometry import fitted, lines, placed, rectangle
from printkit.draw.painter import Painter
from printkit.draw.pieces import Flat
from printkit.draw.shapes import GUIDE_GREY, Group, Path, Shape
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Composer, Page
from printkit.impose.tiles import OVERLAP, Tile
from printkit.model.colours import BLACK, WHITE
from printkit.model.kit import Component

# These pages are designed at one size that fits both A4 and Letter, and scaled to other papers.
WIDTH, HEIGHT = 186.0, 254.0
_ART_HEIGHT = 104.0


def framed(shapes: list[Shape], options: PrintOptions, bookmark: str) -> Page:
    width, height = options.paper
    edge = min(max(options.margin, 12), width / 4, height / 4)
    matrix = fitted((WIDTH, HEIGHT), (edge, edge, width - 2 * edge, height - 2 * edge))
    return Page(options.paper, Group([Group(shapes, matrix)]), bookmarks=[bookmark])


def heading(painter: Painter, words: str, x: float, y: float, width: float, size: float = 14) -> list[Shape]:
    kit = painter.kit
    style: dict[str, Any] = {"family": kit.title_font, "colour": kit.palette.get("accent", painter.ink)}
    return painter.write(words, (x, y, width, size * 0.5), size * 1.15, True, valign="middle", **style)


def help_pages(composer: Composer, with_guides: bool) -> list[Page]:
    painter, options = composer.painter, composer.options
    pages = [
        framed([painter.page_face(guide.face, (0, 0, WIDTH, HEIGHT))], options, guide.title)
        for guide in (painter.kit.guides if with_guides else ())
    ]
    for flat, tiles in composer.tiles.items():
        pages.append(framed(_tile_map(painter, flat, tiles), options, f"Joining the tiles: {flat.component.name}"))
    return pages


def cover(composer: Composer, pages: list[Page], first_number: int) -> Page:
    painter, kit = composer.painter, composer.painter.kit
    if kit.cover:
        shapes: list[Shape] = [painter.page_face(kit.cover, (0, 0, WIDTH, _ART_HEIGHT))]
    else:
        shapes = [Path(rectangle(0, 0, WIDTH, _ART_HEIGHT, 5), None, kit.palette.get("accent", painter.ink), 1)]
        style: dict[str, Any] = {"family": kit.title_font, "align": "center", "valign": "middle"}
        shapes += painter.write(kit.name, (10, 10, WIDTH - 20, _ART_HEIGHT - 20), 44, True, **style)
    facts = [f"{kit.player_range} players" if kit.players[1] > 1 else "", kit.minutes and f"{kit.minutes} minutes"]
    lead = " · ".join(filter(None, facts))
    about = "\n".join(filter(None, [" ".join(filter(None, [lead and f"**{lead}.**", kit.summary])), kit.credit]))
    shapes += painter.write(about, (0, _ART_HEIGHT + 4, WIDTH, 21), 10.5)
    top = _ART_HEIGHT + 27
    shapes += heading(painter, "In this kit", 0, top, 100)
    shapes += _parts_list(painter, pages, first_number, top + 8)
    x, width = 114, WIDTH - 114
    needs = "\n".join(f"• {need}" for need in kit.needs or ("Scissors, or a craft knife and a ruler",))
    shapes += [*heading(painter, "You also need", x, top, width), *painter.write(needs, (x, top + 9, width, 34), 9.5)]
    shapes += heading(painter, "Printer settings", x, top + 45, width)
    shapes += painter.write(_settings(composer, pages, first_number), (x, top + 54, width, HEIGHT - top - 54), 9.5)
    return framed(shapes, composer.options, "Cover")


def _ranges(numbers: list[int], step: int = 1) -> str:
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and number - runs[-1][1] <= step:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in runs)


def _parts_list(painter: Painter, pages: list[Page], first_number: int, top: float) -> list[Shape]:
    found: dict[Component, list[int]] = {}
    counts: Counter[Component] = Counter()
    for number, page in enumerate(pages, first_number):
        for copy, side, _, _ in page.printed:
            found.setdefault(copy.flat.component, []).append(number)
            counts[copy.flat.component] += side == "front" and (copy.tile is None or copy.tile.number == 1)
    listed = [component for component in painter.kit.components.values() if component in found]
    pitch = min(10.0, (HEIGHT - top) / max(len(listed), 1))
    shapes: list[Shape] = []
    for index, component in enumerate(listed):
        look = painter.look(component, next(iter(component.pieces.values())))
        words = f"**{counts[component]} ×** {component.name}" + (f" *({component.note})*" if component.note else "")
        row = [
            Group([look], fitted(component.size, (0, pitch * 0.08, 12, pitch * 0.84))),
            *painter.write(words, (14, 0, 68, max(pitch, 2)), 9.5, valign="middle", leading=1.0),
            *painter.write(
                f"p. {_ranges(found[component], 2)}", (83, 0, 23, max(pitch, 2)), 8.5, align="right", valign="middle"
            ),
            Path(lines([((0, pitch), (106, pitch))]), None, (205, 205, 205), 0.15),
        ]
        shapes.append(Group(row, placed(0, top + index * pitch)))
    return shapes


def _settings(composer: Composer, pages: list[Page], first_number: int) -> str:
    options = composer.options
    steps = [f"Use **{options.paper_name}** paper, at **100%** (actual size), never “fit to page”."]
    backs = [n for n, page in enumerate(pages, first_number) if any(entry.side == "back" for entry in page.printed)]
    if composer.duplex:
        pairs = _ranges([number - side for number in backs for side in (0, 1)])
        steps.append(f"Print the whole file **two-sided**, flipped on the **{options.flip} edge**.")
        steps.append(f"Pages {pairs} carry fronts and backs. The other sheets have one printed side.")
    elif backs:
        steps.append(f"Print **one-sided**. Fold pages {_ranges(backs)} on the dashed line, glue them, then cut.")
    else:
        left_out = options.sides == "single" and any(entry.copy.flat.back for page in pages for entry in page.printed)
        steps.append("Print **one-sided**." + (" The backs are left out." if left_out else ""))
    steps.append("Before you cut, measure the ruler on a sheet.")
    steps.append("Cut along solid lines and between corner marks. Fold along dashed lines.")
    return "\n\n".join(steps)


def _tile_map(painter: Painter, flat: Flat, tiles: list[Tile]) -> list[Shape]:
    steps = (
        "Cut out each tile between its corner marks; its name is in the sheet's footer. Start at the top left and work "
        f"along each row. Glue each tile over the {OVERLAP:g} mm strip of the one before, up to the dotted line, so "
        "that the picture runs on. Cut the outer edge last."
    )
    shapes = [*heading(painter, f"Joining the tiles: {flat.component.name}", 0, 0, WIDTH, 20)]
    shapes += painter.write(steps, (0, 14, WIDTH, 22), 11)
    matrix = fitted(flat.size, (0, 38, WIDTH, min(HEIGHT - 38, WIDTH * flat.size[1] / flat.size[0])))
    shapes.append(Group([Group([flat.front], clip=flat.edge), Path(flat.edge, None, GUIDE_GREY, 0.5)], matrix))
    for tile in tiles:
        x, y, width, height = (value * matrix[0] for value in tile.window)
        x, y = x + matrix[4], y + matrix[5]
        tag = (x + width / 2 - 7, y + height / 2 - 4.5, 14, 9)
        shapes += [Path(rectangle(x, y, width, height), None, BLACK, 0.35), Path(rectangle(*tag, 2), WHITE, BLACK)]
        shapes += painter.write(f"**{tile.label}**", tag, 15, align="center", valign="middle", colour=BLACK)
    return shapes
