"""The files that the search loads: its indexes, and the library that ranks their entries."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import mkdocs

_FOLDER = "assets/printkit/search"
LIBRARY = f"{_FOLDER}/lunr.js"
# MkDocs carries lunr for its own search.
_LUNR = Path(mkdocs.__file__).parent / "contrib" / "search"


@dataclass
class Entry:
    """One result. `text` is searched, and `html` is shown. A `page` is a section of a page that belongs to no game.

    `under` names the page and the headings above it. `name` is the card that it describes, if any.
    """

    kind: Literal["rule", "card", "term", "section", "page"]
    url: str
    title: str
    text: str
    html: str = ""
    under: tuple[str, ...] = ()
    name: str = ""
    number: str = ""
    also: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()


@dataclass(eq=False)
class Index:
    """The entries of one game, or of the pages that belong to none. `key` names its file."""

    name: str
    key: str
    entries: list[Entry] = field(default_factory=list)

    @property
    def file(self) -> str:
        return f"{_FOLDER}/{self.key}.json"

    def text(self) -> str:
        entries = [{key: value for key, value in vars(entry).items() if value != ()} for entry in self.entries]
        return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))


def library(language: str) -> bytes:
    """Returns lunr as one script, with this language's stemmer and stop words if it has them."""
    own = _LUNR / "lunr-language" / f"lunr.{language}.js"
    # Those for Japanese, Chinese and Thai need a word splitter of their own; the browser's does instead.
    usable = own.is_file() and b"stemmerSupport.SnowballProgram" in own.read_bytes()
    files = [_LUNR / "templates/search/lunr.js", *([own.with_name("lunr.stemmer.support.js"), own] if usable else [])]
    return b"\n;".join(file.read_bytes() for file in files)
