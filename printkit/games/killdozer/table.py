"""What lies on the table in Team Killdozer."""

from collections.abc import Iterator

from printkit import engine as pk

from . import page_words


class Ground(pk.Square, of="field"):
    spawn: int
    start: int


class Stats:
    attack: int
    defense: int
    damage: int
    movement: int
    full_health: int = pk.column("health")


class Profile(Stats, pk.Entry, of="profiles"):
    shards: int


class Difficulty(pk.Entry, of="difficulties"):
    overlord: int
    repairs: int


class PowerUp(pk.Piece, of="power-up"):
    effect: pk.Effects
    amount: int
    against: list[Profile]


class Dozer(Stats, pk.Area, of="killdozer"):
    number: int
    seat: int = pk.unset()
    at = pk.Spot(Ground)
    health = pk.Track("marker", "health", lambda dozer, health: str(health) if health else None)
    carried = pk.Pile(PowerUp, name="{}: carried", room=3)
    equipped = pk.Pile(PowerUp, name="{}: equipped", room=2)

    @property
    def held(self) -> list[PowerUp]:
        return [*self.carried, *self.equipped]

    def bonus(self, effect: str, enemy: "Enemy | None" = None) -> int:
        total = 0
        for card in self.equipped:
            fits = not card.against or (enemy and enemy.size in card.against)
            if fits and card.effect.removesuffix("-against") == effect:
                total += card.amount
        return total


class Enemy(pk.Area, of="enemy"):
    number: int
    size: Profile
    track: str
    at = pk.Spot(Ground)
    health = pk.Track("marker", "tracks", lambda enemy, health: enemy.box_for(health) if health else None)

    def box_for(self, health: int) -> pk.Square:
        """Its track runs to the right, in rows."""
        down, right = divmod(health - 1, self.game.value.track_width)
        return self.game.board("tracks")[self.track].offset(right, down)


class Table(pk.Game):
    killdozers = pk.Each(Dozer)
    enemies = pk.Each(Enemy, listed=lambda enemy: enemy.at)
    deck = pk.Deck(PowerUp)
    crates = pk.Spaces(PowerUp, Ground, stand_in="crate", name="Power-ups on the board", room=3)
    discards = pk.Pile(PowerUp, room=1)
    round = pk.Track("turn-marker", "turns", name="Enemy turn")  # the number of the last enemy turn
    die = pk.Die("die")

    order: list[Dozer] = []
    entering: list[Enemy] = []
    waiting: list[Enemy] = []  # those that have yet to act
    active: Dozer | Enemy = pk.unset()
    crew: Dozer = pk.unset()  # the wreck whose turn it is
    target: Dozer | Enemy = pk.unset()
    actions: int = 0
    steps_left: int = 0
    retreats: bool = False

    @pk.constant
    def ground(self) -> pk.Region[Ground]:
        return pk.Region(square for square in self.all(Ground) if "rock" not in square.tags and not square.spawn)

    @pk.constant
    def everywhere(self) -> pk.Region[Ground]:
        return pk.Region(self.all(Ground))

    @pk.constant
    def arrivals(self) -> dict[str, tuple[int, Ground]]:
        """Each enemy's turn and spawn point. Those of one size in a wave go to points 1, 2, 3, 1..."""
        spawns = sorted((square for square in self.all(Ground) if square.spawn), key=lambda square: square.spawn)
        arrivals: dict[str, tuple[int, Ground]] = {}
        for size in self.all(Profile):
            turns = [(row.number("turn"), n) for row in self.kit.tables["waves"] for n in range(row.number(size.id))]
            places = [(turn, spawns[n % len(spawns)]) for turn, n in turns]
            arrivals |= dict(zip((enemy.id for enemy in self.enemies if enemy.size is size), places))
        return arrivals

    @pk.counter("Enemy turns so far")
    def enemy_turns(self) -> int:
        return self.round

    @pk.counter("Next wave, in enemy turn")
    def next_wave(self) -> int | None:
        return min((turn for turn, _ in self.arrivals.values() if turn > self.round), default=None)

    @pk.counter("Actions left")
    def actions_left(self) -> int | None:
        """The action that is under way is one of them."""
        return self.actions if isinstance(self.active, Dozer) and not self.ending else None

    @pk.counter("Steps left")
    def steps_to_drive(self) -> int | None:
        return self.steps_left if self.step == "drive" else None

    @property
    def difficulty(self) -> Difficulty:
        return self.all(Difficulty)[self.variant or "normal"]

    def first_health(self, size: Profile) -> int:
        return self.difficulty.overlord if size.id == "overlord" else size.full_health

    @property
    def wave_is_due(self) -> bool:
        return any(turn == self.round for turn, _ in self.arrivals.values())

    @property
    def free(self) -> pk.Region[Ground]:
        return self.ground - pk.Region(self.killdozers.spaces + self.enemies.spaces)

    def faults(self) -> Iterator[str]:
        pawns: list[Dozer | Enemy] = [*self.killdozers.on_board, *self.enemies.on_board]
        if len(self.ground) - len(self.free) < len(pawns):
            yield "each pawn stands alone, on open ground"
        for pawn in pawns:
            if not 0 < pawn.health <= (pawn.size if isinstance(pawn, Enemy) else pawn).full_health:
                yield f"{pawn.id} cannot be on the board with {pawn.health} health"
            if isinstance(pawn, Enemy) and self.round < self.arrivals[pawn.id][0]:
                yield pk.Doubt(f"{pawn} does not arrive before enemy turn {self.arrivals[pawn.id][0]}")
        if any(len(dozer.equipped) > self.value.slots for dozer in self.killdozers):
            yield f"a Killdozer has at most {self.value.slots} power-ups equipped"

    to_words = page_words.to_words
