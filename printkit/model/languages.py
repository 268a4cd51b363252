"""Language codes, and which form of a word goes with a number. The plural rules are CLDR's, for whole numbers."""

import re
from collections.abc import Sequence

_SINGULAR_AT_ZERO = ("fr", "hi", "fa")
_ONE_AT_21 = ("ru", "uk", "be", "hr", "sr", "bs", "lt")


def language_code(text: str) -> str:
    """Normalises a code, so that `pt_BR` becomes `pt-br`. Raises ValueError if the text is not a code."""
    code = text.strip().lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", code):
        raise ValueError(f"'{text}' is not a language code; write it like de, pt-BR or zh-Hant")
    return code


def plural(number: str, forms: Sequence[str], language: str) -> str:
    """`forms` are the words for one and for more, or for one, a few and many. Whatever is no number takes the last."""
    match = re.fullmatch(r"[-+−]?([0-9]{1,15})(?:[.,]0{1,2})?", number.strip())
    if not match:
        return forms[-1]
    count = int(match[1])
    code = language.partition("-")[0]
    last = count % 10
    teen = 11 <= count % 100 <= 19
    if count == 1 or (count == 0 and code in _SINGULAR_AT_ZERO) or (last == 1 and not teen and code in _ONE_AT_21):
        return forms[0]
    if code in ("cs", "sk"):
        few = 2 <= count <= 4
    elif code == "ro":
        few = count == 0 or 1 <= count % 100 <= 19
    else:
        few = 2 <= last <= (9 if code == "lt" else 4) and not teen
    return forms[1 if few else -1]
