"""Finds the pages in a game's `docs` that are not meant for readers. They are still verified, as hidden pages are."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from printkit.rulebook.pages import Page

_DRAFTS = re.compile(r"(?i)_?drafts?")
_EDITION = re.compile(r"edition-([0-9]{1,4})")
# As editors, file managers and synchronised folders name their copies.
_BACKUP = re.compile(r"(?i)^[~#]|[~#]$|\.(?:bak|old|orig|backup|draft)$|conflicted copy|\.sync-conflict-| - copy\b")
_LINK = re.compile(r"""(?:\]\(|\]:|\bhref=["']?)\s*(?:<([^>#]+)|([^\s)"'#>]+))""")


def edition_by_folder(page: Page) -> int | None:
    return int(found[1]) if (found := _EDITION.fullmatch(page.path.parent.name)) else None


def hide_drafts(pages: list[Page], docs: Path) -> None:
    """Drafts and backups; and prose in a subfolder, unless it names its game or a published page links to it."""
    doubtful: dict[Path, Page] = {}
    for page in pages:
        path = page.path.parent.resolve() / page.path.name
        if page.hidden or not path.is_relative_to(docs.resolve()):
            continue
        folders = [name for name in path.relative_to(docs.resolve()).parts[:-1] if not _EDITION.fullmatch(name)]
        if any(map(_DRAFTS.fullmatch, folders)) or _BACKUP.search(path.stem):
            page.hide()
        elif folders and not (page.game or page.edition or page.rules or page.blocks):
            doubtful[page.path.resolve()] = page
    waiting = [page for page in pages if not page.hidden and page not in doubtful.values()]
    while waiting and doubtful:
        waiting += filter(None, (doubtful.pop(target, None) for target in _targets(waiting.pop())))
    for page in doubtful.values():
        page.hide()


def _targets(page: Page) -> Iterator[Path]:
    for link in _LINK.finditer("\n".join(page.lines[page.body :])):
        if (name := unquote(link[1] or link[2])).isprintable() and len(name) < 250:
            yield (page.path.parent / name).resolve()
