"""What lies on the table in Monsters of the Big House."""

from collections.abc import Iterator
from functools import cached_property

from printkit import engine as pk

from . import page_words

INMATES = "inmates"
DEATH_ROW = "death-row"


class Place(pk.Space, of="prison", either_way="links arrow exit"):
    """A cell, or a space of the floor. Guards walk along `links`, and may take an `arrow`."""

    kind: str = pk.column("tags")
    label: str
    block: str
    arrow: "Place | None"
    front: "Place | None"
    nearest: str

    @cached_property
    def name(self) -> str:  # type: ignore[override]
        if self.kind == "escape":
            return "the Escape"
        return f"{'cell' if self.block else 'space'} {self.label}"


class Pace(pk.Entry, of="paces"):
    dice: int


class Inmate(pk.Piece, of="inmate", called="{name} ({number})"):
    number: str


class Reward(pk.Piece, of="inmate-card"):
    reward: int


class Card(pk.Piece, of="big-house-card"):
    players: int
    guard: pk.Effects
    guard_amount: int
    inmate: pk.Effects
    inmate_amount: int

    def effect(self, seat: int) -> str:
        return self.guard if seat else self.inmate

    def amount(self, seat: int) -> int:
        return self.guard_amount if seat else self.inmate_amount


class Guard(pk.Area, of="guard"):
    at = pk.Spot(Place)
    reserve = pk.Supply[pk.Piece]("guard", only=lambda guard, token: token.id == guard.id, name="Spare {}s")
    killed = pk.Tally[pk.Piece]("guard", only=lambda guard, token: token.id == guard.id, name="{}s killed")
    hostages = pk.Tally[pk.Piece]("guard", only=lambda guard, token: token.id == guard.id, name="{}s taken hostage")
    executions: int = 0


class Record(pk.Area, of="merit-marker", called="{Words}"):
    merit = pk.Track("merit-marker", "merits", name="{}: merit")


class Holdings(pk.Player):
    face_up = pk.Pile(Reward, name="{}: inmate cards")
    face_down = pk.Hand(Reward, name="{}: face down", open_at_end=True, room=2)
    kept = pk.Pile(Card, name="{}: kept", room=3)

    @pk.counter("Executions")
    def executions_done(self) -> int | None:
        return self.game.guards[self.seat - 1].executions if self.seat else None


class Table(pk.Game):
    guards = pk.Each(Guard, ids=lambda game: game.side_ids()[1:])
    records = pk.Each(Record, ids=lambda game: game.side_ids()[1:])
    cards = pk.Each(Holdings, ids=lambda game: game.side_ids())
    prison = pk.Spaces(Inmate, Place)
    escaped = pk.Pile(Inmate, room=15)
    dead = pk.Pile(Inmate, room=15)
    deck = pk.Deck(Card, only=lambda game, card: card.players <= game.players, name="Big House deck")
    inmate_deck = pk.Deck(Reward)
    discards = pk.Pile(Card, room=1)
    die = pk.Die("die")

    again: bool = False
    pace: int = 0  # the dice that the guard rolls
    has_drawn: bool = False
    moves_left: int = 0
    moved: list[Inmate] = []
    rioters: int = 0
    block: str = pk.unset()

    def side_ids(self) -> list[str]:
        return [INMATES, *self.kit.pieces("guard")][: self.players]

    def seat_name(self, seat: int) -> str:
        return self.cards[seat].id.capitalize() if seat else "The inmate player"

    def out(self) -> list[Inmate]:
        return [inmate for inmate, place in self.prison.items() if not place.block]

    def locked_in(self, block: str) -> list[Inmate]:
        return [inmate for inmate, place in self.prison.items() if place.block == block]

    @pk.score("Points")
    def open_points(self, seat: int) -> dict[str, int]:
        own = self.cards[seat]
        points = {
            "Inmate cards": sum(card.reward for card in own.face_up),
            "Kept cards": sum(card.amount(seat) for card in own.kept if card.effect(seat) == "keep"),
        }
        if seat:
            return points | self.merit_points(seat)
        return points | {"Hostages": self.value.hostage_points * sum(len(guard.hostages) for guard in self.guards)}

    def merit_points(self, seat: int) -> dict[str, int]:
        return {"Merit": self.records[seat - 1].merit}

    @pk.score("Face-down inmate cards", seen_by="owner")
    def secret_points(self, seat: int) -> int:
        return sum(card.reward for card in self.cards[seat].face_down)

    def score(self, seat: int) -> int:
        """As everyone can count it: face-down cards count only at the end."""
        return sum(self.open_points(seat).values()) + (self.secret_points(seat) if self.ending else 0)

    @pk.counter("Inmates left to move")
    def inmates_to_move(self) -> int | None:
        return self.moves_left or None

    @pk.counter("Inmates left to let out")
    def rioters_to_release(self) -> int | None:
        return self.rioters or None

    def summary(self) -> pk.Data:
        return {"scores": {own.id: self.score(own.seat) for own in self.cards}}

    def faults(self) -> Iterator[str]:
        if self.step in ("guard", "patrol", "muster", "run") and (self.mover == 0) != (self.step in ("muster", "run")):
            yield pk.Doubt(f"{self.seat_name(self.mover)} has no step '{self.step}'")
        condemned = {inmate for inmate in self.all(Inmate) if inmate["block"] == DEATH_ROW and inmate not in self.dead}
        if condemned != set(self.locked_in(DEATH_ROW)):
            yield "Death Row inmates never leave their cells alive, and nobody joins them"

    to_words = page_words.to_words
    from_words = page_words.from_words
