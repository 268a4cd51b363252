"""Makes the blocks that come from the game and not from the author's words: examples, parts, cards and the key."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from printkit.book.elements import Cell, Element, Image, Item, Table, block, inline
from printkit.book.manuscript.cross_references import anchor_key
from printkit.book.manuscript.illustrations import Illustrations
from printkit.book.manuscript.paragraphs import trimmed
from printkit.diagram.story.narration import Story
from printkit.draw.text import markup
from printkit.draw.text.shaping import BOLD, ITALIC
from printkit.model.kit import Kit
from printkit.model.parts import coin_values, parts_of
from printkit.pages.examples.example import Example
from printkit.pages.page import Page
from printkit.pages.tree.nodes import Node, Picture, text_of

_ORIGINS = {
    "ruling": "our answer where the author is silent.",
    "addition": "something that this edition adds or changes.",
}


class GameBlocks:
    def __init__(self, kit: Kit, illustrations: Illustrations) -> None:
        self.kit = kit
        self.illustrations = illustrations

    def example(self, example: Example, story: Story) -> list[Element]:
        """Returns a box for each of the example's pictures. The title cites its rule, as the box may follow later."""
        where = example.block.where
        above = [rule for rule in example.block.page.rules if rule.where.line < where.line]
        cited = [inline("grey", f" ({rule.number})") for rule in above if rule.slug in example.shows][-1:]
        label = inline("accent", f"{self.kit.say('Example')}:")
        title = inline("span", inline("strong", label, f" {example.title}"), *cited)
        stills = self.illustrations.stills(story)
        boxes = []
        for number, (beat, art, description) in enumerate(stills):
            words = list[Item]()
            for part in beat.words:
                words += self._card_text(part) if isinstance(part, str) else [inline("call-out", beat.called_out[part])]
            picture = Image(art=art, options={"alt": description or example.title})
            parts = inline("span") if number else title, picture, inline("span", *trimmed(words))
            boxes.append(block("example", *parts, titled=not number, movable=len(stills) == 1))
            boxes[-1].where = where
        return boxes

    def _card_text(self, text: str) -> list[Item]:
        """Converts text with the cards' markup: bold, italics and icons."""
        items = list[Item]()
        for span in markup.parse(text, self.kit.icons):
            item: Item = span.text
            if span.is_icon:
                art = self.illustrations.figure(f"icon/{span.text}")
                item = Image(art=art, options={"alt": span.text}, in_line=True)
            item = inline("strong", item) if span.style & BOLD else item
            items.append(inline("emphasis", item) if span.style & ITALIC else item)
        return items

    def parts(self, expansion: str) -> list[Element]:
        """Returns each component's picture with its count and name, for the base game or for one expansion."""
        tiles = []
        for component in parts_of(self.kit, expansion):
            is_optional = component.assembly.replaces or component.assembly.optional
            remark = component.note or (self.kit.say("optional") if is_optional else "")
            words = inline("span", inline("strong", f"{component.count} ×"), f" {component.name}")
            for line in filter(None, (coin_values(component), remark)):
                words.children += [inline("break"), inline("grey", line)]
            picture = Image(art=self.illustrations.thumbnail(component), options={"alt": component.name})
            tiles.append(block("part", picture, words))
        return [block("parts", *tiles) if tiles else block("omitted")]

    def cards(self, node: Node, page: Page, words_of: Callable[[Iterable[Node | str]], list[Item]]) -> list[Item]:
        """On paper the cards are a table of their names and texts, without their pictures."""
        rows: list[tuple[list[Item], list[Item]]] = []
        component = ""
        for child in node.elements:
            if "pk-card" in child.classes:
                name, copies = _name_and_copies(child)
                anchor = inline("anchor", key=anchor_key(page, child.id))
                rows.append(([anchor, inline("strong", name), copies], []))
            elif rows:
                picture = next(iter(child.find(Picture)), None)
                component = component or (picture.figure.split("/")[1] if picture else "")
                rows[-1][1].extend(words_of(part for part in child.children if part is not picture))
        return [self._cards_table(component, rows)] if rows else []

    def _cards_table(self, component: str, rows: Sequence[tuple[list[Item], list[Item]]]) -> Table:
        head: tuple[list[Item], ...] = [self.kit.say(self.kit.components[component].name)], [self.kit.say("Text")]
        cells: list[Item] = [
            Cell(children=content, options={"align": "", "strong": not y, "fill": None}, row=y, column=x)
            for y, row in enumerate([head, *rows])
            for x, content in enumerate(row)
        ]
        return Table(children=cells, head=1)

    def origin_mark(self, origin: str) -> Element:
        return inline("origin", self.kit.say(origin), origin=origin)

    def key(self, origins: Collection[str], appendix: str | None) -> list[Element]:
        """Explains the marks for rulings and additions. `appendix` is the anchor of the reasons, if there are any."""
        marked = [origin for origin in _ORIGINS if origin in origins]
        words: list[Item] = [self.kit.say("A rule with no mark is the author's own.")]
        for origin in marked:
            words += [" ", self.origin_mark(origin), f": {self.kit.say(_ORIGINS[origin])}"]
        if appendix:
            words += [f" {self.kit.say('The reasons are in the appendix')} (", inline("page", key=appendix), ")."]
        return [block("key", *words, sticky=True)] if marked else []


def _name_and_copies(heading: Node) -> tuple[str, str]:
    """A card's heading is a link with its name, and then perhaps "(2 copies)"."""
    rest = "".join(child for child in heading.children if isinstance(child, str))
    count = re.search(r"\d+", rest)
    return text_of(heading.elements), f"\xa0×{count[0]}" if count else ""
