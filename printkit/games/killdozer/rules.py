"""The rules of Team Killdozer, in the order of its rulebook."""

from printkit.engine import Move, Odds, contenders, dice, draw, move, plural

from .bot import rate as rate
from .enemies import approach, hideout
from .table import Dozer, Table, held

ONCE = ("repair", "blast")


class Killdozer(Table):
    steps = {
        "order": "pick-order",
        "pick": "pick-order",
        "place": "spawn-points",
        "deal": "deal-power-ups",
        "act": "two-actions",
        "drive": "move",
        "strike": "attack",
        "defend": "enemy-attack",
        "over": "win",
    }

    @property
    def dozer(self) -> Dozer:
        return self.killdozers[self.active or ""]

    @property
    def name(self) -> str:
        """Of the active Killdozer or enemy."""
        return self.facts.name[self.active or ""]

    def usual_move(self) -> str | None:
        """Seat 0 rolls highest; after that, always the first choice."""
        if self.step == "order":
            return self.moves()[-1 - self.seat]
        return None if self.turn else self.moves()[0]

    # Setup

    def odds_order(self) -> Odds:
        return dice(2)

    def do_roll(self, total: str) -> None:
        {"order": self.roll_for_order, "strike": self.strike, "defend": self.defend}[self.step](int(total))

    def roll_for_order(self, total: int) -> None:
        self.say(
            "ties-and-repeats" if self.rolls[self.seat] else "pick-order", f"Player {self.seat + 1} rolls {total}."
        )
        self.rolls[self.seat].append(total)
        if waiting := contenders(self.rolls):
            self.seat = waiting[0]
        else:
            self.next_pick()

    def next_pick(self) -> None:
        ranking = sorted(range(self.players), key=self.rolls.__getitem__, reverse=True)
        self.seat, self.step = ranking[len(self.order) % self.players], "pick"

    def offer_pick(self) -> list[Move]:
        return [move("pick", name) for name in self.killdozers if name not in self.order]

    def do_pick(self, name: str) -> None:
        rule = "pick-order" if len(self.order) < self.players else "fewer-players"
        self.say(rule, f"Player {self.seat + 1} picks {self.facts.name[name]}.")
        self.order.append(name)
        self.killdozers[name].update({"seat": self.seat, "at": self.facts.start[name]})
        self.say("start-squares", f"It starts on {self.facts.start[name]}.")
        if len(self.order) < len(self.killdozers):
            self.next_pick()
        else:
            self.bring_wave()

    # Waves

    def bring_wave(self) -> None:
        self.entering = [enemy for enemy in self.facts.waves[self.round] if enemy not in self.enemies]
        self.say("waves", f"A wave of {plural(len(self.entering), 'enemy', 'enemies')} arrives.")
        self.seat = self.killdozers[self.order[0]]["seat"] or 0
        self.continue_wave()

    def continue_wave(self) -> None:
        if self.empty_power_squares() and self.deck():
            self.step = "deal"
        elif self.entering:
            self.step = "place"
        elif self.round:
            self.say("wave-acts", "The new enemies act in this turn.")
            self.start_enemies()
        else:
            self.next_killdozer(self.order)

    def empty_power_squares(self) -> list[str]:
        return [square for square in self.facts.power_squares if square not in self.crates.values()]

    def odds_deal(self) -> Odds:
        return draw(self.deck(), "deal")

    def do_deal(self, card: str) -> None:
        self.crates[card] = square = self.empty_power_squares()[0]
        self.say(
            "refill" if self.round else "deal-power-ups", f"{self.facts.power_ups[card].name} is dealt to {square}."
        )
        self.continue_wave()

    def offer_place(self) -> list[Move]:
        grid, free = self.facts.grid, self.free()
        spawn = self.facts.spawns[self.facts.spawn_of[self.entering[0]]]
        nearest = grid.rings(grid.bit[spawn], self.facts.ground, goal=free)[-1]
        return [move("place", square) for square in grid.names(nearest & free)]

    def do_place(self, square: str) -> None:
        enemy = self.entering.pop(0)
        self.enemies[enemy] = {"at": square, "health": self.facts.stats[enemy]["health"]}
        point = self.facts.spawn_of[enemy]
        rule = "spawn-points" if square in self.facts.links[self.facts.spawns[point]] else "crowded-spawn"
        self.say(rule, f"{self.facts.name[enemy]} enters on {square}, by spawn point {point + 1}.")
        self.continue_wave()

    # A Killdozer's turn

    def next_killdozer(self, candidates: list[str]) -> None:
        self.active = next((name for name in candidates if self.killdozers[name]["at"]), None)
        if self.active is None:
            self.enemy_turn()
            return
        self.turn += 1
        self.seat, self.actions, self.step = self.dozer["seat"] or 0, self.facts.actions, "act"
        self.say("two-actions", f"It is {self.name}'s turn.")
        self.heal(self.active, self.bonus(self.active, "mending"))

    def offer_act(self) -> list[Move]:
        dozer = self.dozer
        moves = [move("attack", enemy) for enemy in self.in_range()]
        for card in dozer["carried"]:
            if len(dozer["equipped"]) < self.facts.slots or self.facts.power_ups[card].effect in ONCE:
                moves.append(move("equip", card))
            else:
                moves += [move("equip", card, other) for other in dozer["equipped"]]
        return [*moves, move("move"), move("pass")]

    def refuse_act(self, move: Move) -> str | None:
        match move.words:
            case ("attack", enemy) if enemy not in self.in_range():
                return "adjacent" if enemy in self.enemies else "attack"
            case ("equip", card, *_) if move not in self.moves():
                return "power-up-limits" if card in self.dozer["carried"] else "equip"
            case ("take" | "drop" | "give" | "get", *_):
                return "handling"
        return None

    def do_pass(self) -> None:
        self.say("ties-and-repeats", f"{self.name} gives up the rest of its turn.")
        self.actions = 1
        self.end_action()

    def end_action(self) -> None:
        if self.ending:
            return
        self.actions, self.step, self.target = self.actions - 1, "act", None
        if not self.actions:
            self.next_killdozer(self.order[self.order.index(self.active or "") + 1 :])

    def in_range(self) -> list[str]:
        here = self.dozer["at"] or ""
        squares = list(self.facts.links[here])
        if reach := self.bonus(self.active, "range"):
            free, (column, row) = self.free(), self.facts.spot[here]
            line = self.facts.grid.set_of(s for s, (c, r) in self.facts.spot.items() if c == column or r == row)
            clear = sum(self.facts.grid.rings(self.facts.grid.bit[here], free & line, limit=reach - 1))
            squares = self.facts.grid.names(self.facts.grid.beside(clear) & line)
        return [name for name, enemy in self.enemies.items() if enemy["at"] in squares]

    def do_attack(self, enemy: str) -> None:
        self.target, self.step = enemy, "strike"
        self.say("attack", f"{self.name} attacks {self.facts.name[enemy]}.")

    def odds_strike(self) -> Odds:
        return dice(1)

    def strike(self, roll: int) -> None:
        name, enemy = self.active or "", self.target or ""
        attack, defense = self.stat(name, "attack", enemy), self.facts.stats[enemy]["defense"]
        hit = roll + attack >= defense
        outcome = "a hit" if hit else "a miss"
        self.say(
            "attack",
            f"A roll of {roll} and an attack of {attack} make {roll + attack}, "
            f"against a defense of {defense}: {outcome}.",
        )
        if hit:
            self.wound(enemy, self.stat(name, "damage", enemy), name, "damage")
            self.wound_adjacent(name, self.bonus(name, "splash"), spared=enemy)
        else:
            self.wound(enemy, self.bonus(name, "graze"), name, "card-text")
        self.end_action()

    def wound(self, enemy: str, amount: int, attacker: str, rule: str) -> None:
        if not amount or self.ending:
            return
        self.enemies[enemy]["health"] -= amount
        left = self.enemies[enemy]["health"]
        self.say(
            rule,
            f"{self.facts.name[enemy]} loses {amount} health, "
            + (f"and has {left} left." if left > 0 else "and is destroyed."),
        )
        if left > 0:
            return
        del self.enemies[enemy]
        self.heal(attacker, self.bonus(attacker, "salvage"))
        if self.facts.size[enemy] == "overlord":
            self.say("win", "The players win.")
            if self.enemies:
                self.say("overlord-decides", "The other enemies do not matter.")
            self.finish(range(self.players), "Overlord destroyed")

    def wound_adjacent(self, name: str, amount: int, spared: str = "") -> None:
        beside = self.facts.links[self.killdozers[name]["at"] or ""]
        for enemy in [other for other, pawn in self.enemies.items() if pawn["at"] in beside and other != spared]:
            self.wound(enemy, amount, name, "card-text")

    # Moving

    def do_move(self) -> None:
        self.steps_left, self.step = self.stat(self.active or "", "movement"), "drive"
        self.say("move", f"{self.name} starts a move of up to {self.steps_left} squares.")

    def neighbours(self, name: str) -> list[str]:
        beside = self.facts.links[self.killdozers[name]["at"] or ""]
        return [other for other, dozer in self.killdozers.items() if dozer["at"] in beside]

    def offer_drive(self) -> list[Move]:
        here, cards = self.dozer["at"] or "", held(self.dozer)
        moves = [move("stop")]
        if self.steps_left:
            free, bit = self.free(), self.facts.grid.bit
            moves += [move("go", square) for square in self.facts.links[here] if bit[square] & free]
        moves += [move("take", card) for card, square in self.crates.items() if square == here]
        moves += [move("drop", card) for card in cards]
        for other in self.neighbours(self.active or ""):
            moves += [move("give", card, other) for card in cards]
            moves += [move("get", card) for card in held(self.killdozers[other])]
        return moves

    def refuse_drive(self, move: Move) -> str | None:
        if move in self.moves():
            return None
        match move.words:
            case ("go", square) if self.steps_left and square in self.facts.links[self.dozer["at"] or ""]:
                return "blocking"
            case ("take" | "give" | "get", *_):
                return "handling-where"
        return None

    def do_go(self, square: str) -> None:
        self.dozer["at"], self.steps_left = square, self.steps_left - 1
        self.say("move", f"It drives to {square}.")

    def do_stop(self) -> None:
        self.steps_left = 0
        self.say("move", "It stops.")
        self.end_action()

    # Power-ups

    def do_take(self, card: str) -> None:
        del self.crates[card]
        self.dozer["carried"].append(card)
        self.say("handling", f"It picks up {self.facts.power_ups[card].name}.")

    def do_drop(self, card: str) -> None:
        self.say("handling", f"It drops {self.facts.power_ups[card].name}.")
        self.let_go(card)
        self.crates[card] = self.dozer["at"] or ""

    def do_give(self, card: str, other: str) -> None:
        self.say("handling", f"{self.facts.power_ups[card].name} passes to {self.facts.name[other]}.")
        self.let_go(card)
        self.killdozers[other]["carried"].append(card)

    def do_get(self, card: str) -> None:
        self.do_give(card, self.active or "")

    def let_go(self, card: str) -> None:
        for dozer in self.killdozers.values():
            if card in dozer["equipped"]:
                dozer["equipped"].remove(card)
                self.say("power-up-limits", f"{self.facts.power_ups[card].name} is no longer equipped.")
            elif card in dozer["carried"]:
                dozer["carried"].remove(card)

    def do_equip(self, card: str, replaced: str = "") -> None:
        name, power_up = self.active or "", self.facts.power_ups[card]
        self.say("equip", f"{self.name} equips {power_up.name}.")
        self.let_go(card)
        if replaced:
            self.let_go(replaced)
            self.dozer["carried"].append(replaced)
        (self.discards if power_up.effect in ONCE else self.dozer["equipped"]).append(card)
        if power_up.effect == "repair":
            self.heal(name, power_up.amount)
        elif power_up.effect == "blast":
            self.wound_adjacent(name, power_up.amount)
        self.end_action()

    def bonus(self, name: str | None, effect: str, enemy: str = "") -> int:
        total = 0
        for card in self.killdozers[name or ""]["equipped"]:
            power_up = self.facts.power_ups[card]
            if power_up.effect == effect and (not power_up.against or self.facts.size[enemy] in power_up.against):
                total += power_up.amount
        return total

    def stat(self, name: str, stat: str, enemy: str = "") -> int:
        return self.facts.stats[name][stat] + self.bonus(name, stat, enemy)

    def heal(self, name: str, amount: int) -> None:
        dozer = self.killdozers[name]
        if gain := min(amount, self.facts.stats[name]["health"] - dozer["health"]):
            dozer["health"] += gain
            self.say("card-text", f"{self.facts.name[name]} regains {gain} health.")

    # The enemy turn

    def enemy_turn(self) -> None:
        self.round += 1
        self.say("enemy-turn", f"Enemy turn {self.round} begins.")
        if self.round in self.facts.waves:
            self.bring_wave()
        else:
            self.start_enemies()

    def start_enemies(self) -> None:
        self.waiting = [enemy for enemy in self.facts.enemies if enemy in self.enemies]
        self.next_enemy()

    def next_enemy(self) -> None:
        while self.waiting:
            self.active = enemy = self.waiting.pop(0)
            if self.advance(enemy):
                self.step = "defend"
                return
        self.target = None
        self.next_killdozer(self.order)

    def advance(self, enemy: str) -> bool:
        """Moves it, and says whether it attacks."""
        plan = approach(self, enemy)
        if plan is None:
            self.say("enemy-choices", f"{self.name} has no way to any Killdozer, and waits.")
            return False
        self.target, steps, movement = plan.target, len(plan.way) - 1, self.facts.stats[enemy]["movement"]
        self.say("enemy-choices", f"{self.name} targets {self.facts.name[plan.target]}.")
        self.retreats = not steps
        if steps:
            self.enemies[enemy]["at"] = square = self.facts.grid.first(plan.way[min(steps, 2 * movement)])
            if steps > movement:
                self.say("enemy-actions", f"It moves twice, to {square}.")
            else:
                self.say("enemy-advance", f"It moves to {square}, and attacks.")
        return steps <= movement

    def odds_defend(self) -> Odds:
        return dice(1)

    def defend(self, roll: int) -> None:
        enemy, name = self.active or "", self.target or ""
        defense = self.stat(name, "defense") + sum(self.bonus(other, "cover") for other in self.neighbours(name))
        attack = self.facts.stats[enemy]["attack"]
        hit = attack >= roll + defense
        outcome = "a hit" if hit else "a miss"
        self.say(
            "enemy-attack",
            f"A roll of {roll} and a defense of {defense} make {roll + defense}, "
            f"against an attack of {attack}: {outcome}.",
        )
        if hit:
            self.batter(name, max(1, self.facts.stats[enemy]["damage"] - self.bonus(name, "padding")))
        else:
            self.wound(enemy, self.bonus(name, "spikes"), name, "card-text")
        if self.ending:
            return
        if self.retreats and enemy in self.enemies:
            square = hideout(self, enemy)
            way = "can get no further away, and stays on" if square == self.enemies[enemy]["at"] else "retreats to"
            self.enemies[enemy]["at"] = square
            self.say("enemy-retreat", f"{self.name} {way} {square}.")
        self.next_enemy()

    def batter(self, name: str, damage: int) -> None:
        dozer = self.killdozers[name]
        dozer["health"] = max(0, dozer["health"] - damage)
        self.say("damage", f"{self.facts.name[name]} loses {damage} health, and has {dozer['health']} left.")
        if dozer["health"]:
            return
        self.say("wrecked", "It is wrecked, and its power-ups fall where it stood.")
        self.crates |= dict.fromkeys(held(dozer), dozer["at"] or "")
        dozer.update({"at": None, "carried": [], "equipped": []})
        if not self.standing():
            self.say("lose", "No Killdozer is left. The players lose.")
            self.finish([], "Killdozers destroyed")
