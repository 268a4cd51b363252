"""Names each kit's output folder, so that no kit takes the place of a different one."""

import hashlib
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printkit.model.kit import Kit
from printkit.write.output.record import RECORD, Record

_BUILT_IN = "printkit:"
_SHEET = "//sheet:"
_LONGEST_PART = 40
_NAMES_TRIED = 5


class Place(NamedTuple):
    """Where a kit is written. `name` names the folder and starts its files' names. `source` goes in its record."""

    name: str
    source: str


def place_of(kit: Kit, root: Path, only: Sequence[str] = (), changed: bool = False, sheet: str | None = None) -> Place:
    """Names a print by its game's id, followed by whatever sets it apart from the newest, untranslated base game."""
    parts = [
        _short([kit.expansion_suffix]),
        f"-edition-{kit.edition}" * (kit.edition != kit.editions[-1]),
        f"-{kit.language}" * kit.translated,
        f"-only-{_short(only)}" * bool(only),
        "-changed" * changed,
    ]
    suffix = "".join(parts)
    page = kit.rulebook_file
    path = (page or (Path(kit.where.file) if kit.from_table else kit.folder)).resolve()
    source = _BUILT_IN + kit.id if isinstance(kit.rules, str) and not page else _relative(path, root)
    sheet = _short([sheet.lower()]) if sheet and kit.from_table else ""
    source += f"{_SHEET}{sheet}" * bool(sheet)

    @cache
    def holders(name: str) -> set[str]:
        """Returns the sources that still exist and use this folder. A game that was moved can so keep its folder."""
        # A whole workbook takes the place of one of its sheets.
        found = (source if each.partition(_SHEET)[0] == source else each for each in _sources(root / name))
        return {each for each in found if _exists(each, root)}

    tried = itertools.chain([kit.id, f"{kit.id}-{sheet}"] if sheet else [kit.id], _other_names(kit.id, path))
    free = (name for name in tried if holders(name + suffix) <= {source})
    names = list(itertools.islice(free, _NAMES_TRIED))
    # A kit stays with its earlier prints, even when a plainer name is free.
    own = (name for name in names if source in holders(name) | holders(name + suffix))
    return Place(next(own, names[0]) + suffix, source)


def _exists(source: str, root: Path) -> bool:
    return source.startswith(_BUILT_IN) or (root.resolve() / source.partition(_SHEET)[0]).resolve().exists()


def _other_names(game: str, path: Path) -> Iterator[str]:
    if folder := (path.name if path.is_dir() and path.name != game else path.parent.name).strip(". "):
        yield f"{folder}-{game}"
    yield from (f"{game}-{number}" for number in itertools.count(2))


def _sources(folder: Path) -> set[str]:
    """Returns the sources that a folder's records name. Exports keep their records one level down."""
    return {Record.of(each).source for each in (folder, *(file.parent for file in folder.glob(f"*/{RECORD}")))} - {""}


def _relative(path: Path, root: Path) -> str:
    """Returns a path from the output folder, so that both can be moved. Windows has none between two drives."""
    return Path(os.path.relpath(path, root.resolve()) if path.drive == root.resolve().drive else path).as_posix()


def _short(only: Sequence[str]) -> str:
    words = re.sub(r"[^\w+]+", "-", "+".join(sorted(set(only))))
    if len(words) <= _LONGEST_PART:
        return words
    return f"{words[:_LONGEST_PART]}-{hashlib.sha1(words.encode()).hexdigest()[:6]}"
