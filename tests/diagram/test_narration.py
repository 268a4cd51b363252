"""What a reader is told and shown of an example, in a small game that has had no work for it."""

import textwrap
from pathlib import Path

import numpy as np
import pytest

from printkit.diagram.drawing.marks import MOVED, REFUSED
from printkit.diagram.figures import Figures
from printkit.diagram.picture import Label
from printkit.diagram.story.narration import story_of
from printkit.diagram.storyboard import Storyboard
from printkit.pages.page_parser import parse_page
from printkit.pages.plain_text import plain_text
from printkit.pages.tree.nodes import Link, Picture
from printkit.verify.verdict import verify
from printkit.write.png import render
from tests.starters import folder_game
from tests.support import ROOT, fails

RULES = """
class Cell(Square, of="grid"):
    pass

class Runner(Player, of="pawn", called="{Words}"):
    at = Spot(Cell)
    hand = Hand(Card)

class Race(Game):
    runners = Each(Runner)
    deck = Deck(Card)
    die = Die("die")
    phases = ("run",)
    steps = {"over": "run"}

    def set_up(self):
        for runner, name in zip(self.runners, ("a1", "c3")):
            runner.at = self.all(Cell)[name]

    @action("run", "Run to {cell}", again=True, touches=lambda game: game.player)
    @requires("run", "{cell} is too far.", cell=lambda game: game.player.at.around)
    def go(self, cell: Cell):
        self.player.at = cell
        self.say("run", f"{self.name} runs to {cell}.")

    @action("run", "Rest")
    def rest(self):
        self.say("run", f"{self.name} rests.")
        self.then(self.luck)

    @roll("luck", die, rule="run")
    def luck(self, rolled: int):
        self.say("run", f"The die shows {rolled}.")
        self.then(self.draw)

    @draw_from("draw", deck, rule="run")
    def draw(self, card: Card):
        self.player.hand.add(card)
        self.say("run", "{name} draws {card}.", card=card)

    def summary(self):
        return {"points": [sum(card.value for card in runner.hand) for runner in self.runners]}
"""


def page(example, text=""):
    folder_game(RULES)
    Path("g/docs").mkdir()
    block = f"```example\ntitle: It\nshows: [run]\n{textwrap.dedent(example).strip()}\nexpect: {{winners: []}}\n```\n"
    Path("g/docs/rules.md").write_text(f"## Play\n\n### Run {{#run .rule}}\n\nRun.\n\n{block}\n{text}", "utf-8")


def told(example):
    page(example)
    verdict = verify(["g"])
    assert verdict.problems == []
    return story_of(verdict.runs[0], verdict.books[0])


def words(beat):
    return "".join(part if isinstance(part, str) else f"<{part.space or part.region}>" for part in beat.words)


def pictures(story):
    figures = Figures(story.beats[0].tables[0].kit)
    return figures, Storyboard.for_phone(story, figures.art).steps()


def cells_with(colour, story, step):
    """The cells of the grid that have much of a colour, in the picture as it is printed."""
    figures, steps = pictures(story)
    picture = steps[step]
    image = np.asarray(
        next(render([(picture.drawing(figures.painter), picture.size, tuple(map(round, picture.size)))]))
    )
    left, top, width, _ = picture.layers[0].clip
    rows, columns = np.nonzero(np.abs(image.astype(int) - colour).max(axis=2) < 12)
    cells = [f"{'abc'[int((x - left) * 3 / width)]}{int((y - top) * 3 / width) + 1}" for x, y in zip(columns, rows)]
    return {cell for cell in cells if cells.count(cell) > 12}


def test_steps_merge_and_an_arrow_follows_them(here):
    story = told("play: [go a2, go b2, go b3]")
    assert [(words(beat), beat.moves) for beat in story.beats[1:]] == [("Red runs three squares to <b3>.", 3)]
    assert cells_with(MOVED, story, 1) - {"b3"} == {"a1", "a2", "b2"} and cells_with(MOVED, story, 0) == set()


def test_a_refusal_has_the_moves_label_the_games_reason_and_a_cross(here):
    story = told("play: [{refuse: go c1, rule: run}, go b1]")
    assert (words(story.beats[1]), story.beats[1].moves) == ("Not allowed: Run to <c1>. <c1> is too far.", 0)
    assert "c1" in cells_with(REFUSED, story, 1) <= {"a1", "b1", "c1"} and not cells_with(REFUSED, story, 2)


def test_a_refusal_at_the_wrong_time_lists_no_commands(here):
    story = told("play: [rest, {refuse: go b1, rule: run}, {refuse: roll 3, rule: run}]")
    assert [words(beat) for beat in story.beats[2:]] == ["Not allowed: Run to <b1>. Run.", "Not allowed. Run."]


@pytest.mark.parametrize("seen_by, side", [("all", "front"), ("red", "front"), ("2", "back"), ("onlooker", "back")])
def test_an_action_takes_in_its_roll_and_its_draw_as_one_seat_sees_them(here, seen_by, side):
    story = told(f"seen-by: {seen_by}\nplay: [rest, roll 5, draw king]")
    (beat,) = story.beats[1:]
    assert words(beat) == f"Red rests. The die shows 5. Red draws {'king' if side == 'front' else 'a card'}."
    assert [die.side for die in beat.dice] == [6]
    assert [item.face.side for item in beat.tables[-1].items.values() if item.zone == "runners.red.hand"] == [side]
    labels = [mark.text for mark in pictures(story)[1][1].marks if isinstance(mark, Label)]
    assert "Red's hand" in labels and "Red's points  0 → 10" in labels


