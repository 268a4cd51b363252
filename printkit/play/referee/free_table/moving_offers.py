"""The actions that take pieces elsewhere: moving one, moving a whole zone, drawing, dealing and filling."""

from collections.abc import Iterator
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.places import Location, location_of, owner_of
from printkit.engine.plain.wording import place_words, row_words
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown, Marker, Routes, Spaces
from printkit.play.referee.free_table.actions import VALUE, Action, Offer
from printkit.play.referee.free_table.seen_table import SeenTable, title_of

# With "piece", a number is not taken for the id of a card.
_SOME = f"{VALUE} piece"


def for_piece(table: SeenTable, piece: Piece) -> Offer:
    source = location_of(table.game, piece)
    zone = source.zone
    title = table.name_of(piece)
    if isinstance(zone, FaceDown) and source.space in zone.covered:
        # Which piece it is has not been decided yet.
        return Offer(title, [Action("up", "Turn it up", f"flip {place_words(table.game, source)}", stays=True)])
    is_seen = table.sees(piece)
    if not is_seen and zone.kind == "hand":
        return Offer(title, [*_deals(table, zone)], asks="count", most=len(zone))
    copies = _copies(table, piece, source)
    could_be = [piece] if is_seen else table.could_be_in(zone)
    actions = []
    for thing, place in table.destinations(source, could_be, piece).items():
        if isinstance(zone, Purse) or (isinstance(zone, Bank) and isinstance(place.zone, Purse)):
            move, several = _payment(table, piece, zone, place.zone), ""
        else:
            move, several = _moves(table, piece, place)
        if move:
            is_secret = not is_seen or (isinstance(place.zone, Purse) and not table.sees_into(place.zone))
            several = several if copies > 1 else ""
            actions.append(Action(thing, _to(table, place), move, several, target=thing, is_secret=is_secret))
    return Offer(title, actions, asks="count" if copies > 1 else "", most=copies)


def _copies(table: SeenTable, piece: Piece, source: Location) -> int:
    """How many can be moved at once. Copies that differ, or that are not all in view, go one by one."""
    copies = [other for other in source.pieces if other.row is piece.row]
    differ = any(other in table.ledger.states or table.ledger.riders(other) for other in copies)
    is_money = isinstance(source.zone, Bank | Purse)
    are_seen = table.is_no_secret_in_box(piece) if source.zone.kind == "box" else table.sees_into(source.zone)
    return len(copies) if are_seen and not differ and not is_money else 1


def _moves(table: SeenTable, piece: Piece, place: Location) -> tuple[str, str]:
    """The move of this very piece, and that of several of its copies."""
    game = table.game
    source = location_of(game, piece)
    # In a tally, pieces are only counted.
    name = row_words(game, piece) if "tally" in (source.zone.kind, place.zone.kind) else table.exact_name(piece)
    verb, joint = ("put", "on") if (place.space or place.host) and place.zone is not source.zone else ("move", "to")
    goal = f"{joint} {place_words(game, place)}"
    return (
        f"{verb} {name} from {table.exact_words(piece)} {goal}",
        f"{verb} {VALUE} {row_words(game, piece)} from {place_words(game, source)} {goal}",
    )


def _payment(table: SeenTable, coin: Piece, source: Zone[Any], target: Zone[Any]) -> str:
    """A purse is an amount, whatever its coins. Empty unless the coin goes to a purse or a bank."""
    worth = table.game.kit.components[coin.component].denominations[coin.id]
    if isinstance(source, Bank):
        return f"add {worth} to {target.spec.id}"
    if isinstance(target, Purse):
        return f"move {worth} from {source.spec.id} to {target.spec.id}"
    return f"take {worth} from {source.spec.id}" if isinstance(target, Bank) else ""


def _to(table: SeenTable, place: Location) -> str:
    if table.is_own(place.zone) and not (place.space or place.host):
        return "To my " + place.words().removeprefix(f"{table.player}'s ")
    return f"To {place.words()}"


def _left_in(table: SeenTable, zone: Zone[Any]) -> int:
    return len(zone) + len(table.refill_of(zone))


def _deals(table: SeenTable, zone: Zone[Any]) -> Iterator[Action]:
    for thing, place in table.destinations(Location(zone), table.could_be_in(zone), None).items():
        if not isinstance(place.zone, Purse | Marker):
            move = f"deal {_SOME} from {zone.spec.id} to {place_words(table.game, place)}"
            yield Action(thing, _to(table, place), move, target=thing)


