"""The key `players`, of a game or an expansion."""

import re

from printkit.read.yaml_fields import Fields


def read_players(fields: Fields) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9][0-9]?)(?:\s*(?:-|–|to|\s)\s*([1-9][0-9]?))?", fields.get("players", "1"))
    if not match or int(match[2] or match[1]) < int(match[1]):
        fields.reader.report(fields.place("players"), "'players' is not a number or a range; write it like 2-4")
        return 1, 1
    return int(match[1]), int(match[2] or match[1])
