"""Finds and loads a kit's rules. This is the one place that runs a game folder's Python."""

import importlib
import importlib.util
import itertools
import sys
import types
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from printkit.engine.compile.blueprint import Blueprint
from printkit.engine.compile.source_lines import game_modules
from printkit.engine.compile.sources import Importer, Sources
from printkit.engine.plain.building.classes import table_blueprint
from printkit.engine.plain.table_game import PlainTable, TableGame
from printkit.engine.state.crashes import FOLDER_PACKAGE, crash
from printkit.engine.state.events import Event
from printkit.engine.state.game import Game
from printkit.engine.state.moves import OVER, Move
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Where, fault, shown


@dataclass(frozen=True)
class Rules:
    """`home` is the file of the Game class, among the game's `files`. The fields from `rate` on advise bots."""

    blueprint: Blueprint
    home: Path
    files: tuple[Path, ...]
    rate: Callable[[Game, Move], float] | None
    prospects: Callable[[Game, int], float] | None
    look_ahead: int | None
    sees_only_its_own: bool
    setups: dict[object, tuple[Game, list[Event]]] = field(default_factory=dict)

    def best_rated(self, state: Game, moves: list[Move], rng: Random) -> Move:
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
        if kit.rules is None and not kit.zones:
            advice = "describe its 'zones' and 'setup' in game.yaml, or add a rules.py beside that"
            raise fault(kit.where, f"this game has no rules.py and no zones, so it cannot be set up; {advice}")
        try:
            kept.rules = _plain_table(kit) if kit.rules is None else _load(kit, _import(kit.rules))
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            raise InputError([crash(kit, error)]) from None
    return kept.rules


def require_rules(kit: Kit) -> None:
    """For bots and simulations, which a plain table has no moves for."""
    if kit.rules is None:
        raise fault(kit.where, "this game has no rules.py, so it cannot be played; add one beside game.yaml")


def without_rules(kit: Kit) -> Kit:
    """The kit as a plain table, which runs none of its code. The same kit always gives the same object."""
    if kit.rules is None:
        return kit
    whole = kit.whole
    plain: Kit = vars(whole).get("_without_rules") or vars(whole).setdefault(
        "_without_rules", replace(whole, rules=None)
    )
    return plain if kit.included is None else plain.including(kit.included)


def _plain_table(kit: Kit) -> Rules:
    return Rules(_blueprint(PlainTable, kit), kit.folder / "game.yaml", (), None, None, None, sees_only_its_own=False)


def _blueprint(game: type[Game], kit: Kit) -> Blueprint:
    return table_blueprint(game, kit) if issubclass(game, TableGame) else Blueprint(game, kit)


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
    package = types.ModuleType(f"{FOLDER_PACKAGE}{next(_serial)}")
    package.__path__ = [] if isinstance(rules, Sources) else [str(rules.parent.resolve())]
    if isinstance(rules, Sources):
        sys.meta_path.append(Importer(package.__name__, rules))
    else:
        importlib.invalidate_caches()
    sys.modules[package.__name__] = package
    return _import_quietly(f"{package.__name__}.rules")


def _import_quietly(name: str) -> types.ModuleType:
    """Leaves no __pycache__ in a designer's folder."""
    before = sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    try:
        return importlib.import_module(name)
    finally:
        sys.dont_write_bytecode = before


def _of_edition(kit: Kit, newest: types.ModuleType) -> types.ModuleType:
    """`edition_N.py` plays edition N, and the earlier ones that have no such file."""
    names = (f"{newest.__package__}.edition_{number}" for number in kit.editions if number >= kit.edition)
    return next((_import_quietly(name) for name in names if importlib.util.find_spec(name)), newest)


def _game_in(module: types.ModuleType) -> type[Game]:
    """The one subclass of Game that no other extends."""
    file = Path(module.__file__ or "rules.py")
    found = {value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Game)}
    found -= {Game, TableGame}
    games = [game for game in found if not any(other is not game and issubclass(other, game) for other in found)]
    where = Where(shown(file))
    if len(games) != 1:
        raise fault(where, f"{file.name} has {len(games)} subclasses of printkit.engine.Game; write exactly one")
    if OVER not in games[0].steps:
        raise fault(where, f"'steps' has no '{OVER}'; add it, with the rule that ends the game")
    return games[0]


def _load(kit: Kit, module: types.ModuleType) -> Rules:
    played = _of_edition(kit, module)
    game = _game_in(played)
    prefix = f"{module.__package__}."
    advisers = [played, module]
    # A bot imports the rules, so the rules cannot import it.
    if not hasattr(module, "rate") and importlib.util.find_spec(f"{prefix}bot"):
        advisers.append(_import_quietly(f"{prefix}bot"))

    def advice(name: str) -> Any:
        return next(filter(None, (getattr(adviser, name, None) for adviser in advisers)), None)

    # A built-in game's editions share one package.
    earlier = [f"{prefix}edition_{number}" for number in kit.editions if number < kit.edition]
    siblings = (other.__file__ for other in game_modules(game) if other.__name__ not in earlier)
    return Rules(
        _blueprint(game, kit),
        home=Path(sys.modules[game.__module__].__file__ or "rules.py"),
        files=tuple(sorted(Path(file) for file in siblings if file)),
        rate=advice("rate"),
        prospects=advice("prospects"),
        look_ahead=advice("LOOK_AHEAD"),
        sees_only_its_own=bool(advice("SEES_ONLY_ITS_OWN")),
    )
