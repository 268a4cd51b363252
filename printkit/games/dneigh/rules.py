"""The rules of DNeigh: the turn, the monsters' outings, the villagers and the end. `visits` has the locations."""

from typing import Literal

from printkit.engine import (
    action,
    constant,
    draw_from,
    effect,
    highest,
    leaders,
    listing,
    plural,
    requires,
    resolve,
    roll,
    task,
    unset,
)

from .prompts import PROMPTS
from .table import CORPSE, Hostility, Monster, Place, Resource, Scientist, Table, Upgrade
from .visits import Visits

BY_DAY = ("travel", "day-and-night", "Monsters are let out only at night, after the Assistant has travelled.")


class DNeigh(Visits):
    steps = {"lab": "visits", "send": "control", "over": "game-end"}
    prompts = PROMPTS

    @constant
    def laboratory(self) -> Place:
        return self.all(Place)["laboratory"]

    @constant
    def stops(self) -> list[Place]:
        return [place for place in self.all(Place) if place.id != "fields"]

    def set_up(self) -> None:
        self.round = 1
        for own in self.scientists:
            own.at = self.laboratory
        self.say("start", "Each player starts with one lab, and an Assistant at the Laboratory.")
        self.hand_out_starters()
        self.then(self.deal)
        self.then(self.begin_turn)

    def hand_out_starters(self) -> None:
        for seat in self.clockwise:
            self.then(self.starter, seat=seat)
        for seat in self.clockwise:
            for _ in range(self.for_seat("head-starts", seat)):
                self.then(self.extra, seat=seat)

    @draw_from("starter", lambda game: [tile for tile in game.bag if tile.starter], rule="starters")
    def starter(self, tile: Upgrade) -> None:
        self.player.hand.add(tile)
        self.player.cage.add(self.supply[tile.middle])
        self.say("starters", f"{self.name} draws the starter {tile}, and takes a {tile.middle}.")

    @draw_from("extra", Table.bag, rule="head-start")
    def extra(self, tile: Upgrade) -> None:
        self.player.hand.add(tile)
        self.say("head-start", f"{self.name} does not play first, and so also draws {tile}.")

    def usual_move(self) -> str | None:
        """The last upgrades of the table."""
        return None if self.turn else self.moves()[-1]

    # A turn

    @task("turn")
    def begin_turn(self) -> None:
        self.turn += 1
        self.been_out = []
        self.say("rounds", f"{self.name} takes a {'night' if self.is_night else 'day'} turn.")
        for monster in self.player.monsters:
            if monster.roaming:
                self.then(self.regain, monster)
        for phase in (self.set_out, self.night, self.end_turn):
            self.then(phase)

    @task("travel")
    def set_out(self) -> None:
        self.monster = unset()
        if not self.player.at:
            self.player.at = self.laboratory
            self.say("new-assistant", f"{self.name} gets a new Assistant at the Laboratory.")
            self.slip_past()
        self.ask("travel")

    def slip_past(self) -> None:
        if self.overrun(self.laboratory):
            self.say("safe-arrival", "The monster that is roaming there does not eat a new Assistant.")

    def ahead(self) -> list[Place]:
        start = self.stops.index(self.player.at) + 1
        return self.stops[start:] + self.stops[:start]

    def within_curfew(self) -> list[Place]:
        return self.ahead()[: self.in_force("curfew") or None]

    def within_stride(self) -> list[Place]:
        return self.ahead()[: self.value.stride + max([0, *(m.ability("swift") for m in self.player.monsters)])]

    @action("travel", "Travel to {place}", touches=lambda game: game.player)
    @requires("travel", "Assistants do not go to {place}.", place=ahead)
    @requires("hostile-cards", "The Barricades block the way to {place}.", place=within_curfew)
    @requires("stride", "{place} is too far from {player.at}.", place=within_stride)
    def travel(self, place: Place) -> None:
        ahead = self.ahead()
        for stop in ahead[: ahead.index(place) + 1]:
            self.player.at = stop
        self.say("travel", f"{self.name}'s Assistant travels to {place}.")
        if self.overrun(place):
            self.say("walking-in", "A monster is roaming there.")
            self.eat_assistants(place)
        else:
            self.then(self.visit, place)
            self.then(self.tidy)

    @task("end")
    def end_turn(self) -> None:
        if self.is_last_turn():
            self.count_points()
            return
        self.pass_left()
        self.then(self.begin_turn)
        if self.mover == 0:
            self.round += 1
            self.say("day-and-night", "Night falls." if self.is_night else "Day breaks.")
            if not self.is_night:
                self.say("dawn", "It is dawn, so the villagers grow angrier.")
                self.anger()

    def is_last_turn(self) -> bool:
        ending = self.villager >= self.last_space[self.players]
        last = self.mover == self.players - 1
        if ending and not last:
            self.say("last-round", "The Villager is on the End space, so this round is the last.")
        return ending and last

    # Night

    @task("night")
    def night(self) -> None:
        self.monster = unset()
        if self.is_night and self.can(self.release):
            self.ask("night")

    def may_go_out(self, monster: Monster) -> bool:
        return not monster.roaming and monster not in self.been_out

    @action("night", "Let {monster} out", refused_at=BY_DAY)
    @requires("once-a-night", "{name} has no such monster.", monster=lambda game: game.player.monsters)
    @requires("once-a-night", "{monster} is roaming, or has been out tonight.", may_go_out)
    def release(self, monster: Monster) -> None:
        self.monster = monster
        self.been_out.append(monster)
        self.say("day-and-night", f"{self.name} lets {monster} out.")
        self.then(self.control)
        self.then(self.night)
        self.anger()

    @action("night", "Let no more monsters out")
    def sleep(self) -> None:
        self.say("once-a-night", f"{self.name} lets no more monsters out.")

    @roll("control", Table.die, count=2, rule="control")
    def control(self, rolled: int) -> None:
        level = self.monster.level()
        total = rolled + self.bonus("docile") - self.in_force("watch")
        needed = self.value.control - level
        self.say("target-numbers", f"At level {level}, the control roll needs {needed}. The total is {total}.")
        if total >= needed:
            self.ask("send")
        else:
            self.say("roaming", f"The roll fails, so {self.monster} starts to roam.")
            self.then(self.roam)

    @action("send", "Send {monster} to {place}", touches=lambda game: game.monster)
    def send(self, place: Place) -> None:
        self.say("control", f"{self.monster} visits {place}, and then goes home.")
        self.then(self.visit, place)
        self.then(self.rob, place)
        self.then(self.tidy)

    @task("steal")
    def rob(self, place: Place) -> None:
        marks = [other for other in self.others if other.at is place and other.cage]
        if marks and (amount := self.bonus("thieving")):
            self.victim = marks[0].seat
            self.repeat("steal", min(amount, len(marks[0].cage)))

    @action("steal", "Steal a {resource}")
    @requires("abilities", "That player has no {resource}.", resource=lambda game: game.scientists[game.victim].cage)
    def steal(self, resource: Resource) -> None:
        self.player.cage.add(resource)
        self.say("abilities", f"{self.monster} steals a {resource} from {self.scientists[self.victim]}.")
        self.repeat("steal", self.count - 1, self.seat)

    # Out of control

    @task("regain")
    def regain(self, monster: Monster) -> None:
        self.monster = monster
        self.then(self.roll_to_regain)

    @roll("regain", Table.die, count=2, rule="regain")
    def roll_to_regain(self, rolled: int) -> None:
        level = self.monster.level()
        total = rolled + self.bonus("homing")
        needed = self.value.regain + level
        self.say("levels", f"At level {level}, the regain roll needs {needed}. The total is {total}.")
        if total >= needed:
            self.monster.come_home()
            self.say("regain", f"{self.monster} goes home.")
        else:
            self.say("regain", f"The roll fails, so {self.monster} keeps roaming.")
            self.then(self.roam)

    @constant
    def roams_to(self) -> dict[int, Place]:
        return {place.roam: place for place in self.all(Place)}

    @roll("roam", Table.die, rule="roaming")
    @requires("roaming-die", "It is there already.", lambda game, roll: game.roams_to[roll] is not game.monster.at)
    def roam(self, rolled: int) -> None:
        self.monster.at = place = self.roams_to[rolled]
        self.say("roaming-die", f"The roaming roll is {rolled}, so {self.monster} goes to {place}.")
        if place.id == "fields":
            self.say("harm", "It kills villagers.")
            self.bury(self.value.field_corpses)
        elif place.id == "graveyard":
            destroyed = self.graveyard[:1]
            self.supply.add_all(destroyed)
            self.say("harm", "It destroys a corpse." if destroyed else "There is no corpse to destroy.")
        elif place.id in self.kit.pieces("resource"):
            self.say("harm", "The market is closed until the monster leaves.")
        self.eat_assistants(place)
        if place is self.laboratory:
            self.then(self.raid)

    @draw_from("victim", Table.scientists, rule="harm")
    def raid(self, victim: Scientist) -> None:
        self.say("harm", f"It eats from {victim}'s cages.")
        self.must_discard(victim.seat, self.value.lab_meal)

    def eat_assistants(self, place: Place) -> None:
        for own in self.scientists:
            if own.at is place:
                own.at = None
                self.say("eaten", f"{own}'s Assistant is eaten.")
                self.bury(1)

    def bury(self, corpses: int) -> None:
        self.graveyard.add_all(self.supply.named(CORPSE)[:corpses])
        self.say("eaten", f"The Graveyard now holds {plural(len(self.graveyard), 'corpse')}.")

    # The villagers

    @draw_from("hostile", Table.deck, rule="hostile-cards")
    def draw_hostility(self, card: Hostility) -> None:
        self.drawn.add(card)
        self.say("hostile-cards", f"The Hostile Villager card is {card}. {card['text'].replace('**', '')}")
        resolve(self, card)

    @effect("{rule}")
    def stays_in_force(self, card: Hostility, rule: Literal["strike", "watch", "curfew"]) -> None:
        """The rule that it changes asks `in_force`, until the next card is drawn."""

    @effect("raid")
    def take_animals(self, card: Hostility) -> None:
        for own in (self.player, *self.others):
            self.supply.add_all(own.cage.named(card.what)[: card.amount])

    @effect
    def tithe(self, card: Hostility) -> None:
        for seat in self.clockwise:
            self.then(self.must_discard, seat, card.amount)

    @effect
    def confiscate(self, card: Hostility) -> None:
        for seat in self.clockwise:
            self.then(self.must_return, seat, card.amount)

    @effect
    def wreck(self, card: Hostility) -> None:
        for own in (self.player, *self.others):
            self.spare_bricks.add_all(own.bricks)

    @effect
    def chase(self, card: Hostility) -> None:
        for own in (self.player, *self.others):
            if own.at:
                own.at = self.laboratory
        if self.overrun(self.laboratory):
            self.eat_assistants(self.laboratory)

    @effect
    def round_up(self, card: Hostility) -> None:
        for own in (self.player, *self.others):
            for monster in own.monsters:
                monster.come_home()

    @effect
    def burial(self, card: Hostility) -> None:
        self.supply.add_all(self.graveyard[: card.amount])

    @effect
    def burn(self, card: Hostility) -> None:
        self.new_rows(card.amount)

    # The end

    def count_points(self) -> None:
        self.say("game-end", "The Villager has reached the End space, and the last turn is over.")
        self.say("scoring", f"The scores are {listing(f'{own.score} for {own}' for own in self.scientists)}.")
        if len(leaders(self)) > 1:
            self.say("ties", "The best scores are equal, so the rule for ties decides who wins.")
        best = max([0, *(monster.level() for monster in self.monsters if monster.strand)])
        self.finish(highest([self.standing(own) for own in self.scientists]), f"best monster level {best}")

    def standing(self, own: Scientist) -> tuple[int, ...]:
        return own.score, sum(len(monster.upgrades) for monster in own.monsters), own.seat
