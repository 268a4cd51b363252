"""Verifies a site's games, and adds their pages, pictures, PDFs and play pages to the files of MkDocs."""

import logging
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from printkit.model.problems import InputError, Notice, Problem
from printkit.pages.page import Page, Rule
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import Node
from printkit.play.page_files import play_folder
from printkit.process.background import Background, background
from printkit.site.cache.build_cache import BuildCache
from printkit.site.credits import credits_page
from printkit.site.downloads.orders import Order, start_pdfs
from printkit.site.downloads.pdfs import PdfMaker, kit_downloads, rulebook_downloads
from printkit.site.front_page import game_card, language_links, language_name, lead
from printkit.site.page_html import PageHtml
from printkit.site.play_pages import PlayPages
from printkit.site.script_data import ScriptData, SiteGame
from printkit.site.search.game_pages import game_entries
from printkit.site.site_files import SiteFiles
from printkit.site.summary import publishing_summary
from printkit.site.web_book import WebBook, escape_title
from printkit.verify.result import Run
from printkit.verify.untranslated import untranslated_parts
from printkit.verify.verdict import Verdict

if TYPE_CHECKING:
    from printkit.site.mkdocs_plugin import Settings

_log = logging.getLogger("mkdocs.plugins.printkit")


class Publisher:
    """Serves one build. `texts` holds the tree and the HTML of each game's pages, by their paths under `docs_dir`."""

    def __init__(self, site: MkDocsConfig, files: Files, settings: "Settings", cache: BuildCache) -> None:
        self.site = site
        self.files = files
        self.settings = settings
        self._cache = cache
        self.site_files = SiteFiles(site, files, cache.load)
        self.sources = self.site_files.sources
        self.script_data = ScriptData(site.site_name)
        self.play_pages = PlayPages(self.site_files.home / settings.pyodide if settings.pyodide else None, cache)
        self.texts: dict[str, tuple[Document, str]] = {}
        self.web_books: list[WebBook] = []
        self.orders: list[Order] = []
        self.warnings: dict[Problem, None] = {}

    def publish(self, defer_pdfs: bool) -> None:
        """Raises InputError if a game is wrong. With `defer_pdfs`, the PDFs are left empty, for `orders` to make."""
        settings = self.settings
        books = self.site_files.books(
            settings.games, settings.edition, settings.language, settings.translations, settings.hidden_rows
        )
        self.credits = File.generated(self.site, "credits.md", content="")
        if any(file.dest_uri == self.credits.dest_uri for file in self.files):
            self.credits = File.generated(self.site, "printkit-credits.md", content="")
        published = [book for book in books if book.published]
        # One game is not worth starting a process for.
        with background(0 if defer_pdfs or len(published) < 2 else len(published)) as workers:
            for book in filter(self._may_play, published):
                self.play_pages.start(book.kit, self.site_files.library, workers)
            self._publish_all(published, self._verified_runs(books), workers, defer_pdfs)
        self._warn(self.play_pages.notes)
        self._add_credits()
        self.script_data.add_assets(self.site_files.add)

    def _warn(self, problems: Iterable[Problem]) -> None:
        """Logs each warning once. A notice is logged as information, so that a strict build passes offline."""
        for problem in dict.fromkeys(problem for problem in problems if problem not in self.warnings):
            self.warnings[problem] = None
            level = logging.INFO if isinstance(problem, Notice) else logging.WARNING
            _log.log(level, "%s", problem, extra={"problem": problem})

    def _add_credits(self) -> None:
        games = self.script_data.games
        text, licences = credits_page((game.book.kit for game in games), any(game.play for game in games))
        for uri, content in licences.items():
            self.site_files.add(uri, content)
        self.site_files.add(self.credits.src_uri, text)
        if self.site.nav is not None:
            self.site.nav.append({"Credits": self.credits.src_uri})

    def _verified_runs(self, books: list[Rulebook]) -> list[Run]:
        verdict = Verdict()
        for book in books:
            verdict.add(book, self._cache.run_example)
        if verdict.problems:
            raise InputError(verdict.problems)
        return verdict.runs

    def _publish_all(self, books: list[Rulebook], runs: list[Run], workers: Background, defer_pdfs: bool) -> None:
        games = [self._order(book, [run for run in runs if run.example.block.page in book.pages]) for book in books]
        self.orders = [order for order in games if order.downloads]
        finish_pdfs = start_pdfs([] if defer_pdfs else self.orders, workers)
        attachments = self.site_files.attachments
        self.web_books = [
            WebBook(each.book, each.runs, self._url, files, attachments, self._cache) for each, files in games
        ]
        for web, order in zip(self.web_books, games):
            self._publish(web, order.maker.runs)
        for made in finish_pdfs():
            self._warn(made.warnings)
            for uri, content in made.files.items():
                # A file of that name under docs_dir is published instead.
                if not (file := self.site_files.add(uri, b"")).abs_src_path:
                    file.content_bytes = content

    def _order(self, book: Rulebook, runs: list[Run]) -> Order:
        """Lists the PDFs that a game's pages offer."""
        nodes = (node for page in book.published for node in book.document(page).find(Node))
        is_offered = book.is_one_file or any("pk-downloads" in node.classes for node in nodes)
        downloads = []
        name = self.site_files.name_of(book.kit)
        if self.settings.downloads and is_offered:
            if book.kit.components and not book.is_one_file:
                downloads += self._cache.call(kit_downloads, self._cache.figures(book.kit).painter, name)
            downloads += rulebook_downloads(name)
        return Order(PdfMaker(book, runs), downloads)

    def _translations(self, web: WebBook) -> list[WebBook]:
        """The same game in the site's other languages."""
        originals = self.site_files.originals
        original = originals.get(web.book.kit, web.book.kit)
        return [
            each
            for each in self.web_books
            if each is not web and originals.get(each.book.kit, each.book.kit) is original
        ]

    def _publish(self, web: WebBook, runs: list[Run]) -> None:
        book = web.book
        name = self.site_files.name_of(book.kit)
        self._warn([*book.kit.warnings, *Verdict(runs, [book]).warnings, *untranslated_parts(book, runs)])
        for download in web.downloads:
            self.site_files.add(download.path, b"")
        play = self._add_play(book, runs)
        permalink = self.toc_settings.get("permalink") or ""
        for page in book.published:
            is_first = page is book.published[0] and not book.is_one_file
            below = lead(web, f"{play_folder(name)}/" if play else "") if is_first else ""
            writer = PageHtml(web, page, "¶" if permalink is True else escape(permalink))
            html = writer.whole(language_links(self._translations(web), page), below)
            self.texts[self.sources[page].src_uri] = book.document(page), html
        entries = game_entries(web, lambda page: self.sources[page].url)
        if book.kit.cover:
            web.image(f"face/{book.kit.cover}", "", book.published[0])
        self._warn([*web.warnings, *web.figures.painter.finish()])
        for uri, text in web.files.items():
            self.site_files.add(uri, text)
        pages = [self.sources[page].dest_uri for page in book.published]
        game = SiteGame(book, name, pages, [*web.files, *web.attachments.pictures(book.kit)], play, entries)
        self.script_data.games.append(game)
        self._list_in_navigation(game)

    @property
    def toc_settings(self) -> dict[str, Any]:
        return self.site.mdx_configs.get("toc", {})

    def _may_play(self, book: Rulebook) -> bool:
        """A page of the game's own may have the play page's address."""
        page = f"{play_folder(self.site_files.name_of(book.kit))}/index.html"
        return self.settings.play and not book.is_one_file and not any(file.dest_uri == page for file in self.files)

    def _add_play(self, book: Rulebook, runs: list[Run]) -> list[str]:
        """Adds the game's play page, and returns its files."""
        if not self._may_play(book):
            return []

        def url(rule: Rule) -> str | None:
            return f"{self.sources[rule.page].url}#{rule.slug}" if rule.page in self.sources else None

        links = {"rules": self.sources[book.published[0]].url, "credits": self.credits.url}
        files = self.play_pages.files(
            book, self.site_files.name_of(book.kit), runs, self.site_files.library, links, url
        )
        for uri, content in files.items():
            self.site_files.add(uri, content)
        return [*files]

    def _url(self, target: Page | str, page: Page) -> str:
        here = self.sources[page]
        return get_relative_url(
            quote(target) if isinstance(target, str) else self.sources.get(target, here).url, here.url
        )

    def _list_in_navigation(self, game: SiteGame) -> None:
        """Adds a game that `nav` does not mention after the home page, with its pages in order."""
        book = game.book
        uris = [self.sources[page].src_uri for page in book.published]
        nav = self.site.nav
        if nav is None or any(repr(uri) in repr(nav) for uri in uris):
            return
        entries = [
            {escape_title(book.kit.say("Overview") if page.path.stem == "index" else book.document(page).name): uri}
            for page, uri in zip(book.published, uris)
        ]
        if game.play:
            entries.insert(1, {escape_title(book.kit.say("Play")): f"{play_folder(game.name)}/index.html"})
        if uris[0] == "index.md":
            nav[:0] = entries
        elif game.name != book.kit.id and self.script_data.game_of("index.html"):
            nav.append({escape_title(language_name(book.kit)): entries})
        else:
            title = f"{book.kit.name} ({language_name(book.kit)})" if game.name != book.kit.id else book.kit.name
            nav.insert(len(self.script_data.games), {escape_title(title): entries})

    def summary(self) -> list[str]:
        """Returns the lines that say what was published of each game. Call it after a build."""
        attachments = self.site_files.attachments
        archives = self.play_pages.archives
        return [
            line
            for web in self.web_books
            for line in publishing_summary(
                web.book, *attachments.of(web.book.kit), len(web.downloads), archives.get(web.book.kit)
            )
        ]

    def game_list(self, file: File) -> str:
        """Returns the HTML of `{{ games }}` on this page."""
        here = Page(Path(file.src_uri), None, [])
        self.sources[here] = file
        lists = {game.book: game.rules_list for game in self.script_data.games}
        games = (web for web in self.web_books if web.book.kit not in self.site_files.originals)
        cards = "".join(game_card(web, self._translations(web), here, lists) for web in games)
        return f'<ul class="pk-games">{cards}</ul>'
