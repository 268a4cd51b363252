"""Text with `{column}` gaps. Filling one is a plain look-up: nothing is evaluated."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from printkit.model import limits
from printkit.model.problems import suggest

_GAP = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}")


def column_key(header: str) -> str:
    """Column names match whatever their case and spacing."""
    return " ".join(header.lower().split())


@dataclass(frozen=True, slots=True)
class Template:
    literals: tuple[str, ...]
    names: tuple[str, ...]

    def fill(self, values: Mapping[str, str]) -> str:
        text = self.literals[0]
        for cell, literal in zip(self.cells(values), self.literals[1:]):
            text += cell + literal
        return text

    def cells(self, values: Mapping[str, str]) -> list[str]:
        cells = [look_up(name, values) for name in self.names]
        if len(cells) > 1 and sum(map(len, cells)) > limits.CELL_LETTERS:
            raise ValueError(f"this text passes the limit of {limits.CELL_LETTERS:,} letters; shorten it")
        return cells


def look_up(name: str, values: Mapping[str, str]) -> str:
    try:
        return values[name]
    except KeyError:
        raise ValueError(f"there is no column '{name}'; {suggest(name, values)}") from None


@lru_cache(maxsize=4096)
def template(text: str) -> Template:
    """Doubled braces stand for plain ones."""
    literals, names, start = [""], [], 0
    for match in _GAP.finditer(text):
        literals[-1] += text[start : match.start()]
        if match[1] is None:
            literals[-1] += match[0][0]
        else:
            names.append(column_key(match[1]))
            literals.append("")
        start = match.end()
    literals[-1] += text[start:]
    return Template(tuple(literals), tuple(names))
