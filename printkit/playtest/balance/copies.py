"""Counts, in one game, the copies of each card that each seat had, the offers of it, and what came of playing it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printkit.engine import CHANCE, Event, Game, Move, Piece
from printkit.engine.declare.standings import standing
from printkit.engine.view.readings import pieces_named
from printkit.engine.zones.piles import Zone
from printkit.playtest.cards import GIVING_UP, Card

# A card, and whether these copies of it were laid.
Kind = tuple[Card, bool]
# Something that a move did: it led to a step, changed a variable or the state of a piece, or moved a piece.
Effect = tuple[str, ...]


class Had(NamedTuple):
    """A copy `is_laid` if it came to one of the seat's open zones. Any other was played, lost or held at the end."""

    round: int
    seat: int
    card: Card
    is_laid: bool


@dataclass
class Offers:
    """How many choices had a card among others, how many fell on it, and how many would have with a blind choice.

    It `is_blind` if the seats did choose at random.
    """

    offered: int = 0
    chosen: int = 0
    by_chance: float = 0
    is_blind: bool = False


@dataclass
class Copies:
    """A round ends when all the laid cards are cleared away, and `standings` has those at each such moment.

    `offers` go by card, verb and seat. `spending` counts, for each verb, the cards that it named by whether
    it spent them. `plays` are the moves that laid or spent a card, and `effects` what else those did.
    """

    had: Counter[Had] = field(default_factory=Counter)
    standings: list[list[float]] = field(default_factory=list)
    offers: dict[tuple[Card, str, int], Offers] = field(default_factory=lambda: defaultdict(Offers))
    spending: Counter[tuple[str, bool]] = field(default_factory=Counter)
    plays: Counter[Kind] = field(default_factory=Counter)
    effects: Counter[tuple[Kind, Effect]] = field(default_factory=Counter)


