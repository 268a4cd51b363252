"""The save file: its objects, hands, snap points and scripts."""

import hashlib
import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from printkit.draw.geometry import rectangle
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group, Path, Shape
from printkit.export import appearance
from printkit.export.piles import Pile, TablePiece
from printkit.export.table import Table
from printkit.export.tabletop_simulator.card_sheets import MOST_PIXELS, card_sheets
from printkit.export.zone_labels import OUTLINE_MM, zone_labels
from printkit.model.affine import fitted, grown, placed
from printkit.model.units import INCH, PT, Point, Size
from printkit.write import png
from printkit.write.output.folder import Output

Json = dict[str, Any]
MM_PER_UNIT = INCH
# How high each kind of object's picture is at scale 1, in table units.
NATURAL_HEIGHT = {
    "Card": 3.06,
    "Custom_Tile": 2.0,
    "Figurine_Custom": 2.0,
    "Custom_Dice": 1.0,
    "Die_6": 1.0,
    "Bag": 2.5,
    "Counter": 1.5,
}
SEAT_COLOURS = ("White", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink", "Brown")
_TILE_TYPES = {"hex": 1, "flat-hex": 1, "circle": 2}
# For sides 1 to 6 of a die: the column, row and angle on its three by three picture, and its rotX and rotZ.
_DIE_CELLS = ((0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 0))
_DIE_TURNS = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))
_SURFACE = 0.96
_THICKNESS = 0.1
_CLEARANCE = 0.02
_MOST_PILED = 3
_REVERSED = 1
_BORDER_MM = 30
_LABEL_MM = 4.4
_HAND_DEPTH = 4
_FELT_DPI = 72
_WHEEL_DPI = 130
# How wide a sheet's text field is at scale 1, in the sheet's own units.
_FIELD_WIDTH = 0.9
_WHEEL_SCRIPT = """function onLoad()
  self.createButton({{click_function = "turn", function_owner = self, label = "Turn",
    position = {{0, 0.2, 0.35}}, scale = {{0.2, 1, 0.2}}, width = 900, height = 400, font_size = 300}})
end

function turn()
  self.setState(self.getStateId() % {positions} + 1)
end
"""


def export_tabletop(table: Table, output: Output, base_url: str | None, summary: str) -> None:
    kit = table.painter.kit
    save = _Save(table, output, base_url)
    objects = [*save.pieces(), *save.counters(), save.felt(), *save.hands()]
    spots = {save.position(point.centre): point.angle for point in table.snap_points}
    notebook = {"title": kit.title, "body": summary, "color": "Grey", "id": 0}
    data = {
        "SaveName": kit.title,
        "GameMode": kit.title,
        "Table": "Table_None",
        "Sky": "Sky_Museum",
        "Note": kit.credit,
        "PlayerCounts": [table.seats, table.seats],
        "TabStates": {"0": notebook | {"visibleColor": {"r": 0.5, "g": 0.5, "b": 0.5}}},
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": _REVERSED if table.hands_face_out else 0},
        "SnapPoints": [_snap_point(point, angle) for point, angle in spots.items()],
        "LuaScript": save.script(),
        "LuaScriptState": "",
        "ObjectStates": objects,
    }
    output.write(f"{kit.id}{kit.expansion_suffix}.json", json.dumps(data, indent=1))


def _snap_point(point: Point, angle: float | None) -> Json:
    """One that has an angle also turns the piece, so that a train lies along its route."""
    position = {"Position": {"x": point[0], "y": _SURFACE + _THICKNESS, "z": point[1]}}
    return position if angle is None else position | {"Rotation": {"x": 0, "y": (180 + angle) % 360, "z": 0}}


