"""Earlier editions. `game.yaml` describes the newest, and `edition-N/changes.yaml` what edition N had instead."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from printkit.model.problems import Problem, Where, fault, shown
from printkit.read.yaml_fields import Fields
from printkit.read.yaml_nodes import Node

NEWEST = "newest"
Edition = int | str | None


def change_files(folder: Path) -> dict[int, str]:
    """Returns the changes file of each earlier edition, newest first, which is the order in which they apply."""
    names = (path.relative_to(folder).as_posix() for path in folder.glob("edition-*/changes.yaml"))
    found = {int(match[1]): name for name in names if (match := re.match(r"edition-([1-9][0-9]{0,3})/", name))}
    return dict(sorted(found.items(), reverse=True))


def existing_editions(fields: Fields, earlier: Iterable[int]) -> tuple[int, ...]:
    newest = fields.get("edition", 1)
    if newest < 1:
        raise fault(fields.place("edition"), "editions count from 1; write edition: 1")
    return (*sorted(number for number in earlier if number < newest), newest)


def misplaced_files(folder: Path, names_edition: bool) -> Iterator[Problem]:
    """Warnings of the files that look like an earlier edition's, and would not be read."""
    for path in sorted([*folder.glob("edition*.py"), *folder.glob("edition*/changes.y*ml")]):
        name = path.relative_to(folder).as_posix()
        if match := re.fullmatch(r"edition[-_ ]?([1-9][0-9]{0,3})(\.py|/.*)", name):
            number = int(match[1])
            right = f"edition_{number}.py" if match[2] == ".py" else f"edition-{number}/changes.yaml"
            if name != right:
                yield Problem(Where(shown(path)), f"this file is not read; name it {right}", warning=True)
            elif not names_edition and match[2] != ".py":
                advice = f"write edition: {number + 1} in game.yaml"
                yield Problem(Where(shown(path)), f"the game has no later edition than this; {advice}", warning=True)


def misspelt_keys(nodes: dict[str, Node], changes: dict[str, Node]) -> Iterator[Problem]:
    """Reports keys of an earlier edition that differ from the later one's only by case, hyphens or a plural."""
    known = {_simplified(key): key for key in nodes if key not in changes}
    for key, node in changes.items():
        if key not in nodes and (meant := known.get(_simplified(key))):
            words = f"the later edition has no '{key}'; did you mean '{meant}'? If not, add {meant}: null"
            yield Problem(node.where, words)
        elif key in nodes and isinstance(before := nodes[key].value, dict) and isinstance(node.value, dict):
            yield from misspelt_keys(before, node.value)


def _simplified(key: str) -> str:
    return re.sub(r"[-_ ]|s$", "", key.lower())


def chosen_edition(wanted: Edition, editions: tuple[int, ...], where: Where) -> int:
    if wanted in (None, NEWEST):
        return editions[-1]
    if type(wanted) is not int or wanted not in editions:
        words = f"this game has no edition {wanted!r}"
        if type(wanted) is int and 0 < wanted < editions[-1]:
            raise fault(where, f"{words}; write edition-{wanted}/changes.yaml, even if it is only {{}}")
        raise fault(where, f"{words}; its newest is edition {editions[-1]}")
    return wanted


def changed(nodes: dict[str, Node], changes: dict[str, Node]) -> dict[str, Node]:
    """Applies an edition's changes. Mappings are merged, `null` removes a key, and any other value replaces it."""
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
