"""Words a piece or a place so that a plain move or an example finds it again."""

from collections.abc import Iterable
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import plural
from printkit.engine.geometry.compass import CENTRE
from printkit.engine.plain.lookup.names import look_up, names_of
from printkit.engine.plain.parsing.phrases import JOINTS
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.places import Location, location_of


def place_words(game: Any, location: Location) -> str:
    """As in `player1.hand`, `map.york` or `north of bend in land.n1`."""
    if location.host:
        host = f"{piece_words(game, location.host)} in {place_of(game, location.host)}"
        return host if location.point in ("", CENTRE) else f"{location.point} of {host}"
    zone = location.zone.spec.id
    return zone if location.space is None else f"{zone}.{location.space.word}"


def place_of(game: Any, piece: Piece) -> str:
    return place_words(game, location_of(game, piece))


def by_place(game: Any, pieces: Iterable[Piece]) -> dict[Location, list[Piece]]:
    places: dict[Location, list[Piece]] = {}
    for piece in pieces:
        places.setdefault(location_of(game, piece), []).append(piece)
    return places


def place_key(game: Any, location: Location) -> str:
    """A place as a key under its zone in `given` or `expect`, as in `york`."""
    return place_words(game, location) if location.host else location.space.word


def row_words(game: Any, piece: Piece) -> str:
    """Its id, with its component's where that could be a count, a word of the move, or the id of another row."""
    if number_in(piece.word) is not None or piece.word.casefold() in JOINTS:
        return f"{piece.component} {piece.word}"
    is_unique = len(look_up(piece.word, names_of(game.kit).pieces) or ()) == 1
    return piece.word if is_unique else f"{piece.word} {piece.component}"


def piece_words(game: Any, piece: Piece) -> str:
    """With its number among the copies in its place, as in `elf#2`, unless they are all alike."""
    ledger = game._ledger
    copies = [each for each in location_of(game, piece).pieces if each.row is piece.row]
    looks = [(ledger.states.get(each), ledger.riders(each)) for each in copies]
    number = 1 + looks.index(looks[copies.index(piece)])
    name = row_words(game, piece)
    return name if all(look == looks[0] for look in looks) else f"{name}#{number}"


def words_with_state(game: Any, piece: Piece) -> str:
    """As in `elf turned 2 flipped with 1 counter`."""
    state = game._ledger.states.get(piece, {})
    words = [row_words(game, piece)]
    if turns := int(state.get("turns", 0)):
        words.append("turned" if turns == 1 else f"turned {turns}")
    if state.get("flipped"):
        words.append("flipped")
    if counters := state.get("counters"):
        words.append(f"with {plural(counters, 'counter')}")
    return " ".join(words)
