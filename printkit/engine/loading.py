"""Finds a kit's rules and starts games. This is the one place that runs a game folder's Python."""

import importlib
import importlib.util
import itertools
import sys
import traceback
import types
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from printkit.engine.events import Event
from printkit.engine.game import Game
from printkit.engine.moves import Move
from printkit.engine.sources import Importer, Sources
from printkit.engine.state import OVER, State
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, Where, fault, shown, suggest

_SETUP_MOVES = 10_000


@dataclass(frozen=True)
class Rules:
    """`rate` is the game's heuristic for the greedy bot. `files` are the sources beside its `rules.py`."""

    state: type[State]
    facts: Any
    rate: Callable[[Any, Move], float] | None
    files: tuple[Path, ...]


_loaded: WeakKeyDictionary[Kit, Rules] = WeakKeyDictionary()
_serial = itertools.count()


def rules_of(kit: Kit) -> Rules:
    if kit not in _loaded:
        if kit.rules is None:
            raise fault(kit.where, "this game has no rules.py, so it cannot be played; add one beside game.yaml")
        try:
            _loaded[kit] = _load(kit, _import(kit.rules))
        except InputError:
            raise
        except Exception as error:
            raise InputError([crash(kit, error)]) from None
    return _loaded[kit]


def _import(rules: Path | str) -> types.ModuleType:
    if isinstance(rules, str) and not isinstance(rules, Sources):
        return importlib.import_module(rules)
    # A package of its own each time: siblings import relatively, and an edited file is read afresh.
    package = types.ModuleType(f"_printkit_game_{next(_serial)}")
    package.__path__ = [] if isinstance(rules, Sources) else [str(rules.parent.resolve())]
    if isinstance(rules, Sources):
        sys.meta_path.append(Importer(package.__name__, rules.files))
    sys.modules[package.__name__] = package
    return _import_quietly(f"{package.__name__}.rules")


def _import_quietly(name: str) -> types.ModuleType:
    """Leaves no __pycache__ in a designer's folder."""
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        importlib.invalidate_caches()
        return importlib.import_module(name)
    finally:
        sys.dont_write_bytecode = before


def _load(kit: Kit, module: types.ModuleType) -> Rules:
    where = Where(shown(Path(module.__file__ or "rules.py")))
    found = {value for value in vars(module).values() if isinstance(value, type) and issubclass(value, State)}
    games = [
        game
        for game in found - {State, Game}
        if not any(other is not game and issubclass(other, game) for other in found)
    ]
    if len(games) != 1:
        raise fault(where, f"rules.py has {len(games)} subclasses of printkit.engine.Game or State; write exactly one")
    if OVER not in games[0].steps:
        raise fault(where, f"'steps' has no '{OVER}'; add it, with the rule that ends the game")
    rate = getattr(module, "rate", None)
    # A bot imports the rules, so the rules cannot import it.
    if rate is None and issubclass(games[0], Game) and importlib.util.find_spec(f"{module.__package__}.bot"):
        rate = getattr(_import_quietly(f"{module.__package__}.bot"), "rate", None)
    prefix = f"{module.__package__}."
    siblings = (other.__file__ for name, other in list(sys.modules.items()) if name.startswith(prefix))
    files = tuple(sorted(Path(file) for file in siblings if file))
    return Rules(games[0], games[0].read_facts(kit), rate, files)


def start(kit: Kit, players: int | None = None, variant: str | None = None) -> State:
    """A new game, before its setup moves. `players` defaults to the fewest allowed."""
    players = kit.players[0] if players is None else players
    if not kit.players[0] <= players <= kit.players[1]:
        raise ValueError(f"{kit.name} is for {kit.player_range} players, not {players}; choose a number in that range")
    if variant is not None and variant not in kit.variants:
        raise ValueError(f"{kit.name} has no variant '{variant}'; {suggest(variant, kit.variants)}")
    rules = rules_of(kit)
    return rules.state(kit, players, variant, rules.facts)


def fresh_setup(kit: Kit, players: int | None = None, variant: str | None = None) -> tuple[State, list[Event]]:
    """A game after its usual setup moves, with their events."""
    state = start(kit, players, variant)
    events = state.last_events
    for _ in range(_SETUP_MOVES):
        if (usual := state.usual_move()) is None:
            return state, events
        events += state.play(usual)
    raise RuntimeError("usual_move() never returns None")


def crash(kit: Kit, error: BaseException) -> Problem:
    """An exception from a game's code, placed at the innermost line of that code."""
    if isinstance(error, InputError):
        return error.problems[0]
    folder = kit.rules.parent.resolve() if isinstance(kit.rules, Path) else Path(__file__).parent.parent / "games"
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    lines += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
    own = [Where(shown(Path(file)), line or 1) for file, line in lines if Path(file).is_relative_to(folder)]
    if isinstance(kit.rules, Sources):
        own = [Where(file, line or 1) for file, line in lines if file in kit.rules.files]
    default = Where(shown(kit.rules)) if isinstance(kit.rules, Path) else kit.where
    return Problem(own[-1] if own else default, f"the rules raised {type(error).__name__}: {error}; fix the code")
