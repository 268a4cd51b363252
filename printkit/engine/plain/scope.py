"""Finds the zones, spaces and pieces that the phrases of one plain move name, and notes what it has understood."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.compass import place_names
from printkit.engine.plain.names import Kind, Names, exactly, look_up, names_of, title_of
from printkit.engine.plain.narration.nouns import (
    bare_name,
    capitalised,
    copies_words,
    number_word,
    pieces_words,
    public_name,
    the_piece,
)
from printkit.engine.plain.numbers import NUMBER_KINDS, Number
from printkit.engine.plain.phrases import (
    PLAYER_WORD,
    Misread,
    Words,
    cut,
    either,
    joined,
    key,
    number_in,
    spellings,
    split,
    unknown,
    without_articles,
    words_of,
)
from printkit.engine.plain.places import STOCKS, Location, is_covered, location_of, owner_of, zone_of, zone_words
from printkit.engine.plain.wording import place_of
from printkit.engine.state.events import EVERYONE, scene_id
from printkit.engine.state.game import Game
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.piles import Zone
from printkit.model.tabletop import DeclaredZone

# What a plain move was taken to mean, for those who check it, picture it or log it.


@dataclass
class Reading:
    """Zones and spaces go by their ids, and `pieces` by their ids in the scene.

    `label` is the move in the game's own names, and `summary` tells of a deal without naming what was dealt.
    `relies_on` has the pieces that it names or whose cells it reads. `dice` are the zones that it rolls or reads.
    Only if it `is_example` do its label and its errors tell of secret pieces.
    """

    label: str = ""
    summary: list[str] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    source: str = ""
    target: str = ""
    space: str | None = None
    relies_on: list[Piece] = field(default_factory=list)
    dice: list[str] = field(default_factory=list)
    is_example: bool = False


# Reads a phrase such as `player1.farm.a1` or "a1 in Player 1's farm" from the outside in: player, zone, and the rest.


class Path(NamedTuple):
    """The `player` and the zone that a phrase names, if any. The `rest` are spaces, pieces and points on pieces."""

    player: Any
    declared: DeclaredZone | None
    rest: list[str]
    written: str

    @property
    def kind(self) -> str:
        return self.declared.kind if self.declared else ""


def read_path(game: Game, names: Names, words: Words) -> Path:
    phrases = [joined(without_articles(phrase)) for phrase in reversed(split(words, "of", "in", "on"))]
    parts = [part for phrase in phrases for part in _at_dots(names, phrase)]
    player = player_in(game, names, parts[0]) if parts else None
    if player:
        parts[:1] = parts[0].split(" ", 1)[1:]
    declared = None
    if parts:
        declared, parts[:1] = _zone_at_start(names, parts[0])
    return Path(player, declared, parts, joined(words))


def player_in(game: Game, names: Names, phrase: str) -> Any:
    """The player with whom a phrase starts, unless that is only the start of a name."""
    found = PLAYER_WORD.match(phrase)
    if not found or (phrase != found[0] and key(phrase) in names.all):
        return None
    number = int(found[1])
    if not 1 <= number <= game.players:
        advice = f"an example with more needs 'players: {number}'" if number else "players count from 1"
        raise Misread(f"there is no {found[0]} among {game.players} players; {advice}")
    return game.player_at(number - 1)


def _at_dots(names: Names, phrase: str) -> list[str]:
    """A name may have a dot of its own, as St. Ives has."""
    head, _, tail = (part.strip() for part in phrase.partition("."))
    is_one_name = key(phrase) in names.all and not look_up(head, names.zones)
    return [head, *_at_dots(names, tail)] if head and tail and not is_one_name else [phrase]


def _zone_at_start(names: Names, part: str) -> tuple[DeclaredZone | None, list[str]]:
    """The zone, and what is left. "market 2" is a place, but "red train" may be a piece beside a zone called `red`."""
    if declared := look_up(part, names.zones):
        return declared, []
    words = part.split(" ")
    if not look_up(part, names.pieces):
        for length in range(len(words) - 1, 0, -1):
            if declared := look_up(" ".join(words[:length]), names.zones):
                return declared, [" ".join(words[length:])]
    return None, [part]


# What the parts of one plain move share: its words, its player, the game's names, and what has been understood.


class Scope:
    """`player` is the first that the move names, whose zones are meant where it names no other."""

    def __init__(self, game: Game, text: str, reading: Reading | None = None) -> None:
        self.game = game
        self.kit = game.kit
        self.ledger = game._ledger
        self.names = names_of(game.kit)
        self.words = words_of(text, self.names.all)
        self.reading = reading or Reading()
        self.understood = ""
        self.players = [game.player_at(seat) for seat in range(game.players)]
        named = (player_in(game, self.names, word) for word in self.words)
        self.player = next(filter(None, named), self.players[0] if game.players == 1 else None)

    # What has been understood

    def note(self, words: str) -> None:
        """Adds to the label of the move."""
        self.relabel(f"{self.understood} {words}".strip())

    def relabel(self, words: str) -> None:
        self.understood = words
        self.reading.label = capitalised(words)

    def note_target(self, target: Location) -> None:
        self.reading.target = target.zone.spec.id
        self.reading.space = None if target.space is None else target.space.id

    def point_at(self, pieces: Iterable[Piece]) -> None:
        """Notes their ids in the scene. Those in a deck have none of their own."""
        in_view = [piece for piece in pieces if not self.ledger.zone_of(piece).shuffled]
        self.reading.pieces += [scene_id(self.ledger.tags[piece.serial]) for piece in in_view]

    def rely_on(self, pieces: Iterable[Piece]) -> None:
        """Notes that it matters which pieces these are."""
        self.reading.relies_on += [piece for piece in pieces if not self.ledger.zone_of(piece).shuffled]

    def may_tell(self, piece: Piece) -> bool:
        """Whether a label or an error may name it. At a free table, everyone reads those."""
        return self.reading.is_example or self.ledger.viewers(piece) == EVERYONE

    def name_of(self, piece: Piece) -> str:
        return the_piece(self.kit, piece) if self.reading.is_example else public_name(self.game, piece)

    # Zones and numbers

    def path(self, words: Words) -> Path:
        return read_path(self.game, self.names, words)

    def holder(self, path: Path) -> Any:
        """The game, or the player whose zone it is."""
        assert path.declared
        name = path.declared.id
        if not path.declared.each_player:
            if path.player:
                raise Misread(f"all players share '{name}'", path.written, ".".join([name, *path.rest]))
            return self.game
        if player := path.player or self.player:
            return player
        nearest = ".".join([self.players[0].id, name, *path.rest])
        raise Misread(f"each player has a '{name}', so say whose", path.written, nearest)

    def number(self, words: Words | None) -> Number | None:
        path = self.path(words or [])
        if path.declared and path.kind in NUMBER_KINDS and not path.rest:
            return Number(self.holder(path), path.declared)
        return None

    def zone(self, path: Path) -> Zone[Any]:
        assert path.declared
        if path.kind == "number":
            raise Misread(f"'{path.declared.id}' is a number, and holds no pieces; add to it, take from it or set it")
        return zone_of(self.holder(path), path.declared)

    def zones(self, player: Any = None) -> list[Zone[Any]]:
        """Those that game.yaml declares, without the other players' if one is given."""
        players = [player] if player else self.players
        zones = []
        for declared in self.kit.zones.values():
            if declared.kind != "number":
                holders = players if declared.each_player else [self.game]
                zones += [zone_of(holder, declared) for holder in holders]
        return zones

    def zone_ids(self, *kinds: str) -> list[str]:
        """For advice: those of the zones of these kinds, as the move's player would write them."""
        whose = (self.player or self.players[0]).id
        zones = [zone for zone in self.kit.zones.values() if zone.kind in kinds]
        return [f"{whose}.{zone.id}" if zone.each_player else zone.id for zone in zones]

    def locations(self, words: Words) -> list[Location]:
        return locations(self, words)

    def space(self, zone: Zone[Any], name: str) -> Any:
        return space_named(self, zone, name)

    def one_piece(self, name: str, within: Sequence[Location]) -> Piece:
        return one_piece(self, name, within)

    def points_on(self, host: Piece) -> list[Location]:
        return points_on(self, host)

    def unknown_piece(self, name: str) -> Misread:
        return unknown_piece(self, name)

    # The names of pieces

    def copy_number(self, name: str) -> tuple[str, int | None]:
        """Divides `jade#2`. An id, or a name such as "Agent #9", may have a number of its own."""
        found = re.fullmatch(r"(.+?)( ?)#(\d{1,6})", name)
        if not found or exactly(name) in self.names.pieces or (found[2] and key(name) in self.names.pieces):
            return name, None
        return found[1], int(found[3])

    def _rows(self, name: str) -> set[Kind] | None:
        first, _, rest = name.partition(" ")
        # "3 cards" is no plural of the card called 3.
        is_a_count = number_in(first) is not None and look_up(rest, self.names.components) is not None
        return self.names.pieces.get(key(name)) if is_a_count else look_up(name, self.names.pieces)

    def kinds(self, name: str) -> set[Kind] | None:
        """The rows that a piece's name may mean, or all those of a component."""
        name, _ = self.copy_number(name)
        return self._rows(name) or look_up(name, self.names.components)

    def is_row(self, name: str) -> bool:
        """Whether it is the name of a piece, as "jade" is, and not of a whole component, as "card" is."""
        name, _ = self.copy_number(name)
        return self._rows(name) is not None


