"""What becomes of each card and tile in a game: whether it is seen, taken and used, and by whom."""

from collections import defaultdict
from dataclasses import dataclass, field

from printkit.engine import BOX, Event, Game, Kit, Move, start
from printkit.engine.view.placements import placements_in_play
from printkit.engine.view.readings import pieces_named
from printkit.model.kit import Component

# A component's id and a row's.
Card = tuple[str, str]
# Moves that name a card without using it.
GIVING_UP = frozenset(("discard", "drop", "give", "pay", "return", "spend", "trash"))


def cards_of(kit: Kit) -> list[Card]:
    """Those with spaces for other pieces are mats, unless they are shuffled."""
    zones = start(kit)._ledger.zones if any(each.boards for each in _decks(kit)) else []
    shuffled = {piece.component for zone in zones if zone.shuffled for piece in zone.spec.pieces}
    decks = (each for each in _decks(kit) if not each.boards or each.id in shuffled)
    return [(deck.id, name) for deck in decks for name in deck.pieces]


def _decks(kit: Kit) -> list[Component]:
    return [each for each in kit.components.values() if each.kind in ("card", "tile")]


def copies_in(kit: Kit, cards: set[Card]) -> list[list[Card]]:
    """These cards, in groups of those whose rows differ only in their id and count."""
    groups = defaultdict(list)
    for deck, name in filter(cards.__contains__, cards_of(kit)):
        piece = kit.pieces(deck)[name]
        cells = {(column, cell) for column, cell in piece.values.items() if column not in ("id", "count")}
        groups[deck, piece.name, frozenset(cells)].append((deck, name))
    return [*groups.values()]


def named_in(state: Game, move: Move, cards: set[Card]) -> list[Card]:
    """The cards that a legal move names."""
    return [card for piece in pieces_named(state, move) if (card := (piece.component, piece.id)) in cards]


@dataclass
class CardUse:
    """`taken` and `used` have the seats that did so. `laid` are those that came to a seat's own open piles."""

    in_game: set[Card] = field(default_factory=set)
    seen: set[Card] = field(default_factory=set)
    laid: set[Card] = field(default_factory=set)
    taken: dict[Card, set[int]] = field(default_factory=lambda: defaultdict(set))
    used: dict[Card, set[int]] = field(default_factory=lambda: defaultdict(set))

    def begin(self, state: Game) -> None:
        """Cards that start in the box, such as those for more players, are no part of this game."""
        cards = set(cards_of(state.kit))
        self.in_game = cards & {(each.component, each.id) for each in state.placements() if each.zone != BOX}
        self.look(state)

    def look(self, state: Game) -> None:
        """Notes what the setup has laid out. From then on, events tell where cards go."""
        for each in placements_in_play(state):
            if (card := (each.component, each.id)) in self.in_game and (not each.back or each.owner is not None):
                self.seen.add(card)
                if each.owner is not None:
                    self.taken[card].add(each.owner)

    def note(self, state: Game, seat: int, move: Move, named: list[Card], events: list[Event]) -> None:
        """After a move of this seat, or of chance for it. It uses the cards that it names, or else that it spends."""
        only_moved, spent = self._follow(state, seat, events)
        for card in named or spent:
            self.seen.add(card)
            if card not in only_moved and move.words[0] not in GIVING_UP:
                self.used[card].add(seat)

    def _follow(self, game: Game, seat: int, events: list[Event]) -> tuple[set[Card], list[Card]]:
        """Notes where cards went. Gives those that were only taken or put on offer, and those that left this seat."""
        only_moved = set()
        spent = []
        zones = game._ledger.zones
        for piece, _, source, _, target, _, viewers in (moved for event in events for moved in event._moved):
            if (card := (piece.component, piece.id)) in self.in_game:
                zone = zones[target.index]
                before, owner = (None if each.area is game else each.area.seat for each in (zones[source.index], zone))
                self.seen.update([card] if viewers else ())
                if owner is not None:
                    self.taken[card].add(owner)
                    self.laid.update(() if zone.secret else [card])
                if owner not in (None, before) or zone.kind == "market":
                    only_moved.add(card)
                elif before == seat:
                    spent.append(card)
        return only_moved, spent
