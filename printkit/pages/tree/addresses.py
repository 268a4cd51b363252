"""Finds the file that an address in a page means."""

import glob
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from printkit.model.files import PICTURE_SUFFIXES
from printkit.model.kit import Kit
from printkit.model.problems import suggest
from printkit.pages.page import Page

# The top of a git repository, or of an Obsidian vault, has one of these.
TOP_MARKS = (".git", ".obsidian")
_ELSEWHERE = re.compile(r"(?i)(?!file:)[a-z][\w+.-]+:|//")
_ON_GITHUB = re.compile(
    r"https?://(?:(?:www\.)?github\.com/[^/]+/[^/]+/(?:blob|raw)|raw\.github(?:usercontent)?\.com/[^/]+/[^/]+)"
    r"/(?:refs/heads/)?[^/]+(/.+)"
)


def is_url(address: str) -> bool:
    return bool(_ELSEWHERE.match(address))


def split(address: str) -> tuple[str, str]:
    """Returns an address's path and its anchor."""
    path, _, anchor = address.partition("#")
    return unquote(path.partition("?")[0]).replace("\\", "/"), unquote(anchor)


class Addresses:
    """Reads the addresses of one page. No address leads out of `roots`, or to a hidden file that is no picture."""

    def __init__(self, kit: Kit, page: Page) -> None:
        self.kit = kit
        self.path = page.path.parent.resolve() / page.path.name

    @cached_property
    def roots(self) -> list[Path]:
        """The game's folder and the MkDocs site that holds the page. Without a game's folder, the page's repository."""
        sites = [folder for folder in self.path.parents if (folder / "mkdocs.yml").is_file()][:1]
        home = self.kit.folder.resolve()
        if self.path.is_relative_to(home) and (home / "game.yaml").is_file():
            return [home, *sites]
        repositories = [folder for folder in self.path.parents if any((folder / name).exists() for name in TOP_MARKS)][
            :1
        ]
        return [*(sites or repositories), self.path.parent, home]

    def candidates(self, path: str) -> Iterator[Path]:
        """Yields what a path may mean, the likeliest first."""
        if path.startswith("/"):
            folders = [*self.roots, self.path.parent]
        else:
            # A translation shares its original's pictures, and MkDocs reads an address in HTML from the built page.
            folders = [self.path.parent, *[self.path.parent.parent] * self.kit.translated, self.path.with_suffix("")]
        for folder in folders:
            with suppress(OSError, ValueError, RuntimeError):
                yield (folder / path.lstrip("/")).resolve()

    def file(self, address: str) -> Path:
        """Returns the file at an address. Raises ValueError if there is none that may be used."""
        path = split(address)[0]
        for candidate in self.candidates(path):
            if found := self._existing(candidate):
                return found
        wanted = next(self.candidates(path), None)
        if re.match(r"(?i)file:|[a-z]:/", path) or (wanted and not self._is_allowed(wanted)):
            raise ValueError(f"'{path}' lies outside the game's folder, or is hidden; copy it to beside the page")
        near = [file.name for file in wanted.parent.glob(f"[!.]*{wanted.suffix}")] if wanted else []
        advice = suggest(PurePosixPath(path).name, near)
        raise ValueError(f"there is no file '{path}'; {advice if advice.startswith('did you') else 'check the name'}")

    def in_any_folder(self, name: str) -> str:
        """Returns the address of a file of this name beside the page, or in a folder beside it or above it."""
        folder = self.path.parent
        found = (
            file
            for where in ("", "*/", "../", "../*/")
            for file in sorted(folder.glob(where + glob.escape(name.lstrip("/"))))
        )
        return quote(next((file.relative_to(folder).as_posix() for file in found), name))

    def own_copy(self, url: str) -> Path | None:
        """Returns the file that an address on GitHub means, if the page's repository has it."""
        found = _ON_GITHUB.fullmatch(url)
        return next(filter(None, map(self._existing, self.candidates(split(found[1])[0]))), None) if found else None

    def _is_allowed(self, path: Path) -> bool:
        inside = (path.relative_to(root).parts for root in self.roots if path.is_relative_to(root))
        is_picture = path.suffix.lower() in PICTURE_SUFFIXES
        return any(is_picture or not any(part.startswith(".") for part in parts) for parts in inside)

    def _existing(self, path: Path) -> Path | None:
        """Capitals do not matter, as on the systems where most pages are written."""
        with suppress(OSError, ValueError):
            if self._is_allowed(path) and (found := _any_case(path).resolve()).is_file() and self._is_allowed(found):
                return found
        return None


def _any_case(path: Path) -> Path:
    if path.exists():
        return path
    parent = _any_case(path.parent)
    wanted = unicodedata.normalize("NFC", path.name).casefold()
    alike = (each for each in sorted(parent.iterdir()) if unicodedata.normalize("NFC", each.name).casefold() == wanted)
    return next(alike, path)