class _Save:
    def __init__(self, table: Table, output: Output, base_url: str | None) -> None:
        self.table = table
        self.painter = table.painter
        self.output = output
        self.base_url = base_url
        self.objects = 0
        self.guids: dict[Pile, list[str]] = {}
        self.images: dict[FlatPiece, Json] = {}
        self.cards = dict(self._card_sheets())

    def position(self, point: Point) -> Point:
        """Returns a point as the program's x and z. Its origin is mid-table, and z runs away from the first seat."""
        width, height = self.table.size
        return round((point[0] - width / 2) / MM_PER_UNIT, 4), round((height / 2 - point[1]) / MM_PER_UNIT, 4)

    def pieces(self) -> Iterator[Json]:
        tops: list[tuple[Pile, float]] = []
        for pile in self.table.piles:
            if pile.seat is not None and pile.seat < len(SEAT_COLOURS):
                objects = self._in_hand(pile, pile.seat)
            else:
                level = max([_SURFACE, *(top for lower, top in tops if pile.overlaps(lower))])
                objects = self._pile(pile)
                (x, z) = self.position(pile.centre)
                for each in objects:
                    lift, thickness = _height(each)
                    each["Transform"] |= {"posX": x, "posY": round(level + lift, 4), "posZ": z}
                    level += thickness + _CLEARANCE * (not pile.fixed)
                    for state in each.get("States", {}).values():
                        state["Transform"] = each["Transform"]
                tops += [] if pile.items[0].kind == "standee" else [(pile, level)]
            self.guids[pile] = [each["GUID"] for each in objects]
            yield from objects

    def counters(self) -> Iterator[Json]:
        for number, (left, top, width, height) in self.table.counters:
            x, z = self.position((left + width / 2, top + height / 2))
            counter = self._object("Counter", number.name, height) | {"Counter": {"value": number.value}}
            counter["Transform"] |= {"posX": x, "posY": _SURFACE + _THICKNESS, "posZ": z}
            yield counter

    def felt(self) -> Json:
        """A tile stands in for the table, so that every game fits and its zones have names."""
        width, height = size = self.table.size[0] + 2 * _BORDER_MM, self.table.size[1] + 2 * _BORDER_MM
        shapes: list[Shape] = []
        for region, label in zone_labels(self.table, _LABEL_MM, _BORDER_MM).items():
            if region.seat is None:
                shapes.append(Path(rectangle(*grown(region.box, OUTLINE_MM), 2), None, appearance.CHALK, 0.5))
                shapes += appearance.chalked_spaces(self.painter, region)
                text = "\n".join(label.lines)
                shapes += self.painter.write(text, label.box, label.size / PT, True, colour=appearance.CHALK)
        drawing = Group(
            [Path(rectangle(0, 0, width, height), appearance.FELT), Group(shapes, placed(_BORDER_MM, _BORDER_MM))]
        )
        felt = self._object("Custom_Tile", "", height) | self._tile([drawing], size, "rect", _FELT_DPI)
        felt["Transform"]["posY"] = _SURFACE - _THICKNESS
        return felt | {"Locked": True, "Tooltip": False}

    def hands(self) -> Iterator[Json]:
        for seat, colour in enumerate(SEAT_COLOURS[: self.table.seats]):
            hand: Json = self._object("HandTrigger", "") | {"FogColor": colour, "Locked": True}
            hand["Transform"] |= self._hand(seat)
            yield hand

    def script(self) -> str:
        """Returns the Lua that deals again. A pool with two decks keeps its deal, and each deck is shuffled alone."""
        pools = []
        for piles in self.table.pools:
            decks = [self.guids[pile][0] for pile in piles if len(pile.items) > 1 and len(self.guids[pile]) == 1]
            loose = [guid for pile in piles for guid in self.guids[pile] if guid not in decks]
            listed = ", ".join(f'"{guid}"' for guid in loose if len(decks) < 2)
            pools += [f'{{deck = "{deck}", loose = {{{listed}}}}}' for deck in decks] or [f"{{loose = {{{listed}}}}}"]
        wheels = ((pile, pile.under[1]) for pile in self.table.piles if pile.under)
        spun = ", ".join(f'["{self.guids[pile][0]}"] = {wheel.positions}' for pile, wheel in wheels if wheel.spun)
        code = _lua("deal.lua")
        return f"POOLS = {{{', '.join(pools)}}}\nSPUN = {{{spun}}}\n\n{code}"

    def _seating(self) -> tuple[list[int], list[int]]:
        """Returns the seats along the near edge from the right, and those along the far edge from the left.

        Each is as near to its own things as that allows. Without any, they run clockwise.
        """
        seats = [*range(min(self.table.seats, len(SEAT_COLOURS)))]
        half = (len(seats) + 1) // 2
        middles = {
            seat: (x + width / 2, y + height / 2) for seat, (x, y, width, height) in self.table.seat_boxes.items()
        }
        if not all(seat in middles for seat in seats):
            return seats[:half], seats[half:]
        seats.sort(key=lambda seat: -middles[seat][1])
        near, far = (sorted(row, key=middles.__getitem__) for row in (seats[:half], seats[half:]))
        return near[::-1], far

    def _hand(self, seat: int) -> Json:
        near, far = self._seating()
        row, side = (near, -1) if seat in near else (far, 1)
        place, in_row = row.index(seat), len(row)
        width, depth = ((length + 2 * _BORDER_MM) / MM_PER_UNIT for length in self.table.size)
        share = max(width / in_row, 8)
        x = side * (place + 0.5 - in_row / 2) * share
        z = side * (depth + _HAND_DEPTH) / 2
        scale = {"scaleX": round(min(share - 1, 16), 4), "scaleY": 6, "scaleZ": _HAND_DEPTH}
        return {"posX": round(x, 4), "posY": 4, "posZ": round(z, 4), "rotY": 90 + 90 * side} | scale

    def _in_hand(self, pile: Pile, seat: int) -> list[Json]:
        """Puts pieces in a hand, face up, since the program hides a hand from the other seats."""
        hand = self._hand(seat)
        held = [other for other in self.table.piles if other.seat == seat]
        x = hand["posX"] + ((held.index(pile) + 0.5) / len(held) - 0.5) * hand["scaleX"] / 2
        objects = [self._item(item, pile) for item in pile.items]
        for each in objects:
            each["Transform"] |= {"posX": round(x, 4), "posY": 3, "posZ": hand["posZ"], "rotZ": 0}
            each["Transform"]["rotY"] += hand["rotY"]
            each["Hands"] = True
        return objects

    def _pile(self, pile: Pile) -> list[Json]:
        """Returns what the pile becomes, from the bottom to the top."""
        objects = [self._item(item, pile) for item in pile.items]
        names = {each["Nickname"] for each in objects}
        name = pile.name if len(names) > 1 or pile.items[0].pool else names.pop()
        if len(objects) > 1 and all(item.kind == "card" for item in pile.items):
            # The program lists a deck from its backs to its faces, so the first card is on top if it is face down.
            cards = objects[::-1] if pile.items[-1].back else objects
            sheets = {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()}
            deck = self._object("DeckCustom", name) | {"Transform": dict(objects[-1]["Transform"])}
            deck |= {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets}
            return [deck | {"HideWhenFaceDown": True, "ContainedObjects": cards}]
        if len(objects) > (1 if pile.items[0].pool else _MOST_PILED):
            return [self._object("Bag", name, min(pile.size)) | {"ContainedObjects": objects}]
        if pile.under and pile.items[0].flat:
            self._add_wheel(objects[0], pile, pile.items[0].flat)
        if pile.writing:
            objects[0] |= _text_fields(pile)
        return objects

    def _add_wheel(self, board: Json, pile: Pile, flat: FlatPiece) -> None:
        """Tiles have no holes, so each position is a state of the board, and a button steps through them."""
        drawings = appearance.wheel_positions(self.painter, pile)
        first, *others = (self._tile([each], pile.size, flat.component.shape, _WHEEL_DPI) for each in drawings)
        board |= first
        if others:
            board["LuaScript"] = _WHEEL_SCRIPT.format(positions=len(drawings))
            board["States"] = {str(n): board | each | {"GUID": self._guid()} for n, each in enumerate(others, 2)}

    def _guid(self) -> str:
        self.objects += 1
        return f"{self.objects:06x}"

    def _object(self, kind: str, name: str, height: float = 0) -> Json:
        scale = round(height / MM_PER_UNIT / NATURAL_HEIGHT[kind], 4) if height else 1
        transform = {"posX": 0, "posY": 2, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
        scales = {"scaleX": scale, "scaleY": 1 if kind in ("Card", "Custom_Tile") else scale, "scaleZ": scale}
        return {
            "GUID": self._guid(),
            "Name": kind,
            "Nickname": name,
            "Transform": transform | scales,
            "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        }

    def _item(self, item: TablePiece, pile: Pile) -> Json:
        flat = item.flat
        (width, height) = item.size
        kinds = {"card": "Card", "standee": "Figurine_Custom", "die": "Custom_Dice" if flat else "Die_6"}
        kind = kinds.get(item.kind, "Custom_Tile")
        shape = flat.component.shape if flat else ""
        shape = shape if kind == "Custom_Tile" else ""
        name = appearance.title(flat) if flat else pile.name
        made = self._object(kind, name, (width if shape == "flat-hex" else height) * pile.scale)
        made["Transform"]["rotY"] = (180 + pile.angle - 90 * (shape == "hex")) % 360
        if item.kind == "die":
            made["Transform"]["rotX"], made["Transform"]["rotZ"] = _DIE_TURNS[item.side - 1]
        elif item.back and item.kind != "standee":
            made["Transform"]["rotZ"] = 180
        if flat is None:
            return made
        made |= {"GMNotes": f"{flat.component.id}/{flat.piece.id}", "Locked": pile.fixed}
        made["Hands"] = kind == "Card" or flat.component.id in self.table.secret
        made["HideWhenFaceDown"] = kind == "Card" or bool(item.pool)
        if item.kind not in ("board", "mat", "die"):
            made["Description"] = appearance.description(self.painter, flat)
        return made | (self.cards[flat] if kind == "Card" else self._image(flat))

    def _card_sheets(self) -> Iterator[tuple[FlatPiece, Json]]:
        decks = (flats for component, flats in self.table.flats.items() if component.kind == "card")
        for number, sheet in enumerate((sheet for flats in decks for sheet in card_sheets(flats)), 1):
            entry: Json = {"FaceURL": self._url(sheet.faces), "BackURL": self._url(sheet.backs), "Type": 0}
            entry |= {"NumWidth": sheet.columns, "NumHeight": sheet.rows}
            entry |= {"BackIsHidden": False, "UniqueBack": sheet.unique_backs}
            for index, flat in enumerate(sheet.flats):
                yield flat, {"CardID": 100 * number + index, "CustomDeck": {str(number): entry}}

    def _image(self, flat: FlatPiece) -> Json:
        if flat not in self.images:
            component = flat.component
            piece = flat.piece
            if component.kind == "die":
                self.images[flat] = self._die(flat)
            else:
                names = dict.fromkeys((piece.front, piece.back or piece.front))
                faces = [self.painter.row_face(name, piece, component.size) for name in names]
                if not piece.back and component.id in self.table.secret and component.kind != "standee":
                    faces.append(appearance.look(self.painter, flat, back=True))
                self.images[flat] = self._tile(
                    faces, component.size, "" if component.kind == "standee" else component.shape
                )
        return self.images[flat]

    def _tile(self, faces: list[Group], size: Size, shape: str, dpi: float = png.DPI) -> Json:
        """Returns the pictures of a tile, given its front and perhaps a back. Without a shape, it is a figurine."""
        if shape in ("hex", "flat-hex"):
            # The program's hex tile has its points to the sides, and is cut from a square picture.
            side = max(size)
            turn = placed(max(size), 0, 90) if shape == "hex" else placed()
            faces = [Group([Group([face], fitted(size, (0, 0, side, side)))], turn) for face in faces]
            size = side, side
        urls = self._pictures(faces, size, dpi)
        tile = {"CustomTile": {"Type": _TILE_TYPES.get(shape, 0), "Thickness": _THICKNESS, "Stretch": True}}
        return {"CustomImage": {"ImageURL": urls[0], "ImageSecondaryURL": urls[-1]} | (tile if shape else {})}

    def _die(self, flat: FlatPiece) -> Json:
        size = flat.component.size
        side = flat.component.size[0]
        rows = flat.component.sides
        faces = (self.painter.row_face(flat.piece.front, flat.piece, size, row.printed) for row in rows)
        cells = [
            Group([face], placed((x + bool(angle)) * side, (y + bool(angle)) * side, angle), rectangle(0, 0, *size))
            for face, (x, y, angle) in zip(faces, _DIE_CELLS)
        ]
        (url,) = self._pictures([Group(cells)], (3 * side, 3 * side), png.DPI)
        turns = [{"x": x, "y": 0, "z": z} for x, z in _DIE_TURNS]
        return {
            "CustomImage": {"ImageURL": url, "CustomDice": {"Type": 1}},
            "RotationValues": [
                {"Value": appearance.side_name(row), "Rotation": turn} for row, turn in zip(rows, turns)
            ],
        }

    def _pictures(self, drawings: list[Group], size: Size, dpi: float) -> list[str]:
        pixels = png.pixels_for(size, dpi, MOST_PIXELS)
        return [self._url(png.png_bytes(image)) for image in png.render((each, size, pixels) for each in drawings)]

    def _url(self, data: bytes) -> str:
        """Writes a picture and returns its address.

        The file is named by its content, because the program caches pictures by address. The program takes a local path
        unescaped.
        """
        name = f"images/{hashlib.sha1(data).hexdigest()[:12]}.png"
        if name not in self.output.names:
            self.output.write(name, data)
        local = f"file:///{(self.output.folder / name).resolve()}"
        return f"{self.base_url.rstrip('/')}/{name}" if self.base_url else local


def _lua(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _text_fields(sheet: Pile) -> Json:
    """Returns a sheet's script. What is written travels as its saved state, and so is never code."""
    width, height = sheet.size
    unit = height / NATURAL_HEIGHT["Custom_Tile"]
    spaces = [
        {
            "x": round((x + across / 2 - width / 2) / unit, 4),
            "z": round((y + down / 2 - height / 2) / unit, 4),
            "scale": round(0.8 * min(across, down) / unit / _FIELD_WIDTH, 4),
            "text": text,
        }
        for (x, y, across, down), text in sheet.fields()
    ]
    return {"LuaScript": _lua("sheet.lua"), "LuaScriptState": json.dumps(spaces)}


def _height(made: Json) -> tuple[float, float]:
    """Returns how far an object's origin is above what it lies on, and its height. A tile's origin is underneath."""
    if made["Name"] == "Custom_Tile":
        return _THICKNESS * bool(made["Transform"]["rotZ"]), _THICKNESS
    height = 0.01 * len(made.get("DeckIDs", "1")) if "CustomDeck" in made else made["Transform"]["scaleY"]
    return height / 2, height
