"""Turns the `zones` of game.yaml into the zones and variables that a rules.py would have declared."""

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
from printkit.engine.geometry.open_cells import OpenFlatHex, OpenHex, OpenSquare
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.numbers import Number
from printkit.engine.plain.outcomes import DEAL, ROLL
from printkit.engine.plain.places import SEATS, attribute_of
from printkit.engine.plain.table_game import TableGame
from printkit.engine.zones.dice import Die
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.piles import Bag, Deck, Hand, Pile, Supply, Tally, Zone, respecify
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import FaceDown, Market, Routes, Spaces, Spot, Track
from printkit.model.kit import Kit
from printkit.model.problems import fault
from printkit.model.tabletop import DeclaredZone

# Makes the engine's zone for each kind that game.yaml can declare.

_CELLS = {"hex": OpenHex, "flat-hex": OpenFlatHex}


def zone_for(declared: DeclaredZone, kit: Kit) -> Zone[Any]:
    zone = _of_its_kind(declared, kit)
    # A zone's name is a template, in which {} is its player.
    label = declared.label.replace("{", "{{").replace("}", "}}")
    respecify(zone, id=declared.id, name=f"{{}}'s {label}" if declared.each_player else capitalised(label))
    if declared.each_player and zone.starts_full and not isinstance(zone, Die):
        respecify(zone, starts_with=_share(declared, kit))
    return zone


def _of_its_kind(declared: DeclaredZone, kit: Kit) -> Zone[Any]:
    holds: Any = declared.holds
    first = holds[0] if holds else ""
    options = _options(declared)
    refill = attribute_of(kit.zones[declared.refill]) if declared.refill else ""
    makers: dict[str, Callable[[], Zone[Any]]] = {
        "deck": lambda: Deck(holds, refill, **options),
        "bag": lambda: Bag(holds, refill, **options),
        "supply": lambda: Supply(holds, **options),
        "hand": lambda: Hand(holds, **options),
        "pile": lambda: Pile(holds, **options),
        "market": lambda: Market(holds, declared.board or declared.places, **options),
        "spaces": lambda: Spaces(holds, declared.board, declared.capacity, **options),
        "routes": lambda: Routes(holds, declared.board, **options),
        "face-down": lambda: FaceDown(holds, declared.board, **options),
        "table": lambda: OpenTable(holds, _CELLS.get(kit.components[first].shape, OpenSquare), **options),
        "on-pieces": lambda: OnPieces(holds, declared.hosts, declared.capacity, **options),
        "spot": lambda: Spot(declared.board, piece=first, **options),
        "sheet": lambda: Sheet(declared.board),
        "dice": lambda: Die(first, declared.reads) if first else _ordinary_dice(declared.count or 1),
        "track": lambda: Track(first, declared.board, _numbered_space(kit, declared.board), **options),
        "tally": lambda: Tally(holds, **options),
        "bank": lambda: Bank(holds, **options),
        "purse": lambda: Purse(holds, **options),
    }
    return makers[declared.kind]()


def _options(declared: DeclaredZone) -> Any:
    options: dict[str, Any] = {"room": declared.room}
    if declared.seen_by:
        options["seen_by"] = declared.seen_by
    if declared.only:
        options["only"] = lambda holder, piece: declared.admits(piece.row)
    return options


def _ordinary_dice(count: int) -> Die:
    """They are on the table only while they show something."""
    dice = Die()
    dice._showing = [number % 6 + 1 for number in range(count)]
    respecify(dice, room=count)
    return dice


def _share(declared: DeclaredZone, kit: Kit) -> Callable[[Area, Piece], bool]:
    """Whether a piece starts as this player's. With fewer than the most players, some shares stay in the box."""
    if declared.share in ("", "equally"):
        most = kit.most_players
        return lambda player, piece: piece.serial % most == player.index
    cells = (row.cell(declared.share) for row in kit.whole.starting_in(declared))
    values = [*dict.fromkeys(filter(None, cells))]
    return lambda player, piece: piece.row.cell(declared.share) in values[player.index : player.index + 1]


def _numbered_space(kit: Kit, board: str) -> Callable[[Any, int], str | int | None] | None:
    """A marker stands on the last space whose printed number it has reached, and beside the track before the first.

    None for a track without numbers, whose first space is 0.
    """
    spaces = kit.boards[board].spaces.values()
    numbers = {int(cell): space.id for space in spaces if (cell := space.cell("number")).removeprefix("-").isdecimal()}

    def space_for(holder: Any, number: int) -> str | None:
        reached = [each for each in numbers if each <= number]
        return numbers[max(reached)] if reached else None

    return space_for if numbers else None


# Extends a `TableGame`, its `Player` and its pieces with what game.yaml declares.


def table_blueprint(game: type[TableGame], kit: Kit) -> Blueprint:
    if not kit.zones:
        raise fault(where_declared(game, game, ""), "a TableGame takes its zones from game.yaml; add 'zones' there")
    name, player = _seats_of(game)
    seats: Each[Any] = Each(_with_zones(player, game, kit, {}), _player_ids)
    seats.is_inline = True
    blueprint = Blueprint(cast(type[TableGame], _with_zones(game, game, kit, {name: seats})), kit, _pieces(game, kit))
    for step in (DEAL, ROLL):
        blueprint.waiting[step].rule = blueprint.cls.steps[step] = game.SETUP_RULE
    return blueprint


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
