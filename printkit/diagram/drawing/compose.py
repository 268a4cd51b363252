"""Composes the picture of one beat: the pieces as they lie after it, and the marks that show what happened."""

import math
from collections.abc import Iterable, Sequence

from printkit.diagram.drawing import marks
from printkit.diagram.drawing.marks import BADGE, INK
from printkit.diagram.layout.footer import footer_of
from printkit.diagram.layout.framing import LABEL_SIZE, Camera, Shot
from printkit.diagram.layout.panel import AMOUNT_HEIGHT, BADGE_WIDTH, Panel
from printkit.diagram.picture import Label, Layer, Picture, Sprite, turned_size
from printkit.diagram.story.beat_changes import (
    changed_values,
    gone_home,
    is_carried,
    is_in_play,
    is_passed,
    moved_pieces,
    waypoints,
)
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.passed_hands import passed_hands
from printkit.diagram.story.piece_changes import Change
from printkit.draw.geometry import overlap, placed, union
from printkit.draw.shapes import Path
from printkit.model.colours import WHITE, Colour
from printkit.model.units import Box, Point, Size
from printkit.pages.examples.table_view import Item, TableSpot, TableView, loose_pieces

_GHOST_TILT = 12
_MOST_DESCRIBED = 6


def compose_picture(
    camera: Camera, shot: Shot, beat: Beat, size: Size, badges: Iterable[tuple[TableSpot, str]]
) -> Picture:
    return _Composer(camera, shot, beat, size).picture(badges)


