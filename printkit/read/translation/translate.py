"""Puts a game into another language. Only what is printed changes: the rules read the same cells as before."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from printkit.model.element_keys import COMMON, ELEMENTS
from printkit.model.face import Element, Face
from printkit.model.kit import Guide, Kit
from printkit.model.problems import Where
from printkit.model.rows import Row
from printkit.model.template import Shown, Template, template
from printkit.model.translator import entry_key, has_words
from printkit.read.translation.languages import fallbacks, language_columns

AnyRow = TypeVar("AnyRow", bound=Row)
Missing = tuple[str, Where]  # a text that has no translation


def is_text(element: Element, key: str) -> bool:
    known = ELEMENTS[element.kind].get(key) or COMMON.get(key)
    return known is not None and known.type == "markup"


@dataclass
class Translation:
    """Translates rows as they are read, and then the rest of the kit.

    `missing` maps a cell, by its row's place, id and column, to the untranslated texts that printing it would show.
    """

    original: str
    language: str
    words: Mapping[str, str] = field(default_factory=dict)
    missing: dict[tuple[Where, str, str], list[Missing]] = field(default_factory=dict)
    # Cells that were translated in columns of their own, which narration may name too.
    learnt: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.needed = self.language != self.original
        self._by_pattern = {template(key).source: text for key, text in self.words.items()}

    def row(self, row: AnyRow) -> AnyRow:
        columns = language_columns(tuple(row.values))
        if not columns and not self.needed:
            return row
        values = dict(row.values)
        shown = dict(row.shown)
        for base, others in columns.items():
            if base not in values:
                first = others.get(self.original) or next(iter(others.values()))
                values[base] = row[first]
                shown[base] = row.text(first)
        others_too = {column for others in columns.values() for column in others.values()}
        for column, value in values.items() if self.needed else ():
            if column in others_too or not value:
                continue
            own = [columns.get(column, {}).get(code) for code in reversed(fallbacks(self.language))]
            text = shown.get(column, value)
            if found := next((row.text(other) for other in own if other and row[other]), ""):
                shown[column] = found
                self.learnt.setdefault(entry_key(value), found)
            elif found := self.words.get(entry_key(text)) or self.words.get(entry_key(value), ""):
                shown[column] = found
            elif has_words(value) and has_words("".join(template(value).literals)):
                self.missing[row.where, row.id, column] = [(text, row.where)]
        return replace(row, values=values, shown=shown)

    def lookup(self, pattern: Template) -> str | None:
        return self._by_pattern.get(entry_key(pattern.source)) if self.needed else None

    def lacks(self, pattern: Template) -> bool:
        return self.needed and has_words(without_icons("\0".join(pattern.literals))) and self.lookup(pattern) is None

    def worded(self, row: Row, column: str, pattern: Template, where: Where) -> Template:
        """Attaches its translation to the template of a derived column."""
        if not self.needed:
            return pattern
        self.missing[row.where, row.id, column] = [(pattern.source, where)] if self.lacks(pattern) else []
        self.quotes(row, column, printed_names(pattern))
        return replace(pattern, translation=self.lookup(pattern))

    def quotes(self, row: Row, column: str, names: Iterable[str]) -> None:
        """Records that this cell includes the named cells, and so also any text of theirs that is untranslated."""
        if more := [
            text for name in names if name != column for text in self.missing.get((row.where, row.id, name), ())
        ]:
            self.missing[row.where, row.id, column] = list({*self.missing.get((row.where, row.id, column), ()), *more})

    def text(self, text: str) -> str:
        return self.words.get(entry_key(text), text)

    def kit(self, kit: Kit) -> Kit:
        """Translates everything but the rows, which were translated as they were read."""
        components = {
            name: replace(part, name=self.text(part.name), note=self.text(part.note))
            for name, part in kit.components.items()
        }
        keywords = kit.typography.keywords
        keywords = {**keywords, **{self.text(word): style for word, style in keywords.items()}}
        return replace(
            kit,
            typography=replace(kit.typography, keywords=keywords),
            name=self.text(kit.name),
            credit=self.text(kit.credit),
            summary=self.text(kit.summary),
            needs=tuple(map(self.text, kit.needs)),
            variants={name: self.text(words) for name, words in kit.variants.items()},
            expansions={name: self.text(words) for name, words in kit.expansions.items()},
            expansion_details={
                name: replace(details, summary=self.text(details.summary))
                for name, details in kit.expansion_details.items()
            },
            guides=tuple(Guide(self.text(guide.title), guide.face) for guide in kit.guides),
            components=components,
            faces={name: self._face(face) for name, face in kit.faces.items()},
        )

    def _face(self, face: Face) -> Face:
        defaults = {
            key: Shown(value, self.text(value)) if entry_key(value) in self.words else value
            for key, value in face.defaults.items()
        }
        return replace(face, elements=tuple(map(self._element, face.elements)), defaults=defaults)

    def _element(self, element: Element) -> Element:
        options: dict[str, Any] = dict(element.options)
        for key, value in element.options.items():
            if key == "with":
                options[key] = {
                    name: replace(pattern, translation=self.lookup(pattern)) for name, pattern in value.items()
                }
            elif isinstance(value, Template) and is_text(element, key) and (text := self.lookup(value)):
                options[key] = template(text)
        return replace(element, options=options, children=tuple(map(self._element, element.children)))


def without_icons(text: str) -> str:
    return re.sub(r":[\w\0-]{1,80}:", "", text)


def printed_names(pattern: Template) -> list[str]:
    """The columns whose words are printed: not those that pick a plural or name an icon."""
    around = zip(pattern.names, pattern.forms or [()] * len(pattern.names), pattern.literals, pattern.literals[1:])
    return [name for name, forms, left, right in around if not forms and not (left[-1:] == ":" == right[:1])]
