"""`printkit play` and `printkit conform`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import click

from printkit.cli import options

if TYPE_CHECKING:
    from printkit.model.kit import Kit

table_options = options.Together(
    click.argument("game"),
    click.option("--players", type=int, metavar="N", help="Default: one for each seat named, or the fewest allowed."),
    click.option("--variant", metavar="NAME", help="One of the game's variants."),
    options.edition,
)
with_expansions = click.option(
    "--with", "expansions", multiple=True, metavar="EXPANSION", help="Play with this expansion. It can be repeated."
)


def with_these(kit: "Kit", expansions: tuple[str, ...]) -> "Kit":
    try:
        return kit.including(expansions)
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def filled_seats(
    kit: "Kit", players: int | None, variant: str | None, named: tuple[str, ...], people: bool
) -> list[str]:
    """One name for each seat; the last name given fills the seats that are left."""
    from printkit.engine.state.starting import start, wrong_table
    from printkit.match.bots import BOTS, is_bot
    from printkit.playtest.watchdog import running

    seats = [name.strip().lower() for group in named for name in group.split(",")]
    if unknown := [name for name in seats if not is_bot(name) and not (people and name == "human")]:
        allowed = [*["human"] * people, *BOTS, "search:EFFORT"]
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
@table_options
@with_expansions
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="WHO",
    help="human, random, greedy, search or search:EFFORT; one for each seat in turn. Default: you against bots.",
)
@click.option("--seed", type=int, help="Makes the dice repeatable.")
@click.option("--resume", type=click.Path(dir_okay=False), metavar="FILE", help="Go on with a saved game.")
@click.option("--web", is_flag=True, help="Play in a browser, on the printed pieces. It reloads on each save.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="With --web: the port.")
def play(
    game: str,
    players: int | None,
    variant: str | None,
    edition: int | str,
    expansions: tuple[str, ...],
    seats: tuple[str, ...],
    seed: int | None,
    resume: str | None,
    web: bool,
    port: int,
) -> None:
    """Play with people and bots: at this terminal, where help lists the commands, or in a browser."""
    from dataclasses import replace
    from pathlib import Path

    from printkit.cli.terminal import play_at_terminal
    from printkit.match.bots import usual_bot
    from printkit.match.match import Match
    from printkit.match.saved_game import Log
    from printkit.playtest.save_files import Saver, read_log
    from printkit.playtest.watchdog import running
    from printkit.read.sources import load

    kit = with_these(load(game, edition=edition), expansions)
    log, kit = read_log(Path(resume), kit) if resume else (Log(kit.id, 0, variant), kit)
    if edition not in ("newest", kit.edition):
        raise click.UsageError(f"that game was saved under edition {kit.edition}; leave --edition out")
    if resume and expansions and {*expansions} != {*log.expansions}:
        raise click.UsageError("a saved game goes on with its own expansions; leave --with out")
    players = log.players or players
    is_free = kit.rules is None and bool(kit.zones)
    if is_free and not web:
        raise click.UsageError(f"{kit.name} has no rules.py, so it is played on a free table in a browser; add --web")
    with running(kit):
        default = ("human",) if is_free else ("human", usual_bot(kit, "random"))[: players or kit.players[0]]
    named = filled_seats(kit, players, log.variant, seats or tuple(log.seats) or default, people=True)
    if is_free and {*named} != {"human"}:
        raise click.UsageError(f"{kit.name} has no rules.py, which bots need; leave --seat out")
    if not web:
        saver = Saver(Path(resume) if resume else None)
        play_at_terminal(kit, lambda: Match(kit, named, log.variant, seed, log.moves, log.start, log.paper), saver)
        return
    asked = {"seats": ",".join(named), "variant": variant, "edition": kit.edition, "seed": seed}
    asked["expansions"] = ",".join(expansions) or None
    is_given = not resume and (seats or players or variant or expansions or seed is not None or edition != "newest")
    _play_in_browser(game, port, asked if is_given else {}, replace(log, seats=named).text() if resume else None)


def _play_in_browser(game: str, port: int, setup: Mapping[str, object], saved: str | None) -> None:
    """`setup` starts a game at once, and `saved` goes on with one. Runs until Ctrl-C."""
    from urllib.parse import urlencode

    from printkit.cli.serving import serve
    from printkit.play.server import PlayServer
    from printkit.read.sources import load

    server = PlayServer(port, urlencode({key: value for key, value in setup.items() if value is not None}), saved)
    announcement = "Open {url} to play. Saves reload it, and Ctrl-C stops."
    serve(server, [game], lambda: server.offer(load(game, edition="newest")), announcement)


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
@options.edition
def conform(games: tuple[str, ...], count: int, seed: int, edition: int | str) -> None:
    """Check on random games that a game's rules.py keeps the engine's contract."""
    from printkit.cli.console import report
    from printkit.engine.compile.loading import require_rules
    from printkit.pages.library import Library
    from printkit.playtest.conformance import conformance
    from printkit.read.sources import built_in_ids, load

    failed = False
    for kit in (load(game, edition=edition) for game in games or built_in_ids()):
        require_rules(kit)
        problems = conformance(kit, count, seed, Library([kit]).book_of(kit).rules or None)
        report(problems)
        click.echo(f"{kit.id}: {'breaks' if problems else 'keeps'} the contract")
        failed |= bool(problems)
    if failed:
        raise SystemExit(1)
