"""Looks up a paragraph's or a run's formatting, which it may inherit from styles."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from printkit.pages.word.ooxml import find, is_on, tag, value


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(tag("w:styleId"), ""): style for style in root.iter(tag("w:style"))}
        self._defaults = find(root, "w:docDefaults/w:rPrDefault")
        usual = (
            name
            for name, style in self._styles.items()
            if style.get(tag("w:type")) == "paragraph" and style.get(tag("w:default")) in ("1", "true")
        )
        self._usual = next(usual, "")

    def lineage(self, style_id: str) -> list[Element]:
        """Returns a style, and then those that it is based on."""
        styles: list[Element] = []
        while style_id and (style := self._styles.get(style_id)) is not None and style not in styles:
            styles.append(style)
            style_id = value(style, "w:basedOn")
        return styles

    def of(self, paragraph: Element) -> list[Element]:
        return self.lineage(value(paragraph, "w:pPr/w:pStyle") or self._usual)

    def names(self, paragraph: Element) -> list[str]:
        """Word stores the names of its own styles in English, whatever language it shows them in."""
        names = [value(style, "w:name") for style in self.of(paragraph)] or [value(paragraph, "w:pPr/w:pStyle")]
        return [name.lower().replace(" ", "") for name in names]

    def paragraph_property(self, paragraph: Element, path: str) -> Element | None:
        return _first([paragraph, *self.of(paragraph)], f"w:pPr/{path}")

    def run_property(self, run: Element | None, paragraph: Element, path: str) -> Element | None:
        owners = [run, *self.lineage(value(run, "w:rPr/w:rStyle")), *self.of(paragraph), self._defaults]
        return _first(owners, f"w:rPr/{path}")

    def hides_table(self, table: Element) -> bool:
        return is_on(_first(self.lineage(value(table, "w:tblPr/w:tblStyle")), "w:rPr/w:vanish"))


def _first(owners: Iterable[Element | None], path: str) -> Element | None:
    return next((found for owner in owners if (found := find(owner, path)) is not None), None)
