"""A game's Python held as text, for where there are no files."""

import importlib.abc
import importlib.util
from collections.abc import Mapping
from importlib.machinery import ModuleSpec
from pathlib import Path


class Sources(str):
    """In place of a `rules.py` on disk: the text of each of a game's Python `files`. It is the name of their module."""

    files: Mapping[str, str]
    folder: Path

    def __new__(cls, files: Mapping[str, str], folder: Path = Path()) -> "Sources":
        self = super().__new__(cls, "rules")
        self.files = files
        self.folder = folder
        return self


class Importer(importlib.abc.MetaPathFinder, importlib.abc.SourceLoader):  # type: ignore[misc,unused-ignore]
    """Imports one package from texts."""

    def __init__(self, package: str, sources: Sources) -> None:
        self.package = package
        self.sources = sources
        self.files = sources.files

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(f"{self.package}."):
            return None
        stem = name.removeprefix(f"{self.package}.").replace(".", "/")
        if f"{stem}.py" in self.files or f"{stem}/__init__.py" in self.files:
            return importlib.util.spec_from_loader(name, self)
        is_folder = any(file.startswith(f"{stem}/") for file in self.files)
        return ModuleSpec(name, None, is_package=True) if is_folder else None

    def get_filename(self, name: str) -> str:
        stem = name.removeprefix(f"{self.package}.").replace(".", "/")
        return str(self.sources.folder / (f"{stem}.py" if f"{stem}.py" in self.files else f"{stem}/__init__.py"))

    def get_data(self, path: str) -> bytes:
        return self.files[Path(path).relative_to(self.sources.folder).as_posix()].encode()
