"""Makes the PDFs of a site's games on the other cores, while this process writes the pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.model.problems import Problem
from printkit.pages.rulebook import Rulebook
from printkit.process.background import Background
from printkit.site.downloads.pdfs import Download, PdfMaker
from printkit.verify.run import run_example
from printkit.verify.verdict import examples_of


class Order(NamedTuple):
    """Some PDFs of one game."""

    maker: PdfMaker
    downloads: list[Download]


class Made(NamedTuple):
    """`files` are the PDFs, by their paths in the site."""

    files: dict[str, bytes]
    warnings: list[Problem]


def start_pdfs(games: Sequence[Order], background: Background) -> Callable[[], list[Made]]:
    """Starts the work, and returns the function that finishes it."""
    # The rulebooks come last, because this process has narrated the examples by the time that it is free to help.
    orders = [
        Order(game.maker, downloads)
        for is_rulebook in (False, True)
        for game in games
        if (downloads := [each for each in game.downloads if each.is_rulebook == is_rulebook])
    ]
    results = [
        background.start(partial(_make_in_worker, order.maker.book, order.downloads), here=partial(_make, order))
        for order in orders
    ]
    return lambda: [result() for result in reversed(results)][::-1]


def _make(order: Order) -> Made:
    files = {download.path: order.maker.pdf(download) for download in order.downloads}
    return Made(files, order.maker.warnings)


def _make_in_worker(book: Rulebook, downloads: list[Download]) -> Made:
    """A played example holds the game's own classes, which cannot be sent, so the examples are played again."""
    examples = examples_of(book) if downloads[0].is_rulebook else []
    runs = [run_example(example, book) for example in examples if not example.hidden]
    return _make(Order(PdfMaker(book, runs), downloads))
