"""Finds on the table what each move of a run refers to, whether it was allowed or not."""

from collections.abc import Sequence

from printkit.diagram.story.piece_changes import piece_changes
from printkit.diagram.story.plain_spots import pieces_tried, spots_touched
from printkit.engine.state.simultaneous import as_seat
from printkit.engine.view.forced_moves import forced
from printkit.engine.view.readings import attempt, dice_thrown, dice_to_roll
from printkit.pages.examples.table_view import Item, PieceFace, TableSpot, TableView, table_of
from printkit.verify.result import Run


class MoveSpots:
    """`tables` are the run's views at the start and after each step. A step goes by its index."""

    def __init__(self, run: Run, tables: Sequence[TableView]) -> None:
        self.run = run
        self.states = run.states
        self.tables = tables

    def label_and_spots(self, index: int) -> tuple[str, list[TableSpot]]:
        """Returns a move's label, and the pieces and spaces that the move refers to."""
        state, table, step = self.states[index], self.tables[index], self.run.steps[index]
        if step.reading:
            return step.reading.label, spots_touched(step, table)
        with as_seat(state, next(iter(step.choices), state.seat)):
            option = attempt(state, step.move)
        if option:
            spaces = option.spaces
            pieces = [table.items[name] for name in option.pieces if name in table.items]
        else:
            # A refused roll or draw has no option, so its words are looked up on the table.
            spaces = tuple(word for word in step.move.split()[1:] if not word.isdecimal())
            pieces = [spot.item for word in spaces for spot in table.find(word)[:1] if spot.item]
        if step.is_refused:
            # A cross on a hidden hand would tell that the card is there.
            pieces = [piece for piece in pieces if piece.space or piece.id not in table.unknown_pieces]
            pieces = [meant for piece in pieces if (meant := self._copy_meant(piece, index))]
        regions = tuple(piece.region for piece in pieces)
        touched = [piece.spot for piece in pieces if not table.regions[piece.region].is_stock]
        touched += filter(None, (table.space(name, regions, state.seat) for name in spaces))
        return option.label if option else step.move, touched

    def _copy_meant(self, piece: Item, index: int) -> Item | None:
        """A refused "take silk" means a Silk where such moves take their cards, and not one in the player's hand."""
        table = self.tables[index]
        if table.copies(piece) == 1:
            return piece
        verb = self.run.steps[index].move.split()[0]
        usual = {
            _kind_of_place(view.items[name], view, state.seat)
            for state, view in dict(zip(self.states, self.tables)).items()
            for move in state.moves()
            if move.split()[0] == verb and (option := attempt(state, move))
            for name in option.pieces
            if name in view.items
        }
        copies = (
            item for item in table.items.values() if item.face == piece.face and item.id not in table.unknown_pieces
        )
        fitting = (item for item in (piece, *copies) if _kind_of_place(item, table, self.states[index].seat) in usual)
        return next(fitting, None) if usual else piece

    def pawn_beside(self, index: int, touched: Sequence[TableSpot]) -> list[TableSpot]:
        """Returns the pawn of the seat that acts, if it has one on a board that the move refers to."""
        table, seat = self.tables[index], self.states[index].seat
        boards = {spot.region for spot in touched if spot.space and self.states[index].actor == seat}
        pawns = (
            item for item in table.items.values() if item.region in boards and table.regions[item.zone].kind == "spot"
        )
        own = [
            pawn
            for pawn in pawns
            if table.regions[pawn.zone].owner == seat or pawn.face.piece == table.seats[seat].lower()
        ]
        return [pawn.spot for pawn in own if len(own) == 1]

    def reaches(self, index: int, touched: list[TableSpot]) -> list[tuple[TableSpot, TableSpot]]:
        """Finds a space that a piece visited and came back from, or that the move names and no piece goes to."""
        before, after = self.tables[index : index + 2]
        transfers = [transfer for event in self.run.steps[index].events for transfer in event.transfers]
        for transfer in transfers:
            old = before.items.get(transfer.id)
            item = after.items.get(transfer.id)
            visited = item and after.space(transfer.to_space or "", (item.region,))
            is_figure = item and item.space and after.regions[item.zone].kind != "track"
            if item and old and visited and is_figure and old.spot[:2] == item.spot[:2] != visited[:2]:
                return [(item.spot, visited)]
        changes = piece_changes(before, after)
        if any(old and new and old.space and old.angle != new.angle for old, new in changes):
            return []  # the space is only where a piece now faces
        arrivals = {change.new.space for change in changes if change.new and change.travels}
        targets = [spot for spot in touched if not spot.item and spot.space not in arrivals]
        # A move that names no piece is about that of the choice before it.
        earlier = (n for n in range(index, -1, -1) if self.states[n].turn == self.states[index].turn)
        actors = (
            (spot for n in earlier for spot in self.label_and_spots(n)[1] if spot.item and spot.space)
            if targets
            else ()
        )
        actor = next(iter(actors), None)
        stays = actor and actor.item and after.items.get(actor.item.id) == actor.item
        if not (actor and stays) or actor[:2] == targets[0][:2]:
            return []
        # What it pulls in has an arrow of its own.
        pulls = any(old and new and (old.space, new.space) == (targets[0].space, actor.space) for old, new in changes)
        return [] if pulls else [(actor, targets[0])]

    def put_down(self, index: int) -> list[Item]:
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

    def dice(self, index: int) -> list[PieceFace]:
        thrown = dice_thrown(self.states[index + 1], dice_to_roll(self.states[index]))
        items = self.tables[index + 1].items
        return [items[die].face for die in thrown if die in items]


def _kind_of_place(item: Item, table: TableView, seat: int) -> tuple[str, bool]:
    """The name of a piece's zone without its owner's, and whether it is a rival's."""
    return item.zone.rpartition(".")[2], table.regions[item.zone].owner not in (None, seat)
