"""Hands over the turn, and passes hands round the table."""

from printkit.engine.plain.attributes import zone_of
from printkit.engine.plain.lookup.names import look_up
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.narration.events import say
from printkit.engine.plain.parsing.phrases import ARTICLES, Words, cut, is_one_of, joined, without
from printkit.engine.zones.piles import pass_around


def is_about_the_turn(words: Words) -> bool:
    """For the words after "end" or "pass"."""
    what, _ = cut(words, "to")
    return not what or is_one_of(what[-1:], "turn")


def is_round_the_table(words: Words) -> bool:
    """For the words after "pass"."""
    return is_one_of(words[-1:], "left", "right")


def end_turn(scope: Scope, verb: str, words: Words) -> None:
    game = scope.game
    _, target = cut(words, "to")
    path = scope.path(target or [])
    names_a_player = path.player and not (path.declared or path.rest)
    if not is_about_the_turn(words) or not (target is None or names_a_player):
        raise Misread("only a turn is ended or handed over; write 'end turn' or 'pass to player2'")
    scope.note(f"pass the turn to {path.player}" if names_a_player else "end the turn")
    game.pass_to(path.player.seat if names_a_player else (game.mover + 1) % game.players)
    # In a setup, it only says who begins.
    if game.turn:
        game.turn += 1
    say(game, f"it is {game.name}'s turn.")


def pass_hands(scope: Scope, words: Words) -> None:
    """Reads "each hand left" or "hands to the right"."""
    name = joined(without(words[:-1], *ARTICLES, "each", "every", "all", "to", "player's"))
    declared = look_up(name, scope.names.zones)
    if not declared or declared.kind not in ("hand", "pile") or not declared.each_player:
        raise Misread("what goes round is a hand or a pile that each player has; write it like 'pass each hand left'")
    way = words[-1].casefold()
    scope.note(f"pass each {declared.label} {way}")
    pass_around([zone_of(player, declared) for player in scope.players], 1 if way == "left" else -1)
    say(scope.game, f"everyone passes their {declared.label} to the {way}.")
