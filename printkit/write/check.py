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
    """Returns the errors for which `build` would refuse the whole kit."""
    painter = Painter(kit, options.bleed)
    try:
        imposed(painter, draw_kit(painter), replace(options, players=None), whole=True)
        painter.finish()
    except InputError as error:
        return [problem for problem in error.problems if not problem.warning]
    return []


def check(kit: Kit, options: PrintOptions) -> list[Problem]:
    """Returns, all as errors, what `build` would refuse or warn of and what would print badly."""
    from printkit.draw.preflight import preflight

    painter = Painter(kit, options.bleed)
    found: list[Problem] = []
    try:
        flats = draw_kit(painter)
        found += preflight(select(kit, flats, options))
        impose(painter, flats, options)
    except InputError as error:
        found += error.problems
    return list(dict.fromkeys(replace(problem, warning=False) for problem in painter.problems + found))
