"""Puts the pages in the order of a printed rulebook: cover, contents, chapters, reasons and back page."""

from collections.abc import Sequence
from itertools import takewhile
from textwrap import shorten

from printkit.book.elements import Element, Heading, Image, Item, block, inline, plain_text
from printkit.book.manuscript.colours import keep_legible
from printkit.book.manuscript.contents import has_contents, headings_in, table_of_contents, without_contents
from printkit.book.manuscript.cross_references import anchor_key, resolve_links
from printkit.book.manuscript.example_selection import select_examples
from printkit.book.manuscript.game_blocks import GameBlocks
from printkit.book.manuscript.illustrations import Illustrations
from printkit.book.manuscript.page_content import PageContent
from printkit.diagram.story.narration import story_of
from printkit.model.problems import Problem
from printkit.pages.default_pages import default_pages
from printkit.pages.page import Page
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import Length, Picture
from printkit.verify.result import Run

_BACK_PAGES = ("summary", "reference")
_LONGEST_FOOTER = 60
_APPENDIX = "appendix"


class Manuscript:
    """The book's blocks in three parts: `front`, `body` and `back`. With `full`, every example is printed.

    `front` is empty unless the game has a cover picture, because only that earns a page of its own.
    """

    def __init__(self, book: Rulebook, runs: Sequence[Run], illustrations: Illustrations, full: bool) -> None:
        self.kit = book.kit
        self._game = GameBlocks(book.kit, illustrations)
        documents = [
            book.document(page) for page in (*default_pages(book.kit, book.pages), *book.pages) if page.printed
        ]
        self._cover = next((each.page for each in documents if _is_cover(each.page)), None)
        chosen = select_examples(runs, book, full, lambda story: illustrations.storyboard(story).scenes)
        examples = {run.example.block: self._game.example(run.example, story_of(run, book)) for run in chosen}
        self._contents = {
            each.page: PageContent(each, self._game, examples, _spare_setups(each, documents, self._cover))
            for each in documents
        }
        self._bodies = {page: content.body() for page, content in self._contents.items()}
        if sum(bool(body) for page, body in self._bodies.items() if page is not self._cover) > 1:
            # The book's own contents cover every page, so an author's list would only repeat a part of them.
            self._bodies = {page: without_contents(body) for page, body in self._bodies.items()}
        self._add_key()
        self.footer = inline("span", shorten(self.kit.name.partition(":")[0], _LONGEST_FOOTER, placeholder="…"))
        self._title = Element("title", [self.kit.name], {"sticky": True}, True, self.kit.where)
        chapters = [page for page, body in self._bodies.items() if body and page is not self._cover]
        back = chapters.pop() if len(chapters) > 1 and chapters[-1].path.stem in _BACK_PAGES else None
        self.back = self._chapter(back, "back") if back else []
        self.front, self.body = self._front_and_body(chapters)
        resolve_links(self.blocks)
        keep_legible(self.blocks)

    @property
    def blocks(self) -> list[Element]:
        return [*self.front, *self.body, *self.back]

    @property
    def warnings(self) -> list[Problem]:
        return [warning for content in self._contents.values() for warning in content.warnings]

    def _front_and_body(self, chapters: list[Page]) -> tuple[list[Element], list[Element]]:
        cover = self._cover_blocks()
        introduction = list[Element]()
        body = list[Element]()
        for page in chapters:
            if page is chapters[0] and self._is_named_as_the_book(page, len(chapters)):
                own = _nested(self._bodies[page], 1)
                introduction = [*takewhile(lambda element: not isinstance(element, Heading), own)]
                body += own[len(introduction) :]
                cover[:0] = self._lend_title(page)
            else:
                body += self._chapter(page, "chapter")
        body += self._appendix()
        # The first chapter's opening words go before any section of the cover, such as the list of parts.
        opening = [*takewhile(lambda element: not isinstance(element, Heading), cover)]
        front = [*opening, *introduction, *cover[len(opening) :]]
        listed = [*body, *self.back] if chapters else cover
        has_own = len(chapters) < 2 and not self.back and has_contents([*front, *body])
        contents = [] if has_own else table_of_contents(listed, self.kit.say("Contents"))
        front = [*front, *contents] if chapters else [*opening, *contents, *cover[len(opening) :]]
        if not self.kit.cover:
            return [], [*front, *body]
        art = self._game.illustrations.figure(f"face/{self.kit.cover}")
        picture = Image(art=art, options={"alt": self.kit.name}, width=Length(100, "%"))
        return [block("cover", picture), *front], body

    def _is_named_as_the_book(self, page: Page, chapters: int) -> bool:
        """Whether a chapter heading would add nothing to the book's title."""
        title = self._contents[page].document.name.casefold()
        return title == self.kit.name.casefold() or (chapters == 1 and page.title_line is None)

    def _cover_blocks(self) -> list[Element]:
        if not self._cover:
            return [self._title]
        document = self._contents[self._cover].document
        if self._cover.title_line is None or document.name in self.kit.name:
            titles = [*self._lend_title(self._cover), self._title]
        else:
            own, logo = self._chapter_title(self._cover, "chapter")
            titles = [*logo, self._title, Element("subtitle", own.children, {"sticky": True}, True, own.where)]
        blocks = _nested(self._bodies[self._cover], 1)
        for heading in headings_in(blocks):
            heading.listed = False
        return [*titles, *blocks]

    def _lend_title(self, page: Page) -> list[Element]:
        """Lets the book's title stand for the page's, with its links and icons. Returns the page's logo."""
        own, logo = self._chapter_title(page, "chapter")
        if self._contents[page].document.title.text == self.kit.name:
            self._title.children[0] = own.children[0]
        self._title.children += own.children[1:]
        return logo

    def _chapter_title(self, page: Page, style: str) -> tuple[Heading, list[Element]]:
        title, logo = self._contents[page].title(style)
        title.children.append(inline("anchor", key=anchor_key(page, "")))
        return title, logo

    def _chapter(self, page: Page, style: str) -> list[Element]:
        title, logo = self._chapter_title(page, style)
        return [title, *logo, *_nested(self._bodies[page], 2)]

    def _add_key(self) -> None:
        """Puts the key to the rules' marks before the first section that has rules."""
        origins = {rule.origin for page in self._bodies for rule in page.rules}
        has_reasons = any(content.reasons for content in self._contents.values())
        for page in [page for page in self._bodies if page.rules][:1]:
            self._bodies[page][:0] = self._game.key(origins, _APPENDIX if has_reasons else None)

    def _appendix(self) -> list[Element]:
        entries = []
        for rule, title, words in (reason for content in self._contents.values() for reason in content.reasons):
            stop = "" if plain_text(title).endswith(("?", "!", ".")) else "."
            name = inline("strong", inline("accent", rule.number), " ", *title, stop)
            link = inline("reference", name, key=anchor_key(rule.page, rule.slug), paged=False)
            entries.append(Element("reason", [inline("span", link, " ", *_capitalised(words))], {}, True, rule.where))
        said = inline("span", self.kit.say("Appendix: the reasons for the rulings and additions"))
        heading = Heading(children=[said, inline("anchor", key=_APPENDIX)], level=1, style="chapter")
        return [heading, *entries] if entries else []


def _is_cover(page: Page) -> bool:
    return page.path.stem == "index" and not page.rules


def _nested(blocks: list[Element], top: int) -> list[Element]:
    """Renumbers the headings' levels from `top`, so that none is skipped."""
    open_levels = list[int]()
    for heading in headings_in(blocks):
        open_levels = [*(level for level in open_levels if level < heading.level), heading.level]
        heading.level = top + len(open_levels) - 1
    return blocks


def _capitalised(words: list[Item]) -> list[Item]:
    words = [word for word in words if word]
    return [words[0][:1].upper() + words[0][1:], *words[1:]] if words and isinstance(words[0], str) else words


def _spare_setups(document: Document, documents: Sequence[Document], cover: Page | None) -> list[str]:
    """The cover's setup picture is spare if a chapter has one. So is an unnumbered one, if there is a numbered one."""

    def setups(each: Document) -> list[str]:
        return [picture.figure for picture in each.body.find(Picture) if picture.figure.startswith("setup/")]

    inside = [key for each in documents if each.page is not cover for key in setups(each)]
    return [
        key
        for key in setups(document)
        if (document.page is cover and inside) or any(other.startswith(f"{key}/") for other in inside)
    ]
