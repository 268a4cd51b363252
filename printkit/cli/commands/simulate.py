"""`printkit simulate`: plays many games between bots."""

from typing import TYPE_CHECKING, Any

import click

from printkit.cli import options
from printkit.cli.commands.play import filled_seats, table_options, with_expansions, with_these

if TYPE_CHECKING:
    from printkit.model.kit import Kit
    from printkit.playtest.simulate import Plan, Result

_MOST_LOGS = 10


@click.command()
@table_options
@with_expansions
@click.option("--games", type=click.IntRange(1), default=100, show_default=True, metavar="N", help="How many to play.")
@click.option(
    "--seed", type=int, default=0, show_default=True, metavar="N", help="The first game's seed; each next one adds 1."
)
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="BOT",
    help="random, greedy, search or search:EFFORT, one a seat; the last fills the rest. "
    "Default: random; for probes, greedy.",
)
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes to use. Default: one for each core.")
@click.option(
    "--move-limit",
    type=click.IntRange(1),
    default=50_000,
    show_default=True,
    metavar="N",
    help="Give a game up after this many moves.",
)
@click.option("--probe", is_flag=True, help="Also look for simple strategies that win more than their share.")
@click.option(
    "--strategy", "strategies", multiple=True, metavar="KEY", help="Probe just this, like shun:move:grow. Repeatable."
)
@click.option(
    "--probe-games",
    type=click.IntRange(1),
    default=1200,
    show_default=True,
    metavar="N",
    help="About how many games the probes may play.",
)
@click.option(
    "--against-edition", type=click.IntRange(1), metavar="N", help="Beside it, this edition on the same seeds."
)
@click.option("--against-variant", metavar="NAME", help="Beside it, this variant on the same seeds; or none.")
@options.as_json
@click.option(
    "--report",
    "report_file",
    type=click.Path(dir_okay=False),
    metavar="FILE",
    help="Also write an HTML report with plots.",
)
@options.output()
def simulate(
    game: str,
    players: int | None,
    variant: str | None,
    edition: int | str,
    expansions: tuple[str, ...],
    games: int,
    seed: int,
    bots: tuple[str, ...],
    jobs: int | None,
    move_limit: int,
    probe: bool,
    strategies: tuple[str, ...],
    probe_games: int,
    against_edition: int | None,
    against_variant: str | None,
    as_json: bool,
    report_file: str | None,
    output: str,
) -> None:
    """Play many games between bots, and report on the balance. The logs of games that fail go into DIR."""
    import os
    from pathlib import Path

    from printkit.cli.console import echo_json, report
    from printkit.engine.compile.loading import require_rules
    from printkit.match.bots import usual_bot
    from printkit.model.problems import Problem
    from printkit.playtest.report import report_html, report_text
    from printkit.playtest.simulate import Plan
    from printkit.playtest.watchdog import running
    from printkit.read.sources import load
    from printkit.write.output.folder_names import place_of
    from printkit.write.output.single_file import write_file, write_report

    kit = with_these(load(game, edition=edition), expansions)
    require_rules(kit)
    probing = probe_games * bool(probe or strategies)
    tables = [(kit, variant)]
    if against_edition or against_variant:
        other = None if against_variant == "none" and "none" not in kit.variants else against_variant or variant
        tables.append((with_these(load(game, edition=against_edition or edition), expansions), other))
        if (tables[1][0].edition, other) == (kit.edition, variant):
            report(kit.warnings)
            raise click.UsageError(f"that would compare edition {kit.edition} with itself; name another, or a variant")
    report(list(dict.fromkeys(warning for each, _ in tables for warning in each.warnings if each.editions[1:])))
    with running(kit):
        bots = bots or (usual_bot(kit, "random") if probing else "random",)
    seated = [(kit, variant, filled_seats(kit, players, variant, bots, people=False)) for kit, variant in tables]
    results = list[dict[str, Any]]()
    failed = []
    for kit, variant, seats in seated:
        plan = Plan(games, len(seats), tuple(seats), seed, variant, move_limit)
        result, failures = _simulated(kit, plan, jobs or os.cpu_count() or 1, probing, strategies)
        failed += [("against-" * bool(results), each) for each in failures]
        results.append(result)
    _refuse_unknown(strategies, results)
    if report_file:
        write_report(Path(report_file), report_html(results))
    if as_json:
        echo_json(results[0] | ({"against": results[1]} if results[1:] else {}))
    else:
        click.echo(report_text(results))
    for prefix, each in failed[:_MOST_LOGS]:
        assert each.failure and each.log
        name, source = place_of(tables[0][0], Path(output))
        write_file(path := Path(output, name, f"{prefix}failed-seed-{each.seed}.json"), each.log.text(), source)
        message = f"seed {each.seed}: {each.failure.message}; replay it with: printkit play {game} --resume {path}"
        report([Problem(each.failure.where, message)])
    if failed:
        raise SystemExit(1)


def _refuse_unknown(strategies: tuple[str, ...], results: list[dict[str, Any]]) -> None:
    """A strategy may be of only one of the two that are compared."""
    unknown = [result.get("probing", {}).get("unknown", {}) for result in results]
    for key in strategies:
        if all(key in each for each in unknown):
            raise click.UsageError(f"no seat can follow the strategy '{key}'; {unknown[0][key]}")


def _simulated(
    kit: "Kit", plan: "Plan", jobs: int, probe_games: int, strategies: tuple[str, ...]
) -> tuple[dict[str, Any], list["Result"]]:
    """The figures, and the games that failed. A game that fails without a probe is not probed."""
    from printkit.cli.console import progress
    from printkit.pages.examples.optional_rules import rules_left_out
    from printkit.pages.library import Library
    from printkit.playtest import simulate as simulation
    from printkit.playtest.probes import Prober
    from printkit.playtest.statistics import summarise

    library = Library([kit])
    titles = library.titles_of(kit)
    left_out = rules_left_out(library, kit, plan.variant)
    with progress(least_steps=2) as stage:
        outcomes = simulation.simulate(kit, plan, jobs, stage("Playing", plan.games))
        result = summarise(kit, plan, outcomes, titles, left_out)
        failed: list[Result] = [outcome for outcome in outcomes if outcome.failure]
        if probe_games and not failed:
            with simulation.runner(kit, jobs, stage("Probing", probe_games)) as run:
                prober = Prober(kit, plan, run, outcomes)
                result |= prober.probe(probe_games, strategies, titles)
            failed = prober.crashes
    return result, failed
