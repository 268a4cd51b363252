"""Finds the pictures that cells name in short, as `hay-bale` names `img/art_hay-bale.png`."""

import os
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printkit.model.files import PICTURE_SUFFIXES
from printkit.read.tables.counts import folded

_DEEPEST = 4
_MOST_FILES = 20_000
_MOST_FOLDERS = 2_000
_MOST_WORDS = 12
# Folders of other tools, and of what they have printed.
_NOT_ART = re.compile(r"(?i)\..*|_.*|build|dist|out|output|node_modules|venv|site-packages")
_COLOURLESS = re.compile(r"(?i)\b(?:bw|b-w|gr[ae]y|gr[ae]yscale|mono|thumbs?|thumbnails?|small)\b")


class Naming(NamedTuple):
    """A cell's file is the cell with `before` and `after` round it, unless it is one of the `others`."""

    before: str = ""
    after: str = ""
    others: Mapping[str, str] = {}

    def file(self, cell: str) -> str:
        return self.others.get(cell) or self.before + cell + self.after


def find_naming(folder: Path, cells: list[str]) -> Naming | None:
    """Returns the one folder and form of name that fits the most cells. Case and punctuation may differ."""
    wanted = {folded(_stem(cell)): cell for cell in cells}
    forms: dict[tuple[str, str], dict[str, str]] = {}
    for file in islice(_pictures(folder), _MOST_FILES):
        stem = file.rpartition(".")[0]
        words = list(re.finditer(r"[^\W_]+", stem))[-_MOST_WORDS:]
        in_name = (word for word in words if word.start() > stem.rfind("/"))
        for last in in_name:
            for first in (word for word in words if word.start() <= last.start()):
                if cell := wanted.get(folded(stem[first.start() : last.end()])):
                    forms.setdefault((stem[: first.start()], stem[last.end() :]), {}).setdefault(cell, file)
    if not forms:
        return None
    before, after = min(
        forms, key=lambda form: (-len(forms[form]), bool(_COLOURLESS.search(form[0])), len("".join(form)), form)
    )
    found = forms[before, after]
    # One cell of many may be a word in some file's name by chance.
    is_whole_name = not after and not before.rpartition("/")[2]
    if not is_whole_name and (2 * len(found) < len(wanted) or len(found) < 2 <= len(wanted)):
        return None
    cell, file = next(iter(found.items()))
    naming = Naming(before, "" if _stem(cell) != cell else after + PurePosixPath(file).suffix)
    return naming._replace(others={cell: file for cell, file in found.items() if naming.file(cell) != file})


def _stem(cell: str) -> str:
    return cell.rpartition(".")[0] if cell.lower().endswith(PICTURE_SUFFIXES) else cell


def _pictures(folder: Path) -> Iterator[str]:
    for place, folders, files in islice(os.walk(folder), _MOST_FOLDERS):
        home = Path(place).relative_to(folder)
        folders[:] = sorted(name for name in folders if len(home.parts) < _DEEPEST and not _NOT_ART.fullmatch(name))
        yield from ((home / name).as_posix() for name in sorted(files) if name.lower().endswith(PICTURE_SUFFIXES))
