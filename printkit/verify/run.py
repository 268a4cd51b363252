"""Plays one example on the engine. The command line, pytest and the site all use this."""

from dataclasses import replace

from printkit.engine import Kit
from printkit.engine.state.crashes import crash, line_in_rules
from printkit.engine.state.starting import wrong_table
from printkit.model.problems import InputError, Problem, fault, suggest
from printkit.pages.examples.captions import seat_of
from printkit.pages.examples.example import Example
from printkit.pages.rulebook import Rulebook
from printkit.playtest.watchdog import Hung, watchdog
from printkit.verify.plain.playing import play_plainly
from printkit.verify.plain.recognition import is_plain
from printkit.verify.played import play_by_the_rules
from printkit.verify.result import Run


def run_example(example: Example, book: Rulebook, patience: float | None = None) -> Run:
    run = Run(example, problems=list(example.problems))
    if run.problems:
        return run
    where = example.given.where if example.given else example.block.where
    try:
        with watchdog(patience):
            kit = _kit_of(example, book)
            run.is_plain = is_plain(example, kit)
            for line in (play_plainly if run.is_plain else play_by_the_rules)(run, kit, book):
                where = line
            run.seat = seat_of(example.seen_by, run.states[-1])
        for slug, line in example.shows.items():
            if slug not in book.rules:
                message = f"'shows' names '{slug}', which no page defines; {suggest(slug, book.rules)}"
                run.problems.append(Problem(line, message))
    except InputError as error:
        run.problems += error.problems
    except Exception as error:
        cause = crash(book.kit, error)
        run.hung = isinstance(error, Hung)
        there = f"{cause.message} (at {where}, {run.played})"
        run.problems.append(Problem(line_in_rules(error) or where, there))
    for found in (run.problems, run.warnings):
        # A problem in the game itself gets no example's title, so that it is reported only once.
        own = (problem.where.file == example.block.where.file or " (at " in problem.message for problem in found)
        found[:] = [
            replace(problem, message=f"{problem.message} [example: {example.title}]") if is_own else problem
            for problem, is_own in zip(found, own)
        ]
    return run


def _kit_of(example: Example, book: Rulebook) -> Kit:
    for name, where in example.expansions.items():
        if name not in book.kit.expansions:
            raise fault(where, f"{book.kit.name} has no expansion '{name}'; {suggest(name, book.kit.expansions)}")
    kit = book.kit.including(example.expansions)
    if mistake := wrong_table(kit, example.players, example.variant):
        raise fault(example.setting or example.block.where, mistake)
    return kit
