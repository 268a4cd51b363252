"""Turns the tree of a page into the book's elements."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from urllib.parse import unquote

from printkit.book.elements import Element, Heading, Image, Item, block, inline, plain_text, walk
from printkit.book.manuscript.cross_references import anchor_key
from printkit.book.manuscript.game_blocks import GameBlocks
from printkit.book.manuscript.paragraphs import as_blocks, stands_alone, trimmed, with_floats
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
_NUMBERINGS = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_ANCHOR_THEMSELVES = (nodes.Heading, nodes.Footnote, nodes.ExampleSlot)
_HEADING_STYLES = ("section", "subsection", "minor")
# Typst limits how deeply it nests, and a column has no room for more indents.
_DEEPEST = 10
_PIECE_IN_LINE = nodes.Length(1.5, "em")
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

    def title(self, style: str) -> tuple[list[Element], Heading]:
        """Returns the page's logo, if its title has one, and the title."""
        return self._logo(self.document.title), self._titled(self.document.title, 1, style)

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

    def _words(self, children: Iterable[Node | str]) -> list[Item]:
        """Returns content that has to stay on a line, such as a title."""
        return trimmed(_unblocked(self._items(children)))

    def _node(self, node: Node) -> Sequence[Item]:
        if node.tag in UNSEEN_TAGS:
            return []
        nests = node.tag in ("ul", "ol", "dl", "blockquote", "table", "figure", *_STYLES) or isinstance(
            node, nodes.Note
        )
        if nests and self._depth >= _DEEPEST:
            return self._items(node.children)
        self._depth += nests
        items = self._converter(node)(node)
        self._depth -= nests
        for item in items:
            if isinstance(item, Element):
                item.where = item.where or self._where(node)
        names = [] if isinstance(node, _ANCHOR_THEMSELVES) else [node.id, node.attributes.get("name", "")]
        return _anchored(items, [inline("anchor", key=anchor_key(self.page, name)) for name in names if name])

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
            "pk-cards": self._cards,
            "pk-parts": lambda _: self.game.parts(),
            "pk-downloads": lambda _: [block("omitted")],
            "pk-contents": self._contents,
        }
        by_tag: dict[str, Callable[..., Sequence[Item]]] = {
            "br": lambda _: [inline("break")],
            "wbr": lambda _: ["\u200b"],
            "hr": lambda _: [block("divider")],
            "q": lambda node: ["“", *self._items(node.children), "”"],
            "input": self._input,
            "ul": self._list,
            "ol": self._list,
            "dl": self._definitions,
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
        blocks = as_blocks(self._items(node.children), self._where(node))
        if side := _alignment(node):
            for element in blocks:
                element.options.setdefault("align", side)
        return blocks

    def _styled(self, node: Node) -> Sequence[Item]:
        return _wrapped(self._items(node.children), lambda words: inline(_STYLES[node.tag], *words))

    def _titled(self, node: Node, level: int, style: str, number: Sequence[Item] = ()) -> Heading:
        notes = [child for child in node.children if isinstance(child, nodes.Footnote)]
        line = inline("span", *self._words(child for child in node.children if child not in notes))
        for element in walk([line]):
            element.options["paged"] = False
            element.children = [child for child in element.children if not stands_alone(child)]
        words = line.children if plain_text([line]) else [" ".join(each.alt for each in node.find(nodes.Picture))]
        anchor = inline("anchor", key=anchor_key(self.page, node.id))
        children: list[Item] = [inline("span", *number, *words), anchor, *self._items(notes)]
        return Heading(children=children, options={"rule": False}, level=level, style=style, where=self._where(node))

    def _logo(self, heading: Node) -> list[Element]:
        """A picture in a heading that is too large to stand among its words goes above it."""
        large = [item for each in heading.find(nodes.Picture) if not each.inline for item in self._picture(each)]
        return [block("pictures", *logos, sticky=True)] if (logos := [*filter(stands_alone, large)]) else []

    def _heading(self, node: nodes.Heading) -> Sequence[Item]:
        self._rule = node if node.rule else None
        if not node.rule:
            rank = sum(level < node.level for level in self._levels)
            number = [f"{node.number}. "] if node.number else []
            heading = self._titled(node, node.level, _HEADING_STYLES[min(rank, 2)], number)
            heading.options["numbered"] = bool(number)
            return [*self._logo(node), heading]
        heading = self._titled(node, node.level, "subsection", [inline("accent", node.number), " "])
        heading.options["rule"] = True
        if node.rule.origin != "original":
            heading.children.append(inline("span", "\xa0 ", self.game.origin_mark(node.rule.origin)))
        return [*self._logo(node), heading]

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
        problem = ""
        try:
            art = self.game.illustrations.art_of(node, self.page.where(node.line), self.warnings.append)
        except ValueError as error:
            art = None
            problem = str(error)
        if node.url:
            problem = f"the picture {node.url[:80]} is on the web, and is not printed; save it beside the page"
        if problem:
            self.warnings.append(Problem(self._where(node), problem, warning=True))
        if art is None:
            name = node.alt or unquote(node.address.partition("?")[0].rpartition("/")[2])[:60]
            return [inline("placeholder", name or "?")]
        side = node.attributes.get("align", "").lower() or _css(node, "float")
        floats = side in ("left", "right")
        return [
            Image(
                art=art,
                options={"alt": node.alt, "float": side if floats else None},
                width=node.width,
                height=node.height or (_PIECE_IN_LINE if node.inline and node.figure.startswith("piece/") else None),
                in_line=node.inline and not floats,
                is_authors=not node.figure,
            )
        ]

    def _link(self, node: nodes.Link) -> Sequence[Item]:
        items = self._items(node.children)
        if node.url and len(node.url) < _LONGEST_ADDRESS:
            for picture in filter(stands_alone, items):
                assert isinstance(picture, Image)
                picture.options["url"] = node.url
            return _wrapped(items, lambda words: inline("link", *words, url=node.url))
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
        return _wrapped(items, lambda words: inline(kind, *words, **options))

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
                inline("footnote", inline("anchor", key=key), *_compact(blocks[:1]), *blocks[1:], mark=str(node.number))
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

    def _list(self, node: Node) -> Sequence[Item]:
        step = -1 if "reversed" in node.attributes else 1
        count = sum(child.tag == "li" for child in node.elements)
        number = _number(node, "start", count if step < 0 else 1)
        items = list[Element]()
        for child in node.children:
            if isinstance(child, Node) and child.tag == "li":
                number = _number(child, "value", number)
                blocks = _with_start_joined(as_blocks(self._node(child)))
                items.append(block("item", *_compact(blocks), number=max(number, 0)))
                items[-1].where = self._where(child)
                number += step
            elif stray := self._blocks(node, [child]):
                items = items or [block("item", number=number)]
                items[-1].children += stray
        style = node.attributes.get("type") or _NUMBERINGS.get(_css(node, "list-style-type"), "1")
        numbering = (style if style in ("a", "A", "i", "I") else "1") if node.tag == "ol" else ""
        # A checkbox or a picture at the start of each item stands in for the bullet.
        is_marked = all({"checkbox", "beside"} & {each.kind for each in [*walk(item.children)][:2]} for item in items)
        return [block("list", *items, numbering=numbering, plain=is_marked)] if items else []

    def _definitions(self, node: Node) -> Sequence[Item]:
        parts = [part for child in node.elements for part in (child.elements if child.tag == "div" else [child])]
        return [
            block("term", *self._words([part]))
            if part.tag == "dt"
            else block("definition", *self._blocks(part, [part]))
            for part in parts
        ]

    def _fixed(self, node: Node) -> Sequence[Item]:
        text = _literal(node).expandtabs(4).strip("\n").rstrip()
        pictures = [item for picture in node.find(nodes.Picture) for item in self._picture(picture)]
        return [block("fixed", text), *pictures] if text else pictures

    def _table(self, node: Node) -> Sequence[Item]:
        captions = [
            block("caption", *self._blocks(part), sticky=True) for part in node.elements if part.tag == "caption"
        ]
        table = table_of(node, lambda cell: _compact(self._blocks(cell, [cell])), _alignment)
        return [*captions, table] if table.children else self._items(node.children)

    def _cards(self, node: Node) -> Sequence[Item]:
        """On paper the cards are a table of their names and texts, without their pictures."""
        rows: list[tuple[list[Item], list[Item]]] = []
        component = ""
        for child in node.elements:
            if "pk-card" in child.classes:
                name, copies = _name_and_copies(child)
                anchor = inline("anchor", key=anchor_key(self.page, child.id))
                rows.append(([anchor, inline("strong", name), copies], []))
            elif rows:
                picture = next(iter(child.find(nodes.Picture)), None)
                component = component or (picture.figure.split("/")[1] if picture else "")
                rows[-1][1].extend(self._words(part for part in child.children if part is not picture))
        return [self.game.cards_table(component, rows)] if rows else []


def _name_and_copies(heading: Node) -> tuple[str, str]:
    """A card's heading is a link with its name, and then perhaps "(2 copies)"."""
    rest = "".join(child for child in heading.children if isinstance(child, str))
    count = re.search(r"\d+", rest)
    return nodes.text_of(heading.elements), f"\xa0×{count[0]}" if count else ""


def _wrapped(items: Sequence[Item], wrap: Callable[[Sequence[Item]], Element]) -> list[Item]:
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


def _anchored(items: Sequence[Item], anchors: Sequence[Element]) -> Sequence[Item]:
    first = items[0] if items else None
    if anchors and isinstance(first, Element) and first.kind == "paragraph":
        first.children[:0] = anchors
        return items
    return [*anchors, *items]


def _unblocked(items: Sequence[Item]) -> list[Item]:
    result = list[Item]()
    for item in items:
        result += [" ", *_unblocked(item.children), " "] if isinstance(item, Element) and item.is_block else [item]
    return result


def _compact(blocks: Sequence[Element]) -> list[Item]:
    """A cell, a list item or a footnote that is one plain paragraph needs only that paragraph's words."""
    if len(blocks) == 1 and blocks[0].kind == "paragraph" and plain_text(blocks) and "align" not in blocks[0].options:
        return [Element("span", blocks[0].children, where=blocks[0].where)]
    return [*blocks]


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


def _literal(node: Node | str) -> str:
    if isinstance(node, str):
        return node
    return "\n" if node.tag == "br" else "".join(map(_literal, node.children))


def _css(node: Node, name: str) -> str:
    found = re.search(rf"(?:^|;)\s*{name}\s*:\s*([\w-]+)", node.attributes.get("style", "").lower())
    return found[1] if found else ""


def _alignment(node: Node) -> str:
    side = "center" if node.tag == "center" else node.attributes.get("align", "").lower() or _css(node, "text-align")
    return side if side in ("left", "center", "right") else ""


def _number(node: Node, name: str, default: int) -> int:
    value = node.attributes.get(name, "").strip()
    return int(value) if re.fullmatch(r"[0-9]{1,9}", value) else default
