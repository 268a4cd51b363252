"""`**bold**`, `*italic*` and `:icon:`. Whatever does not pair up, or is not declared, prints as typed."""

import re
from collections.abc import Container, Mapping
from typing import NamedTuple

from printkit.model.template import Template, look_up

BOLD, ITALIC = 1, 2
_GAP = "\0"
# Stars count only when they hug words from outside, so `2*3*4` and `* item` stay as typed.
_TOKEN = re.compile(
    r"\\(?P<escaped>[*:])"
    r"|(?<![A-Za-z0-9*])(?P<stars>\*{1,3})(?=[^\s*])(?P<inner>.{1,2000}?)(?<=[^\s*\\])(?P=stars)(?![A-Za-z0-9*])"
    r"|:(?=(?P<icon>[\w-]{1,80}):)"
)


class Span(NamedTuple):
    text: str
    style: int = 0
    is_icon: bool = False


def parse(text: str, icons: Container[str], style: int = 0) -> list[Span]:
    if "*" not in text and ":" not in text:
        return [Span(text, style)]
    spans, start, search_from = [], 0, 0
    while match := _TOKEN.search(text, search_from):
        search_from = match.end()
        if match["icon"]:
            if match["icon"].lower() not in icons:
                continue
            found = [Span(match["icon"].lower(), style, is_icon=True)]
            search_from += len(match["icon"]) + 1
        elif match["escaped"]:
            found = [Span(match["escaped"], style)]
        else:
            found = parse(match["inner"], icons, style | (ITALIC, BOLD, BOLD | ITALIC)[len(match["stars"]) - 1])
        spans += [Span(text[start : match.start()], style), *found]
        start = search_from
    return [span for span in (*spans, Span(text[start:], style)) if span.text]


def fill(gaps: Template, values: Mapping[str, str], icons: Container[str], style: int) -> list[Span]:
    """Each cell is parsed alone, so a star in it cannot pair with one in the layout."""
    cells = gaps.cells(values)
    if gaps.literals == ("", ""):
        return parse(cells[0], icons, style)
    literals = [literal.replace(_GAP, "") for literal in gaps.literals]
    source = literals[0]
    waiting = []
    for cell, literal in zip(cells, literals[1:]):
        if source.endswith(":") and literal.startswith(":") and cell.lower() in icons:
            source += cell + literal
        else:
            source += _GAP + literal
            waiting.append(cell)
    spans = []
    for span in parse(source, icons, style):
        first, *rest = span.text.split(_GAP)
        spans.append(span._replace(text=first))
        for text in rest:
            spans += [*parse(waiting.pop(0), icons, span.style), Span(text, span.style)]
    return [span for span in spans if span.text]


def without_empty(gaps: Template, values: Mapping[str, str]) -> Template:
    """Drops each line, or part between ` · `, whose columns are all empty."""
    source = gaps.literals[0] + "".join(f"{_GAP}{index}{_GAP}{text}" for index, text in enumerate(gaps.literals[1:]))

    def wanted(part: str) -> bool:
        numbers = part.split(_GAP)[1::2]
        return not numbers or any(look_up(gaps.names[int(number)], values) for number in numbers)

    if any(_GAP in literal for literal in gaps.literals):
        return gaps
    kept = (" · ".join(filter(wanted, line.split(" · "))) for line in source.split("\n") if wanted(line))
    parts = re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip("\n").split(_GAP)
    return gaps.part(parts[::2], [int(number) for number in parts[1::2]])
