"""Tests on a row, as `when`, `unless` and `where` state them."""

from collections.abc import Mapping

from printkit.model.template import look_up

# Each column with the values that it may have; None asks only that it be filled.
Condition = tuple[tuple[str, tuple[str, ...] | None], ...]


def holds(condition: Condition, values: Mapping[str, str]) -> bool:
    """Whether a row's values meet every test of the condition."""
    for column, wanted in condition:
        value = look_up(column, values).strip().lower()
        if wanted is None:
            if value in ("", "0", "no", "false"):
                return False
        elif value not in wanted and not (column == "tags" and set(value.split()) & set(wanted)):
            return False
    return True
