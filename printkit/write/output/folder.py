"""An output folder: it changes only when all new files are complete, and loses nothing that printkit did not write."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType
from typing import BinaryIO

from printkit.model.problems import InputError, Problem, Where, fault
from printkit.process.signals import uninterrupted
from printkit.write.output.record import RECORD, Record, checksum
from printkit.write.output.staging import Staging, cannot_write

# Set by --force. A variable of the environment also reaches the processes that build side by side.
FORCE = "PRINTKIT_FORCE"


def refusal(path: Path, is_edited: bool) -> Problem:
    why = "this file has changed since printkit wrote it" if is_edited else "printkit did not write this file"
    return Problem(Where(str(path)), f"{why}, so it is left alone; rename it, write elsewhere, or give --force")


class Output:
    """A folder to write into, inside `with`. The files replace those that the same `job` last wrote there.

    `source` is recorded with them. Afterwards, `warnings` name the outdated files that were kept because someone had
    edited them.
    """

    def __init__(self, root: Path, folder: str, job: str, source: str = "") -> None:
        self.root = root
        self.folder = root / folder
        self.job = job
        self.source = source
        self.warnings: list[Problem] = []
        self._staged: dict[str, Path] = {}

    @property
    def names(self) -> list[str]:
        return list(self._staged)

    def __enter__(self) -> "Output":
        try:
            self._staging = Staging(self._inside(self.folder))
        except OSError as error:
            raise cannot_write(self.folder, error) from None
        return self

    def open(self, name: str) -> BinaryIO:
        """Opens a new file for writing. Close it before the `with` of the folder ends."""
        target = self.folder / name
        self._inside(target.parent)
        if target.is_dir():
            raise fault(Where(str(target)), "a folder is in the way of this file; move it")
        self._staged[name] = self._staging.new_path()
        return self._staged[name].open("wb")

    def write(self, name: str, data: bytes | str) -> Path:
        """Writes a whole file, and returns where it will be."""
        with self.open(name) as file:
            file.write(data.encode() if isinstance(data, str) else data)
        return self.folder / name

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        try:
            if error is None:
                self._commit()
        except OSError as failure:
            error = failure
        finally:
            self._staging.remove()
        if isinstance(error, OSError):
            raise cannot_write(self.folder, error) from None

    def _inside(self, path: Path) -> Path:
        if not path.resolve().is_relative_to(self.root.resolve()):
            raise fault(Where(str(path)), "this leads outside the output folder; remove the link, or rename the piece")
        return path

    def _commit(self) -> None:
        record = Record.of(self.folder)
        old = record.jobs.get(self.job, {})
        new = {name: checksum(file) for name, file in self._staged.items()}
        if not os.environ.get(FORCE) and (refusals := list(self._in_the_way(record, new))):
            raise InputError(refusals)
        stale = [name for name in old if name not in new and os.path.lexists(self.folder / name)]
        unedited = [name for name in stale if record.is_as_written(name)]
        # The record goes first, so that after a kill it knows each file, whether old or new.
        both = old | {name: f"{old.get(name, '')} {new[name]}" for name in new}
        with uninterrupted():
            files = {self.folder / name: file for name, file in self._staged.items()}
            self._staging.swap(self._staged_record(both) | files)
            for name in unedited:
                self._delete(name)
            left = {name: old[name] for name in stale if os.path.lexists(self.folder / name)}
            self._staging.swap(self._staged_record(left | new))
        words = "this file is out of date, and is kept because it has been changed; move it or delete it"
        self.warnings = [Problem(Where(str(self.folder / name)), words, True) for name in left if name not in unedited]

    def _in_the_way(self, record: Record, new: dict[str, str]) -> Iterator[Problem]:
        for name in new:
            path = self.folder / name
            if not os.path.lexists(path) or record.is_as_written(name):
                continue
            if path.is_symlink() or not path.is_file() or (path.stat().st_size and checksum(path) != new[name]):
                yield refusal(path, name in record.names)

    def _staged_record(self, files: dict[str, str]) -> dict[Path, Path]:
        """Stages the folder's record with these files. It is read again, as another command may have changed it."""
        record = Record.of(self.folder)
        record.jobs[self.job] = files
        record.source = self.source or record.source
        return {self.folder / RECORD: self._staging.add(record.text())}

    def _delete(self, name: str) -> None:
        with contextlib.suppress(OSError):
            (self.folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                (self.folder / parent).rmdir()
