"""Finds where the pieces and spaces of a beat are on the canvas."""

from collections.abc import Sequence

from printkit.diagram.layout.panel import Panel
from printkit.diagram.picture import Sprite
from printkit.diagram.piece_art import PieceArt, space_outlines
from printkit.diagram.story.beat_changes import is_passed, moved_pieces
from printkit.diagram.story.beats import Beat
from printkit.draw.geometry import Outline
from printkit.model.affine import grown, placed
from printkit.model.board import Space
from printkit.model.units import Box, Point
from printkit.pages.examples.table_view import Item, TableSpot, TableView

_RING_GAP = 1.5


class Stage:
    """A beat in its panels. `moved` leaves out the pieces that were `passed` on with a whole hand."""

    def __init__(self, art: PieceArt, panels: Sequence[Panel], beat: Beat) -> None:
        self.art = art
        self.panels = panels
        self.beat = beat
        self.before = beat.tables[0]
        self.after = beat.tables[-1]
        self.moved = [change for change in moved_pieces(beat) if not is_passed(change, beat)]
        self.passed = [change for change in moved_pieces(beat) if is_passed(change, beat)]

    def sprite(self, item: Item | None, table: TableView, panels: Sequence[Panel] = ()) -> Sprite | None:
        for panel in panels or self.panels:
            if item and (centre := panel.centre(item, table)):
                return self.sprite_at(item, panel, centre)
        return None

    def sprite_at(self, item: Item, panel: Panel, centre: Point) -> Sprite:
        art = self.art
        clip = None
        if item.below and panel.region.board:
            clip = art.holes(panel.region.board).transformed(placed(*panel.point(0, 0), 0, (panel.zoom,) * 2))
        sprite = Sprite(art.drawing(item.face, item.below), art.size(item.face), centre, panel.zoom * item.scale)
        return sprite._replace(angle=item.angle, clip=clip, pieces=(item.id,), edge=art.edge(item.face))

    def latest(self, item: Item) -> Sprite | None:
        """Returns a piece where it is now, or else where it was."""
        tries = ((item, self.after), (self.after.items.get(item.id), self.after), (item, self.before))
        return next(filter(None, (self.sprite(*each) for each in tries)), None)

    def space(self, spot: TableSpot) -> Space:
        table = self.after if spot.region in self.after.regions else self.before
        return table.spaces(spot.region)[spot.space or ""]

    def box(self, spot: TableSpot) -> Box | None:
        if spot.item:
            sprite = self.latest(spot.item)
            return sprite.extent if sprite else None
        for panel in (panel for panel in self.panels if panel.region.id == spot.region):
            if spot.space is None or not panel.window:
                return panel.box
            space = self.space(spot)
            if panel.shows(space.x, space.y):
                width, height = space.size
                return *panel.point(space.x - width / 2, space.y - height / 2), width * panel.zoom, height * panel.zoom
        return None

    def top_piece(self, spot: TableSpot) -> Item | None:
        """Returns the piece that a reader sees on a space after the beat."""
        lying = (item for item in (*reversed(self.beat.tried), *reversed(self.after.items.values())) if not item.below)
        return next((item for item in lying if spot.space and item.spot[:2] == spot[:2]), None)

    def outlines(self, spot: TableSpot) -> list[Outline]:
        """Returns the edge of a piece or a space for a ring, or that of each segment of a route."""
        if spot.item:
            return [ring_round(sprite) for sprite in [self.latest(spot.item)] if sprite]
        panels = (panel for panel in self.panels if panel.region.id == spot.region and panel.window and spot.space)
        return [
            outline.transformed(placed(*panel.point(0, 0), 0, (panel.zoom, panel.zoom)))
            for panel in panels
            for outline in space_outlines(self.space(spot))
            if panel.shows(*middle(outline.bounds))
        ]


def ring_round(sprite: Sprite) -> Outline:
    """Follows the piece's own edge, a little outside it."""
    assert sprite.edge
    larger = grown(sprite.box, _RING_GAP)[2] / sprite.mm[0]
    return sprite.edge.transformed(sprite._replace(zoom=larger).matrix)


def middle(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2
