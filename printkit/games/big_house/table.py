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
    guard: str
    guard_amount: int
    inmate: str
    inmate_amount: int

    def effect(self, seat: int) -> tuple[str, int]:
        return (self.guard, self.guard_amount) if seat else (self.inmate, self.inmate_amount)


class Guard(pk.Area, of="guard"):
    at = pk.Spot(Place)
    reserve = pk.Supply[pk.Piece]("guard", only=lambda guard, token: token.id == guard.id)
    killed = pk.Tally[pk.Piece]("guard", only=lambda guard, token: token.id == guard.id, name="{}: killed")
    hostages = pk.Tally[pk.Piece]("guard", only=lambda guard, token: token.id == guard.id, name="{}: hostages")
    executions: int = 0


class Record(pk.Area, of="merit-marker", called="{Words}"):
    merit = pk.Track("merit-marker", "merits", name="{}: merit")


class Holdings(pk.Player):
    face_up = pk.Pile(Reward, name="{}: inmate cards")
    face_down = pk.Hand(Reward, name="{}: face down", open_at_end=True, room=2)
    kept = pk.Pile(Card, name="{}: kept", room=3)


class Table(pk.Game):
    guards = pk.Each(Guard, ids=lambda game: game.side_ids()[1:])
    records = pk.Each(Record, ids=lambda game: game.side_ids()[1:])
    cards = pk.Each(Holdings, ids=lambda game: game.side_ids())
    prison = pk.Spaces(Inmate, Place)
    escaped = pk.Pile(Inmate)
    dead = pk.Pile(Inmate)
    deck = pk.Deck(Card, only=lambda game, card: card.players <= game.players)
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

    def score(self, seat: int) -> int:
        """Face-down cards count only at the end."""
        own = self.cards[seat]
        points = sum(card.reward for card in (*own.face_up, *(own.face_down if self.ending else ())))
        points += sum(amount for kind, amount in (card.effect(seat) for card in own.kept) if kind == "keep")
        if seat:
            return points + self.merit_of(seat)
        return points + self.value.hostage_points * sum(len(guard.hostages) for guard in self.guards)

    def merit_of(self, seat: int) -> int:
        return self.records[seat - 1].merit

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
