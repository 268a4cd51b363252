"""Opens the archive that a Word file is, within the limits. Nothing outside it is ever read."""

import io
import posixpath
import zipfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from printkit.model import limits
from printkit.model.files import read_bytes

DAMAGED = "this Word file is damaged; open it in Word, and save it again as .docx"
_SAVE_AS = "open it in a word processor, and save it as .docx"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# A file that was saved as "Strict Open XML" differs only in these.
_STRICT = ("wordprocessingml", "drawingml", "officeDocument")


class Refused(Exception):
    """The file cannot be read at all. The message says why, and what to do."""


class Relation(NamedTuple):
    """`target` is the name of a part of the archive, or an address if it `is_outside`."""

    kind: str
    target: str
    is_outside: bool


class WordFile:
    def __init__(self, path: Path) -> None:
        try:
            data = read_bytes(path, limits.BINARY_FILE_BYTES)
        except ValueError as error:
            raise Refused(str(error)) from None
        if not data.startswith(b"PK"):
            raise Refused(_what_else(data))
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in self._archive.infolist()}
        self._elements = 0
        if any(entry.flag_bits & 1 for entry in self._entries.values()):
            raise Refused("this file has a password; save a copy without one")
        # zipfile cannot stop unpacking the other methods part of the way through.
        if any(
            entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in self._entries.values()
        ):
            raise Refused(DAMAGED)
        if sum(entry.file_size for entry in self._entries.values()) > limits.WORD_UNPACKED_BYTES:
            megabytes = limits.WORD_UNPACKED_BYTES / 1e6
            raise Refused(f"this file unpacks to more than the limit of {megabytes:g} MB; compress its pictures")
        if "content.xml" in self._entries:
            raise Refused(f"this is an OpenDocument file; {_SAVE_AS}")
        self.main = next(iter(self.parts("officeDocument", of="")), "")
        if not self.main:
            raise Refused("this archive holds no Word document; give the .docx file itself")

    def read(self, part: str) -> bytes:
        """Returns no bytes for a part that is missing."""
        entry = self._entries.get(part.lower())
        if entry is None:
            return b""
        with self._archive.open(entry) as file:
            return file.read(entry.file_size)

    def xml(self, part: str) -> Element:
        data = self.read(part) or b"<missing/>"
        self._elements += data.count(b"<") - data.count(b"</")
        if self._elements > limits.WORD_ELEMENTS or len(data) > limits.TEXT_FILE_BYTES:
            raise Refused(f"this file's text is longer than the limit of {limits.WORD_ELEMENTS:,} elements; split it")
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise Refused(DAMAGED)
        for name in _STRICT:
            usual = f"http://schemas.openxmlformats.org/{name}/2006/"
            data = data.replace(f"http://purl.oclc.org/ooxml/{name}/".encode(), usual.encode())
        return ElementTree.fromstring(data)

    def relations(self, part: str) -> dict[str, Relation]:
        """Returns what a part refers to, by the ids that it uses."""
        folder, name = posixpath.split(part)
        relations = {}
        for each in self.xml(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = each.get("Target", "")
            is_outside = each.get("TargetMode") == "External"
            if not is_outside:
                target = posixpath.normpath(posixpath.join(folder, unquote(target))).lstrip("/")
            relations[each.get("Id", "")] = Relation(each.get("Type", "").rpartition("/")[2], target, is_outside)
        return relations

    def parts(self, kind: str, of: str | None = None) -> list[str]:
        """Returns the names of the main document's parts of a kind, such as `styles`."""
        relations = self.relations(self.main if of is None else of).values()
        return [each.target for each in relations if each.kind == kind and not each.is_outside]

    def xml_of_kind(self, kind: str) -> Element:
        return self.xml(next(iter(self.parts(kind)), ""))


def _what_else(data: bytes) -> str:
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        return "this Word file has a password; save a copy without one"
    if data.startswith(_OLD_OFFICE):
        return f"this is in Word's old .doc format; {_SAVE_AS}"
    if data.startswith(b"{\\rtf"):
        return f"this is an RTF file; {_SAVE_AS}"
    if b"%PDF" in data[:1024]:
        return "this is a PDF, which has no headings or paragraphs to read; give the Word or Markdown file behind it"
    if data.startswith(b"version https://git-lfs"):
        return "this only points to a file in Git LFS; fetch it with git lfs pull"
    return f"this is not a Word file; {_SAVE_AS}" if data else "this file is empty; save it again"
