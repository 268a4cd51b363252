"""Sends the studio the requests that its page sends, without a browser."""

import base64
import io
import json
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image

from printkit.cli.print_form import print_form
from printkit.studio.server import StudioServer

CARDS = """Name,Type,Cost,Rules
Ember Fox,Creature,2,Deal one damage.
Stone Wall,Building,7,"Block the next attack, and then discard this."
Gust,Spell,1,Draw.
"""
POKER = [63.5, 88.9]


class Refused(Exception):
    pass


class Studio:
    def __init__(self, source):
        self.server = StudioServer(Path(source), 0, print_form())
        self.server.server_close()
        self.server.refresh()

    def raw(self, path, **query):
        return self.server.get(f"/{path}", urlencode(query)).body

    def get(self, path, **query):
        return _accepted(self.raw(path, **query))

    def post(self, path, body):
        return _accepted(self.server.post(f"/{path}", f"token={self.server.token}", json.dumps(body)).body)

    @property
    def revision(self):
        return self.server.workspace.design.files.revision

    def edit(self, edit, /, revision=None, gesture="", shown=(), **arguments):
        body = {"edit": edit, "with": arguments, "revision": revision or self.revision, "gesture": gesture}
        return self.post("edit", body | {"shown": dict(shown)})["show"]

    def shown(self, **query):
        return self.get("state", **query)["shown"]

    def parts(self, **query):
        """Each element of a side, by its address."""

        def below(parts):
            return [each for part in parts for each in (part, *below(part["parts"]))]

        return {part["address"]: part for part in reversed(below(self.shown(**query)["parts"]))}


def _accepted(body):
    reply = json.loads(body)
    if "refused" in reply:
        raise Refused(reply["refused"])
    return reply


def deck(faces, table=CARDS, more="", component="", folder="g"):
    """A game of one deck, whose face is `front`. `faces` is YAML, indented by two."""
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "cards.csv").write_bytes(table.encode())
    head = f"format: 1\nname: Test\ncomponents:\n  card: {{kind: card, table: cards.csv, front: front{component}}}\n"
    Path(folder, "game.yaml").write_bytes(f"{head}{more}faces:\n{faces}".encode())
    return Path(folder)


def picture(colour, form="PNG", size=(900, 600)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, form)
    return file.getvalue()


def encoded(data):
    return base64.b64encode(data).decode()
