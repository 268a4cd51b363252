"""Races simple strategies against ordinary bots, to find those that win more than their share."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random
from statistics import fmean
from typing import Any

from printkit.engine import Game, Kit, Move, start
from printkit.engine.view.readings import actions_at
from printkit.match.bots import Bot, make_bot
from printkit.model.problems import suggest
from printkit.playtest.balance.estimates import wilson
from printkit.playtest.simulate import Plan, Result, Runner, play_out
from printkit.playtest.statistics import seat_names
from printkit.playtest.strategies import Preference, StrategyBot, Survey, preferences
from printkit.read.layout.rows import slug

_FINALISTS = 4
_SUSPECTS = 4
_FIRST_GAMES = 4
_LEAST_SURVEY = 6
# The shares of the games for the survey, the heats, the final, and at most for the cards that may be needed.
_SURVEY = 0.03
_HEATS = 0.62
_FINAL = 0.35
_NEEDS = 0.15
# Every other surveyed game shows what ordinary bots never do: each kind of move so many times, and some at random.
_TRIES = 2
_CURIOSITY = 0.05


@dataclass(eq=False)
class Candidate:
    """A strategy in the seats of one role. `merits` are finer than `wins`: they also count the rivals outscored."""

    preferences: tuple[Preference, ...]
    seats: tuple[int, ...]
    wins: list[float] = field(default_factory=list)
    merits: list[float] = field(default_factory=list)
    courses: list[tuple[float, ...]] = field(default_factory=list)

    @property
    def key(self) -> str:
        return "+".join(preference.key for preference in self.preferences)

    @property
    def merit(self) -> float:
        return fmean(self.merits)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(sum(self.wins), len(self.wins))


def _survey_game(kit: Kit, plan: Plan, seed: int) -> Survey:
    survey = Survey(seed)

    def curious(bot: Bot) -> Bot:
        def choose(state: Game, rng: Random) -> Move:
            made = survey.seats[state.seat]
            if seed % 2 and (untried := [move for move in state.moves() if made[state.step, move.words[0]] < _TRIES]):
                return rng.choice(untried)
            return state.random_move(rng) if seed % 2 and rng.random() < _CURIOSITY else bot(state, rng)

        return choose

    play_out(kit, plan, [curious(make_bot(name, kit)) for name in plan.bots], survey)
    return survey


def _probe_game(kit: Kit, plan: Plan, seed: int, seat: int, strategy: tuple[Preference, ...]) -> Result:
    bots = [make_bot(name, kit) for name in plan.bots]
    bots[seat] = StrategyBot(kit, strategy, plan.bots[seat] == "random")
    play_out(kit, plan, bots, result := Result(seed))
    return result


class Prober:
    """`ordinary` are games without a strategy. In a team game, which has no scores, they give the fair share."""

    def __init__(self, kit: Kit, plan: Plan, run: Runner, ordinary: Sequence[Result]) -> None:
        self.kit = kit
        self.plan = plan
        self.run = run
        self.is_team = all(
            not each.winners or (len(each.winners) == plan.players and not each.standing) for each in ordinary
        )
        self.fair = fmean(bool(each.winners) for each in ordinary) if self.is_team else 1 / plan.players
        # A strategy that drags the game out must not take all the time.
        self.plan = replace(plan, move_limit=min(plan.move_limit, 10 * max(each.moves for each in ordinary) + 100))
        self.played = 0
        self.crashes: list[Result] = []

    def probe(self, games: int, only: Sequence[str], titles: Mapping[str, str]) -> dict[str, Any]:
        """Of all strategies, the finalists that won more than their share. With `only`, each of those instead."""
        surveyed = max(_LEAST_SURVEY, round(games * _SURVEY))
        survey = Survey(0)
        for each in self.run(_survey_game, [(self.plan, self.plan.seed + n) for n in range(surveyed)]):
            survey.absorb(each)
        self.played += surveyed
        known = {role: preferences(survey, role) for role in survey.roles()}
        needed = list[Candidate]()
        untried = 0
        unknown = {}
        if only:
            keys = sorted({preference.key for found in known.values() for preference in _followed(found)})
            asked = [(key, _entries_for(key, known)) for key in only]
            unknown = {key: suggest(key, keys) for key, entries in asked if not entries}
            tried = finalists = [entry for _, entries in asked for entry in entries]
            self._play(finalists, math.ceil(games / (len(finalists) or 1)))
        else:
            candidates = _candidates(known, surveyed)
            tried = candidates[: max(_FINALISTS, int(games * _HEATS / 3 / _FIRST_GAMES))]
            untried = len(candidates) - len(tried)
            finalists = self._final(self._heats(tried, games * _HEATS), games * _FINAL, lambda wins: wins > self.fair)
            needed = self._needed(candidates, games * _NEEDS)
        finalists.sort(key=lambda entry: -fmean(entry.wins))
        probes = [self._described(entry, titles) for entry in finalists]
        return {
            "probes": [each for each in probes if only or each["wins"] > self.fair],
            "needed_cards": [self._described(entry, titles) for entry in needed],
            "probing": {
                "strategies": len(tried),
                "untried": untried,
                "unknown": unknown,
                "games": self.played,
                "fair_share": self.fair,
            },
        }

    def _heats(self, tried: list[Candidate], games: float) -> list[Candidate]:
        """Each heat drops half. After the second, pairs of the best join in."""
        racing = [*tried]
        end = self.played + games
        heats = max(1, math.ceil(math.log2(max(1, len(racing) / _FINALISTS))))
        for heat in range(heats if len(racing) > _FINALISTS else 0):
            each = max(_FIRST_GAMES, int((end - self.played) / (heats - heat) / len(racing)))
            self._play(racing, each)
            # Two whose games all went alike are one strategy in other words, or change next to nothing.
            racing = [*{(entry.seats, *entry.courses): entry for entry in reversed(racing)}.values()][::-1]
            racing.sort(key=lambda entry: -entry.merit)
            if heat == min(1, heats - 1):
                racing = sorted(racing + self._pairs(racing[:3], tried), key=lambda entry: -entry.merit)
            racing = racing[: max(_FINALISTS, len(racing) // 2)]
        return racing[:_FINALISTS]

    def _pairs(self, best: list[Candidate], tried: list[Candidate]) -> list[Candidate]:
        """Those that do clearly better than either half."""
        pairs = {
            Candidate(a.preferences + b.preferences, a.seats): a for a, b in combinations(best, 2) if a.seats == b.seats
        }
        self._play([*pairs], len(best[0].wins))
        tried += pairs
        return [pair for pair, better in pairs.items() if pair.merit > better.merit + 1 / math.sqrt(len(pair.wins))]

    def _final(self, best: list[Candidate], games: float, goes_on: Callable[[float], bool]) -> list[Candidate]:
        """On new seeds, so that the luck which brought a strategy this far does not count."""
        finalists = racing = [Candidate(entry.preferences, entry.seats) for entry in best]
        for _ in range(3):
            self._play(racing, math.ceil(games / 3 / max(1, len(racing))), fresh=True)
            racing = [entry for entry in racing if goes_on(fmean(entry.wins))]
        return finalists

    def _needed(self, candidates: list[Candidate], games: float) -> list[Candidate]:
        """The cards without which a seat surely wins under half its share. Those that did worst play on new seeds."""
        shunning = [each for each in candidates if each.wins and each.key.startswith("shun:card:")]
        worst = sorted(shunning, key=lambda entry: entry.merit)[:_SUSPECTS]
        suspects = self._final(worst, games, lambda wins: wins < self.fair / 2)
        return sorted((each for each in suspects if each.interval[1] < self.fair / 2), key=lambda each: each.merit)

    def _play(self, entries: list[Candidate], games: int, fresh: bool = False) -> None:
        """So many more games for each, on the same seeds, and in each of its seats in turn."""
        first = self.plan.seed + (2_000_000 if fresh else 1_000_000)
        numbered = [(entry, len(entry.wins) + number) for entry in entries for number in range(games)]
        calls = [(self.plan, first + n, entry.seats[n % len(entry.seats)], entry.preferences) for entry, n in numbered]
        for (entry, _), (_, _, seat, _), result in zip(numbered, calls, self.run(_probe_game, calls)):
            win = (seat in result.winners) / (1 if self.is_team else len(result.winners) or 1)
            outscored = [result.standing[seat] > own for other, own in enumerate(result.standing) if other != seat]
            entry.wins.append(win)
            entry.courses.append((result.moves, *result.winners, *result.standing))
            entry.merits.append(win + (fmean(outscored) if outscored else win))
            if result.failure and result.moves < self.plan.move_limit:
                self.crashes.append(result)
        self.played += len(calls)

    def _described(self, entry: Candidate, titles: Mapping[str, str]) -> dict[str, Any]:
        words = ", and ".join(self._words(preference, titles) for preference in entry.preferences)
        if len(entry.seats) < self.plan.players:
            names = seat_names(self.kit, self.plan)
            words += f" (as {' or '.join(names[seat] for seat in entry.seats)})".replace(" The ", " the ")
        return {
            "strategy": words[0].upper() + words[1:],
            "wins": fmean(entry.wins),
            "interval": [*entry.interval],
            "games": len(entry.wins),
            "seats": [*entry.seats],
            "key": entry.key,
            "cards": [preference.mark[1] for preference in entry.preferences if preference.mark[0] == "card"],
        }

    def _words(self, preference: Preference, titles: Mapping[str, str]) -> str:
        kind, name = preference.mark
        if kind == "card":
            return f"take or use {name} whenever possible" if preference.seeks else f"never take or use {name}"
        if kind == "rule":
            return f"{'seek' if preference.seeks else 'avoid'} the rule “{titles.get(name, name)}”"
        labels = dict.fromkeys(self._label(way) for way in sorted(preference.sure)) or [name]
        return f"{'always' if preference.seeks else 'never'} choose {' or '.join(f'“{label}”' for label in labels)}"

    def _label(self, way: tuple[str, str]) -> str:
        step, verb = way
        labels = (action.label for action in actions_at(start(self.kit), step) if action.verb == verb)
        return re.sub(r"{[^}]*}", "…", next(labels, "")) or verb


def _candidates(known: Mapping[tuple[int, ...], Mapping[Preference, int]], surveyed: int) -> list[Candidate]:
    """Those that change most choices come first. Of two that would play alike, the one that names its move stays."""
    distinct: dict[object, tuple[float, Candidate]] = {}
    for role, found in known.items():
        for preference, changed in sorted(
            found.items(), key=lambda pair: all(w[1] != pair[0].mark[1] for w in pair[0].sure)
        ):
            likeness = preference.mark if preference.maybe or not preference.sure else preference.sure
            if (each_game := changed / len(role) / surveyed) >= 0.25:
                distinct.setdefault((role, preference.seeks, likeness), (each_game, Candidate((preference,), role)))
    return [entry for _, entry in sorted(distinct.values(), key=lambda pair: -pair[0])]


def _entries_for(key: str, known: Mapping[tuple[int, ...], Mapping[Preference, int]]) -> list[Candidate]:
    """One for each role that can follow it."""
    parts = [*map(_as_ids, key.split("+"))]
    by_role = {
        role: {_as_ids(preference.key): preference for preference in _followed(found)} for role, found in known.items()
    }
    able = {role: own for role, own in by_role.items() if all(part in own for part in parts)}
    return [Candidate(tuple(own[part] for part in parts), role) for role, own in able.items()]


def _followed(found: Iterable[Preference]) -> list[Preference]:
    return [preference for preference in found if preference.sure or preference.maybe or preference.mark[0] == "card"]


def _as_ids(key: str) -> str:
    """A card may be named as its id is."""
    return ":".join(map(slug, key.split(":")))
