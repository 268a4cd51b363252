"""Builds the tree of each page of a rulebook, once."""

import re
from typing import TYPE_CHECKING

from printkit.model.kit import Kit
from printkit.model.problems import fault
from printkit.pages.default_pages import default_pages
from printkit.pages.examples.example import parse_example
from printkit.pages.macros import Macros
from printkit.pages.page import Page
from printkit.pages.tree.addresses import Addresses
from printkit.pages.tree.document import Document
from printkit.pages.tree.glossary import mark_terms
from printkit.pages.tree.links import Links
from printkit.pages.tree.nodes import HIDDEN_TAG, WEB_ONLY_TAGS, ExampleSlot, Footnote, Node, Note
from printkit.pages.tree.outline import fill_contents, name_headings, take_title
from printkit.pages.tree.parsing import MOST_DEPTH, TooDeep, parse
from printkit.pages.tree.pictures import read_pictures

if TYPE_CHECKING:
    from printkit.pages.rulebook import Rulebook

_FORMULA = re.compile(r"\$\$[^$]+\$\$|\$[^$\n\\]{0,80}\\[a-z]{2}[^$\n]{0,200}\$")
_NOTE_KINDS = ("note", "tip", "important", "warning", "caution", "example")
_DIAGRAM_LANGUAGES = ("language-mermaid", "language-math")


class Documents:
    def __init__(self, book: "Rulebook") -> None:
        self.book = book
        self._read: dict[Page, Document] = {}
        self._linked: set[Page] = set()
        pages = [*default_pages(book.kit, book.pages), *book.pages]
        self._links = Links({page.path.resolve(): page for page in pages}, self._without_links)

    def of(self, page: Page) -> Document:
        document = self._without_links(page)
        if page not in self._linked:
            self._linked.add(page)
            self._links.resolve(document, Addresses(self.book.kit, page))
        return document

    def _without_links(self, page: Page) -> Document:
        """Pages link to each other, so a link can be resolved only when its target has been read this far."""
        if page not in self._read:
            self._read[page] = _read(page, self.book)
        return self._read[page]


def _read(page: Page, book: "Rulebook") -> Document:
    macros = Macros(book)
    lines = macros.expand_page(page)
    document = Document(page, Node("h1"), Node("div"), macros.problems, warnings=macros.warnings, macros=macros.calls)
    try:
        document.body = parse(lines, page.body, document.warn)
    except TooDeep as error:
        raise fault(page.where(error.line), f"this lies over {MOST_DEPTH} levels deep; close the tags above") from None
    _attach_footnotes(document)
    _attach_examples(document)
    read_pictures(document.body, Addresses(book.kit, page), macros.figures, document.report_broken)
    document.title = take_title(document.body, page)
    name_headings(document.title, document.body, page, book.section_numbers)
    fill_contents(document.body, page)
    _translate_note_titles(document, book.kit)
    _mark_reasons(document, book.kit.say("Why"))
    mark_terms(document, book.kit.say("Glossary"))
    _report_unshown(document)
    return document


def _attach_footnotes(document: Document) -> None:
    """Moves each footnote to its first reference. One that nothing refers to stays where it is, as text."""
    marked = [(parent, node) for parent in document.body.walk() for node in parent.elements]
    marked = [(parent, node) for parent, node in marked if "data-pk-footnote" in node.attributes]
    texts = {node.attributes["data-pk-footnote"]: (parent, node) for parent, node in marked if node.tag == "div"}
    inside_notes = {node for _, text in texts.values() for node in text.walk()}
    numbers: dict[str, int] = {}
    order = {node: index for index, node in enumerate(document.body.walk())}
    for parent, node in sorted(marked, key=lambda pair: order[pair[1]]):
        label = node.attributes.pop("data-pk-footnote")
        if node.tag == "sup" and (node in inside_notes or label not in texts):
            node.children = [label]
        elif node.tag == "sup":
            holder, text = texts[label]
            footnote = Footnote("sup", [], {}, node.line, numbers.setdefault(label, len(numbers) + 1))
            if text in holder.children:
                holder.children.remove(text)
                footnote.children = text.children
            parent.children[parent.children.index(node)] = footnote
    for label, (_, text) in texts.items():
        if label not in numbers:
            document.warn(text.line, f"no sentence has [^{label}], so this footnote is shown here; refer to it")


def _attach_examples(document: Document) -> None:
    blocks = {block.lines[0]: block for block in document.page.blocks if not block.hidden}
    for slot in document.body.find(ExampleSlot):
        if block := blocks.pop(slot.line, None):
            slot.block = block
            slot.attributes["id"] = parse_example(block).anchor
    for line in blocks:
        document.warn(line, "this example stands where it cannot be shown; move it, or give it hidden: true")


def _translate_note_titles(document: Document, kit: Kit) -> None:
    """A note that has no title of its own is called by its kind."""
    for note in document.find(Note):
        if note.kind in _NOTE_KINDS and note.elements and note.elements[0].text == note.kind.capitalize():
            note.elements[0].children = [kit.say(note.kind.capitalize())]


def _mark_reasons(document: Document, why: str) -> None:
    label = re.compile(rf"(?:Why|{re.escape(why)}):?\s*")
    for section in document.sections:
        paragraphs = (node for node in section.children if isinstance(node, Node) and node.tag == "p")
        for paragraph in paragraphs if section.heading and section.heading.rule else ():
            found = label.match(paragraph.text)
            if found and ":" in found[0]:
                said = _take_letters(paragraph.children, len(found[0].rstrip()))
                paragraph.children.insert(0, Node("span", said, {"class": "pk-why"}, paragraph.line))
                paragraph.attributes["class"] = "pk-reason"


def _take_letters(children: list[Node | str], count: int) -> list[Node | str]:
    """Removes and returns the children that hold the first `count` letters."""
    taken: list[Node | str] = []
    while count > 0 and children:
        child = children.pop(0)
        if isinstance(child, str) and len(child) > count:
            children.insert(0, child[count:])
            child = child[:count]
        taken.append(child)
        count -= len(child if isinstance(child, str) else child.text)
    return taken


def _is_drawn_on_github(node: Node) -> bool:
    if node.tag in ("code", "pre", "script", "style"):
        return any(name in _DIAGRAM_LANGUAGES for name in node.classes)
    return any(_FORMULA.search(child) for child in node.children if isinstance(child, str))


def _report_unshown(document: Document) -> None:
    for node in document.body.walk():
        if node.tag in WEB_ONLY_TAGS:
            document.warn(node.line, f"only the site shows this <{node.tag}>; say the same in words for the book")
        elif node.tag == "script":
            document.warn(node.line, "only the site runs this script; check what the book says without it")
        elif node.tag == HIDDEN_TAG and node.text:
            document.warn(node.line, "this is hidden, so the book and the search leave it out; remove it, or show it")
        elif _is_drawn_on_github(node):
            document.warn(node.line, "this formula or diagram is shown as it was typed; save it as a picture")
        elif node.tag == "p" and node.text.startswith(("--8<--", "{% include")):
            document.warn(node.line, "this is shown as it was typed, as no file is included; paste the text in")