# Finds the spaces of a zone by their names or their tags.


def space_named(scope: Scope, zone: Zone[Any], name: str) -> Any:
    """A space of the zone, or None."""
    return space_of_a_board(scope, zone, name) or zone.spec.spaces.get(name.casefold().removeprefix("place "))


def space_of_a_board(scope: Scope, zone: Zone[Any], name: str) -> Any:
    """For a phrase that does not name the zone. The places of a market are mere numbers, so they are not found."""
    if isinstance(zone, OpenTable):
        with suppress(ValueError):
            return zone._space_named(name.casefold())
    for board in dict.fromkeys(space.board for space in zone.spec.places):
        if board and (found := look_up(name, scope.names.spaces[board])):
            return zone.spec.spaces[found]
    return None


def is_a_space(scope: Scope, name: str) -> bool:
    return any(space_of_a_board(scope, zone, name) for zone in scope.zones())


def spaces_named(scope: Scope, zone: Zone[Any], name: str) -> list[Any]:
    """The space with this name, or else those with this tag."""
    if space := space_named(scope, zone, name):
        return [space]
    tags = {*spellings(name)}
    return [space for space in zone.spec.places if space.board and not tags.isdisjoint(map(key, space.tags))]


# Finds the pieces with a name in some places, and says why there are none, too few, or too many to choose from.

