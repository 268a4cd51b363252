"""Carries out a plain move by its verb, once or for each player."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from printkit.engine.plain.lookup.each_player import for_each_player
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Blocked, Misread, Missing, unknown
from printkit.engine.plain.moves.advancing import advance, is_along_a_track
from printkit.engine.plain.moves.counters import count_if_counters
from printkit.engine.plain.moves.counting import count_if_numbers, set_number
from printkit.engine.plain.moves.filling import fill
from printkit.engine.plain.moves.passing import end_turn, is_about_the_turn, is_round_the_table, pass_hands
from printkit.engine.plain.moves.rolling import roll
from printkit.engine.plain.moves.transfers import shuffle, transfer
from printkit.engine.plain.moves.turning import flip, turn
from printkit.engine.plain.moves.writing import cross, erase, write
from printkit.engine.plain.numbers import NUMBER_KINDS
from printkit.engine.plain.parsing.phrases import PLAYER_WORD, Words, cut, is_one_of, tidied
from printkit.engine.plain.reading import Reading
from printkit.engine.plain.refusals import PlainRefusal, explained
from printkit.engine.state.game import Game
from printkit.model import limits

_SAME_FOR_NUMBERS = {"gain": "add", "score": "add", "lose": "subtract", "spend": "subtract"}
_SAME_FOR_PIECES = {"add": "put", "subtract": "take"}


def perform(game: Game, text: str, reading: Reading) -> None:
    """Makes the move, and puts its deals and rolls on the agenda. After a PlainRefusal it may be half made."""
    if len(text) > limits.MOVE_LETTERS:
        cause = f"this move is longer than the limit of {limits.MOVE_LETTERS} letters"
        raise PlainRefusal(text, cause, f"{cause}; split it", is_understood=False)
    works = partial(_works, game, is_example=reading.is_example)
    with explained(text, None):
        scopes = _scopes(game, text, reading)
    for scope in scopes:
        with explained(text, scope, works):
            _obey(scope)
    if scopes[-1].is_for_each and not any(map(PLAYER_WORD.match, tidied(text).split())):
        reading.label = reading.label.replace(str(scopes[-1].players[-1]), "each player")


def _scopes(game: Game, text: str, reading: Reading) -> list[Scope]:
    """One for each player if the move is made for each, and otherwise just one."""
    whole = Scope(game, text, reading)
    if is_one_of(whole.words[:1], "pass") and is_round_the_table(whole.words):
        return [whole]
    scopes = [Scope(game, own, reading) for own in for_each_player(whole)]
    for scope in scopes:
        scope.is_for_each = True
    return scopes or [whole]


def _works(game: Game, text: str, is_example: bool) -> bool:
    """Tries a move on a copy. At a free table, the answer must not tell whether a hand has some piece."""
    try:
        for scope in _scopes(game.copy(), text, Reading(is_example=is_example)):
            _obey(scope)
    except (Blocked, Missing):
        return not is_example
    except Misread:
        return False
    return True


def _obey(scope: Scope) -> None:
    if not scope.words:
        raise Misread("this move has no words; write one such as 'move PIECE from ZONE to ZONE'")
    verb = scope.words[0].casefold()
    if verb not in VERBS:
        raise _unknown_verb(scope.words)
    VERBS[verb](scope, verb, scope.words[1:])


def _unknown_verb(words: Words) -> Misread:
    verb = words[0]
    if PLAYER_WORD.match(verb):
        return Misread("a move starts with its verb; write it like 'move PIECE from player1.ZONE to ZONE'")
    message = f"a plain table has no move '{verb}'"
    message += f"; its moves are {', '.join(VERBS)}"
    alike = [known for known in VERBS if known[0] == verb[0].casefold()]
    close = get_close_matches(verb.casefold(), alike, n=1, cutoff=0.7)
    return Misread(message, verb, close[0] if close else "move")


def _move_or_count(scope: Scope, verb: str, words: Words) -> None:
    verb = _SAME_FOR_NUMBERS.get(verb, verb)
    if verb == "move" and is_along_a_track(words):
        advance(scope, verb, words)
    elif not (count_if_numbers(scope, verb, words) or count_if_counters(scope, verb, words)):
        transfer(scope, _SAME_FOR_PIECES.get(verb, verb), words)


def _pass(scope: Scope, verb: str, words: Words) -> None:
    if is_round_the_table(words):
        pass_hands(scope, words)
    elif is_about_the_turn(words):
        end_turn(scope, verb, words)
    else:
        _move_or_count(scope, "give", words)


def _set(scope: Scope, verb: str, words: Words) -> None:
    name, value = cut(words, "to")
    path = scope.path(name)
    if value is not None and (number := scope.number(name)):
        set_number(scope, number, value)
    elif path.kind == "spot":
        transfer(scope, "move", words)
    elif value is None or path.declared or not path.rest:
        raise Misread("'set' gives a number its value; write it like 'set round to 1'")
    else:
        raise unknown(
            "number", path.rest[0], [zone.id for zone in scope.kit.zones.values() if zone.kind in NUMBER_KINDS]
        )


# Each function is given the verb and the words after it.
VERBS: dict[str, Callable[[Scope, str, Words], None]] = {
    **dict.fromkeys(("move", "put", "place", "lay", "play", "give", "take", "draw", "deal"), _move_or_count),
    **dict.fromkeys(("discard", "return", "remove", "pay", "add", "subtract", *_SAME_FOR_NUMBERS), _move_or_count),
    **dict.fromkeys(("turn", "tap", "untap"), turn),
    **dict.fromkeys(("roll", "reroll"), roll),
    "set": _set,
    **dict.fromkeys(("fill", "refill"), fill),
    "shuffle": shuffle,
    "advance": advance,
    "flip": flip,
    "write": write,
    "cross": cross,
    "erase": erase,
    "pass": _pass,
    "end": end_turn,
}
