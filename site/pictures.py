"""Remakes the pictures of the README and the manual from printkit's own output: python site/pictures.py"""

import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from random import Random

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright

from printkit import load
from printkit.cli.print_form import print_form
from printkit.play.server import PlayServer
from printkit.studio.server import StudioServer

PICTURES = Path(__file__).parent / "docs" / "manual" / "pictures"
# The colour behind the parts of the overview, and the pixels between them.
TABLE, GAP = "#d9d4ca", 16


def printkit(*words: object) -> None:
    subprocess.run([sys.executable, "-m", "printkit", *map(str, words)], check=True)


def pages(pdf: Path, numbers: list[int], name: str) -> None:
    document = pypdfium2.PdfDocument(pdf)
    images = [ImageOps.expand(document[number - 1].render(scale=0.8).to_pil(), 4, "#999") for number in numbers]
    side_by_side(images, name)


def side_by_side(images: list[Image.Image], name: str) -> None:
    strip = Image.new("RGB", (sum(image.width for image in images), images[0].height))
    left = 0
    for image in images:
        strip.paste(image, (left, 0))
        left += image.width
    strip.quantize(256).save(PICTURES / name, optimize=True)


def page_of(folder: Path, component: str) -> int:
    pieces = json.loads((folder / "manifest.json").read_text())["pieces"]
    return next(piece["page"] for piece in pieces if piece["component"] == component)


