"""A saved game: its moves, chance moves included, so that it replays exactly."""

import json
from dataclasses import asdict, dataclass, field

from printkit.engine.loading import start
from printkit.engine.state import State
from printkit.model.kit import Kit

FORMAT = 1
MOVE_LIMIT = 50_000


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
