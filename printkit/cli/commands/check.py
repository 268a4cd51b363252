"""`printkit check`: finds what would print badly."""

from typing import TYPE_CHECKING, Any

import click

from printkit.cli import expansion_options, options, sheet_options

if TYPE_CHECKING:
    from printkit.impose.options import PrintOptions
    from printkit.model.kit import Kit
    from printkit.model.problems import Problem
    from printkit.read.options import TableOptions


@click.command()
@click.argument("sources", nargs=-1, metavar="[GAME|TABLE|PICTURES|PDF]...")
@options.as_json
@sheet_options.sheets
@expansion_options.expansions
@options.reading
@options.language
def check(
    sources: tuple[str, ...],
    as_json: bool,
    expansions: expansion_options.Expansions,
    table: "TableOptions",
    language: str | None,
    **settings: Any,
) -> None:
    """Find what would print badly, without writing anything. Expansions and earlier editions must build too."""
    from dataclasses import replace

    from printkit.cli.console import echo_json, report
    from printkit.model.parts import parts_of
    from printkit.model.problems import InputError, counted
    from printkit.read.sources import built_in_ids, load
    from printkit.read.translation.localise import toolkit_remarks
    from printkit.write.check import check as check_kit

    print_options = sheet_options.print_options(settings)
    problems = []
    hints = []
    games = []
    reading = replace(table, bleed=print_options.bleed)
    for source in sources or built_in_ids():
        try:
            kit = load(source, reading, language=language)
            chosen = expansions.of(kit)
        except InputError as error:
            problems += error.problems
            continue
        is_only_rules = not kit.components and kit.docs is not None
        found = [replace(warning, warning=False) for warning in kit.warnings]
        found += [] if is_only_rules else check_kit(chosen if chosen.included else kit, print_options)
        found += [remark for remark in kit.remarks if not remark.warning] + list(kit.undecided)
        found += _setup_problems(kit) if kit.zones else []
        found += _untranslated_pages(kit) if language else []
        if click.get_current_context().get_parameter_source("edition") is click.core.ParameterSource.DEFAULT:
            found += _faults_of_earlier_editions(source, kit.editions[:-1], reading, print_options, found)
        hints += [remark for remark in kit.remarks if remark.warning]
        hints += (
            [remark for each in (chosen, *kit.selections()) for remark in toolkit_remarks(each)] if language else []
        )
        hints = list(dict.fromkeys(hints))
        problems += found
        sets = [*([] if chosen.without_base else [""]), *(chosen.included or ())]
        games.append({"game": kit.id, "pieces": sum(part.count for name in sets for part in parts_of(kit, name))})
        if not as_json:
            for note in kit.notes:
                click.echo(note)
            state = "there are no pieces to print yet" if is_only_rules else "ready to print"
            click.echo(f"{kit.id}: {counted(len(found), 'problem') if found else state}")
    if as_json:
        data = {"games": games, "problems": [problem.to_data() for problem in problems]}
        echo_json(data | ({"warnings": [hint.to_data() for hint in hints]} if hints else {}))
    else:
        report(problems + hints)
    if problems:
        raise SystemExit(1)


def _setup_problems(kit: "Kit") -> "list[Problem]":
    from printkit.verify.plain.setups import setup_problems

    return setup_problems(kit)


def _untranslated_pages(kit: "Kit") -> "list[Problem]":
    from printkit.model.problems import InputError
    from printkit.pages.translations import untranslated_pages

    try:
        return untranslated_pages(kit)
    except InputError as error:
        return error.problems


def _faults_of_earlier_editions(
    source: str, editions: tuple[int, ...], reading: "TableOptions", printing: "PrintOptions", known: "list[Problem]"
) -> "list[Problem]":
    """Finds only what would stop a build or a site. Small print that a later edition corrected is not reported."""
    from dataclasses import replace

    from printkit.model.problems import InputError
    from printkit.read.sources import load
    from printkit.write.check import faults

    found = []
    for edition in editions:
        try:
            kit = load(source, reading, edition=edition)
            problems = [*kit.undecided, *faults(kit, printing)]
        except InputError as error:
            problems = error.problems
        found += [replace(each, message=f"edition {edition}: {each.message}") for each in problems if each not in known]
    return found
