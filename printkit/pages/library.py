"""Finds pages on disk, decides which game and edition each belongs to, and gathers them into rulebooks."""

from collections.abc import Callable, Iterable
from pathlib import Path

from printkit.model.kit import Kit
from printkit.model.languages import language_code
from printkit.model.problems import InputError, Problem, Where, fault, shown, suggest
from printkit.pages.drafts import edition_by_folder
from printkit.pages.one_file import as_one_file, kit_without_pieces, refuse_draft
from printkit.pages.page import SUFFIXES, Page
from printkit.pages.page_parser import read_page
from printkit.pages.rulebook import Rulebook
from printkit.read.layout.editions import NEWEST, Edition, chosen_edition
from printkit.read.options import TableOptions
from printkit.read.sources import built_in_ids, load, reload
from printkit.read.translation.languages import is_language, translated_docs

_NOT_DOCS = ("build", "node_modules", "venv")
_RULEBOOK_SUFFIXES = (*SUFFIXES, ".docx")
_OTHER_DOCUMENTS = (".doc", ".odt", ".pages", ".pdf", ".rtf", ".txt")


def is_rulebook_file(source: str | Path) -> bool:
    """Whether a GAME argument names one rulebook, and not a game. Raises InputError for a kind that is not read."""
    path = Path(source)
    if path.suffix.lower() in _OTHER_DOCUMENTS and path.is_file():
        raise fault(Where(shown(path)), "a rulebook must be Markdown or Word; save this as .md or .docx")
    return path.suffix.lower() in _RULEBOOK_SUFFIXES and not path.is_dir()


def markdown_files(folder: Path) -> list[Path]:
    def wanted(path: Path) -> bool:
        parts = [folder.name, *path.relative_to(folder).parts]
        # Within docs, MkDocs publishes a folder of any name.
        outside = parts[1 : parts.index("docs") if "docs" in parts else None]
        return not any(part.startswith(".") for part in parts[1:]) and not set(outside) & set(_NOT_DOCS)

    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and wanted(path))


def own_files(kit: Kit) -> list[Path]:
    """Returns the files of a kit's rules pages, without their translations."""
    others = translated_docs(kit.docs).values() if kit.docs else ()
    files = markdown_files(kit.docs) if kit.docs else []
    return [file for file in files if not any(file.is_relative_to(folder) for folder in others)]


def edition_of(page: Page, kit: Kit) -> int:
    """Returns a page's edition.

    A page that names none belongs to the first edition. Plain prose belongs to its folder's edition, or the newest.
    """
    if page.edition is None:
        return 1 if page.game or page.rules or page.blocks else edition_by_folder(page) or kit.editions[-1]
    return page.edition


