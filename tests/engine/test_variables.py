"""What a variable can hold: two games never share it, and copies, snapshots and fields give it back exactly."""

import dataclasses
import json
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from enum import Enum
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import printkit
from printkit.engine import Area, Move, Piece, Region
from tests.starters import folder_game, played
from tests.support import add, fails, run

TYPES = """
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass, field
from enum import Enum, Flag, IntEnum, StrEnum, auto
from fractions import Fraction
from typing import ClassVar, NamedTuple, Optional, TypedDict

class Cell(Square, of="grid"):
    pass

class Season(Enum):
    SPRING = auto()
    AUTUMN = auto()

class Rank(IntEnum):
    LOW = 1
    HIGH = 2

class Suit(StrEnum):
    CUPS = "cups"

class Status(Flag):
    HURT = auto()
    SLOW = auto()

class Point(NamedTuple):
    x: int
    y: int

@dataclass
class Purse:
    gold: int = 0
    gems: list = field(default_factory=list)

@dataclass(frozen=True, slots=True)
class Claim:
    what: object

class Seat(Player):
    hand = Hand(Card)
    purse: Purse = Purse()
    anything = None
"""
MOVES = """
    deck = Deck(Card)
    shop = Market(Card, 2)
    seats = Each(Seat)
    phases = ("act",)
    steps = {"over": "end"}

    @action("act")
    @requires("take", "No.", card=deck)
    def take(self, card: Card):
        self.player.hand.add(card)
        self.say("take", "Taken.")

    @task
    def later(self, value):
        self.anything = value
"""
# The annotation, the first value, and a line that changes it.
VARIABLES = {
    "purse": ("Purse", "Purse()", "self.purse.gold += 5; self.purse.gems.append((1, 2))"),
    "bare_purse": ("", "Purse()", "self.bare_purse.gold += 5"),
    "purses": ("list[Purse]", "[Purse()] * 2", "self.purses[0].gold += 1; self.anything = self.purses[0]"),
    "queue": ("deque[int]", "deque(maxlen=2)", "self.queue.extend([1, 2, 3])"),
    "bare_queue": ("", "deque()", "self.bare_queue.append(self.player)"),
    "counts": ("Counter[str]", "Counter()", "self.counts['a'] += 1; self.counts['b'] -= 2"),
    "loose_counts": ("dict[int, int]", "Counter()", "self.loose_counts[3] += 1"),
    "lists": ("", "defaultdict(list)", "self.lists[4].append(True)"),
    "lives": ("dict[Seat, int]", "defaultdict(lambda: 3)", "self.lives[self.player] -= 1"),
    "point": ("Point", "Point(0, 0)", "self.point = self.point._replace(x=1)"),
    "bare_point": ("", "Point(0, 0)", "self.bare_point = Point(2, 3)"),
    "grid": ("dict[tuple[int, int], str]", "{}", "self.grid[0, 1] = 'x'"),
    "bare_grid": ("", "{}", "self.bare_grid[0, 1] = {2}"),
    "rows": ("list[list[int]]", "[[0] * 2] * 2", "self.rows[0][0] = 1"),
    "pair": ("", "([], [])", "self.pair[0].append(1)"),
    "seen": ("set[Cell]", "set()", "self.seen.add(self.all(Cell)['b2'])"),
    "season": ("Season", "Season.SPRING", "self.season = Season.AUTUMN"),
    "share": ("Fraction", "Fraction(1, 2)", "self.share /= 3"),
    "quoted": ("list['Card']", "[]", "self.quoted.append(self.deck.named('two')[1])"),
    "chosen": ("Optional[Card]", "None", "self.chosen = self.deck.named('king')[1]"),
    "bare_season": ("", "Season.SPRING", "self.bare_season = Season.AUTUMN"),
    "damage": ("dict[Card, int]", "{}", "self.damage = dict(zip(self.deck.named('two'), (1, 2, 3)))"),
    "_private": ("", "[]", "self._private.append((1,))"),
}
RULES = (
    f"{TYPES}\nclass Everything(Game):\n    anything = None\n"
    + "".join(f"    {name}{hint and ': ' + hint} = {first}\n" for name, (hint, first, _) in VARIABLES.items())
    + MOVES
    + "\n    def change(self, name):\n"
    + "".join(f"        if name == '{name}': {line}\n" for name, (_, _, line) in VARIABLES.items())
)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("variables"))
        printkit.start(made := folder_game(RULES))
    return made


