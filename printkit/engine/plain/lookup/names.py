"""All that a kit lets a plain move name, by the keys of its ids and its names."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from printkit.engine.plain.parsing.spelling import key, number_in, spellings
from printkit.model.kit import Component, Kit
from printkit.model.rows import Row
from printkit.model.tabletop import DeclaredZone

T = TypeVar("T")
# A component's id and the id of one of its rows.
Kind = tuple[str, str]


def exactly(name: str) -> str:
    """The key for an id just as it is written. `A+` and `A-` differ in no other."""
    return f"={name}"


def look_up(name: str, known: Mapping[str, T]) -> T | None:
    return next((known[each] for each in (exactly(name), *spellings(name)) if each in known), None)


def title_of(row: Row) -> str:
    column = row.title_column
    return row.cell(column).replace("*", "") if column else ""


class Names:
    """`pieces` gives the rows that a name may mean, and `components` all the rows of a component or a kind of piece.

    `spaces` goes by board, and `entries` are the rows of the layout's `tables`.
    """

    def __init__(self, kit: Kit) -> None:
        self.zones: dict[str, DeclaredZone] = {key(zone.name): zone for zone in kit.zones.values() if zone.name}
        self.zones |= {key(name): zone for name, zone in kit.zones.items()}
        self.values = {key(name): name for name in kit.values.values}
        self.components = _component_names(kit)
        self.pieces = _piece_names(kit)
        self.spaces = {name: _space_names(board.spaces) for name, board in kit.boards.items()}
        self.entries = _entry_names(kit)
        self.all = {*self.zones, *self.values, *self.components, *self.pieces, *self.entries}
        self.all.update(*self.spaces.values())


def _component_names(kit: Kit) -> dict[str, set[Kind]]:
    named: dict[str, set[Kind]] = defaultdict(set)
    for component in kit.components.values():
        for word in {key(component.id), key(component.name), component.kind, "piece"}:
            named[word] |= {(component.id, name) for name in component.pieces}
    return dict(named)


def _piece_names(kit: Kit) -> dict[str, set[Kind]]:
    """An id comes before a name."""
    by_id: dict[str, set[Kind]] = defaultdict(set)
    by_name: dict[str, set[Kind]] = defaultdict(set)
    for component in kit.components.values():
        for name, row in component.pieces.items():
            for word in (exactly(name), key(name)):
                by_id[word].add((component.id, name))
            for phrase in _phrases_for(component, row):
                by_name[key(phrase)].add((component.id, name))
    return {**by_name, **by_id}


def _phrases_for(component: Component, row: Row) -> list[str]:
    """As in "Jade", "Jade card" and "card Jade"."""
    nouns = {component.id, component.name, component.kind}
    phrases = []
    for name in {row.id, title_of(row)} - {""}:
        phrases += [name, f"{component.id} {name}"]
        # "A card" is any card and not the ace, and "3 cards" are three even if the component is called Cards.
        if key(name) not in ("a", "an", "1", "one"):
            phrases += [f"{name} {noun}" for noun in nouns if number_in(name) is None or not noun.endswith("s")]
    return phrases


def _space_names(spaces: Mapping[str, Row]) -> dict[str, str]:
    """A route also goes by its two ends, in either order, unless another joins them too."""
    named: dict[str, set[str]] = defaultdict(set)
    for name, space in spaces.items():
        start, end = space.cell("from"), space.cell("to")
        for phrase in (title_of(space), f"{start} {end}", f"{end} {start}"):
            if phrase.strip():
                named[key(phrase)].add(name)
    unique = {word: min(own) for word, own in named.items() if len(own) == 1}
    return unique | {word: name for name in spaces for word in (key(name), exactly(name))}


def _entry_names(kit: Kit) -> dict[str, list[Row]]:
    named: dict[str, list[Row]] = defaultdict(list)
    for row in (row for table in kit.tables.values() for row in table):
        for word in {key(row.id), key(title_of(row))} - {""}:
            named[word].append(row)
    return dict(named)


def names_of(kit: Kit) -> Names:
    if "_names" not in vars(kit):
        vars(kit)["_names"] = Names(kit)
    return vars(kit)["_names"]
