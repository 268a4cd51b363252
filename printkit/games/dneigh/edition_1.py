"""How edition 1 differs from edition 2: no starters, another Brainy, an end in mid-round, and shared ties."""

from printkit.engine import ABSENT

from .edition_2 import SecondEdition
from .table import Scientist


class FirstEdition(SecondEdition):
    starter = extra = invent = ABSENT

    def hand_out_starters(self) -> None:
        pass

    def for_seat(self, table: str, seat: int) -> int:
        return 0

    def think(self, strength: int) -> None:
        self.new_rows(strength)

    def is_last_turn(self) -> bool:
        return self.villager >= self.last_space[self.players]

    def standing(self, own: Scientist) -> tuple[int, ...]:
        return super().standing(own)[:2]
