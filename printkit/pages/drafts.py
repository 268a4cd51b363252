"""Finds the pages in a game's `docs` that are not meant for readers. They are still verified, as hidden pages are."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from printkit.pages.page import SUFFIXES, Page

_DRAFTS = re.compile(r"(?i)_?drafts?")
_EDITION = re.compile(r"edition-([0-9]{1,4})")
# As editors and synchronised folders name their copies.
_BACKUP = re.compile(r"(?i)^[~#]|[~#]$|\.(?:bak|old|orig|backup|draft)$|conflicted copy|\.sync-conflict-")
# As people and file managers do. Such a name means a copy only where its original lies beside it.
_COPY = re.compile(r"(?i)^copy of |(?:[ _-]+(?:copy|old|backup|bak|draft)(?: \(?[0-9]+\)?)?| \([0-9]+\))$")
_PERSONAL = re.compile(r"(?i)_.*|to-?do")
_LINK = re.compile(
    rf"""(?:\]\(|\]:|\bhref=["']?)\s*<?((?:(?!\]\()[^\n"#<>]){{1,240}}?(?:{"|".join(map(re.escape, SUFFIXES))}))\b""",
    re.IGNORECASE,
)


def edition_by_folder(page: Page) -> int | None:
    return int(found[1]) if (found := _EDITION.fullmatch(page.path.parent.name)) else None


def hide_drafts(pages: list[Page], docs: Path) -> None:
    """Hides drafts and backups.

    A to-do list, or plain prose in a subfolder, is hidden too, unless it names its game or a published page links to
    it.
    """
    doubtful: dict[Path, Page] = {}
    for page in pages:
        path = page.path.parent.resolve() / page.path.name
        if page.hidden or not path.is_relative_to(docs.resolve()):
            continue
        folders = [name for name in path.relative_to(docs.resolve()).parts[:-1] if not _EDITION.fullmatch(name)]
        original = path.with_name(_COPY.sub("", path.stem) + path.suffix)
        if (
            any(map(_DRAFTS.fullmatch, folders))
            or _BACKUP.search(path.stem)
            or (original != path and original.exists())
        ):
            page.hide()
        elif (folders or _PERSONAL.fullmatch(path.stem)) and page.is_plain:
            doubtful[page.path.resolve()] = page
    waiting = [page for page in pages if not page.hidden and page not in doubtful.values()]
    while waiting and doubtful:
        waiting += filter(None, (doubtful.pop(target, None) for target in _targets(waiting.pop())))
    for page in doubtful.values():
        page.hide()


def _targets(page: Page) -> Iterator[Path]:
    for link in _LINK.finditer("\n".join(page.lines[page.body :])):
        if (name := unquote(link[1])).isprintable():
            yield (page.path.parent / name).resolve()
