"""Lays out the strip under a picture: the dice, the moves that are told in words, and the values that changed."""

from collections import Counter
from typing import NamedTuple

from printkit.diagram.layout.framing import MARGIN
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.beat_changes import changed_values, moved_pieces, swept_piles
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.passed_hands import passing_words
from printkit.model.units import Point
from printkit.pages.examples.table_view import PieceFace

_LEAST_HEIGHT = 42
_ROW_HEIGHT = 19
_DIE_PX = 32
_MOST_DICE = 8


class Footer(NamedTuple):
    """Each die and each text comes with its centre, measured from the strip's top left corner."""

    height: float
    die_size: float
    dice: list[tuple[PieceFace, Point]]
    texts: list[tuple[str, Point]]


def footer_of(beat: Beat, art: PieceArt, width: float) -> Footer:
    dice = beat.dice[-_MOST_DICE:]
    side = _DIE_PX if len(dice) <= _MOST_DICE / 2 else _DIE_PX * 0.7
    left = MARGIN + len(dice) * (side + 4)
    available = width - MARGIN - left - 10
    placed = []
    x = 0.0
    rows = 0
    for name, step in [*((words, "") for words in _many_moves(beat, art)), *changed_values(beat)]:
        spare = available - art.label_width(step) - 6
        if spare > 30:
            text = f"{art.shortened(name, spare)}  {step}".rstrip()
            across = art.label_width(text)
            if not rows or x + across > available:
                rows += 1
                x = 0
            placed.append((text, left + x + across / 2 + 5, rows))
            x += across + 14
    height = max(_LEAST_HEIGHT, rows * _ROW_HEIGHT + 4) if dice or rows else 0
    middle = height / 2 - 1
    return Footer(
        height,
        side,
        [(die, (MARGIN + number * (side + 4) + side / 2, middle)) for number, die in enumerate(dice)],
        [(text, (x, middle + (row - (rows + 1) / 2) * _ROW_HEIGHT)) for text, x, row in placed],
    )


def _many_moves(beat: Beat, art: PieceArt) -> list[str]:
    """One phrase stands for moves that would be a tangle of arrows."""
    before, after = beat.tables[0], beat.tables[-1]
    swept = swept_piles(beat)
    arrivals = Counter(
        new.region for old, new in moved_pieces(beat) if old and new and swept.get(old.region) == new.region
    )
    phrases = [f"{count} go to {art.kit.say(after.regions[pile].name)}" for pile, count in arrivals.items()]
    return [art.kit.say(words) for words in (passing_words(before, after), *phrases) if words]
