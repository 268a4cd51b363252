"""`printkit build --watch`: shows a preview as soon as a game is drawn, and writes its files in the background."""

import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import replace

from printkit.cli.batch import Batch
from printkit.cli.preview import Preview
from printkit.cli.serving import serve
from printkit.draw.pieces import FlatPiece
from printkit.impose.document import Document
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem
from printkit.serve.server import Reply, Server

# The preview waits for files that are written within this time.
_PATIENCE_SECONDS = 0.25
# Slower files are begun only after this delay, so that they do not hold up the preview's pictures.
_HEAD_START_SECONDS = 0.6


def watch_build(batch: Batch, port: int) -> None:
    server = _PreviewServer(batch, port)
    serve(server, batch.sources, server.rebuild)


class _Superseded(Exception):
    """A later save has made this build's files pointless."""


class _PreviewServer(Server):
    """Builds each game in a thread of its own. One thread at a time writes files."""

    def __init__(self, batch: Batch, port: int) -> None:
        super().__init__(batch.root, port)
        self._batch = batch
        self._preview = Preview(batch.games, batch.request.options.ink)
        self._writing = threading.Lock()
        self._saves = 0
        self._writes_slowly = False

    def get(self, path: str, query: str) -> Reply | None:
        if path == "/":
            return Reply(self._preview.page().encode(errors="replace"), "text/html")
        try:
            picture = self._preview.picture(path)
        except InputError:  # a file has changed since, so a new preview is on its way
            return None
        return Reply(picture.encode(), "image/svg+xml") if picture else None

    def rebuild(self) -> None:
        self._saves += 1
        threads = []
        for source in self._batch.games:
            drawn = threading.Event()
            threads.append(threading.Thread(target=self._build, args=(source, self._saves, drawn)))
            threads[-1].start()
            drawn.wait()
        deadline = time.monotonic() + (0 if self._writes_slowly else _PATIENCE_SECONDS)
        for thread in threads:
            # The first build has no open page to hurry for.
            thread.join(max(0, deadline - time.monotonic()) if self.version else None)

    def _build(self, source: str, save: int, drawn: threading.Event) -> None:
        with ExitStack() as held, suppress(_Superseded):
            held.callback(drawn.set)

            def show(kit: Kit, flats: list[FlatPiece], document: Document, warnings: list[Problem]) -> None:
                self._preview.update(source, kit.id, flats, document, [*kit.warnings, *warnings])
                drawn.set()
                time.sleep(_HEAD_START_SECONDS if self._writes_slowly and self.version else 0)
                held.enter_context(self._writing)
                if save != self._saves:
                    raise _Superseded
                held.callback(self._record_speed, time.monotonic())

            request = replace(self._batch.request, preview=show)
            _, errors = replace(self._batch, sources=[source], request=request).run()
            if save == self._saves and errors != self._preview.errors.get(source, []):
                self._preview.errors[source] = errors
                if drawn.is_set() and self.version:
                    self.reload_pages()

    def _record_speed(self, began: float) -> None:
        self._writes_slowly = time.monotonic() - began > _PATIENCE_SECONDS