def playing(browser: Browser, game: str, verb: str) -> Image.Image:
    """A phone's screen, when the moves first include this verb."""
    rng = Random(1)
    with PlayServer(0) as server:
        server.offer(load(game, edition="newest"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
        page.goto(f"http://127.0.0.1:{server.server_port}/?seats=human,greedy&seed=4&pace=0")
        while page.wait_for_selector("[data-move]") and not page.locator(f'[data-move^="{verb}"]').count():
            rng.choice(page.locator("[data-move]").all()).tap()
        page.wait_for_timeout(1500)
        picture = Image.open(io.BytesIO(page.screenshot()))
        page.close()
        server.shutdown()
    return ImageOps.expand(picture, 6, "white")


def cards(folder: Path, rows: list[str], height: int) -> Image.Image:
    """Four poker cards, cut from the kit's PDF and laid out two by two."""
    pieces = json.loads((folder / "manifest.json").read_text())["pieces"]
    document = pypdfium2.PdfDocument(folder / f"{folder.name}.pdf")
    card_height = (height - GAP) // 2
    per_mm = card_height / 88.9
    card_width = round(63.5 * per_mm)
    grid = Image.new("RGB", (2 * card_width + GAP, height), TABLE)
    for index, row in enumerate(rows):
        piece = next(piece for piece in pieces if piece["id"] == row and piece["side"] == "front")
        sheet = document[piece["page"] - 1].render(scale=per_mm * 25.4 / 72).to_pil()
        left, top = round(piece["x"] * per_mm), round(piece["y"] * per_mm)
        card = sheet.crop((left, top, left + card_width, top + card_height))
        grid.paste(card, (index % 2 * (card_width + GAP), index // 2 * (card_height + GAP)))
    return grid


def overview(browser: Browser, out: Path) -> None:
    """The starter game as cards, as a site on a phone, and as a page of its rulebook."""
    game, height = out / "starter/hoard", 680
    printkit("new", game)
    printkit("build", game, "-o", out)
    printkit("rulebook", game, "-o", out)
    printkit("site", "build", game, "-o", out / "hoard-site", "--no-play")

    phone = browser.new_page(viewport={"width": 375, "height": height - 20}, reduced_motion="reduce")
    phone.goto((out / "hoard-site/rules/index.html").as_uri() + "#dragon")
    phone.add_style_tag(content=".md-top { display: none }")  # "Back to top" would cover the rule's heading.
    phone.locator("#example-one-dig-too-many").get_by_role("button", name="Next").click(force=True)
    phone.evaluate("document.getElementById('dragon').scrollIntoView()")
    phone.wait_for_timeout(1000)
    screen = ImageOps.expand(Image.open(io.BytesIO(phone.screenshot())), 10, "#222")

    rules_page = pypdfium2.PdfDocument(out / "hoard/hoard-rules.pdf")[0]
    book = rules_page.render(scale=height / rules_page.get_height()).to_pil()

    panels = [cards(out / "hoard", ["copper", "goblet", "crown", "dragon"], height), screen, book]
    side_by_side([ImageOps.expand(panel, GAP, TABLE) for panel in panels], "overview.png")


def route_map(out: Path) -> None:
    """The board of the guide to routes, from the files that the guide shows."""
    guide = (PICTURES.parent / "mechanisms" / "routes.md").read_text("utf-8")
    (out / "isle").mkdir()
    for name, text in re.findall(r'(?s)```\w+ title="isle/(\w+\.(?:csv|yaml))"\n(.*?)```', guide):
        (out / "isle" / name).write_text(text, "utf-8")
    board = load(out / "isle").components["map"]
    printkit("build", out / "isle", "--only", "map", "--paper", "400x400", "-o", out / "map")
    (folder,) = (out / "map").iterdir()
    (piece,) = json.loads((folder / "manifest.json").read_text())["pieces"]
    per_mm = 3.1
    sheet = pypdfium2.PdfDocument(folder / f"{folder.name}.pdf")[piece["page"] - 1].render(scale=per_mm * 25.4 / 72)
    box = (piece["x"], piece["y"], piece["x"] + board.size[0], piece["y"] + board.size[1])
    side_by_side([sheet.to_pil().crop([round(length * per_mm) for length in box])], "routes.png")


def studio(browser: Browser, out: Path) -> None:
    """A starter game in the studio, with the title of its cards selected."""
    printkit("new", game := out / "starter/bramble-band", "--template", "draft")
    with StudioServer(game, 0, print_form()) as server:
        server.refresh()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(viewport={"width": 1280, "height": 760})
        page.goto(server.url)
        page.locator("#layers button", has_text="‹name›").click()
        page.wait_for_timeout(2000)
        side_by_side([Image.open(io.BytesIO(page.screenshot()))], "studio.png")
        page.close()
        server.shutdown()


def main(out: Path) -> None:
    printkit("build", "monster-pups", "killdozer", "monster-island", "-o", out)
    printkit("build", "killdozer", "--only", "power-up", "--sides", "fold", "--ink", "low", "-o", out / "fold")
    printkit("calibrate", "-o", out)
    printkit("site", "build", "monster-pups", "-o", out / "site", "--no-play")
    pups, island = out / "monster-pups", out / "monster-island"
    pages(pups / "monster-pups.pdf", [1, 3, page_of(pups, "chip"), page_of(pups, "board")], "kit.png")
    pages(island / "monster-island.pdf", [3, page_of(island, "board") + 2], "tiles.png")
    pages(out / "fold/killdozer-only-power-up/killdozer-only-power-up.pdf", [2], "fold.png")
    pages(out / "calibration.pdf", [1, 2], "calibration.png")
    route_map(out)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        overview(browser, out)
        studio(browser, out)
        page = browser.new_page(viewport={"width": 375, "height": 667}, reduced_motion="reduce")
        page.goto((out / "site/rules/index.html").as_uri())
        example, steps = page.locator("#example-gurgle-bumps-plop-off"), []
        for _ in example.locator(".pk-step").all():
            example.scroll_into_view_if_needed()
            page.wait_for_timeout(500)
            steps.append(ImageOps.expand(Image.open(io.BytesIO(example.screenshot())), 6, "white"))
            example.get_by_role("button", name="Next").click(force=True)
        side_by_side(steps, "example.png")
        scenes = {"monster-pups": "sit", "killdozer": "move", "dneigh": "take"}
        side_by_side([playing(browser, game, verb) for game, verb in scenes.items()], "play.png")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
