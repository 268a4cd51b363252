"""Tells an example in plain words from one that the rules play, in a game that has both zones and a rules.py."""

from printkit.engine import Game, Kit, Move, start
from printkit.engine.compile.loading import without_rules
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.sentences import VERBS
from printkit.engine.state.refusals import is_understood
from printkit.engine.state.starting import fresh_setup
from printkit.pages.examples.example import Example
from printkit.verify.plain.entries import entries, is_amount


def is_plain(example: Example, kit: Kit) -> bool:
    """Moves that both could play, such as `roll 3 5`, are played by the rules."""
    if not kit.zones or kit.rules is None:
        return bool(kit.zones)
    lines = [*example.before, *example.play]
    if example.impossible or any(line.together for line in lines):
        return False
    if moves := [line.move for line in lines if line.move]:
        game = fresh_setup(kit, example.players, example.variant)[0]
        unknown = [move for move in moves if not is_understood(game, Move(move))]
        needs_rules = any(not _has_plain_verb(move) for move in moves if move not in unknown)
        return not needs_rules and any(map(_has_plain_verb, unknown))
    table = start(without_rules(kit), example.players, example.variant)
    nodes = filter(None, [example.given, *(line.expect for line in lines)])
    return all(_is_declared(table, entry.key) for node in nodes for entry in entries(node))


def _has_plain_verb(move: str) -> bool:
    return move.strip().partition(" ")[0].casefold() in VERBS


def _is_declared(table: Game, key: str) -> bool:
    try:
        scope = Scope(table, key)
        return is_amount(scope) or bool(scope.path(scope.words).declared)
    except Misread:
        return False
