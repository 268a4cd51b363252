"""Finds the zones, spaces and pieces that the phrases of one plain move name, and notes what it has understood."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing
from printkit.engine.geometry.compass import place_names
from printkit.engine.plain.names import Kind, look_up, names_of, title_of
from printkit.engine.plain.numbers import NUMBER_KINDS, Number, zone_of
from printkit.engine.plain.phrases import Misread, Words, joined, key, split, unknown, without_articles, words_of
from printkit.engine.plain.places import Location, owner_of, zone_words
from printkit.engine.plain.wording import place_of
from printkit.engine.state.events import EVERYONE, scene_id
from printkit.engine.state.game import Game
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown
from printkit.model.tabletop import DeclaredZone

_PLAYER = re.compile(r"player(\d+)")
_MOST_KINDS_LISTED = 8


@dataclass
class Reading:
    """What a plain move was taken to mean. Zones and spaces go by their ids, and `pieces` by their ids in the scene.

    `label` is the move in the game's own names, and `summary` tells of a deal without naming what was dealt.
    `relies_on` has the pieces that it names or whose cells it reads. `dice` are the zones that it rolls.
    If it `is_example`, its errors may name secret pieces.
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


class Path(NamedTuple):
    """A phrase such as "a1 in player1.farm": the `player` and the zone that it names, if any, and the `rest`."""

    player: Any
    declared: DeclaredZone | None
    rest: list[str]
    written: str


def counted_pieces(pieces: Iterable[Piece]) -> list[str]:
    """Each name once, as in "2 × Jade"."""
    return [name if count == 1 else f"{count} × {name}" for name, count in Counter(map(str, pieces)).items()]


