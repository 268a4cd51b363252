"""A place in a YAML file, whether or not it has a value yet."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass

from printkit.model.template import column_key
from printkit.read.yaml_fields import field_key
from printkit.studio.files.yaml_editor import Path, YamlEditor
from printkit.studio.files.yaml_spans import Span, Value


@dataclass(frozen=True)
class Entry:
    """It goes by its path, so it stays valid while its file is edited."""

    editor: YamlEditor
    path: Path = ()

    def __getitem__(self, key: str | int) -> "Entry":
        return Entry(self.editor, (*self.path, key))

    def field(self, name: str) -> "Entry":
        """A key of the schema, however the file spells it."""
        return self.spelt(name, field_key)

    def cell(self, column: str) -> "Entry":
        return self.spelt(column, column_key)

    def spelt(self, name: str, normal: Callable[[str], str]) -> "Entry":
        keys = self.keys
        wanted = normal(name)
        return self[name if name in keys else next((key for key in keys if normal(str(key)) == wanted), name)]

    @property
    def span(self) -> Span | None:
        return self.editor.find(self.path)

    @property
    def exists(self) -> bool:
        return self.span is not None

    @property
    def is_list(self) -> bool:
        return bool((span := self.span) and span.resolved.kind == "list")

    @property
    def keys(self) -> list[str | int]:
        return list(span.entries) if (span := self.span) else []

    @property
    def children(self) -> list["Entry"]:
        return [self[key] for key in self.keys]

    @property
    def name(self) -> str:
        return str(self.path[-1])

    @property
    def line(self) -> int:
        return span.resolved.line if (span := self.span) else 0

    @property
    def value(self) -> Value:
        return span.value if (span := self.span) else None

    @property
    def text(self) -> str:
        """As printkit reads a plain value: the items of a list are joined by spaces."""
        value = self.value
        return " ".join(part for part in (value if isinstance(value, list) else [value]) if isinstance(part, str))

    @property
    def is_plain(self) -> bool:
        """Whether its value says all that is written here: it has no comment, anchor or alias."""
        span, file = self.span, self.editor.file
        assert span
        has_comment = re.search(r"\s#", file.text[span.start : file.line_end(span.end)])
        return not has_comment and not any(part.target or part.outer_start < part.start for part in span.walk())

    def fields(self, wanted: Container[str] | None = None) -> dict[str, Value]:
        """A mapping's values, or those that are wanted, by their keys as the schema spells them."""
        values = {field_key(child.name): child.value for child in self.children}
        return {key: value for key, value in values.items() if wanted is None or key in wanted}

    def set(self, value: Value) -> None:
        self.editor.set(self.path, value)

    def remove(self) -> None:
        self.editor.remove(self.path)

    def insert(self, index: int, value: Value) -> None:
        self.editor.insert(self.path, index, value)

    def append(self, value: Value) -> None:
        self.insert(len(self.keys), value)

    def nest(self, key: str) -> None:
        self.editor.nest(self.path, key)

    def move(self, to: int) -> None:
        self.editor.move(self.path, to)
