"""Copies a rulebook into a new game's `docs`, with the pages and pictures that it uses."""

import hashlib
import posixpath
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import Problem, Where, fault, shown
from printkit.pages.library import Library, is_rulebook_file
from printkit.pages.macros import Macros
from printkit.pages.one_file import as_one_file, kit_without_pieces, refuse_draft
from printkit.pages.page import SUFFIXES, Page
from printkit.pages.page_parser import page_source, parse_page
from printkit.pages.rulebook import Rulebook
from printkit.pages.tree.addresses import Addresses, is_url
from printkit.pages.tree.nodes import Link, Node, Picture

_FIRST_PAGE = "rules.md"
# MkDocs would make either of these the site's first page.
_HOME_PAGES = ("index", "readme")
# An address in a link, a picture, a link's definition or an HTML attribute. Code is matched only to be skipped.
_ADDRESS = re.compile(
    r"(?P<code>`+).*?(?P=code)"
    r"|(?P<opening>\]\(\s*|^[ >]*\[[^\]^]+\]:\s*|\b(?i:src|href|poster|srcset)\s*=\s*)"
    r"""(?:<(?P<angled>[^<>]+)>|"(?P<double>[^"]+)"|'(?P<single>[^']+)'"""
    r"""|(?P<spaced>[^\s()<>"]+(?: +[^\s()<>"]+)+\.\w{2,5}(?:#[\w-]*)?)(?= *\)| +")"""
    r"""|(?P<bare>(?:\{\{[^{}]*\}\}|[^\s()<>]|\([^\s()]*\))+))"""
)
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp|avif|svg)[;,+]")


class RulebookCopy:
    """`files` holds the new files, by their paths in `docs`. `warnings` lists what cannot be shown, or is missing."""

    def __init__(self, path: Path, game: str) -> None:
        if not is_rulebook_file(path):
            raise fault(Where(shown(path)), "a rulebook must be one Markdown or Word file; name a .md or .docx file")
        if not path.is_file():
            raise fault(Where(shown(path)), "there is no such file; check the name")
        self._game = game
        self._library = Library()
        self._first = path.resolve()
        page = self._library.page(path)
        refuse_draft(page)
        if page.blocks:
            raise fault(page.blocks[0].where, "this example needs its game's rules; copy the game with --from GAME")
        self._kit = as_one_file(self._library.kit_of(page) or kit_without_pieces(path, page), path)
        self._names = {self._first: _FIRST_PAGE}
        self._embedded: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        self.warnings: list[Problem] = []
        self.language = page.language
        document = Rulebook(self._kit, [page], [page]).document(page)
        self.title = document.name
        self.is_titled = document.name != page.name
        pages = [page]
        for page in pages:
            pages += self._follow(page)
        for page in pages:
            self._copy_page(page, comes_first=page is pages[0] and len(pages) > 1)

    def _follow(self, page: Page) -> list[Page]:
        """Names the files that a page uses, copies those that are not pages, and returns the new pages."""
        if page.hidden:
            return []
        document = Rulebook(self._kit, [page], [page]).document(page)
        addresses = Addresses(self._kit, page)
        # Only among its other pages can a link such as `setup.html` be followed.
        found = {link.line + 1 for link in document.find(Link) if not link.file and _file_at(link.address, addresses)}
        problems = [*page.warnings, *(problem for problem in document.broken if problem.where.line not in found)]
        self.warnings += [Problem(problem.where, problem.message, warning=True) for problem in problems]
        pages = []
        for node in document.find(Node):
            files = [_file_at(node.attributes.get(name, ""), addresses) for name in ("src", "poster", "srcset")]
            if isinstance(node, Picture | Link):
                files.append(node.file or (None if node.url else _file_at(node.address, addresses)))
            for file in (file for file in files if file and file not in self._names):
                self._names[file] = self._free_name(self._usual_name(file))
                if file.suffix.lower() in SUFFIXES:
                    pages.append(self._library.page(file))
                    continue
                try:
                    self.files[self._names[file]] = read_bytes(file, limits.BINARY_FILE_BYTES)
                except ValueError as error:
                    raise fault(page.where(node.line), str(error)) from None
        return pages

    def _usual_name(self, file: Path) -> str:
        """A file keeps its place beside the rulebook. One from a folder above moves down, and none stays hidden."""
        shared = next(folder for folder in self._first.parents if file.is_relative_to(folder))
        name = "/".join(part.lstrip(".") for part in file.relative_to(shared).parts)
        is_home = "/" not in name and file.suffix.lower() in SUFFIXES and file.stem.lower() in _HOME_PAGES
        return "about.md" if is_home else name

    def _free_name(self, name: str) -> str:
        stem, suffix = posixpath.splitext(name)
        taken = {each.casefold() for each in (*self._names.values(), *self._embedded.values())}
        names = (f"{stem}-{number}{suffix}" if number > 1 else name for number in count(1))
        return next(each for each in names if each.casefold() not in taken)

    def _copy_page(self, page: Page, comes_first: bool) -> None:
        text = page_source(page.path)[0]
        source = parse_page(text, page.path)
        lines = [
            line
            if index < source.body or index in source.code_lines
            else _ADDRESS.sub(lambda found: self._mended(found, page), line)
            for index, line in enumerate(text.split("\n"))
        ]
        front = [re.sub(r"(?i)^game:.*", f"game: {self._game}", line) for line in lines[: source.body]]
        front = [line for line in front if not line.lower().startswith("edition:")]
        if comes_first and not any(line.lower().startswith("order:") for line in front):
            front = [*front[:-1], "order: 1", front[-1]] if front else ["---", "order: 1", "---"]
        self.files[self._names[page.path.resolve()]] = "\n".join([*front, *lines[source.body :]]).encode()

    def _mended(self, found: re.Match[str], page: Page) -> str:
        """Returns the match with an address that works in the new folder."""
        if found["code"]:
            return found[0]
        group = str(found.lastgroup)
        address = found[group]
        if "{{" in address:
            address = Macros(Rulebook(self._kit, [page], [page])).expand(address, page)
        file = _file_at(address, Addresses(self._kit, page))
        name = self._write_embedded(address) if _EMBEDDED.match(address) else file and self._names.get(file)
        if not name:
            return found[0]
        path = posixpath.relpath(name, posixpath.dirname(self._names[page.path.resolve()]) or ".")
        _, mark, anchor = address.partition("#") if file else ("", "", "")
        if found[group].partition("#")[0].removeprefix("./") in (path, quote(path)):
            return found[0]
        start, end = (position - found.start() for position in found.span(group))
        return f"{found[0][:start]}{quote(path)}{mark}{anchor}{found[0][end:]}"

    def _write_embedded(self, address: str) -> str:
        """Returns the name of a new file with the picture, or "" if it is damaged."""
        try:
            content = urlopen(address).read()
        except ValueError:
            return ""
        digest = hashlib.sha256(content).hexdigest()
        if digest not in self._embedded:
            suffix = _EMBEDDED.findall(address)[0].replace("jpeg", "jpg")
            self._embedded[digest] = self._free_name(f"pictures/picture-{len(self._embedded) + 1}.{suffix}")
            self.files[self._embedded[digest]] = content
        return self._embedded[digest]


def _file_at(address: str, addresses: Addresses) -> Path | None:
    """A page may also be named by its address on a site, such as `../setup/` or `setup.html`."""
    if is_url(address):
        return addresses.own_copy(address)
    path = address.partition("#")[0]
    for name in (path, f"{path.rstrip('/').removesuffix('.html')}.md") if path else ():
        with suppress(ValueError):
            return addresses.file(name)
    return None
