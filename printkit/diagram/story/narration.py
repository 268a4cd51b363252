"""Narrates a played example: its moves, events and refusals become a few beats."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from printkit.diagram.story.beats import Beat, Sentence, join_beats
from printkit.diagram.story.mid_move import table_at_event, table_mid_move, with_state_of
from printkit.diagram.story.move_spots import MoveSpots
from printkit.diagram.story.plain_spots import spots_in_view
from printkit.diagram.story.setting import setting_of
from printkit.diagram.story.wording import Wording
from printkit.engine import CHANCE, Event
from printkit.engine.state.events import Transfer
from printkit.engine.state.simultaneous import is_together
from printkit.engine.view.readings import attempt
from printkit.pages.examples.table_view import Item, TableSpot, TableView, table_of
from printkit.pages.rulebook import Rulebook
from printkit.playtest.watchdog import running
from printkit.verify.result import Run, Step

# What fits under a picture on a phone.
_MOST_LETTERS = 210
_FEW_LETTERS = 60
_GOES_ON = re.compile(r"It (?!is .* turn)")


@dataclass
class Story:
    """A narrated example. `beats[0]` is the position at the start.

    If the example has a caption, `whole` is all of it as one beat. `setting` holds what `given` added to the
    usual setup. `has_together` says whether the players choose at once in it.
    """

    beats: list[Beat]
    whole: Beat | None
    setting: list[TableSpot]
    has_together: bool


_stories: WeakKeyDictionary[Run, Story] = WeakKeyDictionary()


def story_of(run: Run, book: Rulebook) -> Story:
    """Each run is narrated once, and the site and the printed books share the result."""
    if run not in _stories:
        with running(book.kit):
            _stories[run] = _Narrator(run, book).story()
    return _stories[run]


class _Part(NamedTuple):
    """A beat, and the index of a step in it."""

    beat: Beat
    step: int


class _Narrator:
    def __init__(self, run: Run, book: Rulebook) -> None:
        assert run.first
        self.run = run
        self.book = book
        self.say = book.kit.say
        self.states = run.states
        self.tables = [table_of(run.first, run.seat)]
        for step in run.steps:
            self.tables.append(self.tables[-1] if step.is_refused else table_of(step.state, run.seat))
        self.wording = Wording(run, self.tables)
        self.spots = MoveSpots(run, self.tables)

    def story(self) -> Story:
        run = self.run
        start = self.tables[0]
        beats = [
            Beat([start], 0, [self.wording.of_event(event, start) for event in run.opening if self.wording.text(event)])
        ]
        if 0 in run.said:
            beats[0].sentences = [self.wording.of_writer(run.said[0], [start])]
        first = 0
        for end, step in enumerate(run.steps, 1):
            if step.is_refused:
                beats += [*self._merged(first, end - 1), self._refusal(end - 1)]
                if end in run.said:
                    beats[-1].sentences.append(self.wording.of_writer(run.said[end], beats[-1].tables))
            elif end in run.said:
                beats.append(join_beats([beat for index in range(first, end) for beat in self._move(index)]))
                beats[-1].sentences = [self.wording.of_writer(run.said[end], beats[-1].tables)]
            else:
                continue
            first = end
        beats += self._merged(first, len(run.steps))
        whole = (
            replace(join_beats(beats), sentences=[self.wording.of_writer(run.caption, self.tables)])
            if run.caption
            else None
        )
        if whole and not whole.is_still:
            # Marks that the caption does not explain would confuse the reader.
            whole.touched = []
            places = [spot[:2] for spot in whole.called_out]
            whole.crossed = [spot for spot in whole.crossed if spot[:2] in places or not places or run.is_plain]
        if whole and 0 not in run.said:
            beats[0].sentences = [self.wording.of_writer(run.caption, self.tables[::-1])]
        movers = [state.seat for step, state in zip(run.steps, self.states) if not step.is_refused]
        movers.append(self.states[-1].seat)
        for beat in beats:
            beat.named = self.wording.named_in(beat, movers[beat.moves if beat.refused else max(beat.moves - 1, 0)])
        if whole:
            whole.named = self.wording.named_in(whole, movers[0])
        return Story(beats, whole, setting_of(run, start), any(map(is_together, self.states[:-1])))

    def _merged(self, first: int, end: int) -> list[Beat]:
        """Returns the beats of these steps, merged within each turn.

        First a move absorbs its rolls and draws. Then it absorbs its repeats, and moves that change nothing visible.
        """
        parts = [_Part(beat, index) for index in range(first, end) for beat in self._move(index)]
        states = self.states
        steps = self.run.steps

        def is_outcome(earlier: _Part, later: _Part) -> bool:
            return states[later.step].actor == CHANCE and not steps[earlier.step].choices

        def goes_on(earlier: _Part, later: _Part) -> bool:
            repeats = _kind_of(steps[earlier.step]) == _kind_of(steps[later.step])
            quiet = earlier.beat.is_still or (later.beat.is_still and later.beat.length < _FEW_LETTERS)
            same_seat = states[earlier.step].seat == states[later.step].seat
            if steps[earlier.step].choices or steps[later.step].choices:
                return False
            return same_seat and (repeats or quiet) and not (earlier.beat.dice and later.beat.dice)

        for belongs in (is_outcome, goes_on):
            kept = parts[:1]
            for part in parts[1:]:
                last = kept[-1]
                same_turn = states[last.step].turn == states[part.step].turn
                both = join_beats([last.beat, part.beat])
                if same_turn and belongs(last, part) and both.length <= _MOST_LETTERS:
                    kept[-1] = _Part(both, last.step if belongs is is_outcome else part.step)
                else:
                    kept.append(part)
            parts = kept
        return [part.beat for part in parts]

    def _move(self, index: int) -> list[Beat]:
        """Returns one beat for a move, or several if its events are too long for one."""
        step = self.run.steps[index]
        if is_together(self.states[index]):
            return [self._together(index)]
        before = self.tables[index]
        after = self.tables[index + 1]
        label, touched = self._label_and_spots(index)
        events = [event for event in step.events if self.wording.text(event)]
        beats = [Beat([before], self._moves_played(index + 1), touched=touched, dice=self.spots.dice(index))]
        beats[0].reaches = [] if step.reading else self.spots.reaches(index, touched)
        beats[0].in_view = spots_in_view(step, before)
        beats[0].in_view += self.spots.pawn_beside(index, [spot for spot in touched if spot.item])
        beats[0].visitors = [item for item in self.spots.put_down(index) if item.on and not _stands(item, after)]
        # A sentence about "it" stays with the one that says who that is.
        starts = [n for n, event in enumerate(events) if not n or not _GOES_ON.match(self.wording.text(event))]
        for number, end in pairwise([*starts, len(events)]):
            own = events[number:end]
            told = Beat([before], beats[0].moves, [self.wording.of_event(event, after, touched) for event in own])
            told.rules = [event.rule for event in own if event.rule]
            told.transfers = _transfers(step.events, own[0] if number else None, next(iter(events[end:]), None))
            # A few last words, such as whose turn it is, make no step of their own.
            is_tail = end == len(events) and told.length < _FEW_LETTERS / 2
            both = join_beats([beats[-1], told])
            if both.length <= _MOST_LETTERS or not number or is_tail:
                beats[-1] = both
            else:
                told.tables = [self._table_after(index, events[:number], events[number:])]
                beats[-1].tables.append(told.tables[0])
                beats.append(told)
        beats[-1].tables.append(after)
        if not events:
            beats[0].sentences = [label._replace(words=(*label.words, "."))]
            beats[0].transfers = _transfers(step.events, None, None)
        return beats

    def _table_after(self, index: int, told: Sequence[Event], untold: Sequence[Event]) -> TableView:
        """Returns the table when only the first events of a move have happened."""
        step = self.run.steps[index]
        table = table_mid_move(self.tables[index], self.tables[index + 1], told, untold)
        if step.reading:
            return table
        number = next(number for number, event in enumerate(step.events) if event is told[-1])
        moment = table_at_event(self.states[index], step.move, number, self.run.seat)
        return with_state_of(moment, table) if moment else table

    def _together(self, index: int) -> Beat:
        """Returns one beat for choices that are made at once. Only events tell of them, as a move may be a secret."""
        events = [event for event in self.run.steps[index].events if self.wording.text(event)]
        tables = self.tables[index : index + 2]
        sentences = [self.wording.of_event(event, tables[1])._replace(moved=frozenset()) for event in events]
        sentences = sentences or [Sentence((self.say("Everyone has chosen."),))]
        rules = [event.rule for event in events]
        choosers = [*self.run.steps[index].choices]
        return Beat(tables, self._moves_played(index + 1), sentences, rules, choosers=choosers)

    def _refusal(self, index: int) -> Beat:
        step = self.run.steps[index]
        table = self.tables[index]
        label, touched = self._label_and_spots(index)
        rule = self.book.rules[step.refused_by] if step.refused_by else None
        reason = self.say(step.because or step.reason or (f"{rule.plain_title}." if rule and not rule.hidden else ""))
        tried = (": ", *label.words, ". ") if step.state.actor is not None and self._is_choice(step) else (". ",)
        why = self.wording.of_text(reason, table, touched)
        sentence = Sentence((self.say("Not allowed"), *tried, *why.words), numbers=label.numbers + why.numbers)
        # The cross goes on the space that the move names, or else on the piece that the reason is about.
        crossed = sorted(
            touched, key=lambda spot: (bool(spot.item), not spot.item or table.title(spot.item) not in reason)
        )[:1]
        rules = [rule.slug] if rule else []
        beat = Beat([table], self._moves_played(index), [sentence], rules, touched, crossed, refused=True)
        beat.in_view = spots_in_view(step, table)
        beat.aims = [
            (spot, goal) for spot in crossed for goal in beat.in_view if spot.item and spot.region != goal.region
        ]
        beat.in_view += self.spots.pawn_beside(index, touched)
        beat.tried = self.spots.put_down(index)
        if beat.tried:
            beat.crossed = []
        return beat

    @staticmethod
    def _is_choice(step: Step) -> bool:
        """Whether a player could have tried this move, unlike a roll or a draw."""
        return bool(step.reading or attempt(step.state, step.move))

    def _moves_played(self, steps: int) -> int:
        return sum(not step.is_refused for step in self.run.steps[:steps])

    def _label_and_spots(self, index: int) -> tuple[Sentence, list[TableSpot]]:
        label, touched = self.spots.label_and_spots(index)
        return self.wording.of_text(self.say(label), self.tables[index], touched), touched


def _transfers(events: Sequence[Event], first: Event | None, end: Event | None) -> list[Transfer]:
    """Returns the steps that pieces took from the `first` event until the `end` one. None sets no limit."""
    places = {id(event): number for number, event in enumerate(events)}
    own = events[places.get(id(first), 0) : places.get(id(end), len(events))]
    return [transfer for event in own for transfer in event.transfers]


def _kind_of(step: Step) -> tuple[str, ...]:
    """Moves of one kind are told together. Most plain moves have the same verb, so their ends count too."""
    ends = (step.reading.source, step.reading.target) if step.reading else ()
    return step.move.split()[0], *ends


def _stands(rider: Item, table: TableView) -> bool:
    return rider.id in table.items and table.items[rider.id].on == rider.on
