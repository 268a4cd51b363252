"""Reads both online tables back from their files alone, as a list of what lies where."""

import io
import json
import zipfile
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import lupa.lua52
from PIL import Image, ImageDraw

from tests.export.virtual_room import VirtualRoom
from tests.support import run

# Where the program's template has sides 1 to 6 of a die, and the rotX and rotZ that turn each of them up.
DIE_CELLS = [(0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2)]
DIE_TURNS = [(-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0)]


@dataclass(eq=False)
class Seen:
    """In the format's own units, with y down. `up` is the picture on top, and `seat` whose hand it is in.

    Of two pieces on one spot, the one with the greater `level` is on top.
    """

    data: dict
    centre: tuple
    height: float
    angle: float
    front: Image.Image | None
    up: Image.Image | None
    covered: bool
    fixed: bool
    seat: int | None = None
    level: Sequence = ()


@cache
def picture(url):
    return Image.open(url.removeprefix("file:///")).convert("RGBA")


def cell(card, key="FaceURL", index=None):
    sheet = card["CustomDeck"][str(card["CardID"] // 100)]
    image, columns, rows = picture(sheet[key]), sheet["NumWidth"], sheet["NumHeight"]
    if key == "BackURL" and not sheet["UniqueBack"]:
        return image
    assert max(image.size) <= 4096 and 2 <= columns <= 10 and 2 <= rows <= 7
    assert card["CardID"] % 100 < columns * rows - 1
    row, column = divmod(card["CardID"] % 100 if index is None else columns * rows + index, columns)
    width, height = image.width // columns, image.height // rows
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def tts_save(folder):
    return json.loads(next(Path(folder).glob("[!.]*.json")).read_text("utf-8"))


def read_tts(save):
    hands = [thing["Transform"] for thing in save["ObjectStates"] if thing["Name"] == "HandTrigger"]
    for top in (thing for thing in save["ObjectStates"] if thing["Name"] not in ("HandTrigger", "Counter")):
        at = top["Transform"]
        inside = [all(abs(at[f"pos{a}"] - hand[f"pos{a}"]) < hand[f"scale{a}"] / 2 for a in "XYZ") for hand in hands]
        for index, thing in enumerate(top.get("ContainedObjects", [top])):
            own = thing["Transform"]
            front, back, natural, turn = _tts_faces(thing)
            down = "Dice" not in thing["Name"] and (own if top["Name"] == "Bag" else at)["rotZ"] == 180
            place = (at["posX"], -at["posZ"]), own["scaleZ"] * natural, (own["rotY"] - 180 + turn) % 360
            seat = inside.index(True) if any(inside) else None
            # A deck is listed from its backs to its faces.
            level = at["posY"], -index if down and top["Name"] != "Bag" else index
            yield Seen(thing, *place, front, back if down else front, down, top.get("Locked", False), seat, level)


def _tts_faces(thing):
    """Front and back as they are printed, the height at scale 1, and by how much the pictures were turned."""
    if thing["Name"] == "Card":
        return cell(thing), cell(thing, "BackURL"), 3.06, 0
    if thing["Name"] == "Die_6":
        return None, None, 1, 0
    images = thing["CustomImage"]
    if thing["Name"] == "Custom_Dice":
        side = DIE_TURNS.index((thing["Transform"]["rotX"], thing["Transform"]["rotZ"]))
        return die_side(thing, side), None, 1, 0
    faces, kind = [picture(images[key]) for key in ("ImageURL", "ImageSecondaryURL")], images.get("CustomTile", {})
    if kind.get("Type") in (1, 2):
        mask = Image.new("L", faces[0].size)
        draw, half = ImageDraw.Draw(mask), mask.width / 2
        draw.regular_polygon((half, half, half), 6, fill=255) if kind["Type"] == 1 else draw.circle(
            (half, half), half, 255
        )
        faces = [Image.composite(face, Image.new("RGBA", face.size), mask) for face in faces]
    if kind.get("Type") == 1 and thing["Transform"]["rotY"] == 90:
        return *(face.rotate(90) for face in faces), 2, 90
    return *faces, 2, 0


def die_side(die, side):
    image, (column, row) = picture(die["CustomImage"]["ImageURL"]), DIE_CELLS[side]
    size = image.width / 3
    return image.crop((column * size, row * size, (column + 1) * size, (row + 1) * size)).rotate(180 * (side == 0))


class Vtt(VirtualRoom):
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive:
            widgets = json.loads(archive.read("0.json"))
            files = [archive.read(name) for name in archive.namelist() if name.startswith("assets/")]
        self.meta = widgets.pop("_meta")
        super().__init__(widgets)
        # The server ignores a picture's name, and files it under its signed checksum and its length.
        signed = (int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True) for data in files)
        self.assets = {f"/assets/{crc}_{len(data)}": data for crc, data in zip(signed, files)}
        self.picture = cache(lambda url: Image.open(io.BytesIO(self.assets[url])).convert("RGBA"))

    def seen(self):
        for widget in self.widgets.values():
            faces, whole = widget.get("faces"), widget
            if widget.get("type") == "card":
                deck = self.widgets[widget["deck"]]
                whole = deck["cardDefaults"] | deck["cardTypes"][widget["cardType"]] | widget
                names = (face["objects"][0]["dynamicProperties"]["value"] for face in deck["faceTemplates"])
                faces = [{"image": whole[name]} for name in names]
            elif not faces and widget.get("type") != "dice":
                continue
            up = faces and self.picture(faces[widget["activeFace"]]["image"])
            card = widget.get("type") == "card"
            seat = self.ancestors(widget)[-1].get("showInactiveFaceToSeat")
            seat = seat if isinstance(seat, str) else None
            yield Seen(
                widget,
                self.centre(widget),
                whole["height"] * whole.get("scale", 1),
                whole.get("rotation", 0),
                self.picture(faces[1]["image"]) if card else up,
                up,
                card and widget["activeFace"] == 0,
                widget.get("movable") is False,
                seat and self.widgets[seat]["index"] - 1,
                self.level(widget),
            )


def exported(target, source, *options):
    return read_back(target, run("export", target, source, *options))


def read_back(target, result):
    folder = Path(result.stdout.rpartition(" in ")[2].strip())
    return tts_save(folder) if target == "tts" else Vtt(next(folder.glob("*.vtt")))


def played_script(save, seed):
    """Runs the save's script against a stand-in for the program. Gives each object's place and state afterwards."""
    lua, rng = lupa.lua52.LuaRuntime(), Random(seed)
    things = {thing["GUID"]: thing for thing in save["ObjectStates"]}
    places = {guid: (thing["Transform"]["posX"], thing["Transform"]["posZ"]) for guid, thing in things.items()}
    states = {}

    def found(guid):
        inside = [each["GUID"] for each in things[guid].get("ContainedObjects", ())]
        return lua.table_from(
            {
                "guid": guid,
                "getPosition": lambda: places[guid],
                "getRotation": lambda: 0,
                "setPosition": lambda place: places.update({guid: place}),
                "setRotation": lambda rotation: None,
                "setState": lambda number: states.update({guid: things[guid]["States"][str(int(number))]}),
                "putObject": lambda piece: inside.append(piece["guid"]) or places.pop(piece["guid"]),
                "shuffle": lambda: rng.shuffle(inside),
                "takeObject": lambda place: places.update({inside.pop(): place["position"]}),
            }
        )

    lua.globals().getObjectFromGUID = found
    lua.execute(f"Wait = {{time = function(later) later() end}}; os.time = function() return {seed} end")
    lua.execute(save["LuaScript"])
    before = dict(places)
    lua.eval("onLoad(onSave())")
    assert places == before
    lua.eval("onLoad('')")
    assert Counter(places.values()) == Counter(before.values())
    return {guid for guid in places if places[guid] != before.get(guid)}, states
