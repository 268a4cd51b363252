"""The rules of DNeigh: the turn, the monsters' outings, the villagers and the end. `visits` has the locations."""

from printkit.engine import Move, Odds, dice, draw, highest, listing, move

from .bot import rate as rate
from .facts import CORPSE
from .visits import Visits


class DNeigh(Visits):
    steps = {
        "deal": "refill",
        "regain": "regain",
        "travel": "travel",
        "lab": "visits",
        "research": "research",
        "hunt": "fields",
        "discard": "cages",
        "return": "hand-limit",
        "night": "once-a-night",
        "control": "control",
        "send": "control",
        "steal": "abilities",
        "roam": "roaming",
        "victim": "harm",
        "hostile": "hostile-cards",
        "over": "game-end",
    }

    def set_up(self) -> None:
        super().set_up()
        self.say("start", "Each player starts with one lab, and an Assistant at the Laboratory.")
        self.proceed("deal", "turn")

    def usual_move(self) -> str | None:
        """The last nine upgrades of the table."""
        return None if self.turn else self.moves()[-1]

    def do_roll(self, total: str) -> None:
        getattr(self, f"rolled_{self.step}")(int(total))

    # A turn

    def start_turn(self) -> None:
        self.turn += 1
        self.been_out = []
        self.say("rounds", f"{self.name} takes a {'day' if self.round % 2 else 'night'} turn.")
        roaming = [index for index, monster in enumerate(self.own["monsters"]) if monster["roaming"]]
        self.agenda = [*(f"regain {index}" for index in roaming), "travel", "night", "end"]

    def start_travel(self) -> None:
        self.monster, self.step = None, "travel"
        if self.own["at"] is None:
            self.own["at"] = "laboratory"
            self.say("new-assistant", f"{self.name} gets a new Assistant at the Laboratory.")

    def offer_travel(self) -> list[Move]:
        stops = self.facts.stops
        stride = self.facts.value["stride"] + max(
            [0, *(self.ability(monster, "swift") for monster in self.own["monsters"])]
        )
        start = stops.index(self.own["at"] or "")
        return [
            move("travel", stops[(start + steps) % len(stops)])
            for steps in range(1, (self.in_force("curfew") or stride) + 1)
        ]

    def refuse_travel(self, move: Move) -> str | None:
        match move.words:
            case ("travel", place) if place in self.facts.stops and move not in self.moves():
                return "hostile-cards" if self.in_force("curfew") else "stride"
            case ("release", _) if self.round % 2:
                return "day-and-night"
        return None

    def do_travel(self, place: str) -> None:
        self.own["at"] = place
        self.say("travel", f"{self.name}'s Assistant travels to {self.facts.place_name[place]}.")
        if place in self.overrun():
            self.say("walking-in", "A monster is roaming there.")
            self.eat_assistants(place)
            self.proceed()
        else:
            self.proceed(f"visit {place}", "tidy")

    def start_end(self) -> None:
        if self.villager >= self.facts.last_space[self.players]:
            self.count_points()
            return
        self.mover, self.agenda = (self.mover + 1) % self.players, ["turn"]
        if self.mover == 0:
            self.round += 1
            self.say("day-and-night", "Day breaks." if self.round % 2 else "Night falls.")
            if self.round % 2:
                self.say("dawn", "The villagers wake up angry.")
                self.anger()

    # Night

    def start_night(self) -> None:
        self.monster = None
        self.step = "night" if self.round % 2 == 0 and len(self.offer_night()) > 1 else ""

    def offer_night(self) -> list[Move]:
        ready = (
            index
            for index, monster in enumerate(self.own["monsters"])
            if not monster["roaming"] and index not in self.been_out
        )
        return [*(move("release", index + 1) for index in ready), move("sleep")]

    def do_sleep(self) -> None:
        self.say("once-a-night", f"{self.name} lets no more monsters out.")
        self.proceed()

    def do_release(self, number: str) -> None:
        self.monster, self.step = int(number) - 1, "control"
        self.been_out.append(self.monster)
        self.agenda.insert(0, "night")
        self.say("day-and-night", f"{self.name} lets monster {number} out.")
        self.anger()

    def odds_control(self) -> Odds:
        return dice(2)

    odds_regain = odds_control

    def rolled_control(self, roll: int) -> None:
        needed = self.facts.value["control"] - self.level(self.beast)
        total = roll + self.bonus("docile") - self.in_force("watch")
        self.say(
            "target-numbers",
            f"At level {self.level(self.beast)} it takes {needed} to keep control, and the total is {total}.",
        )
        if total >= needed:
            self.step = "send"
        else:
            self.say("roaming", "The monster is out of control.")
            self.step = "roam"

    def offer_send(self) -> list[Move]:
        return [move("send", place) for place in self.facts.place_name]

    def do_send(self, place: str) -> None:
        self.say("control", f"The monster visits {self.facts.place_name[place]}, and then comes home.")
        self.proceed(f"visit {place}", f"steal {place}", "tidy")

    def start_steal(self, place: str) -> None:
        others = ((self.mover + offset) % self.players for offset in range(1, self.players))
        marks = [seat for seat in others if self.scientist(seat)["at"] == place and self.scientist(seat)["cage"]]
        if marks and (amount := self.bonus("thieving")):
            self.victim, self.step = marks[0], "steal"
            self.count = min(amount, len(self.scientist(marks[0])["cage"]))

    def offer_steal(self) -> list[Move]:
        return [move("steal", resource) for resource in dict.fromkeys(self.scientist(self.victim or 0)["cage"])]

    def do_steal(self, resource: str) -> None:
        self.scientist(self.victim or 0)["cage"].remove(resource)
        self.own["cage"].append(resource)
        self.say("abilities", f"It steals a {resource} from {self.seat_name(self.victim or 0)}.")
        self.repeat()

    # Out of control

    def start_regain(self, index: str) -> None:
        self.monster, self.step = int(index), "regain"

    def rolled_regain(self, roll: int) -> None:
        needed = self.facts.value["regain"] + self.level(self.beast)
        total = roll + self.bonus("homing")
        self.say(
            "levels",
            f"At level {self.level(self.beast)} it takes {needed} to regain control, and the total is {total}.",
        )
        if total >= needed:
            self.beast["roaming"] = None
            self.say("regain", "The monster comes home.")
            self.proceed()
        else:
            self.say("regain", "The monster roams on.")
            self.step = "roam"

    def odds_roam(self) -> Odds:
        return Odds(
            move("roll", roll) for roll, place in sorted(self.facts.roaming.items()) if place != self.beast["roaming"]
        )

    def refuse_roam(self, move: Move) -> str | None:
        return "roaming-die" if move.words[:1] == ("roll",) and move not in self.moves() else None

    def rolled_roam(self, roll: int) -> None:
        self.beast["roaming"] = place = self.facts.roaming[roll]
        self.say("roaming-die", f"The roll is {roll}: it roams to {self.facts.place_name[place]}.")
        if place == "fields":
            self.say("harm", "It kills villagers.")
            self.bury(self.facts.value["field-corpses"])
        elif place == "graveyard":
            self.say("harm", "It destroys a corpse." if self.graveyard else "There is no corpse to destroy.")
            self.graveyard = max(0, self.graveyard - 1)
        elif place in self.facts.markets:
            self.say("harm", "The market is closed while it stays.")
        self.eat_assistants(place)
        if place == "laboratory":
            self.step = "victim"
        else:
            self.proceed()

    def odds_victim(self) -> Odds:
        return draw(self.colours, "raid")

    def do_raid(self, colour: str) -> None:
        self.say("harm", f"It eats from {colour.capitalize()}'s cages.")
        self.proceed(f"discard {self.colours.index(colour)} {self.facts.value['lab-meal']}")

    def eat_assistants(self, place: str) -> None:
        for colour, scientist in self.scientists.items():
            if scientist["at"] == place:
                scientist["at"] = None
                self.say("eaten", f"{colour.capitalize()}'s Assistant is eaten.")
                self.bury(1)

    def bury(self, corpses: int) -> None:
        self.graveyard += min(corpses, self.supply(CORPSE))
        self.say("eaten", f"The Graveyard now holds {self.graveyard}.")

    # The villagers

    def start_hostile(self) -> None:
        self.step = "hostile" if len(self.drawn) < len(self.facts.cards) else ""

    def odds_hostile(self) -> Odds:
        return draw(card for card in self.facts.cards if card not in self.drawn)

    def do_draw(self, name: str) -> None:
        card = self.facts.cards[name]
        self.drawn.append(name)
        self.say("hostile-cards", f"The villagers strike: {card.name}. {card.text}")
        seats = [(self.mover + offset) % self.players for offset in range(self.players)]
        for scientist in self.scientists.values():
            if card.effect == "raid":
                for _ in range(min(card.amount, scientist["cage"].count(card.what))):
                    scientist["cage"].remove(card.what)
            elif card.effect == "wreck":
                scientist["bricks"] = 0
            elif card.effect == "chase" and scientist["at"]:
                scientist["at"] = "laboratory"
            elif card.effect == "round-up":
                for monster in scientist["monsters"]:
                    monster["roaming"] = None
        if card.effect == "burial":
            self.graveyard = max(0, self.graveyard - card.amount)
        elif card.effect == "chase" and "laboratory" in self.overrun():
            self.eat_assistants("laboratory")
        tasks = {
            "tithe": [f"discard {seat} {card.amount}" for seat in seats],
            "confiscate": [f"return {seat} {card.amount}" for seat in seats],
            "burn": ["shift", "deal"] * card.amount,
        }
        self.proceed(*tasks.get(card.effect, ()))

    # The end

    def count_points(self) -> None:
        scientists = self.scientists.values()
        scores = [self.score(scientist) for scientist in scientists]
        upgrades = [sum(len(monster["upgrades"]) for monster in scientist["monsters"]) for scientist in scientists]
        self.say("game-end", "The Villager has reached the last space, and the turn is over.")
        self.say(
            "scoring", f"The scores: {listing(f'{colour} {score}' for colour, score in zip(self.colours, scores))}."
        )
        if len(highest(scores)) > 1:
            self.say("ties", "The most upgrades break the tie.")
        best = max([0, *(self.level(monster) for scientist in scientists for monster in scientist["monsters"])])
        self.finish(highest(list(zip(scores, upgrades))), f"best monster level {best}")
