"""Rewrites what follows each `<!-- reference: NAME -->` in the manual from the code: python site/reference.py"""

import inspect
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import click

from printkit import engine
from printkit.cli import main
from printkit.cli.options import Measure
from printkit.engine.declare.pieces import Thing
from printkit.engine.geometry.open_cells import OpenCell
from printkit.engine.geometry.squares import ShortestWays
from printkit.model import element_keys, limits
from printkit.pages.examples import example
from printkit.pages.macros import Macros
from printkit.read.layout import keys, zones

MANUAL = Path(__file__).parent / "docs" / "manual"
# A command that shares fewer options than this with `build` describes them again.
FEWEST_SHARED_OPTIONS = 8
LIMIT_NAMES = {
    "COPIES": "Pieces in a kit, counting every copy",
    "ROWS": "Rows in a table",
    "COLUMNS": "Columns in a table",
    "CELLS": "Cells in a table",
    "SHEETS": "Sheets in a workbook",
    "CELL_LETTERS": "Characters in a cell",
    "TEXT_FILE_BYTES": "Bytes in a text file or an SVG file",
    "YAML_FILE_BYTES": "Bytes in a YAML file of a layout or a translation",
    "BINARY_FILE_BYTES": "Bytes in a workbook, a Word file, a picture or a font",
    "WORKBOOK_UNPACKED_BYTES": "Bytes in a workbook once it is unzipped",
    "WORD_UNPACKED_BYTES": "Bytes in a Word file once it is unzipped, and in the pictures that it shows",
    "WORD_ELEMENTS": "XML elements in a Word file",
    "NESTING": "Levels of nesting in YAML, JSON, SVG or faces",
    "YAML_NODES": "Values in a YAML file, with its aliases expanded",
    "PICTURE_PIXELS": "Pixels in a picture",
    "PDF_BYTES": "Bytes in a PDF",
    "PDF_PAGES": "Pages in a PDF",
    "PDF_PAGE_BYTES": "Bytes that draw one page of a PDF, without its pictures and fonts",
    "PDF_PICTURE_PIXELS": "Pixels in a picture inside a PDF",
    "SVG_ELEMENTS": "Elements in an SVG file",
    "BOARD_SPACES": "Spaces on a board",
    "ROUTES": "Routes on a board",
    "ROUTE_SEGMENTS": "Segments of routes on a board",
    "REPEATS": "Copies drawn by one `repeat`",
    "ZONES": "Entries under `zones`",
    "SETUP_LINES": "Moves in `setup`",
    "MOVE_LETTERS": "Characters in a plain move",
    "SHAPES_ON_A_FACE": "Shapes on a face",
    "LENGTH_MM": "Millimetres in any length",
    "PAGES": "Pages in a kit",
}
_REFERENCE = re.compile(r"(?ms)^<!-- reference: (\w+) -->$(?:(?:(?!<!-- reference:).)*?^<!-- end of reference -->$)?")


def key_table(table: Mapping[str, element_keys.Key]) -> str:
    def words(key: element_keys.Key) -> str:
        return key.help + (f" One of: {key.type.replace('|', ', ')}." if "|" in key.type else "")

    return "| Key | Meaning |\n| --- | --- |\n" + "\n".join(
        f"| `{name}` | {words(key)} |" for name, key in table.items()
    )


def sections(tables: Mapping[str, Mapping[str, element_keys.Key]]) -> str:
    return "\n\n".join(f"### {name}\n\n{key_table(table)}" for name, table in tables.items())


def option_row(option: click.Option) -> str:
    choices = getattr(option.type, "choices", ())
    kind = option.type.name if isinstance(option.type, Measure) else "n" if "int" in option.type.name else option.name
    value = "" if option.is_flag else f" {option.metavar or kind.upper()}"
    words = (option.help or "") + (f" One of: {', '.join(choices)}." if choices else "")
    words += f" Default: `{option.default}`." if option.show_default else ""
    return f"| `{', '.join(option.opts)}{value}` | {words.strip()} |"


def options_of(command: click.Command) -> dict[str, str]:
    """The row of each option, by its long name."""
    options = (each for each in command.params if isinstance(each, click.Option) and not each.hidden)
    return {option.opts[-1]: option_row(option) for option in options}


