"""Any printkit game as an OpenSpiel game. `openspiel_game` is public, and needs the `openspiel` extra."""

import hashlib
import json
from random import Random
from typing import Any

import pyspiel

from printkit.engine import CHANCE, Event, Game, Kit, start
from printkit.engine.codec.snapshots import restore
from printkit.engine.compile.loading import require_rules
from printkit.engine.state.starting import as_played, fresh_setup
from printkit.match.saved_game import MOVE_LIMIT

__all__ = ["openspiel_game"]

MOST_ACTIONS = 1024
Memories = dict[int | None, tuple[str, ...]]
_kits: dict[str, Kit] = {}


def openspiel_game(kit: Kit, players: int | None = None) -> Any:
    """Registers the game as `printkit_<id>`, with `_2` for a second edition and `_with_<id>` for an expansion.

    It returns the loaded game. Choices that all make at once are taken in seat order, unseen by the others.
    An action is a move's place in `moves()`, so its meaning depends on the position. Each winner's return is 1.
    """
    require_rules(kit)
    name = "printkit_" + "".join(letter if letter.isalnum() else "_" for letter in kit.id)
    if kit.edition > 1:
        name += f"_{kit.edition}"
    name += "".join(f"_with_{expansion.replace('-', '_')}" for expansion in kit.included or ())
    kit = as_played(kit)
    if name not in _kits:
        kind = _game_type(name, kit)
        # A class and not a closure, which OpenSpiel would try to free after Python has shut down.
        globals()[name] = type(name, (_Game,), {"kind": kind, "__module__": __name__})
        pyspiel.register_game(kind, globals()[name])
    _kits[name] = kit
    return pyspiel.load_game(name, {"players": start(kit, players).players})


def _game_type(name: str, kit: Kit) -> Any:
    kinds = pyspiel.GameType
    state = fresh_setup(kit)[0]
    hides = state._blueprint.simultaneous or any(state.secrets(seat) for seat in range(state.players))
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
        provides_information_state_string=True,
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
        return _State(self, _Position(self.kind.short_name, start(_kits[self.kind.short_name], self.num_players())))

    def max_chance_nodes_in_history(self) -> int:
        return MOVE_LIMIT

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer(bool(iig_obs_type and iig_obs_type.perfect_recall))


class _Position:
    """A state, and what each seat and an onlooker (None) remember: a line for each move.

    Most positions of a search are never asked for that, so `told` is only brought up to date on request, by playing
    the moves `since` on the `earlier` state.
    """

    def __init__(self, name: str, state: Game, told: Memories | None = None) -> None:
        self.name = name
        self.state = state
        self.earlier = state.copy()
        self.told = told or dict.fromkeys([*range(state.players), None], ())
        self.since: list[str] = []

    def play(self, move: str) -> None:
        self.state.play(move)
        self.since.append(move)

    def memories(self) -> Memories:
        state = self.earlier = self.earlier.copy() if self.since else self.earlier
        for move in self.since:
            actor = state.actor
            events = state.play(move)
            self.told = {
                seat: (*lines, _line(state, seat, move if seat == actor else "", events))
                for seat, lines in self.told.items()
            }
        self.since = []
        return self.told

    def imagined_by(self, seat: int, rng: Random) -> "_Position":
        """The others' hands are dealt afresh, so of their past only the public part is kept."""
        told = self.memories()
        return _Position(self.name, self.state.imagine(seat, rng), dict.fromkeys(told, told[None]) | {seat: told[seat]})

    def __deepcopy__(self, memo: object) -> "_Position":
        twin = object.__new__(_Position)
        vars(twin).update(vars(self), state=self.state.copy(), since=list(self.since))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel serialises by pickling, and a Game holds its whole kit."""
        return _restored, (self.name, self.state.snapshot(), self.memories())


def _restored(name: str, snapshot: dict[str, Any], told: Memories) -> _Position:
    return _Position(name, restore(_kits[name], snapshot), told)


def _line(state: Game, seat: int | None, own_move: str, events: list[Event]) -> str:
    """The digest stands for all that the seat could see, whether or not an event mentions it."""
    seen = hashlib.sha1(json.dumps(state.view(seat)).encode()).hexdigest()[:10]
    return " ".join(filter(None, [seen, own_move and f"({own_move})", *(event.told_to(seat) for event in events)]))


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
        self.position.play(self.position.state.moves()[action])

    def _action_to_string(self, player: int, action: int) -> str:
        moves = self.position.state.moves()
        return str(moves[action]) if action < len(moves) else f"action {action}"

    def resample_from_infostate(self, player: int, sampler: Any) -> "_State":
        return _State(self.get_game(), self.position.imagined_by(player, Random(sampler())))

    def is_terminal(self) -> bool:
        return self.position.state.actor is None

    def returns(self) -> list[float]:
        return [float(seat in self.position.state.winners) for seat in range(self.position.state.players)]

    def __str__(self) -> str:
        return json.dumps(self.position.state.to_data())


class _Observer:
    def __init__(self, recall: bool) -> None:
        self.recall = recall
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: _State, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: _State, player: int) -> str:
        view = json.dumps(state.position.state.view(player))
        return "\n".join([f"Player {player + 1}", *state.position.memories()[player], view]) if self.recall else view
