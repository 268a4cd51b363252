"""Reads a phrase such as `player1.farm.a1` or "a1 in Player 1's farm" as a player, a zone and the rest."""

from typing import Any, NamedTuple

from printkit.engine.plain.lookup.names import Names, look_up
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.parsing.phrases import PLAYER_WORD, Words, joined, split, without_articles
from printkit.engine.plain.parsing.spelling import key
from printkit.engine.state.game import Game
from printkit.model.tabletop import DeclaredZone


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
