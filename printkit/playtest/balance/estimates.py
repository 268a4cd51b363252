"""Estimates with their errors: of a share, and of a linear regression on the seats of many games."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

Column = TypeVar("Column", bound=Hashable)

Z_95 = 1.959964
# Added to the diagonal, so that columns which always go together get a huge variance and not a division by zero.
_RIDGE = 1e-7
_UNDETERMINED = 1e3


class Estimate(NamedTuple):
    """A `value` and its standard `error`, which is infinite if the games cannot tell."""

    value: float
    error: float

    def low(self, errors: float) -> float:
        return self.value - errors * self.error

    def high(self, errors: float) -> float:
        return self.value + errors * self.error


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    if not trials:
        return 0.0, 1.0
    centre = (successes + Z_95**2 / 2) / (trials + Z_95**2)
    half = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4) / (trials + Z_95**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def regress(groups: Sequence[Sequence[tuple[Mapping[Column, float], float]]]) -> dict[Column, Estimate]:
    """What one more of each column adds to the outcome, by least squares. Each group is a list of (counts, outcome).

    The error is the larger of the usual one and the one clustered by group, which is too small for a rare column.
    """
    columns = list(dict.fromkeys(column for group in groups for counts, _ in group for column in counts))
    index = {column: number for number, column in enumerate(columns)}
    numbered = [
        [([(index[column], count) for column, count in counts.items()], outcome) for counts, outcome in group]
        for group in groups
    ]
    rows = [row for group in numbered for row in group]
    if len(rows) < 2 * len(columns) or len(groups) < 2:
        return dict.fromkeys(columns, Estimate(0, math.inf))

    products = [[_RIDGE * (i == j) for j in index.values()] for i in index.values()]
    totals = [0.0] * len(columns)
    for cells, outcome in rows:
        for i, count in cells:
            totals[i] += count * outcome
            for j, other in cells:
                products[i][j] += count * other
    inverse = _inverted(products)
    values = [sum(weight * total for weight, total in zip(line, totals)) for line in inverse]

    squares = 0.0
    clustered = [0.0] * len(columns)
    for group in numbered:
        pulls: dict[int, float] = defaultdict(float)
        for cells, outcome in group:
            residual = outcome - sum(values[i] * count for i, count in cells)
            squares += residual**2
            for i, count in cells:
                pulls[i] += residual * count
        for i, line in enumerate(inverse):
            clustered[i] += sum(line[j] * pull for j, pull in pulls.items()) ** 2

    def error(i: int) -> float:
        variance = max(squares * inverse[i][i], len(rows) * clustered[i]) / (len(rows) - len(columns))
        return math.inf if inverse[i][i] > _UNDETERMINED else math.sqrt(variance)

    return {column: Estimate(values[i], error(i)) for column, i in index.items()}


def _inverted(matrix: list[list[float]]) -> list[list[float]]:
    """By Gauss-Jordan elimination, which needs no pivoting in a positive definite matrix."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = rows[i] = [cell / rows[i][i] for cell in rows[i]]
        for j, row in enumerate(rows):
            if j != i and (factor := row[i]):
                rows[j] = [cell - factor * other for cell, other in zip(row, pivot)]
    return [row[size:] for row in rows]
