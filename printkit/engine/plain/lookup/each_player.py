"""Turns a move with "each" into one move for each player."""

import re

from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.parsing.phrases import find, is_one_of, joined


def for_each_player(scope: Scope) -> list[str]:
    """The move of each player in turn. Empty unless it has an "each" that stands for them."""
    if _puts_one_piece_each(scope):
        return [_with_own_piece(scope, seat) for seat in range(len(scope.players))]
    eaches = [index for index in range(len(scope.words)) if _stands_for_players(scope, index)]
    return [_with_player(scope, eaches, player.id) for player in scope.players if eaches]


def _stands_for_players(scope: Scope, index: int) -> bool:
    """In "every jade" it does not: that is all the Jades."""
    following = scope.words[index + 1 : index + 2]
    if not is_one_of([scope.words[index]], "each", "every"):
        return False
    return not scope.kinds(joined(following)) or scope.path(following).declared is not None


def _with_player(scope: Scope, eaches: list[int], player: str) -> str:
    own = [player if index in eaches else word for index, word in enumerate(scope.words)]
    return re.sub(rf"(?i)\b{player} player(?:'s)?(?![\w-])", player, joined(own))


def _puts_one_piece_each(scope: Scope) -> bool:
    """As "put each ship on harbour" does."""
    words = scope.words
    if not is_one_of(words[:2], "put each", "place each") or find(words, "from") is not None:
        return False
    return bool(scope.kinds(joined(words[2:3])))


def _with_own_piece(scope: Scope, seat: int) -> str:
    """The first row is player 1's, and so on. If there is only one, each player has a copy of it."""
    verb, _, name, *place = scope.words
    kinds = scope.kinds(name) or set()
    rows = [(piece.component, piece.word) for piece in scope.ledger.pieces if (piece.component, piece.id) in kinds]
    rows = [*dict.fromkeys(rows)]
    if len(rows) == 1:
        rows *= len(scope.players)
    if len(rows) < len(scope.players) or len({component for component, _ in rows}) > 1:
        raise Misread(f"'each {name}' is one for each player, which needs a row for each; name the pieces instead")
    return joined([verb, *rows[seat], *place])
