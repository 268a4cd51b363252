"""A web server that only this machine's own pages can read, and whose pages reload when they are out of date."""

import gzip
import time
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from printkit.model.files import MEDIA_TYPES
from printkit.serve import PortError

HOST = "127.0.0.1"
_MOST_POSTED_BYTES = 10_000_000
_RELOAD_SCRIPT = """<script>setInterval(() => fetch("/.version").then(reply => reply.text())
  .then(version => { if (version !== "%s") location.reload(); }, () => {}), 100)</script>"""


class Reply(NamedTuple):
    """With a `location`, the reply is a redirect. A site's files are `compressed`, as its real host would send them."""

    body: bytes
    media_type: str
    cache_control: str = "no-cache"
    location: str = ""
    compressed: bool = False


class Server(ThreadingHTTPServer):
    """Serves the files of `folder`, if there is one. A subclass adds pages by overriding `get` and `post`.

    While `problem` is set, its text is shown in place of every page.
    """

    # A browser asks for many modules at once.
    request_queue_size = 64

    def __init__(self, folder: Path | None, port: int) -> None:
        self.folder = folder
        self.version = ""
        self.problem = ""
        try:
            super().__init__((HOST, port), RequestHandler)
        except OSError as error:
            raise PortError(f"cannot listen on port {port} ({error.strerror})") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def reload_pages(self) -> None:
        self.version = str(time.time_ns())

    def get(self, path: str, query: str) -> Reply | None:
        """Returns the reply for a path that is not a file of the folder, or None."""
        return None

    def post(self, path: str, query: str, body: str) -> Reply | None:
        """Returns the reply to a JSON request, or None if the request is not valid."""
        return None


class RequestHandler(SimpleHTTPRequestHandler):
    server: Server
    disable_nagle_algorithm = True

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        if not self._is_from_own_page():
            self.send_error(HTTPStatus.FORBIDDEN, "This server answers only its own pages, on localhost")
            return False
        return True

    def _is_from_own_page(self) -> bool:
        """Another site may send a request to this port, or point its own name at this address, to read a game."""
        host = self.headers.get("Host", "").lower()
        # A forwarded port has another number, so only the name is checked.
        is_local = host.partition(":")[0] in (HOST, "localhost")
        has_own_origin = self.headers.get("Origin") in (None, f"http://{host}")
        is_navigation = self.headers.get("Sec-Fetch-Dest") in ("document", "iframe")
        is_fetched_here = self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        return is_local and has_own_origin and (is_navigation or is_fetched_here)

    def do_GET(self) -> None:
        # Read first: a page that is built during this request must not be labelled as newer than it is.
        version = self.server.version
        if reply := self._find():
            self._send(reply, version)
        elif self.server.folder:
            super().do_GET()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        if self.server.folder:
            super().do_HEAD()
        else:
            self.send_error(HTTPStatus.METHOD_NOT_ALLOWED)

    def do_POST(self) -> None:
        path, _, query = self.path.partition("?")
        reply = None
        with suppress(ValueError):
            length = int(self.headers.get("Content-Length", ""))
            if self.headers.get_content_type() == "application/json" and 0 < length <= _MOST_POSTED_BYTES:
                reply = self.server.post(path, query, self.rfile.read(length).decode())
        if reply:
            self._send(reply)
        else:
            self.send_error(HTTPStatus.BAD_REQUEST)

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path)

    def _find(self) -> Reply | None:
        path, _, query = self.path.partition("?")
        if path == "/.version":
            return Reply(self.server.version.encode(), "text/plain")
        if self.server.problem and (path.endswith("/") or Path(path).suffix in (".html", "")):
            page = f"<!doctype html><pre style='white-space:pre-wrap'>{escape(self.server.problem)}</pre>"
            return Reply(page.encode(errors="replace"), "text/html")
        if (reply := self.server.get(unquote(path), query)) or not self.server.folder:
            return reply
        file = Path(self.translate_path(path))
        if path.endswith("/"):
            file /= "index.html"
        if file.suffix in MEDIA_TYPES and file.is_file():
            return Reply(file.read_bytes(), MEDIA_TYPES[file.suffix], compressed=True)
        return None

    def _send(self, reply: Reply, version: str = "") -> None:
        body, media_type, cache_control, location, compressed = reply
        if media_type == "text/html" and version:
            body += (_RELOAD_SCRIPT % version).encode()
        self.send_response(HTTPStatus.FOUND if location else HTTPStatus.OK)
        if location:
            self.send_header("Location", location)
        if compressed and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        charset = "" if media_type.startswith("application") else "; charset=utf-8"
        self.send_header("Content-Type", media_type + charset)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", cache_control)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, so that the command's own messages stay in view."""
