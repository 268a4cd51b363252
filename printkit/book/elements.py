"""What a book is made of. Each `kind` of element is printed by the function of that name in `elements.typ`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.draw.shapes import Group
from printkit.model.problems import Where
from printkit.model.units import Size
from printkit.pages.tree.nodes import Length


@dataclass(eq=False)
class Element:
    """Its `options` go to the template. `where` is the line that is reported if it cannot be printed as it is."""

    kind: str
    children: list["Element | str"] = field(default_factory=list)
    options: dict[str, object] = field(default_factory=dict)
    is_block: bool = False
    where: Where | None = None

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def to_data(self) -> dict[str, object]:
        return {"kind": self.kind, "children": self.children, **self.options}


Item = Element | str


class Art(NamedTuple):
    """A drawing, and its size in mm at the scale that suits a page."""

    drawing: Group
    size: Size


@dataclass(eq=False, kw_only=True)
class Image(Element):
    """A picture. `width` and `height` are what the author asked for, and `size` is what it gets, in mm.

    One that `is_authors` comes from a file, whose size in pixels says little about the size that suits a page.
    """

    kind: str = "image"
    art: Art
    width: Length | None = None
    height: Length | None = None
    in_line: bool = False
    is_authors: bool = False
    size: Size = (0, 0)

    def to_data(self) -> dict[str, object]:
        return super().to_data() | {"size": self.size, "in-line": self.in_line}


@dataclass(eq=False, kw_only=True)
class Cell(Element):
    kind: str = "cell"
    row: int
    column: int
    rows: int = 1
    columns: int = 1

    def to_data(self) -> dict[str, object]:
        return super().to_data() | {"x": self.column, "y": self.row, "rowspan": self.rows, "colspan": self.columns}


@dataclass(eq=False, kw_only=True)
class Table(Element):
    """Its children are its cells. Its first `head` rows are repeated after a break."""

    kind: str = "table"
    is_block: bool = True
    head: int = 0

    @property
    def cells(self) -> list[Cell]:
        return [child for child in self.children if isinstance(child, Cell)]

    def to_data(self) -> dict[str, object]:
        return super().to_data() | {"head": self.head}


@dataclass(eq=False, kw_only=True)
class Heading(Element):
    """`level` is its depth in the bookmarks, from 1. A `listed` heading is in the contents too.

    Its first child is its title. The others follow the title on the page, but not in the contents or the bookmarks.
    """

    kind: str = "heading"
    is_block: bool = True
    level: int
    style: str
    listed: bool = True

    def to_data(self) -> dict[str, object]:
        return super().to_data() | {"level": self.level, "style": self.style, "listed": self.listed}


def inline(kind: str, *children: Item, **options: object) -> Element:
    return Element(kind, [*children], options)


def block(kind: str, *children: Item, **options: object) -> Element:
    return Element(kind, [*children], options, is_block=True)


def walk(items: Iterable[Item]) -> Iterator[Element]:
    for item in items:
        if isinstance(item, Element):
            yield item
            yield from walk(item.children)


def plain_text(items: Iterable[Item]) -> str:
    return "".join(item if isinstance(item, str) else plain_text(item.children) for item in items)


def keeps_with_next(element: Element) -> bool:
    return isinstance(element, Heading) or bool(element.options.get("sticky"))
