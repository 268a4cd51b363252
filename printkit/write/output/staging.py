"""A hidden folder in which new files are completed, and from which each then replaces the old one in one step."""

import contextlib
import itertools
import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import IO

from printkit.model.problems import InputError, Where, fault

_PREFIX = ".printkit-"
_IN_USE = "in-use"


def cannot_write(folder: Path, error: OSError) -> InputError:
    advice = "free some space, close the files if they are open, or choose another folder with -o"
    return fault(Where(str(folder)), f"cannot write here ({error.strerror or error}); {advice}")


class Staging:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(folder)
        self._folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=folder))
        self._held = _hold(self._folder)
        self._names = (self._folder / str(number) for number in itertools.count())

    def new_path(self) -> Path:
        return next(self._names)

    def add(self, data: bytes | str) -> Path:
        path = self.new_path()
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def swap(self, files: dict[Path, Path]) -> None:
        """Puts each staged file at its key. If one cannot be moved, as when Windows has it open, all stay as before."""
        done: list[tuple[Path, Path | None]] = []
        try:
            for target, staged in files.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                backup = self._backup(target) if os.path.lexists(target) else None
                os.replace(staged, target)
                done.append((target, backup))
        except OSError:
            for target, backup in reversed(done):
                if backup:
                    os.replace(backup, target)
                else:
                    target.unlink()
            raise

    def _backup(self, target: Path) -> Path:
        backup = self.new_path()
        try:
            os.link(target, backup)
        except OSError:  # such as on a memory stick
            shutil.copy2(target, backup, follow_symlinks=False)
        return backup

    def remove(self) -> None:
        """Deletes the staging folder, and its parent too if that is left empty."""
        if self._held:
            self._held.close()
        shutil.rmtree(self._folder, ignore_errors=True)
        with contextlib.suppress(OSError):
            self._folder.parent.rmdir()


def _hold(staging: Path) -> IO[bytes] | None:
    """Marks a staging folder as in use until the file is closed or the process dies. None if another has it."""
    file = (staging / _IN_USE).open("ab")
    if os.name == "posix":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            return None
        except OSError:
            pass  # this file system has no locks
    return file


def _remove_abandoned(folder: Path) -> None:
    for staging in folder.glob(f"{_PREFIX}*"):
        if staging.is_dir() and not staging.is_symlink() and re.fullmatch(r"\w{8}", staging.name.removeprefix(_PREFIX)):
            with contextlib.suppress(OSError):
                if held := _hold(staging):
                    held.close()
                    # Windows has no such lock, but refuses to delete a file that is open.
                    (staging / _IN_USE).unlink()
                    shutil.rmtree(staging)
