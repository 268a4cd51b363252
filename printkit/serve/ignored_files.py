"""The files and folders that are no part of a designer's work, so that a change to them needs no rebuild."""

import os
import re
from pathlib import Path

from watchfiles import DefaultFilter

# Besides those that watchfiles knows: hidden files, Word's lock files, and what Emacs and Vim write while they save.
_TEMPORARY = re.compile("|".join([*DefaultFilter.ignore_entity_patterns, r"^\.", r"^~\$", "^#.*#$", "^4913$"]))


def is_temporary(name: str) -> bool:
    return bool(_TEMPORARY.search(name))


def is_ignored_folder(folder: Path) -> bool:
    """Whether this is a tool's own folder, such as `.git` or a virtual environment of any name."""
    return folder.name in DefaultFilter.ignore_dirs or os.path.isfile(folder / "pyvenv.cfg")
