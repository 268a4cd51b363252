"""The studio in Chromium, started by its command."""

import io
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

import printkit
from tests.browsing import running, serious_findings
from tests.studio.designer import CARDS, deck, encoded, picture
from tests.support import MM, Built, add, at, edit, near, render, snapshot, softened
from tests.workbooks import workbook

FACE = """  front:
    # The band
    - {rect: [0, 0, 63.5, 16], fill: blue}
    - {text: "{name}", box: [5, 4, 40, 9], size: 14, colour: white}   # its title
    - {text: "{rules}", box: [6, 60, 30, 12]}
"""
DROP = """async ([x, y, files]) => {
  const dataTransfer = new DataTransfer();
  const bytes = (data) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  for (const [name, data] of files) dataTransfer.items.add(new File([bytes(data)], name));
  const settings = {dataTransfer, clientX: x, clientY: y, bubbles: true, cancelable: true};
  document.elementFromPoint(x, y).dispatchEvent(new DragEvent("drop", settings));
}"""


class Page:
    """A designer's hands. Positions are in mm on the face."""

    def __init__(self, page):
        self.page = page

    def spot(self, x, y):
        script = (
            "([x, y]) => new DOMPoint(x, y).matrixTransform(document.getElementById('sheet').getScreenCTM()).toJSON()"
        )
        point = self.page.evaluate(script, [x, y])
        return point["x"], point["y"]

    def saved(self):
        expect(self.page.locator("#saved")).to_contain_text("Saved")

    def press(self, name, inside="body"):
        self.page.locator(inside).get_by_role("button", name=name, exact=True).click()
        self.saved()

    def click(self, x, y):
        self.page.mouse.click(*self.spot(x, y))
        self.saved()

    def drag(self, start, end, release=True):
        self.page.mouse.move(*self.spot(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(*end), steps=3)
        if release:
            self.page.mouse.up()
            self.saved()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.saved()

    def drop(self, x, y, **files):
        self.page.evaluate(DROP, [*self.spot(x, y), [[f"{name}.png", encoded(data)] for name, data in files.items()]])


@pytest.fixture
def studio(here, visit):
    with ExitStack() as servers:
        pages = []

        def opened(source, ready="[data-element]", **settings):
            address = servers.enter_context(running("studio", str(source), "--no-browser"))
            pages.append(page := visit(address, **settings))
            page.wait_for_selector(ready)
            return page, Page(page)

        yield opened
        for page in pages:
            page.close()


def lines(folder):
    return (folder / "game.yaml").read_text().splitlines()[-4:]


def test_a_card_from_a_bare_spreadsheet_by_mouse_alone(studio):
    book = workbook(Path("cards.xlsx"), Cards=[line.replace('"', "").split(",", 3) for line in CARDS.splitlines()])
    stored = book.read_bytes()
    page, hands = studio(book, ready=".designs img")
    page.get_by_role("button", name="Blank").click()
    hands.press("Name", "#columns")
    hands.press("Size: more")
    hands.press("Size: more")
    hands.press("Colour: choose")
    hands.press("red")
    hands.press("Rules", "#columns")
    page.locator("#columns").get_by_role("button", name="Cost").hover()
    page.mouse.down()
    page.mouse.move(*hands.spot(12, 50), steps=3)
    page.mouse.up()
    expect(page.locator("[data-element]")).to_have_count(3)
    hands.drag((12, 50), (53, 10))
    hands.press("Picture…")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files…").click()
    chooser.value.set_files({"name": "fox.png", "mimeType": "image/png", "buffer": picture((0, 160, 0))})
    page.get_by_role("button", name="On “Ember Fox” only").click()
    expect(page.locator("#drawing image")).to_have_count(1)
    corner = page.locator("[data-handle='1 1']").bounding_box()
    page.mouse.move(corner["x"] + 4, corner["y"] + 4)
    page.mouse.down()
    page.mouse.move(*hands.spot(40, 55), steps=3)
    page.mouse.up()
    hands.press("Print…")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()

    with pdfplumber.open(pdf := download.value.path()) as document:
        sheet = document.pages[-1]
        (image,) = sheet.images
        found = sheet.extract_words(extra_attrs=["size", "non_stroking_color"])
    # The first of each, as the footer has numbers too.
    words = {word["text"]: word for word in reversed(found)}
    # The title is set 5 mm from the card's left edge, in the middle of a box from 4.5 to 15 mm down.
    left, top = words["Ember"]["x0"] / MM - 5, (words["Ember"]["top"] + words["Ember"]["bottom"]) / 2 / MM - 9.75
    on_card = {
        text: (word["x0"] / MM - left, word["top"] / MM - top)
        for text, word in words.items()
        if 0 < word["x0"] / MM - left < 63.5 and 0 < word["top"] / MM - top < 88.9
    }
    assert sorted(on_card) == ["2", "Deal", "Ember", "Fox", "damage.", "one"]
    assert on_card["2"][0] > 48 and on_card["2"][1] < 12 and on_card["Deal"][1] > 60
    assert words["Fox"]["size"] == pytest.approx(15, abs=0.1) and words["Fox"]["non_stroking_color"][0] > 0.7
    assert image["srcsize"] == (900, 600) and {"Stone", "7", "Block", "Gust"} <= words.keys()
    printed = render(pdf, sheet.page_number)
    assert near(at(printed, left + 38, top + 53), (0, 160, 0)) and near(at(printed, left + 43, top + 30), (255,) * 3)
    assert book.read_bytes() == stored


def test_dragging_snapping_nudging_and_undoing(studio):
    folder = deck(FACE)
    before = snapshot(folder)
    page, hands = studio(folder)
    drawn = page.locator("[data-part='front/2']")
    start = drawn.bounding_box()
    hands.drag((20, 66), (30.6, 66), release=False)
    # Its middle snaps to the card's, at 31.75.
    moved = hands.spot(10.75, 0)[0] - hands.spot(0, 0)[0]
    assert drawn.bounding_box()["x"] - start["x"] == pytest.approx(moved, abs=1) and snapshot(folder) == before
    page.mouse.up()
    hands.keys("ArrowUp", "ArrowUp", "Shift+ArrowUp")
    assert lines(folder) == FACE.replace("[6, 60,", "[16.75, 54,").splitlines()[-4:]
    hands.keys("Control+d", "Delete")
    hands.click(20, 8)
    hands.keys("Control+]")
    assert [line.split('"')[1] for line in lines(folder)[-2:]] == ["{rules}", "{name}"]
    hands.keys(*["Control+z"] * 5)
    assert snapshot(folder) == before
    expect(page.locator("#undo")).to_be_disabled()


def test_changes_from_a_text_editor(studio):
    folder = deck(FACE)
    page, hands = studio(folder)
    hands.drag((20, 66), (20, 40), release=False)
    edit(folder / "game.yaml", "    # The band\n", "    - {circle: [50, 40, 5]}\n")
    expect(page.locator("#layers")).to_contain_text("Circle")
    typed = snapshot(folder)
    page.mouse.up()
    expect(page.locator("#message")).to_contain_text("changed in another program")
    expect(page.locator("[data-element]")).to_have_count(4)
    assert snapshot(folder) == typed
    add(folder / "game.yaml", "    - {rect: [1, 2]}\n")
    expect(page.locator("#problem")).to_contain_text("game.yaml:11: rect: '1 2' should be four lengths")
    expect(page.locator("#drawing")).to_contain_text("Ember Fox")
    (folder / "game.yaml").write_bytes(typed["game.yaml"])
    expect(page.locator("#problem")).to_be_hidden()


@pytest.mark.slow
def test_the_screen_shows_what_is_printed(studio):
    folder = deck(FACE + "    - {image: a.png, box: [8, 20, 30, 30], fit: cover, shadow: [1, 1]}\n")
    Image.radial_gradient("L").save(folder / "a.png")
    page, hands = studio(folder)
    page.get_by_label("Guides").uncheck()
    expect(page.locator("#guide-lines *")).to_have_count(0)
    built = Built(folder)
    printed = built.crop(built.fronts[0])
    (left, top), (right, bottom) = hands.spot(0, 0), hands.spot(63.5, 88.9)
    screen = (
        Image.open(io.BytesIO(page.screenshot()))
        .convert("RGB")
        .resize(printed.shape[1::-1], box=(left, top, right, bottom))
    )
    assert np.abs(softened(np.asarray(screen)) - softened(printed))[8:-8, 8:-8].max() < 45


@pytest.mark.slow
def test_the_deck_its_cells_and_its_findings(studio):
    hostile = '<img src=x onerror="document.title=1">\x01b\x02'
    folder = deck(FACE, CARDS + '"' + hostile.replace('"', '""') + '",Spell,1,Go.\n')
    page, hands = studio(folder)
    hands.click(20, 66)
    hands.press("Longest text")
    expect(page.locator("#position")).to_have_text("Card 2 of 4")
    page.get_by_role("textbox", name="Rules").press_sequentially("Far too many words. " * 8)
    expect(page.locator("#findings")).to_contain_text("Cannot print: column 'rules' does not fit")
    expect(page.locator("#deck .faulty")).to_have_text("Stone Wall")
    expect(page.locator("[data-element].faulty")).to_have_attribute("data-element", "front/2")
    assert (folder / "cards.csv").read_text().count("Far too many words.") == 8
    page.get_by_role("textbox", name="Size", exact=True).fill("big")
    hands.keys("Enter")
    expect(page.locator("#inspector")).to_contain_text("'big' is not a length")
    page.locator("#deck button").last.click()
    expect(page.locator("#drawing")).to_contain_text("onerror")
    assert page.title() == "Test · printkit studio" and page.locator("img[src=x], #drawing b").count() == 0


@pytest.mark.slow
def test_pictures_that_are_dropped_go_to_the_cards_that_they_name(studio):
    folder = deck(FACE)
    page, hands = studio(folder)
    hands.drop(30, 35, ember_fox=picture("red"), Wall=picture("blue"), nobody=picture("black"))
    expect(page.locator("#message")).to_contain_text(
        "2 pictures went to the cards of the same name. No card is named like nobody.png"
    )
    page.locator("#deck button").last.click()
    expect(page.locator("#position")).to_have_text("Card 3 of 3")
    hands.drop(30, 35, wind=picture("green"))
    expect(page.locator("#drawing image")).to_have_count(1)
    pictures = [piece["picture"] for piece in printkit.load(folder).pieces("card").values()]
    assert pictures == ["art/ember_fox.png", "art/Wall.png", "art/wind.png"]


@pytest.mark.slow
def test_a_board_by_clicking(studio):
    folder = deck(FACE)
    page, hands = studio(folder)
    hands.press("New component…")
    hands.press("A board")
    expect(page.locator("#component")).to_have_value("board")
    hands.drop(100, 100, island=picture("green"))
    hands.press("As the background")
    expect(page.locator("#drawing image")).to_have_count(1)
    hands.press("Spaces")
    for place in ((40, 40), (140, 40), (140, 120)):
        hands.click(*place)
    hands.drag((140, 120), (200, 150))
    for tool, ends in (("Routes", [(40, 40), (140, 40)]), ("Links", [(140, 40), (200, 150)])):
        hands.press(tool)
        for place in ends:
            hands.click(*place)
    spaces, routes = (board.spaces.values() for board in printkit.load(folder).components["board"].boards)
    assert np.array([(space.x, space.y) for space in spaces]) == pytest.approx(
        np.array([(40, 40), (140, 40), (200, 150)]), abs=1
    )
    assert [(route["from"], route["to"]) for route in routes] == [("space-1", "space-2")]
    assert [space.links for space in spaces] == [(), ("space-3",), ("space-2",)]
    hands.click(170, 95)
    expect(page.locator("#inspector")).to_contain_text("It joins space-2 and space-3")
    hands.keys("Delete")
    hands.press("Design")
    before = snapshot(folder)
    hands.drag((40, 40), (60, 90))
    expect(page.locator("#inspector h2")).to_contain_text("Spaces")
    assert snapshot(folder) == before and "links: space" not in before["game.yaml"].decode()
    hands.click(200, 150)
    expect(page.locator("#inspector h2")).to_contain_text("Circle")


@pytest.mark.slow
def test_a_click_goes_into_a_group_and_the_panel_says_what_else_changes(studio):
    faces = "  front: [{use: badge, at: [20, 20], scale: 2}]\n  back: [{use: badge}]\n  badge:\n"
    folder = deck(faces + "    - {circle: [0, 0, 6], fill: red}\n    - {icon: star, box: [-2, -2, 4, 4]}\n")
    page, hands = studio(folder)
    hands.click(20, 20)
    expect(page.locator("#inspector h2")).to_contain_text("Group")
    hands.click(20, 20)
    expect(page.locator(".shared")).to_contain_text("also changes: back")
    hands.press("Icon: choose")
    page.keyboard.type("anchor")
    page.get_by_role("button", name="anchor", exact=True).click()
    page.get_by_label("Snap").uncheck()
    hands.drag((20, 20), (40, 20))
    icon = printkit.load(folder).faces["badge"].elements[1].options
    assert icon["icon"] == "anchor" and icon["box"] == pytest.approx((8, -2, 4, 4), abs=0.2)


@pytest.mark.slow
@pytest.mark.parametrize("width", [375, 1280])
def test_it_fits_and_is_accessible(studio, width):
    page, hands = studio("new", ready=".designs img", width=width)
    for step in (lambda: None, page.get_by_role("button", name="Classic").click, lambda: hands.click(20, 9)):
        step()
        page.wait_for_selector(".designs img:visible, [data-element]")
        page.wait_for_timeout(500)
        assert serious_findings(page) == [] and page.evaluate("document.documentElement.scrollWidth") == width
    hands.press("Print…")
    page.wait_for_selector("#sheets img")
    assert serious_findings(page) == []


@pytest.mark.slow
def test_typing_counts_conditions_and_undo(studio):
    folder = deck(FACE, "Name,Type,Count,Rules\nFox,Beast,2,Run.\nGust,Spell,1,Draw.\n")
    page, hands = studio(folder)
    hands.press("Count: less")
    hands.press("Count: less")
    expect(page.locator("#message")).to_contain_text("“Fox” has no copies now")
    hands.press("1 left out…")
    hands.press("Fox", "#picker")
    expect(page.locator("#position")).to_have_text("Card 1 of 2")
    hands.press("Rules: bold, italic or an icon")
    hands.press("Bold words")
    assert "Fox,Beast,1,**Run.**" in (folder / "cards.csv").read_text()
    hands.click(20, 66)
    # A redraw must not take what is being typed.
    page.get_by_label("Box: width").fill("4")
    page.evaluate("import('/session.js').then((session) => session.load())")
    hands.keys("5", "Enter")
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Show when: column").select_option("type")
    hands.saved()
    page.get_by_label("Show when: test").select_option("Spell")
    expect(page.locator("#layers")).to_contain_text("not on this card")
    assert lines(folder)[-1].endswith("box: [6, 60, 45, 12], when: {type: Spell}}")
    edit(folder / "game.yaml", "    # The band\n", "    - {circle: [50, 40, 5]}\n")
    expect(page.locator("#layers")).to_contain_text("Circle")
    expect(page.locator("#layers [aria-pressed=true]")).to_contain_text("Rules")
    hands.press("Delete")
    page.locator("#deck button").last.click()
    expect(page.locator("#position")).to_have_text("Card 2 of 2")
    hands.press("Undo")
    expect(page.locator("#position")).to_have_text("Card 1 of 2")
    expect(page.locator("#layers [aria-pressed=true]")).to_contain_text("Rules")


@pytest.mark.slow
def test_icons_gradients_and_layers(studio):
    folder = deck(FACE, "Name,Rules\nFox,Deal 2 :fire:\n")
    page, hands = studio(folder)
    expect(page.locator("#findings")).to_contain_text(":fire: prints as typed")
    hands.press("Print…")
    expect(page.locator("#print")).to_contain_text("problems on 1 piece")
    hands.press("Close")
    page.locator("#findings button").click()
    expect(page.locator("#drawing")).not_to_contain_text("fire")
    hands.click(20, 66)
    hands.press("Icon…")
    page.keyboard.type("anchor\n")
    expect(page.get_by_role("textbox", name="Text", exact=True)).to_have_value("{rules}:anchor:")
    hands.saved()
    assert printkit.load(folder).icons == {"fire": "fire", "anchor": "anchor"}
    hands.click(55, 8)
    for name in ("Fill: choose", "Fade into…", "red"):
        hands.press(name)
    page.get_by_text("More", exact=True).click()
    page.get_by_role("combobox", name="Fade towards").select_option("right")
    hands.saved()
    assert "fill: blue red, gradient: right}" in (folder / "game.yaml").read_text()
    page.get_by_label("Hide when: column").select_option("rules")
    expect(page.get_by_label("Hide when: test")).to_have_value("")
    hands.press("New column…")
    page.keyboard.type("Colour\n")
    expect(page.get_by_role("textbox", name="Colour", exact=True)).to_be_visible()
    rows = page.locator("#layers button")
    # Into the gap above the band, and then into the gap above the title, which is where it began.
    for start, end, order in ((0, 2, ["Name", "Rules"]), (1, 0, ["Rules", "Name"])):
        rows.nth(start).drag_to(rows.nth(end), target_position={"x": 150, "y": 3})
        expect(rows).to_contain_text([*order, "Rectangle"])
