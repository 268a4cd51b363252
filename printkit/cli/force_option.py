"""Gives `--force` to every command that writes files."""

import os

import click

# As in `write.output`, which is not imported here so that starting stays quick.
_FORCE = "PRINTKIT_FORCE"


def _set(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and _FORCE not in os.environ:
        os.environ[_FORCE] = "1"
        context.find_root().call_on_close(lambda: os.environ.pop(_FORCE))


def with_force(command: click.Command) -> click.Command:
    for child in command.commands.values() if isinstance(command, click.Group) else ():
        with_force(child)
    if {"output", "junit"} & {parameter.name for parameter in command.params}:
        words = "Replace files that printkit did not write, or that were edited since."
        command.params.append(click.Option(["--force"], is_flag=True, expose_value=False, callback=_set, help=words))
    return command
