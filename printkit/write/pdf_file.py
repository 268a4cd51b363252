"""A PDF of pages that are wholly ours, written an object at a time, so that one picture at a time is in memory.

Sheets need nothing of reportlab, whose import would take a tenth of the time for a deck of a thousand cards.
"""

import hashlib
import zlib
from collections.abc import Callable, Iterator
from typing import Protocol

from printkit.model.units import Size

Body = str | bytes | Callable[[], str | bytes]


class Objects(Protocol):
    def add(self, body: Body) -> str:
        """Gives a reference to a new object. A function is called when the file is written, and may add more."""


def stream(entries: str, data: bytes | str, compress: bool = True) -> bytes:
    data = data.encode("latin-1") if isinstance(data, str) else data
    if compress:
        entries, data = f"{entries}/Filter/FlateDecode", zlib.compress(data, 3)
    return b"".join((f"<<{entries}/Length {len(data)}>>\nstream\n".encode("latin-1"), data, b"\nendstream"))


def made(body: Body) -> bytes:
    data = body() if callable(body) else body
    return data.encode("latin-1") if isinstance(data, str) else data


def _text(words: str) -> str:
    return f"<FEFF{words.encode('utf-16-be', 'replace').hex()}>"


def _box(size: Size, inset: Size = (0, 0)) -> str:
    return f"[{inset[0]:.4f} {inset[1]:.4f} {size[0] - inset[0]:.4f} {size[1] - inset[1]:.4f}]"


class PdfFile:
    """`flip` is the edge on which a two-sided print turns. Lengths are in points."""

    def __init__(self, title: str, author: str, flip: str | None) -> None:
        self._bodies: list[Body] = []
        self._pages: list[str] = []
        self._bookmarks: list[tuple[str, str]] = []
        self._duplex = f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"
        self._tree = self.add(lambda: f"<</Type/Pages/Count {len(self._pages)}/Kids[{' '.join(self._pages)}]>>")
        self._info = self.add(f"<</Title{_text(title)}/Author{_text(author)}/Creator(printkit)/Producer(printkit)>>")

    def add(self, body: Body) -> str:
        self._bodies.append(body)
        return f"{len(self._bodies)} 0 R"

    def add_page(self, size: Size, content: str, resources: str, bleed: Size | None = None) -> None:
        boxes = "" if bleed is None else f"/BleedBox{_box(size)}/TrimBox{_box(size, bleed)}"
        parts = f"/MediaBox{_box(size)}{boxes}/Resources{resources}/Contents {self.add(stream('', content))}"
        self._pages.append(self.add(f"<</Type/Page/Parent {self._tree}{parts}>>"))

    def bookmark(self, title: str) -> None:
        """Of the last page."""
        self._bookmarks.append((title, self._pages[-1]))

    def _outline(self) -> str:
        if not (count := len(self._bookmarks)):
            return ""
        first = len(self._bodies) + 2
        last = first + count - 1
        root = self.add(f"<</Type/Outlines/Count {count}/First {first} 0 R/Last {last} 0 R>>")
        for number, (title, page) in enumerate(self._bookmarks, first):
            links = f"/Prev {number - 1} 0 R" * (number > first) + f"/Next {number + 1} 0 R" * (number < last)
            self.add(f"<</Title{_text(title)}/Parent {root}/Dest[{page}/Fit]{links}>>")
        return f"/Outlines {root}"

    def chunks(self) -> Iterator[bytes]:
        preferences = f"/ViewerPreferences<</PrintScaling/None/Duplex/{self._duplex}>>"
        root = self.add(f"<</Type/Catalog/Pages {self._tree}{self._outline()}{preferences}>>")
        # Viewers honour a request for no scaling from version 1.6 on, and one for two-sided printing from 1.7.
        yield (header := b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        offsets = [len(header)]
        for index, body in enumerate(self._bodies):  # which grows meanwhile
            self._bodies[index] = b""
            parts = (b"%d 0 obj\n" % (index + 1), made(body), b"\nendobj\n")
            yield from parts
            offsets.append(offsets[-1] + sum(map(len, parts)))
        places = "".join(f"{offset:010} 00000 n \n" for offset in offsets[:-1])
        name = f"<{hashlib.sha1(places.encode()).hexdigest()[:32]}>"
        trailer = f"<</Size {len(offsets)}/Root {root}/Info {self._info}/ID[{name}{name}]>>"
        table = f"xref\n0 {len(offsets)}\n0000000000 65535 f \n{places}"
        yield f"{table}trailer\n{trailer}\nstartxref\n{offsets[-1]}\n%%EOF\n".encode()
