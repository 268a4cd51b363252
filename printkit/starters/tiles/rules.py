"""The rules of the game. Each `say` and `requires` names a rule of docs/rules.md."""

from typing import Literal

from printkit import engine as pk
from printkit.engine import action, draw_from, requires, score, task

SIDES = ("north", "east", "south", "west")
Edge = Literal["land", "sea"]


class Tile(pk.Piece, of="tile"):
    north: Edge
    east: Edge
    south: Edge
    west: Edge
    joined: bool
    puffins: int
    lighthouse: bool
    whales: int


class Warden(pk.Piece, of="warden"):
    pass


def islands(tile: Tile) -> list[list[str]]:
    """The printed sides of each island on a tile. Puffins and lighthouses belong on tiles that have only one."""
    shores = [side for side in SIDES if tile[side] == "land"]
    return [shores] if tile.joined else [[side] for side in shores]


class Crew(pk.Player, of="warden", called="{name}"):
    boat = pk.Supply(Warden, only=lambda crew, warden: warden.id == crew.id, name="{}'s wardens")
    coasts: int = 0
    sightings: int = 0
    whale_points: int = 0

    @score("Logbook")
    def logbook(self) -> dict[str, int]:
        return {"Coasts": self.coasts, "Puffins": self.sightings, "Whales": self.whale_points}


class PuffinIsles(pk.Game):
    stack = pk.Deck(Tile)
    offer = pk.Pile(Tile, room=3)
    chart = pk.OpenTable(Tile, pk.OpenSquare, edges="north east south west")
    wardens = pk.OnPieces(Warden, Tile)
    crews = pk.Each(Crew)
    newest: pk.OpenSquare = pk.unset()

    phases = ("lay", "land", "score_islands", "refill")
    steps = {"lay": "lay", "land": "land", "over": "end"}
    prompts = pk.Prompts(
        {
            "lay": "{name}: tap a tile of the offer, and then a place for it.",
            "land": lambda game: (
                f"{game.name}: tap a shore of the new tile to land a warden, or sail on."
                if game.can(game.land)
                else f"{game.name}: you cannot land on this tile, so sail on."
            ),
        }
    )

    def set_up(self) -> None:
        self.chart.put(self.stack["strait"], self.chart.start)
        self.then(self.reveal)

    @draw_from("refill", stack, rule="offer", when=lambda game: len(game.offer) < 3)
    def reveal(self, tile: Tile) -> None:
        self.offer.add(tile)
        self.say("offer", f"A {tile} joins the offer.")
        self.then(self.reveal)

    def usual_move(self) -> pk.Move | None:
        """The setup picture shows three different tiles on offer."""
        return super().usual_move() and self.moves()[len(self.offer)]

    # Laying a tile

    @action("lay", "Lay the {tile} at {cell}, turned {turns} × 90°")
    @requires("lay", "No {tile} is on offer.", tile=offer)
    @requires("lay", "It must share a side with the chart.", cell=lambda game: game.chart.frontier)
    @requires("lay", "Turn it another way.", turns=lambda game, tile: game.chart.turnings(tile))
    @requires("match", "Land would meet sea.", lambda game, tile, cell, turns: game.chart.fits(tile, cell, turns))
    def lay(self, tile: Tile, cell: pk.OpenSquare, turns: int) -> None:
        self.chart.put(tile, cell, turns)
        self.newest = cell
        self.say("lay", f"{self.name} lays the {tile} at {cell}.")
        if points := self.whale_score(tile, cell):
            self.player.whale_points += points
            self.say("whale", f"The whale scores {points}.")

    def whale_score(self, tile: Tile, cell: pk.OpenSquare) -> int:
        return tile.whales * sum(1 for near in cell.around if self.chart.tile_at(near))

    # Landing a warden

    def shores(self) -> list[str]:
        return [side for side in SIDES if self.chart.edge(self.newest, side) == "land"]

    def is_free(self, side: str) -> bool:
        return not self.wardens.at(self.island(self.newest, side).places)

    @action("land", "Land a warden on the {side} side", touches=lambda game, side: game.place(side))
    @requires("land", "{name} has no warden left.", lambda game: game.player.boat)
    @requires("land", "That side is sea.", side=shores)
    @requires("land", "That island has a warden already.", is_free)
    def land(self, side: str) -> None:
        self.wardens.put(self.player.boat[0], *self.place(side))
        self.say("land", f"{self.name} lands a warden on the {side} side.")

    @action("land", "Sail on")
    def sail(self) -> None:
        self.say("land", f"{self.name} lands no warden.")

    def place(self, side: str) -> pk.Place:
        return pk.Place(self.chart.tile_at(self.newest), side)

    # Scoring

    def island(self, cell: pk.OpenSquare, side: str) -> pk.Feature:
        return self.chart.feature(cell, side, islands)

    def tiles_of(self, island: pk.Feature) -> list[Tile]:
        return [self.chart.tile_at(cell) for cell in island.cells]

    def coast_score(self, tiles: list[Tile]) -> int:
        return len(tiles) * self.value.coast_points * (2 if any(tile.lighthouse for tile in tiles) else 1)

    def puffin_score(self, tiles: list[Tile]) -> int:
        return sum(tile.puffins for tile in tiles) * self.value.puffin_points

    @task
    def score_islands(self) -> None:
        for side in self.shores():
            island = self.island(self.newest, side)
            if island.is_closed and self.wardens.at(island.places):
                self.say("island", "The island is complete.")
                self.score_island("island", island)

    def score_island(self, rule: str, island: pk.Feature) -> None:
        coast = self.coast_score(self.tiles_of(island)) if island.is_closed else 0
        puffins = self.puffin_score(self.tiles_of(island))
        reasons = f"{coast} for the coast and {puffins} for puffins" if coast else f"{puffins} for puffins"
        for crew in self.crews:
            if own := [warden for warden in self.wardens.at(island.places) if warden.id == crew.id]:
                crew.coasts += coast
                crew.sightings += puffins
                crew.boat.add_all(own)
                self.say(rule, f"{crew} scores {reasons}.")

    def carry_on(self) -> None:
        """A turn is over."""
        if self.offer:
            super().carry_on()
            return
        self.say("end", "That was the last tile.")
        while self.wardens:
            tile, side = self.wardens.where(self.wardens[0])
            self.score_island("end", self.island(self.chart.where(tile), side))
        self.finish(pk.leaders(self), "last tile")

    def faults(self) -> list[str]:
        """An example whose chart has land against sea is refused."""
        chart = self.chart
        wrong = [cell for tile, cell in chart.items() if not chart.fits(tile, cell, chart.turns(tile))]
        return [f"land meets sea at {cell.id}" for cell in wrong]


