"""Pictures of positions, drawn from `placements()` with the printed faces."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from printkit.draw.geometry import Outline, bounds_of, placed, rectangle
from printkit.draw.painter import Painter
from printkit.draw.shapes import Group, Path, Shape, leaves
from printkit.engine import BOX, SUPPLY, Placement
from printkit.engine.scene import spread
from printkit.model.board import Space
from printkit.model.colours import WHITE, Colour
from printkit.model.units import Box, Size

_HIGHLIGHT: Colour = (230, 0, 110)
_HOLE: Colour = (35, 30, 45)
_WHOLE_BOARD_MM, _LEAST_CROP_MM, _CROP_MARGIN_MM = 200, 105, 32
_NEAR_MM = 85
_ROW_MM, _GAP_MM, _MOST_PILES = 200, 4, 6

Position = list[Placement]


@dataclass
class Panel:
    """One zone of a position. `words` describe it."""

    title: str
    drawing: Group
    size: Size
    words: str


def changes(before: Position, after: Position) -> set[Placement]:
    """What lies differently, on either side."""
    old, new = Counter(before), Counter(after)
    return {placement for placement in (old - new) + (new - old) if placement.zone != BOX}


def _holes_darkened(shape: Shape) -> Shape:
    if isinstance(shape, Group):
        return Group(map(_holes_darkened, shape.shapes), shape.matrix, shape.clip)
    return replace(shape, fill=_HOLE) if isinstance(shape, Path) and shape.role == "cut" else shape


class Diagrams:
    """`looks` holds each piece's drawing and size, so that the site can store it once, as a file."""

    def __init__(self, painter: Painter) -> None:
        self.painter, self.kit = painter, painter.kit
        self.looks: dict[Group, Size] = {}
        self._by_face: dict[object, Group] = {}

    def look(self, placement: Placement) -> Group:
        component = self.kit.components[placement.component]
        piece = component.pieces[placement.id]
        key: object = (piece, placement.back, placement.side, placement.below)
        if placement.back:
            # Identical backs are one drawing, so a pile of them shows as one pile and betrays nothing.
            key = (component, piece.back and self.painter.row_face(piece.back, piece, component.size))
        if key not in self._by_face:
            look = self.painter.look(component, piece, placement.back, placement.side)
            self._by_face[key] = Group([_holes_darkened(look)]) if placement.below else look
            self.looks[self._by_face[key]] = component.size
        return self._by_face[key]

    def frames(self, positions: list[Position], context: set[Placement], words: list[list[str]]) -> list[list[Panel]]:
        """The panels of each position: the zones that change or that `context` names, cropped to the action.

        `words` are those of the move that led to each position; the spaces that they name are kept in view.
        """
        moved = [changes(before, after) for before, after in zip(positions, positions[1:])]
        present = {placement for position in positions for placement in position}
        named = {word for move in words for word in move}
        action = {placement for placement in set().union(*moved) if placement.zone != SUPPLY}
        action |= {p for p in present if p.id in named and not p.back and p.zone != BOX and p.space is not None}
        setting = (p for p in context & present if p.zone != SUPPLY)
        interest = action | {p for p in setting if not action or self._bears_on(p, action, positions[0])}
        order = list(dict.fromkeys(placement.zone for position in positions for placement in position))
        zones = [zone for zone in order if any(placement.zone == zone for placement in interest)] or order[:1]
        frames: list[list[Panel]] = [[] for _ in positions]
        for zone in zones:
            own = [[placement for placement in position if placement.zone == zone] for position in positions]
            spaces = {p.space for p in interest if p.zone == zone and p.space} | (named if zone == order[0] else set())
            wanted = {self.look(placement) for placement in interest if placement.zone == zone}
            for frame, placements, marked in zip(frames, own, [set(), *moved]):
                frame.append(self._panel(zone, placements, {p for p in marked if p.zone == zone}, spaces, wanted))
        return frames

    def _bears_on(self, placement: Placement, action: set[Placement], position: Position) -> bool:
        """On a board that is cropped, only what lies near the action is worth the room."""
        hosts = (self.kit.components[p.component] for p in position if p.zone == placement.zone)
        board = next((host for host in hosts if placement.space in host.spaces), None)
        if board is None or max(board.size) <= _WHOLE_BOARD_MM:
            return True
        here = board.spaces[placement.space or ""]
        near = (board.spaces[p.space] for p in action if p.zone == placement.zone and p.space in board.spaces)
        return any(math.dist((here.x, here.y), (space.x, space.y)) < _NEAR_MM for space in near)

    def table(self, position: Position) -> tuple[Group, Size]:
        """A whole position in one drawing."""
        zones = dict.fromkeys(placement.zone for placement in position if placement.zone != BOX)
        panels = [self._panel(zone, [p for p in position if p.zone == zone], set(), None, None) for zone in zones]
        area = sum((panel.size[0] + 10) * (panel.size[1] + 16) for panel in panels)
        return self.side_by_side(
            panels, max([(area * 1.7) ** 0.5, *(panel.size[0] for panel in panels)]), area**0.5 / 17
        )

    def side_by_side(self, panels: list[Panel], width: float, points: float) -> tuple[Group, Size]:
        """Titled panels in columns, tallest first, wrapping to new bands at `width`."""
        label, gap = points * 0.5, points * 0.35
        shapes: list[Shape] = []
        x = y = top = bottom = column_width = right = 0.0
        for panel in sorted(panels, key=lambda panel: -round(panel.size[1] / 20)):
            own_width, height = max(panel.size[0], len(panel.title) * points * 0.19), panel.size[1] + label
            if y + height > bottom or x + own_width > width:
                x, y, column_width = x + column_width + (gap if column_width else 0), top, 0
                if x and x + own_width > width:
                    x, y, top = 0, bottom + gap, bottom + gap
            title = self.painter.write(panel.title, (0, 0, own_width, label), points, True, colour=(60, 60, 60))
            shapes.append(Group([*title, Group([panel.drawing], placed(0, label))], placed(x, y)))
            column_width, bottom, right = (
                max(column_width, own_width),
                max(bottom, y + height),
                max(right, x + own_width),
            )
            y += height + gap
        return Group(shapes), (max(right, 1), max(bottom, 1))

    def _panel(
        self, zone: str, placements: Position, marked: set[Placement], focus: set[str] | None, wanted: set[Group] | None
    ) -> Panel:
        hosts = [p for p in placements if p.space is None and self.kit.components[p.component].boards]
        loose = [p for p in placements if p.space is None and p not in hosts and p.copies]
        blocks = [self._host(host, placements, marked, focus) for host in hosts]
        piles: dict[Group, Position] = {}
        for placement in loose:
            piles.setdefault(self.look(placement), []).append(placement)
        if wanted is not None and len(piles) > _MOST_PILES:
            piles = {look: pile for look, pile in piles.items() if look in wanted}
        changed_looks = {self.look(placement) for placement in marked if placement.space is None}
        for look, pile in piles.items():
            size = self.looks[look]
            piece = self._piece(pile[0]._replace(copies=sum(p.copies for p in pile)), 1, look in changed_looks)
            blocks.append((Group([piece], placed(size[0] / 2, size[1] / 2)), size))
        drawing, size = _flow(
            blocks or [(Group(self.painter.write("*empty*", (0, 0, 24, 8), 14, colour=(135, 135, 135))), (24, 8))]
        )
        in_view = [p for p in placements if p.space is not None and (focus is None or p.space in focus)]
        return Panel(zone, drawing, size, self._describe(zone, in_view, piles.values()))

    def _host(
        self, host: Placement, placements: Position, marked: set[Placement], focus: set[str] | None
    ) -> tuple[Group, Size]:
        component = self.kit.components[host.component]
        spaces = component.spaces
        left, top, width, height = window = _crop(
            component.size, [spaces[name] for name in focus or () if name in spaces]
        )
        shapes: list[Shape] = [self.look(host)]
        stacks: dict[str, Position] = {}
        for placement in placements:
            if placement.space in spaces and placement.copies:
                stacks.setdefault(placement.space, []).append(placement)
        for name, stack in stacks.items():
            space = spaces[name]
            if left - 10 < space.x < left + width + 10 and top - 10 < space.y < top + height + 10:
                shapes += self._stack(host, space, stack, marked)
        return Group([Group(shapes, clip=rectangle(*window))], placed(-left, -top)), (width, height)

    def _stack(self, host: Placement, space: Space, stack: Position, marked: set[Placement]) -> Iterable[Shape]:
        """A space's `fit` column shrinks pieces to that many mm, and `spread` sets those that share it apart."""
        above = [placement for placement in stack if not placement.below]
        for index, placement in enumerate([p for p in stack if p.below] + above, len(above) - len(stack)):
            size = self.kit.components[placement.component].size
            scale = 1.0 if placement.below else min(1.0, float(space.values.get("fit") or 1e9) / max(size))
            right, down = (0, 0) if placement.below else spread(space, index, len(above))
            piece = Group(
                [self._piece(placement, scale, placement in marked and not placement.below)],
                placed(space.x + right, space.y + down),
            )
            yield Group([piece], clip=self._holes(host)) if placement.below else piece

    def _holes(self, host: Placement) -> Outline:
        cuts = (
            shape.outline.transformed(matrix)
            for shape, matrix in leaves(self.look(host))
            if isinstance(shape, Path) and shape.role == "cut"
        )
        return Outline([("M", (0, 0)), *(segment for outline in cuts for segment in outline.segments)])

    def _piece(self, placement: Placement, scale: float, marked: bool) -> Group:
        """Centred on the origin."""
        component = self.kit.components[placement.component]
        width, height = component.size[0] * scale, component.size[1] * scale
        look = Group([self.look(placement)], placed(-width / 2, -height / 2, 0, (scale, scale)))
        shapes: list[Shape] = [Group([look], placed(0, 0, placement.angle)) if placement.angle else look]
        if marked:
            radius = 1.5 if component.shape == "rect" else width
            shapes.append(
                Path(
                    rectangle(-width / 2 - 0.6, -height / 2 - 0.6, width + 1.2, height + 1.2, radius),
                    None,
                    _HIGHLIGHT,
                    1.1,
                )
            )
        if placement.copies > 1:
            unit = max(4.5, min(width, height) / 5)
            badge = (width / 2 - 1.9 * unit + 1.5, height / 2 - unit + 1.5, 1.9 * unit, unit)
            shapes.append(Path(rectangle(*badge, unit), _HOLE, WHITE, 0.3))
            shapes += self.painter.write(
                f"**×{placement.copies}**", badge, unit * 2.2, colour=WHITE, align="center", valign="middle"
            )
        return Group(shapes)

    def _describe(self, zone: str, on_spaces: Position, piles: Iterable[Position]) -> str:
        def name(placement: Placement, count: int) -> str:
            component = self.kit.components[placement.component]
            piece = component.pieces[placement.id]
            words = (
                f"{component.name}, back up"
                if placement.back
                else piece.values.get("name") or f"{component.name} {piece.id}"
            )
            return f"{count} × {words}" if count > 1 else words

        parts = [f"{name(placement, placement.copies)} on {placement.space}" for placement in on_spaces[:12]]
        parts += [name(pile[0], sum(placement.copies for placement in pile)) for pile in piles]
        return f"{zone}: {'; '.join(parts) or 'nothing in view'}"


