"""Placeholders that number a card within its deck, as in "12/40". Their names have a dot, unlike most columns."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat

from printkit.model.face import Element, Face
from printkit.model.template import Template

OF_A_COPY = frozenset(("card.number", "card.copy"))
NAMES = OF_A_COPY | {"card.copies", "card.row", "deck.size", "deck.rows"}


def numbers(counts: list[int], wanted: set[str]) -> Iterator[list[dict[str, str]]]:
    """Yields the wanted numbers for each row: one entry for each copy if copies differ, or else a single entry."""
    if not wanted:
        yield from repeat([{}], len(counts))
        return
    deck = {"deck.size": sum(counts), "deck.rows": len(counts)}
    before = 0
    for row, count in enumerate(counts, 1):
        known = deck | {"card.row": row, "card.copies": count}
        copies = range(1, count + 1 if wanted & OF_A_COPY else 2)
        every = (known | {"card.number": before + copy, "card.copy": copy} for copy in copies)
        yield [{name: str(own[name]) for name in sorted(wanted)} for own in every]
        before += count


def walk(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        yield from walk(element.children)


def columns_used_by(start: Iterable[str], faces: Mapping[str, Face]) -> set[str]:
    """Returns the columns that these faces could print or test, including through the faces that they `use`."""
    found: set[str] = set()
    waiting = list(start)
    seen = set()
    while waiting:
        if (name := waiting.pop()) in seen or name not in faces:
            continue
        seen.add(name)
        face = faces[name]
        for element in walk((*face.elements, *filter(None, [face.background]))):
            options = element.options
            for value in (*options.values(), *options.get("with", {}).values()):
                found.update(value.names if isinstance(value, Template) else ())
            found.update(column for key in ("when", "unless") for column, _ in options.get(key, ()))
            if isinstance(used := options.get("use"), Template):
                waiting += [other for other in faces if other not in seen and other.endswith(used.literals[-1])]
            elif used:
                waiting.append(used)
    return found
