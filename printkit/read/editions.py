"""Earlier editions. `game.yaml` describes the newest, and `edition-N/changes.yaml` what edition N had instead."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from printkit.model.problems import Where, fault
from printkit.read.fields import Fields
from printkit.read.nodes import Node

NEWEST = "newest"
Edition = int | str | None


def change_files(folder: Path) -> dict[int, str]:
    """By edition, from the latest to the first, which is the order in which they apply."""
    names = (path.relative_to(folder).as_posix() for path in folder.glob("edition-*/changes.yaml"))
    found = {int(match[1]): name for name in names if (match := re.match(r"edition-([1-9][0-9]{0,3})/", name))}
    return dict(sorted(found.items(), reverse=True))


def existing_editions(fields: Fields, earlier: Iterable[int]) -> tuple[int, ...]:
    newest = fields.get("edition", 1)
    if newest < 1:
        raise fault(fields.place("edition"), "editions count from 1; write edition: 1")
    return (*sorted(number for number in earlier if number < newest), newest)


def chosen_edition(wanted: Edition, editions: tuple[int, ...], where: Where) -> int:
    if wanted in (None, NEWEST):
        return editions[-1]
    if type(wanted) is not int or wanted not in editions:
        raise fault(where, f"this game has no edition {wanted!r}; it has {', '.join(map(str, editions))}")
    return wanted


def changed(nodes: dict[str, Node], changes: dict[str, Node]) -> dict[str, Node]:
    """Sets of keys merge, `null` removes a key, and anything else takes its place."""
    merged = dict(nodes)
    for key, node in changes.items():
        before = merged.get(key)
        if isinstance(node.value, str) and node.value in ("null", "~") and not node.quoted:
            merged.pop(key, None)
        elif before and isinstance(before.value, dict) and isinstance(node.value, dict):
            merged[key] = replace(before, value=changed(before.value, node.value))
        else:
            merged[key] = node
    return merged
