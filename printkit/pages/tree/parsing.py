"""Parses Markdown into nodes.

Markdown and HTML may open and close across each other, so the tokens are written as HTML, and read as a browser would.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import accumulate
from typing import Any, NamedTuple, cast

from justhtml import JustHTML
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from printkit.pages.tree.nodes import BLOCK_TAGS, HIDDEN_TAG, VOID_TAGS, ExampleSlot, Heading, Link, Node, Note, Picture
from printkit.pages.tree.obsidian import as_call_out
from printkit.pages.tree.syntax import EXAMPLE_MARK, MOST_KEPT_PAGES, PARSER

# Takes a line and a message.
Report = Callable[[int, str], None]

MOST_DEPTH = 100
_TAG = re.compile(r"""<([A-Za-z][\w:-]*)(?:"[^"<]*"|'[^'<]*'|[^<>])*+>""")
_OFTEN_LEFT_OPEN = BLOCK_TAGS | VOID_TAGS | {"a", "b", "em", "font", "i", "mark", "small", "span", "strong", "u"}
_TABLE_RULE = re.compile(r"(?m)^ *\|? *:?-+:? *\|[ |:-]*$")
_PICTURE = re.compile(r"!\[[^\[\]]*\][(\[]|<img\b")
_NOTE_CLASSES = ("admonition", "markdown-alert")
_NOTE_TITLES = ("admonition-title", "markdown-alert-title")
_RENDERER = cast(RendererHTML, PARSER.renderer)


