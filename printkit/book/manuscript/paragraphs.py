"""Groups loose words and pictures into paragraphs and rows, and collapses white space as a browser does."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from printkit.book.elements import Element, Image, Item, block, plain_text, walk
from printkit.model.problems import Where

_SPACES = re.compile(r"[ \t\n\r\f]+")
_SEEN_WITHOUT_WORDS = ("image", "swatch", "checkbox", "footnote", "footnote-mark")
_INTRODUCED = ("table", "pictures", "fixed", "figure", "parts", "gallery")
# A longer paragraph would leave too large a gap if it moved with what it introduces.
_SHORT_PARAGRAPH = 250


def as_blocks(items: Sequence[Item], where: Where | None = None) -> list[Element]:
    """Returns only blocks. A short paragraph that introduces a table, a picture or a list is kept with it."""
    blocks = list[Element]()
    for role, group in groupby(_without_gaps_between_pictures(items), _role):
        run = list(group)
        if role == "block":
            blocks += [item for item in run if isinstance(item, Element)]
        elif role == "picture":
            blocks += _rows([item for item in run if isinstance(item, Image)])
        elif _is_seen(words := trimmed(run)):
            blocks.append(Element("paragraph", words, is_block=True, where=where))
        elif anchors := [element for element in walk(run) if element.kind == "anchor"]:
            blocks.append(block("anchors", *anchors, sticky=True))
    for one, following in pairwise(blocks):
        if one.kind == "paragraph" and len(text := plain_text(one.children)) < _SHORT_PARAGRAPH:
            one.options["sticky"] = following.kind in _INTRODUCED or text.endswith(":")
    return blocks


def with_floats(blocks: Sequence[Element]) -> list[Element]:
    """Sets each floating picture beside the paragraph or list that follows it."""
    result = list[Element]()
    for element in blocks:
        side = result[-1].options.get("float") if result else None
        if side and element.kind in ("paragraph", "list"):
            result[-1] = block("beside", *result[-1].children, element, side=side)
        else:
            result.append(element)
    return result


def trimmed(items: Sequence[Item]) -> list[Item]:
    """Collapses each run of white space, also across elements, and removes it from the ends of lines."""
    line = Element("line", [*items])
    after_space = True
    has_begun = False
    for parent, index in _leaves(line):
        leaf = parent.children[index]
        if isinstance(leaf, str):
            text = _SPACES.sub(" ", leaf)
            parent.children[index] = text = text.lstrip(" ") if after_space else text
            after_space = text.endswith(" ") if text else after_space
            has_begun |= bool(text)
        elif leaf.kind == "break" and not has_begun:
            parent.children[index] = ""
        else:
            has_begun = True
            after_space = leaf.kind == "break"
    for parent, index in reversed([*_leaves(line)]):
        leaf = parent.children[index]
        if not isinstance(leaf, str) and leaf.kind != "break":
            break
        parent.children[index] = leaf.rstrip(" ") if isinstance(leaf, str) else ""
        if parent.children[index]:
            break
    return line.children


def _leaves(parent: Element) -> Iterator[tuple[Element, int]]:
    for index, child in enumerate(parent.children):
        if isinstance(child, str) or child.kind in (*_SEEN_WITHOUT_WORDS, "break"):
            yield parent, index
        else:
            yield from _leaves(child)


def _is_seen(items: Sequence[Item]) -> bool:
    return bool(plain_text(items).strip()) or any(element.kind in _SEEN_WITHOUT_WORDS for element in walk(items))


def stands_alone(item: Item) -> bool:
    return isinstance(item, Image) and not item.in_line


def _role(item: Item) -> str:
    if stands_alone(item):
        return "picture"
    return "block" if isinstance(item, Element) and item.is_block else "words"


def _without_gaps_between_pictures(items: Sequence[Item]) -> Iterator[Item]:
    after_picture = False
    for item in items:
        if not (after_picture and isinstance(item, str) and not item.strip()):
            after_picture = stands_alone(item)
            yield item


def _rows(pictures: Sequence[Image]) -> Iterator[Element]:
    for side, group in groupby(pictures, lambda picture: picture.options.get("float")):
        row = list(group)
        yield block("pictures", *row, float=side if len(row) == 1 else None)


def wrapped(items: Sequence[Item], wrap: Callable[[Sequence[Item]], Element]) -> list[Item]:
    """Wraps words in a style or a link. HTML lets those hold blocks, whose words are then wrapped one by one."""
    if not any(isinstance(item, Element) and item.is_block or stands_alone(item) for item in items):
        return [wrap(items)] if items else []
    result = list[Item]()
    for item in items:
        if isinstance(item, Element) and item.kind == "paragraph":
            item.children = [wrap(item.children)]
        is_words = item.strip() if isinstance(item, str) else not item.is_block and not stands_alone(item)
        result.append(wrap([item]) if is_words else item)
    return result


def anchored(items: Sequence[Item], anchors: Sequence[Element]) -> Sequence[Item]:
    first = items[0] if items else None
    if anchors and isinstance(first, Element) and first.kind == "paragraph":
        first.children[:0] = anchors
        return items
    return [*anchors, *items]


def unblocked(items: Sequence[Item]) -> list[Item]:
    result = list[Item]()
    for item in items:
        result += [" ", *unblocked(item.children), " "] if isinstance(item, Element) and item.is_block else [item]
    return result


def compact(blocks: Sequence[Element]) -> list[Item]:
    """A cell, a list item or a footnote that is one plain paragraph needs only that paragraph's words."""
    is_one_paragraph = len(blocks) == 1 and blocks[0].kind == "paragraph"
    if is_one_paragraph and plain_text(blocks) and {"align", "shade"}.isdisjoint(blocks[0].options):
        return [Element("span", blocks[0].children, where=blocks[0].where)]
    return [*blocks]
