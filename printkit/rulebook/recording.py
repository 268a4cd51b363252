"""A stretch of a played game, written as an example block."""

import yaml

from printkit.engine import Kit
from printkit.engine.loading import fresh_setup
from printkit.engine.log import Log
from printkit.rulebook.positions import differences


def example_block(kit: Kit, log: Log, first: int, last: int, title: str) -> str:
    """Moves `first` to `last`, counted from 1. It expects whatever they changed, so read it before you trust it."""
    state = log.replay(kit, first - 1)
    block: dict[str, object] = {"players": log.players} | ({"variant": log.variant} if log.variant else {})
    if first == 1:
        block["from"] = "start"
    elif given := differences(fresh_setup(kit, log.players, log.variant)[0].fields(), state.fields(), state.open_maps):
        block["given"] = given
    before, moves = state.to_data(), log.moves[first - 1 : last]
    shows = list(dict.fromkeys(event.rule for move in moves for event in state.play(move)))
    expect = differences(before, state.to_data(), state.open_maps) or {"step": state.step}
    lines = [f"title: {inline(title)}", f"shows: {inline(shows)}"]
    for key, value in (block | {"play": moves, "expect": expect}).items():
        if isinstance(value, dict):
            lines += [f"{key}:", *(f"  {inline(path)}: {inline(item)}" for path, item in value.items())]
        elif isinstance(value, list):
            lines += [f"{key}:", *(f"  - {inline(item)}" for item in value)]
        else:
            lines.append(f"{key}: {inline(value)}")
    return "```example\n" + "\n".join(lines) + "\n```\n"


class _Dumper(yaml.SafeDumper):
    """Writes a value out again where it recurs."""

    def ignore_aliases(self, data: object) -> bool:
        return True


def inline(value: object, unicode: bool = True) -> str:
    """YAML on one line."""
    text = yaml.dump(
        [value], Dumper=_Dumper, default_flow_style=True, width=10**6, allow_unicode=unicode, sort_keys=False
    )
    return text.strip()[1:-1]
