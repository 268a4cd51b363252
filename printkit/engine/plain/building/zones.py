"""Makes the engine's zone for each kind that game.yaml can declare."""

from collections.abc import Callable
from typing import Any

from printkit.engine.declare.areas import Area
from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.open_cells import OpenFlatHex, OpenHex, OpenSquare
from printkit.engine.plain.attributes import attribute_of
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.numbers import printed_numbers
from printkit.engine.zones.dice import Die
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.piles import Bag, Deck, Hand, Pile, Supply, Tally, Zone, respecify
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import FaceDown, Market, Routes, Spaces, Spot, Track
from printkit.model.kit import Kit
from printkit.model.tabletop import DeclaredZone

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
    numbers = {number: space for space, number in printed_numbers(kit.boards[board]).items()}

    def space_for(holder: Any, number: int) -> str | None:
        reached = [each for each in numbers if each <= number]
        return numbers[max(reached)] if reached else None

    return space_for if numbers else None
