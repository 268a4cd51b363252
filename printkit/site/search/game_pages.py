"""Makes the search's entries from the trees of a game's pages: one for each heading, glossary term and card."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from printkit.pages.macros import card_anchor
from printkit.pages.page import Page
from printkit.pages.tree.document import Document, Section
from printkit.pages.tree.nodes import (
    BLOCK_TAGS,
    UNSEEN_TAGS,
    ExampleSlot,
    Footnote,
    Heading,
    Link,
    Node,
    Picture,
    text_of,
)
from printkit.site.page_html import PageHtml
from printkit.site.search.index import Entry
from printkit.site.web_book import WebBook

# These repeat what other entries say, or are entries themselves. A reason is not an answer.
_LEFT_OUT = {"pk-contents", "pk-rulings", "pk-term", "pk-tile", "pk-reason"}
# Blocks that a result shows as they are. Any other becomes paragraphs.
_STRUCTURES = {"p", "pre", "ul", "ol", "li", "dl", "dt", "dd", "table", "thead", "tbody", "tfoot", "tr", "td", "th"}
# As in "4.2 Storms".
_TYPED_NUMBER = re.compile(r"\d+(?:\.\d+)+")
_LEAST_WORDS_OF_A_CAPTION = 3
_SYMBOL_PX = 64


def game_entries(web: WebBook, url: Callable[[Page], str]) -> list[Entry]:
    """`url` returns a page's address from the top of the site."""
    book = web.book
    pages = [_PageEntries(web, book.document(page), url(page)) for page in book.published if not page.repeats_rules]
    entries = [entry for page in pages for entry in page.sections()]
    described = {entry.name.casefold() for entry in entries}
    titled = {entry.title.casefold(): entry for entry in reversed(entries) if entry.text}
    cards = {
        card_anchor(each, piece)
        for each in book.kit.components.values()
        if each.kind == "card"
        for piece in each.pieces.values()
    }
    # A card that no page lists is found by a section with its name, or else by its picture in the gallery.
    for tile in (tile for page in pages for tile in page.tiles(cards)):
        name = tile.name.casefold()
        if name not in described:
            described.add(name)
            titled.get(name, tile).name = tile.name
            entries += [] if name in titled else [tile]
    return entries


class _PageEntries:
    def __init__(self, web: WebBook, document: Document, url: str) -> None:
        self._document = document
        self._url = url
        self._html = PageHtml(web, document.page)
        self._page_name = () if web.book.is_one_file else (document.name,)

    def sections(self) -> Iterator[Entry]:
        sections = self._document.sections
        above: list[Heading] = []
        for index, section in enumerate(sections):
            if heading := section.heading:
                above = [*(each for each in above if each.level < heading.level), heading]
            entry = self._section(section)
            entry.under = (*self._page_name, *(each.text for each in above[:-1] if each.text)) if heading else ()
            entry.html = entry.html or self._html.quoted([_subheadings(heading, sections[index + 1 :])])
            yield entry
            yield from self._terms(section)

    def _section(self, section: Section) -> Entry:
        heading, children = section
        if heading is None:
            return self._entry(Entry("section", self._link(self._document.title), self._document.name, ""), children)
        title = heading.text or " ".join(picture.alt for picture in heading.find(Picture)) or self._document.name
        entry = Entry("section", self._link(heading), title, "")
        if rule := heading.rule:
            entry = replace(entry, kind="rule", number=rule.number, also=rule.also, asked=rule.asked)
        elif "pk-card" in heading.classes:
            entry = replace(entry, kind="card", name=next((link.text for link in heading.find(Link)), title))
        elif number := _TYPED_NUMBER.match(title):
            entry = replace(entry, number=number[0], title=title[number.end() :].lstrip(".) "))
        footnotes = [child for note in heading.find(Footnote) for child in note.children]
        return self._entry(entry, [*children, *footnotes])

    def _terms(self, section: Section) -> Iterator[Entry]:
        for parent in Node("div", section.children).walk():
            for index, term in enumerate(parent.elements):
                if term.tag == "dt" and "pk-term" in term.classes:
                    meanings = takewhile(lambda node: node.tag == "dd", parent.elements[index + 1 :])
                    yield self._term(term, term.text, [child for each in meanings for child in each.children])
                elif term.tag == "li" and "pk-term" in term.classes:
                    word = next(node for node in term.walk() if node.tag == "strong")
                    yield self._term(term, word.text, _without(term.children, word))

    def _term(self, term: Node, word: str, meaning: list[Node | str]) -> Entry:
        return self._entry(Entry("term", self._link(term), word.rstrip(":. "), ""), meaning)

    def tiles(self, ids: set[str]) -> Iterator[Entry]:
        for tile in self._document.find(Node):
            if "pk-tile" in tile.classes and tile.id.removeprefix("piece-") in ids and tile.text:
                html = self._html.quoted(tile.find(Picture))
                yield Entry("card", self._link(tile), tile.text, "", html, name=tile.text)

    def _link(self, node: Node) -> str:
        return f"{self._url}#{node.id}"

    def _entry(self, entry: Entry, children: list[Node | str]) -> Entry:
        footnotes: list[Node | str] = []
        blocks = _as_blocks(_searched(children, footnotes))
        blocks += _as_blocks(_searched(footnotes, []))
        text = text_of(blocks)
        for link in (link for block in blocks for link in block.find(Link) if link.cites and link.rule):
            # "rule 2.1" would otherwise be found in every entry that cites it.
            text = text.replace(link.text, "", 1) if link.rule and link.rule.number in link.text else text
        return replace(entry, text=text, html=self._html.quoted(blocks))


