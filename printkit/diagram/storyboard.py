"""The pictures of an example. Beats share a shot for as long as it stays clear, so that only the pieces move."""

import math
from collections.abc import Sequence
from dataclasses import replace

from printkit.diagram.beats import Beat, joined
from printkit.diagram.framing import Camera, Shot
from printkit.diagram.happenings import changed_values, focus, moved
from printkit.diagram.looks import Looks
from printkit.diagram.narration import Story
from printkit.diagram.picture import Picture
from printkit.diagram.staging import STRIP, staged
from printkit.model.units import Size
from printkit.pages.table_view import Look, Spot, changes

_CLEAR_ENOUGH, _BEARABLE_LOSS = 0.56, 0.82
_NEAR_MM, _LEAST_HEIGHT = 75, 60


class Storyboard:
    """`scenes` are the beats in runs that each fit one shot."""

    def __init__(self, story: Story, looks: Looks, canvas: Size) -> None:
        self.story, self.width = story, canvas[0]
        self.strip = STRIP * any(beat.dice or changed_values(beat) for beat in story.beats)
        self.camera = Camera(looks, (canvas[0], canvas[1] - self.strip))
        self.scenes: list[list[Beat]] = []
        clearest = 0.0
        for beat in story.beats:
            own = self._shot([beat]).clarity if focus(beat) else 0
            if self.scenes and not (own and clearest and self._spoils([*self.scenes[-1], beat], max(clearest, own))):
                self.scenes[-1].append(beat)
                clearest = max(clearest, own)
            else:
                self.scenes.append([beat])
                clearest = own

    def steps(self) -> list[Picture]:
        """One for each beat, all of one size."""
        shots = [self._with_setting(beats) for beats in self.scenes]
        height = max(_LEAST_HEIGHT, *(shot.height for shot in shots))
        pictures, lying = [], list[Look]()
        for beats, shot in zip(self.scenes, shots):
            for beat in beats:
                shown, size = replace(beat, dice=beat.dice or lying), (self.width, height + self.strip)
                pictures.append(staged(self.camera, _lowered(shot, height), shown, size, beat.called_out.items()))
                # A roll that did nothing yet stays in view for the choice that it leads to.
                if not beat.refused:
                    lying = beat.dice if len(beat.tables) == 2 and not moved(beat) and not changed_values(beat) else []
        return pictures

    def stills(self) -> list[tuple[Beat, Picture]]:
        """For paper: the whole example with its caption, or else each scene with what happens in it."""
        stills = []
        for beat in [self.story.whole] if self.story.whole else map(joined, self.scenes):
            shot = self._with_setting([beat])
            size = self.width, shot.height + STRIP * bool(beat.dice or changed_values(beat))
            stills.append((beat, staged(self.camera, shot, beat, size, beat.called_out.items())))
        return stills

    def _shot(self, beats: Sequence[Beat], more: Sequence[Spot] = ()) -> Shot:
        tables = [*dict.fromkeys([beats[0].tables[0], *(beat.tables[-1] for beat in beats)])]
        badges = [*{spot for beat in beats for spot in beat.called_out}]
        return self.camera.shot([*(spot for beat in beats for spot in focus(beat)), *more], tables, badges=badges)

    def _spoils(self, beats: Sequence[Beat], clarity: float, more: Sequence[Spot] = ()) -> bool:
        return self._shot(beats, more).clarity < min(_CLEAR_ENOUGH, _BEARABLE_LOSS * clarity)

    def _with_setting(self, beats: Sequence[Beat]) -> Shot:
        """Also what the example was given, room by room, where that is near the action and leaves it clear."""
        table, spots = beats[0].tables[0], [spot for beat in beats for spot in focus(beat)]
        clarity, more = self._shot(beats).clarity, list[Spot]()
        places = [
            (spot.room, table.spaces(spot.room)[spot.space])
            for spot in spots
            if spot.space and spot.room in table.rooms
        ]
        given: dict[str, list[Spot]] = {}
        for spot in self.story.setting:
            item, others = spot.item, [(space.x, space.y) for room, space in places if room == spot.room]
            if (
                item
                and table.items.get(item.id) == item
                and (min((math.dist((item.x, item.y), other) for other in others), default=0) < _NEAR_MM)
            ):
                given.setdefault(spot.room, []).append(spot)
        if not any(spot.space for spot in spots):
            # Away from the boards, the deck that is drawn from is part of the scene.
            drawn = (old for old, _ in changes(table, beats[-1].tables[-1]) if old)
            given |= {item.room: [item.spot] for item in drawn if table.rooms[item.room].is_stock}
        for room in sorted(given, key=lambda room: all(spot.room != room for spot in spots)):
            if not (spots or more) or not self._spoils(beats, clarity, [*more, *given[room]]):
                more += given[room]
        return self._shot(beats, more if spots or more else [Spot(room) for room in [*table.rooms][:1]])


def _lowered(shot: Shot, height: float) -> Shot:
    """To the middle of a taller canvas."""
    by = (height - shot.height) / 2
    panels = [replace(panel, box=(panel.box[0], panel.box[1] + by, *panel.box[2:])) for panel in shot.panels]
    return replace(shot, panels=panels)
