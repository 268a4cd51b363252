"""What a game's `rules.py` is written with. Everything in `__all__` is public."""

from printkit.engine.areas import Area, Each, PerSeat, Player, unset
from printkit.engine.declarations import ABSENT, action, constant, draw_from, instead_of, requires, roll, roll_off, task
from printkit.engine.events import Event, Transfer
from printkit.engine.game import Game
from printkit.engine.graphs import SquareGrid, distances, holds_without
from printkit.engine.hexes import DIRECTIONS, Direction, Hex, turned
from printkit.engine.loading import start
from printkit.engine.moves import CHANCE, IllegalMove, Move, Odds, Option, UnknownMove, dice, draw, move
from printkit.engine.pieces import BOX, SUPPLY, Placement, Secret, leftovers
from printkit.engine.rolling import Die
from printkit.engine.spaces import FaceDown, Market, Spaces, Spot, Track
from printkit.engine.squares import Region, Square
from printkit.engine.standings import chance_from_lead
from printkit.engine.state import OVER, Data, Doubt, State
from printkit.engine.tables import contenders, highest, listing, plural
from printkit.engine.things import Entry, Piece, Space, column
from printkit.engine.zones import Bag, Deck, Hand, Pile, Supply, Tally
from printkit.model.board import HEX_STEPS
from printkit.model.kit import Kit

__all__ = [
    "ABSENT",
    "BOX",
    "CHANCE",
    "DIRECTIONS",
    "HEX_STEPS",
    "OVER",
    "SUPPLY",
    "Area",
    "Bag",
    "Data",
    "Deck",
    "Die",
    "Direction",
    "Doubt",
    "Each",
    "Entry",
    "Event",
    "FaceDown",
    "Game",
    "Hand",
    "Hex",
    "IllegalMove",
    "Kit",
    "Market",
    "Move",
    "Odds",
    "Option",
    "PerSeat",
    "Piece",
    "Pile",
    "Placement",
    "Player",
    "Region",
    "Secret",
    "Space",
    "Spaces",
    "Spot",
    "Square",
    "SquareGrid",
    "State",
    "Supply",
    "Tally",
    "Track",
    "Transfer",
    "UnknownMove",
    "action",
    "chance_from_lead",
    "column",
    "constant",
    "contenders",
    "dice",
    "distances",
    "draw",
    "draw_from",
    "highest",
    "holds_without",
    "instead_of",
    "leftovers",
    "listing",
    "move",
    "plural",
    "requires",
    "roll",
    "roll_off",
    "start",
    "task",
    "turned",
    "unset",
]
