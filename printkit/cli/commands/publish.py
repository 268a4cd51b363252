"""Commands that publish the rules: site and rulebook."""

from typing import Any

import click

from printkit.cli import options


@click.group(cls=options.Group)
def site() -> None:
    """Build or serve the rules site."""


_site_options = options.Together(
    click.argument("games", nargs=-1, metavar="[GAME]..."),
    options.language,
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
    games: tuple[str, ...], edition: int | str, no_play: bool, hidden: str, **others: str | None
) -> dict[str, Any]:
    if edition != "newest" and not games:
        raise click.UsageError("--edition goes with a game; name one")
    return {"edition": None if edition == "newest" else edition, "play": not no_play, "hidden_rows": hidden, **others}


@site.command("build")
@_site_options
@options.output("build/site")
def site_build(games: tuple[str, ...], output: str, **given: Any) -> None:
    """Write the site of these games. With none, of the built-in games and the manual."""
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.site.build import build_site

    warnings, summary = build_site(games, Path(output), **_settings(games, **given))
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
    from html import escape
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.cli.watch import Server, serve
    from printkit.model.problems import InputError
    from printkit.site.build import build_site

    def rebuild(server: Server) -> None:
        try:
            report(build_site(games, Path(folder), **_settings(games, **given))[0])
            server.problem = ""
        except InputError as error:
            report(error.problems)
            server.problem = f"<pre style='white-space:pre-wrap'>{escape(str(error))}</pre>"

    with tempfile.TemporaryDirectory() as folder:
        serve(games, Path(folder), port, rebuild)


@click.command()
@click.argument("game")
@options.output()
@options.paper
@click.option("--booklet", is_flag=True, help="Two pages to a side, in the order for folding. Flip on the short edge.")
@click.option("--full", is_flag=True, help="With every example, and not only the chosen few.")
@options.language
@options.edition
@options.hidden_rows
def rulebook(
    game: str,
    hidden: str,
    edition: int | str,
    output: str,
    paper: tuple[float, float],
    booklet: bool,
    full: bool,
    language: str | None,
) -> None:
    """Typeset the rules as a PDF."""
    from pathlib import Path

    from printkit.book.booklet import booklet_pdf
    from printkit.book.typeset import rulebook_pdf
    from printkit.cli.console import report
    from printkit.model.problems import InputError, Problem
    from printkit.pages.library import Library
    from printkit.read.options import TableOptions
    from printkit.read.sources import load
    from printkit.verify.untranslated import untranslated_parts
    from printkit.verify.verdict import Verdict
    from printkit.write.output.places import place_of
    from printkit.write.output.single_file import write_file

    page = (max(paper) / 2, min(paper)) if booklet else paper
    if page[0] < 100 or page[1] < 140:
        raise click.BadParameter("a page must be 100 x 140 mm or more", param_hint="--paper")
    kit = load(game, TableOptions(hidden=hidden), language=language, edition=edition)
    book, verdict = Library([kit]).book_of(kit), Verdict()
    if not book.pages:
        none = Problem(kit.where, "this game has no rules pages; write them as Markdown in its docs folder")
        raise InputError(book.warnings or [none])
    verdict.add(book)
    if verdict.problems:
        raise InputError(verdict.problems)
    report([*kit.warnings, *verdict.warnings, *untranslated_parts(book, verdict.runs)])
    pdf = rulebook_pdf(book, verdict.runs, page, full, report)
    name, source = place_of(kit, Path(output))
    write_file(path := Path(output, name, f"{name}-rules.pdf"), booklet_pdf(pdf) if booklet else pdf, source)
    click.echo(f"Wrote {path}" + (". Print it two-sided, flipped on the short edge, and fold it." if booklet else ""))


COMMANDS: tuple[click.Command, ...] = (site, rulebook)
