"""Adds each game's play page to a site, with the Pyodide runtime that runs it."""

import json
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path

from printkit.engine import Kit
from printkit.model.problems import InputError, Notice, Problem, Where
from printkit.pages.library import Library
from printkit.pages.page import Rule
from printkit.pages.rulebook import Rulebook
from printkit.play import pyodide
from printkit.play.archive import PackedGame, engine_archive, pack_game
from printkit.play.examples import examples_to_try
from printkit.play.page_files import ARCHIVE, OFFLINE_LIST, OFFLINE_WORKER, SITE_ROOT, page_files, play_folder
from printkit.process.background import Background
from printkit.site.cache.build_cache import BuildCache
from printkit.site.offline import content_query
from printkit.verify.result import Run

RUNTIME = f"assets/pyodide-{pyodide.VERSION}"


class PlayPages:
    """`notes` say why a game has no play page. Pyodide is taken from `folder`, or downloaded if that is None."""

    def __init__(self, folder: Path | None, cache: BuildCache) -> None:
        self._cache = cache
        self.folder = folder
        self.notes: list[Problem] = []
        self.archives: dict[Kit, PackedGame] = {}
        self._packing: dict[Kit, Callable[[], PackedGame]] = {}

    @cached_property
    def runtime(self) -> dict[str, bytes]:
        files = pyodide.from_folder(self.folder) if self.folder else self._cache.call(_pinned_runtime)
        if isinstance(files, pyodide.Unavailable):
            advice = "so the site is built without play; try again online, or give --pyodide DIR or --no-play"
            self.notes.append(Notice(Where("site"), f"{files}, {advice}", warning=True))
            return {}
        return {f"{RUNTIME}/{name}": content for name, content in files.items()}

    def start(self, kit: Kit, library: Library, background: Background) -> None:
        """Begins to pack a game, which takes some simulated games. Call it before `files`."""
        if (kit.rules is not None or kit.zones) and self.runtime:
            kits = (*(library.edition(kit, number) for number in kit.editions if number < kit.edition), kit)
            packed = background.start(partial(pack_game, kits))
            self._packing[kit] = partial(self._cache.get, (pack_game, kits), packed)

    def files(
        self,
        book: Rulebook,
        name: str,
        runs: list[Run],
        library: Library,
        links: Mapping[str, str],
        url: Callable[[Rule], str | None],
    ) -> dict[str, bytes]:
        """Returns the files of a game's play page, or none if the game cannot be played in a browser."""
        kit = book.kit
        if kit not in self._packing:
            return {}
        earlier = [library.book_of(library.edition(kit, number)) for number in kit.editions if number < kit.edition]
        books = [*earlier, book]
        if undecided := [problem for each in earlier for problem in each.kit.undecided]:
            raise InputError(undecided)
        try:
            game = self.archives[kit] = self._packing[kit]()
        except InputError as error:
            self.notes += [Notice(problem.where, problem.message, warning=True) for problem in error.problems]
            return {}
        archive = self._cache.call(engine_archive, game, json.dumps(examples_to_try(runs, kit)))
        engine = {
            "pyodide": f"{SITE_ROOT}{RUNTIME}/",
            "archive": ARCHIVE + content_query(archive),
            "keeper": SITE_ROOT + OFFLINE_WORKER,
            "list": OFFLINE_LIST,
        }
        page = page_files(books, runs, engine, links, url, self._cache.figures, self._cache.picture_files(kit), name)
        return page | self.runtime | {f"{play_folder(name)}/{ARCHIVE}": archive}


def _pinned_runtime() -> dict[str, bytes] | pyodide.Unavailable:
    """A failure is returned, so that `site serve` remembers it, and does not wait for the network on every save."""
    try:
        return pyodide.pinned()
    except pyodide.Unavailable as reason:
        return reason.with_traceback(None)
