"""Writes changes to the game's files, and keeps them for undo and redo."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from printkit.model.problems import InputError
from printkit.studio import Refusal
from printkit.studio.files.game_files import Change, on_disk
from printkit.write.output.single_file import replace_file

_MOST_STEPS = 500
_MOST_BYTES = 200_000_000


class Step(NamedTuple):
    """Edits that have the same `gesture`, such as the letters of one word, are one step.

    `before` and `after` say what the page showed and had selected.
    """

    changes: Mapping[Path, Change]
    gesture: str = ""
    before: Mapping[str, Any] = {}
    after: Mapping[str, Any] = {}

    @property
    def reversed(self) -> "Step":
        return Step({path: Change(after, before) for path, (before, after) in reversed([*self.changes.items()])})


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def record(self, step: Step) -> None:
        last = self.done[-1] if self.done and not self.undone else Step({})
        follows = all(
            last.changes[path].after == old for path, (old, _) in step.changes.items() if path in last.changes
        )
        if step.gesture and step.gesture == last.gesture and follows:
            both = {**last.changes, **step.changes}
            first = {**step.changes, **last.changes}
            changes = {path: Change(first[path].before, both[path].after) for path in both}
            self.done[-1] = step._replace(changes=changes, before=last.before)
        else:
            self.done.append(step)
        self.undone.clear()
        while len(self.done) > _MOST_STEPS or (self.done[1:] and sum(map(_size, self.done)) > _MOST_BYTES):
            del self.done[0]

    def undo(self) -> Mapping[str, Any]:
        """This and `redo` return what the page should show, so that the change is seen."""
        if not self.done:
            return {}
        write(self.done[-1].reversed)
        self.undone.append(self.done.pop())
        return self.undone[-1].before

    def redo(self) -> Mapping[str, Any]:
        if not self.undone:
            return {}
        write(self.undone[-1])
        self.done.append(self.undone.pop()._replace(gesture=""))
        return self.done[-1].after


def _size(step: Step) -> int:
    return sum(len(data or b"") for change in step.changes.values() for data in change)


def write(step: Step) -> None:
    """Changes all of the files or none. Each must still be as the step found it, so that no other edit is lost."""
    for path, change in step.changes.items():
        if on_disk(path) != change.before:
            raise Refusal(f"{path.name} has been changed in another program, and that change would be lost")
        if change.before is not None and not os.access(path, os.W_OK):
            raise Refusal(f"{path.name} is read-only; allow it to be changed, and try again")
    written: dict[Path, bytes | None] = {}
    try:
        for path, change in step.changes.items():
            _put(path, change.after)
            written[path] = change.before
    except (InputError, OSError):
        for earlier, before in written.items():
            _put(earlier, before)
        raise Refusal(f"{path.name} cannot be written; if it is open in a spreadsheet, close it there") from None


def _put(path: Path, data: bytes | None) -> None:
    if data is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, data)
        return
    path.unlink()
    with suppress(OSError):  # other files are in it
        path.parent.rmdir()
