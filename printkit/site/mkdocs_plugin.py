"""The MkDocs plugin. It verifies every example, and fails the build on a wrong one. It needs no particular theme."""

import copy
import logging
import re
from collections.abc import Iterable
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import get_relative_url
from mkdocs.utils.templates import TemplateContext

from printkit.model.problems import InputError, Notice, Problem
from printkit.pages.markdown import escaped
from printkit.pages.page import Page, Rule
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import Node
from printkit.play.page_files import play_folder
from printkit.process.background import background
from printkit.site.cache.build_cache import BuildCache
from printkit.site.cache.templates import TemplateCache
from printkit.site.credits import credits_page
from printkit.site.downloads.orders import Order, start_pdfs
from printkit.site.downloads.pdfs import PdfMaker, kit_downloads, rulebook_downloads
from printkit.site.page_contents import table_of_contents
from printkit.site.page_html import PageHtml
from printkit.site.play_pages import PlayPages
from printkit.site.script_data import ScriptData, SiteGame
from printkit.site.search.game_pages import game_entries
from printkit.site.site_files import SiteFiles
from printkit.site.summary import publishing_summary
from printkit.site.web_book import WebBook, escape_title
from printkit.verify.run import Run
from printkit.verify.untranslated import untranslated_parts
from printkit.verify.verdict import Verdict

_log = logging.getLogger("mkdocs.plugins.printkit")
_GAME_LIST = "{{ games }}"
_templates = TemplateCache()


class Settings(base.Config):
    games = config_options.ListOfItems(config_options.Type(str), default=[])
    language = config_options.Optional(config_options.Type(str))
    edition = config_options.Optional(config_options.Type(int))
    hidden_rows = config_options.Choice(("", "skip", "keep"), default="")
    downloads = config_options.Type(bool, default=True)
    play = config_options.Type(bool, default=True)
    pyodide = config_options.Optional(config_options.Type(str))


