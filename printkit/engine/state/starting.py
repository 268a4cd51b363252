"""Starts a game of a kit."""

from collections.abc import Iterable, Iterator

from printkit.engine.compile.loading import rules_of
from printkit.engine.state.data import Chooser
from printkit.engine.state.events import Event
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE
from printkit.model.kit import Kit
from printkit.model.problems import suggest

_MOST_SETUP_MOVES = 10_000


def wrong_table(kit: Kit, players: int | None, variant: str | None) -> str | None:
    """Why this kit cannot be played by so many, or in this variant."""
    kit = as_played(kit)
    if players is not None and not kit.players[0] <= players <= kit.players[1]:
        ranges = {name: kit.including([name]).players for name in kit.expansions if kit.whole.included is None}
        roomier = [name for name, (fewest, most) in ranges.items() if fewest <= players <= most]
        advice = "choose a number in that range" + "".join(f", or add the expansion '{name}'" for name in roomier[:1])
        return f"{kit.name} is for {kit.player_range} players, not {players}; {advice}"
    if variant is not None and variant not in kit.variants:
        return f"{kit.name} has no variant '{variant}'; {suggest(variant, kit.variants)}"
    return None


def every_table(kit: Kit) -> Iterator[tuple[Kit, int, str | None]]:
    """Each of the kit's `selections`, with each number of players and each variant."""
    for played in kit.selections():
        for players in range(played.players[0], played.players[1] + 1):
            yield from ((played, players, variant) for variant in (None, *kit.variants))


def wrong_edition(kit: Kit, edition: object) -> str | None:
    """Why what was stored under this edition cannot be opened with this kit."""
    if edition not in kit.editions:
        return f"{kit.name} has no edition {edition}"
    if edition != kit.edition:
        return f"this is of edition {edition}, not {kit.edition}; use printkit.load(game, edition={edition})"
    return None


def as_played(kit: Kit, expansions: Iterable[str] | None = None) -> Kit:
    """The kit with these expansions; by default those that it was narrowed to, or else none."""
    return kit.including(kit.included or () if expansions is None else expansions)


def in_play_with(game: Game, expansion: str) -> bool:
    """Whether this game is played with that expansion."""
    if expansion not in game.kit.expansions:
        raise ValueError(f"game.yaml has no expansion '{expansion}'; {suggest(expansion, game.kit.expansions)}")
    return expansion in (game.kit.included or ())


def start(
    kit: Kit, players: int | None = None, variant: str | None = None, expansions: Iterable[str] | None = None
) -> Game:
    """A new game, before its setup moves. By default it has the fewest players allowed, and no expansion."""
    if not isinstance(kit, Kit):
        raise TypeError("start() takes a kit; get one with printkit.load()")
    kit = as_played(kit, expansions)
    if mistake := wrong_table(kit, players, variant):
        raise ValueError(mistake)
    game = rules_of(kit).blueprint.table(kit.players[0] if players is None else players, variant).copy()
    game.set_up()
    game._advance()
    return game


def play_setup(game: Game, until: str | None = None, rng: Chooser | None = None) -> list[Event]:
    """Makes the usual setup moves, or those before the step `until`. With `rng`, draws and rolls fall at random."""
    events = game.last_events
    for _ in range(_MOST_SETUP_MOVES):
        if game.step == until or (usual := game.usual_move()) is None:
            return events
        events += game.play(game.random_move(rng) if rng and game.actor == CHANCE else usual)
    raise RuntimeError("usual_move() never returns None")


def fresh_setup(
    kit: Kit, players: int | None = None, variant: str | None = None, until: str | None = None
) -> tuple[Game, list[Event]]:
    """A game after its usual setup moves, or when they come to the step `until`; with their events."""
    kit = as_played(kit)
    setups = rules_of(kit).setups
    key = (players or kit.players[0], variant, until)
    if key not in setups:
        game = start(kit, players, variant)
        setups[key] = game, play_setup(game, until)
    game, events = setups[key]
    return game.copy(), list(events)
