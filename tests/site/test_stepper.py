"""Examples, cited rules and cards' links on a phone, in Chromium."""

import pytest
from playwright.sync_api import expect

from printkit.serve.server import Server
from tests.browsing import serving
from tests.site.designer import mkdocs_builds
from tests.support import GAMES, ROOT, run

pytestmark = pytest.mark.xdist_group("site")
PHONE = 375

# Steps through every example of a page, and lists what a reader would have to scroll or squint for.
FAULTS = """() => {
  const faults = [];
  let steps = 0;
  for (const example of document.querySelectorAll(".pk-example")) {
    example.scrollIntoView({ behavior: "instant" });
    const next = example.querySelectorAll(".pk-controls button")[1], home = next.getBoundingClientRect();
    for (let step = 0; step < example.querySelectorAll(".pk-step").length; step++, steps++) {
      const fault = (words) => faults.push(`${example.id}, step ${step}: ${words}`);
      step ? next.click() : example.dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
      if (example.dataset.step != step) fault("not reached");
      const diagram = example.querySelector("svg.pk-shown"), sentence = example.querySelector("[aria-current]");
      for (const part of [diagram, sentence, ...example.querySelectorAll(".pk-controls > *")]) {
        const { left, top, right, bottom, height } = part.getBoundingClientRect();
        const covered = !example.contains(document.elementFromPoint((left + right) / 2, top + 2));
        if (!height || covered || left < 0 || right > innerWidth || bottom > innerHeight)
          fault(`${part.tagName} is out of view`);
      }
      const now = next.getBoundingClientRect();
      if (now.x !== home.x || now.y !== home.y) fault("Next has moved");
      if (!diagram.querySelector("image")) fault("the diagram is empty");
      const frame = diagram.getBoundingClientRect();
      for (const label of diagram.querySelectorAll("text")) {
        const { left, right, top, bottom } = label.getBoundingClientRect();
        if (parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().d < 9)
          fault(`${label.textContent} is small`);
        if (left < frame.left - 1 || right > frame.right + 1 || top < frame.top - 1 || bottom > frame.bottom + 1)
          fault(`${label.textContent} is cut off`);
      }
      const words = sentence.innerText;
      if (/\\b[a-z]\\d+\\b|\\b\\d+-\\d+\\b|\\(@|[{}_]/.test(words)) fault(`an id in "${words}"`);
    }
  }
  return { faults, steps };
}"""


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """The address of Monster-Pups and a starter in another theme, since nothing here may depend on ours."""
    home = tmp_path_factory.mktemp("stepper")
    run("new", home / "market", "--from", ROOT / "printkit/starters/cards")
    (home / "market/docs/cards.md").write_text("# Cards\n\nEach is worth some :coin:.\n\n{{ cards card name }}\n")
    (home / "docs").mkdir()
    (home / "docs/index.md").write_text("{{ games }}")
    theme = "{name: readthedocs, highlightjs: false}"
    plugin = "printkit: {games: [monster-pups, market], downloads: false, play: false}"
    (home / "mkdocs.yml").write_text(f"site_name: Games\ntheme: {theme}\nplugins:\n- {plugin}")
    assert mkdocs_builds(home / "mkdocs.yml")
    with serving(Server(home / "site", 0)) as address:
        yield f"{address}games/"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_every_example_fits_a_phone(visit, site, site_folder, game):
    files = (file for file in site_folder.glob(f"games/{game}/*/index.html") if b'"pk-example"' in file.read_bytes())
    page = visit(site, PHONE, service_workers="block")
    found = []
    for file in files:
        page.goto(site + file.relative_to(site_folder).as_posix())
        found.append(page.evaluate(FAULTS))
    assert [fault for page in found for fault in page["faults"]] == []
    assert sum(page["steps"] for page in found) > 25


@pytest.mark.parametrize("game", ["monster-pups", "market"])
def test_the_steps_fit_a_phone_in_another_theme(visit, games, game):
    found = visit(f"{games}{game}/rules/", PHONE).evaluate(FAULTS)
    assert found["faults"] == [] and found["steps"] > 10


