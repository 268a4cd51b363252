"""The sentences for numbers that change. They do not tell what is in a secret purse."""

from printkit.engine.plain.narration.events import say
from printkit.engine.plain.narration.nouns import is_plural
from printkit.engine.plain.numbers import Number
from printkit.engine.state.game import Game

_SINGULARS = (("lives", "life"), ("ies", "y"), ("xes", "x"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("s", ""))


def _unit(number: Number) -> str:
    """A plural such as "coins", if the number's name is one."""
    if number.declared.kind == "purse":
        return ""
    if number.label.casefold() == "score":
        return "points"
    return number.label if is_plural(number.label) else ""


def _quantity(count: int, number: Number) -> str:
    """As in "3 coins", "1 coin" or just "3"."""
    unit = _unit(number)
    return f"{count} {_singular(unit) if count == 1 else unit}".strip()


def _singular(unit: str) -> str:
    return next((unit.removesuffix(old) + new for old, new in _SINGULARS if unit.endswith(old)), unit)


def _say_with_total(game: Game, number: Number, sentence: str, total: str) -> None:
    say(game, f"{sentence}." if number.is_secret else f"{sentence}{total}.")


def _goes(number: Number, change: int) -> str:
    verb = "go" if is_plural(number.label) else "goes"
    return f"{number} {verb} {'up' if change >= 0 else 'down'} by {abs(change)}"


def say_changed(game: Game, number: Number, change: int) -> None:
    player = number.player
    quantity = _quantity(abs(change), number)
    if player and number.declared.kind == "purse":
        deed = f"takes {quantity} from the bank" if change >= 0 else f"pays {quantity} to the bank"
    elif player and _unit(number):
        gains = "scores" if _unit(number) == "points" else "gains"
        deed = f"{gains if change >= 0 else 'loses'} {quantity}"
    else:
        _say_with_total(game, number, _goes(number, change), f", to {number.value}")
        return
    total = "" if number.value == change else f" and now has {number.value}"
    _say_with_total(game, number, f"{player} {deed}", total)


def say_passed(game: Game, source: Number, target: Number, count: int) -> None:
    giver = source.player
    taker = target.player
    if giver and taker and source.declared is target.declared:
        is_nameless = not _unit(source) and source.declared.kind != "purse"
        quantity = f"{count} {source.label}" if is_nameless else _quantity(count, source)
        say(game, f"{giver} {'pays' if source.declared.kind == 'purse' else 'gives'} {quantity} to {taker}.")
    elif giver and not taker:
        say(game, f"{giver} pays {_quantity(count, source)} into {target}.")
    elif taker and not giver:
        say(game, f"{taker} takes {_quantity(count, target)} from {source}.")
    else:
        say(game, f"{_goes(source, -count)}, and {_goes(target, count)}.")


def say_set(game: Game, number: Number) -> None:
    if number.player and _unit(number):
        say(game, f"{number.player} now has {_quantity(number.value, number)}.")
    else:
        say(game, f"{number} {'are' if is_plural(number.label) else 'is'} set to {number.value}.")
