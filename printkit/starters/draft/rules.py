"""The rules of the game. Each `say` and `requires` names a rule of docs/rules.md."""

from typing import Literal

from printkit import engine as pk
from printkit.engine import action, draw_from, effect, requires, score, task, trigger

SECTIONS = ("drums", "strings", "winds")


class Card(pk.Piece, of="card"):
    section: Literal["drums", "strings", "winds", "voice"]
    fee: int
    stars: int
    bonus: int
    per: Literal["drums", "strings", "winds", "trio"] | None
    effect: pk.Effects


class Coin(pk.Piece, of="coin"):
    pass


def count(band: list[Card], what: str) -> int:
    """The musicians of one section, or the trios. A voice fills any one place in a trio."""
    if what != "trio":
        return sum(card.section == what for card in band)
    sizes = [count(band, section) for section in SECTIONS]
    for _ in range(count(band, "voice")):
        sizes[sizes.index(min(sizes))] += 1
    return min(sizes)


def stars(band: list[Card]) -> int:
    return sum(card.stars + (card.bonus * count(band, card.per) if card.per else 0) for card in band)


class Leader(pk.Player):
    hand = pk.Hand(Card, room=6)
    band = pk.Pile(Card, room=6)
    purse = pk.Purse(Coin)


class BrambleBand(pk.Game):
    deck = pk.Deck(Card)
    discards = pk.Pile(Card, room=1)
    bank = pk.Bank(Coin, limited=True)
    leaders = pk.Each(Leader)
    night: int = pk.counter("Night", 1)

    phases = ("choose", "pass_hands")
    steps = {"choose": "choose", "over": "end"}
    prompts = pk.Prompts({"choose": "{name}: tap a musician, to hire or to discard. Everyone chooses at once."})

    def set_up(self) -> None:
        for leader in self.leaders:
            leader.purse.gain(self.value.starting_coins)
        self.say("coins", f"Everyone takes {self.value.starting_coins} coins.")
        self.deal_hands()

    def deal_hands(self) -> None:
        for seat in self.clockwise * self.value.hand_size:
            self.then(self.deal, seat=seat)

    @draw_from("deal", deck, rule="hands")
    def deal(self, card: Card) -> None:
        self.player.hand.add(card)
        self.say("hands", "{name} is dealt {card}.", card=card)

    # A turn

    @action("choose", "Hire {card}", together=True)
    @requires("choose", "{name} does not hold {card}.", card=lambda game: game.player.hand)
    @requires("hire", "{name} cannot pay the fee.", lambda game, card: card.fee <= game.player.purse.amount)
    def hire(self, card: Card) -> None:
        self.player.band.add(card)
        self.player.purse.pay(card.fee)
        self.say("hire", f"{self.name} hires {card} for {pk.plural(card.fee, 'coin') if card.fee else 'nothing'}.")
        self.then(self.welcome, card)

    @action("choose", "Busk, and discard {card}", together=True)
    @requires("choose", "{name} does not hold {card}.", card=lambda game: game.player.hand)
    def busk(self, card: Card) -> None:
        self.discards.add(card)
        earned = self.player.purse.gain(self.value.busking)
        self.say("busk", f"{self.name} discards {card}, and busks for {pk.plural(earned, 'coin')}.")
        self.then(self.on_busk)
        self.then(self.on_rival_busk)

    @task
    def pass_hands(self) -> None:
        if self.player.hand:
            side, steps = ("left", 1) if self.night % 2 else ("right", -1)
            pk.pass_around([leader.hand for leader in self.leaders], steps)
            self.say("pass", f"The hands pass to the {side}.")

    def carry_on(self) -> None:
        """A turn is over."""
        if self.player.hand:
            self.begin_turn()
        elif self.night < self.value.nights:
            self.night += 1
            self.say("nights", f"Night {self.night} begins.")
            self.deal_hands()
        else:
            self.say("end", "The last night is over. The most applause wins.")
            self.finish(pk.leaders(self), "last night")

    # The words that the `effect` column of cards.csv may use

    @effect("gain {amount} coin(s)")
    def gain(self, card: Card, amount: int) -> None:
        earned = self.player.purse.gain(amount)
        self.say("effects", f"{self.name} gains {pk.plural(earned, 'coin')} from {card}.")

    @task
    def welcome(self, card: Card) -> None:
        if card.section == "voice":
            self.say("voice", f"{card} can fill any place in a trio.")
        pk.resolve(self, card)
        self.on_hire(card)

    @trigger("when you hire another card")
    def on_hire(self, hired: Card) -> list[Card]:
        return [card for card in self.player.band if card is not hired]

    @trigger("when you busk")
    def on_busk(self) -> list[Card]:
        return list(self.player.band)

    @trigger("when a rival busks")
    def on_rival_busk(self) -> list[Card]:
        return [card for rival in self.leaders if rival is not self.player for card in rival.band]

    # The applause

    @score("Band")
    def band_score(self, seat: int) -> dict[str, int]:
        return self.applause(seat, list(self.leaders[seat].band))

    def applause(self, seat: int, band: list[Card]) -> dict[str, int]:
        rivals = [list(leader.band) for leader in self.leaders if leader.seat != seat]
        solos = sum(all(count(band, section) > count(rival, section) for rival in rivals) for section in SECTIONS)
        return {
            "Stars": stars(band),
            "Trios": count(band, "trio") * self.value.trio_points,
            "Solos": solos * self.value.solo_points,
        }

    @score("Tips")
    def tips(self, seat: int) -> int:
        return self.leaders[seat].purse.amount // self.value.coins_per_point


def rate(game: BrambleBand, move: pk.Move) -> float:
    """For the greedy bot: the points that a choice brings now, and a guess at what it will bring later."""
    value, band = game.value, list(game.player.band)
    turns_left = len(game.player.hand) - 1 + (value.nights - game.night) * value.hand_size
    # A coin is worth most while there are turns left in which to spend it.
    coin = 1 / value.coins_per_point + (0.5 if game.player.purse.amount < 2 * turns_left else 0)
    if move.words[0] == "busk":
        return coin * (value.busking + sum(income(card) for card in band if "you busk" in card.effect))
    (card,) = pk.arguments_of(game, move)
    now = sum(game.applause(game.seat, [*band, card]).values()) - sum(game.applause(game.seat, band).values())
    later = card.bonus * turns_left / (4 if card.per == "trio" else 3)
    if turns_left > 1 and count(band, card.section) == count(band, "trio") == count([*band, card], "trio"):
        later += value.trio_points / 3
    times = turns_left * (0.6 if "hire" in card.effect else 0.3) if ":" in card.effect else 1
    return now + later + coin * (income(card) * times - card.fee)


def income(card: Card) -> int:
    """The coins that a card's effect names."""
    return sum(int(word) for word in card.effect.split() if word.isdecimal())
