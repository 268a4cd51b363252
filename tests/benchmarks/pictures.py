"""The parts of speed.py that print a deck of paintings and a tiled board. They write about 1 GB of files."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.timing import HERE, PRINTKIT, compare, target

LAYOUT = """format: 1
name: Paintings
components: {card: {kind: card, table: cards.csv, front: front}}
faces:
  front:
    - {image: "{art}", box: [0, 0, 63.5, 88.9], fit: cover}
    - {text: "{name}", box: [5, 76, 53, 8], size: 12}
"""
BOARD = """format: 1
name: Hexes
boards: {map: {hex: {radius: 57, size: 20, at: [1160, 1010]}}}
components: {board: {kind: board, size: 2320x2020, front: front}}
faces:
  front:
    - each: map
      elements:
        - {polygon: [0, 0, 11.5], fill: green+70, stroke: black}
        - {text: "{id}", box: [-9, -4, 18, 8], align: center, valign: middle}
"""
PAINT = """
import io, sys
from PIL import Image
cloud = Image.merge("RGB", [Image.effect_noise((300, 420), 60) for _ in "RGB"]).resize((1500, 2100), Image.BICUBIC)
for n in range(int(sys.argv[1])):
    cloud.paste((n % 7 * 40, n // 7 % 7 * 40, n // 49 * 40), (0, 0, 200, 200))
    cloud.save(f"art/{n}.jpg", quality=85)
"""


def deck(cards):
    """Each card has a JPEG of its own, of 1500 x 2100 pixels."""
    folder = Path(f"deck{cards}")
    if not folder.exists():
        (folder / "art").mkdir(parents=True)
        (folder / "game.yaml").write_text(LAYOUT)
        (folder / "cards.csv").write_text("name,art\n" + "".join(f"Card {n},art/{n}.jpg\n" for n in range(cards)))
        # In a process of its own, as a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, "-c", PAINT, str(cards)], cwd=folder, check=True)
    return folder


def megabytes(folder):
    return sum(file.stat().st_size for file in Path(folder).rglob("*")) / 1e6


def paintings():
    folder = deck(300)
    rival = [sys.executable, HERE / "rival_pictures.py", folder / "cards.csv"]
    build = [*PRINTKIT, "build", folder, "--format", "pdf"]
    costs = compare("300 paintings", {"printkit": build, "plain reportlab": rival}, 5)
    target("printkit's memory in MB", costs["printkit"].megabytes, 100)
    file = Path(f"build/{folder}/{folder}.pdf")
    size = file.stat().st_size / 1e6
    print(
        f"{megabytes(folder / 'art'):.0f} MB of JPEGs make a PDF of {size / megabytes(folder / 'art'):.3f} times that"
    )
    compare("300 paintings with --dpi 300", {"printkit": [*build, "--dpi", "300"]}, 1)
    print(f"with --dpi 300, a PDF of {file.stat().st_size / 1e6:.0f} MB")


def exports():
    for words in ("build --format png", "export shop", "export tts", "export cut"):
        compare(words, {f"{cards} paintings": [*PRINTKIT, *words.split(), deck(cards)] for cards in (75, 300)}, 1)
        shutil.rmtree("build")


def watch():
    """Times how long it is from saving the table until the browser has loaded the card that changed. Needs Chromium."""
    from playwright.sync_api import sync_playwright

    table, waits = deck(300) / "cards.csv", []
    command = [*PRINTKIT, "build", deck(300), "--watch", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child, sync_playwright() as playwright:
        try:
            address = next(found[0] for line in child.stdout if (found := re.search(r"http://\S+", line)))
            browser = playwright.chromium.launch(executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")))
            page = browser.new_page()
            page.goto(address)
            for n in range(100, 107):
                time.sleep(1 + n % 3)
                began = time.perf_counter()
                table.write_text(table.read_text().replace(f"Card {n},", f"Edited {n},"))
                page.wait_for_function(f"document.querySelector('img[alt*=edited-{n}]')?.naturalWidth", polling=10)
                waits.append(time.perf_counter() - began)
        finally:
            child.terminate()
    print(f"--watch shows an edit after {statistics.median(waits):.2f} s (at most {max(waits):.2f} s)")


def board():
    Path("hexes").mkdir()
    Path("hexes/game.yaml").write_text(BOARD)
    compare("9,919 hexes", {form: [*PRINTKIT, "build", "hexes", "--format", form] for form in ("pdf", "svg")}, 1)
    print(f"{megabytes('build/hexes/svg'):.1f} MB of SVG in {len(os.listdir('build/hexes/svg'))} pages")
