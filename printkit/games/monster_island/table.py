"""What lies on the table in Monster Island."""

from collections.abc import Iterator
from typing import Any

from printkit import engine as pk

from . import page_words

FLEXIBLE = ("neck", "limb", "tail")


class Land(pk.Hex, of="island"):
    sector: int


class Size(pk.Entry, of="sizes"):
    points: int


class Part(pk.Piece):
    """Whatever a monster is made of. The kind of a plain body piece is empty."""

    kind = ""
    level = 0
    size = 0
    attack = 0
    range = 1
    amount = 0


class Head(Part, of="head"):
    kind = name = word = "head"


class Body(Part, of="body"):
    size: int

    @property
    def word(self) -> str:  # type: ignore[override]
        return self.id.rpartition("-")[2]


class SmallBody(Body, of="small-body"):
    """Printed apart from the large pieces, because a component has one size."""


class Card(Part, of="growth-card"):
    kind: str
    level: int
    size: int
    attack: int
    range: int
    amount: int


def own_colour(monster: pk.Area, piece: pk.Piece) -> bool:
    return piece.row.values.get("colour", monster.id) == monster.id


class Monster(pk.Area, of="head", called="{Words}"):
    head = pk.Spot(Land, angle=lambda monster, _: 60 * pk.DIRECTIONS.index(monster.facing))
    body = pk.Spaces[Part, Land](
        (SmallBody, Body, Card),
        Land,
        listed="by space",
        stand_in="part",
        base="base",
        only=own_colour,
        name="{}'s parts",
    )
    spare = pk.Supply[pk.Piece]((SmallBody, Body, "egg"), only=own_colour, name="{}'s supply")
    pile = pk.Tally[Body](
        (SmallBody, Body),  # type: ignore[arg-type]  # earlier editions print small pieces as `body`
        only=lambda monster, piece: piece.id == f"{monster.id}-small",
        name="{}'s reserve",
    )
    hand = pk.Hand(Card)
    eaten = pk.Tally[pk.Piece]("human", back=True, name="{}'s belly")
    held = pk.Tally[pk.Piece]("human", on=Land, at=lambda m, human: m.body.where(m.holding[[*m.held].index(human)]))
    laid = pk.Spaces[pk.Piece, Land]("egg", Land, listed="spaces", only=own_colour)
    webbed = pk.Tally[pk.Piece]("web", single=True, on=Land, at=lambda monster, _: monster.head)
    facing: pk.Direction = "east"
    holding: list[Card] = []  # the tentacles that have a human
    eggs: dict[Land, int] = {}  # what each adds to the pile

    def points(self) -> dict[str, int]:
        value = self.game.value
        points = {"Humans eaten": value.human_points * len(self.eaten)}
        if value.level_points:
            points["Levels of parts"] = value.level_points * sum(part.level for part in self.body)
        return points

    @pk.counter("Humans to eat")
    def humans_to_eat(self) -> int:
        """For a win at once."""
        return max(0, self.game.value.humans_to_win - len(self.eaten))

    def spares(self, size: str) -> list[Any]:
        return self.spare.named(f"{self.id}-{size}")

    def let_go(self, tentacle: Any) -> pk.Piece:
        """The human that it held."""
        human = self.held[self.holding.index(tentacle)]
        self.holding.remove(tentacle)
        return human

    def ends(self, part: Part) -> list[Land]:
        """What a flexible part holds within its reach: a neck the head, and a limb or tail each rigid part."""
        rigid = (at for other, at in self.body.items() if other.kind and other.kind not in FLEXIBLE)
        near = self.body.where(part).within(part.range)
        return [end for end in ([self.head] if part.kind == "neck" else rigid) if end in near]

    def joints(self) -> dict[Land, list[Land]]:
        """The pieces that each piece is joined to: by touching, or by being within a reach."""
        hexes = set(self.body.spaces)
        joints = {at: [other for other in at.around if other in hexes] for at in hexes}
        for part, at in self.body.items():
            for end in self.ends(part) if part.kind in FLEXIBLE else ():
                joints[at].append(end)
                joints[end].append(at)
        return joints

    @pk.links
    def reaches(self) -> Iterator[tuple[Land, Land]]:
        """A neck joins the head. A limb or a tail is shown to join only what is not joined to it by touch."""
        hexes = set(self.body.spaces)
        touching = {at: [other for other in at.around if other in hexes] for at in hexes}
        for part, at in self.body.items():
            if part.kind in FLEXIBLE:
                attached = () if part.kind == "neck" else pk.distances(touching, [at])
                yield from ((at, end) for end in self.ends(part) if end not in attached)

    def severed(self) -> list[Part]:
        attached = pk.distances(self.joints(), [self.head])
        return [part for part, at in self.body.items() if at not in attached]


