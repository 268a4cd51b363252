"""Turns events and the writer's words into sentences whose coordinates and call-outs point at the table."""

import re
from collections.abc import Sequence

from printkit.diagram.story.beat_changes import is_passed, moved_pieces
from printkit.diagram.story.beats import Beat, Sentence, Words
from printkit.diagram.story.mentions import Names
from printkit.engine import Event
from printkit.pages.examples.captions import CALL_OUT
from printkit.pages.examples.table_view import OPEN_HANDS, TableSpot, TableView
from printkit.verify.result import Run

_COORDINATE = re.compile(r"((?<![\w-])(?=[\w-]*\d)(?!\d+(?![\w-]))\w+(?:-\w+)*)")
_WHOSE_TURN = re.compile(r"(['’]s|\bhas the|\btakes an?( \w+)?) turn\.$|\bis next\.$")


class Wording:
    """Words one run. `tables` are its views at the start and after each step."""

    def __init__(self, run: Run, tables: Sequence[TableView]) -> None:
        assert run.first
        self.seat = run.seat
        self.say = run.first.kit.say
        self.tables = tables
        self.names = Names(run.first, tables)

    def text(self, event: Event) -> str:
        return event.text if self.seat == OPEN_HANDS else event.told_to(self.seat)

    def of_event(self, event: Event, table: TableView, near: Sequence[TableSpot] = ()) -> Sentence:
        moved = frozenset(transfer.id for transfer in event.transfers)
        near = [*near, *(table.items[name].spot for name in sorted(moved) if name in table.items)]
        sentence = self.of_text(self.say(self.text(event)), table, near)
        return sentence._replace(moved=moved, hands_over=bool(_WHOSE_TURN.search(self.text(event))))

    def of_writer(self, text: str, tables: Sequence[TableView]) -> Sentence:
        words: list[str | TableSpot] = []
        numbers: list[tuple[TableSpot, str]] = []
        for index, part in enumerate(CALL_OUT.split(text)):
            if index % 2:
                seen = (spot for table in (*reversed(tables), *self.tables) for spot in table.find(part))
                words += filter(None, [next(seen, None)])
            else:
                sentence = self.of_text(part, tables[-1])
                words += sentence.words
                numbers += sentence.numbers
        return Sentence(tuple(words), numbers=tuple(numbers), is_written=True)

    def of_text(self, text: str, table: TableView, near: Sequence[TableSpot] = ()) -> Sentence:
        """Replaces each coordinate in the text, and the number in a name such as "space 9", by its spot."""
        words: list[str | TableSpot] = []
        numbers = []
        done = 0
        for letters, spot in self.names.numbered_spaces(text, table, near):
            words += [*_with_spots(text[done : letters.start], table, near), spot]
            numbers.append((spot, text[letters.start : letters.stop]))
            done = letters.stop
        return Sentence((*words, *_with_spots(text[done:], table, near)), numbers=tuple(numbers))

    def named_in(self, beat: Beat, seat: int | None) -> list[TableSpot]:
        """Returns what the sentences name. To say whose turn it is names a player, and not a piece."""
        moved = (change for change in moved_pieces(beat) if not is_passed(change, beat))
        involved = [*(item.spot for change in moved for item in change if item), *beat.touched, *beat.called_out]
        told = (sentence.words for sentence in beat.sentences if not sentence.hands_over)
        text = " ".join("".join(part if isinstance(part, str) else "…" for part in words) for words in told)
        return [*dict.fromkeys(self.names.mentioned(text, beat.tables, involved, seat))]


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


def _cells_by_name(table: TableView, near: Sequence[TableSpot]) -> dict[str, TableSpot]:
    """Returns the cells of the open tables by what sentences call them, such as "2 north, 1 east"."""
    spots = [TableSpot(region, name) for region, cells in table.cells.items() for name in cells]
    spots += [TableSpot(spot.region, spot.space) for spot in near if spot.region in table.cells]
    return {table.cells[spot.region][spot.space]["name"]: spot for spot in spots if spot.space}
