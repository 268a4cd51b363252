"""What a game's `rules.py` is written with. Everything in `__all__` is public."""

from printkit.engine.graphs import SquareGrid, distances
from printkit.engine.loading import start
from printkit.engine.moves import CHANCE, Event, IllegalMove, Move, Odds, dice, draw, move
from printkit.engine.pieces import BOX, SUPPLY, Placement, Secret, leftovers
from printkit.engine.state import OVER, State
from printkit.engine.tables import contenders, highest, listing, plural
from printkit.model.board import HEX_STEPS
from printkit.model.kit import Kit

__all__ = [
    "BOX",
    "CHANCE",
    "HEX_STEPS",
    "OVER",
    "SUPPLY",
    "Event",
    "IllegalMove",
    "Kit",
    "Move",
    "Odds",
    "Placement",
    "Secret",
    "SquareGrid",
    "State",
    "contenders",
    "dice",
    "distances",
    "draw",
    "highest",
    "leftovers",
    "listing",
    "move",
    "plural",
    "start",
]
