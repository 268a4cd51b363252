"""Rebuilds on each save, and serves the result on localhost with a page that refreshes itself."""

import gzip
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import watchfiles

from printkit.cli.console import report
from printkit.model.files import MEDIA_TYPES
from printkit.model.problems import InputError, Problem, Where
from printkit.read.sources import BUNDLED, SITE, built_in_ids

if TYPE_CHECKING:
    from printkit.cli.batch import Batch
    from printkit.draw.pieces import FlatPiece
    from printkit.impose.document import Document
    from printkit.model.kit import Kit

HOST = "127.0.0.1"
_REFRESH = """<script>setInterval(() => fetch("/.version").then(reply => reply.text())
  .then(version => { if (version !== "%s") location.reload(); }, () => {}), 100)</script>"""
# Files that take longer than the first to write are begun only after the second, so that the preview goes first.
_PATIENCE_SECONDS, _HEAD_START_SECONDS = 0.25, 0.6


class Server(ThreadingHTTPServer):
    """Serves a folder. `front_page`, if set, stands in for its index, and `problem` for every page.

    `picture` gives SVG that no file holds.
    """

    def __init__(self, folder: Path, port: int) -> None:
        self.version = self.front_page = self.problem = ""
        self.picture: Callable[[str], str | None] = lambda route: None
        try:
            super().__init__((HOST, port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            raise no_port(port, error) from None


class _Handler(SimpleHTTPRequestHandler):
    server: Server

    def parse_request(self) -> bool:
        """Another site may point its own name at this address, and could then read an unpublished game."""
        if not super().parse_request():
            return False
        if self.headers.get("Host", HOST).lower().partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "This server answers only to localhost")
            return False
        return True

    def do_GET(self) -> None:
        route, file = self.path.partition("?")[0], Path(self.translate_path(self.path))
        file = file / "index.html" if route.endswith("/") else file
        if route == "/.version":
            self._send(self.server.version.encode(), "text/plain")
        elif self.server.problem and file.suffix in (".html", ""):
            self._send(self.server.problem.encode(), "text/html")
        elif route == "/" and self.server.front_page:
            self._send(self.server.front_page.encode(), "text/html")
        elif route.startswith("/.preview/"):
            self._send_picture(route)
        elif file.suffix in MEDIA_TYPES and file.is_file():
            self._send(file.read_bytes(), MEDIA_TYPES[file.suffix])
        else:
            super().do_GET()

    def _send_picture(self, route: str) -> None:
        try:
            picture = self.server.picture(route)
        except InputError:  # a file has changed since, so a new preview is on its way
            picture = None
        if picture is None:
            self.send_error(404)
        else:
            self._send(picture.encode(), "image/svg+xml", compress=False)

    def _send(self, body: bytes, kind: str, compress: bool = True) -> None:
        if kind == "text/html" and self.server.version:
            body += (_REFRESH % self.server.version).encode()
        self.send_response(200)
        if compress and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind if kind.startswith("application") else f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""


def saves(sources: Sequence[str], output: Path | None = None) -> Iterator[None]:
    """Yields once as soon as it is watching these games, and then after each save. `output` is not watched."""
    paths = [Path(source).resolve() for source in sources if Path(source).exists()]
    paths = [path.parent if path.name == "game.yaml" else path for path in paths]
    if not sources or set(sources) & set(built_in_ids()):
        paths += [BUNDLED / "layouts", SITE]
        if Path("site/mkdocs.yml").is_file() and Path("printkit").is_dir() and Path("site").resolve() != SITE:
            advice = "to see your edits here, install with: pip install -e ."
            report([Problem(Where("site"), f"this printkit is an installed copy, and not this folder; {advice}", True)])
    ignored = watchfiles.DefaultFilter(ignore_paths=[f"{output.resolve()}{os.sep}"] if output else [])

    def relevant(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        own = any(path.is_relative_to(root) for root in paths) and not path.name.startswith((".", "~$"))
        return own and not path.is_dir() and ignored(change, name)

    # Editors save by replacing the file, so it is the folder that is watched.
    roots = {path if path.is_dir() else path.parent for path in paths} or {Path.cwd()}
    watching = watchfiles.watch(*roots, watch_filter=relevant, rust_timeout=300, yield_on_timeout=True)
    yield from (None for count, changes in enumerate(watching) if changes or not count)


def no_port(port: int, error: OSError) -> click.ClickException:
    return click.ClickException(f"cannot listen on port {port} ({error.strerror}); choose another with --port")


def serve(sources: Sequence[str], folder: Path, port: int, rebuild: Callable[[Server], None]) -> None:
    """Runs until interrupted."""
    with Server(folder, port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for _ in saves(sources, folder):
            rebuild(server)
            if not server.version:
                click.echo(f"Serving at http://{HOST}:{server.server_port}/ and watching for changes. Ctrl-C stops.")
            server.version = str(time.time_ns())


class _Superseded(Exception):
    """A later save has made this build's files pointless."""


class _Rebuilder:
    """Builds each game in a thread, and shows it as soon as it is drawn. One thread at a time writes files."""

    def __init__(self, batch: "Batch") -> None:
        from printkit.cli.preview import Preview

        self.batch, self.sources = batch, list(dict.fromkeys(batch.sources or built_in_ids()))
        self.preview = Preview(self.sources, batch.request.options.ink)
        self.writing, self.round = threading.Lock(), 0
        self.slow = False

    def __call__(self, server: Server) -> None:
        self.round += 1
        threads = []
        for source in self.sources:
            drawn = threading.Event()
            threads.append(threading.Thread(target=self._build, args=(source, self.round, drawn, server)))
            threads[-1].start()
            drawn.wait()
        deadline = time.monotonic() + (0 if self.slow else _PATIENCE_SECONDS)
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()) if server.version else None)
        server.front_page, server.picture = self.preview.page(), self.preview.picture

    def _build(self, source: str, own_round: int, drawn: threading.Event, server: Server) -> None:
        with ExitStack() as held, suppress(_Superseded):
            held.callback(drawn.set)

            def show(kit: "Kit", flats: list["FlatPiece"], document: "Document", warnings: list[Problem]) -> None:
                self.preview.update(source, kit.id, flats, document, [*kit.warnings, *warnings])
                drawn.set()
                time.sleep(_HEAD_START_SECONDS if self.slow and server.version else 0)
                held.enter_context(self.writing)
                if own_round != self.round:
                    raise _Superseded
                held.callback(self._timed, time.monotonic())

            request = replace(self.batch.request, preview=show)
            errors = replace(self.batch, sources=[source], request=request).run()[1]
            if own_round == self.round and errors != self.preview.errors.get(source, []):
                self.preview.errors[source] = errors
                if drawn.is_set() and server.version:
                    server.front_page, server.version = self.preview.page(), str(time.time_ns())

    def _timed(self, began: float) -> None:
        self.slow = time.monotonic() - began > _PATIENCE_SECONDS


def watch_build(batch: "Batch", port: int) -> None:
    serve(batch.sources, batch.root, port, _Rebuilder(batch))
