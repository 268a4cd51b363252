"""The Unicode bidirectional algorithm (UAX #9). Libraries give the reordered string, but shaping needs the levels."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_ISOLATES = ("LRI", "RLI", "FSI")
_REMOVED = ("LRE", "RLE", "LRO", "RLO", "PDF", "BN")
_NEUTRAL = ("B", "S", "WS", "ON", "PDI", *_ISOLATES)
_AS_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_DEEPEST = 125


def levels(text: str, base: int | None = None) -> tuple[int, list[int]]:
    """Returns the level of a paragraph, and of each of its letters. Odd levels run from right to left."""
    kinds = [unicodedata.bidirectional(letter) or "L" for letter in text]
    base = _first_strong(kinds) if base is None else base
    if not base and not {"R", "AL", "AN", "RLE", "RLO", "RLI"}.intersection(kinds):
        return 0, [0] * len(text)
    found, partners = _explicit(kinds, base)
    kept = [index for index, kind in enumerate(kinds) if kind not in _REMOVED]
    for sequence, start, end in list(_sequences(kept, found, partners, kinds, base)):
        level = found[sequence[0]]
        own = _weak([kinds[index] for index in sequence], start)
        _brackets(own, "".join(text[index] for index in sequence), start, "LR"[level % 2])
        for index, kind in zip(sequence, _neutrals(own, start, end, "LR"[level % 2])):
            found[index] += int(kind != "R") if level % 2 else {"L": 0, "R": 1}.get(kind, 2)
    for index, kind in enumerate(kinds):
        if kind in _REMOVED:
            found[index] = found[index - 1] if index else base
    return base, found


def visual_order(item_levels: Sequence[int]) -> Sequence[int]:
    """Returns the indexes of one line's items, from left to right."""
    order: Sequence[int] = range(len(item_levels))
    for level in range(max(item_levels), 0, -1):
        runs = groupby(order, [own >= level for own in item_levels].__getitem__)
        order = [index for is_deep, run in runs for index in (reversed(list(run)) if is_deep else run)]
    return order


def _first_strong(kinds: list[str], isolated: bool = False) -> int:
    depth = 0
    for kind in kinds:
        if kind == "PDI" and not depth and isolated:
            break
        depth = max(0, depth + (kind in _ISOLATES) - (kind == "PDI"))
        if not depth and kind in ("L", "R", "AL"):
            return int(kind != "L")
    return 0


def _explicit(kinds: list[str], base: int) -> tuple[list[int], dict[int, int | None]]:
    """Rules X1 to X8. Gives the levels, and where each isolate ends."""
    stack: list[tuple[int, str, int | None]] = [(base, "", None)]
    found: list[int] = []
    partners: dict[int, int | None] = {}
    for index, kind in enumerate(kinds):
        if kind == "PDI" and any(entry[2] is not None for entry in stack):
            while (opener := stack.pop()[2]) is None:
                pass
            partners[opener] = index
        elif kind == "PDF" and len(stack) > 1 and stack[-1][2] is None:
            stack.pop()
        level, override, _ = stack[-1]
        found.append(level)
        if kind in (*_ISOLATES, "LRE", "RLE", "LRO", "RLO") and level < _DEEPEST - 1:
            rtl = _first_strong(kinds[index + 1 :], True) if kind == "FSI" else kind[0] == "R"
            deeper = level + 1 + (level % 2 == rtl)
            stack.append((deeper, kind[0] if kind[2] == "O" else "", index if kind in _ISOLATES else None))
        if kind in _ISOLATES:
            partners[index] = None
        if override and kind not in _REMOVED:
            kinds[index] = override
    return found, partners


def _sequences(
    kept: list[int], found: list[int], partners: dict[int, int | None], kinds: list[str], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """Rule X10: runs of one level, joined across isolates, each with the direction before and after it."""
    runs = {(run := list(members))[0]: run for _, members in groupby(kept, found.__getitem__)}
    before = dict(zip(kept[1:], kept))
    after = dict(zip(kept, kept[1:]))
    while runs:
        sequence = runs.pop(next(iter(runs)))
        while (partner := partners.get(sequence[-1])) is not None and partner in runs:
            sequence += runs.pop(partner)
        first = sequence[0]
        last = sequence[-1]
        level = found[sequence[0]]
        start = found[before[first]] if first in before else base
        end = found[after[last]] if last in after and last not in partners else base
        yield sequence, "LR"[max(level, start) % 2], "LR"[max(level, end) % 2]


def _weak(kinds: list[str], start: str) -> list[str]:
    """Rules W1 to W7: marks, and numbers with their signs and separators."""
    strong = previous = start
    for index, kind in enumerate(kinds):
        if kind == "NSM":
            kind = "ON" if previous in (*_ISOLATES, "PDI") else previous
        previous = kind
        strong = kind if kind in ("L", "R", "AL") else strong
        kinds[index] = "AN" if kind == "EN" and strong == "AL" else "R" if kind == "AL" else kind
    for index in range(1, len(kinds) - 1):
        if kinds[index - 1] == kinds[index + 1] in {"ES": ("EN",), "CS": ("EN", "AN")}.get(kinds[index], ()):
            kinds[index] = kinds[index - 1]
    for first, last in _stretches(kinds, ("ET",)):
        if "EN" in kinds[max(0, first - 1) : last + 1]:
            kinds[first:last] = ["EN"] * (last - first)
    strong = start
    for index, kind in enumerate(kinds):
        strong = kind if kind in ("L", "R") else strong
        kinds[index] = "ON" if kind in ("ES", "ET", "CS") else "L" if kind == "EN" and strong == "L" else kind
    return kinds


def _brackets(kinds: list[str], text: str, start: str, own: str) -> None:
    """Rule N0: both brackets of a pair take one direction."""
    pairs: list[tuple[int, int]] = []
    waiting: list[tuple[str, int]] = []
    for index, letter in enumerate(text):
        if kinds[index] != "ON" or not unicodedata.mirrored(letter):
            continue
        if unicodedata.category(letter) == "Ps":
            if len(waiting) == 63:
                break
            closer = chr(ord(letter) + 1)
            waiting.append((closer if unicodedata.category(closer) == "Pe" else chr(ord(letter) + 2), index))
        elif any(closer == letter for closer, _ in waiting):
            while (opened := waiting.pop())[0] != letter:
                pass
            pairs.append((opened[1], index))
    for first, last in sorted(pairs):
        inside = {_AS_STRONG[kind] for kind in kinds[first:last] if kind in _AS_STRONG}
        if inside:
            context = next((_AS_STRONG[kind] for kind in reversed(kinds[:first]) if kind in _AS_STRONG), start)
            for index in (first, last):
                kinds[index] = own if own in inside else context
                while index + 1 < len(text) and unicodedata.bidirectional(text[index + 1]) == "NSM":
                    kinds[index + 1] = kinds[index]
                    index = index + 1


def _neutrals(kinds: list[str], start: str, end: str, own: str) -> list[str]:
    """Rules N1 and N2."""
    for first, last in _stretches(kinds, _NEUTRAL):
        before = _AS_STRONG[kinds[first - 1]] if first else start
        after = _AS_STRONG[kinds[last]] if last < len(kinds) else end
        kinds[first:last] = [before if before == after else own] * (last - first)
    return kinds


def _stretches(kinds: list[str], wanted: tuple[str, ...]) -> list[tuple[int, int]]:
    runs = groupby(range(len(kinds)), lambda index: kinds[index] in wanted)
    return [((run := list(members))[0], run[-1] + 1) for inside, members in runs if inside]
