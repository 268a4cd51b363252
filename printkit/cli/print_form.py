"""The options of `build` about sheets, as the fields of the studio's form. A new option needs no code here."""

from collections.abc import Mapping
from typing import Any

import click

from printkit.cli import sheet_options
from printkit.cli.commands.build import build
from printkit.cli.defaults import saved_defaults
from printkit.impose.options import PrintOptions
from printkit.model.units import PAPERS
from printkit.studio import Refusal
from printkit.studio.printing import PrintForm


@click.command(add_help_option=False)
@sheet_options.sheets
def _sheets(**settings: Any) -> PrintOptions:
    return sheet_options.print_options(settings)


def print_form() -> PrintForm:
    """The fields start with the person's own defaults."""
    saved = saved_defaults(build)
    return PrintForm([_field(option, saved) for option in _sheets.params if isinstance(option, click.Option)], _read)


def _field(option: click.Option, saved: Mapping[str, str]) -> dict[str, Any]:
    name = option.opts[0].removeprefix("--")
    words = PAPERS if name == "paper" else option.type.choices if isinstance(option.type, click.Choice) else ()
    value = saved.get(name, option.default if isinstance(option.default, str) else "")
    if option.is_flag:
        value = "true" * click.BOOL.convert(value or False, None, None)
    return {"name": name, "type": "flag" if option.is_flag else "|".join(words), "help": option.help, "value": value}


def _read(values: Mapping[str, str]) -> PrintOptions:
    options = {option.opts[0]: option for option in _sheets.params if isinstance(option, click.Option)}
    given = {f"--{name}": value for name, value in values.items() if value}
    words = [flag if options[flag].is_flag else f"{flag}={value}" for flag, value in given.items()]
    try:
        with _sheets.make_context("print", words) as context:
            return _sheets.invoke(context)
    except click.UsageError as error:
        raise Refusal(error.format_message().replace("--", "")) from None
