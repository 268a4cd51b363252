"""Nothing is published but what a published page, a face or the rules use."""

import base64
import json
import re
import shutil
import zipfile
from http.client import HTTPConnection
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageOps, ImageSequence

import printkit
from printkit.serve.server import Server
from tests.browsing import serving
from tests.leaks import markers, photo
from tests.site.designer import mkdocs_builds, site, write
from tests.support import ROOT, add, edit, fails, game, near, run

HIDDEN_PAGE = """---
game: g
hidden: true
---
# PrivateHeadingX

### PrivateTitleX {#spy .ruling}

Also: PrivateAlsoX
Asked: PrivateAskedX?

PrivateRuleX, and ![a map](images/spoiler.jpg)

Why: PrivateReasonX
"""
PAGES = {
    "hidden.md": HIDDEN_PAGE,
    "quoted.md": '---\nHidden: "Yes"\n---\nPrivateQuotedX',
    "unready.md": "---\ndraft: true\n---\nPrivateUnreadyX",
    "drafts/notes.md": "---\ngame: g\n---\n# Notes\n\nPrivateDraftX",
    "mine/ideas.md": "# Ideas\n\nPrivateIdeaX",
    "rules.bak.md": "PrivateBackupX",
    "index (conflicted copy 2026-01-02).md": "PrivateConflictX",
    "index copy.md": "PrivateCopyX",
    "index (1).md": "PrivateSecondX",
    "TODO.md": "PrivateTodoX",
    "jekyll.md": "---\npublished: false\n---\nPrivateJekyllX",
    "hide.md": "---\nhide: true\n---\nPrivateHideX",
    "story-old.md": "PublicAloneX",
    "spoilers.md~": "PrivateTildeX",
    ".git/config": "PrivateGitX",
    ".obsidian/plan.md": "PrivateVaultX",
    ".env": "PrivateDotX",
    "contract.txt": "PrivateUnlinkedX",
    "commented.txt": "PrivateCommentedLinkX",
    "errata.txt": "PublicErrataX",
    "demo/index.html": '<link rel="stylesheet" href="look.css">',
    "demo/look.css": "/* PublicStyleX */",
    "lore/story.md": "# Story\n\n[Rules](../rules.md) and [more](the end.md)",
    "lore/the end.md": "PublicStoryX",
    "lore/named.md": "---\ngame: g\n---\n# Named\n\nPublicNamedX",
}
PICTURES = ["a.jpg", "b.png", "c.webp", "d.gif", "e.tif", "f.avif"]
ADDED = """
## More

{{ rulings }}

PublicPageX <!-- PrivateInlineX --> See [[spy]], [errata](errata.txt), [a demo](demo/index.html), [lore](lore/story.md).

[//]: # (PrivateDefinitionX)

Soon <!--
PrivateBlockX

```text
PrivateFencedX
```

    [not yet](commented.txt)
-->

!!! note

    A note. <!-- PrivateNoteX -->

```example
title: PrivateExampleX
hidden: "true"
expect: {deck: 30}
```

```example
title: A shown one
# PrivateRemarkX
play: [take tea]
given: {market: [tea, tea, tea, tea]}
expect: {deck: 30}
```

![Drawn](images/drawn.svg)
"""


def add_columns(**columns):
    header, *rows = Path("g/cards.csv").read_text().splitlines()
    lines = [",".join([header, *columns]), *(",".join([row, *columns.values()]) for row in rows)]
    Path("g/cards.csv").write_text("\n".join(lines) + "\n")


def kit_in_the_browser():
    with zipfile.ZipFile("build/site/games/g/play/engine.zip") as archive:
        return printkit.kit_from_data(json.loads(archive.read("game.json"))["kits"][-1])


