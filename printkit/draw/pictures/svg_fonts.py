"""Chooses the fonts for the text in SVG art."""

import re
from pathlib import Path
from xml.etree import ElementTree

from printkit.draw.pictures.svg_css import SVG_NAMESPACE
from printkit.draw.text.fonts import FontLibrary

_FAMILIES = re.compile(r"(?<![\w-])(font-family\s*:\s*|font\s*:[^;{}]*?[0-9][\w%]*\s+(?=[\"'A-Za-z]))([^;{}]+)")
# Fonts with the same widths, or of the same kind, to try where one is missing.
_ALIKE = {
    "arial": ("Liberation Sans", "Helvetica"),
    "helvetica": ("Arial", "Liberation Sans"),
    "times new roman": ("Liberation Serif", "Times"),
    "cambria": ("Caladea",),
    "monospace": ("DejaVu Sans Mono", "Consolas", "Menlo", "Liberation Mono", "Courier New"),
}
_GENERIC = {"serif": "serif", "sans-serif": "sans", "system-ui": "sans", "cursive": "hand", "fantasy": "round"}


def choose_fonts(root: ElementTree.Element, library: FontLibrary) -> tuple[list[Path], list[str]]:
    """Gives each text a family that is installed, since the renderers silently leave out text that has none.

    Returns the font files that are needed, and warnings of substitutes and missing letters.
    """
    texts = root.iter(f"{SVG_NAMESPACE}text")
    letters = {letter for node in texts for letter in "".join(node.itertext()) if letter.isprintable()} - {" "}
    if not letters:
        return [], []
    used: list[Path] = []
    warnings: list[str] = []

    def chosen(families: str) -> str:
        names = [family.strip(" \t\n'\"") for family in families.removesuffix("!important").split(",")]
        if names[0] in ("inherit", "unset"):
            return families
        for family in (alike for name in names for alike in (name, *_ALIKE.get(name.lower(), ()))):
            own = library.font(_GENERIC[family]).family if family in _GENERIC else family
            if files := library.family_files(own):
                break
        else:
            serif = re.search("(?i)times|georgia|garamond|(?<!sans.)serif", families)
            own = library.font("serif" if serif else "sans").family
            files = library.family_files(own)
            warnings.append(f"asks for the font '{names[0][:40]}', which is not installed, and gets {own}")
        used.extend(files)
        return f"'{own}'"

    root.attrib.setdefault("font-family", "serif")
    for node in root.iter():
        if "font-family" in node.attrib:
            node.attrib["font-family"] = chosen(node.attrib["font-family"])
        if "style" in node.attrib:
            node.attrib["style"] = _FAMILIES.sub(lambda match: match[1] + chosen(match[2]), node.attrib["style"])
        if node.tag == f"{SVG_NAMESPACE}style" and node.text:
            css = re.sub(r"@font-face\s*\{[^}]*\}", "", node.text)
            node.text = _FAMILIES.sub(lambda match: match[1] + chosen(match[2]), css)
    for letter in sorted(letter for letter in letters if not letter.isascii()):
        font = library.fallback(letter, 0)
        used += library.family_files(font.family) if font else []
        warnings += [] if font else [f"has the letter '{letter}' (U+{ord(letter):04X}), which no font has"]
    return used, warnings
