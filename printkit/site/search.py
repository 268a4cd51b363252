"""Builds the search index: each rule, card and glossary term of a game, and the sections of other pages.

Entries are cut from each page's HTML before the examples are inserted, so a result looks as it does on its page.
"""

import json
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import NamedTuple

import mkdocs

from printkit.pages.rulebook import Rulebook
from printkit.read.layout.rows import slug

_FOLDER = "assets/printkit/search"
LIBRARY = f"{_FOLDER}/lunr.js"
# MkDocs carries lunr for its own search.
_LUNR = Path(mkdocs.__file__).parent / "contrib" / "search"
_HEADING = re.compile(r"(?s)<h([1-6])\b([^>]*)>(.*?)</h\1>")
_TERM = re.compile(r"(?s)<li>(\s*(?:<p>)?<strong>(.*?)</strong>(.*?))</li>|<dt>((.*?)</dt>\s*<dd>(.*?))</dd>")
_PROSE_LETTERS = 4_000


class _Section(NamedTuple):
    id: str
    marks: str
    title: str
    start: int
    end: int


def _text(html: str) -> str:
    html = re.sub(r'(?s)<a class="headerlink".*?</a>|<(script|style)\b.*?</\1>', "", html)
    html = re.sub(r'<img class="pk-icon"[^>]*\balt="([^"]*)"[^>]*>', r" \1 ", html)
    apart = re.sub(r"<br\b|</(?:p|li|t[dh]|d[td])>", r" \g<0>", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", apart)).split())


def _sections(html: str) -> Iterator[_Section]:
    headings = list(_HEADING.finditer(html))
    for heading, end in zip(headings, [*(later.start() for later in headings[1:]), len(html)]):
        name = re.search(r'\bid="([^"]*)"', heading[2])
        yield _Section(name[1] if name else "", heading[2], _text(heading[3]), heading.end(), end)


class Index:
    """The entries of one game. Without a `book`, it holds those of the pages that belong to no game."""

    def __init__(self, name: str, book: Rulebook | None = None) -> None:
        self.name = name
        self.book = book
        self.file = f"{_FOLDER}/{f'{book.kit.id}-{book.kit.edition}' if book else 'pages'}.json"
        self.entries: list[dict[str, object]] = []

    def text(self) -> str:
        return json.dumps(self.entries, ensure_ascii=False, separators=(",", ":"))

    def add_page(self, html: str, url: str, title: str) -> str:
        """Indexes a page, and returns its HTML with an anchor on each glossary term."""
        parts = []
        done = 0
        for section in _sections(html):
            body = html[section.start : section.end]
            link = f"{url}#{section.id}"
            if self.book is None:
                text = _text(body)[:_PROSE_LETTERS]
                self.entries.append({"kind": "page", "url": link, "title": section.title, "under": title, "text": text})
            elif "pk-rule" in section.marks and (rule := self.book.rules.get(section.id)):
                words = {"number": rule.number, "also": rule.also, "asked": rule.asked}
                self._add("rule", link, section.title.removeprefix(rule.number).strip(), body, **words)
            elif "pk-card" in section.marks:
                self._add("card", link, section.title, body)
            elif self._is_glossary(section.title):
                parts += [html[done : section.start], _TERM.sub(lambda term: self._term(term, url), body)]
                done = section.end
        return "".join([*parts, html[done:]])

    def _is_glossary(self, title: str) -> bool:
        assert self.book
        return any(word.lower() in title.lower() for word in ("Glossar", self.book.kit.say("Glossary")))

    def _term(self, term: re.Match[str], url: str) -> str:
        title = _text(term[2] or term[5] or "").rstrip(":. ")
        anchor = f"term-{slug(title) or len(self.entries)}"
        if any(entry["url"] == f"{url}#{anchor}" for entry in self.entries):
            anchor += f"-{len(self.entries)}"
        self._add("term", f"{url}#{anchor}", title, (term[3] or term[6] or "").lstrip(": "))
        return f'{term[0][:3]} id="{anchor}"{term[0][3:]}'

    def _add(self, kind: str, url: str, title: str, html: str, **more: object) -> None:
        assert self.book
        html = re.sub(
            r'(?s)<p class="pk-reason">.*?</p>',
            "",
            re.sub(
                r'(?s)<div class="pk-about".*?</div>|<div class="pk-example".*?</ol></div></div>|<div hidden.*',
                "",
                html,
            ),
        )
        # A result is one link, so it can hold no others.
        html = re.sub(r'</?a\b[^>]*>| id="[^"]*"', "", html).strip()
        text = re.sub(r"\S+ \d+\.\d+", "", _text(html))
        self.entries.append({"kind": kind, "url": url, "title": title, "text": text, "html": html, **more})


def library(language: str) -> bytes:
    """Returns lunr as one script, with this language's stemmer and stop words if it has them."""
    own = _LUNR / "lunr-language" / f"lunr.{language}.js"
    # Those for Japanese, Chinese and Thai need a word splitter of their own; the browser's does instead.
    usable = own.is_file() and b"stemmerSupport.SnowballProgram" in own.read_bytes()
    files = [_LUNR / "templates/search/lunr.js", *([own.with_name("lunr.stemmer.support.js"), own] if usable else [])]
    return b"\n;".join(file.read_bytes() for file in files)
