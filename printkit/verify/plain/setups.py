"""Checks that the `setup` of game.yaml can be carried out at every table that the game allows."""

from printkit.engine import Kit
from printkit.engine.compile.loading import without_rules
from printkit.engine.state.starting import every_table, fresh_setup
from printkit.model.problems import InputError, Problem, Where


def setup_problems(kit: Kit) -> list[Problem]:
    """The first fault of each line. It runs no code of the game's."""
    found: dict[Where, Problem] = {}
    for played, players, variant in every_table(kit.whole) if kit.zones else ():
        try:
            fresh_setup(without_rules(played), players, variant)
        except InputError as error:
            found = {problem.where: problem for problem in error.problems} | found
    return [*found.values()]
