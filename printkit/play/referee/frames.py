"""Builds the frame that answers a request: the table, the log and the choices, as their viewer may see them."""

from itertools import takewhile

from printkit.engine import CHANCE, Data, Game, choosers, prompt_of
from printkit.engine.state.simultaneous import is_together
from printkit.engine.view.prompts import has_own_prompt
from printkit.engine.view.readings import dice_thrown
from printkit.match.match import Match, Played
from printkit.play.referee.choices import choices
from printkit.play.referee.table_state import TableStates
from printkit.play.referee.tap_targets import TapTargets


class Frames:
    """`device_holder` is the seat that last took the device. The log is sent only where it has changed."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.say = match.kit.say
        self.device_holder: int | None = None
        self.table: TapTargets
        self.tables = TableStates()
        self.viewer: int | None = None
        self.status = ""
        self._told: list[Played] = []
        self._told_to: int | None = CHANCE

    def frame(self, rolled: list[str]) -> Data:
        """If the last move was a roll, `rolled` lists the zones of its dice."""
        match = self.match
        state = self.match.state
        self.status, self.viewer = status, viewer = self._status()
        table = self.tables.table(state, viewer)
        self.table = TapTargets(table | {"spaces": self.tables.spaces}, state.actor)
        is_asked = status in ("choose", "enter")
        return table | {
            "edition": match.kit.edition,
            "variant": match.variant,
            "expansions": list(match.kit.included or ()),
            "companion": match.by_hand,
            "sitters": match.seats,
            "status": status,
            "seat": state.seat,
            "acting": self._acting(state),
            "together": is_together(state),
            "eyes": viewer,
            "prompt": self.say(prompt_of(state)) if is_asked else "",
            "rule": state.steps.get(state.step, ""),
            "options": choices(state, self.table) if is_asked else [],
            "winners": list(state.winners),
            "is_setup": not state.turn,
            "rolled": dice_thrown(state, rolled),
            # Where nobody had to look away, all may be watching, and the log can tell what one of them once knew.
            "log": self._log(self.device_holder),
            "moves": len(match.history),
            "undo": self.may_undo,
            "redo": match.can_redo,
        }

    def _status(self) -> tuple[str, int | None]:
        """Returns what the page should do next, and the seat whose secrets it may show meanwhile."""
        match = self.match
        actor = self.match.state.actor
        if len(match.people) == 1:
            self.device_holder = match.people[0]
        if actor is None or not match.waits:
            return "over" if actor is None else "wait", self.device_holder
        if actor == CHANCE:
            return "enter", self.device_holder
        if actor != self.device_holder:
            self.device_holder = None
            # A choice that is made at once with the others is a secret, even if nothing else is.
            if match.is_private or is_together(match.state):
                return "pass", None
        return "choose", actor

    @property
    def may_undo(self) -> bool:
        """Nobody may go back to where another person's secrets are on the screen."""
        match = self.match
        seat = match.state.actor if self.status == "choose" else self.device_holder
        return match.can_undo and not match.undo_shows_secrets(seat)

    def _acting(self, state: Game) -> list[int]:
        """A roll need not be the mover's. Where the game words its prompt, only that says whose it is."""
        if state.actor == CHANCE:
            return [] if self.status == "enter" and has_own_prompt(state) else [state.seat]
        return choosers(state)

    def _log(self, viewer: int | None) -> Data:
        """Returns the log entries that have changed. They replace the page's entries from `first` on."""
        entries = [Played(None, "", self.match.opening), *self.match.history]
        same = takewhile(lambda pair: pair[0].events is pair[1].events, zip(self._told, entries))
        first = sum(1 for _ in same) if viewer == self._told_to else 0
        self._told = entries
        self._told_to = viewer
        return {"first": first, "entries": [self._entry(played, viewer) for played in entries[first:]]}

    def _entry(self, played: Played, viewer: int | None) -> Data:
        """Each line has the number of its `event`, and the spaces on which it put pieces."""
        lines = [
            {
                "text": self.say(text),
                "rule": event.rule,
                "event": number,
                "stops": [[moved.id, moved.to_space] for moved in event.transfers_for(viewer)],
            }
            for number, event in enumerate(played.events)
            if (text := event.told_to(viewer))
        ]
        is_chance = played.actor == CHANCE
        is_own = played.actor in self.match.people or (is_chance and self.match.by_hand)
        return {"chance": is_chance, "own": is_own, "lines": lines}
