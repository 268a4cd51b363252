"""`printkit site`: builds or serves the rules site."""

from typing import TYPE_CHECKING, Any

import click

from printkit.cli import options

if TYPE_CHECKING:
    from printkit.site.build import SiteOptions


@click.group(cls=options.Group)
def site() -> None:
    """Build or serve the rules site."""


_site_options = options.Together(
    click.argument("games", nargs=-1, metavar="[GAME]..."),
    options.language,
    options.translations,
    options.edition,
    options.hidden_rows,
    click.option("--no-play", is_flag=True, help="Leave the play pages out, and download nothing."),
    click.option(
        "--pyodide",
        type=click.Path(exists=True, file_okay=False, resolve_path=True),
        metavar="DIR",
        help="Take Pyodide from this folder, and not from the npm registry.",
    ),
)


def _settings(
    games: tuple[str, ...],
    language: str | None,
    translations: tuple[str, ...],
    edition: int | str,
    hidden: str,
    no_play: bool,
    pyodide: str | None,
) -> "SiteOptions":
    from printkit.site.build import SiteOptions

    if edition != "newest" and not games:
        raise click.UsageError("--edition goes with a game; name one")
    number = None if edition == "newest" else int(edition)
    return SiteOptions(games, language, number, hidden, not no_play, pyodide, translations)


@site.command("build")
@_site_options
@options.output("build/site")
def site_build(games: tuple[str, ...], output: str, **given: Any) -> None:
    """Write the site of these games. With none, of the built-in games and the manual."""
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.site.build import build_site

    warnings, summary = build_site(_settings(games, **given), Path(output))
    report(warnings)
    for line in summary:
        click.echo(line)
    click.echo(f"Wrote {Path(output, 'index.html')}")


@site.command("serve")
@_site_options
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="The port on localhost.")
def site_serve(games: tuple[str, ...], port: int, **given: Any) -> None:
    """Serve the site on localhost, and rebuild it on each save."""
    import tempfile
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.cli.serving import serve, show_error
    from printkit.site.preview.server import SiteServer

    settings = _settings(games, **given)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        server = SiteServer(settings, Path(folder), port, report, show_error)
        serve(server, games, server.rebuild, also=server.surroundings())
