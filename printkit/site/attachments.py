"""Publishes the files beside a game's pages, but only those that a published page links to or shows."""

import posixpath
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from printkit.draw.pictures.metadata import without_notes
from printkit.model.kit import Kit
from printkit.model.problems import Where, fault, shown
from printkit.pages.page import SUFFIXES
from printkit.read.translation.languages import is_language
from printkit.write.output.record import RECORD, Record

_IN_CSS = re.compile(r"""url\(\s*["']?([^"')]+)|@import\s+["']([^"']+)""")
_EXTERNAL = re.compile(r"(?i)\s*(?:[a-z][\w+.-]*:|//)")
_MAY_LINK = (".html", ".htm", ".svg", ".css")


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
    """MkDocs must know a file to correct the links to it, so all files are offered and the unused are withdrawn."""

    def __init__(self, site: MkDocsConfig, files: Files) -> None:
        self.site = site
        self.files = files
        self._offered: dict[str, tuple[Kit, Path, File]] = {}
        self._linked: set[str] = set()

    def offer(self, kit: Kit, docs: Path, folder: str) -> None:
        """Adds the files under `docs` at `folder` in the site. A translation also gets its original's files."""
        for home in (docs, docs.parent) if kit.translated and is_language(docs.name) else (docs,):
            # A site that was built into `docs` is not the designer's own.
            built = {record.parent / name for record in home.rglob(RECORD) for name in Record.of(record.parent).names}
            for path in sorted(set(home.rglob("*")) - built):
                uri = posixpath.join(folder, path.relative_to(home).as_posix())
                is_inside = path.is_file() and path.resolve().is_relative_to(kit.folder.resolve())
                if is_inside and path.suffix.lower() not in SUFFIXES and not self.files.get_file_from_path(uri):
                    file = File.generated(self.site, uri, content=b"", inclusion=InclusionLevel.INCLUDED)
                    self.files.append(file)
                    self._offered[uri] = kit, path, file

    def withdraw(self, uri: str) -> None:
        """Removes an offered file, so that a file of printkit's own can take its address."""
        if uri in self._offered:
            self.files.remove(self._offered.pop(uri)[2])

    def follow(self, markup: str, *bases: str) -> None:
        """Publishes the files that this HTML or CSS links to. Links are resolved against each of `bases`."""
        for link in _Links(markup).found:
            if _EXTERNAL.match(link):
                continue
            path = unquote(urlsplit(link.strip()).path)
            if not path:
                continue
            if path.endswith("/"):
                path += "index.html"
            for uri in (
                posixpath.normpath(posixpath.join(posixpath.dirname(base), path)).lstrip("/") for base in bases
            ):
                if uri in self._offered and uri not in self._linked:
                    self._publish(uri)

    def _publish(self, uri: str) -> None:
        _, path, file = self._offered[uri]
        self._linked.add(uri)
        try:
            file.content_bytes = without_notes(path.read_bytes())
        except (OSError, ValueError) as error:
            raise fault(Where(shown(path)), str(error)) from None
        if path.suffix.lower() in _MAY_LINK:
            self.follow(file.content_bytes.decode(errors="replace"), uri)

    def withdraw_unused(self) -> None:
        for uri in self._offered.keys() - self._linked:
            self.files.remove(self._offered[uri][2])

    def of(self, kit: Kit) -> tuple[list[Path], list[Path]]:
        """Returns a game's files that are published, and those that are not."""
        own = {uri: path for uri, (owner, path, _) in self._offered.items() if owner is kit}
        linked = [path for uri, path in own.items() if uri in self._linked]
        return linked, [path for path in dict.fromkeys(own.values()) if path not in linked]
