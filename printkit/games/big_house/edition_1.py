"""Edition 1: always two dice, no merit, cells for one, and no limit to the inmates' cards."""

from collections.abc import Iterator

from printkit.engine import ABSENT, Prompts, action, requires, roll

from .prompts import ways_of_a_guard
from .rules import BigHouse
from .table import Inmate, Pace, Place, Table


class FirstEdition(BigHouse):
    records = pace = ABSENT
    prompts = Prompts(
        {
            "guard": lambda game: f"{game.name}: {ways_of_a_guard(game)}.",
            "patrol": "{name} walks: roll two dice, and tap the total.",
        }
    )

    def paces(self) -> list[Pace]:
        return super().paces()[-1:]

    @action("guard", "Walk", touches=lambda game: game.guard)
    def patrol(self) -> None:  # type: ignore[override]
        self.say("patrol", f"{self.name} chooses to walk.")
        self.then(self.roll_to_walk)

    @action("guard", "Follow the blue arrow", touches=lambda game: [game.guard, game.guard.at.arrow])
    @requires("arrows", "No blue arrow starts on {guard.at}.", lambda game: game.guard.at.arrow)
    def arrow(self) -> None:  # type: ignore[override]
        self.say("arrows", f"{self.name} follows the blue arrow.")
        self.then(self.roll_to_walk, True)

    @roll("patrol", Table.die, count=lambda game: game.paces()[0].dice, rule="two-dice")
    def roll_to_walk(self, by_arrow: bool = False, rolled: int = 0) -> None:
        super().roll_to_walk(by_arrow, rolled)

    def merit_points(self, seat: int) -> dict[str, int]:
        return {}

    def start_merit(self) -> None:
        pass

    def earn_merit(self, inmates: int) -> None:
        pass

    def lock_up(self, inmate: Inmate, cell: Place | None = None) -> None:
        taken = set(self.prison.spaces)
        steps = self.prison.where(inmate).steps_to
        empty = {cell: steps[cell.front] for cell in self.cells.values() if cell.front and cell not in taken}
        cell = min(empty, key=lambda cell: (empty[cell], int(cell.label)))
        self.prison.put(inmate, cell)
        self.say("nearest-cell", f"{inmate} goes to {cell}.")

    def may_riot(self, block: str) -> list[Inmate]:
        return self.locked_in(block)

    def inmate_draws(self) -> None:
        self.then(self.draw_card)

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        cells = [place for place in self.prison.spaces if place.block]
        if len(set(cells)) < len(cells):
            yield "a cell holds one inmate"
