"""The rules of Monsters of the Big House, in the order of its rulebook."""

from printkit.engine import Move, Odds, contenders, dice, draw, highest, listing, move, plural

from .bot import rate as rate
from .facts import DEATH_ROW
from .table import GONE, INMATES, Guard, Table

ON_THE_RUN = ("jail-break", "red")


class BigHouse(Table):
    steps = {
        "first": "first-player",
        "guard": "patrol",
        "patrol": "two-dice",
        "execute": "execute",
        "riot": "riot",
        "block": "one-block",
        "release": "one-block",
        "card": "draw-card",
        "reward": "inmate-cards",
        "secret": "inmate-cards",
        "muster": "inmate-moves",
        "run": "inmate-moves",
        "scuffle": "scuffle",
        "over": "game-end",
    }

    @property
    def side(self) -> str:
        return self.sides[self.mover]

    @property
    def guard(self) -> Guard:
        return self.guards[self.side]

    @property
    def name(self) -> str:
        return self.seat_name(self.mover)

    def do_roll(self, total: str) -> None:
        getattr(self, f"rolled_{self.step}")(int(total))

    def odds_first(self) -> Odds:
        return dice(1)

    odds_riot = odds_muster = odds_scuffle = odds_first

    # Setup

    def set_up(self) -> None:
        super().set_up()
        self.say("sides", f"One player runs the inmates, against {plural(len(self.guards), 'guard')}.")
        self.say("cells", "Each inmate starts in the cell with its number, and the inmate deck is shuffled.")
        self.say("housing", f"{len(self.facts.condemned)} of them are on Death Row.")
        self.say("deck-size", f"The Big House deck has {self.deck().total()} cards.")
        self.say("shift", "Each guard starts on Change of Shift.")

    def usual_move(self) -> str | None:
        """The first guard starts."""
        return ("roll 6" if self.seat == 1 else "roll 1") if self.step == "first" else None

    def rolled_first(self, roll: int) -> None:
        self.rolls[self.seat].append(roll)
        self.say("first-player", f"{self.seat_name(self.seat)} rolls {roll}.")
        if waiting := contenders(self.rolls, only_first=True):
            self.seat = waiting[0]
        else:
            self.begin_turn(highest(self.rolls)[0])

    # Turns

    def begin_turn(self, seat: int) -> None:
        self.seat = self.mover = seat
        if self.side == INMATES and not self.out():
            self.say("inmate-moves", "No inmate is out, so the inmate player passes.")
            self.end_turn()
        elif self.side != INMATES and not self.tokens_left(self.side):
            self.end_turn()
        else:
            self.turn += 1
            self.step = "muster" if self.side == INMATES else "guard"
            self.say("first-player", f"{self.name} has the turn.")
            if self.side != INMATES and self.guard["at"] is None:
                self.guard["at"] = self.facts.shift
                self.say("guard-tokens", "The next guard token enters on Change of Shift.")

    def carry_on(self) -> None:
        """After anything that interrupts a turn."""
        self.seat = self.mover
        if reason := self.reason_to_end():
            self.count_points(reason)
        elif self.side == INMATES and self.moves_left and len(self.offer_run()) > 1:
            self.step = "run"
        else:
            self.end_turn()

    def end_turn(self) -> None:
        again, self.again, self.moved, self.moves_left = self.again, False, [], 0
        self.begin_turn(self.mover if again else (self.mover + 1) % self.players)

    # A guard's turn

    def offer_guard(self) -> list[Move]:
        moves = [move("patrol"), *([move("arrow")] if self.guard["at"] in self.facts.arrow else [])]
        for card in dict.fromkeys(self.cards[self.side]["kept"]):
            if (effect := self.facts.cards[card].guard).kind == "weapon":
                steps = self.facts.distance[self.guard["at"] or ""]
                moves += [move("use", card, inmate) for inmate, at in self.out().items() if steps[at] <= effect.amount]
        return moves

    def refuse_guard(self, move: Move) -> str | None:
        match move.words:
            case ("arrow",) if move not in self.moves():
                return "arrows"
            case ("use", card, _) if move not in self.moves():
                return "weapon-range" if card in self.cards[self.side]["kept"] else "weapons"
        return None

    def do_patrol(self) -> None:
        self.step = "patrol"
        self.say("patrol", f"{self.name} patrols.")

    def do_arrow(self) -> None:
        self.step, self.by_arrow = "patrol", True
        self.say("arrows", f"{self.name} follows the arrow.")

    def odds_patrol(self) -> Odds:
        return dice(1 if self.variant == "one-die" else self.facts.guard_dice)

    def rolled_patrol(self, roll: int) -> None:
        self.say("two-dice", f"The roll is {roll}.")
        self.walk(roll)

    def walk(self, spaces: int) -> None:
        at, path = self.guard["at"] or "", []
        for _ in range(spaces):
            at, self.by_arrow = (self.facts.arrow if self.by_arrow else self.facts.onward)[at], False
            path.append(at)
        red = any(self.facts.kind[space] == "red" for space in path)
        self.say("guards-on-red" if red else "patrol", f"{self.name} walks to {at}{', by the light red spaces' * red}.")
        self.arrive(path)

    def arrive(self, path: list[str]) -> None:
        out = self.out()
        for space in path:
            for inmate in [inmate for inmate, at in out.items() if at == space and self.inmates[inmate] == at]:
                self.say("recapture", f"{self.facts.name[inmate]} is recaptured on {space}.")
                self.lock_up(inmate)
        self.guard["at"] = path[-1]
        self.land(self.facts.kind[path[-1]])

    def lock_up(self, inmate: str) -> None:
        taken = set(self.inmates.values())
        self.inmates[inmate] = cell = next(
            cell for cell in self.facts.cells_from[self.inmates[inmate]] if cell not in taken
        )
        self.say("nearest-cell", f"{self.facts.name[inmate]} goes to {cell.replace('-', ' ')}.")

    def land(self, kind: str) -> None:
        if kind == "lock-down":
            self.lock_down()
        elif kind == "execute" and self.on_death_row():
            self.step = "execute"
        elif kind == "riot":
            self.step = "riot"
        elif kind == "draw" and self.deck():
            self.step = "card"
        else:
            self.carry_on()

    def lock_down(self) -> None:
        self.say("lock-down", "Lock Down! Every inmate who is out goes back.")
        for inmate in self.out():
            self.lock_up(inmate)
        self.carry_on()

    def on_death_row(self) -> list[str]:
        return [inmate for inmate in self.facts.condemned if self.inmates[inmate] not in GONE]

    def offer_execute(self) -> list[Move]:
        return [move("execute"), move("spare")]

    def do_spare(self) -> None:
        self.say("execute", f"{self.name} spares Death Row.")
        self.carry_on()

    def do_execute(self) -> None:
        inmate = self.on_death_row()[0]
        self.inmates[inmate], self.step = "dead", "reward"
        self.guard["executions"] += 1
        self.say("execute", f"{self.name} executes {self.facts.name[inmate]}.")
        if self.guard["executions"] >= self.facts.executions:
            self.say("executioner", f"That makes {self.guard['executions']} executions. {self.name} wins at once.")
            self.finish([self.mover], "executions")

    def do_use(self, card: str, inmate: str) -> None:
        self.cards[self.side]["kept"].remove(card)
        self.discards.append(card)
        self.inmates[inmate], self.step = "dead", "secret"
        self.say("weapons", f"{self.name} uses the {self.facts.cards[card].name}, and kills {self.facts.name[inmate]}.")

    # Riots

    def rolled_riot(self, roll: int) -> None:
        self.say("riot", f"Prison Riot! The roll is {roll}.")
        self.start_riot(roll)

    def start_riot(self, rioters: int) -> None:
        if self.offer_block():
            self.rioters, self.seat, self.step = rioters, self.sides.index(INMATES), "block"
        else:
            self.carry_on()

    def locked_in(self, block: str | None) -> list[str]:
        return [inmate for inmate, place in self.inmates.items() if self.facts.block.get(place, "") == block]

    def offer_block(self) -> list[Move]:
        filled = {self.facts.block.get(place) for place in self.inmates.values()}
        return [move("block", block) for block in self.facts.blocks if block in filled]

    def do_block(self, block: str) -> None:
        self.block, self.step = block, "release"
        self.say("one-block", f"The riot is in block {block}.")
        if len(everyone := self.locked_in(block)) <= self.rioters:
            self.say("small-block", "That empties the block.")
            self.rioters = len(everyone)
            for inmate in everyone:
                self.do_release(inmate)

    def offer_release(self) -> list[Move]:
        return [move("release", inmate) for inmate in self.locked_in(self.block)]

    def do_release(self, inmate: str) -> None:
        self.inmates[inmate] = self.facts.front[self.inmates[inmate]]
        self.say("riot", f"{self.facts.name[inmate]} steps out to {self.inmates[inmate]}.")
        self.rioters -= 1
        if not self.rioters:
            self.block = None
            self.carry_on()

    # The inmate player's turn

    def rolled_muster(self, roll: int) -> None:
        self.moves_left, self.step = roll, "run"
        self.say("inmate-moves", f"The roll is {roll}: up to {plural(roll, 'inmate')} may move.")

    def ways_from(self, space: str) -> list[str]:
        kind = self.facts.kind
        if kind[space] in ON_THE_RUN:
            return [other for other in self.facts.around[space] if kind[other] in ("red", "escape")]
        return self.facts.around[space]

    def offer_run(self) -> list[Move]:
        fresh = ((inmate, at) for inmate, at in self.out().items() if inmate not in self.moved)
        return [*(move("run", inmate, to) for inmate, at in fresh for to in self.ways_from(at)), move("rest")]

    def refuse_run(self, move: Move) -> str | None:
        match move.words:
            case ("run", inmate, _) if self.facts.block.get(self.inmates.get(inmate, "")) == DEATH_ROW:
                return "death-row"
            case ("run", inmate, to) if inmate in self.out() and to in self.facts.around[self.inmates[inmate]]:
                return None if to in self.ways_from(self.inmates[inmate]) else "jail-break"
        return None

    def do_rest(self) -> None:
        self.say("inmate-moves", "No more inmates move.")
        self.end_turn()

    def do_run(self, inmate: str, to: str) -> None:
        backwards = self.facts.onward.get(to) == self.inmates[inmate]
        self.inmates[inmate], self.moves_left = to, self.moves_left - 1
        self.moved.append(inmate)
        self.say("either-way" if backwards else "inmate-moves", f"{self.facts.name[inmate]} moves to {to}.")
        if self.facts.kind[to] == "escape":
            self.inmates[inmate], self.step = "escaped", "reward"
            self.say("escape", f"{self.facts.name[inmate]} escapes.")
        elif self.nearest_guard(0):
            self.step = "scuffle"
        else:
            self.inmate_lands()

    def inmate_lands(self) -> None:
        kind = self.facts.kind.get(self.inmates[self.moved[-1]])
        if kind == "jail-break":
            self.say("jail-break", "From now on it keeps to the light red spaces.")
        self.land("draw" if kind == "draw" else "plain")

    def nearest_guard(self, within: int) -> str | None:
        """From the inmate who moved last. Ties go to the first guard clockwise from the inmate player."""
        steps = self.facts.distance[self.inmates[self.moved[-1]]]
        near = {
            side: steps[guard["at"]]
            for side, guard in self.guards.items()
            if guard["at"] and steps[guard["at"]] <= within
        }
        return min(near, key=near.__getitem__, default=None)

    def rolled_scuffle(self, roll: int) -> None:
        result = self.facts.scuffle[str(roll)]
        self.say("scuffle", f"It meets a guard, and the roll is {roll}: {result}.")
        if result == "recaptured":
            self.lock_up(self.moved[-1])
        else:
            self.lose_guard(self.nearest_guard(0), result == "hostage")
        self.inmate_lands()

    def lose_guard(self, side: str | None, as_hostage: bool) -> None:
        if side:
            self.guards[side]["at"] = None
            self.guards[side]["hostages" if as_hostage else "killed"] += 1
            self.say("guard-tokens", f"The {side} guard is {'taken hostage' if as_hostage else 'killed'}.")
        else:
            self.say("inmates-draw", "No guard is that near.")

    # Cards

    def odds_reward(self) -> Odds:
        return draw(self.inmate_deck(), "reward")

    odds_secret = odds_reward

    def do_reward(self, card: str) -> None:
        worth = f"{self.facts.card_name[card]}, worth {self.facts.reward[card]}"
        if self.step == "secret":
            self.cards[self.side]["face_down"].append(card)
            self.say(
                "secret-cards",
                f"{self.name} draws {worth}, face down.",
                self.mover,
                f"{self.name} draws an inmate card, face down.",
            )
        else:
            self.cards[self.side]["face_up"].append(card)
            self.say("inmate-cards", f"{self.name} draws {worth}, face up.")
        self.carry_on()

    def odds_card(self) -> Odds:
        return draw(self.deck().elements())

    def do_draw(self, name: str) -> None:
        card = self.facts.cards[name]
        kind, amount = card.inmate if self.side == INMATES else card.guard
        text = card.texts["inmate" if self.side == INMATES else "guard"]
        self.say("inmates-draw" if self.side == INMATES else "draw-card", f"{self.name} draws {card.name}: {text}")
        (self.cards[self.side]["kept"] if kind in ("weapon", "keep") else self.discards).append(name)
        match kind:
            case "summons":
                return self.arrive([self.facts.execute])
            case "advance":
                return self.walk(amount)
            case "riot":
                return self.start_riot(amount)
            case "lock-down":
                return self.lock_down()
            case "again":
                self.again = True
            case "taken" | "killed":
                self.lose_guard(self.side, kind == "taken")
            case "hostage" | "ambush":
                self.lose_guard(self.nearest_guard(amount), kind == "hostage")
            case "caught":
                self.lock_up(self.moved[-1])
            case "dash":
                self.moves_left += amount
        return self.carry_on()

    # The end

    def reason_to_end(self) -> str | None:
        kept = sum(len(own["kept"]) for own in self.cards.values())
        if len(self.discards) + kept >= sum(
            card.copies for card in self.facts.cards.values() if card.players <= self.players
        ):
            return "The last Big House card has been resolved."
        if not any(map(self.tokens_left, self.guards)):
            return "No guard has a token left."
        if all(place in GONE or inmate in self.facts.condemned for inmate, place in self.inmates.items()):
            return "Every block inmate has escaped or died."
        return None

    def count_points(self, reason: str) -> None:
        scores = [self.score(side) for side in self.sides]
        self.say("game-end", reason)
        self.say("points", f"The scores: {listing(f'{side} {score}' for side, score in zip(self.sides, scores))}.")
        self.finish(highest(scores), "points")
