"""How stocks, page numbers and times are put in words."""

from collections.abc import Iterable

from printkit.model.problems import runs_of

STOCK_NAMES = {"card": "card", "board": "paper, to mount", "paper": "paper"}


def ranges(numbers: Iterable[int], step: int = 1) -> str:
    """Writes page numbers as a print dialog takes them. Those up to `step` apart make one range."""
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in runs_of(set(numbers), step))


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    return " ".join(f"{amount} {unit}" for amount, unit in ((hours, "h"), (minutes, "min")) if amount)
