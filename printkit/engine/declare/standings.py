"""Scores: how a game declares them, and who is ahead."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from printkit.engine.declare.tie_breaks import highest
from printkit.engine.declare.variables import tag_method
from printkit.engine.state.events import EVERYONE, viewer

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

F = TypeVar("F")


class ScorePart(NamedTuple):
    label: str
    lowest_wins: bool
    is_secret: bool


def score(
    label: str, lowest_wins: bool = False, seen_by: Literal["everyone", "owner"] = "everyone"
) -> Callable[[F], F]:
    """A method that gives a part of a seat's score: a number, or a mapping from labels to numbers.

    On the game it takes the seat, and on a `Player` nothing. The parts are added up. One that depends on hidden pieces
    must be `seen_by="owner"`, and the others then see it at the end. `lowest_wins` on any part holds for the total.
    """
    if not isinstance(label, str):
        raise TypeError('this decorator needs a label for the score sheet, as in @score("Points")')
    if seen_by not in ("everyone", "owner"):
        raise TypeError(f"a score is seen by 'everyone' or by its 'owner', not by '{seen_by}'")
    return lambda method: tag_method(method, "score_part", ScorePart(label, lowest_wins, seen_by == "owner"))


def score_sheet(game: "Game") -> list[dict[str, float]]:
    """For each seat, the points of each part of its score, by label. Nothing is hidden."""
    return visible_sheet(game, EVERYONE)


def visible_sheet(game: "Game", looking: int) -> list[dict[str, float]]:
    if not declares_scores(game):
        return []
    sheet: list[dict[str, float]] = [{} for _ in range(game.players)]
    for seat, own in enumerate(sheet):
        for label, points in _lines(game, seat, with_secrets=bool(looking & viewer(seat)) or game.ending is not None):
            own[label] = own.get(label, 0) + points
    return sheet


def _lines(game: "Game", seat: int, with_secrets: bool) -> Iterator[tuple[str, float]]:
    for name, part, is_players in game._blueprint.score_parts:
        if part.is_secret and not with_secrets:
            continue
        if not is_players:
            points = getattr(game, name)(seat)
        elif player := game.player_at(seat):
            points = getattr(player, name)
            points = points() if callable(points) else points
        else:
            continue
        for label, number in points.items() if isinstance(points, Mapping) else [(part.label, points)]:
            if not isinstance(number, int | float):
                raise TypeError(f"'{name}' is a score, so it must give a number, not {number!r}")
            yield str(label), number


def declares_scores(game: "Game") -> bool:
    return bool(game._blueprint.score_parts)


def scores(game: "Game") -> list[float]:
    """Each seat's total. Without a `@score`, it is the entry of `summary()` that has a number for each seat, if any."""
    if declares_scores(game):
        return [sum(own.values()) for own in score_sheet(game)]
    by_seat = numbers_by_seat(game)
    return by_seat.get("scores") or next(iter(by_seat.values()), [])


def standing(game: "Game") -> list[float]:
    """The scores, with the sign that makes more the better."""
    lowest_wins = any(part.lowest_wins for _, part, _ in game._blueprint.score_parts)
    return [-total for total in scores(game)] if lowest_wins else scores(game)


def leaders(game: "Game") -> list[int]:
    """The seats that share the best score, as in `self.finish(leaders(self), "empty deck")`."""
    if not (points := standing(game)):
        raise TypeError("this game has no score; declare one with @score")
    return highest(points)


def numbers_by_seat(game: "Game") -> dict[str, list[float]]:
    """The entries of `summary()` that have a number for each seat."""
    found = {}
    for key, entry in game.summary().items():
        numbers = [*entry.values()] if isinstance(entry, dict) else entry
        if isinstance(numbers, list) and [type(each) in (int, float) for each in numbers] == [True] * game.players:
            found[key] = numbers
    return found


def chance_from_lead(points: list[float], seat: int, telling: float) -> float:
    """A seat's prospects, from 0 to 1, where a lead of `telling` points over the best rival is worth 0.75."""
    lead = points[seat] - max((own for other, own in enumerate(points) if other != seat), default=0)
    return 0.5 + 0.5 * lead / (abs(lead) + telling)
