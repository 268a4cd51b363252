"""Checks that each member of a game's classes is declared where it can work."""

from typing import Any

from printkit.engine.compile.members import Members, members
from printkit.engine.compile.source_lines import where_declared
from printkit.engine.declare.decorators import ABSENT
from printkit.engine.secrecy.sight import NEED_AN_OWNER
from printkit.model.problems import fault, suggest


def check_class(game: type) -> None:
    for index, cls in enumerate(game.__mro__, 1):
        if "__init__" in vars(cls) and cls is not object:
            message = "a game has no __init__; give each variable its first value in the class, and use set_up"
            raise fault(where_declared(game, cls, "__init__"), message)
        for name in (name for name, value in vars(cls).items() if value is ABSENT):
            if name not in (later := [known for base in game.__mro__[index:] for known in vars(base)]):
                message = f"the later edition has no '{name}' to take away ({suggest(name, later)})"
                raise fault(where_declared(game, cls, name), message)


def check_owners(game: type, holders: dict[Any, Members], player: type | None) -> None:
    for holder, own in holders.items():
        for name in own.score_parts if holder not in (game, player) else ():
            message = f"'{name}' is a score, so it belongs in the game or in its Player"
            raise fault(where_declared(game, holder, name), message)
        sights = {name: zone.spec.seen_by for name, zone in own.zones.items()}
        for name, sight in (sights | {name: secret.seen_by for name, secret in own.secrets.items()}).items():
            if holder is game and name in own.secrets and sight in NEED_AN_OWNER:
                message = f"'{name}' is seen by its {sight}, and has no owner; put it in a Player, or give seen_by"
                raise fault(where_declared(game, holder, name), message)
            if sight == "team" and not (player and (hasattr(player, "team") or "team" in members(player).cells)):
                message = f"'{name}' is seen by a team, so the Player needs a variable or a property called 'team'"
                raise fault(where_declared(game, holder, name), message)
