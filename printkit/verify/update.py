"""Rewrites the `expect` values that differ from the engine's, and leaves every other byte of a page alone."""

import codecs
import difflib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from printkit.match.recording import inline
from printkit.model.problems import Problem, shown
from printkit.pages.examples.position_paths import Mismatch
from printkit.verify.result import Run

_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Update(NamedTuple):
    path: Path
    content: bytes
    difference: str
    values: int


class _Edit(NamedTuple):
    """The characters from `start` to `end` of a page are replaced by the `prefix` and the `value`."""

    start: int
    end: int
    value: object
    prefix: str = ""


def updates(runs: Sequence[Run], skipped: list[Problem]) -> Iterator[Update]:
    for path in dict.fromkeys(run.example.block.page.path for run in runs if run.wrong):
        data = path.read_bytes()
        encoding = _encoding(data)
        lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", data.decode(encoding))
        edits = [edit for run in runs if run.example.block.page.path == path for edit in _edits(run, lines, skipped)]
        text = before = "".join(lines)
        for start, end, value, prefix in sorted(edits, key=lambda edit: edit.start, reverse=True):
            text = text[:start] + prefix + inline(value, unicode=encoding != "latin-1") + text[end:]
        name = shown(path)
        difference = difflib.unified_diff(before.splitlines(), text.splitlines(), name, name, n=1, lineterm="")
        if edits:
            yield Update(path, text.encode(encoding), "\n".join(difference), len(edits))


def _encoding(data: bytes) -> str:
    """Returns an encoding that writes the same bytes back. Latin-1 does that for any single-byte encoding."""
    if data[:2] in _MARKS:
        return _MARKS[data[:2]]
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "latin-1"
    return "utf-8"


def _edits(run: Run, lines: list[str], skipped: list[Problem]) -> Iterator[_Edit]:
    """Yields the edits that correct the wrong values of one example."""
    block = run.example.block
    source = block.source.split("\n")
    first = block.lines[0] + 1

    def offset(mark: Any) -> int:
        line = lines[first + mark.line]
        margin = len(line.rstrip("\r\n")) - len(source[mark.line])
        return sum(map(len, lines[: first + mark.line])) + margin + mark.column

    root = yaml.compose(block.source, yaml.SafeLoader) if run.wrong else None
    entries = list(_expected(root)) if root else []
    for wrong in run.wrong:
        found = [(key, value) for path, key, value in entries if _is_at(wrong, path, first + key.start_mark.line + 1)]
        # A YAML alias shares its value with other keys, and offsets are certain only if the lines read the same.
        if len(found) != 1 or not _is_plain(*found[0], source, lines[first:]):
            skipped.append(Problem(wrong.where, f"{wrong.path} cannot be rewritten safely; change it by hand", True))
            continue
        key, value = found[0]
        if "#" in "".join(source[key.end_mark.line : _end(value).line]):
            # Comments lie within the value, so only a list of as many plain items can be rewritten.
            items = value.value if isinstance(value, yaml.SequenceNode) else []
            actual = wrong.actual if isinstance(wrong.actual, list) else []
            if not (all(isinstance(item, yaml.ScalarNode) for item in items) and 0 < len(items) == len(actual)):
                skipped.append(Problem(wrong.where, f"{wrong.path} holds comments; change it by hand", True))
                continue
            assert isinstance(wrong.wanted, list)
            for item, old, new in zip(items, wrong.wanted, actual):
                if old != new:
                    yield _Edit(offset(item.start_mark), offset(item.end_mark), new)
        elif value.start_mark.line == key.end_mark.line and value.end_mark.index > value.start_mark.index:
            yield _Edit(offset(value.start_mark), offset(value.end_mark), wrong.actual)
        else:
            yield _Edit(offset(key.end_mark), offset(_end(value)), wrong.actual, ": ")


def _is_at(wrong: Mismatch, path: str, line: int) -> bool:
    return (wrong.path, wrong.where.line) == (path, line)


def _is_plain(key: yaml.Node, value: yaml.Node, source: list[str], lines: list[str]) -> bool:
    if value.start_mark.index < key.end_mark.index:
        return False
    span = range(key.start_mark.line, _end(value).line + 1)
    return all(len(lines[n].strip(" \t>\r\n")) == len(source[n].strip(" \t>")) and "&" not in source[n] for n in span)


def _end(node: Any) -> Any:
    """Returns where a node's last value ends. A block's own end mark lies after any comments that follow it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return node.end_mark
    last = node.value[-1]
    return _end(last[1] if isinstance(node, yaml.MappingNode) else last)


def _expected(root: yaml.Node) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
    """Yields the dotted path, key and value of every entry under an `expect`, at any depth."""

    def below(node: yaml.Node, prefix: str) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            yield prefix + key.value, key, value
            yield from below(value, f"{prefix}{key.value}.")

    for key, value in root.value:
        if key.value.strip().lower() == "expect":
            yield from below(value, "")
        elif key.value.strip().lower() == "play" and isinstance(value, yaml.SequenceNode):
            yield from (
                entry for step in value.value if isinstance(step, yaml.MappingNode) for entry in _expected(step)
            )
