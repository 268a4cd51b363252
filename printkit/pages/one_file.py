"""Makes a game of a rulebook that has no game folder."""

import re
from dataclasses import replace
from pathlib import Path

from printkit.model.kit import Kit
from printkit.model.languages import language_code
from printkit.model.problems import Where, fault, shown
from printkit.pages.page import Page
from printkit.pages.rulebook import Rulebook
from printkit.read.translation.languages import own_words


def refuse_draft(page: Page) -> None:
    if page.hidden:
        raise fault(page.where(0), "this page is marked as hidden or as a draft; remove that from its front matter")


def as_one_file(kit: Kit, path: Path) -> Kit:
    """Returns the kit with `path` as its only page. What is made from it is named after that file."""
    return replace(kit, id=re.sub(r"[#?%\\]", "-", path.stem), docs=path)


def kit_without_pieces(path: Path, page: Page, language: str | None = None) -> Kit:
    """Returns a game that has only the pages at `path`. Its name is the title of `page`."""
    try:
        language = language_code(language or page.language or "en")
    except ValueError as error:
        raise fault(page.where(0), str(error)) from None
    folder = path if path.is_dir() else path.parent
    words = own_words(language) if language != "en" else {}
    kit = Kit("", "", folder, Where(shown(path)), {}, {}, states_players=False, language=language, words=words)
    kit = as_one_file(kit, path)
    return replace(kit, name=Rulebook(kit, [page], [page]).document(page).name)