class CopyCounter:
    """Call `before` and `after` around each move of a game. It fills `copies`."""

    def __init__(self, state: Game, cards: set[Card], copies: Copies) -> None:
        self.copies = copies
        self._cards = cards
        self._counted: dict[Piece, Had] = {}  # how each piece that is still on the table has been counted
        self._lying: set[Piece] = set()  # those in the seats' open zones
        self._named: dict[Piece, tuple[int, str]] = {}  # the seat and the verb, until the piece moves
        self._had_choice: dict[int, bool] = {}
        self._seat = 0
        self._where: list[int] = []
        self._variables: list[dict[str, Any]] = []
        self._states: dict[Piece, dict[str, Any]] = {}
        for zone in state._ledger.zones:
            if (owner := _owner(state, zone)) is not None and not zone.secret:
                for piece in filter(self._is_card, zone):
                    self._count(owner, piece, is_laid=True)
                    self._lying.add(piece)

    def before(self, state: Game, move: Move) -> None:
        self._seat = state.seat
        self._variables = [vars(each).copy() for each in (state, *state._areas)]
        self._where = state._ledger.where.copy()
        self._states = state._ledger.states.copy()
        if state.actor != CHANCE:
            self._had_choice[state.seat] = len(state.moves()) > 1
            self._named |= dict.fromkeys(pieces_named(state, move), (state.seat, move.words[0]))
            self._note_offers(state, move)

    def after(self, state: Game, events: list[Event]) -> None:
        zones = state._ledger.zones
        moved = [(each[0], zones[each[2].index], zones[each[4].index]) for event in events for each in event._moved]
        if not events:
            # Only events tell of each piece's way, and a move need not say anything.
            ends = zip(state._ledger.pieces, self._where, state._ledger.where)
            moved = [(piece, zones[source], zones[target]) for piece, source, target in ends if source != target]
        played = set()
        were_lying = len(self._lying)
        for piece, source, target in moved:
            if self._is_card(piece):
                seat, verb = self._named.pop(piece, (None, ""))
                had = self._follow(state, piece, source, target, seat)
                self.copies.spending[verb, had is not None and not had.is_laid] += 1
                played.add(had)
        for _, seat, card, is_laid in filter(None, played):
            # A card that is left for last would get the credit for all that happens at the end of a round.
            if self._had_choice.get(seat, True):
                kind = card, is_laid
                self.copies.plays[kind] += 1
                self.copies.effects.update((kind, effect) for effect in self._effects(state, seat, card, moved))
        if state.actor is None:
            for zone in zones:
                if (owner := _owner(state, zone)) is not None:
                    for piece in filter(self._is_card, zone):
                        self._count(owner, piece, is_laid=False)
        elif were_lying and not self._lying:
            self.copies.standings.append(standing(state))

    def _is_card(self, piece: Piece) -> bool:
        return (piece.component, piece.id) in self._cards

    def _count(self, seat: int, piece: Piece, is_laid: bool) -> Had | None:
        """None if the piece has been counted for this seat already."""
        if piece in self._counted and self._counted[piece].seat == seat:
            return None
        had = self._counted[piece] = Had(len(self.copies.standings), seat, (piece.component, piece.id), is_laid)
        self.copies.had[had] += 1
        return had

    def _follow(
        self, state: Game, piece: Piece, source: Zone[Any], target: Zone[Any], named_by: int | None
    ) -> Had | None:
        """Counts the card, if a seat has now laid or spent it."""
        before = _owner(state, source)
        owner = _owner(state, target)
        self._lying.discard(piece)
        if source.shuffled or source.kind == "market" or (owner is not None and target.secret):
            self._counted.pop(piece, None)
        if owner is not None:
            if target.secret:
                return None
            if before is None and (had := self._counted.pop(piece, None)) and not had.is_laid:
                # It lay in the middle on its way here.
                self.copies.had -= Counter([had])
            self._lying.add(piece)
            return self._count(owner, piece, is_laid=True)
        if before is not None:
            return self._count(before, piece, is_laid=False)
        if piece in self._counted or target.secret or target.kind == "market" or not state.turn:
            return None
        if named_by is not None:
            return self._count(named_by, piece, is_laid=False)
        # A card that is swept from a market was nobody's.
        return None if source.kind == "market" else self._count(self._seat, piece, is_laid=False)

    def _note_offers(self, state: Game, chosen: Move) -> None:
        moves = state.moves()
        named = {move: {(piece.component, piece.id) for piece in pieces_named(state, move)} for move in moves}
        ways = Counter((card, move.words[0]) for move, cards in named.items() for card in cards & self._cards)
        for (card, verb), count in ways.items():
            if count < len(moves) and verb not in GIVING_UP:
                offers = self.copies.offers[card, verb, state.seat]
                offers.offered += 1
                offers.chosen += verb == chosen.words[0] and card in named[chosen]
                offers.by_chance += count / len(moves)

    def _effects(
        self, state: Game, seat: int, card: Card, moved: list[tuple[Piece, Zone[Any], Zone[Any]]]
    ) -> set[Effect]:
        def whose(area: Any) -> str:
            owner = None if area is state else area.seat
            return "shared" if owner is None else "own" if owner == seat else "rival"

        effects: set[Effect] = {("step", state.step)}
        for piece, source, target in moved:
            if (piece.component, piece.id) != card:
                way = (word for zone in (source, target) for word in (whose(zone.area), zone.spec.attribute))
                effects.add(("piece", piece.component, *way))
        for area, before in zip((state, *state._areas), self._variables):
            changed = (name for name, value in vars(area).items() if name[0] != "_" and before.get(name) != value)
            effects.update(("variable", whose(area), name) for name in changed)
        for piece, own in state._ledger.states.items():
            if (piece.component, piece.id) != card and own != self._states.get(piece):
                effects.add(("state", piece.component, whose(state._ledger.zone_of(piece).area)))
        return effects


def _owner(state: Game, zone: Zone[Any]) -> int | None:
    return None if zone.area is state else zone.area.seat
