"""Finds a kit's rules and starts games. This is the one place that runs a game folder's Python."""

import importlib
import importlib.util
import itertools
import sys
import traceback
import types
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from printkit.engine.compile.sources import Importer, Sources
from printkit.engine.state.base import OVER, State
from printkit.engine.state.events import Event
from printkit.engine.state.game import Game
from printkit.engine.state.moves import Move
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, Where, fault, shown, suggest

_GAMES = ("_printkit_game_", "printkit.games.")
_SETUP_MOVES = 10_000


@dataclass(frozen=True)
class Rules:
    """`files` are the game's sources. `rate`, and the three after `files`, are its advice to bots."""

    state: type[State]
    facts: Any
    rate: Callable[[Any, Move], float] | None
    files: tuple[Path, ...]
    prospects: Callable[[Any, int], float] | None
    look_ahead: int | None
    sees_only_its_own: bool
    setups: dict[object, tuple[State, list[Event]]] = field(default_factory=dict)

    def best_rated(self, state: State, moves: list[Move], rng: Random) -> Move:
        """Ties fall at random, and without a heuristic all moves tie."""
        if len(moves) == 1 or self.rate is None:
            return rng.choice(moves)
        ratings = [self.rate(state, move) for move in moves]
        best = max(ratings)
        return rng.choice([move for move, rating in zip(moves, ratings) if rating == best])


class _Kept:
    """A kit's rules stay with it, so that they go when it does. A pickled or copied kit loads them afresh."""

    rules: Rules | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Kept, ()


_serial = itertools.count()


def rules_of(kit: Kit) -> Rules:
    kept = vars(kit).get("_rules") or vars(kit).setdefault("_rules", _Kept())
    if kept.rules is None:
        if kit.rules is None:
            raise fault(kit.where, "this game has no rules.py, so it cannot be played; add one beside game.yaml")
        try:
            kept.rules = _load(kit, _import(kit.rules))
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            raise InputError([crash(kit, error)]) from None
    return kept.rules


def unload(kit: Kit) -> None:
    """Forgets the modules that were made from a kit's `Sources`."""
    for importer in [each for each in sys.meta_path if isinstance(each, Importer) and each.sources is kit.rules]:
        sys.meta_path.remove(importer)
        for name in [name for name in sys.modules if name.partition(".")[0] == importer.package]:
            del sys.modules[name]


def _import(rules: Path | str) -> types.ModuleType:
    if isinstance(rules, str) and not isinstance(rules, Sources):
        return importlib.import_module(rules)
    # A package of its own each time: siblings import relatively, and an edited file is read afresh.
    package = types.ModuleType(f"_printkit_game_{next(_serial)}")
    package.__path__ = [] if isinstance(rules, Sources) else [str(rules.parent.resolve())]
    if isinstance(rules, Sources):
        sys.meta_path.append(Importer(package.__name__, rules))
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


def _of_edition(kit: Kit, newest: types.ModuleType) -> types.ModuleType:
    """`edition_N.py` plays edition N, and the earlier ones that have no such file."""
    names = (f"{newest.__package__}.edition_{number}" for number in kit.editions if number >= kit.edition)
    return next((_import_quietly(name) for name in names if importlib.util.find_spec(name)), newest)


