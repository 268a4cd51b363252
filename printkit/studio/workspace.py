"""The game that is open in the studio. It is edited only as the page last saw it, and never left broken."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printkit.model.problems import InputError
from printkit.studio import Refusal
from printkit.studio.design import Design
from printkit.studio.edits import EDITS
from printkit.studio.files.game_files import on_disk
from printkit.studio.history import History, Step, write

STALE = "the files have been changed in another program or window, so this was not saved; try again"


class Workspace:
    """`design` is the last state of the files that could be read, or None if there has been none."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.design: Design | None = None
        self.is_broken = False
        self.history = History()
        self._lock = threading.RLock()

    def refresh(self) -> None:
        with self._lock:
            self.is_broken = True
            self.design = Design.read(self.folder)
            self.is_broken = False

    def is_known(self, path: Path) -> bool:
        """Whether this file is as the design has it."""
        with self._lock:
            stored = self.design.files.stored if self.design and not self.is_broken else {}
            return path in stored and stored[path] == on_disk(path)

    def edit(
        self, revision: str, name: str, arguments: Mapping[str, Any], gesture: str, shown: Mapping[str, Any]
    ) -> Mapping[str, Any]:
        """Makes one of the `EDITS`, or undo or redo. `shown` is what the page shows, and the result what it should."""
        with self._lock:
            if self.is_broken or not self.design:
                raise Refusal("mend the error in the game's files first")
            if revision != self.design.files.revision or not self.design.files.are_current:
                raise Refusal(STALE)
            if name in ("undo", "redo"):
                show = self.history.undo() if name == "undo" else self.history.redo()
                self.refresh()
                return show
            draft = self.design.draft()
            show = EDITS[name](draft, **arguments) or {}
            if changes := draft.files.changes:
                self._save(Step(changes, gesture, shown, {**shown, **show}))
            return show

    def _save(self, step: Step) -> None:
        write(step)
        try:
            self.design = Design.read(self.folder)
        except BaseException as error:
            write(step.reversed)
            if isinstance(error, InputError):
                raise Refusal(error.problems[0].message) from None
            raise
        self.history.record(step)
