"""What the start screen and the panels show of each seat before the engine has loaded: its role and its colour."""

from collections.abc import Iterator
from contextlib import suppress

from printkit.engine import Area, Data, Game, Kit
from printkit.engine.state.starting import start
from printkit.model.colours import colour, hex_code
from printkit.play.referee.seat_panels import figures_of, identity


def _new_games(kit: Kit) -> Iterator[Game]:
    """One for each number of players, with the expansions that it needs."""
    for players in range(kit.including(kit.expansions).players[1] + 1):
        roomy = (each for each in kit.selections() if each.players[0] <= players <= each.players[1])
        if played := next(roomy, None):
            yield start(played, players)


def seat_looks(kit: Kit) -> Data:
    """`roles` go by the number of players, and `tints` by an area's id, or else by a seat's number."""
    games = [*_new_games(kit)]
    tints = {area.id: tint for game in games for area in game._areas if (tint := _tint(kit, *_words_of(area)))}
    tints = tints or _of_pieces_per_player(kit)
    roles = {game.players: [identity(game, n, figures_of(game, n)) for n in range(game.players)] for game in games}
    return {"roles": roles, "tints": tints}


def _words_of(area: Area) -> list[str]:
    return [*(area.row.values.get(column, "") for column in ("colour", "color")), area.id]


def _of_pieces_per_player(kit: Kit) -> dict[str, str]:
    """Where the rules give the players no colour, the layout may have pieces for each."""
    for component in kit.components.values():
        if column := component.assembly.per_player:
            owners = dict.fromkeys(piece[column] for piece in component.pieces.values())
            return {str(seat): tint for seat, owner in enumerate(owners) if (tint := _tint(kit, owner))}
    return {}


def _tint(kit: Kit, *words: str) -> str | None:
    """The first colour that one of these words names."""
    for word in words:
        with suppress(ValueError):
            if found := colour(word, kit.palette):
                return hex_code(found)
    return None
