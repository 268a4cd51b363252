"""Reads what Obsidian adds to Markdown: embedded pictures, links to headings, highlights and call-outs."""

import re
from html import escape

from markdown_it.rules_core import StateCore

from printkit.pages.tree.nodes import Node, Note

# Marks a picture that is named without its folder.
EMBED = "pk-embed"
_INLINE = re.compile(
    r"(`+).*?\1|\\.|\]\([^\s)]*|<[A-Za-z][^<>]*>"
    r"|!\[\[(?P<file>[^\[\]|\n]+\.\w{3,4})(?:\|(?:(?P<width>\d+)(?:x\d+)?|(?P<alt>[^\[\]\n]*)))?\]\]"
    r"|\[\[#(?P<heading>[^\[\]|\n]+)(?:\|(?P<words>[^\[\]\n]+))?\]\]"
    r"|(?<![=\w])==(?P<marked>[^\s=](?:[^=\n]*[^\s=\\])?)==(?![=\w])"
)
_CALL_OUT = re.compile(r"\[!([\w-]+)\]([+-]?) *")


def read_wiki_syntax(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "inline" and ("[[" in token.content or "==" in token.content):
            token.content = _INLINE.sub(_as_html, token.content)


def _as_html(found: re.Match[str]) -> str:
    if found["file"]:
        width = f' width="{found["width"]}"' if found["width"] else ""
        return f'<img class="{EMBED}" src="{escape(found["file"])}" alt="{escape(found["alt"] or "")}"{width}>'
    if found["heading"]:
        return f'<a href="#{escape(found["heading"])}">{found["words"] or found["heading"]}</a>'
    return f"<mark>{found['marked']}</mark>" if found["marked"] else found[0]


def as_call_out(quote: Node) -> Node:
    """Returns a quotation that starts like `[!tip] Title` as a note, and any other as it is."""
    first = quote.elements[0] if quote.elements else None
    opening = first.children[0] if first and first.tag == "p" and first.children else None
    if not (first and isinstance(opening, str) and (found := _CALL_OUT.match(opening))):
        return quote
    first.children[0] = opening[found.end() :]
    title = Node("summary", line=quote.line)
    while first.children:
        child = first.children.pop(0)
        if isinstance(child, str) and "\n" in child:
            child, rest = child.split("\n", 1)
            first.children.insert(0, rest)
            title.children.append(child)
            break
        title.children.append(child)
    title.children = title.children if title.text or title.elements else [found[1].capitalize()]
    children = [title, *(child for child in quote.children if child is not first or first.children)]
    attributes = {"open": ""} if found[2] == "+" else {}
    return Note("details" if found[2] else "div", children, attributes, quote.line, found[1].lower(), bool(found[2]))
