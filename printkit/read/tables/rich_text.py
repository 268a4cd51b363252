"""Turns the simple HTML that other card tools take, and Markdown's underscores, into printkit's own markup."""

import html
import re
from dataclasses import replace

from printkit.model.files import PICTURE_SUFFIXES
from printkit.model.rows import Row
from printkit.read.tables.emphasis import BOLD, ITALIC, Runs, marked_up

_STYLES = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC}
_INLINE = "b|strong|i|em|u|span|font|small|big|sup|sub"
_BLOCKS = "p|div|center|ul|ol|li"
_TAG = re.compile(rf"(?i)<(/?)({_INLINE}|{_BLOCKS})(?:\s[^<>]{{0,300}})?>|<(?:br|hr)\s*/?>")
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#[0-9]{2,6}|#[xX][0-9a-fA-F]{2,5});")
# Not a blank to fill in, and not a name such as hay_cart.
_UNDERSCORES = re.compile(r"(?<!\w)(_{1,2})(?=[^\s_])([^_\n]{1,500})(?<=\S)\1(?!\w)")


def has_html(cell: str) -> bool:
    return "</" in cell and any(tag[1] for tag in _paired(list(_TAG.finditer(cell))))


def has_rich_text(cell: str) -> bool:
    """Whether a cell has tags or underscores that pair up. An `&amp;` alone does not show that a table is in HTML."""
    return bool(("<" in cell and _paired(list(_TAG.finditer(cell)))) or ("_" in cell and _UNDERSCORES.search(cell)))


def with_rich_text(row: Row) -> Row:
    """Changes what is printed, and not what the rules read."""
    texts = ((key, row.text(key)) for key in row.values)
    changed = {key: plain for key, text in texts if (plain := plain_markup(text)) != text}
    return replace(row, shown={**row.shown, **changed}) if changed else row


def plain_markup(cell: str) -> str:
    """A tag that is never closed is left as it was typed, since a card may be about it."""
    if not ("<" in cell or "&" in cell or "_" in cell) or cell.lower().endswith(PICTURE_SUFFIXES):
        return cell
    cell = _UNDERSCORES.sub(lambda match: "*" * len(match[1]) + match[2] + "*" * len(match[1]), cell)
    runs: Runs = []
    styles = [0]
    start = 0
    for tag in _paired(list(_TAG.finditer(cell))):
        name = (tag[2] or "").lower()
        runs.append((_unescaped(cell[start : tag.start()]), styles[-1]))
        start = tag.end()
        if name:
            styles = styles[:-1] if tag[1] else [*styles, styles[-1] | _STYLES.get(name, 0)]
        if not name or name in _BLOCKS.split("|"):
            is_broken = "".join(text for text, _ in runs[-4:]).endswith("\n")
            runs.append(("\n" * (not name or not is_broken) + "• " * (name == "li" and not tag[1]), 0))
    runs.append((_unescaped(cell[start:]), 0))
    return re.sub(" *\n *", "\n", marked_up(runs)).strip() if start else runs[0][0]


def _paired(tags: list[re.Match[str]]) -> list[re.Match[str]]:
    kept = [tag for tag in tags if not tag[2]]
    opened: list[re.Match[str]] = []
    for tag in (tag for tag in tags if tag[2]):
        if not tag[1]:
            opened.append(tag)
        elif opened and opened[-1][2].lower() == tag[2].lower():
            kept += [opened.pop(), tag]
    return sorted(kept, key=lambda tag: tag.start())


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text)