class Library:
    """Reads each page and each kit once.

    `kits` are games that a page may name, besides its folder's game and the built-in ones. `hidden_rows` says whether
    to skip or keep the hidden rows of spreadsheets. Games are read by `load`.
    """

    def __init__(self, kits: Iterable[Kit] = (), hidden_rows: str = "", load: Callable[..., Kit] = load) -> None:
        self._load = load
        self._reading = TableOptions(hidden=hidden_rows)
        self._pages: dict[Path, Page] = {}
        self._kits = {kit.folder.resolve(): kit for kit in kits}
        self._translations: dict[tuple[Kit, str], Kit] = {}
        self._editions: dict[tuple[Kit, int], Kit] = {}
        self._files: dict[Path | None, list[Path]] = {}
        self._named = {kit.id: kit for kit in self._kits.values()}

    def page(self, path: Path) -> Page:
        key = path.resolve()
        if key not in self._pages:
            self._pages[key] = read_page(path)
        return self._pages[key]

    def kit(self, source: str | Path) -> Kit:
        if isinstance(source, Path) and source.resolve() in self._kits:
            return self._kits[source.resolve()]
        kit = self._load(source, self._reading, edition=NEWEST)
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
        """Returns the page's game, in the page's edition and in the language of the page's folder."""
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
        """Returns the game whose folder holds the page, or else the game that the page names."""
        home = next((folder for folder in page.path.resolve().parents if (folder / "game.yaml").is_file()), None)
        if home and (page.game or page.path.resolve().is_relative_to(home / "docs")):
            kit = self.kit(home)
            if page.game in (None, kit.id):
                return kit
            if page.game not in (*self._named, *built_in_ids()):
                raise fault(page.where(page.game_line - 1), f"this folder's game is '{kit.id}'; write game: {kit.id}")
        if page.game is None:
            return None
        if page.game not in self._named:
            if page.game not in built_in_ids():
                advice = suggest(page.game, [*self._named, *built_in_ids()])
                raise fault(page.where(page.game_line - 1), f"there is no game '{page.game}'; {advice}")
            self._named[page.game] = self.kit(page.game)
        return self._named[page.game]

    def _own_files(self, kit: Kit) -> list[Path]:
        if kit.docs not in self._files:
            self._files[kit.docs] = own_files(kit)
        return self._files[kit.docs]

    def _readable_pages(self, kit: Kit) -> list[Page]:
        """Returns the pages of the kit's edition, skipping any that cannot be read."""
        return [page for page in self._readable(self._own_files(kit)) if edition_of(page, kit) == kit.edition]

    def slugs_of_other_editions(self, kit: Kit) -> set[str]:
        """Returns the slugs that other editions define. Code that editions share may cite them."""
        pages = self._readable(self._own_files(kit)) if len(kit.editions) > 1 else []
        return {rule.slug for page in pages if edition_of(page, kit) != kit.edition for rule in page.rules}

    def titles_of(self, kit: Kit) -> dict[str, str]:
        """Returns the title of each rule, by its slug."""
        return {rule.slug: rule.plain_title for page in self._readable_pages(kit) for rule in page.rules}

    def book_of(self, kit: Kit) -> Rulebook:
        """Returns the rulebook made of the kit's own pages. Raises InputError if one cannot be read."""
        pages = [page for page in map(self.page, self._own_files(kit)) if edition_of(page, kit) == kit.edition]
        return Rulebook(kit, list(pages), pages, warnings=self._pages_without_edition(kit))

    def book_at(self, source: str | Path, language: str | None = None, edition: Edition = NEWEST) -> Rulebook:
        """Returns the rulebook of a game, or of one Markdown or Word file."""
        if not is_rulebook_file(source):
            return self.book_of(self._load(source, self._reading, language=language, edition=edition))
        (path,) = self.files_at(str(source))
        page = self.page(path)
        refuse_draft(page)
        if not any(line.strip() for line in page.lines[page.body :]):
            raise fault(page.where(0), "this file is empty; check that it was saved")
        kit = self.kit_of(page)
        if kit is None:
            chosen_edition(edition, (1,), Where(shown(path)))
            return Rulebook(kit_without_pieces(path, page, language), [page], [page])
        # One page of a game keeps its rules' numbers, and its macros, by the pages that are left out.
        pages = self._pages_for(kit, [page])
        for other in pages:
            if other is not page:
                other.hide()
        return Rulebook(as_one_file(kit, path), [*dict.fromkeys([*pages, page])], [page])

    def book_without_game(self, path: Path, files: list[Path]) -> Rulebook:
        """Returns the rulebook of a file or a folder whose pages, `files`, belong to no game."""
        pages = [*map(self.page, files)]
        return Rulebook(kit_without_pieces(path, pages[0]), pages, list(pages))

    def _pages_without_edition(self, kit: Kit) -> list[Problem]:
        """Warns of pages that were written before the game had a second edition, and still name none."""
        if len(kit.editions) == 1:
            return []
        pages = self._readable(file for file in self._own_files(kit) if not file.parent.name.startswith("edition-"))
        words = f"this page is left out of edition {kit.editions[-1]}, as it names none"
        advice = f"add edition: {kit.editions[-1]} to its front matter, or edition: 1"
        unnamed = (page for page in pages if page.edition is None and edition_of(page, kit) == 1)
        return [Problem(page.where(0), f"{words}; {advice}", warning=True) for page in unnamed]

    def books(self, paths: Iterable[Path], problems: list[Problem]) -> list[Rulebook]:
        """Groups these pages into a rulebook for each game. Pages that cannot be read are added to `problems`."""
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
        """Returns all the pages of the rulebook that the chosen pages belong to.

        Pages outside the game's folder are added to its own. If they define the same rules again, they replace them.
        """
        own = self._readable_pages(kit)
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
        """Returns the Markdown files that a PATH argument means: a page, a folder or a game's id."""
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
