"""Which areas lie together at one player's place."""

from contextlib import suppress
from typing import TYPE_CHECKING

from printkit.engine.declare.areas import Area, Player

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def picked_areas(game: "Game") -> tuple[int, ...]:
    """The numbers of the areas that the seats have picked, in their order.

    Until all have picked, some of the others keep their places for them.
    """
    for name, each in game._blueprint.groups.items():
        if each.picked:
            areas = getattr(game, name)._rows
            picked = [*dict.fromkeys([*getattr(game, each.picked), *(area for area in areas if area.in_play)])]
            picked += [area for area in areas if area not in picked][: max(0, game.players - len(picked))]
            return tuple(area._number for area in picked if isinstance(area, Area))
    return ()


def places_of_areas(game: "Game", picked: tuple[int, ...]) -> dict[int, int]:
    """The place of each area that is a player's, by the area's number. It asks the table before the setup."""
    areas: list[Area] = game._blueprint.table(game.players, game.variant)._areas
    players = {area.id: area.index for area in areas if isinstance(area, Player) and not area._numbered}
    places = {area._number: _place_of(area, players) for area in areas if not area._picked}
    found = {number: place for number, place in places.items() if place is not None}
    return found | {number: place for place, number in enumerate(picked)}


def _place_of(area: Area, players: dict[str, int]) -> int | None:
    """An area without a seat belongs to the player whose id it has, or whom one of its cells names."""
    if isinstance(area, Player):
        return area.index
    # A game's own `seat` may count on the setup.
    with suppress(LookupError, AttributeError, TypeError, ValueError):
        if isinstance(area.seat, int):
            return area.seat
    named = {players[word] for word in (area.id, *area.row.values.values()) if word in players}
    return named.pop() if len(named) == 1 else None