def anatomy(value, game, mutable):
    """All that rules could tell of a value, found without the engine's codec. `mutable` gathers what can change."""
    if isinstance(value, Area):
        assert value.game is game
        return "area", value.id
    if hasattr(value, "spec"):
        assert value is game.deck or value is game.shop
        return "zone", str(value)
    if isinstance(value, Piece):
        zones = [game.deck, game.shop, game.box, *(seat.hand for seat in game.seats)]
        return "piece", value.id, value.serial, [str(zone) for zone in zones if value in zone]
    is_mutable = isinstance(value, list | dict | set | deque) or type(value).__name__ == "Purse"
    number = mutable.setdefault(id(value), len(mutable)) if is_mutable else None
    if isinstance(value, Enum | Fraction | range) or hasattr(value, "board"):
        inside = repr(value), getattr(value, "board", None)
    elif dataclasses.is_dataclass(value):
        inside = [anatomy(getattr(value, each.name), game, mutable) for each in dataclasses.fields(value)]
    elif isinstance(value, dict):
        inside = [(anatomy(key, game, mutable), anatomy(item, game, mutable)) for key, item in value.items()]
        inside.append(value.default_factory() if isinstance(value, defaultdict) else None)
    elif isinstance(value, set | frozenset):
        inside = sorted(repr(anatomy(item, game, mutable)) for item in value)
    elif isinstance(value, list | tuple | deque | Region):
        inside = [anatomy(item, game, mutable) for item in value], getattr(value, "maxlen", None)
    else:
        inside = repr(value)
    return type(value), number, inside


def position(game, private=True):
    """Its anatomy, and the ids of its mutable parts."""
    names = ["anything", *(name for name in VARIABLES if private or not name.startswith("_"))]
    values = [getattr(game, name) for name in names]
    values += [value for seat in game.seats for value in (seat.purse, seat.anything)]
    values += [arguments for _, arguments, _ in game._agenda]
    mutable = {}
    return [anatomy(value, game, mutable) for value in values], set(mutable)


def through_json(data):
    return json.loads(json.dumps(data))


def check_round_trips(game):
    wanted, own = position(game)
    for twin in (game.copy(), printkit.restore(game.kit, through_json(game.snapshot()))):
        found, its = position(twin)
        assert found == wanted and not own & its
    twin = printkit.start(game.kit).with_fields(through_json(game.to_data()))
    assert position(twin, private=False)[0] == position(game, private=False)[0] and not own & position(twin)[1]
    assert list(twin.impossibilities()) == [] and twin.to_data() == game.to_data()


# A recipe makes a value from a game and the module of its rules.
def constants(strategy):
    return strategy.map(lambda value: lambda game, rules: value)


def made_of(make, parts):
    return st.lists(parts, max_size=3).map(
        lambda recipes: lambda game, rules: make([recipe(game, rules) for recipe in recipes], rules)
    )


def mappings(make, items):
    return st.lists(st.tuples(hashable, items), max_size=3).map(
        lambda pairs: lambda game, rules: make({key(game, rules): item(game, rules) for key, item in pairs})
    )