class _Composer:
    def __init__(self, camera: Camera, shot: Shot, beat: Beat, size: Size) -> None:
        self.camera = camera
        self.art = camera.art
        self.panels = shot.panels
        self.beat = beat
        self.before = beat.tables[0]
        self.after = beat.tables[-1]
        self.moved = [change for change in moved_pieces(beat) if not is_passed(change, beat)]
        self.passed = [change for change in moved_pieces(beat) if is_passed(change, beat)]
        self.result = Picture(size)
        self.marks = self.result.marks
        self.flying: list[Sprite] = []
        self.standing: list[Sprite] = []
        self.badges: list[Point] = []

    def picture(self, badges: Iterable[tuple[TableSpot, str]]) -> Picture:
        for panel in self.panels:
            if panel.region.id in self.after.regions:
                self._panel(panel)
        self.result.layers.append(Layer(self.flying))
        self.result.layers += [Layer(self.standing)] if self.standing else []
        self._movement()
        self._visitors()
        self._tried()
        self._refusal()
        self._piece_marks()
        for panel in self.panels:
            self._counts(panel)
            if panel.title and panel.region.id in self.after.regions:
                self._title(panel)
            self._passed_from(panel)
        for spot, text in badges:
            self._call_out(spot, text)
        self._footer()
        self.result.words = self._described()
        return self.result

    def _sprite(self, item: Item | None, table: TableView, panels: Sequence[Panel] = ()) -> Sprite | None:
        for panel in panels or self.panels:
            if item and (centre := panel.centre(item, table)):
                return self._sprite_at(item, panel, centre)
        return None

    def _sprite_at(self, item: Item, panel: Panel, centre: Point) -> Sprite:
        drawing = self.art.drawing(item.face, item.below)
        clip = None
        if item.below and panel.region.board:
            clip = self.art.holes(panel.region.board).transformed(placed(*panel.point(0, 0), 0, (panel.zoom,) * 2))
        return Sprite(drawing, self.art.size(item.face), centre, panel.zoom * item.scale, item.angle, clip=clip)

    def _panel(self, panel: Panel) -> None:
        sprites = []
        lying = [item for item in self.after.items.values() if item.region == panel.region.id]
        if board := panel.region.board:
            size = self.art.size(board)
            sprites.append(Sprite(self.art.drawing(board), size, panel.point(size[0] / 2, size[1] / 2), panel.zoom))
        arrivals = {new.id: old for old, new in (*self.moved, *self.passed) if new and Change(old, new).travels}
        left = (change.old for change in self.moved if change.old and change.travels)
        for ghost, old in {self._sprite(old, self.before, [panel]): old for old in left}.items():
            if ghost:
                stays_under = old.on and self._sprite(self.after.items.get(old.on), self.after) == self._host(old)
                if self._is_replaced(old):
                    ghost = ghost._replace(angle=ghost.angle - _GHOST_TILT)
                (self.standing if stays_under else sprites).append(ghost._replace(ghost=True))
        drawn = set()
        for item in sorted(lying, key=lambda item: not item.below):
            in_part = panel.shows(item.x, item.y, max(self.art.size(item.face)) / 2)
            centre = panel.point(item.x, item.y) if in_part else panel.centre(item, self.after)
            if centre is None or ((item.face, centre) in drawn and item.id not in arrivals):
                continue
            drawn.add((item.face, centre))
            sprite = self._sprite_at(item, panel, centre)
            start = self._sprite(arrivals.get(item.id), self.before)
            sprite = sprite._replace(origin=start and start.centre, appears=item.id in arrivals and not start)
            # One that comes from another panel must not be cut off on its way.
            leaps = start and not overlap(panel.box, start.box) and panel.centre(item, self.after)
            if item.on and panel.centre(item, self.after):
                self.standing.append(sprite)
            else:
                (self.flying if leaps else sprites).append(sprite)
        self.result.layers.append(Layer(sprites, panel.box if panel.window else None))
        if not (panel.window or panel.is_number or drawn or sprites):
            self.marks.append(marks.empty_slot(panel.box))

    def _is_replaced(self, old: Item) -> bool:
        """Whether another piece now lies in the slot of a market that this one left, and would hide its ghost."""
        places = ((item.region, item.slot) for item in self.after.items.values())
        return old.slot is not None and (old.region, old.slot) in places

    def _host(self, rider: Item) -> Sprite | None:
        return self._sprite(self.before.items.get(rider.on or ""), self.before)

    def _title(self, panel: Panel) -> None:
        """Writes a panel's name, and the amount of a purse or a number."""
        self.marks += marks.title(panel.title, panel.title_width, panel.box[0], panel.title_middle)
        new = self.after.regions[panel.region.id]
        if new.amount is not None:
            old = self.before.regions.get(new.id, new)
            has_changed = old.amount not in (None, new.amount)
            text = f"{old.amount} → {new.amount}" if has_changed else str(new.amount)
            width = self.camera.label_width(text)
            colour = marks.MOVED if has_changed else INK
            if panel.is_number:
                self.marks += marks.number(text, width, panel.box, colour)
            else:
                self.marks += marks.title(text, width, panel.box[0], panel.title_middle + AMOUNT_HEIGHT, colour)

    def _passed_from(self, panel: Panel) -> None:
        """Says at the foot of a hand's new cards who passed them."""
        came = (self._sprite(new, self.after, [panel]) for _, new in self.passed)
        if boxes := [sprite.box for sprite in came if sprite]:
            giver = self.before.regions[passed_hands(self.before, self.after)[panel.region.id]]
            text = self.art.kit.say(f"from {giver.name if giver.owner is None else self.before.seats[giver.owner]}")
            x, y, width, height = union(boxes)
            half = self.camera.label_width(text) / 2 + 5
            middle = max(min(x + width / 2, panel.box[0] + panel.box[2] - half), panel.box[0] + half)
            self._badge(text, (middle, y + height), WHITE, marks.MOVED)

    def _piece_marks(self) -> None:
        """Writes each piece's counters and marks across it. Those that have just changed stand out."""
        written = set()
        for item in (item for item in self.after.items.values() if item.marks):
            sprite = self._sprite(item, self.after)
            if sprite and (sprite.centre, item.marks) not in written:
                written.add((sprite.centre, item.marks))
                earlier = self.before.items.get(item.id, item).marks
                x, y = sprite.centre
                # In the middle they would hide a small piece, or what stands on a large one.
                is_clear = min(sprite.extent[2:]) > 2.5 * BADGE and not self.after.look(item).carrier
                y += 0 if is_clear else sprite.extent[3] / 2 - BADGE / 4
                for row, text in enumerate(item.marks):
                    self._badge(
                        self.art.kit.say(text), (x, y + row * BADGE), WHITE, INK if text in earlier else marks.MOVED
                    )

    def _movement(self) -> None:
        """Adds rings and arrows for the moves. Pieces that moved together as one figure share an arrow."""
        figures: dict[str, list[Change]] = {}
        rings: dict[Box, bool] = {}
        for change in (change for change in self.moved if not is_carried(change, self.beat)):
            old, new = self._sprite(change.old, self.before), self._sprite(change.new, self.after)
            if old and new and change.travels and change.old and change.new:
                together = change.old.zone == change.new.zone and change.old.space and change.new.space
                figures.setdefault(together and change.new.zone.rpartition(".")[0] or change.new.id, []).append(change)
            elif new and change.new and self._is_on_route(change.new):
                self.marks += marks.turned_ring(new.box, new.angle)
            elif new and change.new and not change.new.below:
                rings[self._outline(new, change.new)] = self.art.is_round(change.new.face)
            elif old and not change.new:
                self.marks += marks.dashed_ring(old.box)
        places = {(item.region, item.space) for change in self.moved for item in change if item and item.space}
        for spot in (*self.beat.touched, *self.beat.named) if not self.beat.refused else ():
            sprite = self._sprite(spot.item, self.after) if spot.item in self.after.items.values() else None
            if sprite and spot.item and spot[:2] not in places:
                rings[self._outline(sprite, spot.item)] = self.art.is_round(spot.item.face)
        for box, is_round in rings.items():
            if not any(other != box and overlap(other, box) == box for other in rings):
                self.marks += marks.ring(box, is_round)
        ways: dict[object, list[Sprite]] = {}
        for own in figures.values():
            for change in own if len({each.new.space for each in own if each.new}) <= 2 else own[:1]:
                assert change.old and change.new
                stops = [
                    self._sprite(change.old, self.before),
                    *(self._sprite(s, self.after) for s in waypoints(change, self.beat)),
                ]
                sprites = [*filter(None, [*stops, self._sprite(change.new, self.after)])]
                ends = [(item.region, item.space or item.face) for item in (change.old, change.new)]
                if self._is_replaced(change.old):
                    sprites[0] = sprites[0]._replace(centre=_rim(sprites[0], sprites[1].centre))
                ways.setdefault(tuple(ends), sprites)
        for sprites in ways.values():
            self.marks += marks.arrow([sprite.centre for sprite in sprites], min(sprites[-1].box[2:]) * 0.45)
        for reach in self.beat.reaches:
            start, end = map(self._box, reach)
            if start and end:
                self.marks += marks.arrow([_middle(start), _middle(end)], min(end[2:]) * 0.2, marks.MOVED, dashed=True)

    def _is_on_route(self, item: Item) -> bool:
        return bool(item.space and self.after.spaces(item.region)[item.space].segments)

    def _outline(self, sprite: Sprite, item: Item) -> Box:
        return sprite.box if self.art.is_round(item.face) or sprite.angle % 90 else sprite.extent

    def _box(self, spot: TableSpot) -> Box | None:
        """Returns a spot's box on the canvas. For a piece, that is where it is now, or else where it was."""
        if spot.item:
            now = self.after.items.get(spot.item.id)
            tries = ((spot.item, self.after), (now, self.after), (spot.item, self.before))
            return next((sprite.box for item, table in tries if (sprite := self._sprite(item, table))), None)
        for panel in (panel for panel in self.panels if panel.region.id == spot.region):
            if spot.space is None or not panel.window:
                return panel.box
            space = (self.after if spot.region in self.after.regions else self.before).spaces(spot.region)[spot.space]
            if panel.shows(space.x, space.y):
                width, height = space.size
                return *panel.point(space.x - width / 2, space.y - height / 2), width * panel.zoom, height * panel.zoom
        return None

    def _visitors(self) -> None:
        for item in self.beat.visitors:
            if sprite := self._sprite(item, self.after):
                self.result.layers.append(Layer([sprite._replace(ghost=True)]))
                if home := self._sprite(gone_home(item, self.beat), self.after):
                    self.marks += marks.arrow([sprite.centre, home.centre], min(home.box[2:]) * 0.45)
                else:
                    self.marks += marks.dashed_ring(sprite.box)

    def _tried(self) -> None:
        """Lays each piece of a refused move where it was tried, with a cross that leaves its edges in view."""
        for item in self.beat.tried:
            if sprite := self._sprite(item, self.after):
                self.result.layers.append(Layer([sprite._replace(appears=True)]))
                self.marks += marks.ring(self._outline(sprite, item), self.art.is_round(item.face), marks.REFUSED)
                x, y, width, height = sprite.box
                # It would hide a small piece.
                centre = sprite.centre if min(width, height) > 2.5 * BADGE else (x + width + 2, y + 2)
                self.marks += marks.cross(centre, min(max(min(width, height) * 0.14, 6), 10))

    def _refusal(self) -> None:
        """Crosses out where a refused move would have gone, unless a legal move in the same picture went there."""
        reached = {(new.region, new.space) for _, new in self.moved if new and new.space}
        for aim in (aim for aim in self.beat.aims if not is_in_play(aim[0], self.beat)):
            start, end = map(self._box, aim)
            if start and end:
                self.marks += marks.arrow(
                    [_middle(start), _middle(end)], min(end[2:]) * 0.3, marks.REFUSED, dashed=True
                )
        for spot in self.beat.crossed:
            if spot[:2] not in reached and not is_in_play(spot, self.beat) and (box := self._box(spot)):
                movers = [
                    each for each in self.beat.touched if each.item and each.region == spot.region and not spot.item
                ]
                radius = min(max(min(box[2:]) * 0.3, 7), 16)
                if self.beat.refused and movers and movers[0].space and (origin := self._box(movers[0])):
                    self.marks += marks.arrow([_middle(origin), _middle(box)], radius * 1.3, marks.REFUSED, dashed=True)
                self.marks += marks.cross(_middle(box), radius)

    def _counts(self, panel: Panel) -> None:
        for look, number in loose_pieces(self.after, panel.region.id).items():
            if number > 1 and look in panel.slots.get(self.after, {}):
                x, y = panel.slot(panel.slots[self.after][look])
                width, height = (
                    length * panel.zoom / 2 for length in turned_size(self.art.size(look.face), look.angle)
                )
                text = f"×{number}"
                across = self.camera.label_width(text)
                if panel.count_height:
                    self.marks.append(
                        Label(text, x - across / 2, y + height + panel.count_height / 2 + 1, across, LABEL_SIZE, INK)
                    )
                else:
                    # The foot of a passed hand says whose it was.
                    down = -1 if panel.region.id in passed_hands(self.before, self.after) else 1
                    self._badge(text, (x + width - across / 2 - 1, y + down * (height - 6)), WHITE, INK)

    def _call_out(self, spot: TableSpot, text: str) -> None:
        """Puts a badge after a region's title, or on whichever corner is clear of the other badges."""
        if titled := next(
            (panel for panel in self.panels if TableSpot(panel.region.id) == spot and panel.badges), None
        ):
            x, y = titled.box[0] + titled.title_width, titled.title_middle - 1
            places = [(x + (number + 0.6) * BADGE_WIDTH, y) for number in range(titled.badges)]
            self._badge(text, next((at for at in places if at not in self.badges), places[0]), INK, WHITE)
        elif box := self._box(spot) or self._box(TableSpot(spot.region)):
            x, y = _middle(box)
            across, down = (max(self._to_corner(spot, length), 8) for length in box[2:])
            corners = [(x + right * across, y + low * down) for right, low in ((1, -1), (-1, -1), (1, 1), (-1, 1))]
            clear = max(corners, key=lambda at: min([BADGE + 1, *(math.dist(at, other) for other in self.badges)]))
            lying = any(
                (item.region, item.space) == spot[:2] for item in (*self.after.items.values(), *self.beat.tried)
            )
            if spot.space and not spot.item and not lying and spot not in self.beat.crossed:
                self.marks += self._rings_round(spot, box)
            self._badge(text, clear, INK, WHITE)

    def _rings_round(self, spot: TableSpot, box: Box) -> list[Path]:
        """Rings an empty space, or each segment of a route."""
        table = self.after if spot.region in self.after.regions else self.before
        segments = table.spaces(spot.region)[spot.space or ""].segments
        panels = (panel for panel in self.panels if panel.region.id == spot.region)
        centres = ((panel.point(x, y), angle) for panel in panels for x, y, angle in segments if panel.shows(x, y))
        boxes = [((x - box[2] / 2, y - box[3] / 2, box[2], box[3]), angle) for (x, y), angle in centres]
        return [path for each in boxes for path in marks.turned_ring(*each, INK)] or marks.ring(box, True, INK)

    def _to_corner(self, spot: TableSpot, length: float) -> float:
        """How far from a spot's middle its badge goes. The corners of a hexagon's box belong to its neighbours."""
        if not spot.space:
            return length / 2 - 2 - (0 if spot.item else BADGE * 0.7)
        table = self.after if spot.region in self.after.regions else self.before
        is_cell = spot.region in table.cells
        if spot.item and (spot.item.on or not is_cell):
            return length / 2 - 2
        if "hex" in table.spaces(spot.region)[spot.space].shape:
            return length * 0.27
        return length / 2 - (BADGE / 2 if is_cell else 2)

    def _badge(self, text: str, centre: Point, fill: Colour, ink: Colour) -> None:
        width = self.camera.label_width(text)
        edges = zip(centre, (max(BADGE, width + 9) / 2 + 1, BADGE / 2 + 1), self.result.size)
        x, y = (min(max(at, half), whole - half) for at, half, whole in edges)
        self.badges.append((x, y))
        self.marks += marks.badge(text, width, (x, y), fill, ink)

    def _footer(self) -> None:
        width, height = self.result.size
        footer = footer_of(self.beat, self.camera, width)
        top = height - footer.height
        for die, (x, y) in footer.dice:
            size = self.art.size(die)
            self.flying.append(
                Sprite(self.art.drawing(die), size, (x, top + y), footer.die_size / max(size), appears=True)
            )
        for text, (x, y) in footer.texts:
            self.marks += marks.badge(text, self.camera.label_width(text), (x, top + y), WHITE, marks.MOVED)
        if self.beat.refused and not self.beat.tried and not any(map(self._box, self.beat.crossed)):
            self.marks += marks.cross((width - 20, 20), 10)

    def _described(self) -> str:
        """Returns the alternative text, which lists each panel with the pieces that it shows."""
        parts = []
        for panel in self.panels:
            shown = (item for item in self.after.items.values() if not item.below and panel.centre(item, self.after))
            named = (item for item in shown if item.face.component or item.face.is_writing)
            names = list(dict.fromkeys(map(self._name, named)))
            amount = self.after.regions.get(panel.region.id, panel.region).amount
            names = names if amount is None else [str(amount)]
            listed = ", ".join(names[:_MOST_DESCRIBED]) or self.art.kit.say("empty")
            parts.append(f"{self.art.kit.say(panel.region.name)}: {listed}")
        return ". ".join([*dict.fromkeys(parts), *map(" ".join, changed_values(self.beat))])

    def _name(self, item: Item) -> str:
        state = ", ".join(map(self.art.kit.say, item.marks))
        return f"{self.after.title(item)} ({state})" if state else self.after.title(item)


def _rim(sprite: Sprite, target: Point) -> Point:
    """The point at which a line from the sprite's centre to the target leaves its box."""
    (x, y), (width, height) = sprite.centre, sprite.extent[2:]
    share = 0.5 / max(abs(target[0] - x) / width, abs(target[1] - y) / height, 0.5)
    return x + (target[0] - x) * share, y + (target[1] - y) * share


def _middle(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2
