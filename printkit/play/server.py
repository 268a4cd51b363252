"""Serves the play page from this machine, with the engine in this Python."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from printkit.engine import Kit
from printkit.model.files import MEDIA_TYPES
from printkit.pages.library import Library
from printkit.play.bundle import folder_of, page_files
from printkit.play.referee.session import Session

HOST = "127.0.0.1"
_MOST_SESSIONS, _MOST_BYTES = 20, 10_000_000
_PROBLEM = "<!doctype html><pre style='white-space:pre-wrap'>%s</pre>"
_WATCH = """<script>setInterval(() => fetch("/.version").then(reply => reply.text())
  .then(version => { if (version !== "%s") location.reload(); }, () => {}), 300)</script>"""


class PlayServer(ThreadingHTTPServer):
    """`query` starts the game that the command line asked for, and `resume` is the text of its saved game."""

    def __init__(self, port: int, query: str = "", resume: str | None = None) -> None:
        super().__init__((HOST, port), _Handler)
        self.query, self.resume = query, resume
        self.version, self.problem, self.folder = 0, "", ""
        self.files: dict[str, bytes] = {}
        self.new_session: Callable[[], Session]
        self._sessions: dict[str, Session] = {}
        self._playing = threading.Lock()

    def offer(self, kit: Kit) -> None:
        """Open pages reload, and go on with their games under these rules."""
        library = Library([kit])
        kits = {number: library.edition(kit, number) for number in kit.editions if number <= kit.edition}
        files = page_files([*map(library.book_of, kits.values())], {"local": True}, {}, lambda rule: None)
        with self._playing:
            self.files, self.folder, self.problem = files, folder_of(kit), ""
            self.new_session = lambda: Session(kits)
            self._sessions.clear()
            self.version += 1

    def complain(self, problem: str) -> None:
        self.problem = problem
        self.version += 1

    def answer(self, page: str, request: str) -> str:
        with self._playing:
            if json.loads(request)["do"] == "given":
                given, self.resume = self.resume, None
                return json.dumps({"given": given})
            self._sessions[page] = session = self._sessions.pop(page, None) or self.new_session()
            if len(self._sessions) > _MOST_SESSIONS:
                del self._sessions[next(iter(self._sessions))]
            return session.answer(request)


class _Handler(BaseHTTPRequestHandler):
    server: PlayServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _is_own(self) -> bool:
        """Another site may aim a request at this port, or point its own name at this address."""
        hosts = [f"{name}:{self.server.server_port}" for name in (HOST, "localhost")]
        host, origin = self.headers.get("Host", "").lower(), self.headers.get("Origin")
        is_link = self.headers.get("Sec-Fetch-Dest") == "document"
        is_fetched_here = self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if host in hosts and origin in (None, f"http://{host}") and (is_link or is_fetched_here):
            return True
        self.send_error(HTTPStatus.FORBIDDEN, "This server answers only its own page")
        return False

    def do_GET(self) -> None:
        if not self._is_own():
            return
        server, (route, _, query) = self.server, self.path[1:].partition("?")
        name = unquote(route) + "index.html" * (route.endswith("/") or not route)
        watch = (_WATCH % server.version).encode()
        if name == ".version":
            self._send(str(server.version).encode(), "text/plain")
        elif server.problem and name.endswith(".html"):
            self._send((_PROBLEM % escape(server.problem)).encode() + watch, "text/html")
        elif name == "favicon.ico":
            self._send(b"", "image/x-icon")
        elif not route:
            query, server.query = query or server.query, ""
            self._send(b"", "text/plain", f"/{server.folder}/" + f"?{query}" * bool(query))
        elif name in server.files:
            suffix = PurePosixPath(name).suffix
            self._send(server.files[name] + watch * (suffix == ".html"), MEDIA_TYPES[suffix])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        if not self._is_own():
            return
        length, (route, _, page) = self.headers.get("Content-Length", ""), self.path.partition("?")
        is_json = self.headers.get_content_type() == "application/json"
        try:
            if route != "/engine" or not is_json or not 0 < int(length) <= _MOST_BYTES:
                raise ValueError(route)
            reply = self.server.answer(page, self.rfile.read(int(length)).decode())
        except (ValueError, LookupError, TypeError, AttributeError):
            self.send_error(HTTPStatus.BAD_REQUEST)
        else:
            self._send(reply.encode(), "application/json")

    def _send(self, body: bytes, kind: str, location: str = "") -> None:
        self.send_response(HTTPStatus.FOUND if location else HTTPStatus.OK)
        headers = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body)), "Location": location}
        # A picture is named by its content.
        headers["Cache-Control"] = "max-age=86400" if kind == MEDIA_TYPES[".svg"] else "no-store"
        for name, value in headers.items():
            if value:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""
