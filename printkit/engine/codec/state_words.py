"""A piece's state in the words of examples, as in `elf tapped damage=2`, and the names of places on pieces."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from printkit.engine.compile.type_hints import from_word
from printkit.engine.declare.piece_state import PieceInGame, states_in, states_of
from printkit.engine.declare.pieces import Piece
from printkit.engine.state.events import EVERYONE
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import Spaces
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger

HIDDEN = "?"


def word_for(ledger: "Ledger", piece: Piece, looking: int) -> str:
    return piece.word if looking == EVERYONE or ledger.viewers(piece) & looking else HIDDEN


def state_words(ledger: "Ledger", piece: Piece) -> list[str]:
    own = ledger.states.get(piece, {})
    return [name if value is True else f"{name}={'no' if value is False else value}" for name, value in own.items()]


def with_state(word: str, ledger: "Ledger", piece: Piece) -> str:
    return " ".join([word, *state_words(ledger, piece)]) if piece in ledger.states else word


def split_state(zone: Zone[Any], text: object) -> tuple[str, list[str]]:
    """The word for a piece or its space, and the words for its state. An id may have spaces of its own."""
    text = str(text)
    has_state = zone._own_states or any(map(states_of, {type(piece) for piece in zone.spec.pieces}))
    if not has_state or text in zone.spec.copies or text in zone.spec.spaces:
        return text, []
    word, *state = text.split() or [""]
    return word, state


def read_state(ledger: "Ledger", piece: Piece, words: Iterable[str]) -> None:
    for word in words:
        declared = states_in(ledger.zone_of(piece), piece)
        name, equals, text = word.partition("=")
        if name not in declared:
            raise ValueError(f"{piece.id} has no state called '{name}' ({suggest(name, declared)})")
        state = declared[name]
        kind = int | bool if state.kind == "turned" else type(state.first)
        setattr(PieceInGame(ledger, piece), name, from_word(kind, text, lambda *_: None) if equals else True)


def host_names(zone: OnPieces[Any, Any], looking: int) -> dict[Piece, str]:
    """A piece that others can stand on goes by the space that it has to itself, or else as `elf`, `elf#2` and so on."""
    ledger = zone._ledger
    names = {}
    used: Counter[str] = Counter()
    for other in ledger.zones:
        is_listed = other.kind not in ("box", "on-pieces") and (isinstance(other, Spaces) or not other.spec.is_home)
        for piece in (other if looking == EVERYONE else other._as_shown(looking)) if is_listed else ():
            if piece.component in zone.spec.hosts:
                alone = isinstance(other, Spaces) and other.kind != "market" and len(other.at(other.where(piece))) == 1
                word = other._held[piece].word if alone else word_for(ledger, piece, looking)
                used[word] += 1
                names[piece] = f"{word}#{used[word]}" if used[word] > 1 else word
    return names
