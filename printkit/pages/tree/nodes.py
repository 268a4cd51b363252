"""The nodes of a page's tree. They are HTML's elements, with classes for those that printkit must understand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from printkit.pages.page import ExampleBlock, Page, Rule

N = TypeVar("N", bound="Node")

BLOCK_TAGS = frozenset(
    {"address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt", "fieldset"}
    | {"figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main"}
    | {
        "menu",
        "nav",
        "ol",
        "p",
        "pre",
        "section",
        "summary",
        "table",
        "tbody",
        "td",
        "tfoot",
        "th",
        "thead",
        "tr",
        "ul",
    }
)
VOID_TAGS = frozenset({"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"})
# Wraps an element that the author hid. Only the site has it, where a script may reveal it.
HIDDEN_TAG = "pk-hidden"
# These hold nothing to read.
UNSEEN_TAGS = frozenset({HIDDEN_TAG, "script", "style", "template", "link", "meta", "source", "col", "colgroup"})
# Only a browser can show these.
WEB_ONLY_TAGS = frozenset({"audio", "canvas", "embed", "iframe", "object", "video"})


@dataclass(eq=False)
class Node:
    """An element. Its text children are plain text, and `line` is its line in the page, counted from 0.

    Blocks and text may be siblings, as they are in HTML. Outside `pre`, a run of white space means one space.
    """

    tag: str
    children: list["Node | str"] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)
    line: int = 0

    @property
    def id(self) -> str:
        return self.attributes.get("id", "")

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def elements(self) -> list["Node"]:
        return [child for child in self.children if isinstance(child, Node)]

    @property
    def text(self) -> str:
        return text_of([self] if isinstance(self, Picture) else self.children)

    @property
    def source_text(self) -> str:
        """The text with its white space, for `pre`, `style` and `script`."""
        texts = (child if isinstance(child, str) else child.source_text for child in self.children)
        return "\n" if self.tag == "br" else "".join(texts)

    @property
    def start(self) -> int:
        """The first number of a list."""
        start = self.attributes.get("start", "")
        return int(start) if start.isdecimal() and len(start) < 10 else 1

    def walk(self) -> Iterator["Node"]:
        """Yields this node and all those inside it, in reading order."""
        yield self
        for child in self.elements:
            yield from child.walk()

    def find(self, kind: type[N]) -> list[N]:
        return [node for node in self.walk() if isinstance(node, kind)]


@dataclass(eq=False)
class Heading(Node):
    """A heading of level 2 to 6, which always has an id. `number` is that of its rule, or of its section of rules."""

    number: str = ""
    rule: Rule | None = None

    @property
    def level(self) -> int:
        return int(self.tag[1])


class Length(NamedTuple):
    """A picture's width or height. The `unit` is px, em or %."""

    amount: float
    unit: str


@dataclass(eq=False)
class Picture(Node):
    """One of `figure`, `file`, `content` and `url` is set, or none if the picture is missing.

    A `figure` is a key for `diagram.figures`, and `content` is a picture that the page itself holds. `address` is what
    the author wrote. An `inline` picture stands among words, and is as high as a line unless it has a size of its own.
    """

    address: str = ""
    figure: str = ""
    file: Path | None = None
    content: bytes = b""
    url: str = ""
    width: Length | None = None
    height: Length | None = None
    inline: bool = False

    @property
    def alt(self) -> str:
        return self.attributes.get("alt", "")


@dataclass(eq=False)
class Link(Node):
    """A link to a published `page`, to another `file`, or to a `url`. If none is set, the link is broken.

    `anchor` is an id that the page has, or "" for its top. `rule` is the rule with that id, and `cites` says that the
    link was written as `[[slug]]`.
    """

    address: str = ""
    page: Page | None = None
    anchor: str = ""
    rule: Rule | None = None
    cites: bool = False
    file: Path | None = None
    url: str = ""


@dataclass(eq=False)
class Note(Node):
    """An admonition, an alert, a tab or a `<details>`. If it has a title, that is its first child, a `summary`.

    `kind` is a word such as note, tip or warning, or "". A `folded` note opens with a tap on the site.
    """

    kind: str = ""
    folded: bool = False


@dataclass(eq=False)
class Footnote(Node):
    """A footnote, where it is referred to. Its children are its blocks. If it is referred to again, they are empty."""

    number: int = 0


@dataclass(eq=False)
class ExampleSlot(Node):
    """Where an example stands. Its picture and sentences come from playing it."""

    block: ExampleBlock | None = None


def text_of(children: Iterable[Node | str]) -> str:
    """Returns the words on one line. An inline picture gives its alternative text, and a footnote gives nothing."""
    return " ".join("".join(_words(children)).split())


def _words(children: Iterable[Node | str]) -> Iterator[str]:
    for child in children:
        if isinstance(child, str):
            yield child
        elif isinstance(child, Picture):
            yield f" {child.alt} " if child.inline else " "
        elif not isinstance(child, Footnote) and child.tag not in UNSEEN_TAGS:
            gap = " " if child.tag in BLOCK_TAGS or child.tag == "br" else ""
            yield from (gap, *_words(child.children), gap)
