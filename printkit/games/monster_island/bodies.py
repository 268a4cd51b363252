"""How a monster grows, moves and reaches."""

from collections.abc import Iterable
from itertools import chain

from printkit.engine import Move, distances, move

from .island import DIRECTIONS
from .table import Monster, Table

TURNS = ("left", "right")


class Bodies(Table):
    @property
    def own(self) -> Monster:
        return self.monsters[self.colours[self.seat]]

    @property
    def name(self) -> str:
        return self.seat_name(self.seat)

    def trample(self, hexes: Iterable[str | None]) -> None:
        entered = set(hexes)
        for at in [at for at in self.living if at in entered]:
            self.kill(at, "trample")
        for eggs in (monster["eggs"] for monster in self.monsters.values() if monster["eggs"]):
            for at in [at for at in eggs if at in entered]:
                del eggs[at]
                self.say("eggs", f"The egg on {at} is crushed.")

    def kill(self, at: str, rule: str) -> None:
        self.remove_living(at)
        self.dead.append(at)
        self.say(rule, f"The human on {at} is killed.")

    def remove_living(self, at: str) -> None:
        self.living.remove(at)
        if at in self.webs:
            self.webs.remove(at)

    # Growing

    def growing_room(self) -> list[str]:
        taken = {*self.occupied(), *(self.starts if not self.round else ())}
        beside = dict.fromkeys(chain(*map(self.facts.island.around.__getitem__, self.own["body"])))
        return [at for at in beside if at not in taken]

    def affordable(self, seat: int) -> list[str]:
        """Small pieces come from the pile. A large one is swapped for two of them, if one is left."""
        pile = self.monster(seat)["pile"]
        return [
            size
            for size, points in self.facts.points.items()
            if points <= pile and (size == "small" or self.spare(seat, size))
        ]

    def offer_grow(self) -> list[Move]:
        if not (self.own["pile"] or len(self.own["hand"]) > 1) or not self.growing_room():
            return [move("done")]
        levels = {card: self.facts.parts[card].level for card in self.own["hand"]}
        playable = [move("play", card) for card, level in levels.items() if sum(levels.values()) - level >= level]
        return [*(move("add", size) for size in self.affordable(self.seat)), *playable, move("done")]

    def refuse_grow(self, move: Move) -> str | None:
        match move.words:
            case ("play", card) if card in self.own["hand"] and move not in self.moves():
                return "card-cost"
            case ("add", "large") if self.own["pile"] >= self.facts.points["large"] and not self.spare(
                self.seat, "large"
            ):
                return "supply"
        return None

    def do_add(self, size: str) -> None:
        self.lifted, self.step = size, "attach"
        if self.own["body"]:
            self.say("large-pieces", f"{self.name} takes a {size} piece from the pile.")
        else:
            self.attach(self.starts[self.seat])

    def do_play(self, card: str) -> None:
        self.own["hand"].remove(card)
        self.lifted, self.owed, self.step = card, self.facts.parts[card].level, "pay"
        self.say("cards-when-growing", f"{self.name} plays {self.facts.parts[card].name}, of level {self.owed}.")

    def offer_pay(self) -> list[Move]:
        return [move("pay", card) for card in self.own["hand"]]

    def do_pay(self, card: str) -> None:
        self.own["hand"].remove(card)
        self.discards.append(card)
        self.owed = max(0, self.owed - self.facts.parts[card].level)
        self.step = "pay" if self.owed else "attach"
        self.say(
            "card-cost", f"{self.name} discards {self.facts.parts[card].name}, of level {self.facts.parts[card].level}."
        )

    def offer_attach(self) -> list[Move]:
        return [move("put", at) for at in self.growing_room()]

    def refuse_attach(self, move: Move) -> str | None:
        return "one-a-hex" if move.words[:1] == ("put",) and move.words[-1] in self.occupied() else None

    def do_put(self, at: str) -> None:
        getattr(self, self.step)(at)

    def attach(self, at: str) -> None:
        piece, self.lifted = self.lifted or "", None
        self.own["body"][at] = piece
        self.own["pile"] -= self.facts.points.get(piece, 0)
        self.step = "grow" if self.round else "build"
        what = f"the {self.facts.parts[piece].name}" if piece in self.facts.parts else f"a {piece} piece"
        self.say("grow" if self.round else "joining", f"{self.name} puts {what} on {at}.")
        self.trample([at])

    # Moving

    def paths(self, way: str) -> list[list[str | None]]:
        """For each piece, the hexes that it enters in a step or a turn."""
        island, body = self.facts.island, self.own["body"]
        if way in TURNS:
            return [island.swing(at, self.own["head"] or "", way == "right") for at in body]
        return [[island.towards[way][at]] for at in body]

    def entered(self, way: str) -> set[str | None]:
        if way in TURNS:
            return set().union(*self.paths(way))
        return set(map(self.facts.island.towards[way].get, self.own["body"]))

    def why_not_go(self, way: str, others: dict[str, int]) -> str | None:
        entered = self.entered(way)
        if None in entered:
            return "impassable"
        return None if entered.isdisjoint(others) else "one-a-hex"

    def offer_move(self) -> list[Move]:
        moves = [move("face", direction) for direction in DIRECTIONS]
        if self.moves_left:
            others = self.occupied(besides=self.seat)
            moves += [move("move", way) for way in DIRECTIONS if not self.why_not_go(way, others)]
            moves += [move("turn", way) for way in TURNS if not self.why_not_go(way, others)]
        return moves + [move("flex", part, end) for part, end in self.flexes()]

    def refuse_move(self, move: Move) -> str | None:
        match move.words:
            case ("move" | "turn", way) if self.moves_left and way in (*DIRECTIONS, *TURNS):
                return self.why_not_go(way, self.occupied(besides=self.seat))
            case ("flex", *_) if move not in self.moves():
                return "ends"
            case ("play", _):
                return "cards-when-growing"
        return None

    def do_move(self, way: str) -> None:
        self.say("movement", f"{self.name} moves one hex {way}.")
        self.go(way)

    def do_turn(self, way: str) -> None:
        self.say("facing", f"{self.name} turns {way} about its head.")
        turned = DIRECTIONS.index(self.own["facing"]) + (1 if way == "right" else -1)
        self.own["facing"] = DIRECTIONS[turned % len(DIRECTIONS)]
        self.go(way)

    def go(self, way: str) -> None:
        own, paths = self.own, self.paths(way)
        landing = {at: path[-1] or "" for at, path in zip(own["body"], paths)}
        own["body"] = {landing[at]: piece for at, piece in own["body"].items()}
        own["head"] = landing[own["head"] or ""]
        self.moves_left -= 1
        self.trample(chain(*paths))

    # Reaching

    def flexes(self) -> list[tuple[str, str]]:
        """Each flexible part with each end that it may move: not twice, and not if the rest would fall apart."""
        body, head = self.own["body"], self.own["head"] or ""
        flexible = [(at, p) for at, p in body.items() if p in self.facts.flexible and p not in self.used]
        pairs = [(at, piece, end) for at, piece in flexible for end in self.ends(body, head, at)]
        joints = self.joints(body, head) if pairs else {}
        loose = {
            end
            for end, at in {end: at for at, _, end in pairs}.items()
            if ("head" if end == head else body[end]) not in self.used
            and len(distances(joints, [at], (end,))) == len(body) - 1
        }
        return [(piece, end) for _, piece, end in pairs if end in loose and self.reachable(piece)]

    def where(self, part: str) -> str:
        return (
            self.own["head"] or ""
            if part == "head"
            else next(at for at, piece in self.own["body"].items() if piece == part)
        )

    def reachable(self, part: str) -> list[str]:
        taken = self.occupied()
        return [
            at for at in self.facts.island.within(self.where(part), self.facts.parts[part].range) if at not in taken
        ]

    def do_flex(self, part: str, end: str) -> None:
        self.lifter, self.lifted, self.step, self.moves_left = part, end, "reach", 0
        self.say("ends", f"The {self.facts.parts[part].name} lifts what is on {end}.")

    def offer_reach(self) -> list[Move]:
        return [move("put", at) for at in self.reachable(self.lifter or "")]

    def reach(self, to: str) -> None:
        own, end = self.own, self.lifted or ""
        own["body"][to] = own["body"].pop(end)
        self.used += [self.lifter or "", "head" if end == own["head"] else own["body"][to]]
        if end == own["head"]:
            own["head"] = to
        self.lifted, self.lifter, self.step = None, None, "move"
        self.say("reach", f"It sets it down on {to}.")
        self.trample([to])

    def walks(self, human: str, steps: int) -> list[str]:
        """Where a living human can get to, round mountains, monsters and other living humans."""
        return list(distances(self.facts.island.around, [human], {*self.occupied(), *self.living}, steps))[1:]
