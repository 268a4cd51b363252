"""What the start screen and the panels show of each seat before the engine has loaded: its role and its colour."""

from collections.abc import Iterator
from contextlib import suppress

from printkit.engine import Area, Data, Game, Kit
from printkit.engine.state.starting import start
from printkit.model.colours import colour, hex_code
from printkit.play.referee.seat_panels import identity


def _new_games(kit: Kit) -> Iterator[Game]:
    """One for each number of players, with the expansions that it needs."""
    for players in range(kit.including(kit.expansions).players[1] + 1):
        roomy = (each for each in kit.selections() if each.players[0] <= players <= each.players[1])
        if played := next(roomy, None):
            yield start(played, players)


def seat_looks(kit: Kit) -> Data:
    """`roles` go by the number of players, and `tints` by an area's id."""
    games = [*_new_games(kit)]
    tints = {area.id: tint for game in games for area in game._areas if (tint := _tint(area, kit))}
    return {"roles": {game.players: [identity(game, n) for n in range(game.players)] for game in games}, "tints": tints}


def _tint(area: Area, kit: Kit) -> str | None:
    """The colour that its `colour` column, or else its id, names."""
    for word in (area.row.values.get("colour"), area.row.values.get("color"), area.id):
        with suppress(ValueError):
            if word and (found := colour(word, kit.palette)):
                return hex_code(found)
    return None
