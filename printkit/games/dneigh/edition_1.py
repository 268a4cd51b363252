"""How edition 1 of DNeigh differs: no starters, another Brainy, an end in mid-round, and shared ties."""

from printkit.engine import ABSENT

from .rules import DNeigh
from .table import Scientist


class FirstEdition(DNeigh):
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
