"""Reads a saved game from a file."""

from pathlib import Path

from printkit.engine import Kit
from printkit.engine.log import Log, parse_log
from printkit.model.problems import Where, shown
from printkit.read.sources import load
from printkit.read.text import read_text


def read_log(path: Path, kit: Kit) -> tuple[Log, Kit]:
    """The game, and the kit in the edition that it names."""
    return parse_log(read_text(path), Where(shown(path)), kit, lambda edition: load(kit.folder, edition=edition))
