"""The sentences for pieces that go from one place to another."""

from dataclasses import dataclass
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.narration.events import say, say_of
from printkit.engine.plain.narration.marks import angle_words
from printkit.engine.plain.narration.nouns import pieces_words, the_piece
from printkit.engine.plain.places import Location, owner_of
from printkit.engine.state.game import Game
from printkit.engine.zones.open_table import OpenTable

_PUTTING = ("put", "place", "lay")
_TAKING = ("take", "draw")


@dataclass(frozen=True)
class Journey:
    """So many pieces go from `source` to `target`, where they lie turned by some `degrees`."""

    verb: str
    count: int
    source: Location
    target: Location
    degrees: int = 0

    @property
    def is_from_stock(self) -> bool:
        """Nobody needs to be told that a cube comes from its supply."""
        return self.source.zone.kind in ("supply", "box") and self.target.zone.kind not in ("supply", "box")

    @property
    def actor(self) -> Any:
        """The player who makes the move, if that can be told."""
        giver = owner_of(self.source.zone)
        taker = owner_of(self.target.zone)
        if self.verb in _TAKING:
            return taker or giver
        is_between_players = giver and taker and giver is not taker
        if self.verb == "deal" or (self.verb == "move" and is_between_players):
            return None
        if self.verb in ("give", "pay"):
            return giver
        return giver or taker


def label(journey: Journey, what: str) -> str:
    """As an order: "move Jade from the market to Player 1's hand"."""
    verb = journey.verb
    origin = "" if journey.is_from_stock else f" {_from(journey.source)}"
    if verb == "remove":
        return f"remove {what} {_from(journey.source)}"
    if verb in _PUTTING or journey.target.zone.kind == "table":
        return f"{_put(journey.target)} {what}{origin} {_at(journey.target)}"
    return f"{verb} {what}{origin} {'into' if verb == 'shuffle' else 'to'} {journey.target.words()}"


def sentence(journey: Journey, what: str) -> str:
    """`what` are the words for the pieces."""
    told = _with_actor(journey, what) if journey.actor else _without_actor(journey, what)
    return f"{told}, turned {angle_words(journey.degrees)}." if journey.degrees else f"{told}."


def say_dealt(game: Game, piece: Piece, source: Location, target: Location) -> None:
    """For one piece that chance has picked. The box is open, but what goes there at random is not looked at."""
    if target.zone.kind == "box":
        say(game, f"{pieces_words(game.kit, [piece], unnamed=[piece])} {_from(source)} goes back in the box.")
    else:
        say_of(game, [piece], lambda what: _dealt(source, target, what))


def _dealt(source: Location, target: Location, what: str) -> str:
    owner = owner_of(target.zone)
    if owner and target.space is None:
        destination = "" if target.zone.kind == "hand" else f" for {target.words(owner)}"
        return f"{owner} gets {what} from {source.words(owner)}{destination}."
    if target.zone.kind == "table":
        return sentence(Journey("lay", 1, source, target), what)
    place = Location(target.zone) if target.zone.kind == "market" else target
    return f"{what} is dealt to {place.words()}."


def _with_actor(journey: Journey, what: str) -> str:
    verb, count, source, target = journey.verb, journey.count, journey.source, journey.target
    player = journey.actor
    origin = _from(source, player)
    is_from_hand = source.zone.kind == "hand" and owner_of(source.zone) is player
    if verb == "remove":
        return f"{player} removes {what} {origin}"
    if verb == "discard":
        return f"{player} discards {what}" if is_from_hand else f"{player} discards {what} {origin}"
    if verb == "shuffle" or target.zone.shuffled:
        return f"{player} shuffles {what} {origin} into {target.words(player)}"
    if verb in ("give", "pay") and is_from_hand and target.zone.kind == "hand":
        return f"{player} gives {what} to {owner_of(target.zone)}"
    if journey.is_from_stock and not target.is_whole_zone:
        return f"{player} {_put(target)}s {what} {_at(target, player)}"
    if verb in _TAKING or source.zone.shuffled or journey.is_from_stock:
        taken = f"{player} {'draws' if source.zone.shuffled else 'takes'} {what} {origin}"
        if target.zone.kind in ("hand", "purse", "tally") and owner_of(target.zone) is player:
            return taken
        return f"{taken} and {_put(target)}s {'it' if count == 1 else 'them'} {_at(target, player)}"
    if verb in _PUTTING or target.zone.kind == "table":
        return f"{player} {_put(target)}s {what} {origin} {_at(target, player)}"
    return f"{player} {verb}s {what} {origin} to {target.words(player)}"


def _without_actor(journey: Journey, what: str) -> str:
    verb, count, source, target = journey.verb, journey.count, journey.source, journey.target
    is_, goes, moves = ("is", "goes", "moves") if count == 1 else ("are", "go", "move")
    put = "laid" if target.zone.kind == "table" else "put"
    if verb == "remove":
        return f"{what} {is_} removed {_from(source)}"
    if verb == "discard":
        return f"{what} {is_} discarded {_from(source)}"
    if verb == "shuffle" or target.zone.shuffled:
        return f"{what} {_from(source)} {is_} shuffled into {target.words()}"
    if target.zone.kind == "box":
        return f"{what} {_from(source)} {goes} back in the box"
    if verb == "deal" and target.zone.kind != "table":
        return f"{what} {is_} dealt {_from(source)} to {target.words()}"
    if source.zone.shuffled:
        return f"{what} {is_} drawn {_from(source)} and {put} {_at(target)}"
    if journey.is_from_stock:
        return f"{what} {is_} {put} {_at(target)}"
    if verb in _PUTTING or target.zone.kind == "table":
        return f"{what} {is_} taken {_from(source)} and {put} {_at(target)}"
    is_step = source.zone is target.zone
    return f"{what} {moves if is_step else goes} {_from(source)} to {target.words()}"


def _put(target: Location) -> str:
    return "lay" if target.zone.kind == "table" else "put"


def _from(source: Location, subject: object = None) -> str:
    return "from the table" if source.zone.kind == "table" else f"from {source.words(subject)}"


def _at(target: Location, subject: object = None) -> str:
    if isinstance(target.zone, OpenTable) and target.space is not None:
        return _beside(target.zone, target.space)
    return f"{'in' if target.is_whole_zone else 'on'} {target.words(subject)}"


def _beside(table: OpenTable[Any, Any], cell: Any) -> str:
    """A reader cannot see the ids of cells, so a neighbour says where one is."""
    for side, near in cell.towards.items():
        if neighbour := table.tile_at(near):
            return f"to the {cell.opposite(side)} of {the_piece(table._ledger.game.kit, neighbour)}"
    return "on the table"
