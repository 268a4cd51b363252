from printkit.engine import Game, Piece, Supply, action


class Race(Game):
    boots = Supply[Piece]("boots")
    run: int = 0
    leaps: int = 0
    phases = ("go",)
    steps = {"go": "walk", "over": "goal"}

    @action("go", "Walk")
    def walk(self) -> None:
        self.run += self.kit.pieces("card")["hare"].number("pace")
        self.say("walk", f"{self.name} walks.")

    @action("go", "Leap")
    def leap(self) -> None:
        self.run += self.value.leap
        self.say("leap", f"{self.name} leaps.")

    def carry_on(self) -> None:
        if self.run < self.value.goal:
            super().carry_on()
        else:
            self.say("goal", f"{self.name} wins.")
            self.finish([self.mover], "goal")
