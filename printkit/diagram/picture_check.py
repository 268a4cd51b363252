"""Checks that each step's picture shows what the step names or moves: in the frame, uncovered, and large enough."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from printkit.diagram.legibility import LEAST_SPACE_PX, LEAST_UNCOVERED, READABLE, least_px
from printkit.diagram.picture import Label, Picture, Sprite
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.narration import Story, story_of
from printkit.diagram.story.subjects import subjects_of
from printkit.diagram.storyboard import Storyboard
from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import Outline
from printkit.draw.shapes import Group
from printkit.model.affine import apply, inverse, overlap
from printkit.model.problems import InputError, Problem
from printkit.model.units import Box, Point
from printkit.pages.examples.table_view import Item, PieceFace, TableSpot, TableView
from printkit.pages.rulebook import Rulebook
from printkit.verify.result import Run

_SAMPLES = 12
_LEAST_IN_FRAME = 0.75
_FEWER = "split the step with 'say', or name fewer things in it"


class Silhouettes(PieceArt):
    """The check needs only the pieces' shapes, and to draw their faces would take far longer."""

    def drawing(self, face: PieceFace, below: bool = False) -> Group:
        return self._drawings.setdefault((face, below), Group([]))


def picture_problems(runs: Iterable[Run], books: Sequence[Rulebook]) -> list[Problem]:
    """Returns warnings about the steps of the published examples, as a phone shows them."""
    published = [run for run in runs if not (run.problems or run.example.hidden or run.example.block.page.hidden)]
    problems = []
    for book in books:
        art = None
        for run in (run for run in published if run.example.block.page in book.chosen):
            try:
                art = art or Silhouettes(Painter(book.kit))
                faults = [*_faults_of_steps(story_of(run, book), art)]
            except Exception as error:  # a correct example must pass, whatever goes wrong with its pictures
                cause = error.problems[0] if isinstance(error, InputError) else repr(error)
                faults = [f"its pictures cannot be drawn: {cause}"]
            where, title = run.example.block.where, run.example.title
            problems += [Problem(where, f"{fault} [example: {title}]", warning=True) for fault in faults]
    return problems


def _faults_of_steps(story: Story, art: PieceArt) -> Iterator[str]:
    """Steps have the numbers that the site gives them."""
    for number, (beat, picture) in enumerate(zip(story.beats, Storyboard.for_phone(story, art).steps())):
        yield from (f"in the picture of step {number}, {fault}" for fault in faults_of(beat, picture))


def faults_of(beat: Beat, picture: Picture) -> list[str]:
    """Says what is wrong with each subject. Pieces that have the same fault are named together."""
    found: dict[str, dict[str, None]] = {}
    for spot in subjects_of(beat):
        table = next(table for table in reversed(beat.tables) if spot.region in table.regions)
        fault = _piece_fault(spot.item, picture, beat) if spot.item else _space_fault(spot, picture)
        if fault:
            found.setdefault(fault, {})[_name(spot, table)] = None
    return [f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} {fault}" for fault, names in found.items()]


def _name(spot: TableSpot, table: TableView) -> str:
    if not spot.item:
        return f"the space {spot.space}"
    place = f"on {spot.space}" if spot.space else f"in {table.regions[spot.region].name}"
    return f"{table.title(spot.item)} {place}"


def _space_fault(spot: TableSpot, picture: Picture) -> str:
    box = picture.spaces.get((spot.region, spot.space or ""))
    if not box or not overlap(box, (0, 0, *picture.size)):
        return f"out of the frame; {_FEWER}"
    return _too_small(max(box[2:]), LEAST_SPACE_PX)


def _too_small(length: float, least: float) -> str:
    if length >= least * READABLE:
        return ""
    return f"too small to recognise on a phone ({length:.0f} px of {least:.0f}); {_FEWER}"


def _piece_fault(item: Item, picture: Picture, beat: Beat) -> str:
    """A piece that moved must show where it is now, and not only as a ghost where it was."""
    stack = [(sprite, layer.clip) for layer in picture.layers for sprite in layer.sprites if sprite.pieces]
    own = [number for number, (sprite, _) in enumerate(stack) if item.id in sprite.pieces]
    now = beat.tables[-1].items.get(item.id)
    if now == item and item not in beat.tried:
        own = [number for number in own if not stack[number][0].ghost]
    faults = [_sprite_fault(stack, number, picture, beat) for number in own]
    return min(faults, key=len, default=f"out of the frame; {_FEWER}")


def _sprite_fault(stack: Sequence[tuple[Sprite, Box | None]], number: int, picture: Picture, beat: Beat) -> str:
    sprite, clip = stack[number]
    assert sprite.edge
    points = [apply(sprite.matrix, *point) for point in _samples(sprite.edge)]
    frame = overlap(clip or (0, 0, *picture.size), (0, 0, *picture.size))
    seen = [point for point in points if frame and _holds(frame, point)]
    if len(seen) < _LEAST_IN_FRAME * len(points):
        return f"out of the frame; {_FEWER}"
    for cover, left in _uncovered(seen, sprite, stack[number + 1 :], picture, beat):
        if len(left) < LEAST_UNCOVERED * len(points):
            return f"hidden under {cover}"
    return _too_small(max(sprite.box[2:]), least_px(sprite.mm))


def _uncovered(
    points: list[Point], sprite: Sprite, higher: Sequence[tuple[Sprite, Box | None]], picture: Picture, beat: Beat
) -> Iterator[tuple[str, list[Point]]]:
    """Yields each thing that lies on a sprite, and the points that it leaves in view. Its like does not hide it."""
    for other, clip in higher:
        is_like = other.drawing is sprite.drawing
        if other.edge and not (other.ghost or other.clip or is_like) and overlap(other.extent, sprite.extent):
            back = inverse(other.matrix)
            points = [
                at for at in points if not (other.edge.contains(*apply(back, *at)) and (not clip or _holds(clip, at)))
            ]
            table = next((each for each in reversed(beat.tables) if other.pieces[0] in each.items), beat.tables[0])
            item = table.items.get(other.pieces[0]) or next(each for each in beat.tried if each.id in other.pieces)
            yield f"{table.title(item)}; make the upper piece smaller, or give the space a 'spread'", points
    for badge in (mark.outline.bounds for mark in picture.marks if not isinstance(mark, Label) and mark.fill):
        points = [point for point in points if not _holds(badge, point)]
    yield f"the labels; {_FEWER}", points


def _holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[0] + box[2] and box[1] <= point[1] <= box[1] + box[3]


@lru_cache(maxsize=256)
def _samples(edge: Outline) -> list[Point]:
    """Points spread evenly over a piece."""
    x, y, width, height = edge.bounds
    shares = [(number + 0.5) / _SAMPLES for number in range(_SAMPLES)]
    points = [(x + across * width, y + down * height) for across in shares for down in shares]
    return [point for point in points if edge.contains(*point)] or points
