"""verify --update, verify --mutate and diff."""

import base64
import json
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support import edit, fails, run, snapshot

PAGE = """# Café

```example
title: Crème  # stays
given: {loot: [crown]}
play:
  - expect: {seat:  FIRST, loot: [crown]}   # on the way
  - leave
expect:
  gold:SECOND

  # the chests
  chests.0: [crown]
```
No line end"""


@pytest.fixture(autouse=True)
def starter(here):
    run("new", "g")


@pytest.mark.parametrize(
    "encoding, newline", [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_update_changes_the_wrong_values_and_no_other_byte(encoding, newline):
    def page(first, second):
        return PAGE.replace("FIRST", first).replace("SECOND", second).replace("\n", newline).encode(encoding)

    Path("g/docs/a.md").write_bytes(page("1", "\n  - 9\n  - 0"))
    before = snapshot("g")
    output = run("verify", "g", "--update").stdout
    assert snapshot("g") == before | {"docs/a.md": page("0", " [4, 0]")}
    assert "+  gold: [4, 0]" in output and "Rewrote 2 values" in output and "all correct" in output


def test_update_keeps_the_comments_within_a_value():
    page = PAGE.replace("FIRST", "0").replace("SECOND", "  # why\n  - 9  # mine\n  # between\n  - 0  # theirs")
    Path("g/docs/a.md").write_text(page, "utf-8")
    run("verify", "g", "--update")
    assert Path("g/docs/a.md").read_text("utf-8") == page.replace("- 9", "- 4")


def test_update_mends_no_illegal_move():
    edit("g/docs/rules.md", "- draw copper", "- leave\n  - leave")
    before = snapshot("g")
    assert "illegal move" in fails("verify", "g", "--update") and snapshot("g") == before


def mutated(*options):
    report = json.loads(run("verify", "g", "--mutate", "--json", *options).stdout)
    assert report["changes"] - report["caught"] == len(report["missed"])
    return report, {(Path(each["file"]).name, each["line"]): each["change"] for each in report["missed"]}


def test_mutate_lists_what_no_example_notices():
    line = edit(
        "g/rules.py", "        worth = ", "        if len(self.loot) > 7:\n            return\n        worth = "
    )
    before = snapshot("g")
    report, missed = mutated("--jobs", 2)
    assert snapshot("g") == before and report == mutated("--jobs", 1)[0]
    changes = [each["change"] for each in report["missed"] if each["line"] == line]
    assert changes == ["len(self.loot) > 7 -> len(self.loot) >= 7", "7 -> 8 in `if len(self.loot) > 7:`"]
    bot = edit("g/rules.py", "def rate", "def rate")
    assert not any(file == "rules.py" and number >= bot for file, number in missed)
    assert report["cells"] == {"changes": 4, "caught": 4}


def test_mutate_drops_requirements_and_changes_cells():
    edit("g/docs/rules.md", "  - refuse: leave\n    rule: leave\n", "")
    Path("g/cards.csv").write_text(
        Path("g/cards.csv").read_text().replace("copper,Copper Coin,5,1", "copper,Copper Coin,4,1")
        + "ring,Ring,1,3,ring\n"
    )
    edit("g/docs/rules.md", "discards: [copper, ", "discards: [ring, ")
    _, missed = mutated("--jobs", 1)
    assert missed["rules.py", edit("g/rules.py", "@requires", "@requires")].startswith("drop the requirement 'leave'")
    assert missed["cards.csv", 6] == "card 'ring': gold 3 -> 4"


def test_mutate_needs_right_examples():
    edit("g/docs/rules.md", "gold: [0, 0]", "gold: [1, 0]")
    assert "gold: expected" in fails("verify", "g", "--mutate")


def change(folder):
    edit(f"{folder}/cards.csv", "Silver Goblet,3,2", "<b>Goblet</b>,3,3")
    edit(f"{folder}/cards.csv", "crown,Old King's Crown,2,4,crown", "ring,Ring,3,1,ring")
    edit(f"{folder}/docs/rules.md", "gold: [0, 0]", "gold: [1, 0]")
    edit(f"{folder}/rules.py", "class Card", "raise SystemExit('diff runs no code')\nclass Card")


CHANGES = """Pieces:
  changed card/goblet: name: Silver Goblet -> <b>Goblet</b>; gold: 2 -> 3
  added card/ring
  removed card/crown
Rules:
  changed shuffle
      -Shuffle the 13 cards into a face-down deck. The youngest player starts, and play goes clockwise.
      +Shuffle the 14 cards into a face-down deck. The youngest player starts, and play goes clockwise.
Examples:
  changed rules.md: One dig too many
      -  gold: [0, 0]
      +  gold: [1, 0]
Code:
  changed rules.py
      +raise SystemExit('diff runs no code')
"""


def test_diff_of_two_folders():
    run("new", "h", "--from", "g")
    assert run("diff", "g", "h").stdout.startswith("Nothing differs.")
    change("h")
    assert run("diff", "g", "h").stdout.startswith(CHANGES)
    html = Path("build/diff.html").read_text("utf-8")
    pictures = (ElementTree.fromstring(base64.b64decode(data)) for data in re.findall(r"base64,([^\"]*)", html))
    words = ["".join("".join(picture.itertext()).split()) for picture in pictures]
    assert [next(n for n in ("Silver", "<b>", "Ring", "Crown") if n in each) for each in words] == [
        "Silver",
        "<b>",
        "Ring",
        "Crown",
    ]
    assert "<b>Goblet" not in html


def test_diff_of_settings():
    run("new", "h", "--from", "g")
    edit("h/game.yaml", "players: 2-4", "players: 2\nvariants: {quick: Half the deck.}")
    output = run("diff", "g", "h").stdout
    assert (
        "changed game: players: 2–4 -> 2" in output and "changed variants: quick: (empty) -> Half the deck." in output
    )


def test_diff_of_two_git_revisions():
    def git(*words):
        subprocess.run(
            ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", *words], check=True, capture_output=True
        )

    git("init"), git("add", "g"), git("commit", "-m", "One")
    change("g")
    assert run("diff", "HEAD", "g", "--game", "g").stdout.startswith(CHANGES)
    git("commit", "-am", "Two")
    assert run("diff", "HEAD~1", "HEAD", "--game", "g").stdout.startswith(CHANGES)
    assert "no such folder, game or git revision" in fails("diff", "HEAD~9", "HEAD", "--game", "g")
    assert "has no game.yaml" in fails("diff", "HEAD~1", "HEAD")
