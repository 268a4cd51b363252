"""What lies on the table in DNeigh."""

from collections.abc import Iterator
from typing import Any, TypedDict

from printkit.engine import BOX, SUPPLY, Placement, State, leftovers

from .facts import CORPSE, Facts


class Monster(TypedDict):
    strand: str
    upgrades: list[str]
    roaming: str | None


class Scientist(TypedDict):
    at: str | None  # the Assistant; None once eaten
    labs: int
    bricks: int
    cage: list[str]
    hand: list[str]
    monsters: list[Monster]


class Table(State):
    read_facts = Facts
    facts: Facts

    def set_up(self) -> None:
        self.colours = self.facts.colours[: self.players]
        self.scientists: dict[str, Scientist] = {
            colour: {"at": "laboratory", "labs": 1, "bricks": 0, "cage": [], "hand": [], "monsters": []}
            for colour in self.colours
        }
        self.display: list[str | None] = [None] * len(self.facts.shelves)
        self.graveyard = 0
        self.villager = 0
        self.round = 1  # odd by day
        self.drawn: list[str] = []  # Hostile Villager cards; the last is in force
        self.mover = 0
        self.monster: int | None = None  # the mover's monster that is out, from 0
        self.been_out: list[int] = []
        self.count = 0  # how many times the step has yet to be done
        self.victim: int | None = None
        self.agenda: list[str] = []  # what the turn has yet to do, in order

    def seat_name(self, seat: int) -> str:
        return self.colours[seat].capitalize()

    def scientist(self, seat: int) -> Scientist:
        return self.scientists[self.colours[seat]]

    def level(self, monster: Monster) -> int:
        return max([1, *(self.facts.upgrades[tile].level for tile in monster["upgrades"])])

    def ability(self, monster: Monster, kind: str) -> int:
        """Only the strongest level of a type counts."""
        tiles = (self.facts.upgrades[tile] for tile in monster["upgrades"])
        return max([0, *(tile.amount for tile in tiles if tile.type == kind)])

    def room(self, scientist: Scientist) -> int:
        return scientist["labs"] * self.facts.value["cage"] + sum(
            self.ability(m, "pouched") for m in scientist["monsters"]
        )

    def supply(self, resource: str) -> int:
        used = self.graveyard * (resource == CORPSE)
        for scientist in self.scientists.values():
            used += scientist["cage"].count(resource) + sum(m["strand"] == resource for m in scientist["monsters"])
        return self.facts.printed[resource] - used

    def bag(self) -> list[str]:
        out = set(self.display)
        for scientist in self.scientists.values():
            out.update(scientist["hand"], *(monster["upgrades"] for monster in scientist["monsters"]))
        return [tile for tile in self.facts.upgrades if tile not in out]

    def overrun(self) -> set[str | None]:
        """The locations that have a roaming monster."""
        return {m["roaming"] for scientist in self.scientists.values() for m in scientist["monsters"] if m["roaming"]}

    def score(self, scientist: Scientist) -> int:
        tame = (monster for monster in scientist["monsters"] if not monster["roaming"])
        return sum(1 + sum(self.facts.upgrades[tile].level for tile in monster["upgrades"]) for monster in tame)

    def summary(self) -> dict[str, Any]:
        return {
            "night": self.round % 2 == 0,
            "scores": {colour: self.score(own) for colour, own in self.scientists.items()},
        }

    def faults(self) -> Iterator[str]:
        for colour, scientist in self.scientists.items():
            if not len(scientist["monsters"]) <= scientist["labs"] <= self.facts.most_labs:
                yield f"{colour} needs a lab for each monster, and has {self.facts.most_labs} at most"
            for monster in scientist["monsters"]:
                tiles = [self.facts.upgrades[tile] for tile in monster["upgrades"]]
                had = {(tile.type, tile.level) for tile in tiles}
                if any(
                    t.middle != monster["strand"] or (t.level > 2 and (t.type, t.level - 1) not in had) for t in tiles
                ):
                    yield "a monster's upgrades match its main strand, and have no gap in their levels"

    def placements(self) -> list[Placement]:
        facts = self.facts
        placed = [
            Placement("board", "board", "Village"),
            Placement("villager", "villager", "Village", facts.track[self.villager]),
            Placement(
                "day-night",
                "day-night",
                "Village",
                facts.track[(self.round - 1) % len(facts.track)],
                back=self.round % 2 == 0,
            ),
            Placement("resource", CORPSE, "Village", "graveyard", self.graveyard),
        ]
        placed += [
            Placement("upgrade", tile, "Village", shelf) for shelf, tile in zip(facts.shelves, self.display) if tile
        ]
        placed += [Placement("hostile-card", card, "Hostile Villagers") for card in self.drawn]
        for colour, scientist in self.scientists.items():
            placed += self._belongings(colour, scientist)
        placed += leftovers(self.kit, placed, "hostile-card", SUPPLY, back=True)
        for component in ("resource", "brick"):
            placed += leftovers(self.kit, placed, component, SUPPLY)
        for component in ("upgrade", "lab", "monster", "assistant", "aid"):
            placed += leftovers(self.kit, placed, component, BOX)
        return placed

    def _belongings(self, colour: str, scientist: Scientist) -> Iterator[Placement]:
        labs = [f"{colour.capitalize()}'s lab {number + 1}" for number in range(scientist["labs"])]
        yield from (Placement("lab", f"{colour}-{number}", zone) for number, zone in enumerate(labs, 1))
        yield from [Placement("assistant", colour, "Village", scientist["at"])] * (scientist["at"] is not None)
        yield from [Placement("brick", "brick", labs[0], "build")] * scientist["bricks"]
        yield from (Placement("upgrade", tile, f"{colour.capitalize()}'s upgrades") for tile in scientist["hand"])
        for index, resource in enumerate(scientist["cage"]):
            yield Placement("resource", resource, labs[min(index // self.facts.value["cage"], len(labs) - 1)], "cage")
        for number, (zone, monster) in enumerate(zip(labs, scientist["monsters"]), 1):
            yield Placement(
                "monster",
                f"{colour}-{number}",
                "Village" if monster["roaming"] else zone,
                monster["roaming"] or "monster",
            )
            yield Placement("resource", monster["strand"], zone, "1")
            yield from (
                Placement("upgrade", tile, zone, str(self.facts.upgrades[tile].level)) for tile in monster["upgrades"]
            )
