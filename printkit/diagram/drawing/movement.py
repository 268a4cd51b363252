"""Marks what happened: arrows along the ways that pieces took, rings round what is named, and crosses."""

import math
from collections.abc import Iterator, Sequence

from printkit.diagram.drawing import marks
from printkit.diagram.drawing.piece_layers import ghost_of, is_replaced, is_under_its_like
from printkit.diagram.drawing.stage import Stage, middle, ring_round
from printkit.diagram.picture import Sprite
from printkit.diagram.story.beat_changes import gone_home, is_carried, is_in_play, is_swept, swept_piles
from printkit.diagram.story.piece_changes import Change, piece_changes
from printkit.diagram.story.ways import gone_unseen, waypoints
from printkit.draw.geometry import Outline, rectangle
from printkit.draw.shapes import Path
from printkit.model.affine import grown, overlap, union
from printkit.model.units import Box, Point
from printkit.pages.examples.table_view import Item

# So many moves of one kind get one arrow.
_BUNDLE = 3
_COMPACT = 1.33
_TIP_INSIDE = 3
# A move no longer than so many times the piece's size is too short for a curve.
_BESIDE = 1.3


def link_marks(stage: Stage) -> Iterator[Path]:
    """Joins the pieces that the rules say are linked, from the edge of one to the edge of the other."""
    for ends in stage.after.links:
        one, other = (stage.box(spot) for spot in ends)
        if one and other:
            yield from marks.link(middle(one), middle(other), min(*one[2:], *other[2:]) * 0.36)


def movement_marks(stage: Stage) -> Iterator[Path]:
    yield from _rings(stage)
    yield from _departures(stage)
    yield from _arrows(stage)
    yield from _draws(stage)
    for reach in stage.beat.reaches:
        start, end = map(stage.box, reach)
        if start and end:
            yield from marks.arrow([middle(start), middle(end)], min(end[2:]) * 0.35, marks.MOVED, dashed=True)
    for item in stage.beat.visitors:
        if sprite := stage.sprite(item, stage.after):
            if home := stage.sprite(gone_home(item, stage.beat), stage.after):
                yield from marks.arrow([sprite.centre, home.centre], _short_of(home, sprite.centre))
            else:
                yield from marks.dashed_ring(ring_round(sprite))


def _own_moves(stage: Stage) -> list[Change]:
    swept = swept_piles(stage.beat)
    return [change for change in stage.moved if not (is_carried(change, stage.beat) or is_swept(change, swept))]


def _has_arrow(stage: Stage, change: Change) -> bool:
    return bool(change.travels and stage.sprite(change.old, stage.before) and stage.sprite(change.new, stage.after))


def _rings(stage: Stage) -> Iterator[Path]:
    """Rings what is new or changed, and what the game's own sentences name. Of a piece in a larger one, only that."""
    beat = stage.beat
    items = [change.new for change in _own_moves(stage) if change.new and not _has_arrow(stage, change)]
    if not beat.refused:
        is_written = any(sentence.is_written for sentence in beat.sentences)
        places = {item.spot[:2] for change in stage.moved for item in change if item and item.space}
        moved = {item.id for change in stage.moved for item in change if item}
        spots = (spot for spot in (*beat.touched, *([] if is_written else beat.named)) if spot[:2] not in places)
        named = (spot.item for spot in spots if spot.item and spot.item.id not in moved)
        items += [item for item in named if item == stage.after.items.get(item.id)]
    sprites = {
        sprite.extent: sprite for item in items if not item.below and (sprite := stage.sprite(item, stage.after))
    }
    for box, sprite in sprites.items():
        larger = (other for other in sprites if other[2] * other[3] > box[2] * box[3])
        if not any(overlap(grown(other, 3), box) == box for other in larger):
            yield from marks.ring(ring_round(sprite))


