"""Gathers pages into one book for each game, and numbers its rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from printkit.model.kit import Kit
from printkit.model.languages import language_code
from printkit.model.problems import InputError, Problem, Where, fault, shown, suggest
from printkit.pages.drafts import edition_by_folder, hide_drafts
from printkit.pages.page import SUFFIXES, Page, Rule, read_page
from printkit.read.layout.editions import NEWEST, chosen_edition
from printkit.read.options import TableOptions
from printkit.read.sources import built_in_ids, load, reload
from printkit.read.translation.languages import is_language, translated_docs

_NOT_DOCS = ("build", "node_modules", "venv")


@dataclass(eq=False)
class Rulebook:
    """`chosen` are the pages that were asked for; the others are there for their rules."""

    kit: Kit
    pages: list[Page]
    chosen: list[Page]
    rules: dict[str, Rule] = field(default_factory=dict)
    section_numbers: dict[tuple[Page, int], int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def published(self) -> list[Page]:
        return [page for page in self.pages if not page.hidden]

    def __post_init__(self) -> None:
        self.pages.sort(key=lambda page: (page.order, page.path))
        if self.kit.docs:
            hide_drafts(self.pages, self.kit.docs)
        counts: dict[int, int] = {}
        for rule in (rule for page in self.pages for rule in page.rules):
            if (first := self.rules.setdefault(rule.slug, rule)) is not rule:
                self.problems.append(
                    Problem(rule.where, f"the slug '{rule.slug}' is also at {first.where}; rename one")
                )
            section = self.section_numbers.setdefault((rule.page, rule.section), len(self.section_numbers) + 1)
            counts[section] = counts.get(section, 0) + 1
            rule.number = f"{section}.{counts[section]}"


def markdown_files(folder: Path) -> list[Path]:
    def wanted(path: Path) -> bool:
        parts = [folder.name, *path.relative_to(folder).parts]
        # Within docs, MkDocs publishes a folder of any name.
        outside = parts[1 : parts.index("docs") if "docs" in parts else None]
        return not any(part.startswith(".") for part in parts[1:]) and not set(outside) & set(_NOT_DOCS)

    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and wanted(path))


def own_files(kit: Kit) -> list[Path]:
    """A kit's rules pages, without their translations."""
    others = translated_docs(kit.docs).values() if kit.docs else ()
    files = markdown_files(kit.docs) if kit.docs else []
    return [file for file in files if not any(file.is_relative_to(folder) for folder in others)]


def edition_of(page: Page, kit: Kit) -> int:
    """A page that names no edition is of the first, unless it is only prose."""
    if page.edition is None:
        return 1 if page.game or page.rules or page.blocks else edition_by_folder(page) or kit.editions[-1]
    return page.edition


