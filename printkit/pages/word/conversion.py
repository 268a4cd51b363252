"""Runs the stages that turn a Word file into Markdown."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import mammoth

from printkit.model.problems import Notice, Problem, Where, fault, shown
from printkit.pages.word.drawings import Drawings
from printkit.pages.word.headings import settle_headings
from printkit.pages.word.inlines import rewrite_inlines
from printkit.pages.word.markdown_writer import MarkdownWriter
from printkit.pages.word.marks import Marks, Paragraph
from printkit.pages.word.numbering import Numbering
from printkit.pages.word.ooxml import NAMESPACES, has, tag, words_of
from printkit.pages.word.paragraphs import Paragraphs
from printkit.pages.word.revisions import keep_what_is_printed
from printkit.pages.word.styles import Styles
from printkit.pages.word.tabbed_lines import tabulate
from printkit.pages.word.tidying import Tidier
from printkit.pages.word.word_file import DAMAGED, Refused, WordFile

_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
# What zipfile, ElementTree and mammoth raise on a file that is cut short or malformed.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ElementTree.ParseError,
    LookupError,
    ValueError,
    RuntimeError,
)


def convert(path: Path) -> tuple[str, list[Problem]]:
    where = Where(shown(path))
    marks = Marks()
    try:
        file = WordFile(path)
        styles = Styles(file.xml_of_kind("styles"))
        parts = _prepared_parts(file, styles, marks)
        html = mammoth.convert_to_html(_for_mammoth(file, parts), style_map=marks.style_map).value
        tidier = Tidier(html, marks)
        tidier.tidy()
        markdown = MarkdownWriter().convert_soup(tidier.soup) + "\n"
        notices = [Notice(where, message, warning=True) for message in _running_heads(file, styles, markdown)]
    except Refused as refusal:
        raise fault(where, str(refusal)) from None
    except _DAMAGE:
        raise fault(where, DAMAGED) from None
    warnings = [Problem(where, message, warning=True) for message in tidier.warnings]
    return markdown, list(dict.fromkeys([*warnings, *notices]))


def _prepared_parts(file: WordFile, styles: Styles, marks: Marks) -> dict[str, tuple[str, Element]]:
    """Returns the name and the XML of the text and of its notes, by their kinds."""
    names = {"document": file.main} | {kind: name for kind in ("footnotes", "endnotes") for name in file.parts(kind)}
    parts = {kind: (name, file.xml(name)) for kind, name in names.items()}
    if not has(parts["document"][1], "w:body"):
        raise Refused("this is not a Word document; give the .docx file of the rules")
    paragraphs = Paragraphs(styles, Numbering(file.xml_of_kind("numbering"), styles), marks)
    for kind, (name, root) in parts.items():
        for bookmark in root.iter(tag("w:bookmarkStart")):
            bookmark.set(tag("w:name"), bookmark.get(tag("w:name"), "").replace(" ", "_"))
        keep_what_is_printed(root, styles)
        Drawings(file, name, marks).replace_all(root)
        rewrite_inlines(root, marks)
        tabulate(root, styles, marks)
        described = list(paragraphs.describe(root))
        _settle_code(described)
        if kind == "document":
            settle_headings(described)
        else:
            for paragraph in described:
                paragraph.level = None
    return parts


def _settle_code(paragraphs: list[Paragraph]) -> None:
    """If most of the text is in a typewriter's font, that is only the author's taste."""
    letters = sum(len(paragraph.words) for paragraph in paragraphs)
    is_taste = 2 * sum(len(paragraph.words) for paragraph in paragraphs if paragraph.is_code) > letters
    for paragraph in paragraphs:
        paragraph.is_code &= not is_taste and not paragraph.in_table


def _for_mammoth(file: WordFile, parts: dict[str, tuple[str, Element]]) -> io.BytesIO:
    """Returns a Word file with only these parts and their links, so that mammoth can read nothing else."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for kind, (name, root) in parts.items():
            links = Element(f"{{{_RELATIONSHIPS}}}Relationships")
            for key, relation in file.relations(name).items():
                attributes = {"Id": key, "Type": f"{NAMESPACES['r']}/hyperlink", "Target": relation.target}
                ElementTree.SubElement(links, f"{{{_RELATIONSHIPS}}}Relationship", attributes)
            archive.writestr(f"word/{kind}.xml", ElementTree.tostring(root))
            archive.writestr(f"word/_rels/{kind}.xml.rels", ElementTree.tostring(links))
    return packed


def _running_heads(file: WordFile, styles: Styles, markdown: str) -> Iterator[str]:
    """Reports each header and footer that says more than a page number, or than the text itself does."""
    text = re.sub(r"\(data:[^)]*\)", "", markdown).casefold()
    for kind in ("header", "footer"):
        for root in map(file.xml, file.parts(kind)):
            keep_what_is_printed(root, styles)
            words = words_of(root)
            if any(word not in text for word in re.findall(r"[^\W\d]{2,}", words.casefold()) if word != "page"):
                yield f"the page {kind} '{words[:60]}' is not shown; to keep it, move it into the text"
            elif has(root, ".//a:blip") or has(root, ".//v:imagedata"):
                yield f"the picture in the page {kind} is not shown; to keep it, move it into the text"