class Scope:
    """`player` is the first that the move names, whose zones are meant where it names no other."""

    def __init__(self, game: Game, text: str, reading: Reading | None = None) -> None:
        self.game = game
        self.ledger = game._ledger
        self.names = names_of(game.kit)
        self.words = words_of(text, self.names.all)
        self.reading = reading or Reading()
        self.understood: list[str] = []
        first = _PLAYER.search(" ".join(self.words))
        self.player = self._player(first[0]) if first else game.player_at(0) if game.players == 1 else None

    def _player(self, word: str) -> Any:
        number = int(word.removeprefix("player")[:9])
        if not 1 <= number <= self.game.players:
            advice = f"add 'players: {number}' to the example" if number else "players count from 1"
            raise Misread(f"there is no {word} among {self.game.players} players; {advice}")
        return self.game.player_at(number - 1)

    def note(self, words: str) -> None:
        self.understood.append(words)
        label = " ".join(self.understood)
        self.reading.label = label[:1].upper() + label[1:]

    def rely_on(self, pieces: Iterable[Piece]) -> None:
        for piece in (piece for piece in pieces if not self.ledger.zone_of(piece).shuffled):
            self.reading.relies_on.append(piece)
            self.reading.pieces.append(scene_id(self.ledger.tags[piece.serial]))

    # Zones and numbers

    def path(self, words: Words) -> Path:
        parts = [joined(without_articles(part)) for part in reversed(split(words, "of", "in", "on"))]
        parts = [each for part in parts for each in self._dotted(part)]
        player = None
        if parts and _PLAYER.fullmatch((first := parts[0].partition(" "))[0]):
            player = self._player(first[0])
            parts[:1] = filter(None, first[2:])
        for length in range(parts[0].count(" ") + 1, 0, -1) if parts else ():
            own = parts[0].split(" ")
            # "market 2" is a place of the market, but "red train" may be a piece beside a zone called `red`.
            is_whole = length == len(own) or not look_up(parts[0], self.names.pieces)
            if is_whole and (declared := look_up(" ".join(own[:length]), self.names.zones)):
                return Path(player, declared, [*filter(None, [" ".join(own[length:])]), *parts[1:]], joined(words))
        return Path(player, None, parts, joined(words))

    def _dotted(self, part: str) -> list[str]:
        """An id may have a dot of its own."""
        head, dot, tail = part.partition(".")
        return (
            [head.strip(), *self._dotted(tail.strip())] if dot and tail and key(part) not in self.names.all else [part]
        )

    def holders(self, path: Path) -> list[Any]:
        """The game, or the player whose zone it is. If the move names nobody, it may be any player."""
        assert path.declared
        if not path.declared.each_player:
            if path.player:
                raise Misread(
                    f"all players share '{path.declared.id}'", path.written, ".".join([path.declared.id, *path.rest])
                )
            return [self.game]
        player = path.player or self.player
        return [player] if player else [self.game.player_at(seat) for seat in range(self.game.players)]

    def holder(self, path: Path) -> Any:
        assert path.declared
        first, *others = self.holders(path)
        if others:
            nearest = ".".join([first.id, path.declared.id, *path.rest])
            raise Misread(f"each player has a '{path.declared.id}', so say whose", path.written, nearest)
        return first

    def number(self, words: Words | None) -> Number | None:
        path = self.path(words or [])
        is_number = path.declared and path.declared.kind in NUMBER_KINDS and not path.rest
        return Number(self.holder(path), path.declared) if path.declared and is_number else None

    def zone(self, path: Path) -> Zone[Any]:
        assert path.declared
        if path.declared.kind == "number":
            raise Misread(f"'{path.declared.id}' is a number, and holds no pieces; add to it, take from it or set it")
        return zone_of(self.holder(path), path.declared)

    def zones(self, player: Any = None) -> list[Zone[Any]]:
        """Those that game.yaml declares, without the other players' if one is given."""
        players = [player] if player else [self.game.player_at(seat) for seat in range(self.game.players)]
        declared = (each for each in self.game.kit.zones.values() if each.kind != "number")
        return [zone_of(holder, each) for each in declared for holder in (players if each.each_player else [self.game])]

    def zone_ids(self, player: Any = None) -> list[str]:
        whose = (player or self.player or self.game.player_at(0)).id
        return [f"{whose}.{name}" if zone.each_player else name for name, zone in self.game.kit.zones.items()]

    # Places

    def locations(self, words: Words) -> list[Location]:
        """All that a phrase may mean. A space or a piece may belong to several zones."""
        path = self.path(words)
        if not words:
            raise Misread("the move ends before it says where")
        if path.declared is None and [*map(key, path.rest)] == ["box"]:
            return [Location(self.game.box)]
        if not path.rest:
            return [Location(self.zone(path))] if path.declared else [*map(Location, self.zones(path.player))]
        zones = [self.zone(path)] if path.declared else self.zones(path.player)
        spaces = [
            Location(zone, space) for zone in zones if (space := self.space(zone, path.rest[0], bool(path.declared)))
        ]
        if spaces and not path.rest[1:]:
            return spaces
        if found := self._on_piece(path, spaces or [*map(Location, zones)], bool(spaces)):
            return found
        spaces_known = [space.word for zone in zones for space in getattr(zone, "places", ())]
        if path.declared:
            if not spaces_known:
                raise self._not_there(path.rest[0], [Location(zones[0])])
            raise unknown(f"space in {zone_words(zones[0])} called", path.rest[0], spaces_known)
        if path.player:
            own = [name for name, zone in self.game.kit.zones.items() if zone.each_player]
            raise unknown(f"zone of {path.player} called", path.rest[0], own)
        raise unknown("zone or space", path.rest[0], [*self.game.kit.zones, "box", *spaces_known])

    def space(self, zone: Zone[Any], name: str, is_named: bool = True) -> Any:
        """The places of a market are mere numbers, so they are found only if the market `is_named`."""
        if isinstance(zone, OpenTable):
            with suppress(ValueError):
                return zone._space_named(name.casefold())
        for board in dict.fromkeys(space.board for space in zone.spec.places):
            if board and (found := look_up(name, self.names.spaces[board])):
                return zone.spec.spaces[found]
        return zone.spec.spaces.get(name.casefold().removeprefix("place ")) if is_named else None

    def _on_piece(self, path: Path, within: list[Location], by_space: bool) -> list[Location]:
        """The places on the piece that a path names, by its space or by its name."""
        rest = path.rest[by_space:]
        if not (by_space or self.kinds(rest[0])):
            return []
        name = "" if by_space and not (rest and self.kinds(rest[0])) else rest.pop(0)
        host = self.one_piece(name, within, in_play=True)
        return self.points_on(host, rest[0] if rest else "")

    def points_on(self, host: Piece, point: str = "") -> list[Location]:
        points = {key(name): name for name in place_names(self.game.kit.components[host.component])}
        if point and key(point).replace("center", "centre") not in points:
            raise unknown(f"place on {host} called", point, points.values())
        carriers = [zone for zone in self.zones() if isinstance(zone, OnPieces) and host.component in zone.spec.hosts]
        if not carriers:
            zone = f"riders: {{kind: on-pieces, hosts: {host.component}}}"
            raise Misread(f"no zone lets a piece stand on {host}; add one to game.yaml, such as {zone}")
        self.reading.relies_on.append(host)
        return [
            Location(zone, None, host, point and points[key(point).replace("center", "centre")]) for zone in carriers
        ]

    def target(self, options: Sequence[Location], piece: Piece, source: Zone[Any]) -> Location:
        """Of the places that a phrase may mean, the one for this piece."""
        fitting = [each for each in options if piece in each.zone.spec.admits and each.zone.kind != "track"]
        fitting = fitting or [each for each in options if each.zone.kind != "sheet"] or [*options]
        owner = owner_of(source) or owner_of(self.ledger.home_of(piece)) or self.player
        for is_better in (
            lambda each: each.zone is source and each.space is not None,
            lambda each: owner_of(each.zone) in (None, owner),
            lambda each: each.zone.kind == "hand",
        ):
            fitting = [*filter(is_better, fitting)] or fitting
        if fitting[1:]:
            names = [
                ".".join([each.zone.spec.id, *filter(None, [getattr(each.space, "word", "")])]) for each in fitting
            ]
            raise Misread(f"{piece} could go to {listing(names[:4]).replace(' and ', ' or ')}; write one of those")
        return fitting[0]

    # Pieces

    def kinds(self, name: str) -> set[Kind] | None:
        """The rows that a piece's name may mean, or all those of a component."""
        name = name if look_up(name, self.names.pieces) and "#" not in name else re.sub(r" ?#\d+$", "", name)
        return look_up(name, self.names.pieces) or look_up(name, self.names.components)

    def is_row(self, name: str) -> bool:
        """Whether it is the name of a piece, as "jade" is, and not of a whole component, as "card" is."""
        return any(look_up(each, self.names.pieces) is not None for each in (name, name.rpartition("#")[0]) if each)

    def unknown_piece(self, name: str) -> Misread:
        rows = [row for component in self.game.kit.components.values() for row in component.pieces.values()]
        return unknown("piece", name, (title_of(row) if " " in name and title_of(row) else row.id for row in rows))

    def matching(self, name: str, within: Iterable[Location]) -> list[Piece]:
        """The pieces there that have this name, or all of them without one. Face-down pieces have no names yet."""
        pieces = [*dict.fromkeys(piece for location in within for piece in location.pieces)]
        if not name:
            return pieces
        if (kinds := self.kinds(name)) is None:
            raise self.unknown_piece(name)
        found = [piece for piece in pieces if (piece.component, piece.id) in kinds]
        if self.is_row(name):
            found = [piece for piece in found if not self.is_covered(piece)]
        number = re.search(r"#(\d{1,6})$", name)
        return found[int(number[1]) - 1 :][:1] if number and f"={name}" not in self.names.pieces else found

    def is_covered(self, piece: Piece) -> bool:
        return isinstance(self.ledger.zone_of(piece), FaceDown) and piece not in self.ledger.known

    def one_piece(self, name: str, within: Sequence[Location], in_play: bool = False) -> Piece:
        """The first copy, if all that have the name lie in one place."""
        found = self.matching(name, within)
        if in_play:
            found = [
                piece for piece in found if self.ledger.zone_of(piece).kind not in ("deck", "bag", "supply", "box")
            ]
        if not found:
            raise self._not_there(name, within)
        self.check_is_one_place(name, found)
        return found[0]

    def check_is_one_place(self, name: str, pieces: Sequence[Piece]) -> None:
        places = [*dict.fromkeys(place_of(self.game, piece) for piece in pieces)]
        if places[1:] and "#" not in name:
            raise Misread(f"'{name or 'that'}' lies in {listing(places[:4])}; say which is meant, as in '{places[0]}'")
        if len(rows := dict.fromkeys(f"{piece.id} {piece.component}" for piece in pieces)) > 1:
            raise Misread(f"'{name or 'that'}' could be {listing([*rows][:4])}; name one", name, next(iter(rows)))

    def _not_there(self, name: str, within: Sequence[Location]) -> Misread:
        return self.shortage(name, 1, 0, within)

    def shortage(self, name: str, wanted: int, found: int, within: Sequence[Location]) -> Misread:
        """For a piece that is not where a move says, or not as often."""
        if name and self.kinds(name) is None:
            return self.unknown_piece(name)
        kinds = self.kinds(name) or set() if name else set()
        copies = [piece for piece in self.ledger.pieces if (piece.component, piece.id) in kinds]
        what = str(copies[0]) if len(kinds) == 1 and copies and "#" not in name else name or "piece"
        if name and wanted > len(copies):
            return Misread(f"this needs {wanted} of {what}, and only {len(copies)} are printed")
        places = {each.words() for each in within}
        place = places.pop() if len(places) == 1 else ""
        has = f"only {found} of {what}, not {wanted}" if found else f"no {what}"
        held = [piece for each in within for piece in each.pieces]
        # People at a free table read this too.
        is_open = all(self.ledger.viewers(piece) == EVERYONE for piece in held) or self.reading.is_example
        kinds_held = counted_pieces(held)
        others = place and is_open and 0 < len(kinds_held) <= _MOST_KINDS_LISTED and len(held) > found
        return Misread(
            (f"{place} has {has}" if place else f"there is {has} in play")
            + f" (it has {listing(kinds_held)})" * bool(others)
        )
