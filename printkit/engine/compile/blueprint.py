"""Reads a Game class once for a kit: its steps, and for each player count the table before the setup."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast, get_args

from printkit.engine.compile import field_types
from printkit.engine.compile.catalogue import Catalogue, cell_kinds, declared_things, identify
from printkit.engine.compile.steps import Action, Choice, Draw, Method, Roll, Step, Task
from printkit.engine.declare.areas import Area, Each, PerSeat, Player
from printkit.engine.declare.decorators import ABSENT
from printkit.engine.declare.pieces import Column, Piece, Space, Thing, Values
from printkit.engine.declare.spaces import FaceDown, Marker, Track
from printkit.engine.declare.zones import Box, Sight, Supply, Zone, respecify
from printkit.engine.state.base import OVER
from printkit.engine.state.ledger import Ledger
from printkit.engine.state.moves import CHANCE
from printkit.model.kit import Kit
from printkit.model.problems import fault, suggest
from printkit.model.rows import Row

_OF_EVERY_AREA = (*Thing.__annotations__, *Area.__annotations__)
_SETTINGS = ("steps", "phases", "open_maps")


@dataclass(frozen=True)
class Members:
    """What a Game or an Area declares. A variable has its annotation and its first value."""

    zones: dict[str, Zone[Any]]
    groups: dict[str, Each[Any]]
    variables: dict[str, tuple[Any, Any]]
    fixed: frozenset[str]

    @cached_property
    def held(self) -> list[str]:
        """The zones that are attributes. A marker's attribute is its space or its number."""
        return [name for name, zone in self.zones.items() if not isinstance(zone, Marker)]

    @cached_property
    def settled(self) -> frozenset[str]:
        """What a copy need not look into."""
        return self.fixed.union(self.zones)

    @cached_property
    def others(self) -> frozenset[str]:
        """The attributes that are not variables."""
        return self.fixed.union(self.zones, self.groups, ["box"])


def _members(cls: type) -> Members:
    own = [base for base in reversed(cls.__mro__) if not base.__module__.startswith("printkit.engine.")]
    declared = {name: value for base in own for name, value in vars(base).items() if not name.startswith("_")}
    annotations = field_types.annotations(cls)
    plain = (list, dict, set, int, float, str, type(None))
    return Members(
        {name: value for name, value in declared.items() if isinstance(value, Zone)},
        {name: value for name, value in declared.items() if isinstance(value, Each)},
        {
            name: (annotations.get(name, Any), value)
            for name, value in declared.items()
            if (isinstance(value, plain) or (name in annotations and not isinstance(value, Zone | Each | Column)))
            and name not in _SETTINGS
            and not name.isupper()
            and value is not ABSENT
        },
        frozenset([*cell_kinds(cls), *_OF_EVERY_AREA] if issubclass(cls, Area) else ()),
    )


def members(cls: Any) -> Members:
    if "_members" not in cls.__dict__:
        cls._members = _members(cls)
    return cls._members


def _check_absences(game: type) -> None:
    for index, cls in enumerate(game.__mro__, 1):
        for name in (name for name, value in vars(cls).items() if value is ABSENT):
            if name not in (later := [known for base in game.__mro__[index:] for known in vars(base)]):
                raise TypeError(f"the later edition has no '{name}' to take away ({suggest(name, later)})")


