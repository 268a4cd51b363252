"""The MkDocs plugin. It verifies every example, and fails the build on a wrong one. It needs no particular theme."""

import copy
import re
from html import unescape
from pathlib import Path

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.templates import TemplateContext

from printkit.model.problems import InputError, Problem
from printkit.pages.markdown import escaped
from printkit.pages.tree.nodes import Node
from printkit.site.cache.build_cache import BuildCache
from printkit.site.cache.templates import TemplateCache
from printkit.site.page_contents import table_of_contents
from printkit.site.publisher import Publisher
from printkit.site.theme_language import theme_in
from printkit.site.web_book import escape_title

_GAME_LIST = "{{ games }}"
_templates = TemplateCache()


class Settings(base.Config):
    games = config_options.ListOfItems(config_options.Type(str), default=[])
    language = config_options.Optional(config_options.Type(str))
    translations = config_options.ListOfItems(config_options.Type(str), default=[])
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
    """`printkit site serve` sets `cache` and `defers_pdfs`, to keep results between builds and make no PDFs yet."""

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
        self.publisher = Publisher(config, files, self.config, self.cache or BuildCache())
        try:
            self.publisher.publish(self.defers_pdfs)
        except InputError as error:
            raise RulesError(error.problems) from None
        return files

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        if page.file.src_uri in self.publisher.texts:
            # MkDocs reads only the title. The page itself is written from its tree.
            return f"# {escaped(self.publisher.texts[page.file.src_uri][0].name)}"
        lines = markdown.split("\n")
        return "\n".join(self.publisher.game_list(page.file) if line == _GAME_LIST else line for line in lines)

    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        publisher = self.publisher
        if page.file.src_uri not in publisher.texts:
            if page.file.src_uri != publisher.credits.src_uri:
                publisher.script_data.index_other_page(html, page.url, unescape(page.title or ""))
            return html
        document, html = publisher.texts[page.file.src_uri]
        page.toc = table_of_contents(document, publisher.toc_settings.get("toc_depth", 6))
        page.links_to_anchors = None
        page.present_anchor_ids = {node.id for node in document.find(Node)}
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        env.bytecode_cache = env.bytecode_cache or _templates
        return env

    def on_page_context(
        self, context: TemplateContext, /, *, page: MkDocsPage, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        # Left to itself, a theme may strip a title's tags, which turns its escaped text back into markup.
        if (
            page.file.src_uri in self.publisher.texts
            and not page.is_homepage
            and re.search("&(?!amp;)", page.title or "")
        ):
            page.meta.setdefault("title", page.title)
        if game := self.publisher.script_data.game_of(page.file.dest_uri):
            # Every theme puts the site's name in its header.
            context["config"] = copy.copy(config)
            context["config"].site_name = escape_title(game.book.kit.name.partition(":")[0])
            if game.book.kit in self.publisher.site_files.originals:
                context["config"].theme = theme_in(config.theme, game.book.kit.language)
        return context

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        return self.publisher.script_data.add_head(output, page.file.dest_uri, page.url)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.publisher.script_data.finish(Path(config.site_dir))