tricky_words = st.sampled_from(["two", "two#2", "None", "[0, 1]", "1", "-", "@1", "a b", "same", "list"])
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=3) | tricky_words
things = st.sampled_from(
    [
        lambda game, rules: game.seats[1].hand[0],
        lambda game, rules: game.deck.named("two")[0],
        lambda game, rules: game.all(rules.Card)["two"],
        lambda game, rules: game.all(rules.Cell)["c1"],
        lambda game, rules: game.shop.places[1],
        lambda game, rules: game.seats[1],
        lambda game, rules: game.shop,
        lambda game, rules: rules.Season.AUTUMN,
        lambda game, rules: rules.Rank.HIGH,
        lambda game, rules: rules.Suit.CUPS,
        lambda game, rules: rules.Status.HURT | rules.Status.SLOW,
        lambda game, rules: rules.Status(0),
        lambda game, rules: rules.Point(1, 2),
        lambda game, rules: Fraction(-2, 3),
        lambda game, rules: Move("take two"),
        lambda game, rules: range(1, 9, 2),
    ]
)
hashable = st.recursive(
    constants(scalars) | things,
    lambda parts: (
        made_of(lambda items, rules: tuple(items), parts)
        | made_of(lambda items, rules: frozenset(items), parts)
        | made_of(lambda items, rules: rules.Claim(tuple(items)), parts)
    ),
    max_leaves=4,
)
recipes = st.recursive(
    hashable
    | made_of(lambda items, rules: set(items), hashable)
    | st.sampled_from([lambda game, rules: game.purse, lambda game, rules: game.all(rules.Cell)["b2"].beside]),
    lambda parts: st.one_of(
        made_of(lambda items, rules: items, parts),
        made_of(lambda items, rules: items * 2, parts),
        made_of(lambda items, rules: tuple(items), parts),
        made_of(lambda items, rules: deque(items, 5), parts),
        made_of(lambda items, rules: rules.Purse(len(items), items), parts),
        mappings(dict, parts),
        mappings(OrderedDict, parts),
        mappings(Counter, constants(st.integers(-2, 2))),
        mappings(lambda entries: defaultdict(set, entries), parts),
    ),
    max_leaves=6,
)
PLACES = {
    "game": lambda game, value: setattr(game, "anything", value),
    "area": lambda game, value: setattr(game.seats[1], "anything", value),
    "wrong annotation": lambda game, value: setattr(game, "grid", value),
    "task": lambda game, value: game.then(game.later, value),
}


@settings(max_examples=200)
@given(recipes, st.sampled_from([*PLACES]))
@example(lambda game, rules: {(0, 1): [game.seats[1].hand[0]]}, "task")
def test_any_value_is_copied_saved_and_read_exactly(kit, recipe, place):
    game = played(kit, "take two", "take two")
    PLACES[place](game, recipe(game, sys.modules[type(game).__module__]))
    check_round_trips(game)


@given(st.lists(st.sampled_from([*VARIABLES]), min_size=1, max_size=6))
@example([*VARIABLES])
def test_two_games_never_share_state(kit, names):
    first, second = printkit.start(kit), printkit.start(kit)
    earlier_copy = first.copy()
    untouched, _ = position(second)
    for name in names:
        first.change(name)
    first.player.purse.gold += 1
    assert position(first)[0] != untouched
    for other in (second, earlier_copy, printkit.start(kit)):
        assert position(other)[0] == untouched and not position(other)[1] & position(first)[1]
    assert first.seats[1].purse.gold == 0
    check_round_trips(first)


def test_a_new_game_has_the_first_values_as_written(kit):
    game = printkit.start(kit)
    game.change("rows")
    assert (game.purse.gold, game.point.x, game.counts["nothing"], game.lives["nobody"]) == (0, 0, 0, 3)
    assert game.rows == [[1, 0], [0, 0]]