def test_a_writers_words_take_their_numbers_from_the_run(here):
    story = told("""
        given: {runners.red.hand: [two]}
        caption: Red (@pawn/red) rolls {roll.1}, and goes from {before.points.0} up by {change.points.0} to {points.0}.
        play: [go b1, rest, {say: "Red is on {runners.red.at}, not (@a1)."}, roll 5, draw king]
    """)
    assert words(story.whole) == "Red <b1> rolls 5, and goes from 2 up by 10 to 12."
    assert [words(beat) for beat in story.beats[1:]] == [
        "Red is on <b1>, not <a1>.",
        "The die shows 5. Red draws king.",
    ]


@pytest.mark.parametrize(
    "line, message",
    [
        ("caption: It has {point.0}.", "has no 'point'; did you mean 'points'"),
        ("caption: It rolls {roll.1}.", "the rolls so far number 0"),
        ("caption: It is {runners}.", "neither a number nor a word"),
        ("caption: Look (@pawns).", "nothing on the table is called 'pawns'; did you mean 'pawn'"),
        ("seen-by: redd", "did you mean"),
    ],
)
def test_a_slip_in_a_caption_is_reported_at_its_line(here, line, message):
    page(f"{line}\nplay: [go b1]")
    error = fails("verify", "g")
    assert error.startswith("g/docs/rules.md:10:") and message in error


def test_a_setup_list_numbers_the_picture(here):
    page(
        "play: [go b1]",
        "## Set up\n\n{{ setup }}\n\n1. Pawns. (@pawn)\n1. Cards,\n   shuffled. (@deck)\n\nAsk (@me).\n",
    )
    (book,) = verify(["g"]).books
    document = book.document(book.pages[0])
    assert "1. Pawns.\n2. Cards, shuffled.\n\nAsk (@me)." in plain_text(document.body.children)
    drawing, _ = Figures(book.kit).figure(document.find(Picture)[0].figure)
    assert [shape.text for shape in drawing.shapes if getattr(shape, "text", "").isdecimal()] == ["1", "1", "2"]
    Path("g/docs/rules.md").write_text(Path("g/docs/rules.md").read_text().replace("@deck", "@dekc"))
    assert "called 'dekc'; did you mean 'deck'" in fails("verify", "g")


@pytest.mark.parametrize(
    "paragraphs, also, asked, text",
    [
        ("Also: a, b c\nAsked: Why?\nAsked: When?\n\nText.", ("a", "b c"), ("Why?", "When?"), "Text."),
        ("Asked: Why?\n\nAlso: a\n\nText.", ("a",), ("Why?",), "Text."),
        ("Also: you may pass.\n\nText.", (), (), "Also: you may pass.\n\nText."),
        ("Also: you may\npass\n\nText.", (), (), "Also: you may\npass\n\nText."),
        ("Text.\n\nAlso: a, b", (), (), "Text.\n\nAlso: a, b"),
        ("Also: a, b", (), (), "Also: a, b"),
    ],
)
def test_also_and_asked_are_read_and_prose_that_starts_so_is_kept(paragraphs, also, asked, text):
    read = parse_page(f"### Rule {{#rule .rule}}\n\n{paragraphs}\n", Path("rules.md"))
    assert (read.rules[0].also, read.rules[0].asked, read.rules[0].text) == (also, asked, text)
    assert "\n".join(read.lines[1:]).strip() == text


def test_only_why_with_a_colon_starts_a_reason():
    (rule,) = parse_page("### Rule {#rule .rule}\n\nWhy wait?\n\n**Why:** Speed.\n", Path("rules.md")).rules
    assert (rule.text, rule.reason) == ("Why wait?", "Speed.")


def test_the_frozen_page_of_this_syntax_opens():
    verdict = verify([str(ROOT / "tests/frozen/captions.md")])
    story = story_of(verdict.runs[0], verdict.books[0])
    assert verdict.problems == [] and words(story.whole) == "Gurgle <red-inner> rolls red and blank."
    assert verdict.books[0].rules["no-cheating"].asked == ("May I peek?",)


def test_macros_take_columns_with_spaces_and_stand_in_a_links_words(here):
    rows = [{"id": "imp", "name": "Imp", "Hit Points": 3, "home town": "Old York"}]
    folder_game(RULES, tables={"foes": rows}, values={"hand size": 4})
    Path("g/docs").mkdir()
    Path("g/docs/a.md").write_text(
        '{{ table foes name hit points "home town" }}\n{{ count foes home town=Old York }} {{ value hand size }}\n'
        "### Run {#run .rule}\n[[run|{{ value hand size }} cards]]"
    )
    (book,) = verify(["g"]).books
    document = book.document(book.pages[0])
    table = "Name · Hit points · Home town\nImp · 3 · Old York"
    assert plain_text(document.body.children) == f"{table}\n\n1 4\n\nRun\n\n4 cards"
    assert [(link.text, link.anchor) for link in document.find(Link)] == [("4 cards", "run")]


def test_a_piece_that_comes_back_within_a_move_shows_where_it_went():
    verdict = verify([str(ROOT / "site/docs/games/monster-pups/rules.md")])
    (run,) = (run for run in verdict.runs if run.example.title.startswith("Two Pups drop"))
    reaches = [reach for beat in story_of(run, verdict.books[0]).beats for reach in beat.reaches]
    # Gurgle sits down and drops at once. The chips that are then turned stay where they are.
    assert [(piece.item.face.piece, visited.space) for piece, visited in reaches] == [("green", "teal-outer")]
