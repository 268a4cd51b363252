"""Checks whole rulebooks: that every example is right, and that the pages and the engine name the same rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from weakref import WeakKeyDictionary

from printkit.engine import Data
from printkit.engine.compile.checks.citations import citations
from printkit.engine.compile.loading import Rules, rules_of
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, Where, fault, shown
from printkit.pages.examples.example import Example, parse_example
from printkit.pages.library import Library
from printkit.pages.page import Rule
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.document import Document
from printkit.pages.tree.nodes import Link, Picture
from printkit.playtest.simulate import Plan, play_game
from printkit.playtest.watchdog import running
from printkit.read.layout.editions import change_files
from printkit.read.sources import built_in_ids
from printkit.verify.plain.setups import setup_problems
from printkit.verify.played import is_undefined, undefined_slug
from printkit.verify.result import PLAIN, PLAYED, Run
from printkit.verify.run import run_example
from printkit.verify.typed_counts import typed_counts

_RANDOM_GAMES = 40
_RANDOM_MOVES = 2_000

_citations: WeakKeyDictionary[Kit, list[tuple[str, Where]]] = WeakKeyDictionary()


@dataclass
class Verdict:
    """The result of verifying. `general` holds the problems that belong to no example.

    A broken link or picture, or a wrong count, stops no site or book. It is a warning, unless the verdict is `strict`.
    `of_pictures` holds the warnings about the examples' pictures, once those have been checked.
    """

    runs: list[Run] = field(default_factory=list)
    books: list[Rulebook] = field(default_factory=list)
    rules: int = 0
    uncovered: list[str] = field(default_factory=list)
    general: list[Problem] = field(default_factory=list)
    strict: bool = False
    of_pictures: list[Problem] = field(default_factory=list)

    @property
    def documents(self) -> list[Document]:
        return [book.document(page) for book in self.books for page in book.chosen]

    @property
    def checked(self) -> dict[str, int]:
        """How many pages, links, pictures, macros and typed counts there are."""
        documents = self.documents
        return {
            "page": len(documents),
            "link": sum(len(each.find(Link)) for each in documents),
            "picture": sum(not picture.figure for each in documents for picture in each.find(Picture)),
            "macro": sum(each.macros for each in documents),
            "count": sum(
                len([*typed_counts(book.document(page), book.kit)]) for book in self.books for page in book.chosen
            ),
        }

    @property
    def how_checked(self) -> str:
        """Says whether rules have played the examples."""
        plain = sum(run.is_plain for run in self.runs)
        if 0 < plain < len(self.runs):
            return f"{len(self.runs) - plain} {PLAYED}, {plain} with {PLAIN}"
        return PLAIN if plain else PLAYED

    @property
    def problems(self) -> list[Problem]:
        found = [*self.general, *(problem for run in self.runs for problem in run.problems)]
        found += [problem for book in self.books if self.strict for problem in page_faults(book)]
        return sorted(dict.fromkeys(found), key=lambda problem: problem.where)

    @property
    def warnings(self) -> list[Problem]:
        found = [problem for book in self.books for page in book.chosen for problem in page.warnings]
        found += [problem for book in self.books for problem in book.warnings]
        found += [problem for each in self.documents if not each.page.hidden for problem in each.warnings]
        if not self.strict:
            found += [replace(problem, warning=True) for book in self.books for problem in page_faults(book)]
        return sorted({*found, *self.of_pictures, *(problem for run in self.runs for problem in run.warnings)}, key=str)

    def to_data(self) -> Data:
        problems = [problem.to_data() for problem in self.problems]
        data = {"examples": len(self.runs), "rules": self.rules, "uncovered": self.uncovered, "problems": problems}
        if plain := sum(run.is_plain for run in self.runs):
            data["plain"] = plain
        return data | ({"warnings": [problem.to_data() for problem in self.warnings]} if self.warnings else {})

    def add(self, book: Rulebook, play: Callable[[Example, Rulebook], Run] = run_example) -> None:
        examples = examples_of(book)
        self.books.append(book)
        for example in (example for example in examples if example.block.page in book.chosen):
            self.runs.append(play(example, book))
            if self.runs[-1].hung:
                return  # each remaining example would hang too
        self.rules += sum(len(page.rules) for page in book.chosen)
        self.uncovered += [rule.slug for rule in uncovered(book, examples)]
        self.general += book_problems(book, examples)


def examples_of(book: Rulebook) -> list[Example]:
    return [parse_example(block) for page in book.pages for block in page.blocks]


def uncovered(book: Rulebook, examples: list[Example]) -> list[Rule]:
    """Returns the rules that no example shows. A game without a rules.py needs no examples."""
    named = {slug for example in examples for slug in example.shows}
    rules = (rule for page in book.chosen for rule in page.rules) if book.kit.rules else ()
    return [rule for rule in rules if rule.slug not in named and not rule.at_table]


def page_faults(book: Rulebook) -> list[Problem]:
    """Returns the broken links and pictures, and the wrong counts, of the pages that are published."""
    documents = [book.document(page) for page in book.chosen if not page.hidden]
    wrong = (problem for document in documents for _, problem in typed_counts(document, book.kit) if problem)
    return [*(problem for document in documents for problem in document.broken), *wrong]


def book_problems(book: Rulebook, examples: list[Example]) -> list[Problem]:
    problems = list(book.problems)
    for page in book.chosen:
        problems += [*page.problems, *book.document(page).problems]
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
    problems += setup_problems(book.kit)
    if book.kit.rules and book.pages:
        try:
            with running(book.kit):
                rules = rules_of(book.kit)
            # An earlier edition's code is mostly a later one's, so only playing shows what it cites.
            cited = () if book.kit.edition in change_files(book.kit.folder) else _cited(book.kit, rules)
            unknown = [(slug, where) for slug, where in cited if is_undefined(slug, book)]
            elsewhere = Library().slugs_of_other_editions(book.kit) if unknown else set()
            problems += [Problem(where, undefined_slug(slug)) for slug, where in unknown if slug not in elsewhere]
        except InputError as error:
            problems += error.problems
    return problems


def _cited(kit: Kit, rules: Rules) -> list[tuple[str, Where]]:
    """`site serve` checks the same kit after every edit of a page, so its code is searched only once."""
    if kit not in _citations:
        _citations[kit] = list(_find_citations(kit, rules))
    return _citations[kit]


def _find_citations(kit: Kit, rules: Rules) -> Iterator[tuple[str, Where]]:
    """Yields the slugs that the rules' code cites. If the code computes some, random games are played to find them."""
    found = list(citations(rules))
    yield from ((each.slug, each.where) for each in found if each.slug)
    named = {each.slug for each in found}
    home = Where(shown(rules.home))
    yield from ((step.rule, home) for step in rules.blueprint.waiting.values() if step.rule not in named)
    if worked_out := [each.where for each in found if each.slug is None]:
        for seed in range(_RANDOM_GAMES):
            played = kit.including(kit.expansions if seed % 3 == 2 else ())
            players = played.players[0] + seed % (played.players[1] - played.players[0] + 1)
            plan = Plan(
                1, players, ("random",) * players, variant=[None, *kit.variants][seed % (len(kit.variants) + 1)]
            )
            outcome = play_game(played, replace(plan, move_limit=_RANDOM_MOVES), seed)
            yield from ((slug, worked_out[0]) for slug in sorted(outcome.rules - named))


def verify(sources: Sequence[str] = (), edition: int | None = None) -> Verdict:
    """Checks each page against the edition that it names. With `edition`, only that edition's pages are checked."""
    library = Library()
    verdict = Verdict(strict=True)
    files = []
    for source in sources or built_in_ids():
        try:
            found = library.files_at(source)
            pages = [*map(library.page, found)]
            if not pages:
                raise fault(Where(source), "there are no rules pages here; write them as Markdown, in a game's docs")
            if not any(page.blocks or library.kit_of(page) for page in pages):
                verdict.add(library.book_without_game(Path(source), found))
        except InputError as error:
            verdict.general += error.problems
            continue
        files += found
    for book in library.books(dict.fromkeys(files), verdict.general):
        if edition in (None, book.kit.edition):
            verdict.add(book)
    if edition and not verdict.books and not verdict.general:
        verdict.general.append(Problem(Where(" ".join(sources) or "printkit"), f"no page is of edition {edition}"))
    return verdict
