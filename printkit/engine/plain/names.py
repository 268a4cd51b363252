"""All that a kit lets a plain move name, by the keys of its ids and its names."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from printkit.engine.plain.phrases import key, spellings
from printkit.model.kit import Kit
from printkit.model.rows import Row
from printkit.model.tabletop import DeclaredZone

T = TypeVar("T")
# A component's id and the id of one of its rows.
Kind = tuple[str, str]


def look_up(name: str, known: Mapping[str, T]) -> T | None:
    """An id as it is written comes first, as `A+` and `A-` have one key."""
    return next((known[each] for each in (f"={name}", *spellings(name)) if each in known), None)


def title_of(row: Row) -> str:
    return row.values.get("name", "").replace("*", "")


class Names:
    """`pieces` gives the rows that a name may mean, and `components` all the rows of a component or a kind of piece."""

    def __init__(self, kit: Kit) -> None:
        self.zones: dict[str, DeclaredZone] = {key(zone.name): zone for zone in kit.zones.values() if zone.name}
        self.zones |= {key(name): zone for name, zone in kit.zones.items()}
        self.values = {key(name): name for name in kit.values.values}
        self.components: dict[str, set[Kind]] = defaultdict(set)
        by_id: dict[str, set[Kind]] = defaultdict(set)
        by_name: dict[str, set[Kind]] = defaultdict(set)
        for component in kit.components.values():
            for word in {key(component.id), key(component.name), component.kind, "piece"}:
                self.components[word] |= {(component.id, name) for name in component.pieces}
            for name, row in component.pieces.items():
                by_id[f"={name}"].add((component.id, name))
                by_id[key(name)].add((component.id, name))
                for word in {name, title_of(row)} - {""}:
                    for longer in (
                        word,
                        f"{word} {component.id}",
                        f"{word} {component.name}",
                        f"{component.id} {word}",
                    ):
                        by_name[key(longer)].add((component.id, name))
        self.components = dict(self.components)
        self.pieces = {**by_name, **by_id}
        self.spaces = {name: _spaces(board.spaces) for name, board in kit.boards.items()}
        self.all = {*self.zones, *self.values, *self.pieces, *(name for own in self.spaces.values() for name in own)}


def _spaces(spaces: Mapping[str, Row]) -> dict[str, str]:
    """A route also goes by its two ends, in either order, unless another joins them too."""
    named: dict[str, list[str]] = defaultdict(list)
    for name, space in spaces.items():
        ends = [space.cell("from"), space.cell("to")]
        for word in {title_of(space), " ".join(ends).strip(), " ".join(ends[::-1]).strip()} - {""}:
            named[key(word)].append(name)
    unique = {word: own[0] for word, own in named.items() if len({*own}) == 1}
    return unique | {word: name for name in spaces for word in (key(name), f"={name}")}


def names_of(kit: Kit) -> Names:
    names: Names = vars(kit).get("_names") or vars(kit).setdefault("_names", Names(kit))
    return names
