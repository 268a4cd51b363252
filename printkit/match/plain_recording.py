"""A stretch of play at a free table, as a plain example: what it relies on, its moves, and what they changed."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple, cast

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing
from printkit.engine.plain.dice_faces import faces_of, sides_of
from printkit.engine.plain.outcomes import usual_outcome
from printkit.engine.plain.places import Location, location_of
from printkit.engine.plain.table_game import PlainTable
from printkit.engine.plain.wording import piece_words, place_words, row_words
from printkit.engine.state.data import Data
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE, IllegalMove, Move
from printkit.engine.state.starting import start
from printkit.engine.view.readings import pieces_named
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.spaces import FaceDown, Market, Spaces
from printkit.match.plain_position import described, strangers_in
from printkit.match.recording import NothingToRecord, fenced_block
from printkit.match.saved_game import Log
from printkit.model.kit import Kit

_MOST_DRAWN_IN_A_LINE = 4


class _Draw(NamedTuple):
    piece: str
    source: str
    target: str
    verb: str


def plain_example_block(kit: Kit, log: Log, first: int, last: int, title: str) -> str:
    """Moves `first` to `last`, counted from 1. A move and the deals or rolls that follow it stay together."""
    state = cast(PlainTable, log.replay(kit, 0))
    stretch = None
    index = 0
    while index < last:
        before = state.copy()
        end = _play_with_chance(state, log.moves, index)
        if before.actor != CHANCE and end >= first:
            stretch = stretch or _Stretch(before)
            stretch.add(log.moves[index:end])
        index = end
    if stretch is None:
        raise NothingToRecord("Those moves are the setup. Make a move, and copy that.")
    block: Data = {"title": title, "players": log.players, "variant": log.variant, "expansions": log.expansions}
    return fenced_block({key: value for key, value in (block | stretch.parts()).items() if value})


def _play_with_chance(state: Game, moves: list[str], index: int) -> int:
    """Returns the index of the next move that a person made."""
    state.play(moves[index])
    index += 1
    while state.actor == CHANCE and index < len(moves):
        state.play(moves[index])
        index += 1
    return index


class _Stretch:
    """`touched` are the zones and numbers that the moves use, and `emptied` the decks that they run through."""

    def __init__(self, first: PlainTable) -> None:
        self.first = first
        self.state = first.copy()
        self.lines: list[str] = []
        self.touched: set[str] = set()
        self.taken_from: set[str] = set()
        self.emptied: set[str] = set()
        self.rolled: set[str] = set()
        self.moved: list[Piece] = []

    def add(self, moves: list[str]) -> None:
        text, *outcomes = moves
        state = self.state
        before = state.copy()
        events = [*state.play(text)]
        reading = state.last_reading
        draws = []
        for outcome in outcomes:
            pieces = pieces_named(state, Move(outcome))
            earlier = state.copy()
            events += state.play(outcome)
            draws += [_draw(earlier, state, piece) for piece in pieces]
        transfers = [transfer for event in events for transfer in event.transfers]
        taken = Counter(transfer.from_zone for transfer in transfers)
        self.taken_from |= {*taken}
        decks = (zone for zone in before._ledger.zones if zone.shuffled and taken[zone.spec.id])
        self.emptied |= (emptied := {deck.spec.id for deck in decks if taken[deck.spec.id] >= len(deck)})
        self.moved += [piece for event in events for piece, *_ in event._moved]

        old, new = described(before), described(state)
        changed = {name for name in new if new[name] != old[name]}
        if text.startswith("roll"):
            self.rolled |= {*reading.dice} - self.touched
        self.touched |= {*changed, *taken, *(each.to_zone for each in transfers), reading.source, reading.target}
        self.touched |= {*reading.dice, *(before._ledger.zone_of(piece).spec.id for piece in reading.relies_on)}
        if draws:
            # A deck is refilled between two lines, and not within one.
            self.lines += _draw_lines(draws, 1 if emptied else _MOST_DRAWN_IN_A_LINE)
        elif outcomes:
            self.lines += _roll_lines(state, text, outcomes, reading.dice)
        else:
            self.lines.append(_simplest(before, text, new))

    def parts(self) -> Data:
        old, new = described(self.first), described(self.state)
        relied_on = self._with_companions({name for name in old if name in self.touched and not self._is_stock(name)})
        usual = self._usual_setup(relied_on)
        set_up = described(usual)
        relied_on = self._with_companions(relied_on | {*self._in_the_way(usual, relied_on)})
        given = {
            name: value
            for name, value in old.items()
            if name in relied_on - self.rolled and (value not in ([], {}) or set_up[name])
        }
        # An example's box and stocks also have whatever lies in the zones that it leaves out.
        listed = {name for name in relied_on if name != "box" and (name in given or not set_up[name])} | self.rolled
        outcome = {name: value for name, value in new.items() if name in listed}
        changes = {name: value for name, value in outcome.items() if value != old[name]}
        turn = self.first.mover and self.first.mover + 1
        return {"given": given, "turn": turn, "play": self.lines, "expect": changes or outcome}

    def _is_stock(self, name: str) -> bool:
        """Whether it is a deck or a supply that need not be given, as it holds all its pieces that are nowhere else."""
        zone = self.first._ledger.zones_by_id().get(name)
        if zone is None or zone.kind == "dice" or isinstance(zone, FaceDown):
            return False
        is_home = zone.spec.is_home or zone.kind == "box"
        return is_home and name not in self.emptied and not (name in self.taken_from and strangers_in(zone))

    def _with_companions(self, names: set[str]) -> set[str]:
        """Pieces that stand on others are given with those, and a face-down zone with the pieces that have left it."""
        ledger = self.first._ledger
        for home in (zone for zone in ledger.zones if isinstance(zone, FaceDown) and zone.spec.id in names):
            names = names | {ledger.zone_of(each).spec.id for each in home.spec.pieces if ledger.home_of(each) is home}
        for zone in (zone for zone in ledger.zones if isinstance(zone, OnPieces)):
            hosts = {ledger.zone_of(place.piece).spec.id for _, place in zone.items()}
            names = names | ({zone.spec.id, *hosts} if zone.spec.id in names or hosts & names else set())
        return names

    def _needed(self, given: set[str]) -> Counter[tuple[str, str]]:
        """The copies of each row that the example takes from where the game begins."""
        lying = (piece for zone in self.first._ledger.zones if zone.spec.id in given for piece in zone)
        return Counter((piece.component, piece.id) for piece in {*lying, *self.moved})

    def _usual_setup(self, given: set[str]) -> Game:
        """The table on which `given` is arranged."""
        game = start(self.first.kit, self.first.players, self.first.variant)
        needed = self._needed(given)
        while game.actor == CHANCE:
            game.play(usual_outcome(game, needed))
        return game

    def _in_the_way(self, usual: Game, given: set[str]) -> Iterator[str]:
        """Yields the zones in which the setup leaves pieces that the example needs, or that take up its spaces."""
        ledger = usual._ledger
        needed = self._needed(given)
        laid = [piece for zone in ledger.zones if zone.spec.id not in given for piece in strangers_in(zone)]
        spare = Counter((piece.component, piece.id) for piece in {*ledger.pieces} - {*laid})
        short = {ledger.home_of(piece) for piece in laid if needed[row := (piece.component, piece.id)] > spare[row]}
        # A deal keeps a copy back each time that the example names it, so a small deck may not keep the right ones.
        named = needed.total() + len(self.moved) + len(self.lines)
        decks = (zone for zone in ledger.zones if zone.shuffled and zone.spec.id in self.taken_from)
        short |= {deck for deck in decks if len(deck) < named}
        boards = {zone.spec.attribute for zone in ledger.zones if zone.spec.id in given and isinstance(zone, Spaces)}
        for piece in laid:
            zone = ledger.zone_of(piece)
            if ledger.home_of(piece) in short or zone.spec.attribute in boards:
                yield zone.spec.id


def _draw(before: Game, after: Game, piece: Piece) -> _Draw:
    source, target = location_of(before, piece), location_of(after, piece)
    if source.zone.spec is target.zone.spec:
        return _Draw(row_words(after, piece), "", place_words(after, target), "flip")
    market = target.zone
    earlier: Any = before._ledger.zones[market.spec.index]
    if type(market) is Market and market.where(piece) is not earlier.empty[0]:
        target = Location(market, market.where(piece))
    verb = "draw" if source.zone.shuffled and target.zone.kind != "box" else "move"
    return _Draw(piece_words(before, piece), place_words(before, source), place_words(after, target), verb)


def _draw_lines(draws: list[_Draw], most: int) -> Iterator[str]:
    for (source, target, verb), alike in groupby(draws, key=lambda draw: draw[1:]):
        names = [draw.piece for draw in alike]
        for index in range(0, len(names), most):
            counted = ((name, len([*copies])) for name, copies in groupby(names[index : index + most]))
            pieces = " and ".join(f"{count} {name}" if count > 1 else name for name, count in counted)
            yield f"flip {pieces} on {target}" if verb == "flip" else f"{verb} {pieces} from {source} to {target}"


def _roll_lines(state: Game, text: str, outcomes: list[str], zones: list[str]) -> Iterator[str]:
    for name in zones:
        dice: Any = state._ledger.zones_by_id()[name]
        if len(outcomes) < len(faces := faces_of(dice)):
            faces = [sides_of(dice)[int(outcome.split()[-1]) - 1] for outcome in outcomes]
            yield f"{text.partition(' on ')[0]} to {listing(faces)} on {name}"
        else:
            yield f"roll {listing(faces)} on {name}"


def _simplest(before: Game, text: str, result: Data) -> str:
    """Without the number of a copy, where the first would do as well."""
    simpler = re.sub(r"#\d+(?= )", "", text, count=1)
    if simpler == text:
        return text
    trial = before.copy()
    try:
        trial.play(simpler)
    except IllegalMove:
        return text
    return simpler if described(trial) == result else text
