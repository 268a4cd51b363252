"""The hex map: neighbours, distances and turning."""

from functools import cache

from printkit.engine import HEX_STEPS, Kit

DIRECTIONS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
Spot = tuple[int, int]


class Island:
    def __init__(self, kit: Kit) -> None:
        hexes = kit.boards["island"].spaces.values()
        self.spot = {h.id: (h.number("q"), h.number("r")) for h in hexes}
        self.region = {h.id: h["sector"] for h in hexes}
        self.open_at = {self.spot[h.id]: h.id for h in hexes if "blocked" not in h.tags}
        self.coast = [h.id for h in hexes if "coast" in h.tags]
        self.inland = [h.id for h in hexes if not h.tags & {"beach", "blocked"}]
        # The passable hex in each direction; none at a mountain or the sea.
        self.towards = {
            direction: {name: self.open_at.get((q + dq, r + dr)) for name, (q, r) in self.spot.items()}
            for direction, (dq, dr) in zip(DIRECTIONS, HEX_STEPS)
        }
        self.around = {name: [to for way in self.towards.values() if (to := way[name])] for name in self.spot}
        self._swings: dict[tuple[str, str, bool], list[str | None]] = {}
        self._within: dict[tuple[str, int], list[str]] = {}

    def distance(self, one: str, other: str) -> int:
        (q1, r1), (q2, r2) = self.spot[one], self.spot[other]
        return _length(q1 - q2, r1 - r2)

    def within(self, centre: str, reach: int) -> list[str]:
        """The passable hexes 1 to `reach` away as the crow flies, in reading order."""
        if (centre, reach) not in self._within:
            (q, r), span = self.spot[centre], range(-reach, reach + 1)
            spots = ((q + dq, r + dr) for dr in span for dq in span if (dq or dr) and abs(dq + dr) <= reach)
            self._within[centre, reach] = [self.open_at[spot] for spot in spots if spot in self.open_at]
        return self._within[centre, reach]

    def swing(self, piece: str, pivot: str, clockwise: bool) -> list[str | None]:
        """The hexes that a piece crosses in a turn of 60 degrees, ending with the one where it lands."""
        if (key := (piece, pivot, clockwise)) not in self._swings:
            (q, r), (pivot_q, pivot_r) = self.spot[piece], self.spot[pivot]
            arc = _arc(q - pivot_q, r - pivot_r, clockwise)
            self._swings[key] = [self.open_at.get((pivot_q + dq, pivot_r + dr)) for dq, dr in arc]
        return self._swings[key]


def _length(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2


@cache
def _arc(q: int, r: int, clockwise: bool) -> list[Spot]:
    """A piece n hexes from the pivot goes n hexes along its ring."""
    radius = _length(q, r)
    if not radius:
        return [(q, r)]
    sides = zip(HEX_STEPS, HEX_STEPS[2:] + HEX_STEPS[:2])
    ring = [
        (cq * radius + sq * along, cr * radius + sr * along) for (cq, cr), (sq, sr) in sides for along in range(radius)
    ]
    ring = ring if clockwise else ring[::-1]
    after = ring.index((q, r)) + 1
    return (ring + ring)[after : after + radius]
