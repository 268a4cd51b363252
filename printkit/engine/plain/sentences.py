"""Carries out a plain move by its verb, once or for each player."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread, unknown
from printkit.engine.plain.moves.advancing import advance
from printkit.engine.plain.moves.counters import count_if_counters
from printkit.engine.plain.moves.counting import count_if_numbers, set_number
from printkit.engine.plain.moves.filling import fill
from printkit.engine.plain.moves.passing import end_turn, is_about_the_turn, is_round_the_table, pass_hands
from printkit.engine.plain.moves.rolling import roll
from printkit.engine.plain.moves.transfers import shuffle, transfer
from printkit.engine.plain.moves.turning import flip, turn
from printkit.engine.plain.moves.writing import cross, erase, write
from printkit.engine.plain.numbers import NUMBER_KINDS
from printkit.engine.plain.parsing.phrases import PLAYER_WORD, Words, cut, find, is_one_of, joined
from printkit.engine.plain.reading import Reading
from printkit.engine.plain.refusals import PlainRefusal, explained
from printkit.engine.state.game import Game
from printkit.model import limits


def perform(game: Game, text: str, reading: Reading) -> None:
    """Makes the move, and puts its deals and rolls on the agenda. After a PlainRefusal it may be half made."""
    if len(text) > limits.MOVE_LETTERS:
        cause = f"this move is longer than the limit of {limits.MOVE_LETTERS} letters"
        raise PlainRefusal(text, cause, f"{cause}; split it", is_understood=False)
    with explained(text, None):
        whole = Scope(game, text, reading)
    eaches = _places_of_each(whole)
    scopes = [Scope(game, _for_one(whole.words, eaches, player.id), reading) for player in whole.players if eaches]
    for scope in scopes or [whole]:
        with explained(text, scope):
            _obey(scope)
    if eaches and not any(map(PLAYER_WORD.match, whole.words)):
        reading.label = reading.label.replace(str(whole.players[-1]), "each player")


def _places_of_each(scope: Scope) -> list[int]:
    """The indexes of the words that stand for each player in turn. "Every jade" is all the Jades."""
    words = scope.words
    if is_one_of(words[:1], "pass") and is_round_the_table(words):
        return []
    indexes = []
    for index, word in enumerate(words):
        following = words[index + 1 : index + 2]
        is_of_pieces = scope.kinds(joined(following)) and not scope.path(following).declared
        if is_one_of([word], "each", "every") and not is_of_pieces:
            indexes.append(index)
    return indexes


def _for_one(words: Words, eaches: list[int], player: str) -> str:
    own = [player if index in eaches else word for index, word in enumerate(words)]
    return re.sub(rf"(?i)\b{player} player(?:'s)?(?![\w-])", player, joined(own))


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
    alike = [known for known in VERBS if known[0] == verb[0].casefold()]
    if close := get_close_matches(verb.casefold(), alike, n=1, cutoff=0.7):
        return Misread(message, verb, close[0])
    if find(words, "from", "to") is not None:
        return Misread(message, verb, "move")
    return Misread(f"{message}; its moves are {', '.join(VERBS)}")


def _move_or_count(scope: Scope, verb: str, words: Words) -> None:
    verb = "take" if verb == "subtract" else verb
    if not (count_if_numbers(scope, verb, words) or count_if_counters(scope, verb, words)):
        transfer(scope, "put" if verb == "add" else verb, words)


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
    **dict.fromkeys(("discard", "return", "remove", "pay", "add", "subtract"), _move_or_count),
    **dict.fromkeys(("turn", "tap", "untap"), turn),
    **dict.fromkeys(("roll", "reroll"), roll),
    "set": _set,
    "fill": fill,
    "shuffle": shuffle,
    "advance": advance,
    "flip": flip,
    "write": write,
    "cross": cross,
    "erase": erase,
    "pass": _pass,
    "end": end_turn,
}
