"""The attributes under which a game and its players have the zones of game.yaml."""

import keyword
from typing import Any

from printkit.engine.declare.areas import Area, Player
from printkit.engine.declare.pieces import Thing
from printkit.engine.state.game import Game
from printkit.engine.zones.piles import Zone
from printkit.model.tabletop import DeclaredZone

# The attribute for the players' areas, unless the rules have one of their own.
SEATS = "seats"
_OF_A_TABLE_GAME = (
    *("agenda", SEATS, "make", "last_reading", "end_turn", "follow_setup_line", "deal_at_random", "roll_at_random"),
    *("deal_from", "deal_to", "deal_on", "roll_of", "roll_die", "roll_ends"),
)
_TAKEN_IN_A_GAME = frozenset({*dir(Game), *Game.__annotations__, *_OF_A_TABLE_GAME})
_TAKEN_IN_A_PLAYER = frozenset({*dir(Player), *Area.__annotations__, *Thing.__annotations__})


def attribute_of(zone: DeclaredZone) -> str:
    """What a rules.py calls a zone: `draw_pile` for `draw-pile`, and `board_` for `board`, which every game has."""
    name = zone.id.lower().replace("-", "_")
    taken = _TAKEN_IN_A_PLAYER if zone.each_player else _TAKEN_IN_A_GAME
    return f"{name}_" if name in taken or keyword.iskeyword(name) else name


def holders_of(game: Game, declared: DeclaredZone) -> list[Any]:
    """Each player, or else the game."""
    return [game.player_at(seat) for seat in range(game.players)] if declared.each_player else [game]


def zone_of(holder: Any, declared: DeclaredZone) -> Zone[Any]:
    """The zone of the game or of a player. A marker's attribute is only its space or its number."""
    name = attribute_of(declared)
    return holder._ledger.zones[holder._markers[name]] if name in holder._markers else getattr(holder, name)


def declaration_of(zone: Zone[Any]) -> DeclaredZone | None:
    """None for the box, and for the zones that a rules.py adds."""
    return zone._ledger.game.kit.zones.get(zone.spec.id.rpartition(".")[2])
