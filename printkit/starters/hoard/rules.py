"""The rules of the game. Each `say` names a rule of docs/rules.md, and every number comes from cards.csv."""

from printkit import engine as pk
from printkit.engine import Data, Deck, Game, Move, PerSeat, Piece, Pile, action, draw_from, requires


class Card(Piece, of="card"):
    gold: int


def gold(cards: Pile[Card] | Deck[Card]) -> int:
    return sum(card.gold for card in cards)


class Hoard(Game):
    deck = Deck(Card)
    loot = Pile(Card)
    chests = PerSeat(Pile(Card))
    discards = Pile(Card, room=1)

    phases = ("choose",)
    # The rule that refuses a move which does not belong to the step.
    steps = {"choose": "turn", "over": "end"}

    @action("choose", "Dig", touches=deck)
    def dig(self) -> None:
        self.say("turn", f"{self.name} digs.")
        self.then(self.draw)

    @draw_from("draw", deck, rule="dig")
    def draw(self, card: Card) -> None:
        self.loot.add(card)
        self.say("dig", f"It is {card}.")
        if not card.gold:
            self.discards.add_all(self.loot)
            self.say("dragon", "The loot is lost.")
        elif self.deck:
            self.ask("choose")
        else:
            self.leave()

    @action("choose", "Leave with the loot", touches=loot)
    @requires("leave", "{name} has not dug yet.", lambda game: game.loot)
    def leave(self) -> None:
        worth = gold(self.loot)
        self.chests[self.seat].add_all(self.loot)
        self.say("leave", f"{self.name} leaves with {worth} gold.")

    def carry_on(self) -> None:
        """A turn is over."""
        if self.deck:
            super().carry_on()
        else:
            self.say("end", "The deck is empty. The most gold wins.")
            self.finish(pk.leaders(self), "empty deck")

    @pk.score("Gold")
    def gold_in_chest(self, seat: int) -> int:
        return gold(self.chests[seat])

    @pk.counter("Gold in the loot")
    def gold_at_risk(self) -> int:
        return gold(self.loot)

    def summary(self) -> Data:
        """Examples may call the scores `gold`."""
        return {"gold": pk.scores(self)}


def rate(game: Hoard, move: Move) -> float:
    """For the greedy bot: dig while the expected gain is more than the expected loss."""
    dragons = sum(not card.gold for card in game.deck)
    return gold(game.deck) - dragons * gold(game.loot) if move == "dig" else 0