class Library:
    """Reads each page and each kit once. `kits` are games that pages may name besides their own and the built-in.

    `hidden_rows` is what the command line chose for the hidden rows of the games that it reads.
    """

    def __init__(self, kits: Iterable[Kit] = (), hidden_rows: str = "") -> None:
        self._reading = TableOptions(hidden=hidden_rows)
        self._pages: dict[Path, Page] = {}
        self._kits = {kit.folder.resolve(): kit for kit in kits}
        self._translations: dict[tuple[Kit, str], Kit] = {}
        self._editions: dict[tuple[Kit, int], Kit] = {}
        self._named = {kit.id: kit for kit in self._kits.values()}

    def page(self, path: Path) -> Page:
        if path.resolve() not in self._pages:
            self._pages[path.resolve()] = read_page(path)
        return self._pages[path.resolve()]

    def kit(self, source: str | Path) -> Kit:
        if isinstance(source, Path) and source.resolve() in self._kits:
            return self._kits[source.resolve()]
        kit = load(source, self._reading, edition=NEWEST)
        return self._kits.setdefault(kit.folder.resolve(), kit)

    def translation(self, kit: Kit, language: str) -> Kit:
        if (kit, language) not in self._translations:
            self._translations[kit, language] = kit if kit.language == language else reload(kit, kit.edition, language)
        return self._translations[kit, language]

    def edition(self, kit: Kit, number: int) -> Kit:
        if (kit, number) not in self._editions:
            self._editions[kit, number] = kit if kit.edition == number else reload(kit, number)
        return self._editions[kit, number]

    def kit_of(self, page: Page) -> Kit | None:
        """The page's game, in the edition that it names and the language of the folder that it lies in."""
        if (kit := self._game_of(page)) is None:
            return None
        kit = self.edition(kit, chosen_edition(edition_of(page, kit), kit.editions, page.where(page.edition_line - 1)))
        if kit.docs is None:
            return kit
        path = page.path.resolve()
        docs = kit.docs.resolve()
        folder = path.relative_to(docs).parts[0] if path.is_relative_to(docs) else path.parent.name
        if is_language(folder) and language_code(folder) in translated_docs(docs):
            return self.translation(kit, language_code(folder))
        return kit

    def _game_of(self, page: Page) -> Kit | None:
        """The game folder that holds the page, else the game that it names."""
        home = next((folder for folder in page.path.resolve().parents if (folder / "game.yaml").is_file()), None)
        if home and (page.game or page.path.resolve().is_relative_to(home / "docs")):
            kit = self.kit(home)
            if page.game in (None, kit.id) or page.game not in (*self._named, *built_in_ids()):
                if page.game not in (None, kit.id):
                    raise fault(
                        page.where(page.game_line - 1), f"this folder's game is '{kit.id}'; write game: {kit.id}"
                    )
                return kit
        if page.game is None:
            return None
        if page.game not in self._named:
            if page.game not in built_in_ids():
                advice = suggest(page.game, [*self._named, *built_in_ids()])
                raise fault(page.where(page.game_line - 1), f"there is no game '{page.game}'; {advice}")
            self._named[page.game] = self.kit(page.game)
        return self._named[page.game]

    def own_pages(self, kit: Kit) -> list[Page]:
        return [page for page in map(self.page, own_files(kit)) if edition_of(page, kit) == kit.edition]

    def slugs_of_other_editions(self, kit: Kit) -> set[str]:
        """The code that editions share names the rules of them all."""
        pages = self._readable(own_files(kit)) if kit.editions[1:] else []
        return {rule.slug for page in pages if edition_of(page, kit) != kit.edition for rule in page.rules}

    def titles_of(self, kit: Kit) -> dict[str, str]:
        """The title of each rule, from those pages that can be read."""
        pages = (page for page in self._readable(own_files(kit)) if edition_of(page, kit) == kit.edition)
        return {rule.slug: rule.plain_title for page in pages for rule in page.rules}

    def book_of(self, kit: Kit) -> Rulebook:
        pages = self.own_pages(kit)
        return Rulebook(kit, list(pages), pages, warnings=self._pages_without_edition(kit))

    def _pages_without_edition(self, kit: Kit) -> list[Problem]:
        """Pages that were written before the game had a second edition, and have not been given to either."""
        files = own_files(kit) if kit.editions[1:] and kit.docs else []
        pages = self._readable(file for file in files if not file.parent.name.startswith("edition-"))
        words = f"this page is left out of edition {kit.editions[-1]}, as it names none"
        advice = f"add edition: {kit.editions[-1]} to its front matter, or edition: 1"
        unnamed = (page for page in pages if page.edition is None and edition_of(page, kit) == 1)
        return [Problem(page.where(0), f"{words}; {advice}", warning=True) for page in unnamed]

    def books(self, paths: Iterable[Path], problems: list[Problem]) -> list[Rulebook]:
        chosen: dict[Kit, list[Page]] = {}
        for path in paths:
            try:
                page = self.page(path)
                if kit := self.kit_of(page):
                    chosen.setdefault(kit, []).append(page)
                elif page.blocks:
                    problems.append(
                        Problem(page.where(0), "this page has examples and no game; add game: ID to its front matter")
                    )
            except InputError as error:
                problems += error.problems
        return [
            Rulebook(
                kit, self._pages_for(kit, pages), list(dict.fromkeys(pages)), warnings=self._pages_without_edition(kit)
            )
            for kit, pages in chosen.items()
        ]

    def _pages_for(self, kit: Kit, chosen: list[Page]) -> list[Page]:
        """Pages elsewhere add to the game's own, unless they define its rules again, and so replace them."""
        own = [page for page in self._readable(own_files(kit)) if edition_of(page, kit) == kit.edition]
        folders = dict.fromkeys(page.path.parent for page in chosen if page not in own)
        files = (path for folder in folders for path in sorted(folder.iterdir()))
        beside = self._readable(path for path in files if path.suffix.lower() in SUFFIXES)
        beside = [page for page in beside if edition_of(page, kit) == kit.edition]
        outside = [page for page in dict.fromkeys([*chosen, *beside]) if page not in own and page.game == kit.id]
        redefined = {rule.slug for page in outside for rule in page.rules} & {
            rule.slug for page in own for rule in page.rules
        }
        return outside if redefined and not any(page in own for page in chosen) else own + outside

    def _readable(self, paths: Iterable[Path]) -> list[Page]:
        pages = []
        for path in paths:
            try:
                pages.append(self.page(path))
            except InputError:
                continue  # reported when it is itself chosen
        return pages

    def files_at(self, source: str) -> list[Path]:
        """The Markdown files that a PATH argument means: a page, a folder, or a game's id."""
        path = Path(source)
        if (source in built_in_ids() and not path.is_dir()) or (path / "game.yaml").is_file():
            docs = self.kit(path if path.is_dir() else source).docs
            beside = sorted(file for file in path.glob("*") if file.suffix.lower() in SUFFIXES)
            named = [page.path for page in self._readable(beside) if page.game and page.blocks]
            return [*(markdown_files(docs) if docs else []), *named]
        if path.is_dir():
            return markdown_files(path)
        if not path.is_file():
            raise fault(Where(shown(path)), f"there is no such page, folder or game; {suggest(source, built_in_ids())}")
        return [path]
