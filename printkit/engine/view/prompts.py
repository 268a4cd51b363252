"""Says what is wanted at a step, and finds the move that ends it."""

import re
from string import Formatter
from typing import TYPE_CHECKING, Any

from printkit.engine.codec.variables import waiting_with
from printkit.engine.compile.methods import Action, Offer
from printkit.engine.compile.steps import Draw, Roll
from printkit.engine.declare.areas import Player
from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.declare.wording import plural
from printkit.engine.state.moves import Move
from printkit.engine.state.sentences import fill
from printkit.engine.view.options import chance_sources

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

_MOST_PHRASES = 4
_HAS_AN_ARTICLE = re.compile(r"\b(?:the|a|an|your|their|its) $", re.I)


def prompt_of(game: "Game") -> str:
    """What is wanted now, for whoever must move: the game's own prompt, or one that is made from its labels."""
    if game.actor is None:
        return ""
    if (own := game._blueprint.prompts.get(game.step)) is not None:
        return fill(own, game, waiting_with(game)) if isinstance(own, str) else own(game)
    step = game._blueprint.waiting[game.step]
    wanted = _rolling(game, step) if isinstance(step, Roll) else _drawing(game) if isinstance(step, Draw) else ""
    return f"{game.name}: {wanted or _choosing(game)}."


def has_own_prompt(game: "Game") -> bool:
    return game.step in game._blueprint.prompts


def _rolling(game: "Game", step: Roll) -> str:
    count = step.count(game) * len(step.sides)
    if count == 1:
        return "roll one die, and tap what it shows"
    is_total = len(step.sides) == 1 and isinstance(step.sides[0][0], int)
    return f"roll {plural(count, 'die', 'dice')}, and tap {'the total' if is_total else 'what they show'}"


def _drawing(game: "Game") -> str:
    sources = chance_sources(game)
    return f"draw from {sources[0]}, and tap what it is" if sources else "draw at random, and tap what it is"


def _choosing(game: "Game") -> str:
    offers: dict[Any, Offer] = {}
    ending = ending_move(game)
    if len(game._offered()) == 1 and ending:
        return "there is nothing more to do"
    for move, offer in game._offered().items():
        if move != ending:
            offers.setdefault(offer.method, offer)
    *others, last = [*dict.fromkeys(_phrase(game, method, own) for method, own in offers.items())] or [""]
    # The phrases need English articles.
    if not last or len(others) >= _MOST_PHRASES or game.kit.language != "en":
        return "choose a move"
    comma = "," if others[1:] or "," in last else ""
    return f"{', '.join(others)}{comma} or {last}" if others else last


def _phrase(game: "Game", action: Action, offer: Offer) -> str:
    """A label up to its first argument, for which it has that argument's kind: "Take {card}" gives "take a card"."""
    values = dict(zip(action.names, offer.arguments))
    label = action.declaration.label or " ".join([action.verb, *(f"{{{name}}}" for name in action.names[:1])])
    words = ""
    for text, field, *_ in Formatter().parse(label):
        words += text
        if (name := re.split(r"[.\[]", field or "")[0]) in values:
            kind = _kind_of(game, values[name], name)
            words += kind if _HAS_AN_ARTICLE.search(words) else f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"
            break
        words += f"{{{field}}}".format_map({name: getattr(game, name)}) if field else ""
    return words[:1].lower() + words[1:] if label[0] != "{" else words


def _kind_of(game: "Game", value: object, parameter: str) -> str:
    if isinstance(value, Piece):
        return game.kit.components[value.component].name.lower().removesuffix("s")
    return (
        "space" if isinstance(value, Space) else "player" if isinstance(value, Player) else parameter.replace("_", " ")
    )


def ending_move(game: "Game") -> Move | None:
    """The legal move with which a player does no more at this step, such as "End the turn".

    Unless an action says so with `ends`, it is that of the step's only action without arguments or `touches`.
    """
    actions = [each for each in game._blueprint.waiting[game.step].methods if isinstance(each, Action)]
    bare = [each for each in actions if not (each.names or each.declaration.again) and each.declaration.touches is None]
    is_declared = any(each.declaration.ends for each in actions)
    usual = bare[0] if len(bare) == 1 and len(actions) > 1 and not is_declared else None
    for move, (method, arguments, _) in game._offered().items():
        ends = method is usual if method.declaration.ends is None else method.declaration.ends
        if isinstance(method, Action) and (method.call(ends, game, arguments) if callable(ends) else ends):
            return move
    return None
