"""What playing a move gives back: sentences with their rules, and the pieces that moved."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from printkit.engine.declare.pieces import Piece, Space
    from printkit.engine.zones.piles import Spec

# A move of a piece as the ledger notes it: the piece, its tag, the zone and space that it left, those that it reached,
# and who saw which piece it was. A plain tuple is the quickest to make.
Moved = tuple["Piece", int, "Spec", "Space | None", "Spec", "Space | None", int]

# Who can see something is a number with a bit for each seat, above one for onlookers.
EVERYONE = -1
NOBODY = 0


def viewer(seat: int | None) -> int:
    return 1 if seat is None else 2 << seat


def scene_id(tag: int) -> str:
    return f"p{tag}"


class Transfer(NamedTuple):
    """A piece went from one zone or space to another. `id` is its id in `scene()`; `piece` is its row, if known."""

    id: str
    component: str
    piece: str | None
    from_zone: str
    from_space: str | None
    to_zone: str
    to_space: str | None


class _Told(NamedTuple):
    rule: str
    text: str
    seat: int | None = None
    public: str = ""


class Event(_Told):
    """Something that happened, and the rule that caused it. If `seat` is set, the other seats are told `public`.

    `told_to(seat)` is the sentence for one seat. `transfers` are the pieces that moved, and `transfers_for(seat)`
    the same without what that seat cannot see.
    """

    _moved: Sequence[Moved] = ()
    _texts: Mapping[int | None, str] = {}

    def __str__(self) -> str:
        return self.text

    def told_to(self, seat: int | None) -> str:
        if self._texts:
            return self._texts[seat]
        return self.text if self.seat is None or self.seat == seat else self.public

    @property
    def transfers(self) -> list[Transfer]:
        return self._transfers(None)

    def transfers_for(self, seat: int | None) -> list[Transfer]:
        return self._transfers(viewer(seat))

    def _transfers(self, looking: int | None) -> list[Transfer]:
        return [
            Transfer(
                scene_id(tag),
                piece.component,
                piece.id if looking is None or viewers & looking else None,
                source.id,
                getattr(left, "id", None),
                target.id,
                getattr(reached, "id", None),
            )
            for piece, tag, source, left, target, reached, viewers in self._moved
        ]
