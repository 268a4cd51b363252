"""Makes links usable on paper: one within the book gives its page, and one to the web gives its address."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from urllib.parse import unquote

from printkit.book.elements import Element, Heading, block, inline, plain_text, walk
from printkit.pages.page import Page

_REFERRING = ("reference", "contents-line", "page", "footnote-mark")


def anchor_key(page: Page, name: str) -> str:
    return f"{page.path}#{name}"


def resolve_links(blocks: Sequence[Element]) -> None:
    """Numbers the anchors, and words each link. A link to something that is not printed keeps only its words."""
    _print_addresses(Element("book", [*blocks]), {}, in_footnote=False)
    anchors = [element for element in walk(blocks) if element.kind == "anchor"]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(anchor.options["key"] for anchor in anchors))}
    for element in walk(blocks):
        if element.kind == "paragraph" or element.kind == "span":
            _word_references(element, "")
    for element in walk(blocks):
        if element.kind in ("anchor", *_REFERRING):
            page = numbers.get(element.options.pop("page", ""))
            element.options["key"] = numbers.get(element.options["key"], page)


def take_footnotes(blocks: Sequence[Element]) -> list[Element]:
    """Leaves only the marks of the footnotes, and returns their texts as blocks."""
    notes = []
    for footnote in [element for element in walk(blocks) if element.kind == "footnote"]:
        anchor, *text = footnote.children
        assert isinstance(anchor, Element)
        notes.append(block("endnote", anchor, inline("sup", f"{footnote.options['mark']} "), *text))
        footnote.kind = "footnote-mark"
        footnote.children = []
        footnote.options["key"] = anchor.options["key"]
    return notes


def _word_references(parent: Element, before: str) -> str:
    """Decides how each reference is worded: "(2.1, p. 3)", or ", p. 3" within brackets. Returns the text so far."""
    for child in parent.children:
        if isinstance(child, str):
            before += child
            continue
        if child.kind == "reference" and "bracketed" not in child.options:
            child.options["bracketed"] = before.count("(") > before.count(")")
            number = str(child.options.get("number", ""))
            if number and number in re.findall(r"\d+\.\d+", plain_text(child.children)):
                child.options["number"] = ""
                if isinstance(last := child.children[-1], str) and last.endswith(f" {number}"):
                    child.children[-1] = f"{last.removesuffix(f' {number}')}\xa0{number}"
        before = _word_references(child, before)
    return before


def _print_addresses(parent: Element, marks: dict[str, str], in_footnote: bool) -> None:
    """Adds a lettered footnote after each link whose words are not its address."""
    for child in parent.elements:
        _print_addresses(child, marks, in_footnote or child.kind == "footnote")
    if isinstance(parent, Heading):
        # The title is repeated in the contents, so its footnotes go after it.
        title = parent.elements[0]
        for element in walk([title]):
            notes = [child for child in element.elements if child.kind in ("footnote", "footnote-mark")]
            element.children = [child for child in element.children if child not in notes]
            parent.children += notes
    for child in [child for child in parent.elements if child.kind == "link"]:
        url = str(child.options["url"])
        address = unquote(url).removeprefix("mailto:")
        if _bare(address) in _bare(unquote(plain_text(child.children))):
            continue
        if in_footnote:
            note = inline("grey", f" ({address})")
        elif url in marks:
            note = inline("footnote-mark", key=url, mark=marks[url])
        else:
            marks[url] = _letters(len(marks))
            note = inline("footnote", inline("anchor", key=url), inline("link", address, url=url), mark=marks[url])
        note.where = child.where
        parent.children.insert(parent.children.index(child) + 1, note)


def _bare(address: str) -> str:
    return re.sub(r"^\w+://(www\.)?|/$", "", address)


def _letters(index: int) -> str:
    """Counts a to z, and then aa, ab and so on."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + ascii_lowercase[index % 26]
