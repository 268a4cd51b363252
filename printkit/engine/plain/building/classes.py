"""Extends a `TableGame`, its `Player` and its pieces with what game.yaml declares."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from printkit.engine.compile.blueprint import Blueprint
from printkit.engine.compile.catalogue import declared_things
from printkit.engine.compile.members import members
from printkit.engine.compile.source_lines import where_declared
from printkit.engine.compile.type_hints import hints_of
from printkit.engine.declare.areas import Area, Each, PerSeat, Player
from printkit.engine.declare.piece_state import counters, flipped, turned_by
from printkit.engine.declare.pieces import Piece, Thing
from printkit.engine.declare.standings import score
from printkit.engine.declare.variables import counter
from printkit.engine.plain.attributes import SEATS, attribute_of
from printkit.engine.plain.building.zones import zone_for
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.numbers import Number
from printkit.engine.plain.outcomes import DEAL, ROLL
from printkit.engine.plain.table_game import UNSEEN, PlainTable, TableGame
from printkit.engine.zones.piles import Pile
from printkit.model.kit import Kit
from printkit.model.problems import fault
from printkit.model.tabletop import DeclaredZone


def table_blueprint(game: type[TableGame], kit: Kit) -> Blueprint:
    if not kit.zones:
        raise fault(where_declared(game, game, ""), "a TableGame takes its zones from game.yaml; add 'zones' there")
    name, player = _seats_of(game)
    seats: Each[Any] = Each(_with_zones(player, game, kit, {}), _player_ids)
    seats.is_inline = True
    added = {name: seats} | _pile_for_the_unseen(game, kit)
    blueprint = Blueprint(cast(type[TableGame], _with_zones(game, game, kit, added)), kit, _pieces(game, kit))
    for step in (DEAL, ROLL):
        blueprint.waiting[step].rule = blueprint.cls.steps[step] = game.SETUP_RULE
    return blueprint


def _pile_for_the_unseen(game: type[TableGame], kit: Kit) -> dict[str, Any]:
    """Bots and `view` can look in the box, so what a setup deals there is kept face down instead."""
    uses_box = any(re.search(r"(?i)\b(box|remove)\b", line.text) for line in kit.setup)
    hidden = (zone for zone in kit.zones.values() if zone.kind in ("deck", "bag", "hand", "face-down"))
    components = tuple(dict.fromkeys(name for zone in hidden for name in zone.holds))
    if issubclass(game, PlainTable) or not (uses_box and components):
        return {}
    return {UNSEEN: Pile(components, seen_by="nobody", name="Out of the game", room=1)}


def _player_ids(game: TableGame) -> list[str]:
    return [f"player{seat + 1}" for seat in range(game.players)]


def _seats_of(game: type[TableGame]) -> tuple[str, type[Player]]:
    """The attribute that has an area for each seat, and their class."""
    for name, each in members(game).groups.items():
        if issubclass(each.kind, Player) and not isinstance(each, PerSeat):
            if each.kind._of or each.ids:
                message = "the players of a TableGame are player1, player2 and so on; give them no 'of' and no ids"
                raise fault(where_declared(game, game, name), message)
            return name, each.kind
    return SEATS, Player


def _with_zones(holder: type, game: type, kit: Kit, added: dict[str, Any]) -> Any:
    """A subclass of the game with the shared zones, or of its `Player` with those that each player has."""
    for declared in kit.zones.values():
        if declared.each_player != issubclass(holder, Area):
            continue
        attribute = attribute_of(declared)
        if hasattr(holder, attribute):
            message = f"game.yaml has a zone '{declared.id}' already; use that one, or give this another name"
            raise fault(where_declared(game, holder, attribute), message)
        title = capitalised(declared.label)
        added[attribute] = counter(title, declared.start) if declared.kind == "number" else zone_for(declared, kit)
        if declared.is_score:
            scored = score(title, seen_by="owner" if declared.seen_by == "owner" else "everyone")
            added[f"{attribute} as a score"] = scored(_value_of(declared))
    # The engine reads no member of a class in its own modules.
    module = "builtins" if holder.__module__.startswith("printkit.engine.") else holder.__module__
    return type(holder.__name__, (holder,), {"__module__": module, **added})


def _value_of(declared: DeclaredZone) -> Callable[[Area], int]:
    return lambda player: Number(player, declared).value


def _pieces(game: type[TableGame], kit: Kit) -> list[type[Thing]]:
    """Any piece can be turned, flipped and given counters, unless its class has another use for those names."""
    own = {kind._of: kind for kind in declared_things(game) if issubclass(kind, Piece)}
    classes: list[type[Thing]] = []
    for name, component in kit.components.items():
        base = own.get(name, Piece)
        # Most pieces are never turned, so the rows in which they lie are no wider for it.
        turns = replace(turned_by(60 if "hex" in component.shape else 90), needs_room=False)
        states = {"turns": turns, "flipped": flipped(), "counters": counters()}
        added = {key: state for key, state in states.items() if not (hasattr(base, key) or key in hints_of(base))}
        classes.append(type(base.__name__, (base,), {"__module__": "builtins", **added}, of=name))
    return classes
