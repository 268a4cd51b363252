"""Makes the search's entries for a page that belongs to no game. MkDocs writes such a page, so it has no tree."""

from html.parser import HTMLParser

from printkit.pages.tree.nodes import BLOCK_TAGS
from printkit.site.search.index import Entry

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_MOST_LETTERS = 4_000


def page_entries(html: str, url: str, title: str) -> list[Entry]:
    """Returns an entry for each heading."""
    parser = _Sections()
    parser.feed(html)
    return [
        Entry("page", f"{url}#{anchor}", _joined(heading), _joined(text)[:_MOST_LETTERS], under=(title,))
        for anchor, heading, text in parser.sections
    ]


def _joined(parts: list[str]) -> str:
    return " ".join("".join(parts).split())


class _Sections(HTMLParser):
    """`sections` holds each heading's id, the pieces of its text, and those of the text under it."""

    def __init__(self) -> None:
        super().__init__()
        self.sections: list[tuple[str, list[str], list[str]]] = []
        self._words: list[str] = []
        self._skipped_tag = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _HEADINGS:
            self._words = []
            self.sections.append((dict(attrs).get("id") or "", self._words, []))
        elif tag in ("script", "style") or ("class", "headerlink") in attrs:
            self._skipped_tag = tag
        elif tag in BLOCK_TAGS or tag == "br":
            self._words.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipped_tag:
            self._skipped_tag = ""
        elif tag in _HEADINGS and self.sections:
            self._words = self.sections[-1][2]

    def handle_data(self, data: str) -> None:
        if not self._skipped_tag:
            self._words.append(data)
