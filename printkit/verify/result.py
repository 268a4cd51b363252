"""What playing one example gives: its steps, and its problems."""

from dataclasses import dataclass, field

from printkit.engine import Event, Game
from printkit.engine.plain.reading import Reading
from printkit.model.problems import Problem
from printkit.pages.examples.example import Example
from printkit.pages.examples.position_paths import Mismatch
from printkit.pages.examples.table_view import OPEN_HANDS

PLAYED = "played by the rules"
PLAIN = "pieces and numbers checked"


@dataclass
class Step:
    """A move, and the position after it.

    If the move `is_refused`, `refused_by` is the rule, `because` is the writer's explanation and `reason` the game's.
    Where all choose at once, `choices` has each seat's move, or just the one that was refused.

    A plain move has its `reading`, and `in_view` are the ids of the zones that a reader needs to see for it. It may be
    refused by no rule, and `tried` is then the position that it would have led to.
    """

    move: str
    state: Game
    events: list[Event] = field(default_factory=list)
    refused_by: str | None = None
    because: str = ""
    reason: str = ""
    choices: dict[int, str] = field(default_factory=dict)
    reading: Reading | None = None
    in_view: list[str] = field(default_factory=list)
    tried: Game | None = None

    @property
    def is_refused(self) -> bool:
        return self.refused_by is not None


@dataclass(eq=False)
class Run:
    """The result of playing one example.

    `given` is the position after the example's `given` is applied, and `first` is where the example starts. `opening`
    holds the events of the setup.

    `wrong` lists the expected values that differ, which are also among the `problems`. `warnings` do not fail the
    example. `seat` is whose view to show. `said` maps a number of steps to the writer's text at that point. In it and
    in `caption`, the placeholders are filled in.

    If it `is_plain`, it was played on a table without rules, and `given_places` has the zone and the space, if any, of
    all that its `given` describes.
    """

    example: Example
    given: Game | None = None
    first: Game | None = None
    opening: list[Event] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    wrong: list[Mismatch] = field(default_factory=list)
    hung: bool = False
    seat: int | None = OPEN_HANDS
    said: dict[int, str] = field(default_factory=dict)
    caption: str = ""
    is_plain: bool = False
    given_places: list[tuple[str, str | None]] = field(default_factory=list)

    @property
    def checked(self) -> str:
        """Says how much has been checked."""
        return PLAIN if self.is_plain else PLAYED

    @property
    def states(self) -> list[Game]:
        """The position at the start, and after each step."""
        return [*filter(None, [self.first]), *(step.state for step in self.steps)]

    @property
    def moves(self) -> list[str]:
        """The moves that were played, without those that were refused."""
        return [step.move for step in self.steps if not step.is_refused]

    def say(self, words: str) -> None:
        self.said[len(self.steps)] = f"{self.said.get(len(self.steps), '')} {words}".lstrip()

    @property
    def played(self) -> str:
        return after(self.moves)


def after(moves: list[str]) -> str:
    return f"after: {', '.join(moves)}" if moves else "before any move"
