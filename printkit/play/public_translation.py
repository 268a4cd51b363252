"""Reduces a translation to what a play page can use. The other entries may translate private text."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping

from printkit.model.kit import Kit
from printkit.playtest.cell_reads import rows_of
from printkit.read.translation.languages import own_words


def public_translation(kit: Kit, modules: Iterable[ast.Module]) -> Mapping[str, str]:
    """Returns the toolkit's own entries, and those whose words all occur in the kit's cells or its rules.

    Entries are matched word by word, because the rules put sentences together during play.
    """
    if not kit.words:
        return {}
    toolkit = own_words("de")  # this table knows all the toolkit's words
    cells = (text for row in rows_of(kit) for text in (row.id, *row.values.values()))
    names = (text for name, component in kit.components.items() for text in (name, component.name))
    zones = (text for zone in kit.zones.values() for text in (zone.id, zone.name))
    texts = (*cells, *names, *zones, *kit.variants.values(), kit.name, *_strings(modules), *toolkit)
    known = {word for text in texts for word in _words(text)}

    def is_known(word: str) -> bool:
        return any(word.removesuffix(plural) in known for plural in ("", "s", "es"))

    return {
        text: translation
        for text, translation in kit.words.items()
        if text in toolkit or all(map(is_known, _words(re.sub(r"\{[^{}]*\}", " ", text))))
    }


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _strings(modules: Iterable[ast.Module]) -> Iterator[str]:
    """Yields the rules' strings, and the names of classes, moves and zones, from which the engine makes labels."""
    for module in modules:
        for node in ast.walk(module):
            match node:
                case ast.Constant(str(text)) | ast.FunctionDef(text) | ast.ClassDef(text) | ast.Name(text):
                    yield re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text) + f" {text}"
