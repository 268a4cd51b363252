"""Narrates a played example: its moves, events and refusals become a few beats."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from printkit.diagram.story.beat_changes import moved_pieces
from printkit.diagram.story.beats import Beat, Sentence, Words, join_beats
from printkit.diagram.story.mentions import Names
from printkit.diagram.story.mid_move import table_at_event, table_mid_move, with_state_of
from printkit.diagram.story.piece_changes import piece_changes
from printkit.diagram.story.plain_spots import given_spots, pieces_tried, spots_in_view, spots_touched
from printkit.engine import CHANCE, Event, Kit
from printkit.engine.state.events import Transfer
from printkit.engine.state.simultaneous import as_seat, is_together
from printkit.engine.view.forced_moves import forced
from printkit.engine.view.readings import attempt, dice_thrown, dice_to_roll
from printkit.pages.examples.captions import CALL_OUT
from printkit.pages.examples.table_view import OPEN_HANDS, Item, PieceFace, TableSpot, TableView, table_of
from printkit.pages.rulebook import Rulebook
from printkit.playtest.watchdog import running
from printkit.verify.played import usual_position
from printkit.verify.result import Run, Step

# What fits under a picture on a phone.
_MOST_LETTERS = 210
_FEW_LETTERS = 60
_COORDINATE = re.compile(r"((?<![\w-])(?=[\w-]*\d)(?!\d+(?![\w-]))\w+(?:-\w+)*)")
_GOES_ON = re.compile(r"It (?!is .* turn)")
_HANDS_OVER = re.compile(r"\b(turn|is next)\.$")
_TOLD = ("track", "dice")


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
        self.names = Names(run.first, self.tables)

    def story(self) -> Story:
        run = self.run
        start = self.tables[0]
        beats = [Beat([start], 0, [self._event_sentence(event, start) for event in run.opening if self._text(event)])]
        if 0 in run.said:
            beats[0].sentences = [self._writers_sentence(run.said[0], [start])]
        first = 0
        for end, step in enumerate(run.steps, 1):
            if step.is_refused:
                beats += [*self._merged(first, end - 1), self._refusal(end - 1)]
                if end in run.said:
                    beats[-1].sentences.append(self._writers_sentence(run.said[end], beats[-1].tables))
            elif end in run.said:
                beats.append(join_beats([beat for index in range(first, end) for beat in self._move(index)]))
                beats[-1].sentences = [self._writers_sentence(run.said[end], beats[-1].tables)]
            else:
                continue
            first = end
        beats += self._merged(first, len(run.steps))
        whole = (
            replace(join_beats(beats), sentences=[self._writers_sentence(run.caption, self.tables)])
            if run.caption
            else None
        )
        if whole and not whole.is_still:
            # Marks that the caption does not explain would confuse the reader.
            whole.touched = []
            places = [spot[:2] for spot in whole.called_out]
            whole.crossed = [spot for spot in whole.crossed if spot[:2] in places or not places or run.is_plain]
        if whole and 0 not in run.said:
            beats[0].sentences = [self._writers_sentence(run.caption, self.tables[::-1])]
        movers = [state.seat for step, state in zip(run.steps, self.states) if not step.is_refused]
        movers.append(self.states[-1].seat)
        for beat in beats:
            self._find_names(beat, movers[beat.moves if beat.refused else max(beat.moves - 1, 0)])
        if whole:
            self._find_names(whole, movers[0])
        return Story(beats, whole, self._setting(), any(map(is_together, self.states[:-1])))

    def _setting(self) -> list[TableSpot]:
        """Returns the pieces on boards that differ from the usual setup, and the loose pieces that `given` adds."""
        assert self.run.given
        example = self.run.example
        if not (example.given or example.turn or example.before):
            return []
        start = self.tables[0]
        if self.run.is_plain:
            return given_spots(self.run, start)
        given = table_of(self.run.given, self.run.seat) if example.before else start
        fresh = _table_before_given(self.run.given.kit, example.players, example.variant, example.origin, self.run.seat)

        def added(table: TableView) -> list[Item]:
            return [new for _, new in piece_changes(fresh, table, by_id=False) if new]

        loose = {(item.region, item.face) for item in added(given)}
        shown = (item for item in added(start) if item.space or (item.region, item.face) in loose)
        regions = start.regions
        return [
            item.spot for item in shown if not regions[item.region].is_stock and regions[item.zone].kind not in _TOLD
        ]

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
        events = [event for event in step.events if self._text(event)]
        beats = [Beat([before], self._moves_played(index + 1), touched=touched, dice=self._dice(index))]
        beats[0].reaches = [] if step.reading else self._reaches(index, touched)
        beats[0].in_view = spots_in_view(step, before)
        beats[0].visitors = [item for item in self._put_down(index) if item.on and not _stands(item, after)]
        # A sentence about "it" stays with the one that says who that is.
        starts = [n for n, event in enumerate(events) if not n or not _GOES_ON.match(self._text(event))]
        for number, end in pairwise([*starts, len(events)]):
            own = events[number:end]
            told = Beat([before], beats[0].moves, [self._event_sentence(event, after, touched) for event in own])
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
        events = [event for event in self.run.steps[index].events if self._text(event)]
        tables = self.tables[index : index + 2]
        sentences = [self._event_sentence(event, tables[1])._replace(moved=frozenset()) for event in events]
        sentences = sentences or [Sentence((self.say("Everyone has chosen."),))]
        rules = [event.rule for event in events]
        choosers = [*self.run.steps[index].choices]
        return Beat(tables, self._moves_played(index + 1), sentences, rules, choosers=choosers)

    def _reaches(self, index: int, touched: list[TableSpot]) -> list[tuple[TableSpot, TableSpot]]:
        """Finds a space that a piece visited and came back from, or that the move names and no piece goes to."""
        before, after = self.tables[index : index + 2]
        transfers = [transfer for event in self.run.steps[index].events for transfer in event.transfers]
        for transfer in transfers:
            old = before.items.get(transfer.id)
            item = after.items.get(transfer.id)
            visited = item and after.space(transfer.to_space or "", (item.region,))
            if item and old and visited and item.space and old.spot[:2] == item.spot[:2] != visited[:2]:
                return [(item.spot, visited)]
        arrivals = {new.space for _, new in piece_changes(before, after) if new}
        targets = [spot for spot in touched if not spot.item and spot.space not in arrivals]
        # A move that names no piece is about that of the choice before it.
        earlier = (n for n in range(index, -1, -1) if self.states[n].turn == self.states[index].turn)
        actors = (
            (spot for n in earlier for spot in self._label_and_spots(n)[1] if spot.item and spot.space)
            if targets
            else ()
        )
        actor = next(iter(actors), None)
        stays = actor and actor.item and after.items.get(actor.item.id) == actor.item
        return [(actor, targets[0])] if actor and stays and actor[:2] != targets[0][:2] else []

    def _refusal(self, index: int) -> Beat:
        step = self.run.steps[index]
        table = self.tables[index]
        label, touched = self._label_and_spots(index)
        rule = self.book.rules[step.refused_by] if step.refused_by else None
        reason = self.say(step.because or step.reason or (f"{rule.plain_title}." if rule and not rule.hidden else ""))
        tried = (": ", *label.words, ". ") if step.state.actor is not None and self._is_choice(step) else (". ",)
        why = self._sentence(reason, table, touched)
        sentence = Sentence((self.say("Not allowed"), *tried, *why.words), numbers=label.numbers + why.numbers)
        crossed = [spot for spot in touched if not spot.item][:1] or touched[:1]
        rules = [rule.slug] if rule else []
        beat = Beat([table], self._moves_played(index), [sentence], rules, touched, crossed, refused=True)
        beat.in_view = spots_in_view(step, table)
        beat.aims = [
            (spot, goal) for spot in crossed for goal in beat.in_view if spot.item and spot.region != goal.region
        ]
        beat.tried = self._put_down(index)
        if beat.tried:
            beat.crossed = []
        return beat

    def _put_down(self, index: int) -> list[Item]:
        """Returns the pieces that a move itself, allowed or not, lays on an open table or stands on another piece."""
        table = self.tables[index]
        state = self.states[index]
        step = self.run.steps[index]
        if step.reading:
            return pieces_tried(step, table, self.run.seat)
        if not any(region.is_open_table or region.kind == "on-pieces" for region in table.regions.values()):
            return []
        with as_seat(state, next(iter(step.choices), state.seat)):
            trial = forced(state, step.move)
        changes = piece_changes(table, table_of(trial, self.run.seat)) if trial else ()
        return [new for _, new in changes if new and (new.on in table.items or new.region in table.cells)]

    @staticmethod
    def _is_choice(step: Step) -> bool:
        """Whether a player could have tried this move, unlike a roll or a draw."""
        return bool(step.reading or attempt(step.state, step.move))

    def _moves_played(self, steps: int) -> int:
        return sum(not step.is_refused for step in self.run.steps[:steps])

    def _label_and_spots(self, index: int) -> tuple[Sentence, list[TableSpot]]:
        """Returns a move's label, and the pieces and spaces that the move refers to."""
        state = self.states[index]
        table = self.tables[index]
        move = self.run.steps[index].move
        if reading := self.run.steps[index].reading:
            touched = spots_touched(self.run.steps[index], table)
            return self._sentence(self.say(reading.label), table, touched), touched
        with as_seat(state, next(iter(self.run.steps[index].choices), state.seat)):
            option = attempt(state, move)
        if option:
            label = option.label
            spaces = option.spaces
            pieces = [table.items[name] for name in option.pieces if name in table.items]
        else:
            # A refused roll or draw has no option, so its words are looked up on the table.
            label = move
            spaces = tuple(word for word in move.split()[1:] if not word.isdecimal())
            pieces = [spot.item for word in spaces for spot in table.find(word)[:1] if spot.item]
        if self.run.steps[index].is_refused:
            # A cross on a hidden hand would tell that the card is there.
            pieces = [piece for piece in pieces if piece.space or piece.id not in table.unknown_pieces]
        regions = tuple(piece.region for piece in pieces)
        touched = [piece.spot for piece in pieces if not table.regions[piece.region].is_stock]
        touched += filter(None, (table.space(name, regions, state.seat) for name in spaces))
        return self._sentence(self.say(label), table, touched), touched

    def _dice(self, index: int) -> list[PieceFace]:
        thrown = dice_thrown(self.states[index + 1], dice_to_roll(self.states[index]))
        items = self.tables[index + 1].items
        return [items[die].face for die in thrown if die in items]

    def _text(self, event: Event) -> str:
        return event.text if self.run.seat == OPEN_HANDS else event.told_to(self.run.seat)

    def _event_sentence(self, event: Event, table: TableView, near: Sequence[TableSpot] = ()) -> Sentence:
        moved = frozenset(transfer.id for transfer in event.transfers)
        near = [*near, *(table.items[name].spot for name in moved if name in table.items)]
        return self._sentence(self.say(self._text(event)), table, near)._replace(moved=moved)

    def _writers_sentence(self, text: str, tables: Sequence[TableView]) -> Sentence:
        words: list[str | TableSpot] = []
        numbers: list[tuple[TableSpot, str]] = []
        for index, part in enumerate(CALL_OUT.split(text)):
            if index % 2:
                seen = (spot for table in (*reversed(tables), *self.tables) for spot in table.find(part))
                words += filter(None, [next(seen, None)])
            else:
                sentence = self._sentence(part, tables[-1])
                words += sentence.words
                numbers += sentence.numbers
        return Sentence(tuple(words), numbers=tuple(numbers), is_written=True)

    def _sentence(self, text: str, table: TableView, near: Sequence[TableSpot] = ()) -> Sentence:
        """Replaces each coordinate in the text, and the number in a name such as "space 9", by its spot."""
        words: list[str | TableSpot] = []
        numbers = []
        done = 0
        for letters, spot in self.names.numbered_spaces(text, table, near):
            words += [*_with_spots(text[done : letters.start], table, near), spot]
            numbers.append((spot, text[letters.start : letters.stop]))
            done = letters.stop
        return Sentence((*words, *_with_spots(text[done:], table, near)), numbers=tuple(numbers))

    def _find_names(self, beat: Beat, seat: int | None) -> None:
        """Adds what the sentences name. To say whose turn it is names a player, and not a piece."""
        involved = [item.spot for change in moved_pieces(beat) for item in change if item]
        involved += [*beat.touched, *beat.called_out]
        for sentence in beat.sentences:
            text = "".join(part if isinstance(part, str) else "…" for part in sentence.words)
            if sentence.is_written or beat.refused or not _HANDS_OVER.search(text):
                beat.named += self.names.mentioned(text, beat.tables, involved, seat)


