"""A saved game: its moves, chance moves included, so that it replays exactly."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.engine.codec.snapshots import restore
from printkit.engine.state.data import Data
from printkit.engine.state.game import Game
from printkit.engine.state.moves import IllegalMove
from printkit.engine.state.starting import start, wrong_edition
from printkit.match.corrections import corrected, is_correction
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Where, fault

# Format 2 adds `start`, 3 `expansions`, and 4 `paper` and corrections.
# A game has the lowest that holds it, so that it opens in earlier versions.
FORMATS = (1, 2, 3, 4)
MOVE_LIMIT = 50_000
_LISTS = ("seats", "moves", "expansions")
_KINDS = {
    "players": (int, "a whole number"),
    "variant": (str | None, "a name"),
    "game": (str, "a name"),
    "edition": (int, "a whole number"),
    "start": (dict | None, "a snapshot"),
    "paper": (bool, "true or false"),
}
_DEFAULTS: Data = {"edition": 1, "variant": None, "seats": [], "start": None, "expansions": [], "paper": False}


class Advice(NamedTuple):
    """What to do about a file that is no saved game, is too new, or is of another game or of an unknown edition."""

    no_game: str = "give a file that play or simulate wrote"
    too_new: str = "upgrade printkit"
    other_game: str = "name that game instead"
    no_edition: str = "upgrade the game"
    # Replaces the engine's own advice about a table or a snapshot that it cannot start from.
    bad_start: str = ""


AT_A_TERMINAL = Advice()


@dataclass
class Log:
    """`start` is the snapshot from which the moves go on, unless they are those of a whole game.

    On `paper`, people enter the rolls and draws.
    """

    game: str
    players: int
    variant: str | None = None
    seats: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    edition: int = 1
    start: Data | None = None
    expansions: list[str] = field(default_factory=list)
    paper: bool = False

    def text(self) -> str:
        is_paper = self.paper or any(map(is_correction, self.moves))
        data = {"format": 4 if is_paper else 3 if self.expansions else 2 if self.start else 1, **vars(self)}
        needed = {key: value for key, value in data.items() if value or key not in ("start", "expansions", "paper")}
        return json.dumps(needed, indent=1) + "\n"

    def replay(self, kit: Kit, moves: int | None = None) -> Game:
        if mistake := wrong_edition(kit, self.edition):
            raise ValueError(mistake)
        kit = kit.including(self.expansions)
        state = start(kit, self.players, self.variant) if self.start is None else restore(kit, self.start)
        if (state.players, state.variant, state.kit) != (self.players, self.variant, kit):
            raise ValueError("its start is of a game with other players or expansions, or of another variant")
        for move in self.moves[:moves]:
            state = after(state, move)
        return state


def after(state: Game, entry: str) -> Game:
    """Plays a move, or makes a correction, which gives another object."""
    if is_correction(entry):
        return corrected(state, entry)
    state.play(entry)
    return state


def _line_of(key: str, text: str, where: Where) -> Where:
    return where._replace(line=text.count("\n", 0, max(0, text.find(f'"{key}"'))) + 1)


def parse_log(
    text: str, where: Where, kit: Kit, kit_of: Callable[[int], Kit], advice: Advice = AT_A_TERMINAL
) -> tuple[Log, Kit]:
    """The game, and the kit in the edition and with the expansions that it names. Its moves are not tried."""
    try:
        data = _DEFAULTS | json.loads(text)
        if type(data["format"]) is not int:
            raise TypeError("no version of printkit wrote this")
        if data["format"] not in FORMATS:
            raise fault(where, f"this printkit reads saved games up to format {FORMATS[-1]}; {advice.too_new}")
        log = Log(**{key: data[key] for key in (*_KINDS, *_LISTS)})
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        where = where._replace(line=getattr(error, "lineno", 1))
        raise fault(where, f"this is not a saved game; {advice.no_game}") from None
    for key, (kind, words) in _KINDS.items():
        if not isinstance(data[key], kind) or (kind is not bool and isinstance(data[key], bool)):
            raise fault(_line_of(key, text, where), f"'{key}' must be {words}, not {json.dumps(data[key])[:40]}")
    for key in _LISTS:
        if not isinstance(data[key], list) or not all(isinstance(each, str) for each in data[key]):
            raise fault(_line_of(key, text, where), f"'{key}' must be a list of texts in quotes")
    if log.game != kit.id:
        raise fault(where, f"this is a game of '{log.game}', not of '{kit.id}'; {advice.other_game}")
    if log.edition not in kit.editions:
        raise fault(_line_of("edition", text, where), f"{kit.name} has no edition {log.edition}; {advice.no_edition}")
    kit = kit if log.edition == kit.edition else kit_of(log.edition)
    try:
        state = log.replay(kit, 0)
    except ValueError as error:
        cause = str(error).partition("; ")[0]
        raise fault(where, f"{cause}; {advice.bad_start}" if advice.bad_start else str(error)) from None
    return log, state.kit


def refused_move(text: str, where: Where, index: int, error: IllegalMove) -> InputError:
    """The fault of a saved game whose move with this index is illegal."""
    line = min(text.count("\n", 0, text.find('"moves"')) + index + 2, text.count("\n") + 1)
    return fault(where._replace(line=line), f"move {index + 1}: {error}; the rules may have changed since it was saved")
