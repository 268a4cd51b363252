"""A stretch of a played game, written as an example block. It needs no YAML library, as it also runs in the browser."""

import json
import re
from collections.abc import Container

from printkit.engine.codec.fields import EXACT
from printkit.engine.state.data import Data
from printkit.engine.state.events import Event
from printkit.engine.state.game import Game
from printkit.engine.state.simultaneous import choosers, is_together, seat_and_move
from printkit.engine.state.starting import fresh_setup
from printkit.match.corrections import is_correction
from printkit.match.saved_game import Log
from printkit.model.kit import Kit

_PLAIN = re.compile(r"(?:[0-9]+ )?[^\W\d](?:[\w. =-]*\w)?")
_NOT_TEXT = ("true", "false", "null", "yes", "no", "on", "off")


class NothingToRecord(ValueError):
    """These moves make no example. The message is for the player."""


def example_block(kit: Kit, log: Log, first: int, last: int, title: str) -> str:
    """Moves `first` to `last`, counted from 1. It expects whatever they changed, so read it before you trust it."""
    if any(map(is_correction, log.moves[first - 1 : last])):
        raise NothingToRecord("An example cannot hold a correction. Choose moves before it, or after it.")
    state = log.replay(kit, first - 1)
    block: Data = {"players": log.players} | ({"variant": log.variant} if log.variant else {})
    block |= {"expansions": log.expansions} if log.expansions else {}
    block |= _beginning(state, log, first)
    before = state.to_data()
    moves, events = _play(state, log.moves[first - 1 : last])
    shows = list(dict.fromkeys(event.rule for event in events))
    expect = _differences(before, state.to_data(), state.open_maps) or {"step": state.step}
    return fenced_block({"title": title, "shows": tuple(shows)} | block | {"play": moves, "expect": expect})


def fenced_block(block: Data) -> str:
    """A mapping or a list gets a line for each entry."""
    lines = []
    for key, value in block.items():
        if isinstance(value, dict):
            lines += [f"{key}:", *(f"  {inline(path)}: {inline(item)}" for path, item in value.items())]
        elif isinstance(value, list):
            lines += [f"{key}:", *(f"  - {inline(item)}" for item in value)]
        else:
            lines.append(f"{key}: {inline(value)}")
    return "```example\n" + "\n".join(lines) + "\n```\n"


def _play(state: Game, moves: list[str]) -> tuple[list[object], list[Event]]:
    """The entries of `play`, in which choices that all made at once are one, and their events."""
    entries: list[object] = []
    events: list[Event] = []
    while moves:
        count = len(choosers(state))
        if is_together(state) and count <= len(moves):
            choices = {}
            for text in moves[:count]:
                seat, move = seat_and_move(state, text)
                choices[seat] = move
                events += state.play(text)[1:]
            entries.append({"together": [choices[seat] for seat in range(state.players) if seat in choices]})
        else:
            count = 1
            entries.append(moves[0])
            events += state.play(moves[0])
        moves = moves[count:]
    return entries, events


def _beginning(state: Game, log: Log, first: int) -> Data:
    """A position in the middle of the setup is reached by its moves, as is one that words do not say exactly."""
    is_replayable = log.start is None and not any(map(is_correction, log.moves[: first - 1]))
    if is_replayable and (first == 1 or state.usual_move() is not None or EXACT in state.fields()):
        return {"from": "start"} | ({"before": log.moves[: first - 1]} if first > 1 else {})
    fresh = fresh_setup(state.kit, log.players, log.variant)[0]
    given = _differences(fresh.fields(), state.fields(), state.open_maps)
    return {"given": given} if given else {}


def _differences(before: Data, after: Data, open_maps: Container[str], prefix: str = "") -> Data:
    """The dotted paths at which `after` differs, with its values."""
    found: Data = {}
    for key, value in after.items():
        if key in (EXACT, "score-sheet"):
            continue
        old = before.get(key)
        if isinstance(value, dict) and isinstance(old, dict) and key not in open_maps and value.keys() == old.keys():
            found |= _differences(old, value, open_maps, f"{prefix}{key}.")
        elif json.dumps(value) != json.dumps(old):
            found[prefix + key] = value
    return found


def inline(value: object, unicode: bool = True) -> str:
    """JSON data as YAML on one line, without the quotes that it does not need."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, unicode)}: {inline(item, unicode)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(inline(item, unicode) for item in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT and (unicode or value.isascii()):
        return value
    return '"' + "".join(_quoted(letter, unicode) for letter in value) + '"'


def _quoted(letter: str, unicode: bool) -> str:
    if letter in '"\\':
        return "\\" + letter
    return (
        letter if letter.isprintable() and (unicode or letter.isascii()) else letter.encode("unicode_escape").decode()
    )
