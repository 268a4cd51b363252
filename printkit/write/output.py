"""An output folder: it changes only when all new files are complete, and touches only what printkit wrote."""

import contextlib
import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import TracebackType

from printkit.model.problems import InputError, Problem, Where, fault
from printkit.write.ownership import STAGING, hold, may_replace, remove_abandoned

RECORD = ".printkit-files.json"


class Output:
    """Use it in `with`. A record in the folder lists each `job`'s files. Without a job, none is kept."""

    def __init__(self, root: Path, folder: str, job: str | None, force: bool = False) -> None:
        self.root, self.folder, self.job, self.force = root, root / folder, job, force
        self.names: list[str] = []

    def __enter__(self) -> "Output":
        try:
            self._inside(self.folder).mkdir(parents=True, exist_ok=True)
            remove_abandoned(self.folder)
            self._staging = Path(tempfile.mkdtemp(prefix=STAGING, dir=self.folder))
            self._held = hold(self._staging)
        except OSError as error:
            raise self._failure(error) from None
        return self

    def write(self, name: str, data: bytes | str | Iterable[bytes]) -> Path:
        """Returns where the file will be. A large file may be given in pieces."""
        target = self.folder / name
        self._inside(target.parent)
        if target.is_dir():
            raise fault(Where(str(target)), "a folder is in the way of this file; move it")
        whole = data.encode() if isinstance(data, str) else data
        with (self._staging / str(len(self.names))).open("wb") as file:
            file.writelines([whole] if isinstance(whole, bytes) else whole)
        self.names.append(name)
        return target

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        try:
            if error is None:
                self._commit()
        except OSError as failure:
            error = failure
        finally:
            if self._held:
                self._held.close()
            shutil.rmtree(self._staging, ignore_errors=True)
            with contextlib.suppress(OSError):
                self.folder.rmdir()
        if isinstance(error, OSError):
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> InputError:
        advice = "free some space, close the files if they are open, or choose another folder with -o"
        return fault(Where(str(self.folder)), f"cannot write here ({error.strerror or error}); {advice}")

    def _inside(self, path: Path) -> Path:
        if not path.resolve().is_relative_to(self.root.resolve()):
            raise fault(Where(str(path)), "this leads outside the output folder; remove the link, or rename the piece")
        return path

    def _commit(self) -> None:
        record = self._record()
        stale = set(record.get(self.job, [])) - set(self.names) if self.job else set()
        written = list(self.names)
        self._refuse_to_replace({name for names in record.values() for name in names})
        if self.job:
            self.write(RECORD, json.dumps(record | {self.job: written}, indent=1))
        for name in self.names:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        with _uninterrupted():
            self._swap()
            for path in (self.folder / name for name in stale):
                if path.parent.resolve().is_relative_to(self.folder.resolve()):
                    with contextlib.suppress(OSError):
                        path.unlink()
                        path.parent.rmdir()
        self.names = written

    def _refuse_to_replace(self, ours: set[str]) -> None:
        theirs = [
            self.folder / name
            for index, name in enumerate(self.names)
            if name not in ours
            and os.path.lexists(self.folder / name)
            and not (self.force or may_replace(self.folder / name, self._staging / str(index)))
        ]
        if theirs:
            words = "printkit did not write this file, so it leaves it alone; move it, write elsewhere, or give --force"
            raise InputError(Problem(Where(str(path)), words) for path in theirs)

    def _swap(self) -> None:
        """Moves the new files in. If one cannot be moved, as when Windows has it open, the old ones come back."""
        moves: list[tuple[Path, Path]] = []
        try:
            # The record goes first, so that a build that is killed here leaves no file that it does not list.
            for index, name in reversed(list(enumerate(self.names))):
                target = self.folder / name
                steps = [(target, self._staging / f"old-{index}")] if os.path.lexists(target) else []
                for source, destination in (*steps, (self._staging / str(index), target)):
                    os.replace(source, destination)
                    moves.append((source, destination))
        except OSError:
            for source, destination in reversed(moves):
                os.replace(destination, source)
            raise

    def _record(self) -> dict[str, list[str]]:
        try:
            record = json.loads((self.folder / RECORD).read_bytes())
            return {job: [name for name in names if isinstance(name, str)] for job, names in record.items()}
        except (OSError, ValueError, AttributeError, TypeError):
            return {}


@contextlib.contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C for the moment that files are being swapped."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    previous = signal.signal(signal.SIGINT, lambda number, frame: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if caught:
        raise KeyboardInterrupt
