"""Text with placeholders such as `{cost}`. Each is replaced by that column's value, and nothing is evaluated."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from printkit.model import limits
from printkit.model.languages import plural
from printkit.model.problems import suggest

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}")
LANGUAGE = "game.language"


def column_key(header: str) -> str:
    """Column names match whatever their case and spacing."""
    return " ".join(header.lower().split())


class Shown(str):
    """A cell that is printed differently from its value. Conditions and lengths use the value, not `text`."""

    text: str

    def __new__(cls, value: str, text: str) -> "Shown":
        cell = super().__new__(cls, value)
        cell.text = text
        return cell

    # Drawings are cached by their cells, and one value may be printed in two ways.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shown) and str.__eq__(self, other) and self.text == other.text

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.text)

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return str(self), self.text


def text_of(cell: str) -> str:
    return cell.text if isinstance(cell, Shown) else cell


@dataclass(frozen=True, slots=True)
class Template:
    """A parsed text: the column `names` of its placeholders, and the `literals` around them.

    `forms` holds the words of each plural, such as `{count|pig|pigs}`, and is empty if there is none. `translation`, if
    set, is printed instead of the text.
    """

    literals: tuple[str, ...]
    names: tuple[str, ...]
    forms: tuple[tuple[str, ...], ...] = ()
    translation: str | None = None

    def fill(self, values: Mapping[str, str]) -> str:
        """Replaces the placeholders. The result is a Shown if it is to be printed differently from its value."""
        plain = self._found(values)
        value = self._joined(plain)
        if self.translation is not None:
            return Shown(value, text_of(template(self.translation).fill(values)))
        return Shown(value, self._joined(self._texts(plain))) if Shown in map(type, plain) else value

    def cells(self, values: Mapping[str, str]) -> list[str]:
        """What is printed in each placeholder."""
        cells = self._found(values)
        return self._texts(cells) if Shown in map(type, cells) else cells

    def part(self, literals: Sequence[str], placeholders: Sequence[int]) -> "Template":
        """Makes a template from the placeholders at these indexes, with new literals around them."""
        forms = self.forms and tuple(self.forms[placeholder] for placeholder in placeholders)
        return Template(tuple(literals), tuple(self.names[placeholder] for placeholder in placeholders), forms)

    @property
    def source(self) -> str:
        """The text that gives this template."""
        placeholders = (
            "|".join((name, *forms)) for name, forms in zip(self.names, self.forms or [()] * len(self.names))
        )
        first, *rest = (literal.replace("{", "{{").replace("}", "}}") for literal in self.literals)
        return first + "".join(f"{{{placeholder}}}{literal}" for placeholder, literal in zip(placeholders, rest))

    def _found(self, values: Mapping[str, str]) -> list[str]:
        cells = [look_up(name, values) for name in self.names]
        if self.forms:
            language = text_of(values.get(LANGUAGE, "en"))
            cells = [plural(str(cell), forms, language) if forms else cell for cell, forms in zip(cells, self.forms)]
        if len(cells) > 1 and sum(len(text_of(cell)) for cell in cells) > limits.CELL_LETTERS:
            raise ValueError(f"this text passes the limit of {limits.CELL_LETTERS:,} letters; shorten it")
        return cells

    def _texts(self, cells: list[str]) -> list[str]:
        # `:{suit}:` names an icon, whatever the suit is called in print.
        return [
            str(cell) if before.endswith(":") and after.startswith(":") else text_of(cell)
            for cell, before, after in zip(cells, self.literals, self.literals[1:])
        ]

    def _joined(self, cells: list[str]) -> str:
        text = self.literals[0]
        for cell, literal in zip(cells, self.literals[1:]):
            text += cell + literal
        return text


def look_up(name: str, values: Mapping[str, str]) -> str:
    try:
        return values[name]
    except KeyError:
        raise ValueError(f"there is no column '{name}'; {suggest(name, values)}") from None


@lru_cache(maxsize=4096)
def template(text: str) -> Template:
    """Parses a text with placeholders. Doubled braces stand for plain ones."""
    literals = [""]
    names = []
    forms = []
    start = 0
    for match in PLACEHOLDER.finditer(text):
        literals[-1] += text[start : match.start()]
        if match[1] is None:
            literals[-1] += match[0][0]
        else:
            name, *words = match[1].split("|") if match[1].count("|") > 1 else [match[1]]
            names.append(column_key(name))
            forms.append(tuple(words))
            literals.append("")
        start = match.end()
    literals[-1] += text[start:]
    return Template(tuple(literals), tuple(names), tuple(forms) if any(forms) else ())
