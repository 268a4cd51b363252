"""Serves the play page from this machine, with the engine in this Python."""

import json
import threading
from itertools import takewhile
from pathlib import PurePosixPath
from urllib.parse import quote

from printkit.engine import Data, Kit
from printkit.model.files import MEDIA_TYPES
from printkit.pages.library import Library
from printkit.pages.rulebook import Rulebook
from printkit.play.examples import examples_to_try
from printkit.play.page_files import page_files, play_folder
from printkit.play.referee.session import Session
from printkit.play.referee.startup import session_for
from printkit.serve.server import Reply, Server
from printkit.verify.result import Run
from printkit.verify.run import run_example
from printkit.verify.verdict import examples_of

_MOST_SESSIONS = 20


def _played(book: Rulebook) -> list[Run]:
    """The published examples. After one that hangs, each of the others would too."""
    runs = (run_example(example, book) for example in examples_of(book) if not example.hidden)
    return [*takewhile(lambda run: not run.hung, runs)]


class PlayServer(Server):
    """`query` starts the game that the command line asked for, and `resume` is the text of its saved game."""

    def __init__(self, port: int, query: str = "", resume: str | None = None) -> None:
        super().__init__(None, port)
        self._query = query
        self._resume = resume
        self._page_path = ""
        self._files: dict[str, bytes] = {}
        self._editions: dict[int, Kit] = {}
        self._examples: dict[str, Data] = {}
        self._sessions: dict[str, Session] = {}
        self._playing = threading.Lock()

    def offer(self, kit: Kit) -> None:
        """Serves this game from now on. A page that reloads continues its game under these rules."""
        library = Library([kit])
        editions = {number: library.edition(kit, number) for number in kit.editions if number <= kit.edition}
        books = [*map(library.book_of, editions.values())]
        runs = _played(books[-1])
        files = page_files(books, runs, {"local": True}, {}, lambda rule: None)
        examples = json.loads(json.dumps(examples_to_try(runs, kit)))
        with self._playing:
            self._files = files
            self._page_path = f"/{play_folder(kit.id)}/"
            self._editions = editions
            self._examples = examples
            self._sessions.clear()

    def get(self, path: str, query: str) -> Reply | None:
        if path == "/" and self._page_path:
            query = query or self._query
            self._query = ""
            return Reply(b"", "text/plain", location=quote(self._page_path) + (f"?{query}" if query else ""))
        if path == "/favicon.ico":
            return Reply(b"", "image/x-icon")
        name = path[1:] + ("index.html" if path.endswith("/") else "")
        if name not in self._files:
            return None
        suffix = PurePosixPath(name).suffix
        # A picture is named by its content, so it never changes.
        return Reply(self._files[name], MEDIA_TYPES[suffix], "max-age=86400" if suffix == ".svg" else "no-store")

    def post(self, path: str, query: str, body: str) -> Reply | None:
        if path != "/engine":
            return None
        try:
            return Reply(self._answer(query, body).encode(), "application/json")
        except (ValueError, LookupError, TypeError, AttributeError):
            return None

    def _answer(self, page: str, request: str) -> str:
        """Each open page has a session of its own. The one that was used longest ago is dropped first."""
        with self._playing:
            if json.loads(request)["do"] == "given":
                given = self._resume
                self._resume = None
                return json.dumps({"given": given})
            self._sessions[page] = session = self._sessions.pop(page, None) or session_for(
                self._editions, self._examples
            )
            if len(self._sessions) > _MOST_SESSIONS:
                del self._sessions[next(iter(self._sessions))]
            return session.answer(request)
