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
from printkit.engine.declare.effects import Effects, effect, resolve, trigger
from printkit.engine.declare.piece_state import counters, flipped, marked, turned_by
from printkit.engine.declare.pieces import Entry, Piece, Space, column
from printkit.engine.declare.prompts import Prompts
from printkit.engine.declare.standings import chance_from_lead, leaders, score, score_sheet, scores
from printkit.engine.declare.tie_breaks import contenders, highest
from printkit.engine.declare.variables import counter, links, private
from printkit.engine.declare.wording import listing, plural
from printkit.engine.geometry.graphs import SquareGrid, distances, holds_without
from printkit.engine.geometry.hexes import DIRECTIONS, Direction, Hex, turned
from printkit.engine.geometry.open_cells import OpenFlatHex, OpenHex, OpenSquare
from printkit.engine.geometry.routes import Route, longest_trail, reachable, shortest_path
from printkit.engine.geometry.squares import Region, Square
from printkit.engine.plain.table_game import TableGame
from printkit.engine.state.data import Data, Doubt
from printkit.engine.state.events import Event, Transfer
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE, OVER, IllegalMove, Move, Odds, Option, UnknownMove, dice, move
from printkit.engine.state.simultaneous import choosers
from printkit.engine.state.starting import in_play_with, start
from printkit.engine.view.options import arguments_of
from printkit.engine.view.placements import BOX, SUPPLY, Placement, Secret
from printkit.engine.view.prompts import prompt_of
from printkit.engine.zones.dice import Die
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.on_pieces import OnPieces, Place
from printkit.engine.zones.open_table import Feature, OpenTable
from printkit.engine.zones.piles import Bag, Deck, Hand, Pile, Supply, Tally, pass_around
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import FaceDown, Market, Routes, Spaces, Spot, Track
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
    "Bank",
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
    "Feature",
    "Game",
    "Hand",
    "Hex",
    "IllegalMove",
    "Kit",
    "Market",
    "Move",
    "Odds",
    "OnPieces",
    "OpenFlatHex",
    "OpenHex",
    "OpenSquare",
    "OpenTable",
    "Option",
    "PerSeat",
    "Piece",
    "Pile",
    "Place",
    "Placement",
    "Player",
    "Prompts",
    "Purse",
    "Region",
    "Route",
    "Routes",
    "Secret",
    "Sheet",
    "Space",
    "Spaces",
    "Spot",
    "Square",
    "SquareGrid",
    "Supply",
    "TableGame",
    "Tally",
    "Track",
    "Transfer",
    "UnknownMove",
    "action",
    "arguments_of",
    "chance_from_lead",
    "choosers",
    "column",
    "constant",
    "contenders",
    "counter",
    "counters",
    "dice",
    "distances",
    "draw_from",
    "effect",
    "flipped",
    "highest",
    "holds_without",
    "in_play_with",
    "instead_of",
    "leaders",
    "links",
    "listing",
    "longest_trail",
    "marked",
    "move",
    "pass_around",
    "plural",
    "private",
    "prompt_of",
    "reachable",
    "requires",
    "resolve",
    "roll",
    "roll_off",
    "score",
    "score_sheet",
    "scores",
    "shortest_path",
    "start",
    "task",
    "trigger",
    "turned",
    "turned_by",
    "unset",
]
