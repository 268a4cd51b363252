"""`printkit build`: writes the sheets to print."""

from typing import TYPE_CHECKING, Any

import click

from printkit.cli import expansion_options, options, sheet_options

if TYPE_CHECKING:
    from printkit.read.options import TableOptions


@click.command()
@click.argument("sources", nargs=-1, metavar="[GAME|TABLE|PICTURES|PDF]...")
@options.output()
@click.option(
    "--format",
    "formats",
    multiple=True,
    type=click.Choice(["pdf", "svg", "png"], case_sensitive=False),
    help="May be repeated. Default: pdf and svg, or from a PDF, pdf alone.",
)
@sheet_options.sheets
@expansion_options.expansions
@click.option("--only", multiple=True, metavar="COMPONENT[/ID]", help="Print just this component or piece. Repeatable.")
@click.option(
    "--changed-since", type=click.Path(dir_okay=False), metavar="MANIFEST", help="Print only what that build lacks."
)
@click.option("--watch", is_flag=True, help="Rebuild on each save, and serve a preview on localhost.")
@click.option("--port", type=click.IntRange(0, 65535), default=8001, show_default=True, help="The preview's port.")
@options.reading
@options.language
def build(
    sources: tuple[str, ...],
    output: str,
    formats: tuple[str, ...],
    expansions: expansion_options.Expansions,
    only: tuple[str, ...],
    changed_since: str | None,
    watch: bool,
    port: int,
    table: "TableOptions",
    language: str | None,
    **settings: Any,
) -> None:
    """Write the sheets of games, tables, folders of pictures or PDFs. With no argument, of all the built-in games."""
    from pathlib import Path

    from printkit.cli.batch import Batch
    from printkit.read.automatic import is_pdf
    from printkit.write.build import Request

    usual = ("pdf",) if sources and all(is_pdf(Path(source)) for source in sources) else ("pdf", "svg")
    formats = tuple(dict.fromkeys((*(formats or usual), *(["svg"] if watch else []))))
    request = Request(
        sheet_options.print_options(settings),
        formats,
        only,
        Path(changed_since) if changed_since else None,
        table.sheet,
    )
    batch = Batch(sources, table, Path(output), request, language, expansions)
    if watch:
        from printkit.cli.watch import watch_build

        watch_build(batch, port)
    elif batch.run()[1]:
        raise SystemExit(1)
