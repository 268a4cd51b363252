"""Commands for a game of one's own: new and schema."""

import click

from printkit.cli import options


@click.command()
@click.argument("folder", type=click.Path())
@click.option("--from", "source", metavar="GAME|TABLE", help="Start from a table of cards, or from a copy of a game.")
@options.table
def new(
    folder: str, source: str | None, size: tuple[float, float], sheet: str | None, count_column: str | None
) -> None:
    """Make a game folder that builds as it stands. It never overwrites a file."""
    from pathlib import Path

    from printkit.cli.scaffold import scaffold
    from printkit.read.automatic import TableOptions

    for name in scaffold(Path(folder), source, TableOptions(size, sheet, count_column)):
        click.echo(f"  {Path(folder, name)}")
    click.echo(f"Next: printkit build {folder}")


@click.command()
def schema() -> None:
    """Print the JSON Schema of game.yaml, for an editor's completion."""
    from printkit.cli.console import echo_json
    from printkit.read.schema import layout_schema

    echo_json(layout_schema())


COMMANDS: tuple[click.Command, ...] = (new, schema)
