"""Game: a State whose position is the printed pieces in zones, and whose moves are declared."""

import importlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Self, TypeVar

from printkit.engine.compile import field_types
from printkit.engine.compile.blueprint import Blueprint, Furniture
from printkit.engine.compile.steps import Method, Offers, Step
from printkit.engine.declare.areas import Area
from printkit.engine.declare.pieces import Piece, Rows, Space, Thing, Values
from printkit.engine.declare.tie_breaks import contenders
from printkit.engine.declare.zones import Box
from printkit.engine.state import positions
from printkit.engine.state.base import OVER, Chooser, Data, Doubt, State
from printkit.engine.state.copying import copy_game
from printkit.engine.state.events import EVERYONE, Event, viewer
from printkit.engine.state.ledger import Ledger
from printkit.engine.state.moves import CHANCE, IllegalMove, Move, Option, unknown
from printkit.engine.state.wording import secret_event
from printkit.engine.view import game_scene
from printkit.engine.view.placements import Placement, Secret
from printkit.engine.view.text_boards import sketch
from printkit.model.kit import Kit
from printkit.model.problems import fault, suggest

T = TypeVar("T", bound=Thing)
_MOST_TASKS = 100_000
_UNLISTED = (None, None, None)
_new_event = tuple.__new__


class Game(State):
    """A game's rules. It declares its zones and variables as class attributes, and its moves with decorators.

    `phases` are the steps and tasks of every turn. `mover` is the seat whose turn it is, and `seat` the one that must
    choose. A move at the wrong time is refused by the rule in `steps[step]`: by default that of the step's first
    requirement, or else the rule with the step's own name. `steps` must have `over`.
    """

    __slots__ = (
        *("_agenda", "_areas", "_arguments", "_cursor", "_doubts"),
        *("_furniture", "_ledger", "_markers", "_offers", "_problems"),
    )

    phases: ClassVar[tuple[str, ...]] = ()
    facts: Blueprint
    value: Values
    box: Box
    mover: int
    rolls: list[list[int]]

    def __new__(cls, kit: Kit, players: int, variant: str | None, facts: Blueprint) -> Self:
        return facts.table(players, variant).copy()

    def __init__(self, kit: Kit, players: int, variant: str | None, facts: Blueprint) -> None:
        self.set_up()
        self._advance()

    @classmethod
    def read_facts(cls, kit: Kit) -> Blueprint:
        return Blueprint(cls, kit, _RESERVED)

    # What a game may provide.

    def set_up(self) -> None:
        """Put the steps of the setup on the agenda. When they are done, `carry_on` starts the first turn."""

    def begin_turn(self) -> None:
        """Start the turn of `mover`: count it, and put its `phases` on the agenda."""
        self.turn += 1
        for step in self.facts.phases:
            self._agenda.insert(self._cursor, (step, (), None))
            self._cursor += 1

    def carry_on(self) -> None:
        """Called when the agenda is empty. The next seat's turn begins."""
        if self.turn:
            self.pass_left()
        self.begin_turn()

    def usual_move(self) -> str | None:
        """The setup of examples: seat 0 wins a roll-off, and everything else takes the first choice."""
        if self.turn or self.actor is None:
            return None
        moves, method = self.moves(), self.facts.waiting[self.step].method
        return (
            moves[max(0, len(moves) - 1 - self.seat)] if method and method.declaration.kind == "roll-off" else moves[0]
        )

    def to_words(self, data: Data) -> None:
        """Change the fields that examples see, in place. With `from_words`, it keeps stored pages working."""

    def from_words(self, data: Data) -> None:
        """Undo `to_words`."""

    # What a game calls.

    def all(self, kind: type[T]) -> Rows[T]:
        """The rows of a class that you declared: loop over them, or look one up by id."""
        if issubclass(kind, Area):
            groups = [self.__dict__[name] for name, each in self.facts.groups.items() if issubclass(each.kind, kind)]
            return groups[0] if len(groups) == 1 else Rows(area for group in groups for area in group)
        return self.facts.catalogue.all(kind)

    def board(self, name: str) -> Rows[Any]:
        """The spaces of a board."""
        return self.facts.catalogue.rows(Space, name)

    @property
    def name(self) -> str:
        """What people call `seat`."""
        return self.seat_name(self.seat)

    @property
    def player(self) -> Any:
        """The `Player` of `seat`."""
        if not (name := self.facts.seating[0]):
            raise TypeError("this game has no Player; declare a subclass, and give the game an Each of it")
        return self.__dict__[name][self.seat]

    def player_at(self, seat: int) -> Any:
        """The `Player` of a seat, or the area that it has picked. None if there is none yet."""
        name, is_picked = self.facts.seating
        areas = self.__dict__[name]
        return areas[seat] if not is_picked or seat < len(areas) else None

    def seat_name(self, seat: int) -> str:
        """By default "Player 1"; or the name of its area, if it picked one or its `Player` is `called` something."""
        own = self.player_at(seat) if self.facts.seating[0] else None
        return own.name if own and (own._picked or own._called) else f"Player {seat + 1}"

    @property
    def clockwise(self) -> list[int]:
        """All seats, from `mover` on."""
        return [(self.mover + offset) % self.players for offset in range(self.players)]

    @property
    def others(self) -> list[Any]:
        """The `Player` of each seat but the mover's, clockwise."""
        return [self.player_at(seat) for seat in self.clockwise[1:]]

    @property
    def ranking(self) -> list[int]:
        """The seats in the order of the roll-off."""
        return sorted(range(self.players), key=self.rolls.__getitem__, reverse=True)

    def pass_to(self, seat: int) -> None:
        """Make this seat the mover."""
        self.seat = self.mover = seat

    def pass_left(self) -> None:
        """Make the next seat the mover."""
        self.seat = self.mover = (self.mover + 1) % self.players

    def ask(self, step: str, seat: int | None = None) -> None:
        """Put a step on the agenda, for the mover or for another seat."""
        if (choice := self.facts.waiting.get(step)) is None or step == OVER:
            raise ValueError(f"there is no step '{step}' to ask for ({suggest(step, self.facts.waiting)})")
        self._agenda.insert(self._cursor, (choice, (), seat))
        self._cursor += 1

    def then(
        self, method: Callable[..., None] | str, *arguments: Any, seat: int | None = None, before: Iterable[Any] = ()
    ) -> None:
        """Put a task, a roll or a draw on the agenda, after what this rule has put there and ahead of the rest.

        Give its method or its name. With `before`, it waits until just before the first of those tasks, or to the end.
        """
        step = self._step_of(method)
        if step.method and len(arguments) != step.method.given:
            arguments = (*arguments, *step.method.defaults[len(arguments) : step.method.given])
        if not before:
            self._agenda.insert(self._cursor, (step, arguments, seat))
            self._cursor += 1
            return
        later = {self._step_of(other) for other in before}
        place = next((index for index, entry in enumerate(self._agenda) if entry[0] in later), len(self._agenda))
        self._agenda.insert(place, (step, arguments, seat))
        self._cursor += place < self._cursor

    def can(self, *actions: Callable[..., None]) -> bool:
        """Whether the requirements of any of these actions can be met now."""
        for action in actions:
            for _ in self.facts.actions[action.__name__].allowed(self):
                return True
        return False

    def show(self, pieces: Iterable[Piece], seat: int | None = None) -> None:
        """Let a seat, or everyone, look at secret pieces. They are remembered until they could have been swapped."""
        for piece in pieces:
            self._ledger.show(piece, EVERYONE if seat is None else viewer(seat))

    def say(self, rule: str, text: str, only: int | None = None, others: str = "", **pieces: Any) -> None:
        """Record an event, with the pieces that have moved since the last one.

        Give a secret piece as a keyword, with a gap for it: `say("draw", "{name} draws {card}.", card=card)`. A seat
        that cannot see it then reads "a card", or is told `others`.
        """
        event = (
            secret_event(self, rule, text, others, pieces) if pieces else _new_event(Event, (rule, text, only, others))
        )
        ledger = self._ledger
        if ledger.moved:
            event._moved, ledger.moved = ledger.moved, []
        self._events.append(event)

    # The agenda.

    def _step_of(self, method: Callable[..., None] | str) -> Any:
        if isinstance(method, str):
            return self.facts.step_named(method)
        try:
            return self.facts.by_method[method.__name__]
        except (KeyError, AttributeError):
            raise TypeError(
                f"then() takes a method declared with @task, @roll or @draw_from, without (); not {method!r}"
            ) from None

    def _queue(self, step: Step, arguments: tuple[Any, ...], seat: int | None) -> None:
        self._agenda.insert(self._cursor, (step, arguments, seat))
        self._cursor += 1

    def _advance(self) -> None:
        """Works through the agenda until something waits for a move."""
        agenda, done, ledger = self._agenda, 0, self._ledger
        while self.step != OVER:
            self._cursor = 0
            if not agenda:
                self.seat = self.mover
                self.carry_on()
            else:
                step, arguments, seat = agenda.pop(0)
                self.seat = self.mover if seat is None else seat
                name, run, begins, listed, instead = step.plan
                if run:
                    run(self, *arguments)
                elif begins is None or begins(self):
                    self.step, self._arguments = name, arguments
                    if instead is None or (listed := self.facts.listers[name](self))[0]:
                        break
                    instead(self)
            if (done := done + 1) > _MOST_TASKS:
                raise RuntimeError("the turns go round and nothing asks for a move; set 'phases', or call ask()")
        else:
            agenda.clear()
            listed = _UNLISTED
        self._offers, self._odds, self._legal = listed
        if ledger.moved:
            if self._events:
                self._events[-1]._moved = [*self._events[-1]._moved, *ledger.moved]
            ledger.moved = []

    def _roll_off(self, method: Method, total: int, settled: Callable[[Any], None]) -> None:
        declared, step = method.declaration, self.facts.by_method[method.name]
        if len(self.moves()) == 1 and self.players > 1:
            where = self.kit.components[declared.sources[0].spec.holds[0]].where
            raise fault(where, "every side of this die is the same, so a roll-off could never end; change its sides")
        self.say(declared.ties if declared.ties and self.rolls[self.seat] else step.rule, f"{self.name} rolls {total}.")
        self.rolls[self.seat].append(total)
        if waiting := contenders(self.rolls, only_first=not declared.everyone):
            self._queue(step, (), waiting[0])
        else:
            settled(self)

    # What a program that plays calls.

    @property
    def actor(self) -> int | None:
        return self.facts.actors.get(self.step, self.seat)

    def _list(self) -> Sequence[Move]:
        self._offers, self._odds, self._legal = listed = self.facts.listers[self.step](self)
        return listed[2]

    def _offered(self) -> Offers:
        if self._offers is None:
            self._list()
        return self._offers

    def play(self, move: str) -> list[Event]:
        if self._offers is None:
            self._list()
        if (offer := self._offers.get(move)) is None:
            move = Move(str(move))
            if (offer := self._offers.get(move)) is None:
                raise self._engine_refusal(move)
        _, arguments, function, again, dice = offer
        self._events, self._cursor, step, seat = [], 0, self.step, self.seat
        for die, sides in dice:
            die(self)._spare = sides
        function(self, *self._arguments + arguments)
        if again:
            self.ask(step, seat)
        self._advance()
        return self._events

    def _objection(self, move: Move) -> IllegalMove | None:
        """The requirement that a move fails, or its own word on being played at the wrong time."""
        step = self.facts.waiting[self.step]
        meant = [
            (method, method.parse(self, move.words[1:])) for method in self.facts.verbs.get(move.partition(" ")[0], ())
        ]
        readings = [(method, arguments) for method, arguments in meant if arguments is not None]
        if not readings:
            rules = (clause.rule for method, _ in meant if method in step.methods for clause in method.clauses)
            return unknown(move, next(filter(None, rules), step.rule), self.moves())
        for method, arguments in readings:
            if method in step.methods and step.could_give(self, move):
                return method.refusal(self, move, arguments)
        for method, arguments in readings:
            if (elsewhere := method.declaration.refused_at) and step.name in elsewhere[0].split():
                return IllegalMove(move, elsewhere[1], method.filled(elsewhere[2], self, arguments))
        return None

    def _engine_refusal(self, move: Move) -> IllegalMove:
        if objection := self._objection(move):
            return objection
        verbs = [*dict.fromkeys(legal.words[0] for legal in self.moves())]
        choices = self.moves() if move.words[0] in verbs or self.actor == CHANCE else [f"to {verb}" for verb in verbs]
        return IllegalMove(move, self.steps[self.step], self._engine_wanted(choices))

    def objection(self, move: Move) -> str | None:
        refusal = None if move in self._offered() else self._objection(move)
        return refusal.rule if refusal else None

    def options(self) -> list[Option]:
        return game_scene.options(self, self._offered())

    def scene(self, seat: int | None = None) -> Data:
        return game_scene.scene(self, self._engine_looking(seat))

    def placements(self) -> list[Placement]:
        return game_scene.placements(self)

    def _engine_in_play(self) -> list[Placement]:
        return game_scene.placements(self, in_play_only=True)

    def sketch(self) -> str:
        return sketch(self)

    def secrets(self, seat: int) -> list[Secret]:
        piles = [zone for zone in self._ledger.zones if zone.secret and not zone.starts_full]
        unseen = [zone.spec.id for zone in piles if not zone.viewers() & viewer(seat)]
        decks = (piece.id for zone in self._ledger.zones if zone.shuffled for piece in zone)
        return [Secret(unseen, list(decks))] if any(zone.viewers() != EVERYONE for zone in piles) else []

    def copy(self) -> Self:
        return copy_game(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # Its class was made for its kit, so it has no name by which to pickle it.
        return importlib.import_module("printkit").restore, (self.kit, self.snapshot())

    def fields(self) -> Data:
        return positions.write_fields(self)

    def with_fields(self, fields: Data) -> Self:
        twin = self.facts.table(self.players, self.variant).copy()
        data = field_types.to_data(fields, str)
        if extra := data.keys() - self.fields().keys():
            data = {name: value for name, value in data.items() if name not in extra & self.to_data().keys()}
        positions.read_fields(twin, data)
        return twin

    def to_data(self) -> Data:
        return self._described(EVERYONE)

    def view(self, seat: int | None) -> Data:
        return self._described(viewer(None if seat == CHANCE else self._engine_looking(seat)))

    def _described(self, looking: int) -> Data:
        return positions.write_fields(self, looking, counts=True) | field_types.to_data(
            self.summary(), lambda thing: thing.id
        )

    def _engine_saved(self) -> Data:
        return positions.write_snapshot(self)

    def _engine_restored(self, position: Data) -> Self:
        twin = self.facts.table(self.players, self.variant).copy()
        positions.read_snapshot(twin, position)
        return twin

    def imagine(self, seat: int | None, rng: Chooser) -> Self:
        twin = self.copy()
        twin._events = []
        twin._ledger.redeal(seat, rng.shuffle)
        return twin

    def impossibilities(self) -> Iterator[str]:
        yield from self._problems
        if self.step not in self.steps:
            yield f"there is no step '{self.step}' (the steps are {', '.join(self.steps)})"
        for seat in (self.seat, self.mover):
            if not 0 <= seat < self.players:
                yield f"there is no seat {seat} among {self.players} players (seats count from 0)"
        yield from self._ledger.miscounts()
        yield from (reason for reason in self.faults() if not isinstance(reason, Doubt))

    def _engine_doubts(self) -> Iterator[str]:
        yield from self._doubts
        yield from super()._engine_doubts()

    def at_turn_of(self, who: str) -> Self:
        twin: Any = self.copy()
        twin._agenda.clear()
        twin.step, twin.turn, twin._events = "", max(0, twin.turn - 1), []
        takers = [area for area in twin._areas if hasattr(twin, "begin_turn_of") and area.seat is not None]
        if taker := next((area for area in takers if who.lower() in (area.id.lower(), area.name.lower())), None):
            twin.begin_turn_of(taker)
        else:
            twin.pass_to(seat := self._engine_seat_called(who, [area.id for area in takers]))
            own = [area for area in takers if area.seat == seat]
            twin.begin_turn_of(own[0]) if own else twin.begin_turn()
        twin._advance()
        return twin

    def _engine_names_of(self, seat: int) -> list[str]:
        own = self.player_at(seat) if self.facts.seating[0] else None
        return [*([own.id] if own and not own._numbered else []), *super()._engine_names_of(seat)]

    _agenda: list[tuple[Any, tuple[Any, ...], int | None]]
    _areas: list[Any]
    _arguments: tuple[Any, ...]
    _cursor: int
    _doubts: list[str]
    _furniture: Furniture
    _ledger: Ledger
    _markers: dict[str, int]
    _offers: Any
    _problems: list[str]


_HOOKS = {"set_up", "begin_turn", "carry_on"}
_RESERVED = frozenset({*dir(Game), *Game.__annotations__, *State.__annotations__, "agenda"} - _HOOKS)
