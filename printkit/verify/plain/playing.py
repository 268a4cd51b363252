"""Plays an example on a table without rules, and checks its pieces and numbers."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import cast

from printkit.engine import Die, Event, Kit, start
from printkit.engine.compile.loading import rules_of, without_rules
from printkit.engine.plain.parsing.phrases import tidied
from printkit.engine.plain.places import Location
from printkit.engine.plain.reading import Reading
from printkit.engine.plain.refusals import PlainRefusal
from printkit.engine.plain.table_game import PlainTable
from printkit.match.recording import inline
from printkit.model.problems import InputError, Problem, Where, fault, suggest
from printkit.pages.examples.captions import fill_placeholders
from printkit.pages.examples.example import Example, PlayEntry
from printkit.pages.rulebook import Rulebook
from printkit.read.yaml_nodes import Node
from printkit.verify.plain.arranging import arrange
from printkit.verify.plain.comparing import mismatch, plain_value
from printkit.verify.plain.dealing import Dealer, uncertain
from printkit.verify.plain.entries import entries
from printkit.verify.result import Run, Step

_MOST_TOLD = 3


def play_plainly(run: Run, kit: Kit, book: Rulebook) -> Iterator[Where]:
    """Yields the line that it is about to play."""
    example = run.example
    _check_form(example, book)
    player = _Player(run, without_rules(kit))
    player.begin()
    for line in example.play:
        yield line.where
        if line.say:
            run.say(player.worded(line.say, line.where))
        elif line.expect:
            player.expect(line.expect)
        else:
            run.steps.append(player.make(line) if line.rule is None else player.refuse(line))
    run.caption = player.worded(example.caption.say, example.caption.where) if example.caption else ""


def _check_form(example: Example, book: Rulebook) -> None:
    if example.origin not in ("setup", "start"):
        raise fault(example.origin_line or example.block.where, "'from' is 'setup' or 'start' here; correct it")
    if example.impossible:
        raise fault(example.impossible.where, "only a rules.py can find a position impossible; take this out")
    if not (example.given or example.play):
        raise fault(example.block.where, "this example checks nothing; add what is 'given', or moves to 'play'")
    for line in (*example.before, *example.play):
        if line.together:
            raise fault(line.where, "without rules, nobody chooses 'together'; list the moves one by one")
        if line.rule and line.rule not in book.rules:
            raise fault(line.where, f"no page defines the rule '{line.rule}'; {suggest(line.rule, book.rules)}")
        if line.rule == "" and not line.because:
            raise fault(line.where, "say why this move is forbidden; add a line below it that starts with 'because:'")


class _Player:
    def __init__(self, run: Run, kit: Kit) -> None:
        self.run = run
        example = run.example
        if example.from_start:
            table = rules_of(kit).blueprint.table(example.players or kit.players[0], example.variant)
            self.game = cast(PlainTable, table.at_turn_of("1"))
        else:
            self.game = cast(PlainTable, start(kit, example.players, example.variant))
        self.rolled: set[str] = set()
        moves = [line.move for line in (*example.before, *example.play)]
        self.dealer = Dealer(self.game, [*moves, *_texts(example.given)])

    def begin(self) -> None:
        run = self.run
        example = run.example
        self.dealer.settle()
        if example.given:
            run.given_places = arrange(self.game, example.given, self.dealer)
            self.rolled = {zone for zone, _ in run.given_places}
        if example.turn:
            try:
                self.game = self.game.at_turn_of(tidied(str(example.turn.value)))
            except LookupError as error:
                raise fault(example.turn.where, str(error)) from None
            self.dealer.game = self.game
        run.given = self.game.copy()
        for line in example.before:
            self.make(line)
        run.first = self.game.copy()

    def make(self, line: PlayEntry) -> Step:
        self._stack_the_deck(line.move)
        before = self.game.copy()
        reading = Reading(is_example=True)
        try:
            events = self.game.make(line.move, reading)
        except PlainRefusal as refusal:
            raise self._cannot(line, refusal, reading) from None
        self.dealer.check_is_certain(reading.relies_on, line.where, before)
        source = before._ledger.zones_by_id().get(reading.source)
        is_drawn = source is not None and source.shuffled and not reading.space
        in_view = [*self._dice(line, reading), *([reading.source] if is_drawn else [])]
        by_chance = self.dealer.settle()
        self.dealer.forget_shuffled()
        # Which pieces are dealt is no part of the example.
        events = [*events, *([Event("", words) for words in reading.summary] or by_chance)]
        return Step(line.move, self.game.copy(), events, reading=reading, in_view=in_view)

    def refuse(self, line: PlayEntry) -> Step:
        """It is the writer who knows that the move is forbidden. What it names must be there all the same."""
        self._stack_the_deck(line.move)
        reading = Reading(is_example=True)
        step = Step(line.move, self.game.copy(), [], line.rule, self.worded(line.because, line.where), reading=reading)
        trial = self.game.copy()
        try:
            trial.make(line.move, reading)
            step.tried = trial
        except PlainRefusal as refusal:
            if not refusal.is_understood:
                raise self._cannot(line, refusal, reading) from None
        self.dealer.check_is_certain(reading.relies_on, line.where)
        ends = [] if reading.space else [reading.target or reading.source]
        step.in_view = [*self._dice(line, reading), *filter(None, ends)]
        return step

    def _stack_the_deck(self, move: str) -> None:
        if self.dealer.unknown_decks:
            reading = Reading(is_example=True)
            with suppress(PlainRefusal):
                self.game.copy().make(move, reading)
            if reading.source in self.dealer.unknown_decks:
                self.dealer.provide(reading.source, move)

    def _cannot(self, line: PlayEntry, refusal: PlainRefusal, reading: Reading) -> InputError:
        """Where a piece is missed among some that were dealt, it would not help to list those."""
        source = self.game._ledger.zones_by_id().get(reading.source)
        if source is not None and not refusal.is_understood and self.dealer.by_chance & {*source}:
            return fault(line.where, f"{refusal.cause.partition(' (')[0]}: {uncertain(Location(source))}")
        return fault(line.where, str(refusal))

    def _dice(self, line: PlayEntry, reading: Reading) -> list[str]:
        """Returns the zones of the dice that a move rolls or reads, and checks that the example says what they show."""
        zones = self.game._ledger.zones_by_id()
        for name in (name for name in reading.dice if name not in self.rolled and line.rule is None):
            if line.move.split()[0].casefold() != "roll":
                raise fault(line.where, f"say first what the dice show; write a move such as 'roll 3 and 5 on {name}'")
            # Whatever they showed until now would contradict the example's caption.
            for earlier in self.run.states:
                cast(Die, earlier._ledger.zones_by_id()[name])._showing = cast(Die, zones[name]).showing
            self.rolled.add(name)
        return reading.dice

    def expect(self, expected: Node) -> None:
        run = self.run
        for entry in entries(expected):
            try:
                wrong = mismatch(self.game, entry, self.dealer)
            except InputError as error:
                run.problems += error.problems
                continue
            if wrong:
                readings = (step.reading for step in run.steps if step.reading and not step.is_refused)
                labels = [each.label for each in readings if entry.key in (each.source, each.target)]
                when = f" (after: {', '.join(labels[-_MOST_TOLD:])})" if labels else ""
                found = f"{wrong.path}: expected {inline(wrong.wanted)}, but the table has {inline(wrong.actual)}"
                advice = "correct the example, or let 'printkit verify --update' do so"
                run.wrong.append(wrong)
                run.problems.append(Problem(wrong.where, f"{found}{when}; {advice}"))

    def worded(self, words: str, where: Where) -> str:
        return fill_placeholders(words, where, self.run.states, [], partial(plain_value, dealer=self.dealer))


def _texts(node: Node | None) -> Iterator[str]:
    if node and isinstance(node.value, dict):
        for key, own in node.value.items():
            yield key
            yield from _texts(own)
    elif node and isinstance(node.value, list):
        yield from (text for own in node.value for text in _texts(own))
    elif node:
        yield str(node.value)
