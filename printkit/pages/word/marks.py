"""What is learnt from the XML and needed again in mammoth's HTML."""

from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit.pages.word.ooxml import make


class Look(NamedTuple):
    """The type in which a whole paragraph is set. Of two looks, the greater is the more prominent."""

    size: float = 0
    bold: bool = False
    capitals: bool = False
    underlined: bool = False


class Item(NamedTuple):
    """A paragraph's place in a list. `kind` is the `type` of an HTML list, such as 1 or a, or "" for bullets."""

    list_id: str
    depth: int
    kind: str
    number: int


@dataclass(eq=False)
class Paragraph:
    """`level` is 0 for a title, from 1 for a heading, or None. `label` is its number as Word prints it.

    Paragraphs with the same `box` are set apart together, as a text box or a quotation.
    """

    words: str = ""
    look: Look = field(default_factory=Look)
    level: int | None = None
    item: Item | None = None
    label: str = ""
    indent: float = 0
    in_table: bool = False
    box: str = ""
    is_code: bool = False
    may_be_heading: bool = True
    is_contents: bool = False


class Image(NamedTuple):
    """The size is in px, or 0 if Word states none."""

    address: str
    alt: str
    width: int
    height: int


class Omission(NamedTuple):
    """Something that cannot be shown. The message has `{}` where its place in the document is to be named."""

    message: str


class Shading(NamedTuple):
    """The colours of the cell that it stands in."""

    css: str


class Divider:
    """A horizontal line."""


Mark = Paragraph | Image | Omission | Shading | Divider


class Marks(dict[str, Mark]):
    """Each mark, by the name of the bookmark that stands for it. Word's own bookmarks have no spaces in their names."""

    def __init__(self) -> None:
        self._run_styles: dict[str, str] = {}

    def run_style(self, css: str) -> str:
        """Returns the id of a character style, of which mammoth will make a span with this CSS."""
        return self._run_styles.setdefault(css, f"colour{len(self._run_styles)}")

    @property
    def style_map(self) -> str:
        return "\n".join(["u => u", *(f"r.{key} => span[style='{css}']" for css, key in self._run_styles.items())])

    def bookmark(self, mark: Mark) -> Element:
        name = f"mark {len(self)}"
        self[name] = mark
        return make("w:bookmarkStart", name=name)
