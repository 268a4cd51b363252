"""YAML as a tree that knows where each value stands in the text, and how it is written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from printkit.read.yaml_nodes import parse_yaml, yaml_events

# Text, a list or a mapping. None is a value that is left out, as in `when: {cost: }`.
Value = str | list["Value"] | dict[str, "Value"] | None
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*\s*(?:#.*\s*)*)*")
_BLANK_AND_COMMENTS = re.compile(r"\s*(?:#.*\s*)*")


@dataclass(eq=False)
class Span:
    """A value. It runs from `start` to `end`, and its anchor or tag, if it has one, begins at `outer_start`.

    `kind` is text, list, mapping or alias. `children` holds a list's items by index, or a mapping's values by key.
    `lead` is where its entry begins: at its key, at its dash, or else with the value itself.
    """

    kind: str
    outer_start: int
    start: int
    end: int
    line: int
    text: str = ""
    quote: str = ""
    is_flow: bool = False
    children: dict[Any, "Span"] = field(default_factory=dict)
    parent: "Span | None" = None
    key: "Span | None" = None
    lead: int = 0
    target: "Span | None" = None

    @property
    def resolved(self) -> "Span":
        return self.target or self

    @property
    def is_empty(self) -> bool:
        return self.kind == "text" and not self.text and not self.quote

    @property
    def is_in_flow(self) -> bool:
        return bool(self.parent and self.parent.is_flow)

    @property
    def entries(self) -> dict[Any, "Span"]:
        """The children as printkit reads them: through an alias, and with those that `<<` merges in."""
        own = self.resolved.children
        if "<<" not in own:
            return own
        return own["<<"].entries | {key: child for key, child in own.items() if key != "<<"}

    @property
    def value(self) -> Value:
        span = self.resolved
        if span.kind == "text":
            return None if span.is_empty else span.text
        values = {key: child.value for key, child in span.entries.items()}
        return list(values.values()) if span.kind == "list" else values

    def walk(self) -> Iterator["Span"]:
        """Yields this and all that is written inside it. An alias is not followed."""
        yield self
        for child in self.children.values():
            yield from child.walk()


@lru_cache(maxsize=32)
def parse_spans(text: str) -> Span:
    """Raises InputError if the text is not valid YAML within printkit's limits."""
    parse_yaml(text, "")
    root = Span("list", 0, 0, 0, 0, is_flow=False)
    open_spans: list[tuple[Span, list[Span]]] = [(root, [])]
    anchors: dict[str, Span] = {}
    for event in yaml_events(text):
        name = type(event).__name__
        if name in ("MappingEndEvent", "SequenceEndEvent"):
            _close(*open_spans.pop(), event.end_mark.index, text)
        elif name == "AliasEvent":
            open_spans[-1][1].append(alias := _span("alias", event, text))
            alias.text, alias.target = event.anchor, anchors[event.anchor]
        elif kind := {"ScalarEvent": "text", "SequenceStartEvent": "list", "MappingStartEvent": "mapping"}.get(name):
            open_spans[-1][1].append(span := _span(kind, event, text))
            anchors[event.anchor] = span
            open_spans += [] if kind == "text" else [(span, [])]
    return next(iter(open_spans[0][1]), Span("mapping", 0, 0, 0, 1))


def _span(kind: str, event: Any, text: str) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    span = Span(kind, start, start, end, event.start_mark.line + 1, lead=start)
    if kind != "alias" and (event.anchor or event.tag):
        span.start = min(_skip(_ANCHOR_AND_TAG, text, start), end)
    if kind == "text":
        span.text, span.quote = event.value, event.style or ""
        # A block of text ends with its last word, and not with the empty lines below it.
        span.end = span.start + len(text[span.start : end].rstrip(" \n"))
    span.is_flow = bool(getattr(event, "flow_style", False))
    return span


def _close(span: Span, inside: list[Span], end: int, text: str) -> None:
    if span.kind == "mapping":
        for key, child in zip(inside[::2], inside[1::2]):
            child.key, child.lead = key, key.outer_start
            span.children[key.text] = child
    else:
        span.children = dict(enumerate(inside))
        if not span.is_flow:
            span.start = _skip(_ANCHOR_AND_TAG, text, span.outer_start)
            for child, after in zip(inside, [span.start, *(each.end for each in inside)]):
                child.lead = _skip(_BLANK_AND_COMMENTS, text, after)
    for child in span.children.values():
        child.parent = span
    span.end = end if span.is_flow else inside[-1].end


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position
