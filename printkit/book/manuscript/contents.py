"""Makes the book's table of contents, and takes lists of contents out where they would be of no use."""

from collections.abc import Iterator, Sequence

from printkit.book.elements import Element, Heading, block, plain_text, walk

# Deeper headings are left to the bookmarks if they would make the contents longer than this.
_MOST_ENTRIES = 30
_KINDS = ("contents", "own-contents")


def headings_in(blocks: Sequence[Element]) -> Iterator[Heading]:
    return (element for element in walk(blocks) if isinstance(element, Heading))


def table_of_contents(blocks: Sequence[Element], title: str) -> list[Element]:
    """Lists the headings as deeply as a column allows. A book with only one heading needs no contents."""
    headings = [*headings_in(blocks)]
    sections = [heading for heading in headings if not heading.options.get("rule")]
    levels = (level for level in range(2, 7) if sum(each.level <= level for each in sections) > _MOST_ENTRIES)
    too_deep = next(levels, 7)
    if sum(heading.level == 1 for heading in sections) < 4:
        too_deep = max(too_deep, 3)
    for heading in headings:
        heading.listed = heading in sections and heading.level < too_deep
    count = sum(heading.listed for heading in headings)
    return [block("contents", title, whole=count <= 12)] if count > 1 else []


def has_contents(blocks: Sequence[Element]) -> bool:
    return any(element.kind in _KINDS for element in walk(blocks))


def without_contents(blocks: Sequence[Element]) -> list[Element]:
    """Leaves out each list of contents, and a heading that has nothing else under it."""
    kept = list[Element]()
    for element, following in zip(blocks, [*blocks[1:], None]):
        if not _is_contents(element):
            kept.append(element)
        elif element.kind != "contents" and kept and isinstance(heading := kept[-1], Heading):
            ends_section = following is None or (isinstance(following, Heading) and following.level <= heading.level)
            if ends_section and heading.style not in ("chapter", "back"):
                kept.pop()
    return kept


def _is_contents(element: Element) -> bool:
    """An author's list may be folded away in a box, or set in a quotation."""
    inside = [each for each in element.elements if each.kind != "note-title" and plain_text([each])]
    is_box = element.kind in ("note", "quote") and bool(inside)
    return element.kind in _KINDS or (is_box and all(map(_is_contents, inside)))