def _load(kit: Kit, module: types.ModuleType) -> Rules:
    played = _of_edition(kit, module)
    file = Path(played.__file__ or "rules.py")
    where = Where(shown(file))
    found = {value for value in vars(played).values() if isinstance(value, type) and issubclass(value, State)}
    games = [
        game
        for game in found - {State, Game}
        if not any(other is not game and issubclass(other, game) for other in found)
    ]
    if len(games) != 1:
        raise fault(
            where, f"{file.name} has {len(games)} subclasses of printkit.engine.Game or State; write exactly one"
        )
    if OVER not in games[0].steps:
        raise fault(where, f"'steps' has no '{OVER}'; add it, with the rule that ends the game")
    advisers = [played, module]

    def advice(name: str) -> Any:
        return next(filter(None, (getattr(adviser, name, None) for adviser in advisers)), None)

    # A bot imports the rules, so the rules cannot import it.
    if (
        not hasattr(module, "rate")
        and issubclass(games[0], Game)
        and importlib.util.find_spec(f"{module.__package__}.bot")
    ):
        advisers.append(_import_quietly(f"{module.__package__}.bot"))
    prefix = f"{module.__package__}."
    # A built-in game's editions share one package.
    earlier = [f"{prefix}edition_{number}" for number in kit.editions if number < kit.edition]
    modules = [*sys.modules.items()]
    siblings = (other.__file__ for name, other in modules if name.startswith(prefix) and name not in earlier)
    files = tuple(sorted(Path(file) for file in siblings if file))
    return Rules(
        games[0],
        games[0].read_facts(kit),
        advice("rate"),
        files,
        advice("prospects"),
        advice("LOOK_AHEAD"),
        bool(advice("SEES_ONLY_ITS_OWN")),
    )


def wrong_table(kit: Kit, players: int | None, variant: str | None) -> str | None:
    if players is not None and not kit.players[0] <= players <= kit.players[1]:
        return f"{kit.name} is for {kit.player_range} players, not {players}; choose a number in that range"
    if variant is not None and variant not in kit.variants:
        return f"{kit.name} has no variant '{variant}'; {suggest(variant, kit.variants)}"
    return None


def wrong_edition(kit: Kit, edition: object) -> str | None:
    """Why what was stored under this edition cannot be opened with this kit."""
    if edition not in kit.editions:
        return f"{kit.name} has no edition {edition}"
    if edition != kit.edition:
        return f"this is of edition {edition}, not {kit.edition}; use printkit.load(game, edition={edition})"
    return None


def start(kit: Kit, players: int | None = None, variant: str | None = None) -> State:
    """A new game, before its setup moves. `players` defaults to the fewest allowed."""
    if not isinstance(kit, Kit):
        raise TypeError("start() takes a kit; get one with printkit.load()")
    if mistake := wrong_table(kit, players, variant):
        raise ValueError(mistake)
    rules = rules_of(kit)
    return rules.state(kit, kit.players[0] if players is None else players, variant, rules.facts)


def fresh_setup(
    kit: Kit, players: int | None = None, variant: str | None = None, until: str | None = None
) -> tuple[State, list[Event]]:
    """A game after its usual setup moves, or when they come to the step `until`; with their events."""
    setups, key = rules_of(kit).setups, (players or kit.players[0], variant, until)
    if key not in setups:
        state = start(kit, players, variant)
        events = state.last_events
        for _ in range(_SETUP_MOVES):
            if state.step == until or (usual := state.usual_move()) is None:
                break
            events += state.play(usual)
        else:
            raise RuntimeError("usual_move() never returns None")
        setups[key] = state, events
    return setups[key][0].copy(), list(setups[key][1])


def line_in_rules(error: BaseException) -> Where | None:
    """The innermost line of any game's code that an exception passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [(f.f_code.co_filename, line) for f, line in frames if f.f_globals.get("__name__", "").startswith(_GAMES)]
    lines += [(error.filename, error.lineno or 1)] if isinstance(error, SyntaxError) and error.filename else []
    return Where(shown(Path(lines[-1][0])), lines[-1][1]) if lines else None


def crash(kit: Kit | None, error: BaseException) -> Problem:
    """An exception from a game's code, placed at the innermost line of that code."""
    if isinstance(error, InputError):
        return error.problems[0]
    default = Where("rules.py") if not kit else Where(shown(kit.rules)) if isinstance(kit.rules, Path) else kit.where
    what = "they tried to end the program" if isinstance(error, SystemExit) else error
    return Problem(line_in_rules(error) or default, f"the rules raised {type(error).__name__}: {what}; fix the code")