def _searched(children: Iterable[Node | str], footnotes: list[Node | str]) -> Iterator[Node | str]:
    """Yields a copy of what a result may show, and adds the blocks of its footnotes to `footnotes`."""
    for child in children:
        if isinstance(child, str):
            yield child
        elif isinstance(child, Footnote):
            footnotes += child.children
        elif isinstance(child, Picture):
            if child.inline or child.figure.startswith("piece/") or _is_symbol(child):
                yield child
            elif len(child.alt.split()) >= _LEAST_WORDS_OF_A_CAPTION:
                yield Node("em", [f" {child.alt} "])
        elif (
            not isinstance(child, ExampleSlot) and child.tag not in UNSEEN_TAGS and _LEFT_OUT.isdisjoint(child.classes)
        ):
            inside = list(_searched(child.children, footnotes))
            if child.tag in BLOCK_TAGS - _STRUCTURES:
                yield from _as_blocks(inside)
            else:
                yield replace(child, children=inside)


def _is_symbol(picture: Picture) -> bool:
    """A picture that is alone in its cell is not inline, however small it is."""
    size = picture.height or picture.width
    return size is not None and size.unit == "px" and size.amount <= _SYMBOL_PX


def _as_blocks(children: Iterable[Node | str]) -> list[Node]:
    """Makes paragraphs of the words between blocks, and drops what is empty."""
    blocks: list[Node] = []
    for is_block, group in groupby(children, lambda child: isinstance(child, Node) and child.tag in BLOCK_TAGS):
        run = Node("p", list(group))
        blocks += run.elements if is_block else [run]
    return [block for block in blocks if block.text or block.find(Picture)]


def _without(children: list[Node | str], word: Node) -> list[Node | str]:
    """Returns a glossary's item without its term, or the colon after that."""
    if word not in children:
        return [
            replace(each, children=_without(each.children, word)) if isinstance(each, Node) else each
            for each in children
        ]
    rest = children[children.index(word) + 1 :]
    return [rest[0].lstrip(": "), *rest[1:]] if rest and isinstance(rest[0], str) else rest


def _subheadings(heading: Heading | None, later: list[Section]) -> str:
    """A heading that has no text of its own shows those under it."""
    level = heading.level if heading else 1
    under = takewhile(lambda each: each.level > level, (section.heading for section in later if section.heading))
    return " · ".join(each.text for each in under if each.level == level + 1)
