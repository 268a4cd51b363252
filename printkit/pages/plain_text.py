"""A game's rules as plain text, for an online table's notebook and for comparing editions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from printkit.model.kit import Kit
from printkit.pages.library import edition_of, own_files
from printkit.pages.page import Page
from printkit.pages.page_parser import read_page
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.nodes import BLOCK_TAGS, UNSEEN_TAGS, Footnote, Node, Picture
from printkit.read.translation.languages import translated_docs


def plain_rules(kit: Kit) -> tuple[str, list[Page]]:
    """Returns the text, and the pages that it came from.

    These are the summary page if there is one, or else all published pages without their examples.
    """
    kit = replace(kit, docs=translated_docs(kit.docs).get(kit.language, kit.docs)) if kit.docs else kit
    # No link may lead out of a game's folder.
    files = (
        file
        for file in own_files(kit)
        if isinstance(kit.rules, str) or file.resolve().is_relative_to(kit.folder.resolve())
    )
    book = Rulebook(kit, [page for page in map(read_page, files) if edition_of(page, kit) == kit.edition], [])
    pages = [page for page in book.published if page.path.stem == "summary"] or book.published
    texts = (plain_text([document.title, document.body]) for document in map(book.document, pages))
    return "\n\n".join([kit.say(kit.summary), *texts]).strip(), pages


def plain_text(children: Iterable[Node | str]) -> str:
    """Returns a line for each list item and table row, with a blank line between paragraphs."""
    lines = (" ".join(line.split()) for line in "".join(_parts(children)).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _parts(children: Iterable[Node | str]) -> Iterator[str]:
    for child in children:
        if isinstance(child, str):
            yield child.replace("\n", " ")
        elif isinstance(child, Picture):
            yield child.alt
        elif isinstance(child, Footnote):
            yield f" ({child.text})" if child.children else ""
        elif child.tag == "br":
            yield " · "
        elif child.tag == "pre":
            yield f"\n\n{child.source_text}\n\n"
        elif child.tag == "tr":
            yield " · ".join(plain_text(cell.children).replace("\n", " ") for cell in child.elements) + "\n"
        elif child.tag in ("ol", "ul"):
            marks = (
                f"{n}." if child.tag == "ol" else "-" for n in range(child.start, child.start + len(child.elements))
            )
            items = (f"{mark} {plain_text(item.children)}" for mark, item in zip(marks, child.elements))
            yield "\n\n" + "\n".join(items) + "\n\n"
        elif child.tag not in UNSEEN_TAGS:
            gap = "\n\n" if child.tag in BLOCK_TAGS - {"thead", "tbody", "tfoot"} else ""
            yield from (gap, *_parts(child.children), gap)
