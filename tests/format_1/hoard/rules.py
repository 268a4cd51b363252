"""The rules of the game. Each `say` names a rule of docs/rules.md, and every number comes from cards.csv."""

from collections import Counter
from typing import Any

from printkit.engine import SUPPLY, Move, Odds, Placement, State, draw, highest, leftovers, move


class Game(State):
    # Each step of the game, and the rule that refuses a move which does not belong there.
    steps = {"choose": "turn", "draw": "dig", "over": "end"}

    def set_up(self) -> None:
        self.loot: list[str] = []
        self.chests: list[list[str]] = [[] for _ in range(self.players)]
        self.discards: list[str] = []
        self.step = "choose"

    def gold(self, cards: list[str]) -> int:
        return sum(self.kit.pieces("card")[card].number("gold") for card in cards)

    def deck(self) -> list[str]:
        printed = Counter({card.id: card.count for card in self.kit.pieces("card").values()})
        taken = Counter(self.loot + self.discards + [card for chest in self.chests for card in chest])
        return list((printed - taken).elements())

    def offer_choose(self) -> list[Move]:
        return [move("dig"), move("leave")] if self.loot else [move("dig")]

    def refuse_choose(self, move: Move) -> str | None:
        return "leave" if move == "leave" and not self.loot else None

    def do_dig(self) -> None:
        self.say("turn", f"{self.seat_name(self.seat)} digs.")
        self.step = "draw"

    def odds_draw(self) -> Odds:
        return draw(self.deck())

    def do_draw(self, card: str) -> None:
        self.loot.append(card)
        self.say("dig", f"It is {self.kit.pieces('card')[card].name}.")
        if not self.gold([card]):
            self.say("dragon", "The loot is lost.")
            self.end_turn(self.discards)
        elif self.deck():
            self.step = "choose"
        else:
            self.do_leave()

    def do_leave(self) -> None:
        self.say("leave", f"{self.seat_name(self.seat)} leaves with {self.gold(self.loot)} gold.")
        self.end_turn(self.chests[self.seat])

    def end_turn(self, pile: list[str]) -> None:
        pile += self.loot
        self.loot, self.turn = [], self.turn + 1
        self.seat, self.step = (self.seat + 1) % self.players, "choose"
        if not self.deck():
            self.say("end", "The deck is empty. The most gold wins.")
            self.finish(highest([self.gold(chest) for chest in self.chests]), "empty deck")

    def summary(self) -> dict[str, Any]:
        return {"gold": [self.gold(chest) for chest in self.chests]}

    def placements(self) -> list[Placement]:
        piles = {"Loot": self.loot, "Discards": self.discards}
        piles |= {f"{self.seat_name(seat)}'s chest": chest for seat, chest in enumerate(self.chests)}
        placed = [Placement("card", card, zone) for zone, pile in piles.items() for card in pile]
        placed += [Placement("mat", "mat", SUPPLY), Placement("die", "die", SUPPLY)]
        return placed + leftovers(self.kit, placed, "card", SUPPLY, back=True)


def rate(game: Game, move: Move) -> float:
    """For the greedy bot: dig while the expected gain is more than the expected loss."""
    deck = game.deck()
    dragons = sum(not game.gold([card]) for card in deck)
    return game.gold(deck) - dragons * game.gold(game.loot) if move == "dig" else 0
