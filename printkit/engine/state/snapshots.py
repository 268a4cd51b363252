"""The way back from `State.snapshot()`."""

from typing import Any

from printkit.engine.compile.loading import start, wrong_edition
from printkit.engine.state.base import SNAPSHOT_FORMAT, State
from printkit.model.kit import Kit


def restore(kit: Kit, snapshot: dict[str, Any]) -> State:
    """The state that gave this snapshot. One that is damaged, or of another game, raises ValueError."""
    if not isinstance(snapshot, dict) or not {"format", "players", "position"} <= snapshot.keys():
        raise ValueError("this is not a snapshot; give what state.snapshot() returned")
    if snapshot["format"] != SNAPSHOT_FORMAT:
        raise ValueError(f"this printkit reads snapshots of format {SNAPSHOT_FORMAT}; upgrade printkit")
    if snapshot.get("game", kit.id) != kit.id:
        raise ValueError(f"this is a snapshot of '{snapshot['game']}', not of '{kit.id}'")
    if mistake := wrong_edition(kit, snapshot.get("edition", 1)):
        raise ValueError(mistake)
    if type(snapshot["players"]) is not int or not isinstance(snapshot.get("variant"), str | None):
        raise ValueError("this snapshot is damaged: its players or its variant cannot be read")
    fresh = start(kit, snapshot["players"], snapshot.get("variant"))
    try:
        state = fresh._engine_restored(snapshot["position"])
        reason = next(state.impossibilities(), None)
        if reason is None:
            state.moves()
            return state
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        reason = f"the game does not know {error}" if isinstance(error, KeyError) else str(error)
    raise ValueError(f"this snapshot is damaged, or the rules have changed since: {reason}")
