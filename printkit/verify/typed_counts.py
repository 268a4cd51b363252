"""Compares a list of components that the author typed with the pieces that the kit has."""

import re
from collections import Counter
from collections.abc import Iterator

from printkit.model.kit import Kit
from printkit.model.problems import Problem
from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import Node

_HEADING = re.compile(r"(?i)(?:game |the )?(?:components|contents|materials?|pieces)|(?:what's )?in the (?:box|kit)")
_ENTRY = re.compile(r"(\d{1,6}) ?[×x]? (.+?)[.,;]?")
_SHARE = re.compile(r"(?i)\b(?:each|every|per)\b")


def typed_counts(document: Document, kit: Kit) -> Iterator[tuple[str, Problem | None]]:
    """Yields each entry such as "24 cards" that names a component or a piece, and its problem if it has one."""
    counts = _counts(kit)
    base = _counts(kit.including())
    for name, own in base.items():
        counts[name] |= own - {0}
    added = _added_by_expansions(kit, base)
    for entry in _entries(document):
        found = _ENTRY.fullmatch(entry.text)
        right = counts.get(_singular(found[2])) if found else None
        if found and right:
            words = f"this says '{entry.text}', but the kit has {min(right)}; correct it, or insert {{{{ parts }}}}"
            is_right = int(found[1]) in right or (_singular(found[2]), int(found[1])) in added
            yield entry.text, None if is_right else Problem(document.page.where(entry.line), words)


def _added_by_expansions(kit: Kit, base: dict[str, set[int]]) -> set[tuple[str, int]]:
    """An expansion may have a list of its own."""
    return {
        (name, count - before)
        for expansion in kit.expansions
        for name, counts in _counts(kit.including([expansion])).items()
        for count, before in zip(sorted(counts), sorted(base.get(name, {0})))
    }


def _entries(document: Document) -> Iterator[Node]:
    for heading, children in document.sections:
        blocks = (child for child in children if isinstance(child, Node))
        for block in blocks if heading and _HEADING.fullmatch(heading.text.rstrip(":")) else ():
            if block.tag == "ul":
                yield from block.elements
            elif _SHARE.search(block.text):
                break  # what follows is one player's share


def _counts(kit: Kit) -> dict[str, set[int]]:
    """Returns the numbers that each name may stand for."""
    counts: dict[str, set[int]] = {}
    for component in kit.components.values():
        pieces = Counter[str]()
        for piece in component.pieces.values():
            pieces[piece.title] += piece.count
        for name, count in (*pieces.items(), (component.name, component.count)):
            counts.setdefault(_singular(name), set()).add(count)
    # "30 cards" may be one deck, or all of them.
    for kind in {component.kind for component in kit.components.values()} & counts.keys():
        counts[kind].add(sum(component.count for component in kit.components.values() if component.kind == kind))
    return counts


def _singular(name: str) -> str:
    return name.casefold().removesuffix("s")
