"""Builds the frame that answers a request: the table, the log and the choices, as their viewer may see them."""

import re
from itertools import takewhile

from printkit.engine import CHANCE, Data, Option
from printkit.engine.declare.piece_state import angle_of
from printkit.engine.state.events import scene_id
from printkit.engine.view.forced_moves import forced
from printkit.engine.view.open_tables import open_tables
from printkit.engine.view.readings import dice_thrown, first_admitted, track_values
from printkit.match.match import Match, Played
from printkit.play.referee.tap_targets import TapTargets

_MOST_PHRASES = 3


def _shared_start(labels: list[list[str]]) -> list[str]:
    return [words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*labels))]


def _beside_the_scores(scene: Data) -> list[Data]:
    """Returns the counters, without one that is a player's whole score, as that is shown already."""
    sheets = {seat: own["parts"] for seat, own in enumerate(scene["scores"])}
    return [each for each in scene["counters"] if sheets.get(each["seat"]) != {each["name"]: each["value"]}]


class Frames:
    """`device_holder` is the seat that last took the device. The spaces and the log are sent only when they change."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.say = match.kit.say
        self.device_holder: int | None = None
        self.table: TapTargets
        self._spaces: list[Data] | None = None
        self._told: list[Played] = []
        self._told_to: int | None = CHANCE
        self._has_open_table = any(zone.kind == "table" for zone in match.state._ledger.zones)

    def frame(self, rolled: list[str]) -> Data:
        """If the last move was a roll, `rolled` lists the zones of its dice."""
        match = self.match
        state = self.match.state
        status, viewer = self._status()
        scene = state.scene(viewer)
        self.table = TapTargets(scene, state.actor)
        options = state.options() if status in ("choose", "enter") else []
        if status == "enter":
            options.sort(key=lambda option: [part.zfill(9) for part in re.findall(r"\d+|\D+", option.label)])
        spaces = self._spaces
        self._spaces = scene["spaces"]
        return {
            "edition": match.kit.edition,
            "variant": match.variant,
            "expansions": list(match.kit.included or ()),
            "companion": match.by_hand,
            "seats": [{"name": self.say(state.seat_name(n)), "who": who} for n, who in enumerate(match.seats)],
            "status": status,
            "seat": state.seat,
            "eyes": viewer,
            "wanted": self._wanted(options),
            "rule": state.steps.get(state.step, ""),
            "options": [self._option(option, status == "choose") for option in options],
            "winners": list(state.winners),
            "scores": [own["total"] for own in scene["scores"]],
            "counters": [each | {"name": self.say(each["name"])} for each in _beside_the_scores(scene)],
            "size": scene["size"],
            "zones": [zone | {"name": self.say(zone["name"])} for zone in scene["zones"] if zone["box"]],
            "seating": scene["seating"],
            "side_boards": self._side_boards(scene["pieces"]),
            "spaces": None if spaces == scene["spaces"] else scene["spaces"],
            "pieces": scene["pieces"],
            "links": scene["links"],
            "backs": first_admitted(state),
            "badges": self._badges(scene["pieces"]),
            "rolled": dice_thrown(state, rolled),
            "log": self._log(viewer),
            "moves": len(match.history),
            "undo": match.can_undo,
            "redo": match.can_redo,
        }

    def _status(self) -> tuple[str, int | None]:
        """Returns what the page should do next, and the seat whose secrets it may show meanwhile."""
        match = self.match
        actor = self.match.state.actor
        if len(match.people) == 1:
            self.device_holder = match.people[0]
        if actor is None or not match.waits:
            return "over" if actor is None else "wait", self.device_holder
        if actor == CHANCE:
            return "enter", self.device_holder
        if actor != self.device_holder:
            self.device_holder = None
            if match.is_private:
                return "pass", None
        return "choose", self.device_holder

    def _side_boards(self, pieces: list[Data]) -> list[str]:
        """Returns the boards that hold only the markers of tracks. The game is not played on those."""
        kinds: dict[str, set[str]] = {}
        for piece in (piece for piece in pieces if piece["board"]):
            kinds.setdefault(piece["board"], set()).add(self.table.zones[piece["zone"]]["kind"])
        return [board for board, own in kinds.items() if own == {"track"}]

    def _badges(self, pieces: list[Data]) -> dict[str, int | str]:
        """Returns what to show on each piece that has counters or marks.

        A pawn whose area has exactly one track shows its number, as the track may be far away.
        """
        tracks: dict[str, list[int]] = {}
        for zone, value in track_values(self.match.state).items():
            tracks.setdefault(zone.rpartition(".")[0], []).append(value)
        pawns = (piece for piece in pieces if piece["board"] and self.table.zones[piece["zone"]]["kind"] == "spot")
        areas = {pawn["id"]: pawn["zone"].rpartition(".")[0] for pawn in pawns}
        numbers = {pawn: tracks[area][0] for pawn, area in areas.items() if area and len(tracks.get(area, ())) == 1}
        return numbers | {piece["id"]: self._marks(piece["marks"]) for piece in pieces if "marks" in piece}

    def _marks(self, marks: Data) -> str:
        """A lone number needs no name."""
        words = []
        for name, value in marks.items():
            label = self.say(name.replace("_", " "))
            if isinstance(value, str):
                words.append(self.say(value))
            elif isinstance(value, bool):
                words.append(label if value else f"✗ {label}")
            else:
                words.append(f"{label} {value}" if len(marks) > 1 else str(value))
        return ", ".join(words)

    def _option(self, option: Option, on_table: bool) -> Data:
        targets = self.table.targets(option) if on_table else []
        data = {"moves": [str(option.move)], "label": self.say(option.label), "targets": targets}
        return data | (self._laid(option) if on_table and option.spaces and self._has_open_table else {})

    def _laid(self, option: Option) -> Data:
        """Returns the tile that a move lays on an open table, with its angle, if the player can see it already."""
        before = self.match.state._ledger
        trial = forced(self.match.state, option.move)
        for zone in open_tables(trial) if trial else ():
            for tile, cell in zone.items():
                shown = self.table.pieces.get(scene_id(before.tags[tile.serial]))
                if cell.id in option.spaces and shown and shown["piece"] == tile.id and shown["space"] != cell.id:
                    return {"laid": shown | {"angle": angle_of(zone._ledger, tile)}}
        return {}

    def _wanted(self, options: list[Option]) -> list[str]:
        """Returns a prompt for each verb, made of the words with which all of its labels start and end."""
        labels: dict[str, list[list[str]]] = {}
        for option in options:
            labels.setdefault(option.move.words[0], []).append(self.say(option.label).split())
        phrases = []
        for own in labels.values():
            first = _shared_start(own)
            last = _shared_start([words[len(first) :][::-1] for words in own])[::-1]
            middle = ["…"] if len(own) > 1 else []
            phrases.append(" ".join([*first, *middle, *last]) if first else "")
        return phrases if all(phrases) and len(phrases) <= _MOST_PHRASES else []

    def _log(self, viewer: int | None) -> Data:
        """Returns the log entries that have changed. They replace the page's entries from `first` on."""
        entries = [Played(None, "", self.match.opening), *self.match.history]
        same = takewhile(lambda pair: pair[0].events is pair[1].events, zip(self._told, entries))
        first = sum(1 for _ in same) if viewer == self._told_to else 0
        self._told = entries
        self._told_to = viewer
        return {"first": first, "entries": [self._entry(played, viewer) for played in entries[first:]]}

    def _entry(self, played: Played, viewer: int | None) -> Data:
        told = [(event, event.told_to(viewer), event.transfers_for(viewer)) for event in played.events]
        lines = [
            {"text": self.say(text), "rule": event.rule, "moved": [*dict.fromkeys(moved.id for moved in transfers)]}
            for event, text, transfers in told
            if text
        ]
        stops = [[moved.id, moved.to_space] for *_, transfers in told for moved in transfers]
        return {
            "chance": played.actor == CHANCE,
            "own": played.actor in self.match.people,
            "lines": lines,
            "stops": stops,
        }
