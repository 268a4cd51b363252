"""Counts numbered paragraphs as Word does, so that a list goes on after a picture or a table."""

import re
from xml.etree.ElementTree import Element

from printkit.pages.word.marks import Item
from printkit.pages.word.ooxml import find, number, tag, value
from printkit.pages.word.styles import Styles

_KINDS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_NUMERALS = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)
_ROMAN = dict(zip(_NUMERALS, ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i")))
_LEVELS = 9
_MOST = 32_767


class Numbering:
    """Each `w:num` is a use of a `w:abstractNum`. Uses of one abstract list count on from each other."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._uses = {each.get(tag("w:numId"), ""): each for each in root.iter(tag("w:num"))}
        self._lists = {each.get(tag("w:abstractNumId"), ""): each for each in root.iter(tag("w:abstractNum"))}
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def count(self, paragraph: Element) -> tuple[Item | None, str, Element | None]:
        """Returns the paragraph's place in its list, its printed number, and the list level's `w:ind`.

        A number that no HTML list can show, such as 2.1 or "Step 3", is only printed, and has no place.
        """
        use = value(self._styles.paragraph_property(paragraph, "w:numPr/w:numId"), ".")
        stated_depth = value(self._styles.paragraph_property(paragraph, "w:numPr/w:ilvl"), ".")
        depth = min(int(number(stated_depth)), _LEVELS - 1)
        level = self._level(use, depth)
        if level is None:
            return None, "", None
        list_id = self._list_id(use)
        counts = self._counts.setdefault(list_id, {})
        restart = value(self._uses[use], f"w:lvlOverride[@w:ilvl='{depth}']/w:startOverride")
        if restart and (use, depth) not in self._begun:
            counts[depth] = int(number(restart))
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else self._start(use, depth)
        self._begun.add((use, depth))
        for other in range(_LEVELS):
            if other < depth:
                counts.setdefault(other, self._start(use, other))
            elif other > depth and value(self._level(use, other), "w:lvlRestart") != "0":
                counts.pop(other, None)
        indent = find(level, "w:pPr/w:ind")
        if value(level, "w:numFmt") == "bullet":
            return Item(list_id, depth, "", 0), "", indent
        pattern = value(level, "w:lvlText")
        label = re.sub("%([1-9])", lambda found: self._numeral(use, int(found[1]) - 1, counts), pattern)
        is_simple = label.strip("().") and re.fullmatch(rf"\(?%{depth + 1}[.)]?", pattern.strip())
        kind = _KINDS.get(value(level, "w:numFmt"), "1")
        return Item(list_id, depth, kind, counts[depth]) if is_simple else None, label.strip(), indent

    def _list_id(self, use: str) -> str:
        list_id = value(self._uses.get(use), "w:abstractNumId")
        for style in self._styles.lineage(value(self._lists.get(list_id), "w:numStyleLink"))[:1]:
            list_id = value(self._uses.get(value(style, "w:pPr/w:numPr/w:numId")), "w:abstractNumId")
        return list_id

    def _level(self, use: str, depth: int) -> Element | None:
        own = find(self._uses.get(use), f"w:lvlOverride[@w:ilvl='{depth}']/w:lvl")
        return find(self._lists.get(self._list_id(use)), f"w:lvl[@w:ilvl='{depth}']") if own is None else own

    def _start(self, use: str, depth: int) -> int:
        return int(number(value(self._level(use, depth), "w:start")))

    def _numeral(self, use: str, depth: int, counts: dict[int, int]) -> str:
        form = value(self._level(use, depth), "w:numFmt")
        count = min(counts.get(depth, 1), _MOST)
        if form in ("none", "bullet"):
            return ""
        if form not in _KINDS or count < 1:
            return f"{count:02}" if form == "decimalZero" else str(count)
        letters = _roman(count) if form.endswith("Roman") else chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
        return letters.upper() if form.startswith("upper") else letters


def _roman(count: int) -> str:
    letters = ""
    for worth, numeral in _ROMAN.items():
        times, count = divmod(count, worth)
        letters += numeral * times
    return letters
