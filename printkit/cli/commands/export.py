"""`printkit export`: files for online tables, print shops and cutting machines."""

import importlib.util
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from printkit.cli import expansion_options, options, sheet_options

if TYPE_CHECKING:
    from printkit.export.dealing import Deal
    from printkit.export.table import Table
    from printkit.model.kit import Kit
    from printkit.model.problems import Problem
    from printkit.write.output.folder import Output

_source = options.Together(
    click.argument("game"), expansion_options.expansions, options.reading, options.language, options.output()
)
_setup = options.Together(
    click.option(
        "--players",
        type=click.IntRange(1, 100),
        metavar="N",
        help="Set the game up for this many. If a game folder has a rules.py, this runs it.",
    ),
    click.option("--variant", metavar="NAME", help="Set up this variant."),
    click.option("--seed", type=int, default=1, show_default=True, help="For the draws and rolls of the setup."),
)


@click.group(cls=options.Group)
def export() -> None:
    """Export to an online table, a print shop or a cutting machine."""


def _exported(
    game: str,
    source: dict[str, Any],
    output: str,
    target: str,
    write: "Callable[[Kit, Output], list[Problem]]",
    only: tuple[str, ...] = (),
) -> None:
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.model.problems import InputError, counted
    from printkit.read.sources import load
    from printkit.write.output.folder import Output
    from printkit.write.output.folder_names import place_of

    kit = source["expansions"].of(load(game, source["table"], language=source["language"]))
    if kit.undecided:
        raise InputError(kit.undecided)
    place = place_of(kit, Path(output), only, sheet=source["table"].sheet)
    with Output(Path(output), f"{place.name}/{target}", target, place.source) as folder:
        warnings = write(kit, folder)
    report([*kit.warnings, *warnings, *folder.warnings])
    for note in kit.notes:
        click.echo(note)
    click.echo(f"{kit.id}{kit.expansion_suffix}: {counted(len(folder.names), 'file')} in {folder.folder}")


def _dealt(kit: "Kit", players: int | None, variant: str | None, seed: int) -> "Deal | None":
    """A folder's Python runs only when the user asks for it with --players."""
    from pathlib import Path

    from printkit.engine.compile.loading import without_rules
    from printkit.export.dealing import deal
    from printkit.model.problems import counted

    unasked = isinstance(kit.rules, Path) and not players
    if kit.without_base:
        click.echo("An expansion alone is laid out, and not set up. With --with, it is set up in the base game.")
        return None
    if kit.zones and (unasked or not kit.rules):
        dealt = deal(without_rules(kit), players, variant, seed)
        set_up = f"The table is set up for {counted(dealt.players, 'player')}"
        if unasked:
            click.echo(f"{set_up}, from game.yaml alone. With --players N, the folder's rules.py sets it up.")
        elif not players and kit.players[0] < kit.players[1]:
            click.echo(f"{set_up}. For more, add --players N.")
        return dealt
    if unasked:
        click.echo("The pieces are laid out, and not set up. With --players N, the folder's rules.py sets them up.")
    return deal(kit, players, variant, seed) if kit.rules and not unasked else None


def _online(target: str, given: dict[str, Any], write: "Callable[[Table, Output, str], None]") -> None:
    from printkit.engine.state.starting import wrong_table
    from printkit.export.table import lay_table
    from printkit.pages.plain_text import plain_rules

    game, output, players, variant, seed = map(given.pop, ("game", "output", "players", "variant", "seed"))

    def laid_and_written(kit: "Kit", folder: "Output") -> "list[Problem]":
        if mistake := wrong_table(kit, players if kit.rules or kit.zones else None, variant):
            raise click.UsageError(mistake)
        dealt = _dealt(kit, players, variant, seed)
        table = lay_table(kit, dealt, players)
        warnings = table.painter.finish()
        rules, pages = plain_rules(kit.whole)
        write(table, folder, rules)
        if pages:
            click.echo(f"The rules at the table are from {', '.join(page.path.name for page in pages)}.")
        return warnings

    _exported(game, given, output, target, laid_and_written)


@export.command()
@_source
@_setup
@click.option("--base-url", metavar="URL", help="Where you will upload the images. Default: they are local files.")
def tts(base_url: str | None, **given: Any) -> None:
    """A Tabletop Simulator save, with the game set up."""
    from printkit.export.tabletop_simulator import export_tabletop

    _online("tts", given, lambda table, folder, summary: export_tabletop(table, folder, base_url, summary))


@export.command()
@_source
@_setup
def vtt(**given: Any) -> None:
    """A game file for VirtualTabletop.io, with the game set up."""
    from printkit.export.virtual_tabletop import export_virtual_tabletop

    _online("vtt", given, export_virtual_tabletop)


@export.command()
@_source
@options.choice("--preset", "generic game-crafter make-playing-cards", "The shop whose sizes to use.")
@click.option("--only", multiple=True, metavar="COMPONENT[/ID]", help="Just this component or piece. Repeatable.")
@click.option("--fit", is_flag=True, help="Scale cards of other sizes to the shop's nearest size.")
def shop(game: str, output: str, preset: str, only: tuple[str, ...], fit: bool, **source: Any) -> None:
    """A PNG of each face with bleed, a list of quantities, and a PDF of one piece a page."""
    from printkit.export.shop import export_shop

    _exported(game, source, output, "shop", lambda kit, folder: export_shop(kit, folder, preset, only, fit), only)


@export.command()
@_source
@sheet_options.sheets
@click.option("--corners", type=options.Measure("mm"), default="0", help="Round the cards' corners, with this radius.")
def cut(game: str, output: str, corners: float, **settings: Any) -> None:
    """Sheets with registration marks, and their cut and score paths as SVG and DXF."""
    if not importlib.util.find_spec("ezdxf"):
        step = 'run pip install ".[cut]" in printkit\'s folder'
        raise click.ClickException(f"writing DXF files needs the extra printkit[cut]: {step}")
    from printkit.export.cutter import export_cuts

    source = {name: settings.pop(name) for name in ("table", "language", "expansions")}
    print_options = sheet_options.print_options(settings)
    if print_options.sides == "fold":
        raise click.BadParameter(
            "a folded sheet cannot go through a cutter; use duplex or single", param_hint="--sides"
        )
    _exported(game, source, output, "cut", lambda kit, folder: export_cuts(kit, folder, print_options, corners))
