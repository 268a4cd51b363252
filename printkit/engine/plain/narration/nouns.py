"""What a sentence calls pieces: "Jade", "two Jade cards", "a red cube", "three cards"."""

from collections import Counter
from collections.abc import Container, Iterable

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing
from printkit.engine.plain.lookup.names import title_of
from printkit.engine.plain.parsing.spelling import NUMBER_WORDS
from printkit.engine.state.events import EVERYONE
from printkit.engine.state.game import Game
from printkit.model.kit import Component, Kit

# A name that ends in one of these takes an article and a plural. Any other, such as Wood, is left as it is.
_COMMON_NOUNS = frozenset(
    ("card", "tile", "token", "chip", "standee", "cube", "disc", "disk", "pawn", "meeple", "marker", "counter")
    + ("coin", "gem", "stone", "piece", "figure", "worker", "train", "boat", "ship", "house", "road", "flag")
)


def number_word(count: int) -> str:
    return NUMBER_WORDS[count] if 0 < count < len(NUMBER_WORDS) else str(count)


def counted(count: int, noun: str) -> str:
    """As in "a card" or "two cards"."""
    if count != 1:
        return f"{number_word(count) if count else 'no'} {noun}s"
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def noun_of(component: Component) -> str:
    last_word = component.name.rpartition(" ")[2].lower()
    return last_word if last_word in _COMMON_NOUNS else component.kind


def noun_for(kit: Kit, pieces: Iterable[Piece]) -> str:
    """One word for all of them, such as "card"."""
    nouns = {noun_of(kit.components[name]) for name in {piece.component for piece in pieces}}
    return nouns.pop() if len(nouns) == 1 else "piece"


def name_of(piece: Piece) -> str:
    is_unnamed = str(piece) == piece.id
    return (title_of(piece.row) or piece.id) if is_unnamed else str(piece).replace("*", "")


def _common_noun(kit: Kit, piece: Piece) -> str | None:
    """As in "red cube". None for a piece with a proper name."""
    component = kit.components[piece.component]
    name = name_of(piece)
    has_only_an_id = name == piece.id and name.isascii() and name.islower() and name.replace("-", "").isalpha()
    if has_only_an_id:
        name = name.replace("-", " ")
    last_word = name.rpartition(" ")[2].lower()
    if last_word == "card" or (last_word in _COMMON_NOUNS and component.kind != "card"):
        return name.lower() if name == name.capitalize() else name
    return f"{name} {noun_of(component)}" if has_only_an_id else None


def bare_name(kit: Kit, piece: Piece) -> str:
    """As in "Jade" or "red cube"."""
    return _common_noun(kit, piece) or name_of(piece)


def the_piece(kit: Kit, piece: Piece) -> str:
    """As in "Jade" or "the red cube"."""
    noun = _common_noun(kit, piece)
    return f"the {noun}" if noun else name_of(piece)


def public_name(game: Game, piece: Piece) -> str:
    """For words that everyone reads."""
    if game._ledger.viewers(piece) == EVERYONE:
        return the_piece(game.kit, piece)
    return f"a hidden {noun_for(game.kit, [piece])}"


def copies_words(kit: Kit, piece: Piece, count: int) -> str:
    """So many copies of one row."""
    noun = _common_noun(kit, piece)
    is_only_copy = kit.pieces(piece.component)[piece.id].count == 1
    if count == 1 and (is_only_copy or not noun):
        return the_piece(kit, piece)
    return counted(count, noun or f"{name_of(piece)} {noun_of(kit.components[piece.component])}")


def pieces_words(kit: Kit, pieces: Iterable[Piece], unnamed: Container[Piece] = ()) -> str:
    """As in "Jade and two Tea cards". The `unnamed` ones are only counted."""
    pieces = [*pieces]
    named = [piece for piece in pieces if piece not in unnamed]
    others = [piece for piece in pieces if piece in unnamed]
    counts = Counter(piece.row for piece in named)
    samples = {piece.row: piece for piece in named}
    parts = [copies_words(kit, samples[row], count) for row, count in counts.items()]
    if others:
        parts.append(counted(len(others), noun_for(kit, others)))
    return listing(parts)


def is_plural(label: str) -> bool:
    """A guess for the names of zones: "coins" is, and "progress" and "bonus" are not."""
    return label.endswith("s") and not label.endswith(("ss", "us", "os", "is"))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
