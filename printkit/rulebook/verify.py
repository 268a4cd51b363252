"""Checks whole books: every example, and that the pages and the engine name the same rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from printkit.engine.citations import citations
from printkit.engine.loading import rules_of
from printkit.model.problems import InputError, Problem, Where
from printkit.read.sources import built_in_ids
from printkit.rulebook.book import Book, Library
from printkit.rulebook.examples import Example, parse_example
from printkit.rulebook.macros import Macros
from printkit.rulebook.pages import Rule
from printkit.rulebook.run import Run, run_example, undefined_slug


@dataclass
class Verdict:
    """`general` are the problems that belong to no example."""

    runs: list[Run] = field(default_factory=list)
    rules: int = 0
    uncovered: list[str] = field(default_factory=list)
    general: list[Problem] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        found = [*self.general, *(problem for run in self.runs for problem in run.problems)]
        return sorted(dict.fromkeys(found), key=lambda problem: problem.where)

    def to_data(self) -> dict[str, Any]:
        problems = [problem.to_data() for problem in self.problems]
        return {"examples": len(self.runs), "rules": self.rules, "uncovered": self.uncovered, "problems": problems}

    def add(self, book: Book) -> None:
        examples = examples_of(book)
        self.runs += [run_example(example, book) for example in examples if example.block.page in book.chosen]
        self.rules += sum(len(page.rules) for page in book.chosen)
        self.uncovered += [rule.slug for rule in uncovered(book, examples)]
        self.general += book_problems(book, examples)


def examples_of(book: Book) -> list[Example]:
    return [parse_example(block) for page in book.pages for block in page.blocks]


def uncovered(book: Book, examples: list[Example]) -> list[Rule]:
    """A game without an engine has nothing to show its rules with."""
    shown = {slug for example in examples for slug in example.shows}
    rules = (rule for page in book.chosen for rule in page.rules) if book.kit.rules else ()
    return [rule for rule in rules if rule.slug not in shown and not rule.at_table]


def book_problems(book: Book, examples: list[Example]) -> list[Problem]:
    problems = list(book.problems)
    macros = Macros(book)
    for page in book.chosen:
        problems += page.problems
        macros.expand_page(page)
    problems += macros.problems
    for rule in uncovered(book, examples):
        advice = "name it in an example's 'shows', or mark it .table"
        problems.append(Problem(rule.where, f"no example shows the rule '{rule.slug}'; {advice}"))
    titles: set[tuple[object, str]] = set()
    for example in examples:
        if (example.block.page, example.anchor) in titles:
            problems.append(
                Problem(example.block.where, f"this page has two examples titled '{example.title}'; rename one")
            )
        titles.add((example.block.page, example.anchor))
    if book.kit.rules and book.pages:
        try:
            cited = citations(rules_of(book.kit))
            problems += [
                Problem(each.where, undefined_slug(each.slug))
                for each in cited
                if each.slug and each.slug not in book.rules
            ]
        except InputError as error:
            problems += error.problems
    return problems


def verify(sources: Sequence[str] = ()) -> Verdict:
    library, verdict = Library(), Verdict()
    files = []
    for source in sources or built_in_ids():
        try:
            found = library.files_at(source)
            if not any(library.page(path).blocks for path in found):
                verdict.general.append(
                    Problem(Where(source), "there are no examples here; add an example block to a page")
                )
        except InputError as error:
            verdict.general += error.problems
            continue
        files += found
    for book in library.books(dict.fromkeys(files), verdict.general):
        verdict.add(book)
    return verdict
