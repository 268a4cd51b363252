"""The rules of the game. Each `say` and `requires` names a rule of docs/rules.md."""

from printkit import engine as pk
from printkit.engine import action, draw_from, requires


class Card(pk.Piece, of="card"):
    price: int


class Trader(pk.Player):
    hand = pk.Hand(Card, room=6)
    stall = pk.Pile(Card)

    @pk.score("Coins")
    def coins(self) -> int:
        return sum(card.price for card in self.stall)

    @pk.counter("Room in hand")
    def room(self) -> int:
        return max(0, self.game.value.hand_limit - len(self.hand))


class NightMarket(pk.Game):
    deck = pk.Deck(Card)
    market = pk.Market(Card, 4)
    discards = pk.Pile(Card, room=1)
    traders = pk.Each(Trader)
    rival: Trader = pk.unset()

    phases = ("trade", "refill")
    steps = {"trade": "turn", "over": "end"}

    def set_up(self) -> None:
        for seat in self.clockwise * self.value.starting_hand:
            self.then(self.draw, seat=seat)
        self.then(self.deal)

    @draw_from("draw", deck, rule="hands")
    def draw(self, card: Card) -> None:
        self.player.hand.add(card)
        self.say("hands", "{name} draws {card}.", card=card)

    @draw_from("refill", deck, rule="market", when=lambda game: game.market.empty)
    def deal(self, card: Card) -> None:
        self.market.add(card)
        self.say("market", f"{card} comes to the market.")
        self.then(self.deal)

    @action("trade", "Take {card}")
    @requires("hand-limit", "{name}'s hand is full.", lambda game: len(game.player.hand) < game.value.hand_limit)
    @requires("take", "The market has no {card}.", card=market)
    def take(self, card: Card) -> None:
        self.player.hand.add(card)
        self.say("take", f"{self.name} takes {card} from the market.")

    @action("trade", "Sell your {card}")
    @requires("sell", "{name} has no {card}.", card=lambda game: game.player.hand)
    def sell(self, card: Card) -> None:
        fee, *sold = self.player.hand.named(card.id)
        self.discards.add(fee)
        self.player.stall.add_all(sold)
        self.say("sell", f"{self.name} pays one {card} as the fee, and sells {len(sold)} more.")

    @action("trade", "Spy on {rival}")
    @requires("spy", "{name} has no Spy.", lambda game: game.player.hand.named("spy"))
    @requires("spy", "Choose a rival who has cards.", rival=lambda game: [other for other in game.others if other.hand])
    def spy(self, rival: Trader) -> None:
        self.rival = rival
        self.discards.add(self.player.hand["spy"])
        self.show(rival.hand, self.seat)
        self.say("spy", "{name} sends a Spy to {rival}, and sees {cards}.", cards=rival.hand)
        self.ask("steal")

    @action("steal", "Steal {card}")
    @requires("spy", "{rival} has no {card}.", card=lambda game: game.rival.hand)
    def steal(self, card: Card) -> None:
        self.player.hand.add(card)
        self.say("spy", "{name} steals {card}.", card=card)

    # What the play page asks for at each step.
    prompts = pk.Prompts({"trade": "{name}: take a card, or play one.", "steal": "{name}: steal a card from {rival}."})

    def carry_on(self) -> None:
        """A turn is over."""
        if self.deck:
            super().carry_on()
        else:
            self.say("end", "The deck is empty. The richest stall wins.")
            self.finish(pk.leaders(self), "empty deck")

    def summary(self) -> pk.Data:
        """Examples may call the scores `coins`."""
        return {"coins": pk.scores(self)}


def rate(game: NightMarket, move: pk.Move) -> float:
    """For the greedy bot: collect what it has most of, and sell when that pays well or the deck runs low."""
    if move.words[0] == "spy":
        return 3
    if move.words[0] not in ("take", "sell", "steal"):
        return 0
    card = game.all(Card)[move.words[1]]
    held = len(game.player.hand.named(card.id))
    if move.words[0] == "sell":
        return (held - 1) * card.price * (9 if len(game.deck) <= 2 * game.players else 0.5)
    return card.price * (1 + held)
