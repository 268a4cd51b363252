"""Finds the games of a MkDocs site, and adds their pages to its files."""

import posixpath
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from printkit.model.kit import Kit
from printkit.model.languages import language_code
from printkit.model.problems import InputError, Problem
from printkit.pages.library import Library, is_rulebook_file
from printkit.pages.page import Page
from printkit.pages.rulebook import Rulebook, with_default_pages
from printkit.read.sources import built_in_ids
from printkit.read.translation.languages import translated_docs
from printkit.site.attachments import Attachments


def _nav_without(nav: Any, uri: str) -> Any:
    if isinstance(nav, list):
        return [
            _nav_without(entry, uri)
            for entry in nav
            if uri not in (entry.values() if isinstance(entry, dict) else [entry])
        ]
    return {title: _nav_without(entry, uri) for title, entry in nav.items()} if isinstance(nav, dict) else nav


class SiteFiles:
    """`sources` maps each published page to its MkDocs file. `home` is the folder of `mkdocs.yml`.

    `originals` has the game that each further translation stands beside.
    """

    def __init__(self, site: MkDocsConfig, files: Files, load: Callable[..., Kit]) -> None:
        self._load = load
        self.site = site
        self.files = files
        self.home = Path(site.config_file_path or "mkdocs.yml").parent
        self.sources: dict[Page, File] = {}
        self.originals: dict[Kit, Kit] = {}
        self.attachments = Attachments(site, files)

    def add(self, uri: str, content: str | bytes) -> File:
        file = self.files.get_file_from_path(uri)
        if file is None:
            file = File.generated(self.site, uri, content=content, inclusion=InclusionLevel.INCLUDED)
            self.files.append(file)
        return file

    def name_of(self, kit: Kit) -> str:
        """The game's name in the addresses of its downloads, its search and its play page."""
        return f"{kit.id}-{kit.language}" if kit in self.originals else kit.id

    def books(
        self, games: list[str], edition: int | None, language: str | None, also: list[str], hidden_rows: str
    ) -> list[Rulebook]:
        """Returns a rulebook for each of `games`, and for each game that a page under `docs_dir` names."""
        alone = [
            Library((), hidden_rows, self._load).book_at(self.home / name, language)
            for name in games
            if is_rulebook_file(name)
        ]
        games = [name for name in games if not is_rulebook_file(name)]
        kits = [
            Library((), hidden_rows, self._load).kit(name if name in built_in_ids() else self.home / name)
            for name in games
        ]
        self.library = Library(kits, hidden_rows, self._load)
        problems = list[Problem]()
        library = self.library
        kits = [library.edition(kit, edition or kit.edition) for kit in kits]
        in_docs = {
            Path(file.abs_src_path).resolve(): file for file in self.files.documentation_pages() if file.abs_src_path
        }
        found = {book.kit: book for book in library.books(in_docs, problems)}
        if problems:
            raise InputError(problems)
        kits = self._in_language(language, also, kits, found, in_docs)
        if undecided := [
            problem for kit in (*found, *kits, *(book.kit for book in alone)) for problem in kit.undecided
        ]:
            raise InputError(undecided)
        excluded = {Path(file.abs_src_path or "").resolve() for file in self.files if not file.inclusion.is_included()}
        books = []
        is_only_game = len({*kits} - {*self.originals}) + len(alone) == 1 and not in_docs
        for kit in sorted(dict.fromkeys([*found, *kits]), key=self.originals.__contains__):
            book = found.get(kit) or library.book_of(kit)
            # What mkdocs.yml keeps off the site stays out of the rulebook and the play page too.
            for page in book.pages:
                if page.path.resolve() in excluded:
                    page.hide()
            book = with_default_pages(book)
            self._remove_hidden_pages(book, in_docs)
            self._add_pages(book, in_docs, is_only_game)
            books.append(book)
        for book in alone:
            self._add_pages(book, in_docs, is_only_game)
        return books + alone

    def _remove_hidden_pages(self, book: Rulebook, in_docs: dict[Path, File]) -> None:
        for page in book.pages:
            if page.hidden and (file := in_docs.pop(page.path.resolve(), None)):
                self.files.remove(file)
                self.site.nav = self.site.nav and _nav_without(self.site.nav, file.src_uri)

    def _add_pages(self, book: Rulebook, in_docs: dict[Path, File], is_only_game: bool) -> None:
        """Adds the pages that MkDocs does not have yet, beside those that it has."""
        kit = book.kit
        placed = [in_docs[page.path.resolve()].src_uri for page in book.pages if page.path.resolve() in in_docs]
        if placed:
            folder = posixpath.dirname(min(placed, key=lambda uri: uri.count("/")))
        else:
            folder = "" if is_only_game else f"games/{kit.id}"
            folder = posixpath.join(folder, kit.language) if kit in self.originals else folder
        docs = kit.docs or kit.folder / "docs"
        for page in book.published:
            path = page.path.resolve()
            is_inside = path.is_relative_to(docs.resolve())
            name = path.relative_to(docs.resolve()).as_posix() if is_inside else page.path.name
            uri = posixpath.join(folder, "index.md" if book.is_one_file else name)
            # MkDocs reads only the front matter.
            self.sources[page] = in_docs.get(path) or self.add(uri, "\n".join([*page.lines[: page.body], ""]))
        self.attachments.place(kit, folder)

    def _in_language(
        self,
        language: str | None,
        also: list[str],
        kits: list[Kit],
        found: dict[Kit, Rulebook],
        in_docs: dict[Path, File],
    ) -> list[Kit]:
        """Removes the pages of other languages from `found` and `in_docs`, and returns the games to add."""
        language = language and language_code(language)
        originals = [kit for kit in dict.fromkeys([*found, *kits]) if not kit.translated]
        wanted = {kit: self.library.translation(kit, language) if language else kit for kit in originals}
        # A game that was not asked for by name stays as it is, unless its pages are translated.
        wanted = {kit: other if other.docs != kit.docs or kit in kits else kit for kit, other in wanted.items()}
        for (kit, shown), code in product(wanted.items(), map(language_code, also)):
            if kit.docs and code in translated_docs(kit.docs) and code != shown.language:
                self.originals[self.library.translation(kit, code)] = shown
        for kit in [kit for kit in found if wanted.get(kit) is not kit and kit not in self.originals]:
            for page in found.pop(kit).chosen:
                self.files.remove(in_docs.pop(page.path.resolve()))
        return [other for kit, other in wanted.items() if kit in kits or other is not kit] + [*self.originals]