class Blueprint:
    """The `facts` of a Game. `cls` is the subclass that this kit plays with, which holds its constants."""

    def __init__(self, game: type, kit: Kit, reserved: frozenset[str]) -> None:
        self.kit, self.catalogue = kit, Catalogue(kit, declared_things(game))
        constants = {"value": Values(kit.values), "__module__": game.__module__}
        self.cls = cast(Any, type(game.__name__, (game,), constants))
        declared = {name: method for name, method in _declared_methods(game) if getattr(game, name) is not ABSENT}
        own = members(game)
        _check_absences(game)
        for name in reserved & {*declared, *own.zones, *own.groups, *own.variables}:
            raise TypeError(f"every game has a '{name}' already; choose another name, such as {name}_card")
        self.groups = own.groups
        self.waiting: dict[str, Step] = {name: Choice(name, rule) for name, rule in self.cls.steps.items()}
        self.tasks: dict[str, Step] = {}
        self.by_method: dict[str, Step] = {}
        self.actions: dict[str, Action] = {}
        self.verbs: dict[str, list[Method]] = {}
        for name, method in sorted(declared.items(), key=lambda item: item[1].declaration.kind == "instead"):
            self._add(name, method)
        for step in self.waiting.values():
            if not step.methods and step.name != OVER:
                raise TypeError(f"no action belongs to the step '{step.name}'; add one, or remove it from 'steps'")
        self.cls.steps = {name: step.rule for name, step in self.waiting.items()}
        self.listers = {name: step.lister() for name, step in self.waiting.items()}
        self.actors = {name: CHANCE for name, step in self.waiting.items() if step.by_chance} | {OVER: None}
        phases = [self.cls.phases] if isinstance(self.cls.phases, str) else self.cls.phases
        self.phases = [self.step_named(name) for name in phases]
        # The arguments with which a chance step waits are fields of the position.
        self.arguments = {
            name: default
            for step in self.waiting.values()
            if step.method
            for name, default in list(zip(step.method.names, step.method.defaults))[: step.method.given]
        }
        holders = [own, *(members(each.kind) for each in own.groups.values())]
        self.cls.open_maps = (*self.cls.open_maps, *(name for holder in holders for name in _open_maps(holder)))
        seated = [(each.picked or name, bool(each.picked)) for name, each in own.groups.items() if each.has_seats]
        # The attribute that has an area for each seat, and whether it grows as they pick.
        self.seating = seated[0] if seated else ("", False)
        self._tables: dict[tuple[int, str | None], Any] = {}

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
                choice = self.waiting.setdefault(step_name, Choice(step_name, usual))
                if not isinstance(choice, Choice):
                    raise TypeError(f"{name} belongs to the step '{step_name}', which is a roll or a draw; rename one")
                choice.actions.append(self.actions[name])
        else:
            method = Method(self.cls, name, declared, declaration)
            step: Step
            if declaration.kind == "task":
                step = Task(method)
            elif declaration.kind == "draw":
                step = Draw(method)
            else:
                step = Roll(_as_roll_off(method) if declaration.kind == "roll-off" else method, self.kit)
            table = self.waiting if step.waits else self.tasks
            if step.name in table:
                raise TypeError(f"two steps are called '{step.name}'; rename one")
            table[step.name] = self.by_method[name] = step
        if declaration.kind != "task":
            self.verbs.setdefault(method.verb, []).append(method)

    def step_named(self, name: str) -> Step:
        if step := self.tasks.get(name) or self.waiting.get(name):
            return step
        raise ValueError(f"there is no step or task '{name}' ({suggest(name, [*self.tasks, *self.waiting])})")

    def table(self, players: int, variant: str | None) -> Any:
        """A game with every piece where it begins. It is only ever copied."""
        if (players, variant) not in self._tables:
            self._tables[players, variant] = _Builder(self, players, variant).game
        return self._tables[players, variant]


def _declared_methods(game: type) -> Iterator[tuple[str, Any]]:
    """A subclass that overrides a method without declaring it again keeps the declaration."""
    for base in reversed(game.__mro__):
        for name, value in vars(base).items():
            if hasattr(value, "declaration"):
                yield name, value
            elif callable(value) and hasattr(value, "requirements"):
                raise TypeError(f"{name} has a requirement and is no move; put @action above it")


def _as_roll_off(method: Method) -> Method:
    settled = method.function
    method.function = lambda game, total: game._roll_off(method, total, settled)
    method.names, method.kinds, method.defaults = ["total"], [int], [None]
    return method


def _open_maps(holder: Members) -> Iterator[str]:
    yield from (name for name, zone in holder.zones.items() if zone.spec.listed in ("by piece", "by space"))
    yield from (name for name, each in holder.groups.items() if each.listed)
    yield from (name for name, (_, first) in holder.variables.items() if isinstance(first, dict))


@dataclass
class Furniture:
    """The boards and mats that zones lie on. Each is alone in a zone, and these give that zone's index."""

    of_board: dict[tuple[int, str], int] = field(default_factory=dict)
    of_piece: dict[Piece, int] = field(default_factory=dict)
    layout: Any = None


