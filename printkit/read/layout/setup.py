"""The key `setup` of a layout: its lines, and the games that each applies to. The engine reads their words."""

import re
from collections.abc import Iterator

from printkit.model import limits
from printkit.model.kit import Kit
from printkit.model.problems import suggest
from printkit.model.tabletop import SetupLine
from printkit.read.yaml_fields import Reader
from printkit.read.yaml_nodes import Node

_CONDITION = re.compile(r"(?i)(?:with|for) (?:the )?(.+)")
_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_COUNT = rf"\d\d?|{'|'.join(_NUMBER_WORDS)}"
_PLAYERS = re.compile(
    rf"(?P<first>{_COUNT}) ?(?:(?P<or_more>\+|or more)|(?:-|–|to) ?(?P<last>{_COUNT})|or (?P<other>{_COUNT}))? players?"
)


def read_setup(reader: Reader, node: Node | None, kit: Kit) -> tuple[SetupLine, ...]:
    lines = tuple(_lines(reader, node, kit, (), ""))
    if node and lines and not kit.zones and not reader.problems:
        reader.report(node.where, "a setup moves pieces between zones; add 'zones'")
    if node and len(lines) > limits.SETUP_LINES:
        reader.report(node.where, f"the setup has more lines than the limit of {limits.SETUP_LINES}; use fewer")
    return lines


def _lines(reader: Reader, node: Node | None, kit: Kit, players: tuple[int, ...], option: str) -> Iterator[SetupLine]:
    is_one_line = node and node.value and isinstance(node.value, str)
    items = [node] if node and is_one_line else reader.items(node, "'setup'")
    for item in items:
        if not isinstance(item.value, dict):
            yield SetupLine(reader.text(item, "a line of the setup"), item.where, players, option)
            continue
        for condition, own in item.value.items():
            with reader.catching(own.where):
                counts, name = _condition(condition, kit)
                if (counts and players) or (name and option):
                    raise ValueError("this lies within a condition of the same kind; put it on its own")
                yield from _lines(reader, own, kit, counts or players, name or option)


def _condition(text: str, kit: Kit) -> tuple[tuple[int, ...], str]:
    """The player counts that it names, or else the expansion or the variant."""
    if not (found := _CONDITION.fullmatch(text.strip())):
        raise ValueError(f"'{text}:' is no condition; remove the colon, or write it like 'with 2 players:'")
    if counts := _PLAYERS.fullmatch(found[1].casefold()):
        return _player_counts(counts, kit), ""
    known = {name.casefold(): name for name in (*kit.variants, *kit.expansions)}
    known |= {title.casefold(): name for name, title in kit.expansions.items()}
    if found[1].casefold() not in known:
        advice = suggest(found[1], [*known, f"{kit.players[0]} players"])
        raise ValueError(f"'{found[1]}' is no number of players, expansion or variant; {advice}")
    return (), known[found[1].casefold()]


def _player_counts(found: re.Match[str], kit: Kit) -> tuple[int, ...]:
    def number(word: str) -> int:
        return _NUMBER_WORDS.get(word) or int(word)

    first = number(found["first"])
    last = kit.most_players if found["or_more"] else number(found["last"] or found["first"])
    counts = (first, number(found["other"])) if found["other"] else tuple(range(first, last + 1))
    fewest = min(each.players[0] for each in kit.selections())
    if not any(fewest <= count <= kit.most_players for count in counts):
        raise ValueError(f"the game is for {kit.player_range} players, so this never applies; correct one of them")
    return counts
