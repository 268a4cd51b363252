"""The rules of Monster Island: setup, the order of a turn, and the end. See also `bodies` and `attacks`."""

from collections import Counter
from typing import cast

from printkit.engine import (
    Direction,
    action,
    constant,
    draw_from,
    highest,
    listing,
    plural,
    requires,
    roll_off,
    task,
)

from .attacks import Attacks
from .prompts import PROMPTS
from .table import Card, Land, Monster, Table


class MonsterIsland(Attacks):
    steps = {"human": "humans", "build": "joining", "choose": "grow", "grow": "grow", "over": "fifteen"}
    prompts = PROMPTS

    # Setup

    def set_up(self) -> None:
        self.last_round = self.value.round_limit
        self.ask("colour")

    def usual_move(self) -> str | None:
        """Seat 0 starts. Each monster is two large pieces on the coast, and the humans are spread over the island."""
        if self.step == "start" and self.starts:
            return max(self.moves(), key=lambda move: min(map(self.all(Land)[move.words[1]].distance, self.starts)))
        if self.step == "human":
            return self.moves()[len(self.aside) * 97 % len(self.moves())]
        return "add large" if self.step == "build" and self.player.pile else super().usual_move()

    def round_is_over(self) -> bool:
        self.pass_left()
        return self.mover == self.first

    @action("colour", "Play {monster}")
    @requires("choices", "{monster} has been picked already.", lambda game, monster: not monster.in_play)
    def pick(self, monster: Monster) -> None:
        self.colours.append(monster)
        self.say("choices", f"Player {self.seat + 1} picks {monster.id}.")
        self.ask("start" if self.round_is_over() else "colour")

    @action("start", "Start on {at}")
    @requires("starting-places", "{at} is not on the coast.", at=lambda game: game.all(Land).tagged("coast"))
    @requires(
        "starting-places",
        "Another monster starts in that region.",
        lambda g, at: all(at.sector != s.sector for s in g.starts),
    )
    def start(self, at: Land) -> None:
        self.starts.append(at)
        self.say("choices", f"{self.name} will start on {at}.")
        self.then(self.first_player if self.round_is_over() else "start")

    @roll_off("order", Table.die, rule="starting-places")
    def first_player(self) -> None:
        self.first = self.ranking[0]
        self.pass_to(self.first)
        self.ask("human")

    @constant
    def inland(self) -> list[Land]:
        return [at for at in self.all(Land) if not at.tags & {"beach", "blocked"}]

    def room_for_humans(self) -> list[Land]:
        living = set(self.living.spaces)
        counts = Counter(at.sector for at in self.living.spaces)
        full = {sector for sector, count in counts.items() if count >= self.value.region_limit}
        return [at for at in self.inland if at.sector not in full and at not in living]

    @action("human", "Put a human on {at}")
    @requires(
        "human-limits", "{at} must be an empty hex, away from the beach, in a region that has room.", at=room_for_humans
    )
    def human(self, at: Land) -> None:
        self.living.put(self.aside[0], at)
        self.say("humans", f"{self.name} puts a human on {at}.")
        if self.aside:
            self.pass_left()
            self.ask("human")
        else:
            self.pass_to(self.first)
            self.then(self.draw_to_start)

    @draw_from("deal", Table.deck, rule="first-pieces")
    def draw_to_start(self, card: Card) -> None:
        own = self.player
        own.hand.add(card)
        self.say("first-pieces", "{name} draws {card}.", others="{name} draws a card.", card=card)
        if len(own.hand) < self.value.starting_cards:
            self.then(self.draw_to_start)
            return
        own.pile.add_all(own.spares("small")[: self.value.starting_points])
        self.say("first-pieces", f"{self.name} puts {len(own.pile)} small pieces in its reserve.")
        self.ask("build")

    @action("build", "Make the piece on {at} the head")
    @requires("joining", "{name} has no piece on {at}.", at=lambda game: game.player.body.spaces)
    def head(self, at: Land) -> None:
        self.player.head = at
        self.say("head", f"The piece on {at} is {self.name}'s head.")
        if self.round_is_over():
            self.round = 1
            self.begin_turn()
        else:
            self.then(self.draw_to_start)

    # A turn

    def begin_turn(self) -> None:
        own = self.player
        self.turn = self.turn + 1
        for at, amount in own.eggs.items():
            own.spare.add_all(own.laid.at(at))
            self.say("eggs", f"{self.name}'s egg on {at} hatches.")
            for human in [human for human in self.living.spaces if human in at.around]:
                self.kill(human, "eggs")
            self.add_to_pile(amount)
        own.eggs = {}
        self.reshuffle()
        if self.deck and len(own.hand) < self.value.hand_limit:
            self.then(self.draw_card)
        else:
            self.say("draw", f"{self.name} draws no card.")
            self.gain_piece()

    @draw_from("draw", Table.deck, rule="draw")
    def draw_card(self, card: Card) -> None:
        self.player.hand.add(card)
        self.say("draw", "{name} draws {card}.", others="{name} draws a card.", card=card)
        self.reshuffle()
        self.gain_piece()

    def reshuffle(self) -> None:
        if self.discards and not self.deck:
            self.deck.add_all(self.discards)
            self.say("draw", "The discards are shuffled to make a new deck.")

    def gain_piece(self) -> None:
        self.add_to_pile(1)
        self.ask("choose")

    def add_to_pile(self, wanted: int) -> None:
        if gained := self.player.spares("small")[:wanted]:
            self.player.pile.add_all(gained)
            self.say("pile", f"{self.name} adds {plural(len(gained), 'small piece')} to its reserve.")
        if len(gained) < wanted:
            self.say("supply", f"{self.name} has no small piece left in its supply.")

    @action("choose", "Hunt: move, attack and eat")
    def march(self) -> None:
        self.moves_left = moves = self.value.movement - len(self.player.webbed)
        self.say("webs" if self.player.webbed else "movement", f"{self.name} hunts, and has {plural(moves, 'move')}.")
        self.ask("move")

    @action("choose", "Grow")
    def grow(self) -> None:
        self.say("grow", f"{self.name} grows, and gives up the rest of the turn.")
        self.ask("grow")

    @action("grow", "Finish growing")
    def done_growing(self) -> None:
        self.say("grow", f"{self.name} has finished growing.")

    @action(
        "move",
        "Face {direction}, and stop",
        touches=lambda game, way: game.player.head.towards[way],
        ends=lambda game, way: way == game.player.facing,
    )
    def face(self, direction: Direction) -> None:
        self.player.facing = direction
        self.moves_left = 0
        self.used = []
        self.say("facing", f"{self.name}'s head faces {direction}.")
        if self.can(self.attack, self.grab, self.web, self.lay, self.lure):
            self.ask("attack")
        else:
            self.then(self.after_attacks)

    @task("after-attacks")
    def after_attacks(self) -> None:
        own = self.player
        ahead = self.ahead
        self.used = []
        self.check_win()
        if ahead in self.living.spaces or ahead in self.dead.spaces or set(own.body.at(ahead)) & set(own.holding):
            self.ask("eat")
        else:
            self.may_discard()

    @property
    def ahead(self) -> Land | None:
        return self.player.head.towards[self.player.facing]

    @action("eat", "Eat the human", touches=lambda g: g.ahead, refused_at=("discard", "eat", "It is too late to eat."))
    def eat(self) -> None:
        own = self.player
        at = cast(Land, self.ahead)
        if at in self.living.spaces:
            own.eaten.add(self.unpin(at))
        elif at in self.dead.spaces:
            own.eaten.add(self.dead.at(at)[0])
        else:
            own.eaten.add(own.let_go(own.body.at(at)[0]))
            self.say("held-humans", "The tentacle lets go of its human.")
        self.say("eat", f"{self.name} eats the human on {at}, and now has {len(own.eaten)} in its belly.")
        self.check_win()
        self.may_discard()

    @action("eat", "Do not eat")
    def fast(self) -> None:
        self.say("eat", f"{self.name} does not eat.")
        self.may_discard()

    def may_discard(self) -> None:
        if self.player.hand:
            self.ask("discard")

    @action("discard", "Discard {card}")
    @requires("discard", "{name} does not hold {card}.", card=lambda game: game.player.hand)
    def discard(self, card: Card) -> None:
        self.discards.add(card)
        self.say("discard", f"{self.name} discards {card}.")

    @action("discard", "Keep every card")
    def keep(self) -> None:
        self.say("discard", f"{self.name} keeps every card.")

    # The end of a turn, and of the game

    def carry_on(self) -> None:
        self.spare_webs.add_all(self.player.webbed)
        if not (self.living or self.dead or any(monster.held for monster in self.colours)):
            self.last_round = min(self.last_round, self.round + self.value.last_rounds)
        if self.round_is_over():
            self.humans_flee()
            if self.round >= self.last_round:
                self.count_up()
                return
            self.round += 1
        self.begin_turn()

    def count_up(self) -> None:
        scores = [*map(self.score, self.colours)]
        told = listing(f"{monster} {score}" for monster, score in zip(self.colours, scores))
        self.say("time-limit", f"Round {self.round} was the last. The scores: {told}.")
        self.finish(highest(scores), "points")

    def humans_flee(self) -> None:
        """Row by row, each takes the first way, clockwise from east, to an empty hex that no monster is next to."""
        pieces = self.occupied().keys()
        living = self.living.spaces
        scared = [at for at in living if not pieces.isdisjoint(at.around) and at not in self.webs.spaces]
        for at in sorted(scared, key=lambda at: at.spot[::-1]):
            safe = (to for to in at.towards.values() if to and to not in living and pieces.isdisjoint([to, *to.around]))
            if to := next(safe, None):
                self.living.put(self.living.at(at)[0], to)
                self.say("fleeing", f"The human on {at} runs to {to}.")

    def check_win(self) -> None:
        if len(self.player.eaten) >= self.value.humans_to_win:
            self.say("fifteen", f"{self.name} has {len(self.player.eaten)} humans, and wins.")
            self.finish([self.seat], f"{self.value.humans_to_win} humans")