def _crop(size: Size, focus: list[Space]) -> Box:
    if max(size) <= _WHOLE_BOARD_MM or not focus:
        return 0, 0, *size
    x, y, width, height = bounds_of((space.x, space.y) for space in focus)
    spans = []
    for start, length, whole in ((x, width, size[0]), (y, height, size[1])):
        span = min(whole, max(length + 2 * _CROP_MARGIN_MM, _LEAST_CROP_MM))
        spans.append((min(max(start + length / 2 - span / 2, 0), whole - span), span))
    return spans[0][0], spans[1][0], spans[0][1], spans[1][1]


def _flow(blocks: list[tuple[Group, Size]]) -> tuple[Group, Size]:
    """Left to right in rows, with room for highlights and badges all round."""
    edge, limit = 2.0, max(_ROW_MM, *(size[0] for _, size in blocks))
    shapes, x, y, row_height, right = [], 0.0, 0.0, 0.0, 0.0
    for drawing, (width, height) in blocks:
        if x and x + width > limit:
            x, y, row_height = 0, y + row_height + _GAP_MM, 0
        shapes.append(Group([drawing], placed(x + edge, y + edge)))
        right, row_height, x = max(right, x + width), max(row_height, height), x + width + _GAP_MM
    return Group(shapes), (right + 2 * edge, y + row_height + 2 * edge)
