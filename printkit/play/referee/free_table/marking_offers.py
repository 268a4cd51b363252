"""The actions that leave pieces where they are: flipping, turning, counters, dice, writing and numbers."""

from collections.abc import Iterator
from typing import Any

from printkit.engine.declare.piece_state import PieceInGame, check_on_table
from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.attributes import zone_of
from printkit.engine.plain.dice_faces import faces_of, sides_of
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.numbers import Number, printed_numbers
from printkit.engine.plain.places import Location
from printkit.engine.plain.wording import place_words
from printkit.engine.zones.dice import Die
from printkit.engine.zones.sheet import Sheet
from printkit.play.referee.free_table.actions import VALUE, Action, Offer, pick
from printkit.play.referee.free_table.seen_table import SeenTable, title_of


def for_piece(table: SeenTable, piece: Piece) -> Iterator[Action]:
    """Not in a hand, as a piece loses its state when it is played."""
    try:
        check_on_table(table.ledger, piece, "change")
    except ValueError:
        return
    if table.ledger.zone_of(piece).kind == "hand":
        return
    named = f"{table.exact_name(piece)} in {table.exact_words(piece)}"
    is_seen = table.sees(piece)
    moves = {"Turn": f"turn {named} by 1"} | ({"Flip": f"flip {named}"} if is_seen else {})
    # Either wording could also mean a piece: one that is called "1", or "counter".
    one = "1" if Scope(table.game, "").kinds("counter") else "1 counter"
    moves["+1 counter"] = f"add {one} to {named}"
    if PieceInGame(table.ledger, piece).counters:
        moves["−1 counter"] = f"take {one} from {named}"
    for label, move in moves.items():
        yield Action(move.partition(" ")[0], label, move, stays=True, is_secret=not is_seen)


def roll(table: SeenTable, dice: Die) -> Action:
    name = dice.spec.id
    return Action(f"roll {name}", f"Roll {Location(dice).words()}", f"roll {name}", rolls=name)


def dice_title(dice: Die) -> str:
    return title_of(Location(dice)) + f": {', '.join(map(str, faces_of(dice)))}" * bool(dice.showing)


def for_dice(table: SeenTable, dice: Die, index: int | None = None) -> Offer:
    """With an `index`, one of them is held."""
    name = dice.spec.id
    faces = faces_of(dice)
    actions = [roll(table, dice)]
    if index is None or not dice.showing:
        shown = (thing for thing, piece in table.scene.pieces.items() if piece["zone"] == name)
        actions += [pick(f"p:{thing}", str(face)) for thing, face in zip(shown, faces) if dice.showing]
        return Offer(dice_title(dice), actions)
    face = faces[index]
    if faces[1:]:
        actions.append(Action("reroll", "Roll only this one", f"reroll {face} on {name}", rolls=name))
    for side in dict.fromkeys(sides_of(dice)):
        if side != face:
            actions.append(Action(f"side {side}", f"Turn to {side}", f"reroll {face} to {side} on {name}"))
    return Offer(f"{title_of(Location(dice))}: {face}", actions)


def for_writing(table: SeenTable, place: Location) -> Offer:
    sheet = place.zone
    assert isinstance(sheet, Sheet)
    title = title_of(place)
    space = place_words(table.game, place)
    if sheet.at(place.space) is not None:
        return Offer(title, [Action("erase", "Erase", f"erase {space}", stays=True)])
    actions = [
        Action("write", "Write", f"write {VALUE} on {space}", writes=(sheet.spec.id, place.space)),
        Action("cross", "Cross out", f"cross {space}"),
        *(Action(f"write {number}", f"Write {number}", f"write {number} on {space}") for number in _rolled(table)),
    ]
    return Offer(title, actions, asks="text")


def _rolled(table: SeenTable) -> list[Any]:
    """The numbers that the dice show, and their total."""
    numbers: list[Any] = []
    for dice in table.zones:
        if isinstance(dice, Die) and dice.showing and table.is_at_hand(dice):
            own = [face for face in faces_of(dice) if isinstance(face, int)]
            numbers += [*sorted(own), sum(own)] if own else []
    return [*dict.fromkeys(numbers)]


def _is_seen(table: SeenTable, number: Number) -> bool:
    return number.declared.kind != "purse" or table.sees_into(zone_of(number.holder, number.declared))


def number_title(table: SeenTable, number: Number) -> str:
    name = number.label if number.holder in (table.player, table.game) else str(number)
    return capitalised(name) + (f": {number.value}" if _is_seen(table, number) else "")


def for_number(table: SeenTable, number: Number) -> Offer:
    """Nothing is taken from a hidden purse, as a refusal would tell how much it has."""
    name = number.id
    is_seen = _is_seen(table, number)
    actions = [Action("add", "Add", f"add {VALUE} to {name}", is_secret=not is_seen)]
    if is_seen:
        actions += [
            Action("take", "Take away", f"take {VALUE} from {name}"),
            Action("set", "Set to this", f"set {name} to {VALUE}"),
        ]
    if is_seen and number.declared.each_player:
        for player in map(table.game.player_at, range(table.game.players)):
            other = number._replace(holder=player)
            if player is not number.holder:
                move = f"move {VALUE} from {name} to {other.id}"
                actions.append(Action(other.id, f"Give to {player}", move, is_secret=not _is_seen(table, other)))
    if number.declared.kind == "track":
        actions += _steps(table, number)
    return Offer(number_title(table, number), actions, asks="number" if is_seen else "count")


def _steps(table: SeenTable, number: Number) -> Iterator[Action]:
    """A marker can be moved to any space of its track."""
    track: Any = zone_of(number.holder, number.declared)
    printed = printed_numbers(table.game.kit.boards[number.declared.board])
    values = {space: printed[space.id] for space in track.places if space.id in printed}
    for space, value in (values or {space: index for index, space in enumerate(track.places)}).items():
        if value != number.value and (thing := table.space_thing(track, space)):
            yield Action(thing, f"To {value}", f"set {number.id} to {value}", target=thing)