def _departures(stage: Stage) -> Iterator[Path]:
    """Frames each piece that left the table, and all that were swept out of one pile together."""
    under_picture = gone_unseen(stage.beat)
    for change in (change for change in _own_moves(stage) if change.old not in under_picture):
        if not change.new and (ghost := ghost_of(stage, change)) and not is_under_its_like(stage, ghost):
            yield from marks.dashed_ring(ring_round(ghost))
    swept = swept_piles(stage.beat)
    for source in swept:
        left = (each for each in stage.moved if each.old and each.old.region == source and is_swept(each, swept))
        ghosts = [ghost for each in left if (ghost := ghost_of(stage, each))]
        if ghosts:
            yield from marks.dashed_ring(rectangle(*grown(union([ghost.extent for ghost in ghosts]), 2), 4))


def _arrows(stage: Stage) -> Iterator[Path]:
    """Pieces that moved as one figure share an arrow, and so do several moves of one kind."""
    figures: dict[str, list[Change]] = {}
    for change in _own_moves(stage):
        old, new = change
        if old and new and _has_arrow(stage, change):
            together = old.zone == new.zone and old.space and new.space
            figures.setdefault(together and new.zone.rpartition(".")[0] or new.id, []).append(change)
        elif old and not new and (way := _way(stage, change)) and len(way) > 1:
            yield from marks.arrow([stop.centre for stop in way], _short_of(way[-1], way[-2].centre))
    leaders = (change for own in figures.values() for change in _leaders(own))
    distinct = {tuple((item.region, item.space or item.face) for item in change if item): change for change in leaders}
    bundles: dict[object, list[Change]] = {}
    for change in distinct.values():
        bundles.setdefault(_kind_of_move(change), []).append(change)
    for changes in bundles.values():
        ways = {change: _way(stage, change) for change in changes}
        if len(ways) >= _BUNDLE:
            yield from _one_for_all([*ways.values()])
            continue
        for change, way in ways.items():
            points = [stop.centre for stop in way]
            if change.old and is_replaced(stage, change.old):
                points[0] = _rim(way[0].extent, points[1])
            leaps = _leaps(stage, change) and math.dist(*points[-2:]) > _BESIDE * min(way[-1].box[2:])
            yield from marks.arrow(points, _short_of(way[-1], points[-2]), leaps=leaps)


def _kind_of_move(change: Change) -> object:
    """Moves are of one kind if they lead from one place into one pile, or shift a zone's pieces by the same step."""
    old, new = change
    assert old and new
    if not (new.space or new.on):
        return old.region, new.region
    return (new.zone, _shift(change)) if old.space and old.spot.region == new.region and not new.on else change


def _shift(change: Change) -> tuple[int, int]:
    assert change.old and change.new
    return round(change.new.x - change.old.x), round(change.new.y - change.old.y)


def _leaders(figure: Sequence[Change]) -> Sequence[Change]:
    """A figure that slid has the arrow of its top piece. One that turned has two at most, or its longest."""
    if len({*map(_shift, figure)}) > 1 and len({each.new.space for each in figure if each.new}) <= 2:
        return figure
    return [max(reversed(figure), key=lambda change: math.hypot(*_shift(change)))]


def _way(stage: Stage, change: Change) -> list[Sprite]:
    old, new = change
    stops = (stage.sprite(stop, stage.before) for stop in waypoints(old, new, stage.beat))
    return [*filter(None, [stage.sprite(old, stage.before), *stops, stage.sprite(new, stage.after)])]


def _leaps(stage: Stage, change: Change) -> bool:
    """Whether the piece went to a space that its own is not linked to. A straight arrow would show a way."""
    old, new = change
    if not (old and new and old.space and new.space and old.region == new.region):
        return False
    start, end = stage.space(old.spot), stage.space(new.spot)
    return bool(start.links) and end.id not in start.links and start.id not in end.links


def _one_for_all(ways: Sequence[Sequence[Sprite]]) -> Iterator[Path]:
    """One frame goes round the pieces, unless it would take in others too."""
    start, end = (grown(union([way[index].extent for way in ways]), 2) for index in (0, -1))
    if end[2] * end[3] <= _COMPACT * sum(way[-1].extent[2] * way[-1].extent[3] for way in ways):
        yield from marks.ring(rectangle(*end, 4))
    else:
        yield from (path for way in ways for path in marks.ring(ring_round(way[-1])))
    if overlap(start, end):
        yield from marks.arrow([middle(start), middle(end)], 0)
    else:
        one, other = min(
            ((way[0], to[-1]) for way in ways for to in ways),
            key=lambda ends: math.dist(ends[0].centre, ends[1].centre),
        )
        yield from marks.arrow([one.centre, other.centre], _short_of(other, one.centre))


