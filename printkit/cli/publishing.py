"""Commands that publish the rules: site and rulebook."""

import click

from printkit.cli import options


@click.group()
def site() -> None:
    """Build or serve the rules site."""


@site.command("build")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.output("build/site")
@options.language
def site_build(games: tuple[str, ...], output: str, language: str | None) -> None:
    """Write the site of these games. With none, of the built-in games and the manual."""
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.rulebook.site import build_site

    report(build_site(games, Path(output), language))
    click.echo(f"Wrote {Path(output, 'index.html')}")


@site.command("serve")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="The port on localhost.")
@options.language
def site_serve(games: tuple[str, ...], port: int, language: str | None) -> None:
    """Serve the site on localhost, and rebuild it on each save."""
    import tempfile
    from html import escape
    from pathlib import Path

    from printkit.cli.console import report
    from printkit.cli.watch import Server, serve
    from printkit.model.problems import InputError
    from printkit.rulebook.site import build_site

    def rebuild(server: Server) -> None:
        try:
            report(build_site(games, Path(folder), language))
            server.front_page = ""
        except InputError as error:
            report(error.problems)
            server.front_page = f"<pre style='white-space:pre-wrap'>{escape(str(error))}</pre>"

    with tempfile.TemporaryDirectory() as folder:
        serve(games, Path(folder), port, rebuild)


@click.command()
@click.argument("game")
@options.output()
@options.paper
@click.option("--booklet", is_flag=True, help="Two pages to a side, in the order for folding. Flip on the short edge.")
@options.language
def rulebook(game: str, output: str, paper: tuple[float, float], booklet: bool, language: str | None) -> None:
    """Typeset the rules as a PDF."""
    from pathlib import Path

    from printkit.cli.console import report, write_file
    from printkit.model.problems import InputError, fault
    from printkit.read.sources import load
    from printkit.rulebook.book import Library
    from printkit.rulebook.booklet import booklet_pdf
    from printkit.rulebook.translated import untranslated_parts
    from printkit.rulebook.typeset import rulebook_pdf
    from printkit.rulebook.verify import Verdict

    page = (max(paper) / 2, min(paper)) if booklet else paper
    if page[0] < 100 or page[1] < 140:
        raise click.BadParameter("a page must be 100 x 140 mm or more", param_hint="--paper")
    kit = load(game, language=language)
    book, verdict = Library([kit]).book_of(kit), Verdict()
    if not book.pages:
        raise fault(kit.where, "this game has no rules pages; write them as Markdown in its docs folder")
    verdict.add(book)
    if verdict.problems:
        raise InputError(verdict.problems)
    report([*verdict.warnings, *untranslated_parts(book, verdict.runs)])
    pdf = rulebook_pdf(book, verdict.runs, page)
    path = Path(output, kit.id, f"{kit.id}-rules.pdf")
    write_file(path, booklet_pdf(pdf) if booklet else pdf)
    click.echo(f"Wrote {path}" + (". Print it two-sided, flipped on the short edge, and fold it." if booklet else ""))


COMMANDS: tuple[click.Command, ...] = (site, rulebook)
