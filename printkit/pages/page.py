"""A parsed Markdown page, with its rules and example blocks."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from printkit.model.problems import Problem, Where, shown

# The file endings that MkDocs treats as Markdown.
SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
# The braces that end a heading, as in `{#my-rule .rule}`.
ATTRIBUTES = re.compile(r"\s*\{:?\s*((?:[#.][\w-]+\s*)+)\}\s*$")


@dataclass(eq=False)
class Rule:
    """A heading marked as a rule.

    `text` is its Markdown down to the next heading or example, and `reason` is its paragraph that starts with "Why:".
    For the search, `also` lists other words for it, and `asked` lists questions that it answers.
    """

    slug: str
    title: str
    plain_title: str
    origin: str
    at_table: bool
    page: "Page"
    where: Where
    section: int
    text: str = ""
    reason: str = ""
    number: str = ""
    also: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()

    @property
    def hidden(self) -> bool:
        """Whether the rule is on a hidden page. If so, nothing but its number may be published."""
        return self.page.hidden


@dataclass(eq=False)
class ExampleBlock:
    """A fenced example. `lines` is its span in the page, counted from 0, including the fences.

    A `hidden` example is verified, but not shown.
    """

    source: str
    page: "Page"
    where: Where
    lines: tuple[int, int]
    hidden: bool = False


@dataclass(eq=False)
class Page:
    """One Markdown page. A `hidden` page is verified, but not published.

    In `lines`, comments are gone, and each example has become a mark and blank lines. `body` is the index of the first
    line after the front matter, and `sections` are the indexes of the `##` headings. `stated_title` is the front
    matter's, and `title` is that or the Markdown of the first `#` heading.
    """

    path: Path
    game: str | None
    lines: list[str]
    body: int = 0
    title: str = ""
    order: float = 100
    printed: bool = True
    repeats_rules: bool = False
    hidden: bool = False
    game_line: int = 1
    edition: int | None = None
    edition_line: int = 1
    title_line: int | None = None
    stated_title: str = ""
    language: str = ""
    rules: list[Rule] = field(default_factory=list)
    blocks: list[ExampleBlock] = field(default_factory=list)
    sections: list[int] = field(default_factory=list)
    code_lines: set[int] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def name(self) -> str:
        """A title made from the file's name, or for a README from its folder's."""
        stem = self.path.resolve().parent.name if self.path.stem.lower() == "readme" else self.path.stem
        words = re.sub("[-_]", " ", stem)
        return words.capitalize() if words.islower() or words.isupper() else words

    @property
    def is_plain(self) -> bool:
        """Whether nothing shows that the page was written for printkit."""
        return not (self.game or self.edition or self.rules or self.blocks)

    def where(self, index: int) -> Where:
        """A Word file has no lines that its author could look for."""
        return Where(shown(self.path), 1 if self.path.suffix.lower() == ".docx" else index + 1)

    def hide(self) -> None:
        self.hidden = True
        self.printed = False
        for block in self.blocks:
            block.hidden = True