def test_annotated_values_are_plain_words(kit):
    game = printkit.start(kit)
    for name in ("queue", "counts", "loose_counts", "point", "grid", "seen", "season", "share", "lives"):
        game.change(name)
    game.purse.gold = 5
    words = {
        "purse": {"gold": 5, "gems": []},
        "queue": [2, 3],
        "counts": {"a": 1, "b": -2},
        "loose_counts": {"3": 1},
        "point": [1, 0],
        "grid": {"[0, 1]": "x"},
        "seen": ["b2"],
        "season": "AUTUMN",
        "share": "1/6",
        "lives": {"1": 2},
    }
    snapshot = game.snapshot()
    assert words.items() <= game.to_data().items() and words.items() <= snapshot["position"]["game"].items()
    assert snapshot["format"] == 1 and "exact-values" not in game.to_data()
    game.anything = (1, 2)
    assert game.snapshot()["format"] == 2 and "exact-values" not in game.view(0)


def test_edited_words_take_after_the_value_that_was_there(kit):
    game = printkit.start(kit)
    game.change("bare_grid")
    edits = {"bare_grid": {"[2, 2]": [7]}, "bare_purse": {"gold": 9}, "queue": [1], "lists": {}}
    twin = game.with_fields(game.fields() | edits)
    assert twin.bare_grid == {(2, 2): {7}} and (twin.bare_purse.gold, twin.bare_purse.gems) == (9, [])
    assert twin.queue.maxlen == 2 and twin.lists["new"] == []


def test_a_variable_remembers_which_copy_it_holds(kit):
    game = played(kit, "take two", "take two", "take two")
    game.chosen = game.seats[1].hand[0]
    data = through_json(game.to_data())
    twin = printkit.start(kit).with_fields(data)
    assert data["chosen"] == "two" and twin.chosen in twin.seats[1].hand


def test_a_piece_that_an_example_names_is_the_first_that_it_lists(kit):
    game = played(kit, "take ace", "take two", "take two")
    twin = game.with_fields(game.fields() | {"chosen": "two"})
    assert twin.chosen in twin.seats[0].hand


def test_examples_give_and_expect_such_values(here):
    folder_game(RULES)
    Path("g/docs").mkdir()
    rules = "## Take {#take .rule}\n\n## End {#end .rule .table}\n\n"
    values = "{purse.gold: 3, grid: {'[1, 1]': o}, season: AUTUMN, point: [4, 5]}"
    page = f"{rules}```example\ntitle: T\nshows: [take]\ngiven: {values}\nplay: [take ace]\nexpect: {values}\n```\n"
    Path("g/docs/rules.md").write_text(page)
    assert "warning" not in run("verify", "g").output
    add("g/docs/rules.md", "```example\ntitle: U\ngiven: {season: WINTER}\nexpect: {turn: 1}\n```\n")
    assert "the rules do not know 'WINTER'" in run("verify", "g").stderr


def refused(rules, culprit):
    """The error of a game that must not start, which is at the line that has `culprit`."""
    kit = folder_game(rules)
    with pytest.raises(printkit.InputError) as error:
        printkit.start(kit)
    (problem,) = error.value.problems
    assert culprit in Path(problem.where.file).read_text().splitlines()[problem.where.line - 1]
    return problem.message


@pytest.mark.parametrize(
    "line, words",
    [
        ("rng = Random(1)", "a Random in 'rng'"),
        ("rng: Random | None = None", "a Random in 'rng'"),
        ("rngs: dict[str, list[Random]] = {}", "a Random in 'rngs'"),
        ("bank: Bank = unset()", "a Random in 'bank'"),
        ("wallet = Wallet()", "a Wallet in 'wallet'"),
        ("effects = {'a': lambda game: 1}", "a function in 'effects'"),
        ("effect: Callable[[], int] = unset()", "a Callable in 'effect'"),
        ("hands = [Pile(Card) for _ in range(2)]", "zones cannot be declared inside 'hands'"),
        ("seat = 0", "every game has a 'seat' already"),
        ("log: list = field(default_factory=list)", "'log' needs no field()"),
        ("def __init__(self): self.gold = 0", "a game has no __init__"),
    ],
)
def test_what_cannot_be_kept_is_refused_at_its_line(here, line, words):
    others = "from random import Random\nfrom collections.abc import Callable\nclass Wallet: pass\n"
    others += "@dataclass\nclass Bank:\n    source: Random\n"
    assert words in refused(f"{TYPES}{others}\nclass G(Game):\n    {line}\n{MOVES}", line)


