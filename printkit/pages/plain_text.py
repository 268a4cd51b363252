"""A game's rules as plain text, for an online table's notebook."""

import html
import re
from dataclasses import replace

from printkit.model.kit import Kit
from printkit.pages.library import edition_of, own_files
from printkit.pages.macros import Macros
from printkit.pages.page import Page
from printkit.pages.page_parser import read_page
from printkit.pages.rulebook import Rulebook
from printkit.read.translation.languages import translated_docs

_MARKUP = (
    # The definition of a link is never shown, and so serves as a comment.
    (r"(?m)^ {0,3}\[[^\]^][^\]]*\]:\s*\S+(?: +[\"'(].*[\"')])? *$", ""),
    (r"!?\[([^\]]*)\](?:\([^)]*\)|\[[^\]]*\])", r"\1"),
    (r"(?m)^(\|[-:| ]+\||(Also|Asked): .*)\n| ?\(@[^)]*\)|^#+ |^\| | \|$| *\{[#.:][^}]*\}$|\*+|<!--.*?-->", ""),
    (r" \| |<br>", " · "),
    (r"\n{3,}", "\n\n"),
)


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
    lines = [kit.say(kit.summary)]
    for page in pages:
        left_out = {*range(page.body), *(line for block in page.blocks for line in range(*block.lines))}
        lines += ["", *(line for n, line in enumerate(Macros(book).expand_page(page)) if n not in left_out)]
    text = "\n".join(lines)
    for markup, words in _MARKUP:
        text = re.sub(markup, words, text)
    return html.unescape(text).strip(), pages
