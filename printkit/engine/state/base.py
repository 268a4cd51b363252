"""The position of a game in progress. A game's rules are a subclass."""

import marshal
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Protocol, Self

from printkit.engine.state.events import Event
from printkit.engine.state.moves import CHANCE, IllegalMove, Move, Odds, Option, unknown
from printkit.engine.view import scene
from printkit.engine.view.placements import BOX, SUPPLY, Placement, Secret, miscounts
from printkit.model.kit import Kit
from printkit.model.problems import suggest

OVER = "over"
HIDDEN = "?"
SNAPSHOT_FORMAT = 1
Data = dict[str, Any]


class Doubt(str):
    """A fault of a position that can be played all the same. `verify` only warns of it."""


class Chooser(Protocol):
    """The caller's random generator. The engine holds none."""

    def random(self) -> float: ...

    def shuffle(self, x: list[Any]) -> None: ...


class State:
    """A game waits at one `step` at a time, and has methods named after its steps and verbs:

    - `offer_STEP()` lists the moves of `seat`, or `odds_STEP()` gives the Odds of a roll or a draw;
    - `refuse_STEP(move)` may name the rule that forbids a move that is not listed. Otherwise `steps[STEP]` does;
    - `do_VERB(*words)` carries a move out, calls `say` for what happens, and sets the next step.

    Every attribute that a game sets is part of the position, and must be plain JSON data. What never changes belongs
    in `facts`, which `read_facts` makes once for each kit.
    """

    __slots__ = ("__dict__", "_events", "_legal", "_odds", "facts", "kit", "players", "variant")

    steps: ClassVar[dict[str, str]] = {}
    open_maps: ClassVar[tuple[str, ...]] = ()
    read_facts: ClassVar[Any] = staticmethod(lambda kit: None)
    _handlers: ClassVar[dict[str, dict[str, Any]]] = {}

    step: str
    seat: int
    turn: int
    winners: list[int]
    ending: str | None

    def __init_subclass__(cls) -> None:
        cls._handlers = {kind: {} for kind in ("offer", "odds", "refuse", "do")}
        for name in dir(cls):
            kind, _, rest = name.partition("_")
            if kind in cls._handlers and rest:
                cls._handlers[kind][rest.replace("_", "-")] = getattr(cls, name)

    def __init__(self, kit: Kit, players: int, variant: str | None, facts: Any) -> None:
        self.kit, self.players, self.variant, self.facts = kit, players, variant, facts
        self.step, self.seat, self.turn, self.winners, self.ending = "", 0, 0, [], None
        self._events: list[Event] = []
        self._legal: Sequence[Move] | None = None
        self._odds: Odds | None = None
        self.set_up()
        self._legal = self._odds = None

    # What a game provides.

    def set_up(self) -> None:
        """Give every attribute its first value, and set the first step."""
        raise NotImplementedError

    def placements(self) -> list[Placement]:
        """Where every printed piece is, hidden or not. For what one seat may see, use `scene`."""
        raise NotImplementedError

    def usual_move(self) -> str | None:
        """During setup, the move that the fresh setup of examples makes. None once setup is over."""
        return None

    def summary(self) -> Data:
        """Public facts that follow from the position, such as scores. Examples can expect them, but not give them."""
        return {}

    def secrets(self, seat: int) -> list[Secret]:
        """What this seat cannot see."""
        return []

    def faults(self) -> Iterable[str]:
        """Why no game could be in this position, beyond a miscount of pieces. A `Doubt` is only a warning."""
        return ()

    def seat_name(self, seat: int) -> str:
        """What people call this seat."""
        return f"Player {seat + 1}"

    def sketch(self) -> str:
        """A map in plain text, for `printkit play`."""
        return ""

    # What a game calls.

    def say(self, rule: str, text: str, only: int | None = None, others: str = "") -> None:
        """Record an event. With `only`, that seat is told `text` and the rest `others`."""
        self._events.append(Event(rule, text, only, others))

    def finish(self, winners: Iterable[int], ending: str) -> None:
        """End the game. `ending` is a short name for the way that it ended."""
        self.step, self.winners, self.ending = OVER, sorted(winners), ending

    # What a program that plays calls. Private names start with `_engine`, so that they cannot clash with a game's own.

    @property
    def actor(self) -> int | None:
        """The seat to move, CHANCE, or None at the end."""
        if self.step in self._handlers["odds"]:
            return CHANCE
        return None if self.step == OVER else self.seat

    def moves(self) -> list[Move]:
        """The legal moves, or the possible outcomes of a chance step."""
        return list(self._legal or self._list())

    def chances(self) -> list[tuple[Move, Fraction]]:
        """Each outcome with its exact probability. Empty unless the actor is CHANCE."""
        if self._legal is None:
            self._list()
        return list(self._odds.chances) if self._odds else []

    def random_move(self, rng: Chooser) -> Move:
        """An outcome by its odds, or any legal move with equal chance."""
        legal = self._legal or self._list()
        return legal[int(rng.random() * len(legal))] if self._odds is None else self._odds.pick(rng.random())

    def play(self, move: str) -> list[Event]:
        """Make a move, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            move = Move(str(move))
        if move not in (self._legal or self._list()):
            raise self._engine_refusal(move)
        events: list[Event] = []
        self._events = events
        self._legal = self._odds = None
        verb, *words = move.words
        self._handlers["do"][verb](self, *words)
        # The handler may have asked for the moves of a position that it then changed.
        self._legal = self._odds = None
        return events

    def _engine_refusal(self, move: Move) -> IllegalMove:
        objection, legal = self.objection(move), self.moves()
        if not objection and move.partition(" ")[0] not in self._handlers["do"]:
            return unknown(move, self.steps[self.step], legal)
        return IllegalMove(move, objection or self.steps[self.step], self._engine_wanted(legal))

    def _engine_wanted(self, choices: Sequence[str]) -> str:
        if self.actor is None:
            return "The game is over."
        *others, last = [*choices[:5], "..."] if len(choices) > 6 else choices or ["nothing"]
        listed = f"{', '.join(others)} or {last}" if others else last
        if self.actor == CHANCE:
            return f"Chance decides now, and can give {listed}."
        return f"{self.seat_name(self.seat)} must now choose {listed}."

    def options(self) -> list[Option]:
        """For each of `moves()`, its label and what it touches."""
        return scene.plain_options(self)

    def objection(self, move: Move) -> str | None:
        """The particular rule, if any, that forbids a move at this step."""
        refuse = self._handlers["refuse"].get(self.step)
        return refuse(self, move) if refuse else None

    def _list(self) -> Sequence[Move]:
        if offer := self._handlers["offer"].get(self.step):
            self._legal = legal = offer(self)
            return legal
        if self.step == OVER:
            return ()
        if self.step not in self._handlers["odds"]:
            raise NotImplementedError(f"step '{self.step}' needs a method offer_{self.step} or odds_{self.step}")
        self._odds = odds = self._handlers["odds"][self.step](self)
        self._legal = odds.moves
        return odds.moves

    @property
    def last_events(self) -> list[Event]:
        """The events of the last move; before the first move, those of setting up."""
        return list(self._events)

    def copy(self) -> Self:
        """An independent state in the same position."""
        twin = self.with_fields(self.__dict__)
        twin._legal, twin._odds, twin._events = self._legal, self._odds, self._events
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def fields(self) -> Data:
        """The position without what follows from it."""
        return _copied(self.__dict__)

    def with_fields(self, fields: Data) -> Self:
        """A state of the same game in another position. It takes `to_data()` too."""
        twin = object.__new__(type(self))
        twin.kit, twin.players, twin.variant, twin.facts = self.kit, self.players, self.variant, self.facts
        twin._legal, twin._odds, twin._events = None, None, []
        twin.__dict__ = _copied(fields)
        if derived := fields.keys() - self.__dict__.keys():
            for name in derived & self.summary().keys():
                del twin.__dict__[name]
        return twin

    def to_data(self) -> Data:
        """The whole position and its summary, as plain JSON data."""
        return _copied({**self.__dict__, **self.summary()})

    def snapshot(self) -> Data:
        """The whole position as JSON data, secrets included, for `printkit.restore`."""
        return {
            "format": SNAPSHOT_FORMAT,
            "game": self.kit.id,
            "players": self.players,
            "variant": self.variant,
            "edition": self.kit.edition,
            "position": self._engine_saved(),
        }

    def _engine_saved(self) -> Data:
        return self.fields()

    def _engine_restored(self, position: Data) -> Self:
        if missing := self.__dict__.keys() - position.keys():
            raise ValueError(f"it has no '{min(missing)}'")
        return self.with_fields(position)

    def scene(self, seat: int | None = None) -> Data:
        """The table as this seat sees it, as JSON data. None is an onlooker."""
        return scene.plain_scene(self, self._engine_looking(seat))

    def _engine_looking(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.players):
            raise ValueError(
                f"there is no seat {seat!r}; give one from 0 to {self.players - 1}, or None for an onlooker"
            )
        return seat

    def _engine_in_play(self) -> list[Placement]:
        return [placement for placement in self.placements() if placement.zone not in (BOX, SUPPLY)]

    def _engine_hidden_from(self, seat: int | None) -> list[Secret]:
        """An onlooker sees only what every seat sees."""
        if seat is not None:
            return self.secrets(seat)
        secrets = [secret for each in range(self.players) for secret in self.secrets(each)]
        decks: dict[tuple[str, ...], dict[str, None]] = {}
        for secret in secrets:
            decks.setdefault(tuple(secret.deck), {}).update(dict.fromkeys(secret.paths))
        return [Secret(list(paths), deck) for deck, paths in decks.items()]

    def view(self, seat: int | None) -> Data:
        """`to_data()` with a question mark for each card that this seat cannot see. None is an onlooker."""
        data = self.to_data()
        for secret in self._engine_hidden_from(seat):
            for pile in (_follow(data, path) for path in secret.paths):
                pile[:] = [HIDDEN] * len(pile)
        return data

    def imagine(self, seat: int | None, rng: Chooser) -> Self:
        """A copy in which all that this seat cannot see is dealt afresh."""
        twin = self.with_fields(self.__dict__)
        for secret in self._engine_hidden_from(seat):
            piles = [_follow(twin.__dict__, path) for path in secret.paths]
            unseen = sorted([*secret.deck, *(card for pile in piles for card in pile)])
            rng.shuffle(unseen)
            for pile in piles:
                pile[:] = [unseen.pop() for _ in pile]
        return twin

    def impossibilities(self) -> Iterator[str]:
        """Every reason why no game could be in this position."""
        if self.step not in self.steps:
            yield f"there is no step '{self.step}' (the steps are {', '.join(self.steps)})"
        if not 0 <= self.seat < self.players:
            yield f"there is no seat {self.seat} among {self.players} players (seats count from 0)"
        yield from (reason for reason in self.faults() if not isinstance(reason, Doubt))
        yield from miscounts(self.kit, self.placements())

    def _engine_doubts(self) -> Iterator[str]:
        """Every reason why no game reaches this position, although it can be played."""
        return (reason for reason in self.faults() if isinstance(reason, Doubt))

    def at_turn_of(self, who: str) -> Self:
        """A copy in which the turn of a player, given by name or by number from 1, is beginning."""
        return self.with_fields(self.fields() | {"seat": self._engine_seat_called(who)})

    def _engine_seat_called(self, who: str, also: Iterable[str] = ()) -> int:
        names = [self._engine_names_of(seat) for seat in range(self.players)]
        for seat, own in enumerate(names):
            if who.lower() in (name.lower() for name in own):
                return seat
        advice = suggest(who, [*also, *(own[0] for own in names)])
        raise LookupError(f"nobody called '{who}' takes a turn in this position; {advice}")

    def _engine_names_of(self, seat: int) -> list[str]:
        return [self.seat_name(seat), str(seat + 1), f"Player {seat + 1}"]


def _copied(data: Data) -> Data:
    # Version 2 does not keep two names for one list, so a copy behaves as a saved and reloaded position does.
    return marshal.loads(marshal.dumps(data, 2))


def _follow(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data[int(key)] if isinstance(data, list) else data[key]
    return data