def commands(command: click.Command, path: str) -> Iterator[str]:
    """Not click's own help, whose layout differs between its versions. The options of `build` are described once."""
    if isinstance(command, click.Group):
        for name in command.list_commands(context := click.Context(command)):
            yield from commands(command.get_command(context, name), f"{path} {name}")
        return
    given = [each.metavar or each.name.upper() for each in command.params if isinstance(each, click.Argument)]
    parts = [f"## {path}", f"`{' '.join([path, *given])}`", inspect.cleandoc(command.help or "")]
    options = options_of(command)
    build = main.get_command(click.Context(main), "build")
    shared = [] if command is build else [name for name, row in options.items() if options_of(build).get(name) == row]
    if len(shared) < FEWEST_SHARED_OPTIONS:
        shared = []
    if rows := [row for name, row in options.items() if name not in shared]:
        parts.append("\n".join(["| Option | Meaning |", "| --- | --- |", *rows]))
    if shared:
        names = ", ".join(f"`{name}`" for name in shared)
        parts.append(f"It also takes these options of [`build`](#printkit-build): {names}.")
    yield "\n\n".join(parts)


def described(things: Mapping[str, Any]) -> str:
    def entry(name: str, thing: Any) -> str:
        # A game subclasses these, and does not call them.
        is_called = callable(thing) and not (
            inspect.isclass(thing) and issubclass(thing, Thing | engine.Doubt | engine.Effects)
        )
        parameters = inspect.signature(thing).parameters if is_called else None
        call = "" if parameters is None else f"({', '.join(p for p in parameters if p not in ('self', 'cls'))})"
        return f"- **`{name}{call}`** {' '.join(thing.__doc__.split())}"

    documented = (
        inspect.isfunction,
        inspect.isclass,
        inspect.isdatadescriptor,
        lambda thing: isinstance(thing, cached_property),
        lambda thing: hasattr(thing, "cache_info"),
    )
    return "\n".join(
        entry(name, thing)
        for name, thing in things.items()
        if not name.startswith("_") and thing.__doc__ and any(test(thing) for test in documented)
    )


def game_members(for_rules: bool) -> dict[str, Any]:
    """The class has those for writing rules first, and those for playing from `actor` on."""
    members = [*vars(engine.Game).items()]
    split = [*vars(engine.Game)].index("actor")
    return dict(members[:split] if for_rules else members[split:])


def sections_of(*classes: type) -> str:
    return "\n\n".join(f"**{each.__name__}**\n\n{described(vars(each))}" for each in classes)


REFERENCES = {
    "game": lambda: key_table(keys.GAME),
    "component": lambda: key_table(keys.COMPONENT),
    "face": lambda: key_table(keys.FACE),
    "board": lambda: key_table(keys.BOARD) + "\n\n" + sections(keys.GENERATORS),
    "elements": lambda: key_table(element_keys.COMMON) + "\n\n" + sections(element_keys.ELEMENTS),
    "zone": lambda: key_table(zones.ZONE),
    "example": lambda: key_table(example.KEYS),
    "macros": lambda: "\n".join(f"- {macro.__doc__}" for macro in Macros.names().values()),
    "commands": lambda: "\n\n".join(commands(main, "printkit")),
    "rules": lambda: described(game_members(for_rules=True)),
    "state": lambda: described(game_members(for_rules=False)),
    "geometry": lambda: sections_of(engine.Square, engine.Region, ShortestWays, engine.Hex, OpenCell, engine.Route),
    "zones": lambda: sections_of(engine.OpenTable, engine.OnPieces, engine.Routes, engine.Purse, engine.Sheet),
    "helpers": lambda: described(
        {name: getattr(engine, name) for name in engine.__all__ if name not in ("Game", "Kit", "Data", "Direction")}
    ),
    "limits": lambda: (
        "| Limit | At most |\n| --- | ---: |\n"
        + "\n".join(f"| {LIMIT_NAMES[name]} | {value:,} |" for name, value in vars(limits).items() if name.isupper())
    ),
}


def refreshed(page: str) -> str:
    def filled(match: re.Match[str]) -> str:
        return f"<!-- reference: {match[1]} -->\n\n{REFERENCES[match[1]]()}\n\n<!-- end of reference -->"

    return _REFERENCE.sub(filled, page)


if __name__ == "__main__":
    for file in MANUAL.rglob("*.md"):
        file.write_text(refreshed(file.read_text("utf-8")), "utf-8", newline="\n")
