"""`printkit play --web`: serves the play page, and offers the game anew on each save."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlencode

import click

from printkit.cli.console import report
from printkit.cli.watch import no_port, saves
from printkit.model.problems import InputError
from printkit.play.server import HOST, PlayServer
from printkit.read.sources import load


def play_in_browser(game: str, port: int, table: Mapping[str, object], saved: str | None) -> None:
    """`table` starts a game at once, and `saved` goes on with one. Runs until interrupted."""
    try:
        server = PlayServer(port, urlencode({key: value for key, value in table.items() if value is not None}), saved)
    except OSError as error:
        raise no_port(port, error) from None
    with server, suppress(KeyboardInterrupt):
        for count, _ in enumerate(saves([game])):
            try:
                server.offer(load(game, edition="newest"))
            except InputError as error:
                report(error.problems)
                server.complain(str(error))
            if not count:
                threading.Thread(target=server.serve_forever, daemon=True).start()
                click.echo(f"Open http://{HOST}:{server.server_port}/ to play. Saves reload it, and Ctrl-C stops.")
