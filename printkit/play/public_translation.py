"""The part of a translation that a play page can use. The rest may translate what is not published."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from printkit.model.kit import Kit
from printkit.playtest.cell_reads import rows_of
from printkit.read.translation.languages import own_words


def public_translation(kit: Kit, sources: Iterable[str]) -> Mapping[str, str]:
    """The toolkit's own entries, and those made only of words in this kit's cells and in the strings of its rules.

    Sentences are put together during play, so whole entries cannot be looked for.
    """
    if not kit.words:
        return {}
    toolkit = own_words("de")  # this table knows all the toolkit's words
    cells = (text for row in rows_of(kit) for text in (row.id, *row.values.values()))
    names = (text for name, component in kit.components.items() for text in (name, component.name))
    texts = (*cells, *names, *kit.variants.values(), kit.name, *_strings(sources), *toolkit)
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


def _strings(sources: Iterable[str]) -> Iterator[str]:
    """With the names of classes, moves and zones, which the engine makes labels of."""
    for source in sources:
        with suppress(SyntaxError):
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Constant(str(text)) | ast.FunctionDef(text) | ast.ClassDef(text) | ast.Name(text):
                        yield re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text) + f" {text}"
