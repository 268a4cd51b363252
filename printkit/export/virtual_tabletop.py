"""Writes a table as a game file for VirtualTabletop.io, which is a zip of `0.json` and its pictures."""

import html
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from printkit.draw.geometry import grown
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group
from printkit.export import appearance
from printkit.export.dealing import Number
from printkit.export.table import Pile, Region, Table, TablePiece
from printkit.model.colours import hex_code
from printkit.model.kit import Component
from printkit.model.units import Box, Size
from printkit.write import png
from printkit.write.output.folder import Output

Json = dict[str, Any]
VERSION = 11
ROOM = (1600, 1000)
_BAR = 56
_EDGE = 16
_SEAT = (150, 40)
_HAND_ROOM = 190
_MOST_PER_MM = 3.0
_MOST_PIXELS = 2400
_DPI = 200
_WHEEL_DPI = 130
_ENLARGED = 420
_BACK, _FRONT = 0, 1
_HANDLE = {"handleSize": 18, "handleOffset": 6, "handleCSS": "font-size: 10px"}
_CHALK = hex_code(appearance.CHALK)
_PENCIL = "#1d3f8f"
_OUTLINE = f"background: transparent; border: 1px solid {_CHALK}66"


def export_virtual_tabletop(table: Table, output: Output, summary: str) -> None:
    kit = table.painter.kit
    room = _Room(table)
    info = {"name": kit.title, "players": str(table.seats), "time": kit.minutes, "language": kit.language}
    texts = {"description": kit.summary, "attribution": kit.credit, "ruleText": summary}
    info |= {key: html.escape(text, quote=False).replace("\n", "<br>") for key, text in texts.items()}
    if kit.cover:
        size = kit.faces[kit.cover].size or (100, 100)
        info["image"] = room.asset(table.painter.page_face(kit.cover, (0, 0, size[0], size[1])), size, 72)
    state = room.widgets | {"_meta": {"version": VERSION, "info": info}}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo("0.json"), json.dumps(state, indent=1), zipfile.ZIP_DEFLATED)
        for name, picture in room.files.items():
            archive.writestr(zipfile.ZipInfo(name), picture)
    output.write(f"{kit.id}{kit.expansion_suffix}.vtt", data.getvalue())


