"""How edition 1 of Team Killdozer differs: wrecks sit out, waves act at once, and enemies break ties otherwise."""

from printkit.engine import ABSENT, Region

from .rules import Killdozer
from .table import Dozer, Enemy, Ground


class FirstEdition(Killdozer):
    crew = join = ABSENT

    def next_killdozer(self, candidates: list[Dozer]) -> None:
        super().next_killdozer([dozer for dozer in candidates if dozer.at])

    def end_turn(self) -> Dozer:
        return self.dozer

    def open_enemy_turn(self) -> None:
        if self.wave_is_due:
            self.bring_wave()
        else:
            super().open_enemy_turn()

    def after_wave(self) -> None:
        self.say("wave-acts", "The new enemies act in this turn.")
        super().open_enemy_turn()

    def close_enemy_turn(self) -> None:
        self.next_killdozer(self.order)

    def choose_target(self, enemy: Enemy, nearest: list[Dozer]) -> Dozer:
        target = min(nearest, key=lambda dozer: (dozer.health, dozer.number))
        self.say("enemy-choices", f"{enemy} targets {target}.")
        return target

    def refuge(self, here: Ground, reach: Region[Ground]) -> Ground:
        """The longest way round rocks and pawns."""
        return (reach.furthest(Region(self.killdozers.spaces), through=self.free | here.alone) or here.alone).first
