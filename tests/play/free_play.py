"""Asks a free table's referee as the page does."""

import json
from functools import cache

import printkit
from printkit.play.referee.startup import session_for
from tests.support import ROOT

BAZAAR = ROOT / "tests/play/bazaar"
TABLES = [BAZAAR, ROOT / "printkit/starters/table", ROOT / "tests/tables/puffin-post", ROOT / "tests/tables/bee-line"]
loaded = cache(printkit.load)


class Table:
    """`heard` has every reply, as it reaches the page."""

    def __init__(self, kit, examples=None):
        self.session = session_for({kit.edition: kit}, examples)
        self.heard = []

    @classmethod
    def started(cls, kit, players=2, seed=1, variant=None, expansions=()):
        table = cls(kit)
        settings = {"variant": variant, "edition": None, "seed": seed, "companion": False, "expansions": expansions}
        assert "frame" in table.ask("start", seats=["human"] * players, **settings), table.heard
        table.ask("reveal")
        return table

    @property
    def state(self):
        return self.session.match.state

    def ask(self, name, **request):
        reply = json.loads(self.session.answer(json.dumps({"do": name, **request})))
        reply.pop("stored", None)
        self.frame = reply.get("frame") or getattr(self, "frame", None)
        self.heard.append(reply)
        return reply

    def pieces(self, zone, row=...):
        return [
            f"p:{each['id']}" for each in self.frame["pieces"] if each["zone"] == zone and row in (..., each["piece"])
        ]

    def offer(self, thing):
        return self.ask("pick", things=[thing] if thing else [])["offer"]

    def labels(self, thing):
        return [action["label"] for action in self.offer(thing)["actions"]]

    def do(self, thing, wanted, value="1"):
        """`wanted` is a button's label, or the thing to touch."""
        actions = self.offer(thing)["actions"]
        keys = [each["key"] for each in actions if wanted in (each["label"], each.get("target"))]
        assert keys, f"'{wanted}' is not among {[each['label'] for each in actions]}"
        return self.ask("handle", held=thing, key=keys[0], value=value)

    def wander(self, rng):
        """Picks things up by touch or by button until it can make a move. Returns the offer, action and reply."""
        while True:
            if self.frame["status"] == "pass":
                self.ask("reveal")
            zones = sorted({piece["zone"] for piece in self.frame["pieces"]})
            offer = self.offer(rng.choice(self.pieces(rng.choice(zones))) if zones and rng.random() < 0.6 else None)
            while offer["actions"] and "picks" in (action := _any_action(offer, rng)):
                offer = self.offer(action["picks"])
            if offer["actions"]:
                value = rng.choice(["7", "bee"] if (offer["field"] or {}).get("kind") == "text" else "1112")
                return offer, action, self.ask("handle", held=offer["held"], key=action["key"], value=value)


def _any_action(offer, rng):
    """A board's many spaces count as one choice."""
    kinds = {}
    for action in offer["actions"]:
        kinds.setdefault(action["key"].partition("/")[0], []).append(action)
    return rng.choice(rng.choice([*kinds.values()]))
