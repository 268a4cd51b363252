"""The legal moves as the page offers them: what to tap for each, and the picture or the place of its button."""

import re
from collections.abc import Iterator
from typing import Any

from printkit.engine import CHANCE, Area, Data, Game, Option, Piece, Place, Space
from printkit.engine.compile.methods import Offer
from printkit.engine.declare.piece_state import angle_of, states_of
from printkit.engine.state.events import scene_id
from printkit.engine.view.forced_moves import forced
from printkit.engine.view.prompts import ending_move
from printkit.engine.zones.piles import Zone
from printkit.play.referee.tap_targets import TapTargets


def choices(state: Game, table: TapTargets) -> list[Data]:
    """A choice is `named` if its own words name something on the table, and `ends` if it does no more at the step."""
    say = state.kit.say
    offers = state._offered()
    options = state.options()
    if state.actor == CHANCE:
        options.sort(key=lambda option: [part.zfill(9) for part in re.findall(r"\d+|\D+", option.label)])
        return [
            {"moves": [str(each.move)], "label": say(each.label), "targets": []} | _outcome(state, offers[each.move])
            for each in options
        ]
    ending = ending_move(state)
    with_tiles = [zone.spec.index for zone in state._ledger.zones if _has_turned_tiles(state, zone)]
    mats = _mats_by_board(state)
    found = []
    for option in options:
        arguments = offers[option.move].arguments
        carriers = {each.id: mats.get(each.board, ()) for each in arguments if isinstance(each, Space)}
        choice: Data = {"moves": [str(option.move)], "label": say(option.label)}
        choice["targets"] = table.targets(option, carriers)
        is_named = any(isinstance(each, Piece | Space | Area | Place) for each in arguments)
        choice |= {"named": True} if is_named else {}
        choice |= {"ends": True} if option.move == ending else {}
        choice |= _laid(state, table, option, with_tiles) if with_tiles and option.spaces else {}
        found.append(choice | _character(state, offers[option.move]))
    return found


def _mats_by_board(state: Game) -> dict[str, set[str]]:
    mats: dict[str, set[str]] = {}
    for zone in (zone for zone in state._ledger.zones if zone.kind == "mat"):
        for board in (board for piece in zone for board in state.kit.components[piece.component].boards):
            mats.setdefault(board.id, set()).add(zone.spec.id)
    return mats


def _face(component: str, piece: str, side: str | int = "front") -> Data:
    return {"component": component, "piece": piece, "side": side}


def _character(state: Game, offer: Offer) -> Data:
    """A colour or a character that is picked in the setup is shown by its piece."""
    match offer.arguments:
        case [Area() as area] if not state.turn and area._of in state.kit.components:
            return {"faces": [_face(area._of, area.id)], "short": state.kit.say(str(area))}
    return {}


def _outcome(state: Game, offer: Offer) -> Data:
    """What was rolled or drawn on paper is entered by its picture, and a total by its number."""
    match offer.arguments:
        case [Piece() as piece]:
            return {"faces": [_face(piece.component, piece.id)], "short": state.kit.say(str(piece))}
        case [int() as total] if sum(len(sides) for _, sides in offer.dice) != 1:
            return {"short": str(total)}
    return {"faces": [*_dice(state, offer)], "short": ""} if offer.dice else {}


def _dice(state: Game, offer: Offer) -> Iterator[Data]:
    for die, sides in offer.dice:
        zone = die(state)
        component, piece = (zone[0].component, zone[0].id) if zone.spec.holds else ("", "")
        yield from (_face(component, piece, side) for side in sides)


def _has_turned_tiles(state: Game, zone: Zone[Any]) -> bool:
    """An open table has, and so has a board whose tiles can lie at several angles."""
    if zone.kind != "spaces" or not zone.spec.pieces:
        return zone.kind == "table"
    first = zone.spec.pieces[0]
    can_turn = zone.spec.angle or any(each.kind == "turned" for each in states_of(type(first)).values())
    return bool(can_turn) and state.kit.components[first.component].kind == "tile"


def _laid(state: Game, table: TapTargets, option: Option, indexes: list[int]) -> Data:
    """Returns the tile that a move lays in one of these zones, with its angle, if the player can see it already."""
    trial = forced(state, option.move)
    zones: list[Any] = [trial._ledger.zones[index] for index in indexes] if trial else []
    for zone in zones:
        for tile, cell in zone.items():
            shown = table.pieces.get(scene_id(state._ledger.tags[tile.serial]))
            if cell.id in option.spaces and shown and shown["piece"] == tile.id and shown["space"] != cell.id:
                return {"laid": shown | {"angle": angle_of(zone._ledger, tile)}}
    return {}
