"""Tells a played example to people: its moves, events and refusals become a few beats."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from printkit.diagram.beats import Beat, Sentence, Words, joined
from printkit.engine import CHANCE, Event
from printkit.engine.view.readings import attempt, dice_thrown, dice_to_roll
from printkit.pages.captions import CALL_OUT, title
from printkit.pages.library import Book
from printkit.pages.table_view import OPEN_HANDS, Item, Look, Spot, Table, changes, table_of
from printkit.playtest.watchdog import running
from printkit.verify.run import Run, Step

# What fits under a picture on a phone.
_MOST_LETTERS, _FEW_LETTERS = 210, 60
_COORDINATE = re.compile(r"((?<![\w-])(?=[\w-]*\d)(?!\d+(?![\w-]))\w+(?:-\w+)*)")
_GOES_ON, _HANDS_OVER = re.compile(r"It (?!is .* turn)"), re.compile(r"\b(turn|is next)\.$")
_TOLD = ("track", "dice")


@dataclass
class Story:
    """`beats[0]` is the position at the start. `whole` is the example at a glance, if it has a caption.

    `setting` are the pieces that it was given besides the usual setup.
    """

    beats: list[Beat]
    whole: Beat | None
    setting: list[Spot]


def story_of(run: Run, book: Book) -> Story:
    with running(book.kit):
        return _Narrator(run, book).story()


class _Part(NamedTuple):
    """A beat, and the index of a step in it."""

    beat: Beat
    step: int


class _Narrator:
    def __init__(self, run: Run, book: Book) -> None:
        assert run.first
        self.run, self.book, self.say = run, book, book.kit.say
        self.states = run.states
        self.tables = [table_of(run.first, run.seat)]
        for step in run.steps:
            self.tables.append(self.tables[-1] if step.refused_by else table_of(step.state, run.seat))

    def story(self) -> Story:
        run, start = self.run, self.tables[0]
        beats = [Beat([start], 0, [self._told(event, start) for event in run.opening if self._text(event)])]
        if 0 in run.said:
            beats[0].sentences = [self._written(run.said[0], [start])]
        first = 0
        for end, step in enumerate(run.steps, 1):
            if step.refused_by:
                beats += [*self._merged(first, end - 1), self._refusal(end - 1)]
                if end in run.said:
                    beats[-1].sentences.append(self._written(run.said[end], beats[-1].tables))
            elif end in run.said:
                beats.append(joined([beat for index in range(first, end) for beat in self._move(index)]))
                beats[-1].sentences = [self._written(run.said[end], beats[-1].tables)]
            else:
                continue
            first = end
        beats += self._merged(first, len(run.steps))
        whole = replace(joined(beats), sentences=[self._written(run.caption, self.tables)]) if run.caption else None
        if whole and not whole.is_still:
            # A mark that the caption does not explain would only puzzle.
            whole.touched, whole.named = [], []
            places = [spot[:2] for spot in whole.called_out]
            whole.crossed = [spot for spot in whole.crossed if spot[:2] in places or not places]
        if whole and 0 not in run.said:
            beats[0].sentences = [self._written(run.caption, self.tables[::-1])]
        return Story(beats, whole, self._setting())

    def _setting(self) -> list[Spot]:
        """What stands on a board differently from the usual setup, and the loose pieces that `given` names."""
        assert self.run.fresh and self.run.given
        start, fresh = self.tables[0], table_of(self.run.fresh, self.run.seat)

        def added(table: Table) -> list[Item]:
            return [new for _, new in changes(fresh, table, by_id=False) if new]

        loose = {(item.room, item.look) for item in added(table_of(self.run.given, self.run.seat))}
        shown = (item for item in added(start) if item.space or (item.room, item.look) in loose)
        rooms = start.rooms
        return [item.spot for item in shown if not rooms[item.room].is_stock and rooms[item.zone].kind not in _TOLD]

    def _merged(self, first: int, end: int) -> list[Beat]:
        """Within a turn, a move takes in its rolls and draws; then its repeats, and what shows nothing by itself."""
        parts = [_Part(beat, index) for index in range(first, end) for beat in self._move(index)]
        states, steps = self.states, self.run.steps

        def is_outcome(_: _Part, later: _Part) -> bool:
            return states[later.step].actor == CHANCE

        def goes_on(earlier: _Part, later: _Part) -> bool:
            repeats = len({steps[part.step].move.split()[0] for part in (earlier, later)}) == 1
            quiet = earlier.beat.is_still or (later.beat.is_still and later.beat.length < _FEW_LETTERS)
            same_seat = states[earlier.step].seat == states[later.step].seat
            return same_seat and (repeats or quiet) and not (earlier.beat.dice and later.beat.dice)

        for belongs in (is_outcome, goes_on):
            kept = parts[:1]
            for part in parts[1:]:
                last = kept[-1]
                same_turn = states[last.step].turn == states[part.step].turn
                if (
                    same_turn
                    and belongs(last, part)
                    and (both := joined([last.beat, part.beat])).length <= _MOST_LETTERS
                ):
                    kept[-1] = _Part(both, last.step if belongs is is_outcome else part.step)
                else:
                    kept.append(part)
            parts = kept
        return [part.beat for part in parts]

    def _move(self, index: int) -> list[Beat]:
        """One beat, or several if the move has more to tell than fits."""
        step, before, after = self.run.steps[index], self.tables[index], self.tables[index + 1]
        label, touched = self._meant(index)
        events = [event for event in step.events if self._text(event)]
        beats = [Beat([before], self._played(index + 1), touched=touched, dice=self._dice(index))]
        beats[0].reaches = self._reaches(index, touched)
        # A sentence about "it" stays with the one that says who that is.
        starts = [n for n, event in enumerate(events) if not n or not _GOES_ON.match(self._text(event))]
        for number, end in pairwise([*starts, len(events)]):
            own = events[number:end]
            told = Beat([before], beats[0].moves, [self._told(event, after, touched) for event in own])
            told.rules = [event.rule for event in own]
            texts = (text for text in map(self._text, own) if not _HANDS_OVER.search(text))
            told.named = [spot for text in texts for spot in _named(self.say(text), before)]
            # A few last words, such as whose turn it is, make no step of their own.
            is_tail = end == len(events) and told.length < _FEW_LETTERS / 2
            if (both := joined([beats[-1], told])).length <= _MOST_LETTERS or not number or is_tail:
                beats[-1] = both
            else:
                told.tables = [_part_way(before, after, events[:number], events[number:])]
                beats[-1].tables.append(told.tables[0])
                beats.append(told)
        beats[-1].tables.append(after)
        if not events:
            beats[0].sentences = [Sentence((*label, "."))]
        return beats

    def _reaches(self, index: int, touched: list[Spot]) -> list[tuple[Spot, Spot]]:
        """Where a piece went and came back from; or a space that the move names, and that no piece goes to."""
        before, after = self.tables[index : index + 2]
        transfers = [transfer for event in self.run.steps[index].events for transfer in event.transfers]
        for transfer in transfers:
            old, item = before.items.get(transfer.id), after.items.get(transfer.id)
            visited = item and after.space(transfer.to_space or "", (item.room,))
            if item and old and visited and item.space and old.spot[:2] == item.spot[:2] != visited[:2]:
                return [(item.spot, visited)]
        arrivals = {new.space for _, new in changes(before, after) if new}
        targets = [spot for spot in touched if not spot.item and spot.space not in arrivals]
        # A move that names no piece is about that of the choice before it.
        earlier = (n for n in range(index, -1, -1) if self.states[n].turn == self.states[index].turn)
        actors = (spot for n in earlier for spot in self._meant(n)[1] if spot.item and spot.space) if targets else ()
        actor = next(iter(actors), None)
        stays = actor and actor.item and after.items.get(actor.item.id) == actor.item
        return [(actor, targets[0])] if actor and stays and actor[:2] != targets[0][:2] else []

    def _refusal(self, index: int) -> Beat:
        step, table = self.run.steps[index], self.tables[index]
        assert step.refused_by
        label, touched = self._meant(index)
        rule = self.book.rules[step.refused_by]
        reason = self.say(step.because or step.reason or ("" if rule.hidden else f"{rule.plain_title}."))
        tried = (": ", *label, ". ") if step.state.actor is not None and self._is_choice(step) else (". ",)
        words = (self.say("Not allowed"), *tried, *self._pointing(reason, table, touched))
        crossed = [spot for spot in touched if not spot.item][:1] or touched[:1]
        beat = Beat([table], self._played(index), [Sentence(words)], [step.refused_by], touched, crossed, refused=True)
        beat.named = _named(reason, table)
        return beat

    @staticmethod
    def _is_choice(step: Step) -> bool:
        """Whether a player could have tried it, and it is not a roll or a draw."""
        return bool(attempt(step.state, step.move))

    def _played(self, steps: int) -> int:
        return sum(not step.refused_by for step in self.run.steps[:steps])

    def _meant(self, index: int) -> tuple[Words, list[Spot]]:
        """A move's label, and what it touches."""
        state, table, move = self.states[index], self.tables[index], self.run.steps[index].move
        verb, *words = move.split() or [""]
        if option := attempt(state, move):
            label, spaces = option.label, option.spaces
            pieces = [table.items[name] for name in option.pieces if name in table.items]
        else:
            label = " ".join([verb.replace("-", " ").capitalize(), *(title(state, word) for word in words)])
            spaces = tuple(word for word in words if not word.isdecimal())
            pieces = [spot.item for word in spaces for spot in table.find(word)[:1] if spot.item]
        rooms = tuple(piece.room for piece in pieces)
        touched = [piece.spot for piece in pieces if not table.rooms[piece.room].is_stock]
        touched += filter(None, (table.space(name, rooms, state.seat) for name in spaces))
        return self._pointing(self.say(label), table, touched), touched

    def _dice(self, index: int) -> list[Look]:
        thrown = dice_thrown(self.states[index + 1], dice_to_roll(self.states[index]))
        items = self.tables[index + 1].items
        return [items[die].look for die in thrown if die in items]

    def _text(self, event: Event) -> str:
        return event.text if self.run.seat == OPEN_HANDS else event.told_to(self.run.seat)

    def _told(self, event: Event, table: Table, near: Sequence[Spot] = ()) -> Sentence:
        moved = frozenset(transfer.id for transfer in event.transfers)
        near = [*near, *(table.items[name].spot for name in moved if name in table.items)]
        return Sentence(self._pointing(self.say(self._text(event)), table, near), moved)

    def _written(self, text: str, tables: Sequence[Table]) -> Sentence:
        words: list[str | Spot] = []
        for index, part in enumerate(CALL_OUT.split(text)):
            seen = (spot for table in (*reversed(tables), *self.tables) for spot in table.find(part))
            words += filter(None, [next(seen, None)]) if index % 2 else self._pointing(part, tables[-1])
        return Sentence(tuple(words))

    @staticmethod
    def _pointing(text: str, table: Table, near: Sequence[Spot] = ()) -> Words:
        """The text with a spot in the place of each coordinate."""
        rooms = tuple(spot.room for spot in near)
        parts = enumerate(_COORDINATE.split(text))
        return tuple((index % 2 and table.space(part, rooms)) or part for index, part in parts if part)


