"""A web server that only this machine's own pages can read, and whose pages reload when they are out of date."""

import gzip
import json
import os
import time
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from printkit.model.files import MEDIA_TYPES
from printkit.serve import PortError

HOST = "127.0.0.1"
_RELOAD_SCRIPT = Path(__file__).with_name("reload.js")
_EMPTY_PAGE = """<!doctype html><html lang="en"><title>printkit</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><p style="font: 16px system-ui, sans-serif">%s</p>"""


class Reply(NamedTuple):
    """With a `location`, the reply is a redirect. A site's files are `compressed`, as its real host would send them."""

    body: bytes
    media_type: str
    cache_control: str = "no-cache"
    location: str = ""
    compressed: bool = False
    status: HTTPStatus = HTTPStatus.OK


class Server(ThreadingHTTPServer):
    """Serves the files of `folder`, if there is one. A subclass adds pages by overriding `get` and `post`.

    After the first `reload_pages` or `show_problem`, each page runs the `scripts`.
    """

    # A browser asks for many modules at once.
    request_queue_size = 64
    scripts: tuple[Path, ...] = (_RELOAD_SCRIPT,)
    most_posted_bytes = 10_000_000
    content_security_policy = ""

    def __init__(self, folder: Path | None, port: int) -> None:
        self.folder = folder
        self.version = ""
        self.problem = ""
        self._failures = 0
        try:
            super().__init__((HOST, port), RequestHandler)
        except OSError as error:
            raise PortError(f"cannot listen on port {port} ({error.strerror})") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    @property
    def status(self) -> str:
        """What `reload.js` asks for, as JSON."""
        return json.dumps({"version": self.version, "problem": self.problem, "failures": self._failures})

    def reload_pages(self) -> None:
        self.problem = ""
        self.version = str(time.time_ns())

    def show_problem(self, problem: str) -> None:
        """Shows this text over every page until they are reloaded, even if the reader has closed it once."""
        self.problem = problem
        self._failures += 1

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
        status = self.server.status if self.server.version or self.server.problem else ""
        if reply := self._find() or (status and self._missing_page()):
            self._send(reply, status)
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
            if self.headers.get_content_type() == "application/json" and 0 < length <= self.server.most_posted_bytes:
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
        if path == "/.status":
            return Reply(self.server.status.encode(), "application/json", "no-store")
        if (reply := self.server.get(unquote(path), query)) or not self.server.folder:
            return reply
        file = Path(self.translate_path(path))
        if path.endswith("/"):
            file /= "index.html"
        if not os.path.isfile(file):
            return None
        # The base class would send the file's date, and a browser then keeps a picture that has since changed.
        media_type = MEDIA_TYPES.get(file.suffix) or self.guess_type(file)
        return Reply(file.read_bytes(), media_type, compressed=file.suffix in MEDIA_TYPES)

    def _missing_page(self) -> Reply | None:
        """Returns an empty page for one that does not exist now, so that it reloads when a later save makes it."""
        path = self.path.partition("?")[0]
        if not path.endswith(("/", ".html")):
            return None
        if self.server.problem:
            return Reply((_EMPTY_PAGE % "This page will appear when the error is mended.").encode(), "text/html")
        page = _EMPTY_PAGE % 'There is no such page now. <a href="/">Go to the first page.</a>'
        return Reply(page.encode(), "text/html", status=HTTPStatus.NOT_FOUND)

    def _scripts(self, status: str) -> str:
        data = status.replace("<", "\\u003c")
        scripts = (f'<script type="module">{script.read_text("utf-8")}</script>' for script in self.server.scripts)
        return f'<script type="application/json" id="pk-status">{data}</script>{"".join(scripts)}'

    def _send(self, reply: Reply, status: str = "") -> None:
        body, media_type, cache_control, location, compressed, code = reply
        if media_type == "text/html" and status:
            body += self._scripts(status).encode()
        self.send_response(HTTPStatus.FOUND if location else code)
        if location:
            self.send_header("Location", location)
        if compressed and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        charset = "; charset=utf-8" if media_type.startswith(("text/", "image/svg")) else ""
        self.send_header("Content-Type", media_type + charset)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", cache_control)
        if self.server.content_security_policy:
            self.send_header("Content-Security-Policy", self.server.content_security_policy)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, so that the command's own messages stay in view."""
