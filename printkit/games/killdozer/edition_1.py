"""How edition 1 of Team Killdozer differs: wrecks sit out, waves act at once, and enemies break ties otherwise."""

from printkit.engine import ABSENT, Region, unset

from .rules import Killdozer
from .table import Dozer, Enemy, Ground


class FirstEdition(Killdozer):
    crew = join = ABSENT

    def next_killdozer(self, candidates: list[Dozer]) -> None:
        super().next_killdozer([dozer for dozer in candidates if dozer.at])

    def end_turn(self) -> None:
        self.next_killdozer(self.order[self.order.index(self.dozer) + 1 :])

    def enemy_turn(self) -> None:
        self.active = unset()
        self.round += 1
        self.say("enemy-turn", f"Enemy turn {self.round} begins.")
        if self.wave_is_due:
            self.bring_wave()
        else:
            self.enemies_act()

    def continue_wave(self) -> None:
        if self.entering or not self.round or (self.empty_power_squares() and self.deck):
            super().continue_wave()
        else:
            self.say("wave-acts", "The new enemies act in this turn.")
            self.enemies_act()

    def enemies_act(self) -> None:
        self.waiting = sorted(self.enemies.on_board, key=lambda enemy: enemy.number)
        self.next_enemy()

    def end_enemy_turn(self) -> None:
        self.next_killdozer(self.order)

    def choose_target(self, enemy: Enemy, nearest: list[Dozer]) -> Dozer:
        target = min(nearest, key=lambda dozer: (dozer.health, dozer.number))
        self.say("enemy-choices", f"{enemy} targets {target}.")
        return target

    def refuge(self, here: Ground, reach: Region[Ground]) -> Ground:
        """The longest way round rocks and pawns."""
        return (reach.furthest(Region(self.killdozers.spaces), through=self.free | here.alone) or here.alone).first
