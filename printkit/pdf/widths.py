"""How far a string in one of a PDF's fonts reaches. It need only be near enough to tell which card the words are on."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase import pdfmetrics

from printkit.pdf.streams import entry

_MOST_CODES = 0x10000


class Widths:
    """The widths of a font's codes, in ems."""

    def __init__(self, font: Any) -> None:
        descendants = entry(font, "/DescendantFonts")
        self._is_wide = bool(descendants)
        self._usual = 0.6
        self._widths: dict[int, float] = {}
        matrix = entry(font, "/FontMatrix")
        unit = float(matrix[0]) if matrix else 0.001
        if descendants:
            self._usual = float(entry(descendants[0].get_object(), "/DW") or 1000) * unit
            self._read_ranges([each.get_object() for each in entry(descendants[0].get_object(), "/W") or ()])
        elif widths := entry(font, "/Widths"):
            first = int(entry(font, "/FirstChar") or 0)
            self._widths = {code: float(width.get_object()) * unit for code, width in enumerate(widths, first)}
        elif (name := str(entry(font, "/BaseFont"))[1:]) in pdfmetrics.standardFonts:
            self._widths = {code: width * unit for code, width in enumerate(pdfmetrics.getFont(name).widths)}

    def _read_ranges(self, ranges: list[Any]) -> None:
        """Each range is a first code and a list of widths, or a first code, a last code and their one width."""
        at = 0
        while at + 1 < len(ranges):
            first, second = int(ranges[at]), ranges[at + 1]
            is_list = isinstance(second, list)
            widths = second if is_list else [ranges[at + 2]] * min(int(second) - first + 1, _MOST_CODES)
            self._widths |= {code: float(width.get_object()) / 1000 for code, width in enumerate(widths, first)}
            at += 2 if is_list else 3

    def codes(self, text: bytes) -> Sequence[int]:
        return [256 * high + low for high, low in zip(text[::2], text[1::2])] if self._is_wide else text

    def of(self, codes: Sequence[int]) -> float:
        return sum(self._widths.get(code, self._usual) for code in codes)
