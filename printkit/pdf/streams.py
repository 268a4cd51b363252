"""The operations in a PDF's pages and forms, and the limits on how many there may be."""

import io
import re
import zlib
from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple

import pypdf
from pypdf.generic import ContentStream, DecodedStreamObject, NameObject

from printkit.model import limits

# Operands, and their operator.
Operation = tuple[Any, bytes]
_SHOWS_ON_A_NEW_LINE = (b"'", b'"')
_DRAWN = re.compile(rb"(/[^\s/]{1,127})\s+Do\b")


class Refused(ValueError):
    """A PDF that cannot be used, with advice."""


class Stream(NamedTuple):
    """What a page or a form does. `owner` is its dictionary."""

    owner: Any
    resources: Any
    operations: list[Operation]

    def resource(self, kind: str, name: str) -> Any:
        return entry(entry(self.resources, kind), name)


def entry(dictionary: Any, key: str) -> Any:
    """Looks a key up, and follows a reference. pypdf's own `get` does not follow it."""
    return dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None


def is_form(thing: Any) -> bool:
    return entry(thing, "/Subtype") == "/Form"


class Streams:
    """Parses the streams of one file. `hidden` has the object numbers of the layers that are switched off."""

    def __init__(self, reader: pypdf.PdfReader, hidden: set[int]) -> None:
        self._reader = reader
        self._hidden = hidden
        self._weights: dict[int, int] = {}
        self._parsed = lru_cache(maxsize=256)(self._parse)

    def of(self, owner: Any, outer: Stream | None = None) -> Stream:
        """A form without resources has those of the stream that draws it."""
        data = _content(owner)
        # Only forms recur, and a page's operations may be large.
        operations = self._parsed(data) if len(data) < 200_000 else self._parse(data)
        return Stream(owner, entry(owner, "/Resources") or (outer and outer.resources), operations)

    def _parse(self, data: bytes) -> list[Operation]:
        plain = DecodedStreamObject()
        plain.set_data(data)
        operations: list[Operation] = []
        for operands, operator in ContentStream(plain, self._reader, "bytes").operations:
            if operator in _SHOWS_ON_A_NEW_LINE:
                spacing = [([operands[0]], b"Tw"), ([operands[1]], b"Tc")] if operands[1:] else []
                operations += [*spacing, ([], b"T*"), (operands[-1:], b"Tj")]
            else:
                operations.append((operands, operator))
        return operations

    def is_hidden(self, layer: Any) -> bool:
        groups = entry(layer, "/OCGs") or layer
        references = [
            getattr(each, "indirect_reference", None) for each in (groups if isinstance(groups, list) else [groups])
        ]
        return bool(references) and all(each and each.idnum in self._hidden for each in references)

    def check(self, page: pypdf.PageObject) -> None:
        """Refuses a page that would take too long or too much memory, before it is parsed or rendered."""
        self._weight(page, None, 0)

    def _weight(self, owner: Any, resources: Any, depth: int) -> int:
        """Counts a stream's bytes, and those of its forms for each time that it could draw them."""
        if depth > limits.NESTING:
            raise Refused(f"is nested deeper than the limit of {limits.NESTING}; save it again, flattened")
        if id(owner) not in self._weights:
            data = _content(owner)
            resources = entry(owner, "/Resources") or resources
            weight = len(data)
            drawn = Counter(_DRAWN.findall(data)) if weight <= limits.PDF_PAGE_BYTES else {}
            for name, times in drawn.items():
                thing = entry(entry(resources, "/XObject"), NameObject.read_from_stream(io.BytesIO(name + b" "), None))
                weight += times * self._weight(thing, resources, depth + 1) if is_form(thing) else 0
                if (entry(thing, "/Width") or 0) * (entry(thing, "/Height") or 0) > limits.PDF_PICTURE_PIXELS:
                    raise Refused(
                        f"has a picture past the limit of {limits.PDF_PICTURE_PIXELS:,} pixels; scale it down"
                    )
            if weight > limits.PDF_PAGE_BYTES:
                raise Refused(f"passes the limit of {limits.PDF_PAGE_BYTES / 1e6:g} MB of drawing; save it as pictures")
            self._weights[id(owner)] = weight
        return self._weights[id(owner)]


def _content(owner: Any) -> bytes:
    contents = owner if is_form(owner) else entry(owner, "/Contents")
    parts = contents if isinstance(contents, list) else [] if contents is None else [contents]
    data = bytearray()
    for part in parts:
        data += _unpacked(part.get_object()) + b"\n" if len(data) <= limits.PDF_PAGE_BYTES else b""
    return bytes(data)


def _unpacked(stream: Any) -> bytes:
    """pypdf would keep what it can of a damaged stream, and so lose cards without a word."""
    if entry(stream, "/Filter") not in ("/FlateDecode", ["/FlateDecode"]) or entry(stream, "/DecodeParms"):
        return bytes(stream.get_data())
    return zlib.decompressobj().decompress(packed_data(stream), limits.PDF_PAGE_BYTES + 1)


def packed_data(stream: Any) -> bytes:
    """Returns a stream's bytes as the file has them. pypdf has no other public way to leave them compressed."""
    written = as_written(stream)
    return written[written.index(b"\nstream\n") + 8 : written.rindex(b"\nendstream")]


def as_written(thing: Any) -> bytes:
    thing.write_to_stream(buffer := io.BytesIO())
    return buffer.getvalue()
