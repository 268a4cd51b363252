"""The keys of a layout that are about type."""

from pathlib import Path

from printkit.model.face import Key
from printkit.model.files import inside
from printkit.model.typography import Typography
from printkit.read.fields import Fields

GAME_KEYS = {
    "fonts": Key("fonts", "Font families: a TTF or OTF file each, or a list: regular, bold, italic, bold italic."),
}


def read_typography(fields: Fields, folder: Path) -> Typography:
    reader, fonts = fields.reader, {}
    for name, node in reader.named(fields.node("fonts"), "'fonts'").items():
        files = node.value if isinstance(node.value, list) and node.value else [node]
        with reader.catching(node.where, f"font '{name}': "):
            fonts[name] = tuple(inside(folder, reader.text(file, "a font file")) for file in files)
    return Typography(fonts)
