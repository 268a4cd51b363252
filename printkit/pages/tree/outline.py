"""Finds a page's title, and gives its other headings their levels, numbers and ids."""

import re
from collections.abc import Mapping
from itertools import count
from urllib.parse import quote

from markdown.extensions.toc import slugify

from printkit.pages.page import Page
from printkit.pages.tree.nodes import Heading, Link, Node, text_of

# A first heading like these opens a section, and does not name the game.
_SECTION = re.compile(
    r"(?i)\d+[.)] .*|(?:the |game )?(?:about|aim|components|(?:table of )?contents|goal|intro(?:duction)?"
    r"|object(?:ive)?|overview|set[ -]?up|story|summary)(?: of (?:the )?(?:game|play))?:?"
)
# How MkDocs and Jekyll ask for a table of contents.
_CONTENTS_MARK = re.compile(r"(?i)\[TOC\]|\{% *include toc\b[^}]*\}|.{0,80}\{: ?toc ?\}")


def take_title(body: Node, page: Page) -> Node:
    """Removes the page's title from `body`, and returns it as an `h1`. The other headings then start at level 2."""
    found = _title(body, page)
    if found:
        next(node for node in body.walk() if found in node.children).children.remove(found)
    headings = body.find(Heading)
    top = min((heading.level for heading in headings), default=2)
    if top == 1 or not page.rules:
        for heading in headings:
            heading.tag = f"h{min(6, heading.level + 2 - top)}"
    if not found:
        return Node("h1", [page.stated_title or page.name], line=page.body)
    return Node("h1", found.children, {"id": found.id} if found.id else {}, found.line)


def _title(body: Node, page: Page) -> Node | None:
    headings = body.find(Heading)
    above = []
    for node in body.walk():
        if isinstance(node, Heading):
            break
        if "title" in (node.tag, *node.classes) and node.text and not node.find(Heading):
            return node
        above.append(node)
    if not headings or any(rule.where.line == headings[0].line + 1 for rule in page.rules):
        return None
    first, *others = headings
    if any(other.level < first.level for other in others):
        return None
    has_equals = any(other.level == first.level for other in others)
    if first.text == page.stated_title or (first.level == 1 and not has_equals):
        return first
    # Badges and links to translations stand above a title, and sentences do not.
    sentences = (
        text_of(each for each in node.children if not isinstance(each, Link)) for node in above if node.tag == "p"
    )
    if page.stated_title or _SECTION.fullmatch(first.text) or any(re.search(r"\w[.!?。]", each) for each in sentences):
        return None
    return first if first.level == 1 or (others and not has_equals and not page.rules) else None


def name_headings(title: Node, body: Node, page: Page, section_numbers: Mapping[tuple[Page, int], int]) -> None:
    """Numbers the rules and their sections, and gives each heading an id that nothing else on the page has."""
    rules = {rule.where.line - 1: rule for rule in page.rules}
    headings = body.find(Heading)
    for heading in headings:
        if rule := rules.pop(heading.line, None):
            heading.rule = rule
            heading.number = rule.number
            heading.attributes = {"id": rule.slug}
        elif number := section_numbers.get((page, heading.line)):
            heading.number = str(number)
    taken: set[str] = set()
    for node in [*(heading for heading in headings if heading.rule), *title.walk(), *body.walk()]:
        if node.id in taken and not (isinstance(node, Heading) and node.rule):
            del node.attributes["id"]
        taken |= {node.id} - {""}
    for node in (node for node in (title, *headings) if not node.id):
        words = f"{node.number} {node.text}" if isinstance(node, Heading) else node.text
        # MkDocs's id, unless that would lose the letters of another script.
        is_latin = all(letter < "\u0250" for letter in words if letter.isalpha())
        slug = (slugify(words, "-") if is_latin else github_slug(words.strip())) or "section"
        names = (f"{slug}_{number}" if number else slug for number in count())
        node.attributes["id"] = next(name for name in names if name not in taken)
        taken.add(node.id)


def fill_contents(body: Node, page: Page) -> None:
    """Replaces a mark such as `[TOC]` by a list of the sections under it."""
    blocks = (node for node in body.walk() if node.tag in ("p", "ul", "ol") and _CONTENTS_MARK.fullmatch(node.text))
    # Text that was escaped, or that a macro inserted, is no mark.
    for mark in [node for node in blocks if _CONTENTS_MARK.search(" ".join(page.lines[node.line : node.line + 2]))]:
        sections = (each for each in body.find(Heading) if each.level == 2 and each.line > mark.line)
        links = (Link("a", [each.text], line=mark.line, address=f"#{quote(each.id)}") for each in sections)
        mark.tag = "nav"
        mark.attributes = {"class": "pk-contents"}
        mark.children = [Node("ul", [Node("li", [link], line=mark.line) for link in links], line=mark.line)]


def github_slug(words: str) -> str:
    return "".join(letter for letter in words.lower().replace(" ", "-") if re.match(r"[\w\u0300-\u0e7f-]", letter))
