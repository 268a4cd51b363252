"""Makes the PDFs of several games on the other cores, while this process writes the pages."""

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from printkit.model.problems import Problem
from printkit.pages.rulebook import Rulebook
from printkit.process.garbage import rare_collections
from printkit.process.workers import worker_pool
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


@contextmanager
def making_pdfs(games: Sequence[Order]) -> Iterator[Callable[[], list[Made]]]:
    """Starts the work, and yields the function that finishes it. One game is not worth starting a process for."""
    workers = (os.cpu_count() or 1) - 1
    if len(games) < 2 or not workers:
        yield lambda: [*map(_make, games)]
        return
    # The kits come first, because this process has narrated the examples by the time that it is free to help.
    orders = [
        Order(game.maker, downloads)
        for is_rulebook in (False, True)
        for game in games
        if (downloads := [each for each in game.downloads if each.is_rulebook == is_rulebook])
    ]
    # The pool would pickle a book later, in a thread of its own, while this one is using it.
    books = {game.maker: pickle.dumps(game.maker.book) for game in games}
    # A forked process would lack Typst's threads, and wait for them for ever.
    with worker_pool(min(workers, len(orders)), start_method="spawn") as pool:
        futures = [pool.submit(_make_in_worker, books[order.maker], order.downloads) for order in orders]

        def finish() -> list[Made]:
            """Takes back the orders that no worker has begun, from the last."""
            own = {future: _make(order) for future, order in reversed([*zip(futures, orders)]) if future.cancel()}
            return [own[future] if future in own else future.result() for future in futures]

        yield finish


def _make(order: Order) -> Made:
    files = {download.path: order.maker.pdf(download) for download in order.downloads}
    return Made(files, order.maker.warnings)


def _make_in_worker(pickled: bytes, downloads: list[Download]) -> Made:
    """A played example holds the game's own classes, which cannot be sent, so the examples are played again."""
    with rare_collections():
        book: Rulebook = pickle.loads(pickled)
        examples = examples_of(book) if downloads[0].is_rulebook else []
        runs = [run_example(example, book) for example in examples if not example.hidden]
        return _make(Order(PdfMaker(book, runs), downloads))
