"""What the layout says about Monster Island."""

from typing import NamedTuple

from printkit.engine import Kit

from .island import Island

FLEXIBLE = ("neck", "limb", "tail")
MELEE = ("tail",)  # its range is its reach; it attacks only next to itself


class Part(NamedTuple):
    name: str
    kind: str
    level: int
    size: int
    attack: int
    range: int
    amount: int


class Facts:
    def __init__(self, kit: Kit) -> None:
        self.island = Island(kit)
        self.value = {name: kit.values.number(name) for name in kit.values.values}
        self.colours = list(kit.pieces("head"))
        self.points = {row.id: row.number("points") for row in kit.tables["sizes"]}
        self.printed = {piece.id: piece.count for piece in kit.pieces("body").values()}
        self.humans, self.webs = kit.components["human"].count, kit.components["web"].count
        self.eggs = {egg.id: egg.count for egg in kit.pieces("egg").values()}
        self.rounds = list(kit.boards["rounds"].spaces)
        self.parts = {
            card.id: Part(
                card.name, card["kind"], *(card.number(key) for key in ("level", "size", "attack", "range", "amount"))
            )
            for card in kit.pieces("growth-card").values()
        }
        self.weapons = {
            name: part._replace(range=1) if part.kind in MELEE else part for name, part in self.parts.items()
        }
        self.weapons["head"] = Part(
            "head", "head", level=0, size=0, attack=self.value["head-attack"], range=1, amount=0
        )
        self.flexible = {name for name, part in self.parts.items() if part.kind in FLEXIBLE}
        self.rigid = self.parts.keys() - self.flexible
        self.size = self.points | {name: part.size for name, part in self.parts.items()}
