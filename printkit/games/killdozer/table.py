"""What lies on the table in Team Killdozer."""

from collections.abc import Iterator
from typing import Any, TypedDict

from printkit.engine import BOX, SUPPLY, Placement, State, leftovers

from .facts import Facts


class Dozer(TypedDict):
    seat: int | None
    at: str | None
    health: int
    carried: list[str]
    equipped: list[str]


class Enemy(TypedDict):
    at: str
    health: int


def held(dozer: Dozer) -> list[str]:
    return dozer["carried"] + dozer["equipped"]


class Table(State):
    read_facts = Facts
    open_maps = ("enemies", "crates")
    facts: Facts

    def set_up(self) -> None:
        self.rolls: list[list[int]] = [[] for _ in range(self.players)]
        self.order: list[str] = []
        self.killdozers: dict[str, Dozer] = {
            name: {"seat": None, "at": None, "health": self.facts.stats[name]["health"], "carried": [], "equipped": []}
            for name in self.facts.dozers
        }
        self.enemies: dict[str, Enemy] = {}
        self.crates: dict[str, str] = {}  # power-up: square
        self.discards: list[str] = []
        self.round = 0  # the number of the last enemy turn
        self.entering: list[str] = []
        self.waiting: list[str] = []  # enemies that have yet to act
        self.active: str | None = None
        self.target: str | None = None
        self.actions = 0
        self.steps_left = 0
        self.retreats = False
        self.step = "order"

    def deck(self) -> list[str]:
        taken = [card for dozer in self.killdozers.values() for card in held(dozer)]
        return [card for card in self.facts.power_ups if card not in (*self.crates, *self.discards, *taken)]

    def standing(self) -> dict[str, str]:
        """The square of each Killdozer on the board."""
        return {name: dozer["at"] for name, dozer in self.killdozers.items() if dozer["at"]}

    def free(self) -> int:
        bit = self.facts.grid.bit
        taken = [bit[enemy["at"]] for enemy in self.enemies.values()]
        return (
            self.facts.ground
            - sum(taken)
            - sum([bit[dozer["at"]] for dozer in self.killdozers.values() if dozer["at"]])
        )

    def summary(self) -> dict[str, Any]:
        return {"deck": len(self.deck())}

    def faults(self) -> Iterator[str]:
        squares = [*self.standing().values(), *(enemy["at"] for enemy in self.enemies.values())]
        if len(set(squares)) < len(squares) or self.facts.grid.set_of(squares) & ~self.facts.ground:
            yield "each pawn stands alone, on open ground"
        healths = {name: self.killdozers[name]["health"] for name in self.standing()}
        for name, health in (healths | {name: enemy["health"] for name, enemy in self.enemies.items()}).items():
            if not 0 < health <= self.facts.stats[name]["health"]:
                yield f"{name} cannot be on the board with {health} health"
        if any(len(dozer["equipped"]) > self.facts.slots for dozer in self.killdozers.values()):
            yield f"a Killdozer has at most {self.facts.slots} power-ups equipped"

    def placements(self) -> list[Placement]:
        facts = self.facts
        turn = facts.turn_spaces[min(self.round, len(facts.turn_spaces) - 1)]
        placed = [Placement("board", "board", "Board"), Placement("stat-board", "stat-board", "Stat board")]
        placed.append(Placement("turn-marker", "turn-marker", "Stat board", turn))
        for card, square in self.crates.items():
            placed += [Placement("crate", card, "Board", square), Placement("power-up", card, "On the ground")]
        for name, enemy in self.enemies.items():
            placed.append(Placement("enemy", name, "Board", enemy["at"]))
            placed.append(Placement("marker", "marker", "Stat board", facts.track[name][enemy["health"] - 1]))
        for name, dozer in self.killdozers.items():
            zone = facts.name[name]
            placed.append(Placement("stat-card", name, zone))
            if dozer["at"]:
                placed.append(Placement("killdozer", name, "Board", dozer["at"]))
                placed.append(Placement("marker", "marker", zone, str(dozer["health"])))
            placed += [Placement("power-up", card, f"{zone}: equipped") for card in dozer["equipped"]]
            placed += [Placement("power-up", card, f"{zone}: carried") for card in dozer["carried"]]
        placed += [Placement("power-up", card, "Discards") for card in self.discards]
        placed += leftovers(self.kit, placed, "power-up", SUPPLY, back=True)
        for component in ("killdozer", "enemy", "crate", "marker", "aid", "die"):
            placed += leftovers(self.kit, placed, component, SUPPLY if component == "die" else BOX)
        return placed

    def sketch(self) -> str:
        marks = dict.fromkeys(self.crates.values(), "+") | {
            enemy["at"]: name[:3] for name, enemy in self.enemies.items()
        }
        marks |= {square: f"[{self.facts.number[name]}]" for name, square in self.standing().items()}
        rows: dict[int, str] = {}
        for square, (_, row) in self.facts.spot.items():
            ground = "." if self.facts.grid.bit[square] & self.facts.ground else "###"
            rows[row] = rows.get(row, f"{row:>4} ") + marks.get(square, ground).center(4)
        letters = "".join(square[0].center(4) for square, (_, row) in self.facts.spot.items() if row == 1)
        return "\n".join([f"     {letters}", *rows.values()])
