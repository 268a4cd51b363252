"""The options `--with` and `--expansion`, which choose what a command prints of a game."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from printkit.cli.options import Together

if TYPE_CHECKING:
    from printkit.model.kit import Kit


class Expansions(NamedTuple):
    """The expansions that are `added` to the base game, or else the one that is wanted `alone`."""

    added: tuple[str, ...] = ()
    alone: str | None = None

    def of(self, kit: "Kit") -> "Kit":
        """Narrows a loaded kit to this choice."""
        from printkit.model.problems import fault

        try:
            return kit.including(self.added) if self.alone is None else kit.alone(self.alone)
        except ValueError as error:
            raise fault(kit.where, str(error)) from None


def expansions(command: Callable[..., Any]) -> Callable[..., Any]:
    """The command gets both options as one Expansions, named `expansions`."""

    @functools.wraps(command)
    def chosen(added: tuple[str, ...], alone: str | None, **given: Any) -> Any:
        if added and alone is not None:
            raise click.UsageError("give --with for the base game with expansions, or --expansion for one alone")
        return command(expansions=Expansions(added, alone), **given)

    return Together(
        click.option(
            "--with", "added", multiple=True, metavar="EXPANSION", help="The base game with this expansion. Repeatable."
        ),
        click.option("--expansion", "alone", metavar="NAME", help="Only what this expansion adds to the base game."),
    )(chosen)
