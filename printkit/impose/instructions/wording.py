"""How stocks, page numbers and times are put in words."""

from collections.abc import Iterable

STOCK_NAMES = {"card": "card", "board": "paper, to mount", "paper": "paper"}


def ranges(numbers: Iterable[int], step: int = 1) -> str:
    """Writes page numbers as a print dialog takes them. Those up to `step` apart make one range."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and number - runs[-1][1] <= step:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in runs)


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    return " ".join(f"{amount} {unit}" for amount, unit in ((hours, "h"), (minutes, "min")) if amount)
