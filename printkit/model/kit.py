"""A whole game: its components, their pieces, and the faces and boards that they use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from printkit.model.assembly import Assembly
from printkit.model.board import Board, Space
from printkit.model.colours import BLACK, WHITE, Colour, contrast, mix
from printkit.model.expansion import COLUMN, Expansion, boards_with, is_included
from printkit.model.face import Face
from printkit.model.problems import Problem, Where, fault, suggest
from printkit.model.rows import Row
from printkit.model.tabletop import DeclaredZone, SetupLine, TableLayout
from printkit.model.translator import Translator
from printkit.model.typography import Typography
from printkit.model.units import Size

KINDS = ("card", "token", "chip", "tile", "board", "mat", "standee", "die", "dial", "box")
SHAPES = ("rect", "circle", "hex", "flat-hex")


@dataclass(frozen=True, slots=True, eq=False)
class Piece(Row):
    """A row that is printed `count` times. `front` and `back` are face ids.

    If the copies are numbered, `copies` holds the cells that differ on each one.
    """

    count: int
    front: str
    back: str | None
    copies: tuple[Mapping[str, str], ...] = field(default=(), kw_only=True)

    @property
    def name(self) -> str:
        return self.values.get("name") or self.id

    @property
    def title(self) -> str:
        """The name for people, in the kit's language."""
        column = self.title_column or "name"
        printed = self.shown.get(column, "").replace("*", "").replace("\u2060", "")
        return printed or self.values.get(column) or self.id

    def distinct(self) -> list["Piece"]:
        """Returns the pieces to draw: this one, or one for each copy if the copies differ."""
        copies = self.copies[: self.count]
        return [replace(self, count=1, shown={**self.shown, **own}, copies=()) for own in copies] or [self]


@dataclass(frozen=True, eq=False)
class Component:
    """`size` is the trim size: for a standee, die or box, that of its main panel.

    `shape` is one of SHAPES, or path data.
    """

    id: str
    kind: str
    name: str
    size: Size
    shape: str
    pieces: Mapping[str, Piece]
    where: Where
    sides: tuple[Row, ...] = ()
    boards: tuple[Board, ...] = ()
    depth: float = 0
    style: str = ""
    assembly: Assembly = Assembly()
    note: str = ""

    @property
    def count(self) -> int:
        return sum(piece.count for piece in self.pieces.values())

    @cached_property
    def denominations(self) -> dict[str, int]:
        """What each row is worth, if all have a positive whole number in a column `value` or `worth`."""
        for column in ("value", "worth"):
            cells = {name: piece.values.get(column, "") for name, piece in self.pieces.items()}
            if cells and all(cell.isdecimal() and len(cell) < 16 and int(cell) for cell in cells.values()):
                return {name: int(cell) for name, cell in cells.items()}
        return {}

    @cached_property
    def spaces(self) -> dict[str, Space]:
        return {name: space for board in self.boards for name, space in board.spaces.items()}


@dataclass(frozen=True)
class Guide:
    """A full page of help, such as assembly steps, that is printed and not cut."""

    title: str
    face: str


