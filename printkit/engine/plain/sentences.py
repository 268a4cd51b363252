"""Carries out a plain move by its verb, and words what goes wrong with one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from printkit.engine.plain import markings, transfers
from printkit.engine.plain.narration.events import say
from printkit.engine.plain.phrases import Blocked, Misread, Words, cut, find, joined, tidied, unknown
from printkit.engine.plain.scope import Reading, Scope
from printkit.engine.state.game import Game
from printkit.engine.state.moves import IllegalMove
from printkit.model import limits

_TRANSFERS = (
    "move",
    "put",
    "place",
    "lay",
    "play",
    "give",
    "take",
    "draw",
    "deal",
    "discard",
    "return",
    "remove",
    "pay",
)
_OTHERS = ("add", "subtract", "set", "fill", "shuffle", "pass", "advance", "flip", "turn", "tap", "untap", "end")
VERBS = (*_TRANSFERS, *_OTHERS, "roll", "reroll", "write", "cross", "erase")
_EACH = re.compile(r"(?i)\b(?:each|every)(?: player(?:'s)?)?\b")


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


def perform(game: Game, text: str, reading: Reading) -> None:
    """Makes the move, and puts its deals and rolls on the agenda. After a PlainRefusal it may be half made."""
    if len(text) > limits.MOVE_LETTERS:
        cause = f"this move is longer than the limit of {limits.MOVE_LETTERS} letters; split it"
        raise PlainRefusal(text, cause, cause, False)
    with explained(text, None):
        words = Scope(game, text).words
    is_for_each = find(words, "each", "every") is not None and not _passes_hands(words)
    for seat in range(game.players) if is_for_each else [0]:
        own = tidied(text)
        if is_for_each:
            # A name with "each" in it is one word by now.
            own = joined([f"player{seat + 1}" if _EACH.fullmatch(word) else word for word in words])
            own = re.sub(rf"(?i)\b(player{seat + 1}) player(?:'s)?\b", r"\1", own)
        scope = Scope(game, own, reading)
        with explained(text, scope):
            _dispatch(scope)


@contextmanager
def explained(text: str, scope: Scope | None) -> Iterator[None]:
    """Turns what goes wrong with these words into a PlainRefusal."""
    try:
        yield
    except (Misread, Blocked) as error:
        cause, _, advice = str(error).partition("; ")
        if isinstance(error, Misread) and error.nearest:
            pattern = rf"(?i)(?<![\w-]){re.escape(error.written)}(?![\w-])"
            mended, count = re.subn(pattern, error.nearest.replace("\\", r"\\"), tidied(text), count=1)
            advice = f"did you mean '{mended if count else error.nearest}'?"
        understood = f" (read as: {' '.join(scope.understood)})" if scope and scope.understood[1:] else ""
        reason = f"{cause}{understood}" + f"; {advice}" * bool(advice)
        raise PlainRefusal(text, cause, reason, isinstance(error, Blocked)) from None


def _passes_hands(words: Words) -> bool:
    return words[0].casefold() == "pass" and words[-1].casefold() in ("left", "right")


def _dispatch(scope: Scope) -> None:
    verb, *words = scope.words or [""]
    verb = verb.casefold()
    if verb not in VERBS:
        raise _unknown_verb(scope.words)
    if verb == "end" or (verb == "pass" and not _passes_hands(scope.words) and find(words, "from") is None):
        _hand_over(scope, words)
    elif verb in ("roll", "reroll"):
        markings.roll(scope, verb, words)
    elif verb in ("write", "cross", "erase"):
        markings.write(scope, verb, words)
    elif verb in ("turn", "tap", "untap"):
        markings.turn(scope, verb, words)
    elif verb == "set":
        _set(scope, words)
    elif verb == "pass" and _passes_hands(scope.words):
        transfers.pass_hands(scope, words)
    elif simple := {
        "flip": markings.flip,
        "fill": transfers.fill,
        "shuffle": transfers.shuffle,
        "advance": transfers.advance,
    }.get(verb):
        simple(scope, words)
    else:
        _move_or_count(scope, {"pass": "give", "subtract": "take"}.get(verb, verb), words)


def _unknown_verb(words: Words) -> Misread:
    if not words:
        return Misread("this move has no words; write one such as 'move PIECE from ZONE to ZONE'")
    if re.fullmatch(r"player\d+", words[0]):
        return Misread("a move starts with its verb; write it like 'move PIECE from player1.ZONE to ZONE'")
    error = unknown("move", words[0], VERBS)
    if find(words, "from", "to") is not None and not (
        error.nearest and abs(len(error.nearest) - len(words[0])) < 2 and error.nearest[0] == words[0][0].casefold()
    ):
        return Misread(f"a plain table has no move '{words[0]}'", words[0], "move")
    return (
        error if error.nearest else Misread(f"a plain table has no move '{words[0]}'; its moves are {', '.join(VERBS)}")
    )


def _hand_over(scope: Scope, words: Words) -> None:
    game = scope.game
    scope.note("end the turn")
    _, target = cut(words, "to")
    path = scope.path(target or [])
    if target is not None and (not path.player or path.declared or path.rest):
        raise Misread("write 'end turn', 'pass to player2' or 'pass each hand left'")
    game.pass_to(path.player.seat if target else (game.mover + 1) % game.players)
    game.turn += bool(game.turn)
    say(game, f"it is {game.name}'s turn.")


def _set(scope: Scope, words: Words) -> None:
    name, value = cut(words, "to")
    path = scope.path(name)
    if value is not None and (number := scope.number(name)):
        markings.set_number(scope, number, value)
    elif path.declared and path.declared.kind == "spot":
        transfers.transfer(scope, "move", words)
    elif value is None or path.declared:
        raise Misread("'set' gives a number its value; write it like 'set round to 1'")
    else:
        raise unknown("number", path.rest[0] if path.rest else "", scope.game.kit.zones)


def _move_or_count(scope: Scope, verb: str, words: Words) -> None:
    """Verbs such as "take" and "give" are for pieces and for numbers."""
    origin = find(words, "from")
    goal = find(words, "to")
    ends = sorted(index for index in (origin, goal, len(words)) if index is not None)
    what = words[: ends[0]]
    source, target = (None if at is None else words[at + 1 : ends[ends.index(at) + 1]] for at in (origin, goal))
    numbers = scope.number(source), scope.number(target)
    ends_are_numbers = all(number or phrase is None for number, phrase in zip(numbers, (source, target)))
    # Coins in a purse and tokens in a tally are pieces too.
    names_pieces = (
        what
        and scope.is_row(joined(what[1:] or what))
        and not any(number and number.declared.kind in ("number", "track") for number in numbers)
    )
    if (
        any(numbers)
        and ends_are_numbers
        and not names_pieces
        or any(numbers)
        and not names_pieces
        and _is_bank(scope, source if numbers[1] else target)
    ):
        markings.change_number(scope, verb, what, *numbers)
    elif verb in ("add", "take", "remove") and _are_counters(scope, what, target if verb == "add" else source):
        markings.change_counters(scope, what, (target if verb == "add" else source) or [], 1 if verb == "add" else -1)
    else:
        transfers.transfer(scope, "put" if verb == "add" else verb, words)


def _is_bank(scope: Scope, words: Words | None) -> bool:
    declared = scope.path(words or []).declared
    return declared.kind == "bank" if declared else joined(words or []).casefold() in ("bank", "the bank")


def _are_counters(scope: Scope, what: Words, place: Words | None) -> bool:
    """Whether an amount goes to a piece, or comes from one."""
    if (
        not what
        or not place
        or any(scope.kinds(joined(what[index:])) for index in range(len(what)) if "of" not in what)
    ):
        return False
    if what[-1].casefold().rstrip("s") == "counter":
        return True
    path = scope.path(place)
    with suppress(Misread):
        return bool(path.rest and scope.is_row(path.rest[-1]) and not (path.player and not path.declared))
    return False
