"""The Markdown parsers, and the helpers for the Markdown that macros write."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import unescape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

# A picture that printkit draws. The groups are its alternative text and its key in `diagram.figures`.
FIGURE = re.compile(r"!\[([^\]]*)\]\(printkit:([^)\s]+)\)")
PARSER = MarkdownIt("commonmark").enable("table")
_BLOCK_PARSER = MarkdownIt("commonmark").disable("inline")

# Takes a figure's key and its alternative text, and returns its HTML.
FigureHtml = Callable[[str, str], str]


def escaped(text: str) -> str:
    """Escapes a user's text, so that Markdown prints it as it was typed."""
    text = re.sub(r"[&<>\\`*_{}\[\]#|!~]|^[-+=]", lambda match: f"&#{ord(match[0])};", text)
    return text.replace("\n", "<br>")


def without_links(text: str) -> str:
    """Replaces links and pictures by their text, for Markdown that is quoted on another page."""
    return re.sub(r"!?\[([^\[\]]*)\]\([^)]*\)", r"\1", text)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Writes a Markdown table. Identical rows appear once."""
    lines = [head, ["---"] * len(head), *dict.fromkeys(map(tuple, rows))]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def block_tokens(lines: Sequence[str], start: int) -> list[Token]:
    """Parses the blocks from line `start` on. The tokens keep the line numbers of the whole page."""
    return _BLOCK_PARSER.parse("\n" * start + "\n".join(lines[start:]))


def with_figures(text: str, figure_html: FigureHtml) -> str:
    """Replaces each figure in the text by its HTML."""
    return FIGURE.sub(lambda figure: figure_html(figure[2], unescape(figure[1])), text)


def fragment_html(text: str, figure_html: FigureHtml, text_only: bool = False) -> str:
    """Renders Markdown whose macros have been expanded, such as the text of a rule.

    With `text_only`, HTML in the text is escaped, and links and the writer's own pictures are left out.
    """

    def image(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: OptionsDict, env: EnvType) -> str:
        scheme, _, key = unquote(str(tokens[index].attrs["src"])).partition(":")
        if scheme == "printkit":
            return figure_html(key, unescape(tokens[index].content))
        return "" if text_only else renderer.image(tokens, index, options, env)

    def html_block(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: object) -> str:
        return with_figures(tokens[index].content, figure_html)

    parser = MarkdownIt("commonmark", {"html": not text_only}).enable("table")
    parser.add_render_rule("image", image)
    parser.add_render_rule("html_block", html_block)
    if text_only:
        parser.add_render_rule("link_open", lambda *_: "")
        parser.add_render_rule("link_close", lambda *_: "")
    return parser.render(text)
