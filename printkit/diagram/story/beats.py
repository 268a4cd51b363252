"""A beat is one step of an example as it is shown to a reader: a few sentences and one picture."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from printkit.diagram.story.piece_changes import piece_changes
from printkit.engine.state.events import Transfer
from printkit.pages.examples.table_view import Item, PieceFace, TableSpot, TableView

_ONE_STEP = re.compile(r" one (hex|square|space|step)\b")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPACES = {"rect": "squares", "hex": "hexes"}

Words = tuple[str | TableSpot, ...]


class Sentence(NamedTuple):
    """One sentence of a beat. `moved` holds the ids of the pieces that it moves.

    `numbers` has each space that it calls by a number, with that number. `is_written` if the words are the writer's,
    and `hands_over` if they only say whose turn it is.
    """

    words: Words
    moved: frozenset[str] = frozenset()
    numbers: tuple[tuple[TableSpot, str], ...] = ()
    is_written: bool = False
    hands_over: bool = False


@dataclass(eq=False)
class Beat:
    """One step of an example for a reader.

    `tables` are the views from before it to after it, and `moves` counts the example's moves played by its end.
    `touched` is what its moves refer to, and `named` is what its sentences mention. `crossed` is where a refused move
    would have gone. Each pair in `reaches` is a piece, and a space that it acts on without ending there. `tried`
    holds the pieces that a refused move would have put on an open table or on another piece, as they would lie.
    `visitors` are those that a move did put there, and that were gone again by its end. `choosers` are the seats that
    chose at once. `in_view` is what else a reader needs to see, and gets no mark. Each pair in `aims` is a piece, and
    the zone that a refused move would have taken it to. `transfers` are all the steps that pieces took.
    """

    tables: list[TableView]
    moves: int
    sentences: list[Sentence] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    touched: list[TableSpot] = field(default_factory=list)
    crossed: list[TableSpot] = field(default_factory=list)
    dice: list[PieceFace] = field(default_factory=list)
    refused: bool = False
    reaches: list[tuple[TableSpot, TableSpot]] = field(default_factory=list)
    named: list[TableSpot] = field(default_factory=list)
    tried: list[Item] = field(default_factory=list)
    visitors: list[Item] = field(default_factory=list)
    choosers: list[int] = field(default_factory=list)
    in_view: list[TableSpot] = field(default_factory=list)
    aims: list[tuple[TableSpot, TableSpot]] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)

    @property
    def words(self) -> Words:
        return tuple(part for sentence in _condensed(self) for part in (" ", *sentence))[1:]

    @property
    def length(self) -> int:
        return sum(len(part) if isinstance(part, str) else 3 for part in self.words)

    @property
    def called_out(self) -> dict[TableSpot, str]:
        """The badge of each spot that the sentences point at: the number that they call it by, or else a letter."""
        numbers = dict(number for sentence in self.sentences for number in sentence.numbers)
        spots = dict.fromkeys(part for part in self.words if isinstance(part, TableSpot))
        letters = (chr(ord("A") + index % 26) + "′" * (index // 26) for index in range(len(spots)))
        return {spot: numbers.get(spot) or next(letters) for spot in spots}

    @property
    def is_still(self) -> bool:
        first, last = self.tables[0], self.tables[-1]
        return not self.dice and not piece_changes(first, last) and first.numbers == last.numbers


def join_beats(beats: Sequence[Beat]) -> Beat:
    return Beat(
        [beats[0].tables[0], *(table for beat in beats for table in beat.tables[1:])],
        beats[-1].moves,
        [sentence for beat in beats for sentence in beat.sentences],
        list(dict.fromkeys(rule for beat in beats for rule in beat.rules)),
        [spot for beat in beats for spot in beat.touched],
        [spot for beat in beats for spot in beat.crossed],
        [die for beat in beats for die in beat.dice],
        all(beat.refused for beat in beats),
        [reach for beat in beats for reach in beat.reaches],
        [spot for beat in beats for spot in beat.named],
        [item for beat in beats for item in beat.tried],
        [item for beat in beats for item in beat.visitors],
        [seat for beat in beats for seat in beat.choosers],
        [spot for beat in beats for spot in beat.in_view],
        [aim for beat in beats for aim in beat.aims],
        [transfer for beat in beats for transfer in beat.transfers],
    )


def _condensed(beat: Beat) -> Iterator[Words]:
    """Merges repeated sentences, and consecutive steps of the same pieces, into one sentence with a count."""

    def alike(one: Sentence, other: Sentence) -> bool:
        blanked = [[part if isinstance(part, str) else None for part in each.words] for each in (one, other)]
        return bool(one.moved) and (one.words == other.words or (one.moved == other.moved and blanked[0] == blanked[1]))

    table = beat.tables[-1]
    count = 1
    for sentence, following in pairwise([*beat.sentences, Sentence(())]):
        if alike(sentence, following):
            count += 1
        else:
            yield sentence.words if count == 1 else _counted(sentence.words, count, table)
            count = 1


def _counted(words: Words, count: int, table: TableView) -> Words:
    """Puts the count into the sentence, as in "moves two hexes", or else appends it as "2 times"."""
    number = _NUMBERS[count - 2] if count - 2 < len(_NUMBERS) else count
    for index, (part, spot) in enumerate(pairwise([*words, ""])):
        if isinstance(part, str):
            counted = _ONE_STEP.sub(lambda one: f" {number} {one[1]}{'es' if one[1] == 'hex' else 's'}", part, 1)
            if counted == part and part.endswith(" to ") and isinstance(spot, TableSpot) and spot.space:
                unit = _SPACES.get(table.spaces(spot.region)[spot.space].shape, "spaces")
                counted = f"{part.removesuffix('to ')}{number} {unit} to "
            if counted != part:
                return (*words[:index], counted, *words[index + 1 :])
    (*most, last), times = words, table.kit.say(f"{count} times")
    return (*most, f"{last[:-1]}, {times}.") if isinstance(last, str) and last[-1:] == "." else (*words, f" ({times})")
