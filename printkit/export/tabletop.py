"""A Tabletop Simulator save with every piece of a kit on the table."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from printkit.draw.geometry import fitted, placed, rectangle
from printkit.draw.painter import Painter
from printkit.draw.pieces import Flat
from printkit.draw.shapes import Group
from printkit.export.card_sheets import MOST_PIXELS, card_sheets
from printkit.model.kit import Component, Kit
from printkit.model.problems import Problem
from printkit.model.units import INCH, Size
from printkit.write import png
from printkit.write.build import draw_kit
from printkit.write.output import Output

Thing = dict[str, Any]
MM_PER_UNIT = INCH
# How high each kind of object's picture is at scale 1, in table units.
NATURAL_HEIGHT = {"CardCustom": 3.06, "Custom_Tile": 2.0, "Figurine_Custom": 2.0, "Custom_Dice": 1.0}
_TILE_TYPES = {"hex": 1, "circle": 2}
# The column and row of sides 1 to 6 on the three by three picture of a die.
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
_MOST_LOOSE, _TABLE_WIDTH_MM, _GAP_MM, _BAG_MM = 8, 1150, 15, 60


def export_tabletop(kit: Kit, output: Output, base_url: str | None) -> list[Problem]:
    painter = Painter(kit)
    flats = draw_kit(painter)
    warnings = painter.finish()
    table = _Table(painter, output, base_url)
    things = [
        entry
        for component in dict.fromkeys(flat.component for flat in flats)
        for entry in table.things(component, [flat for flat in flats if flat.component is component])
    ]
    _spread(things)
    save = {"SaveName": kit.name, "GameMode": kit.name, "Table": "Table_RPG", "Sky": "Sky_Museum", "Note": kit.credit}
    output.write(f"{kit.id}.json", json.dumps(save | {"ObjectStates": [thing for thing, _ in things]}, indent=1))
    return warnings


def _spread(things: list[tuple[Thing, Size]]) -> None:
    """Tallest first, in rows about the middle of the table."""
    x = y = row_height = right = 0.0
    centres = []
    for thing, (width, height) in sorted(things, key=lambda entry: -entry[1][1]):
        if x and x + width > _TABLE_WIDTH_MM:
            x, y, row_height = 0, y + row_height + _GAP_MM, 0
        centres.append((thing, x + width / 2, y + height / 2))
        right, row_height, x = max(right, x + width), max(row_height, height), x + width + _GAP_MM
    for thing, centre_x, centre_y in centres:
        across, up = centre_x - right / 2, (y + row_height) / 2 - centre_y
        thing["Transform"] |= {"posX": round(across / MM_PER_UNIT, 3), "posZ": round(up / MM_PER_UNIT, 3)}


class _Table:
    def __init__(self, painter: Painter, output: Output, base_url: str | None) -> None:
        self.painter, self.output, self.base_url = painter, output, base_url
        self.objects = self.sheets = 0

    def things(self, component: Component, flats: list[Flat]) -> Iterator[tuple[Thing, Size]]:
        """What goes on the table for a component, each with the room that it takes."""
        if component.kind == "card":
            yield self._deck(component, flats), component.size
            return
        pieces = [thing for flat in flats for thing in self._copies(flat)]
        if len(pieces) > _MOST_LOOSE and component.kind not in ("board", "mat"):
            yield self._thing("Bag", component.name, component.id, 1) | {"ContainedObjects": pieces}, (_BAG_MM, _BAG_MM)
        else:
            yield from ((thing, component.size) for thing in pieces)

    def _thing(self, kind: str, name: str, notes: str, scale: float, flat: bool = False) -> Thing:
        self.objects += 1
        scale = round(scale, 4)
        transform = {"posX": 0, "posY": 2, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
        transform_scale = {"scaleX": scale, "scaleY": 1 if flat else scale, "scaleZ": scale}
        return {
            "GUID": f"{self.objects:06x}",
            "Name": kind,
            "Nickname": name,
            "GMNotes": notes,
            "Transform": transform | transform_scale,
            "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        }

    def _piece(self, kind: str, flat: Flat, height: float) -> Thing:
        name = flat.piece.title if flat.piece.values.get("name") else flat.component.name
        notes = f"{flat.component.id}/{flat.piece.id}"
        return self._thing(
            kind, name, notes, height / MM_PER_UNIT / NATURAL_HEIGHT[kind], kind in ("CardCustom", "Custom_Tile")
        )

    def _url(self, data: bytes) -> str:
        """Named by content, because the program caches pictures by their address."""
        name = f"images/{hashlib.sha1(data).hexdigest()[:12]}.png"
        if name not in self.output.names:
            self.output.write(name, data)
        return (
            f"{self.base_url.rstrip('/')}/{name}" if self.base_url else (self.output.folder / name).resolve().as_uri()
        )

    def _pictures(self, drawings: list[Group], size: Size) -> list[str]:
        pixels = png.pixels_for(size, min(png.DPI, MOST_PIXELS * INCH / max(size)))
        return [
            self._url(png.png_bytes(image)) for image in png.render([(drawing, size, pixels) for drawing in drawings])
        ]

    def _deck(self, component: Component, flats: list[Flat]) -> Thing:
        cards: list[Thing] = []
        sheets: dict[str, Thing] = {}
        for sheet in card_sheets(flats):
            self.sheets += 1
            entry = {"FaceURL": self._url(sheet.faces), "BackURL": self._url(sheet.backs)}
            settings = {
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "BackIsHidden": False,
                "UniqueBack": sheet.unique_backs,
            }
            sheets[str(self.sheets)] = entry | settings | {"Type": 0}
            for index, flat in enumerate(sheet.flats):
                card = {
                    "Name": "Card",
                    "CardID": 100 * self.sheets + index,
                    "CustomDeck": {str(self.sheets): sheets[str(self.sheets)]},
                }
                cards += [self._piece("CardCustom", flat, component.size[1]) | card for _ in range(flat.piece.count)]
        if len(cards) == 1:
            return cards[0]
        deck = self._thing("DeckCustom", component.name, component.id, cards[0]["Transform"]["scaleX"], flat=True)
        deck["Transform"]["rotZ"] = 180 if flats[0].back else 0
        return deck | {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}

    def _copies(self, flat: Flat) -> list[Thing]:
        component, piece = flat.component, flat.piece
        size, kind = component.size, "Figurine_Custom" if component.kind == "standee" else "Custom_Tile"
        if component.kind == "die":
            kind, image = "Custom_Dice", {"ImageURL": self._die_picture(flat), "CustomDice": {"Type": 1}}
        else:
            faces = [self.painter.row_face(face, piece, size) for face in (piece.front, piece.back or piece.front)]
            if component.shape == "hex":
                # The program's hex tile has its points to the sides, and is cut from a square picture.
                size = (size[1], size[1])
                faces = [
                    Group([Group([face], fitted(component.size, (0, 0, *size)))], placed(size[0], 0, 90))
                    for face in faces
                ]
            front, back = self._pictures(faces, size)
            image = {"ImageURL": front, "ImageSecondaryURL": back}
            if kind == "Custom_Tile":
                image["CustomTile"] = {"Type": _TILE_TYPES.get(component.shape, 0), "Thickness": 0.1, "Stretch": True}
        extras = {"CustomImage": image, "Locked": False}
        return [self._piece(kind, flat, size[1]) | extras for _ in range(piece.count)]

    def _die_picture(self, flat: Flat) -> str:
        size, side = flat.component.size, flat.component.size[0]
        faces = (self.painter.row_face(flat.piece.front, flat.piece, size, row.printed) for row in flat.component.sides)
        cells = [
            Group([face], placed(x * side, y * side), rectangle(0, 0, *size)) for face, (x, y) in zip(faces, _DIE_CELLS)
        ]
        return self._pictures([Group(cells)], (3 * side, 3 * side))[0]
