"""Where an enemy goes: the procedure on the player aid, step for step."""

from typing import NamedTuple

from .table import Table


class Approach(NamedTuple):
    """`way[n]` holds the squares n steps along any shortest way to a square next to `target`."""

    target: str
    way: list[int]


def approach(table: Table, enemy: str) -> Approach | None:
    """The Killdozer that it can get next to in the fewest steps. Ties: lowest health, then lowest number."""
    grid = table.facts.grid
    next_to = {name: table.facts.next_to[square] for name, square in table.standing().items()}
    goal = 0
    for squares in next_to.values():
        goal |= squares
    way = grid.rings(grid.bit[table.enemies[enemy]["at"]], table.free(), goal)
    nearest = [name for name, squares in next_to.items() if squares & way[-1]]
    if not nearest:
        return None
    _, _, target = min([(table.killdozers[name]["health"], table.facts.number[name], name) for name in nearest])
    return Approach(target, grid.narrow(way, next_to[target]))


def hideout(table: Table, enemy: str) -> str:
    """Within one move, the square with the longest way to the nearest Killdozer."""
    grid = table.facts.grid
    here = grid.bit[table.enemies[enemy]["at"]]
    free = table.free() | here
    in_reach = sum(grid.rings(here, free, limit=table.facts.stats[enemy]["movement"]))
    rings = grid.rings(grid.set_of(table.standing().values()), free)
    return grid.first(next((ring & in_reach for ring in reversed(rings) if ring & in_reach), here))