def _draws(stage: Stage) -> Iterator[Path]:
    """Leads from a deck or a bag that is in view to what came out of it, unless that would add to a tangle."""
    reached = {change.new.region for change in stage.moved if change.new and _has_arrow(stage, change)}
    shown = {new.id for old, new in stage.moved if new and not old and new.region not in reached}
    drawn = []
    for old, new in piece_changes(stage.before, stage.after):
        if old and new and new.id in shown and stage.before.regions[old.region].kind in ("deck", "bag"):
            drawn.append((stage.sprite(old, stage.before), stage.sprite(new, stage.after)))
    for start, end in drawn if len(drawn) < _BUNDLE else ():
        if start and end:
            yield from marks.arrow([start.centre, end.centre], _short_of(end, start.centre))


def refusal_marks(stage: Stage) -> Iterator[Path]:
    """Crosses out where a refused move would have gone, unless a legal move in the same picture went there.

    The other pieces that the refusal speaks of get a thin ring.
    """
    beat = stage.beat
    others = (spot for spot in (*beat.touched, *beat.named) if beat.refused and spot.item and spot not in beat.crossed)
    for spot in dict.fromkeys(
        spot for spot in others if spot[:2] not in [each[:2] for each in beat.crossed if each.space]
    ):
        yield from (path for outline in stage.outlines(spot) for path in marks.ring(outline, marks.INK, marks.THIN))
    for item in beat.tried:
        if sprite := stage.sprite(item, stage.after):
            yield from _crossed_out([ring_round(sprite)], sprite.extent)
    for aim in (aim for aim in beat.aims if not is_in_play(aim[0], beat)):
        start, end = map(stage.box, aim)
        if start and end:
            yield from marks.arrow([middle(start), middle(end)], min(end[2:]) * 0.3, marks.REFUSED, dashed=True)
    reached = {new.spot[:2] for _, new in stage.moved if new and new.space}
    for spot in beat.crossed:
        if spot[:2] not in reached and not is_in_play(spot, beat) and (box := stage.box(spot)):
            radius = min(max(min(box[2:]) * 0.26, 6), 14)
            lying: Item | None = spot.item or stage.top_piece(spot)
            movers = [each for each in beat.touched if each.item and each.region == spot.region and not spot.item]
            if beat.refused and movers and movers[0].space and (origin := stage.box(movers[0])):
                short_by = min(box[2:]) / 2 if lying else radius * 1.3
                yield from marks.arrow([middle(origin), middle(box)], short_by, marks.REFUSED, dashed=True)
            yield from _crossed_out(stage.outlines(spot), box) if lying else marks.cross(middle(box), radius)


def _crossed_out(outlines: Sequence[Outline], box: Box) -> Iterator[Path]:
    """A cross in the middle would hide the piece, so it has a ring, and the cross is on its corner."""
    for outline in outlines:
        yield from marks.ring(outline, marks.REFUSED)
    radius = min(max(min(box[2:]) * 0.16, 5), 10)
    inset = min(box[2:]) * 0.12
    yield from marks.cross((box[0] + inset, box[1] + box[3] - inset), radius)


def _short_of(sprite: Sprite, start: Point) -> float:
    """How far from a piece's middle an arrow ends: just inside its edge, where it hides nothing that is printed."""
    to_edge = min(math.dist(sprite.centre, _rim(sprite.extent, start)), 0.6 * min(sprite.extent[2:]))
    # From far above it may come through a pile's title, which would hide its head.
    is_from_above = start[1] < sprite.extent[1] - max(sprite.extent[2:])
    return to_edge - _TIP_INSIDE * (3 if is_from_above else 1)


def _rim(box: Box, target: Point) -> Point:
    """The point at which a line from the middle of the box to the target leaves it."""
    x, y = middle(box)
    share = 0.5 / max(abs(target[0] - x) / max(box[2], 1), abs(target[1] - y) / max(box[3], 1), 0.5)
    return x + (target[0] - x) * share, y + (target[1] - y) * share
