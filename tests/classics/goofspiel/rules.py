"""Goofspiel: all bid a card at once for a prize. The highest bid takes it, and a tie discards it."""

from printkit import engine as pk


class Prize(pk.Piece, of="prize"):
    rank: int


class Bid(pk.Piece, of="bid"):
    rank: int


class Bidder(pk.Player):
    hand = pk.Hand(Bid)
    bids = pk.Pile(Bid)
    prizes = pk.Pile(Prize)

    @pk.score("Prizes")
    def points(self):
        return sum(prize.rank for prize in self.prizes)


class Goofspiel(pk.Game):
    deck = pk.Deck(Prize)
    spare = pk.Supply(Bid)
    offer = pk.Pile(Prize)
    bidders = pk.Each(Bidder)
    phases = ("deal", "bid", "award")
    steps = {"over": "end"}

    def set_up(self):
        for bidder in self.bidders:
            bidder.hand.add_all(self.spare[bid.id] for bid in self.all(Bid))

    @pk.draw_from("deal", deck, rule="prize")
    def deal(self, prize: Prize):
        self.offer.add(prize)

    @pk.action("bid", together=True)
    @pk.requires("bid", "{name} has used the {card}.", card=lambda game: game.player.hand)
    def bid(self, card: Bid):
        self.player.bids.add(card)

    @pk.task
    def award(self):
        best, *tied = pk.highest([bidder.bids[-1].rank for bidder in self.bidders])
        (self.box if tied else self.bidders[best].prizes).add_all(self.offer)
        if not self.deck:
            self.finish(pk.leaders(self), "no prizes")
