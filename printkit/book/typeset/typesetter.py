"""Runs Typst on the template. The book is only ever data to it, and it can read no file outside the scratch folder."""

import json
import shutil
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import cast

import typst

from printkit.book.page_format import GUTTER, PageFormat
from printkit.book.typeset.fonts import BookFonts
from printkit.book.typeset.pagination import Band, BandSpots, Spot

_TEMPLATE = Path(__file__).with_name("template")
_EMPTY_PDFS = 2
_SPOTS = "query(<spot>).map(it => it.location().position()).map(at => (at.page, at.x.mm(), at.y.mm()))"


class Typesetter:
    def __init__(self, scratch: Path, fonts: BookFonts, page: PageFormat) -> None:
        self.scratch = scratch
        self.fonts = fonts
        self.page = page
        self._is_right_to_left = False
        for file in _TEMPLATE.glob("*.typ"):
            shutil.copyfile(file, scratch / file.name)
        self._book = self._compiler("book.typ")

    def _compiler(self, name: str) -> typst.Compiler:
        folder = self.scratch
        return typst.Compiler(folder / name, folder, self.fonts.fonts, package_path=folder, package_cache_path=folder)

    def missing(self, letters: Sequence[str]) -> list[str]:
        """Returns those of the letters that none of the book's fonts has."""
        if not letters:
            return []
        self._write("letters.json", [self.fonts.families, letters])
        return json.loads(self._compiler("letters.typ").query("<missing>", "value", one=True))

    def set_style(self, style: Mapping[str, object]) -> None:
        """Gives the settings that `template/style.typ` reads."""
        self._is_right_to_left = bool(style["rtl"])
        self._write("style.json", style)

    def locate(self, bands: Sequence[Band]) -> list[BandSpots]:
        self._write("bands.json", bands)
        spots = (self._spot(*spot) for spot in json.loads(self._book.eval(_SPOTS)))
        self._age_cache()
        located = []
        for band in bands:
            top, *inner, bottom = islice(spots, 2 * len(band.blocks) + 2)
            located.append(BandSpots(top, bottom, inner[::2], inner[1::2]))
        return located

    def pdf(self, bands: Sequence[Band]) -> bytes:
        self._write("bands.json", bands)
        return cast(bytes, self._book.compile())

    def _age_cache(self) -> None:
        """Typst keeps each layout until several more PDFs have been made, so a long book would fill the memory."""
        for _ in range(_EMPTY_PDFS):
            typst.Compiler(root=self.scratch, font_paths=self.fonts.fonts).compile(pdf_tags=False)

    def _spot(self, page: int, x: float, y: float) -> Spot:
        column = int((x - self.page.margin + GUTTER / 2) // (self.page.column + GUTTER))
        return Spot(page, self.page.columns - 1 - column if self._is_right_to_left else column, y - self.page.margin)

    def _write(self, name: str, data: object) -> None:
        (self.scratch / name).write_text(json.dumps(data, default=lambda each: each.to_data()), "ascii")
