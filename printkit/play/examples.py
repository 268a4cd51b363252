"""A game's published examples as the play page needs them: to be tried, and to be played as lessons."""

from collections.abc import Iterator, Sequence

from printkit.engine import Data, Kit
from printkit.engine.view.readings import attempt
from printkit.pages.examples.captions import CALL_OUT
from printkit.verify.result import Run


def _playable(runs: Sequence[Run], kit: Kit) -> list[Run]:
    """A game that has rules cannot go on from a plain example, whose position they never checked."""
    right = (run for run in runs if run.first and not run.problems and not run.example.hidden)
    return [run for run in right if not (kit.rules and run.is_plain)]


def examples_to_try(runs: Sequence[Run], kit: Kit) -> dict[str, Data]:
    """By their ids, for the referee."""
    return {
        run.example.id: {"title": f"{kit.say('Example')}: {run.example.title}"} | _course(run, kit)
        for run in _playable(runs, kit)
    }


def lessons(runs: Sequence[Run], kit: Kit) -> list[Data]:
    """What the page says before and after each lesson. Without rules, nothing could tell a wrong move."""
    return [
        {"id": run.example.id, "title": run.example.title, "rules": [*run.example.shows], "moral": _plain(run.caption)}
        for run in _playable(runs, kit)
        if kit.rules and run.moves
    ]


def _course(run: Run, kit: Kit) -> Data:
    """A plain move may read any cell, and the archive has only some. So a plain example is stored as its positions."""
    first = run.states[0]
    if kit.rules:
        return {"start": first.snapshot(), "moves": run.moves, "notes": [*_notes(run, kit)]}
    return {"positions": [first.snapshot(), *(step.state.snapshot() for step in run.steps if not step.is_refused)]}


def _notes(run: Run, kit: Kit) -> Iterator[Data]:
    """The writer's words and the forbidden moves, each with the number of steps that are played before it."""
    played = 0
    for index, step in enumerate([*run.steps, None]):
        if index in run.said:
            yield {"step": played, "text": _plain(run.said[index]), "rule": ""}
        if step and not step.is_refused:
            played += 1
        elif step and step.state.actor is not None and (tried := attempt(step.state, step.move)):
            words = f"{kit.say(tried.label)}: {kit.say(step.because or step.reason)}"
            yield {"step": played, "text": _plain(words), "rule": step.refused_by}


def _plain(words: str) -> str:
    """Call-outs point into a picture, which the page does not show."""
    return " ".join(CALL_OUT.sub("\0", words).replace(" \0", "").replace("\0", "").replace("*", "").split())
