"""What a zone holds in the words of examples, which name pieces by their row; and back."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from printkit.engine.codec.state_words import HIDDEN, host_names, read_state, split_state, with_state, word_for
from printkit.engine.compile.members import members
from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.compass import CENTRE
from printkit.engine.state.events import EVERYONE
from printkit.engine.zones.money import Purse
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import FaceDown, Market, Routes, Spaces
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.declare.areas import Area
    from printkit.engine.state.game import Game


def zones_of(holder: "Game | Area") -> Iterator[tuple[str, Zone[Any]]]:
    for name in members(type(holder)).zones:
        yield name, holder._ledger.zones[holder._markers[name]] if name in holder._markers else getattr(holder, name)


def contents(zone: Zone[Any], looking: int) -> Any:
    """What `looking` cannot see is a question mark."""
    ledger = zone._ledger

    def word(piece: Piece) -> str:
        return with_state(word_for(ledger, piece, looking), ledger, piece)

    if zone.kind == "tally":
        return bool(zone) if zone.spec.capacity else len(zone)
    if isinstance(zone, Sheet):
        return {space.id: value for space, value in zone.items()}
    if isinstance(zone, Purse):
        return zone.amount if looking == EVERYONE or zone.viewers() & looking else HIDDEN
    if isinstance(zone, OnPieces):
        hosts = host_names(zone, looking)
        standing: dict[str, list[str]] = {}
        for piece, (host, place) in zone.items():
            standing.setdefault(f"{hosts[host]} {place}".removesuffix(f" {CENTRE}"), []).append(word(piece))
        return {key: words if words[1:] else words[0] for key, words in standing.items()}
    if not isinstance(zone, Spaces):
        return [*map(word, zone._as_shown(looking) if looking != EVERYONE else zone)]
    if isinstance(zone, FaceDown):
        return [word(piece) if piece and piece in ledger.known else None for piece in zone.slots]
    if isinstance(zone, Market):
        return [piece and word(piece) for piece in zone.slots]
    if isinstance(zone, Routes):
        lying = {route: [*map(word, zone.at(route))] for route in zone.taken}
        return {route.id: own[0] if own == own[:1] * route.length else own for route, own in lying.items()}
    if zone.spec.listed == "spaces":
        return [with_state(space.id, ledger, piece) for piece, space in zone.items()]
    if zone.spec.listed == "by space":
        return {space.id: word(piece) for piece, space in zone.items()}
    # Copies, and pieces that cannot be seen, need keys of their own.
    keys: dict[str, Piece] = {}
    for piece in zone:
        plain = word_for(ledger, piece, looking)
        numbered = (f"{plain}#{number}" if number > 1 else plain for number in range(1, len(zone) + 1))
        keys[next(key for key in numbered if key not in keys)] = piece
    return {key: with_state(zone.where(piece).id, ledger, piece) for key, piece in keys.items()}


# For a piece of a zone: its word unless any will do, its space if it has one, and the words for its state.
Entry = tuple[str | None, Any, list[str]]


def read_contents(zone: Zone[Any], words: Any) -> list[Entry]:
    def entry(text: object, space: object = None) -> Entry:
        word, state = split_state(zone, text)
        return word, space, state

    def on_space(word: str | None, text: object) -> Entry:
        name, state = split_state(zone, text)
        return word, zone._space_named(name), state

    if zone.kind == "tally":
        if not 0 <= words <= len(zone._ledger.pieces):
            raise ValueError(f"{zone} cannot hold {words} pieces")
        return [(None, None, [])] * words
    if isinstance(zone, OnPieces):
        return [entry(text, _place_named(zone, key)) for key, own in words.items() for text in _listed(own, 1)]
    if not isinstance(zone, Spaces):
        return [*map(entry, words)]
    if isinstance(zone, Market):
        if len(words) != len(zone.places):
            raise ValueError(f"{zone} has {len(zone.places)} places")
        return [entry(text, space) for text, space in zip(words, zone.places) if text is not None]
    if isinstance(zone, Routes):
        routes = {zone._space_named(name): own for name, own in words.items()}
        return [entry(text, route) for route, own in routes.items() for text in _listed(own, route.length)]
    if zone.spec.listed == "spaces":
        return [on_space(None, text) for text in words]
    if zone.spec.listed == "by space":
        return [entry(text, zone._space_named(name)) for name, text in words.items()]
    return [on_space(word.partition("#")[0], text) for word, text in words.items()]


def _listed(words: object, count: int) -> list[object]:
    return words if isinstance(words, list) else [words] * count


def _place_named(zone: OnPieces[Any, Any], key: str) -> tuple[Piece, str]:
    name, _, place = str(key).partition(" ")
    hosts = {word: piece for piece, word in host_names(zone, EVERYONE).items()}
    if name not in hosts:
        raise ValueError(f"{zone} has nothing called '{name}' to stand on ({suggest(name, hosts)})")
    return hosts[name], place.strip() or CENTRE


def place_entry(zone: Zone[Any], entry: Entry) -> None:
    """Brings a copy from its deck or supply."""
    word, space, state = entry
    ledger = zone._ledger
    if isinstance(zone, FaceDown):
        alike = [piece for piece in zone.unseen if word in (piece.word, piece.id)]
        if not alike:
            raise ValueError(f"{zone} has no more of '{word}' to turn up")
        zone.turn_up(space, piece := alike[0])
    elif isinstance(zone, OnPieces):
        zone.put(piece := ledger.unused(zone, word), *space)
    else:
        ledger.move(piece := ledger.unused(zone, word), zone, space)
    read_state(ledger, piece, state)