def rate(game: PuffinIsles, move: pk.Move) -> float:
    """For the greedy bot: grow and complete its own islands, start good ones, and help nobody else."""
    if move.words[0] == "sail":
        return 0.5
    if move.words[0] == "land":
        island = game.island(game.newest, move.words[1])
        return promise(game, game.tiles_of(island), open_sides(game, island))
    tile, cell, turns = pk.arguments_of(game, move)
    gain = best_landing = 0.0
    for printed in islands(tile):
        sides = [SIDES[(SIDES.index(side) + turns) % 4] for side in printed]
        meeting = [side for side in sides if game.chart.tile_at(cell.towards[side])]
        met = [game.island(cell.towards[side], cell.opposite(side)) for side in meeting]
        met = list({frozenset(island.sides): island for island in met}.values())
        gaps = sum(open_sides(game, island) for island in met) + len(sides) - 2 * len(meeting)
        worth = promise(game, [tile, *(each for island in met for each in game.tiles_of(island))], gaps)
        owners = {warden.id: island for island in met for warden in game.wardens.at(island.places)}
        for colour, old in owners.items():
            growth = worth - promise(game, game.tiles_of(old), open_sides(game, old))
            gain += growth if colour == game.player.id else -growth / (game.players - 1)
        if game.player.boat and not owners:
            best_landing = max(best_landing, worth)
    return gain + best_landing + game.whale_score(tile, cell)


def open_sides(game: PuffinIsles, island: pk.Feature) -> int:
    return sum(not game.chart.tile_at(cell.towards[side]) for cell, side in island.sides)


def promise(game: PuffinIsles, tiles: list[Tile], gaps: int) -> float:
    """What an island may bring. Each gap in its coast makes it less likely to be completed, and ties up a warden."""
    return game.puffin_score(tiles) + game.coast_score(tiles) * 0.7**gaps - 0.6 * gaps
