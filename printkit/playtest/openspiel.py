"""Any printkit game as an OpenSpiel game. `openspiel_game` is public, and needs the `openspiel` extra."""

import json
from typing import Any

import pyspiel

from printkit.engine import CHANCE, Kit, State, start
from printkit.engine.log import MOVE_LIMIT
from printkit.engine.snapshots import restore

__all__ = ["openspiel_game"]

MOST_ACTIONS = 1024
_kits: dict[str, Kit] = {}


def openspiel_game(kit: Kit, players: int | None = None) -> Any:
    """Registers the game as `printkit_<id>` and loads it.

    An action is a move's place in `moves()`, so its meaning depends on the position. Each winner's return is 1.
    """
    name = "printkit_" + "".join(letter if letter.isalnum() else "_" for letter in kit.id)
    if name not in _kits:
        kind = _game_type(name, kit)
        # A class and not a closure, which OpenSpiel would try to free after Python has shut down.
        globals()[name] = type(name, (_Game,), {"kind": kind, "__module__": __name__})
        pyspiel.register_game(kind, globals()[name])
    _kits[name] = kit
    return pyspiel.load_game(name, {"players": start(kit, players).players})


def _game_type(name: str, kit: Kit) -> Any:
    kinds = pyspiel.GameType
    hides = bool(start(kit).secrets(0))
    return kinds(
        short_name=name,
        long_name=kit.name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION if hides else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=kit.players[1],
        min_num_players=kit.players[0],
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification={"players": kit.players[0]},
    )


class _Game(pyspiel.Game):
    kind: Any

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        players = (params or {}).get("players", self.kind.min_num_players)
        info = pyspiel.GameInfo(MOST_ACTIONS, MOST_ACTIONS, players, 0.0, 1.0, None, MOVE_LIMIT)
        super().__init__(self.kind, info, {"players": players})

    def new_initial_state(self) -> "_State":
        return _State(self, _Position(self.kind.short_name, self.num_players()))

    def max_chance_nodes_in_history(self) -> int:
        return MOVE_LIMIT

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer()


class _Position:
    """OpenSpiel clones and serialises by pickling, and a State holds its whole kit."""

    def __init__(self, name: str, players: int, snapshot: dict[str, Any] | None = None) -> None:
        self.name = name
        self.state: State = restore(_kits[name], snapshot) if snapshot else start(_kits[name], players)

    def __deepcopy__(self, memo: object) -> "_Position":
        twin = object.__new__(_Position)
        twin.name, twin.state = self.name, self.state.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _Position, (self.name, self.state.players, State.snapshot(self.state))


class _State(pyspiel.State):
    def __init__(self, game: _Game, position: _Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> Any:
        actor = self.position.state.actor
        return pyspiel.PlayerId.TERMINAL if actor is None else pyspiel.PlayerId.CHANCE if actor == CHANCE else actor

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self.position.state.moves())))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(action, float(chance)) for action, (_, chance) in enumerate(self.position.state.chances())]

    def _apply_action(self, action: int) -> None:
        self.position.state.play(self.position.state.moves()[action])

    def _action_to_string(self, player: int, action: int) -> str:
        moves = self.position.state.moves()
        return str(moves[action]) if action < len(moves) else f"action {action}"

    def is_terminal(self) -> bool:
        return self.position.state.actor is None

    def returns(self) -> list[float]:
        return [float(seat in self.position.state.winners) for seat in range(self.position.state.players)]

    def __str__(self) -> str:
        return json.dumps(self.position.state.to_data())


class _Observer:
    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: _State, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: _State, player: int) -> str:
        return json.dumps(state.position.state.view(player))
