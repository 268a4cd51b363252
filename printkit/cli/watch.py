"""Rebuilds on each save, and serves the result on localhost with a page that refreshes itself."""

import gzip
import os
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import click
import watchfiles

from printkit.read.sources import BUNDLED, SITE, built_in_ids

if TYPE_CHECKING:
    from printkit.cli.batch import Batch

HOST = "127.0.0.1"
_REFRESH = """<script>setInterval(() => fetch("/.version").then(reply => reply.text())
  .then(version => { if (version !== "%s") location.reload(); }, () => {}), 500)</script>"""
_PREVIEW = """<!doctype html><html lang="en"><meta charset="utf-8"><title>printkit preview</title>
<style>body{margin:1rem;background:#555;font:16px system-ui}object{width:min(100%%,46rem);margin:.4rem;background:#fff}
pre{position:sticky;top:0;padding:1rem;background:#fee;color:#900;white-space:pre-wrap}</style><body>%s</body></html>"""


class Server(ThreadingHTTPServer):
    """Serves a folder. `front_page`, if set, stands in for its index."""

    def __init__(self, folder: Path, port: int) -> None:
        self.version, self.front_page = "", ""
        try:
            super().__init__((HOST, port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            raise click.ClickException(
                f"cannot listen on port {port} ({error.strerror}); choose another with --port"
            ) from None


class _Handler(SimpleHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        route, file = self.path.partition("?")[0], Path(self.translate_path(self.path))
        file = file / "index.html" if route.endswith("/") else file
        if route == "/.version":
            self._send(self.server.version.encode(), "text/plain")
        elif route == "/" and self.server.front_page:
            self._send(self.server.front_page.encode(), "text/html")
        elif file.suffix in (".html", ".svg", ".json", ".js", ".css") and file.is_file():
            self._send(file.read_bytes(), self.guess_type(str(file)))
        else:
            super().do_GET()

    def _send(self, body: bytes, kind: str) -> None:
        if kind == "text/html" and self.server.version:
            body += (_REFRESH % self.server.version).encode()
        self.send_response(200)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""


def serve(sources: Sequence[str], folder: Path, port: int, rebuild: Callable[[Server], None]) -> None:
    """Runs until interrupted."""
    paths = [Path(source).resolve() for source in sources if Path(source).exists()]
    paths = [path.parent if path.name == "game.yaml" else path for path in paths]
    if not sources or set(sources) & set(built_in_ids()):
        paths += [BUNDLED / "layouts", SITE]
    ignored = watchfiles.DefaultFilter(ignore_paths=[f"{folder.resolve()}{os.sep}"])

    def relevant(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        own = any(path.is_relative_to(root) for root in paths) and not path.name.startswith((".", "~$"))
        return own and not path.is_dir() and ignored(change, name)

    # Editors save by replacing the file, so it is the folder that is watched.
    roots = {path if path.is_dir() else path.parent for path in paths} or {Path.cwd()}
    with Server(folder, port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for changes in watchfiles.watch(*roots, watch_filter=relevant, rust_timeout=300, yield_on_timeout=True):
            if changes or not server.version:
                rebuild(server)
                if not server.version:
                    click.echo(
                        f"Serving at http://{HOST}:{server.server_port}/ and watching for changes. Ctrl-C stops."
                    )
                server.version = str(time.time_ns())


def watch_build(batch: "Batch", port: int) -> None:
    pages: dict[Path, list[str]] = {}

    def rebuild(server: Server) -> None:
        done, errors = batch.run()
        pages.update({built.folder: [name for name in built.files if name.endswith(".svg")] for built in done})
        banner = f"<pre role='alert'>{escape(chr(10).join(map(str, errors)))}</pre>" if errors else ""
        sheets = (
            f"<object data='{quote(f'{folder.name}/{name}')}'></object>"
            for folder in pages
            for name in pages[folder][:60]
        )
        server.front_page = _PREVIEW % (banner + "".join(sheets))

    serve(batch.sources, batch.root, port, rebuild)
