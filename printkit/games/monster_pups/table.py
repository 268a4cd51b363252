"""What lies on the table in Monster-Pups."""

from printkit import engine as pk

from . import page_words


class Toilet(pk.Space, of="toilets", called="{words}"):
    colour: str
    slot: int
    radius: int


class ChipSpace(pk.Space, of="chip-spaces"):
    pass


class Chip(pk.Piece, of="chip"):
    monster: str
    shows: str
    word: str = pk.column("shows")


class Monster(pk.Area, of="monster"):
    at = pk.Spot[pk.Space](Toilet, "floor")
    pups = pk.Tally[pk.Piece]("pups", single=True, on=(Toilet, "floor"), at=lambda monster, _: monster.at)
    chips = pk.FaceDown(Chip, ChipSpace, only=lambda monster, chip: chip.monster == monster.id)

    @pk.counter("Rolls to find")
    def rolls_to_find(self) -> int:
        return sum(chip.shows == "roll" for chip in self.chips.unseen)

    @property
    def has_every_roll(self) -> bool:
        return not self.rolls_to_find()


class Table(pk.Game):
    monsters = pk.Each(Monster, picked="order")
    disc = pk.Supply[pk.Piece]("turntable", on="floor", at="middle", below=True, angle=lambda game, _: game.angle)
    supply = pk.Supply[pk.Piece]("pups")
    tray = pk.Tally[pk.Piece]("pups")
    colour_die = pk.Die("colour-die", reads="id")
    symbol_die = pk.Die("symbol-die", reads="shows")

    order: list[Monster] = []
    turntable: int = 0
    colour: str = pk.unset()
    symbol: str = pk.unset()
    dropped: list[Monster] = []

    @pk.constant
    def middle(self) -> pk.Space:
        return self.board("floor")["middle"]

    @property
    def angle(self) -> float:
        return 360 * self.turntable / self.value.positions

    to_words = page_words.to_words
    from_words = page_words.from_words
