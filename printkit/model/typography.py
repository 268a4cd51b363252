"""A layout's fonts, text styles and keywords."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

# A letter or digit of a script that puts spaces between its words.
_IN_A_WORD = r"[^\W\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\U0010ffff]"


@dataclass(frozen=True)
class Typography:
    """`styles` holds each named style's settings, and `keywords` the style that each keyword takes."""

    fonts: Mapping[str, tuple[Path, ...]] = field(default_factory=dict)
    styles: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    keywords: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def keyword_finder(self) -> tuple[re.Pattern[str], list[str]]:
        """A pattern with a group for each keyword, the longest first, and the style of each group."""
        words = sorted(self.keywords, key=len, reverse=True)
        return re.compile("|".join(map(_keyword_pattern, words))), [self.keywords[word] for word in words]


def _keyword_pattern(word: str) -> str:
    before = f"(?<!{_IN_A_WORD})" if re.match(f"{_IN_A_WORD}|#", word[0]) else ""
    after = f"(?!{_IN_A_WORD})" if re.match(f"{_IN_A_WORD}|#", word[-1]) else ""
    return before + "(" + r"(?:\d+|X)".join(map(re.escape, word.split("#"))) + ")" + after
