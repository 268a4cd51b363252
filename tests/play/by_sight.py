"""Plays as someone who knows nothing but what is on the screen, and says what is out of view or too small."""

from tests.play.player import UNGUARD

LEAST_PIXELS = 24
# Waits until the page asks for something, and then measures it.
_LOOK = """async () => {
  const asks = "body:is([data-status=choose], [data-status=enter], [data-status=over]), #pass[open]";
  while (!document.querySelector(asks)) await new Promise(done => setTimeout(done, 4));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  UNGUARD
  const all = selector => [...document.querySelectorAll(selector)];
  const isWhole = element => {
    const {left, top, right, bottom, width} = element.getBoundingClientRect();
    const isCut = element.scrollHeight > element.clientHeight + 2 && element.clientHeight;
    return width > 0 && !isCut && left >= 0 && top >= 0 && right <= innerWidth + .5 && bottom <= innerHeight + .5;
  };
  const target = (element, within) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const top = document.elementFromPoint(x, y);
    if (!box.width || !(within ? top?.closest(within) : element.contains(top))) return [];
    const name = element.dataset.thing ?? element.dataset.move ?? element.textContent;
    return [{x, y, size: Math.min(box.width, box.height), name, ends: !!element.closest("#ending")}];
  };
  return {
    status: document.querySelector("#pass[open]") ? "pass" : document.body.dataset.status,
    moves: Number(document.body.dataset.moves),
    prompt: document.querySelector("[data-prompt]").innerText,
    panels: all("[data-seat]").map(isWhole),
    wordsInView: all("[data-prompt], #counters .counter").every(isWhole),
    zoom: new DOMMatrix(document.getElementById("world").style.transform).a,
    ready: all("#ready button").flatMap(each => target(each)),
    buttons: all("#moves [data-move], #ending [data-move], #pass[open] button").flatMap(each => target(each)),
    hand: all("#hand .lit").flatMap(each => target(each)),
    table: all('#marks .lit [data-thing]:not([data-thing^="z:"])').flatMap(each => target(each, "#stage")),
  };
}""".replace("UNGUARD", UNGUARD)
_MOST_TAPS_A_MOVE = 40


class Onlooker:
    """`taps` and `zooms` count what it did, and `endings` are where it saw the button that ends a step."""

    def __init__(self, page, rng):
        self.page, self.rng = page, rng
        self.taps = self.zooms = 0
        self.prompts, self.endings = set(), set()

    def look(self):
        return self.page.evaluate(_LOOK)

    def tap(self, target):
        by_touch = self.page.viewport_size["width"] < 600
        (self.page.touchscreen.tap if by_touch else self.page.mouse.click)(target["x"], target["y"])
        self.taps += 1

    def play_to_the_end(self, players, watch=lambda seen: None):
        """Checks every decision on the way. `watch` is given what is seen before each tap."""
        seen, idle = self.look(), 0
        while seen["status"] != "over":
            watch(seen)
            target = self.rng.choice(self.targets(seen, players))
            self.tap(target)
            before, seen = seen, self.look()
            if target["size"] < LEAST_PIXELS:
                assert seen["zoom"] > before["zoom"] and seen["moves"] == before["moves"], (target, before["prompt"])
                self.zooms += 1
            idle = idle + 1 if seen["moves"] == before["moves"] else 0
            assert idle < _MOST_TAPS_A_MOVE, f"no tap makes a move at '{seen['prompt']}'"

    def targets(self, seen, players):
        if seen["status"] == "pass":
            return seen["buttons"]
        assert seen["panels"] == [True] * players and seen["wordsInView"] and seen["prompt"], seen["prompt"]
        self.prompts.add(seen["prompt"])
        self.endings |= {(round(each["x"]), round(each["y"])) for each in seen["buttons"] if each["ends"]}
        buttons = [*seen["ready"], *seen["buttons"], *seen["hand"]]
        assert all(each["size"] >= LEAST_PIXELS for each in buttons), buttons
        assert buttons or seen["table"], f"nothing to tap at '{seen['prompt']}'"
        return seen["ready"] or self.rng.choice([each for each in (buttons, seen["table"]) if each])
