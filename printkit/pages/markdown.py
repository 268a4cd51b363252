"""Helpers for the Markdown that macros write."""

import re
from collections.abc import Iterable, Sequence


def escaped(text: str) -> str:
    """Escapes a user's text, so that Markdown prints it as it was typed."""
    text = re.sub(
        r"[&<>\\`*_{}\[\]#|!~\"@]|^[-+=?]|=(?==)|:(?=\S)|^:|(?<=www)\.|(?:(?<=^\d)|(?<=^\d\d))[.)](?!\S)",
        lambda match: f"&#{ord(match[0])};",
        text,
    )
    return text.replace("\n", "<br>")


def without_links(text: str) -> str:
    """Replaces links and pictures by their text, for Markdown that is quoted on another page."""
    return re.sub(r"!?\[([^\[\]]*)\]\([^)]*\)", r"\1", text)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Writes a Markdown table. Identical rows appear once."""
    lines = [head, ["---"] * len(head), *dict.fromkeys(map(tuple, rows))]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
