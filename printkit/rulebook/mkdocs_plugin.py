"""The MkDocs plugin. It verifies every example, and fails the build on a wrong one. It needs no particular theme."""

import logging
import posixpath
import re
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem
from printkit.read.languages import is_language, language_code
from printkit.read.sources import built_in_ids
from printkit.rulebook.book import Book, Library
from printkit.rulebook.default_pages import completed
from printkit.rulebook.downloads import downloads
from printkit.rulebook.html import PLACEHOLDER, WebBook, inert
from printkit.rulebook.macros import DOWNLOADS, Macros
from printkit.rulebook.pages import SUFFIXES, Page
from printkit.rulebook.run import Run
from printkit.rulebook.translated import untranslated_parts
from printkit.rulebook.verify import Verdict

_ASSETS = Path(__file__).with_name("assets")
_GAME_LIST = "{{ games }}"


class Settings(base.Config):
    games = config_options.ListOfItems(config_options.Type(str), default=[])
    language = config_options.Optional(config_options.Type(str))
    downloads = config_options.Type(bool, default=True)


class RulesError(PluginError):
    """Carries the problems through MkDocs, so that the command line can list them."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def _without(nav: Any, uri: str) -> Any:
    if isinstance(nav, list):
        return [
            _without(entry, uri) for entry in nav if uri not in (entry.values() if isinstance(entry, dict) else [entry])
        ]
    return {title: _without(entry, uri) for title, entry in nav.items()} if isinstance(nav, dict) else nav


class PrintkitPlugin(BasePlugin[Settings]):
    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        config.markdown_extensions += [name for name in ("attr_list",) if name not in config.markdown_extensions]
        config.extra_css.append("assets/printkit/printkit.css")
        config.extra_javascript.append("assets/printkit/printkit.js")
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self.site, self.files = config, files
        self.sources: dict[Page, File] = {}
        self.texts: dict[str, tuple[WebBook, str]] = {}
        self.web_books: list[WebBook] = []
        try:
            verdict, books = Verdict(), self._books()
            for book in books:
                verdict.add(book)
            if verdict.problems:
                raise InputError(verdict.problems)
            for book in (book for book in books if book.published):
                self._publish(book, [run for run in verdict.runs if run.example.block.page in book.pages])
        except InputError as error:
            raise RulesError(error.problems) from None
        for asset in sorted(_ASSETS.iterdir()):
            self._add(f"assets/printkit/{asset.name}", asset.read_bytes())
        return files

    def _add(self, uri: str, content: str | bytes) -> File:
        file = self.files.get_file_from_path(uri)
        if file is None:
            self.files.append(file := File.generated(self.site, uri, content=content))
        return file

    def _books(self) -> list[Book]:
        """Pages under `docs_dir` that name a game, and the `docs` of each game in the `games` setting."""
        home = Path(self.site.config_file_path or "mkdocs.yml").parent
        kits = [Library().kit(name if name in built_in_ids() else home / name) for name in self.config.games]
        library, problems = Library(kits), list[Problem]()
        in_docs = {
            Path(file.abs_src_path).resolve(): file for file in self.files.documentation_pages() if file.abs_src_path
        }
        found = {book.kit: book for book in library.books(in_docs, problems)}
        if problems:
            raise InputError(problems)
        kits = self._in_language(library, kits, found, in_docs)
        books = []
        for kit in dict.fromkeys([*found, *kits]):
            book = completed(found.get(kit) or library.book_of(kit))
            for page in book.pages:
                if page.hidden and (file := in_docs.pop(page.path.resolve(), None)):
                    self.files.remove(file)
                    self.site.nav = self.site.nav and _without(self.site.nav, file.src_uri)
            placed = [in_docs[page.path.resolve()].src_uri for page in book.pages if page.path.resolve() in in_docs]
            folder = posixpath.dirname(min(placed, key=lambda uri: uri.count("/"))) if placed else f"games/{kit.id}"
            if not placed and len(kits) == 1 and not in_docs:
                folder = ""
            docs = kit.docs or kit.folder / "docs"
            for page in book.published:
                name = (
                    page.path.resolve().relative_to(docs.resolve()).as_posix()
                    if page.path.resolve().is_relative_to(docs.resolve())
                    else page.path.name
                )
                self.sources[page] = in_docs.get(page.path.resolve()) or self._add(
                    posixpath.join(folder, name), "\n".join(page.lines)
                )
            if not placed:
                self._add_pictures(kit, docs, folder)
            books.append(book)
        return books

    def _add_pictures(self, kit: Kit, docs: Path, folder: str) -> None:
        """The other files beside a game's pages. A translation has its original's too."""
        for home in (docs, docs.parent) if kit.translated and is_language(docs.name) else (docs,):
            for other in sorted(home.rglob("[!.]*")):
                inside = other.resolve().is_relative_to(kit.folder.resolve())
                if other.is_file() and other.suffix.lower() not in SUFFIXES and inside:
                    self._add(posixpath.join(folder, other.relative_to(home).as_posix()), other.read_bytes())

    def _in_language(
        self, library: Library, kits: list[Kit], found: dict[Kit, Book], in_docs: dict[Path, File]
    ) -> list[Kit]:
        """A site has one language. Drops the other pages from `found` and `in_docs`, and gives the games to add."""
        language = self.config.language and language_code(self.config.language)
        originals = [kit for kit in dict.fromkeys([*found, *kits]) if not kit.translated]
        wanted = {kit: library.translation(kit, language) if language else kit for kit in originals}
        # A game that was not asked for by name stays as it is, unless its pages are translated.
        wanted = {kit: other if other.docs != kit.docs or kit in kits else kit for kit, other in wanted.items()}
        for kit in [kit for kit in found if wanted.get(kit) is not kit]:
            for page in found.pop(kit).chosen:
                self.files.remove(in_docs.pop(page.path.resolve()))
        return [other for kit, other in wanted.items() if kit in kits or other is not kit]

    def _publish(self, book: Book, runs: list[Run]) -> None:
        for problem in [*Verdict(runs, [book]).warnings, *untranslated_parts(book, runs)]:
            logging.getLogger("mkdocs.plugins.printkit").warning("%s", problem, extra={"problem": problem})
        offered = {}
        if self.config.downloads and any(
            DOWNLOADS in line for page in book.pages for line in Macros(book).expand_page(page)
        ):
            for words, name, content in downloads(book, runs):
                offered[words] = self._add(f"downloads/{name}", content).src_uri
        web = WebBook(book, runs, self._url, offered)
        for page in book.published:
            self.texts[self.sources[page].src_uri] = web, web.markdown(page)
        if book.kit.cover:
            web.image(f"face/{book.kit.cover}", "", book.published[0])
        web.figures.painter.finish()
        for uri, text in web.files.items():
            self._add(uri, text)
        self.web_books.append(web)
        self._list_in_navigation(book)

    def _url(self, target: Page | str, page: Page) -> str:
        here = self.sources[page]
        return get_relative_url(
            quote(target) if isinstance(target, str) else self.sources.get(target, here).url, here.url
        )

    def _list_in_navigation(self, book: Book) -> None:
        """A game that `nav` does not mention goes in after the home page, with its pages in their order."""
        uris = [self.sources[page].src_uri for page in book.published]
        nav = self.site.nav
        if nav is None or any(repr(uri) in repr(nav) for uri in uris):
            return
        entries = [
            {inert(book.kit.say("Overview") if page.path.stem == "index" else unescape(page.title)): uri}
            for page, uri in zip(book.published, uris)
        ]
        if uris[0] == "index.md":
            nav[:0] = entries
        else:
            nav.insert(len(self.web_books), {inert(book.kit.name): entries})

    def on_page_markdown(self, markdown: str, /, *, page: Any, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri in self.texts:
            return self.texts[page.file.src_uri][1]
        lines = markdown.split("\n")
        return "\n".join(self._game_list(page.file) if line == _GAME_LIST else line for line in lines)

    def on_page_content(self, html: str, /, *, page: Any, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri not in self.texts:
            return html
        slots = self.texts[page.file.src_uri][0].slots
        return PLACEHOLDER.sub(lambda match: slots[int(match[2])], html)

    def on_page_context(self, context: Any, /, *, page: Any, config: MkDocsConfig, nav: Any) -> Any:
        # Left to itself, a theme may strip a title's tags, which turns its escaped text back into markup.
        if page.file.src_uri in self.texts and not page.is_homepage and re.search("&(?!amp;)", page.title or ""):
            page.meta.setdefault("title", page.title)
        return context

    def _game_list(self, file: File) -> str:
        here = Page(Path(file.src_uri), None, [])
        self.sources[here] = file
        cards = []
        for web in self.web_books:
            kit = web.book.kit
            picture = web.image(f"face/{kit.cover}", "", here) if kit.cover else ""
            facts = escape(kit.say(f"{kit.player_range} players" + f" · {kit.minutes} minutes" * bool(kit.minutes)))
            link = f'<a href="{self._url(web.book.published[0], here)}">{picture}<b>{escape(kit.name)}</b></a>'
            cards.append(f"<li>{link}<small>{facts}</small><p>{escape(kit.summary)}</p></li>")
        return f'<ul class="pk-games">{"".join(cards)}</ul>'