def test_constants_need_not_be_keepable(here):
    lines = (
        "EFFECTS = {'a': len}\n    effects: ClassVar[dict] = {'a': len}\n    ways = (len, max)\n    _cache = {1: len}"
    )
    game = printkit.start(folder_game(f"{TYPES}\nclass G(Game):\n    {lines}\n{MOVES}"))
    assert not {"EFFECTS", "effects", "ways", "_cache"} & printkit.restore(game.kit, game.snapshot()).fields().keys()


@pytest.mark.parametrize("value", ["open", "[[]]; self.odd[0].append(self.odd)"])
def test_what_is_assigned_later_is_refused_at_its_line_too(here, value):
    kit = folder_game(f"{TYPES}\nclass G(Game):{MOVES}\n    def set_up(self):\n        self.odd = {value}\n")
    line = len(Path("g/rules.py").read_text().splitlines())
    for use in ("copy", "snapshot", "to_data"):
        with pytest.raises(printkit.InputError, match=f"rules.py:{line}: a position cannot keep a .* in 'odd'"):
            getattr(printkit.start(kit), use)()


CHANGES = TYPES + "class Tapping(Card):\n    tapped = False\n    marks = []\n\nclass G(Game):" + MOVES


@pytest.mark.parametrize(
    "header, line",
    [
        ("self, card: Card", "card.flipped = True"),
        ("self, card: Card", "card.value += 1"),
        ("self, cell: Cell", "cell.visited = True"),
        ("self", "self.player.hand[0].tapped = True"),
        ("self", "self.player.hand[0].marks.append(1)"),
        ("self", "self.value.goal = 3"),
    ],
)
def test_a_change_to_a_piece_is_refused_when_the_game_loads(here, header, line):
    message = refused(f"{CHANGES}\n    def rarely({header}):\n        {line}\n", line)
    assert "every game shares" in message and "in a variable of the game" in message


@pytest.mark.parametrize("line", ["setattr(card, 'tapped', True)", "card.value = 7", "(0, card.marks)[1].append(1)"])
def test_one_that_the_source_does_not_show_is_refused_when_it_runs(here, line):
    kit = folder_game(f"{CHANGES}\n    def set_up(self):\n        for card in self.deck: {line}\n")
    last = len(Path("g/rules.py").read_text().splitlines())
    assert f"rules.py:{last}: " in (error := fails("simulate", "g", "--games", 1)) and "every game shares" in error
    assert kit.pieces("card")["ace"]["value"] == "1"


def test_a_changed_cell_of_an_area_is_kept(here):
    rules = 'class Pawn(Area, of="pawn"):\n    word: str = column("id")\n\n'
    kit = folder_game(f"{TYPES}{rules}class G(Game):\n    pawns = Each(Pawn){MOVES}")
    game = printkit.start(kit)
    game.pawns["red"].word = "crimson"
    twins = (printkit.restore(kit, game.snapshot()), game.with_fields(game.fields()), printkit.start(kit))
    assert [twin.pawns["red"].word for twin in twins] == ["crimson", "crimson", "red"]


def test_a_constant_cannot_hold_what_belongs_to_one_game(here):
    kit = folder_game(f"{TYPES}\nclass G(Game):{MOVES}\n    @constant\n    def rivals(self): return [*self.seats]\n")
    with pytest.raises(TypeError, match="'rivals' holds an area or a zone"):
        _ = printkit.start(kit).rivals


