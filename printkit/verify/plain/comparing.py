"""Compares a table with what a plain example's `expect` says, and words what it really holds in the same way."""

from collections import Counter
from collections.abc import Sequence

from printkit.engine import Die, Game, Market, OnPieces, Piece, Routes, Sheet, Spaces
from printkit.engine.plain.dice_faces import faces_of, sides_of
from printkit.engine.plain.lookup.amounts import amount
from printkit.engine.plain.lookup.locations import locations
from printkit.engine.plain.places import Location, is_covered, location_of
from printkit.engine.plain.wording import by_place, place_key, words_with_state
from printkit.model.problems import Where
from printkit.pages.examples.position_paths import Mismatch
from printkit.read.yaml_nodes import Node
from printkit.verify.plain.dealing import Dealer, row_of
from printkit.verify.plain.entries import Entry, is_amount, reading, whole_number
from printkit.verify.plain.holdings import Holding, State, holdings, place_of_entry
from printkit.verify.plain.markings import shown_sides, writing


def mismatch(game: Game, entry: Entry, dealer: Dealer) -> Mismatch | None:
    node = entry.node
    actual: object = _number(game, entry, dealer)
    if actual is None:
        is_right, actual = _contents(game, place_of_entry(game, entry), node, dealer)
    else:
        is_right = actual == whole_number(node)
    return None if is_right else Mismatch(node.where, entry.key, node.plain(), actual)


def plain_value(game: Game, phrase: str, where: Where, dealer: Dealer) -> object:
    """What a placeholder stands for: an amount, what dice show, or the names of the pieces in a place."""
    with reading(game, phrase, where) as scope:
        if is_amount(scope) or scope.number(scope.words) or not scope.path(scope.words).declared:
            value = amount(scope, scope.words)
            dealer.check_is_certain(scope.reading.relies_on, where, game)
            return value
        location = locations(scope, scope.words)[0]
    if isinstance(location.zone, Die):
        return faces_of(location.zone)
    if isinstance(location.zone, Sheet):
        return location.zone.at(location.space)
    dealer.check_is_certain(location.pieces, where, game)
    return [*map(str, location.pieces)]


def _number(game: Game, entry: Entry, dealer: Dealer) -> int | None:
    """None if the key names a place, or a purse or a tally whose pieces are listed."""
    with reading(game, entry.key, entry.node.where) as scope:
        is_listed = whole_number(entry.node) is None
        if number := scope.number(scope.words):
            return None if is_listed and number.declared.kind in ("purse", "tally") else number.value
        # An amount may be left empty, for `--update` to fill in.
        if not is_amount(scope) or (is_listed and entry.node.value != ""):
            return None
        value = amount(scope, scope.words)
    dealer.check_is_certain(scope.reading.relies_on, entry.node.where)
    return value


def _contents(game: Game, location: Location, node: Node, dealer: Dealer) -> tuple[bool, object]:
    zone = location.zone
    if isinstance(zone, Die):
        sides = sides_of(zone)
        wanted = Counter(sides[side - 1] for side in shown_sides(game, zone, node))
        return wanted == Counter(faces_of(zone)), faces_of(zone)
    if isinstance(zone, Sheet):
        written = {space: value for space, value in zone.items() if location.space in (None, space)}
        actual = zone.at(location.space) if location.space else {space.id: own for space, own in written.items()}
        return writing(game, location, node) == written, actual
    pieces = [piece for piece in location.pieces if not is_covered(game, piece)]
    listed = [*holdings(game, location, node)]
    if whole_number(node) is not None and not any(holding.rows for holding in listed):
        return len(location.pieces) == whole_number(node), len(location.pieces)
    if any(holding.rows for holding in listed):
        has_others = any(len(holding.rows) != 1 for holding in listed)
        dealer.check_is_certain([] if has_others else pieces, node.where)
    return _match(game, listed, pieces), _worded(game, location, pieces, node)


def _match(game: Game, listed: Sequence[Holding], pieces: Sequence[Piece]) -> bool:
    """Whether each piece is listed once. Named pieces are matched first, as "2 cards" may be any."""
    left = [*pieces]
    for holding in sorted(listed, key=lambda holding: (not holding.rows, len(holding.rows))):
        found = [piece for piece in left if _is_meant(game, holding, piece)][: holding.number]
        is_empty = holding.location.space is not None and not (holding.number or holding.rows)
        if len(found) < holding.number or (is_empty and holding.location.pieces):
            return False
        left = [piece for piece in left if piece not in found]
    return not left


def _is_meant(game: Game, holding: Holding, piece: Piece) -> bool:
    if holding.rows and row_of(piece) not in holding.rows:
        return False
    # A market may be listed in any order.
    is_there = piece in holding.location.pieces or type(holding.location.zone) is Market
    wanted = holding.state
    sides = 6 if "hex" in game.kit.components[piece.component].shape else 4
    return is_there and _state(game, piece) == wanted._replace(turns=wanted.turns % sides)


def _state(game: Game, piece: Piece) -> State:
    own = game._ledger.states.get(piece, {})
    return State(int(own.get("turns", 0)), own.get("flipped", False), own.get("counters", 0))


def _worded(game: Game, location: Location, pieces: Sequence[Piece], node: Node) -> object:
    """In the form that the page has, as far as that goes."""
    zone = location.zone
    if isinstance(zone, Spaces | OnPieces) and type(zone) is not Market and location.is_whole_zone:
        places = by_place(game, pieces)
        are_full = isinstance(zone, Routes) and all(place.room == 0 for place in places)
        if are_full and not isinstance(node.value, dict):
            return [place.space.id for place in places]
        return {place_key(game, place): _one_or_list(_listed(game, own)) for place, own in places.items()}
    words = _listed(game, pieces)
    return _one_or_list(words) if isinstance(node.value, str) else words


def _one_or_list(words: list[str]) -> object:
    return words[0] if len(words) == 1 and not words[0][0].isdecimal() else words


def _listed(game: Game, pieces: Sequence[Piece]) -> list[str]:
    is_on_route = any(isinstance(location_of(game, piece).zone, Routes) for piece in pieces)
    counted = Counter(words_with_state(game, piece) for piece in pieces).items()
    return [f"{count} {name}" if count > 1 or is_on_route else name for name, count in counted]
