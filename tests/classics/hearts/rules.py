"""One hand of Hearts. The direction of passing is drawn at random."""

from printkit import engine as pk

WAYS = {"none": 0, "left": 1, "across": 2, "right": 3}


class Card(pk.Piece, of="card"):
    suit: str
    rank: int
    points: int


class Hand(pk.Player):
    cards = pk.Hand(Card)
    passing = pk.Hand(Card)
    taken = pk.Pile(Card)


class Hearts(pk.Game):
    deck = pk.Deck(Card)
    trick = pk.Pile(Card)
    hands = pk.Each(Hand)
    way: str = "none"
    is_broken: bool = False
    steps = {"over": "end"}

    @pk.score("Penalty points", lowest_wins=True)
    def penalty(self, seat):
        """Whoever takes all 26 gives them to everyone else."""
        taken = [sum(card.points for card in hand.taken) for hand in self.hands]
        return 26 - taken[seat] if 26 in taken else taken[seat]

    def set_up(self):
        self.then(self.way_to_pass)
        for seat in self.clockwise * 13:
            self.then(self.deal, seat=seat)
        self.then(self.exchange)

    @pk.draw_from("way", lambda game: list(WAYS), rule="pass")
    def way_to_pass(self, way: str):
        self.way = way

    @pk.draw_from("deal", deck, rule="deal")
    def deal(self, card: Card):
        self.player.cards.add(card)

    @pk.task
    def exchange(self):
        for _ in range(3 if WAYS[self.way] else 0):
            self.ask("pass")
        self.then(self.deliver)

    @pk.action("pass", together=True)
    @pk.requires("pass", "{name} has no {card}.", card=lambda game: game.player.cards)
    def pass_card(self, card: Card):
        self.player.passing.add(card)

    @pk.task
    def deliver(self):
        pk.pass_around([hand.passing for hand in self.hands], WAYS[self.way])
        for hand in self.hands:
            hand.cards.add_all(hand.passing)
        self.pass_to(next(hand.seat for hand in self.hands if hand.cards.named("2c")))

    def carry_on(self):
        """A turn is a trick, and the mover leads."""
        if not self.player.cards:
            return self.finish(pk.leaders(self), "last trick")
        self.begin_turn()
        for seat in self.clockwise:
            self.ask("play", seat)
        return self.then(self.take_trick)

    def holds_only(self, test):
        return all(map(test, self.player.cards))

    def follows_suit(self, card):
        led = self.trick and self.trick[0].suit
        return not led or card.suit == led or self.holds_only(lambda other: other.suit != led)

    def spares_first_trick(self, card):
        return self.turn > 1 or not card.points or self.holds_only(lambda other: other.points)

    def may_lead(self, card):
        is_free = self.trick or self.is_broken or card.suit != "hearts"
        return is_free or self.holds_only(lambda other: other.suit == "hearts")

    @pk.action("play")
    @pk.requires("play", "{name} has no {card}.", card=lambda game: game.player.cards)
    @pk.requires("first", "The two of clubs leads.", lambda game, card: game.turn > 1 or game.trick or card.id == "2c")
    @pk.requires("follow", "{name} must follow suit.", follows_suit)
    @pk.requires("first", "No points on the first trick.", spares_first_trick)
    @pk.requires("break", "Hearts are not yet broken.", may_lead)
    def play_card(self, card: Card):
        self.trick.add(card)
        self.is_broken |= card.points > 0

    @pk.task
    def take_trick(self):
        (best,) = pk.highest([card.rank * (card.suit == self.trick[0].suit) for card in self.trick])
        self.pass_to(self.clockwise[best])
        self.player.taken.add_all(self.trick)
