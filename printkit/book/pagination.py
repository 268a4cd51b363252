"""Lays flowables, such as a line of text or a picture, into columns and pages. Lengths are in mm."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from printkit.draw.shapes import Shape
from printkit.model.units import Box

_BETWEEN_BANDS = 3
_LEAST_UNDER_A_TITLE = 28


@dataclass(frozen=True)
class Flowable:
    """Something that is placed whole: a line of text, a rule or a picture.

    `before` is the space above it, except at the top of a column. With `keep`, it stays with the next flowable. A
    `wide` one spans the columns. If one that `floats` does not fit, what follows it goes first. `head` is repeated
    above it after a break. `entry` is its level and title in the table of contents.
    """

    height: float
    shapes: Sequence[Shape] = ()
    before: float = 0
    keep: bool = False
    wide: bool = False
    floats: bool = False
    new_page: bool = False
    head: tuple["Flowable", ...] = ()
    links: Sequence[tuple[str, Box]] = ()
    anchor: str = ""
    entry: tuple[int, str] | None = None


class Placement(NamedTuple):
    flowable: Flowable
    column: int
    y: float


Chunk = list[Flowable]


def kept_together(flowables: Sequence[Flowable]) -> list[Flowable]:
    return [*(replace(flowable, keep=True) for flowable in flowables[:-1]), *flowables[-1:]]


def with_first(flowables: Sequence[Flowable], **changes: object) -> list[Flowable]:
    """Returns the flowables with these changes made to the first one."""
    return [replace(flowables[0], **changes), *flowables[1:]] if flowables else []  # type: ignore[arg-type]


def paginate(flowables: Iterable[Flowable], height: float, columns: int) -> list[list[Placement]]:
    """Returns the pages. Columns are balanced before anything wide, and at the end."""
    queue = deque(_chunks(flowables, height))
    pages = list[list[Placement]]()
    while queue:
        pages.append(_page(queue, height, columns))
    return pages


def _chunks(flowables: Iterable[Flowable], height: float) -> Iterator[Chunk]:
    """Yields the runs of flowables that stay together, as far as a page's height allows."""
    chunk: Chunk = []
    for flowable in flowables:
        if chunk and flowable.wide and not chunk[0].wide and chunk[-1].keep:
            chunk = [replace(each, wide=True) for each in chunk]
        if chunk and (
            not chunk[-1].keep or flowable.wide != chunk[0].wide or _height([*chunk, flowable]) > height * 0.95
        ):
            yield chunk
            chunk = []
        chunk.append(flowable)
    yield from filter(None, [chunk])


def _height(chunk: Chunk) -> float:
    return sum(flowable.before + flowable.height for flowable in chunk)


def _stacked(
    chunk: Chunk, column: int, top: float, is_first: bool, resumes: bool = False
) -> tuple[list[Placement], float]:
    """Places the flowables from `top` down, and returns them with the height at which they end."""
    flowables = [*chunk[0].head, *chunk] if is_first or resumes else chunk
    laid = []
    y = top - flowables[0].before if is_first else top
    for flowable in flowables:
        laid.append(Placement(flowable, column, y + flowable.before))
        y += flowable.before + flowable.height
    return laid, y


def _page(queue: deque[Chunk], height: float, columns: int) -> list[Placement]:
    """Fills one page, and removes what it used from the queue."""
    page: list[Placement] = []
    floating: list[Chunk] = []
    y = 0.0
    while queue and not (page and queue[0][0].new_page):
        if queue[0][0].wide:
            laid, end = _stacked(queue[0], 0, y, not page)
            under = (
                _BETWEEN_BANDS + max(_LEAST_UNDER_A_TITLE, _height(queue[1]))
                if queue[0][-1].keep and len(queue) > 1
                else 0
            )
            if end + under <= height or not page:
                page = page + laid
                y = end
                queue.popleft()
            elif queue[0][0].floats and not floating:
                floating.append(queue.popleft())
            else:
                break
            continue
        run = [*takewhile(lambda chunk: not chunk[0].wide, queue)]
        top = y + _BETWEEN_BANDS if page else y
        laid, left, end = _filled(run, top, height, columns, forced=not page)
        if not left:
            laid, end = _balanced(run, top, height, columns) or (laid, end)
            following = queue[len(run)] if len(run) < len(queue) else None
            if following and following[0].floats and not floating and end + _height(following) > height:
                floating.append(following)
                del queue[len(run)]
                continue
        page = page + laid
        y = end
        for _ in run:
            queue.popleft()
        queue.extendleft(reversed(left))
        if left:
            break
    queue.extendleft(floating)
    return page


def _filled(
    run: list[Chunk], top: float, bottom: float, columns: int, forced: bool = False
) -> tuple[list[Placement], list[Chunk], float]:
    """Returns what is placed, what is left over, and where the longest column ends.

    With `forced`, each column takes at least one chunk, even if it is too tall.
    """
    left = deque(run)
    laid = list[Placement]()
    lowest = top
    for column in range(columns):
        y = top
        floating = list[Chunk]()
        resumes = False
        while left:
            flowables, end = _stacked(left[0], column, y, y == top, resumes)
            if end <= bottom or (forced and y == top):
                laid = laid + flowables
                y = end
                resumes = left.popleft()[0].floats
            elif left[0][0].floats and not floating:
                floating.append(left.popleft())
            else:
                break
        left.extendleft(floating)
        lowest = max(lowest, y)
    return laid, [*left], lowest


def _balanced(run: list[Chunk], top: float, bottom: float, columns: int) -> tuple[list[Placement], float] | None:
    for limit in range(int(top + sum(map(_height, run)) / columns * 0.9), int(bottom) + 1):
        laid, left, end = _filled(run, top, limit, columns)
        if not left:
            return laid, end
    return None
