"""Provides what the site's scripts need: their own files, their settings, the search indexes and the offline lists."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from printkit.model.kit import Kit
from printkit.pages.rulebook import Rulebook
from printkit.play.page_files import OFFLINE_LIST, OFFLINE_WORKER, play_folder
from printkit.site import search
from printkit.site.offline import write_offline_list
from printkit.site.page_head import with_head

ASSETS = Path(__file__).with_name("assets")


@dataclass(eq=False)
class SiteGame:
    """One game of a site. `pages`, `pictures` and `play` list its files by their paths in the site."""

    book: Rulebook
    pages: list[str]
    pictures: list[str]
    play: list[str]
    index: search.Index = field(init=False)

    def __post_init__(self) -> None:
        self.index = search.Index(self.book.kit.name, self.book)

    @property
    def rules_list(self) -> str:
        return f"assets/printkit/offline/{self.book.kit.id}-{self.book.kit.edition}.json"


class ScriptData:
    def __init__(self, site_name: str) -> None:
        self.games: list[SiteGame] = []
        self.others = search.Index(site_name)

    def game_of(self, page: str) -> SiteGame | None:
        return next((game for game in self.games if page in game.pages), None)

    @property
    def language(self) -> str:
        return next((_language(game.book.kit) for game in self.games if _language(game.book.kit) != "en"), "en")

    def add_assets(self, add: Callable[[str, bytes], object]) -> None:
        for asset in sorted(ASSETS.iterdir()):
            add(f"assets/printkit/{asset.name}", asset.read_bytes())
        add(OFFLINE_WORKER, ASSETS.with_name(OFFLINE_WORKER).read_bytes())
        add(search.LIBRARY, search.library(self.language))

    def index(self, html: str, page: str, url: str, title: str) -> str:
        game = self.game_of(page)
        return (game.index if game else self.others).add_page(html, url, title)

    def add_head(self, html: str, page: str, url: str) -> str:
        game = self.game_of(page)
        own = game.index if game else self.others if "/" in url.rstrip("/") else None
        indexes = [
            {"name": index.name, "file": index.file, "language": language, "own": index is own}
            for index, language in self._indexes()
        ]
        settings: dict[str, object] = {"indexes": indexes, "library": search.LIBRARY, "worker": OFFLINE_WORKER}
        if game:
            settings |= {"offline": game.rules_list, "play": f"{play_folder(game.book.kit)}/" if game.play else None}
        return with_head(html, url, game.book.kit if game else None, settings)

    def _indexes(self) -> list[tuple[search.Index, str]]:
        games = [(game.index, _language(game.book.kit)) for game in self.games]
        return [(index, language) for index, language in (*games, (self.others, "en")) if index.entries]

    def finish(self, site: Path) -> None:
        """Writes the files that can be made only after all the pages are built."""
        for index, _ in self._indexes():
            (site / index.file).write_text(index.text(), "utf-8")
        scripts = [search.LIBRARY, *(f"assets/printkit/{asset.name}" for asset in ASSETS.iterdir())]
        for game in self.games:
            rules = [*game.pages, *game.pictures, *scripts, game.index.file]
            write_offline_list(site, game.rules_list, rules)
            if game.play:
                write_offline_list(site, f"{play_folder(game.book.kit)}/{OFFLINE_LIST}", [*game.play, *rules])


def _language(kit: Kit) -> str:
    return kit.language.partition("-")[0].lower()