@pytest.mark.parametrize(
    "exact", [[], ["list"], ["eval", "1"], ["Season", "WINTER"], ["dict", 1], ["Fraction", 1, 0], ["same"], {"a": 1}]
)
def test_a_damaged_exact_value_is_refused(kit, exact):
    snapshot = printkit.start(kit).snapshot()
    snapshot["position"]["exact"] = {"anything": ["tuple", exact, ["piece", "card", "none"]]}
    with pytest.raises(ValueError, match="this snapshot is damaged"):
        printkit.restore(kit, snapshot)


def test_copies_that_are_keys_each_have_a_word(kit):
    game = printkit.start(kit)
    assert game.fields()["bare_season"] == "SPRING"
    game.change("damage")
    assert game.view(0)["damage"] == {"two": 1, "two#2": 2, "two#3": 3}


def test_annotations_may_be_postponed_nested_or_only_for_type_checkers(here):
    inside = "    @dataclass\n    class Inner:\n        at: Cell\n    inner: list[Inner] = []\n    odd: Sized = ()"
    kit = folder_game(f"{TYPES}\nclass G(Game):\n{inside}\n{MOVES}")
    Path("g/rules.py").write_text("from __future__ import annotations\n" + Path("g/rules.py").read_text())
    game = printkit.start(kit)
    twin = game.with_fields(game.fields() | {"inner": [{"at": "b2"}]})
    assert printkit.restore(kit, twin.snapshot()).inner == [game.Inner(game.board("grid")["b2"])]


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("    anything = None", "    health: int", "give it a first value"),
        ("    pass", "    kind: 'Knid'", "the rules define no 'Knid'"),
        ('    phases = ("act",)', '    phases = ("atc",)', "did you mean 'act'"),
        ('    steps = {"over": "end"}', '    steps = {"over": "end", "nap": "end"}', "no action belongs to"),
        ("    def take(self, card: Card):", "    def take(self, card: Card, n: int):", "nothing says what 'n'"),
    ],
)
def test_other_mistakes_in_declarations_are_at_their_line(here, old, new, words):
    assert words in refused(f"{TYPES}\nclass G(Game):{MOVES}".replace(old, new, 1), new)


def test_caches_and_helpers_are_copied_and_stay_out_of_the_position(here):
    rules = """
    @__import__("functools").cached_property
    def table(self): return {"two": self.later}

    def set_up(self):
        self._helper = __import__("types").SimpleNamespace(count=0, deck=self.deck)
"""
    game = printkit.start(folder_game(f"{TYPES}\nclass G(Game):\n    anything = 0{MOVES}{rules}"))
    game.table["two"](1)
    twin = game.copy()
    twin.table["two"](2)
    twin._helper.count += 1
    assert (game.anything, twin.anything, game._helper.count) == (1, 2, 0) and twin._helper.deck is twin.deck
    assert "table" not in game.view(0)


def test_moves_from_a_set_come_in_the_same_order_every_time(here):
    kit = folder_game(f"{TYPES}\nclass G(Game):{MOVES}".replace("card=deck", "card=lambda game: {*game.deck}"))
    for _ in range(5):
        assert printkit.start(dataclasses.replace(kit)).moves() == ["take ace", "take two", "take king"]


@pytest.mark.parametrize(
    "lines",
    ["self.anything = [*{*self.all(Cell)}]", "self.tally['games'] += 1; self.anything = self.tally['games']"],
    ids=["the order of a set", "a constant that changes"],
)
def test_conform_finds_what_would_not_resume(here, lines):
    rules = f"""
    @constant
    def tally(self): return Counter()

    def set_up(self): {lines}

    def carry_on(self): self.finish([0], "done") if self.turn else super().carry_on()
"""
    folder_game(f"{TYPES}\nclass G(Game):\n    anything = None{MOVES}{rules}")
    assert "a log does not replay to the same state" in printkit.conformance(printkit.load("g"))[0].message