_MOST_ROWS_LISTED = 8


def matching(scope: Scope, name: str, within: Iterable[Location]) -> list[Piece]:
    """The pieces there that have this name, or all of them without one. Face-down pieces have no names yet."""
    pieces = [*dict.fromkeys(piece for location in within for piece in location.pieces)]
    if not name:
        return pieces
    if (kinds := scope.kinds(name)) is None:
        raise unknown_piece(scope, name)
    found = [piece for piece in pieces if (piece.component, piece.id) in kinds]
    if scope.is_row(name):
        found = [piece for piece in found if not is_covered(scope.game, piece)]
    _, number = scope.copy_number(name)
    return found if number is None else [piece for own, piece in enumerate(found, 1) if own == number]


def one_piece(scope: Scope, name: str, within: Sequence[Location]) -> Piece:
    """The first copy, if all that have the name lie in one place."""
    return _first_of(scope, name, matching(scope, name, within), within)


def piece_in_play(scope: Scope, name: str, player: object = None) -> Piece:
    """For a move that does not say where the piece is. At a free table, it is not looked for among secrets."""
    within = [Location(zone) for zone in scope.zones(player) if zone.kind not in STOCKS]
    found = [piece for piece in matching(scope, name, within) if scope.may_tell(piece)]
    return _first_of(scope, name, found, [])


def _first_of(scope: Scope, name: str, found: Sequence[Piece], within: Sequence[Location]) -> Piece:
    if not found:
        raise shortage(scope, name, 1, 0, within)
    check_are_alike(scope, name, found)
    check_is_face_up(scope, found[0])
    return found[0]


def check_is_face_up(scope: Scope, piece: Piece) -> None:
    """Which piece lies on a face-down space is settled only when it is turned up."""
    if is_covered(scope.game, piece):
        space = location_of(scope.game, piece).space
        raise Misread(f"the piece on {space} is still face down; turn it up first, with 'flip {space.word}'")


