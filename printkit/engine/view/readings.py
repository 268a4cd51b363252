"""What a narrator needs of a Game besides its scene: its tracks' numbers, the dice, and what a refused move meant."""

from collections.abc import Iterator

from printkit.engine.compile.steps import Action, Offer
from printkit.engine.declare.dice import Die
from printkit.engine.declare.spaces import Track
from printkit.engine.state.base import State
from printkit.engine.state.game import Game
from printkit.engine.state.moves import Move, Option
from printkit.engine.view import game_scene


def track_values(state: State) -> dict[str, int]:
    """The number on each track, by the id of its zone."""
    zones = state._ledger.zones if isinstance(state, Game) else ()
    return {zone.spec.id: getattr(zone.area, zone.spec.attribute) for zone in zones if isinstance(zone, Track)}


def first_admitted(state: State) -> dict[str, int]:
    """For each secret zone, the number of the first row that it could ever hold, whose back its pieces show."""
    zones = state._ledger.zones if isinstance(state, Game) else ()
    firsts = {zone.spec.id: piece for zone in zones if zone.secret for piece in zone.spec.pieces[:1]}
    return {zone: [*state.kit.pieces(piece.component)].index(piece.id) for zone, piece in firsts.items()}


def dice_thrown(game: Game) -> dict[str, int]:
    """How many dice of each zone took part in its last roll."""
    return {zone.spec.id: len(zone.showing) for zone in game._ledger.zones if isinstance(zone, Die)}


def attempt(state: State, text: str) -> Option | None:
    """The option that a player's move is, or would be if it were allowed. None if the game cannot say."""
    if not isinstance(state, Game):
        return None
    move = Move(text)
    for offer in _offers(state, move):
        try:
            return game_scene.options(state, {move: offer})[0]
        except (LookupError, AttributeError, TypeError, ValueError):
            continue  # a label may count on a position in which its move is allowed
    return None


def _offers(game: Game, move: Move) -> Iterator[Offer]:
    if legal := game._offered().get(move):
        yield legal
    for method in game.facts.verbs.get(move.partition(" ")[0], ()):
        if isinstance(method, Action) and (arguments := method.parse(game, move.words[1:])) is not None:
            if method in game.facts.waiting[game.step].methods:
                method.refusal(game, move, arguments)  # picks, among copies, the one that is meant
            yield method, tuple(arguments), method.function, False, ()
