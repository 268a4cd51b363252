"""Parses an example block. `KEYS` lists its keys, and is also the source of the manual's table of them."""

from dataclasses import dataclass, field

from printkit.model.element_keys import Key
from printkit.model.problems import InputError, Problem, Where
from printkit.pages.page import ExampleBlock
from printkit.read.layout.rows import slug
from printkit.read.yaml_fields import Reader
from printkit.read.yaml_nodes import Node, parse_yaml

KEYS = {
    "title": Key("word", "One line that says what happens."),
    "shows": Key("list", "The slugs of the rules that the example shows. A `rules.py` must apply each of them."),
    "players": Key("whole", "The number of players. Default: the fewest allowed."),
    "variant": Key("word", "The variant to play, if any."),
    "expansions": Key("list", "The ids of the expansions to play with, if any."),
    "from": Key(
        "word", "Where to begin: after the setup (`setup`, the default), before it (`start`), or at a step of it."
    ),
    "given": Key("values", "Changes to that position, under the names of the game's zones and variables."),
    "turn": Key("word", "Whose turn begins there: a player's name or number, or the id of a piece that takes turns."),
    "before": Key("list", "Moves to play before the example starts. Readers do not see them."),
    "play": Key(
        "list",
        "The moves, in order. An entry may also be a `refuse` (with its `rule`, and a `because` for the reader), "
        "the choices that all make `together`, an `expect` to check at that point, "
        "or a `say` that describes the moves before it as one step.",
    ),
    "expect": Key(
        "values", "What must be true at the end. A key is a dotted path, `moves` (the legal moves, sorted) or `odds`."
    ),
    "caption": Key(
        "word", "A few sentences that describe the whole example, printed under its picture in the rulebook."
    ),
    "book": Key("flag", "Whether the printed rulebook includes the example."),
    "seen-by": Key(
        "word", "Whose view to show: a player's name or number, or `onlooker`. The default, `all`, shows every hand."
    ),
    "impossible": Key(
        "word", "For a hidden example: `given` must be rejected, with a reason that contains these words."
    ),
    "hidden": Key("flag", "Verify the example, but leave it out of the site and the rulebook."),
}
STEP_KEYS = {
    "refuse": Key("word", "A move that is forbidden."),
    "rule": Key("word", "The slug of the rule that must forbid it."),
    "by": Key("word", "Where all choose at once: the player who tries it."),
    "together": Key("list", "The choices that all make at once: a list in seat order, or a mapping from players."),
    "because": Key("word", "A sentence for the reader on why."),
    "expect": KEYS["expect"],
    "say": Key("word", "Words for the moves since the last `say` or `refuse`."),
}


@dataclass(frozen=True)
class PlayEntry:
    """One entry of `play`: a move, a move that `rule` must refuse, values to `expect`, or text to `say`.

    Or it has the choices that are made `together`. `by` is the name or number of the player who makes a choice.
    A refusal that names no rule has the `rule` "".
    """

    where: Where
    move: str = ""
    rule: str | None = None
    expect: Node | None = None
    because: str = ""
    say: str = ""
    together: tuple["PlayEntry", ...] = ()
    by: str = ""


