"""Makes the pictures of an example. Beats share one shot while it stays legible, so that only the pieces move."""

import math
from collections.abc import Sequence
from dataclasses import replace

from printkit.diagram.drawing.compose import compose_picture
from printkit.diagram.layout.crowding import is_cluttered, is_unreadable, is_worse
from printkit.diagram.layout.footer import footer_of
from printkit.diagram.layout.framing import IN_ROWS, Camera, Medium, Shot
from printkit.diagram.layout.windows import LAST_ROOMY_CROP, open_table_frame
from printkit.diagram.picture import Picture
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.beat_changes import changed_values, moved_pieces
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.narration import Story
from printkit.diagram.story.paper_parts import paper_beats
from printkit.diagram.story.piece_changes import piece_changes
from printkit.diagram.story.subjects import spots_to_show
from printkit.model.units import Box, Point, Size
from printkit.pages.examples.table_view import Item, PieceFace, Region, TableSpot, TableView

# With its title, the longest sentences and the buttons, the canvas fits a screen of 375 x 667.
_PHONE = Medium((340, 368), tallest=560)
# Print is sharper than a phone, and a whole board says more than its parts.
_ENOUGH_ON_PAPER = 0.65
_NEAR_MM = 100
_LEAST_HEIGHT = 60


class Storyboard:
    """`scenes` groups consecutive beats that fit into one shot. With an open table all try to, so tiles stay put."""

    def __init__(self, story: Story, art: PieceArt, medium: Medium) -> None:
        self.story = story
        self.width, height = medium.canvas
        self.art = art = art.including(story.beats[0].tables[0].kit)
        self.footer_height = max(footer_of(beat, art, self.width).height for beat in story.beats)
        above_footer = medium._replace(canvas=(self.width, height - self.footer_height))
        self.camera = Camera(art, above_footer, _frames(story), IN_ROWS if story.has_together else None)
        self._shots: dict[tuple[tuple[Beat, ...], tuple[TableSpot, ...]], Shot] = {}
        self.scenes: list[list[Beat]] = []
        for beat in story.beats:
            if self.scenes and not self._must_cut(self.scenes[-1], beat):
                self.scenes[-1].append(beat)
            else:
                self.scenes.append([beat])

    @classmethod
    def for_phone(cls, story: Story, art: PieceArt) -> "Storyboard":
        return cls(story, art, _PHONE)

    @classmethod
    def for_paper(cls, story: Story, art: PieceArt, canvas: Size) -> "Storyboard":
        return cls(story, art, Medium(canvas, enough=_ENOUGH_ON_PAPER))

    def _must_cut(self, scene: Sequence[Beat], beat: Beat) -> bool:
        alone = [self._shot([each]) for each in (*scene, beat) if spots_to_show(each)]
        together = self._shot([*scene, beat])
        # A mat that a player has yet to take would leave a gap.
        if any(panel.region.id not in scene[0].tables[-1].regions for panel in together.panels):
            return True
        if len(alone) < 2 or not spots_to_show(beat):
            return False
        if self._must_go_on():
            return is_unreadable(together, alone)
        return is_worse(together, alone) or is_cluttered(together, alone)

    def _must_go_on(self) -> bool:
        """Whether the next beat joins the last scene, if it can be read at all. A pick needs the hands before it."""
        return bool(self.camera.frames) or (self.story.has_together and all(beat.is_still for beat in self.scenes[-1]))

    def steps(self) -> list[Picture]:
        """Returns a picture for each beat, for the site. They all have the same size."""
        shots = [self._with_setting(beats) for beats in self.scenes]
        height = max(_LEAST_HEIGHT, *(shot.height for shot in shots))
        pictures = []
        lying = list[PieceFace]()
        for beats, shot in zip(self.scenes, shots):
            filled = self.camera.filled(shot, height)
            for beat in beats:
                shown = replace(beat, dice=beat.dice or lying)
                size = (self.width, height + self.footer_height)
                pictures.append(compose_picture(self.art, filled, shown, size, beat.called_out.items()))
                # A roll that did nothing yet stays in view for the choice that it leads to.
                if not beat.refused:
                    lying = (
                        beat.dice
                        if len(beat.tables) == 2 and not moved_pieces(beat) and not changed_values(beat)
                        else []
                    )
        return pictures

    def stills(self) -> list[tuple[Beat, Picture]]:
        """Returns the pictures for paper: one of the whole example if it has a caption, or else one for each scene."""
        stills = []
        for scene in [[self.story.whole]] if self.story.whole else self.scenes:
            beats = paper_beats(scene)
            shot = self._with_setting(beats)
            shot = self.camera.filled(shot, shot.height)
            for beat in beats:
                size = self.width, shot.height + footer_of(beat, self.art, self.width).height
                stills.append((beat, compose_picture(self.art, shot, beat, size, beat.called_out.items())))
        return stills

    def _shot(self, beats: Sequence[Beat], more: Sequence[TableSpot] = ()) -> Shot:
        key = (tuple(beats), tuple(more))
        if key not in self._shots:
            tables = [*dict.fromkeys(table for beat in beats for table in (beat.tables[0], beat.tables[-1]))]
            badges = [*{spot for beat in beats for spot in beat.called_out}]
            spots = [spot for beat in beats for spot in spots_to_show(beat)]
            self._shots[key] = self.camera.shot([*spots, *more], tables, badges=badges)
        return self._shots[key]

    def _with_setting(self, beats: Sequence[Beat]) -> Shot:
        """Returns a shot that also shows the example's `given` pieces, if they are near the action and fit."""
        table = beats[0].tables[0]
        spots = [spot for beat in beats for spot in spots_to_show(beat)]
        more = list[TableSpot]()
        places = [
            (spot.region, table.spaces(spot.region)[spot.space])
            for spot in spots
            if spot.space and spot.region in table.regions
        ]
        given: dict[str, list[TableSpot]] = {}
        for spot in self.story.setting:
            item = spot.item
            others = [(space.x, space.y) for region, space in places if region == spot.region]
            if not item or (table.items.get(item.id) == item and _is_near(item, others, table, spots)):
                given.setdefault(spot.region, []).append(spot)
        if not any(spot.space for spot in spots):
            purses = [region.id for region in table.regions.values() if region.kind == "purse"]
            # Away from the boards, the deck that is drawn from is part of the scene.
            changes = piece_changes(table, beats[-1].tables[-1])
            drawn = (old for old, new in changes if old and not (new and new.zone in purses))
            given |= {item.region: [item.spot] for item in drawn if table.regions[item.region].is_stock}
        for region in sorted(given, key=lambda region: _remoteness(table.regions[region], spots)):
            plain, fuller = self._shot(beats), self._shot(beats, [*more, *given[region]])
            # What is added may be small, as long as the rest keeps its size.
            needed = {panel.region for panel in plain.panels}
            kept = replace(fuller, panels=[panel for panel in fuller.panels if panel.region in needed])
            is_fragment = fuller.closeness > LAST_ROOMY_CROP and table.regions[region] not in needed
            if not (spots or more) or not (is_fragment or is_worse(kept, [plain])):
                more += given[region]
        return self._shot(beats, more if spots or more else [TableSpot(region) for region in [*table.regions][:1]])


def _remoteness(region: Region, spots: Sequence[TableSpot]) -> tuple[bool, bool]:
    """What is in view already comes first, and then what the players hold."""
    return all(spot.region != region.id for spot in spots), region.owner is None


def _is_near(item: Item, places: Sequence[Point], table: TableView, spots: Sequence[TableSpot]) -> bool:
    """A piece far from the action does not widen the picture, or bring the main board into it."""
    if places:
        return min(math.dist((item.x, item.y), place) for place in places) < _NEAR_MM
    return not (item.space and spots) or not table.is_main(item.region)


def _frames(story: Story) -> dict[str, Box]:
    """The part that is shown of each open table on which something happens."""
    beats = [*story.beats, *filter(None, [story.whole])]
    tables = [table for beat in beats for table in beat.tables]
    spots = [spot for beat in beats for spot in spots_to_show(beat)]
    used = {spot.region for spot in spots}
    return {name: open_table_frame(name, spots, tables) for name in tables[-1].cells if name in used}
