"""The rules of Monster-Pups, in the order of its rulebook."""

from collections.abc import Iterator
from typing import Any, TypedDict

from printkit.engine import BOX, SUPPLY, Move, Odds, Placement, State, leftovers, listing, move

from .bot import rate as rate
from .facts import Facts

MIDDLE = "middle"


class Monster(TypedDict):
    at: str
    pups: bool
    chips: list[str | None]  # None while face down. Nobody knows such a chip, so turning it up is a chance move.


class MonsterPups(State):
    read_facts = Facts
    steps = {
        "pick": "pick-monster",
        "spin": "random-start",
        "roll": "roll-dice",
        "sit": "matching-colour",
        "flip": "turn-chip",
        "reveal": "hidden-chips",
        "over": "three-rolls",
    }
    facts: Facts

    def set_up(self) -> None:
        self.order: list[str] = []
        self.monsters: dict[str, Monster] = {
            name: {"at": MIDDLE, "pups": False, "chips": [None] * len(self.facts.chip_spaces)}
            for name in self.facts.names
        }
        self.turntable = 0
        self.tray = 0
        self.colour: str | None = None
        self.symbol: str | None = None
        self.roller = 0
        self.dropped: list[str] = []
        self.chip: int | None = None
        self.step = "pick"

    # Setup

    def offer_pick(self) -> list[Move]:
        return [move("pick", name) for name in self.monsters if name not in self.order]

    def do_pick(self, monster: str) -> None:
        self.order.append(monster)
        name = self.facts.names[monster]
        self.say("pick-monster", f"Player {self.seat + 1} picks {name}, the {monster} monster.")
        self.say("hidden-chips", f"A neighbour shuffles {name}'s chips and lays them face down.")
        self.say("start-in-middle", f"{name} starts in the middle, without a Pups.")
        self.seat = len(self.order) % self.players
        self.step = "pick" if self.seat else "spin"

    def odds_spin(self) -> Odds:
        return self.facts.spin

    def do_spin(self, position: str) -> None:
        self.say("random-start", "The turntable is spun to a random position.")
        self.turntable = (int(position) + 1) % self.facts.positions
        self.say("first-push", "One push of the plunger ends the setup.")
        self.step = "roll"

    def usual_move(self) -> str | None:
        """The first monsters, and the turntable at position 0."""
        return self.moves()[0] if self.step == "pick" else self.moves()[-1] if self.step == "spin" else None

    # A turn

    def odds_roll(self) -> Odds:
        return self.facts.dice

    def do_roll(self, colour: str, symbol: str) -> None:
        self.turn += 1
        self.roller, self.colour, self.symbol = self.seat, colour, symbol
        name = self.seat_name(self.seat)
        self.say("roll-dice", f"{name} rolls {colour} and {'an arrow' if symbol == 'arrow' else 'a blank'}.")
        if self.offer_sit():
            self.step = "sit"
        else:
            self.say("both-open", f"Both {colour} toilets are open, so {name} loses the turn.")
            self.say("lost-turn", f"{name} stays put, and the symbol die does nothing.")
            self.end_turn()

    def offer_sit(self) -> list[Move]:
        return self.facts.seats_at[self.turntable][self.colour or ""]

    def refuse_sit(self, move: Move) -> str | None:
        match move.words:
            case ("sit", toilet) if self.facts.colour_of.get(toilet) == self.colour:
                return "open-toilet" if toilet in self.facts.open_at[self.turntable] else None
        return None

    def do_sit(self, toilet: str) -> None:
        monster, name = self.monsters[self.order[self.seat]], self.seat_name(self.seat)
        if self.facts.colour_of.get(monster["at"]) == self.colour:
            self.say("same-colour", f"{name} is already on {self.colour}, and may stay or change.")
        monster["at"] = MIDDLE
        if other := self.sitter(toilet):
            self.push_off(other)
        monster["at"] = toilet
        self.say("matching-colour", f"{name} sits on the {toilet.replace('-', ' ')} toilet.")
        self.say("take-pups", f"{name} keeps its Pups." if monster["pups"] else f"{name} takes a Pups from the supply.")
        monster["pups"] = True
        if self.symbol == "arrow":
            self.push_plunger()
        else:
            self.say("blank", "The symbol die is blank, so the turn ends.")
            self.end_turn()

    def sitter(self, toilet: str) -> str | None:
        for name in self.order:
            if self.monsters[name]["at"] == toilet:
                return name
        return None

    def push_off(self, other: str) -> None:
        self.say("push", f"{self.seat_name(self.seat)} pushes {self.facts.names[other]} off.")
        self.monsters[other]["at"] = MIDDLE
        self.say("pushed-monster", f"{self.facts.names[other]} takes its Pups along to the middle.")

    def push_plunger(self) -> None:
        self.turntable = (self.turntable + 1) % self.facts.positions
        self.say("arrow", "The arrow: one push of the plunger moves the turntable on.")
        for name in self.order[self.seat :] + self.order[: self.seat]:
            if self.monsters[name]["at"] in self.facts.open_at[self.turntable]:
                self.monsters[name].update({"at": MIDDLE, "pups": False})
                self.tray += 1
                self.dropped.append(name)
                self.say("turn-chip", f"{self.facts.names[name]}'s Pups drops, and the monster goes to the middle.")
        if self.dropped:
            self.ask_for_chip()
        else:
            self.end_turn()

    def end_turn(self) -> None:
        self.seat, self.step = (self.roller + 1) % self.players, "roll"
        self.say("clockwise", f"{self.seat_name(self.seat)} is next.")

    # Chips, and the end

    def ask_for_chip(self) -> None:
        self.seat, self.step = self.order.index(self.dropped[0]), "flip"

    def offer_flip(self) -> list[Move]:
        chips = self.monsters[self.dropped[0]]["chips"]
        return [move("flip", number) for number, chip in enumerate(chips, 1) if chip is None]

    def do_flip(self, number: str) -> None:
        self.chip, self.step = int(number), "reveal"
        self.say("turn-chip", f"{self.seat_name(self.seat)} chooses chip {number}.")

    def face_down(self, monster: str, shows: str) -> int:
        return self.facts.chips[monster, shows].count - self.monsters[monster]["chips"].count(shows)

    def odds_reveal(self) -> Odds:
        left = {shows: self.face_down(self.dropped[0], shows) for shows in ("roll", "empty")}
        return Odds({move("reveal", shows): count for shows, count in left.items() if count})

    def do_reveal(self, shows: str) -> None:
        self.monsters[self.dropped.pop(0)]["chips"][(self.chip or 0) - 1], self.chip = shows, None
        self.say("turn-chip", f"It shows {'a full' if shows == 'roll' else 'an empty'} roll, and stays face up.")
        winners = [seat for seat, name in enumerate(self.order) if not self.face_down(name, "roll")]
        if self.dropped:
            self.say("same-push", "Another Pups dropped on this push, so nobody has won yet.")
            self.ask_for_chip()
        elif winners:
            self.declare(winners)
        else:
            self.end_turn()

    def declare(self, winners: list[int]) -> None:
        names = listing(map(self.seat_name, winners))
        if len(winners) > 1:
            self.say("shared-win", f"{names} found their last rolls on the same push, and all win.")
        else:
            self.say("three-rolls", f"{names} has found every roll, and wins.")
        self.finish(winners, "shared win" if len(winners) > 1 else "one winner")

    # The table

    def seat_name(self, seat: int) -> str:
        return self.facts.names[self.order[seat]] if seat < len(self.order) else f"Player {seat + 1}"

    def summary(self) -> dict[str, Any]:
        return {"open": self.facts.open_at[self.turntable]}

    def faults(self) -> Iterator[str]:
        if not 0 <= self.turntable < self.facts.positions:
            yield f"the turntable has positions 0 to {self.facts.positions - 1}"
        if self.step != "pick" and len(set(self.order)) != self.players:
            yield "each player needs a monster of their own"
        for name, monster in self.monsters.items():
            if name not in self.order and (monster["at"] != MIDDLE or monster["pups"] or any(monster["chips"])):
                yield f"nobody plays the {name} monster"
            if len(monster["chips"]) != len(self.facts.chip_spaces):
                yield f"a player board has {len(self.facts.chip_spaces)} chip spaces"
            if monster["at"] in self.facts.colour_of:
                if not monster["pups"] or monster["at"] in self.facts.open_at[self.turntable]:
                    yield "a monster on a toilet has a Pups, and its toilet is closed"
                if self.sitter(monster["at"]) != name:
                    yield f"two monsters sit on {monster['at']}"

    def placements(self) -> list[Placement]:
        facts = self.facts
        placed = [
            Placement("board", "board", "Board"),
            Placement(
                "turntable", "turntable", "Board", MIDDLE, angle=360 * self.turntable / facts.positions, below=True
            ),
            Placement("pups", "pups", "Tray", copies=self.tray),
        ]
        for name in self.order:
            monster, zone = self.monsters[name], f"{facts.names[name]}'s chips"
            placed += [Placement("monster", name, "Board", monster["at"]), Placement("player-board", name, zone)]
            placed += [Placement("pups", "pups", "Board", monster["at"])] * monster["pups"]
            # The backs are identical, so it does not matter which face-down chip is said to lie where.
            unseen = [shows for shows in ("roll", "empty") for _ in range(self.face_down(name, shows))]
            for space, shows in zip(facts.chip_spaces, monster["chips"]):
                placed.append(
                    Placement("chip", facts.chips[name, shows or unseen.pop()].id, zone, space, back=not shows)
                )
        colour, symbol = (
            facts.colours.index(self.colour or facts.colours[0]),
            facts.symbols.index(self.symbol or "blank"),
        )
        placed.append(Placement("colour-die", "colour-die", "Dice", side=colour + 1))
        placed.append(Placement("symbol-die", "symbol-die", "Dice", side=symbol + 1))
        placed += leftovers(self.kit, placed, "pups", SUPPLY)
        for component in ("monster", "player-board", "chip", "tray", "peg", "plunger"):
            placed += leftovers(self.kit, placed, component, BOX)
        return placed
