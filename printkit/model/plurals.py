"""Which form of a word goes with a number. The rules are those of Unicode's CLDR, for whole numbers."""

import re
from collections.abc import Sequence

_SINGULAR_AT_ZERO = ("fr", "hi", "fa")
_ONE_AT_21 = ("ru", "uk", "be", "hr", "sr", "bs", "lt")


def plural(number: str, forms: Sequence[str], language: str) -> str:
    """`forms` are the words for one and for more, or for one, a few and many. Whatever is no number takes the last."""
    match = re.fullmatch(r"[-+−]?([0-9]{1,15})(?:[.,]0{1,2})?", number.strip())
    if not match:
        return forms[-1]
    count, code = int(match[1]), language.partition("-")[0]
    last, teen = count % 10, 11 <= count % 100 <= 19
    if count == 1 or (count == 0 and code in _SINGULAR_AT_ZERO) or (last == 1 and not teen and code in _ONE_AT_21):
        return forms[0]
    if code in ("cs", "sk"):
        few = 2 <= count <= 4
    elif code == "ro":
        few = count == 0 or 1 <= count % 100 <= 19
    else:
        few = 2 <= last <= (9 if code == "lt" else 4) and not teen
    return forms[1 if few else -1]