def _named(text: str, table: Table) -> list[Spot]:
    """The pieces on boards that a sentence calls by a name that only they have."""
    named: dict[str, list[Item]] = {}
    for item in table.items.values():
        if item.space and not item.below and table.rooms[item.zone].kind != "track":
            named.setdefault(table.title(item), []).append(item)
    return [own[0].spot for name, own in named.items() if len(own) == 1 and re.search(rf"\b{re.escape(name)}\b", text)]


def _part_way(before: Table, after: Table, told: Sequence[Event], untold: Sequence[Event]) -> Table:
    """The table in the middle of a move: what only later events move is still where it was."""

    def moved(events: Sequence[Event]) -> set[object]:
        transfers = [transfer for event in events for transfer in event.transfers]
        # A token that stands in for a card has an id of its own, and is known by its place.
        places = (place for each in transfers for place in (each[3:5], each[5:7]))
        return {*places, *(transfer.id for transfer in transfers)}

    def is_among(keys: set[object], *items: Item | None) -> bool:
        return any(item.id in keys or (item.space and (item.zone, item.space) in keys) for item in items if item)

    early, late, items, values = moved(told), moved(untold), dict(after.items), dict(after.values)
    for old, new in changes(before, after):
        if is_among(late, old, new) and not is_among(early, old, new):
            items.pop(new.id if new else "", None)
            items |= {old.id: old} if old else {}
            values |= {
                item.zone: before.values[item.zone] for item in (old, new) if item and item.zone in before.values
            }
    return replace(after, rooms=before.rooms | after.rooms, items=items, values=values)
