"""One game on a site: the addresses of its pages and files, and the pictures that printkit draws for it."""

import re
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from printkit.model.problems import Problem
from printkit.pages.page import Page
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.addresses import Addresses, is_url
from printkit.pages.tree.html import element
from printkit.pages.tree.nodes import Link, Picture
from printkit.site.attachments import Attachments
from printkit.site.cache.build_cache import BuildCache
from printkit.site.downloads.pdfs import Download
from printkit.verify.result import Run

DOWNLOADS_ID = "pk-print"
# The pixels on the page for each unit of a figure, by its kind.
_PX = {"face": 4.2, "setup": 1.4}
_PX_PER_MM = 3.0


def escape_title(text: str) -> str:
    """Escapes a title for a theme, which prints titles raw in some places and escapes them in others."""
    return re.sub(r'[<>"]|&(?=#?\w+;)', lambda match: escape(match[0]), text)


class WebBook:
    """`url` returns the address of a page or a file, relative to a page. `files` collects the pictures."""

    def __init__(
        self,
        book: Rulebook,
        runs: list[Run],
        url: Callable[[Page | str, Page], str],
        downloads: Sequence[Download],
        attachments: Attachments,
        cache: BuildCache,
    ) -> None:
        self.book = book
        self.url = url
        self.downloads = downloads
        self.attachments = attachments
        self.runs = {run.example.block.where: run for run in runs if not run.example.hidden}
        self.cache = cache
        self.figures = cache.figures(book.kit)
        self.pictures = cache.picture_files(book.kit)
        self.warnings: list[Problem] = []

    @property
    def files(self) -> dict[str, bytes]:
        return self.pictures.files

    def image(self, key: str, words: str, page: Page, inline: bool = False) -> str:
        """Returns the HTML of one of printkit's own figures."""
        drawing, size = self.figures.figure(key)
        kind = key.partition("/")[0]
        width, height = (str(round(length * _PX.get(kind, _PX_PER_MM))) for length in size)
        source = self.url((self.pictures.bitmap if kind == "setup" else self.pictures.name)(drawing, size), page)
        classes = f"pk-{kind} pk-inline" if inline and kind != "icon" else f"pk-{kind}"
        shape = {"width": width, "height": height, "loading": "lazy"}
        shape |= {"data-close": self.book.kit.say("Close")} if kind == "setup" else {}
        return element("img", {"class": classes, "src": source, "alt": words, **shape})

    def picture_address(self, picture: Picture, source: Page, page: Page) -> str:
        """Publishes one of the author's pictures on `source`, and returns its address from `page`."""
        if picture.file or picture.content:
            uri = self.attachments.picture(self.book.kit, picture.file or picture.content, source.where(picture.line))
            return self.url(uri, page)
        return picture.url

    def link_address(self, link: Link, source: Page, page: Page) -> str:
        """Returns "" for a link that leads to nothing that is published."""
        anchor = f"#{quote(link.anchor, safe=':')}" if link.anchor else ""
        if link.page:
            return anchor if link.page is page and anchor else self.url(link.page, page) + anchor
        if link.file:
            address = self._file_address(link.file, source, link.line, page)
            return address and address + anchor
        made = (each.path for each in self.downloads if not is_url(link.url) and link.url.endswith(each.path))
        return next((self.url(file, page) for file in made), link.url)

    def address(self, address: str, source: Page, line: int, page: Page) -> str:
        """Publishes the file that the author's own HTML or CSS names, and returns its address from `page`."""
        if is_url(address) or address.startswith("#") or not address.strip():
            return address
        try:
            return self._file_address(Addresses(self.book.kit, source).file(address.strip()), source, line, page)
        except ValueError as error:
            self.warnings.append(Problem(source.where(line), str(error), warning=True))
            return address

    def _file_address(self, file: Path, source: Page, line: int, page: Page) -> str:
        if uri := self.attachments.linked(self.book.kit, file, source.where(line)):
            return self.url(uri, page)
        advice = "make a game folder with printkit new --rules" if self.book.is_one_file else "move it into docs"
        words = f"'{file.name}' is not on this site, so the link to it is shown as text; {advice}"
        self.warnings.append(Problem(source.where(line), words, warning=True))
        return ""
