"""English draughts. A king is a man turned over, and each jump of a capture is a move."""

from printkit import engine as pk

COLOURS = ("dark", "light")
QUIET_MOVES_TO_DRAW = 40


class Field(pk.Square, of="grid"):
    pass


class Man(pk.Piece, of="man"):
    king = pk.flipped()


class Draughts(pk.Game):
    supply = pk.Supply(Man)
    men = pk.Spaces(Man, Field, capacity=1, listed="by space")
    jumping: Field | None = None
    quiet: int = pk.counter("Moves since a capture")
    phases = ("move",)
    steps = {"move": "move", "over": "end"}

    @pk.constant
    def fields_at(self):
        return {field.spot: field for field in self.all(Field)}

    def set_up(self):
        for (column, row), field in self.fields_at.items():
            if (column + row) % 2 == 0 and row not in (4, 5):
                self.men.put(self.supply[COLOURS[row > 5]], field)

    def ways(self):
        """The moves of the mover's men, each with the man that it captures, if any."""
        standing = {field: man for man, field in self.men.items()}
        found = {}
        for start, man in standing.items():
            if man.id != COLOURS[self.mover] or self.jumping not in (None, start):
                continue
            column, row = start.spot
            for down in (1, -1) if self[man].king else (-1 if self.mover else 1,):
                for across in (1, -1):
                    near = self.fields_at.get((column + across, row + down))
                    far = self.fields_at.get((column + 2 * across, row + 2 * down))
                    if near and near not in standing:
                        found[start, near] = None
                    elif far and far not in standing and standing[near].id != man.id:
                        found[start, far] = standing[near]
        return found

    def allowed(self):
        ways = self.ways()
        return {way: taken for way, taken in ways.items() if taken} or ways

    @pk.action("move")
    @pk.requires("move", "No man can move from {start}.", start=lambda game: {start for start, _ in game.allowed()})
    @pk.requires("move", "Not to {end}.", end=lambda game, start: [b for a, b in game.allowed() if a is start])
    def move(self, start: Field, end: Field):
        (man,) = self.men.at(start)
        taken = self.ways()[start, end]
        is_crowned = end.spot[1] == (1 if self.mover else 8) and not self[man].king
        self.men.put(man, end)
        self[man].king |= is_crowned
        self.quiet = 0 if taken else self.quiet + 1
        self.jumping = end
        if taken:
            self.box.add(taken)
        if taken and not is_crowned and any(self.ways().values()):
            self.ask("move")
        else:
            self.jumping = None

    @pk.instead_of("move")
    def lose(self):
        self.finish([1 - self.mover], "no move")

    def carry_on(self):
        if self.quiet < QUIET_MOVES_TO_DRAW:
            super().carry_on()
        else:
            self.finish([], "draw")
