"""`.printkit-files.json`: what printkit wrote into a folder, so that it replaces and deletes nothing else."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

RECORD = ".printkit-files.json"


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


@dataclass
class Record:
    """What printkit wrote into one folder, and from which game or table (`source`).

    `jobs` has each command's files with their checksums. A file that is being replaced has the old and the new one.
    """

    folder: Path
    jobs: dict[str, dict[str, str]] = field(default_factory=dict)
    source: str = ""

    @classmethod
    def of(cls, folder: Path) -> "Record":
        """Reads a folder's record. One that is missing or damaged lists no files."""
        try:
            data = json.loads((folder / RECORD).read_bytes())
            record = cls(folder, source=str(data.pop("source", "")))
            for job, files in data.items():
                names = record._inside(files)
                is_current = isinstance(files, dict)
                record.jobs[job] = {name: str(files[name]) for name in names} if is_current else record._migrated(names)
        except (OSError, ValueError, AttributeError, TypeError):
            return cls(folder)
        return record

    def _migrated(self, names: list[str]) -> dict[str, str]:
        """printkit 0.2 listed only names. It wrote the record last, so a file that is newer has been edited."""
        written = (self.folder / RECORD).stat().st_mtime_ns
        files = {name: self.folder / name for name in names if (self.folder / name).is_file()}
        return {name: checksum(path) if path.stat().st_mtime_ns <= written else "" for name, path in files.items()}

    def _inside(self, names: Iterable[str]) -> list[str]:
        """Returns the names that do not lead out of the folder.

        Each parent is resolved once, as there are many pages.
        """
        parents = {name: (self.folder / name).parent for name in names}
        inside = {each for each in set(parents.values()) if each.resolve().is_relative_to(self.folder.resolve())}
        return [name for name, parent in parents.items() if parent in inside]

    @property
    def names(self) -> set[str]:
        return {name for files in self.jobs.values() for name in files}

    def is_as_written(self, name: str) -> bool:
        path = self.folder / name
        sums = [each for files in self.jobs.values() for each in files.get(name, "").split()]
        return bool(sums) and path.is_file() and not path.is_symlink() and checksum(path) in sums

    def text(self) -> str:
        return json.dumps(({"source": self.source} if self.source else {}) | self.jobs, indent=1)
