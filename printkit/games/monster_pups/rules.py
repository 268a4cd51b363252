"""The rules of Monster-Pups, in the order of its rulebook."""

from collections.abc import Iterator

from printkit.engine import Data, Move, Prompts, action, constant, draw_from, instead_of, listing, requires, roll

from .table import Chip, ChipSpace, Monster, Table, Toilet


class MonsterPups(Table):
    steps = {"over": "three-rolls"}
    phases = ("roll",)
    prompts = Prompts(
        {
            "pick": "{name}: choose your monster.",
            "spin": "Spin the turntable, and tap the position that it stops at.",
            "roll": "{name}: roll both dice, and tap what they show.",
            "sit": "{name} has rolled {colour}: tap a closed toilet of that colour.",
            "flip": "{name}: your Pups has dropped! Tap a chip to turn it over.",
            "reveal": "{name}: turn that chip over, and tap what it shows.",
        }
    )

    @constant
    def open_at(self) -> list[list[Toilet]]:
        """For each position of the turntable, the toilets that have a hole beneath them."""
        cut = {(hole.row.number("radius"), hole.row.number("slot")) for hole in self.board("holes")}
        slots = self.value.positions
        return [[t for t in self.all(Toilet) if (t.radius, (t.slot - turn) % slots) in cut] for turn in range(slots)]

    @constant
    def toilets_of(self) -> dict[str, list[Toilet]]:
        toilets = self.all(Toilet)
        return {toilet.colour: [other for other in toilets if other.colour == toilet.colour] for toilet in toilets}

    # Setup

    def set_up(self) -> None:
        for monster in self.monsters:
            monster.at = self.middle
        self.ask("pick")

    @action("pick", "Play {monster}")
    @requires("pick-monster", "{monster} has been picked already.", lambda game, monster: monster not in game.order)
    def pick(self, monster: Monster) -> None:
        self.order.append(monster)
        self.say("pick-monster", f"Player {self.seat + 1} picks {monster}, the {monster.id} monster.")
        self.say("hidden-chips", f"A neighbour shuffles {monster}'s chips and lays them face down.")
        self.say("start-in-middle", f"{monster} starts in the middle, without a Pups.")
        if len(self.order) < self.players:
            self.ask("pick", len(self.order))
        else:
            self.then(self.spin)

    @draw_from("spin", lambda game: range(game.value.positions), rule="random-start")
    def spin(self, position: int) -> None:
        self.say("random-start", "The turntable is spun to a random position.")
        self.turntable = (position + 1) % self.value.positions
        self.say("first-push", "One push of the plunger ends the setup.")

    # A turn

    @roll("roll", Table.colour_die, Table.symbol_die, rule="roll-dice")
    def roll_dice(self, colour: str, symbol: str) -> None:
        self.colour = colour
        self.symbol = symbol
        name = self.order[self.seat].name
        self.say("roll-dice", f"{name} rolls {colour} and {'an arrow' if symbol == 'arrow' else 'a blank'}.")
        self.ask("sit")

    @instead_of("sit")
    def lose_turn(self) -> None:
        self.say("both-open", f"Both {self.colour} toilets are open, so {self.name} loses the turn.")
        self.say("lost-turn", f"{self.name} does not move, and the symbol die does nothing.")

    @action("sit", "Sit on the {toilet} toilet")
    @requires("matching-colour", "The {toilet} toilet is not {colour}.", toilet=lambda g: g.toilets_of[g.colour])
    @requires("open-toilet", "The {toilet} toilet is open.", lambda g, toilet: toilet not in g.open_at[g.turntable])
    def sit(self, toilet: Toilet) -> None:
        monster = self.order[self.seat]
        if monster.at in self.toilets_of[self.colour]:
            self.say("same-colour", f"{monster} is already on {self.colour}, and may stay or change.")
        for other in self.order:
            if other.at is toilet and other is not monster:
                other.at = self.middle
                self.say("push", f"{monster} bumps {other} off.")
                self.say("pushed-monster", f"{other} takes its Pups along to the middle.")
        monster.at = toilet
        self.say("matching-colour", f"{monster.name} sits on the {toilet.name} toilet.")
        if monster.pups:
            self.say("take-pups", f"{monster.name} keeps its Pups.")
        else:
            monster.pups.add(self.supply[0])
            self.say("take-pups", f"{monster.name} takes a Pups from the supply.")
        if self.symbol == "arrow":
            self.push_plunger()
        else:
            self.say("blank", "The symbol die is blank, so the turn ends.")

    def push_plunger(self) -> None:
        self.turntable = (self.turntable + 1) % self.value.positions
        self.say("arrow", "The symbol die shows the arrow, so the turntable gets one push.")
        for monster in self.order[self.seat :] + self.order[: self.seat]:
            if monster.at in self.open_at[self.turntable]:
                self.tray.add_all(monster.pups)
                monster.at = self.middle
                self.dropped.append(monster)
                self.say("turn-chip", f"{monster}'s Pups drops, and the monster goes to the middle.")
        if self.dropped:
            self.ask("flip", self.order.index(self.dropped[0]))

    def carry_on(self) -> None:
        if self.turn:
            self.pass_left()
            self.say("clockwise", f"{self.order[self.seat].name} is next.")
        self.begin_turn()

    # Chips, and the end

    @action("flip", "Turn over chip {place}", touches=lambda game, place: game.dropped[0].chips.at(place))
    @requires("turn-chip", "Chip {place} is face up already.", place=lambda game: game.dropped[0].chips.covered)
    def flip(self, place: ChipSpace) -> None:
        self.say("turn-chip", f"{self.dropped[0].name} chooses chip {place.name}.")
        self.then(self.reveal, place, seat=self.seat)

    @draw_from("reveal", lambda game: game.dropped[0].chips.unseen, rule="hidden-chips")
    def reveal(self, chip: ChipSpace, found: Chip) -> None:
        self.dropped.pop(0).chips.turn_up(chip, found)
        self.say("turn-chip", f"It shows {'a full' if found.shows == 'roll' else 'an empty'} roll, and stays face up.")
        if self.dropped:
            self.say("same-push", "Another Pups dropped on this push, so nobody has won yet.")
            self.ask("flip", self.order.index(self.dropped[0]))
        elif winners := [monster for monster in self.order if monster.has_every_roll]:
            if len(winners) > 1:
                names = listing(winners)
                self.say("shared-win", f"{names} found their last full rolls on the same push, so they win together.")
            else:
                self.say("three-rolls", f"{winners[0]} has found every full roll, and wins.")
            self.finish(map(self.order.index, winners), "shared win" if len(winners) > 1 else "one winner")

    # For examples

    def usual_move(self) -> Move | None:
        """The first monsters, and the turntable at position 0."""
        return {"pick": self.moves()[0], "spin": self.moves()[-1]}.get(self.step)

    def summary(self) -> Data:
        return {"open": self.open_at[self.turntable]}

    def faults(self) -> Iterator[str]:
        if not 0 <= self.turntable < self.value.positions:
            yield f"the turntable has positions 0 to {self.value.positions - 1}"
        if self.step != "pick" and len(set(self.order)) != self.players:
            yield "each player needs a monster of their own"
        for monster in (monster for monster in self.monsters if monster.at is not self.middle):
            if not monster.in_play or not monster.pups or monster.at in self.open_at[self.turntable]:
                yield "a monster on a toilet is in the game and has a Pups, and its toilet is closed"
            if [other.at for other in self.monsters].count(monster.at) > 1:
                yield f"two monsters sit on {monster.at.id}"
