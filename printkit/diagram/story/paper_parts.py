"""Prepares beats for paper, where several share one picture."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.diagram.story.beat_changes import is_in_play, moved_pieces, undoes
from printkit.diagram.story.beats import Beat, join_beats
from printkit.diagram.story.passed_hands import passed_hands


def paper_beats(scene: Sequence[Beat]) -> list[Beat]:
    """Returns a beat for each picture of a scene."""
    return [_with_room_for_ghosts(join_beats(part)) for part in _in_parts(scene)]


def _in_parts(scene: Sequence[Beat]) -> list[list[Beat]]:
    """Divides a scene for paper, wherever one picture would hide a beat or contradict it."""

    def stands_alone(beat: Beat) -> bool:
        return bool(beat.tried or passed_hands(beat.tables[0], beat.tables[-1]))

    def crosses_out(one: Beat, other: Beat) -> bool:
        return any(is_in_play(spot, other) for spot in one.crossed)

    parts = [[scene[0]]]
    for beat in scene[1:]:
        last = parts[-1][-1]
        so_far = join_beats(parts[-1])
        clashes = crosses_out(beat, so_far) or any(crosses_out(each, beat) or undoes(beat, each) for each in parts[-1])
        if (last.moves or last.refused) and (stands_alone(last) or stands_alone(beat) or clashes):
            parts.append([])
        parts[-1].append(beat)
    return parts


def _with_room_for_ghosts(beat: Beat) -> Beat:
    """Where a market's place is refilled, the piece that left lies beside it. Its arrow would start on the new one."""
    before = beat.tables[0]
    taken = {(item.region, item.slot) for item in beat.tables[-1].items.values()}
    left = (change.old for change in moved_pieces(beat) if change.old and change.new and change.travels)
    beside = {
        old.id: old._replace(slot=old.slot - 0.5)
        for old in left
        if old.slot is not None and (old.region, old.slot) in taken
    }
    return replace(beat, tables=[replace(before, items=before.items | beside), *beat.tables[1:]]) if beside else beat
