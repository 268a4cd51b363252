"""Converts the Markdown in a table's cell to the text of a card."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from printkit.model import limits

_MAY_BE_MARKDOWN = re.compile(r"[_`<&\[\\]")
_LINE_BREAK = re.compile(r"(?i) ?<br ?/?> ?")
# Markdown wants a file name that has spaces to be in angle brackets, which people leave out.
_SPACED_PICTURE = re.compile(r'(!\[[^\[\]]*\])\(([^()<>"]+)\)')
# Other escapes, such as \*, are kept, because they mean the same in a card's text.
_UNESCAPED = "|_[]<>#`~.!+-"


class _CellParser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Leaves a picture's file name as typed, and not percent-encoded."""
        return url


_parser = _CellParser("zero").enable(["escape", "backticks", "emphasis", "link", "image", "entity"])
_parser.disable("text_join")


def cell_text(markdown: str) -> str:
    """A picture becomes its file's name, a link its words, `_word_` `*word*`, and `<br>` a new line."""
    if len(markdown) > limits.CELL_LETTERS or not _MAY_BE_MARKDOWN.search(markdown):
        return markdown
    markdown = _SPACED_PICTURE.sub(r"\1(<\2>)", markdown)
    return "".join(map(_text, _parser.parseInline(markdown)[0].children or ()))


def _text(token: Token) -> str:
    if token.type == "image":
        return str(token.attrs["src"]).strip().replace("%20", " ")
    if token.tag in ("em", "strong"):
        return "*" * len(token.markup)
    if token.info == "escape" and token.content not in _UNESCAPED:
        return token.markup
    return _LINE_BREAK.sub("\n", token.content) if token.type == "text" else token.content
