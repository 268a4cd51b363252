"""The record of a game that the browser keeps, and what has become of that game under changed rules.

Beside the saved game it has checksums: one for what each move did, and one for each field of the last position.
"""

import json
import re
from itertools import takewhile
from zlib import crc32

from printkit.engine import Data, IllegalMove
from printkit.match.match import Match, Played

_NUMBER = re.compile(r"\d+")


def _checksum(played: Played) -> int:
    """Of the pieces that moved and the numbers that were said, so that a reworded sentence changes nothing."""
    moved = [transfer[1:] for event in played.events for transfer in event.transfers]
    numbers = [number for event in played.events for number in _NUMBER.findall(event.text)]
    return crc32(repr((played.actor, moved, numbers)).encode())


def _position(match: Match) -> dict[str, int]:
    return {key: crc32(json.dumps(value, sort_keys=True).encode()) for key, value in match.state.to_data().items()}


class Recorder:
    """`example` is the id of the example that the match began at, if any, and `title` is that example's."""

    def __init__(self, match: Match, example: str | None = None, title: str | None = None) -> None:
        self.match = match
        self.example = example
        self.title = title
        self._checked: list[tuple[Played, int]] = []

    def checksums(self) -> list[int]:
        history = self.match.history
        same = [pair for pair, _ in takewhile(lambda both: both[0][0] is both[1], zip(self._checked, history))]
        self._checked = [*same, *((played, _checksum(played)) for played in history[len(same) :])]
        return [checksum for _, checksum in self._checked]

    def record(self, names: list[str]) -> Data:
        """`names` are those of the seats, for the list of games."""
        match = self.match
        return {
            "saved": match.log.text(),
            "seed": match.seed,
            "joined": sorted(match.joined),
            "example": self.example,
            "checksums": self.checksums(),
            "position": _position(match),
            "about": {"title": self.title, "names": names, "over": match.state.actor is None},
        }

    def changes(self, record: Data, moves: int, refusal: IllegalMove | None) -> str | None:
        """Says how this match differs from the record of so many moves that it was replayed from, if it does."""
        say = self.match.kit.say
        history = self.match.history
        pairs = enumerate(zip(self.checksums(), record.get("checksums", ())))
        first = next((index for index, (now, then) in pairs if now != then), None)
        now, then = _position(self.match), record.get("position", {})
        words = []
        if first is not None:
            told = next(iter(self.match.told(history[first].events)), "")
            words.append(f"{say(f'From move {first + 1} on, the game turns out differently.')} ({say(told)})")
        if refusal:
            words.append(say(f"Move {len(history) + 1} is no longer allowed, so you go on from move {len(history)}."))
        elif first is None and any(now.get(key, old) != old for key, old in then.items()):
            words.append(say("The same moves now lead to another position or score."))
        kept = f"The original, with its {moves} moves, stays in Your games."
        return " ".join([say("The rules have changed."), *words, say(kept)]) if words else None
