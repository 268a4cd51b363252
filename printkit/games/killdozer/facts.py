"""What the layout says about Team Killdozer."""

from typing import NamedTuple

from printkit.engine import Kit, SquareGrid

STATS = ("attack", "defense", "damage", "movement", "health")


class PowerUp(NamedTuple):
    name: str
    effect: str
    amount: int
    against: list[str]


class Facts:
    def __init__(self, kit: Kit) -> None:
        field = kit.boards["field"]
        squares = field.spaces.values()
        self.grid = SquareGrid(field)
        self.next_to = {name: self.grid.beside(bit) for name, bit in self.grid.bit.items()}
        self.links = {square.id: square.links for square in squares}
        self.spot = {square.id: (square.number("column"), square.number("row")) for square in squares}
        self.spawns = [square.id for square in sorted(squares, key=lambda square: square["spawn"]) if square["spawn"]]
        self.ground = self.grid.set_of(s.id for s in squares if "rock" not in s.tags and not s["spawn"])
        self.power_squares = [square.id for square in field.tagged("power-up")]
        self.actions, self.slots = kit.values.number("actions"), kit.values.number("slots")

        dozers, enemies = kit.pieces("killdozer").values(), kit.pieces("enemy").values()
        profiles = {row.id: row for row in kit.tables["profiles"]}
        self.dozers = [dozer.id for dozer in dozers]
        self.enemies = [enemy.id for enemy in sorted(enemies, key=lambda enemy: enemy.number("number"))]
        self.size = {enemy.id: enemy["size"] for enemy in enemies}
        self.name = {pawn.id: pawn.name for pawn in (*dozers, *enemies)}
        self.number = {dozer.id: dozer.number("number") for dozer in dozers}
        self.start = {d.id: next(s.id for s in squares if s["start"] == d["number"]) for d in dozers}
        rows = {**{dozer.id: dozer for dozer in dozers}, **{enemy.id: profiles[enemy["size"]] for enemy in enemies}}
        self.stats = {pawn: {stat: row.number(stat) for stat in STATS} for pawn, row in rows.items()}
        self.power_ups = {
            card.id: PowerUp(
                card.name, card["effect"].removesuffix("-against"), card.number("amount"), card.words("against")
            )
            for card in kit.pieces("power-up").values()
        }

        # Each wave lists its pawns. Within a size they go to spawn points 1, 2, 3, 1...
        waiting = {size: [enemy for enemy in self.enemies if self.size[enemy] == size] for size in profiles}
        self.waves: dict[int, list[str]] = {}
        self.spawn_of: dict[str, int] = {}
        for wave in kit.tables["waves"]:
            for size in profiles:
                for index in range(wave.number(size)):
                    self.spawn_of[enemy := waiting[size].pop(0)] = index % len(self.spawns)
                    self.waves.setdefault(wave.number("turn"), []).append(enemy)

        boxes = kit.boards["tracks"].spaces
        at = {(box.number("column"), box.number("row")): box.id for box in boxes.values()}
        width = kit.values.number("track-width")
        self.track = {
            enemy.id: [
                at[boxes[enemy["track"]].number("column") + n % width, boxes[enemy["track"]].number("row") + n // width]
                for n in range(self.stats[enemy.id]["health"])
            ]
            for enemy in enemies
        }
        self.turn_spaces = list(kit.boards["turns"].spaces)
