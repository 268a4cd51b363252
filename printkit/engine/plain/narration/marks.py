"""The sentences for what changes in its place: a piece that is turned, dice that are rolled, a sheet written on."""

from collections.abc import Sequence
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing
from printkit.engine.plain.narration.events import say, say_of
from printkit.engine.plain.narration.nouns import counted, noun_for, pieces_words, the_piece
from printkit.engine.plain.places import location_of, owner_of
from printkit.engine.state.game import Game
from printkit.engine.zones.dice import Die
from printkit.engine.zones.sheet import Sheet

_ANGLES = {90: "a quarter turn clockwise", 180: "half way round", 270: "a quarter turn anticlockwise"}


def angle_words(degrees: int) -> str:
    degrees %= 360
    return _ANGLES.get(degrees, f"{degrees}° clockwise") if degrees else "upright"


def _where(game: Game, piece: Piece, subject: object = None) -> str:
    location = location_of(game, piece)
    if location.zone.kind == "table":
        return "on the table"
    return f"{'in' if location.is_whole_zone else 'on'} {location.words(subject)}"


def _say_handled(game: Game, piece: Piece, does: str, done: str, how: str = "") -> None:
    owner = owner_of(game._ledger.zone_of(piece))
    where = _where(game, piece, owner)

    def sentence(what: str) -> str:
        return f"{owner} {does} {what} {where}{how}." if owner else f"{what} {where} is {done}{how}."

    say_of(game, [piece], sentence, the_piece(game.kit, piece))


def say_flipped(game: Game, piece: Piece) -> None:
    _say_handled(game, piece, "flips", "flipped")


def say_turned(game: Game, piece: Piece, degrees: int) -> None:
    """By 0 degrees means upright. The usual quarter turn goes without saying."""
    how = "" if degrees == 90 else f" {angle_words(degrees)}"
    _say_handled(game, piece, "turns", "turned", how)


def say_turned_up(game: Game, piece: Piece, space: object) -> None:
    noun = noun_for(game.kit, [piece])
    say(game, f"the {noun} on {space} is turned face up. It is {pieces_words(game.kit, [piece])}.")


def say_counters(game: Game, piece: Piece, change: int) -> None:
    happens = f"{'gets' if change >= 0 else 'loses'} {counted(abs(change), 'counter')}"
    say_of(game, [piece], lambda what: f"{what} {happens}.", the_piece(game.kit, piece))


def say_rolled(game: Game, dice: Die, faces: Sequence[object], again: Sequence[object] = ()) -> None:
    """`again` are the faces that were rolled again, unless all were."""
    owner = owner_of(dice)
    shown = listing(faces)
    the_dice, show = ("the die", "shows") if len(faces) == 1 else ("the dice", "show")
    if not again:
        say(game, f"{owner} rolls {shown}." if owner else f"{the_dice} {show} {shown}.")
        return
    old = listing(f"the {face}" for face in again)
    is_ = "is" if len(again) == 1 else "are"
    rerolled = f"{owner} rerolls {old}" if owner else f"{old} {is_} rerolled"
    say(game, f"{rerolled}, and {the_dice} now {show} {shown}.")


def say_written(game: Game, sheet: Sheet[Any], space: object, value: object) -> None:
    owner = owner_of(sheet)
    say(game, f"{owner} writes {value} in {space}." if owner else f"space {space} now has {value}.")


def say_crossed(game: Game, sheet: Sheet[Any], spaces: Sequence[object]) -> None:
    _say_marked(game, sheet, spaces, "crosses out", "crossed out")


def say_erased(game: Game, sheet: Sheet[Any], spaces: Sequence[object]) -> None:
    _say_marked(game, sheet, spaces, "erases", "erased")


def _say_marked(game: Game, sheet: Sheet[Any], spaces: Sequence[object], does: str, done: str) -> None:
    if owner := owner_of(sheet):
        say(game, f"{owner} {does} {listing(spaces)}.")
    elif len(spaces) == 1:
        say(game, f"space {spaces[0]} is {done}.")
    else:
        say(game, f"spaces {listing(spaces)} are {done}.")
