"""What the commands that start the local server share: the files to watch, and how problems are reported."""

import threading
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from printkit.cli.console import report
from printkit.model.problems import InputError, Problem, Where
from printkit.read.sources import BUNDLED, SITE, built_in_ids
from printkit.serve.server import Server
from printkit.serve.watch import Watched, serve_and_watch

_ANNOUNCEMENT = "Serving at {url} and watching for changes. Ctrl-C stops."
_NOTHING = Watched(())


def serve(
    server: Server,
    sources: Sequence[str],
    rebuild: Callable[[], None],
    announcement: str = _ANNOUNCEMENT,
    also: Watched = _NOTHING,
    on_ready: Callable[[str], object] | None = None,
) -> None:
    """Runs until Ctrl-C. After each `rebuild` the pages reload, or show its error until the next save.

    The `sources` are watched, and `also` what they depend on. `on_ready` is given the address.
    """

    def rebuild_or_report() -> None:
        try:
            rebuild()
        except Exception as error:
            show_error(server, error)
        else:
            server.reload_pages()

    def announce() -> None:
        click.echo(announcement.format(url=server.url))
        if on_ready:
            # A browser that runs in the terminal would not return.
            threading.Thread(target=on_ready, args=(server.url,), daemon=True).start()

    watched = also._replace(paths=[*_watched_paths(sources), *also.paths])
    serve_and_watch(server, watched, rebuild_or_report, announce)


def show_error(server: Server, error: Exception) -> None:
    """Shows an error in the terminal and over the pages. No error ends the server, as the next save may mend it."""
    if isinstance(error, InputError):
        report(error.problems)
        server.show_problem(str(error))
    else:
        traceback.print_exception(error)
        server.show_problem(f"{type(error).__name__}: {error}\nThe terminal has the details.")


def _watched_paths(sources: Sequence[str]) -> list[Path]:
    paths = [Path(source).resolve() for source in sources if Path(source).exists()]
    paths = [path.parent if path.name == "game.yaml" else path for path in paths]
    if not sources or set(sources) & set(built_in_ids()):
        paths += [BUNDLED / "layouts", SITE]
        if Path("site/mkdocs.yml").is_file() and Path("printkit").is_dir() and Path("site").resolve() != SITE:
            advice = "to see your edits here, install with: pip install -e ."
            report([Problem(Where("site"), f"this printkit is an installed copy, and not this folder; {advice}", True)])
    return paths
