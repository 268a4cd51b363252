"""Opens one version of a game: a folder, or a revision of it in git."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from printkit.model.kit import Kit
from printkit.model.problems import InputError, Where, fault
from printkit.read.layout.editions import NEWEST
from printkit.read.sources import BUNDLED, built_in_ids, code_folder, load


@contextmanager
def opened(name: str, folder: Path, edition: int | None = None) -> Iterator[Kit]:
    if Path(name).exists() or name in built_in_ids():
        yield load(name, edition=edition or NEWEST)
        return
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, folder.resolve().name or "game")
        _unpack(name, folder, copy)
        # A game that comes with printkit keeps its pages and its code apart from its layout.
        if folder.resolve().parent == BUNDLED / "layouts":
            current = load(folder)
            _unpack(name, current.docs or folder, copy / "docs")
            _unpack(name, code_folder(current), copy)
        if not (copy / "game.yaml").is_file():
            raise fault(
                Where(name), f"this revision has no game.yaml in '{folder}'; name the game's folder with --game"
            )
        try:
            yield load(copy, edition=edition)
        except InputError as error:
            # The copy is gone by the time that anyone reads this.
            files = (problem.where.file.replace(f"{copy}{os.sep}", f"{name}:") for problem in error.problems)
            raise InputError(
                replace(problem, where=problem.where._replace(file=file))
                for problem, file in zip(error.problems, files)
            ) from None


def _unpack(revision: str, folder: Path, target: Path) -> None:
    def git(*words: str, given: bytes = b"") -> bytes:
        return subprocess.run(["git", *words], cwd=folder, input=given, capture_output=True, check=True).stdout

    try:
        tree = git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()
        entries = [entry.split(maxsplit=3) for entry in git("ls-tree", "-r", "-z", tree).split(b"\0") if entry]
        # Plain files only: neither links nor submodules.
        files = [(name.decode(), blob) for mode, _, blob, name in entries if mode.startswith(b"100")]
        contents = git("cat-file", "--batch", given=b"".join(blob + b"\n" for _, blob in files))
    except (OSError, subprocess.CalledProcessError, UnicodeDecodeError):
        advice = "give two folders, or two revisions from inside the game's repository"
        raise fault(Where(revision), f"there is no such folder, game or git revision; {advice}") from None
    place = 0
    for name, _ in files:
        start = contents.index(b"\n", place) + 1
        end = start + int(contents[place:start].split()[2])
        if (path := target / name).resolve().is_relative_to(target.resolve()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents[start:end])
        place = end + 1
