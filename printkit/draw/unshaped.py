"""Pieces as printkit 0.1 set them, without kerning or ligatures, only to match the digests in its manifests.

Kerning moves centred text by a hair, which is no reason to print a card again.
"""

from dataclasses import replace
from typing import Any

import uharfbuzz as hb

from printkit.draw.fonts import FontLibrary
from printkit.draw.painter import Painter
from printkit.draw.shapes import Group, Shape, Text
from printkit.draw.shaping import UNITS, Cluster, Font, Word
from printkit.model.kit import Kit


class _Font(Font):
    def __init__(self, font: Font) -> None:
        super().__init__(font.face, font.label)
        self.hb = hb.Font(font.face)
        self.space = self._advance(" ") if self.has(" ") else UNITS // 4
        glyph = self.hb.get_nominal_glyph(ord("H"))
        self.cap_height = self.hb.get_glyph_extents(glyph).y_bearing / self.face.upem if glyph else 0.7

    def _advance(self, text: str) -> Any:
        glyphs = (self.hb.get_nominal_glyph(ord(letter)) or 0 for letter in text)
        return sum(map(self.hb.get_glyph_h_advance, glyphs)) * UNITS / self.face.upem

    def shape(self, text: str, *settings: Any, **more: Any) -> Word:
        return Word(text, (Cluster(text, (), self._advance(text)),))


class _Library(FontLibrary):
    def __init__(self, library: FontLibrary) -> None:
        super().__init__(library.own)
        self._plain: dict[str, Font] = {}

    def _as_released(self, font: Font) -> Font:
        if font.label not in self._plain:
            self._plain[font.label] = font if isinstance(font, _Font) else _Font(font)
        return self._plain[font.label]

    def font(self, family: str, style: int = 0) -> Font:
        return self._as_released(super().font(family, style))

    def fallback(self, letters: str, style: int) -> Font | None:
        found = super().fallback(letters, style)
        return found and self._as_released(found)


def unshaped_painter(kit: Kit, bleed: float) -> Painter:
    painter = Painter(kit, bleed)
    typesetter = painter.typesetter
    typesetter.fonts = typesetter.shaper.fonts = _Library(typesetter.fonts)
    return painter


def trimmed(group: Group) -> Group:
    """Its runs of text ended before their last space."""
    shapes: list[Shape] = []
    for shape in group.shapes:
        if not isinstance(shape, Text):
            shapes.append(trimmed(shape) if isinstance(shape, Group) else shape)
        elif shape.text.strip():
            shapes.append(replace(shape, text=shape.text.rstrip(" ")))
    return group.holding(shapes)
