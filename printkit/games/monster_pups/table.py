"""What lies on the table in Monster-Pups."""

from printkit import engine as pk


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

    def to_words(self, data: pk.Data) -> None:
        """In stored pages a turn counts from its roll."""
        unrolled, mover = self.step == "roll", data.pop("mover")
        data["turn"] -= unrolled
        data["roller"] = (mover - unrolled) % self.players if data["turn"] else 0
        data["chip"] = data["chip"] and int(data["chip"])

    def from_words(self, data: pk.Data) -> None:
        unrolled, roller = data["step"] == "roll", data.pop("roller")
        data["turn"] += unrolled
        data["mover"] = data["seat"] if unrolled else roller
