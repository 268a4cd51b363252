"""Where the printed pieces are, and which of them a player cannot see."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.secrecy.private_variables import hidden_variables
from printkit.engine.state.events import EVERYONE, viewer
from printkit.engine.state.simultaneous import SEALED
from printkit.engine.view.placing import in_play, lying_in, zones_on_table
from printkit.engine.zones.dice import Die
from printkit.engine.zones.piles import Pile, Zone
from printkit.engine.zones.spaces import Spaces

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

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
    """What a seat cannot see, as dotted paths into `to_data()`, and the deck that the cards came from."""

    paths: Sequence[str]
    deck: Sequence[str] = ()


def secrets(game: "Game", seat: int) -> list[Secret]:
    zones = game._ledger.zones
    piles = [zone for zone in zones if zone.secret and not zone.starts_full]
    others = [each.path for each in hidden_variables(game, viewer(seat))]
    others += [f"{SEALED}.{other}" for other in sorted(game._sealed_moves) if other != seat]
    if not others and all(zone.viewers() == EVERYONE for zone in piles):
        return []
    unseen = [zone.spec.id for zone in piles if not zone.viewers() & viewer(seat)]
    return [Secret([*unseen, *others], [piece.id for zone in zones if zone.shuffled for piece in zone])]


def placements(game: "Game") -> list[Placement]:
    shown: set[Piece] = set()
    placed = [*_on_table(game, shown, with_stocks=True)]
    # A token that stands in for a card is in the box as far as the ledger knows.
    boxed = (piece for zone in game._ledger.zones if not in_play(zone) for piece in zone._held if piece not in shown)
    return placed + _heaped(boxed, BOX, back=False)


def placements_in_play(game: "Game") -> list[Placement]:
    """Without what is in the box, or still in a deck or a supply."""
    return [each for each in _on_table(game, set(), with_stocks=False) if each.zone != SUPPLY]


def _on_table(game: "Game", shown: set[Piece], with_stocks: bool) -> Iterator[Placement]:
    zones = zones_on_table(game)
    mats = {zone.spec.id: str(zone) for zone in zones if zone.kind == "mat"}
    for zone in (zone for zone in zones if zone._held):
        spec = zone.spec
        if spec.is_home and zone.kind in ("supply", "deck", "bag") and not (spec.at or spec.back):
            yield from _heaped(zone._held, SUPPLY, zone.secret) if with_stocks else ()
        elif isinstance(zone, Pile | Spaces) or zone.spec.hosts:
            yield from _one_by_one(game, zone, mats, shown)
        else:
            heaps = Counter(_one_by_one(game, zone, mats, shown))
            yield from (each._replace(copies=count) for each, count in heaps.items())


def _one_by_one(game: "Game", zone: Zone[Any], mats: dict[str, str], shown: set[Piece]) -> Iterator[Placement]:
    name = str(zone)
    viewers = zone.viewers()
    for piece, lying in lying_in(game, zone):
        shown.add(piece)
        is_hidden = viewers | game._ledger.known.get(piece, 0) != EVERYONE
        is_unrolled = isinstance(zone, Die) and lying.slot >= len(zone.showing)
        yield Placement(
            piece.component,
            piece.id,
            zone=SUPPLY if is_unrolled else mats.get(lying.host, name),
            space=lying.space if lying.host else None,
            back=is_hidden or lying.back,
            angle=lying.angle,
            owner=zone.area.seat if is_hidden and zone.spec.seen_by == "owner" else None,
            side=lying.side or 1,
            below=zone.spec.below,
        )


def _heaped(pieces: Iterable[Piece], zone: str, back: bool) -> list[Placement]:
    counts = Counter((piece.component, piece.id) for piece in sorted(pieces, key=attrgetter("serial")))
    return [Placement(component, name, zone, None, count, back) for (component, name), count in counts.items()]