def _own_hand(table: SeenTable, deck: Zone[Any]) -> Zone[Any] | None:
    hands = (zone for zone in table.zones if zone.kind == "hand" and table.is_own(zone))
    return next((hand for hand in hands if hand.spec.admits.issuperset(table.could_be_in(deck))), None)


def draw(table: SeenTable, deck: Zone[Any]) -> Iterator[Action]:
    """One piece to the player's hand, if they have one for it."""
    if _left_in(table, deck) and (hand := _own_hand(table, deck)) is not None:
        move = f"deal 1 piece from {deck.spec.id} to {hand.spec.id}"
        yield Action(f"draw {deck.spec.id}", f"Draw from {Location(deck).words()}", move)


def for_zone(table: SeenTable, zone: Zone[Any]) -> Offer:
    title = title_of(Location(zone))
    if not zone.shuffled:
        return Offer(title, [*fills(table, Location(zone)), *_passes(zone), *_whole_moves(table, zone)])
    name = zone.spec.id
    left = _left_in(table, zone)
    deals = [*_deals(table, zone)] if left else []
    actions = [deal for deal in deals if deal.target.startswith("z:")]
    if left:
        if (hand := _own_hand(table, zone)) is not None and table.game.players > 1 and not owner_of(zone):
            move = f"deal {_SOME} from {name} to each {hand.spec.id.partition('.')[2]}"
            actions.insert(1, Action("each", "To each player", move))
        actions.append(Action("shuffle", "Shuffle", f"shuffle {name}"))
    if pile := table.refill_of(zone):
        actions.append(Action("refill", f"Shuffle {Location(pile).words()} in", f"shuffle {pile.spec.id} into {name}"))
    actions += [deal for deal in deals if deal.target.startswith("s:")]
    return Offer(title, actions, asks="count" if left > 1 else "", most=left)


def _passes(zone: Zone[Any]) -> Iterator[Action]:
    if zone.kind == "hand" and owner_of(zone) and zone._ledger.game.players > 1:
        for way in ("left", "right"):
            yield Action(way, f"Everyone passes to the {way}", f"pass each {zone.spec.id.partition('.')[2]} {way}")


def _whole_moves(table: SeenTable, zone: Zone[Any]) -> Iterator[Action]:
    if not zone or zone.starts_full:
        return
    is_seen = table.sees_into(zone)
    could_be = [*zone] if is_seen else table.could_be_in(zone)
    places = table.destinations(Location(zone), could_be, None).items()
    for thing, place in sorted(places, key=lambda item: not item[1].zone.shuffled):
        target = place.zone
        if target.shuffled:
            label, move = f"Shuffle into {place.words()}", f"shuffle all from {zone.spec.id} into {target.spec.id}"
        elif not isinstance(target, Spaces | Purse):
            label, move = f"All t{_to(table, place)[1:]}", f"move all from {zone.spec.id} to {target.spec.id}"
        else:
            continue
        yield Action(thing, label, move, target=thing, is_secret=not is_seen)


def fills(table: SeenTable, place: Location) -> Iterator[Action]:
    """Fills a market, a space or a route from each stock that the player has at hand."""
    zone = place.zone
    can_be_filled = zone.kind == "market" if place.space is None else not isinstance(zone, Marker)
    if not can_be_filled or place.room == 0 or not table.is_at_hand(zone):
        return
    goal = place_words(table.game, place)
    stocks = [each for each in table.zones if table.is_at_hand(each) and each is not zone]
    # The box then has only the pieces of seats that are empty.
    has_supply = any(each.kind == "supply" and each.spec.admits & zone.spec.admits for each in stocks)
    for stock in stocks:
        source = Location(stock).words()
        if stock.shuffled and _left_in(table, stock) and zone.spec.admits.issuperset(table.could_be_in(stock)):
            is_one = place.space is not None and not isinstance(zone, Routes)
            move = f"deal 1 piece from {stock.spec.id} to {goal}" if is_one else f"fill {goal} from {stock.spec.id}"
            yield Action(f"fill {goal} {stock.spec.id}", f"Fill from {source}", move)
        elif isinstance(zone, Routes) and stock.kind == ("supply" if has_supply else "box"):
            pieces = table.in_box() if stock.kind == "box" else stock
            for piece in {piece.row.id: piece for piece in pieces if piece in zone.spec.admits}.values():
                move = f"put {place.room} {row_words(table.game, piece)} from {stock.spec.id} on {goal}"
                yield Action(move, f"Fill with {place.room} × {table.name_of(piece)}", move)
