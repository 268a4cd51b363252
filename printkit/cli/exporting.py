"""Commands that export: to online tables, print shops and cutting machines."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from printkit.cli import options, sheet_options

if TYPE_CHECKING:
    from printkit.export.table import Table
    from printkit.model.kit import Kit
    from printkit.model.problems import Problem
    from printkit.read.options import TableOptions
    from printkit.write.output import Output

_source = options.Together(click.argument("game"), options.reading, options.language, options.output())
_setup = options.Together(
    click.option(
        "--players",
        type=click.IntRange(1, 100),
        metavar="N",
        help="Set the game up for this many. For a game folder, this runs its rules.py.",
    ),
    click.option("--variant", metavar="NAME", help="Set up this variant."),
    click.option("--seed", type=int, default=1, show_default=True, help="For the draws and rolls of the setup."),
)


@click.group()
def export() -> None:
    """Export to an online table, a print shop or a cutting machine."""


def _exported(
    game: str, source: dict[str, Any], output: str, target: str, write: "Callable[[Kit, Output], list[Problem]]"
) -> None:
    from pathlib import Path

    from printkit.cli.console import counted, report
    from printkit.read.sources import load
    from printkit.write.output import Output

    kit = load(game, **source)
    with Output(Path(output), f"{kit.id}/{target}", target) as folder:
        warnings = write(kit, folder)
    report([*kit.warnings, *warnings])
    click.echo(f"{kit.id}: {counted(len(folder.names), 'file')} in {folder.folder}")


def _online(target: str, given: dict[str, Any], write: "Callable[[Table, Output, str], None]") -> None:
    from pathlib import Path

    from printkit.engine.loading import wrong_table
    from printkit.export.dealing import deal
    from printkit.export.table import lay_table

    game, output, players, variant, seed = map(given.pop, ("game", "output", "players", "variant", "seed"))

    def laid_and_written(kit: "Kit", folder: "Output") -> "list[Problem]":
        if mistake := wrong_table(kit, players if kit.rules else None, variant):
            raise click.UsageError(mistake)
        # A folder's Python runs only when the user asks for a setup.
        unasked = isinstance(kit.rules, Path) and not players
        if unasked:
            click.echo("The pieces are laid out, and not set up. With --players N, the folder's rules.py sets them up.")
        dealt = deal(kit, players, variant, seed) if kit.rules and not unasked else None
        table = lay_table(kit, dealt, players)
        warnings = table.painter.finish()
        write(table, folder, _summary(kit))
        return warnings

    _exported(game, given, output, target, laid_and_written)


def _summary(kit: "Kit") -> str:
    """The summary page as plain text, or else all the pages without their examples."""
    import html

    from printkit.read.languages import translated_docs
    from printkit.rulebook.book import Book, markdown_files, own_files
    from printkit.rulebook.macros import Macros
    from printkit.rulebook.pages import read_page

    translated = translated_docs(kit.docs).get(kit.language) if kit.docs else None
    files = markdown_files(translated) if translated else own_files(kit)
    # No link may lead out of a game's folder.
    inside = [
        file for file in files if isinstance(kit.rules, str) or file.resolve().is_relative_to(kit.folder.resolve())
    ]
    book = Book(kit, [page for page in map(read_page, inside) if (page.edition or 1) == kit.edition], [])
    lines = [kit.say(kit.summary)]
    for page in [page for page in book.published if page.path.stem == "summary"] or book.published:
        left_out = {*range(page.body), *(line for block in page.blocks for line in range(*block.lines))}
        lines += ["", *(line for n, line in enumerate(Macros(book).expand_page(page)) if n not in left_out)]
    text = "\n".join(lines)
    for markup, words in (
        (r"!?\[([^\]]*)\]\([^)]*\)", r"\1"),
        (r"(?m)^(\|[-:| ]+\||(Also|Asked): .*)\n| ?\(@[^)]*\)|^#+ |^\| | \|$| *\{[#.:][^}]*\}$|\*+|<!--.*?-->", ""),
        (r" \| |<br>", " · "),
        (r"\n{3,}", "\n\n"),
    ):
        text = re.sub(markup, words, text)
    return html.unescape(text).strip()


@export.command()
@_source
@_setup
@click.option("--base-url", metavar="URL", help="Where you will upload the images. Default: they are local files.")
def tts(base_url: str | None, **given: Any) -> None:
    """A Tabletop Simulator save, with the game set up."""
    from printkit.export.tabletop import export_tabletop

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

    _exported(game, source, output, "shop", lambda kit, folder: export_shop(kit, folder, preset, only, fit))


@export.command()
@_source
@sheet_options.sheets
@click.option("--corners", type=options.Measure("mm"), default="0", help="Round the cards' corners, with this radius.")
def cut(game: str, output: str, table: "TableOptions", language: str | None, corners: float, **settings: Any) -> None:
    """Sheets with registration marks, and their cut and score paths as SVG and DXF."""
    from printkit.export.cutter import export_cuts

    print_options = sheet_options.print_options(settings)
    if print_options.sides == "fold":
        raise click.BadParameter(
            "a folded sheet cannot go through a cutter; use duplex or single", param_hint="--sides"
        )
    source = {"table": table, "language": language}
    _exported(game, source, output, "cut", lambda kit, folder: export_cuts(kit, folder, print_options, corners))


COMMANDS: tuple[click.Command, ...] = (export,)