class _Builder:
    def __init__(self, blueprint: Blueprint, players: int, variant: str | None) -> None:
        self.kit, self.catalogue = blueprint.kit, blueprint.catalogue
        self.game = game = object.__new__(blueprint.cls)
        game.kit, game.players, game.variant, game.facts = self.kit, players, variant, blueprint
        game.step, game.seat, game.mover, game.turn, game.winners, game.ending = "", 0, 0, 0, [], None
        if any(step.method and step.method.declaration.kind == "roll-off" for step in blueprint.waiting.values()):
            game.rolls = [[] for _ in range(players)]
        game._ledger = self.ledger = Ledger(game, self.catalogue.pieces)
        game._areas, game._markers, game._furniture, game._agenda, game._arguments = [], {}, Furniture(), [], ()
        game._events, game._problems, game._doubts = [], [], []
        game.box = self._zone(Box(tuple(self.kit.components)), game, "box", "box")
        own = members(blueprint.cls)
        self._set_variables(game, own)
        for name, each in own.groups.items():
            game.__dict__[name] = each._with(self._areas(each))
        self._set_zones(game, own, "")
        for name, each in own.groups.items():
            for area in getattr(game, name)._rows:
                path = f"{name}.{area.index if area._numbered else area.id}"
                if isinstance(each, PerSeat):
                    area.zone = self._zone(members(each.kind).zones["zone"], area, name.removesuffix("s"), path)
                else:
                    self._set_zones(area, members(each.kind), f"{path}.")
        for zone in list(self.ledger.zones):
            self._furnish(zone)
        self._deal_out()

    def _areas(self, each: Each[Any]) -> Iterator[Area]:
        kind, players = each.kind, range(self.game.players)
        if members(kind).groups:
            raise TypeError(f"{kind.__name__} has an Each of its own; move that to the game")
        rows: dict[str, Row] = dict(self.kit.pieces(kind._of)) if kind._of else {}
        names = [*each.ids(self.game)] if each.ids else [*rows] or [str(seat + 1) for seat in players]
        if issubclass(kind, Player) and len(names) < len(players):
            raise fault(self.kit.where, f"{len(players)} players need as many rows of '{kind._of}'; add some")
        for index, name in enumerate(names[: len(players)] if issubclass(kind, Player) else names):
            area: Any = object.__new__(kind)
            identify(area, name, rows.get(name) or Row(name, {}, self.kit.where))
            area.__dict__ |= self.catalogue.cells(kind, cell_kinds(kind), area.row)
            area.game, area.index, area._ledger, area._markers = self.game, index, self.ledger, {}
            area._picked = each.picked
            area._number, area._numbered = len(self.game._areas), not (each.ids or rows)
            self.game._areas.append(area)
            self._set_variables(area, members(kind))
            yield area

    def _set_variables(self, holder: Any, own: Members) -> None:
        holder.__dict__ |= {name: deepcopy(first) for name, (_, first) in own.variables.items()}

    def _set_zones(self, holder: Any, own: Members, prefix: str) -> None:
        for name, declared in own.zones.items():
            zone = self._zone(declared, holder, name, prefix + name)
            if isinstance(zone, Marker):
                holder._markers[name], holder.__dict__[name] = zone.spec.index, 0 if isinstance(zone, Track) else None
            else:
                holder.__dict__[name] = zone

    def _zone(self, declared: Zone[Any], holder: Any, attribute: str, name: str) -> Zone[Any]:
        zone, spec = declared._copy(self.ledger, holder), declared.spec
        respecify(zone, seen_by=spec.seen_by(self.game) if callable(spec.seen_by) else spec.seen_by)
        spec, zone.secret = zone.spec, zone.spec.seen_by != "everyone"
        if spec.seen_by not in get_args(Sight):
            raise TypeError(
                f"'{name}' cannot be seen by '{spec.seen_by}' ({suggest(str(spec.seen_by), get_args(Sight))})"
            )
        if spec.refill and spec.refill not in (zones := members(type(holder)).zones):
            raise TypeError(f"there is no zone '{spec.refill}' to refill '{name}' from ({suggest(spec.refill, zones)})")
        if spec.seen_by == "owner" and holder is self.game:
            raise TypeError(f"'{name}' is seen by its owner, and has none; put it in a Player")
        words = attribute.replace("_", " ")
        pieces = tuple(self._pieces_for(declared, holder))
        respecify(
            zone,
            id=name,
            attribute=attribute,
            name=spec.name or (words.capitalize() if holder is self.game else f"{{}}'s {words}"),
            index=len(self.ledger.zones),
            pieces=pieces,
            admits=frozenset(pieces),
            spaces={space.id: space for space in self._spaces_for(declared)},
        )
        self.ledger.zones.append(zone)
        return zone

    def _pieces_for(self, zone: Zone[Any], holder: Any) -> Iterator[Piece]:
        for held in zone.spec.holds:
            component = (held if isinstance(held, str) else held._of) or getattr(holder, "_of", "")
            names = [*self.kit.pieces(component)]
            if isinstance(zone, Marker) and isinstance(holder, Area) and len(names) > 1 and not zone.spec.only:
                names = [holder.id] if holder.id in names else names[holder.index : holder.index + 1]
            for piece in (piece for name in names for piece in self.catalogue.copies[component, name]):
                if not zone.spec.only or zone.spec.only(holder, piece):
                    yield piece

    def _spaces_for(self, zone: Zone[Any]) -> Iterator[Space]:
        for board in zone.spec.on if isinstance(zone.spec.on, tuple) else [zone.spec.on]:
            yield from self.catalogue.rows(Space, board if isinstance(board, str) else board._of)
        for number in range(1, zone.spec.room + 1) if zone.kind == "market" and not zone.spec.on else ():
            place = Space()
            place.id = place.word = str(number)
            place.name, place.board, place.index = f"place {number}", "", number - 1
            yield place

    def _furnish(self, zone: Zone[Any]) -> None:
        """An area lies on the mat that has its id, or else on the one of its own number."""
        furniture, area = self.game._furniture, zone.area
        for board in dict.fromkeys(space.board for space in zone.spec.spaces.values()):
            hosts = [c for c in self.kit.components.values() if any(own.id == board for own in c.boards)]
            mats = [piece for piece in self.catalogue.pieces if hosts and piece.component == hosts[0].id]
            if len(mats) > 1 and isinstance(area, Area):
                mats, owner = [mat for mat in mats if mat.id == area.id] or mats[area.index :], area
            else:
                owner = self.game
            if mats and (mat := mats[0]) not in furniture.of_piece:
                words = hosts[0].name.replace("{", "{{").replace("}", "}}")
                name = words if owner is self.game else f"{{}}'s {words.lower()}"
                group, _, rest = zone.spec.id.partition(".")
                prefix = "" if owner is self.game else f"{group}.{rest.partition('.')[0]}."
                stand = Mat(mat.component, name=name, only=lambda _, piece, mat=mat: piece is mat)  # type: ignore[misc]
                taken = any(other.spec.id == prefix + mat.component for other in self.ledger.zones)
                made = self._zone(stand, owner, "", prefix + mat.component + "-mat" * taken)
                furniture.of_piece[mat] = made.spec.index
            if mats:
                furniture.of_board[zone.spec.index, board] = furniture.of_piece[mats[0]]

    def _deal_out(self) -> None:
        ledger, homeless = self.ledger, set(self.catalogue.pieces)
        homes = sorted((zone for zone in ledger.zones if zone.starts_full), key=lambda zone: not isinstance(zone, Mat))
        for zone in (*homes, self.game.box):
            own = [piece for piece in zone.spec.pieces if piece in homeless]
            homeless.difference_update(own)
            respecify(zone, is_home=bool(own) and zone is not self.game.box)
            places = [*zone.spec.spaces.values()] if isinstance(zone, FaceDown) else [None] * len(own)
            if len(places) < len(own):
                raise fault(self.kit.where, f"{zone} has {len(places)} spaces for {len(own)} pieces; add some")
            for piece, place in zip(own, places):
                ledger.where[piece.serial] = ledger.homes[piece.serial] = zone.spec.index
                zone._take(piece, place)
        for zone in ledger.zones:
            if isinstance(zone, Track):
                zone.show(0)


class Mat(Supply[Piece]):
    __slots__ = ()
    kind = "mat"
