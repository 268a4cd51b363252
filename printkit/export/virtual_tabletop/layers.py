"""The layer of each component. The site puts a moved piece on top of its own layer, and under all higher ones."""

from collections.abc import Iterator

from printkit.engine.view.layout.stacking import area_of, layer_of
from printkit.engine.view.placing import Lying
from printkit.export.dealing import Habits
from printkit.export.piles import Pile
from printkit.export.table import Table
from printkit.model.kit import Component


def layers_of(table: Table) -> dict[Component, int]:
    """Counts from 1, in the order in which the scene would stack the components on one space.

    Those that are shuffled or piled together share a layer. So do two that the scene shows the other way up, and all
    those between them, so that `z` decides.
    """
    heights = {component: _height(table, component) for component in table.flats}
    ranks = {height: rank for rank, height in enumerate(sorted(set(heights.values())))}

    def ranks_in(*piles: Pile) -> set[int]:
        return {ranks[heights[item.flat.component]] for pile in piles for item in pile.items if item.flat}

    loose = {pile: ranks_in(pile) for pile in table.piles if not pile.fixed and pile.items[0].kind != "die"}
    together = [*loose.values(), *(ranks_in(*piles) for piles in table.pools), *_inverted(loose)]
    joined = {rank for group in together if group for rank in range(min(group) + 1, max(group) + 1)}
    return {
        component: sum(rank not in joined for rank in range(ranks[height] + 1)) for component, height in heights.items()
    }


def _height(table: Table, component: Component) -> tuple[int, float]:
    habits = table.habits.get(component.id, Habits())
    piece = Lying("", component.id, None, "", host="a board", on="a piece" * habits.rides, is_base=habits.is_base)
    return layer_of(table.painter.kit, piece), -area_of(component)


def _inverted(ranks: dict[Pile, set[int]]) -> Iterator[set[int]]:
    """Yields the ranks of each two piles where the upper one would otherwise be drawn under the lower."""
    lower: dict[int, list[Pile]] = {}
    for pile, own in ranks.items():
        for rank, piles in lower.items():
            if rank > min(own) and any(map(pile.overlaps, piles)):
                yield {rank, *own}
        lower.setdefault(max(own), []).append(pile)
