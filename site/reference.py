"""A MkDocs hook that fills `<!-- reference: NAME -->` in the manual from the code, so that the two cannot differ."""

import inspect
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import click

from printkit import engine
from printkit.cli import main
from printkit.engine.squares import Route
from printkit.engine.things import Thing
from printkit.model import face, limits
from printkit.read import keys
from printkit.rulebook import examples
from printkit.rulebook.macros import Macros


def key_table(table: Mapping[str, face.Key]) -> str:
    def words(key: face.Key) -> str:
        return key.help + (f" One of: {key.type.replace('|', ', ')}." if "|" in key.type else "")

    return "| Key | Meaning |\n| --- | --- |\n" + "\n".join(
        f"| `{name}` | {words(key)} |" for name, key in table.items()
    )


def sections(tables: Mapping[str, Mapping[str, face.Key]]) -> str:
    return "\n\n".join(f"### {name}\n\n{key_table(table)}" for name, table in tables.items())


def commands(command: click.Command, context: click.Context) -> Iterator[str]:
    if isinstance(command, click.Group):
        for name, child in command.commands.items():
            yield from commands(child, click.Context(child, context, name))
    else:
        yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```"


def described(things: Mapping[str, Any]) -> str:
    def entry(name: str, thing: Any) -> str:
        # A game subclasses these, and does not call them.
        is_called = callable(thing) and not (inspect.isclass(thing) and issubclass(thing, Thing | engine.Doubt))
        parameters = inspect.signature(thing).parameters if is_called else None
        call = "" if parameters is None else f"({', '.join(p for p in parameters if p not in ('self', 'cls'))})"
        return f"`{name}{call}`\n:   {' '.join(thing.__doc__.split())}"

    documented = (
        inspect.isfunction,
        inspect.isclass,
        inspect.isdatadescriptor,
        lambda thing: isinstance(thing, cached_property),
        lambda thing: hasattr(thing, "cache_info"),
    )
    return "\n\n".join(
        entry(name, thing)
        for name, thing in things.items()
        if not name.startswith("_") and thing.__doc__ and any(test(thing) for test in documented)
    )


def sections_of(*classes: type) -> str:
    return "\n\n".join(f"**{each.__name__}**\n\n{described(vars(each))}" for each in classes)


REFERENCES = {
    "game": lambda: key_table(keys.GAME),
    "component": lambda: key_table(keys.COMPONENT),
    "face": lambda: key_table(keys.FACE),
    "board": lambda: key_table(keys.BOARD) + "\n\n" + sections(keys.GENERATORS),
    "elements": lambda: key_table(face.COMMON) + "\n\n" + sections(face.ELEMENTS),
    "example": lambda: key_table(examples.KEYS),
    "macros": lambda: "\n".join(f"- {macro.__doc__}" for macro in Macros.names().values()),
    "commands": lambda: "\n\n".join(commands(main, click.Context(main, info_name="printkit", terminal_width=84))),
    "state": lambda: described(vars(engine.State)),
    "rules": lambda: described(vars(engine.Game)),
    "geometry": lambda: sections_of(engine.Square, engine.Region, Route, engine.Hex),
    "helpers": lambda: described(
        {
            name: getattr(engine, name)
            for name in engine.__all__
            if name not in ("State", "Game", "Kit", "Data", "Direction")
        }
    ),
    "limits": lambda: (
        "| Limit | At most |\n| --- | ---: |\n"
        + "\n".join(
            f"| {name.replace('_', ' ').capitalize()} | {value:,} |"
            for name, value in vars(limits).items()
            if name.isupper()
        )
    ),
}


def on_page_markdown(markdown: str, **_: Any) -> str:
    return re.sub(r"(?m)^<!-- reference: (\w+) -->$", lambda match: REFERENCES[match[1]](), markdown)
