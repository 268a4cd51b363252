"""The rules of Team Killdozer, in the order of its rulebook."""

from collections import Counter
from typing import Literal, cast, get_args

from printkit.engine import (
    Region,
    action,
    draw_from,
    effect,
    listing,
    requires,
    resolve,
    roll,
    roll_off,
    unset,
)

from .prompts import PROMPTS
from .table import Dozer, Enemy, Ground, PowerUp, Table

# The effects that last while their card is equipped. Any other card is discarded after it has acted.
Bonus = Literal[
    "attack", "attack-against", "cover", "damage", "damage-against", "defense", "graze",
    "mending", "movement", "padding", "range", "salvage", "spikes", "splash",
]  # fmt: skip
LASTING = get_args(Bonus)
ONLY_WHILE_MOVING = ("act", "handling", "You can pick up, drop and exchange power-ups only during a move.")


class Killdozer(Table):
    steps = {"act": "two-actions", "drive": "move", "over": "win"}
    prompts = PROMPTS

    @property
    def dozer(self) -> Dozer:
        return self.active  # type: ignore[return-value]

    # Setup

    def set_up(self) -> None:
        for dozer in self.killdozers:
            dozer.health = dozer.full_health
        self.then(self.next_pick)

    @roll_off("order", Table.die, count=2, rule="pick-order", ties="ties-and-repeats", everyone=True)
    def next_pick(self) -> None:
        self.pass_to(self.ranking[len(self.order) % self.players])
        self.ask("pick")

    @action("pick", "Pick {dozer}")
    @requires("pick-order", "{dozer} has been picked already.", lambda game, dozer: dozer not in game.order)
    def pick(self, dozer: Dozer) -> None:
        self.say("pick-order" if len(self.order) < self.players else "fewer-players", f"{self.name} picks {dozer}.")
        self.order.append(dozer)
        dozer.seat = self.seat
        dozer.at = next(square for square in self.all(Ground) if square.start == dozer.number)
        self.say("start-squares", f"{dozer} starts on {dozer.at}.")
        if len(self.order) < len(self.killdozers):
            self.next_pick()
        else:
            self.bring_wave()

    # Waves

    def bring_wave(self) -> None:
        due = [name for name, (turn, _) in self.arrivals.items() if turn == self.round]
        self.entering = [self.enemies[name] for name in due if not self.enemies[name].at]
        self.say("waves", f"A wave arrives: {self.wave_words()}.")
        for dozer in self.killdozers.on_board:
            self.heal(dozer, self.difficulty.repairs, "difficulty")
        self.pass_to(self.order[0].seat)
        self.continue_wave()

    def wave_words(self) -> str:
        sizes = Counter(enemy.size.id for enemy in self.entering)
        return listing(
            "the Overlord" if size == "overlord" else f"{count} {size} enemies" for size, count in sizes.items()
        )

    def continue_wave(self) -> None:
        if self.empty_power_squares() and self.deck:
            self.then(self.deal)
        elif self.entering:
            self.ask("place")
        else:
            if self.round:
                self.say("wave-acts", "The new enemies first act in the next enemy turn.")
            self.next_killdozer(self.order)

    def empty_power_squares(self) -> list[Ground]:
        return [square for square in self.all(Ground).tagged("power-up") if square not in self.crates.spaces]

    @draw_from("deal", Table.deck, rule="deal-power-ups")
    def deal(self, card: PowerUp) -> None:
        square = self.empty_power_squares()[0]
        self.crates.put(card, square)
        self.say("refill" if self.round else "deal-power-ups", f"{card} is dealt, and its crate goes on {square}.")
        self.continue_wave()

    def nearest_to_spawn(self) -> Region[Ground]:
        route = self.arrivals[self.entering[0].id][1].route(self.free, through=self.ground)
        return route.ends if route else Region()

    @action("place", "Put {entering[0]} on {square}")
    @requires("spawn-points", "{square} is not a free square nearest to the spawn point.", square=nearest_to_spawn)
    def place(self, square: Ground) -> None:
        enemy = self.entering.pop(0)
        enemy.at = square
        enemy.health = self.first_health(enemy.size)
        spawn = self.arrivals[enemy.id][1]
        rule = "spawn-points" if square in spawn.beside else "crowded-spawn"
        self.say(rule, f"{enemy} arrives on {square}, by spawn point {spawn.spawn}, with {enemy.health} health.")
        self.continue_wave()

    # A Killdozer's turn

    def next_killdozer(self, candidates: list[Dozer]) -> None:
        if candidates:
            self.begin_turn_of(candidates[0])
        else:
            self.enemy_turn()

    def begin_turn_of(self, dozer: Dozer) -> None:
        self.active = dozer
        self.actions = self.value.actions
        self.turn += 1
        self.pass_to(dozer.seat)
        if dozer.at:
            self.say("two-actions", f"It is {dozer}'s turn.")
            self.heal(dozer, dozer.bonus("mending"))
            self.ask("act")
        else:
            self.crew = dozer
            self.actions = self.value.crew_actions
            self.say("crew", f"{dozer} is wrecked, so its crew takes the turn.")
            self.ask("join")

    @action("join", "Help {dozer}")
    @requires("crew", "{dozer} is wrecked.", dozer=lambda game: game.killdozers.on_board)
    def join(self, dozer: Dozer) -> None:
        self.active = dozer
        self.say("crew", f"The crew helps {dozer}.")
        self.ask("act")

    def carry_on(self) -> None:
        """An action is over."""
        self.actions -= 1
        self.target = unset()
        if self.actions:
            self.ask("act")
        else:
            self.end_turn()

    def end_turn(self) -> None:
        had_turn = self.crew or self.dozer
        self.crew = unset()
        self.next_killdozer(self.order[self.order.index(had_turn) + 1 :])

    def in_range(self) -> list[Enemy]:
        reach = self.dozer.bonus("range")
        squares = self.dozer.at.in_line(reach, through=self.free) if reach else self.dozer.at.around
        return [enemy for enemy in self.enemies.on_board if enemy.at in squares]

    @action("act", "Attack {enemy}")
    @requires("attack", "{enemy} is not on the board.", enemy=lambda game: game.enemies.on_board)
    @requires("adjacent", "{enemy} is not adjacent to {active}, and no power-up reaches it.", enemy=in_range)
    def attack(self, enemy: Enemy) -> None:
        self.target = enemy
        self.say("attack", f"{self.dozer} attacks {enemy}.")
        self.then(self.strike)

    @roll("strike", Table.die, rule="attack")
    def strike(self, rolled: int) -> None:
        dozer = self.dozer
        enemy = cast(Enemy, self.target)
        attack = dozer.attack + dozer.bonus("attack", enemy)
        defense = enemy.size.defense
        hit = rolled + attack >= defense
        sum_ = f"A roll of {rolled} and an attack of {attack} make {rolled + attack}"
        self.say("attack", f"{sum_}. The enemy's defense is {defense}, so {dozer} {'hits' if hit else 'misses'}.")
        if hit:
            self.wound(enemy, dozer.damage + dozer.bonus("damage", enemy), dozer, "damage")
            self.wound_adjacent(dozer.bonus("splash"), spared=enemy)
        else:
            self.wound(enemy, dozer.bonus("graze"), dozer, "card-text")

    def wound(self, enemy: Enemy, amount: int, attacker: Dozer, rule: str) -> None:
        if not amount or self.ending:
            return
        enemy.health = max(0, enemy.health - amount)
        if enemy.health:
            self.say(rule, f"{enemy} loses {amount} health, and has {enemy.health} left.")
            return
        adjacent = enemy.at in attacker.at.around
        enemy.at = None
        self.say(rule, f"{enemy} loses {amount} health, and is destroyed.")
        if adjacent and (cut := min(enemy.size.shards, attacker.health - 1)):
            attacker.health -= cut
            self.say("shards", f"It bursts. {attacker} loses {cut} health, and has {attacker.health} left.")
        self.heal(attacker, attacker.bonus("salvage"))
        if enemy.size.id == "overlord":
            self.say("win", "The players win.")
            if self.enemies.on_board:
                self.say("overlord-decides", "The other enemies do not matter.")
            self.finish(range(self.players), "Overlord destroyed")

    def wound_adjacent(self, amount: int, spared: Enemy | None = None) -> None:
        for enemy in self.enemies.on_board:
            if enemy.at in self.dozer.at.around and enemy is not spared:
                self.wound(enemy, amount, self.dozer, "card-text")

    def heal(self, dozer: Dozer, amount: int, rule: str = "card-text") -> None:
        if gain := min(amount, dozer.full_health - dozer.health):
            dozer.health += gain
            self.say(rule, f"{dozer} regains {gain} health, and has {dozer.health}.")

    def to_replace(self, card: PowerUp) -> list[PowerUp] | list[None]:
        if card.effect not in LASTING or len(self.dozer.equipped) < self.value.slots:
            return [None]
        return [*self.dozer.equipped]

    def replaces_if_full(self, card: PowerUp, replaced: PowerUp | None) -> bool:
        choices = self.to_replace(card)
        return choices == [None] or replaced in choices

    @action("act", lambda game, card, replaced: f"Equip {card}" + (f" in place of {replaced}" if replaced else ""))
    @requires("equip", "{active} does not carry {card}.", card=lambda game: game.dozer.carried)
    @requires(
        "power-up-limits",
        "{active} already has {value.slots} power-ups equipped, so {card} must replace one of them.",
        replaces_if_full,
    )
    @requires("power-up-limits", "{card} can be equipped without replacing another power-up.", replaced=to_replace)
    def equip(self, card: PowerUp, replaced: PowerUp | None = None) -> None:
        zone = self.dozer.equipped if card.effect in LASTING else self.discards
        zone.add(card)
        self.say("equip", f"{self.dozer} equips {card}.")
        if replaced:
            self.unequip(replaced)
            self.dozer.carried.add(replaced)
        resolve(self, card)

    @effect("{bonus}")
    def give_bonus(self, card: PowerUp, bonus: Bonus) -> None:
        """The rule that it changes asks `Dozer.bonus`."""

    @effect
    def repair(self, card: PowerUp) -> None:
        self.heal(self.dozer, card.amount)

    @effect
    def blast(self, card: PowerUp) -> None:
        self.wound_adjacent(card.amount)

    @action("act", "Move", touches=lambda game: game.dozer)
    def move(self) -> None:
        self.steps_left = self.dozer.movement + self.dozer.bonus("movement")
        self.say("move", f"{self.dozer} starts a move of up to {self.steps_left} steps.")
        self.ask("drive")

    @action("act", "End the turn")
    def pass_turn(self) -> None:
        self.actions = 1
        self.say("ties-and-repeats", f"{self.dozer} gives up the rest of its turn.")

    # Moving

    @action("drive", "Stop here")
    def stop(self) -> None:
        self.steps_left = 0
        self.say("move", "It stops.")

    @action("drive", "Move to {square}", again=True, touches=lambda game: game.dozer)
    @requires("move", "{active} has no movement left.", lambda game: game.steps_left)
    @requires("move", "{square} is not adjacent to {active.at}.", square=lambda game: game.dozer.at.around)
    @requires("blocking", "A pawn, a rock or a spawn point blocks {square}.", square=lambda game: game.free)
    def go(self, square: Ground) -> None:
        self.dozer.at = square
        self.steps_left -= 1
        self.say("move", f"It moves to {square}.")

    def neighbours(self, dozer: Dozer | None = None) -> list[Dozer]:
        return [other for other in self.killdozers if other.at in (dozer or self.active).at.around]

    @action("drive", "Pick up {card}", again=True, refused_at=ONLY_WHILE_MOVING)
    @requires("handling-where", "{card} does not lie on {active.at}.", card=lambda g: g.crates.at(g.dozer.at))
    def take(self, card: PowerUp) -> None:
        self.dozer.carried.add(card)
        self.say("handling", f"It picks up {card}.")

    @action("drive", "Drop {card}", again=True, refused_at=ONLY_WHILE_MOVING)
    @requires("move", "{active} does not have {card}.", card=lambda game: game.dozer.held)
    def drop(self, card: PowerUp) -> None:
        self.unequip(card)
        self.crates.put(card, self.dozer.at)
        self.say("handling", f"It drops {card}.")

    @action("drive", "Give {card} to {other}", again=True, refused_at=ONLY_WHILE_MOVING)
    @requires("handling-where", "{active} does not have {card}.", card=lambda game: game.dozer.held)
    @requires("handling-where", "{other} is not adjacent to {active}.", other=neighbours)
    def give(self, card: PowerUp, other: Dozer) -> None:
        self.unequip(card)
        other.carried.add(card)
        self.say("handling", f"{other} now carries {card}.")

    def held_by_neighbours(self) -> list[PowerUp]:
        return [card for neighbour in self.neighbours() for card in neighbour.held]

    @action("drive", "Take {card} from an adjacent Killdozer", again=True, refused_at=ONLY_WHILE_MOVING)
    @requires("handling-where", "No adjacent Killdozer has {card}.", card=held_by_neighbours)
    def get(self, card: PowerUp) -> None:
        self.give(card, self.dozer)

    def unequip(self, card: PowerUp) -> None:
        if any(card in dozer.equipped for dozer in self.killdozers):
            self.say("power-up-limits", f"{card} is no longer equipped.")

    # The enemy turn: the procedure on the player aid, step for step

    def enemy_turn(self) -> None:
        self.active = unset()
        self.round += 1
        if self.round <= max(turn for turn, _ in self.arrivals.values()):
            self.say("enemy-turn", f"Enemy turn {self.round} begins.")
        else:
            self.say("enemy-turn", "Another enemy turn begins. The turn marker stays where it is.")
        self.waiting = sorted(self.enemies.on_board, key=lambda enemy: enemy.number)
        self.next_enemy()

    def next_enemy(self) -> None:
        while self.waiting:
            self.active = enemy = self.waiting.pop(0)
            if self.advance(enemy):
                self.then(self.defend)
                return
        self.target = unset()
        self.end_enemy_turn()

    def end_enemy_turn(self) -> None:
        if self.wave_is_due:
            self.active = unset()
            self.bring_wave()
        else:
            self.next_killdozer(self.order)

    def advance(self, enemy: Enemy) -> bool:
        """Its target is the Killdozer that it can get adjacent to soonest. Says whether it attacks."""
        route = enemy.at.route(Region(self.killdozers.spaces).beside, through=self.free)
        if route is None:
            self.say("enemy-choices", f"{enemy} has no route to any Killdozer, and stays where it is.")
            return False
        nearest = [dozer for dozer in self.killdozers.on_board if route.ends.touches(dozer.at)]
        self.target = target = self.choose_target(enemy, nearest)
        self.retreats = not route.steps
        movement = enemy.size.movement
        for square in route.path(route.after(2 * movement, to=target.at.beside).first):
            enemy.at = square
        if route.steps > movement:
            self.say("enemy-actions", f"{enemy} moves twice towards {target}, to {enemy.at}.")
        elif route.steps:
            self.say("enemy-advance", f"{enemy} moves to {enemy.at}, and attacks {target}.")
        else:
            self.say("enemy-advance", f"{enemy} attacks {target} from where it stands.")
        return route.steps <= movement

    def choose_target(self, enemy: Enemy, nearest: list[Dozer]) -> Dozer:
        target = min(nearest, key=lambda dozer: dozer.number)
        if len(nearest) > 1:
            self.say(
                "enemy-choices",
                f"{listing(nearest)} are equally near to {enemy}. Its target is {target}, which has the lowest number.",
            )
        return target

    @roll("defend", Table.die, rule="enemy-attack")
    def defend(self, rolled: int) -> None:
        enemy = cast(Enemy, self.active)
        dozer = cast(Dozer, self.target)
        defense = dozer.defense + dozer.bonus("defense") + sum(other.bonus("cover") for other in self.neighbours(dozer))
        hit = enemy.size.attack >= rolled + defense
        sum_ = f"{dozer}'s roll of {rolled} and defense of {defense} make {rolled + defense}"
        result = f"The enemy's attack is {enemy.size.attack}, so it {'hits' if hit else 'misses'}."
        self.say("enemy-attack", f"{sum_}. {result}")
        if hit:
            self.batter(dozer, max(1, enemy.size.damage - dozer.bonus("padding")))
        else:
            self.wound(enemy, dozer.bonus("spikes"), dozer, "card-text")
        if not self.ending:
            if self.retreats and enemy.at:
                self.retreat(enemy)
            self.next_enemy()

    def retreat(self, enemy: Enemy) -> None:
        here = enemy.at
        free = self.free
        refuge = self.refuge(here, here.within(enemy.size.movement, free | here.alone))
        route = here.route(refuge.alone, through=free)
        for square in route.path(refuge) if route else ():
            enemy.at = square
        way = "can get no further away, and stays on" if enemy.at is here else "retreats to"
        self.say("enemy-retreat", f"{enemy} {way} {enemy.at}.")

    def refuge(self, here: Ground, reach: Region[Ground]) -> Ground:
        """The furthest from the nearest Killdozer, counted straight over rocks and pawns."""
        return (reach.furthest(Region(self.killdozers.spaces), through=self.everywhere) or here.alone).first

    def batter(self, dozer: Dozer, damage: int) -> None:
        dozer.health = max(0, dozer.health - damage)
        self.say("damage", f"{dozer} loses {damage} health, and has {dozer.health} left.")
        if not dozer.health:
            spilt = f" It drops {listing(dozer.held)} on {dozer.at}." if dozer.held else ""
            self.crates.put_all(dict.fromkeys(dozer.held, dozer.at))
            dozer.at = None
            self.say("wrecked", f"{dozer} is wrecked, and leaves the board.{spilt}")
        if not self.killdozers.spaces:
            self.say("lose", "No Killdozer is left. The players lose.")
            self.finish([], "Killdozers destroyed")
