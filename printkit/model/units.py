"""Lengths, sizes and numbers as people type them. Each parser raises ValueError with advice."""

import re

from printkit.model import limits
from printkit.model.problems import suggest

Size = tuple[float, float]
Point = tuple[float, float]
Box = tuple[float, float, float, float]

INCH = 25.4
PT = INCH / 72
MM_PER = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, "pt": PT}
CARD_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "euro": (59, 92),
    "mini-euro": (44, 68),
    "mini-american": (41, 63),
    "micro": (31.75, 44.45),
    "us-game": (55.88, 87.122),
    "tarot": (70, 120),
    "square": (70, 70),
}
PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "legal": (215.9, 355.6)}

_NUMBER = r"[-+]?(?:[0-9]{1,12}(?:\.[0-9]*)?|\.[0-9]+)"
_LENGTH = re.compile(rf"({_NUMBER})\s*(mm|cm|in|pt)?")
_SEPARATOR = re.compile(r"(?:\s*,\s*|\s+)(?![a-z\s])")


def number(text: str) -> float:
    if not re.fullmatch(_NUMBER, text.strip()):
        raise ValueError(f"'{text}' is not a number; write it like 12 or 0.5")
    return float(text)


def whole(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,15}(?:[.,]0{1,2})?", text.strip()):
        raise ValueError(f"'{text}' is not a whole number; write it like 3")
    return int(re.split("[.,]", text)[0])


def length(text: str, unit: str = "mm") -> float:
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match:
        raise ValueError(f"'{text}' is not a length; write it like 12, 12mm, 1.2cm, 0.5in or 9pt")
    value = float(match[1]) * MM_PER[match[2] or unit]
    if abs(value) > limits.LENGTH_MM:
        raise ValueError(f"'{text}' is more than the limit of {limits.LENGTH_MM} mm; use a smaller length")
    return value


def lengths(text: str, counts: tuple[int, ...], form: str) -> tuple[float, ...]:
    parts = _SEPARATOR.split(text.strip().lower())
    if len(parts) not in counts:
        raise ValueError(f"'{text}' should be {form}")
    return tuple(length(part) for part in parts)


def size(text: str, named: dict[str, Size] = CARD_SIZES) -> Size:
    """A named size, `WxH`, `W H`, or one length for a square. A unit at the end counts for both."""
    word = text.strip().lower()
    if word in named:
        return named[word]
    if word[:1].isalpha():
        raise ValueError(f"'{text}' is not a size; {suggest(word, named)} (or write WxH, like 63x88)")
    parts = re.split(r"\s*[x×]\s*", word) if re.search("[x×]", word) else _SEPARATOR.split(word)
    if len(parts) > 2:
        raise ValueError(f"'{text}' is not a size; write a width and a height, like 63x88")
    unit = word[-2:] if word[-2:] in MM_PER else "mm"
    width, height = length(parts[0], unit), length(parts[-1], unit)
    if min(width, height) < 1:
        raise ValueError(f"'{text}' is not a usable size; the width and height must be 1 mm or more")
    return width, height
