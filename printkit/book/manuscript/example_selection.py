"""Selects the examples that a rulebook prints."""

from collections.abc import Callable, Sequence, Sized

from printkit.diagram.story.beat_changes import moved_pieces
from printkit.diagram.story.beats import join_beats
from printkit.diagram.story.narration import Story, story_of
from printkit.pages.rulebook import Rulebook
from printkit.verify.result import Run

_USUAL_NUMBER = 6
_MOST_LETTERS = 330


def select_examples(runs: Sequence[Run], book: Rulebook, full: bool, scenes: Callable[[Story], Sized]) -> list[Run]:
    """Returns the examples marked `book: true`, or all of them with `full`.

    If none is marked, it picks the few that show the most in the least space, from different sections.
    """
    shown = [run for run in runs if run.example.block.page.printed and not run.example.hidden]
    if full:
        return shown
    if marked := [run for run in shown if run.example.in_book]:
        return marked

    def section(run: Run) -> object:
        page = run.example.block.page
        line = run.example.block.lines[0]
        return page, max((first for first in page.sections if first < line), default=0)

    def merit(run: Run) -> float:
        """Scores an example. A long text or more than one picture scores below 0."""
        story = story_of(run, book)
        whole = story.whole or join_beats(story.beats)
        if not story.whole and (whole.length > _MOST_LETTERS or len(scenes(story)) > 1):
            return -whole.length
        teaches = (
            min(len(run.example.shows), 3) + 2 * bool(moved_pieces(whole)) + bool(whole.crossed) + 2 * bool(story.whole)
        )
        return 2 + teaches - whole.length / _MOST_LETTERS * 2

    merits = {run.example: merit(run) for run in shown if run.example.in_book is None}
    ranked = sorted((run for run in shown if run.example in merits), key=lambda run: -merits[run.example])
    good = [run for run in ranked if merits[run.example] >= 0]
    firsts = {section(run): run for run in reversed(good) if run.example.block.page.rules}.values()
    return sorted(good, key=lambda run: run not in firsts)[:_USUAL_NUMBER] or ranked[:1]
