"""Publishes the files beside a game's pages, but only those that a published page links to or shows."""

import hashlib
import io
import posixpath
import re
from collections import defaultdict
from functools import cached_property
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from PIL import Image

from printkit.draw.pictures.metadata import without_notes
from printkit.model.files import PICTURE_SUFFIXES
from printkit.model.kit import Kit
from printkit.model.problems import Where, fault, shown
from printkit.pages.page import SUFFIXES
from printkit.pages.tree.addresses import is_url, split
from printkit.read.translation.languages import is_language
from printkit.write.output.record import RECORD, Record

_IN_CSS = re.compile(r"""url\(\s*["']?([^"')]+)|@import\s+["']([^"']+)""")
_MAY_LINK = (".html", ".htm", ".svg", ".css")
_NOT_FOR_BROWSERS = (".tif", ".tiff")


class _Links(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.found = [own or imported for own, imported in _IN_CSS.findall(markup)]
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in ("href", "xlink:href", "src", "poster", "data"):
                self.found.append(value)
            elif value and name == "srcset":
                self.found += [entry.split()[0] for entry in value.split(",") if entry.strip()]


class Attachments:
    """Methods return a file's address from the top of the site."""

    def __init__(self, site: MkDocsConfig, files: Files) -> None:
        self.site = site
        self.files = files
        self._folders: dict[Kit, str] = {}
        self._published: dict[Kit, dict[Path, str]] = defaultdict(dict)
        self._pictures: dict[Kit, set[str]] = defaultdict(set)

    def place(self, kit: Kit, folder: str) -> None:
        """Says at which folder of the site the game's pages stand."""
        self._folders[kit] = folder

    def picture(self, kit: Kit, source: Path | bytes, where: Where) -> str:
        is_usable_file = isinstance(source, Path) and source.suffix.lower() not in _NOT_FOR_BROWSERS
        uri = self.linked(kit, source, where) if is_usable_file and isinstance(source, Path) else ""
        uri = uri or self._named_by_content(kit, source, where)
        self._pictures[kit].add(uri)
        return uri

    def linked(self, kit: Kit, path: Path, where: Where) -> str:
        """Returns "" if the file may not be published. Outside the pages' folder, only a picture may."""
        if file := self._in_docs_dir.get(path):
            is_there = file.inclusion.is_included() and self.files.get_file_from_path(file.src_uri) is file
            return unquote(file.url) if is_there else ""
        if path in self._published[kit]:
            return self._published[kit][path]
        home = next((home for home in _homes(kit) if path.is_relative_to(home)), None)
        uri = posixpath.join(self._folders[kit], path.relative_to(home).as_posix()) if home else ""
        if home and path.suffix.lower() not in SUFFIXES and not self._is_taken(uri):
            self._publish(kit, path, uri, where)
            return uri
        return self._named_by_content(kit, path, where) if path.suffix.lower() in PICTURE_SUFFIXES else ""

    def pictures(self, kit: Kit) -> list[str]:
        return sorted(self._pictures[kit])

    def of(self, kit: Kit) -> tuple[list[Path], list[Path]]:
        """Returns a game's files that are published, and those in its `docs` that are not."""
        homes = [] if kit.rulebook_file else _homes(kit)
        # A site that was built into `docs` is not the designer's own.
        records = (record for home in homes for record in home.rglob(RECORD))
        built = {record.parent / name for record in records for name in Record.of(record.parent).names}
        others = {path for home in homes for path in home.rglob("*") if path.is_file()} - built
        others -= {*self._published[kit], *self._in_docs_dir}
        return sorted(self._published[kit]), sorted(path for path in others if path.suffix.lower() not in SUFFIXES)

    @cached_property
    def _in_docs_dir(self) -> dict[Path, File]:
        return {Path(file.abs_src_path).resolve(): file for file in self.files if file.abs_src_path}

    def _is_taken(self, uri: str) -> bool:
        """Hosts do not serve a name that starts with a dot."""
        is_reserved = uri.startswith(("assets/printkit/", "printkit-")) or "/." in f"/{uri}"
        return is_reserved or any(file.dest_uri == uri for file in self.files)

    def _add(self, uri: str, content: bytes) -> None:
        if not self.files.get_file_from_path(uri):
            self.files.append(File.generated(self.site, uri, content=content, inclusion=InclusionLevel.INCLUDED))

    def _publish(self, kit: Kit, path: Path, uri: str, where: Where) -> None:
        """Publishes a file, and the files that it links to if it is HTML, SVG or CSS."""
        content = _cleaned(path, where)
        self._published[kit][path] = uri
        self._add(uri, content)
        for link in _Links(content.decode(errors="replace")).found if path.suffix.lower() in _MAY_LINK else ():
            name = split(link.strip())[0]
            if name.isprintable() and name and not is_url(link.strip()):
                target = (path.parent / name / ("index.html" if name.endswith("/") else "")).resolve()
                inside = (target.relative_to(home).parts for home in _homes(kit) if target.is_relative_to(home))
                if target.is_file() and any(not any(part.startswith(".") for part in parts) for parts in inside):
                    self.linked(kit, target, where)

    def _named_by_content(self, kit: Kit, source: Path | bytes, where: Where) -> str:
        content = _cleaned(source, where)
        try:
            image = Image.open(io.BytesIO(content))
            suffix = (image.format or "").lower()
        except OSError:
            suffix = "svg"
        if f".{suffix}" in _NOT_FOR_BROWSERS:
            image.convert("RGBA").save(output := io.BytesIO(), suffix := "png")
            content = output.getvalue()
        uri = f"assets/printkit/{hashlib.sha1(content).hexdigest()[:10]}.{suffix}"
        self._add(uri, content)
        if isinstance(source, Path):
            self._published[kit].setdefault(source, uri)
        return uri


def _homes(kit: Kit) -> list[Path]:
    """Returns the folders whose files keep their names on the site. A translation also has its original's files."""
    docs = (kit.docs or kit.folder / "docs").resolve()
    docs = docs.parent if docs.is_file() else docs
    return [docs, docs.parent] if kit.translated and is_language(docs.name) else [docs]


def _cleaned(source: Path | bytes, where: Where) -> bytes:
    try:
        return without_notes(source.read_bytes() if isinstance(source, Path) else source)
    except (OSError, ValueError) as error:
        raise fault(Where(shown(source)) if isinstance(source, Path) else where, str(error)) from None
