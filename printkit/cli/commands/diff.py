"""`printkit diff`: compares two versions of a game."""

from typing import TYPE_CHECKING

import click

from printkit.cli import options

if TYPE_CHECKING:
    pass


@click.command()
@click.argument("old")
@click.argument("new")
@click.option("--game", default=".", metavar="DIR", help="For git revisions: the game's folder. Default: this one.")
@click.option(
    "--edition",
    "editions",
    type=click.IntRange(1),
    multiple=True,
    metavar="N",
    help="Of both; or twice, of OLD and of NEW. Default: the newest.",
)
@options.output()
def diff(old: str, new: str, game: str, editions: tuple[int, ...], output: str) -> None:
    """Show which pieces, rules and examples changed. OLD and NEW are each a GAME or a git revision.

    It also writes diff.html, with the cards side by side. It runs none of the games' code.
    """
    from contextlib import ExitStack
    from pathlib import Path

    from printkit.compare.changes import compare
    from printkit.compare.report import as_html, as_text
    from printkit.compare.revisions import opened
    from printkit.write.output.single_file import write_file

    if len(editions) > 2:
        raise click.UsageError("give --edition once for both games, or twice: for OLD and for NEW")
    with ExitStack() as stack:
        versions = zip((old, new), editions * 2 or (None, None))
        changes = compare(*(stack.enter_context(opened(name, Path(game), edition)) for name, edition in versions))
        page = as_html(changes, old, new)
    write_file(path := Path(output, "diff.html"), page)
    click.echo(f"{as_text(changes)}\nWrote {path}")