def test_no_output_holds_a_byte_of_anything_private(market):
    write(PAGES)
    edit("g/docs/rules.md", "### Spies {#spy .rule}", "### Spies")
    add("g/docs/rules.md", ADDED + " ".join(f"![](images/{name})" for name in PICTURES[:4]))
    add("g/docs/rules.md", "\n\n" + " ".join(f"[photo](images/{name})" for name in PICTURES[4:]))
    for name in (*PICTURES, "spoiler.jpg"):
        photo(f"g/docs/images/{name}", "PrivatePage")
    photo("g/art/a.jpg", "PrivateArt", progressive=True)
    photo("g/art/b.png", "PrivateArt", exif=b"")
    photo("g/art/c.webp", "PrivateArt")
    encoded = base64.b64encode(Path("g/art/a.jpg").read_bytes()).decode()
    embedded = f'<image width="9" height="9" href="data:image/jpeg;base64,{encoded}"/>'
    add("g/docs/rules.md", f'\n\n![Pasted](data:image/jpeg;base64,{encoded} "A photo")\n')
    drawn = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>PublicSvgX</title>{embedded}</svg>'
    drawn = drawn.replace("<title>", "<!-- PrivateSvgX --><metadata>PrivateEditorX</metadata><title>")
    write(
        {"docs/images/drawn.svg": drawn, "art/d.svg": drawn, "tool.py": "# PrivateScriptX", "todo.txt": "PrivateX"}, "g"
    )
    add_columns(
        rival="PrivateNamesakeX",
        notes="PrivateColumnX is weak",
        **{"notes (de)": "PrivateGermanX"},
        flavour="PublicCellX",
    )
    add("g/cards.csv", "cut,PrivateRetiredX,0,1,tea,red,,,,,\n")
    art = "".join(f"      - {{image: art/{file.name}, box: [5, 20, 9, 9]}}\n" for file in Path("g/art").iterdir())
    art += '      - {text: "{flavour}", box: [5, 60, 40, 6]}\n'
    edit("g/game.yaml", "  back:\n", f"{art}  spare: [{{text: PrivateFaceX, box: [0, 0, 9, 9]}}]\n  back:\n")
    edit("g/game.yaml", "table: cards.csv", "table: cards.csv\n    url: https://example.org/PrivateLinkX.csv")
    edit("g/game.yaml", "hand-limit: 6}", "hand-limit: 6, memo: PrivateValueX}  # PrivateYamlX")
    add("g/game.yaml", "tables: {plans: [{name: PrivateTableX}]}\n")
    words = (
        "English,Deutsch\nPrivateColumnX is weak,PrivateWordsX\nPrivateRetiredX,Alt\nTake {card},PublicWordsX {card}\n"
    )
    write({"translations/de.csv": words}, "g")

    summary = site().stdout
    site("--lang", "de", "-o", "build/de")
    for command in (
        "build g",
        "rulebook g",
        "export tts g --players 2",
        "export vtt g",
        "export shop g",
        "export cut g",
    ):
        run(*command.split())
    run("diff", ROOT / "printkit/starters/hoard", "g", "-o", "for-the-designer")

    found = markers("build")
    assert {marker: files for marker, files in found.items() if marker.startswith("private")} == {}
    assert not [marker for marker in markers("for-the-designer") if marker.startswith("privateart")]
    # The search does reach into each sort of file.
    assert {
        "publicerratax",
        "publicstylex",
        "publicsvgx",
        "publicstoryx",
        "publicnamedx",
        "publicalonex",
    } <= found.keys()
    assert "de/games/g/play/engine.zip" in found["publicwordsx"]
    assert {"g/g.pdf", "site/games/g/play/engine.zip"} <= found["publiccellx"]
    assert {"g/g-rules.pdf", "g/tts/g.json", "g/vtt/g.vtt", "site/rules/index.html"} <= found["publicpagex"]
    assert {"privateartgpsx", "privateartzippedx", "privateartfilmx"} <= markers("g/art").keys()
    assert sorted(path.name for path in Path("build/site/images").iterdir()) == sorted([*PICTURES, "drawn.svg"])
    shown, left_out = summary.split("g: left out")
    assert all(name in shown and name not in left_out for name in ("lore/story.md", "errata.txt", "rules.py", "price"))
    assert all(name in left_out and name not in shown for name in ("drafts/notes.md", ".git/", "contract.txt", "notes"))


def publish_pictures(names, **settings):
    for name in names:
        photo(f"g/docs/{name}", "Private", **settings)
        add("g/docs/rules.md", f"\n![A photo]({name})\n")
    site()
    assert not markers("build")


