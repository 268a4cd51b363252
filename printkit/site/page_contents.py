"""Makes the table of contents that a MkDocs theme shows beside a page."""

from html import escape

from markdown.extensions.toc import nest_toc_tokens
from mkdocs.structure.toc import TableOfContents, get_toc

from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import Heading


def table_of_contents(document: Document, depth: int | str) -> TableOfContents:
    """`depth` is MkDocs's `toc_depth`, such as 3 or 2-4."""
    top, _, deepest = str(depth).rpartition("-")
    entries = [(1, document.title.id, document.name)]
    for heading in document.body.find(Heading):
        number = heading.number + ("" if heading.rule else ".") if heading.number else ""
        entries.append((heading.level, heading.id, f"{number} {heading.text}".strip()))
    tokens = [
        {"level": level, "id": escape(anchor), "name": escape(words)}
        for level, anchor, words in entries
        if words and int(top or 1) <= level <= int(deepest)
    ]
    return get_toc(nest_toc_tokens(tokens))  # type: ignore[arg-type]
