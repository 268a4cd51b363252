"""`printkit defaults`: keeps the options for a person's own printer."""

import copy
from typing import Any

import click

from printkit.cli.commands.build import build
from printkit.cli.defaults import NAMES, as_options, defaults_file, saved_defaults
from printkit.cli.options import Measure


def _as_typed(option: click.Parameter) -> click.Parameter:
    """The option, with its value checked and then kept in the words that were typed."""

    def checked(context: click.Context, _: click.Parameter, value: Any) -> str | None:
        if context.get_parameter_source(str(option.name)) is not click.core.ParameterSource.COMMANDLINE:
            return None
        option.type.convert(value, option, context)
        return str(value).lower()

    own = copy.copy(option)
    own.callback = checked
    if isinstance(option.type, Measure):
        own.type = click.STRING
        own.metavar = option.type.name.upper()
    return own


@click.command(params=[_as_typed(each) for each in build.params if str(each.name).replace("_", "-") in NAMES])
@click.option(
    "--forget", multiple=True, type=click.Choice([*NAMES, "all"]), metavar="NAME", help="Drop one default, or all."
)
def defaults(forget: tuple[str, ...], **given: str | None) -> None:
    """Keep options for your own printer, so that you need not type them again. With none, show those that are kept."""
    import yaml

    from printkit.write.output.single_file import replace_file

    before = {} if "all" in forget else saved_defaults(build)
    saved = {name: value for name, value in before.items() if name not in forget}
    saved |= {name.replace("_", "-"): value for name, value in given.items() if value is not None}
    if saved != before or (forget and defaults_file().exists()):
        replace_file(defaults_file(), yaml.safe_dump(saved, sort_keys=False))
    click.echo(f"Your defaults: {as_options(saved)}" if saved else "You have no defaults.")
    click.echo(f"They are kept in {defaults_file()}")