@dataclass(eq=False)
class Example:
    """A parsed example block. If it has `problems`, it is malformed and cannot be run.

    `origin` is its `from` key. `setting` is the line of its `variant` or `players`.
    """

    block: ExampleBlock
    title: str
    shows: dict[str, Where] = field(default_factory=dict)
    players: int | None = None
    variant: str | None = None
    expansions: dict[str, Where] = field(default_factory=dict)
    origin: str = "setup"
    given: Node | None = None
    turn: Node | None = None
    impossible: Node | None = None
    before: list[PlayEntry] = field(default_factory=list)
    play: list[PlayEntry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    setting: Where | None = None
    origin_line: Where | None = None
    caption: PlayEntry | None = None
    in_book: bool | None = None
    seen_by: Node | None = None

    @property
    def from_start(self) -> bool:
        return self.origin == "start"

    @property
    def hidden(self) -> bool:
        return self.block.hidden

    @property
    def id(self) -> str:
        """The id is unique in its game, and changes only if the page's name or the title does."""
        return f"{self.block.page.path.stem}/{slug(self.title)}"

    @property
    def anchor(self) -> str:
        return f"example-{slug(self.title)}"


def parse_example(block: ExampleBlock) -> Example:
    example = Example(block, f"Example on line {block.where.line}")
    try:
        root = parse_yaml(block.source, block.where.file, block.where.line + 1)
    except InputError as error:
        example.problems = error.problems
        return example
    reader = Reader()
    fields = reader.fields(root, KEYS, "an example", ("title",))
    example.title = fields.get("title") or example.title
    example.shows = _names(reader, fields.node("shows"), "'shows'", "a slug")
    example.expansions = _names(reader, fields.node("expansions"), "'expansions'", "an id")
    example.players = fields.get("players")
    example.variant = fields.get("variant")
    example.setting = fields.place("variant" if "variant" in fields else "players")
    example.origin = fields.get("from", "setup").lower()
    example.origin_line = fields.place("from")
    example.turn = fields.node("turn") if fields.get("turn") else None
    example.before = [_move(reader, node) for node in reader.items(fields.node("before"), "'before'")]
    fields.get("hidden")  # only to check its type: the page has read it already
    example.caption = PlayEntry(fields.place("caption"), say=fields.get("caption")) if fields.get("caption") else None
    example.in_book = fields.get("book")
    example.seen_by = fields.node("seen-by") if fields.get("seen-by") else None
    example.given = fields.node("given") if reader.mapping(fields.node("given"), "'given'") else None
    example.play = [_line(reader, node) for node in reader.items(fields.node("play"), "'play'")]
    if reader.mapping(fields.node("expect"), "'expect'"):
        example.play.append(PlayEntry(fields.place("expect"), expect=fields.node("expect")))
    example.impossible = fields.node("impossible") if fields.get("impossible") else None
    if example.impossible and (
        example.play or example.before or example.turn or not (example.given and example.hidden)
    ):
        reader.report(fields.place("impossible"), "'impossible' goes with a 'given' alone, in a hidden example")
    example.problems = reader.problems
    return example


def _names(reader: Reader, node: Node | None, key: str, what: str) -> dict[str, Where]:
    """One name needs no brackets."""
    listed = [node] if node and node.value and isinstance(node.value, str) else reader.items(node, key)
    return {reader.text(each, what): each.where for each in listed}


def _is_together(node: Node) -> bool:
    return isinstance(node.value, dict) and list(node.value) == ["together"]


def _move(reader: Reader, node: Node) -> PlayEntry:
    if not (isinstance(node.value, dict) and _is_together(node)):
        return PlayEntry(node.where, reader.text(node, "a move"))
    choices = node.value["together"]
    if isinstance(choices.value, dict):
        named = [*choices.value.items()]
    else:
        named = [("", each) for each in reader.items(choices, "'together'")]
    if not named:
        reader.report(node.where, "'together' has no choices; list one for each player")
    return PlayEntry(node.where, together=tuple(PlayEntry(n.where, reader.text(n, "a move"), by=by) for by, n in named))


def _line(reader: Reader, node: Node) -> PlayEntry:
    if not isinstance(node.value, dict) or _is_together(node):
        return _move(reader, node)
    alone = list(node.value) in (["expect"], ["say"])
    fields = reader.fields(node, STEP_KEYS, "this step", () if alone else ("refuse",))
    if alone and "say" in fields:
        if not fields.get("say"):
            reader.report(node.where, "this 'say' has no words; write a sentence")
        return PlayEntry(node.where, say=fields.get("say", ""))
    if alone:
        reader.mapping(fields.node("expect"), "'expect'")
        return PlayEntry(node.where, expect=fields.node("expect"))
    for key, article in (("expect", "an"), ("say", "a"), ("together", "a")):
        if key in fields:
            reader.report(fields.place(key), f"{article} '{key}' is a step of its own; start it with '- '")
    rule = fields.get("rule") or ""
    return PlayEntry(
        node.where, fields.get("refuse", ""), rule, because=fields.get("because", ""), by=fields.get("by", "")
    )
