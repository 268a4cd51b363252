"""What the layout says about DNeigh."""

from typing import NamedTuple

from printkit.engine import Kit

CORPSE = "corpse"


class Upgrade(NamedTuple):
    name: str
    type: str
    level: int
    amount: int
    middle: str
    strands: tuple[str, ...]


class Hostility(NamedTuple):
    name: str
    effect: str
    amount: int
    what: str
    text: str


class Facts:
    def __init__(self, kit: Kit) -> None:
        village, track = kit.boards["village"].spaces, kit.boards["hostility"].spaces.values()
        self.place_name = {place.id: "the " * bool(place["roam"]) + place["name"] for place in village.values()}
        self.stops = [place for place in village if place != "fields"]
        self.roaming = {place.number("roam"): place.id for place in village.values() if place["roam"]}
        self.track = [space.id for space in track]
        self.card_spaces = {space.number("number") for space in track if space.number("card")}
        self.last_space = {row.number("players"): row.number("space") for row in kit.tables["endings"]}
        self.shelves = list(kit.boards["display"].spaces)
        self.row = sum(
            shelf.y == kit.boards["display"].spaces[self.shelves[0]].y
            for shelf in kit.boards["display"].spaces.values()
        )
        self.value = {name: kit.values.number(name) for name in kit.values.values}
        self.printed = {resource.id: resource.count for resource in kit.pieces("resource").values()}
        self.markets = [place for place in village if place in self.printed]
        self.colours = list(kit.pieces("assistant"))
        self.most_labs = len(kit.pieces("lab")) // len(self.colours)
        self.upgrades = {
            tile.id: Upgrade(
                tile.name,
                tile["type"],
                tile.number("level"),
                tile.number("amount"),
                tile["middle"],
                (tile["left"], tile["middle"], tile["right"]),
            )
            for tile in kit.pieces("upgrade").values()
        }
        self.cards = {
            card.id: Hostility(
                card.name, card["effect"], card.number("amount"), card["what"], card["text"].replace("**", "")
            )
            for card in kit.pieces("hostile-card").values()
        }
