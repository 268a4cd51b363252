"""Runs Typst on the template. The book is only ever data to it, and it can read no file outside the scratch folder."""

import json
import shutil
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import cast

import typst

from printkit.book.page_format import GUTTER, PageFormat
from printkit.book.pagination import Band, BandSpots, Spot

_TEMPLATE = Path(__file__).with_name("template")
_SPOTS = "query(<spot>).map(it => it.location().position()).map(at => (at.page, at.x.mm(), at.y.mm()))"


class Typesetter:
    """`style` holds the settings that `template/style.typ` reads."""

    def __init__(self, scratch: Path, fonts: typst.Fonts, page: PageFormat, style: Mapping[str, object]) -> None:
        self.scratch = scratch
        self.page = page
        self.is_right_to_left = style["rtl"]
        for file in _TEMPLATE.glob("*.typ"):
            shutil.copyfile(file, scratch / file.name)
        self._write("style.json", style)
        self._letters, self._book = (
            typst.Compiler(scratch / name, scratch, fonts, package_path=scratch, package_cache_path=scratch)
            for name in ("letters.typ", "book.typ")
        )

    def missing(self, letters: Sequence[str]) -> list[str]:
        """Returns those of the letters that none of the book's fonts has."""
        if not letters:
            return []
        self._write("letters.json", letters)
        return json.loads(self._letters.query("<missing>", "value", one=True))

    def locate(self, bands: Sequence[Band]) -> list[BandSpots]:
        self._write("bands.json", bands)
        spots = (self._spot(*spot) for spot in json.loads(self._book.eval(_SPOTS)))
        located = []
        for band in bands:
            top, *inner, bottom = islice(spots, 2 * len(band.blocks) + 2)
            located.append(BandSpots(top, bottom, inner[::2], inner[1::2]))
        return located

    def pdf(self, bands: Sequence[Band]) -> bytes:
        self._write("bands.json", bands)
        return cast(bytes, self._book.compile())

    def _spot(self, page: int, x: float, y: float) -> Spot:
        column = int((x - self.page.margin + GUTTER / 2) // (self.page.column + GUTTER))
        return Spot(page, self.page.columns - 1 - column if self.is_right_to_left else column, y - self.page.margin)

    def _write(self, name: str, data: object) -> None:
        (self.scratch / name).write_text(json.dumps(data, default=lambda each: each.to_data()), "ascii")
