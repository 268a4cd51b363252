"""Small games to change and break."""

from pathlib import Path

from tests.support import run


def released_starter():
    """The starter as format 1 wrote it, on State, in the folder `g`."""
    run("new", "g", "--from", Path(__file__).parent / "format_1" / "hoard")