def test_a_piece_slides_to_its_place(visit, games):
    example = visit(f"{games}monster-pups/rules/", PHONE).locator('[data-example="rules/gurgle-bumps-plop-off"]')
    example.page.add_style_tag(content=".pk-slides { animation-duration: 999s !important; }")
    example.get_by_role("button", name="Next").tap()
    example.page.keyboard.press("ArrowRight")
    expect(example.get_by_role("status")).to_have_text("Step 2 of 2")
    assert (example.get_attribute("data-step"), example.get_attribute("data-moves")) == ("2", "2")
    ways = example.evaluate(
        """(example) => [...example.querySelectorAll(".pk-shown .pk-slides")].map((piece) => {
          const [slide] = piece.getAnimations(), top = () => piece.getBoundingClientRect().top;
          slide.pause(), slide.currentTime = 0;
          const from = top();
          return slide.finish(), Math.sign(top() - from);
        })"""
    )
    # The outer red toilet is at the top: Gurgle goes up to it, and Plop and its Pups come down.
    assert sorted(ways) == [-1, 1, 1]


def test_pictures_load_only_when_their_example_is_near(visit, games):
    page = visit(f"{games}monster-pups/rules/", PHONE)
    last = page.locator(".pk-example").last
    assert last.locator("svg").count() == 0
    height = last.bounding_box()["height"]
    last.scroll_into_view_if_needed()
    expect(last.locator("svg:visible")).to_have_count(1)
    assert last.bounding_box()["height"] == height


@pytest.mark.parametrize("width", [375, 1280])
def test_a_cited_rule_is_shown_in_place(visit, games, width):
    page = visit(f"{games}monster-pups/learn/", width)
    page.get_by_role("link", name="bump it off").click()
    expect(page.get_by_role("dialog")).to_contain_text("even if the other toilet of that colour is free.")
    assert page.url.endswith("/learn/") and "Also:" not in page.get_by_role("dialog").inner_text()
    page.get_by_role("link", name="Go to the rule").click()
    page.wait_for_url("**/rules/#push")
    expect(page.locator(":target")).to_contain_text("Bumping is allowed")


@pytest.mark.parametrize("path, anchor", [("cards", "card-jade"), ("components", "piece-card-jade")])
def test_a_card_has_a_link_to_tap(visit, games, path, anchor):
    page = visit(f"{games}market/{path}/", PHONE)
    page.locator(f"a#{anchor}, #{anchor} > a", has_text="Jade").tap()
    expect(page.locator(":target")).to_have_id(anchor)
    assert path != "cards" or page.locator("p", has_text="Each is worth").locator("img[alt=coin]").count() == 1


def test_without_javascript_the_steps_are_a_list(visit, games):
    example = visit(f"{games}monster-pups/rules/", PHONE, java_script_enabled=False).locator(
        "#example-a-quiet-first-turn"
    )
    assert example.locator("svg:visible").count() == 2 and example.locator("button").count() == 0
    assert example.locator("li:visible").count() == 5
    assert example.locator(".pk-refused").last.inner_text() == (
        "Not allowed: Sit on the blue outer toilet. Gurgle rolled red. rule 2.3"
    )


def test_a_tap_enlarges_a_diagram_at_that_point_with_its_sentence(visit, games):
    page = visit(f"{games}monster-pups/rules/", PHONE)
    example = page.locator('[data-example="rules/gurgle-bumps-plop-off"]')
    example.get_by_role("button", name="Next").tap()
    small = example.locator("svg.pk-shown").bounding_box()
    example.locator(".pk-stage").tap(position={"x": small["width"] - 30, "y": 30})
    sheet = page.get_by_role("dialog")
    large = sheet.locator("svg").bounding_box()
    assert large["width"] == pytest.approx(2 * small["width"], abs=2)
    assert (large["x"] + large["width"], large["y"]) == pytest.approx((PHONE, 0), abs=2)
    expect(sheet.locator("footer p")).to_have_text("Gurgle rolls red and a blank.")
    sheet.get_by_role("button", name="Close").tap()
    expect(sheet).to_have_count(0)
    assert example.get_attribute("data-step") == "1"


def test_the_keyboard_enlarges_the_setup_picture_and_gets_its_focus_back(visit, games):
    page = visit(f"{games}monster-pups/learn/", PHONE)
    picture = page.locator("img.pk-setup").first
    picture.press("Enter")
    assert page.get_by_role("dialog").locator("img").bounding_box()["width"] > 1.9 * picture.bounding_box()["width"]
    page.keyboard.press("Escape")
    expect(picture).to_be_focused()
