"""Provides what the site's scripts need: their own files, their settings, the search indexes and the offline lists."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from printkit.model.kit import Kit
from printkit.pages.rulebook import Rulebook
from printkit.play.page_files import OFFLINE_LIST, OFFLINE_WORKER, play_folder
from printkit.site.offline import write_offline_list
from printkit.site.page_head import with_head
from printkit.site.search.index import LIBRARY, Entry, Index, library
from printkit.site.search.other_pages import page_entries

ASSETS = Path(__file__).with_name("assets")
_HOME = "index.html"
_HOME_LIST = "assets/printkit/offline/home.json"


@dataclass(eq=False)
class SiteGame:
    """One game of a site, in one language. `pages`, `pictures` and `play` list its files by their paths in the site.

    `name` starts the names of its other files.
    """

    book: Rulebook
    name: str
    pages: list[str]
    pictures: list[str]
    play: list[str]
    entries: list[Entry]

    @cached_property
    def index(self) -> Index:
        kit = self.book.kit
        return Index(kit.name, f"{self.name}-{kit.edition}", self.entries)

    @property
    def rules_list(self) -> str:
        return f"assets/printkit/offline/{self.name}-{self.book.kit.edition}.json"


class ScriptData:
    def __init__(self, site_name: str) -> None:
        self.games: list[SiteGame] = []
        self.others = Index(site_name, "pages")

    def game_of(self, page: str) -> SiteGame | None:
        return next((game for game in self.games if page in game.pages), None)

    @property
    def language(self) -> str:
        return next((_language(game.book.kit) for game in self.games if _language(game.book.kit) != "en"), "en")

    def add_assets(self, add: Callable[[str, bytes], object]) -> None:
        for asset in sorted(ASSETS.iterdir()):
            add(f"assets/printkit/{asset.name}", asset.read_bytes())
        add(OFFLINE_WORKER, ASSETS.with_name(OFFLINE_WORKER).read_bytes())
        add(LIBRARY, library(self.language))

    def index_other_page(self, html: str, url: str, title: str) -> None:
        self.others.entries += page_entries(html, url, title)

    def add_head(self, html: str, page: str, url: str) -> str:
        game = self.game_of(page)
        own = game.index if game else self.others if "/" in url.rstrip("/") else None
        twins = [each.index for each in self.games if each is not game and _is_in_another_language(each, game)]
        indexes = [
            {"name": index.name, "file": index.file, "language": language, "own": index is own}
            for index, language in self._indexes()
            if index not in twins
        ]
        settings: dict[str, object] = {"indexes": indexes, "library": LIBRARY, "worker": OFFLINE_WORKER}
        home = [] if self.game_of(_HOME) or not (game or page == _HOME) else [_HOME_LIST]
        settings["offline"] = [game.rules_list, *home] if game else home
        if game:
            settings["play"] = f"{play_folder(game.name)}/" if game.play else None
        return with_head(html, url, game.book.kit if game else None, settings)

    def _indexes(self) -> list[tuple[Index, str]]:
        games = [(game.index, _language(game.book.kit)) for game in self.games]
        return [(index, language) for index, language in (*games, (self.others, "en")) if index.entries]

    def finish(self, site: Path) -> None:
        """Writes the files that can be made only after all the pages are built."""
        for index, _ in self._indexes():
            (site / index.file).write_text(index.text(), "utf-8")
        scripts = [LIBRARY, *(f"assets/printkit/{asset.name}" for asset in ASSETS.iterdir())]
        if not self.game_of(_HOME):
            write_offline_list(site, _HOME_LIST, [_HOME, *scripts])
        for game in self.games:
            rules = [*game.pages, *game.pictures, *scripts, game.index.file]
            write_offline_list(site, game.rules_list, rules)
            if game.play:
                write_offline_list(site, f"{play_folder(game.name)}/{OFFLINE_LIST}", [*game.play, *rules])


def _is_in_another_language(other: SiteGame, game: SiteGame | None) -> bool:
    """A page searches its own game in its own language, and other games in the site's."""
    return other.name != other.book.kit.id or bool(game and other.book.kit.id == game.book.kit.id)


def _language(kit: Kit) -> str:
    return kit.language.partition("-")[0].lower()
