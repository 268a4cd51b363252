"""The layout and tables of a game as they were at one moment, and the changes that are to be made to them."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.model import limits
from printkit.model.files import inside, read_bytes
from printkit.read.tables.files import is_delimited
from printkit.read.tables.markdown import looks_like_markdown
from printkit.studio import Refusal
from printkit.studio.files.csv_editor import CsvEditor
from printkit.studio.files.entry import Entry
from printkit.studio.files.text_file import TextFile
from printkit.studio.files.yaml_editor import YamlEditor


class Change(NamedTuple):
    """A file's bytes before and after. None means that there is no such file."""

    before: bytes | None
    after: bytes | None


class GameFiles:
    """Each file is read once, when it is first asked for. Its editor changes only a copy in memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.stored: dict[Path, bytes] = {}
        self._paths: dict[str, Path] = {}
        self._yaml: dict[Path, YamlEditor] = {}
        self._csv: dict[Path, CsvEditor] = {}
        self._new: dict[Path, bytes] = {}

    def copy(self) -> "GameFiles":
        """The same files, to edit without changing these."""
        files = GameFiles(self.folder)
        files.stored, files._paths = dict(self.stored), dict(self._paths)
        return files

    def read(self, name: str, limit: int = limits.BINARY_FILE_BYTES) -> Path:
        """Returns the file's key in `stored`. Raises ValueError if it is missing or outside the folder."""
        if name not in self._paths:
            path = inside(self.folder, name).resolve()
            self.stored.setdefault(path, read_bytes(path, limit))
            self._paths[name] = path
        return self._paths[name]

    def yaml(self, name: str) -> Entry:
        path = self.read(name, limits.YAML_FILE_BYTES)
        if path not in self._yaml:
            self._yaml[path] = YamlEditor(TextFile(name, self.stored[path]))
        return Entry(self._yaml[path])

    def csv(self, name: str, encoding: str | None) -> CsvEditor | None:
        """Returns None for a table of any other format."""
        path = self.read(name)
        if path not in self._csv and is_delimited(name, self.stored[path]):
            file = TextFile(name, self.stored[path], encoding)
            if not (looks_like_markdown(file.text) or file.text.lstrip().startswith(("```", "["))):
                self._csv[path] = CsvEditor(file)
        return self._csv.get(path)

    def add(self, name: str, data: bytes) -> None:
        path = (self.folder / name).resolve()
        if not path.is_relative_to(self.folder.resolve()):
            raise Refusal(f"'{name}' would lie outside the game's folder")
        self._new[path] = data

    @property
    def changes(self) -> dict[Path, Change]:
        editors: dict[Path, YamlEditor | CsvEditor] = {**self._csv, **self._yaml}
        changes = {path: Change(None, data) for path, data in self._new.items()}
        changes |= {path: Change(self.stored[path], editor.file.data) for path, editor in editors.items()}
        return {path: change for path, change in changes.items() if change.before != change.after}

    @property
    def revision(self) -> str:
        return hashlib.sha1(b"\0".join(self.stored.values())).hexdigest()[:16]

    @property
    def are_current(self) -> bool:
        return all(on_disk(path) == data for path, data in self.stored.items())


def on_disk(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None
