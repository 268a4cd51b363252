"""`printkit list`: the built-in games."""

from typing import TYPE_CHECKING

import click

from printkit.cli import options

if TYPE_CHECKING:
    pass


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
