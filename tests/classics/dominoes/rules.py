"""Block dominoes for two, laid in one straight line on the open table. The fewest pips left in hand win."""

from printkit import engine as pk


class Domino(pk.Piece, of="domino"):
    low: int
    high: int


class Seat(pk.Player):
    hand = pk.Hand(Domino, open_at_end=True)

    @pk.score("Pips in hand", lowest_wins=True, seen_by="owner")
    def pips(self):
        return sum(tile.low + tile.high for tile in self.hand)


class Dominoes(pk.Game):
    boneyard = pk.Bag(Domino)
    line = pk.OpenTable(Domino, pk.OpenSquare, edges=lambda tile: (None, tile.high, None, tile.low))
    seats = pk.Each(Seat)
    passes: int = 0
    phases = ("lay",)
    steps = {"over": "end"}

    def set_up(self):
        for seat in sorted(self.clockwise * 7):
            self.then(self.draw, seat=seat)

    @pk.draw_from("draw", boneyard, rule="deal")
    def draw(self, tile: Domino):
        self.player.hand.add(tile)

    def ends(self):
        return [cell for cell in self.line.frontier if cell.spot[1] == 0]

    def ways_round(self, tile, cell):
        return [turns for turns in self.line.turnings(tile) if self.line.fits(tile, cell, turns)]

    @pk.action("lay")
    @pk.requires("lay", "{name} has no {tile}.", tile=lambda game: game.player.hand)
    @pk.requires("lay", "{cell} is not an end of the line.", cell=ends)
    @pk.requires("match", "The {tile} does not match that end.", ways_round)
    def lay(self, tile: Domino, cell: pk.OpenSquare):
        self.line.put(tile, cell, self.ways_round(tile, cell)[0])
        self.passes = 0

    @pk.instead_of("lay")
    def knock(self):
        self.passes += 1

    def carry_on(self):
        if self.passes < 2 and all(seat.hand for seat in self.seats):
            super().carry_on()
        else:
            self.finish(pk.leaders(self), "blocked" if self.passes else "domino")
