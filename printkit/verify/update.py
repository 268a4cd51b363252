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
from printkit.verify.run import Run

_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Update(NamedTuple):
    path: Path
    content: bytes
    difference: str
    values: int


def updates(runs: Sequence[Run], skipped: list[Problem]) -> Iterator[Update]:
    for path in dict.fromkeys(run.example.block.page.path for run in runs if run.wrong):
        data = path.read_bytes()
        encoding = _encoding(data)
        lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", data.decode(encoding))
        edits = [edit for run in runs if run.example.block.page.path == path for edit in _edits(run, lines, skipped)]
        text = before = "".join(lines)
        for start, end, value, space in sorted(edits, key=lambda edit: edit[0], reverse=True):
            text = text[:start] + space + inline(value, unicode=encoding != "latin-1") + text[end:]
        name = shown(path)
        difference = difflib.unified_diff(before.splitlines(), text.splitlines(), name, name, n=1, lineterm="")
        if edits:
            yield Update(path, text.encode(encoding), "\n".join(difference), len(edits))


def _encoding(data: bytes) -> str:
    """One that gives the same bytes back. In any single-byte encoding the letters lie where Latin-1 has them."""
    if data[:2] in _MARKS:
        return _MARKS[data[:2]]
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "latin-1"
    return "utf-8"


def _edits(run: Run, lines: list[str], skipped: list[Problem]) -> Iterator[tuple[int, int, Any, str]]:
    """Where each wrong value starts and ends in the file, its new value, and what goes before that."""
    block = run.example.block
    source = block.source.split("\n")
    first = block.lines[0] + 1

    def offset(mark: Any) -> int:
        line = lines[first + mark.line]
        margin = len(line.rstrip("\r\n")) - len(source[mark.line])
        return sum(map(len, lines[: first + mark.line])) + margin + mark.column

    entries = list(_expected(yaml.compose(block.source, yaml.SafeLoader))) if run.wrong else []
    for wrong in run.wrong:
        found = [(key, value) for path, key, value in entries if _is(wrong, path, first + key.start_mark.line + 1)]
        # An alias points back to a value that others share; and only where the line reads the same are places certain.
        if len(found) != 1 or not _is_plain(*found[0], source, lines[first:]):
            skipped.append(Problem(wrong.where, f"{wrong.path} cannot be rewritten safely; change it by hand", True))
            continue
        key, value = found[0]
        if "#" in "".join(source[key.end_mark.line : _end(value).line]):
            # Comments lie within the value, so only a list of as many plain items can be rewritten.
            items = value.value if isinstance(value, yaml.SequenceNode) and isinstance(wrong.actual, list) else []
            if not (all(isinstance(item, yaml.ScalarNode) for item in items) and 0 < len(items) == len(wrong.actual)):
                skipped.append(Problem(wrong.where, f"{wrong.path} holds comments; change it by hand", True))
                continue
            changed = ((item, new) for item, old, new in zip(items, wrong.wanted, wrong.actual) if old != new)
            yield from ((offset(item.start_mark), offset(item.end_mark), new, "") for item, new in changed)
        elif value.start_mark.line == key.end_mark.line and value.end_mark.index > value.start_mark.index:
            yield offset(value.start_mark), offset(value.end_mark), wrong.actual, ""
        else:
            yield offset(key.end_mark), offset(_end(value)), wrong.actual, ": "


def _is(wrong: Mismatch, path: str, line: int) -> bool:
    return (wrong.path, wrong.where.line) == (path, line)


def _is_plain(key: Any, value: Any, source: list[str], lines: list[str]) -> bool:
    if value.start_mark.index < key.end_mark.index:
        return False
    span = range(key.start_mark.line, _end(value).line + 1)
    return all(len(lines[n].strip(" \t>\r\n")) == len(source[n].strip(" \t>")) and "&" not in source[n] for n in span)


def _end(node: Any) -> Any:
    """A block's own end lies beyond the comments and blank lines that follow it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return node.end_mark
    last = node.value[-1]
    return _end(last[1] if isinstance(node, yaml.MappingNode) else last)


def _expected(root: Any) -> Iterator[tuple[str, Any, Any]]:
    """Each key under an `expect`, at any depth, with its dotted path and its value."""

    def below(node: Any, prefix: str) -> Iterator[tuple[str, Any, Any]]:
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
