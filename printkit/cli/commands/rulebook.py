"""`printkit rulebook`: typesets the rules as a PDF."""

import click

from printkit.cli import options
from printkit.cli.defaults import say_which_apply


@click.command()
@click.argument("game")
@options.output()
@click.option(
    "--paper",
    default="a4",
    show_default=True,
    help="a4, letter, a3, legal or WxH; or a page for a game's box: a5, or square (210 mm).",
)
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
    paper: str,
    booklet: bool,
    full: bool,
    language: str | None,
) -> None:
    """Typeset the rules as a PDF."""
    from pathlib import Path

    from printkit.book.booklet import booklet_pdf
    from printkit.book.pdf import rulebook_pdf
    from printkit.cli.console import report
    from printkit.model.problems import InputError, Problem
    from printkit.pages.library import Library
    from printkit.verify.untranslated import untranslated_parts
    from printkit.verify.verdict import Verdict
    from printkit.write.output.folder_names import place_of
    from printkit.write.output.single_file import write_file

    say_which_apply()
    page = _page_size(paper, booklet)
    book = Library(hidden_rows=hidden).book_at(game, language, edition)
    kit = book.kit
    verdict = Verdict()
    if not book.pages:
        none = Problem(kit.where, "this game has no rules pages; write them as Markdown in its docs folder")
        raise InputError(book.warnings or [none])
    verdict.add(book)
    if verdict.problems:
        raise InputError(verdict.problems)
    report([*kit.warnings, *verdict.warnings, *untranslated_parts(book, verdict.runs)])
    pdf = rulebook_pdf(book, verdict.runs, page, full, report, folded=booklet)
    name, source = place_of(kit, Path(output))
    write_file(path := Path(output, name, f"{name}-rules.pdf"), booklet_pdf(pdf) if booklet else pdf, source)
    click.echo(f"Wrote {path}" + (". Print it two-sided, flipped on the short edge, and fold it." if booklet else ""))


def _page_size(paper: str, booklet: bool) -> tuple[float, float]:
    """A booklet's page is half of the paper. The sizes for a box name the page itself, whether it is folded or not."""
    from printkit.book.page_format import BOX_PAGES
    from printkit.model import units

    try:
        page = units.size(paper, units.PAPERS | BOX_PAGES)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="'--paper'") from None
    if booklet and paper.strip().lower() not in BOX_PAGES:
        page = max(page) / 2, min(page)
    if page[0] < 100 or page[1] < 140:
        raise click.BadParameter("a page must be 100 x 140 mm or more", param_hint="'--paper'")
    return page
