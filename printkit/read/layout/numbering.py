"""Placeholders that number a card within its deck, as in "12/40". Their names have a dot, unlike most columns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat

from printkit.model.face import Element, Face
from printkit.model.template import Template

OF_A_COPY = frozenset(("card.number", "card.copy"))
NAMES = OF_A_COPY | {"card.copies", "card.row", "deck.size", "deck.rows"}


def numbers(counts: list[int], sets: list[str], wanted: set[str]) -> Iterator[list[dict[str, str]]]:
    """Yields the wanted numbers for each row: one entry for each copy if copies differ, or else a single entry.

    `sets` gives each row's expansion. Each is numbered by itself, so a card reads the same whatever is printed with it.
    """
    if not wanted:
        yield from repeat([{}], len(counts))
        return
    all_rows = Counter(sets)
    all_cards = Counter[str]()
    for name, count in zip(sets, counts):
        all_cards[name] += count
    rows = Counter[str]()
    before = Counter[str]()
    for name, count in zip(sets, counts):
        rows[name] += 1
        deck = {"deck.size": all_cards[name], "deck.rows": all_rows[name]}
        known = deck | {"card.row": rows[name], "card.copies": count}
        copies = range(1, count + 1 if wanted & OF_A_COPY else 2)
        every = (known | {"card.number": before[name] + copy, "card.copy": copy} for copy in copies)
        yield [{key: str(own[key]) for key in sorted(wanted)} for own in every]
        before[name] += count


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
