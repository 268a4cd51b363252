"""What the studio offers for a table, pictures or an empty folder, and how it makes the game folder."""

import filecmp
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from printkit.model.files import PICTURE_SUFFIXES
from printkit.model.kit import Kit
from printkit.model.units import CARD_SIZES
from printkit.read.automatic import is_pdf
from printkit.read.automatic.picture_folder import picture_files
from printkit.read.automatic.themes import THEMES
from printkit.read.options import TableOptions
from printkit.read.sources import load
from printkit.read.tables.files import SPREADSHEET_SUFFIXES
from printkit.scaffold.game_folder import STARTERS, scaffold
from printkit.serve.ignored_files import is_temporary
from printkit.studio import Refusal

BLANK = "blank"
_SAMPLE = Path(__file__).with_name("cards.csv")


def has_layout(folder: Path) -> bool:
    return any(folder.glob("game.y*ml*"))


class Start:
    """A folder becomes the game's own. A file's game is made beside it, or in a new folder with a copy of it."""

    def __init__(self, source: Path) -> None:
        self.source = source
        self.folders = [source]
        if source.is_file():
            own = source.parent / (source.stem.strip(". ") or "game")
            others = (each for each in source.parent.iterdir() if each != source and not is_temporary(each.name))
            is_alone = all(each.is_dir() or each.suffix.lower() in PICTURE_SUFFIXES for each in others)
            self.folders = [source.parent, own] if is_alone else [own, source.parent]

    def made_folder(self) -> Path | None:
        """The game that has been made already. A game beside a file counts only if its layout names the file."""
        for folder in filter(has_layout, self.folders):
            layout = folder / "game.yaml"
            if folder == self.source or (layout.is_file() and self.source.name.encode() in layout.read_bytes()):
                return folder
        return None

    def stale_copy(self, folder: Path) -> str:
        """A warning, if the file that the game has a copy of has been changed since."""
        copy = folder / self.source.name
        with suppress(OSError):
            if copy.stat().st_mtime < self.source.stat().st_mtime and not filecmp.cmp(copy, self.source):
                advice = "Save your table over that copy, and edit it there from now on."
                return (
                    f"{self.source.name} has been changed, but this game reads its own copy, {copy.resolve()}. {advice}"
                )
        return ""

    def sources(self) -> dict[str, Path]:
        """What the cards can be made from, by its description."""
        if self.source.is_file():
            return {self.source.name: self.source}
        files = sorted(self.source.iterdir()) if self.source.is_dir() else []
        wanted = (*SPREADSHEET_SUFFIXES, ".pdf")
        found = {each.name: each for each in files if each.suffix.lower() in wanted and not is_temporary(each.name)}
        if files and picture_files(self.source):
            found["The pictures, as finished cards"] = self.source
        return found | {"A new table, with three sample cards": _SAMPLE}

    def offer(self) -> dict[str, Any]:
        sources = self.sources()
        is_empty = list(sources.values()) == [_SAMPLE]
        starters = [load(folder.parent) for folder in sorted(STARTERS.glob("*/game.yaml"))] if is_empty else []
        return {
            "name": (self.source.stem if self.source.is_file() else self.source.resolve().name).capitalize(),
            "sources": [{"name": name, "themes": _themes(path)} for name, path in sources.items()],
            "sizes": {name: "{:g} × {:g} mm".format(*size) for name, size in CARD_SIZES.items()},
            "starters": [{"id": kit.folder.name, "name": kit.name, "summary": kit.summary} for kit in starters],
            "folders": [
                {"path": str(folder.resolve()), "copies": self.source.is_file() and folder != self.source.parent}
                for folder in self._free_folders()
            ],
        }

    def preview(self, choice: Mapping[str, str]) -> Kit:
        if starter := choice.get("starter"):
            return load(_starter(starter))
        return load(self.sources()[choice["source"]], self._options(choice))

    def make(self, choice: Mapping[str, str]) -> Path:
        if not (folders := self._free_folders()):
            raise Refusal("there is another game here already; move this file to a folder of its own")
        folder = folders[int(choice.get("folder", 0))]
        if starter := choice.get("starter"):
            scaffold(folder, None, TableOptions(), _starter(starter).name)
            return folder
        source = self.sources()[choice["source"]]
        adapt = partial(_adapted, name=choice.get("name", "").strip(), is_blank=choice.get("theme") == BLANK)
        template = "table" if choice.get("rulebook") else "hoard"
        scaffold(folder, str(source), self._options(choice), template, adapt=adapt)
        return folder

    def _free_folders(self) -> list[Path]:
        return [folder for folder in self.folders if not has_layout(folder)]

    def _options(self, choice: Mapping[str, str]) -> TableOptions:
        """Pictures and PDFs have their own size and look."""
        if not _themes(self.sources()[choice["source"]]):
            return TableOptions()
        theme = choice.get("theme", "")
        return TableOptions(CARD_SIZES[choice.get("size", "poker")], theme=theme if theme in THEMES else "plain")


def _themes(source: Path) -> list[str]:
    return [] if source.is_dir() or is_pdf(source) else [*THEMES, BLANK]


def _starter(name: str) -> Path:
    return {folder.name: folder for folder in STARTERS.iterdir()}[name]


def _adapted(layout: dict[str, Any], name: str, is_blank: bool) -> dict[str, Any]:
    """A blank design keeps how the table is read, and nothing of how it looks."""
    layout = layout | ({"name": name} if name else {})
    if not is_blank:
        return layout
    components = {
        name: {key: value for key, value in component.items() if key not in ("derived", "back")}
        for name, component in layout["components"].items()
    }
    faces = {component["front"]: {"elements": list[Any]()} for component in components.values()}
    return layout | {"palette": {"ink": layout["palette"]["ink"]}, "components": components, "faces": faces}
