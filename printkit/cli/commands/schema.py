"""`printkit schema`: the JSON Schema of game.yaml."""

import click


@click.command()
def schema() -> None:
    """Print the JSON Schema of game.yaml, for an editor's completion."""
    from printkit.cli.console import echo_json
    from printkit.read.layout.schema import layout_schema

    echo_json(layout_schema())
