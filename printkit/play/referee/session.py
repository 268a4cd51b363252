"""The game of one open page.

A request is JSON whose `do` names a `do_` method, and whose other keys are its arguments.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.engine import Data, IllegalMove, Kit
from printkit.engine.state.crashes import crash
from printkit.engine.state.starting import wrong_table
from printkit.match.match import Match, Stuck, seats_against_bots
from printkit.match.recording import NothingToRecord
from printkit.match.saved_game import Advice, parse_log, refused_move
from printkit.model.problems import InputError, Where
from printkit.play.referee.frames import Frames
from printkit.play.referee.free_table.actions import Action, BadValue, Offer
from printkit.play.referee.links import link_of, saved_in
from printkit.play.referee.piece_facts import piece_facts
from printkit.play.referee.stored_game import Recorder

CANNOT = "That cannot be done."
_BEGINNINGS = ("start", "open", "resume", "try", "lesson")
_ON_THE_PAGE = Advice(
    no_game="choose a file that was made with “Save the game to a file”",
    too_new="open it on the page where it was saved",
    other_game="open it on the play page of that game",
    no_edition="open it on the page where it was saved",
    bad_start="open it on the page where it was saved",
)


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
        self.recorder: Recorder

    def answer(self, request: str) -> str:
        """Returns the reply as JSON. Its `stored` entry holds every secret, so the worker keeps it from the page."""
        arguments = json.loads(request)
        name = arguments.pop("do")
        try:
            if not hasattr(self, "match") and name not in _BEGINNINGS:
                raise Refused("No game has been started.")
            reply = getattr(self, f"do_{name}")(**arguments)
        except (Refused, Stuck, NothingToRecord, BadValue) as error:
            reply = {"error": self.newest.say(str(error))}
        except InputError as error:
            reply = {"error": str(error)}
        except (Exception, SystemExit) as error:
            reply = {"error": str(crash(self.newest, error))}
            if hasattr(self, "match"):
                self.match.rewind()  # the fault may have left a move half made
        return json.dumps(reply, separators=(",", ":"))

    def _frame_reply(self, rolled: list[str] | None = None) -> Data:
        frame = self.frames.frame(rolled or [])
        return {"frame": frame, "stored": self.recorder.record([seat["name"] for seat in frame["seats"]])}

    def kit_of(self, edition: int) -> Kit:
        if edition not in self.kits:
            raise Refused(f"There is no edition {edition} here.")
        return self.kits[edition]

    @abstractmethod
    def _new_match(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Match: ...

    @abstractmethod
    def _frames_for(self, match: Match) -> Frames: ...

    @abstractmethod
    def _example_block(self, first: int, last: int, title: str) -> str: ...

    @abstractmethod
    def _follow_example(self, match: Match, example: str) -> None:
        """Lets a stored game that began at an example have the rest of that example's rolls and draws."""

    def _checked_match(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Match:
        if mistake := wrong_table(kit, len(seats), variant):
            raise Refused(mistake)
        try:
            return self._new_match(kit, seats, variant, **settings)
        except ValueError as error:
            raise Refused(str(error)) from None

    def _take(self, match: Match, example: str | None = None, frames: Frames | None = None) -> Data:
        """Makes this the page's game."""
        self.frames = frames or self._frames_for(match)
        self.match = match
        self.recorder = Recorder(match, example, self.examples.get(example or "", {}).get("title"))
        return self._frame_reply()

    def _example(self, name: str) -> Data:
        if name not in self.examples:
            raise Refused("That example is no longer in the rules.")
        return self.examples[name]

    @staticmethod
    def _chosen(offer: Offer, held: str | None, key: str, value: str) -> tuple[Action, str]:
        """The action of an offer that has this key, and its move."""
        action = next((each for each in offer.actions if each.key == key and each.move), None)
        if action is None or offer.held != held:
            raise Refused(CANNOT)
        return action, offer.move_for(action, value)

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
        return self._take(self._checked_match(kit, seats, variant, seed=seed, by_hand=companion))

    def _unplayed(self, text: str, name: str, seed: int | None = None, paper: bool = False) -> tuple[Match, list[str]]:
        """A saved game's match at its start, and its moves."""
        log, kit = parse_log(text, Where(name), self.newest, self.kit_of, _ON_THE_PAGE)
        seats = log.seats if len(log.seats) == log.players else seats_against_bots(kit, log.players, 0)
        settings = {"seed": seed, "start": log.start, "by_hand": log.paper or paper}
        return self._checked_match(kit, seats, log.variant, **settings), log.moves

    def do_open(self, saved: str = "", link: str = "", name: str = "saved game") -> Data:
        try:
            text = saved_in(link) if link else saved
        except ValueError as error:
            raise Refused(str(error)) from None
        try:
            match, moves = self._unplayed(text, name)
            try:
                match.go_on(moves)
            except IllegalMove as error:
                raise refused_move(text, Where(name), len(match.history), error) from None
        except InputError as error:
            if link:
                raise Refused(f"This link cannot be opened: {error.problems[0].message}.") from None
            raise
        return self._take(match)

    def do_resume(self, record: Data) -> Data:
        """Continues a game that the browser stored. If the rules have `changed`, it replays as far as they allow."""
        try:
            # Before saved games could say that they are on paper, the record said so.
            match, moves = self._unplayed(record["saved"], "", record.get("seed"), record.get("companion", False))
        except InputError as error:
            raise Refused(f"This game cannot be opened: {error.problems[0].message}. It stays in Your games.") from None
        match.joined = set(record.get("joined", ()))
        if example := record.get("example"):
            self._follow_example(match, example)
        refusal = None
        try:
            match.go_on(moves)
        except IllegalMove as error:
            refusal = error
        changes = Recorder(match).changes(record, len(moves), refusal)
        return self._take(match, example) | ({"notice": changes, "changed": True} if changes else {})

    def do_reveal(self) -> Data:
        self.frames.device_holder = self.match.viewer
        return self._frame_reply()

    def do_undo(self) -> Data:
        if self.frames.may_undo:
            self.match.undo()
        return self._after_undoing()

    def do_redo(self) -> Data:
        self.match.redo()
        return self._after_undoing()

    def _after_undoing(self) -> Data:
        return self._frame_reply()

    def do_inspect(self, piece: str) -> Data:
        table = self.frames.table
        return {"facts": piece_facts(self.match.state, table, piece)} if piece in table.pieces else {}

    def do_save(self) -> Data:
        return {"text": self.match.log.text()}

    def do_link(self) -> Data:
        return {"text": link_of(self.match.log.text())}

    def do_example(self, first: int, last: int) -> Data:
        if not 1 <= first <= last <= len(self.match.history):
            raise Refused(f"Give two move numbers from 1 to {len(self.match.history)}.")
        return {"text": self._example_block(first, last, f"Moves {first} to {last}")}
