"""Applies a spreadsheet's number format, such as `0%` or `#,##0.00 "€"` (ECMA-376, part 1, 18.8.31)."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from printkit.read.tables.workbook.date_formats import date_text

# The formats that a file names by number alone. The short date follows the reader's country, so ISO stands for it.
BUILT_IN = {
    **dict(enumerate(("General", "0", "0.00", "#,##0", "#,##0.00"))),
    **dict(enumerate(("$#,##0;($#,##0)",) * 2 + ("$#,##0.00;($#,##0.00)",) * 2, 5)),
    **dict(enumerate(("0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??", "yyyy-mm-dd", "d-mmm-yy", "d-mmm", "mmm-yy"), 9)),
    **dict(enumerate(("h:mm AM/PM", "h:mm:ss AM/PM", "h:mm", "h:mm:ss", "yyyy-mm-dd h:mm"), 18)),
    **dict(enumerate(("#,##0;(#,##0)",) * 2 + ("#,##0.00;(#,##0.00)",) * 2, 37)),
    **dict(enumerate(("mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0", "@"), 45)),
}
_LONGEST_CODE = 255
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"?|\\(?P<escaped>.)|(?P<space>_.)|(?P<fill>\*.)|(?P<elapsed>\[(?:h+|m+|s+)\])'
    r"|\[(?P<bracket>[^]]*)\]|(?P<general>general)|(?P<exponent>e[-+])|(?P<date>am/pm|a/p|y+|m+|d+|h+|s+)"
    r"|(?P<digit>[0#?])|(?P<mark>[.,%/@;])|(?P<text>.)",
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=)\s*(-?[0-9]+(?:\.[0-9]+)?)")
_TESTS = {"<": operator.lt, ">": operator.gt, "=": operator.eq, "<=": operator.le, ">=": operator.ge, "<>": operator.ne}
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)
_PADDING = {"0": "0", "?": " ", "#": ""}

Tokens = list[tuple[str, str]]  # a kind and its text; a mark is its own kind


class _Section(NamedTuple):
    tokens: Tokens
    condition: tuple[str, float] | None
    locale: int


@lru_cache(maxsize=512)
def _sections(code: str) -> list[_Section]:
    sections = [_Section([], None, 0)]
    for match in _TOKEN.finditer(code[:_LONGEST_CODE]):
        kind = match.lastgroup or "text"
        text = match[kind]
        section = sections[-1]
        if kind == "mark" and text == ";":
            sections.append(_Section([], None, 0))
        elif kind == "bracket":
            if condition := _CONDITION.fullmatch(text):
                sections[-1] = section._replace(condition=(condition[1], float(condition[2])))
            elif currency := re.fullmatch(r"\$([^-]*)(?:-([0-9A-Fa-f]{1,8})|-.*)?", text):
                section.tokens.append(("text", currency[1]))
                sections[-1] = section._replace(locale=int(currency[2] or "0", 16) & 0xFFFF)
        elif kind in ("quoted", "escaped", "space"):
            section.tokens.append(("text", " " if kind == "space" else text))
        elif kind != "fill":
            section.tokens.append((text if kind == "mark" else kind, text))
    return sections


def format_text(text: str, code: str) -> str:
    """Only a section with `@`, or the fourth, applies to text."""
    sections = _sections(code)
    if len(sections) < 4 and ("@", "@") not in sections[-1].tokens:
        return text
    return "".join(text if kind == "@" else part for kind, part in sections[-1].tokens).strip()


def format_number(value: float, code: str, from_1904: bool = False) -> str:
    sections = [section for section in _sections(code)[:3] if ("@", "@") not in section.tokens]
    if not sections or not abs(value) < 1e300:
        return _general(value)
    section, signed = _choose(value, sections)
    kinds = {kind for kind, _ in section.tokens}
    if kinds & {"date", "elapsed"}:
        return date_text(value, section.tokens, from_1904, section.locale) or _general(value)
    size = Decimal(f"{abs(value):.15g}")
    if "general" in kinds or "digit" not in kinds:
        text = "".join(_general(abs(value)) if kind == "general" else part for kind, part in section.tokens)
    elif "exponent" in kinds:
        text, size = _scientific(size, section.tokens)
    elif _is_fraction(section.tokens):
        text = _fraction(size, section.tokens)
        signed = signed and not re.match(r"\D*0(?:/|\D*$)", text)
    else:
        text, size = _decimal(size, section.tokens)
    text = re.sub("  +", " ", text).strip()
    return "-" + text if signed and value < 0 and size and text else text


def _general(value: float) -> str:
    return f"{value:.15g}"


def _choose(value: float, sections: list[_Section]) -> tuple[_Section, bool]:
    """The section for this value, and whether a minus must be put before it."""
    if not any(section.condition for section in sections):
        index = 1 if value < 0 else 2 if value == 0 else 0
        return (sections[index], False) if index < len(sections) else (sections[0], True)
    for index, section in enumerate(sections):
        test, bound = section.condition or ("<", 0 if index == 1 and len(sections) == 3 else float("inf"))
        if _TESTS[test](value, bound):
            only_negatives = test in ("<", "<=", "=") and not _TESTS[test](0, bound) and bound <= 0
            return section, not only_negatives
    return _sections("General")[0], True


def _whole(digits: str, tokens: Tokens, grouped: bool = False) -> str:
    """Digits go into their places from the right, and the first place takes all that are left over."""
    places = [part for kind, part in tokens if kind == "digit"]
    padding = "".join(_PADDING[place] for place in places[: max(len(places) - len(digits), 0)])
    digits = padding + digits
    parts = list(digits)
    if grouped:
        parts = [d + "," * (n % 3 == 0 and n > 0 and d != " ") for n, d in zip(range(len(digits) - 1, -1, -1), digits)]
    text = ""
    left = len(places)
    for kind, part in reversed(tokens):
        if kind == "digit":
            left -= 1
            part = ("".join(parts) if left == 0 else parts.pop()) if parts else ""
        text = part + text
    return text if places else text + digits


def _decimal(size: Decimal, tokens: Tokens) -> tuple[str, Decimal]:
    """The text, and the number as it was rounded."""
    kinds = [kind for kind, _ in tokens]
    point = kinds.index(".") if "." in kinds else len(kinds)
    kept: Tokens = []
    grouped = False
    shift = 2 * kinds.count("%")
    for index, token in enumerate(tokens):
        if token[0] != "," or kinds[max(index - 1, 0)] not in ("digit", ",") or "digit" not in kinds[:index]:
            kept.append(token)
        elif "digit" in kinds[index:point]:
            grouped = True
        else:
            shift -= 3
    point = kept.index((".", ".")) if "." in kinds else len(kept)
    places = sum(kind == "digit" for kind, _ in kept[point:])
    rounded = _EXACT.quantize(size.scaleb(shift), Decimal(1).scaleb(-places))
    whole, _, decimals = f"{rounded:f}".partition(".")
    text = _whole(whole.lstrip("0"), kept[:point], grouped)
    left = list(decimals.rstrip("0"))
    if not left and ("digit", "0") not in kept[point:] and places:
        point += 1
    for kind, part in kept[point:]:
        text += part if kind != "digit" else left.pop(0) if left else _PADDING[part]
    return text, rounded


def _scientific(size: Decimal, tokens: Tokens) -> tuple[str, Decimal]:
    kinds = [kind for kind, _ in tokens]
    at = kinds.index("exponent")
    step = max(kinds[: kinds.index(".") if "." in kinds[:at] else at].count("digit"), 1)
    power = size.adjusted() // step * step if size else 0
    text, rounded = _decimal(size.scaleb(-power), tokens[:at])
    if rounded >= 10**step:
        power += step
        text, rounded = _decimal(size.scaleb(-power), tokens[:at])
    letter = tokens[at][1][0]
    sign = tokens[at][1][1]
    sign = "-" if power < 0 else sign.strip("-")
    return text + letter + sign + _whole(str(abs(power)), tokens[at + 1 :]), rounded


def _is_fraction(tokens: Tokens) -> bool:
    threes = zip(tokens, tokens[1:], tokens[2:])
    return any(a[0] == "digit" and b[0] == "/" and re.fullmatch("[#?0-9]", c[1]) for a, b, c in threes)


def _fraction(size: Decimal, tokens: Tokens) -> str:
    start = end = bar = tokens.index(("/", "/"))
    while start and tokens[start - 1][0] == "digit":
        start -= 1
    while end + 1 < len(tokens) and re.fullmatch("[#?0-9]", tokens[end + 1][1]):
        end += 1
    below = "".join(part for _, part in tokens[bar + 1 : end + 1])[:9]
    if re.fullmatch("[1-9][0-9]*", below):
        top, bottom = int(size * int(below) + Decimal("0.5")), int(below)
    else:
        top, bottom = Fraction(size).limit_denominator(10 ** max(len(below), 1) - 1).as_integer_ratio()
    before, after = tokens[:start], "".join(part for _, part in tokens[end + 1 :])
    if not any(kind == "digit" for kind, _ in before):
        return f"{_whole('', before)}{top}/{bottom}{after}"
    whole, top = divmod(top, bottom)
    return _whole(str(whole) if whole or not top else "", before) + (f"{top}/{bottom}" if top else "") + after
