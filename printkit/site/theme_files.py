"""Spares each build the listing of the theme's icons, which are many thousands of files in a hidden folder."""

import os
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.theme import Theme


class _Loader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs asks in order to copy the theme's files, and copies none from a hidden folder."""
        found: set[str] = set()
        for root in self.searchpath:
            for folder, inner, names in os.walk(root):
                inner[:] = [name for name in inner if not name.startswith(".")]
                found.update(Path(folder, name).relative_to(root).as_posix() for name in names)
        return sorted(found)


class QuickTheme(Theme):
    def get_env(self) -> Environment:
        env = super().get_env()
        env.loader = _Loader(self.dirs)
        return env
