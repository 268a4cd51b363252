"""A simulation as one HTML file that needs no other."""

from pathlib import Path
from typing import Any

import jinja2

_MOST_BARS = 40


def report_html(name: str, result: dict[str, Any]) -> str:
    source = Path(__file__).with_name("report.html").read_text("utf-8")
    page = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(source)
    return page.render(name=name, lengths=_histogram(result["turns"]), **result)


def _histogram(turns: dict[str, int]) -> list[tuple[str, int]]:
    counts = {int(length): games for length, games in turns.items()}
    if not counts:
        return []
    width = (max(counts) - min(counts)) // _MOST_BARS + 1
    return [
        (f"{low}–{low + width - 1}" if width > 1 else str(low), sum(counts.get(n, 0) for n in range(low, low + width)))
        for low in range(min(counts), max(counts) + 1, width)
    ]
