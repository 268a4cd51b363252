"""The rules of Monster Island: setup, the order of a turn, and the end. See also `bodies` and `attacks`."""

from collections import Counter

from printkit.engine import Move, Odds, contenders, dice, draw, highest, move, plural

from .attacks import Attacks
from .bot import rate as rate
from .island import DIRECTIONS


class MonsterIsland(Attacks):
    steps = {
        "colour": "choices",
        "start": "starting-places",
        "order": "starting-places",
        "human": "humans",
        "deal": "first-pieces",
        "build": "joining",
        "draw": "draw",
        "choose": "grow",
        "grow": "grow",
        "pay": "card-cost",
        "attach": "joining",
        "move": "movement",
        "reach": "reach",
        "attack": "attack",
        "lead": "antennae",
        "heal": "heal",
        "eat": "eat",
        "discard": "discard",
        "over": "fifteen",
    }

    # Setup

    def usual_move(self) -> str | None:
        """Seat 0 starts. Each monster is two large pieces on the coast, and the humans are spread over the island."""
        if self.round:
            return None
        moves = self.moves()
        if self.step == "order":
            return moves[0] if self.seat else moves[-1]
        if self.step == "human":
            return moves[self.aside * 97 % len(moves)]
        return "add large" if self.step == "build" and self.own["pile"] else moves[0]

    def pass_left(self) -> bool:
        """Says whether everyone has had a go."""
        self.seat = (self.seat + 1) % self.players
        return self.seat == self.first

    def offer_colour(self) -> list[Move]:
        return [move("pick", colour) for colour in self.monsters if colour not in self.colours]

    def do_pick(self, colour: str) -> None:
        self.colours.append(colour)
        self.say("choices", f"Player {self.seat + 1} picks {colour}.")
        self.step = "start" if self.pass_left() else "colour"

    def offer_start(self) -> list[Move]:
        island = self.facts.island
        taken = [island.region[at] for at in self.starts]
        return [move("start", at) for at in island.coast if island.region[at] not in taken]

    def do_start(self, at: str) -> None:
        self.starts.append(at)
        self.say("choices", f"{self.name} will start on {at}.")
        self.step = "order" if self.pass_left() else "start"

    def odds_order(self) -> Odds:
        return dice(1)

    def do_roll(self, roll: str) -> None:
        self.rolls[self.seat].append(int(roll))
        self.say("starting-places", f"{self.name} rolls {roll}.")
        if waiting := contenders(self.rolls, only_first=True):
            self.seat = waiting[0]
        else:
            self.seat = self.first = highest(self.rolls)[0]
            self.step = "human"

    def offer_human(self) -> list[Move]:
        region, living = self.facts.island.region, set(self.living)
        full = {
            name
            for name, count in Counter(map(region.get, living)).items()
            if count >= self.facts.value["region-limit"]
        }
        return [move("human", at) for at in self.facts.island.inland if region[at] not in full and at not in living]

    def refuse_human(self, move: Move) -> str | None:
        return "human-limits" if move.words[:1] == ("human",) and move not in self.moves() else None

    def do_human(self, at: str) -> None:
        self.living.append(at)
        self.aside -= 1
        self.say("humans", f"{self.name} puts a human on {at}.")
        self.pass_left()
        if not self.aside:
            self.seat, self.step = self.first, "deal"

    def odds_deal(self) -> Odds:
        return draw(self.deck())

    odds_draw = odds_deal

    def do_draw(self, card: str) -> None:
        self.own["hand"].append(card)
        words = f"{self.name} draws {self.facts.parts[card].name}."
        self.say("draw" if self.round else "first-pieces", words, self.seat, f"{self.name} draws a card.")
        if self.round:
            self.reshuffle()
            self.gain_piece()
        elif len(self.own["hand"]) == self.facts.value["starting-cards"]:
            self.own["pile"], self.step = self.facts.value["starting-points"], "build"
            self.say("first-pieces", f"{self.name} gets {self.own['pile']} points of body.")

    def offer_build(self) -> list[Move]:
        sizes = self.affordable(self.seat) if not self.own["body"] or self.growing_room() else []
        return [*(move("add", size) for size in sizes), *(move("head", at) for at in self.own["body"])]

    def do_head(self, at: str) -> None:
        self.own["head"] = at
        self.say("head", f"The piece on {at} is {self.name}'s head.")
        self.step = "deal"
        if self.pass_left():
            self.round = 1
            self.begin_turn()

    # A turn

    def begin_turn(self) -> None:
        self.mover, self.turn = self.seat, self.turn + 1
        for at, amount in self.own["eggs"].items():
            self.say("eggs", f"{self.name}'s egg on {at} hatches.")
            for human in [human for human in self.living if human in self.facts.island.around[at]]:
                self.kill(human, "eggs")
            self.add_to_pile(amount)
        self.own["eggs"] = {}
        wants_card = len(self.own["hand"]) < self.facts.value["hand-limit"]
        self.reshuffle()
        if wants_card and self.deck():
            self.step = "draw"
        else:
            self.say("draw", f"{self.name} draws no card.")
            self.gain_piece()

    def reshuffle(self) -> None:
        if self.discards and not self.deck():
            self.discards = []
            self.say("draw", "The discards are shuffled to make a new deck.")

    def gain_piece(self) -> None:
        self.add_to_pile(1)
        self.step = "choose"

    def add_to_pile(self, wanted: int) -> None:
        if gained := min(wanted, self.spare(self.seat, "small")):
            self.own["pile"] += gained
            self.say("pile", f"{self.name} adds {plural(gained, 'small piece')} to the pile.")
        if gained < wanted:
            self.say("supply", f"{self.name} has no small piece left to add.")

    def offer_choose(self) -> list[Move]:
        return [move("march"), move("grow")]

    def do_grow(self) -> None:
        self.step = "grow"
        self.say("grow", f"{self.name} grows, and gives up the rest of the turn.")

    def do_march(self) -> None:
        self.moves_left, self.step = self.facts.value["movement"] - self.own["webbed"], "move"
        self.say(
            "webs" if self.own["webbed"] else "movement",
            f"{self.name} may move {plural(self.moves_left, 'hex', 'hexes')}.",
        )

    def do_face(self, direction: str) -> None:
        self.own["facing"], self.moves_left, self.used, self.step = direction, 0, [], "attack"
        self.say("facing", f"The head faces {direction}.")
        if len(self.offer_attack()) == 1:
            self.after_attacks()

    def do_done(self) -> None:
        if self.step == "attack":
            self.say("attack", f"{self.name} makes no more attacks.")
            self.resolve_damage()
        else:
            self.say("grow", f"{self.name} has finished growing.")
            self.end_turn()

    def after_attacks(self) -> None:
        self.used = []
        if self.has_won():
            return
        if self.meal():
            self.step = "eat"
        else:
            self.after_eating()

    def meal(self) -> str | None:
        """The hex in front of the head, if a human is there."""
        own = self.own
        ahead = self.facts.island.towards[own["facing"]][own["head"] or ""]
        return (
            ahead
            if ahead in self.living or ahead in self.dead or own["body"].get(ahead or "") in own["holding"]
            else None
        )

    def offer_eat(self) -> list[Move]:
        return [move("eat"), move("fast")]

    def do_eat(self) -> None:
        at = self.meal() or ""
        if at in self.living:
            self.remove_living(at)
        elif at in self.dead:
            self.dead.remove(at)
        else:
            self.own["holding"].remove(self.own["body"][at])
            self.say("held-humans", "The tentacle hands over its human.")
        self.own["eaten"] += 1
        self.say("eat", f"{self.name} eats the human on {at}, and has eaten {self.own['eaten']}.")
        if not self.has_won():
            self.after_eating()

    def do_fast(self) -> None:
        self.say("eat", f"{self.name} does not eat.")
        self.after_eating()

    def after_eating(self) -> None:
        if self.own["hand"]:
            self.step = "discard"
        else:
            self.end_turn()

    def offer_discard(self) -> list[Move]:
        return [*(move("discard", card) for card in self.own["hand"]), move("keep")]

    def refuse_discard(self, move: Move) -> str | None:
        return "eat" if move == "eat" else None

    def do_discard(self, card: str) -> None:
        self.own["hand"].remove(card)
        self.discards.append(card)
        self.say("discard", f"{self.name} discards {self.facts.parts[card].name}.")
        self.end_turn()

    def do_keep(self) -> None:
        self.say("discard", f"{self.name} keeps every card.")
        self.end_turn()

    def end_turn(self) -> None:
        self.own["webbed"] = False
        if not (self.living or self.dead or any(monster["holding"] for monster in self.monsters.values())):
            self.last_round = min(self.last_round, self.round + self.facts.value["last-rounds"])
        if self.pass_left():
            self.humans_flee()
            if self.round >= self.last_round:
                self.say("time-limit", f"Round {self.round} was the last. The largest pile of humans wins.")
                self.finish(highest([self.monsters[colour]["eaten"] for colour in self.colours]), "largest pile")
                return
            self.round += 1
        self.begin_turn()

    def humans_flee(self) -> None:
        """In reading order, each takes the first way, clockwise from east, to a free hex that no monster is next to."""
        island, pieces = self.facts.island, self.occupied().keys()
        scared = [at for at in self.living if not pieces.isdisjoint(island.around[at]) and at not in self.webs]
        for at in sorted(scared, key=lambda at: island.spot[at][::-1]):
            ways = (island.towards[direction][at] for direction in DIRECTIONS)
            safe = (to for to in ways if to and to not in self.living and pieces.isdisjoint([to, *island.around[to]]))
            if to := next(safe, None):
                self.living[self.living.index(at)] = to
                self.say("fleeing", f"The human on {at} runs to {to}.")

    def has_won(self) -> bool:
        if self.own["eaten"] >= self.facts.value["humans-to-win"]:
            self.say("fifteen", f"{self.name} has {self.own['eaten']} humans, and wins.")
            self.finish([self.seat], f"{self.facts.value['humans-to-win']} humans")
        return self.ending is not None
