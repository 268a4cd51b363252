"""Lays strips (a line of text, a picture) into columns and pages. Lengths are in mm."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from printkit.draw.shapes import Shape
from printkit.model.units import Box

_BETWEEN_BANDS, _LEAST_UNDER_A_TITLE = 3, 28


@dataclass(frozen=True)
class Strip:
    """`before` is the space above it, except at the top of a column. With `keep`, it stays with the next.

    A `wide` one spans the columns. One that `floats` lets what follows go first if it does not fit. `head` is repeated
    above it after a break. An `entry` of the contents is a level and a title.
    """

    height: float
    shapes: Sequence[Shape] = ()
    before: float = 0
    keep: bool = False
    wide: bool = False
    floats: bool = False
    new_page: bool = False
    head: tuple["Strip", ...] = ()
    links: Sequence[tuple[str, Box]] = ()
    anchor: str = ""
    entry: tuple[int, str] | None = None


class Laid(NamedTuple):
    strip: Strip
    column: int
    y: float


Chunk = list[Strip]


def kept_together(strips: Sequence[Strip]) -> list[Strip]:
    return [*(replace(strip, keep=True) for strip in strips[:-1]), *strips[-1:]]


def with_first(strips: Sequence[Strip], **changes: object) -> list[Strip]:
    return [replace(strips[0], **changes), *strips[1:]] if strips else []  # type: ignore[arg-type]


def paginate(strips: Iterable[Strip], height: float, columns: int) -> list[list[Laid]]:
    """Columns are balanced wherever something wide follows them, and at the end."""
    queue, pages = deque(_chunks(strips, height)), list[list[Laid]]()
    while queue:
        pages.append(_page(queue, height, columns))
    return pages


def _chunks(strips: Iterable[Strip], height: float) -> Iterator[Chunk]:
    """Runs that stay together, as far as a page allows."""
    chunk: Chunk = []
    for strip in strips:
        if chunk and strip.wide and not chunk[0].wide and chunk[-1].keep:
            chunk = [replace(each, wide=True) for each in chunk]
        if chunk and (not chunk[-1].keep or strip.wide != chunk[0].wide or _height([*chunk, strip]) > height * 0.95):
            yield chunk
            chunk = []
        chunk.append(strip)
    yield from filter(None, [chunk])


def _height(chunk: Chunk) -> float:
    return sum(strip.before + strip.height for strip in chunk)


def _stacked(chunk: Chunk, column: int, top: float, is_first: bool, resumes: bool = False) -> tuple[list[Laid], float]:
    """The strips from `top` down, and where they end."""
    strips, laid = [*chunk[0].head, *chunk] if is_first or resumes else chunk, []
    y = top - strips[0].before * is_first
    for strip in strips:
        laid.append(Laid(strip, column, y + strip.before))
        y += strip.before + strip.height
    return laid, y


def _page(queue: deque[Chunk], height: float, columns: int) -> list[Laid]:
    """Takes from the queue what fits."""
    page: list[Laid] = []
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
                page, y = page + laid, end
                queue.popleft()
            elif queue[0][0].floats and not floating:
                floating.append(queue.popleft())
            else:
                break
            continue
        run = [*takewhile(lambda chunk: not chunk[0].wide, queue)]
        top = y + _BETWEEN_BANDS * bool(page)
        laid, left, end = _filled(run, top, height, columns, forced=not page)
        if not left:
            laid, end = _balanced(run, top, height, columns) or (laid, end)
            following = queue[len(run)] if len(run) < len(queue) else None
            if following and following[0].floats and not floating and end + _height(following) > height:
                floating.append(following)
                del queue[len(run)]
                continue
        page, y = page + laid, end
        for _ in run:
            queue.popleft()
        queue.extendleft(reversed(left))
        if left:
            break
    queue.extendleft(floating)
    return page


def _filled(
    run: list[Chunk], top: float, bottom: float, columns: int, forced: bool = False
) -> tuple[list[Laid], list[Chunk], float]:
    """What is laid, what is left over, and where the longest column ends. With `forced`, a column takes something."""
    left, laid, lowest = deque(run), list[Laid](), top
    for column in range(columns):
        y, floating, resumes = top, list[Chunk](), False
        while left:
            strips, end = _stacked(left[0], column, y, y == top, resumes)
            if end <= bottom or (forced and y == top):
                laid, y, resumes = laid + strips, end, left.popleft()[0].floats
            elif left[0][0].floats and not floating:
                floating.append(left.popleft())
            else:
                break
        left.extendleft(floating)
        lowest = max(lowest, y)
    return laid, [*left], lowest


def _balanced(run: list[Chunk], top: float, bottom: float, columns: int) -> tuple[list[Laid], float] | None:
    for limit in range(int(top + sum(map(_height, run)) / columns * 0.9), int(bottom) + 1):
        laid, left, end = _filled(run, top, limit, columns)
        if not left:
            return laid, end
    return None
