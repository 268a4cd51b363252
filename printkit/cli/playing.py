"""Commands that play: play, simulate and conform."""

from typing import TYPE_CHECKING

import click

from printkit.cli import options

if TYPE_CHECKING:
    from printkit.model.kit import Kit

_BOTS = ("random", "greedy", "search")
_table_options = options.Together(
    click.argument("game"),
    click.option("--players", type=int, metavar="N", help="Default: one for each seat named, or the fewest allowed."),
    click.option("--variant", metavar="NAME", help="One of the game's variants."),
)


def _seats(
    kit: "Kit", players: int | None, variant: str | None, named: tuple[str, ...], allowed: tuple[str, ...]
) -> list[str]:
    """One name for each seat; the last name given fills the seats that are left."""
    from printkit.engine.loading import start, wrong_table
    from printkit.playtest.watchdog import running

    seats = [name.strip().lower() for group in named for name in group.split(",")]
    if unknown := [name for name in seats if name not in allowed]:
        raise click.UsageError(f"'{unknown[0]}' cannot take a seat; use one of: {', '.join(allowed)}")
    players = max(len(seats), kit.players[0]) if players is None else players
    if mistake := wrong_table(kit, players, variant):
        raise click.UsageError(mistake)
    with running(kit):
        start(kit, players, variant)
    if len(seats) > players:
        raise click.UsageError(f"{len(seats)} seats are named for {players} players; name fewer")
    return seats + seats[-1:] * (players - len(seats))


@click.command()
@_table_options
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="WHO",
    help="human, random, greedy or search; one for each seat in turn. Default: you against bots.",
)
@click.option("--seed", type=int, help="Makes the dice repeatable.")
@click.option("--resume", type=click.Path(dir_okay=False), metavar="FILE", help="Go on with a saved game.")
def play(
    game: str, players: int | None, variant: str | None, seats: tuple[str, ...], seed: int | None, resume: str | None
) -> None:
    """Play at this terminal, with people and bots. Type help at the prompt."""
    from pathlib import Path

    from printkit.cli.terminal import play_at_terminal
    from printkit.engine.loading import rules_of
    from printkit.engine.log import Log
    from printkit.engine.match import Match
    from printkit.playtest.logs import read_log
    from printkit.playtest.watchdog import running
    from printkit.read.sources import load

    kit = load(game)
    log = read_log(Path(resume), kit) if resume else Log(kit.id, 0, variant)
    players = log.players or players
    with running(kit):
        default = ("human", "greedy" if rules_of(kit).rate else "random")[: players or kit.players[0]]
    named = _seats(kit, players, log.variant, seats or tuple(log.seats) or default, ("human", *_BOTS))
    play_at_terminal(kit, lambda: Match(kit, named, log.variant, seed, log.moves))


@click.command()
@_table_options
@click.option("--games", type=click.IntRange(1), default=100, show_default=True, metavar="N", help="How many to play.")
@click.option(
    "--seed", type=int, default=0, show_default=True, metavar="N", help="The first game's seed; each next one adds 1."
)
@click.option(
    "--bot",
    "bots",
    multiple=True,
    default=["random"],
    metavar="BOT",
    help="random (the default), greedy or search. Repeat it for each seat in turn.",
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
    games: int,
    seed: int,
    bots: tuple[str, ...],
    jobs: int | None,
    move_limit: int,
    as_json: bool,
    report_file: str | None,
    output: str,
) -> None:
    """Play many games between bots, and report on the balance. The logs of games that fail go into DIR."""
    import os
    from pathlib import Path

    from printkit.cli.console import echo_json, progress, report, write_file
    from printkit.model.problems import Problem
    from printkit.playtest import simulate as simulation
    from printkit.playtest.statistics import summarise, table_text
    from printkit.read.sources import load

    kit = load(game)
    seats = _seats(kit, players, variant, bots, _BOTS)
    plan = simulation.Plan(games, len(seats), tuple(seats), seed, variant, move_limit)
    with progress(least_steps=2) as stage:
        outcomes = simulation.simulate(kit, plan, jobs or os.cpu_count() or 1, stage("Playing", games))
    result = summarise(kit, plan, outcomes)
    if report_file:
        from printkit.playtest.report import report_html

        write_file(report_file, report_html(kit.name, result))
    if as_json:
        echo_json(result)
    else:
        click.echo(table_text(result))
    for outcome in [outcome for outcome in outcomes if outcome.failure][:10]:
        assert outcome.failure and outcome.log
        path = Path(output, kit.id, f"failed-seed-{outcome.seed}.json")
        write_file(path, outcome.log.text())
        message = (
            f"seed {outcome.seed}: {outcome.failure.message}; replay it with: printkit play {game} --resume {path}"
        )
        report([Problem(outcome.failure.where, message)])
    if result["failures"]:
        raise SystemExit(1)


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--games",
    "count",
    type=click.IntRange(1),
    default=3,
    show_default=True,
    metavar="N",
    help="Random games for each player count.",
)
@click.option("--seed", type=int, default=0, show_default=True, metavar="N", help="The first game's seed.")
def conform(games: tuple[str, ...], count: int, seed: int) -> None:
    """Check on random games that a game's rules.py keeps the engine's contract."""
    from printkit.cli.console import report
    from printkit.playtest.conformance import conformance
    from printkit.read.sources import built_in_ids, load
    from printkit.rulebook.book import Library

    failed = False
    for kit in map(load, games or built_in_ids()):
        problems = conformance(kit, count, seed, Library([kit]).book_of(kit).rules or None)
        report(problems)
        click.echo(f"{kit.id}: {'breaks' if problems else 'keeps'} the contract")
        failed |= bool(problems)
    if failed:
        raise SystemExit(1)


COMMANDS: tuple[click.Command, ...] = (play, simulate, conform)
