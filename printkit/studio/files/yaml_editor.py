"""Changes one value of a YAML file at a time, at the parser's own positions.

Each change is read back, and is refused unless the file then holds exactly what was meant.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from printkit.model.problems import InputError
from printkit.studio import Refusal
from printkit.studio.files.text_file import Splice, TextFile
from printkit.studio.files.yaml_spans import Span, Value, parse_spans
from printkit.studio.files.yaml_writing import block, entry_lines, inline, needs_lines, scalar

Path = tuple[str | int, ...]


class YamlEditor:
    """A path that leads through an alias reaches the anchored value, which is where that is defined."""

    def __init__(self, file: TextFile) -> None:
        self.file = file
        self.root = parse_spans(file.text)

    def find(self, path: Path) -> Span | None:
        span: Span | None = self.root
        for key in path:
            span = span and span.entries.get(key)
        return span

    def set(self, path: Path, value: Value) -> None:
        """Of a list or a mapping that is there already, only the parts that differ are written."""
        parent = self.find(path[:-1])
        if parent is None or parent.resolved.is_empty:
            return self.set(path[:-1], {str(path[-1]): value})
        if path[-1] in parent.entries and parent.entries[path[-1]].value == value:
            return None
        span = parent.resolved.children.get(path[-1])
        if span is None:
            return self._add(parent.resolved, path[-1], value)
        if isinstance(value, list) and span.kind == "list" and len(value) == len(span.children):
            for index, item in enumerate(value):
                self.set((*path, index), item)
        elif isinstance(value, dict) and span.kind == "mapping":
            for key, item in value.items():
                self.set((*path, key), item)
            for key in [key for key in span.entries if key not in value]:
                self.remove((*path, key))
        else:
            assert span.parent
            self._apply(span.parent, lambda data: data.__setitem__(path[-1], value), *self._replacing(span, value))
        return None

    def insert(self, path: Path, index: int, value: Value) -> None:
        """Adds an item to a list, and makes the list if there is none."""
        span = self.find(path)
        if span is None or span.resolved.is_empty:
            self.set(path, [value])
        else:
            self._add(span.resolved, index, value)

    def remove(self, path: Path) -> None:
        parent = self.find(path[:-1])
        if parent is None or path[-1] not in parent.entries:
            return
        if path[-1] not in parent.resolved.children:
            raise Refusal(f"'{path[-1]}' is merged in with << in {self.file.name}; remove it in a text editor")
        span = parent.resolved.children[path[-1]]
        self._apply(parent.resolved, lambda data: data.pop(path[-1]), self._removing(parent.resolved, span))

    def move(self, path: Path, to: int) -> None:
        """Moves an item of a list. The comments directly above it and beside it go with it."""
        span = self.find(path)
        assert span and span.parent and isinstance(index := path[-1], int)
        slots = [self._extent(item) for item in span.parent.children.values()]
        texts = [self.file.text[start:end] for start, end in slots]
        texts.insert(to, texts.pop(index))
        splices = [Splice(*slot, text) for slot, text in zip(slots, texts)][min(index, to) : max(index, to) + 1]
        self._apply(span.parent, lambda data: data.insert(to, data.pop(index)), splices)

    def nest(self, path: Path, key: str) -> None:
        """Makes a list the value of `key` in a new mapping. Its lines are indented only if they must be."""
        span = self.find(path)
        assert span and span.parent
        if span.is_flow or span.target:
            splices = [Splice(span.outer_start, span.outer_start, f"{{{key}: "), Splice(span.end, span.end, "}")]
        else:
            start, column = self._extent(span.children[0])[0], self._column(span.start)
            more = "  " * (column == self._column(span.lead))
            lines = re.sub(r"(?m)^(?=.)", more, self.file.text[start : span.end])
            heading = f"{' ' * column}{more}{key}:\n"
            splices = [Splice(start, span.end, heading + lines) if more else Splice(start, start, heading)]
        self._apply(span.parent, lambda data: data.update({path[-1]: {key: data[path[-1]]}}), splices)

    @property
    def _quote(self) -> str:
        """The quotation mark that this file uses most."""
        used = Counter(span.quote for span in self.root.walk())
        return "'" if used["'"] > used['"'] else '"'

    def _column(self, position: int) -> int:
        return position - self.file.line_start(position)

    def _replacing(self, span: Span, value: Value) -> Iterator[list[Splice]]:
        """Yields the ways to write a new value, the one that keeps most of the old one's style first."""
        quote = self._quote
        if needs_lines(value) and not span.is_in_flow and span.key:
            yield self._as_block(span, value)
        if isinstance(value, str) and span.quote in ("|", ">") and value.replace("\n", "").isprintable():
            header, _, body = self.file.text[span.start : span.end].partition("\n")
            indent = body[: len(body) - len(body.lstrip(" "))]
            lines = re.sub(r"\n+", r"\g<0>" + "\n" * (span.quote == ">"), value.rstrip("\n"))
            yield [Splice(span.start + len(header) + 1, span.end, re.sub(r"(?m)^(?=.)", indent, lines))]
        if isinstance(value, str):
            text = scalar(value, quote, span.is_in_flow, span.quote.strip("|>"))
        else:
            text = inline(value, quote)
        is_block = span.kind in ("list", "mapping") and not span.is_flow
        if span.key and (span.is_empty or is_block):
            anchor = self.file.text[span.outer_start : span.start].strip()
            yield [Splice(span.key.end, span.end, " ".join(filter(None, (":", anchor, text))))]
        else:
            yield [Splice(span.start, span.end, text)]

    def _as_block(self, span: Span, value: Value) -> list[Splice]:
        """Replaces a key's value with lines below the key."""
        gap = self.file.text[: span.start]
        lines = block(value, self._column(span.lead) + 2, self._quote)
        return [Splice(len(gap.rstrip()), span.end), self.file.adding_lines(span.end, lines)]

    def _add(self, parent: Span, key: str | int, value: Value) -> None:
        def change(data: Any) -> None:
            data.insert(key, value) if isinstance(key, int) else data.update({key: value})

        self._apply(parent, change, self._adding(parent, key, value))

    def _adding(self, parent: Span, key: str | int, value: Value) -> list[Splice]:
        siblings = list(parent.children.values())
        index = key if isinstance(key, int) else len(siblings)
        whole: Value = [value] if isinstance(key, int) else {key: value}
        if not parent.is_flow:
            lines = entry_lines(key, value, self._column(siblings[0].lead), self._quote)
            if index:
                return [self.file.adding_lines(siblings[index - 1].end, lines)]
            start = self._extent(siblings[0])[0]
            return [Splice(start, start, f"{lines}\n")]
        if not siblings and parent.key and not parent.is_in_flow and needs_lines(whole):
            return self._as_block(parent, whole)
        text = inline(whole, self._quote)[1:-1]
        if index:
            return [Splice(siblings[index - 1].end, siblings[index - 1].end, f", {text}")]
        at = siblings[0].lead if siblings else parent.start + 1
        return [Splice(at, at, text + ", " * bool(siblings))]

    def _removing(self, parent: Span, span: Span) -> list[Splice]:
        text = self.file.text
        siblings = list(parent.children.values())
        index = siblings.index(span)
        following = next(iter(siblings[index + 1 :]), None)
        if parent.is_flow:
            return self._removing_in_flow(span, siblings[index - 1] if index else None, following, parent.end - 1)
        if len(siblings) == 1:
            empty = "[]" if parent.kind == "list" else "{}"
            if parent.key and (colon := re.compile(r"\s*:(?: +&\S+)?").match(text, parent.key.end)):
                return [Splice(colon.end(), colon.end(), f" {empty}"), self.file.removing_lines(span.lead, span.end)]
            return [Splice(span.lead, span.end, empty)]
        if following and text[self.file.line_start(span.lead) : span.lead].strip():  # it stands after a dash
            return [Splice(span.lead, span.end if "#" in text[span.end : following.lead] else following.lead)]
        return [self.file.removing_lines(span.lead, span.end)]

    def _removing_in_flow(self, span: Span, before: Span | None, following: Span | None, close: int) -> list[Splice]:
        """Removes an entry with one comma. Comments between the entries stay."""
        after = span.end, following.lead if following else close
        gap = (before.end, span.lead) if before and not following else after
        between = self.file.text[gap[0] : gap[1]]
        kept = re.sub(r"\A((?:\s|#.*)*),", r"\1", between) if "#" in between else ""
        return [Splice(span.lead, span.end), Splice(*gap, kept)]

    def _extent(self, item: Span) -> tuple[int, int]:
        """An item of a list, with its own lines and comments if it has any."""
        if item.is_in_flow:
            return item.lead, item.end
        start = self.file.line_start(item.lead)
        comment = re.compile(rf" {{0,{item.lead - start}}}#")
        while start and comment.match(self.file.text, above := self.file.line_start(start - 1)):
            start = above
        return start, self.file.line_end(item.end)

    def _apply(self, parent: Span, change: Callable[[Any], object], *ways: list[Splice]) -> None:
        """Makes the first of these changes to the text that does to the data of `parent` what `change` does."""
        wanted = _written(self.root, parent, change)
        for splices in ways:
            file = self.file.spliced(splices)
            try:
                root = parse_spans(file.text)
            except InputError:
                continue
            if _written(root) == wanted:
                self.file, self.root = file, root
                return
        place = f"{self.file.name}, line {parent.line}"
        raise Refusal(f"this cannot be changed here without harming other values; edit {place} in a text editor")


def _written(span: Span, changed: Span | None = None, change: Callable[[Any], object] = id) -> Any:
    """The data as it is written, with each alias as its name."""
    if span.kind in ("text", "alias"):
        return ("*", span.text) if span.target else span.value
    entries = {key: _written(child, changed, change) for key, child in span.children.items()}
    data = list(entries.values()) if span.kind == "list" else entries
    if span is changed:
        change(data)
    return data
