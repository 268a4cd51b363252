"""What the layout says about Monsters of the Big House."""

from typing import NamedTuple

from printkit.engine import Kit, distances

DEATH_ROW = "death-row"


class Effect(NamedTuple):
    kind: str
    amount: int


class Card(NamedTuple):
    name: str
    copies: int
    players: int
    guard: Effect
    inmate: Effect
    texts: dict[str, str]


class Facts:
    def __init__(self, kit: Kit) -> None:
        prison = kit.boards["prison"]
        cells = prison.tagged("cell")
        floor = [space for space in prison.spaces.values() if space not in cells]
        self.kind = {space.id: space["tags"] for space in floor}
        self.onward = {space.id: space.links[0] for space in floor if space.links}
        self.arrow = {space.id: space["arrow"] for space in floor if space["arrow"]}
        self.shift, self.execute = prison.tagged("shift")[0].id, prison.tagged("execute")[0].id
        self.around: dict[str, list[str]] = {space.id: [] for space in floor}
        for space in floor:
            for other in (*space.links, *space.words("arrow"), *space.words("exit")):
                self.around[space.id].append(other)
                self.around[other].append(space.id)
        self.distance = {space: distances(self.around, [space]) for space in self.around}

        self.block = {cell.id: cell["block"] for cell in cells}
        self.blocks = [block for block in dict.fromkeys(self.block.values()) if block != DEATH_ROW]
        self.front = {cell.id: cell["front"] for cell in cells if cell["front"]}
        number = {cell.id: cell.number("label") for cell in cells}
        self.cells_from = {
            space: [
                cell for _, _, cell in sorted((steps[front], number[cell], cell) for cell, front in self.front.items())
            ]
            for space, steps in self.distance.items()
        }

        inmates = kit.pieces("inmate").values()
        cell_numbered = {value: cell for cell, value in number.items()}
        self.home = {inmate.id: cell_numbered[inmate.number("number")] for inmate in inmates}
        self.name = {inmate.id: f"{inmate.name} ({inmate['number']})" for inmate in inmates}
        self.condemned = [inmate for inmate, cell in self.home.items() if self.block[cell] == DEATH_ROW]
        self.reward = {card.id: card.number("reward") for card in kit.pieces("inmate-card").values()}
        self.card_name = {card.id: card.name for card in kit.pieces("inmate-card").values()}
        self.tokens = {guard.id: guard.count for guard in kit.pieces("guard").values()}
        self.cards = {
            card.id: Card(
                card.name,
                card.count,
                card.number("players"),
                Effect(card["guard"], card.number("guard-amount")),
                Effect(card["inmate"], card.number("inmate-amount")),
                {side: card[f"{side}-text"].replace("**", "") for side in ("guard", "inmate")},
            )
            for card in kit.pieces("big-house-card").values()
        }
        self.scuffle = {row["roll"]: row["result"] for row in kit.tables["scuffle"]}
        self.guard_dice, self.executions = kit.values.number("guard-dice"), kit.values.number("executions")
        self.hostage_points = kit.values.number("hostage-points")
