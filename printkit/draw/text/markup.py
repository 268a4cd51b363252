"""Reads the markup in text: `**bold**`, `*italic*`, `:icon:` and `<style>`.

Whatever does not pair up, or is not declared, prints as it was typed.
"""

import re
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from printkit.draw.pictures.icons import is_material_icon
from printkit.draw.text.shaping import BOLD, ITALIC
from printkit.model.problems import suggest
from printkit.model.template import Template, look_up
from printkit.model.typography import Typography

NOT_AN_ICON = "is not an icon, and prints as typed"
_PLACEHOLDER = "\0"
# Stars count only when they hug words from outside, so `2*3*4` and `* item` stay as typed.
_TOKEN = re.compile(
    r"\\(?P<escaped>[*:])"
    r"|(?<![A-Za-z0-9*])(?P<stars>\*{1,3})(?=[^\s*])(?P<inner>.{1,2000}?)(?<=[^\s*\\])(?P=stars)(?![A-Za-z0-9*])"
    r"|:(?=(?P<icon>[\w-]{1,80}):)"
)
_TAG = re.compile(r"<(/?)([\w.-]{1,80})>")
_ICON_NAME = re.compile(r"(?<![^\W\d]):([^\W\d_][\w-]{1,79}):(?![^\W\d])")


class Span(NamedTuple):
    """Some text in one style, or the name of an icon. `names` are the named styles around it, outermost first."""

    text: str
    style: int = 0
    is_icon: bool = False
    names: tuple[str, ...] = ()


def parse(text: str, icons: Container[str], style: int = 0) -> list[Span]:
    if "*" not in text and ":" not in text:
        return [Span(text, style)]
    spans = []
    start = 0
    search_from = 0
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


def fill(template: Template, values: Mapping[str, str], icons: Container[str], style: int) -> list[Span]:
    """Fills in a template and parses it. Each cell is parsed alone, so a star in it cannot pair with one outside."""
    cells = template.cells(values)
    if template.literals == ("", ""):
        return parse(cells[0], icons, style)
    literals = [literal.replace(_PLACEHOLDER, "") for literal in template.literals]
    source = literals[0]
    waiting = []
    for cell, literal in zip(cells, literals[1:]):
        if source.endswith(":") and literal.startswith(":") and cell.lower() in icons:
            source += cell + literal
        else:
            source += _PLACEHOLDER + literal
            waiting.append(cell)
    spans = []
    for span in parse(source, icons, style):
        first, *rest = span.text.split(_PLACEHOLDER)
        spans.append(span._replace(text=first))
        for text in rest:
            spans += [*parse(waiting.pop(0), icons, span.style), Span(text, span.style)]
    return [span for span in spans if span.text]


def styled(spans: list[Span], typography: Typography, keywords: bool) -> list[Span]:
    """Applies `<name>` and `</name>`, and the styles of keywords."""
    found: list[Span] = []
    names: tuple[str, ...] = ()
    for span in _joined(spans):
        start = 0
        for tag in () if span.is_icon else _TAG.finditer(span.text):
            name = tag[2].lower()
            if name in (names if tag[1] else typography.styles):
                found.append(span._replace(text=span.text[start : tag.start()], names=names))
                last = len(names) - 1 - names[::-1].index(name) if tag[1] else len(names)
                names = (*names[:last], *(names[last + 1 :] if tag[1] else [name]))
                start = tag.end()
        found.append(span._replace(text=span.text[start:], names=names))
    if keywords and typography.keywords:
        found = [part for span in found for part in _with_keywords(span, typography)]
    return [span for span in found if span.text]


def _joined(spans: list[Span]) -> list[Span]:
    joined = spans[:1]
    for span in spans[1:]:
        if not span.is_icon and span[1:] == joined[-1][1:]:
            joined[-1] = span._replace(text=joined[-1].text + span.text)
        else:
            joined.append(span)
    return joined


def _with_keywords(span: Span, typography: Typography) -> Iterator[Span]:
    (pattern, styles) = typography.keyword_finder
    start = 0
    for match in () if span.is_icon else pattern.finditer(span.text):
        name = styles[(match.lastindex or 1) - 1]
        yield span._replace(text=span.text[start : match.start()])
        yield span._replace(text=match[0], names=span.names if name in span.names else (*span.names, name))
        start = match.end()
    yield span._replace(text=span.text[start:])


def mistakes(spans: list[Span], icons: Mapping[str, str], styles: Mapping[str, object]) -> Iterator[str]:
    """Yields a warning for each thing that looks like markup but would print as typed."""
    for text, _, is_icon, _ in spans:
        if ":" in text and not is_icon:
            for name in _ICON_NAME.findall(text):
                advice = suggest(name, icons) if icons else "list it under 'icons', or write \\: for a plain colon"
                if is_material_icon(known := name.lower()):
                    advice = f"to draw it, add '{known}: {known}' under 'icons'"
                yield f"':{name}:' {NOT_AN_ICON}; {advice}"
        if styles and "</" in text:
            for closing, name in _TAG.findall(text):
                if closing and name.lower() not in styles:
                    yield f"'<{name}>' is not a style, and prints as typed; {suggest(name, styles)}"


def without_empty(template: Template, values: Mapping[str, str]) -> Template:
    """Drops each line, or part between ` · `, whose columns are all empty."""
    source = template.literals[0] + "".join(
        f"{_PLACEHOLDER}{index}{_PLACEHOLDER}{text}" for index, text in enumerate(template.literals[1:])
    )

    def wanted(part: str) -> bool:
        numbers = part.split(_PLACEHOLDER)[1::2]
        return not numbers or any(look_up(template.names[int(number)], values) for number in numbers)

    if any(_PLACEHOLDER in literal for literal in template.literals):
        return template
    kept = (" · ".join(filter(wanted, line.split(" · "))) for line in source.split("\n") if wanted(line))
    parts = re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip("\n").split(_PLACEHOLDER)
    return template.part(parts[::2], [int(number) for number in parts[1::2]])
