"""What a narrator needs besides the scene: the numbers on tracks, the dice of a roll, and what a move meant."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.engine.compile.methods import Action, Offer
from printkit.engine.declare.pieces import Piece
from printkit.engine.state.events import scene_id
from printkit.engine.state.game import Game
from printkit.engine.state.moves import Move, Option
from printkit.engine.view.options import chance_sources, option
from printkit.engine.view.placing import ordinary_die_id
from printkit.engine.zones.dice import Die
from printkit.engine.zones.spaces import Track


class StepAction(NamedTuple):
    verb: str
    label: str


def track_values(game: Game) -> dict[str, int]:
    """The number on each track, by the id of its zone."""
    tracks = (zone for zone in game._ledger.zones if isinstance(zone, Track))
    return {zone.spec.id: getattr(zone.area, zone.spec.attribute) for zone in tracks}


def first_admitted(game: Game) -> dict[str, int]:
    """For each secret zone, the number of the first row that it could ever hold, whose back its pieces show."""
    firsts = {zone.spec.id: piece for zone in game._ledger.zones if zone.secret for piece in zone.spec.pieces[:1]}
    return {zone: [*game.kit.whole.pieces(piece.component)].index(piece.id) for zone, piece in firsts.items()}


def dice_to_roll(game: Game) -> list[str]:
    """The zones of the dice that the next move rolls, if it is a roll."""
    return [zone.spec.id for zone in chance_sources(game) if isinstance(zone, Die)]


def dice_thrown(game: Game, zones: list[str]) -> list[str]:
    """The scene ids of the dice that took part in the last roll of these zones."""
    ledger = game._ledger
    dice = {zone.spec.id: zone for zone in ledger.zones if isinstance(zone, Die)}
    thrown = []
    for zone in map(dice.__getitem__, zones):
        if zone.spec.holds:
            thrown += [scene_id(ledger.tags[die.serial]) for die in zone[: len(zone.showing)]]
        else:
            thrown += [ordinary_die_id(zone, slot) for slot in range(len(zone.showing))]
    return thrown


def actions_at(game: Game, step: str) -> list[StepAction]:
    """All that a step can ever offer. The labels still have their placeholders."""
    return [StepAction(each.verb, each.declaration.label) for each in game._blueprint.waiting[step].methods]


def pieces_named(game: Game, move: Move) -> list[Piece]:
    """The pieces among the arguments of a legal move."""
    return [each for each in game._offered()[move].arguments if isinstance(each, Piece)]


def attempt(game: Game, text: str) -> Option | None:
    """The option that a player's move is, or would be if it were allowed. None if the game cannot say."""
    move = Move(text)
    for offer in _offers(game, move):
        try:
            return option(game, move, offer)
        except (LookupError, AttributeError, TypeError, ValueError):
            continue  # a label may count on a position in which its move is allowed
    return None


def _offers(game: Game, move: Move) -> Iterator[Offer]:
    if legal := game._offered().get(move):
        yield legal
    for method in game._blueprint.verbs.get(move.partition(" ")[0], ()):
        if isinstance(method, Action) and (arguments := method.parse(game, move.words[1:])) is not None:
            if method in game._blueprint.waiting[game.step].methods:
                method.refusal(game, move, arguments)  # picks, among copies, the one that is meant
            yield Offer(method, tuple(arguments))


def piece_names(game: Game) -> dict[tuple[str, str], str]:
    """What the rules' sentences call each row, by its component and its id."""
    return {(piece.component, piece.id): str(piece) for piece in game._ledger.pieces}


def space_names(game: Game) -> list[tuple[str, str]]:
    """The id of each space that has a name of its own, with that name: the rules' and its row's."""
    spaces = (space for board in game.kit.boards for space in game.board(board))
    named = ((space, name) for space in spaces for name in (str(space), space.row.shown.get("name")))
    return [(space.id, name) for space, name in named if name and name != space.id]