@dataclass(frozen=True, eq=False)
class Kit:
    """One edition of a game, in one language.

    `folder` holds the art. `docs` is the folder of the rules pages, or the one file of a rulebook that stands alone.
    `rules` is the path of `rules.py`, or a module's name. `zones` and `setup` describe a table without it.
    `editions` lists every edition that the game has, oldest first.

    `notes` tell the user how the files were read. Every command that prints reports `warnings`, but only `check`
    reports `remarks`. `undecided` lists rows that may be private, such as hidden ones, and the game cannot be published
    while there are any. `hidden_rows` is the command line's choice for hidden rows: skip, keep or empty.

    `expansions` gives each expansion's name by its id. A kit as it is loaded has all their rows, and `included` is
    None. In one from `including`, it lists those that are in, `players` is the range with them, and `base_players` the
    range without. A kit from `alone` is `without_base`: it has the base game's rows, but does not print them.
    """

    id: str
    name: str
    folder: Path
    where: Where
    components: Mapping[str, Component]
    faces: Mapping[str, Face]
    credit: str = ""
    summary: str = ""
    players: tuple[int, int] = (1, 1)
    minutes: str = ""
    needs: tuple[str, ...] = ()
    palette: Mapping[str, Colour] = field(default_factory=dict)
    typography: Typography = Typography()
    icons: Mapping[str, str] = field(default_factory=dict)
    values: Row = Row("values", {}, Where(""))
    tables: Mapping[str, tuple[Row, ...]] = field(default_factory=dict)
    boards: Mapping[str, Board] = field(default_factory=dict)
    variants: Mapping[str, str] = field(default_factory=dict)
    cover: str | None = None
    guides: tuple[Guide, ...] = ()
    title_font: str = "heavy"
    rules: Path | str | None = None
    docs: Path | None = None
    from_table: bool = False
    notes: tuple[str, ...] = ()
    table: TableLayout = TableLayout()
    warnings: tuple[Problem, ...] = ()
    remarks: tuple[Problem, ...] = ()
    language: str = "en"
    translated: bool = False
    words: Mapping[str, str] = field(default_factory=dict)
    edition: int = 1
    editions: tuple[int, ...] = (1,)
    age: int | None = None
    undecided: tuple[Problem, ...] = ()
    hidden_rows: str = ""
    states_players: bool = True
    expansions: Mapping[str, str] = field(default_factory=dict)
    included: tuple[str, ...] | None = None
    expansion_details: Mapping[str, Expansion] = field(default_factory=dict)
    base_players: tuple[int, int] | None = None
    without_base: bool = False
    zones: Mapping[str, DeclaredZone] = field(default_factory=dict)
    setup: tuple[SetupLine, ...] = ()

    def including(self, expansions: Iterable[str] = ()) -> "Kit":
        """The base game with just these expansions. The same names always give the same object.

        An expansion is named by its id, or else by its name, in any case.
        """
        wanted = {self.expansion_id(name) for name in ([expansions] if isinstance(expansions, str) else expansions)}
        whole = self.whole
        included = tuple(name for name in self.expansions if name in wanted)
        if not self.expansions or included == whole.included:
            return whole
        if whole.included is not None and (lost := sorted(wanted - {*whole.included})):
            raise ValueError(
                f"this copy of {self.name} was made without the expansion '{lost[0]}'; load the game again"
            )
        made: dict[tuple[str, ...], Kit] = vars(whole).setdefault("_including", {})
        if included not in made:
            made[included] = _with_only(whole, included)
            vars(made[included])["_whole"] = whole
        return made[included]

    def selections(self) -> list["Kit"]:
        """The kits worth trying: the base game, that with each expansion, and that with all.

        A kit that is already narrowed gives only itself.
        """
        if self.included is not None:
            return [self]
        choices = [(), *((name,) for name in self.expansions), tuple(self.expansions)]
        return list(dict.fromkeys(map(self.including, choices)))

    def alone(self, expansion: str) -> "Kit":
        """The kit that prints what this expansion adds to the base game."""
        both = self.including([expansion])
        details = self.expansion_details.get(self.expansion_id(expansion), Expansion())
        kit = replace(
            both, without_base=True, summary=details.summary or both.summary, cover=details.cover or both.cover
        )
        vars(kit)["_whole"] = self.whole
        return kit

    @property
    def whole(self) -> "Kit":
        """The kit that this one was narrowed from, or else itself.

        It is not a field, so that a copy which is stored or published carries no rows but its own.
        """
        whole: Kit = vars(self).get("_whole", self)
        return whole

    def expansion_id(self, word: str) -> str:
        for name, title in self.expansions.items():
            if word.casefold() in (name.casefold(), title.casefold()):
                return name
        raise ValueError(f"{self.name} has no expansion '{word}'; {suggest(word, self.expansions)}")

    def expansion_of(self, row: Row) -> str:
        """The id of the expansion that a row belongs to, or "" for the base game."""
        return row.values.get(COLUMN, "") if self.expansions else ""

    @property
    def title(self) -> str:
        """The name with the expansions that are in: "Tides + Deep Water", or "Tides: Deep Water" without the base."""
        names = [self.name, *(self.expansions[name] for name in self.included or ())]
        return (": " if self.without_base else " + ").join(names)

    @property
    def expansion_suffix(self) -> str:
        """What a file's name says of the expansions in it, such as `-with-deep`. It is empty for the base game."""
        names = "+".join(self.included or ())
        return names and (f"-expansion-{names}" if self.without_base else f"-with-{names}")

    def say(self, text: str) -> str:
        """Translates a complete English text, from the toolkit or the rules, into the kit's language."""
        return self.translator.say(text) if self.words or self.language != "en" else text

    @cached_property
    def translator(self) -> Translator:
        return Translator(self.words, self.language)

    def pieces(self, component: str) -> Mapping[str, Piece]:
        """The pieces of a component, by id, without those whose count is 0."""
        if component not in self.components:
            raise fault(self.where, f"there is no component '{component}'; {suggest(component, self.components)}")
        return self.components[component].pieces

    def starting_in(self, zone: DeclaredZone) -> list[Piece]:
        """The rows whose pieces start in a declared zone: those that it takes, unless an earlier one does."""
        earlier = [*takewhile(lambda other: other.id != zone.id, self.zones.values())]

        def takes(other: DeclaredZone, component: str, row: Row) -> bool:
            return other.starts_full and component in other.holds and other.admits(row)

        rows = ((name, row) for name in zone.holds for row in self.pieces(name).values())
        return [row for name, row in rows if takes(zone, name, row) and not any(takes(z, name, row) for z in earlier)]

    def rows(self, name: str) -> tuple[Row, ...] | None:
        """The rows of a board, table or component, or the sides of a die as `die/sides`."""
        if name in self.boards:
            return tuple(self.boards[name].spaces.values())
        if name in self.tables:
            return self.tables[name]
        component = self.components.get(name.removesuffix("/sides"))
        if component is None:
            return None
        return component.sides if name.endswith("/sides") else tuple(component.pieces.values())

    @property
    def rulebook_file(self) -> Path | None:
        """The one file that the rulebook is, unless `docs` is a folder."""
        return self.docs if self.docs and self.docs.is_file() else None

    @property
    def banner(self) -> Colour:
        """The game's accent, made dark enough to carry white text."""
        accent = self.palette.get("accent", (63, 81, 181))
        shades = (mix(accent, BLACK, tenths / 10) for tenths in range(11))
        return next(shade for shade in shades if contrast(shade, WHITE) >= 5)

    @property
    def most_players(self) -> int:
        """With any of its expansions."""
        ranges = (details.players for details in self.expansion_details.values())
        return max(high for _, high in (self.players, *filter(None, ranges)))

    @property
    def player_range(self) -> str:
        low, high = self.players
        return str(low) if low == high else f"{low}–{high}"

    @property
    def facts(self) -> list[str]:
        """What a box says on its side, in English: players, minutes, age, and its edition if it has several."""
        known = (
            self.states_players and ("1 player" if self.players == (1, 1) else f"{self.player_range} players"),
            self.minutes and f"{self.minutes} minutes",
            self.age and f"Age {self.age}+",
            self.editions[1:] and f"Edition {self.edition}",
        )
        return [fact for fact in known if isinstance(fact, str) and fact]


def _with_only(kit: Kit, included: tuple[str, ...]) -> Kit:
    """A component whose rows are all left out stays, with no pieces, so that the rules can still name it."""
    boards = boards_with(kit.boards, included)
    components = {
        name: replace(
            component,
            pieces={key: piece for key, piece in component.pieces.items() if is_included(piece, included)},
            boards=tuple(boards.get(board.id, board) for board in component.boards),
        )
        for name, component in kit.components.items()
    }
    base = kit.base_players or kit.players
    ranges = [base, *(details.players or base for name, details in kit.expansion_details.items() if name in included)]
    return replace(
        kit,
        components=components,
        tables={name: tuple(row for row in rows if is_included(row, included)) for name, rows in kit.tables.items()},
        boards=boards,
        players=(min(low for low, _ in ranges), max(high for _, high in ranges)),
        base_players=base,
        included=included,
    )
