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
    "size": Key("points", "The font size. It shrinks with the surrounding text."),
    "scale": Key("factor", "Instead of `size`: a multiple of the size of the surrounding text."),
    "colour": Key("colour", "The colour of its letters and icons."),
    "bold": Key("flag", "Whether the text is bold."),
    "italic": Key("flag", "Whether the text is italic."),
    "caps": Key("flag", "Whether the text is set in capitals."),
    "spacing": Key("spacing", "Extra space between letters, as a fraction of the font size."),
    "keywords": Key("list", "Words that always get this style. Case matters, and `#` matches a number or X."),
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
