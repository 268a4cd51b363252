"""Compares measured sizes and places, which are never quite exact."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from printkit.model.affine import grown, overlap
from printkit.model.units import CARD_SIZES, INCH, Box, Point, Size

T = TypeVar("T")
SAME_MM = 0.6
LEAST_SIDE = 10.0
MOST_BLEED = 7.0
BLEEDS = (INCH / 8, 3.0, 0.12 * INCH)  # what print shops' templates have
_LARGEST_CARD = (130, 180)
# Poker cards are also made in whole millimetres.
USUAL_SIZES = (*CARD_SIZES.values(), (63, 88))


def is_same(one: Iterable[float], other: Iterable[float], within: float = SAME_MM) -> bool:
    return all(abs(a - b) <= within for a, b in zip(one, other))


def is_same_card(one: Size, other: Size, within: float = SAME_MM) -> bool:
    """Whether two sizes are equal, either way round."""
    return is_same(sorted(one), sorted(other), within)


def could_be_card(size: Size) -> bool:
    short, long = sorted(size)
    return LEAST_SIDE <= short <= _LARGEST_CARD[0] and long <= min(_LARGEST_CARD[1], 5 * short)


def is_usual(size: Size, within: float = SAME_MM) -> bool:
    return any(is_same_card(size, usual, within) for usual in USUAL_SIZES)


def bleed_round(box: Box, size: Size) -> float | None:
    """Returns how far a box reaches past a card of this size, if that is the same all round and could be bleed."""
    across, down = ((own - card) / 2 for own, card in zip(sorted(box[2:]), sorted(size)))
    return (across + down) / 2 if abs(across - down) < SAME_MM and -SAME_MM < across < MOST_BLEED else None


def total_area(boxes: Iterable[Box]) -> float:
    return sum(box[2] * box[3] for box in boxes)


def in_mm(corners: Iterable[int], per_mm: float) -> Box:
    """Turns the left, top, right and bottom of some pixels into a box."""
    left, top, right, bottom = (value / per_mm for value in corners)
    return left, top, right - left, bottom - top


def centre(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def centred(size: Size, point: Point) -> Box:
    return point[0] - size[0] / 2, point[1] - size[1] / 2, *size


def holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[0] + box[2] and box[1] <= point[1] <= box[1] + box[3]


def encloses(outer: Box, inner: Box) -> bool:
    return all(holds(grown(outer, SAME_MM), (inner[0] + inner[2] * n, inner[1] + inner[3] * n)) for n in (0, 1))


def collide(one: Box, other: Box) -> bool:
    """Whether two boxes overlap by more than the width of a line."""
    shared = overlap(one, other)
    return shared is not None and min(shared[2:]) > SAME_MM


def clusters(things: Iterable[T], *measures: Callable[[T], float], within: float = SAME_MM / 2) -> list[list[T]]:
    """Groups the things that are alike in every measure, in the order of those measures."""
    groups = [list(things)]
    for measure in measures:
        split: list[list[T]] = []
        for group in groups:
            least = None
            for thing in sorted(group, key=measure):
                if least is None or measure(thing) - least > within:
                    least = measure(thing)
                    split.append([])
                split[-1].append(thing)
        groups = split
    return groups


def in_reading_order(boxes: Iterable[Box]) -> list[Box]:
    return [box for row in clusters(boxes, lambda box: box[1], within=3) for box in sorted(row)]
