"""What an Assistant, or a monster under control, does at each location.

A turn is an agenda of tasks such as `deal` or `discard 1 2`. Each has a method `start_...`, which either does it, or
sets a step and so waits for a move.
"""

from collections import Counter

from printkit.engine import Move, Odds, dice, draw, move, plural

from .facts import CORPSE
from .table import Monster, Scientist, Table


class Visits(Table):
    @property
    def own(self) -> Scientist:
        return self.scientist(self.mover)

    @property
    def name(self) -> str:
        return self.seat_name(self.mover)

    @property
    def beast(self) -> Monster:
        return self.own["monsters"][self.monster or 0]

    def bonus(self, kind: str) -> int:
        """The visiting monster's ability. An Assistant has none."""
        amount = 0 if self.monster is None else self.ability(self.beast, kind)
        if amount:
            self.say("abilities", f"The monster is {kind}, with a strength of {amount}.")
        return amount

    def proceed(self, *tasks: str) -> None:
        """Does these tasks and then the rest of the agenda, until one waits."""
        self.agenda[:0] = tasks
        self.step, self.count = "", 0
        while not self.step:
            self.seat = self.mover
            task, *words = self.agenda.pop(0).split()
            getattr(self, f"start_{task}")(*words)

    def in_force(self, effect: str, what: str = "") -> int:
        """The strength of the last Hostile Villager card, if it has this lasting effect."""
        card = self.facts.cards[self.drawn[-1]] if self.drawn else None
        return (card.amount or 1) if card and (card.effect, card.what) == (effect, what) else 0

    def anger(self) -> None:
        if self.villager < self.facts.last_space[self.players]:
            self.villager += 1
            self.say("villager", f"The Villager advances to {self.villager}.")
            if self.villager in self.facts.card_spaces:
                # After the visit or the outing that caused it.
                later = (at for at, task in enumerate(self.agenda) if task in ("night", "end", "turn"))
                self.agenda.insert(next(later, len(self.agenda)), "hostile")

    def start_visit(self, place: str) -> None:
        if place in self.facts.markets:
            self.visit_market(place)
        else:
            getattr(self, f"visit_{place}")()

    # Resources

    def visit_market(self, animal: str) -> None:
        if animal in self.overrun() or self.in_force("strike", animal):
            self.say("harm" if animal in self.overrun() else "hostile-cards", "The market is closed.")
        else:
            self.gain(animal, self.facts.value["market-animals"] + self.bonus("greedy"), "markets")

    def visit_graveyard(self) -> None:
        corpses = min(self.graveyard, 1 + self.bonus("digging"))
        self.graveyard -= corpses
        self.gain(CORPSE, corpses, "visits")

    def visit_fields(self) -> None:
        self.step, self.count = "hunt", 1 + self.bonus("hunting")

    def odds_hunt(self) -> Odds:
        return dice(1)

    def rolled_hunt(self, roll: int) -> None:
        self.say("fields", f"The roll is {roll}.")
        self.gain("wolf" if roll <= self.facts.value["highest-wolf"] else "horse", 1, "fields")
        self.repeat()

    def repeat(self) -> None:
        self.count -= 1
        if not self.count:
            self.proceed()

    def gain(self, resource: str, wanted: int, rule: str) -> None:
        taken = min(wanted, self.supply(resource))
        self.own["cage"] += [resource] * taken
        self.say(
            rule,
            f"{self.name} takes {plural(taken, resource, {'sheep': 'sheep', 'wolf': 'wolves'}.get(resource, ''))}.",
        )
        if taken < wanted:
            self.say("empty-supply", "The supply has no more.")

    def start_tidy(self) -> None:
        """After each visit, what does not fit goes back."""
        if (excess := len(self.own["cage"]) - self.room(self.own)) > 0:
            self.say("cages", f"{self.name} has {excess} too many for the cages.")
            self.agenda[:0] = [f"discard {self.mover} {excess}", "tidy"]
        elif (excess := len(self.own["hand"]) - self.facts.value["hand-limit"]) > 0:
            self.say("hand-limit", f"{self.name} holds {plural(excess, 'upgrade')} too many.")
            self.start_return(str(self.mover), str(excess))

    def start_discard(self, seat: str, count: str) -> None:
        self.seat, self.count = int(seat), min(int(count), len(self.scientist(int(seat))["cage"]))
        self.step = "discard" if self.count else ""

    def offer_discard(self) -> list[Move]:
        return [move("discard", resource) for resource in dict.fromkeys(self.scientist(self.seat)["cage"])]

    def do_discard(self, resource: str) -> None:
        self.scientist(self.seat)["cage"].remove(resource)
        self.say("cages", f"{self.seat_name(self.seat)} returns a {resource}.")
        self.repeat()

    def start_return(self, seat: str, count: str) -> None:
        self.seat, self.count = int(seat), min(int(count), len(self.scientist(int(seat))["hand"]))
        self.step = "return" if self.count else ""

    def offer_return(self) -> list[Move]:
        return [move("return", tile) for tile in self.scientist(self.seat)["hand"]]

    def do_return(self, tile: str) -> None:
        self.scientist(self.seat)["hand"].remove(tile)
        self.say("hand-limit", f"{self.seat_name(self.seat)} puts {self.facts.upgrades[tile].name} back in the bag.")
        self.repeat()

    # Build

    def visit_build(self) -> None:
        if self.own["labs"] == self.facts.most_labs:
            self.say("lab-limit", f"{self.name} has all the labs that a player may have.")
        elif self.own["bricks"] + 1 < self.facts.value["build-visits"]:
            self.own["bricks"] += 1
            self.say("build", f"{self.name} takes a brick.")
        else:
            self.own["bricks"], self.own["labs"] = 0, self.own["labs"] + 1
            self.say("build", f"{self.name} returns the brick, and adds a lab.")

    # Research

    def visit_research(self) -> None:
        self.agenda[:0] = [*["shift", "deal"] * self.bonus("brainy"), "research", "deal"]

    def start_research(self) -> None:
        self.step, self.count = "research", self.facts.value["research-picks"]

    def offer_research(self) -> list[Move]:
        first = self.count == self.facts.value["research-picks"]
        return [*(move("take", tile) for tile in self.display if tile), move("refresh" if first else "done")]

    def do_take(self, tile: str) -> None:
        self.display[self.display.index(tile)] = None
        self.own["hand"].append(tile)
        self.say("research", f"{self.name} takes {self.facts.upgrades[tile].name}.")
        self.repeat()

    def do_refresh(self) -> None:
        self.proceed("shift")

    def start_shift(self) -> None:
        self.display = [*[None] * self.facts.row, *self.display[: -self.facts.row]]
        self.say("research", "The bottom row goes back into the bag, and the others move down.")

    def start_deal(self) -> None:
        self.step = "deal" if None in self.display and self.bag() else ""

    def odds_deal(self) -> Odds:
        return draw(self.bag(), "deal")

    def do_deal(self, tile: str) -> None:
        self.display[self.display.index(None)] = tile
        self.say("refill", f"{self.facts.upgrades[tile].name} is drawn from the bag.")
        self.proceed("deal")

    # The Laboratory

    def visit_laboratory(self) -> None:
        self.step = "lab"

    def offer_lab(self) -> list[Move]:
        moves = [
            move("create", animal) for animal in dict.fromkeys(self.own["cage"]) if not self.why_not_create(animal)
        ]
        for number, monster in enumerate(self.own["monsters"], 1):
            moves += [
                move("inject", tile, number) for tile in self.own["hand"] if not self.why_not_inject(tile, monster)
            ]
        return [*moves, move("done")]

    def refuse_lab(self, move: Move) -> str | None:
        monsters = {str(number): monster for number, monster in enumerate(self.own["monsters"], 1)}
        match move.words:
            case ("create", animal):
                return self.why_not_create(animal)
            case ("inject", tile, number) if tile in self.own["hand"] and number in monsters:
                return self.why_not_inject(tile, monsters[number])
        return None

    def why_not_create(self, animal: str) -> str | None:
        if len(self.own["monsters"]) == self.own["labs"]:
            return "build"
        return "create" if animal == CORPSE or animal not in self.own["cage"] else None

    def why_not_inject(self, tile: str, monster: Monster) -> str | None:
        upgrade = self.facts.upgrades[tile]
        if upgrade.middle != monster["strand"]:
            return "main-strand"
        own_levels = [
            self.facts.upgrades[had].level
            for had in monster["upgrades"]
            if self.facts.upgrades[had].type == upgrade.type
        ]
        if upgrade.level != max([1, *own_levels]) + 1:
            return "in-order"
        if monster["roaming"]:
            return "visits"
        return "inject" if Counter(upgrade.strands) - Counter(self.own["cage"]) else None

    def do_create(self, animal: str) -> None:
        self.own["cage"].remove(animal)
        self.own["monsters"].append({"strand": animal, "upgrades": [], "roaming": None})
        self.say("create", f"{self.name} turns a {animal} into a level 1 monster.")
        self.anger()

    def do_inject(self, tile: str, number: str) -> None:
        upgrade = self.facts.upgrades[tile]
        for strand in upgrade.strands:
            self.own["cage"].remove(strand)
        self.own["hand"].remove(tile)
        self.own["monsters"][int(number) - 1]["upgrades"].append(tile)
        self.say(
            "inject",
            f"{self.name} pays {', '.join(upgrade.strands)}, and injects {upgrade.name} into monster {number}.",
        )
        self.say("in-order", f"It is now {upgrade.type} at level {upgrade.level}.")
        self.anger()

    def do_done(self) -> None:
        self.say("visits", f"{self.name} is done here.")
        self.proceed()
