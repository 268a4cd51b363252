"""Finds the page, heading or file that each link leads to."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from printkit.model.problems import suggest
from printkit.pages.page import SUFFIXES, Page
from printkit.pages.tree.addresses import Addresses, is_url, split
from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import ExampleSlot, Heading, Link, Node
from printkit.pages.tree.outline import github_slug

# The addresses that only a built site has.
_ON_THE_SITE = re.compile(r"(?:^|/)(?:play/(?:index\.html)?|downloads/[^/]+\.pdf|credits/)$|^/[^.]*$")
_PAGE_NUMBER = re.compile(r"\t\d+$")
_LEAST_CONTENTS = 3


class Links:
    """`pages` are the rulebook's, by their resolved paths. `document` returns a page's tree."""

    def __init__(self, pages: Mapping[Path, Page], document: Callable[[Page], Document]) -> None:
        self.pages = {str(file).casefold(): page for file, page in pages.items()}
        self.document = document
        self._anchors: dict[Page, dict[str, Node]] = {}

    def resolve(self, document: Document, addresses: Addresses) -> None:
        for link in document.find(Link):
            try:
                self._resolve(link, document, addresses)
            except ValueError as error:
                document.report_broken(link.line, str(error))
        _mark_contents(document.body, document.page)

    def _resolve(self, link: Link, document: Document, addresses: Addresses) -> None:
        path, anchor = split(link.address)
        if is_url(link.address):
            link.url = link.address
        elif page := self._page(path, addresses) if path else document.page:
            if page.hidden and not document.page.hidden:
                document.warn(link.line, f"'{path}' is not published, so this link is shown as text; remove it")
                return
            target = self._target(page, anchor, path)
            link.page = page
            link.anchor = target.id if target else ""
            link.rule = target.rule if isinstance(target, Heading) else None
        elif _ON_THE_SITE.search(path) and not any(each.is_file() for each in addresses.candidates(path)):
            link.url = link.address
        elif any(each.is_dir() for each in addresses.candidates(path)):
            document.warn(link.line, f"'{path}' is a folder, so this link is shown as text; link to a file in it")
        else:
            link.file = addresses.file(link.address)
            link.anchor = anchor

    def _page(self, path: str, addresses: Addresses) -> Page | None:
        """A page may also be named by its address on a site, such as `../rules/` or `rules.html`."""
        stem = path.rstrip("/").removesuffix(".html")
        names = [path] if path.lower().endswith(SUFFIXES) else [f"{stem}.md", f"{stem}/index.md"]
        if addresses.kit.translated:
            # A translation is published in its original's place.
            names += [name.removeprefix("../") for name in names]
        wanted = [str(each).casefold() for name in names for each in addresses.candidates(name)]
        return next((self.pages[each] for each in wanted if each in self.pages), None)

    def _target(self, page: Page, anchor: str, path: str) -> Node | None:
        """Returns the node that has this anchor, or None for the top of the page."""
        document = self.document(page)
        if page not in self._anchors:
            self._anchors[page] = dict(reversed(list(_anchors(document))))
        anchors = self._anchors[page]
        anchor = anchor.removeprefix("user-content-")
        node = anchors.get(anchor) or anchors.get(anchor.lower()) or anchors.get(_letters(anchor) or anchor)
        if node is None and anchor.lower() not in ("", "top", "readme"):
            advice = suggest(anchor, [node.id for node in document.find(Node) if node.id])
            advice = advice if advice.startswith("did you") else "correct the link"
            raise ValueError(f"{f'{path} has' if path else 'there is'} no heading '#{anchor}'; {advice}")
        return None if node is document.title else node


def _anchors(document: Document) -> Iterator[tuple[str, Node]]:
    """Yields each name by which a link may call a node, the most exact first."""
    named = [node for node in document.find(Node) if node.id]
    yield from ((node.id, node) for node in named)
    headings = [document.title, *document.body.find(Heading)]
    seen = Counter[str]()
    for heading in headings:
        slug = github_slug(heading.text)
        yield f"{slug}-{seen[slug]}" if seen[slug] else slug, heading
        seen[slug] += 1
    yield from ((_letters(node.id), node) for node in named if not isinstance(node, ExampleSlot))
    yield from ((_letters(heading.text), heading) for heading in headings if _letters(heading.text))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _mark_contents(node: Node, page: Page) -> None:
    """Wraps each list, or run of paragraphs, that holds nothing but links to its own page."""

    def is_only_links(child: Node | str) -> bool:
        if isinstance(child, str) or child.tag not in ("ul", "ol", "p"):
            return False
        links = child.find(Link)
        is_own = bool(links) and all(link.page is page and not link.cites for link in links)
        return is_own and _letters(child.text) == _letters("".join(link.text for link in links))

    runs: list[list[int]] = [[]]
    for index, child in enumerate(node.children):
        if is_only_links(child):
            runs[-1].append(index)
        elif isinstance(child, Node) or child.strip():
            runs.append([])
            if isinstance(child, Node) and "pk-contents" not in child.classes:
                _mark_contents(child, page)
    for run in (run for run in reversed(runs) if run):
        contents = Node("nav", node.children[run[0] : run[-1] + 1], {"class": "pk-contents"})
        links = contents.find(Link)
        # Google Docs ends each entry with a page number, which is wrong here.
        numbered = [link for link in links if _PAGE_NUMBER.search(link.source_text)]
        for part in (each for link in numbered for each in link.walk()):
            part.children = [_PAGE_NUMBER.sub("", each) if isinstance(each, str) else each for each in part.children]
        if len(links) >= _LEAST_CONTENTS or len(numbered) > 1:
            contents.line = links[0].line
            node.children[run[0] : run[-1] + 1] = [contents]
