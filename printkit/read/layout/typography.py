"""The `fonts` and `styles` of a layout."""

from pathlib import Path
from typing import Any

from printkit.model.element_keys import Key
from printkit.model.files import inside
from printkit.model.typography import Typography
from printkit.read.yaml_fields import Fields, Reader
from printkit.read.yaml_nodes import Node

GAME_KEYS = {
    "fonts": Key(
        "fonts", "Font families: a TTF, OTF or WOFF file each, or a list: regular, bold, italic, bold italic."
    ),
    "styles": Key("styles", "Named text styles, for `<name>words</name>`, for keywords, and for a text's `style`."),
}
STYLE = {
    "font": Key("word", "A bundled family, or one under `fonts`."),
    "size": Key("points", "Type size. It shrinks with the text around it."),
    "scale": Key("factor", "Or a size as a multiple of that of the text around it."),
    "colour": Key("colour", "For its letters and icons."),
    "bold": Key("flag", "Bold, or with false, not bold."),
    "italic": Key("flag", "Italic, or with false, upright."),
    "caps": Key("flag", "Capitals."),
    "spacing": Key("spacing", "Room added between letters, as a share of the size."),
    "keywords": Key("list", "Words that take this style wherever they stand, in this case. `#` is a number or X."),
}


def read_typography(fields: Fields, folder: Path) -> Typography:
    reader = fields.reader
    fonts = {}
    for name, node in reader.named(fields.node("fonts"), "'fonts'").items():
        files = node.value if isinstance(node.value, list) and node.value else [node]
        with reader.catching(node.where, f"font '{name}': "):
            fonts[name] = tuple(inside(folder, reader.text(file, "a font file")) for file in files)
    styles: dict[str, dict[str, Any]] = {}
    keywords: dict[str, str] = {}
    for name, node in reader.named(fields.node("styles"), "'styles'").items():
        styles[name.lower()], words = _style(reader, name, node)
        keywords |= dict.fromkeys(words, name.lower())
    return Typography(fonts, styles, keywords)


def _style(reader: Reader, name: str, node: Node) -> tuple[dict[str, Any], list[str]]:
    fields = reader.fields(node, STYLE, f"style '{name}'")
    words = (reader.text(item, "a keyword").strip() for item in reader.items(fields.node("keywords"), "'keywords'"))
    return {key: fields.get(key) for key in fields.nodes if key != "keywords"}, [word for word in words if word]
