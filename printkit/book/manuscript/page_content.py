"""Turns the tree of a page into the book's elements."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from printkit.book.elements import Element, Heading, Image, Item, block, inline, plain_text, walk
from printkit.book.manuscript.attributes import alignment
from printkit.book.manuscript.colours import in_colours_of
from printkit.book.manuscript.cross_references import anchor_key
from printkit.book.manuscript.game_blocks import GameBlocks
from printkit.book.manuscript.lists import definitions_of, list_of
from printkit.book.manuscript.paragraphs import (
    anchored,
    as_blocks,
    compact,
    stands_alone,
    trimmed,
    unblocked,
    with_floats,
    wrapped,
)
from printkit.book.manuscript.pictures import image_of, take_large_pictures, with_galleries
from printkit.book.manuscript.tables import table_of
from printkit.model.problems import Problem, Where
from printkit.pages.page import ExampleBlock, Rule
from printkit.pages.tree import nodes
from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import BLOCK_TAGS, UNSEEN_TAGS, WEB_ONLY_TAGS, Node

_STYLES = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), "emphasis"),
    **dict.fromkeys(("s", "del", "strike"), "strike"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("code", "tt", "samp"), "code"),
    **{tag: tag for tag in ("sub", "sup", "mark", "kbd", "small")},
}
_ANCHOR_THEMSELVES = (nodes.Heading, nodes.Footnote, nodes.ExampleSlot)
_HEADING_STYLES = ("section", "subsection", "minor")
# Typst limits how deeply it nests, and a column has no room for more indents.
_DEEPEST = 10
_LONGEST_ADDRESS = 2000


class PageContent:
    """The printed elements of one page.

    `examples` are the examples to print, and `spare_figures` the keys of figures to leave out. Converting the page
    gathers its rules' `reasons`, which go in the appendix, and its `warnings`.
    """

    def __init__(
        self,
        document: Document,
        game: GameBlocks,
        examples: Mapping[ExampleBlock, list[Element]],
        spare_figures: Iterable[str],
    ) -> None:
        self.document = document
        self.page = document.page
        self.game = game
        self.examples = examples
        self.spare_figures = set(spare_figures)
        self.reasons: list[tuple[Rule, list[Item], list[Item]]] = []
        self.warnings: list[Problem] = []
        self._rule: nodes.Heading | None = None
        self._depth = 0
        self._in_contents = False
        headings = document.body.find(nodes.Heading)
        self._levels = sorted({heading.level for heading in headings if "pk-card" not in heading.classes})

    def title(self, style: str) -> tuple[Heading, list[Element]]:
        """Returns the page's title, and its logo if it has one."""
        return self._titled(self.document.title, 1, style)

    def body(self) -> list[Element]:
        """Returns the page's blocks. A heading is left out if all that was under it is for the site only."""
        kept = list[Element]()
        for element in reversed(self._blocks(self.document.body)):
            if isinstance(element, Heading):
                under = []
                while kept and kept[-1].kind == "omitted":
                    under.append(kept.pop())
                is_last = not kept or (isinstance(kept[-1], Heading) and kept[-1].level <= element.level)
                # Hidden examples leave no trace in the tree.
                if is_last and (under or self.page.blocks) and not element.options["rule"]:
                    element = block("omitted")
            kept.append(element)
        return [element for element in reversed(kept) if element.kind != "omitted"]

    def _where(self, node: Node) -> Where:
        return self.page.where(node.line)

    def _items(self, children: Iterable[Node | str]) -> list[Item]:
        return [item for child in children for item in ([child] if isinstance(child, str) else self._node(child))]

    def _blocks(self, node: Node, children: Iterable[Node | str] | None = None) -> list[Element]:
        items = self._items(node.children if children is None else children)
        return with_floats(as_blocks(items, self._where(node)))

    def _blocks_of(self, child: Node | str) -> list[Element]:
        """Returns the blocks of a cell, a list's item or the like, with its own anchor, alignment and colours."""
        return with_floats(as_blocks(self._items([child]), self._where(child) if isinstance(child, Node) else None))

    def _words(self, children: Iterable[Node | str]) -> list[Item]:
        """Returns content that has to stay on a line, such as a title."""
        return trimmed(unblocked(self._items(children)))

    def _node(self, node: Node) -> Sequence[Item]:
        if node.tag in UNSEEN_TAGS:
            return []
        nests = node.tag in ("ul", "ol", "dl", "blockquote", "table", "figure", *_STYLES) or isinstance(
            node, nodes.Note
        )
        if nests and self._depth >= _DEEPEST:
            return self._items(node.children)
        self._depth += nests
        items = in_colours_of(node, self._converter(node)(node))
        self._depth -= nests
        for item in items:
            if isinstance(item, Element):
                item.where = item.where or self._where(node)
        names = [] if isinstance(node, _ANCHOR_THEMSELVES) else [node.id, node.attributes.get("name", "")]
        return anchored(items, [inline("anchor", key=anchor_key(self.page, name)) for name in names if name])

    def _converter(self, node: Node) -> Callable[..., Sequence[Item]]:
        by_type: dict[type, Callable[..., Sequence[Item]]] = {
            nodes.Heading: self._heading,
            nodes.Picture: self._picture,
            nodes.Link: self._link,
            nodes.Note: self._note,
            nodes.Footnote: self._footnote,
            nodes.ExampleSlot: self._example,
        }
        by_class: dict[str, Callable[..., Sequence[Item]]] = {
            "pk-reason": self._reason,
            "pk-cards": lambda node: self.game.cards(node, self.page, self._words),
            "pk-parts": lambda node: self.game.parts(node.attributes.get("data-expansion", "")),
            "pk-downloads": lambda _: [block("omitted")],
            "pk-contents": self._contents,
        }
        by_tag: dict[str, Callable[..., Sequence[Item]]] = {
            "br": lambda _: [inline("break")],
            "wbr": lambda _: ["\u200b"],
            "hr": lambda _: [block("divider")],
            "q": lambda node: ["“", *self._items(node.children), "”"],
            "input": self._input,
            **dict.fromkeys(("ul", "ol"), lambda node: list_of(node, self._blocks_of)),
            "dl": lambda node: definitions_of(node, self._blocks_of, self._words),
            "pre": self._fixed,
            "table": self._table,
            "blockquote": lambda node: [block("quote", *self._blocks(node))],
            "figure": lambda node: [block("figure", *self._blocks(node))],
            "figcaption": lambda node: [block("caption", *self._blocks(node))],
            **dict.fromkeys(_STYLES, self._styled),
            **dict.fromkeys(WEB_ONLY_TAGS, self._web_only),
        }
        special = next((by_class[name] for name in node.classes if name in by_class), None)
        return by_type.get(type(node)) or special or by_tag.get(node.tag, self._container)

    def _container(self, node: Node) -> Sequence[Item]:
        if node.tag not in BLOCK_TAGS:
            return self._items(node.children)
        if any("pk-tile" in child.classes for child in node.elements):
            return as_blocks(with_galleries(node, self._items), self._where(node))
        blocks = as_blocks(self._items(node.children), self._where(node))
        if side := alignment(node):
            for element in blocks:
                element.options.setdefault("align", side)
        return blocks

    def _styled(self, node: Node) -> Sequence[Item]:
        return wrapped(self._items(node.children), lambda words: inline(_STYLES[node.tag], *words))

    def _titled(self, node: Node, level: int, style: str, number: Sequence[Item] = ()) -> tuple[Heading, list[Element]]:
        """Returns a heading, and a row of those of its pictures that cannot stand among its words."""
        notes = [child for child in node.children if isinstance(child, nodes.Footnote)]
        line = inline("span", *self._words(child for child in node.children if child not in notes))
        for element in walk([line]):
            element.options["paged"] = False
        pictures = take_large_pictures(line)
        words = line.children if plain_text([line]) else [" ".join(each.alt for each in node.find(nodes.Picture))]
        anchor = inline("anchor", key=anchor_key(self.page, node.id))
        children: list[Item] = [inline("span", *number, *in_colours_of(node, words)), anchor, *self._items(notes)]
        heading = Heading(children=children, options={"rule": False}, level=level, style=style, where=self._where(node))
        return heading, [block("pictures", *pictures, sticky=True)] if pictures else []

    def _heading(self, node: nodes.Heading) -> Sequence[Item]:
        self._rule = node if node.rule else None
        if not node.rule:
            rank = sum(level < node.level for level in self._levels)
            number = [f"{node.number}. "] if node.number else []
            heading, pictures = self._titled(node, node.level, _HEADING_STYLES[min(rank, 2)], number)
            heading.options["numbered"] = bool(number)
            return [heading, *pictures]
        heading, pictures = self._titled(node, node.level, "subsection", [inline("accent", node.number), " "])
        heading.options["rule"] = True
        if node.rule.origin != "original":
            heading.children.append(inline("span", "\xa0 ", self.game.origin_mark(node.rule.origin)))
        return [heading, *pictures]

    def _reason(self, node: Node) -> Sequence[Item]:
        if not (self._rule and self._rule.rule):
            return self._container(node)
        words = self._words(child for child in node.children if isinstance(child, str) or "pk-why" not in child.classes)
        title = self._words(child for child in self._rule.children if not isinstance(child, nodes.Footnote))
        self.reasons.append((self._rule.rule, title, words))
        return []

    def _example(self, node: nodes.ExampleSlot) -> Sequence[Item]:
        if not (node.block and (boxes := self.examples.get(node.block))):
            return [block("omitted")]
        boxes[0].elements[-1].children.append(inline("anchor", key=anchor_key(self.page, node.id)))
        return boxes

    def _picture(self, node: nodes.Picture) -> Sequence[Item]:
        if node.figure in self.spare_figures:
            return [block("omitted")]
        return [image_of(node, self.game.illustrations, self._where(node), self.warnings.append)]

    def _link(self, node: nodes.Link) -> Sequence[Item]:
        items = self._items(node.children)
        if node.url and len(node.url) < _LONGEST_ADDRESS:
            for picture in filter(stands_alone, items):
                assert isinstance(picture, Image)
                picture.options["url"] = node.url
            return wrapped(items, lambda words: inline("link", *words, url=node.url))
        if node.file and not node.find(nodes.Picture) and node.file.name not in node.text:
            return [*items, inline("grey", f" ({node.file.name})")]
        if not node.page:
            return items
        options = {
            "key": anchor_key(node.page, node.anchor),
            "page": anchor_key(node.page, ""),
            "number": node.rule.number if node.rule else "",
        }
        kind = "contents-line" if self._in_contents else "reference"
        return wrapped(items, lambda words: inline(kind, *words, **options))

    def _contents(self, node: Node) -> Sequence[Item]:
        self._in_contents = True
        blocks = self._blocks(node)
        self._in_contents = False
        for element in walk(blocks):
            if element.kind == "list" and not element.options["numbering"]:
                element.options["plain"] = True
        return [block("own-contents", *blocks) if blocks else block("omitted")]

    def _note(self, node: nodes.Note) -> Sequence[Item]:
        summary = next((child for child in node.elements[:1] if child.tag == "summary"), None)
        title = self._words(summary.children) if summary else []
        blocks = self._blocks(node, (child for child in node.children if child is not summary))
        return [block("note", *([block("note-title", *title)] if title else []), *blocks, tone=node.kind)]

    def _footnote(self, node: nodes.Footnote) -> Sequence[Item]:
        key = anchor_key(self.page, f"footnote {node.number}")
        if blocks := self._blocks(node):
            return [
                inline("footnote", inline("anchor", key=key), *compact(blocks[:1]), *blocks[1:], mark=str(node.number))
            ]
        return [inline("footnote-mark", key=key, mark=str(node.number))]

    def _input(self, node: Node) -> Sequence[Item]:
        if node.attributes.get("type", "").lower() in ("checkbox", "radio"):
            return [inline("checkbox", checked="checked" in node.attributes)]
        return [node.attributes.get("value") or "________"]

    def _web_only(self, node: Node) -> Sequence[Item]:
        """A film or a frame gives its title, and its address if that is on the web."""
        addresses = [each.attributes.get("src", "") for each in node.walk()]
        label = inline("placeholder", node.attributes.get("title") or node.text or node.tag)
        url = next((address for address in addresses if address.startswith(("https://", "http://"))), "")
        return [inline("link", label, url=url) if 0 < len(url) < _LONGEST_ADDRESS else label]

    def _fixed(self, node: Node) -> Sequence[Item]:
        text = node.source_text.expandtabs(4).strip("\n").rstrip()
        pictures = [item for picture in node.find(nodes.Picture) for item in self._picture(picture)]
        return [block("fixed", text), *pictures] if text else pictures

    def _table(self, node: Node) -> Sequence[Item]:
        captions = [
            block("caption", *self._blocks(part), sticky=True) for part in node.elements if part.tag == "caption"
        ]
        table = table_of(node, lambda cell: compact(self._blocks_of(cell)))
        return [*captions, table] if table.children else self._items(node.children)
