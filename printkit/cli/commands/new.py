"""`printkit new`: makes a game folder."""

from typing import TYPE_CHECKING

import click

from printkit.cli import options

if TYPE_CHECKING:
    from printkit.read.options import TableOptions


@click.command()
@click.argument("folder", type=click.Path())
@click.option("--from", "source", metavar="SOURCE", help="Cards as a table, pictures or a PDF, or a game to copy.")
@click.option("--rules", metavar="FILE", help="A rulebook in Markdown or Word, which becomes the game's pages.")
@click.option(
    "--template",
    type=click.Choice(["hoard", "cards", "draft", "tiles", "table"], case_sensitive=False),
    help="A starter game: hoard (the default) is the smallest, cards has hidden hands and a market, "
    "draft has passed hands and money, and tiles has an open table. table needs no Python: it has zones and a setup, "
    "and can be given your own cards and rulebook with --from and --rules.",
)
@options.reading
def new(folder: str, source: str | None, rules: str | None, template: str | None, table: "TableOptions") -> None:
    """Make a game folder that builds as it stands. It never overwrites a file."""
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.scaffold.game_folder import scaffold

    if template and template != "table" and (source or rules):
        given = "--from" if source else "--rules"
        raise click.UsageError(f"give {given} or --template, not both; only --template table takes your own files")
    made = scaffold(Path(folder), source, table, template or "hoard", Path(rules) if rules else None)
    report(made.warnings)
    for note in made.notes:
        click.echo(note)
    for name in made.files:
        click.echo(f"  {Path(folder, name)}")
    has_pictures_to_see = template == "table" or (rules and not source)
    click.echo(f"Next: printkit {'site serve' if has_pictures_to_see else 'build'} {folder}")
