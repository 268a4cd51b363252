"""The one Markdown parser: GitHub's Markdown, with what MkDocs adds to it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.gfm import gfm_plugin

from printkit.pages.tree.inline_syntax import allow_spaces_in_addresses, read_attribute_lists, read_emoji_codes
from printkit.pages.tree.obsidian import read_wiki_syntax

# So many texts are kept parsed, as `site serve` reads every page again after each edit.
MOST_KEPT_PAGES = 512
# Stands in a page for each example. A writer's comments are removed first, so it cannot be one of theirs.
EXAMPLE_MARK = "<!--example-->"
# markdown-it silently skips what lies deeper than this, so the tree refuses such a page before that.
_MOST_NESTING = 120
_NOTE = re.compile(
    r"""(?:(?P<mark>!!!|\?\?\?\+?) *(?P<kind>[\w-]+)(?: +(?:inline|end)\b)*|===[+!]*(?= +"))"""
    r"""(?:(?: +[\w-]+)* +"(?P<title>.*)"| +(?P<unquoted>\S.*))?"""
)
_TIGHT_HEADING = re.compile(r"(#{1,6})([^\W\d_].*|(?<=##)\d.*)")
_INLINE_TAG = re.compile(r"(?i)</?(?:a|b|br|em|font|i|img|span|strong|sub|sup|u)[\s/>]")
_TAG_START = re.compile(r"</?[A-Za-z]\w*[\s/>]")
# Notion exports a call-out as <aside>.
_MARKDOWN_INSIDE = re.compile(r"""<aside>|<\w+\s[^<>]*\bmarkdown(?:=["']?(?:1|block|span)["']?)?(?:\s[^<>]*)?>""")
_INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def _push_html(state: StateBlock, html: str, first: int, end: int) -> None:
    token = state.push("html_block", "", 0)
    token.content = html
    token.map = [first, end]
    state.line = end


def _push_words(state: StateBlock, kind: str, tag: str, words: str, line: int) -> None:
    state.push(f"{kind}_open", tag, 1).map = [line, line + 1]
    token = state.push("inline", "", 0)
    token.content = words
    token.map = [line, line + 1]
    token.children = []
    state.push(f"{kind}_close", tag, -1)


def _example(state: StateBlock, first: int, _end: int, silent: bool) -> bool:
    """An example is never code, however far it is indented."""
    if _line(state, first) != EXAMPLE_MARK:
        return False
    if not silent:
        _push_html(state, EXAMPLE_MARK, first, first + 1)
    return True


def _indented_html(state: StateBlock, first: int, end: int, _silent: bool) -> bool:
    """As in MkDocs, a blank line does not turn the rest of an indented HTML block into code."""
    follows_html = state.tokens and state.tokens[-1].type == "html_block"
    if not (follows_html and state.is_code_block(first) and _TAG_START.match(_line(state, first))):
        return False
    last = next((n for n in range(first, end) if state.isEmpty(n) or state.sCount[n] < state.blkIndent), end)
    _push_html(state, state.getLines(first, last, state.blkIndent, True), first, last)
    _end_before_markdown(state, first)
    return True


def _note(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Reads `!!! note "Title"`, the folded `??? note` and the tab `=== "Title"`, with the lines indented under them."""
    found = None if state.is_code_block(first) else _NOTE.fullmatch(_line(state, first))
    if not found or silent:
        return bool(found)
    indent = state.sCount[first] + 4
    last = next((n for n in range(first + 1, end) if not state.isEmpty(n) and state.sCount[n] < indent), end)
    mark = found["mark"] or "???+"
    tag = "div" if mark == "!!!" else "details"
    token = state.push("note_open", tag, 1)
    token.attrs = {"class": f"admonition {(found['kind'] or '').lower()}"}
    if "+" in mark:
        token.attrSet("open", "")
    token.map = [first, last]
    title = (found["unquoted"] or found["kind"].capitalize()) if found["title"] is None else found["title"]
    if title:
        _push_words(state, "summary", "summary", title, first)
    outer = state.blkIndent, state.lineMax
    state.blkIndent, state.lineMax = indent, last
    state.md.block.tokenize(state, first + 1, last)
    state.blkIndent, state.lineMax = outer
    state.push("note_close", tag, -1)
    state.line = last
    return True


def _tight_heading(state: StateBlock, first: int, _end: int, silent: bool) -> bool:
    """Reads `##Setup`, which is a heading in MkDocs, and was one on GitHub when many rulebooks were written."""
    found = None if state.is_code_block(first) else _TIGHT_HEADING.fullmatch(_line(state, first))
    if found and found[1] == "#" and (found[2][0].islower() or re.search(r" #\w", found[2])):
        return False  # a line of tags, such as #playtest
    if found and not silent:
        _push_words(state, "heading", f"h{len(found[1])}", found[2].rstrip("# "), first)
        state.line = first + 1
    return bool(found)


def _html(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """As in MkDocs, the lines under an inline tag, or under a tag with the attribute `markdown`, are still Markdown."""
    line = _line(state, first)
    if _INLINE_TAG.match(line):
        return False
    if not silent and _MARKDOWN_INSIDE.match(line) and not _MARKDOWN_INSIDE.fullmatch(line):
        return False
    if not html_block(state, first, end, silent):
        return False
    if not silent:
        _end_before_markdown(state, first)
    return True


def _end_before_markdown(state: StateBlock, first: int) -> None:
    """Shortens the HTML block that was just read, if one of its lines opens a tag with Markdown inside."""
    if last := next((n + 1 for n in range(first, state.line) if _MARKDOWN_INSIDE.fullmatch(_line(state, n))), 0):
        state.tokens.pop()
        _push_html(state, state.getLines(first, last, state.blkIndent, True), first, last)


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("commonmark", {"maxNesting": _MOST_NESTING})
        self.use(gfm_plugin).use(deflist_plugin)
        # "2~4 players, 30~60 minutes" is not struck through.
        self.options["strikethrough_single_tilde"] = False
        self.block.ruler.before("code", "example", _example, {"alt": _INTERRUPTS})
        self.block.ruler.before("code", "indented_html", _indented_html)
        self.block.ruler.before("fence", "note", _note, {"alt": _INTERRUPTS})
        self.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": _INTERRUPTS})
        self.block.ruler.at("html_block", _html, {"alt": _INTERRUPTS[:3]})
        # Footnotes stay where they are written, so that one which nothing refers to can be reported.
        self.disable("footnote_tail")
        # Until `text_join`, an escaped character is a token of its own, which these two rules leave alone.
        self.core.ruler.before("text_join", "attribute_lists", read_attribute_lists)
        self.core.ruler.before("text_join", "emoji_codes", read_emoji_codes)
        self.core.ruler.before("inline", "wiki_syntax", read_wiki_syntax)
        self.core.ruler.before("inline", "spaces_in_addresses", allow_spaces_in_addresses)

    def validateLink(self, url: str) -> bool:
        return not re.match(r"(?i)\s*(?:java|vb)script:", url)


PARSER = _Parser()


def block_tokens(lines: Sequence[str], start: int) -> list[Token]:
    """Parses only the blocks, from line `start` on. The tokens keep the line numbers of the whole page."""
    return _blocks("\n" * start + "\n".join(lines[start:]))


@lru_cache(maxsize=MOST_KEPT_PAGES)
def _blocks(text: str) -> list[Token]:
    tokens: list[Token] = []
    PARSER.block.parse(text, PARSER, {}, tokens)
    return tokens
