"""What an Assistant, or a monster under control, does at each location."""

from collections import Counter

from printkit.engine import Supply, Tally, action, constant, counter, draw_from, listing, plural, requires, roll, task

from .table import CORPSE, Monster, Place, Resource, Table, Upgrade

PLURALS = {"sheep": "sheep", "wolf": "wolves"}
ONE_NEW_ROW = ("new-row", "research", "A visitor may deal only one new row.")


def counted(count: int, kind: str) -> str:
    return plural(count, kind, PLURALS.get(kind, "")) if count else f"no {kind}"


class Visits(Table):
    def bonus(self, kind: str) -> int:
        """The visiting monster's ability. An Assistant has none."""
        amount = self.monster.ability(kind) if self.monster else 0
        if amount:
            self.say("abilities", f"{self.monster} uses its {kind.capitalize()} ability.")
        return amount

    def in_force(self, effect: str, what: str = "") -> int:
        """The strength of the last Hostile Villager card, if it has this lasting effect."""
        card = self.drawn[-1] if self.drawn else None
        return (card.amount or 1) if card and (card.effect, card.what) == (effect, what) else 0

    @constant
    def last_space(self) -> dict[int, int]:
        return {row.number("players"): row.number("space") for row in self.kit.tables["endings"]}

    @counter("Villager's steps to the end")
    def villager_steps_left(self) -> int:
        return self.last_space[self.players] - self.villager

    def anger(self) -> None:
        if self.villager < self.last_space[self.players]:
            self.villager += 1
            self.say("villager", f"The Villager advances to space {self.villager}.")
            if self.board("hostility")[self.villager].row.number("card"):
                # After the visit or the outing that caused it.
                self.then("hostile", before=("night", "end", "turn"))

    def repeat(self, step: str, count: int, seat: int | None = None) -> None:
        self.count = count
        if count:
            self.ask(step, seat)

    @task("visit")
    def visit(self, place: Place) -> None:
        match place.id:
            case "laboratory":
                self.ask("lab")
            case "research":
                self.think(self.bonus("brainy"))
                self.then(self.research)
                self.then(self.deal)
            case "build":
                self.build()
            case "graveyard":
                self.gain(CORPSE, self.graveyard, min(len(self.graveyard), 1 + self.bonus("digging")), "visits")
            case "fields":
                self.repeat("hunt", 1 + self.bonus("hunting"))
            case animal if self.overrun(place) or self.in_force("strike", animal):
                self.say("harm" if self.overrun(place) else "hostile-cards", "The market is closed.")
            case animal:
                self.gain(animal, self.supply, self.value.market_animals + self.bonus("greedy"), "markets")

    # Resources

    @roll("hunt", Table.die, rule="fields")
    def hunt(self, rolled: int) -> None:
        self.say("fields", f"The roll is {rolled}.")
        animal = "wolf" if rolled <= self.value.highest_wolf else "horse"
        self.gain(animal, self.supply, 1, "fields")
        self.repeat("hunt", self.count - 1, self.seat)

    def gain(self, kind: str, source: Supply[Resource] | Tally[Resource], wanted: int, rule: str) -> None:
        taken = source.named(kind)[:wanted]
        self.player.cage.add_all(taken)
        self.say(rule, f"{self.name} takes {counted(len(taken), kind)}.")
        if len(taken) < wanted:
            self.say("empty-supply", "The supply has no more.")

    @task("tidy")
    def tidy(self) -> None:
        """After each visit, what does not fit goes back."""
        if (excess := len(self.player.cage) - self.player.room) > 0:
            self.say("cages", f"{self.name} has {plural(excess, 'resource')} too many for the cages.")
            self.must_discard(self.mover, excess)
            self.then(self.tidy)
        elif (excess := len(self.player.hand) - self.value.hand_limit) > 0:
            self.say("hand-limit", f"{self.name} has {plural(excess, 'unused upgrade')} too many.")
            self.must_return(self.mover, excess)

    @task("discard")
    def must_discard(self, seat: int, count: int) -> None:
        self.repeat("discard", min(count, len(self.scientists[seat].cage)), seat)

    @action("discard", "Return a {resource}")
    @requires("cages", "{name} has no {resource}.", resource=lambda game: game.player.cage)
    def discard(self, resource: Resource) -> None:
        self.supply.add(resource)
        self.say("cages", f"{self.name} returns a {resource} to the supply.")
        self.repeat("discard", self.count - 1, self.seat)

    @task("return")
    def must_return(self, seat: int, count: int) -> None:
        self.repeat("return", min(count, len(self.scientists[seat].hand)), seat)

    @action("return", "Put {tile} back")
    @requires("hand-limit", "{name} does not hold {tile}.", tile=lambda game: game.player.hand)
    def return_tile(self, tile: Upgrade) -> None:
        self.bag.add(tile)
        self.say("hand-limit", f"{self.name} puts {tile} back in the bag.")
        self.repeat("return", self.count - 1, self.seat)

    def build(self) -> None:
        if self.player.labs == len(self.labs_of(self.player)):
            self.say("lab-limit", f"{self.name} has all the labs that a player may have.")
        elif len(self.player.bricks) + 1 < self.value.build_visits:
            self.player.bricks.add(self.spare_bricks[0])
            self.say("build", f"{self.name} takes a brick.")
        else:
            self.spare_bricks.add_all(self.player.bricks)
            self.player.labs += 1
            self.say("build", f"{self.name} returns the brick, and adds a lab.")

    # Research

    def think(self, strength: int) -> None:
        for _ in range(strength):
            self.then(self.invent)

    @draw_from("invent", Table.bag, rule="abilities")
    def invent(self, tile: Upgrade) -> None:
        self.player.hand.add(tile)
        self.say("abilities", f"{self.monster} draws {tile} from the bag for {self.name}.")

    @task("research")
    def research(self) -> None:
        self.repeat("research", self.value.research_picks)

    def may_take(self, tile: Upgrade) -> bool:
        return self.step == "research" or tile in self.top_row()

    @action("research new-row", "Take {tile}")
    @requires("research", "{tile} is not on a shelf.", tile=Table.display)
    @requires("research", "{tile} is not in the new row.", may_take)
    def take(self, tile: Upgrade) -> None:
        self.player.hand.add(tile)
        self.say("research", f"{self.name} takes {tile}.")
        self.repeat(self.step, self.count - 1, self.seat)

    @action("research", "Deal a new row", touches=Table.display, refused_at=ONE_NEW_ROW)
    @requires("research", "{name} has taken an upgrade already.", lambda game: game.count == game.value.research_picks)
    def refresh(self) -> None:
        self.count = 0
        self.shift()
        self.offer_new_row()

    def offer_new_row(self) -> None:
        self.then(self.deal)
        self.then(self.choose_from_new_row)

    @task("new-row")
    def choose_from_new_row(self) -> None:
        if self.top_row():
            self.say("new-row", f"{self.name} now chooses from the new row.")
            self.repeat("new-row", self.value.research_picks)

    @constant
    def row_length(self) -> int:
        shelves = [*self.board("display")]
        return sum(shelf.row["y"] == shelves[0].row["y"] for shelf in shelves)

    def top_row(self) -> list[Upgrade]:
        return [*filter(None, self.display.slots[: self.row_length])]

    def new_rows(self, count: int) -> None:
        for _ in range(count):
            self.then(self.shift)
            self.then(self.deal)

    @task("shift")
    def shift(self) -> None:
        tiles = self.display.slots
        shelves = self.display.places
        row = self.row_length
        self.bag.add_all(filter(None, tiles[-row:]))
        self.display.put_all({tile: shelf for tile, shelf in zip(tiles, shelves[row:]) if tile})
        self.say("research", "The bottom row goes back into the bag, and the other rows move down.")

    @draw_from("deal", Table.bag, rule="refill", when=lambda game: game.display.empty)
    def deal(self, tile: Upgrade) -> None:
        self.display.add(tile)
        self.say("refill", f"{tile} is drawn from the bag.")
        self.then(self.deal)

    # The Laboratory

    @action("lab", "Create a monster from a {animal}", again=True)
    @requires("build", "Each of {name}'s labs has a monster.", lambda g: len(g.player.monsters) < g.player.labs)
    @requires("create", "{name} has no {animal}.", animal=lambda game: game.player.cage)
    @requires("create", "A corpse is not an animal.", lambda game, animal: animal.id != CORPSE)
    def create(self, animal: Resource) -> None:
        monster = self.labs_of(self.player)[len(self.player.monsters)]
        self.player.monsters.append(monster)
        monster.strand.add(animal)
        monster.come_home()
        self.say("create", f"{self.name} creates {monster}, a level 1 monster, from a {animal}.")
        self.anger()

    def has_strands(self, tile: Upgrade) -> bool:
        return not Counter(tile.strands) - Counter(resource.id for resource in self.player.cage)

    @action("lab", "Inject {tile} into {monster}", again=True)
    @requires("visits", "{name} does not hold {tile}.", tile=lambda game: game.player.hand)
    @requires("visits", "{name} has no such monster.", monster=lambda game: game.player.monsters)
    @requires("main-strand", "Its main strand is not {tile.middle}.", lambda _, tile, m: m.strand[0].id == tile.middle)
    @requires("in-order", "{tile} is not its next level.", lambda _, tile, m: tile.level == m.level(tile.type) + 1)
    @requires("visits", "{monster} is roaming.", lambda _, tile, monster: not monster.roaming)
    @requires("inject", "The cages do not hold {tile.left}, {tile.middle} and {tile.right}.", has_strands)
    def inject(self, tile: Upgrade, monster: Monster) -> None:
        for strand in tile.strands:
            self.supply.add(self.player.cage[strand])
        monster.upgrades.add(tile)
        paid = listing(counted(count, kind) for kind, count in Counter(tile.strands).items())
        self.say("inject", f"{self.name} pays {paid}, and injects {tile} into {monster}.")
        self.say("in-order", f"{monster} now has the {tile.type.capitalize()} ability at level {tile.level}.")
        self.anger()

    @action("lab research new-row", "Finish here")
    @requires("research", "{name} must take an upgrade first.", lambda g: g.count < g.value.research_picks)
    def done(self) -> None:
        self.count = 0
        self.say("visits", f"{self.name} finishes the visit.")
