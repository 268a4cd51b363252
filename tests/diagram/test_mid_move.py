"""Looking into the middle of a move."""

from printkit.diagram.story.mid_move import table_at_event
from tests.starters import folder_game, played

RULES = """
class Wary(Game):
    cards = Supply(Card)
    laid = Pile(Card)
    phases = ("turn",)
    steps = {"turn": "turn", "over": "end"}

    @action("turn")
    def lay(self):
        self.laid.add(self.cards["ace"])
        self.say("turn", "An ace.")
        self.copy()
        self.laid.add(self.cards["king"])
        self.say("turn", "A king.")
"""


def test_rules_that_copy_the_game_can_be_pictured(here):
    table = table_at_event(played(folder_game(RULES)), "lay", 0, None)
    assert [item.face[1] for item in table.items.values() if item.zone == "laid"] == ["ace"]
