"""One model of a board game gives its printed kit, its engine and its verified rules.

The public interface is `__all__` here and in `printkit.engine`, the command line, and the file formats in the manual.
Every other module may change.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printkit.engine import CHANCE, IllegalMove, UnknownMove, start
    from printkit.engine.codec.snapshots import restore
    from printkit.engine.compile.portable import kit_from_data, kit_to_data
    from printkit.match.match import Match
    from printkit.model.kit import Kit
    from printkit.model.problems import InputError
    from printkit.playtest.conformance import conformance
    from printkit.read.sources import load

__all__ = [
    "CHANCE",
    "IllegalMove",
    "InputError",
    "Kit",
    "Match",
    "UnknownMove",
    "conformance",
    "kit_from_data",
    "kit_to_data",
    "load",
    "restore",
    "start",
]

# Imported on first use, so that `printkit --help` starts at once.
HOMES = {
    "CHANCE": "engine",
    "IllegalMove": "engine",
    "UnknownMove": "engine",
    "start": "engine",
    "Match": "match.match",
    "kit_to_data": "engine.compile.portable",
    "kit_from_data": "engine.compile.portable",
    "restore": "engine.codec.snapshots",
    "Kit": "model.kit",
    "InputError": "model.problems",
    "conformance": "playtest.conformance",
    "load": "read.sources",
}


def __getattr__(name: str) -> Any:
    if name not in HOMES:
        raise AttributeError(f"module 'printkit' has no attribute '{name}'")
    globals()[name] = getattr(importlib.import_module(f"printkit.{HOMES[name]}"), name)
    return globals()[name]
