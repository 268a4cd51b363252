"""Converts HTML's lists: bulleted, numbered, and of definitions."""

from collections.abc import Callable, Iterable

from printkit.book.elements import Element, Image, Item, block, plain_text, walk
from printkit.book.manuscript.attributes import css, whole_number
from printkit.book.manuscript.paragraphs import compact, trimmed
from printkit.pages.tree.nodes import Node

_NUMBERINGS = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}

BlocksOf = Callable[[Node | str], list[Element]]


def list_of(node: Node, blocks_of: BlocksOf) -> list[Element]:
    step = -1 if "reversed" in node.attributes else 1
    count = sum(child.tag == "li" for child in node.elements)
    number = whole_number(node, "start", count if step < 0 else 1)
    items = list[Element]()
    for child in node.children:
        blocks = blocks_of(child)
        if isinstance(child, Node) and child.tag == "li":
            number = whole_number(child, "value", number)
            items.append(block("item", *compact(_with_start_joined(blocks)), number=max(number, 0)))
            number += step
        elif blocks:
            items = items or [block("item", number=number)]
            items[-1].children += blocks
    style = node.attributes.get("type") or _NUMBERINGS.get(css(node, "list-style-type"), "1")
    numbering = (style if style in ("a", "A", "i", "I") else "1") if node.tag == "ol" else ""
    # A checkbox or a picture at the start of each item stands in for the bullet.
    is_marked = all({"checkbox", "beside"} & {each.kind for each in [*walk(item.children)][:2]} for item in items)
    return [block("list", *items, numbering=numbering, plain=is_marked)] if items else []


def definitions_of(node: Node, blocks_of: BlocksOf, words_of: Callable[[Iterable[Node]], list[Item]]) -> list[Element]:
    parts = [part for child in node.elements for part in (child.elements if child.tag == "div" else [child])]
    return [
        block("term", *words_of([part])) if part.tag == "dt" else block("definition", *blocks_of(part))
        for part in parts
    ]


def _with_start_joined(blocks: list[Element]) -> list[Element]:
    """Sets a checkbox, or a picture with a stated size, beside the paragraph that follows it in a list's item."""
    kinds = [[each.kind for each in walk([element])] for element in blocks[:2]]
    if kinds[1:] and kinds[0] == ["pictures", "image"] and kinds[1][0] == "paragraph":
        (picture,) = blocks[0].children
        if isinstance(picture, Image) and (picture.width or picture.height):
            return [block("beside", picture, blocks[1], side="start"), *blocks[2:]]
    if (
        kinds[1:]
        and kinds[0] == ["paragraph", "checkbox"]
        and kinds[1][0] == "paragraph"
        and not plain_text(blocks[:1])
    ):
        checkbox, words, *rest = blocks
        words.children = trimmed([*checkbox.children, " ", *words.children])
        return [words, *rest]
    return blocks
