"""Bold and italic parts of a cell, and the markup that prints them."""

import re

BOLD = 1
ITALIC = 2
# Stars count as marks only at the edge of a word. This prints as nothing, and makes such an edge.
_JOINER = "\u2060"

Runs = list[tuple[str, int]]  # pieces of text, each with its BOLD and ITALIC


def marked_up(runs: Runs) -> str:
    """Runs as text with `**bold**` and `*italic*`."""
    joined: Runs = []
    for words, style in runs:
        if joined and joined[-1][1] == style:
            words = joined.pop()[0] + words
        joined.append((words, style))
    text = ""
    for words, style in joined:
        stars = ("", "**", "*", "***")[style]
        # Odd parts are what a line has between its outer spaces.
        for index, part in enumerate(re.split(r"(\S(?:[^\r\n]*\S)?)", words)):
            if index % 2 and style:
                inner = part.replace("*", "\\*")
                part = stars + inner + _JOINER * inner.endswith(("*", "\\")) + stars
            touching = text.endswith("*") or (style and text.endswith("\\"))
            if index % 2 and (touching or (style and text[-1:].isalnum())):
                text += _JOINER
            text += part
    return re.sub(r"\r\n?", "\n", text)
