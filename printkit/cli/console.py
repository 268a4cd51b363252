"""What commands print: problems, JSON and progress."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from printkit.model.problems import Problem

_MOST_PROBLEMS = 200


def printable(text: str) -> str:
    """Spells out control characters, with which a cell could rewrite the terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def report(problems: Iterable[Problem]) -> None:
    listed = list(problems)
    for problem in listed[:_MOST_PROBLEMS]:
        click.echo(printable(str(problem)), err=True)
    if len(listed) > _MOST_PROBLEMS:
        click.echo(f"... and {len(listed) - _MOST_PROBLEMS} more", err=True)


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


@contextmanager
def progress(least_steps: int = 60) -> Iterator[Callable[[str, int], Callable[[], None]]]:
    """Bars on a terminal, for stages that are long enough to need one."""
    bars = None

    def stage(name: str, steps: int) -> Callable[[], None]:
        nonlocal bars
        if steps < least_steps or not sys.stderr.isatty():
            return lambda: None
        if bars is None:
            from rich.console import Console
            from rich.progress import Progress

            bars = Progress(console=Console(stderr=True), transient=True)
            bars.start()
        task = bars.add_task(name, total=steps)
        shown = bars
        return lambda: shown.advance(task)

    try:
        yield stage
    finally:
        if bars:
            bars.stop()
