"""Attacks, the special parts, and what damage does."""

from printkit.engine import Move, move, plural

from .bodies import Bodies
from .facts import Part


class Attacks(Bodies):
    def weapon(self, name: str) -> Part:
        return self.facts.weapons[name]

    def offer_attack(self) -> list[Move]:
        own, enemies, living = self.own, self.occupied(besides=self.seat), set(self.living)
        moves, targets = [], living.union(enemies)
        for at, name in [(own["head"] or "", "head"), *own["body"].items()]:
            if name in self.used or name in self.facts.points:
                continue
            part = self.weapon(name)
            near = self.facts.island.within(at, part.range)
            if part.kind != "ovipositor" and targets.isdisjoint(near):
                continue
            if part.attack:
                moves += [move("attack", name, to) for to in near if to in targets]
            elif part.kind == "tentacle" and name not in own["holding"]:
                moves += [move("grab", name, to) for to in near if to in living]
            elif part.kind == "spinneret" and self.spare_webs():
                loose = {to for to, seat in enemies.items() if not self.monster(seat)["webbed"]} | living - set(
                    self.webs
                )
                moves += [move("web", name, to) for to in near if to in loose]
            elif part.kind == "ovipositor" and len(own["eggs"]) < self.facts.eggs[self.colours[self.seat]]:
                taken = {
                    *enemies,
                    *own["body"],
                    *living,
                    *(egg for other in self.monsters.values() for egg in other["eggs"]),
                }
                moves += [move("lay", name, to) for to in near if to not in taken]
            elif part.kind == "antenna":
                moves += [
                    move("lure", name, to) for to in near if to in living and to not in self.webs and self.walks(to, 1)
                ]
        return [*moves, move("done")]

    def refuse_attack(self, move: Move) -> str | None:
        match move.words:
            case ("attack", name, _) if name != "head" and not (name in self.facts.parts and self.weapon(name).attack):
                return "who-attacks"
            case ("lure", _, at) if at in self.webs:
                return "webs"
        return None

    def do_attack(self, name: str, target: str) -> None:
        part, enemies = self.weapon(name), self.occupied(besides=self.seat)
        self.used.append(name)
        self.say("attack", f"{self.name} attacks {target} with its {part.name}, at strength {part.attack}.")
        for at in [target, *(self.facts.island.around[target] if part.kind == "radiation" else ())]:
            if at in self.living:
                self.kill(at, "attacked-humans")
            elif at in enemies:
                self.damage[at] = self.damage.get(at, 0) + part.attack
                self.say("who-attacks", f"The attacks on {at} add up to {self.damage[at]}.")

    def do_grab(self, name: str, at: str) -> None:
        self.used.append(name)
        self.remove_living(at)
        self.own["holding"].append(name)
        self.say("attacked-humans", f"The {self.weapon(name).name} grabs the human on {at}.")

    def do_web(self, name: str, at: str) -> None:
        self.used.append(name)
        if at in self.living:
            self.webs.append(at)
            self.say("webs", f"A web pins the human on {at}.")
        else:
            victim = self.occupied()[at]
            self.monster(victim)["webbed"] = True
            self.say("webs", f"A web slows {self.seat_name(victim)}.")

    def do_lay(self, name: str, at: str) -> None:
        self.used.append(name)
        self.own["eggs"][at] = self.weapon(name).amount
        self.say("eggs", f"{self.name} lays an egg on {at}.")

    def do_lure(self, name: str, at: str) -> None:
        self.used.append(name)
        self.lifter, self.lifted, self.step = name, at, "lead"
        self.say("antennae", f"The {self.weapon(name).name} takes control of the human on {at}.")

    def offer_lead(self) -> list[Move]:
        return [move("put", at) for at in self.walks(self.lifted or "", self.weapon(self.lifter or "").amount)]

    def lead(self, to: str) -> None:
        self.living[self.living.index(self.lifted or "")] = to
        self.lifted, self.lifter, self.step = None, None, "attack"
        self.say("antennae", f"The human walks to {to}.")

    # Damage

    def resolve_damage(self) -> None:
        owners = self.occupied()
        for at, total in self.damage.items():
            victim = self.monster(owners[at])
            if at == victim["head"]:
                self.say("head", "A head cannot be destroyed.")
            elif total > self.facts.size[victim["body"][at]]:
                self.wounds.append(at)
            else:
                self.say("destroy", f"The piece on {at} withstands it.")
        self.damage = {}
        self.next_wound()

    def next_wound(self) -> None:
        if not self.wounds:
            self.settle()
            return
        self.seat, self.step = self.occupied()[self.wounds[0]], "heal"
        self.hurt += [self.seat] * (self.seat not in self.hurt)
        self.say("destroy", f"{self.name}'s piece on {self.wounds[0]} is destroyed.")
        self.lose(self.seat, self.wounds[0])
        if not self.affordable(self.seat):
            self.do_bleed()

    def offer_heal(self) -> list[Move]:
        return [*(move("heal", size) for size in self.affordable(self.seat)), move("bleed")]

    def do_heal(self, size: str) -> None:
        self.own["body"][self.wounds.pop(0)] = size
        self.own["pile"] -= self.facts.points[size]
        self.say("heal", f"{self.name} replaces it with a {size} piece from the pile.")
        self.next_wound()

    def do_bleed(self) -> None:
        self.wounds.pop(0)
        self.say("heal", "It is not replaced.")
        self.next_wound()

    def lose(self, seat: int, at: str) -> None:
        monster = self.monster(seat)
        piece = monster["body"].pop(at)
        if piece in self.facts.parts:
            self.discards.append(piece)
        if piece in monster["holding"]:
            monster["holding"].remove(piece)
            self.dead.append(at)
            self.say("held-humans", "The human that it held drops dead.")

    def settle(self) -> None:
        self.seat = self.mover
        for seat in self.hurt:
            victim = self.monster(seat)
            attached = self.attached(victim)
            for at in [at for at in victim["body"] if at not in attached]:
                self.say("severed", f"The piece on {at} is cut off from the head, and is lost.")
                self.lose(seat, at)
            if len(victim["body"]) == 1:
                self.say("only-a-head", f"{self.seat_name(seat)} is reduced to its head.")
                self.say("whole-pile", f"{self.name} takes its {plural(victim['eaten'], 'human')}.")
                self.own["eaten"], victim["eaten"] = self.own["eaten"] + victim["eaten"], 0
        self.hurt = []
        self.after_attacks()

    def after_attacks(self) -> None:
        raise NotImplementedError
