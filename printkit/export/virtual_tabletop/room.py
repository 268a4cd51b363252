"""The widgets of a room: its seats, cloth, pieces and buttons, in pixels."""

import io
import zlib
from collections.abc import Iterable

from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group
from printkit.export import appearance
from printkit.export.dealing import Habits, Number
from printkit.export.piles import Pile, TablePiece
from printkit.export.table import Region, Table
from printkit.export.virtual_tabletop import routines, snapping
from printkit.export.virtual_tabletop.layers import layers_of
from printkit.export.virtual_tabletop.routines import Json
from printkit.export.zone_labels import LEADING, OUTLINE_MM, Label, zone_labels
from printkit.model.affine import grown, placed
from printkit.model.colours import hex_code
from printkit.model.kit import Component
from printkit.model.units import Box, Point, Size
from printkit.write import png

ROOM = (1600, 1000)
_BAR = 56
_EDGE = 16
_SEAT = (150, 40)
_BUTTON_WIDTH = 110
_HAND_ROOM = 190
_MOST_PER_MM = 3.0
_MOST_PIXELS = 2400
_DPI = 200
_WHEEL_DPI = 130
_CHALK_DPI = 72
_ENLARGED = 420
_BACK, _FRONT = 0, 1
_CHALK = hex_code(appearance.CHALK)
_PENCIL = "#1d3f8f"
_OUTLINE = f"background: transparent; border: 1px solid {_CHALK}66"
# An empty holder must not keep the mouse from what lies under it. Its pieces take the mouse back.
_UNSEEN = "background: transparent; border: 0; pointer-events: none"
_TOUCHABLE = "pointer-events: auto"


