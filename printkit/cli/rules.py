"""The command that verifies rules pages."""

import click

from printkit.cli import options


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@options.as_json
@click.option("--junit", type=click.Path(dir_okay=False), metavar="FILE", help="Also write a JUnit XML report.")
def verify(paths: tuple[str, ...], as_json: bool, junit: str | None) -> None:
    """Play every example on the engine. PATH is a page, a folder or a GAME; with none, all the built-in games."""
    import os

    from printkit.cli.console import counted, echo_json, report, write_file
    from printkit.rulebook import reports
    from printkit.rulebook.verify import verify

    verdict = verify(paths)
    problems = verdict.problems
    if junit:
        write_file(junit, reports.junit_xml(verdict))
    if as_json:
        echo_json(verdict.to_data())
    else:
        report(problems)
        for problem in problems if os.environ.get("GITHUB_ACTIONS") == "true" else ():
            click.echo(reports.github_annotation(problem))
        outcome = counted(len(problems), "problem") if problems else "all correct"
        click.echo(f"{counted(len(verdict.runs), 'example')} of {counted(verdict.rules, 'rule')}: {outcome}")
    if problems:
        raise SystemExit(1)


COMMANDS: tuple[click.Command, ...] = (verify,)
