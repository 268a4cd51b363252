"""Turns the `zones` of game.yaml into the zones and variables that a rules.py would have declared."""

from collections.abc import Callable
from typing import Any, cast

from printkit.engine.compile.catalogue import declared_things
from printkit.engine.compile.members import members
from printkit.engine.compile.source_lines import where_declared
from printkit.engine.declare.areas import Area, Each, PerSeat, Player
from printkit.engine.declare.piece_state import counters, flipped, turned_by
from printkit.engine.declare.pieces import Piece, Space, Thing
from printkit.engine.declare.standings import score
from printkit.engine.declare.variables import counter
from printkit.engine.geometry.open_cells import OpenFlatHex, OpenHex, OpenSquare
from printkit.engine.plain.numbers import Number, attribute_of
from printkit.engine.state.game import Game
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

_CELLS = {"hex": OpenHex, "flat-hex": OpenFlatHex}
# The attribute for the players' areas, unless the rules have one of their own.
_SEATS = "seats"


def with_declared_zones(game: type[Game], kit: Kit) -> type[Game]:
    """A subclass that also has the kit's zones. Those that each player has are added to its `Player`."""
    if not kit.zones:
        raise fault(where_declared(game, game, ""), "a TableGame takes its zones from game.yaml; add 'zones' there")
    groups = members(game).groups.items()
    seats = ((name, each) for name, each in groups if issubclass(each.kind, Player) and not isinstance(each, PerSeat))
    name, own = next(seats, (_SEATS, Each(Player)))
    if own.kind._of or own.ids:
        message = "the players of a TableGame are player1, player2 and so on; give its Player no 'of' and no ids"
        raise fault(where_declared(game, game, name), message)
    players: Each[Any] = Each(
        _extended(own.kind, game, kit), lambda game: [f"player{n + 1}" for n in range(game.players)]
    )
    players.is_inline = True
    return cast(type[Game], _extended(game, game, kit, {name: players}))


def _extended(holder: type, game: type, kit: Kit, more: dict[str, Any] | None = None) -> Any:
    added = dict(more or {})
    for declared in (each for each in kit.zones.values() if each.each_player == issubclass(holder, Area)):
        attribute = attribute_of(declared)
        if hasattr(holder, attribute):
            message = f"game.yaml has a zone '{declared.id}' already; use that one, or give this another name"
            raise fault(where_declared(game, holder, attribute), message)
        label = declared.name or declared.id.replace("-", " ").replace("_", " ")
        title = label[:1].upper() + label[1:]
        if declared.kind == "number":
            added[attribute] = counter(title, declared.start)
        else:
            added[attribute] = zone = _zone(declared, kit)
            name = f"\0's {label}" if declared.each_player else title
            respecify(zone, id=declared.id, name=name.replace("{", "{{").replace("}", "}}").replace("\0", "{}"))
        if declared.is_score:
            added[f"{attribute} as a score"] = score(title)(_value_of(declared))
    # The engine reads no member of a class in its own modules.
    module = "builtins" if holder.__module__.startswith("printkit.engine.") else holder.__module__
    return type(holder.__name__, (holder,), {"__module__": module, **added})


def _value_of(declared: DeclaredZone) -> Callable[[Area], int]:
    return lambda player: Number(player, declared).value


def _zone(declared: DeclaredZone, kit: Kit) -> Zone[Any]:
    holds: Any = declared.holds
    first = holds[0] if holds else ""
    options: Any = {"room": declared.room} | ({"seen_by": declared.seen_by} if declared.seen_by else {})
    if declared.only:
        options["only"] = lambda holder, piece: declared.admits(piece.row)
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
        "dice": lambda: _dice(declared, first),
        "track": lambda: Track(first, declared.board, _numbered_space(kit, declared.board), **options),
        "tally": lambda: Tally(holds, **options),
        "bank": lambda: Bank(holds, **options),
        "purse": lambda: Purse(holds, **options),
    }
    zone = makers[declared.kind]()
    if declared.each_player and zone.starts_full and not isinstance(zone, Die):
        respecify(zone, starts_with=_share(declared, kit))
    return zone


def _dice(declared: DeclaredZone, component: str) -> Die:
    dice = Die(component, declared.reads)
    if not component:
        # Ordinary dice are on the table only while they show something.
        dice._showing = [number % 6 + 1 for number in range(declared.count or 1)]
        respecify(dice, room=len(dice._showing))
    return dice


def _share(declared: DeclaredZone, kit: Kit) -> Callable[[Area, Piece], bool]:
    """Whether a piece starts as this player's. With fewer than the most players, some shares stay in the box."""
    if declared.share in ("", "equally"):
        most = kit.most_players
        return lambda player, piece: piece.serial % most == player.index
    cells = (row.cell(declared.share) for row in kit.whole.starting_in(declared))
    values = [*dict.fromkeys(filter(None, cells))]
    return lambda player, piece: piece.row.cell(declared.share) == values[player.index]


def _numbered_space(kit: Kit, board: str) -> Callable[[Any, int], Space | str | int | None]:
    """A marker stands on the space that is printed with its number, and beside the track before the first."""
    spaces = kit.boards[board].spaces.values()
    numbers = {int(cell): space.id for space in spaces if (cell := space.cell("number")).removeprefix("-").isdecimal()}

    def space(holder: Any, number: int) -> str | int | None:
        reached = [each for each in numbers if each <= number]
        return numbers[max(reached)] if reached else None if numbers else number

    return space


def piece_classes(game: type[Game], kit: Kit) -> list[type[Thing]]:
    """On a plain table any piece can be turned, flipped, and given counters."""
    own = {kind._of: kind for kind in declared_things(game) if issubclass(kind, Piece)}
    classes: list[type[Thing]] = []
    for name, component in kit.components.items():
        base = own.get(name, Piece)
        states = {
            "turns": turned_by(60 if "hex" in component.shape else 90),
            "flipped": flipped(),
            "counters": counters(),
        }
        added = {key: state for key, state in states.items() if not hasattr(base, key)}
        classes.append(type(base.__name__, (base,), {"__module__": "builtins", **added}, of=name))
    return classes
