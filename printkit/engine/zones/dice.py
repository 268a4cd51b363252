"""Dice that roll their printed sides, and show what they rolled."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

from printkit.engine.declare.pieces import Piece
from printkit.engine.zones.piles import Zone, respecify
from printkit.model.kit import Kit
from printkit.model.problems import fault

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger


class Die(Zone[Piece]):
    """The printed dice of a component. A side is the number in its `value`, or the word in the column `reads`.

    Without a component they are ordinary dice that the players bring.
    """

    __slots__ = ("_showing",)
    kind = "dice"
    starts_full = True

    def __init__(self, component: str = "", reads: str = "") -> None:
        super().__init__((component,) if component else (), name="Dice")
        respecify(self, reads=reads)
        self._showing: Sequence[int] = ()

    def _copy(self, ledger: "Ledger", area: Any) -> Self:
        twin = super()._copy(ledger, area)
        twin._showing = self._showing
        return twin

    @property
    def showing(self) -> list[int]:
        """The side, from 1, of each die of the last roll."""
        return [*self._showing]

    def sides(self, kit: Kit) -> list[Any]:
        if not self.spec.holds:
            return [1, 2, 3, 4, 5, 6]
        kit.pieces(self.spec.holds[0])
        component = kit.components[self.spec.holds[0]]
        if not component.sides:
            raise fault(component.where, f"the rules roll '{component.id}', so its kind must be die")
        reads = self.spec.reads
        return ["-".join(side[reads].split()) or "blank" if reads else side.number("value") for side in component.sides]


def throws(sides: Sequence[Any], count: int) -> list[tuple[tuple[Any, ...], int, list[int]]]:
    """Each result of so many alike dice, its weight, and sides that show it. Numbers are added up."""
    numeric = isinstance(sides[0], int)
    weights: Counter[tuple[Any, ...]] = Counter({(0,) if numeric else (): 1})
    shown: dict[tuple[Any, ...], list[int]] = {result: [] for result in weights}
    for _ in range(count):
        before = weights
        weights = Counter()
        earlier = shown
        shown = {}
        for result, weight in before.items():
            for number, side in enumerate(sides, 1):
                after = (result[0] + side,) if numeric else (*result, side)
                faces = [*earlier[result], number]
                weights[after] += weight
                # A move tells only the total, so the dice show its most even split.
                if after not in shown or max(faces) - min(faces) < max(shown[after]) - min(shown[after]):
                    shown[after] = faces
    return [(result, weights[result], shown[result]) for result in (sorted(weights) if numeric else weights)]
