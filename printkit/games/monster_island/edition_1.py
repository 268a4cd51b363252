"""Edition 1: a bare head is safe, nobody is a giant, parts have no limit, and only humans count."""

from .edition_1_bot import rate as rate
from .edition_2 import SecondEdition
from .table import Monster


class FirstEdition(SecondEdition):
    def usual_move(self) -> str | None:
        """Its pages start each monster on the first hex that is free."""
        return self.moves()[0] if self.step == "start" else super().usual_move()

    def may_add_part(self) -> bool:
        return True

    def is_giant(self, monster: Monster) -> bool:
        return False

    def is_bare(self, monster: Monster) -> bool:
        return False

    def count_up(self) -> None:
        super().count_up()
        self.ending = "largest pile"
