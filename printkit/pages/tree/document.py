"""The tree of one page.

What printkit itself adds to the tree is marked with a class:

- `p.pk-reason` is a rule's paragraph that starts with "Why:". Its first child, `span.pk-why`, holds that label.
- `div.pk-cards` is `{{ cards }}`. For each card it has a heading `.pk-card`, and a paragraph with its picture and text.
- `div.pk-parts` is the list of `{{ parts }}`, `span.pk-tile` is a piece of `{{ gallery }}`, and the empty
  `div.pk-downloads` is `{{ downloads }}`.
- `div.pk-rulings` is `{{ rulings }}`, and `.pk-term` is a glossary's `li`, `dt` or `dd`.
- `nav.pk-contents` is the author's own list of the page's headings.
"""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from printkit.model.problems import Problem
from printkit.pages.page import Page, Rule
from printkit.pages.tree.nodes import ExampleSlot, Heading, N, Node, Note, Picture


class Section(NamedTuple):
    """A heading, and what follows it up to the next heading of any level. A page's first section has no heading."""

    heading: Heading | None
    children: list[Node | str]


@dataclass(eq=False)
class Document:
    """`title` is an `h1`, which is not part of `body`. If the page has none, it is made from the page's name.

    `problems` lists wrong macros, and `broken` the links and pictures that lead nowhere. `warnings` lists what cannot
    be shown as it was meant. `macros` counts the page's macros.
    """

    page: Page
    title: Node
    body: Node
    problems: list[Problem] = field(default_factory=list)
    broken: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    macros: int = 0

    @property
    def name(self) -> str:
        """What a list of pages calls this one."""
        logos = (picture.alt for picture in self.title.find(Picture))
        return self.page.stated_title or self.title.text or next(filter(None, logos), self.page.name)

    def find(self, kind: type[N]) -> list[N]:
        return [*self.title.find(kind), *self.body.find(kind)]

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(Problem(self.page.where(line), message, warning=True))

    def report_broken(self, line: int, message: str) -> None:
        self.broken.append(Problem(self.page.where(line), message))

    def rule_text(self, rule: Rule, with_reason: bool = False) -> list[Node | str]:
        """Returns what a rule says before its first example."""
        children = next((each.children for each in self.sections if each.heading and each.heading.rule is rule), [])
        before = takewhile(lambda child: isinstance(child, str) or not child.find(ExampleSlot), children)
        return [child for child in before if with_reason or isinstance(child, str) or "pk-reason" not in child.classes]

    @cached_property
    def sections(self) -> list[Section]:
        sections = [Section(None, [])]
        _divide(self.body, sections, sections[0])
        return sections


def _divide(node: Node, sections: list[Section], current: Section) -> Section:
    """Adds a node's children to `current`, and to a new section at each heading. Returns the one that is left open."""
    for child in node.children:
        if isinstance(child, Heading):
            sections.append(current := Section(child, []))
        elif isinstance(child, Node) and child.find(Heading):
            inner = _divide(child, sections, current)
            # What follows a note or a list of cards does not belong to the last heading inside it.
            current = current if isinstance(child, Note) or "pk-cards" in child.classes else inner
        else:
            current.children.append(child)
    return current
