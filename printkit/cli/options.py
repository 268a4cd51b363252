"""Options that several commands share."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


class Measure(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A paper, a card size, an offset or a length."""

    def __init__(self, name: str) -> None:
        self.name = name

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from printkit.model import units

        try:
            if self.name in ("paper", "size"):
                size = units.size(value, units.PAPERS if self.name == "paper" else units.CARD_SIZES)
                if min(size) < (50 if self.name == "paper" else 25):
                    raise ValueError(f"'{value}' is too small; sizes are in mm unless they end in cm, in or pt")
                return size
            if self.name == "x,y":
                return units.lengths(value, (2,), "two lengths, like 1.5,-0.5")
            if (length := units.length(value)) < 0:
                raise ValueError(f"'{value}' is negative; give 0 or more")
            return length
        except ValueError as error:
            self.fail(str(error), param, ctx)


class Group(click.Group):
    """Refuses an option that takes one value and is given twice. Click would silently keep the last."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command:
            own = click.Context(command, ctx, name, resilient_parsing=True)
            given = command.make_parser(own).parse_args(list(rest))[2]
            single = (each for each in given if isinstance(each, click.Option) and not (each.multiple or each.is_flag))
            if twice := next((option.opts[-1] for option in single if given.count(option) > 1), None):
                advice = "choose one, or run the command once for each"
                raise click.UsageError(f"{twice} is given more than once, and takes one value; {advice}", own)
        return name, command, rest


class Together:
    """Several options as one decorator."""

    def __init__(self, *options: Callable[[Any], Any]) -> None:
        self.options = options

    def __call__(self, command: F) -> F:
        for option in reversed(self.options):
            command = option(command)
        return command


def choice(flag: str, words: str, text: str) -> Callable[[F], F]:
    """The first of the words is the default."""
    return click.option(
        flag,
        type=click.Choice(words.split(), case_sensitive=False),
        default=words.split()[0],
        show_default=True,
        help=text,
    )


def output(default: str = "build") -> Callable[[F], F]:
    return click.option(
        "-o",
        "--output",
        type=click.Path(file_okay=False),
        metavar="DIR",
        default=default,
        show_default=True,
        help="Where to write.",
    )


as_json = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")
paper = click.option(
    "--paper", type=Measure("paper"), default="a4", show_default=True, help="a4, letter, a3, legal or WxH."
)


def _checked(parse: str) -> Callable[[click.Context, click.Parameter, str | None], str | None]:
    def callback(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
        if value is None:
            return None
        from printkit.read import text
        from printkit.read.translation import languages

        try:
            return languages.language_code(value) if parse == "language" else text.codec(value) and value
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


language = click.option(
    "--lang", "language", metavar="CODE", callback=_checked("language"), help="Use the game's translation, like de."
)


def _edition(ctx: click.Context, param: click.Parameter, value: str) -> int | str:
    if value != "newest" and not (value.isdecimal() and len(value) < 5):
        raise click.BadParameter(f"'{value}' is no edition; give its number, or newest")
    return value if value == "newest" else int(value)


_EDITION: dict[str, Any] = {"metavar": "N", "default": "newest", "callback": _edition}
_EDITION_HELP = "The game's edition. Default: the newest."
edition = click.option("--edition", help=_EDITION_HELP, **_EDITION)
_READING = {
    "edition": ("--edition", _EDITION, _EDITION_HELP),
    "size": ("--size", {"type": Measure("size")}, "For a table or pictures: a card size, or WxH. Default: poker."),
    "sheet": ("--sheet", {"metavar": "NAME"}, "For a table: only this sheet of the workbook."),
    "skip_sheets": ("--skip-sheet", {"metavar": "NAME", "multiple": True}, "For a table: not this sheet. Repeatable."),
    "count_column": ("--count-column", {"metavar": "NAME"}, "For a table: the column of copies, or none."),
    "theme": (
        "--theme",
        {"type": click.Choice(["classic", "bold", "parchment", "plain"], case_sensitive=False), "default": "classic"},
        "For a table: how the cards look. Default: classic.",
    ),
    "encoding": (
        "--encoding",
        {"metavar": "NAME", "callback": _checked("encoding")},
        "Of text tables, like windows-1251. Default: detected.",
    ),
    "picture_bleed": (
        "--picture-bleed",
        {"type": Measure("mm")},
        "For pictures: the bleed that they already have. Default: detected.",
    ),
}


def hidden_rows(command: Callable[..., Any]) -> Callable[..., Any]:
    """The command gets `hidden`, which is skip, keep or empty."""

    @functools.wraps(command)
    def chosen(skip_hidden: bool, keep_hidden: bool, **given: Any) -> Any:
        if skip_hidden and keep_hidden:
            raise click.UsageError("give --skip-hidden or --keep-hidden, not both")
        return command(hidden="skip" if skip_hidden else "keep" if keep_hidden else "", **given)

    return Together(
        click.option("--skip-hidden", is_flag=True, help="Leave out a workbook's hidden rows and columns."),
        click.option("--keep-hidden", is_flag=True, help="Print and publish them like the others."),
    )(chosen)


def reading(command: Callable[..., Any]) -> Callable[..., Any]:
    """Options on how tables and pictures are read. The command gets them as one TableOptions, named `table`."""

    @functools.wraps(command)
    def gathered(hidden: str, **given: Any) -> Any:
        from printkit.read.options import TableOptions

        table = TableOptions(hidden=hidden, **{name: given.pop(name) for name in _READING})
        return command(table=table, **given)

    listed: dict[str, tuple[str, Any, str]] = _READING
    own = (click.option(flag, name, help=text, **more) for name, (flag, more, text) in listed.items())
    return Together(*own, hidden_rows)(gathered)
