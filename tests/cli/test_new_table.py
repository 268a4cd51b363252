"""`printkit new --template table`, alone and with a designer's own files, and the tutorial that uses it."""

import json
import re
from pathlib import Path

import openpyxl
import pytest

import printkit
from tests.manual import MANUAL, follow
from tests.support import ROOT, edit, fails, pdf_text, run
from tests.word import docx

pytestmark = pytest.mark.usefixtures("here")
GOODS = "Name,Copies,Weight,Victory Points\nPebble,9,2,\nGift of Fire,9,7,3\n"


def new(table=None, rules=None):
    options = []
    for option, name, text in (("--from", "goods.csv", table), ("--rules", "rules.md", rules)):
        if text:
            Path(name).write_text(text, "utf-8")
            options += [option, name]
    return run("new", "g", "--template", "table", *options)


def verified(folder="g"):
    """The number of examples, all of which are correct and draw no warning."""
    result = run("verify", folder, "--json")
    report = json.loads(result.stdout)
    assert not result.stderr and not report.get("warnings")
    return report["examples"]


def page(name):
    return Path("g/docs", name).read_text("utf-8")


def test_the_starter_has_no_code_and_notices_a_changed_card():
    new()
    assert not list(Path("g").rglob("*.py")) and "ready to print" in run("check", "g").stdout and verified() == 4
    edit("g/cards.csv", "Crab,8,3", "Crab,8,4")
    assert re.findall(r"\[example: (.*)\]", fails("verify", "g")) == ["Three Crabs go in the bucket"]


@pytest.mark.parametrize("name", ["puffin-post", "bee-line"])
def test_a_map_game_and_a_roll_and_write_need_no_code(name):
    folder = ROOT / "tests/tables" / name
    assert "ready to print" in run("check", folder).stdout and verified(folder) == 4


def test_the_first_example_relies_on_the_designers_own_points():
    new(GOODS)
    assert verified() == 1 and "{{ setup }}" in page("rules.md") and "player1.score: 3" in page("rules.md")
    edit("g/goods.csv", "7,3", "7,4")
    assert "[example: Playing a card]" in fails("verify", "g")


@pytest.mark.parametrize(
    "table",
    [
        "Name,Text\nOnly,One card and no numbers.\n",
        "Name,Value\n" + "".join(f"{n},{n}\n" for n in range(1, 21)),
        "Name,Copies,Cost\nDeck,9,1\nAll,9,1\nTwo,9,1\n",
        "Name,Copies,Cost\nGone,0,1\nNo,9,X\n",
        "Name,Copies,Cost to play\n7 of Hearts,20,2\n",
        "Name,Copies,Cost\nPlayer 2,20,1\nHalf,1,1.5\n",
        "Name,Copies,Price\n翡翠,20,4\n",
        'id,Name,Copies,Price\n"a: [b], #c",Odd,20,4\n',
    ],
    ids=["one card", "numbers", "keywords", "no copies", "joints", "player", "Chinese", "punctuation"],
)
def test_the_first_example_verifies_whatever_the_cards_are_called(table):
    new(table)
    assert verified() == 1


def test_each_sheet_of_a_workbook_is_a_deck():
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title in ("Action cards", "2nd age"):
        sheet = book.create_sheet(title)
        for row in (("Name", "Copies", "Cost"), ("Shared", 8, 1), (f"Own {title[0]}", 8, 2)):
            sheet.append(row)
    book.save("cards.xlsx")
    run("new", "g", "--template", "table", "--from", "cards.xlsx")
    decks = [zone.holds for zone in printkit.load("g").zones.values() if zone.kind == "deck"]
    assert len({*decks}) == 2 and verified() == 1


def test_the_setup_picture_goes_under_the_rulebooks_own_heading():
    before = "# Embers\n\nFor 3 to 5 players.\n\n```\n# Setup\n```\n\n## Setting up\n"
    new(GOODS, f"{before}Deal.\n")
    assert page("rules.md") == f"{before}\n{{{{ setup }}}}\n\nDeal.\n" and "{{ setup" not in page("examples.md")
    assert printkit.load("g").players == (3, 5) and verified() == 1


def test_a_rulebook_without_such_a_heading_gets_one_at_its_end():
    new(rules="# Embers\n\nRoll.\n")
    assert page("rules.md") == "# Embers\n\nRoll.\n\n## Setup\n\n{{ setup }}\n" and verified() == 1


def test_pages_that_are_in_the_folder_already_are_not_changed():
    Path("g/docs").mkdir(parents=True)
    for name in ("rules.md", "examples.md"):
        Path("g/docs", name).write_text("# Setup\n")
    run("new", "g", "--template", "table", "--rules", "g/docs/rules.md")
    assert page("rules.md") == page("examples.md") == "# Setup\n" and "{{ setup }}" in page("first-example.md")


def test_a_word_file_gets_the_setup_picture():
    source = docx.write(docx.p("Setup", style="H"), docx.p(docx.PROSE), styles=docx.style("H", "heading 1"))
    run("new", "g", "--template", "table", "--rules", source)
    assert re.search(r"# Setup\n\n\{\{ setup \}\}\n\n\w", page("rules.md")) and verified() == 1


def test_only_this_template_takes_a_designers_files():
    assert "only --template table" in run("new", "g", "--template", "cards", "--from", "a.csv", status=2).output
    assert "this is a whole game" in fails("new", "g", "--template", "table", "--from", "killdozer")
    assert not Path("g").exists()


@pytest.mark.slow
def test_the_tutorial(with_pyodide):
    assert follow("designing/table-tutorial.md") == 9
    caption = "two Jades for 5 coins each, and now has 12"
    assert caption in " ".join(pdf_text("build/night-market/night-market-rules.pdf"))
    assert caption in Path("build/site/examples/index.html").read_text("utf-8")
    # The page's other moves work on its table too.
    text = (MANUAL / "designing/table-tutorial.md").read_text("utf-8")
    moves = re.findall("`(.*?)`", text.partition("| To | Write |")[2].partition("\n\n")[0])
    refusal = re.search(r"(?m)^  - refuse:.*\n.*\n", text)[0]
    edit("night-market/game.yaml", "zones:\n", "zones:\n  dice: {kind: dice, count: 2}\n")
    given = "{market: [silk], player1.hand: [green tea], player1.stall: [jade], player1.coins: 9, dice: [1, 1]}"
    plays = [refusal, *(f"  - {move}\n" for move in moves)]
    examples = (f"```example\ntitle: Move {n}\ngiven: {given}\nplay:\n{play}```\n" for n, play in enumerate(plays))
    Path("night-market/docs/examples.md").write_text("\n".join(examples), "utf-8")
    assert verified("night-market") == 1 + 14
