"""Replaces each drawing by its pictures and the paragraphs of its text boxes, and notes what cannot be shown."""

import re
from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element

from printkit.model import limits
from printkit.pages.word.marks import Divider, Image, Marks, Omission
from printkit.pages.word.ooxml import (
    find,
    has,
    local_name,
    make,
    number,
    replace,
    tag,
    text_element,
    with_parents,
    words_of,
)
from printkit.pages.word.picture_data import Edits, data_uri
from printkit.pages.word.word_file import Refused, WordFile

_EMU_PER_PX = 9525
_PX = {"pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "px": 1}
# The size in px up to which a floating picture stays among its paragraph's words.
_SYMBOL = 64
# In px. A picture as long as this, behind the text, is only its paper.
_NEARLY_A_PAGE = 900
# More text boxes than this in one place are probably the labels of a diagram.
_MOST_BOXES = 2
_DRAWINGS = ("w:drawing", "w:pict", "w:object")
_SHAPES = {"wsp", "shape", "rect", "roundrect", "oval", "line", "polyline", "curve", "arc", "image"}
_OTHER_GRAPHICS = {"chart": "chart", "relIds": "SmartArt diagram", "contentPart": "ink drawing", "model3d": "3D model"}
_AS_PICTURE = "is not shown; put a picture of it in its place"
# Word fills in a description by itself: a guess at the subject, or the path on the author's computer.
_NOT_THE_AUTHORS = re.compile(r"(?i)automatically generated|AI-generated|\n\n|[\\/].*[\\/]|\.(?:png|jpe?g|gif|bmp)\b")
# The attribute that tells `Paragraphs` which text box a paragraph was in.
BOXED = "boxed"


class Drawings:
    """Reads the drawings of one part of a file."""

    def __init__(self, file: WordFile, part: str, marks: Marks) -> None:
        self._file = file
        self._relations = file.relations(part)
        self._marks = marks
        self._bytes = 0
        self._box_numbers = count(1)

    def replace_all(self, root: Element) -> None:
        # A text box may hold drawings too, so the innermost paragraphs come first.
        for parent, paragraph in reversed(list(with_parents(root, "w:p"))):
            floating: list[Element] = []
            boxed: list[Element] = []
            for run, drawing in with_parents(paragraph, *_DRAWINGS):
                replace(run, drawing, *self._read(drawing, floating, boxed))
            if len({block.get(BOXED) for block in boxed}) > _MOST_BOXES:
                advice = "if they form a diagram, put a picture of it in its place"
                paragraph.append(self._marks.bookmark(Omission(f"the text boxes {{}} lose their places; {advice}")))
            if floating or boxed:
                replace(parent, paragraph, paragraph, *([make("w:p", *floating)] if floating else []), *boxed)

    def _read(self, drawing: Element, floating: list[Element], boxed: list[Element]) -> list[Element]:
        """Returns the bookmarks that take the drawing's place, and adds to what will follow its paragraph."""
        about = find(drawing, "*/wp:docPr")
        if about is not None and about.get("hidden") in ("1", "true"):
            return []
        if _is_backdrop(drawing):
            advice = "to show it, set its wrapping to In Line with Text"
            return [self._marks.bookmark(Omission(f"the page's background {{}} is not shown; {advice}"))]
        found: list[Image | Omission | Divider] = []
        parts = list(_parts(drawing, 1))
        for part, scale in parts:
            box = find(part, ".//w:txbxContent")
            has_text = box is not None and (words_of(box) or has(box, ".//w:bookmarkStart"))
            if has(part, ".//a:blip") or has(part, ".//v:imagedata[@r:id]"):
                found.append(self._picture(part, drawing, scale if len(parts) > 1 else 0))
            elif part.get(tag("o:hr")):
                found.append(Divider())
            elif (art := find(part, "v:textpath")) is not None and art.get("string"):
                boxed.append(make("w:p", make("w:r", text_element(art.get("string", "")))))
            elif not has_text:
                found.append(Omission(f"the {_OTHER_GRAPHICS.get(local_name(part), 'shape')} {{}} {_AS_PICTURE}"))
            if box is not None and has_text:
                name = str(next(self._box_numbers))
                for block in box:
                    block.set(BOXED, block.get(BOXED, name))
                boxed += box
        if not parts:
            found.append(Omission(f"the drawing {{}} {_AS_PICTURE}"))
        elif len(parts) > 1 and len(parts) > sum(isinstance(mark, Omission) for mark in found):
            found.append(Omission("the parts of the group {} are shown one by one; put a picture of it in its place"))
        floats = has(drawing, "wp:anchor") or any("position:absolute" in each.get("style", "") for each in drawing)
        leaving = [
            mark for mark in found if floats and isinstance(mark, Image) and max(mark.width, mark.height) > _SYMBOL
        ]
        floating += (make("w:r", self._marks.bookmark(mark), text_element(" ")) for mark in leaving)
        staying = [self._marks.bookmark(mark) for mark in found if mark not in leaving]
        return [text_element(" "), *staying, text_element(" ")] if floats and staying else staying

    def _picture(self, part: Element, drawing: Element, scale: float) -> Image | Omission:
        """`scale` is that of the group that the picture is in, or 0 if the picture is the whole drawing."""
        source = next(each for each in part.iter() if each.tag in (tag("a:blip"), tag("v:imagedata")))
        names = (source.get(tag(name), "") for name in ("r:embed", "r:id", "r:link"))
        relation = next((self._relations[name] for name in names if name in self._relations), None)
        if relation and relation.is_outside:
            return Omission("the picture {} is a link to another file, which is not read; insert the picture itself")
        edits = _edits(part, source)
        try:
            address = data_uri(self._file.read(relation.target) if relation else b"", edits)
        except ValueError as error:
            return Omission(f"the picture {{}} {error}")
        self._bytes += len(address)
        if self._bytes > limits.WORD_UNPACKED_BYTES:
            megabytes = limits.WORD_UNPACKED_BYTES / 1e6
            raise Refused(f"this file's pictures come to more than the limit of {megabytes:g} MB; compress them")
        about = find(drawing, "*/wp:docPr")
        alt = part.get("alt", "") if about is None else about.get("descr") or about.get("title", "")
        width, height = edits.turned(*_size(part, drawing, scale))
        return Image(
            address, "" if _NOT_THE_AUTHORS.search(alt) else " ".join(alt.split()), round(width), round(height)
        )


def _is_backdrop(drawing: Element) -> bool:
    lies_behind = has(drawing, "wp:anchor[@behindDoc='1']/wp:wrapNone") and not has(drawing, ".//w:txbxContent")
    return lies_behind and max(_size(drawing, drawing, 0)) > _NEARLY_A_PAGE


def _parts(element: Element, scale: float) -> Iterator[tuple[Element, float]]:
    """Yields the pictures, shapes and charts of a drawing, each with the scale of the groups around it."""
    outer = find(element, "{*}grpSpPr/a:xfrm/a:ext")
    inner = find(element, "{*}grpSpPr/a:xfrm/a:chExt")
    if outer is not None and inner is not None and number(inner.get("cx")):
        scale *= number(outer.get("cx")) / number(inner.get("cx"))
    for child in element:
        is_hidden = "visibility:hidden" in child.get("style", "") or has(child, ".//{*}cNvPr[@hidden='1']")
        if local_name(child) not in {"pic", *_SHAPES, *_OTHER_GRAPHICS} or child.tag.startswith(tag("wp:")):
            yield from _parts(child, scale)
        elif not is_hidden:
            yield child, scale


def _size(part: Element, drawing: Element, scale: float) -> tuple[float, float]:
    extent = find(part, "{*}spPr/a:xfrm/a:ext") if scale else find(drawing, "*/wp:extent")
    if extent is not None:
        per_unit = (scale or 1) / _EMU_PER_PX
        return number(extent.get("cx")) * per_unit, number(extent.get("cy")) * per_unit
    stated = re.findall(r"(?<![\w-])(width|height):([\d.]+)(pt|in|cm|mm|px)", part.get("style", ""))
    lengths = {name: number(amount) * _PX[unit] for name, amount, unit in stated}
    return lengths.get("width", 0), lengths.get("height", 0)


def _edits(part: Element, source: Element) -> Edits:
    if source.tag == tag("v:imagedata"):
        sides = [source.get(f"crop{side}", "") for side in ("left", "top", "right", "bottom")]
        left, top, right, bottom = (number(side[:-1]) / 65536 if side.endswith("f") else number(side) for side in sides)
        return Edits(left, top, right, bottom)
    crop = next((each.attrib for each in part.iter(tag("a:srcRect"))), {})
    place = next((each.attrib for each in part.iter(tag("a:xfrm"))), {})
    sides = [crop.get(side, "") for side in "ltrb"]
    left, top, right, bottom = (number(side[:-1]) / 100 if side.endswith("%") else number(side) / 1e5 for side in sides)
    flips = [place.get(name) in ("1", "true") for name in ("flipH", "flipV")]
    return Edits(left, top, right, bottom, number(place.get("rot")) / 60_000 % 360, *flips)
