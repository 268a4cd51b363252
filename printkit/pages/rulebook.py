"""The pages of one game, in order, with their rules numbered."""

from dataclasses import dataclass, field
from functools import cached_property

from printkit.model.kit import Kit
from printkit.model.problems import Problem
from printkit.pages.default_pages import default_pages
from printkit.pages.drafts import hide_drafts
from printkit.pages.page import Page, Rule
from printkit.pages.tree.document import Document
from printkit.pages.tree.documents import Documents


@dataclass(eq=False)
class Rulebook:
    """`chosen` are the pages that were asked for. The other pages are included for the rules that they define."""

    kit: Kit
    pages: list[Page]
    chosen: list[Page]
    rules: dict[str, Rule] = field(default_factory=dict)
    section_numbers: dict[tuple[Page, int], int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def published(self) -> list[Page]:
        return [page for page in self.pages if not page.hidden]

    @property
    def is_one_file(self) -> bool:
        return self.kit.rulebook_file is not None

    def document(self, page: Page) -> Document:
        """Returns the page's tree, which every output shares, and so must not change."""
        return self._documents.of(page)

    @cached_property
    def _documents(self) -> Documents:
        return Documents(self)

    def __post_init__(self) -> None:
        self.pages.sort(key=lambda page: (page.order, page.path))
        if self.kit.docs and not self.is_one_file:
            hide_drafts(self.pages, self.kit.docs)
        counts: dict[int, int] = {}
        for rule in (rule for page in self.pages for rule in page.rules):
            first = self.rules.setdefault(rule.slug, rule)
            if first is not rule:
                self.problems.append(
                    Problem(rule.where, f"the slug '{rule.slug}' is also at {first.where}; rename one")
                )
            section = self.section_numbers.setdefault((rule.page, rule.section), len(self.section_numbers) + 1)
            counts[section] = counts.get(section, 0) + 1
            rule.number = f"{section}.{counts[section]}"


def with_default_pages(book: Rulebook) -> Rulebook:
    pages = book.pages + default_pages(book.kit, book.pages)
    # A page that repeats the rules would repeat their mistakes, at lines that the designer does not have.
    return Rulebook(book.kit, pages, [page for page in pages if not page.repeats_rules], warnings=book.warnings)
