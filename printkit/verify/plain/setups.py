"""Checks that the `setup` of game.yaml can be carried out at every table that the game allows."""

from printkit.engine import Kit, start
from printkit.engine.compile.loading import without_rules
from printkit.engine.state.starting import play_setup
from printkit.model.problems import InputError, Problem, Where


def setup_problems(kit: Kit) -> list[Problem]:
    """The first fault of each line. It runs no code of the game's."""
    found: dict[Where, Problem] = {}
    selections = {(), *((name,) for name in kit.expansions), tuple(kit.expansions)} if kit.zones else set()
    for played in (without_rules(kit.including(names)) for names in sorted(selections)):
        for players in range(played.players[0], played.players[1] + 1):
            for variant in (None, *kit.variants):
                try:
                    play_setup(start(played, players, variant))
                except InputError as error:
                    found = {problem.where: problem for problem in error.problems} | found
    return [*found.values()]
