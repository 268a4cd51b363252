"""Lays the boards, and then the pieces in the order of the scene, with a ghost where one has left."""

from collections.abc import Iterator
from itertools import groupby

from printkit.diagram.drawing.stage import Stage
from printkit.diagram.layout.panel import Panel
from printkit.diagram.picture import Layer, Sprite
from printkit.diagram.story.piece_changes import Change
from printkit.model.affine import overlap
from printkit.model.units import Box
from printkit.pages.examples.table_view import Item

_GHOST_TILT = 12

_Placed = tuple[Sprite, Box | None]


def piece_layers(stage: Stage) -> list[Layer]:
    panels = [panel for panel in stage.panels if panel.region.id in stage.after.regions]
    boards = [Layer([_board(stage, panel)], panel.box) for panel in panels if panel.board_size]
    stacked = [each for panel in panels for each in _stack(stage, panel)]
    # One that is on its way from another panel passes over everything, and takes along what lies on it.
    stacked.sort(key=lambda each: each[1] is None)
    extras = [stage.sprite(item, stage.after) for item in stage.beat.visitors]
    stacked += [(sprite._replace(ghost=True), None) for sprite in extras if sprite]
    extras = [stage.sprite(item, stage.after) for item in stage.beat.tried]
    stacked += [(sprite._replace(appears=True), None) for sprite in extras if sprite]
    runs = groupby(stacked, lambda each: each[1])
    whole = {panel.box for panel in panels if not panel.window}
    return boards + [Layer([sprite for sprite, _ in own], None if clip in whole else clip) for clip, own in runs]


def ghost_of(stage: Stage, change: Change) -> Sprite | None:
    """Returns a piece where it was."""
    ghost = stage.sprite(change.old, stage.before)
    if not (ghost and change.old):
        return None
    return ghost._replace(ghost=True, angle=ghost.angle - _GHOST_TILT * is_replaced(stage, change.old))


def is_under_its_like(stage: Stage, ghost: Sprite) -> bool:
    """Whether the ghost is of one piece of a heap that is still there. The heap's count tells of it."""
    sprites = (stage.sprite(item, stage.after) for item in stage.after.items.values())
    return any(each and (each.drawing, each.centre) == (ghost.drawing, ghost.centre) for each in sprites)


def is_replaced(stage: Stage, old: Item) -> bool:
    """Whether another piece now lies in the slot of a market that this one left, and would hide its ghost."""
    places = ((item.region, item.slot) for item in stage.after.items.values())
    return old.slot is not None and (old.region, old.slot) in places


def _board(stage: Stage, panel: Panel) -> Sprite:
    """A board that nothing prints is drawn as the outlines of its spaces."""
    assert panel.board_size
    width, height = panel.board_size
    if panel.region.board:
        drawing = stage.art.drawing(panel.region.board)
    else:
        drawing = stage.art.bare_board(stage.after.spaces(panel.region.id))
    return Sprite(drawing, panel.board_size, panel.point(width / 2, height / 2), panel.zoom)


def _stack(stage: Stage, panel: Panel) -> list[_Placed]:
    """Returns a panel's sprites from the bottom up. Each has the panel's box, unless it must not be cut off there."""
    stack: list[_Placed] = []
    for sprite in _with_ghosts(stage, panel, [*_lying(stage, panel)]):
        leaps = sprite.origin and not overlap(panel.box, (*sprite.origin, 0, 0))
        is_on_leaper = any(clip is None and overlap(other.extent, sprite.extent) for other, clip in stack)
        stack.append((sprite, None if leaps or is_on_leaper else panel.box))
    return stack


def _lying(stage: Stage, panel: Panel) -> Iterator[Sprite]:
    """Pieces that look the same in the same place are one sprite, which is as high as the top one."""
    arrivals = {new.id: old for old, new in (*stage.moved, *stage.passed) if new and Change(old, new).travels}
    heaps: dict[object, Sprite] = {}
    for item in (item for item in stage.after.items.values() if item.region == panel.region.id):
        in_part = panel.shows(item.x, item.y, max(stage.art.size(item.face)) / 2)
        centre = panel.point(item.x, item.y) if in_part else panel.centre(item, stage.after)
        if centre is None:
            continue
        sprite = stage.sprite_at(item, panel, centre)
        if item.id in arrivals and panel.centre(item, stage.after):
            start = stage.sprite(arrivals[item.id], stage.before)
            sprite = sprite._replace(origin=start and start.centre, appears=not start)
        # The heap stays in view under one that slides onto it.
        key = item.face, item.angle, centre, sprite.origin, sprite.appears
        under = heaps.pop(key, None)
        heaps[key] = sprite._replace(pieces=under.pieces + sprite.pieces) if under else sprite
    yield from heaps.values() if panel.window else sorted(heaps.values(), key=lambda sprite: _height(stage, sprite))


def _height(stage: Stage, sprite: Sprite) -> tuple[bool, bool]:
    """In a pile, what has just come lies on its like, and a rider on both."""
    return bool(stage.after.items[sprite.pieces[0]].on), bool(sprite.origin or sprite.appears)


def _with_ghosts(stage: Stage, panel: Panel, sprites: list[Sprite]) -> list[Sprite]:
    """A ghost lies on what lay under the piece and is still there, and under everything else."""
    order = {name: number for number, name in enumerate(stage.before.items)}
    left = [change for change in stage.moved if change.old and change.travels and change.old.region == panel.region.id]
    moved = {change.new.id for change in stage.moved if change.new and change.travels}
    ghosts: dict[object, Sprite] = {}
    for change in sorted(left, key=lambda change: order.get(change.old.id if change.old else "", 0)):
        ghost = ghost_of(stage, change)
        if ghost and overlap(panel.box, (*ghost.centre, 0, 0)):
            like = ghosts.get((ghost.drawing, ghost.centre))
            ghosts[ghost.drawing, ghost.centre] = ghost._replace(pieces=(*(like.pieces if like else ()), *ghost.pieces))
    stack = [*sprites]
    for ghost in ghosts.values():
        is_under = [
            (other.ghost or (other.pieces[0] not in moved and other.drawing is not ghost.drawing))
            and order.get(other.pieces[0], len(order)) < order.get(ghost.pieces[0], 0)
            and bool(overlap(other.extent, ghost.extent))
            for other in stack
        ]
        stack.insert(max((number + 1 for number, under in enumerate(is_under) if under), default=0), ghost)
    return stack
