"""`printkit studio`: designs cards and boards by eye, in a browser."""

import click


@click.command()
@click.argument("source", metavar="GAME|TABLE|PICTURES|FOLDER", default=".")
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8002, or any free port if that is taken.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio(source: str, port: int | None, no_browser: bool) -> None:
    """Design cards and boards by eye. Each change is saved in the game's own files.

    Given a table, pictures, or a folder that is new or empty, it first makes a game folder.
    """
    import webbrowser
    from pathlib import Path

    from printkit.cli.print_form import print_form
    from printkit.cli.serving import serve
    from printkit.model.problems import Where, fault
    from printkit.read.sources import built_in_ids, load
    from printkit.read.tables.files import SUFFIXES
    from printkit.serve import PortError
    from printkit.serve.watch import Watched
    from printkit.studio.server import StudioServer

    path = Path(source).parent if Path(source).name == "game.yaml" else Path(source)
    if source in built_in_ids() and not path.exists():
        advice = f"make your own copy with: printkit new my-game --from {source}"
        raise fault(Where(source), f"a built-in game is part of printkit; {advice}")
    is_new_folder = not path.exists() and not path.suffix and path.parent.is_dir()
    if not (path.is_dir() or is_new_folder or (path.is_file() and path.suffix.lower() in (*SUFFIXES, ".pdf"))):
        load(path)  # for its advice on what this is instead
    try:
        server = StudioServer(path, 8002 if port is None else port, print_form())
    except PortError:
        if port is not None:
            raise
        server = StudioServer(path, 0, print_form())
    folders = [each.resolve() for each in (path, *server.start.folders)]
    serve(
        server,
        [str(path)],
        server.refresh,
        "The studio is at {url}\nEach change is saved in the game's files at once. Ctrl-C stops.",
        Watched(folders, is_known=server.is_known),
        on_ready=None if no_browser else webbrowser.open,
    )
