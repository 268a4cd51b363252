"""A saved game: its moves, chance moves included, so that it replays exactly."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from printkit.engine.codec.snapshots import restore
from printkit.engine.state.data import Data
from printkit.engine.state.game import Game
from printkit.engine.state.moves import IllegalMove
from printkit.engine.state.starting import start, wrong_edition
from printkit.model.kit import Kit
from printkit.model.problems import Where, fault

# Format 2 adds `start`, and 3 `expansions`. A game has the lowest that holds it, so that it opens in earlier versions.
FORMATS = (1, 2, 3)
MOVE_LIMIT = 50_000
_LISTS = ("seats", "moves", "expansions")
_KINDS = {
    "players": (int, "a whole number"),
    "variant": (str | None, "a name"),
    "game": (str, "a name"),
    "edition": (int, "a whole number"),
    "start": (dict | None, "a snapshot"),
}


@dataclass
class Log:
    """`start` is the snapshot from which the moves go on, unless they are those of a whole game."""

    game: str
    players: int
    variant: str | None = None
    seats: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    edition: int = 1
    start: Data | None = None
    expansions: list[str] = field(default_factory=list)

    def text(self) -> str:
        data = {"format": 3 if self.expansions else 2 if self.start else 1, **asdict(self)}
        needed = {key: value for key, value in data.items() if value or key not in ("start", "expansions")}
        return json.dumps(needed, indent=1) + "\n"

    def replay(self, kit: Kit, moves: int | None = None) -> Game:
        if mistake := wrong_edition(kit, self.edition):
            raise ValueError(mistake)
        kit = kit.including(self.expansions)
        state = start(kit, self.players, self.variant) if self.start is None else restore(kit, self.start)
        if (state.players, state.variant, state.kit) != (self.players, self.variant, kit):
            raise ValueError("its start is of a game with other players or expansions, or of another variant")
        for move in self.moves[:moves]:
            state.play(move)
        return state


def _line_of(key: str, text: str, where: Where) -> Where:
    return where._replace(line=text.count("\n", 0, max(0, text.find(f'"{key}"'))) + 1)


def parse_log(text: str, where: Where, kit: Kit, kit_of: Callable[[int], Kit]) -> tuple[Log, Kit]:
    """The game, and the kit in the edition and with the expansions that it names.

    Checked by replaying all but the last move, which may be the one that crashed a simulation.
    """
    try:
        data = {"edition": 1, "variant": None, "seats": [], "start": None, "expansions": []} | json.loads(text)
        if data["format"] not in FORMATS:
            raise fault(where, f"this printkit reads saved games up to format {FORMATS[-1]}; upgrade printkit")
        log = Log(**{key: data[key] for key in (*_KINDS, *_LISTS)})
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        where = where._replace(line=getattr(error, "lineno", 1))
        raise fault(where, "this is not a saved game; give a file that play or simulate wrote") from None
    for key, (kind, words) in _KINDS.items():
        if not isinstance(data[key], kind) or isinstance(data[key], bool):
            raise fault(_line_of(key, text, where), f"'{key}' must be {words}, not {json.dumps(data[key])[:40]}")
    for key in _LISTS:
        if not isinstance(data[key], list) or not all(isinstance(each, str) for each in data[key]):
            raise fault(_line_of(key, text, where), f"'{key}' must be a list of texts in quotes")
    if log.game != kit.id:
        raise fault(where, f"this is a game of '{log.game}', not of '{kit.id}'; name that game instead")
    if log.edition not in kit.editions:
        raise fault(_line_of("edition", text, where), f"{kit.name} has no edition {log.edition}; upgrade the game")
    kit = kit if log.edition == kit.edition else kit_of(log.edition)
    try:
        state = log.replay(kit, 0)
    except ValueError as error:
        raise fault(where, str(error)) from None
    for index, move in enumerate(log.moves):
        try:
            if index + 1 < len(log.moves) or move not in state.moves():
                state.play(move)
        except IllegalMove as error:
            line = text.count("\n", 0, text.find('"moves"')) + index + 2
            advice = "the rules may have changed since it was saved"
            raise fault(
                where._replace(line=min(line, text.count("\n") + 1)), f"move {index + 1}: {error}; {advice}"
            ) from None
    return log, state.kit
