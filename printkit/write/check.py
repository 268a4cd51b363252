"""Draws and imposes a kit as `build` does, and reports its problems without writing anything."""

from dataclasses import replace

from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import draw_kit
from printkit.impose.document import impose
from printkit.impose.options import PrintOptions
from printkit.impose.selection import select
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem
from printkit.write.build import imposed


def faults(kit: Kit, options: PrintOptions) -> list[Problem]:
    """Returns the errors for which `build` would refuse the kit, with or without its expansions."""
    found = []
    for each in kit.selections():
        painter = Painter(each, options.bleed)
        try:
            imposed(painter, draw_kit(painter), replace(options, players=None), whole=True)
            painter.finish()
        except InputError as error:
            found += [problem for problem in error.problems if not problem.warning]
    return list(dict.fromkeys(found))


def check(kit: Kit, options: PrintOptions) -> list[Problem]:
    """Returns, all as errors, what `build` would refuse or warn of and what would print badly."""
    prints = kit.selections()
    seating = [each for each in prints if each.players[0] <= (options.players or each.players[0]) <= each.players[1]]
    found = (problem for each in seating or prints[-1:] for problem in _problems(each, options))
    return list(dict.fromkeys(replace(problem, warning=False) for problem in found))


def _problems(kit: Kit, options: PrintOptions) -> list[Problem]:
    from printkit.draw.preflight import preflight

    painter = Painter(kit, options.bleed)
    found: list[Problem] = []
    try:
        flats = draw_kit(painter)
        found += preflight(select(kit, flats, options))
        impose(painter, flats, options)
        for name in kit.included or ():
            if cover := kit.alone(name).cover:
                painter.page_face(cover, (0, 0, 1, 1))
    except InputError as error:
        found += error.problems
    return painter.problems + found
