"""Marks the terms of a glossary, and gives each an id to link to."""

from collections.abc import Iterator
from itertools import count, takewhile

from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import Node
from printkit.read.layout.rows import slug


def mark_terms(document: Document, glossary: str) -> None:
    """`glossary` is that word in the game's language. A term is a `dt`, or a list's item that starts in bold."""
    taken = {node.id for node in document.find(Node)}
    for heading, children in document.sections:
        title = (heading or document.title).text.lower()
        if "glossar" in title or glossary.lower() in title:
            for word, term, *meanings in _terms(Node("div", children)):
                name = f"term-{slug(word.text)}"
                names = (f"{name}-{number}" if number > 1 else name for number in count(1))
                taken.add(term.attributes.setdefault("id", next(each for each in names if each not in taken)))
                for node in (term, *meanings):
                    node.attributes["class"] = " ".join([*node.classes, "pk-term"])


def _terms(parent: Node) -> Iterator[list[Node]]:
    """Yields each term's word, then its element, and then any `dd` of it."""
    for index, node in enumerate(parent.elements):
        word = next((each for each in node.walk() if each.tag == "strong"), None) if node.tag == "li" else None
        if word and word.text and node.text.startswith(word.text):
            yield [word, node]
        elif node.tag == "dt":
            yield [node, node, *takewhile(lambda each: each.tag == "dd", parent.elements[index + 1 :])]
        else:
            yield from _terms(node)
