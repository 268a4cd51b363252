"""Rules for markdown-it that read emoji codes, attribute lists, and addresses with spaces in them."""

import re
from collections.abc import Iterator

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_ATTRIBUTE = re.compile(r"""([#.])([^\s{}#.=][^\s{}=]*)|([A-Za-z][\w-]*)=("[^"]*"|'[^']*'|[^\s{}"']+)""")
_LIST = rf"\{{:? *(?P<list>(?>(?:{_ATTRIBUTE.pattern}) *)+)\}}"
_LIST_AT_START = re.compile(_LIST)
_LIST_AT_END = re.compile(rf"{_LIST}$")
_TAKES_LIST = ("image", "code_inline", "link_close", "em_close", "strong_close")
_EMOJI_CODE = re.compile(r"(?<![^\W_]):[a-z0-9_+-]+:")
_SPACED_ADDRESS = re.compile(r"""(`+).*?\1|\]\( *([^\s()<>"]+(?: +[^\s()<>"]+)+\.\w{2,5}(?:#[\w-]*)?)(?= *\)| +")""")


def _inlines(state: StateCore) -> Iterator[tuple[Token, list[Token]]]:
    """Yields the opening token and the inline tokens of each block that has words."""
    for block, inline in zip(state.tokens, state.tokens[1:]):
        if inline.type == "inline" and inline.children:
            yield block, inline.children


def allow_spaces_in_addresses(state: StateCore) -> None:
    """Reads `![](my picture.png)` as MkDocs does."""
    for token in state.tokens:
        if token.type == "inline" and "](" in token.content:
            token.content = _SPACED_ADDRESS.sub(
                lambda found: f"](<{found[2]}>" if found[2] else found[0], token.content
            )


def read_attribute_lists(state: StateCore) -> None:
    """Reads `{ #id .class width="16" }` after an inline element, at the end of a heading, or under a paragraph."""
    for block, children in _inlines(state):
        for index, (before, text) in enumerate(zip(children, children[1:])):
            if before.type in _TAKES_LIST and text.type == "text" and (found := _LIST_AT_START.match(text.content)):
                openers = (each for each in children[index::-1] if each.level == before.level and each.nesting >= 0)
                _apply(found["list"], next(openers, before))
                text.content = text.content[found.end() :]
        last = children[-1]
        if last.type == "text" and (found := _LIST_AT_END.search(last.content)):
            has_own_line = not found.start() and (
                children[-2].type == "softbreak" if children[1:] else found[0][1] == ":"
            )
            if block.type == "heading_open" or has_own_line:
                _apply(found["list"], block)
                last.content = last.content[: found.start()].rstrip()


def _apply(attributes: str, token: Token) -> None:
    for mark, name, key, value in _ATTRIBUTE.findall(attributes):
        if mark == ".":
            token.attrJoin("class", name)
        else:
            token.attrSet(key or "id", name or value.strip("\"'"))


def read_emoji_codes(state: StateCore) -> None:
    for _, children in _inlines(state):
        for token in children:
            if token.type == "text" and _EMOJI_CODE.search(token.content):
                import emoji

                token.content = _EMOJI_CODE.sub(lambda code: emoji.emojize(code[0], language="alias"), token.content)
