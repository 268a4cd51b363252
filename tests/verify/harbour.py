"""A game without rules that has every kind of zone, and a way to check one example of it."""

import textwrap
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from printkit import load
from printkit.pages.library import Library
from printkit.verify.run import run_example
from printkit.verify.verdict import examples_of

LAYOUT = """\
format: 1
name: Harbour
players: 2-3
values: {hand-limit: 5}
zones:
  deck: {kind: deck, holds: card, refill: discards}
  discards: {kind: pile, holds: card}
  market: {kind: market, holds: card, places: 4}
  map: {kind: spaces, board: cities, holds: cube, capacity: 2}
  bag: {kind: bag, holds: tile}
  land: {kind: table, holds: tile}
  workers: {kind: on-pieces, holds: meeple, hosts: tile, capacity: 1}
  ruins: {kind: face-down, holds: relic, board: pits}
  walker: {kind: spot, holds: pawn, board: cities}
  bank: {kind: bank, holds: coin}
  dice: {kind: dice, count: 2}
  round: {kind: number, start: 1, max: 9}
  hand: {kind: hand, holds: card, each-player: true}
  stall: {kind: pile, holds: [card, relic], each-player: true}
  coins: {kind: number, each-player: true}
  purse: {kind: purse, holds: coin, each-player: true}
  depot: {kind: supply, holds: train, each-player: true, share: id}
  track: {kind: routes, board: lines, holds: train, each-player: true}
  notes: {kind: sheet, board: boxes, each-player: true}
setup:
  - deal 3 from deck to each hand
  - deal 4 from deck to market
boards:
  cities:
    spaces:
      - {id: york, name: York, x: 20, y: 20}
      - {id: hull, name: Hull, x: 90, y: 20}
      - {id: leeds, name: Leeds, x: 20, y: 70}
  lines:
    between: cities
    segment: 15x6
    spaces: [{from: york, to: hull, length: 3, points: 4}, {from: york, to: leeds, length: 2, points: 2}]
  pits: {track: {count: 3, at: [60, 70], step: [20, 0], prefix: pit}}
  boxes: {square: {columns: 3, rows: 1, size: 16, at: [3, 3]}}
components:
  board: {kind: board, name: Map, size: 120x90, front: plain, spaces: cities lines pits}
  pad: {kind: mat, name: Pad, size: 54x22, count: 3, front: plain, spaces: boxes}
  card: {kind: card, name: Card, size: 44x67, front: named, back: back, table: cards.csv}
  tile: {kind: tile, size: 30, front: named, rows: [{id: bend, name: Bend, count: 3}, {id: lake, name: Lake}]}
  relic: {kind: tile, size: 18, front: named, rows: [{id: gold, name: Gold}, {id: dust, name: Dust, count: 2}]}
  train: {kind: tile, size: 15x6, front: plain, count: 6, rows: [{id: red}, {id: blue}, {id: green}]}
  coin: {kind: token, size: 14, front: plain, rows: [{id: penny, value: 1, count: 9}, {id: crown, value: 5, count: 2}]}
  meeple: {kind: token, size: 9, front: plain, count: 2}
  cube: {kind: token, size: 9, front: plain, count: 4}
  pawn: {kind: token, size: 12, front: plain}
faces:
  plain: {background: "#e8d9a8", elements: []}
  named: {background: "#bfe0c8", elements: [{text: "{name}", box: [1, 2, 16, 8], size: 7, min-size: 2}]}
  back: {background: "#35507a", elements: []}
"""
CARDS = "id,name,count,price\njade,Jade,4,4\ntea,Tea,8,1\nsilk,Silk,6,3\ngift,Gift of Fire,1,9\n"
RULES = "# Rules\n\n## Play\n\n### Selling {#sell .rule}\n\nSell cards.\n"
# The line of an example's title, when it is the page's first.
TITLE_LINE = RULES.count("\n") + 3


def block(source):
    source = textwrap.dedent(source).strip()
    return f"\n```example\n{'' if source.startswith('title') else 'title: One' + chr(10)}{source}\n```\n"


def harbour(*examples, folder="g"):
    Path(folder, "docs").mkdir(parents=True, exist_ok=True)
    for name, text in [("game.yaml", LAYOUT), ("cards.csv", CARDS), ("docs/rules.md", RULES)]:
        Path(folder, name).write_text(text + "".join(map(block, examples)) * name.endswith(".md"), "utf-8")
    return folder


@cache
def _kit():
    """The layout is read once."""
    folder = TemporaryDirectory()
    return load(harbour(folder=Path(folder.name, "harbour"))), folder


def checked(source):
    """The run of one example."""
    kit, _ = _kit()
    page = kit.folder / "docs" / "rules.md"
    page.write_text(RULES + block(source), "utf-8")
    (book,) = Library([kit]).books([page], [])
    return run_example(examples_of(book)[0], book)
