"""Reads a Game class once for a kit: its steps and moves, and for each player count the table before the setup."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from printkit.engine.codec.classes import Classes
from printkit.engine.compile.catalogue import Catalogue, declared_things
from printkit.engine.compile.checks.classes import check_class, check_owners
from printkit.engine.compile.checks.shared_changes import refuse_shared_changes
from printkit.engine.compile.checks.variables import can_keep, classes_in, refusal
from printkit.engine.compile.effects import EffectTable, EffectTask
from printkit.engine.compile.members import Members, members
from printkit.engine.compile.methods import Action, Method
from printkit.engine.compile.source_lines import game_modules, where_declared
from printkit.engine.compile.steps import Choice, Draw, Roll, RollOff, Step, Task
from printkit.engine.compile.table_builder import build_table
from printkit.engine.compile.type_hints import alternatives, is_thing
from printkit.engine.declare.decorators import ABSENT
from printkit.engine.declare.piece_state import states_of
from printkit.engine.declare.pieces import Piece, Thing, Values
from printkit.engine.declare.prompts import Prompts, Sentence
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE, OVER
from printkit.engine.state.simultaneous import Simultaneous
from printkit.engine.zones.piles import Zone
from printkit.model.kit import Kit
from printkit.model.problems import fault, suggest

# A game may declare these as tasks.
_HOOKS = {"set_up", "begin_turn", "carry_on"}
_RESERVED = frozenset({*dir(Game), *Game.__annotations__, "agenda"} - _HOOKS)


@contextmanager
def _declaring(game: type, name: str) -> Iterator[None]:
    """Reports a mistake in the declaration of this member at its line."""
    try:
        yield
    except (TypeError, ValueError) as error:
        raise fault(where_declared(game, game, name), str(error)) from None


class Blueprint:
    """What all games of a kit share. `cls` is the subclass that they are played with, which holds the constants.

    Steps go by their name: those that wait for a move are in `waiting`, and the rest in `tasks`.
    `things` are classes of rows besides those in the game's own files.
    """

    def __init__(self, game: type[Game], kit: Kit, things: Iterable[type[Thing]] = ()) -> None:
        refuse_shared_changes(game_modules(game))
        check_class(game)
        self.kit = kit
        self.catalogue = Catalogue(kit, [*declared_things(game), *things])
        constants = {"value": Values(kit.values), "__module__": game.__module__}
        self.cls = cast(type[Game], type(game.__name__, (game,), constants))
        # The tables have `value` from the subclass, and it is no variable.
        self.cls._members = own = members(game)  # type: ignore[attr-defined]
        self.groups = own.groups
        declared = {name: method for name, method in _declared_methods(game) if getattr(game, name) is not ABSENT}
        for name in _RESERVED & {*declared, *own.zones, *own.groups, *own.variables}:
            message = f"every game has a '{name}' already; choose another name, such as {name}_card"
            raise fault(where_declared(game, game, name), message)
        self.effects = EffectTable(self.catalogue)
        self._read_steps(declared)
        self.prompts = self._read_prompts(game)
        areas = [(each.kind, kit.pieces(each.kind._of).values()) for each in own.groups.values() if each.kind._of]
        self.effects.read_cells([*self.catalogue.tables(), *areas])

        holders = {game: own} | {each.kind: members(each.kind) for each in own.groups.values()}
        self.cls.open_maps = (*game.open_maps, *(name for holder in holders.values() for name in _open_maps(holder)))
        firsts = [(name, variable.first) for each in holders.values() for name, variable in each.variables.items()]
        self.classes = Classes(game, firsts)
        # The pieces that an annotation lets a variable or a task hold.
        self.holdable = self._check_variables(holders)

        name, each = next(((name, each) for name, each in own.groups.items() if each.has_seats), ("", None))
        self.seats_are_picked = bool(each is not None and each.picked)
        # The attribute that has an area for each seat, if any.
        self.seating = each.picked or name if each is not None else ""
        # Each method that gives a part of the score, and whether it belongs to a seat's area.
        self.score_parts = [
            (name, part, holder is not game)
            for holder in ([each.kind, game] if each is not None else [game])
            for name, part in holders[holder].score_parts.items()
        ]
        check_owners(game, holders, each.kind if each is not None else None)
        zones = [zone for holder in holders.values() for zone in holder.zones.values()]
        secrets = [secret for holder in holders.values() for secret in holder.secrets.values()]
        self._tell_copies_apart(zones)
        self.has_private_variables = bool(secrets)
        # Whether what a seat may see can depend on what is hidden.
        self.sight_can_change = any(zone.spec.seen_by == "team" for zone in zones) or any(
            secret.seen_by == "team" or callable(secret.seen_by) for secret in secrets
        )
        self._tables: dict[tuple[int, str | None], Game] = {}

    def _read_steps(self, declared: dict[str, Any]) -> None:
        declarations = [method.declaration for method in declared.values()]
        self._at_once = {name for each in declarations if each.together for name in each.step.split()}
        self.waiting: dict[str, Step] = {name: self._choice(name, rule) for name, rule in self.cls.steps.items()}
        self.tasks: dict[str, Step] = {}
        self.by_method: dict[str, Step] = {}
        self.actions: dict[str, Action] = {}
        self.verbs: dict[str, list[Method]] = {}
        for name, method in sorted(declared.items(), key=lambda item: item[1].declaration.kind == "instead"):
            with _declaring(self.cls, name):
                self._add(name, method)
        for step in self.waiting.values():
            if not step.methods and step.name != OVER:
                message = f"no action belongs to the step '{step.name}'; add one, or remove it from 'steps'"
                raise fault(where_declared(self.cls, self.cls, "steps"), message)
        self.cls.steps = {name: step.rule for name, step in self.waiting.items()}
        self.simultaneous = {name: step for name, step in self.waiting.items() if isinstance(step, Simultaneous)}
        self.actors = {name: CHANCE for name, step in self.waiting.items() if step.by_chance} | {OVER: None}
        phases = [self.cls.phases] if isinstance(self.cls.phases, str) else self.cls.phases
        with _declaring(self.cls, "phases"):
            self.phases = [self.step_named(name) for name in phases]
        # The arguments with which a chance step waits are fields of the position.
        self.arguments = {
            name: default
            for step in self.waiting.values()
            if step.method
            for name, default in list(zip(step.method.names, step.method.defaults))[: step.method.given]
        }
        # Those of the engine's own steps are fields only while the step waits.
        self.lasting_arguments = {
            name: self.arguments[name]
            for step in self.waiting.values()
            if step.method and not step.method.function.__module__.startswith("printkit.engine.")
            for name in step.method.names[: step.method.given]
        }

    def _read_prompts(self, game: type) -> dict[str, Sentence]:
        # An earlier edition inherits the prompts of steps that it has taken away.
        steps = {name for _, each in _declared_methods(game) for name in each.declaration.step.split()}
        steps = steps - self.tasks.keys() | self.waiting.keys()
        sentences: dict[str, Sentence] = {}
        for base in reversed(game.__mro__):
            for name, prompts in (item for item in vars(base).items() if isinstance(item[1], Prompts)):
                for step in prompts.sentences.keys() - steps:
                    message = f"there is no step '{step}' to give a prompt ({suggest(step, self.waiting)})"
                    raise fault(where_declared(game, base, name), message)
                sentences |= prompts.sentences
        return sentences

    def _choice(self, name: str, rule: str) -> Choice:
        return (Simultaneous if name in self._at_once else Choice)(name, rule)

    def _tell_copies_apart(self, zones: list[Zone[Any]]) -> None:
        """Only for the pieces whose copies can differ, so that the moves of other games keep their words."""
        special = [zone.spec for zone in zones if zone.kind in ("table", "on-pieces")]
        components = {getattr(kind, "_of", kind) for spec in special for kind in (*spec.holds, *spec.hosts)}
        pieces = (piece for piece in self.catalogue.pieces if piece.component in components or states_of(type(piece)))
        kinds = {*map(type, pieces)}
        for action in self.actions.values():
            for index, hint in enumerate(action.hints):
                if any(is_thing(each) and issubclass(kind, each) for each in alternatives(hint) for kind in kinds):
                    action.copy_arguments += (index,)

    def _check_variables(self, holders: dict[Any, Members]) -> list[Piece]:
        hints = [
            (holder, name, variable.hint)
            for holder, own in holders.items()
            for name, variable in own.variables.items()
            if not name.startswith("_")
        ]
        methods = [step.method for step in self.by_method.values() if step.method]
        hints += [(self.cls, method.name, hint) for method in methods for hint in method.hints[: method.given]]
        named: set[type] = set()
        for holder, name, hint in hints:
            for cls in classes_in(hint, self.classes, named):
                if not can_keep(cls):
                    raise refusal(self.cls, holder, name, f"a {cls.__name__}")
        kinds = tuple(cls for cls in named if issubclass(cls, Piece))
        return [piece for piece in self.catalogue.pieces if isinstance(piece, kinds)]

    def _add(self, name: str, declared: Any) -> None:
        declaration = declared.declaration
        if declaration.kind == "instead":
            if not isinstance(choice := self.waiting.get(declaration.step), Choice):
                raise TypeError(f"{name} stands in for '{declaration.step}', which is no choice of this game")
            choice.instead = getattr(self.cls, name)
            return
        if declaration.kind == "action":
            self.actions[name] = Action(self.cls, name, declared, declaration)
            method: Method = self.actions[name]
            for step_name in declaration.step.split():
                usual = next((each.rule for each in method.requirements if each.rule), step_name)
                choice = self.waiting.setdefault(step_name, self._choice(step_name, usual))
                if not isinstance(choice, Choice):
                    raise TypeError(f"{name} belongs to the step '{step_name}', which is a roll or a draw; rename one")
                if step_name in self._at_once and not declaration.together:
                    raise TypeError(f"all seats choose at '{step_name}', so {name} needs together=True as well")
                choice.actions.append(self.actions[name])
        else:
            method = Method(self.cls, name, declared, declaration)
            step: Step
            if declaration.kind == "effect":
                self.effects.tasks.append(step := EffectTask(method))
            elif declaration.kind in ("task", "trigger"):
                step = Task(method)
                if declaration.kind == "trigger":
                    self.effects.add_trigger(method)
            elif declaration.kind == "draw":
                step = Draw(method)
            else:
                step = (RollOff if declaration.kind == "roll-off" else Roll)(method, self.kit)
            table = self.waiting if step.waits else self.tasks
            if step.waits and step.name in self.cls.steps:
                raise TypeError(f"'{step.name}' is a roll or a draw, which names its own rule; remove it from 'steps'")
            if step.name in table:
                raise TypeError(f"two steps are called '{step.name}'; rename one")
            table[step.name] = self.by_method[name] = step
        if declaration.kind not in ("task", "effect", "trigger"):
            self.verbs.setdefault(method.verb, []).append(method)

    def step_named(self, name: str) -> Step:
        if step := self.tasks.get(name) or self.waiting.get(name):
            return step
        raise ValueError(f"there is no step or task '{name}' ({suggest(name, [*self.tasks, *self.waiting])})")

    def step_of(self, method: Callable[..., None] | str) -> Step:
        """The step that `then` is given."""
        if isinstance(method, str):
            return self.step_named(method)
        try:
            return self.by_method[method.__name__]
        except (KeyError, AttributeError):
            advice = "then() takes a method declared with @task, @roll or @draw_from, without ()"
            raise TypeError(f"{advice}; not {method!r}") from None

    def table(self, players: int, variant: str | None) -> Any:
        """A game with every piece where it begins. It is only ever copied."""
        if (players, variant) not in self._tables:
            self._tables[players, variant] = build_table(self, players, variant)
        return self._tables[players, variant]


def _declared_methods(game: type) -> Iterator[tuple[str, Any]]:
    """A subclass that overrides a method without declaring it again keeps the declaration."""
    for base in reversed(game.__mro__):
        for name, value in vars(base).items():
            if hasattr(value, "declaration"):
                yield name, value
            elif callable(value) and hasattr(value, "requirements"):
                raise TypeError(f"{name} has a requirement and is no move; put @action above it")


def _open_maps(holder: Members) -> Iterator[str]:
    yield from (name for name, zone in holder.zones.items() if zone.spec.listed.startswith("by "))
    yield from (name for name, each in holder.groups.items() if each.listed)
    yield from (name for name, variable in holder.variables.items() if isinstance(variable.first, dict))
