"""Lets the chance of a plain example fall the same way each time, and knows which pieces it has picked.

What lies where by chance changes when a card is added to the game, so an example may not rely on it.
"""

import re
from collections import Counter
from collections.abc import Iterable

from printkit.engine import CHANCE, Event, Game, Piece
from printkit.engine.plain.lookup.names import Kind, look_up, names_of
from printkit.engine.plain.outcomes import usual_outcome
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.places import Location, location_of
from printkit.engine.view.readings import pieces_named
from printkit.model.problems import Where, fault

_LONGEST_NAME = 6


class Dealer:
    """`by_chance` are the pieces that lie where they do by chance. Rows that the `texts` name are dealt last.

    `unknown_decks` are the ids of the decks that were dealt to, and of those that they were dealt from.
    """

    def __init__(self, game: Game, texts: Iterable[str]) -> None:
        self.game = game
        self.by_chance: set[Piece] = set()
        self.unknown_decks: set[str] = set()
        self.named = sum(map(self._rows_named, texts), Counter[Kind]())

    def _rows_named(self, text: str) -> Counter[Kind]:
        """How many of each row the words may need, at the most."""
        named: Counter[Kind] = Counter()
        pieces = names_of(self.game.kit).pieces
        words = re.findall(r"[^\s,]+", text)
        for start in range(len(words)):
            runs = (" ".join(words[start : start + length]) for length in range(1, _LONGEST_NAME + 1))
            for row in {row for name in runs for row in look_up(name, pieces) or ()}:
                named[row] += max(number_in(words[start - 1]) or 1, 1) if start else 1
        return named

    def settle(self) -> list[Event]:
        """Makes the deals and rolls that are due."""
        game = self.game
        events = []
        # The last card of a deck that is dealt out is as much by chance as the first.
        mixed = set()
        while game.actor == CHANCE:
            move = usual_outcome(game, self.named)
            for piece in pieces_named(game, move):
                source = location_of(game, piece).zone
                if game.moves()[1:] or piece in self.by_chance:
                    mixed.add(source.spec.id)
                if source.spec.id in mixed:
                    # What stays in a hand depends on what was taken from it.
                    self.by_chance |= {piece, *(source if source.kind == "hand" else ())}
                if source.shuffled and game._ledger.zones_by_id()[game._arguments[1]].shuffled:
                    self.unknown_decks |= {*game._arguments[:2]}
            events += game.play(move)
        return events

    def in_unknown_decks(self) -> list[Piece]:
        return [piece for zone in self.game._ledger.zones if zone.spec.id in self.unknown_decks for piece in zone]

    def provide(self, deck: str, move: str) -> None:
        """Lets the pieces that a move draws by name be in that deck, since chance could have put them there."""
        ledger = self.game._ledger
        zone = ledger.zones_by_id()[deck]
        wanted = self._rows_named(move)
        for piece in (piece for piece in self.in_unknown_decks() if piece in zone.spec.admits and piece not in zone):
            source = ledger.zone_of(piece)
            is_missed = sum(row_of(each) == row_of(piece) for each in zone) < wanted[row_of(piece)]
            others = (each for each in zone if row_of(each) not in wanted and each in source.spec.admits)
            if is_missed and (other := self.spare(others)):
                ledger.substitute({piece: other, other: piece})

    def spare(self, pieces: Iterable[Piece]) -> Piece | None:
        """Of these pieces, one that the example does not need."""
        held = Counter(map(row_of, pieces := [*pieces]))
        needed = self.named
        return min(
            pieces, key=lambda each: (needed[row_of(each)] > 0, needed[row_of(each)] - held[row_of(each)]), default=None
        )

    def check_is_certain(self, pieces: Iterable[Piece], where: Where, before: Game | None = None) -> None:
        """`before` is the position in which they were relied on."""
        for piece in (piece for piece in pieces if piece in self.by_chance):
            raise fault(where, uncertain(location_of(before or self.game, piece)))

    def forget_shuffled(self) -> None:
        self.by_chance = {piece for piece in self.by_chance if not location_of(self.game, piece).zone.shuffled}


def uncertain(location: Location) -> str:
    name = location.zone.spec.id
    advice = f"say what it holds under 'given', as in {name}: [...], and name each piece that is drawn"
    return f"this relies on what was dealt at random to {Location(location.zone).words()}; {advice}"


def row_of(piece: Piece) -> Kind:
    return piece.component, piece.id