class TooDeep(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def parse(lines: Sequence[str], start: int, warn: Report) -> Node:
    """Returns a `div` that holds the lines from `start` on. Each of them may have grown to several, by a macro."""
    text = "\n".join(lines[start:])
    origins = [index for index in range(start, len(lines)) for _ in range(lines[index].count("\n") + 1)] or [0]
    parsed = _parsed(text)
    for line, message in parsed.faults:
        warn(origins[line], message)

    def line_at(offset: int) -> int:
        return origins[min(parsed.lines[bisect_right(parsed.starts, offset) - 1], len(origins) - 1)]

    return Node("div", _children(parsed.root, line_at, start, 0), line=start)


class _Parsed(NamedTuple):
    """`root` is JustHTML's tree. Each piece of its HTML begins at one of `starts`, and came from that of `lines`."""

    root: Any
    starts: list[int]
    lines: list[int]
    faults: list[tuple[int, str]]


@lru_cache(maxsize=MOST_KEPT_PAGES)
def _parsed(text: str) -> _Parsed:
    tokens = PARSER.parse(text)
    faults = list(_misread_blocks(tokens, text.split("\n")))
    closed = {name.lower() for name in re.findall(r"</([\w:-]+)", text)}
    parts = list(_html_parts(tokens, closed, 0))
    starts = [0, *accumulate(len(html) for html, _ in parts)]
    whole = "".join(html for html, _ in parts)
    root = JustHTML(whole, fragment=True, sanitize=False, scripting_enabled=False, track_node_locations=True).root
    return _Parsed(root, starts, [line for _, line in parts], faults)


def _misread_blocks(tokens: Sequence[Token], lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    columns = 0
    for before, token in zip(tokens, tokens[1:]):
        columns = 0 if token.type == "thead_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and token.map and before.type != "thead_open":
            cells = escapedSplit(lines[token.map[0]].lstrip(" \t>").removeprefix("|"))
            if lost := " ".join(" ".join(cells[columns:]).split()):
                yield (
                    token.map[0],
                    f"'{lost[:40]}' is not shown, as the table has no column for it; add one, or write \\|",
                )
        elif token.type == "code_block" and token.map and _PICTURE.search(token.content):
            yield token.map[0], "this is indented, so it is shown as it was typed, pictures and all; indent it less"
        elif before.type == "paragraph_open" and token.map and _TABLE_RULE.search(token.content):
            yield token.map[0], "this is not read as a table; give its first row and the dashes as many columns"


def _html_parts(tokens: Sequence[Token], closed: set[str], line: int) -> Iterator[tuple[str, int]]:
    """Yields the tokens' HTML in pieces, each with the line that it came from."""
    for index, token in enumerate(tokens):
        line = token.map[0] if token.map else line
        if token.type == "inline":
            yield from _html_parts(token.children or (), closed, line)
        elif token.type in ("html_block", "html_inline"):
            html = _TAG.sub(lambda tag: _as_meant(tag, closed), token.content)
            for part in html.replace(EXAMPLE_MARK, "<div data-pk-example></div>").splitlines(keepends=True):
                yield part, line
                line += part.endswith("\n")
        elif token.type == "footnote_ref":
            yield f'<sup data-pk-footnote="{escape(token.meta["label"])}"></sup>', line
        elif token.type == "footnote_reference_open":
            yield f'<div data-pk-footnote="{escape(token.meta["label"])}">', line
        elif token.type == "footnote_reference_close":
            yield "</div>", line
        else:
            write = _RENDERER.rules.get(token.type, _RENDERER.renderToken)
            yield write(tokens, index, PARSER.options, {}), line
            line += token.type in ("softbreak", "hardbreak")


def _as_meant(tag: re.Match[str], closed: set[str]) -> str:
    """`<a name="top"/>` is closed, and `<number of players>` is text. A browser would swallow what follows either."""
    name = tag[1].lower()
    if tag[0].endswith("/>") and name not in VOID_TAGS:
        return f"{tag[0][:-2]}></{name}>"
    return tag[0] if name in closed or name in _OFTEN_LEFT_OPEN else escape(tag[0], quote=False)


def _children(parent: Any, line_at: Callable[[int], int], line: int, depth: int) -> list[Node | str]:
    if depth > MOST_DEPTH:
        raise TooDeep(line)
    children: list[Node | str] = []
    for child in parent.children or ():
        if child.name == "#text":
            children.append(child.data)
        elif child.name[0] not in "#!":
            line = line if child.origin_offset is None else line_at(child.origin_offset)
            attributes = {name: value or "" for name, value in child.attrs.items() if name != "markdown"}
            if child.name == "svg":
                children.append(Picture("img", [], {}, line, content=_svg_file(child)))
                continue
            node = _typed(child.name, _children(child, line_at, line, depth + 1), attributes, line)
            if "hidden" in attributes or re.search(r"display: *none", attributes.get("style", "")):
                children.append(Node(HIDDEN_TAG, [_without_headings(node)], line=line))
            elif (node.tag != "p" and not isinstance(node, Heading)) or node.elements or node.id or node.text:
                children.append(node)
    return children


def _without_headings(node: Node) -> Node:
    """A hidden heading belongs in no table of contents."""
    node.children = [child if isinstance(child, str) else _without_headings(child) for child in node.children]
    return Node(node.tag, node.children, node.attributes, node.line) if isinstance(node, Heading) else node


def _svg_file(svg: Any) -> bytes:
    svg.attrs |= {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
    return svg.to_html(pretty=False).replace("&nbsp;", "\xa0").encode()


def _typed(tag: str, children: list[Node | str], attributes: dict[str, str], line: int) -> Node:
    classes = attributes.get("class", "").split()
    if tag == "img":
        return Picture(tag, children, attributes, line, address=attributes.pop("src", "").strip())
    if tag == "a" and "name" in attributes:
        attributes.setdefault("id", attributes.pop("name"))
    if tag == "a" and "href" in attributes:
        cites = "pk-cite" in classes
        return Link(tag, children, attributes, line, address=attributes.pop("href").strip(), cites=cites)
    if re.fullmatch("h[1-6]", tag):
        return Heading(tag, children, attributes, line)
    if "data-pk-example" in attributes:
        return ExampleSlot(tag, line=line)
    if tag == "blockquote":
        return as_call_out(Node(tag, children, attributes, line))
    if tag in ("details", "aside") or any(name in _NOTE_CLASSES for name in classes):
        kind = next((name.removeprefix("markdown-alert-") for name in classes if name not in _NOTE_CLASSES), "")
        titles = [child for child in children if isinstance(child, Node) and child.tag == "summary"][:1]
        children = [*titles, *(child for child in children if child not in titles)]
        return Note(tag, children, attributes, line, kind, folded=tag == "details")
    if any(name in _NOTE_TITLES for name in classes):
        return Node("summary", children, line=line)
    return Node("span" if tag == "a" else tag, children, attributes, line)
