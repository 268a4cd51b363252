"""What is offered for a thing that has been picked up, and how a typed value goes into its move."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from printkit.engine import Data

# Stands in a move for what is typed in the field.
VALUE = "\0"
UNWRITABLE = "That cannot be written. Type a number or a short word."


class BadValue(ValueError):
    """The message is for the player."""


@dataclass(frozen=True)
class Action:
    """It either `picks` another thing, or makes a plain `move`, which is `move_of_several` for a count above one.

    Touching its `target` chooses it too. If it `stays`, the thing is still held afterwards. If it `is_secret`, the
    reason for a refusal may name what the player cannot see. It `rolls` a zone, or `writes` on a zone's space.
    """

    key: str
    label: str
    move: str = ""
    move_of_several: str = ""
    target: str = ""
    picks: str = ""
    stays: bool = False
    is_secret: bool = False
    rolls: str = ""
    writes: tuple[str, Any] | None = None


def pick(thing: str, label: str) -> Action:
    return Action(f"pick {thing}", label, picks=thing)


@dataclass
class Offer:
    """It `asks` for a count of up to `most` pieces, a number or a text. `held` is the thing that it is for."""

    title: str
    actions: list[Action]
    asks: Literal["count", "number", "text", ""] = ""
    most: int | None = None
    held: str | None = None

    def to_data(self, say: Callable[[str], str]) -> Data:
        """Without the moves, which may name hidden pieces."""
        actions = [
            {"key": action.key, "label": say(action.label)}
            | {name: value for name in ("target", "picks", "stays") if (value := getattr(action, name))}
            for action in self.actions
        ]
        asked = {"kind": self.asks, "most": self.most} if self.asks else None
        return {"held": self.held, "title": say(self.title), "actions": actions, "field": asked}

    def move_for(self, action: Action, typed: str) -> str:
        if VALUE not in action.move + action.move_of_several:
            return action.move
        value = self._value(" ".join(typed.split()))
        return (action.move if value == "1" else action.move_of_several or action.move).replace(VALUE, value)

    def _value(self, typed: str) -> str:
        is_number = re.fullmatch(r"-?[0-9]{1,9}", typed)
        if self.asks == "text":
            if not typed or not typed.isprintable():
                raise BadValue(UNWRITABLE)
            return typed if is_number and typed == str(int(typed)) else f'"{typed}"'
        if not self.asks:
            return "1"
        if not is_number:
            raise BadValue("Give a whole number.")
        if self.asks == "count" and not 1 <= int(typed) <= (self.most or int(typed)):
            raise BadValue(f"Give a number from 1 to {self.most}." if self.most else "Give a number above 0.")
        return str(int(typed))
