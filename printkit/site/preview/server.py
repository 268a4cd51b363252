"""Serves a site while it is being edited. It rebuilds only what changed, and makes each PDF when it is asked for."""

import gc
import shutil
import threading
from collections.abc import Callable, Iterable
from http import HTTPStatus
from itertools import count
from pathlib import Path

from printkit.model.problems import Problem
from printkit.pages.library import is_rulebook_file
from printkit.pages.tree.addresses import TOP_MARKS
from printkit.play.page_files import OFFLINE_WORKER
from printkit.read.sources import GAMES, built_in_ids
from printkit.serve.server import Reply, Server
from printkit.serve.watch import Watched
from printkit.site.build import SiteOptions, run_mkdocs
from printkit.site.cache.build_cache import BuildCache
from printkit.site.downloads.pdfs import Download, PdfMaker

_HERE = Path(__file__).parent
_DISCARD_SECONDS = 1
_NOT_MADE = " cannot be made until this is mended:\n"


class SiteServer(Server):
    """Builds under the folder `scratch`. `warn` receives the warnings, and `fail` the error of a download."""

    scripts = (*Server.scripts, _HERE / "keep-place.js")

    def __init__(
        self,
        options: SiteOptions,
        scratch: Path,
        port: int,
        warn: Callable[[Iterable[Problem]], None],
        fail: Callable[[Server, Exception], None],
    ) -> None:
        super().__init__(scratch, port)
        self._options = options
        self._warn = warn
        self._fail = fail
        self._cache = BuildCache()
        # Each build has a folder of its own, so a reader never gets half a site.
        self._new_folders = (scratch / str(number) for number in count())
        self._built = next(self._new_folders)
        self._downloads: dict[str, tuple[PdfMaker, Download]] = {}
        self._is_current = False
        # Builds and downloads share their kits, and the libraries that draw are not made for threads.
        self._working = threading.Lock()

    def surroundings(self) -> Watched:
        """Returns what the site is made from, besides the games and the files that were named."""
        games = self._options.games
        files = [Path(game).resolve() for game in games if is_rulebook_file(game)]
        paths = [folder for file in files for folder in _nearest(file, "game.yaml")]
        paths += [GAMES] if not games or set(games) & set(built_in_ids()) else []
        # A page may show any picture of its repository, or of its MkDocs site.
        homes = (folder for file in files for name in (*TOP_MARKS, "mkdocs.yml") for folder in _nearest(file, name))
        return Watched(paths, [*(file.parent for file in files), *homes])

    def rebuild(self) -> None:
        with self._working:
            self._is_current = False
            folder = next(self._new_folders)
            try:
                built = run_mkdocs(self._options, folder, self._cache, defer_pdfs=True)
            except Exception:
                self._discard_soon(folder)
                raise
            self._discard_soon(self._built)
            self.folder = self._built = folder
            self._downloads = {
                f"/{download.path}": (order.maker, download) for order in built.orders for download in order.downloads
            }
            self._is_current = True
        self._warn(built.warnings)

    def _discard_soon(self, folder: Path) -> None:
        """The reload need not wait for this, and the requests that are under way can finish."""

        def discard() -> None:
            shutil.rmtree(folder, ignore_errors=True)
            with self._working:
                gc.collect()  # an old build holds all its pictures, in cycles that Python seldom looks at

        timer = threading.Timer(_DISCARD_SECONDS, discard)
        timer.daemon = True
        timer.start()

    def get(self, path: str, query: str) -> Reply | None:
        if path == f"/{OFFLINE_WORKER}":
            return Reply((_HERE / "no-offline.js").read_bytes(), "text/javascript")
        if path not in self._downloads:
            return None
        with self._working:
            return self._download(path) if path in self._downloads else None

    def _download(self, path: str) -> Reply:
        """A browser hides the text of a download that fails, so the error is also shown over the page."""
        maker, download = self._downloads[path]
        if self._is_current:
            try:
                known = set(maker.warnings)
                pdf = maker.pdf(download)
                self._warn(problem for problem in dict.fromkeys(maker.warnings) if problem not in known)
                return Reply(pdf, "application/pdf", "no-store")
            except Exception as error:
                self._fail(self, error)
        cause = self.problem.rpartition(_NOT_MADE)[2]
        self.show_problem(f"{download.name}{_NOT_MADE}{cause}")
        return Reply(self.problem.encode(errors="replace"), "text/plain", status=HTTPStatus.INTERNAL_SERVER_ERROR)


def _nearest(file: Path, name: str) -> list[Path]:
    """Returns the nearest folder above the file that has something of this name, if any does."""
    return [folder for folder in file.parents if (folder / name).exists()][:1]
