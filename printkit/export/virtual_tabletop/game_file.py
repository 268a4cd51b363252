"""The game file, which is a zip of `0.json` and its pictures."""

import html
import io
import json
import zipfile

from printkit.export.table import Table
from printkit.export.virtual_tabletop.room import Room
from printkit.write.output.folder import Output

VERSION = 11


def export_virtual_tabletop(table: Table, output: Output, summary: str) -> None:
    kit = table.painter.kit
    room = Room(table)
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
