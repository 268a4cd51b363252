"""The rules of Monsters of the Big House, in the order of its rulebook."""

from typing import Literal, get_args

from printkit.engine import (
    action,
    constant,
    draw_from,
    effect,
    leaders,
    plural,
    requires,
    resolve,
    roll,
    roll_off,
    unset,
)

from .prompts import PROMPTS
from .table import DEATH_ROW, Card, Guard, Inmate, Pace, Place, Reward, Table

INMATE_PLAYER = 0
KeptCard = Literal["weapon", "keep"]


class BigHouse(Table):
    steps = {"guard": "patrol", "over": "game-end"}
    prompts = PROMPTS

    @property
    def guard(self) -> Guard:
        return self.guards[self.mover - 1]

    @constant
    def shift(self) -> Place:
        return self.all(Place).tagged("shift")[0]

    @constant
    def cells(self) -> dict[str, Place]:
        return {cell.label: cell for cell in self.all(Place).tagged("cell")}

    # Setup

    def set_up(self) -> None:
        self.say("sides", f"The inmate player plays against {plural(len(self.guards), 'guard player')}.")
        self.prison.put_all({inmate: self.cells[inmate.number] for inmate in self.all(Inmate)})
        self.say("cells", "Each inmate starts in the cell with its number, and the inmate cards are shuffled.")
        self.say("housing", f"{len(self.locked_in(DEATH_ROW))} of them are on Death Row.")
        self.say("deck-size", f"The Big House deck has {len(self.deck)} cards.")
        for guard in self.guards:
            guard.at = self.shift
        self.say("shift", "Each guard starts on Change of Shift.")
        self.start_merit()
        self.then(self.first_turn)

    def start_merit(self) -> None:
        if len(self.guards) == 1:
            self.records[0].merit = self.value.lone_guard_merit
            self.say("merit", f"The only guard player starts with {self.value.lone_guard_merit} merit.")

    @roll_off("first", Table.die, rule="first-player")
    def first_turn(self) -> None:
        self.pass_to(self.ranking[0])
        self.begin_turn()

    def usual_move(self) -> str | None:
        """The first guard starts."""
        return self.moves()[-1 if self.seat == 1 else 0] if self.step == "first" else None

    # Turns

    def begin_turn(self) -> None:
        if self.mover == INMATE_PLAYER and not self.out():
            self.say("inmate-moves", "No inmate is out, so the inmate player's turn is skipped.")
            self.end_turn()
            return
        if self.mover != INMATE_PLAYER and not (self.guard.at or self.guard.reserve):
            self.end_turn()
            return
        self.turn += 1
        self.say("first-player", f"{self.name} takes a turn.")
        if self.mover == INMATE_PLAYER:
            self.then(self.muster)
            return
        if not self.guard.at:
            self.guard.at = self.shift
            self.say("guard-tokens", f"{self.name}'s next guard starts on Change of Shift.")
        self.ask("guard")

    def carry_on(self) -> None:
        if reason := self.reason_to_end():
            self.count_points(reason)
        elif self.mover == INMATE_PLAYER and self.moves_left and self.can(self.run):
            self.ask("run")
        else:
            self.end_turn()

    def end_turn(self) -> None:
        if not self.again:
            self.pass_left()
        self.again = False
        self.has_drawn = False
        self.moved = []
        self.moves_left = 0
        self.begin_turn()

    # A guard's turn

    def paces(self) -> list[Pace]:
        return [pace for pace in self.all(Pace) if pace.dice == 1 or self.variant != "one-die"]

    @action("guard", "Walk with {pace}", touches=lambda game: game.guard)
    @requires("two-dice", "In this game, a guard player cannot roll {pace}.", pace=paces)
    def patrol(self, pace: Pace) -> None:
        self.pace = pace.dice
        self.say("patrol", f"{self.name} chooses {pace}.")
        self.then(self.roll_to_walk)

    @action("guard", "Follow the blue arrow with {pace}", touches=lambda game: [game.guard, game.guard.at.arrow])
    @requires("arrows", "No blue arrow starts on {guard.at}.", lambda game: game.guard.at.arrow)
    @requires("two-dice", "In this game, a guard player cannot roll {pace}.", pace=paces)
    def arrow(self, pace: Pace) -> None:
        self.pace = pace.dice
        self.say("arrows", f"{self.name} follows the blue arrow with {pace}.")
        self.then(self.roll_to_walk, True)

    @roll("patrol", Table.die, count=lambda game: game.pace, rule="two-dice")
    def roll_to_walk(self, by_arrow: bool = False, rolled: int = 0) -> None:
        self.say("two-dice", f"The roll is {rolled}.")
        self.walk(rolled, by_arrow)

    def path(self, spaces: int, by_arrow: bool) -> list[Place]:
        here = self.guard.at
        path = [here.arrow if by_arrow and here.arrow else here.links[0]]
        while len(path) < spaces:
            path.append(path[-1].links[0])
        return path

    def walk(self, spaces: int, by_arrow: bool = False) -> None:
        path = self.path(spaces, by_arrow)
        for space in path:
            self.guard.at = space
        red = any(space.kind == "red" for space in path)
        where = f"{path[-1]}, by the light red spaces" if red else path[-1]
        self.say("guards-on-red" if red else "patrol", f"{self.name} walks to {where}.")
        self.arrive(path)

    def arrive(self, path: list[Place]) -> None:
        caught = [(inmate, space) for inmate, space in self.prison.items() if space in path]
        for inmate, space in sorted(caught, key=lambda catch: path.index(catch[1])):
            self.say("recapture", f"{inmate} is recaptured on {space}.")
            self.lock_up(inmate)
        self.earn_merit(len(caught))
        match path[-1].kind:
            case "lock-down":
                self.lock_down()
            case "execute" if self.locked_in(DEATH_ROW):
                self.ask("execute")
            case "riot":
                self.then(self.roll_for_riot)
            case "draw":
                self.then(self.draw_card)

    def lock_up(self, inmate: Inmate, cell: Place | None = None) -> None:
        to = cell or self.cells[inmate.number]
        self.prison.put(inmate, to)
        self.say("nearest-cell" if cell else "own-cell", f"{inmate} goes to {to}.")

    def lock_down(self) -> None:
        self.say("lock-down", "Lock Down! Every inmate who is out goes to the nearest cell.")
        out = self.out()
        for inmate in out:
            self.lock_up(inmate, self.cells[self.prison.where(inmate).nearest])
        self.earn_merit(len(out))

    def earn_merit(self, inmates: int) -> None:
        if inmates:
            merit = inmates * self.value.merit
            self.records[self.mover - 1].merit += merit
            self.say("merit", f"{self.name} earns {merit} merit.")

    @action("execute", "Execute an inmate", touches=lambda game: game.locked_in(DEATH_ROW)[0])
    def execute(self) -> None:
        inmate = self.locked_in(DEATH_ROW)[0]
        self.dead.add(inmate)
        self.guard.executions += 1
        self.say("execute", f"{self.name} executes {inmate}.")
        if self.guard.executions >= self.value.executions:
            self.say("executioner", f"That makes {self.guard.executions} executions. {self.name} wins at once.")
            self.finish([self.mover], "executions")
        self.then(self.reward_openly)

    @action("execute", "Execute nobody")
    def spare(self) -> None:
        self.say("execute", f"{self.name} executes nobody.")

    def in_range(self, card: Card) -> list[Inmate]:
        steps = self.guard.at.steps_to
        reach = card.guard_amount if card.guard == "weapon" else -1
        return [inmate for inmate in self.out() if steps[self.prison.where(inmate)] <= reach]

    @action("guard", "Use the {card} on {inmate}")
    @requires("weapons", "{name} does not hold the {card}.", card=lambda game: game.cards[game.mover].kept)
    @requires("weapon-range", "The {card} can only kill an inmate who is out and in range.", inmate=in_range)
    def use(self, card: Card, inmate: Inmate) -> None:
        self.discards.add(card)
        self.dead.add(inmate)
        self.say("weapons", f"{self.name} uses the {card}, and kills {inmate}.")
        self.then(self.reward_secretly)

    # Riots

    @roll("riot", Table.die, rule="riot")
    def roll_for_riot(self, rolled: int) -> None:
        self.say("riot", f"Prison Riot! The roll is {rolled}.")
        self.start_riot(rolled)

    def start_riot(self, rioters: int) -> None:
        if self.can(self.block_riots):
            self.rioters = rioters
            self.ask("block", INMATE_PLAYER)

    def may_riot(self, block: str) -> list[Inmate]:
        watched = [guard.at for guard in self.guards]
        return [inmate for inmate in self.locked_in(block) if self.prison.where(inmate).front not in watched]

    def filled_blocks(self) -> list[str]:
        blocks = {place.block for place in self.prison.spaces} - {"", DEATH_ROW}
        return sorted(filter(self.may_riot, blocks))

    @action("block", "Riot in block {block}", touches=Table.locked_in)
    @requires("one-block", "Block {block} has nobody who can riot.", block=filled_blocks)
    def block_riots(self, block: str) -> None:
        self.block = block
        self.say("one-block", f"The riot is in block {block}.")
        if len(everyone := self.may_riot(block)) > self.rioters:
            self.ask("release", INMATE_PLAYER)
            return
        self.say("small-block", "Every inmate who can come out of that block does so.")
        for inmate in everyone:
            self.step_out(inmate)
        self.rioters = 0
        self.block = unset()

    @action("release", "Let {inmate} out")
    @requires("one-block", "{inmate} is not in a cell of block {block}.", inmate=lambda g: g.locked_in(g.block))
    @requires(
        "guarded-door",
        "A guard stands in front of the cell of {inmate}.",
        inmate=lambda game: game.may_riot(game.block),
    )
    def release(self, inmate: Inmate) -> None:
        self.step_out(inmate)
        self.rioters -= 1
        if self.rioters:
            self.ask("release", INMATE_PLAYER)
        else:
            self.block = unset()

    def step_out(self, inmate: Inmate) -> None:
        front = self.all(Place)[self.prison.where(inmate)["front"]]
        self.prison.put(inmate, front)
        self.say("riot", f"{inmate} comes out onto {front}.")

    # The inmate player's turn

    @roll("muster", Table.die, rule="inmate-moves")
    def muster(self, rolled: int) -> None:
        self.moves_left = rolled
        self.say("inmate-moves", f"The roll is {rolled}, so up to {plural(rolled, 'inmate')} may move.")
        self.ask("run")

    def block_inmates(self) -> list[Inmate]:
        """Those who are still inside, and not on Death Row."""
        return [inmate for inmate, place in self.prison.items() if place.block != DEATH_ROW]

    def keeps_to_red(self, inmate: Inmate, to: Place) -> bool:
        return self.prison.where(inmate).kind not in ("jail-break", "red") or to.kind in ("red", "escape")

    @action("run", "Move {inmate} to {to}")
    @requires("inmate-moves", "{inmate} has escaped or is dead.", inmate=Table.prison)
    @requires("death-row", "{inmate} is on Death Row.", inmate=block_inmates)
    @requires("inmate-moves", "{inmate} is in a cell.", inmate=Table.out)
    @requires(
        "inmate-moves",
        "{inmate} can move only one space, and cannot reach {to}.",
        to=lambda g, inmate: g.prison.where(inmate).around,
    )
    @requires("jail-break", "{inmate} must keep to the light red spaces.", keeps_to_red)
    @requires("inmate-moves", "{inmate} has already moved in this turn.", lambda game, inmate: inmate not in game.moved)
    def run(self, inmate: Inmate, to: Place) -> None:
        backwards = self.prison.where(inmate) in to.links
        self.prison.put(inmate, to)
        self.moved.append(inmate)
        self.moves_left -= 1
        self.say("either-way" if backwards else "inmate-moves", f"{inmate} moves to {to}.")
        if to.kind == "escape":
            self.escaped.add(inmate)
            self.say("escape", f"{inmate} escapes.")
            self.then(self.reward_openly)
        elif self.nearest_guard(0):
            self.then(self.scuffle)
        else:
            self.inmate_lands()

    @action("run", "Move no more inmates")
    def rest(self) -> None:
        self.say("inmate-moves", "No more inmates move.")
        self.end_turn()

    def inmate_lands(self) -> None:
        match self.prison.where(self.moved[-1]).kind:
            case "jail-break":
                self.say("jail-break", "From Jail Break, it may move only onto the light red spaces.")
            case "draw":
                self.inmate_draws()

    def inmate_draws(self) -> None:
        if self.has_drawn:
            self.say("inmates-draw", "The inmate player has already drawn a Big House card in this turn.")
        else:
            self.has_drawn = True
            self.then(self.draw_card)

    def nearest_guard(self, within: int) -> Guard | None:
        """From the inmate who moved last. Ties go to the first guard clockwise from the inmate player."""
        steps = self.prison.where(self.moved[-1]).steps_to
        near = [guard for guard in self.guards if guard.at and steps[guard.at] <= within]
        return min(near, key=lambda guard: steps[guard.at], default=None)

    @roll("scuffle", Table.die, rule="scuffle")
    def scuffle(self, rolled: int) -> None:
        result = next(row["result"] for row in self.kit.tables["scuffle"] if row.number("roll") == rolled)
        self.say("scuffle", f"It lands on a guard, and rolls {rolled} in the scuffle.")
        if result == "recaptured":
            self.say("scuffle", f"{self.moved[-1]} is recaptured.")
            self.lock_up(self.moved[-1])
        else:
            self.lose_guard(self.nearest_guard(0), result == "hostage")
        self.inmate_lands()

    def lose_guard(self, guard: Guard | None, as_hostage: bool) -> None:
        if guard:
            zone = guard.hostages if as_hostage else guard.killed
            zone.add(guard.pawn)
            self.say("guard-tokens", f"The {guard.id} guard is {'taken hostage' if as_hostage else 'killed'}.")
        else:
            self.say("inmates-draw", "No guard is near enough, so nothing happens.")

    # Cards

    @draw_from("reward", Table.inmate_deck, rule="inmate-cards")
    def reward_openly(self, card: Reward) -> None:
        self.cards[self.mover].face_up.add(card)
        self.say("inmate-cards", f"{self.name} draws an inmate card face up: {card}, worth {card.reward}.")

    @draw_from("secret", Table.inmate_deck, rule="inmate-cards")
    def reward_secretly(self, card: Reward) -> None:
        self.cards[self.mover].face_down.add(card)
        own = "{name} draws an inmate card face down: {card}, worth {card.reward}."
        self.say("secret-cards", own, others="{name} draws an inmate card face down.", card=card)

    @draw_from("card", Table.deck, rule="draw-card")
    def draw_card(self, card: Card) -> None:
        rule, text = ("draw-card", card["guard-text"]) if self.mover else ("inmates-draw", card["inmate-text"])
        zone = self.cards[self.mover].kept if card.effect(self.mover) in get_args(KeptCard) else self.discards
        zone.add(card)
        self.say(rule, f"{self.name} draws {card}: {text.replace('**', '')}")
        resolve(self, card, "guard" if self.mover else "inmate")

    @effect("{use}")
    def stays_with_its_owner(self, card: Card, use: KeptCard) -> None:
        """A weapon is used on a later turn, and any other kept card scores."""

    @effect("summons")
    def summon(self, card: Card) -> None:
        self.guard.at = self.all(Place).tagged("execute")[0]
        self.arrive([self.guard.at])

    @effect
    def advance(self, card: Card) -> None:
        self.walk(card.guard_amount)

    @effect
    def riot(self, card: Card) -> None:
        self.start_riot(card.amount(self.mover))

    @effect("lock-down")
    def order_lock_down(self, card: Card) -> None:
        self.lock_down()

    @effect("again")
    def take_another_turn(self, card: Card) -> None:
        self.again = True

    @effect
    def taken(self, card: Card) -> None:
        self.lose_guard(self.guard, as_hostage=True)

    @effect
    def killed(self, card: Card) -> None:
        self.lose_guard(self.guard, as_hostage=False)

    @effect
    def hostage(self, card: Card) -> None:
        self.lose_guard(self.nearest_guard(card.inmate_amount), as_hostage=True)

    @effect
    def ambush(self, card: Card) -> None:
        self.lose_guard(self.nearest_guard(card.inmate_amount), as_hostage=False)

    @effect
    def caught(self, card: Card) -> None:
        self.lock_up(self.moved[-1])

    @effect
    def dash(self, card: Card) -> None:
        self.moves_left += card.inmate_amount

    # The end

    def reason_to_end(self) -> str | None:
        if not self.deck:
            return "The last Big House card has been carried out."
        if not any(guard.at or guard.reserve for guard in self.guards):
            return "All the guards are lost."
        return None if self.block_inmates() else "No inmates are left outside Death Row."

    def count_points(self, reason: str) -> None:
        self.ending = "points"
        scores = [f"{self.seat_name(own.seat)} has {plural(self.score(own.seat), 'point')}." for own in self.cards]
        self.say("game-end", reason)
        self.say("points", " ".join(scores))
        self.finish(leaders(self), self.ending)
