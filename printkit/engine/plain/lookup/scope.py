"""What the parts of one plain move share: its words, its player, the game's names, and what has been understood."""

import re
from collections.abc import Iterable
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.attributes import holders_of, zone_of
from printkit.engine.plain.lookup.names import Kind, exactly, look_up, names_of
from printkit.engine.plain.lookup.paths import Path, player_in, read_path
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.narration.nouns import capitalised, public_name, the_piece
from printkit.engine.plain.numbers import NUMBER_KINDS, Number
from printkit.engine.plain.parsing.phrases import Words, words_of
from printkit.engine.plain.parsing.spelling import key, number_in
from printkit.engine.plain.places import Location
from printkit.engine.plain.reading import Reading
from printkit.engine.state.events import EVERYONE, scene_id
from printkit.engine.state.game import Game
from printkit.engine.zones.piles import Zone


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
        # Whether the move is being made for one player after another.
        self.is_for_each = False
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
        raise Misread(
            f"each player has a '{name}', so say whose; write it like player1.{name}",
            path.written,
            nearest,
            or_else="another player's",
        )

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
        zones = []
        for declared in self.kit.zones.values():
            if declared.kind != "number":
                holders = [player] if player and declared.each_player else holders_of(self.game, declared)
                zones += [zone_of(holder, declared) for holder in holders]
        return zones

    def zone_ids(self, *kinds: str) -> list[str]:
        """For advice: those of the zones of these kinds, as the move's player would write them."""
        whose = (self.player or self.players[0]).id
        zones = [zone for zone in self.kit.zones.values() if zone.kind in kinds]
        return [f"{whose}.{zone.id}" if zone.each_player else zone.id for zone in zones]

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
