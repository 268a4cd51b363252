"""Attacks, the special parts, and what damage does."""

from printkit.engine import action, plural, requires, task, unset

from .bodies import Bodies
from .table import Card, Head, Land, Monster, Part, Size

NOT_READY = "{name} does not have that part, or has already used it in this turn."
NOT_A_TARGET = "{at} is out of range of the {part}, or has no target for it."


class Attacks(Bodies):
    def ready(self, kind: str = "") -> list[Part]:
        """The parts of a kind, or of all kinds and the head, that have not been used in this turn."""
        parts = self.player.body if kind else [self.player.pawn, *self.player.body]
        return [part for part in parts if (part.kind == kind if kind else part.kind) and part.word not in self.used]

    def bite(self, monster: Monster) -> int:
        return self.value.giant_attack if self.is_giant(monster) else self.value.head_attack

    def strength(self, part: Part) -> int:
        return self.bite(self.player) if part.kind == "head" else part.attack

    def in_range(self, part: Part) -> list[Land]:
        """The range of a tail is its reach. It attacks only next to itself."""
        at = self.player.head if part.kind == "head" else self.player.body.where(part)
        return at.within(1 if part.kind == "tail" else part.range)

    def humans_in_range(self, part: Part) -> list[Land]:
        living = set(self.living.spaces)
        return [at for at in self.in_range(part) if at in living]

    def targets(self, part: Part) -> list[Land]:
        targets = {*self.living.spaces, *self.occupied(besides=self.player)}
        return [at for at in self.in_range(part) if at in targets]

    @action("attack", "Attack {at} with the {part}", again=True)
    @requires("attack", NOT_READY, part=ready)
    @requires("who-attacks", "The {part} has no strength to attack with.", strength)
    @requires("attack", NOT_A_TARGET, at=targets)
    def attack(self, part: Head | Card, at: Land) -> None:
        self.used.append(part.word)
        self.say("attack", f"{self.name} attacks {at} with its {part}, at strength {self.strength(part)}.")
        hits = [at]
        if part.kind == "radiation":
            hits += filter(None, at.towards.values())
        for hit in hits:
            if hit in self.living.spaces:
                self.kill(hit, "attacked-humans")
            elif hit in self.occupied(besides=self.player):
                self.damage[hit] = self.damage.get(hit, 0) + self.strength(part)
                self.say("who-attacks", f"The total strength on {hit} is {self.damage[hit]}.")

    @action("attack", "Grab the human on {at} with the {part}", again=True)
    @requires("attack", NOT_READY, part=lambda game: game.ready("tentacle"))
    @requires("attack", "The {part} holds a human already.", lambda game, part: part not in game.player.holding)
    @requires("attack", NOT_A_TARGET, at=humans_in_range)
    def grab(self, part: Card, at: Land) -> None:
        self.used.append(part.word)
        self.player.held.add(self.unpin(at))
        self.player.holding.append(part)
        self.say("attacked-humans", f"The {part} grabs the human on {at}.")

    def is_loose(self, part: Card, at: Land) -> bool:
        return not self.webs.at(at) if at in self.living.spaces else not self.occupied()[at].webbed

    @action("attack", "Shoot a web at {at} with the {part}", again=True)
    @requires("attack", NOT_READY, part=lambda game: game.ready("spinneret"))
    @requires("attack", "No web is left.", lambda game: game.spare_webs)
    @requires("attack", NOT_A_TARGET, at=targets)
    @requires("attack", "What is on {at} is webbed already.", is_loose)
    def web(self, part: Card, at: Land) -> None:
        self.used.append(part.word)
        if at in self.living.spaces:
            self.webs.put(self.spare_webs[0], at)
            self.say("webs", f"The human on {at} is webbed.")
        else:
            victim = self.occupied()[at]
            victim.webbed.add(self.spare_webs[0])
            self.say("webs", f"{victim} is webbed, and will have one move fewer.")

    def nesting_places(self, part: Card) -> list[Land]:
        taken = {*self.occupied(), *self.living.spaces, *(egg for monster in self.colours for egg in monster.eggs)}
        return [at for at in self.in_range(part) if at not in taken]

    @action("attack", "Lay an egg on {at} with the {part}", again=True)
    @requires("attack", NOT_READY, part=lambda game: game.ready("ovipositor"))
    @requires("attack", "{name} has no egg left.", lambda game: game.player.spare.named(game.player.id))
    @requires("attack", "{at} must be an empty hex without an egg, in range of the {part}.", at=nesting_places)
    def lay(self, part: Card, at: Land) -> None:
        self.used.append(part.word)
        self.player.laid.put(self.player.spare[self.player.id], at)
        self.player.eggs[at] = part.amount
        self.say("eggs", f"{self.name} lays an egg on {at}.")

    def walks(self, human: Land, steps: int) -> list[Land]:
        """Where a living human can get to, round mountains, monsters and other living humans."""
        return [*human.steps({*self.occupied(), *self.living.spaces}, steps)][1:]

    @action("attack", "Lure the human on {at} with the {part}")
    @requires("attack", NOT_READY, part=lambda game: game.ready("antenna"))
    @requires("attack", NOT_A_TARGET, at=humans_in_range)
    @requires("webs", "The human on {at} is webbed.", lambda game, part, at: not game.webs.at(at))
    @requires("attack", "The human on {at} has nowhere to go.", lambda game, part, at: game.walks(at, 1))
    def lure(self, part: Card, at: Land) -> None:
        self.used.append(part.word)
        self.lifter = part
        self.lifted = at
        self.say("antennae", f"The {part} lures the human on {at}.")
        self.ask("lead")

    @action("lead", "Walk the human to {to}", touches=lambda game: game.living.at(game.lifted))
    @requires("antennae", "The human cannot walk to {to}.", to=lambda g: g.walks(g.lifted, g.lifter.amount))
    def put_human(self, to: Land) -> None:
        self.living.put(self.living.at(self.lifted)[0], to)
        self.lifted = self.lifter = unset()
        self.say("antennae", f"The human walks to {to}.")
        self.ask("attack")

    # Damage

    @action("attack", "Make no more attacks")
    def done_attacking(self) -> None:
        self.say("attack", f"{self.name} makes no more attacks.")
        for at, total in self.damage.items():
            victim = self.occupied()[at]
            if at is victim.head:
                self.say("head", "A head cannot be destroyed.")
                if self.is_bare(victim):
                    self.rob(victim, len(victim.eaten), "bare-head")
            elif total > victim.body.at(at)[0].size:
                self.wounds.append(at)
                if at in self.touching() and victim not in self.mauled:
                    self.mauled.append(victim)
            else:
                self.say("destroy", f"The piece on {at} is not destroyed.")
        self.damage = {}
        self.next_wound()

    def is_bare(self, monster: Monster) -> bool:
        return len(monster.body) == 1

    def rob(self, victim: Monster, humans: int, rule: str) -> None:
        if taken := victim.eaten[:humans]:
            self.player.eaten.add_all(taken)
            self.say(rule, f"{self.name} takes {plural(len(taken), 'human')} from {victim}.")

    def next_wound(self) -> None:
        if not self.wounds:
            self.then(self.settle)
            return
        victim = self.occupied()[self.wounds[0]]
        self.seat = self.colours.index(victim)
        if self.seat not in self.hurt:
            self.hurt.append(self.seat)
        self.say("destroy", f"{victim}'s piece on {self.wounds[0]} is destroyed.")
        self.lose(victim, victim.body.at(self.wounds[0])[0])
        if self.can(self.heal):
            self.ask("heal", self.seat)
        else:
            self.bleed()

    @action("heal", "Heal with a {size} piece", touches=lambda game: game.wounds[0])
    @requires("heal", "{name}'s reserve is too small for a {size} piece.", Bodies.in_pile)
    @requires("heal", "{name} has no {size} piece left in its supply.", Bodies.in_supply)
    def heal(self, size: Size) -> None:
        self.from_pile(size, self.wounds.pop(0))
        self.say("heal", f"{self.name} heals with a {size} piece from its reserve.")
        self.next_wound()

    @action("heal", "Do not heal")
    def bleed(self) -> None:
        self.wounds.pop(0)
        self.say("heal", f"{self.name} does not heal.")
        self.next_wound()

    def lose(self, victim: Monster, part: Part) -> None:
        at = victim.body.where(part)
        if not isinstance(part, Card):
            victim.spare.add(part)
            return
        self.discards.add(part)
        if part in victim.holding:
            self.dead.put(victim.let_go(part), at)
            self.say("held-humans", "The human that the tentacle held drops dead.")

    @task("settle")
    def settle(self) -> None:
        for victim in (self.colours[seat] for seat in self.hurt):
            for part in victim.severed():
                self.say("severed", f"The piece on {victim.body.where(part)} is cut off from the head, and is lost.")
                self.lose(victim, part)
            if len(victim.body) == 1:
                self.say("only-a-head", f"{victim} is left with a bare head.")
                self.rob(victim, len(victim.eaten), "whole-pile")
            if victim in self.mauled:
                self.rob(victim, self.value.spoils, "spoils")
            elif self.value.spoils and victim.eaten:
                self.say("spoils", f"That piece was not next to {self.name}, so there are no spoils.")
        self.hurt = []
        self.mauled = []
        self.then("after-attacks")
