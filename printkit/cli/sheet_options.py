"""Options that say how pieces are laid on sheets. Each becomes a field of PrintOptions."""

from typing import TYPE_CHECKING, Any

import click

from printkit.cli.defaults import say_which_apply
from printkit.cli.options import Measure, Together, choice, paper

if TYPE_CHECKING:
    from printkit.impose.options import PrintOptions

_MOST_BLEED_OF_A_GAP = 3

printer = Together(
    paper,
    choice(
        "--sides",
        "duplex refeed fold single",
        "Backs on the reverse, in a second file for sheets that you put back, across a fold, or left out.",
    ),
    choice("--flip", "long short", "The edge on which the printer turns the sheet."),
    click.option("--back-offset", type=Measure("x,y"), default="0,0", help="Move the backs right and down, in mm."),
)
sheets = Together(
    printer,
    click.option(
        "--bleed",
        type=Measure("mm"),
        help="How far backgrounds run past the cut. Default: 2 on backs only, or with a gap, half of it up to 3.",
    ),
    click.option("--gap", type=Measure("mm"), default="0", show_default=True, help="The space between pieces."),
    click.option("--cut-lines/--no-cut-lines", help="Draw each straight cut right across the sheet."),
    click.option(
        "--margin", type=Measure("mm"), default="6", show_default=True, help="No piece lies this near the edge."
    ),
    choice("--ink", "full low grey", "Full colour, pale areas, or greys."),
    click.option(
        "--dpi",
        type=click.IntRange(36, 2400),
        help="Shrink pictures that are finer than this. Default: keep every pixel.",
    ),
    choice("--tokens", "shaped square", "Round and hex tokens as they are, or as squares that share their cuts."),
    click.option("--players", type=click.IntRange(1), metavar="N", help="Print only what this many players need."),
    click.option("--quick", is_flag=True, help="Square tokens, simpler stand-ins, no mounting and no optional sheets."),
)


def print_options(settings: dict[str, Any]) -> "PrintOptions":
    from printkit.impose.options import PrintOptions

    say_which_apply()
    if settings.get("bleed") is None:
        settings["bleed"] = min(settings.get("gap", 0) / 2, _MOST_BLEED_OF_A_GAP)
    else:
        settings["back_bleed"] = 0
    options = PrintOptions(**settings)
    if min(options.printable) < 20:
        raise click.BadParameter("it leaves no room on this paper", param_hint="--margin")
    if options.bleed > 20:
        raise click.BadParameter("use 20 mm or less", param_hint="--bleed")
    if options.gap > 50:
        raise click.BadParameter("use 50 mm or less", param_hint="--gap")
    return options