def check_are_alike(scope: Scope, name: str, pieces: Sequence[Piece]) -> None:
    """Otherwise it matters which of them is meant."""
    if len(pieces) == 1:
        return
    if not (scope.is_row(name) or all(map(scope.may_tell, pieces))):
        raise Misread("several hidden pieces could be meant; name one, or give its number as in 'piece#2'")
    places = dict.fromkeys(place_of(scope.game, piece) for piece in pieces)
    if len(places) > 1:
        raise Misread(f"the {name or 'piece'} could be that in {either(places)}; say which place is meant")
    rows = {piece.row: piece for piece in pieces}.values()
    if len(rows) > 1:
        names = either(f"{bare_name(scope.kit, piece)} ('{piece.id} {piece.component}')" for piece in rows)
        raise Misread(f"in {location_of(scope.game, pieces[0]).words()}, this could be {names}; name one")


def unknown_piece(scope: Scope, name: str) -> Misread:
    whole = scope.kit.whole
    for expansion in whole.expansions if whole.included is None else ():
        if look_up(name, names_of(whole.including([expansion])).pieces):
            advice = f"give an example 'expansions: [{expansion}]', or start a line of the setup 'with {expansion}:'"
            return Misread(f"'{name}' belongs to the expansion '{expansion}', which is not in play; {advice}")
    loose = [each for each in scope.kit.components.values() if each.kind not in ("board", "mat", "box")]
    rows = [row for component in loose for row in component.pieces.values()]
    titles = [title_of(row) or row.id for row in rows]
    return unknown("piece", name, titles if " " in name else [row.id for row in rows])


def shortage(scope: Scope, name: str, wanted: int, found: int, within: Sequence[Location]) -> Misread:
    """For a piece that is not where a move says, or not as often. Without a place, it is not in play at all."""
    kinds = scope.kinds(name) or set()
    copies = [piece for piece in scope.ledger.pieces if (piece.component, piece.id) in kinds]
    if name and wanted > len(copies):
        printed = f"{number_word(len(copies))} {'is' if len(copies) == 1 else 'are'} printed"
        return Misread(f"this needs {_so_many(scope, name, copies, wanted)}, and only {printed}")
    places = {location.words() for location in within}
    if len(places) != 1:
        where = f"in {either(sorted(places))}" if places else "in play"
        if wanted == 1:
            return Misread(f"there is no {_bare(scope, name, copies)} {where}")
        return Misread(f"there are not {_so_many(scope, name, copies, wanted)} {where}")
    return Misread(_lack_in_one_place(scope, name, copies, wanted, found, within))


def _lack_in_one_place(
    scope: Scope, name: str, copies: Sequence[Piece], wanted: int, found: int, within: Sequence[Location]
) -> str:
    """It tells what is there instead, unless that is a secret."""
    place = within[0]
    held = matching(scope, "", within)
    is_open = all(map(scope.may_tell, held))
    if wanted > 1 and name and not is_open:
        return f"{place.with_verb('does', 'do')} not have {_so_many(scope, name, copies, wanted)}"
    lack = f"no {_bare(scope, name, copies)}"
    if found:
        lack = f"only {_so_many(scope, name, copies, found)}, not {number_word(wanted)}"
    if is_open and len(held) > found and len({piece.row for piece in held}) <= _MOST_ROWS_LISTED:
        covered = [piece for piece in held if is_covered(scope.game, piece)]
        lack += f" ({'they have' if place.is_plural else 'it has'} {pieces_words(scope.kit, held, covered)})"
    return f"{place.with_verb('has', 'have')} {lack}"


def _is_one_row(scope: Scope, name: str, copies: Sequence[Piece]) -> bool:
    return len({piece.row for piece in copies}) == 1 and scope.copy_number(name)[1] is None


def _bare(scope: Scope, name: str, copies: Sequence[Piece]) -> str:
    if _is_one_row(scope, name, copies):
        return bare_name(scope.kit, copies[0])
    return name or "piece"


def _so_many(scope: Scope, name: str, copies: Sequence[Piece], count: int) -> str:
    if count > 1 and _is_one_row(scope, name, copies):
        return copies_words(scope.kit, copies[0], count)
    if count > 1 and not name:
        return f"{number_word(count)} pieces"
    return f"{number_word(count)} {_bare(scope, name, copies)}"


# Finds the places that a phrase may mean: zones, their spaces, and points on pieces.


def locations(scope: Scope, words: Words) -> list[Location]:
    """At least one. A space or a piece may belong to several zones, and a player has several."""
    return locations_at(scope, scope.path(words))


