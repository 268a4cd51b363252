"""`printkit verify`: plays the examples in a game's pages."""

from typing import TYPE_CHECKING

import click

from printkit.cli import options

if TYPE_CHECKING:
    from printkit.verify.verdict import Verdict


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@options.as_json
@click.option("--junit", type=click.Path(dir_okay=False), metavar="FILE", help="Also write a JUnit XML report.")
@click.option("--update", is_flag=True, help="Rewrite the expected values that differ, and show the difference.")
@click.option("--mutate", is_flag=True, help="Change one thing at a time, and list what no example notices.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes for --mutate. Default: one for each core.")
@click.option("--edition", type=click.IntRange(1), metavar="N", help="Only this edition's pages. Default: all.")
def verify(
    paths: tuple[str, ...],
    edition: int | None,
    as_json: bool,
    junit: str | None,
    update: bool,
    mutate: bool,
    jobs: int | None,
) -> None:
    """Check the pages, and play every example. PATH is a page, a folder or a GAME; with none, the built-in games."""
    import os
    from pathlib import Path

    from printkit.cli.console import echo_json, report
    from printkit.diagram.picture_check import picture_problems
    from printkit.model.problems import counted
    from printkit.verify import ci_reports
    from printkit.verify.verdict import verify
    from printkit.write.output.single_file import write_report

    if update and mutate:
        raise click.UsageError("give --update or --mutate, not both")
    verdict = verify(paths, edition)
    if update and _update(verdict, to_stderr=as_json):
        verdict = verify(paths, edition)
    verdict.of_pictures = picture_problems(verdict.runs, verdict.books)
    problems = verdict.problems
    report(verdict.warnings)
    if junit:
        write_report(Path(junit), ci_reports.junit_xml(verdict))
    if mutate and not problems:
        _mutate(verdict, as_json, jobs or os.cpu_count() or 1)
    elif as_json:
        echo_json(verdict.to_data())
    else:
        report(problems)
        for problem in [*verdict.warnings, *problems] if os.environ.get("GITHUB_ACTIONS") == "true" else ():
            click.echo(ci_reports.github_annotation(problem))
        outcome = counted(len(problems), "problem") if problems else "all correct"
        if verdict.runs:
            examples = counted(len(verdict.runs), "example")
            # A plain example needs no heading to be marked as a rule.
            if verdict.rules or not all(run.is_plain for run in verdict.runs):
                examples += f" of {counted(verdict.rules, 'rule')}"
            can_be_played = any(book.kit.rules or book.kit.zones for book in verdict.books)
            click.echo(f"{examples}: {outcome}" + (f" ({verdict.how_checked})" if can_be_played else ""))
        elif not verdict.books:
            click.echo(f"Nothing could be checked: {outcome}")
        else:
            checked = ", ".join(counted(count, noun) for noun, count in verdict.checked.items())
            click.echo(f"There are no examples, so nothing was played. Checked {checked}: {outcome}")
    if problems:
        raise SystemExit(1)


def _update(verdict: "Verdict", to_stderr: bool) -> bool:
    from printkit.cli.console import report
    from printkit.model.problems import Problem, counted
    from printkit.verify.update import updates
    from printkit.write.output.single_file import replace_file

    skipped: list[Problem] = []
    made = list(updates(verdict.runs, skipped))
    for each in made:
        replace_file(each.path, each.content)
        for line in each.difference.split("\n"):
            click.secho(line, fg={"+": "green", "-": "red"}.get(line[:1]), err=to_stderr)
    report(skipped)
    click.echo(f"Rewrote {counted(sum(each.values for each in made), 'value')}.", err=to_stderr)
    if any(run.is_plain and run.wrong for run in verdict.runs):
        click.echo(
            "Numbers that you typed in titles and sentences have not changed, so read those again.", err=to_stderr
        )
    return bool(made)


def _mutate(verdict: "Verdict", as_json: bool, jobs: int) -> None:
    from printkit.cli.console import echo_json, progress
    from printkit.verify.mutate.trials import Report, trials

    books = sorted(
        (book for book in verdict.books if book.kit.rules or book.kit.zones),
        key=lambda book: (book.kit.translated, -book.kit.edition),
    )
    # A translation is the same game again, and of several editions the newest counts.
    books = [book for book in books if book is next(other for other in books if other.kit.folder == book.kit.folder)]
    with progress(least_steps=2) as stage:
        found = Report([trial for book in books for trial in trials(book, jobs, stage)])
    if as_json:
        echo_json(found.to_data())
        return
    for trial in found.noticed:
        click.echo(f"{trial.where}: noticed: {trial.change} [{', '.join(f'example: {t}' for t in trial.noticed_by)}]")
    for trial in found.missed:
        click.echo(f"{trial.where}: no example notices: {trial.change}")
    for what, in_code in (("the rule code", True), ("cells and values", False)):
        changes, caught = found.counts(in_code).values()
        share = f" ({caught / changes:.0%})" if changes else ""
        if not in_code or any(book.kit.rules for book in books):
            click.echo(f"The examples notice {caught} of {changes} changes to {what}{share}.")
