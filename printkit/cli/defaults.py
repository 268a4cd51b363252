"""A person's own defaults for the options about their printer, which are kept in their configuration folder."""

import os
from collections.abc import Mapping
from pathlib import Path

import click

NAMES = ("paper", "sides", "flip", "back-offset", "bleed", "gap", "margin", "cut-lines", "ink", "dpi")


def defaults_file() -> Path:
    import platformdirs

    return Path(os.environ.get("PRINTKIT_CONFIG") or platformdirs.user_config_path("printkit") / "defaults.yaml")


def saved_defaults(command: click.Command) -> dict[str, str]:
    """Reads the file. `command` has all the options, and checks their values."""
    if not (path := defaults_file()).is_file():
        return {}
    from printkit.model.element_keys import Key
    from printkit.model.problems import InputError
    from printkit.read.yaml_fields import Reader

    reader = Reader()
    nodes = reader.fields(reader.parse_file(path), dict.fromkeys(NAMES, Key("word", "")), "this file").nodes
    saved = {name: reader.text(node, f"'{name}'") for name, node in nodes.items()}
    for option in command.params:
        if (name := str(option.name).replace("_", "-")) in saved:
            try:
                option.type.convert(saved[name], None, None)
            except click.BadParameter as error:
                reader.report(nodes[name].where, f"{name}: {error.message}")
    if reader.problems:
        raise InputError(reader.problems)
    return saved


def default_map(saved: Mapping[str, str]) -> dict[str, object]:
    """Click's defaults for each command that prints at home. A site's downloads are for other people's printers."""
    values = {name.replace("-", "_"): value for name, value in saved.items()}
    return {**dict.fromkeys(("build", "calibrate", "check", "rulebook"), values), "export": {"cut": values}}


def as_options(saved: Mapping[str, str]) -> str:
    def typed(name: str, value: str) -> str:
        if name == "cut-lines":
            return "--cut-lines" if click.BOOL.convert(value, None, None) else "--no-cut-lines"
        return f"--{name} {value}"

    return " ".join(typed(name, value) for name, value in saved.items())


def say_which_apply() -> None:
    """Names the defaults that this command is using, so that no print differs for a reason that cannot be seen."""
    context = click.get_current_context()
    used = {
        name.replace("_", "-"): value
        for name, value in (context.default_map or {}).items()
        if context.get_parameter_source(name) is click.core.ParameterSource.DEFAULT_MAP
    }
    if used and not context.params.get("as_json"):
        click.echo(f"using your defaults: {as_options(used)}")
