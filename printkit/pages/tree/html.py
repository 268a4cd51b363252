"""Writes nodes as HTML."""

from collections.abc import Callable, Iterable, Mapping
from html import escape

from printkit.pages.tree.nodes import UNSEEN_TAGS, VOID_TAGS, WEB_ONLY_TAGS, Footnote, Node, Picture

_TEXT_TAGS = frozenset(
    {"b", "blockquote", "br", "code", "dd", "del", "dl", "dt", "em", "i", "li", "ol", "p", "pre", "s", "strong", "sub"}
    | {"sup", "table", "tbody", "td", "th", "thead", "tr", "ul"}
)
_TEXT_ATTRIBUTES = ("colspan", "rowspan", "start")


def element(tag: str, attributes: Mapping[str, str], inside: str = "") -> str:
    """`inside` is HTML."""
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>" if tag in VOID_TAGS else f"<{tag}{written}>{inside}</{tag}>"


def text_html(children: Iterable[Node | str], picture: Callable[[Picture], str]) -> str:
    """Writes words, lists and tables to be quoted elsewhere, without links, ids, styles or scripts."""
    parts = []
    for child in children:
        if isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif isinstance(child, Picture):
            parts.append(picture(child))
        elif not isinstance(child, Footnote) and child.tag not in UNSEEN_TAGS | WEB_ONLY_TAGS:
            inside = text_html(child.children, picture)
            tag = "p" if child.tag in ("summary", "figcaption") else child.tag
            kept = {name: child.attributes[name] for name in _TEXT_ATTRIBUTES if name in child.attributes}
            parts.append(element(tag, kept, inside) if tag in _TEXT_TAGS else inside)
    return "".join(parts)