def locations_at(scope: Scope, path: Path) -> list[Location]:
    if not (path.player or path.declared or path.rest):
        raise Misread("the move ends before it says where")
    if not path.declared and [*map(key, path.rest)] == ["box"]:
        return [Location(scope.game.box)]
    zones = _zones_at(scope, path)
    if not path.rest:
        return [Location(zone) for zone in zones]
    name, *inner = path.rest
    find_space = space_named if path.declared else space_of_a_board
    spaces = [Location(zone, space) for zone in zones if (space := find_space(scope, zone, name))]
    if spaces and not inner:
        return spaces
    if spaces:
        host_name = inner.pop(0) if scope.kinds(inner[0]) else ""
        host = one_piece(scope, host_name, spaces)
    elif not scope.kinds(name):
        raise _unknown_place(scope, path, zones)
    elif path.declared:
        host = one_piece(scope, name, [Location(zones[0])])
    else:
        host = piece_in_play(scope, name, path.player)
    return points_on(scope, host, " ".join(inner))


def _zones_at(scope: Scope, path: Path) -> list[Zone[Any]]:
    if path.declared:
        return [scope.zone(path)]
    zones = [zone for zone in scope.zones() if path.player in (None, owner_of(zone))]
    if not zones:
        raise Misread(f"'{path.written}' has no zone for pieces; name one that all players share")
    return zones


def _unknown_place(scope: Scope, path: Path, zones: list[Zone[Any]]) -> Misread:
    name = path.rest[0]
    spaces = [space.word for zone in zones for space in getattr(zone, "places", ())]
    if path.declared and spaces:
        return unknown(f"space in {zone_words(zones[0])} called", name, spaces)
    if path.declared:
        return unknown_piece(scope, name)
    if path.player:
        own = [zone.id for zone in scope.kit.zones.values() if zone.each_player]
        return unknown(f"zone of {path.player} called", name, own)
    return unknown("zone or space", name, [*scope.kit.zones, "box", *spaces])


def carriers_on(scope: Scope, host: Piece) -> list[Zone[Any]]:
    """The zones whose pieces may stand on this one."""
    return [zone for zone in scope.zones() if isinstance(zone, OnPieces) and host.component in zone.spec.hosts]


def points_on(scope: Scope, host: Piece, written: str = "") -> list[Location]:
    """The point with this name on a piece, or else the whole piece, in each zone that may stand there."""
    if not (carriers := carriers_on(scope, host)):
        advice = f"add one to game.yaml, such as riders: {{kind: on-pieces, hosts: {host.component}}}"
        raise Misread(f"no zone lets a piece stand on {scope.name_of(host)}; {advice}")
    points = {key(name): name for name in place_names(scope.kit.components[host.component])}
    point = points.get(key(written).replace("center", "centre"), "")
    if written and not point:
        raise unknown(f"place on {scope.name_of(host)} called", written, points.values())
    scope.rely_on([host])
    return [Location(zone, None, host, point) for zone in carriers]


def with_riders(scope: Scope, name: str, within: list[Location]) -> list[Location]:
    """A meeple on the tile on a space is on that space too."""
    kinds = scope.kinds(name) or set()
    hosts = [piece for place in within if place.space is not None for piece in place.pieces]
    on_top = [Location(zone, None, host) for host in hosts for zone in carriers_on(scope, host)]
    found = [place for place in on_top if any((piece.component, piece.id) in kinds for piece in place.pieces)]
    is_there = any((piece.component, piece.id) in kinds for piece in hosts)
    return found if found and not is_there else within


# Finds the one piece that a phrase such as "elf in player1.stall" names.


def piece_named(scope: Scope, words: Words) -> Piece:
    """Reads "elf", "elf in player1.stall", `player1.stall.elf`, or a place in which one piece lies."""
    before, place = cut(words, "in", "on", "from")
    name = joined(without_articles(before))
    if not scope.kinds(name):
        piece = _piece_at(scope, scope.path(words))
    elif place is None:
        piece = piece_in_play(scope, name, scope.player)
    else:
        piece = one_piece(scope, name, with_riders(scope, name, locations(scope, place)))
    scope.rely_on([piece])
    scope.point_at([piece])
    return piece


def _piece_at(scope: Scope, path: Path) -> Piece:
    last = path.rest[-1] if path.rest else ""
    is_space = is_a_space(scope, last) or (path.declared and space_named(scope, scope.zone(path), last))
    if is_space or (path.declared and not last):
        return one_piece(scope, "", locations_at(scope, path))
    if not scope.kinds(last):
        raise unknown_piece(scope, last)
    return one_piece(scope, last, locations_at(scope, path._replace(rest=path.rest[:-1])))
