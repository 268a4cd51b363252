"""Judges whether a shot that shows more is still as good as those that show less."""

from collections.abc import Sequence

from printkit.diagram.layout.framing import Shot
from printkit.diagram.layout.windows import LAST_ROOMY_CROP, LAST_WHOLE_CROP
from printkit.diagram.legibility import COMFORT, READABLE

_CLEAR_ENOUGH = 0.56
_BEARABLE_LOSS = 0.82
# A beat may show so many piles for the sake of the others in its scene, and one fewer beside a board.
_SPARE_PILES = 3


def is_worse(shot: Shot, others: Sequence[Shot]) -> bool:
    """Whether a shot that shows more has lost too much of the size, or of the surroundings, that the others have."""
    is_crowded = shot.clarity < min(_CLEAR_ENOUGH, _BEARABLE_LOSS * max(other.clarity for other in others))
    is_tiny = shot.legibility < 0.95 * min(COMFORT, *(other.legibility for other in others))
    return is_crowded or is_tiny or shot.closeness > max(LAST_ROOMY_CROP, *(other.closeness for other in others))


def is_cluttered(shot: Shot, others: Sequence[Shot]) -> bool:
    """Whether a shot has more windows on a board than any of its beats needs, or many piles that one does not."""

    def windows(each: Shot) -> int:
        return len(each.panels) - len({panel.region.id for panel in each.panels})

    def piles(each: Shot) -> int:
        return sum(not panel.window for panel in each.panels)

    spare = _SPARE_PILES - (piles(shot) < len(shot.panels))
    return windows(shot) > max(map(windows, others)) or piles(shot) > min(map(piles, others)) + spare


def is_unreadable(shot: Shot, others: Sequence[Shot]) -> bool:
    """Whether it is too small, or cut into windows, where the others are not."""
    is_tiny = shot.legibility < min(READABLE, *(other.legibility for other in others))
    return is_tiny or shot.closeness > max(LAST_WHOLE_CROP, *(other.closeness for other in others))
