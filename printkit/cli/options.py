"""Options that several commands share."""

import dataclasses
import functools
import re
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


def _language(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    from printkit.model.languages import language_code

    try:
        return None if value is None else language_code(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _encoding(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    from printkit.read.text import codec

    try:
        if value is not None:
            codec(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return value


def _edition(ctx: click.Context, param: click.Parameter, value: str) -> int | str:
    if value != "newest" and not (value.isdecimal() and len(value) < 5):
        raise click.BadParameter(f"'{value}' is not an edition; give its number, or newest")
    return value if value == "newest" else int(value)


def _grid(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    if not (match := re.fullmatch(r"\s*([1-9][0-9]?)\s*[xX×]\s*([1-9][0-9]?)\s*", value)):
        raise click.BadParameter(f"'{value}' is not a grid; give the columns and the rows, like 3x3")
    return int(match[1]), int(match[2])


def _pages(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[range, ...]:
    parts = (
        [re.fullmatch(r"\s*([0-9]{1,6})\s*(?:([-–])\s*([0-9]{0,6}))?\s*", part) for part in value.split(",")]
        if value
        else []
    )
    ranges = tuple(range(int(p[1]), int(p[3] or (999_999 if p[2] else p[1])) + 1) for p in parts if p)
    if len(ranges) < len(parts) or not all(ranges):
        raise click.BadParameter(f"'{value}' is not a list of pages; write it like 2,5-8 or 3-")
    return ranges


language = click.option(
    "--lang", "language", metavar="CODE", callback=_language, help="Use the game's translation, like de."
)
translations = click.option(
    "--also-lang",
    "translations",
    metavar="CODE",
    multiple=True,
    callback=lambda ctx, param, codes: tuple(_language(ctx, param, code) for code in codes),
    help="Publish this translation too, with a language switch. Repeatable.",
)
edition = click.option(
    "--edition", metavar="N", default="newest", callback=_edition, help="The game's edition. Default: the newest."
)
# Each of these has the name of a field of TableOptions.
_table_options = Together(
    edition,
    click.option(
        "--size", type=Measure("size"), help="Without a layout: a card size, or WxH. Default: detected, or poker."
    ),
    click.option("--sheet", metavar="NAME", help="For a table: only this sheet of the workbook."),
    click.option(
        "--skip-sheet", "skip_sheets", metavar="NAME", multiple=True, help="For a table: not this sheet. Repeatable."
    ),
    click.option("--count-column", metavar="NAME", help="For a table: the column of copies, or none."),
    click.option(
        "--theme",
        type=click.Choice(["classic", "bold", "parchment", "plain"], case_sensitive=False),
        default="classic",
        help="For a table: how the cards look. Default: classic.",
    ),
    click.option(
        "--encoding",
        metavar="NAME",
        callback=_encoding,
        help="The encoding of text files that are not Unicode, like windows-1251. Default: detected.",
    ),
    click.option(
        "--picture-bleed",
        type=Measure("mm"),
        help="For pictures or a PDF: the bleed that the cards already have. Default: detected.",
    ),
)
# And each of these, that of a field of PdfOptions.
_pdf_options = Together(
    click.option(
        "--backs",
        default="",
        metavar="FILE",
        help="For a PDF: a PDF of backs, or alternate, last or none. Default: detected.",
    ),
    click.option(
        "--mirror",
        type=click.Choice(["columns", "rows", "none"], case_sensitive=False),
        help="For a PDF: what is reversed on its pages of backs. Default: detected.",
    ),
    click.option(
        "--grid", metavar="COLUMNSxROWS", callback=_grid, help="For a PDF: the cards on a page. Default: detected."
    ),
    click.option("--pages", metavar="LIST", callback=_pages, help="For a PDF: only these pages, like 2,5-8."),
)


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
    """Options on how tables, pictures and PDFs are read. The command gets them as one TableOptions, named `table`."""

    @functools.wraps(command)
    def gathered(**given: Any) -> Any:
        from printkit.read.options import TableOptions
        from printkit.read.pdf.options import PdfOptions

        given["pdf"] = PdfOptions(**{field.name: given.pop(field.name) for field in dataclasses.fields(PdfOptions)})
        # --bleed is a printing option, which the command passes on itself.
        names = {field.name for field in dataclasses.fields(TableOptions)} - {"bleed"}
        table = TableOptions(**{name: given.pop(name) for name in names})
        return command(table=table, **given)

    return Together(_table_options, _pdf_options, hidden_rows)(gathered)