class Room:
    """Widgets are named by numbers, because the site gives a meaning to `$` and more in a name.

    Each widget has a greater `z` than those that were added before it.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.painter = table.painter
        self.widgets: dict[str, Json] = {}
        self.files: dict[str, bytes] = {}
        self.types: dict[FlatPiece, Json] = {}
        self.decks: dict[Component, Json] = {}
        self.layers = layers_of(table)
        self.snap_points = table.snap_points
        self.secret = {item.flat.component for pile in table.piles for item in pile.items if item.flat and item.pool}
        self.secret |= {component for component in table.flats if component.id in table.secret}
        self.card_ids: dict[Pile, list[str]] = {}
        self.ids: dict[Pile, str] = {}  # of a board, or of the holder of a heap
        self.homes: list[Json] = []  # where and how each card starts
        self.restoring: list[Json] = []  # the steps that reset all else
        # A deck without rules still needs somewhere to hold cards.
        shared_hand = not any(region.kind != "spare" for region in table.regions)
        width, height = ROOM[0] - 2 * _EDGE, ROOM[1] - _BAR - 2 * _EDGE - _HAND_ROOM * shared_hand
        self.per_mm = min(width / table.size[0], height / table.size[1], _MOST_PER_MM)
        self.corner = (ROOM[0] - table.size[0] * self.per_mm) / 2, _BAR + _EDGE
        self._add("felt", {"x": 0, "y": 0, "width": ROOM[0], "height": ROOM[1], "layer": -9, "movable": False})
        self.widgets["felt"]["css"] = f"background: {hex_code(appearance.FELT)}"
        for seat in range(table.seats):
            self._seat(seat)
        if shared_hand:
            self._shared_hand()
        for label in zone_labels(table, max(10 / self.per_mm, 4.4), _EDGE / self.per_mm).values():
            self._label(label)
        hands = {region.id: self._region(region) for region in table.regions}
        for pile in table.piles:
            self._pile(pile, hands.get(pile.zone) if pile.seat is not None else None)
        for number, box in table.counters:
            self._counter(number, box)
        self._buttons()

    def asset(self, drawing: Group, size: Size, dpi: float = _DPI) -> str:
        """Adds a picture and returns its address. The site files a picture under its signed CRC-32 and its length."""
        pixels = png.pixels_for(size, dpi, _MOST_PIXELS)
        image = png.render_one(drawing, size, pixels, clear=True)
        data = io.BytesIO()
        image.save(data, "webp", quality=88, method=0)
        picture = data.getvalue()
        name = f"assets/{(zlib.crc32(picture) + 2**31) % 2**32 - 2**31}_{len(picture)}"
        self.files[name] = picture
        return f"/{name}"

    def _add(self, stem: str, properties: Json) -> Json:
        name = f"{stem}{len(self.widgets)}" if stem.endswith("-") else stem
        self.widgets[name] = {"id": name, "z": len(self.widgets)} | properties
        return self.widgets[name]

    def _point(self, point: Point) -> Point:
        return self.corner[0] + point[0] * self.per_mm, self.corner[1] + point[1] * self.per_mm

    def _box(self, box: Box) -> Json:
        lengths = *self._point(box[:2]), box[2] * self.per_mm, box[3] * self.per_mm
        return {key: round(length, 2) for key, length in zip(("x", "y", "width", "height"), lengths)}

    def _seat(self, seat: int) -> None:
        width = min(_SEAT[0], (ROOM[0] - 400) // self.table.seats - 8)
        box = {"x": _EDGE + seat * (width + 8), "y": 8, "width": width, "height": _SEAT[1]}
        name = self.painter.kit.say(f"Player {seat + 1}")
        self._add(f"seat{seat + 1}", {"type": "seat", "index": seat + 1, "displayEmpty": name} | box)

    def _shared_hand(self) -> None:
        box = {"x": _EDGE, "y": ROOM[1] - _HAND_ROOM, "width": ROOM[0] - 2 * _EDGE, "height": _HAND_ROOM - 4}
        hand = {"type": "holder", "childrenPerOwner": True, "stackOffsetX": 90, "onEnter": {"activeFace": _FRONT}}
        self._add("hand", hand | box | {"css": _OUTLINE})

    def _label(self, label: Label) -> None:
        """It is a plain widget, because the site's own labels wrap their text and clip it."""
        font = f"font-size: {label.size * self.per_mm:.1f}px; line-height: {LEADING}"
        style = f"{font}; white-space: pre; color: {_CHALK}; text-align: left"
        text = {"text": "\n".join(label.lines), "css": style, "layer": -3, "movable": False, "clickable": False}
        self._add("label-", text | self._box(label.box))

    def _region(self, region: Region) -> Json | None:
        """Adds a region's outline and spaces. For a hand, returns a holder that shows its fronts to one seat alone."""
        if region.seat is None:
            x, y, width, height = around = grown(region.box, OUTLINE_MM)
            style = f"{_OUTLINE}; box-sizing: border-box"
            fixed = self._box(around) | {"layer": -8, "movable": False, "clickable": False}
            self._add("zone-", fixed | {"css": style})
            if spaces := appearance.chalked_spaces(self.painter, region):
                picture = self.asset(Group(spaces, placed(-x, -y)), (width, height), _CHALK_DPI)
                self._add("spaces-", fixed | {"image": picture})
            return None
        box = self._box(region.box)
        seat = self.widgets[f"seat{region.seat + 1}"]
        held = sorted({pile.centre[0] for pile in self.table.piles if pile.zone == region.id})
        step = (held[1] - held[0]) * self.per_mm if len(held) > 1 else box["height"] / 2
        others = [f"seat{other + 1}" for other in range(self.table.seats) if other != region.seat]
        viewers = others if self.table.hands_face_out else seat["id"]
        hand = self._holder(box) | {"stackOffsetX": round(step, 2), "showInactiveFaceToSeat": viewers}
        hand |= {"onEnter": {"activeFace": _BACK, "clickable": False}, "onLeave": {"clickable": True}, "css": _OUTLINE}
        hand = self._add("hand-", hand)
        hand |= routines.fanning(hand, 2 * self.per_mm)
        seat.setdefault("hand", hand["id"])
        return hand

    def _holder(self, box: Json) -> Json:
        return {"type": "holder", "dropOffsetX": 0, "dropOffsetY": 0, "classes": "transparent", "css": _UNSEEN} | box

    def _pile(self, pile: Pile, hand: Json | None) -> None:
        first = pile.items[0]
        if first.kind == "die":
            self._die(first, self._box(pile.box))
        elif pile.fixed and first.flat:
            self._board(pile, first.flat)
        else:
            self._cards(pile, hand)

    def _cards(self, pile: Pile, holder: Json | None) -> None:
        """Every loose piece is a card to the site, since only those can be piled, shuffled and turned over."""
        # The site scales a widget about its middle, so this is the box at full size.
        width, height = (length / pile.scale for length in pile.size)
        box = self._box((pile.centre[0] - width / 2, pile.centre[1] - height / 2, width, height))
        flats = [item.flat for item in pile.items if item.flat]
        types = [self._type(flat) for flat in flats]
        place = {"x": box["x"], "y": box["y"]}
        if holder:
            place = {axis: round(box[axis] - holder[axis], 2) for axis in "xy"} | {"parent": holder["id"]}
        elif len(flats) > 1 or pile.items[0].pool:
            holder = self._heap_holder(pile, box, self.layers[flats[0].component])
            place = {"x": holder["dropOffsetX"], "y": holder["dropOffsetY"], "parent": holder["id"]}
            if len(flats) > 1:
                handle = self.decks[flats[0].component]["cardDefaults"]["onPileCreation"]
                place = {"x": 0, "y": 0, "parent": self._add("pile-", {"type": "pile"} | box | place | handle)["id"]}
        if holder:
            self.ids[pile] = holder["id"]
        for item, kind in zip(pile.items, types):
            state = {"rotation": pile.angle, "activeFace": _BACK if item.back else _FRONT}
            state["clickable"] = pile.seat is None
            card = self._add("piece-", kind | place | state | {"scale": pile.scale})
            home = {"holder": holder["id"]} if holder else {"holder": False} | place
            self.homes.append({"id": card["id"], "z": card["z"]} | home | state)
            self.card_ids.setdefault(pile, []).append(card["id"])

    def _heap_holder(self, pile: Pile, box: Json, layer: int) -> Json:
        """The site gives a holder any piece that touches it. So it is half the heap's size, and takes only its kind."""
        across, down = round(box["width"] / 4, 2), round(box["height"] / 4, 2)
        middle = {"x": box["x"] + across, "y": box["y"] + down, "width": 2 * across, "height": 2 * down}
        holder = self._holder(middle) | {"layer": layer, "dropOffsetX": -across, "dropOffsetY": -down}
        flats = {item.flat: None for item in pile.items if item.flat}
        targets: list[Json]
        if pool := pile.items[0].pool:
            holder["onEnter"] = {"activeFace": _BACK}
            pooled = (item for other in self.table.piles for item in other.items if item.pool == pool)
            flats |= {item.flat: None for item in pooled if item.flat}
        if pool or len(flats) > 1 or pile.items[0].kind == "card":
            targets = [{"deck": deck} for deck in dict.fromkeys(self._type(flat)["deck"] for flat in flats)]
        else:
            targets = [self._type(flat) for flat in flats]
        return self._add("holder-", holder | {"dropTarget": targets})

    def _type(self, flat: FlatPiece) -> Json:
        if flat not in self.types:
            component = flat.component
            deck = self.decks.get(component) or self.decks.setdefault(component, self._deck(component))
            front = self.asset(appearance.look(self.painter, flat), component.size)
            two_sided = flat.piece.back or component in self.secret
            back = self.asset(appearance.look(self.painter, flat, back=True), component.size) if two_sided else front
            name = f"{component.id}/{flat.piece.id}"
            name += f"#{len(deck['cardTypes'])}" * (name in deck["cardTypes"])
            deck["cardTypes"][name] = {"front": front, "back": back}
            self.types[flat] = {"type": "card", "deck": deck["id"], "cardType": name}
        return self.types[flat]

    def _deck(self, component: Component) -> Json:
        size = {key: round(length * self.per_mm, 2) for key, length in zip(("width", "height"), component.size)}
        picture = {"type": "image", "x": 0, "y": 0, "color": "transparent"} | size
        faces = [{"objects": [picture | {"dynamicProperties": {"value": side}}]} for side in ("back", "front")]
        declared = self.table.habits.get(component.id, Habits()).degrees
        defaults = size | {
            "enlarge": round(min(4, _ENLARGED / max(size.values())), 1),
            "layer": self.layers[component],
            "css": _TOUCHABLE,
            "onPileCreation": self._pile_properties(self.layers[component]),
            "rotationSteps": snapping.rotation_step(component, self.snap_points, declared),
            "grid": [*snapping.grids(component, self.snap_points, self._point, self.per_mm)],
        }
        deck = {"type": "deck", "cardDefaults": defaults, "cardTypes": {}, "faceTemplates": faces}
        return self._add("deck-", deck)

    def _pile_properties(self, layer: int) -> Json:
        """The site piles only cards for which these are equal. So a piece on one of another layer makes no pile."""
        side = self.per_mm * min(min(component.size) for component, own in self.layers.items() if own == layer)
        size = round(min(18, max(8, 0.4 * side)))
        style = f"font-size: {0.7 * size:.1f}px; color: black; {_TOUCHABLE}"
        handle = {"handleSize": size, "handleOffset": size // 4, "handleCSS": style}
        return handle | {"layer": layer, "pileSnapRange": round(min(10, side / 4), 1)}

    def _board(self, pile: Pile, flat: FlatPiece) -> None:
        drawings = (
            appearance.wheel_positions(self.painter, pile) if pile.under else [appearance.look(self.painter, flat)]
        )
        faces = [{"image": self.asset(each, pile.size, _WHEEL_DPI if pile.under else _DPI)} for each in drawings]
        board: Json = {"faces": faces, "activeFace": 0, "rotation": pile.angle, "layer": -4} | self._box(pile.box)
        board = self._add("board-", board | {"movable": False, "clickable": False})
        self.ids[pile] = board["id"]
        if pile.under:
            self.restoring += routines.restore(board, "activeFace")
        for (x, y, width, height), text in pile.fields():
            self._field((pile.box[0] + x, pile.box[1] + y, width, height), text, _PENCIL)

    def _field(self, box: Box, text: str | int, colour: str) -> Json:
        """Adds a line of text that players can type in."""
        x, y, width, height = box
        line = 0.8 * min(width, height)
        style = f"font-size: {0.75 * line * self.per_mm:.0f}px; font-weight: bold; text-align: center; color: {colour}"
        field = {"type": "label", "editable": True, "text": text, "css": style}
        field = self._add("field-", field | self._box((x, y + (height - line) / 2, width, line)))
        self.restoring += routines.restore(field, "text")
        return field

    def _counter(self, number: Number, box: Box) -> None:
        x, y, width, height = box
        side = 0.8 * height
        field = self._field((x + side, y, width - 2 * side, height), number.value, _CHALK)
        for text, mode, left in (("−", "dec", x), ("+", "inc", x + width - side)):
            routine = [{"func": "LABEL", "label": field["id"], "mode": mode, "value": 1}]
            button = {"type": "button", "text": text, "borderRadius": 4, "clickRoutine": routine}
            self._add("button-", button | self._box((left, y, side, height)))

    def _die(self, item: TablePiece, box: Json) -> None:
        layer = max(self.layers.values(), default=0) + 1
        die = {"type": "dice", "movable": True, "layer": layer, "activeFace": item.side - 1} | box
        if flat := item.flat:
            sides = enumerate(flat.component.sides, 1)
            pictures = ((row, self.asset(appearance.look(self.painter, flat, side=n), item.size)) for n, row in sides)
            die["faces"] = [{"value": appearance.side_name(row), "image": image} for row, image in pictures]
            die["imageScale"] = 1
        self.restoring += routines.restore(self._add("die-", die), "x", "y", "activeFace")

    def _out_of_sight(self, properties: Json) -> str:
        name: str = self._add("holder-", self._holder({"x": -ROOM[0], "y": 0}) | properties)["id"]
        return name

    def _dealing(self, piles: list[Pile]) -> Iterable[Json]:
        """A pool that is all in hands is shuffled out of sight."""
        if piles[0].seat is None:
            deck, piles = self.ids[piles[0]], piles[1:]
        else:
            deck = self._out_of_sight({"onEnter": {"activeFace": _BACK}})
        dealt: dict[str, list[str]] = {}
        for pile in piles:
            dealt.setdefault(self.ids[pile], []).extend(self.card_ids[pile])
        return routines.deal(deck, dealt)

    def _buttons(self) -> None:
        say = self.painter.kit.say
        wheels = {self.ids[pile]: pile.under[1] for pile in self.table.piles if pile.under}
        turns = {name: {"func": "FLIP", "collection": [name]} for name, wheel in wheels.items() if wheel.positions > 1}
        chance = [step for piles in self.table.pools for step in self._dealing(piles)]
        chance += [turn | {"faceCycle": "random"} for name, turn in turns.items() if wheels[name].spun]
        set_up: list[Json] = [{"func": "INPUT", "header": say("Put every piece back, and deal?"), "fields": []}]
        if self.homes:
            set_up += routines.put_back(self.homes, self._out_of_sight({"preventPiles": True, "dropOffsetX": -ROOM[0]}))
        buttons: dict[str, Json] = {"Set up": {"clickRoutine": [*set_up, *self.restoring, *chance]}}
        if chance:
            buttons["Set up"]["gameStartRoutine"] = chance
        if self.homes:
            buttons["Rotate"] = routines.rotating() | {"hotkey": "r"}
        if turns:
            buttons["Turn"] = {"clickRoutine": [*turns.values()]}
        for place, (text, actions) in enumerate(buttons.items(), 1):
            box = {"x": ROOM[0] - place * (_BUTTON_WIDTH + _EDGE), "y": 8, "width": _BUTTON_WIDTH, "height": _SEAT[1]}
            self._add("button-", {"type": "button", "text": say(text), "borderRadius": 8} | actions | box)
