"""Draws the figures that macros ask for by key: pieces, icons, faces and the table after setup."""

from collections.abc import Sequence

from printkit.diagram.drawing.compose import compose_picture
from printkit.diagram.layout.framing import Camera, Medium
from printkit.diagram.layout.packing import packed_in_blocks
from printkit.diagram.picture import Picture
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.beats import Beat
from printkit.draw.faces.painter import Painter
from printkit.draw.shapes import Group
from printkit.model.kit import Kit
from printkit.model.units import Size
from printkit.pages.examples.table_view import PieceFace, TableSpot
from printkit.pages.setup_picture import numbered_table, read_key


class Figures:
    """Draws each figure once. `canvas` is the largest size of a setup picture, in px."""

    def __init__(self, kit: Kit, canvas: Size = (440, 480)) -> None:
        self.kit = kit
        self.canvas = canvas
        self.painter = Painter(kit)
        self.art = PieceArt(self.painter)
        self._drawn: dict[str, tuple[Group, Size]] = {}

    def figure(self, key: str) -> tuple[Group, Size]:
        if key not in self._drawn:
            self._drawn[key] = self._draw(*key.split("/"))
        return self._drawn[key]

    def _draw(self, kind: str, name: str, *more: str) -> tuple[Group, Size]:
        if kind == "piece":
            face = PieceFace(name, list(self.kit.pieces(name))[int(more[0])], more[1])
            return self.art.drawing(face), self.art.size(face)
        if kind == "icon":
            return Group([self.painter.icon(name, (0, 0, 4, 4), self.painter.ink)]), (4, 4)
        if kind == "face":
            size: Size = self.kit.faces[name].size or (1, 1)
            return self.painter.page_face(name, (0, 0, size[0], size[1])), size
        picture = self._setup(int(name), read_key(more))
        return picture.drawing(self.painter), picture.size

    def _setup(self, players: int, targets: Sequence[tuple[int, str]]) -> Picture:
        table, badges = numbered_table(self.kit, players, targets)
        used = {item.region for item in table.items.values()} | {spot.region for spot, _ in badges}
        used |= {number.id for number in table.numbers if number.amount}
        spots = [
            TableSpot(region.id)
            for region in table.regions.values()
            if region.board or region.size or region.id in used
        ]
        camera = Camera(self.art.including(table.kit), Medium(self.canvas), packings={packed_in_blocks: 0})
        shot = camera.shot_to_scale(spots, table, [spot for spot, _ in badges])
        return compose_picture(camera.art, shot, Beat([table], 0), (self.canvas[0], max(shot.height, 1)), badges)