def _transfers(events: Sequence[Event], first: Event | None, end: Event | None) -> list[Transfer]:
    """Returns the steps that pieces took from the `first` event until the `end` one. None sets no limit."""
    places = {id(event): number for number, event in enumerate(events)}
    own = events[places.get(id(first), 0) : places.get(id(end), len(events))]
    return [transfer for event in own for transfer in event.transfers]


def _with_spots(text: str, table: TableView, near: Sequence[TableSpot]) -> Words:
    """Splits the text, and replaces each coordinate in it by the spot that it names."""
    regions = tuple(spot.region for spot in near)
    cells = _cells_by_name(table, near)
    names = "|".join(rf"\b{re.escape(name)}\b(?! of\b)" for name in sorted(cells, key=len, reverse=True))
    words: list[str | TableSpot] = []
    for number, stretch in enumerate(re.split(f"({names})", text) if cells else [text]):
        parts = enumerate(_COORDINATE.split(stretch))
        found = ((index % 2 and table.space(part, regions)) or part for index, part in parts if part)
        words += [cells[stretch]] if number % 2 else found
    return tuple(words)


def _kind_of(step: Step) -> tuple[str, ...]:
    """Moves of one kind are told together. Most plain moves have the same verb, so their ends count too."""
    ends = (step.reading.source, step.reading.target) if step.reading else ()
    return step.move.split()[0], *ends


def _stands(rider: Item, table: TableView) -> bool:
    return rider.id in table.items and table.items[rider.id].on == rider.on


def _cells_by_name(table: TableView, near: Sequence[TableSpot]) -> dict[str, TableSpot]:
    """Returns the cells of the open tables by what sentences call them, such as "2 north, 1 east"."""
    spots = [TableSpot(region, name) for region, cells in table.cells.items() for name in cells]
    spots += [TableSpot(spot.region, spot.space) for spot in near if spot.region in table.cells]
    return {table.cells[spot.region][spot.space]["name"]: spot for spot in spots if spot.space}


@lru_cache(maxsize=8)
def _table_before_given(kit: Kit, players: int | None, variant: str | None, origin: str, seat: int | None) -> TableView:
    """Most of a game's examples begin from the same setup."""
    return table_of(usual_position(kit, players, variant, origin), seat)
