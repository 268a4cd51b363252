"""Leaves a document as Word would print it: tracked changes are accepted, and hidden text is removed."""

from xml.etree.ElementTree import Element

from printkit.pages.word.ooxml import find, has, is_on, replace, tag, value, with_parents
from printkit.pages.word.styles import Styles


def keep_what_is_printed(root: Element, styles: Styles) -> None:
    _choose_alternatives(root)
    for parent, row in with_parents(root, "w:tr", "w:tc"):
        if has(row, "w:trPr/w:del") or has(row, "w:tcPr/w:cellDel") or is_on(find(row, "w:trPr/w:hidden")):
            parent.remove(row)
    for parent, change in with_parents(root, "w:del", "w:moveFrom"):
        if parent.tag != tag("w:rPr"):
            parent.remove(change)
    _remove_hidden_runs(root, root, styles, False)
    for parent in list(root.iter()):
        _join_paragraphs(parent, styles)


def _choose_alternatives(root: Element) -> None:
    """Word stores some things twice. Drawings are read in their newer form, and the rest in their older."""
    for parent, both in reversed(list(with_parents(root, "mc:AlternateContent"))):
        is_newer = has(both, "mc:Choice//w:drawing") or not has(both, "mc:Fallback")
        chosen = find(both, "mc:Choice" if is_newer else "mc:Fallback")
        replace(parent, both, *(() if chosen is None else chosen))


def _remove_hidden_runs(element: Element, paragraph: Element, styles: Styles, in_hidden_table: bool) -> None:
    for child in element:
        if child.tag in (tag("w:r"), tag("m:r")):
            switch = styles.run_property(child, paragraph, "w:vanish")
            if in_hidden_table if switch is None else is_on(switch):
                # The marks of a field stay, as its other end may not be hidden.
                child[:] = child.findall(tag("w:fldChar"))
        hides = child.tag == tag("w:tbl") and styles.hides_table(child)
        _remove_hidden_runs(child, child if child.tag == tag("w:p") else paragraph, styles, in_hidden_table or hides)


def _join_paragraphs(parent: Element, styles: Styles) -> None:
    """A paragraph whose end was deleted or hidden runs on into the next, and so does a drop capital."""
    for paragraph, following in zip(list(parent), parent[1:]):
        if paragraph.tag == following.tag == tag("w:p"):
            end = find(paragraph, "w:pPr")
            is_hidden = is_on(styles.run_property(end, paragraph, "w:vanish"))
            is_initial = value(end, "w:framePr", "w:dropCap") in ("drop", "margin")
            if (
                is_hidden
                or is_initial
                or has(paragraph, "w:pPr/w:rPr/w:del")
                or has(paragraph, "w:pPr/w:rPr/w:moveFrom")
            ):
                following[:0] = [child for child in paragraph if child is not end]
                parent.remove(paragraph)