class RulesError(PluginError):
    """Carries the problems through MkDocs, so that the command line can list them."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class PrintkitPlugin(BasePlugin[Settings]):
    """`printkit site` sets `cache`. If it sets `defers_pdfs`, the PDFs are left empty, and `orders` can make them."""

    cache: BuildCache | None = None
    defers_pdfs = False

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        config.markdown_extensions += [name for name in ("attr_list",) if name not in config.markdown_extensions]
        config.extra_css += ["assets/printkit/printkit.css", "assets/printkit/site.css"]
        module = config_options.ExtraScriptValue("assets/printkit/site.js")
        module.type = "module"
        config.extra_javascript += ["assets/printkit/printkit.js", module]
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self.site = config
        self.files = files
        self._cache = self.cache or BuildCache()
        self.site_files = SiteFiles(config, files, self._cache.load)
        self.sources = self.site_files.sources
        self.texts: dict[str, tuple[Document, str]] = {}
        self.web_books: list[WebBook] = []
        self.script_data = ScriptData(config.site_name)
        pyodide = self.site_files.home / self.config.pyodide if self.config.pyodide else None
        self.play_pages = PlayPages(pyodide, self._cache)
        self.warnings: dict[Problem, None] = {}
        settings = self.config
        verdict = Verdict()
        try:
            books = self.site_files.books(settings.games, settings.edition, settings.language, settings.hidden_rows)
            self.credits = File.generated(config, "credits.md", content="")
            if any(file.dest_uri == self.credits.dest_uri for file in files):
                self.credits = File.generated(config, "printkit-credits.md", content="")
            for book in books:
                verdict.add(book, self._cache.run_example)
            if verdict.problems:
                raise InputError(verdict.problems)
            self._publish_all([book for book in books if book.published], verdict.runs)
        except InputError as error:
            raise RulesError(error.problems) from None
        self._warn(self.play_pages.notes)
        self._add_credits()
        self.script_data.add_assets(self.site_files.add)
        return files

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

    def _publish_all(self, books: list[Rulebook], runs: list[Run]) -> None:
        games = [self._order(book, [run for run in runs if run.example.block.page in book.pages]) for book in books]
        self.orders = [order for order in games if order.downloads]
        wanted = [] if self.defers_pdfs else self.orders
        # One game's PDFs are not worth starting a process for.
        with background(len(wanted) if len(wanted) > 1 else 0) as workers:
            for book in filter(self._may_play, books):
                self.play_pages.start(book.kit, self.site_files.library, workers)
            finish_pdfs = start_pdfs(wanted, workers)
            for maker, downloads in games:
                self._publish(maker.book, maker.runs, {download.words: download.path for download in downloads})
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
        if self.config.downloads and is_offered:
            if book.kit.components and not book.is_one_file:
                downloads += self._cache.call(kit_downloads, self._cache.figures(book.kit).painter)
            downloads += rulebook_downloads(book.kit.id)
        return Order(PdfMaker(book, runs), downloads)

    def _publish(self, book: Rulebook, runs: list[Run], offered: dict[str, str]) -> None:
        self._warn([*book.kit.warnings, *Verdict(runs, [book]).warnings, *untranslated_parts(book, runs)])
        for uri in offered.values():
            self.site_files.add(uri, b"")
        documents = [*map(book.document, book.published)]
        attachments = self.site_files.attachments
        web = WebBook(book, runs, self._url, offered, attachments, self._cache)
        permalink = self._toc_settings.get("permalink") or ""
        for document in documents:
            html = PageHtml(web, document.page, "¶" if permalink is True else escape(permalink)).whole()
            self.texts[self.sources[document.page].src_uri] = document, html
        entries = game_entries(web, lambda page: self.sources[page].url)
        if book.kit.cover:
            web.image(f"face/{book.kit.cover}", "", book.published[0])
        self._warn([*web.warnings, *web.figures.painter.finish()])
        for uri, text in web.files.items():
            self.site_files.add(uri, text)
        self.web_books.append(web)
        pages = [self.sources[page].dest_uri for page in book.published]
        game = SiteGame(book, pages, [*web.files, *attachments.pictures(book.kit)], self._add_play(book, runs), entries)
        self.script_data.games.append(game)
        self._list_in_navigation(game)

    @property
    def _toc_settings(self) -> dict[str, Any]:
        return self.site.mdx_configs.get("toc", {})

    def _may_play(self, book: Rulebook) -> bool:
        """A page of the game's own may have the play page's address."""
        page = f"{play_folder(book.kit)}/index.html"
        return self.config.play and not book.is_one_file and not any(file.dest_uri == page for file in self.files)

    def _add_play(self, book: Rulebook, runs: list[Run]) -> list[str]:
        """Adds the game's play page, and returns its files."""
        if not self._may_play(book):
            return []

        def url(rule: Rule) -> str | None:
            return f"{self.sources[rule.page].url}#{rule.slug}" if rule.page in self.sources else None

        links = {"rules": self.sources[book.published[0]].url, "credits": self.credits.url}
        files = self.play_pages.files(book, runs, self.site_files.library, links, url)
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
            entries.insert(1, {escape_title(book.kit.say("Play")): f"{play_folder(book.kit)}/index.html"})
        if uris[0] == "index.md":
            nav[:0] = entries
        else:
            nav.insert(len(self.web_books), {escape_title(book.kit.name): entries})

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri in self.texts:
            # MkDocs reads only the title. The page itself is written from its tree.
            return f"# {escaped(self.texts[page.file.src_uri][0].name)}"
        lines = markdown.split("\n")
        return "\n".join(self._game_list(page.file) if line == _GAME_LIST else line for line in lines)

    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri in self.texts:
            document, html = self.texts[page.file.src_uri]
            page.toc = table_of_contents(document, self._toc_settings.get("toc_depth", 6))
            page.links_to_anchors = None
            page.present_anchor_ids = {node.id for node in document.find(Node)}
        elif page.file.src_uri != self.credits.src_uri:
            self.script_data.index_other_page(html, page.url, unescape(page.title or ""))
        if page.file.src_uri not in self.texts:
            return html
        if (game := self.script_data.game_of(page.file.dest_uri)) and game.play and page.file.dest_uri == game.pages[0]:
            link = escape(get_relative_url(f"{play_folder(game.book.kit)}/", page.url))
            button = (
                f'<p><a class="pk-try" href="{link}">{escape(game.book.kit.say("Play it in this browser"))}</a></p>'
            )
            html = html.replace("</h1>", f"</h1>{button}", 1)
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        env.bytecode_cache = env.bytecode_cache or _templates
        return env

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

    def on_page_context(
        self, context: TemplateContext, /, *, page: MkDocsPage, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        # Left to itself, a theme may strip a title's tags, which turns its escaped text back into markup.
        if page.file.src_uri in self.texts and not page.is_homepage and re.search("&(?!amp;)", page.title or ""):
            page.meta.setdefault("title", page.title)
        if game := self.script_data.game_of(page.file.dest_uri):
            # Every theme puts the site's name in its header.
            context["config"] = copy.copy(config)
            context["config"].site_name = escape_title(game.book.kit.name.partition(":")[0])
        return context

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        return self.script_data.add_head(output, page.file.dest_uri, page.url)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.script_data.finish(Path(config.site_dir))

    def _game_list(self, file: File) -> str:
        here = Page(Path(file.src_uri), None, [])
        self.sources[here] = file
        cards = []
        for web in self.web_books:
            kit = web.book.kit
            picture = web.image(f"face/{kit.cover}", "", here) if kit.cover else ""
            facts = escape(kit.say(" · ".join(kit.facts)))
            link = f'<a href="{self._url(web.book.published[0], here)}">{picture}<b>{escape(kit.name)}</b></a>'
            cards.append(f"<li>{link}<small>{facts}</small><p>{escape(kit.summary)}</p></li>")
        return f'<ul class="pk-games">{"".join(cards)}</ul>'
