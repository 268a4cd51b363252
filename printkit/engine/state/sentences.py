"""Fills the placeholders of labels, reasons and events."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing
from printkit.engine.state.events import Event, viewer
from printkit.engine.state.moves import CHANCE
from printkit.engine.zones.piles import Zone

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


class _Placeholders(dict[str, Any]):
    """What is not an argument is an attribute of the game."""

    game: "Game"

    def __missing__(self, name: str) -> Any:
        return getattr(self.game, name)


class Unseen:
    """Stands in a sentence for a piece that the reader cannot see."""

    def __init__(self, kind: str) -> None:
        kind = kind if kind[1:2].isupper() or any(word[0].isupper() for word in kind.split()[1:]) else kind.lower()
        self._words = f"{'an' if kind[:1].lower() in 'aeiou' else 'a'} {kind}"

    def __format__(self, spec: str) -> str:
        return self._words

    def __getattr__(self, name: str) -> str:
        return self._words if name == "name" else "?"

    def __getitem__(self, name: str) -> str:
        return "?"


def fill(sentence: str, game: "Game", values: Mapping[str, Any]) -> str:
    known = _Placeholders({name: "nothing" if value is None else value for name, value in values.items()})
    known.game = game
    text = sentence.format_map(known)
    # An id such as b11 keeps its case.
    return text if any(map(str.isdigit, text.partition(" ")[0])) else text[:1].upper() + text[1:]


def secret_event(game: "Game", rule: str, text: str, others: str, values: dict[str, Any]) -> Event:
    """An event whose sentence leaves out, for each seat, the pieces that it cannot see."""
    listed = {name: [*value] if isinstance(value, Zone | list | tuple) else [value] for name, value in values.items()}
    pieces = [piece for each in listed.values() for piece in each if isinstance(piece, Piece)]

    def without(hidden: frozenset[Piece]) -> str:
        def word(value: Any) -> Any:
            unseen = isinstance(value, Piece) and value in hidden
            return Unseen(game.kit.components[value.component].name) if unseen else value

        if hidden and others:
            return fill(others, game, {})
        known = {name: [word(value) for value in each] for name, each in listed.items()}
        return fill(text, game, {name: each[0] if len(each) == 1 else listing(each) for name, each in known.items()})

    return event_by_sight(game, rule, pieces, without)


def event_by_sight(
    game: "Game", rule: str, pieces: Sequence[Piece], sentence: Callable[[frozenset[Piece]], str]
) -> Event:
    """Each seat is told the `sentence` for those of the pieces that are hidden from it."""
    ledger = game._ledger
    moved = {piece: viewers for piece, *_, viewers in ledger.moved}
    viewers = {piece: ledger.viewers(piece) | moved.get(piece, 0) for piece in pieces}
    told: dict[frozenset[Piece], str] = {}

    def without(hidden: frozenset[Piece]) -> str:
        if hidden not in told:
            told[hidden] = sentence(hidden)
        return told[hidden]

    whole = without(frozenset())
    texts = {
        seat: without(frozenset([piece for piece in pieces if not viewers[piece] & viewer(seat)]))
        for seat in (None, *range(game.players))
    }
    if all(each == whole for each in texts.values()):
        return Event(rule, whole)
    event = Event(rule, whole, next((seat for seat, each in texts.items() if each == whole), CHANCE), texts[None])
    event._texts = texts
    return event


def record(game: "Game", event: Event) -> None:
    """Adds an event, with the pieces that have moved since the last one."""
    ledger = game._ledger
    if ledger.moved:
        event._moved = ledger.moved
        ledger.moved = []
    game._events.append(event)
    if ledger.on_event:
        ledger.on_event()


def event_for_some(game: "Game", rule: str, said: str | Event, others: str, only: int | Iterable[int]) -> Event:
    """An event that only these seats are told."""
    seats = [only] if isinstance(only, int) else [*only]
    whole = said if isinstance(said, Event) else Event(rule, said)
    public = fill(others, game, {}) if isinstance(said, Event) else others
    event = Event(rule, whole.text, seats[0] if seats else CHANCE, public)
    event._texts = {seat: whole.told_to(seat) if seat in seats else public for seat in (None, *range(game.players))}
    return event
