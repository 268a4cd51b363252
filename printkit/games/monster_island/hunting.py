"""How far a monster is from its prey, for the bots."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from . import routes
from .rules import MonsterIsland
from .table import Land, Monster, Part

Shape = tuple[tuple[Part, Land], ...]


class Ground(NamedTuple):
    """Sets of hexes, as in `routes`. `weak` has the pieces that an attack of 1, of 2 and of more would rob."""

    humans: int
    rivals: int
    weak: tuple[int, int, int]
    bite: int

    def weak_to(self, strength: int) -> int:
        return self.weak[min(strength, len(self.weak)) - 1]


class Way(NamedTuple):
    """The steps until a monster can eat a human, and until it can take one from a rival."""

    meal: int
    robbery: int


def ground_of(game: MonsterIsland, own: Monster) -> Ground:
    rivals = bare = small = large = 0
    for rival in game.colours:
        if rival is not own:
            head, its_small, its_large = _by_size((*rival.body.items(),), rival.head)
            rivals |= head | its_small | its_large
            if rival.eaten:
                bare = bare | head * game.is_bare(rival)
                small = small | its_small
                large = large | its_large
    humans = _hexes((*game.living.spaces, *game.dead.spaces))
    return Ground(humans, rivals, (bare, bare | small, bare | small | large), game.bite(own))


def way_of(game: MonsterIsland, own: Monster) -> Way:
    return way_from(own.head, (*own.body.items(),), ground_of(game, own))


@lru_cache(64)
def way_from(head: Land, shape: Shape, ground: Ground) -> Way:
    """For a monster of this shape, which does not turn."""
    offsets = tuple([routes.bit(at) - routes.bit(head) for _, at in shape])
    room = routes.room_for(offsets, routes.open_land(head.siblings[0]) & ~ground.rivals)
    striking = routes.beside(ground.weak_to(ground.bite))
    for (part, _), offset in zip(shape, offsets):
        if part.attack and (weak := ground.weak_to(part.attack)):
            in_range = routes.beside(weak, 1 if part.kind == "tail" else part.range)
            striking |= routes.shifted(in_range, offset)
    if striking:
        by_rivals = routes.beside(ground.rivals)
        striking &= reduce(or_, [routes.shifted(by_rivals, offset) for offset in offsets])
    return Way(routes.steps(head, routes.beside(ground.humans), room), routes.steps(head, striking, room))


def reach_of(own: Monster) -> int:
    """The steps that a neck or an antenna may save."""
    return max([part.range - 1 if part.kind == "neck" else part.amount * (part.kind == "antenna") for part in own.body])


@lru_cache(16)
def _hexes(spaces: Iterable[Land]) -> int:
    return routes.hexes(spaces)


@lru_cache(32)
def _by_size(shape: Shape, head: Land) -> tuple[int, int, int]:
    """The head, the other small pieces, and the other large ones."""
    small, large = (routes.hexes(at for part, at in shape if part.size == size and at is not head) for size in (1, 2))
    return routes.hexes([head]), small, large
