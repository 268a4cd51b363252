"""Arranges mammoth's plain paragraphs as headings, nested lists, quotes and fixed-width blocks."""

from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from printkit.pages.word.marks import Item, Paragraph

# In twentieths of a point. Indents that differ by less than this are meant to be the same.
_SAME_INDENT = 120


class _OpenList(NamedTuple):
    element: Tag
    item: Item
    indent: float
    entry: Tag
    box: str


class Blocks:
    """`paragraphs` describes each `p`, by the element's `id()`, since elements with the same content are equal."""

    def __init__(self, soup: BeautifulSoup, paragraphs: dict[int, Paragraph]) -> None:
        self._soup = soup
        self._paragraphs = paragraphs

    def arrange(self, container: Tag) -> None:
        blocks = [block.extract() for block in container.find_all(recursive=False)]
        described = [self._paragraphs.get(id(block), Paragraph()) for block in blocks]
        lists: list[_OpenList] = []
        for block, paragraph, following in zip(blocks, described, [*described[1:], Paragraph()]):
            if lists and lists[0].box != paragraph.box:
                lists.clear()
            if paragraph.item and paragraph.level is None:
                self._add_item(block, paragraph, paragraph.item, lists, container)
                continue
            if paragraph.label:
                block.insert(0, f"{paragraph.label} ")
            is_picture = block.name == "p" and not paragraph.words
            if paragraph.level is not None or paragraph.label:
                lists.clear()
            elif not (is_picture and following.item):
                # A paragraph that is indented as far as an item goes on with that item.
                lists[:] = [each for each in lists if 0 < each.indent < paragraph.indent + _SAME_INDENT]
            self._add_block(block, paragraph, lists[-1].entry if lists else container)

    def _add_block(self, block: Tag, paragraph: Paragraph, parent: Tag) -> None:
        if paragraph.level is not None:
            block.name = f"h{paragraph.level + 1}"
            for emphasis in block.find_all(["strong", "u", "em"]):
                emphasis.unwrap()
        elif paragraph.box and parent.name != "li":
            parent = self._last(parent, "blockquote", paragraph.box)
        elif paragraph.is_code and not block.find(["img", "a"]):
            parent = self._last(parent, "pre")
        parent.append(block)

    def _last(self, parent: Tag, name: str, box: str = "") -> Tag:
        """Returns the parent's last child if it is such an element, or else adds one."""
        last = parent.contents[-1] if parent.contents else None
        if not isinstance(last, Tag) or (last.name, last.get("box")) != (name, box):
            last = self._soup.new_tag(name, attrs={"box": box})
            parent.append(last)
        return last

    def _add_item(self, block: Tag, paragraph: Paragraph, item: Item, lists: list[_OpenList], container: Tag) -> None:
        sibling = None
        while lists and not _lies_under(item, paragraph.indent, lists[-1]):
            sibling = lists.pop()
        if sibling and sibling.item.kind == item.kind and (not item.kind or sibling.item.number + 1 == item.number):
            element = sibling.element
        else:
            attributes = {"type": item.kind, "start": str(item.number)}
            element = self._soup.new_tag("ol", attrs=attributes) if item.kind else self._soup.new_tag("ul")
            outer = self._last(container, "blockquote", paragraph.box) if paragraph.box and not lists else container
            (lists[-1].entry if lists else outer).append(element)
        entry = self._soup.new_tag("li")
        entry.append(block)
        element.append(entry)
        lists.append(_OpenList(element, item, paragraph.indent, entry, paragraph.box))


def _lies_under(item: Item, indent: float, outer: _OpenList) -> bool:
    """People nest an item by changing its level, or by starting another list further in."""
    if item.list_id == outer.item.list_id and item.depth != outer.item.depth:
        return item.depth > outer.item.depth
    if item.list_id == outer.item.list_id and item.kind:
        return False
    return indent > outer.indent + _SAME_INDENT or (
        indent > outer.indent - _SAME_INDENT and item.depth > outer.item.depth
    )