class _Room:
    """Widgets are named by numbers, because the site gives a meaning to `$` and more in a name."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.painter = table.painter
        self.widgets: dict[str, Json] = {}
        self.files: dict[str, bytes] = {}
        self.types: dict[FlatPiece, Json] = {}
        self.decks: dict[Component, Json] = {}
        self.secret = {item.flat.component for pile in table.piles for item in pile.items if item.flat and item.pool}
        self.secret |= {component for component in table.flats if component.id in table.secret}
        self.card_ids: dict[Pile, list[str]] = {}
        self.ids: dict[Pile, str] = {}  # of a board, or of the holder of a heap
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

    def _box(self, box: Box) -> Json:
        x, y, width, height = (length * self.per_mm for length in box)
        lengths = {"x": self.corner[0] + x, "y": self.corner[1] + y, "width": width, "height": height}
        return {key: round(length, 2) for key, length in lengths.items()}

    def _seat(self, seat: int) -> None:
        width = min(_SEAT[0], (ROOM[0] - 400) // self.table.seats - 8)
        box = {"x": _EDGE + seat * (width + 8), "y": 8, "width": width, "height": _SEAT[1]}
        name = self.painter.kit.say(f"Player {seat + 1}")
        self._add(f"seat{seat + 1}", {"type": "seat", "index": seat + 1, "displayEmpty": name} | box)

    def _shared_hand(self) -> None:
        box = {"x": _EDGE, "y": ROOM[1] - _HAND_ROOM, "width": ROOM[0] - 2 * _EDGE, "height": _HAND_ROOM - 4}
        hand = {"type": "holder", "childrenPerOwner": True, "stackOffsetX": 90, "onEnter": {"activeFace": _FRONT}}
        self._add("hand", hand | box | {"css": _OUTLINE})

    def _region(self, region: Region) -> Json | None:
        """Adds a region's name and outline. For a hand, returns a holder that shows its fronts to one seat alone."""
        box = self._box(region.box)
        size = max(7, round(4.4 * self.per_mm))
        label = {"x": box["x"], "y": box["y"] - size - 5, "width": box["width"] + 7 * self.per_mm, "height": size + 4}
        style = f"font-size: {size}px; color: {_CHALK}; text-align: left"
        self._add("label-", {"type": "label", "text": region.name, "css": style} | label)
        if region.seat is None:
            self._add("zone-", self._box(grown(region.box, 1)) | {"layer": -8, "movable": False, "css": _OUTLINE})
            return None
        seat = self.widgets[f"seat{region.seat + 1}"]
        held = [pile.centre[0] for pile in self.table.piles if pile.zone == region.id]
        step = (held[1] - held[0]) * self.per_mm if len(held) > 1 else box["height"] / 2
        others = [f"seat{other + 1}" for other in range(self.table.seats) if other != region.seat]
        viewers = others if self.table.hands_face_out else seat["id"]
        hand = self._holder(box) | {"stackOffsetX": round(step, 2), "showInactiveFaceToSeat": viewers}
        hand |= {"onEnter": {"activeFace": _BACK, "clickable": False}, "onLeave": {"clickable": True}, "css": _OUTLINE}
        hand = self._add("hand-", hand)
        seat.setdefault("hand", hand["id"])
        return hand

    def _holder(self, box: Json) -> Json:
        return {"type": "holder", "dropOffsetX": 0, "dropOffsetY": 0, "css": "background: transparent; border: 0"} | box

    def _pile(self, pile: Pile, holder: Json | None) -> None:
        box = self._box(pile.box)
        first = pile.items[0]
        if first.kind == "die":
            self._die(first, box)
        elif pile.fixed and first.flat:
            self._board(pile, first.flat, box)
        else:
            if first.pool and not holder:
                holder = self._add("holder-", self._holder(box) | {"layer": -2, "onEnter": {"activeFace": _BACK}})
            place = {"parent": holder["id"] if holder else None}
            place |= {axis: round(box[axis] - holder[axis], 2) if holder else box[axis] for axis in "xy"}
            self.ids |= {pile: holder["id"]} if holder else {}
            self._cards(pile, box, place)

    def _cards(self, pile: Pile, box: Json, place: Json) -> None:
        """Every loose piece is a card to the site, since only those can be piled, shuffled and turned over."""
        size = {"width": box["width"], "height": box["height"]}
        inside = place
        if len(pile.items) > 1 and pile.seat is None:
            widget = self._add("pile-", {"type": "pile"} | _given(place) | size | _HANDLE)
            inside = {"parent": widget["id"], "x": 0, "y": 0}
        for item in reversed(pile.items):
            assert item.flat
            state = {"rotation": pile.angle, "scale": pile.scale, "activeFace": _BACK if item.back else _FRONT}
            card = self._type(item.flat) | _given(inside) | state | {"clickable": pile.seat is None}
            # The site scales a widget about its middle.
            shift = {axis: (pile.scale - 1) * length * self.per_mm / 2 for axis, length in zip("xy", item.size)}
            card |= {axis: round(card[axis] + shift[axis], 2) for axis in "xy"}
            home = {axis: round(place[axis] + shift[axis], 2) for axis in "xy"}
            # They are reset in this order. A piece that left its pile before it was placed would not join it again.
            reset = {"owner": None, "clickable": True} | state | home | {"parent": place["parent"]}
            card = self._add("piece-", card | {"resetProperties": reset})
            self.card_ids.setdefault(pile, []).append(card["id"])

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
        defaults: Json = size | {"enlarge": round(min(4, _ENLARGED / max(size.values())), 1), "layer": 1}
        defaults["onPileCreation"] = _HANDLE
        deck = {"type": "deck", "cardDefaults": defaults, "cardTypes": {}, "faceTemplates": faces}
        return self._add("deck-", deck)

    def _board(self, pile: Pile, flat: FlatPiece, box: Json) -> None:
        drawings = (
            appearance.wheel_positions(self.painter, pile) if pile.under else [appearance.look(self.painter, flat)]
        )
        faces = [{"image": self.asset(each, pile.size, _WHEEL_DPI if pile.under else _DPI)} for each in drawings]
        board = {"faces": faces, "activeFace": 0, "rotation": pile.angle, "layer": -4} | box
        board |= {"movable": False, "clickable": False, "resetProperties": {"activeFace": 0}}
        self.ids[pile] = self._add("board-", board)["id"]
        for (x, y, width, height), text in pile.fields():
            self._field((pile.box[0] + x, pile.box[1] + y, width, height), text, _PENCIL)

    def _field(self, box: Box, text: str | int, colour: str) -> Json:
        """Adds a line of text that players can type in."""
        x, y, width, height = box
        line = 0.8 * min(width, height)
        style = f"font-size: {0.75 * line * self.per_mm:.0f}px; font-weight: bold; text-align: center; color: {colour}"
        field = {"type": "label", "editable": True, "text": text, "resetProperties": {"text": text}, "css": style}
        return self._add("field-", field | self._box((x, y + (height - line) / 2, width, line)))

    def _counter(self, number: Number, box: Box) -> None:
        x, y, width, height = box
        side = 0.8 * height
        field = self._field((x + side, y, width - 2 * side, height), number.value, _CHALK)
        for text, mode, left in (("−", "dec", x), ("+", "inc", x + width - side)):
            routine = [{"func": "LABEL", "label": field["id"], "mode": mode, "value": 1}]
            button = {"type": "button", "text": text, "borderRadius": 4, "clickRoutine": routine}
            self._add("button-", button | self._box((left, y, side, height)))

    def _die(self, item: TablePiece, box: Json) -> None:
        state = {"x": box["x"], "y": box["y"], "activeFace": item.side - 1}
        die = {"type": "dice", "movable": True, "layer": 2, "resetProperties": state} | box | state
        if flat := item.flat:
            sides = enumerate(flat.component.sides, 1)
            pictures = ((row, self.asset(appearance.look(self.painter, flat, side=n), item.size)) for n, row in sides)
            die["faces"] = [{"value": appearance.side_name(row), "image": image} for row, image in pictures]
            die["imageScale"] = 1
        self._add("die-", die)

    def _dealing(self, piles: list[Pile]) -> Iterator[Json]:
        """Yields the steps that deal one pool again. They name its cards, because a hand may hold others too."""
        if piles[0].seat is None:
            deck, dealt = self.ids[piles[0]], piles[1:]
        else:
            out_of_sight = self._holder({"x": -ROOM[0], "y": 0}) | {"onEnter": {"activeFace": _BACK}}
            deck, dealt = self._add("holder-", out_of_sight)["id"], piles
        if cards := [card for pile in dealt for card in self.card_ids[pile]]:
            yield {"func": "MOVE", "collection": cards, "to": deck, "count": len(cards)}
        yield {"func": "SHUFFLE", "holder": deck}
        for pile in dealt:
            yield {"func": "MOVE", "from": deck, "to": self.ids[pile], "count": len(pile.items)}

    def _buttons(self) -> None:
        question = self.painter.kit.say("Put every piece back, and deal?")
        routine: list[Json] = [{"func": "INPUT", "header": question, "fields": []}, {"func": "RESET"}]
        for piles in self.table.pools:
            routine += self._dealing(piles)
        buttons = {"Set up": routine}
        for pile in self.table.piles:
            if pile.under and pile.under[1].positions > 1:
                turn = {"func": "FLIP", "collection": [self.ids[pile]]}
                buttons.setdefault("Turn", []).append(turn)
                routine += [turn | {"faceCycle": "random"}] if pile.under[1].spun else []
        for place, (text, steps) in enumerate(buttons.items(), 1):
            box = {"x": ROOM[0] - place * (_SEAT[0] + _EDGE), "y": 8, "width": _SEAT[0], "height": _SEAT[1]}
            button = {"type": "button", "text": self.painter.kit.say(text), "borderRadius": 8, "clickRoutine": steps}
            self._add("button-", button | box)


def _given(properties: Json) -> Json:
    return {key: value for key, value in properties.items() if value is not None}