def test_a_photo_on_a_page_still_stands_upright(without_pdfs):
    names = ["p.jpg", "p.png", "p.webp"]
    publish_pictures(names, turn=6, lossless=True)
    for name in names:
        before = ImageOps.exif_transpose(Image.open(f"g/docs/{name}"))
        after = ImageOps.exif_transpose(Image.open(f"build/site/{name}"))
        assert after.size == (160, 240) and near(after.getpixel((80, 10)), (255, 0, 0)), name
        assert after.tobytes() == before.tobytes(), name


def test_an_animation_keeps_its_frames_and_their_times(without_pdfs):
    names = ["p.gif", "p.webp", "p.png"]
    more = [Image.new("RGB", (240, 160), "green")]
    publish_pictures(names, save_all=True, append_images=more, duration=[100, 700], loop=0)
    for name in names:
        frames = ImageSequence.Iterator(Image.open(f"build/site/{name}"))
        seen = [(frame.convert("RGB").getpixel((9, 9))[1] > 99, frame.info["duration"]) for frame in frames]
        assert seen == [(False, 100), (True, 700)], name


def test_a_photo_that_cannot_be_cleaned_is_refused(without_pdfs):
    Path("g/docs/p.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    add("g/docs/rules.md", "\n[A photo](p.heic)\n")
    assert "p.heic:1: this is a HEIC picture" in fails("site", "build", "g", "--no-play")


@pytest.mark.parametrize("front", ["hidden: ture", "hidden:true", "hiden: true"])
def test_a_slip_in_hiding_a_page_does_not_publish_it(without_pdfs, front):
    write({"secret.md": f"---\n{front}\n---\nThe butler."})
    assert fails("site", "build", "g", "--no-play").startswith(f"{Path('g/docs/secret.md')}:2: ")


def test_a_comment_that_is_not_closed_is_refused(market):
    write({"more.md": "# More\n\nYes <!-- the butler\n"})
    assert "more.md:3: this comment is not closed" in fails("export", "vtt", "g")


def test_a_draft_is_still_verified(market):
    write({"drafts/new.md": "```example\ntitle: Soon\nexpect: {deck: 99}\n```\n"})
    assert "new.md:3:" in fails("verify", "g")


def test_a_comment_in_code_is_shown(without_pdfs):
    add("g/docs/rules.md", "\nType `<!-- PublicInlineX -->`.\n\n```text\n<!-- PublicFenceX -->\n```\n")
    site()
    assert {"publicinlinex", "publicfencex"} <= markers("build").keys()


def test_a_page_that_mkdocs_excludes_stays_out_of_the_rulebook(market):
    write({"later.md": "---\ngame: g\n---\n# Later\n\nPrivateLaterX"})
    write({"mkdocs.yml": "site_name: Mine\nexclude_docs: later.md\nplugins: [{printkit: {play: false}}]\n"}, "g")
    assert mkdocs_builds("g/mkdocs.yml")
    assert Path("g/site/downloads/g-rules.pdf").exists() and not markers("g/site")


def test_the_browser_gets_every_cell_that_the_rules_may_read(without_pdfs):
    add_columns(rare="1", **{"bonus 3": "2"}, tea="3", motto="Buy", spice="4", door="x", unused="5")
    edit("g/game.yaml", "hand-limit: 6}", "hand-limit: 6, late-fee: 4, spare: 1}\ntables: {events: [{name: Rain}]}")
    edit("g/rules.py", 'of="card"', 'of="card", called="{name}{motto:.0}"')
    edit("g/rules.py", 'self.say("take"', 'card[self.all(Card)[0].id]; self.say("take"')
    edit("g/rules.py", 'self.say("end"', 'self.all(Card)[0].row.words(self.all(Card)[1].id); self.say("end"')
    add(
        "g/rules.py",
        '\nWAYS = "gate door".split()'
        "\n\ndef seldom(game, card, n):\n"
        '    return card["rare"], card.row.number(f"bonus {n}"), game.value.late_fee, game.kit.tables["events"]\n',
    )
    site()
    kit = kit_in_the_browser()
    wanted = {"rare": "1", "bonus 3": "2", "tea": "3", "motto": "Buy", "spice": "4", "door": "x", "unused": None}
    assert {column: kit.pieces("card")["jade"].values.get(column) for column in wanted} == wanted
    assert dict(kit.values.values) == {"starting-hand": "3", "hand-limit": "6", "late-fee": "4"}
    assert kit.tables["events"][0]["name"] == "Rain"


def workbook(path, hidden_row=True, hidden_column=False, second_sheet=None):
    book = openpyxl.Workbook()
    for row in (["name", "text"], ["PublicImpX", "Hi"], ["PrivateElfX", "Ho"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = hidden_row
    book.active.column_dimensions["B"].hidden = hidden_column
    if second_sheet:
        for row in (["idea", "why"], ["A twist", "Because"]):
            (book[second_sheet] if second_sheet in book else book.create_sheet(second_sheet)).append(row)
    book.save(path)


def hidden_row_game(component=None, **more):
    deck = {"kind": "card", "front": "f", "table": "t.xlsx"} | (component or {})
    game({"card": deck}, {"f": [{"text": "{name}", "box": [5, 5, 50, 20]}]}, **more)
    workbook("g/t.xlsx")


@pytest.mark.parametrize("command", ["site build", "export shop", "export tts", "export vtt", "export cut"])
def test_hidden_rows_stop_publishing_until_the_designer_chooses(here, command):
    hidden_row_game()
    assert "t.xlsx:3: sheet Sheet: there are hidden rows: 3 (PrivateElfX)" in fails(*command.split(), "g")
    assert not Path("build").exists()
    run(*command.split(), "g", "--skip-hidden", "-o", "skipped")
    run(*command.split(), "g", "--keep-hidden", "-o", "kept")
    assert markers("skipped").keys() == {"publicimpx"} and "privateelfx" in markers("kept")


@pytest.mark.parametrize("key, cards", [("skip-hidden", 1), ("keep-hidden", 2)])
@pytest.mark.parametrize("level", ["game", "component"])
def test_check_reports_hidden_rows_until_the_layout_chooses(here, key, cards, level):
    hidden_row_game()
    assert "hidden rows: 3 (PrivateElfX)" in fails("check", "g")
    hidden_row_game({key: True}) if level == "component" else hidden_row_game(**{key: True})
    assert "ready to print" in run("check", "g").stdout and printkit.load("g").components["card"].count == cards
    run("export", "vtt", "g")


def test_the_choice_reaches_the_earlier_edition_on_the_play_page(here):
    shutil.copytree(ROOT / "tests/frozen/editions", "g")
    edit("g/edition-1/changes.yaml", "  boots: null", "  boots: {rows: null, table: t.xlsx}")
    edit("g/edition_1.py", "boots = ", "")
    workbook("g/t.xlsx")
    site("--skip-hidden")
    assert markers("build").keys() == {"publicimpx"}
    assert "hidden rows: 3" in fails("site", "build", "g", "--pyodide", "runtime")


@pytest.mark.parametrize(
    "settings, words, choice",
    [
        ({"hidden_column": True}, "hidden columns: text", ["--skip-hidden"]),
        ({"second_sheet": "Ideas"}, "looks like a page of notes", ["--skip-sheet", "Ideas"]),
    ],
)
def test_a_table_on_its_own_exports_no_hidden_column_or_notes_unasked(here, settings, words, choice):
    workbook("t.xlsx", hidden_row=False, **settings)
    assert words in fails("export", "vtt", "t.xlsx")
    run("export", "vtt", "t.xlsx", *choice)
    # Nor does the game folder that is made of it.
    assert words in run("new", "g", "--from", "t.xlsx").stdout.replace(
        ", read like the others (--skip-hidden leaves them out)", ""
    )
    assert "delete this line to publish it" in fails("export", "vtt", "g")
    Path("g/game.yaml").write_text(re.sub(r"unconfirmed: .*", "", Path("g/game.yaml").read_text()))
    run("export", "vtt", "g")


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("host, status", [("localhost:8000", 200), ("rebound.example:8000", 403)])
def test_the_preview_answers_no_other_host_name(here, method, host, status):
    Path("card.svg").write_text("<svg/>")
    with serving(server := Server(here, 0)):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request(method, "/card.svg", headers={"Host": host})
        assert connection.getresponse().status == status
