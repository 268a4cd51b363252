"""Finds cards by their own edges: outlines, backgrounds, pictures or clips of one size that lie side by side."""

from collections.abc import Sequence
from itertools import pairwise, product

from printkit.model.affine import grown
from printkit.model.units import Box, Size
from printkit.read.pdf.sizes import bleed_round, centre, centred, clusters, collide, encloses, is_usual, total_area
from printkit.read.pdf.survey import Survey, without_repeats

_MOST_BOXES = 400
_LEAST_SHORT_SIDE = 15
_WIDEST_FRAME_GAP = 14


def outlined(survey: Survey, boxes: Sequence[Box], wanted: Sequence[Size] = ()) -> list[Box]:
    """With `wanted`, only boxes of those sizes count, with or without bleed, and one is enough."""
    chosen: list[Box] = []
    sets = _sets(boxes, 1 if wanted else 2)
    if wanted:
        fits = ((bleed_round(each[0], size), each) for each in sets for size in wanted)
        found = sorted(((bleed, each) for bleed, each in fits if bleed is not None), key=lambda pair: abs(pair[0]))
        sets = [[grown(box, -bleed * (bleed > 1)) for box in each] for bleed, each in found]
    for each in sets:
        cards = each if wanted else _as_cut(each, sets)
        if not any(collide(card, other) for card in cards for other in chosen):
            chosen += cards + _unboxed(survey, cards, chosen)
    return chosen


def _sets(boxes: Sequence[Box], least: int) -> list[list[Box]]:
    """Groups the boxes by their size. Those that cover the most of the page come first."""
    sized = clusters(
        (box for box in boxes if min(box[2:]) >= _LEAST_SHORT_SIDE or max(box[2:]) > 35),
        lambda box: box[2],
        lambda box: box[3],
    )
    sets = [without_repeats(each) for each in sized if len(each) <= 3 * _MOST_BOXES]
    apart = (
        each
        for each in sets
        if len(each) >= least and not any(collide(a, b) for n, a in enumerate(each) for b in each[:n])
    )
    return sorted(apart, key=total_area, reverse=True)


def _as_cut(boxes: list[Box], sets: list[list[Box]]) -> list[Box]:
    """The outermost boxes may be bleed or whole rows round cards of a usual size, or only the frames on them."""
    if is_usual(boxes[0][2:]):
        return boxes
    for inner in (each for each in sets if is_usual(each[0][2:]) and total_area(each) > 0.7 * total_area(boxes)):
        if all(any(encloses(box, card) for card in inner) for box in boxes):
            return inner
    steps = [_places(boxes, axis) for axis in (0, 1)]
    across, down = (min((b - a for a, b in pairwise(places)), default=0) for places in steps)
    is_framed = all(0 < pitch - side < _WIDEST_FRAME_GAP for pitch, side in zip((across, down), boxes[0][2:]))
    return (
        [centred((across, down), centre(box)) for box in boxes]
        if is_framed and is_usual((across, down), 0.3)
        else boxes
    )


def _places(boxes: list[Box], axis: int) -> list[float]:
    return [each[0] for each in clusters([box[axis] for box in boxes], float, within=1)]


def _unboxed(survey: Survey, cards: list[Box], others: list[Box]) -> list[Box]:
    """A white card among the rest may have no box of its own."""
    places = ((x, y, *cards[0][2:]) for y, x in product(_places(cards, 1), _places(cards, 0)))
    found: list[Box] = []
    for box in places if len(cards) <= _MOST_BOXES else ():
        if not any(collide(box, other) for other in (*cards, *others, *found)) and not survey.is_blank(box):
            found.append(box)
    return found
