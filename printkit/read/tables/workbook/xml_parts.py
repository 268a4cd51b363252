"""Reads the XML files inside an xlsx or ods workbook, which is a zip archive."""

import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree


def local_name(name: str) -> str:
    """A tag or an attribute without its namespace, which differs between the strict and the usual formats."""
    return name.rpartition("}")[2]


def attributes(element: ElementTree.Element) -> dict[str, str]:
    return {local_name(key): value for key, value in reversed(element.attrib.items())}


def parse_part(archive: zipfile.ZipFile, name: str) -> ElementTree.Element:
    """Parses a small file of the archive. A missing one gives an empty tree."""
    return ElementTree.fromstring(archive.read(name) if name in archive.namelist() else b"<none/>")


def stream_part(
    archive: zipfile.ZipFile, name: str, tags: tuple[str, ...]
) -> Iterator[tuple[str, ElementTree.Element]]:
    """Yields the elements with these tags from a large file of the archive, and frees each one afterwards."""
    if name in archive.namelist():
        with archive.open(name) as file:
            for _, element in ElementTree.iterparse(file):
                if (tag := local_name(element.tag)) in tags:
                    yield tag, element
                    element.clear()
