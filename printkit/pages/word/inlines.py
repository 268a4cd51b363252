"""Rewrites the fields, symbols and equations that mammoth would drop."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from mammoth.docx.dingbats import dingbats

from printkit.pages.word.marks import Marks, Omission
from printkit.pages.word.ooxml import find, local_name, make, replace, tag, text_element, value, with_parents

_SYMBOL_FONTS = {font for font, _ in dingbats}
# Word makes these of a typed --> or <==. Their exact forms are missing from most fonts.
_ARROWS = {("Wingdings", code): arrow for code, arrow in zip(b"\xdf\xe0\xe1\xe2\xe7\xe8\xf3", "←→↑↓←→↔")}
_PLAIN_IN_EQUATIONS = {tag("m:r"), tag("w:bookmarkStart"), tag("w:bookmarkEnd")}
_HYPERLINK = re.compile(r'HYPERLINK\s+(?:"([^"]*)")?\s*(?:\\l\s+"([^"]*)")?')
# The attribute that tells `Paragraphs` that a paragraph belongs to a table of contents.
CONTENTS = "contents"


@dataclass
class _Field:
    """A field that has begun, with the elements that hold its instruction."""

    parts: list[Element] = field(default_factory=list)

    @property
    def instruction(self) -> str:
        return "".join(part.text or "" for part in self.parts).strip()

    def link_to(self, address: str) -> None:
        for part in self.parts:
            part.text = ""
        self.parts[0].text = f'HYPERLINK "{address}"'


def rewrite_inlines(root: Element, marks: Marks) -> None:
    for parent, element in reversed(list(with_parents(root, "w:fldSimple", "w:bdo", "w:dir", "w:ruby"))):
        base = find(element, "w:rubyBase")
        replace(parent, element, *_as_complex_field(element if base is None else base))
    for element in root.iter():
        element.tag = {tag("w:cr"): tag("w:br"), tag("w:ptab"): tag("w:tab")}.get(element.tag, element.tag)
        if element.tag == tag("w:br"):
            element.attrib.clear()  # A page break still parts two words.
    for run in root.iter(tag("w:r")):
        _rewrite_symbols(run, marks)
    for parent, equation in reversed(list(with_parents(root, "m:oMath", "m:oMathPara"))):
        replace(parent, equation, *_equation(equation, marks))
    for parent, chunk in with_parents(root, "w:altChunk", "w:subDoc"):
        omission = Omission("the document that is embedded {} is not shown; paste its text in")
        replace(parent, chunk, make("w:p", marks.bookmark(omission)))
    _rewrite_fields(root, marks)


def _as_complex_field(element: Element) -> list[Element]:
    if element.tag != tag("w:fldSimple"):
        return list(element)
    instruction = make("w:instrText")
    instruction.text = element.get(tag("w:instr"), "")
    begin, separate, end = (make("w:fldChar", fldCharType=kind) for kind in ("begin", "separate", "end"))
    return [make("w:r", begin, instruction, separate), *element, make("w:r", end)]


def _rewrite_fields(root: Element, marks: Marks) -> None:
    """Makes links of cross-references, and notes which paragraphs belong to a table of contents."""
    fields: list[_Field] = []
    for paragraph in root.iter(tag("w:p")):
        for element in list(paragraph.iter()):
            kind = element.get(tag("w:fldCharType"))
            in_contents = any(each.instruction.startswith("TOC") for each in fields)
            if kind == "begin":
                fields.append(_Field())
            elif fields and element.tag == tag("w:instrText"):
                fields[-1].parts.append(element)
            elif fields and kind == "end":
                if _make_link(fields.pop()) == "PAGEREF" and not in_contents:
                    omission = Omission("the page number {} is Word's, and will be wrong; refer to the heading instead")
                    paragraph.append(marks.bookmark(omission))
            elif in_contents and element.tag == tag("w:t"):
                paragraph.set(CONTENTS, "1")


def _make_link(reference: _Field) -> str:
    """Rewrites a field that refers to a bookmark, and returns the field's kind."""
    words = reference.instruction.split()
    if words[1:] and words[0] in ("REF", "PAGEREF"):
        reference.link_to(f"#{words[1]}")
    elif (link := _HYPERLINK.match(reference.instruction)) and any(link.groups()):
        # mammoth would take any further switches for part of the address.
        reference.link_to((link[1] or "") + (f"#{link[2]}" if link[2] else ""))
    return words[0] if words else ""


def _rewrite_symbols(run: Element, marks: Marks) -> None:
    """In a font such as Wingdings, a letter stands for a symbol."""
    run_font = value(run, "w:rPr/w:rFonts", "w:ascii")
    for child in list(run):
        if child.tag == tag("w:sym"):
            letter = chr(int(child.get(tag("w:char"), "0")[-4:], 16))
            replace(run, child, _symbol(letter, child.get(tag("w:font"), ""), marks))
        elif child.tag == tag("w:t") and (run_font in _SYMBOL_FONTS or re.search("[\ue000-\uf8ff]", child.text or "")):
            replace(run, child, *(_symbol(letter, run_font, marks) for letter in child.text or ""))


def _symbol(letter: str, font: str, marks: Marks) -> Element:
    is_private = "\ue000" <= letter <= "\uf8ff"
    key = (font, ord(letter) - 0xF000 * is_private)
    if font in _SYMBOL_FONTS and key in dingbats:
        return text_element(_ARROWS.get(key) or chr(dingbats[key]))
    if not is_private and letter.isprintable():
        return text_element(letter)
    name = re.sub(r"[^\w -]", "", font)
    return marks.bookmark(Omission(f"the symbol {{}} exists only in the font '{name}'; use a picture or an emoji"))


def _equation(equation: Element, marks: Marks) -> list[Element]:
    """An equation without fractions, powers or the like is only text."""
    if local_name(equation) == "oMathPara":
        return [child for child in equation if child.tag != tag("m:oMathParaPr")]
    if all(child.tag in _PLAIN_IN_EQUATIONS for child in equation):
        return [make("w:r", text_element("".join(each.text or "" for each in equation.iter(tag("m:t")))))]
    return [marks.bookmark(Omission("the equation {} is not shown; type it as text, or put a picture in its place"))]