class Table(pk.Game):
    monsters = pk.Each(Monster, picked="colours")
    deck = pk.Deck(Card)
    discards = pk.Pile(Card, room=1)
    playing = pk.Pile(Card, name="Being played", room=1)
    aside = pk.Supply[pk.Piece]("human", name="Humans to place")
    living = pk.Spaces[pk.Piece, Land]("human", Land, listed="spaces")
    dead = pk.Spaces[pk.Piece, Land]("human", Land, listed="spaces", back=True)
    spare_webs = pk.Supply[pk.Piece]("web")
    webs = pk.Spaces[pk.Piece, Land]("web", Land, listed="spaces")
    round = pk.Track("round-marker", "rounds", lambda _, round: round - 1)
    last_round = pk.Track("end-marker", "rounds", lambda _, round: round - 1, name="Last round")
    die = pk.Die("die")

    player: Monster
    colours: list[Monster] = []
    starts: list[Land] = []
    first: int = 0
    moves_left: int = 0
    used: list[str] = []  # what has reached, or attacked, in this step
    adding: Size = pk.unset()
    lifted: Land = pk.unset()  # the hex of the piece or the human that `lifter` is moving
    lifter: Card = pk.unset()
    owed: int = 0
    damage: dict[Land, int] = {}
    wounds: list[Land] = []
    hurt: list[int] = []
    mauled: list[Monster] = []  # those that lose a piece next to the attacker

    def occupied(self, besides: Monster | None = None) -> dict[Land, Monster]:
        return {at: monster for monster in self.colours if monster is not besides for at in monster.body.spaces}

    @pk.score("Points")
    def points(self, seat: int) -> dict[str, int]:
        """A seat has none until it has picked a monster."""
        return self.colours[seat].points() if seat < len(self.colours) else {}

    def score(self, monster: Monster) -> int:
        return sum(monster.points().values())

    @pk.counter("Round")
    def round_of_last(self) -> str | None:
        return f"{self.round} of {self.last_round}" if self.round else None

    @pk.counter("Moves left")
    def hexes_to_move(self) -> int | None:
        return self.moves_left if self.step == "move" else None

    def summary(self) -> pk.Data:
        return {"scores": {monster.id: self.score(monster) for monster in self.colours}}

    def faults(self) -> Iterator[str]:
        standing = [*self.living.spaces, *(at for monster in self.monsters for at in monster.body.spaces)]
        if len(set(standing)) < len(standing):
            yield "a hex holds one piece or one living human"
        if any("blocked" in at.tags for at in (*standing, *self.dead.spaces)):
            yield "nothing stands on an impassable hex"
        if self.moves_left > self.value.movement or self.round > self.last_round:
            yield pk.Doubt("a move, or the game, has gone on for longer than it may")
        if not set(self.webs.spaces) <= set(self.living.spaces):
            yield "a web on the board pins a living human"
        for monster in self.monsters:
            if monster.head and self.step != "heal" and (not monster.body.at(monster.head) or monster.severed()):
                yield f"the {monster.id} monster must be in one piece, with its head on its body"
            if not all(tentacle in monster.body for tentacle in monster.holding):
                yield f"the {monster.id} monster holds a human without a tentacle"

    to_words = page_words.to_words
    from_words = page_words.from_words
