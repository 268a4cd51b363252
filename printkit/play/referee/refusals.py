"""Explains why a tap does nothing. It guesses the move that was meant, and asks the engine what forbids it."""

import math
from collections.abc import Iterator, Sequence

from printkit.engine import Data, Game, IllegalMove, Option, UnknownMove
from printkit.engine.view.readings import actions_at
from printkit.play.referee.tap_targets import TapTargets
from printkit.play.referee.walks import Walk, steps_of

# How much longer than a walk's last step the next one may be, for a diagonal.
_NEXT_STEP = 1.5


def refusal(
    state: Game, table: TapTargets, held: str | None, tapped: Sequence[str], walks: list[Walk]
) -> tuple[str, str] | None:
    """Returns the rule and the reason.

    `held` is the selected piece, and `tapped` is all under the finger, top first.
    """
    piece = table.pieces.get((held or "").removeprefix("p:"))
    options = state.options()
    for thing in tapped:
        walkers = {walk.piece for walk in walks}
        walker = piece["id"] if piece else walkers.pop() if len(walkers) == 1 else None
        own = [walk for walk in walks if walk.piece == walker]
        if thing in table.spaces and own and (found := _beyond_walks(table, own, table.spaces[thing])):
            return found
        for move in _guesses(state, table, options, piece, thing):
            if found := _objection(state, move):
                return found
    return None


def _objection(state: Game, move: str) -> tuple[str, str] | None:
    if move in state.moves():
        return None
    try:
        state.copy().play(move)
    except IllegalMove as refused:
        return None if isinstance(refused, UnknownMove) else (refused.rule, refused.reason)
    return None


def _guesses(state: Game, table: TapTargets, options: list[Option], held: Data | None, thing: str) -> Iterator[str]:
    """Yields the moves that the tap may have meant.

    First come legal moves with the tapped thing swapped in, and then each verb of this step with that thing.
    """
    space = table.spaces.get(thing)
    piece = table.pieces.get(thing.removeprefix("p:"))
    word = space["id"] if space else piece["piece"] if piece else None
    if word is None:
        return
    for option in options:
        if held and held["id"] not in option.pieces and option.pieces:
            continue
        named = [table.pieces[name] for name in option.pieces if name in table.pieces]
        alike = [other["piece"] for other in named if piece and other["component"] == piece["component"]]
        for index, other in reversed([*enumerate(option.move.words)][1:]):
            if other in (option.spaces if space else alike):
                yield " ".join([*option.move.words[:index], word, *option.move.words[index + 1 :]])
    verbs = [option.move.words[0] for option in options]
    verbs += [action.verb for action in actions_at(state, state.step)]
    for verb in dict.fromkeys(verbs):
        yield f"{verb} {held['piece']} {word}" if held else f"{verb} {word}"
        yield f"{verb} {word}"


def _beyond_walks(table: TapTargets, walks: list[Walk], space: Data) -> tuple[str, str] | None:
    """Explains why a piece cannot walk to a space. If it can get next to it, the engine judges the last step."""
    piece = table.pieces[walks[0].piece]
    ends = [(walk, table.spaces.get(f"s:{space['board']}/{walk.space}")) for walk in walks]
    reached = [(walk, (end["x"], end["y"])) for walk, end in ends if end]
    if not reached or piece["space"] == space["id"]:
        return None
    stride = math.dist((piece["x"], piece["y"]), reached[0][1])
    for walk, end in sorted(reached, key=lambda each: math.dist(each[1], (space["x"], space["y"]))):
        if math.dist(end, (space["x"], space["y"])) > stride * _NEXT_STEP:
            break
        if walk.state.actor == table.seat and steps_of(walk.state, walk.piece, walk.moves[-1]):
            words = [space["id"] if word == walk.space else word for word in walk.moves[-1].split()]
            if space["id"] in words and (found := _objection(walk.state, " ".join(words))):
                return found
    return None if len(walks[-1].moves) == 1 else (walks[0].rule, "It cannot get there in this move.")
