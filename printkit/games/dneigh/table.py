"""What lies on the table in DNeigh."""

from collections.abc import Iterator

from printkit import engine as pk

from . import page_words

CORPSE = "corpse"


class Place(pk.Space, of="village"):
    roam: int

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"the {self['name']}" if self.roam else self["name"]


class Resource(pk.Piece, of="resource", called="{id}"):
    pass


class Upgrade(pk.Piece, of="upgrade"):
    type: str
    level: int
    amount: int
    left: str
    middle: str
    right: str
    starter: bool

    @property
    def strands(self) -> list[str]:
        return [self.left, self.middle, self.right]


class Hostility(pk.Piece, of="hostile-card"):
    effect: pk.Effects
    amount: int
    what: str


class Monster(pk.Area, of="monster"):
    """A lab, and the monster that lives in it."""

    colour: str
    number: int
    word: str = pk.column("number")
    at = pk.Spot[pk.Space](Place, "lab-spaces")
    strand = pk.Pile(Resource, on="lab-spaces", at="1")
    upgrades = pk.Pile(Upgrade, on="lab-spaces", at=lambda _, tile: str(tile.level))

    @property
    def in_play(self) -> bool:
        return self.number <= self.game.scientists[self.colour].labs

    @property
    def roaming(self) -> bool:
        return isinstance(self.at, Place)

    def level(self, kind: str = "") -> int:
        return max([tile.level for tile in self.upgrades if kind in ("", tile.type)] or [1])

    def ability(self, kind: str) -> int:
        """Only the strongest level of a type counts."""
        return max([tile.amount for tile in self.upgrades if tile.type == kind] or [0])

    def come_home(self) -> None:
        self.at = self.game.board("lab-spaces")["monster"]


class Scientist(pk.Player, of="assistant", called="{Words}"):
    at = pk.Spot(Place)  # the Assistant, until it is eaten
    bricks = pk.Tally[pk.Piece]("brick", at=lambda own, _: (f"{own.id}-1", "build"))
    cage = pk.Pile(Resource, at=lambda own, animal: (f"{own.id}-{own.lab_of(animal)}", "cage"))
    hand = pk.Pile(Upgrade, name="{}'s unused upgrades", room=8)
    labs: int = 1
    monsters: list[Monster] = []

    def lab_of(self, animal: Resource) -> int:
        """The cages fill in turn, and then the pouches."""
        labs = [number for number in range(1, self.labs + 1) for _ in range(self.game.value.cage)]
        labs += [monster.number for monster in self.monsters for _ in range(monster.ability("pouched"))]
        return labs[min([*self.cage].index(animal), len(labs) - 1)]

    @property
    def room(self) -> int:
        return self.labs * self.game.value.cage + sum([monster.ability("pouched") for monster in self.monsters])

    @pk.score("Points")
    def points(self) -> dict[str, int]:
        """Only the monsters at home count."""
        at_home = [monster for monster in self.monsters if not monster.roaming]
        points = {
            "Monsters": len(at_home),
            "Upgrades": sum(tile.level for monster in at_home for tile in monster.upgrades),
        }
        for_seat = self.game.for_seat("seat-points", self.seat)
        return points | {"Seat": for_seat} if for_seat else points

    @property
    def score(self) -> int:
        return sum(self.points().values())

    @pk.counter("Room in the cages")
    def room_left(self) -> int:
        return max(0, self.room - len(self.cage))


class Table(pk.Game):
    scientists = pk.Each(Scientist)
    monsters = pk.Each(Monster, ids=lambda game: game.lab_ids())
    bag = pk.Bag(Upgrade)
    display = pk.Market[Upgrade, pk.Space](Upgrade, "display")
    supply = pk.Supply(Resource)
    spare_bricks = pk.Supply[pk.Piece]("brick")
    graveyard = pk.Tally(Resource, only=lambda _, token: token.id == CORPSE, on=Place, at="graveyard")
    deck = pk.Deck(Hostility)
    drawn = pk.Pile(Hostility, name="Face-up card", room=1)  # the last is in force
    villager = pk.Track("villager", "hostility")
    round = pk.Track("day-night", "hostility", lambda _, round: round - 1, back=lambda game, _: game.is_night)
    die = pk.Die()

    player: Scientist
    monster: Monster = pk.unset()  # the one that is out
    been_out: list[Monster] = []
    count: int = 0  # how many times the step has yet to be done
    victim: int = pk.unset()

    @property
    def is_night(self) -> bool:
        return self.round % 2 == 0

    @pk.counter("Round")
    def round_number(self) -> int:
        return self.round

    @pk.counter("Time")
    def time_of_day(self) -> str:
        return "Night" if self.is_night else "Day"

    @pk.counter("Left to do")
    def left_to_do(self) -> int | None:
        return self.count or None

    def for_seat(self, table: str, seat: int) -> int:
        """What a table gives for a place in the order of play."""
        rows = [row for row in self.kit.tables[table] if row.number("players") == self.players]
        return rows[0].number(("first", "second", "third", "fourth")[seat]) if rows else 0

    def lab_ids(self) -> list[str]:
        return [lab.id for lab in self.kit.pieces("monster").values() if self.scientists.get(lab["colour"])]

    def labs_of(self, own: Scientist) -> list[Monster]:
        return [monster for monster in self.monsters if monster.colour == own.id]

    def overrun(self, place: Place) -> bool:
        return place in self.monsters.spaces

    def summary(self) -> pk.Data:
        return {"night": self.is_night, "scores": {own.id: own.score for own in self.scientists}}

    def faults(self) -> Iterator[str]:
        if self.step in ("night", "control", "send") and not self.is_night:
            yield pk.Doubt("monsters are let out only at night")
        for own in self.scientists:
            if not len(own.monsters) <= own.labs <= len(self.labs_of(own)):
                yield f"{own.id} needs a lab for each monster, and has {len(self.labs_of(own))} at most"
        for monster in self.monsters:
            had = {(tile.type, tile.level + 1) for tile in monster.upgrades}
            for tile in monster.upgrades:
                if not monster.strand.named(tile.middle) or (tile.level > 2 and (tile.type, tile.level) not in had):
                    yield "a monster's upgrades match its main strand, and have no gap in their levels"

    to_words = page_words.to_words
    from_words = page_words.from_words
