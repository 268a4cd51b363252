"""The game of one open page.

A request is JSON whose `do` names a `do_` method, and whose other keys are its arguments.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from printkit.engine import Data, IllegalMove, Kit
from printkit.engine.state.crashes import crash
from printkit.engine.state.starting import wrong_table
from printkit.match.match import Match, Stuck, seats_against_bots
from printkit.match.saved_game import parse_log
from printkit.model.problems import InputError, Where
from printkit.play.referee.frames import Frames
from printkit.play.referee.links import link_of, saved_in


class Refused(Exception):
    """A request cannot be met, and has changed nothing. The message is for the player."""


class Session(ABC):
    """What all games share: starting, opening, undoing and saving.

    `kits` are the editions by number. `examples` holds, by its id, what `do_try` needs of each example.
    """

    def __init__(self, kits: Mapping[int, Kit], examples: Mapping[str, Data] | None = None) -> None:
        self.kits = kits
        self.newest = kits[max(kits)]
        self.examples = examples or {}
        self.match: Match
        self.frames: Frames

    def answer(self, request: str) -> str:
        """Returns the reply as JSON. Its `stored` entry holds every secret, so the worker keeps it from the page."""
        arguments = json.loads(request)
        name = arguments.pop("do")
        try:
            if not hasattr(self, "match") and name not in ("start", "open", "resume", "try"):
                raise Refused("No game has been started.")
            reply = getattr(self, f"do_{name}")(**arguments)
        except (Refused, Stuck) as error:
            reply = {"error": self.newest.say(str(error))}
        except InputError as error:
            reply = {"error": str(error)}
        except (Exception, SystemExit) as error:
            reply = {"error": str(crash(self.newest, error))}
            if hasattr(self, "match"):
                self.match.rewind()  # the fault may have left a move half made
        return json.dumps(reply, separators=(",", ":"))

    def _frame_reply(self, rolled: list[str] | None = None) -> Data:
        stored = {"saved": self.match.log.text(), "companion": self.match.by_hand}
        return {"frame": self.frames.frame(rolled or []), "stored": stored}

    def kit_of(self, edition: int) -> Kit:
        if edition not in self.kits:
            raise Refused(f"There is no edition {edition} here.")
        return self.kits[edition]

    def _start_match(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Data:
        if mistake := wrong_table(kit, len(seats), variant):
            raise Refused(mistake)
        try:
            frames = self._begin(kit, seats, variant, **settings)
        except IllegalMove as error:
            raise Refused(f"{error}; the rules may have changed since it was saved") from None
        except ValueError as error:
            raise Refused(str(error)) from None
        self.match = frames.match
        self.frames = frames
        return self._frame_reply()

    @abstractmethod
    def _begin(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Frames:
        """Returns the frames of a new Match, which takes the `settings`."""

    @abstractmethod
    def _example_block(self, first: int, last: int, title: str) -> str: ...

    def _example(self, name: str) -> Data:
        if name not in self.examples:
            raise Refused("That example is no longer in the rules.")
        return self.examples[name]

    def do_start(
        self,
        seats: list[str],
        variant: str | None,
        edition: int | None,
        seed: int | None,
        companion: bool,
        expansions: Sequence[str] = (),
    ) -> Data:
        try:
            kit = self.kit_of(edition or self.newest.edition).including(expansions)
        except ValueError as error:
            raise Refused(str(error)) from None
        return self._start_match(kit, seats, variant, seed=seed, by_hand=companion)

    def do_open(self, saved: str = "", link: str = "", name: str = "saved game", companion: bool = False) -> Data:
        try:
            text = saved_in(link) if link else saved
        except ValueError as error:
            raise Refused(str(error)) from None
        log, kit = parse_log(text, Where(name), self.newest, self.kit_of)
        seats = log.seats if len(log.seats) == log.players else seats_against_bots(kit, log.players, 0)
        return self._start_match(kit, seats, log.variant, moves=log.moves, start=log.start, by_hand=companion)

    def do_resume(self, saved: str, companion: bool = False) -> Data:
        """Continues the game that the browser stored. If the rules have changed, it replays as far as they allow."""
        data = json.loads(saved)
        moves = data["moves"]
        log, kit = parse_log(json.dumps(data | {"moves": []}), Where("last game"), self.newest, self.kit_of)
        state = log.replay(kit)
        with suppress(IllegalMove):
            for move in moves:
                state.play(move)
                log.moves.append(move)
        reply = self.do_open(log.text(), companion=companion)
        words = f"The rules have changed, so this game goes on from move {len(log.moves)} of {len(moves)}."
        return reply | ({"notice": words} if log.moves != moves else {})

    def do_reveal(self) -> Data:
        self.frames.device_holder = self.match.viewer
        return self._frame_reply()

    def do_undo(self) -> Data:
        self.match.undo()
        return self._frame_reply()

    def do_redo(self) -> Data:
        self.match.redo()
        return self._frame_reply()

    def do_save(self) -> Data:
        return {"text": self.match.log.text()}

    def do_link(self) -> Data:
        return {"text": link_of(self.match.log.text())}

    def do_example(self, first: int, last: int) -> Data:
        if not 1 <= first <= last <= len(self.match.history):
            raise Refused(f"Give two move numbers from 1 to {len(self.match.history)}.")
        return {"text": self._example_block(first, last, f"Moves {first} to {last}")}
