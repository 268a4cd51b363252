"""Edition 2: the same rules, but its kit has no end marker."""

from .rules import MonsterIsland


class SecondEdition(MonsterIsland):
    last_round: int = 0
