"""Game: the base class of every `rules.py`. An instance is one position, and can be played on."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from printkit.engine.codec.copying import copy_game
from printkit.engine.codec.fields import with_fields, write_fields
from printkit.engine.compile.methods import Offers
from printkit.engine.compile.requirements import Arguments
from printkit.engine.compile.steps import Listing, Pending, Step
from printkit.engine.declare.areas import Area
from printkit.engine.declare.piece_state import PieceInGame
from printkit.engine.declare.pieces import Piece, Rows, Space, Thing, Values
from printkit.engine.secrecy.imagining import imagine
from printkit.engine.state import plausibility, refusals, seats, simultaneous
from printkit.engine.state.data import Chooser, Data
from printkit.engine.state.events import EVERYONE, Event, viewer
from printkit.engine.state.ledger import Ledger
from printkit.engine.state.moves import CHANCE, OVER, Move, Option
from printkit.engine.state.sentences import event_for_some, record, secret_event
from printkit.engine.view.options import options
from printkit.engine.view.placements import Placement, Secret, placements, secrets
from printkit.engine.view.scene import scene
from printkit.engine.view.text_boards import sketch
from printkit.engine.zones.piles import Box
from printkit.model.kit import Kit
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.compile.blueprint import Blueprint
    from printkit.engine.compile.table_builder import Furniture

T = TypeVar("T", bound=Thing)
_MOST_TASKS = 100_000
_new_event = tuple.__new__


class Game:
    """A game's rules. It declares its zones and variables as class attributes, and its moves with decorators.

    `phases` are the steps and tasks of every turn. `mover` is the seat whose turn it is, and `seat` the one that must
    choose. A move at the wrong time is refused by the rule in `steps[step]`: by default that of the step's first
    requirement, or else the rule with the step's own name. `steps` must have `over`.
    """

    # What is in `__dict__` is the position. These are kept apart from it.
    __slots__ = (
        *("__dict__", "kit", "players", "variant", "_acting", "_agenda", "_areas", "_arguments", "_blueprint"),
        *("_cursor", "_doubts", "_events", "_furniture", "_ledger", "_listing", "_markers", "_problems"),
        "_sealed_moves",
    )

    steps: ClassVar[dict[str, str]] = {}
    phases: ClassVar[tuple[str, ...]] = ()
    # The mappings among the fields whose keys come and go. An example gives or expects the whole of one.
    open_maps: ClassVar[tuple[str, ...]] = ()

    kit: Kit
    players: int
    variant: str | None
    value: Values
    box: Box
    step: str
    seat: int
    mover: int
    turn: int
    rolls: list[list[int]]
    winners: list[int]
    ending: str | None

    _blueprint: "Blueprint"
    _furniture: "Furniture"
    _ledger: Ledger
    _areas: list[Area]
    _markers: dict[str, int]  # the index of the zone behind each Spot and Track
    _agenda: list[Pending]
    _acting: int | None  # the seat, unless it is the mover, whose effect or sealed choice is running
    _cursor: int  # where on the agenda the rule that is running puts its next entry
    _arguments: Arguments  # what `then` gave to the step that is waiting
    _listing: Listing | None
    _sealed_moves: dict[int, Move]  # the choices so far at a simultaneous step; replaced, and never changed
    _events: list[Event]
    _problems: list[str]  # what was impossible in the data that this position was read from
    _doubts: list[str]

    # What a game may provide.

    def set_up(self) -> None:
        """Put the steps of the setup on the agenda. When they are done, `carry_on` starts the first turn."""

    def begin_turn(self) -> None:
        """Start the turn of `mover`: count it, and put its `phases` on the agenda."""
        self.turn += 1
        for step in self._blueprint.phases:
            self._queue(step, (), None)

    def carry_on(self) -> None:
        """Called when the agenda is empty. The next seat's turn begins."""
        if self.turn:
            self.pass_left()
        self.begin_turn()

    def usual_move(self) -> str | None:
        """The move that examples make during the setup, or None after it.

        By default seat 0 wins a roll-off, and everything else takes the first choice.
        """
        if self.turn or self.actor is None:
            return None
        moves = self.moves()
        if self._blueprint.waiting[self.step].is_roll_off:
            return moves[max(0, len(moves) - 1 - self.seat)]
        return moves[0]

    def summary(self) -> Data:
        """Public facts that follow from the position, such as scores. Examples can expect them, but not give them."""
        return {}

    def faults(self) -> Iterable[str]:
        """Why no game could be in this position, beyond a miscount of pieces. A `Doubt` is only a warning."""
        return ()

    def seat_name(self, seat: int) -> str:
        """By default "Player 1"; or the name of its area, if it picked one or its `Player` is `called` something."""
        own = self.player_at(seat) if self._blueprint.seating else None
        return own.name if own and (own._picked or own._called) else f"Player {seat + 1}"

    def to_words(self, data: Data) -> None:
        """Change the fields that examples see, in place. With `from_words`, it keeps stored pages working."""

    def from_words(self, data: Data) -> None:
        """Undo `to_words`."""

    # What a game's rules call.

    def all(self, kind: type[T]) -> Rows[T]:
        """The rows of a class that you declared: loop over them, or look one up by id."""
        if issubclass(kind, Area):
            declared = self._blueprint.groups.items()
            groups = [self.__dict__[name] for name, each in declared if issubclass(each.kind, kind)]
            return groups[0] if len(groups) == 1 else Rows(area for group in groups for area in group)
        return self._blueprint.catalogue.all(kind)

    def __getitem__(self, piece: Piece) -> Any:
        """The state of a piece in this game, as in `self[card].damage += 1`."""
        return PieceInGame(self._ledger, piece)

    def board(self, name: str) -> Rows[Any]:
        """The spaces of a board."""
        return self._blueprint.catalogue.rows(Space, name)

    @property
    def name(self) -> str:
        """What people call `seat`."""
        return self.seat_name(self.seat)

    @property
    def player(self) -> Any:
        """The `Player` of `seat`."""
        if not (name := self._blueprint.seating):
            raise TypeError("this game has no Player; declare a subclass, and give the game an Each of it")
        return self.__dict__[name][self.seat]

    def player_at(self, seat: int) -> Any:
        """The `Player` of a seat, or the area that it has picked. None if there is none yet."""
        areas = self.__dict__[self._blueprint.seating]
        return areas[seat] if seat < len(areas) or not self._blueprint.seats_are_picked else None

    @property
    def clockwise(self) -> list[int]:
        """All seats, from `mover` on."""
        return [(self.mover + offset) % self.players for offset in range(self.players)]

    @property
    def others(self) -> list[Any]:
        """The `Player` of each seat but the mover's, clockwise. In an effect or a joint choice, all but its own."""
        own = self.seat if self._acting is not None or simultaneous.is_together(self) else self.mover
        return [self.player_at((own + offset) % self.players) for offset in range(1, self.players)]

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
        waiting = self._blueprint.waiting
        if step not in waiting or step == OVER:
            raise ValueError(f"there is no step '{step}' to ask for ({suggest(step, waiting)})")
        if seat is not None and step in self._blueprint.simultaneous:
            raise ValueError(f"all seats choose at '{step}', so ask for it once, without a seat")
        self._queue(waiting[step], (), seat)

    def then(
        self, method: Callable[..., None] | str, *arguments: Any, seat: int | None = None, before: Iterable[Any] = ()
    ) -> None:
        """Put a task, a roll or a draw on the agenda, after what this rule has put there and ahead of the rest.

        Give its method or its name. With `before`, it waits until just before the first of those tasks, or to the end.
        """
        step = self._blueprint.step_of(method)
        if step.method and len(arguments) != step.method.given:
            arguments = (*arguments, *step.method.defaults[len(arguments) : step.method.given])
        if not before:
            self._queue(step, arguments, seat)
            return
        later = {self._blueprint.step_of(other) for other in before}
        place = next((index for index, entry in enumerate(self._agenda) if entry[0] in later), len(self._agenda))
        self._agenda.insert(place, (step, arguments, self._acting if seat is None else seat))
        self._cursor += place < self._cursor

    def can(self, *actions: Callable[..., None]) -> bool:
        """Whether the requirements of any of these actions can be met now."""
        return any(self._blueprint.actions[action.__name__].allowed.any(self) for action in actions)

    def show(self, pieces: Iterable[Piece], seat: int | None = None) -> None:
        """Let a seat, or everyone, look at secret pieces. They are remembered until they could have been swapped."""
        for piece in pieces:
            self._ledger.show(piece, EVERYONE if seat is None else viewer(seat))

    def say(
        self, rule: str, text: str, only: int | Iterable[int] | None = None, others: str = "", **pieces: Any
    ) -> None:
        """Record an event, with the pieces that have moved since the last one.

        Give a secret piece as a keyword, with a placeholder for it: `say("draw", "{name} draws {card}.", card=card)`.
        A seat that cannot see it then reads "a card", or is told `others`. With `only`, just that seat, or
        those seats, are told `text`.
        """
        if pieces:
            event = secret_event(self, rule, text, others, pieces)
            event = event if only is None else event_for_some(self, rule, event, others, only)
        elif only is None or isinstance(only, int):
            event = _new_event(Event, (rule, text, only, others))
        else:
            event = event_for_some(self, rule, text, others, only)
        record(self, event)

    def finish(self, winners: Iterable[int], ending: str) -> None:
        """End the game. `ending` is a short name for the way that it ended."""
        self.step = OVER
        self.winners = sorted(winners)
        self.ending = ending

    # What a program that plays calls.

    @property
    def actor(self) -> int | None:
        """The seat to move, CHANCE, or None at the end."""
        return self._blueprint.actors.get(self.step, self.seat)

    def moves(self, seat: int | None = None) -> list[Move]:
        """The legal moves, or the possible outcomes of a chance step. With a seat, the moves that it may make now."""
        if seat is not None:
            return [*simultaneous.offers_to(self, seat)]
        return [*(self._listing or self._list())[0]]

    def chances(self) -> list[tuple[Move, Fraction]]:
        """Each outcome with its exact probability. Empty unless the actor is CHANCE."""
        _, odds = self._listing or self._list()
        return [*odds.chances] if odds else []

    def random_move(self, rng: Chooser) -> Move:
        """An outcome by its odds, or any legal move with equal chance."""
        offers, odds = self._listing or self._list()
        return odds.pick(rng.random()) if odds else [*offers][int(rng.random() * len(offers))]

    def play(self, move: str, seat: int | None = None) -> list[Event]:
        """Make a move, or raise IllegalMove and change nothing. Where all choose at once, any `seat` may go first."""
        if seat is not None or self.step in self._blueprint.simultaneous:
            return simultaneous.choose(self, str(move), seat)
        offers, _ = self._listing or self._list()
        if (offer := offers.get(move) or offers.get(Move(str(move)))) is None:  # type: ignore[call-overload]
            raise refusals.refusal(self, Move(str(move)))
        method, arguments, dice = offer
        step = self.step
        seat = self.seat
        self._events = []
        self._cursor = 0
        for die, sides in dice:
            die(self)._showing = sides
        method.function(self, *self._arguments, *arguments)
        if method.declaration.again:
            self.ask(step, seat)
        self._advance()
        return self._events

    def options(self, seat: int | None = None) -> list[Option]:
        """For each of `moves(seat)`, its label and what it touches."""
        if seat is None:
            return options(self, self._offered())
        offers = simultaneous.offers_to(self, seat)
        with simultaneous.as_seat(self, seat):
            return options(self, offers)

    def objection(self, move: Move) -> str | None:
        """The particular rule, if any, that forbids a move at this step."""
        refusal = None if move in self._offered() else refusals.objection(self, move)
        return refusal.rule if refusal else None

    @property
    def last_events(self) -> list[Event]:
        """The events of the last move; before the first move, those of setting up."""
        return list(self._events)

    def scene(self, seat: int | None = None) -> Data:
        """The table as this seat sees it, as JSON data. None is an onlooker."""
        return scene(self, seats.checked_seat(self, seat))

    def view(self, seat: int | None) -> Data:
        """`to_data()` with a question mark for each card that this seat cannot see. None is an onlooker."""
        looking = viewer(None if seat == CHANCE else seats.checked_seat(self, seat))
        return write_fields(self, looking, derived=True)

    def placements(self) -> list[Placement]:
        """Where every printed piece is, hidden or not. For what one seat may see, use `scene`."""
        return placements(self)

    def secrets(self, seat: int) -> list[Secret]:
        """What this seat cannot see."""
        return secrets(self, seat)

    def sketch(self) -> str:
        """A map in plain text, for `printkit play`."""
        return sketch(self)

    def copy(self) -> Self:
        """An independent game in the same position."""
        return copy_game(self)

    def imagine(self, seat: int | None, rng: Chooser) -> Self:
        """A copy in which all that this seat cannot see is dealt afresh, as far as what it has seen allows."""
        return imagine(self, seat, rng)

    def at_turn_of(self, who: str) -> Self:
        """A copy in which the turn of a player, given by name or by number from 1, is beginning."""
        twin = self.copy()
        seats.begin_turn_of(twin, who)
        return twin

    def fields(self) -> Data:
        """The position in the words of examples, without what follows from it."""
        return write_fields(self)

    def to_data(self) -> Data:
        """The whole position and its summary, as plain JSON data."""
        return write_fields(self, derived=True)

    def with_fields(self, fields: Data) -> Self:
        """The same game in another position. It takes `to_data()` too."""
        return with_fields(self, fields)

    def snapshot(self) -> Data:
        """The whole position as JSON data, secrets included, for `printkit.restore`."""
        from printkit.engine.codec.snapshots import write_snapshot  # restoring one starts a Game

        return write_snapshot(self)

    def impossibilities(self) -> Iterator[str]:
        """Every reason why no game could be in this position."""
        return plausibility.impossibilities(self)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        from printkit.engine.codec.snapshots import restore

        # Its class was made for its kit, so it has no name by which to pickle it.
        return restore, (self.kit, self.snapshot())

    # The agenda. Other private helpers are functions elsewhere, as a game's own methods could take their names.

    def _queue(self, step: Step, arguments: Arguments, seat: int | None) -> None:
        self._agenda.insert(self._cursor, (step, arguments, self._acting if seat is None else seat))
        self._cursor += 1

    def _advance(self) -> None:
        """Works through the agenda until something waits for a move."""
        agenda = self._agenda
        for _ in range(_MOST_TASKS):
            self._cursor = 0
            self._listing = None
            if self.step == OVER:
                agenda.clear()
                break
            if not agenda:
                self.seat = self.mover
                self.carry_on()
                continue
            step, arguments, seat = agenda.pop(0)
            self.seat = self.mover if seat is None else seat
            if step.begin(self, arguments):
                break
        else:
            raise RuntimeError("the turns go round and nothing asks for a move; set 'phases', or call ask()")
        self._ledger.meanwhile = None
        if self._ledger.moved:
            if self._events:
                self._events[-1]._moved = [*self._events[-1]._moved, *self._ledger.moved]
            self._ledger.moved = []

    def _list(self) -> Listing:
        self._listing = listing = self._blueprint.waiting[self.step].listing(self)
        return listing

    def _offered(self) -> Offers:
        return (self._listing or self._list())[0]
