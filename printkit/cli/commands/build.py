"""Commands that make paper: list, build, check and calibrate."""

from typing import TYPE_CHECKING, Any

import click

from printkit.cli import options, sheet_options

if TYPE_CHECKING:
    from printkit.impose.options import PrintOptions
    from printkit.model.problems import Problem
    from printkit.read.options import TableOptions


@click.command("list")
@options.as_json
def list_games(as_json: bool) -> None:
    """List the built-in games."""
    from printkit.cli.console import echo_json
    from printkit.read.sources import built_in, built_in_ids

    kits = [built_in(name) for name in built_in_ids()]
    if as_json:
        echo_json(
            [
                {"id": kit.id, "name": kit.name, "players": kit.players, "minutes": kit.minutes, "credit": kit.credit}
                | {"components": {name: component.count for name, component in kit.components.items()}}
                for kit in kits
            ]
        )
        return
    for kit in kits:
        click.echo(f"{kit.id:<16}{kit.player_range} players  {kit.minutes:>6} min  {kit.name}".replace("–", "-"))


@click.command()
@click.argument("sources", nargs=-1, metavar="[GAME|TABLE|PICTURES]...")
@options.output()
@click.option(
    "--format",
    "formats",
    multiple=True,
    type=click.Choice(["pdf", "svg", "png"], case_sensitive=False),
    help="May be repeated. Default: pdf and svg.",
)
@sheet_options.sheets
@click.option("--only", multiple=True, metavar="COMPONENT[/ID]", help="Print just this component or piece. Repeatable.")
@click.option(
    "--changed-since", type=click.Path(dir_okay=False), metavar="MANIFEST", help="Print only what that build lacks."
)
@click.option("--watch", is_flag=True, help="Rebuild on each save, and serve a preview on localhost.")
@click.option("--port", type=click.IntRange(0, 65535), default=8001, show_default=True, help="The preview's port.")
@options.reading
@options.language
def build(
    sources: tuple[str, ...],
    output: str,
    formats: tuple[str, ...],
    only: tuple[str, ...],
    changed_since: str | None,
    watch: bool,
    port: int,
    table: "TableOptions",
    language: str | None,
    **settings: Any,
) -> None:
    """Write the sheets of games, tables or folders of card pictures. With no argument, of all the built-in games."""
    from pathlib import Path

    from printkit.cli.batch import Batch
    from printkit.write.build import Request

    formats = tuple(dict.fromkeys((*(formats or ("pdf", "svg")), *(["svg"] if watch else []))))
    request = Request(
        sheet_options.print_options(settings),
        formats,
        only,
        Path(changed_since) if changed_since else None,
        table.sheet,
    )
    batch = Batch(sources, table, Path(output), request, language)
    if watch:
        from printkit.cli.watch import watch_build

        watch_build(batch, port)
    elif batch.run()[1]:
        raise SystemExit(1)


@click.command()
@click.argument("sources", nargs=-1, metavar="[GAME|TABLE|PICTURES]...")
@options.as_json
@sheet_options.sheets
@options.reading
@options.language
def check(
    sources: tuple[str, ...],
    as_json: bool,
    table: "TableOptions",
    language: str | None,
    **settings: Any,
) -> None:
    """Find what would print badly, without writing anything. Earlier editions must build too."""
    from dataclasses import replace

    from printkit.cli.console import counted, echo_json, report
    from printkit.model.problems import InputError
    from printkit.read.sources import built_in_ids, load
    from printkit.read.translation.localise import toolkit_remarks
    from printkit.write import build

    print_options, problems, hints, games = sheet_options.print_options(settings), [], [], []
    reading = replace(table, bleed=print_options.bleed)
    for source in sources or built_in_ids():
        try:
            kit = load(source, reading, language=language)
        except InputError as error:
            problems += error.problems
            continue
        found = [replace(warning, warning=False) for warning in kit.warnings] + build.check(kit, print_options)
        found += [remark for remark in kit.remarks if not remark.warning] + list(kit.undecided)
        if click.get_current_context().get_parameter_source("edition") is click.core.ParameterSource.DEFAULT:
            found += _faults_of_earlier_editions(source, kit.editions[:-1], reading, print_options, found)
        hints += [remark for remark in kit.remarks if remark.warning]
        hints += toolkit_remarks(kit) if language else []
        problems += found
        games.append({"game": kit.id, "pieces": sum(component.count for component in kit.components.values())})
        if not as_json:
            click.echo(f"{kit.id}: {counted(len(found), 'problem') if found else 'ready to print'}")
    if as_json:
        data = {"games": games, "problems": [problem.to_data() for problem in problems]}
        echo_json(data | ({"warnings": [hint.to_data() for hint in hints]} if hints else {}))
    else:
        report(problems + hints)
    if problems:
        raise SystemExit(1)


def _faults_of_earlier_editions(
    source: str, editions: tuple[int, ...], reading: "TableOptions", printing: "PrintOptions", known: "list[Problem]"
) -> "list[Problem]":
    """Only what would stop a build or a site: small print that a later edition mended is no fault of today's."""
    from dataclasses import replace

    from printkit.model.problems import InputError
    from printkit.read.sources import load
    from printkit.write.build import faults

    found = []
    for edition in editions:
        try:
            kit = load(source, reading, edition=edition)
            problems = [*kit.undecided, *faults(kit, printing)]
        except InputError as error:
            problems = error.problems
        found += [replace(each, message=f"edition {edition}: {each.message}") for each in problems if each not in known]
    return found


@click.command()
@options.output()
@sheet_options.printer
def calibrate(output: str, **settings: Any) -> None:
    """Write a two-sided page that measures your printer's scale and back offset."""
    from pathlib import Path

    from printkit.impose.calibration import calibration
    from printkit.write.output.single_file import write_file
    from printkit.write.pdf import pdf_bytes

    print_options = sheet_options.print_options(settings)
    if print_options.paper[0] < 160 or print_options.paper[1] < 240:
        raise click.BadParameter("the test page needs upright paper of 160 x 240 mm or more", param_hint="--paper")
    path = Path(output, "calibration.pdf")
    write_file(path, pdf_bytes(calibration(print_options)))
    click.echo(f"Wrote {path}. Print it two-sided at 100%, and follow its steps.")


COMMANDS: tuple[click.Command, ...] = (list_games, build, check, calibrate)
