"""Which private variables a viewer cannot see."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.compile.members import members
from printkit.engine.declare.areas import Area
from printkit.engine.declare.variables import Private
from printkit.engine.secrecy.sight import viewers_of
from printkit.engine.state.events import EVERYONE, viewer

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


class Hidden(NamedTuple):
    holder: Any
    name: str
    declared: Private

    @property
    def path(self) -> str:
        """In `to_data()`."""
        area = self.holder
        if not isinstance(area, Area):
            return self.name
        return f"{area._group}.{area.index if area._numbered else area.id}.{self.name}"


def hidden_variables(game: "Game", looking: int) -> Iterator[Hidden]:
    for holder in (game, *game._areas) if game._blueprint.has_private_variables else ():
        yield from hidden_in(holder, game, looking)


def hidden_in(holder: Any, game: "Game", looking: int) -> Iterator[Hidden]:
    if looking != EVERYONE and game.ending is None:
        for name, declared in members(type(holder)).secrets.items():
            if not _viewers(declared, holder, game) & looking:
                yield Hidden(holder, name, declared)


def _viewers(declared: Private, holder: Any, game: "Game") -> int:
    if not callable(declared.seen_by):
        return viewers_of(declared.seen_by, holder)
    seats = set(declared.seen_by(holder))
    return EVERYONE if len(seats) == game.players > 1 else sum(map(viewer, seats))
