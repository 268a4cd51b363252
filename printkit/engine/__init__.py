"""What a game's `rules.py` is written with. Everything in `__all__` is public."""

from printkit.engine.declare.areas import Area, Each, PerSeat, Player, unset
from printkit.engine.declare.decorators import (
    ABSENT,
    action,
    constant,
    draw_from,
    instead_of,
    requires,
    roll,
    roll_off,
    task,
)
from printkit.engine.declare.dice import Die
from printkit.engine.declare.effects import Effects, effect, resolve, trigger
from printkit.engine.declare.pieces import Entry, Piece, Space, column
from printkit.engine.declare.spaces import FaceDown, Market, Spaces, Spot, Track
from printkit.engine.declare.standings import chance_from_lead, leaders, score, score_sheet, scores
from printkit.engine.declare.tie_breaks import contenders, highest
from printkit.engine.declare.variables import counter, private
from printkit.engine.declare.wording import listing, plural
from printkit.engine.declare.zones import Bag, Deck, Hand, Pile, Supply, Tally
from printkit.engine.geometry.graphs import SquareGrid, distances, holds_without
from printkit.engine.geometry.hexes import DIRECTIONS, Direction, Hex, turned
from printkit.engine.geometry.squares import Region, Square
from printkit.engine.state.data import Data, Doubt
from printkit.engine.state.events import Event, Transfer
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE, OVER, IllegalMove, Move, Odds, Option, UnknownMove, dice, move
from printkit.engine.state.starting import in_play_with, start
from printkit.engine.view.placements import BOX, SUPPLY, Placement, Secret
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
    "Effects",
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
    "counter",
    "dice",
    "distances",
    "draw_from",
    "effect",
    "highest",
    "holds_without",
    "in_play_with",
    "instead_of",
    "leaders",
    "listing",
    "move",
    "plural",
    "private",
    "requires",
    "resolve",
    "roll",
    "roll_off",
    "score",
    "score_sheet",
    "scores",
    "start",
    "task",
    "trigger",
    "turned",
    "unset",
]
