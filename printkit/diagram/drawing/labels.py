"""Writes on a picture: the panels' titles, counts, counters, and call-outs where they hide least."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from printkit.diagram.drawing import marks
from printkit.diagram.drawing.marks import BADGE, INK
from printkit.diagram.drawing.stage import Stage, middle
from printkit.diagram.layout.panel import AMOUNT_HEIGHT, BADGE_WIDTH, Panel
from printkit.diagram.picture import Label, Picture, turned_size
from printkit.diagram.piece_art import LABEL_SIZE
from printkit.diagram.story.beat_changes import swept_piles
from printkit.diagram.story.passed_hands import passed_hands, passing_words
from printkit.diagram.story.subjects import subjects_of
from printkit.model.affine import grown, overlap, union
from printkit.model.colours import WHITE, Colour
from printkit.model.units import Box, Point
from printkit.pages.examples.table_view import TableSpot, loose_pieces

# Where a call-out may go round its target, the best first.
_DIRECTIONS = [(math.cos(turn), -math.sin(turn)) for turn in map(math.radians, (45, 135, 315, 225, 90, 0, 180, 270))]
# The cost of hiding 1 px² of each, and of leaving the target's edge.
_HIDING = {"label": 12, "subject": 4, "piece": 1.5, "target": 0.7, "tip": 3}
_LEADER_COST = 170
# A square or a hex this large has its call-out inside it.
_ROOMY_SPACE = 4 * BADGE


class Labeller:
    """Adds to the marks of a picture that has its pieces, arrows and rings."""

    def __init__(self, stage: Stage, picture: Picture) -> None:
        self.stage = stage
        self.art = stage.art
        self.picture = picture
        self.marks = picture.marks
        self._labels: list[Box] = []

    @cached_property
    def _subjects(self) -> set[str]:
        return {spot.item.id for spot in subjects_of(self.stage.beat) if spot.item}

    def write(self, call_outs: Iterable[tuple[TableSpot, str]]) -> None:
        self._piece_marks()
        for panel in (panel for panel in self.stage.panels if panel.region.id in self.stage.after.regions):
            self._outline(panel)
            self._counts(panel)
            if panel.title:
                self._title(panel)
            self._passed_from(panel)
        for spot, text in call_outs:
            self._call_out(spot, text)

    def _title(self, panel: Panel) -> None:
        """Writes a panel's name, and the amount of a purse or a number."""
        self.marks += marks.title(panel.title, panel.title_width, panel.box[0], panel.title_middle)
        self._labels.append((panel.box[0], panel.title_middle - LABEL_SIZE / 2, panel.title_width, LABEL_SIZE))
        new = self.stage.after.regions[panel.region.id]
        if new.amount is not None:
            old = self.stage.before.regions.get(new.id, new)
            has_changed = old.amount not in (None, new.amount)
            text = f"{old.amount} → {new.amount}" if has_changed else str(new.amount)
            width = self.art.label_width(text)
            colour = marks.MOVED if has_changed else INK
            if panel.is_number:
                self.marks += marks.number(text, width, panel.box, colour)
            else:
                self.marks += marks.title(text, width, panel.box[0], panel.title_middle + AMOUNT_HEIGHT, colour)

    def _passed_from(self, panel: Panel) -> None:
        """Says at the foot of a hand's new cards who passed them, unless one phrase says it for all."""
        before, after = self.stage.before, self.stage.after
        came = (self.stage.sprite(new, after, [panel]) for _, new in self.stage.passed)
        if (boxes := [sprite.box for sprite in came if sprite]) and not passing_words(before, after):
            giver = before.regions[passed_hands(before, after)[panel.region.id]]
            text = self.art.kit.say(f"from {giver.name if giver.owner is None else before.seats[giver.owner]}")
            x, y, width, height = union(boxes)
            half = self.art.label_width(text) / 2 + 5
            centre = max(min(x + width / 2, panel.box[0] + panel.box[2] - half), panel.box[0] + half)
            self._badge(text, (centre, y + height), WHITE, marks.MOVED)

    def _piece_marks(self) -> None:
        """Writes each piece's counters and marks on its lower edge. Those that have just changed stand out."""
        written = set()
        for item in (item for item in self.stage.after.items.values() if item.marks):
            sprite = self.stage.sprite(item, self.stage.after)
            if sprite and (sprite.centre, item.marks) not in written:
                written.add((sprite.centre, item.marks))
                earlier = self.stage.before.items.get(item.id, item).marks
                height = sprite.extent[3]
                # A small piece has no room for them, and may have its number at the foot.
                is_small = height < 2.5 * BADGE
                y = sprite.centre[1] + height / 2 + (BADGE * 0.4 if is_small else BADGE * (0.8 - len(item.marks)))
                for row, text in enumerate(item.marks):
                    colour = INK if text in earlier else marks.MOVED
                    self._badge(self.art.kit.say(text), (sprite.centre[0], y + row * BADGE), WHITE, colour)

    def _outline(self, panel: Panel) -> None:
        """Outlines an open table, an empty pile, and the slot that counts the pieces which are not shown."""
        if panel.region.is_open_table and len(self.stage.panels) > 1:
            self.marks.insert(0, marks.table_edge(panel.box))
        if panel.window or panel.is_number:
            return
        after = self.stage.after
        pile = loose_pieces(after, panel.region.id)
        rest = sum(number for look, number in pile.items() if look not in panel.slots.get(after, {}))
        if panel.has_rest and rest:
            box = panel.slot_box(panel.slot_count - 1)
            self.marks += marks.more(f"+{rest}", self.art.label_width(f"+{rest}"), box)
        elif not pile and all(not old or old.region != panel.region.id for old, _ in self.stage.moved):
            self.marks.append(marks.empty_slot(panel.slot_box(0)))

    def _counts(self, panel: Panel) -> None:
        """Counts each heap. Those that were swept away are counted as they were."""
        before, after = self.stage.before, self.stage.after
        heaps = {
            panel.slots[after][look]: (look, number)
            for look, number in loose_pieces(after, panel.region.id).items()
            if look in panel.slots.get(after, {})
        }
        if panel.region.id in swept_piles(self.stage.beat):
            left = Counter(before.look(old) for old, _ in self.stage.moved if old and old.region == panel.region.id)
            heaps = {
                panel.slots[before][look]: (look, n) for look, n in left.items() if look in panel.slots[before]
            } | heaps
        for slot, (look, number) in heaps.items():
            if number > 1:
                x, y = panel.slot(slot)
                size = turned_size(self.art.size(look.face), look.angle)
                width, height = (length * panel.zoom / 2 for length in size)
                text = f"×{number}"
                across = self.art.label_width(text)
                if panel.count_height:
                    y += height + panel.count_height / 2 + 1
                    self.marks.append(Label(text, x - across / 2, y, across, LABEL_SIZE, INK))
                else:
                    self._badge(text, (x + width - across / 2 - 1, y + height - 4), WHITE, INK)

    def _call_out(self, spot: TableSpot, text: str) -> None:
        """Puts a badge after a region's title, or beside a ring round the piece or the space."""
        stage = self.stage
        titled = (panel for panel in stage.panels if TableSpot(panel.region.id) == spot and panel.badges)
        if panel := next(titled, None):
            x, y = panel.box[0] + panel.title_width, panel.title_middle - 1
            places = [(x + (number + 0.6) * BADGE_WIDTH, y) for number in range(panel.badges)]
            free = (at for at in places if not any(overlap(box, (*at, 0, 0)) for box in self._labels))
            self._badge(text, next(free, places[0]), INK, WHITE)
        elif box := stage.box(spot) or stage.box(TableSpot(spot.region)):
            if not (spot.space or spot.item):
                self._badge(text, (box[0] + box[2] - BADGE, box[1] + BADGE), INK, WHITE)
                return
            if not self._is_ringed(box):
                # Under the arrows, whose heads it would cut.
                self.marks[:0] = [
                    path for outline in stage.outlines(spot) for path in marks.ring(outline, INK, marks.THIN)
                ]
            if not spot.item and stage.space(spot).shape != "circle" and min(box[2:]) > _ROOMY_SPACE:
                box = grown(box, -BADGE * 0.9)
            edge, centre = self._beside(box, self._pill(text, (0, 0))[2], self._is_square(spot))
            if math.dist(edge, centre) > BADGE * 0.7:
                self.marks += marks.leader(edge, centre)
            self._badge(text, centre, INK, WHITE)

    def _is_square(self, spot: TableSpot) -> bool:
        return not self.art.is_round(spot.item.face) if spot.item else self.stage.space(spot).shape == "rect"

    def _is_ringed(self, box: Box) -> bool:
        """Whether a ring already goes round this box, or round the piece that lies in it."""
        rings = (mark.outline.bounds for mark in self.marks if not isinstance(mark, Label) and not mark.fill)
        return any(math.dist(middle(ring), middle(box)) < 2 and 0.7 < ring[2] / box[2] < 1.3 for ring in rings)

    def _beside(self, box: Box, width: float, is_square: bool) -> tuple[Point, Point]:
        """Returns a point on the edge of the box, and the centre of a badge there that hides least."""
        hidden = [(label, _HIDING["label"]) for label in self._labels]
        hidden += [
            (space, _HIDING["piece"])
            for space in self.picture.spaces.values()
            if not overlap(space, (*middle(box), 0, 0))
        ]
        hidden += [
            (mark.outline.bounds, _HIDING["tip"])
            for mark in self.marks
            if not isinstance(mark, Label) and mark.stroke and mark.fill == marks.MOVED
        ]
        for sprite in (sprite for layer in self.picture.layers for sprite in layer.sprites if not sprite.clip):
            if overlap(sprite.extent, (*middle(box), 0, 0)) and sprite.pieces:
                hidden.append((sprite.extent, _HIDING["target"]))
            elif sprite.pieces:
                hidden.append((sprite.extent, _HIDING["subject" if self._subjects & {*sprite.pieces} else "piece"]))
        x, y = middle(box)
        tries = []
        for number, (right, down) in enumerate(_DIRECTIONS):
            reach = 0.92 / max(abs(right), abs(down)) if is_square else 1
            edge = x + right * reach * box[2] / 2, y + down * reach * box[3] / 2
            for out, extra in (
                (-BADGE * 0.35 if min(box[2:]) > 3 * BADGE else 0, 8),
                (BADGE * 0.35, 0),
                (BADGE * 1.1, _LEADER_COST),
            ):
                centre = self._on_canvas((edge[0] + right * out, edge[1] + down * out), width)
                pill = centre[0] - width / 2, centre[1] - BADGE / 2, width, BADGE
                cost = sum(part[2] * part[3] * each for other, each in hidden if (part := overlap(pill, other)))
                tries.append((cost + extra + 3 * number, edge, centre))
        return min(tries)[1:]

    def _pill(self, text: str, centre: Point) -> Box:
        return marks.badge_box(self.art.label_width(text), centre)

    def _on_canvas(self, centre: Point, width: float) -> Point:
        edges = zip(centre, (width / 2 + 1, BADGE / 2 + 1), self.picture.size)
        x, y = (min(max(at, half), whole - half) for at, half, whole in edges)
        return x, y

    def _badge(self, text: str, centre: Point, fill: Colour, ink: Colour) -> None:
        centre = self._on_canvas(centre, self._pill(text, centre)[2])
        self._labels.append(self._pill(text, centre))
        self.marks += marks.badge(text, self.art.label_width(text), centre, fill, ink)
