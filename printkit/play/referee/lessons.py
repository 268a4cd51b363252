"""Published examples, played on the page: freely with their own rolls and draws, or as lessons."""

from printkit.engine import CHANCE, Data, Kit
from printkit.engine.codec.snapshots import restore
from printkit.engine.state.simultaneous import JOINT, is_together
from printkit.match.match import Match
from printkit.play.referee.frames import Frames


class Course:
    """An example's `script` of actors and moves, with the rule of each move's first event.

    A step at which all choose is several moves, so `ends` has the number of moves made after each step.
    """

    def __init__(self, kit: Kit, example: Data) -> None:
        state = restore(kit, example["start"])
        self.script: list[tuple[int | None, str]] = []
        self.rules: list[str] = []
        self.ends = [0]
        self.seats = [state.seat]
        for step in example["moves"]:
            for move in step.split(JOINT) if is_together(state) else [step]:
                self.script.append((state.actor, move))
                usual = state.steps[state.step]
                self.rules.append(next((event.rule for event in state.play(move)), usual))
            self.ends.append(len(self.script))
            self.seats.append(state.seat)

    def moves(self, first: int = 0, end: int | None = None) -> list[str]:
        return [move for _, move in self.script[first:end]]


class LessonFrames(Frames):
    """One learner makes the moves of every seat, so the device is never passed."""

    def __init__(self, match: Match, course: Course, example: Data) -> None:
        super().__init__(match)
        self.course = course
        self.example = example

    @property
    def coming(self) -> list[str]:
        return self.course.moves(len(self.match.history))

    def _status(self) -> tuple[str, int | None]:
        state = self.match.state
        self.device_holder = state.seat
        return "learnt" if not self.coming else "wait" if state.actor == CHANCE else "choose", state.seat

    @property
    def may_undo(self) -> bool:
        return self.match.can_undo

    def frame(self, rolled: list[str]) -> Data:
        """The `notes` are what the example says since the learner's last move, and what it shows to be forbidden."""
        history = self.match.history
        last = max((number for number, played in enumerate(history, 1) if played.actor != CHANCE), default=0)
        steps = [step for step, end in enumerate(self.course.ends) if last <= end <= len(history)]
        notes = [note for note in self.example["notes"] if note["step"] in steps]
        # What was forbidden before a roll may be allowed after it.
        notes = [note for note in notes if not note["rule"] or self.course.ends[note["step"]] == len(history)]
        return super().frame(rolled) | {"lesson": {"wanted": next(iter(self.coming), None), "notes": notes}}
