"""What lies on the table in Monsters of the Big House."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypedDict

from printkit.engine import BOX, SUPPLY, Placement, Secret, State, leftovers

from .facts import Facts

INMATES = "inmates"
GONE = {"escaped": "Escaped", "dead": "Dead"}


class Guard(TypedDict):
    at: str | None
    killed: int
    hostages: int
    executions: int


class Holdings(TypedDict):
    face_up: list[str]
    face_down: list[str]
    kept: list[str]  # Big House cards


class Table(State):
    read_facts = Facts
    facts: Facts

    def set_up(self) -> None:
        self.sides = [INMATES, *self.facts.tokens][: self.players]
        self.inmates = dict(self.facts.home)  # a cell, a space, escaped or dead
        self.guards: dict[str, Guard] = {
            side: {"at": self.facts.shift, "killed": 0, "hostages": 0, "executions": 0} for side in self.sides[1:]
        }
        self.cards: dict[str, Holdings] = {side: {"face_up": [], "face_down": [], "kept": []} for side in self.sides}
        self.discards: list[str] = []
        self.rolls: list[list[int]] = [[] for _ in self.sides]
        self.mover = 0  # whose turn it is; the inmate player also chooses during a guard's riot
        self.by_arrow = False
        self.again = False
        self.moves_left = 0
        self.moved: list[str] = []
        self.rioters = 0
        self.block: str | None = None
        self.step = "first"

    def seat_name(self, seat: int) -> str:
        return self.sides[seat].capitalize() if seat else "The inmate player"

    def out(self) -> dict[str, str]:
        """The space of each inmate who is neither in a cell nor gone."""
        floor = self.facts.kind
        return {inmate: place for inmate, place in self.inmates.items() if place in floor}

    def tokens_left(self, side: str) -> int:
        return self.facts.tokens[side] - self.guards[side]["killed"] - self.guards[side]["hostages"]

    def deck(self) -> Counter[str]:
        cards = Counter({name: card.copies for name, card in self.facts.cards.items() if card.players <= self.players})
        return cards - Counter(self.discards + [card for own in self.cards.values() for card in own["kept"]])

    def inmate_deck(self) -> list[str]:
        held = {card for own in self.cards.values() for card in own["face_up"] + own["face_down"]}
        return [card for card in self.facts.reward if card not in held]

    def score(self, side: str, with_secrets: bool = True) -> int:
        own = self.cards[side]
        points = sum(self.facts.reward[card] for card in own["face_up"] + own["face_down"] * with_secrets)
        effects = (
            self.facts.cards[card].inmate if side == INMATES else self.facts.cards[card].guard for card in own["kept"]
        )
        points += sum(effect.amount for effect in effects if effect.kind == "keep")
        if side == INMATES:
            points += self.facts.hostage_points * sum(guard["hostages"] for guard in self.guards.values())
        return points

    def summary(self) -> dict[str, Any]:
        scores = {side: self.score(side, with_secrets=self.ending is not None) for side in self.sides}
        return {"deck": self.deck().total(), "scores": scores}

    def secrets(self, seat: int) -> list[Secret]:
        others = [f"cards.{side}.face_down" for side in self.sides if side != self.sides[seat]]
        return [] if self.ending else [Secret(others, self.inmate_deck())]

    def faults(self) -> Iterator[str]:
        cells = [place for place in self.inmates.values() if place in self.facts.block]
        if len(set(cells)) < len(cells):
            yield "a cell holds one inmate"
        if any(self.inmates[inmate] not in (self.facts.home[inmate], "dead") for inmate in self.facts.condemned):
            yield "Death Row inmates never leave their cells alive"

    def placements(self) -> list[Placement]:
        placed = [Placement("board", "board", "Prison")]
        for inmate, place in self.inmates.items():
            placed.append(
                Placement("inmate", inmate, GONE[place])
                if place in GONE
                else Placement("inmate", inmate, "Prison", place)
            )
        for side, guard in self.guards.items():
            placed += [Placement("guard", side, "Prison", guard["at"])] * (guard["at"] is not None)
            placed += [Placement("guard", side, "Dead")] * guard["killed"] + [
                Placement("guard", side, "Hostages")
            ] * guard["hostages"]
        for seat, (side, own) in enumerate(self.cards.items()):
            zone = f"{side.capitalize()}: cards"
            placed += [Placement("inmate-card", card, zone) for card in own["face_up"]]
            placed += [
                Placement("inmate-card", card, zone, back=not self.ending, owner=seat) for card in own["face_down"]
            ]
            placed += [Placement("big-house-card", card, zone) for card in own["kept"]]
        placed += [Placement("big-house-card", card, "Discards") for card in self.discards]
        for rest in leftovers(self.kit, placed, "big-house-card", SUPPLY):
            in_deck = self.facts.cards[rest.id].players <= self.players
            placed.append(rest._replace(back=True) if in_deck else rest._replace(zone=BOX))
        placed += [
            rest if rest.id in self.guards else rest._replace(zone=BOX)
            for rest in leftovers(self.kit, placed, "guard", SUPPLY)
        ]
        placed += leftovers(self.kit, placed, "inmate-card", SUPPLY, back=True)
        return placed + leftovers(self.kit, [], "die", SUPPLY) + leftovers(self.kit, [], "aid", BOX)
