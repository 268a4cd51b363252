"""Where the printed pieces are, and which of them a player cannot see."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.model.kit import Kit
from printkit.model.problems import suggest

BOX = "Box"
SUPPLY = "Supply"


class Placement(NamedTuple):
    """So many `copies` of a piece lie in a zone, which is a name for people, such as "Green's hand".

    With `space`, they lie on that space of a board or mat in the same zone, or `below` it. With `back`, they are face
    down, and only `owner` may look. `side` is the side that a die shows.
    """

    component: str
    id: str
    zone: str
    space: str | None = None
    copies: int = 1
    back: bool = False
    angle: float = 0
    owner: int | None = None
    side: int = 1
    below: bool = False


class Secret(NamedTuple):
    """Lists of cards that a seat cannot see, as dotted paths into `to_data()`, and the deck that they came from."""

    paths: Sequence[str]
    deck: Sequence[str] = ()


def leftovers(kit: Kit, placed: Iterable[Placement], component: str, zone: str, back: bool = False) -> list[Placement]:
    """The copies of a component that are not in `placed`: a supply, or a deck. Overdrawing it fails the count."""
    used: Counter[str] = Counter()
    for placement in placed:
        if placement.component == component:
            used[placement.id] += placement.copies
    pieces = kit.pieces(component).values()
    return [Placement(component, p.id, zone, None, p.count - used[p.id], back) for p in pieces if p.count > used[p.id]]


def miscounts(kit: Kit, placements: Sequence[Placement]) -> Iterator[str]:
    """How these placements fail to put every printed piece in exactly one place that exists."""
    counts: Counter[tuple[str, str]] = Counter()
    hosts: dict[str, list[str]] = {}
    for placement in placements:
        counts[placement.component, placement.id] += placement.copies
        if placement.copies < 0:
            yield f"{placement.zone} holds {placement.copies} of {placement.component} '{placement.id}'"
        if placement.component in kit.components and kit.components[placement.component].boards:
            hosts.setdefault(placement.zone, []).append(placement.component)
    for component in kit.components.values():
        for piece in component.pieces.values():
            if (found := counts.pop((component.id, piece.id), 0)) != piece.count:
                yield f"{found} of {component.id} '{piece.id}' are in the game, and {piece.count} are printed"
    for component_id, piece_id in counts:
        yield f"no {component_id} '{piece_id}' is printed"
    for placement in placements:
        if placement.space is not None:
            boards = [kit.components[name].spaces for name in hosts.get(placement.zone, ())]
            if not any(placement.space in spaces for spaces in boards):
                advice = suggest(str(placement.space), (name for spaces in boards for name in spaces))
                yield f"{placement.zone} has no space '{placement.space}' ({advice})"
