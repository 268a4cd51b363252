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
_PLAYERS = re.compile(r"(?i)(\d\d?)(?: ?(-|–|to|or) ?(\d\d?))? players?")


def read_setup(reader: Reader, node: Node | None, kit: Kit) -> tuple[SetupLine, ...]:
    lines = tuple(_lines(reader, node, kit, (), ""))
    if node and lines and not kit.zones and not reader.problems:
        reader.report(node.where, "a setup moves pieces between zones; add 'zones'")
    if node and len(lines) > limits.SETUP_LINES:
        reader.report(node.where, f"the setup has more lines than the limit of {limits.SETUP_LINES}; use fewer")
    return lines


def _lines(reader: Reader, node: Node | None, kit: Kit, players: tuple[int, ...], option: str) -> Iterator[SetupLine]:
    items = [node] if node and node.value and isinstance(node.value, str) else reader.items(node, "'setup'")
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
    if counts := _PLAYERS.fullmatch(found[1]):
        low, high = int(counts[1]), int(counts[3] or counts[1])
        named = (low, high) if counts[2] == "or" else tuple(range(low, high + 1))
        if min(named, default=100) > kit.most_players:
            raise ValueError(f"the game is for {kit.player_range} players, so this never applies; correct one of them")
        return named, ""
    known = {
        word.casefold(): name
        for name in (*kit.variants, *kit.expansions)
        for word in (name, kit.expansions.get(name, name))
    }
    if found[1].casefold() not in known:
        advice = suggest(found[1], [*known, f"{kit.players[0]} players"])
        raise ValueError(f"'{found[1]}' is no number of players, expansion or variant; {advice}")
    return (), known[found[1].casefold()]
