"""A saved game: its moves, chance moves included, so that it replays exactly."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from printkit.engine import IllegalMove, Kit, State, start
from printkit.model.problems import Where, fault, shown
from printkit.read.text import read_text

FORMAT = 1


@dataclass
class Log:
    game: str
    players: int
    variant: str | None = None
    seats: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)

    def text(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1) + "\n"

    def replay(self, kit: Kit, moves: int | None = None) -> State:
        state = start(kit, self.players, self.variant)
        for move in self.moves[:moves]:
            state.play(move)
        return state


def read_log(path: Path, kit: Kit) -> Log:
    """Checked by replaying all but the last move, which may be the one that crashed a simulation."""
    text, where = read_text(path), Where(shown(path))
    try:
        data = json.loads(text)
        if data["format"] != FORMAT:
            raise fault(where, f"this printkit reads saved games of format {FORMAT}; upgrade printkit")
        log = Log(data["game"], data["players"], data.get("variant"), list(data.get("seats", [])), list(data["moves"]))
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        where = where._replace(line=getattr(error, "lineno", 1))
        raise fault(where, "this is not a saved game; give a file that play or simulate wrote") from None
    if log.game != kit.id:
        raise fault(where, f"this is a game of '{log.game}', not of '{kit.id}'; name that game instead")
    try:
        state = start(kit, log.players, log.variant)
    except (ValueError, TypeError) as error:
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
    return log
