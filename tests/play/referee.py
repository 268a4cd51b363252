"""Asks the referee of a game with rules, as the page does."""

import json
from functools import cache

from printkit.match.saved_game import Log
from printkit.pages.library import Library
from printkit.play.examples import examples_to_try, lessons
from printkit.play.referee.startup import session_for
from printkit.verify.run import run_example
from printkit.verify.verdict import examples_of


@cache
def published(kit):
    """The examples to try, and the lessons."""
    book = Library([kit]).book_of(kit)
    runs = [run_example(example, book) for example in examples_of(book) if not example.hidden]
    return json.loads(json.dumps(examples_to_try(runs, kit))), lessons(runs, kit)


class Page:
    """`frame` and `stored` are those of the last reply that had them."""

    def __init__(self, kit, with_examples=False):
        self.kit = kit
        self.session = session_for({kit.edition: kit}, published(kit)[0] if with_examples else None)
        self.frame = self.stored = None

    def ask(self, do, **request):
        reply = json.loads(self.session.answer(json.dumps({"do": do, **request})))
        self.frame = reply.get("frame", self.frame)
        self.stored = reply.get("stored", self.stored)
        return reply

    def start(self, *seats, companion=False, seed=1):
        self.ask("start", seats=seats, variant=None, edition=None, seed=seed, companion=companion)
        return self.settle()

    def open(self, seats, *moves, **settings):
        log = Log(self.kit.id, len(seats), None, [*seats], [*moves], self.kit.edition, **settings)
        assert "frame" in (reply := self.ask("open", saved=log.text())), reply
        return self

    def at(self, example):
        """The start of a published example, with people in all seats."""
        start = published(self.kit)[0][example]["start"]
        return self.open(["human"] * start["players"], start=start, paper=True)

    def settle(self):
        while self.frame["status"] == "wait":
            assert "frame" in (reply := self.ask("step")), reply
        return self

    def play(self, *moves):
        for move in moves:
            assert "frame" in (reply := self.ask("play", move=move)), reply
        return self

    @property
    def state(self):
        return self.session.match.state

    @property
    def moves(self):
        return self.session.match.log.moves

    def piece(self, component, row):
        return next(each for each in self.frame["pieces"] if (each["component"], each["piece"]) == (component, row))
