"""The arc of a circle that a route follows."""

import math

from printkit.model.board import Segment
from printkit.model.units import Point

_STRAIGHT_MM = 0.01
_LONGEST_STEP_MM = 40


class Arc:
    """A way from `start` to `end`, whose middle lies `bend` mm to the left of the straight line."""

    def __init__(self, start: Point, end: Point, bend: float) -> None:
        self.start = start
        self.bend = bend
        chord = math.dist(start, end)
        half_turn = 2 * math.atan(2 * bend / chord) if abs(bend) > _STRAIGHT_MM else 0
        self.length = chord * half_turn / math.sin(half_turn) if half_turn else chord
        # In radians for each mm. An arc that bulges to the left turns clockwise, which is positive.
        self.curvature = 2 * half_turn / self.length
        self._heading = math.atan2(end[1] - start[1], end[0] - start[0]) - half_turn

    def at(self, distance: float, left: float = 0) -> Segment:
        """The point that lies this far along the arc and this far to its left, with the direction there."""
        turn = self.curvature * distance
        chord = 2 * math.sin(turn / 2) / self.curvature if self.curvature else distance
        heading = self._heading + turn
        x = self.start[0] + chord * math.cos(heading - turn / 2) + left * math.sin(heading)
        y = self.start[1] + chord * math.sin(heading - turn / 2) - left * math.cos(heading)
        return Segment(x, y, math.degrees(heading))

    def points(self, first: float, last: float, left: float = 0, degrees: float = 4) -> list[Point]:
        """Points between two distances along the arc, which turns by at most `degrees` from one to the next."""
        turn = math.degrees(abs(self.curvature * (last - first)))
        steps = max(1, math.ceil(turn / degrees), math.ceil((last - first) / _LONGEST_STEP_MM))
        return [self.at(first + (last - first) * step / steps, left)[:2] for step in range(steps + 1)]

    def pitch(self, length: float, width: float) -> float:
        """How far apart rectangles must lie along the arc, so that their corners on the inside just touch."""
        if not self.curvature:
            return length
        radius = 1 / abs(self.curvature)
        return 2 * radius * math.atan2(length / 2, radius - width / 2)
