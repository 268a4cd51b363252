"""For each move on offer, its label, and the pieces, spaces and zones of the scene that it touches."""

from typing import TYPE_CHECKING, Any

from printkit.engine.codec.state_words import state_words
from printkit.engine.compile.methods import Action, Offer, Offers
from printkit.engine.compile.steps import Chance
from printkit.engine.declare.areas import Area
from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.state.events import scene_id
from printkit.engine.state.moves import Move, Option
from printkit.engine.view.placing import in_play, stand_in
from printkit.engine.zones.on_pieces import Place, place_id
from printkit.engine.zones.piles import Zone

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def options(game: "Game", offers: Offers) -> list[Option]:
    return [option(game, move, offer) for move, offer in offers.items()]


def option(game: "Game", move: Move, offer: Offer) -> Option:
    method, arguments, _ = offer
    if not isinstance(method, Action):
        label = " ".join([method.verb.capitalize(), *map(format, arguments)])
        return Option(move, label, zones=tuple(zone.spec.id for zone in chance_sources(game)))
    ledger = game._ledger
    touched = [*arguments, *method.touched(game, arguments)]
    pieces = [each for each in touched if isinstance(each, Piece) and in_play(ledger.zone_of(each))]
    zones = [each for each in touched if isinstance(each, Zone)]
    for area in (each for each in touched if isinstance(each, Area) and each.in_play):
        own = [zone for zone in ledger.zones if zone.area is area and zone.spec.attribute]
        if pawns := [piece for zone in own if zone.kind == "spot" for piece in zone]:
            pieces += pawns
        else:
            zones += own
    pieces += [token for piece in pieces if (token := stand_in(game, ledger.zone_of(piece), piece))]
    zones += map(ledger.zone_of, pieces)
    ids = (scene_id(ledger.tags[piece.serial]) for piece in pieces if not ledger.zone_of(piece).shuffled)
    spaces = [each.id for each in touched if isinstance(each, Space)]
    spaces += [place_id(ledger.tags[each.piece.serial], each.name) for each in touched if isinstance(each, Place)]
    return Option(
        move,
        method.label(game, arguments) + _which_copies(game, move, offer),
        tuple(dict.fromkeys(ids)),
        tuple(dict.fromkeys(spaces)),
        tuple(dict.fromkeys(zone.spec.id for zone in zones if in_play(zone))),
    )


def _which_copies(game: "Game", move: Move, offer: Offer) -> str:
    """Words that tell a numbered copy from the first, such as " (Elf 2: damage 1)"."""
    told = []
    for piece, word in zip(offer.arguments, move.words[1:]) if offer.method.copy_arguments else ():
        if isinstance(piece, Piece) and word != piece.word:
            state = ", ".join(state_words(game._ledger, piece)).replace("=", " ")
            told.append(f"{piece} {word.rpartition('#')[2]}" + f": {state}" * bool(state))
    return f" ({'; '.join(told)})" if told else ""


def arguments_of(game: "Game", move: str) -> tuple[Any, ...]:
    """The pieces, spaces, numbers and so on that a legal move's words stand for, as its method would get them."""
    if (offer := game._offered().get(Move(move))) is None:
        raise ValueError(f"'{move}' is not a legal move now")
    return offer.arguments


def chance_sources(game: "Game") -> list[Zone[Any]]:
    """The zones from which the next move is rolled or drawn, if chance makes it."""
    step = game._blueprint.waiting[game.step]
    sources = [source(game) for source in step.sources] if isinstance(step, Chance) else []
    return [source for source in sources if isinstance(source, Zone)]
