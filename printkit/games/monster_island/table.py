"""What lies on the table in Monster Island."""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

from printkit.engine import BOX, SUPPLY, Placement, Secret, State, distances, leftovers

from .facts import Facts
from .island import DIRECTIONS


class Monster(TypedDict):
    head: str | None
    facing: str
    body: dict[str, str]  # hex: small, large, or a part
    pile: int  # in small pieces
    hand: list[str]
    eaten: int
    holding: list[str]  # tentacles that have a human
    eggs: dict[str, int]  # hex: what it adds to the pile
    webbed: bool


class Table(State):
    read_facts = Facts
    open_maps = ("body", "eggs", "damage")
    facts: Facts

    def set_up(self) -> None:
        self.colours: list[str] = []
        self.starts: list[str] = []
        self.rolls: list[list[int]] = [[] for _ in range(self.players)]
        self.first = 0
        self.monsters: dict[str, Monster] = {
            colour: {
                "head": None,
                "facing": DIRECTIONS[0],
                "body": {},
                "pile": 0,
                "hand": [],
                "eaten": 0,
                "holding": [],
                "eggs": {},
                "webbed": False,
            }
            for colour in self.facts.colours
        }
        self.aside = self.facts.humans  # humans that are not in play
        self.living: list[str] = []
        self.dead: list[str] = []
        self.webs: list[str] = []
        self.discards: list[str] = []
        self.round = 0
        self.last_round = self.facts.value["round-limit"]
        self.mover = 0
        self.moves_left = 0
        self.used: list[str] = []  # what has reached, or attacked, in this step
        self.lifted: str | None = None  # the piece, or the hex of the piece or human, that is being put somewhere
        self.lifter: str | None = None
        self.owed = 0
        self.damage: dict[str, int] = {}
        self.wounds: list[str] = []
        self.hurt: list[int] = []
        self.step = "colour"

    def seat_name(self, seat: int) -> str:
        return self.colours[seat].capitalize() if seat < len(self.colours) else f"Player {seat + 1}"

    def monster(self, seat: int) -> Monster:
        return self.monsters[self.colours[seat]]

    def occupied(self, besides: int | None = None) -> dict[str, int]:
        """The seat that has a piece on each hex."""
        owners: dict[str, int] = {}
        for seat, colour in enumerate(self.colours):
            if seat != besides:
                owners |= dict.fromkeys(self.monsters[colour]["body"], seat)
        return owners

    def joints(self, body: Mapping[str, str], head: str) -> dict[str, list[str]]:
        """The pieces that each piece is joined to: by touching, or by being within a reach."""
        around = self.facts.island.around
        joints = {at: [other for other in around[at] if other in body] for at in body}
        for at, piece in body.items():
            if piece in self.facts.flexible:
                for end in self.ends(body, head, at):
                    joints[at].append(end)
                    joints[end].append(at)
        return joints

    def attached(self, monster: Monster) -> set[str]:
        """The pieces that hang together with the head."""
        head = monster["head"] or ""
        return set(distances(self.joints(monster["body"], head), [head]))

    def ends(self, body: Mapping[str, str], head: str, at: str) -> list[str]:
        """What a flexible part holds: a neck the head, a limb or tail each rigid part, if it is within reach."""
        parts = self.facts.parts
        rigid = (other for other, piece in body.items() if piece in self.facts.rigid)
        candidates = [head] if parts[body[at]].kind == "neck" else rigid
        return [
            end for end in candidates if end in body and self.facts.island.distance(at, end) <= parts[body[at]].range
        ]

    def spare(self, seat: int, size: str) -> int:
        """Pieces of this colour and size that are neither on the board nor in the pile."""
        monster = self.monster(seat)
        in_use = list(monster["body"].values()).count(size) + monster["pile"] * (size == "small")
        return self.facts.printed[f"{self.colours[seat]}-{size}"] - in_use

    def spare_webs(self) -> int:
        return self.facts.webs - len(self.webs) - sum(monster["webbed"] for monster in self.monsters.values())

    def deck(self) -> list[str]:
        out = {self.lifted, *self.discards}
        for monster in self.monsters.values():
            out.update(monster["hand"], monster["body"].values())
        return [card for card in self.facts.parts if card not in out]

    def summary(self) -> dict[str, Any]:
        return {"deck": len(self.deck())}

    def secrets(self, seat: int) -> list[Secret]:
        others = [f"monsters.{colour}.hand" for other, colour in enumerate(self.colours) if other != seat]
        return [Secret(others, self.deck())]

    def faults(self) -> Iterator[str]:
        pieces = [at for monster in self.monsters.values() for at in monster["body"]]
        if len({*pieces, *self.living}) < len(pieces) + len(self.living):
            yield "a hex holds one piece or one living human"
        island = self.facts.island
        if any(island.spot[at] not in island.open_at for at in pieces + self.living + self.dead):
            yield "nothing stands on an impassable hex"
        if not set(self.webs) <= set(self.living):
            yield "a web on the board pins a living human"
        for colour, monster in self.monsters.items():
            if monster["head"] and self.step != "heal" and self.attached(monster) != set(monster["body"]):
                yield f"the {colour} monster must be in one piece, with its head on its body"
            if not set(monster["holding"]) <= set(monster["body"].values()):
                yield f"the {colour} monster holds a human without a tentacle"

    def placements(self) -> list[Placement]:
        placed = [Placement("board", "board", "Island"), Placement("round-track", "round-track", "Rounds")]
        placed.append(Placement("round-marker", "round-marker", "Rounds", self.facts.rounds[max(self.round, 1) - 1]))
        for seat, colour in enumerate(self.colours):
            placed += self._belongings(seat, colour, self.monsters[colour])
        placed += [Placement("human", "human", "Island", at) for at in self.living]
        placed += [Placement("human", "human", "Island", at, back=True) for at in self.dead]
        placed += [Placement("web", "web", "Island", at) for at in self.webs]
        placed += [Placement("human", "human", SUPPLY, copies=self.aside)]
        placed += [Placement("growth-card", card, "Discards") for card in self.discards]
        placed += [Placement("growth-card", card, "Being played") for card in self.facts.parts if card == self.lifted]
        placed += leftovers(self.kit, placed, "growth-card", SUPPLY, back=True)
        for component in ("body", "head", "part", "web", "egg", "aid", "die"):
            placed += leftovers(self.kit, placed, component, SUPPLY if component in ("web", "die") else BOX)
        return placed

    def _belongings(self, seat: int, colour: str, monster: Monster) -> Iterator[Placement]:
        name = colour.capitalize()
        for at, piece in monster["body"].items():
            if piece in self.facts.points:
                yield Placement("body", f"{colour}-{piece}", "Island", at)
            else:
                yield Placement("part", piece, "Island", at)
                yield Placement("growth-card", piece, f"{name}'s parts")
                yield from [Placement("human", "human", "Island", at)] * (piece in monster["holding"])
        if monster["head"]:
            angle = 360 / len(DIRECTIONS) * DIRECTIONS.index(monster["facing"])
            yield Placement("head", colour, "Island", monster["head"], angle=angle)
            yield from [Placement("web", "web", "Island", monster["head"])] * monster["webbed"]
        yield from (Placement("egg", colour, "Island", at) for at in monster["eggs"])
        yield Placement("body", f"{colour}-small", f"{name}'s pile", copies=monster["pile"])
        yield Placement("human", "human", f"Eaten by {name}", copies=monster["eaten"], back=True)
        yield from (Placement("growth-card", card, f"{name}'s hand", back=True, owner=seat) for card in monster["hand"])

    def sketch(self) -> str:
        island = self.facts.island
        marks = dict.fromkeys(self.dead, "x") | dict.fromkeys(self.living, "@")
        for colour, monster in self.monsters.items():
            letter = "s" if colour == "grey" else colour[0]  # for silver, as green has the g
            marks |= {at: letter.upper() if at == monster["head"] else letter for at in monster["body"]}
        rows: dict[int, str] = {}
        for name, spot in island.spot.items():
            start = f"{name:>6} " + " " * abs(spot[1])
            rows[spot[1]] = f"{rows.get(spot[1], start)}{marks.get(name, '.' if spot in island.open_at else '^')} "
        return "\n".join(
            [*rows.values(), "Each row is labelled with its first hex. @ human, x dead, ^ mountain, capital: head"]
        )
