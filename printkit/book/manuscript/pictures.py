"""Converts a page's pictures, wherever they stand: alone, in a heading, or in a gallery."""

from collections.abc import Callable, Iterable
from itertools import groupby
from urllib.parse import unquote

from printkit.book.elements import Element, Image, Item, block, inline, plain_text, walk
from printkit.book.manuscript.attributes import css
from printkit.book.manuscript.illustrations import Illustrations
from printkit.model.problems import Problem, Where
from printkit.pages.tree.nodes import Length, Node, Picture

_PIECE_IN_LINE = Length(1.5, "em")
_LARGEST_IN_HEADING = {"px": 64, "em": 4, "%": 8}


def image_of(node: Picture, illustrations: Illustrations, where: Where, warn: Callable[[Problem], None]) -> Element:
    """A picture that cannot be printed leaves a placeholder with its name."""
    problem = ""
    try:
        art = illustrations.art_of(node, where, warn)
    except ValueError as error:
        art = None
        problem = str(error)
    if node.url:
        problem = f"the picture {node.url[:80]} is on the web, and is not printed; save it beside the page"
    if problem:
        warn(Problem(where, problem, warning=True))
    if art is None:
        name = node.alt or unquote(node.address.partition("?")[0].rpartition("/")[2])[:60]
        return inline("placeholder", name or "?")
    side = node.attributes.get("align", "").lower() or css(node, "float")
    floats = side in ("left", "right")
    return Image(
        art=art,
        options={"alt": node.alt, "float": side if floats else None},
        width=node.width,
        height=node.height or (_PIECE_IN_LINE if node.inline and node.figure.startswith("piece/") else None),
        in_line=node.inline and not floats,
        is_authors=not node.figure,
    )


def take_large_pictures(title: Element) -> list[Image]:
    """Removes the pictures that are too large for a title's line, or all of them if it has no words."""
    has_words = bool(plain_text([title]).strip())
    large = [each for each in walk([title]) if isinstance(each, Image) and not (has_words and _fits_heading(each))]
    for element in [*walk([title])]:
        element.children = [child for child in element.children if child not in large]
    for picture in large:
        picture.in_line = False
    return large


def _fits_heading(picture: Image) -> bool:
    size = picture.height or picture.width
    return picture.in_line and (not size or size.amount <= _LARGEST_IN_HEADING[size.unit])


def with_galleries(paragraph: Node, items_of: Callable[[Iterable[Node | str]], list[Item]]) -> list[Item]:
    """Converts a paragraph that has the tiles of `{{ gallery }}`. The backs among them are tiles without a name."""
    result = list[Item]()
    children = (child for child in paragraph.children if isinstance(child, Node) or child.strip())
    for are_tiles, group in groupby(children, _is_tile):
        run = list(group)
        result += [block("gallery", *(_tile(items_of([child])) for child in run))] if are_tiles else items_of(run)
    return result


def _is_tile(child: Node | str) -> bool:
    return isinstance(child, Node) and bool({"pk-tile", "pk-large"} & {*child.classes})


def _tile(items: list[Item]) -> Element:
    pictures = [item for item in items if isinstance(item, Image)]
    return block("tile", inline("span", *pictures), inline("span", *(item for item in items if item not in pictures)))
