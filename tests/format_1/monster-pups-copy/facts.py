"""What the layout says about Monster-Pups."""

from printkit.engine import Kit, Odds, move


class Facts:
    def __init__(self, kit: Kit) -> None:
        toilets, holes = kit.boards["toilets"].spaces.values(), kit.boards["holes"].spaces.values()
        self.positions = kit.values.number("positions")
        self.colour_of = {toilet.id: toilet["colour"] for toilet in toilets}
        cut = {(hole["radius"], hole.number("slot")) for hole in holes}
        self.open_at = [
            [t.id for t in toilets if (t["radius"], (t.number("slot") - position) % self.positions) in cut]
            for position in range(self.positions)
        ]
        self.seats_at = [
            {
                colour: [move("sit", t) for t, own in self.colour_of.items() if own == colour and t not in open_toilets]
                for colour in self.colour_of.values()
            }
            for open_toilets in self.open_at
        ]
        self.colours = [side["id"] for side in kit.components["colour-die"].sides]
        self.symbols = [side["shows"] for side in kit.components["symbol-die"].sides]
        self.dice = Odds([move("roll", colour, symbol) for colour in self.colours for symbol in self.symbols])
        self.spin = Odds([move("spin", position) for position in range(self.positions)])
        self.names = {monster.id: monster.name for monster in kit.pieces("monster").values()}
        self.chips = {(chip["monster"], chip["shows"]): chip for chip in kit.pieces("chip").values()}
        self.chip_spaces = list(kit.boards["chip-spaces"].spaces)
