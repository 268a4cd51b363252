"""Who may see a zone or a variable."""

from typing import Any, Literal

from printkit.engine.state.events import EVERYONE, NOBODY, viewer

Sight = Literal["everyone", "owner", "team", "others", "nobody"]
# These have no meaning for what belongs to the game itself.
NEED_AN_OWNER = ("owner", "team", "others")


def viewers_of(sight: Sight, area: Any) -> int:
    """Seats are a team if their players have the same `team`, unless that is None or empty."""
    if sight == "everyone":
        return EVERYONE
    if sight == "nobody" or area.seat is None:
        return NOBODY
    own = viewer(area.seat)
    game = area.game
    if sight == "others":
        return sum(map(viewer, range(game.players))) - own
    if sight == "owner" or (team := game.player_at(area.seat).team) in (None, ""):
        return own
    return sum(viewer(seat) for seat in range(game.players) if getattr(game.player_at(seat), "team", None) == team)
