"""How a monster grows, moves and reaches."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal

from printkit.engine import Direction, Piece, action, holds_without, requires, turned, unset

from .table import FLEXIBLE, Card, Land, Monster, Part, Size, Table

Turn = Literal["left", "right"]
NO_ROOM = "{name} has no free hex beside it."


class Bodies(Table):
    def trample(self, hexes: Iterable[Land | None]) -> None:
        entered = set(hexes)
        for at in [at for at in self.living.spaces if at in entered]:
            self.kill(at, "trample")
        for monster in self.colours:
            for at in [at for at in monster.eggs if at in entered]:
                del monster.eggs[at]
                monster.spare.add_all(monster.laid.at(at))
                self.say("eggs", f"The egg on {at} is crushed.")

    def kill(self, at: Land, rule: str) -> None:
        self.dead.put(self.unpin(at), at)
        self.say(rule, f"The human on {at} is killed.")

    def unpin(self, at: Land) -> Piece:
        """The living human on a hex, who is about to leave it."""
        self.spare_webs.add_all(self.webs.at(at))
        return self.living.at(at)[0]

    # Growing

    def touching(self) -> list[Land]:
        return [*chain(*[at.around for at in self.player.body.spaces])]

    def growing_room(self) -> list[Land]:
        taken = {*chain(*[monster.body.spaces for monster in self.colours]), *(() if self.round else self.starts)}
        return [at for at in dict.fromkeys(self.touching()) if at not in taken]

    def in_pile(self, size: Size) -> bool:
        return size.points <= len(self.player.pile)

    def in_supply(self, size: Size) -> bool:
        return size.id == "small" or bool(self.player.spares(size.id))

    def from_pile(self, size: Size, at: Land) -> None:
        """Small pieces come from the pile. A large one is swapped for two of them."""
        if size.id == "small":
            self.player.body.put(self.player.pile[0], at)
        else:
            self.player.spare.add_all(self.player.pile[: size.points])
            self.player.body.put(self.player.spares(size.id)[0], at)

    @action("build grow", "Add a {size} piece", touches=lambda game: game.player.pile)
    @requires("", "{name}'s reserve is too small for a {size} piece.", in_pile)
    @requires("supply", "{name} has no {size} piece left in its supply.", in_supply)
    @requires("joining", NO_ROOM, lambda game: not game.player.body or game.growing_room())
    def add(self, size: Size) -> None:
        self.adding = size
        if self.player.body:
            self.say("large-pieces", f"{self.name} takes a {size} piece from its reserve.")
            self.ask("attach")
        else:
            self.put_on_body(self.starts[self.seat])

    def can_pay(self, card: Card) -> bool:
        return sum(other.level for other in self.player.hand if other is not card) >= card.level

    def parts_to_spare(self, monster: Monster) -> int:
        return self.value.part_limit - sum(isinstance(part, Card) for part in monster.body)

    def may_add_part(self) -> bool:
        return self.parts_to_spare(self.player) > 0

    def is_giant(self, monster: Monster) -> bool:
        return len(monster.body) >= self.value.giant_pieces

    @action("grow", "Play {card}", refused_at=("move", "cards-when-growing", "Cards are played only while growing."))
    @requires("grow", "{name} does not hold {card}.", card=lambda game: game.player.hand)
    @requires("card-cost", "The levels of the other cards add up to less than {card.level}.", can_pay)
    @requires("supply", "{name} has as many parts as a monster may have.", may_add_part)
    @requires("joining", NO_ROOM, growing_room)
    def play_card(self, card: Card) -> None:
        self.playing.add(card)
        self.owed = card.level
        self.say("cards-when-growing", f"{self.name} plays {card}, of level {card.level}.")
        self.ask("pay")

    @action("pay", "Pay with {card}")
    @requires("card-cost", "{name} does not hold {card}.", card=lambda game: game.player.hand)
    def pay(self, card: Card) -> None:
        self.discards.add(card)
        self.owed = max(0, self.owed - card.level)
        self.say("card-cost", f"{self.name} discards {card}, of level {card.level}.")
        self.ask("pay" if self.owed else "attach")

    @action("attach", "Put it on {at}")
    @requires("joining", "{at} is not next to {name}'s monster.", at=lambda game: [*game.touching(), *game.occupied()])
    @requires("one-a-hex", "{at} is not a free hex.", at=growing_room)
    def put_on_body(self, at: Land) -> None:
        what = f"the {self.playing[0]}" if self.playing else f"a {self.adding} piece"
        if self.playing:
            self.player.body.put(self.playing[0], at)
        else:
            self.from_pile(self.adding, at)
        self.adding = unset()
        self.say("grow" if self.round else "joining", f"{self.name} puts {what} on {at}.")
        if len(self.player.body) == self.value.giant_pieces:
            self.say("giant", f"{self.name} is now a giant.")
        self.trample([at])
        self.ask("grow" if self.round else "build")

    # Moving

    def paths(self, way: Direction | Turn) -> Sequence[Sequence[Land | None]]:
        """For each piece, the hexes that it enters in a step or a turn."""
        head = self.player.head
        if way == "left" or way == "right":
            return [at.swing(head, way == "right") for at in self.player.body.spaces]
        return [(at.towards[way],) for at in self.player.body.spaces]

    def is_passable(self, way: Direction | Turn) -> bool:
        return all(map(all, self.paths(way)))

    def is_clear(self, way: Direction | Turn) -> bool:
        return set(chain(*self.paths(way))).isdisjoint(chain(*[other.body.spaces for other in self.others]))

    @action("move", "Slide {way}", touches=lambda game, way: [game.player, game.player.head.towards[way]])
    @requires("movement", "{name} has no moves left.", lambda game: game.moves_left)
    @requires("impassable", "A mountain or the sea is in the way.", is_passable)
    @requires("one-a-hex", "Another monster is in the way.", is_clear)
    def move(self, way: Direction) -> None:
        self.go(way, "movement", f"{self.name} slides one hex {way}.")

    @action("move", "Swing {way}", touches=lambda game: game.player)
    @requires("movement", "{name} has no moves left.", lambda game: game.moves_left)
    @requires("impassable", "A mountain or the sea is in the way.", is_passable)
    @requires("one-a-hex", "Another monster is in the way.", is_clear)
    def turn_about(self, way: Turn) -> None:
        self.player.facing = turned(self.player.facing, 1 if way == "right" else -1)
        sense = "clockwise" if way == "right" else "anticlockwise"
        self.go(way, "facing", f"{self.name} swings {sense} around its head.")

    def go(self, way: Direction | Turn, rule: str, words: str) -> None:
        own = self.player
        paths = self.paths(way)
        landing = {at: path[-1] or at for at, path in zip(own.body.spaces, paths)}
        own.body.put_all({part: landing[at] for part, at in own.body.items()})
        own.head = landing[own.head]
        self.moves_left -= 1
        self.say(rule, words)
        self.trample(chain(*paths))
        self.ask("move")

    # Reaching

    def word_for(self, at: Land) -> str:
        return "head" if at is self.player.head else self.player.body.at(at)[0].word

    def reachable(self, part: Part) -> list[Land]:
        taken = self.occupied()
        return [at for at in self.player.body.where(part).within(part.range) if at not in taken]

    def loose_ends(self) -> list[Land]:
        """The ends that the rest of the body holds together without."""
        own = self.player
        joints = self.player.joints()
        ends = {end for part in own.body if part.kind in FLEXIBLE for end in own.ends(part)}
        return [end for end in ends if holds_without(joints, end)]

    @action("move", "Lift the piece on {end} with the {part}")
    @requires("ends", "{name} has no {part}.", part=lambda g: [p for p in g.player.body if p.kind in FLEXIBLE])
    @requires(
        "ends", "The {part} has already lifted a piece in this turn.", lambda game, part: part.word not in game.used
    )
    @requires("ends", "The {part} is not linked to a piece on {end}.", end=lambda game, part: game.player.ends(part))
    @requires("ends", "That piece has been lifted already.", lambda g, part, end: g.word_for(end) not in g.used)
    @requires("ends", "The {part} can reach no free hex.", reachable)
    @requires("ends", "The rest of {name} would fall apart.", end=loose_ends)
    def flex(self, part: Card, end: Land) -> None:
        self.lifter = part
        self.lifted = end
        self.moves_left = 0
        self.say("ends", f"The {part} lifts the piece on {end}.")
        self.ask("reach")

    @action("reach", "Set the piece down on {to}", touches=lambda game: game.player.body.at(game.lifted))
    @requires("reach", "{to} is not a free hex within reach of the {lifter}.", to=lambda g: g.reachable(g.lifter))
    def put_down(self, to: Land) -> None:
        own = self.player
        self.used += [self.lifter.word, self.word_for(self.lifted)]
        own.body.put(own.body.at(self.lifted)[0], to)
        if own.head is self.lifted:
            own.head = to
        self.lifted = self.lifter = unset()
        self.say("reach", f"{self.name} sets the piece down on {to}.")
        self.trample([to])
        self.ask("move")
