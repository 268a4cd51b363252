"""`printkit pull`: fetches the shared sheets that a game's components link to."""

import click


@click.command()
@click.argument("game", default=".")
def pull(game: str) -> None:
    """Fetch each component's `url` into its table, and show which cards changed. Your own edits are never replaced."""
    from pathlib import Path

    from printkit.cli.console import printable, report
    from printkit.model.problems import InputError
    from printkit.pull.links import links_of
    from printkit.pull.update import pull as pull_link

    folder = Path(game).parent if Path(game).name == "game.yaml" else Path(game)
    has_failed = False
    for link in links_of(folder):
        try:
            for line in pull_link(folder, link):
                click.echo(printable(line))
        except InputError as error:
            report(error.problems)
            has_failed = True
    if has_failed:
        raise SystemExit(1)
