"""Carries out a plain move by its verb, and words what goes wrong with one."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from printkit.engine.plain.markings import (
    advance,
    count_if_counters,
    count_if_numbers,
    cross,
    end_turn,
    erase,
    is_about_the_turn,
    is_round_the_table,
    pass_hands,
    roll,
    set_number,
    write,
)
from printkit.engine.plain.numbers import NUMBER_KINDS
from printkit.engine.plain.phrases import (
    PLAYER_WORD,
    Blocked,
    Misread,
    Words,
    cut,
    find,
    is_one_of,
    joined,
    tidied,
    unknown,
)
from printkit.engine.plain.scope import Reading, Scope
from printkit.engine.plain.transfers import fill, flip, shuffle, transfer, turn
from printkit.engine.state.game import Game
from printkit.engine.state.moves import IllegalMove
from printkit.model import limits

# Words a mistake for whoever wrote the move: what is wrong, what was understood, and the nearest move that works.


class PlainRefusal(IllegalMove):
    """A plain move cannot be made. If it `is_understood`, there is only no room for it, or not enough to take.

    `cause` says why, and `reason` adds what was understood and the nearest move that may work.
    """

    def __init__(self, move: str, cause: str, reason: str, is_understood: bool) -> None:
        super().__init__(move, "", reason)
        self.cause = cause
        self.is_understood = is_understood

    def __str__(self) -> str:
        return self.reason


@contextmanager
def explained(text: str, scope: Scope | None) -> Iterator[None]:
    """Turns what goes wrong with these words into a PlainRefusal."""
    try:
        yield
    except (Misread, Blocked) as mistake:
        cause, _, advice = str(mistake).partition("; ")
        reason = cause
        if isinstance(mistake, Misread):
            # A verb alone is not worth telling.
            if scope and " " in scope.understood:
                reason += f" (read as: {scope.understood})"
            if mistake.nearest:
                advice = f"did you mean '{_mended(text, mistake)}'?"
        if advice:
            reason += f"; {advice}"
        raise PlainRefusal(text, cause, reason, isinstance(mistake, Blocked)) from None


def _mended(text: str, mistake: Misread) -> str:
    written = rf"(?i)(?<![\w-]){re.escape(mistake.written)}(?![\w-])"
    mended, count = re.subn(written, lambda _: mistake.nearest, tidied(text), count=1)
    return mended if count else mistake.nearest


# Carries out a plain move by its verb, once or for each player.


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
