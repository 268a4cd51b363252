format: 1
name: Monster-Pups
summary: >-
  Sit your monster on a toilet, and hope that its Pups drops. Each time it does, you may look for a toilet roll. The first
  player to find three full rolls wins.
credit: An unofficial edition of the German children's game Monster-Pups, whose rulebook names no author.
players: 2-4
minutes: 15
age: 5
needs: ["For the full version: a craft knife, a nail and a used matchstick"]
title-font: round
cover: cover
include: [art.yaml, mechanism.yaml, pages.yaml]

palette:
  ink: "#2b2140"
  accent: "#6b3fa0"
  tile: "#cfeef2"
  water: "#59bfe8"
  stink: "#b5d334"
  wood: "#d9a05b"
  red: "#e23d3d"
  blue: "#2f6fd6"
  yellow: "#ffd23f"
  orange: "#f78c1e"
  teal: "#129488"
  black: "#45404f"
  green: "#63b946"
  purple: "#9a62d1"
  pink: "#f58bb6"
  brown: "#b9804f"

icons: {arrow: arrow-right-bold}

values:
  positions: &positions 24

tables:
  steps: steps.yaml
  # The sides of the two dice. Row n is also what an ordinary die means when it shows n.
  colours: &colours
    - {id: red, symbol: heart, on: white}
    - {id: blue, symbol: water, on: white}
    - {id: yellow, symbol: star, on: ink}
    - {id: orange, symbol: triangle, on: ink}
    - {id: teal, symbol: square, on: white}
    - {id: black, symbol: moon-waning-crescent, on: white}
  symbols: &symbols
    - {shows: blank}
    - {shows: blank}
    - {shows: blank}
    - {shows: arrow}
    - {shows: arrow}
    - {shows: arrow}

# The holes that are printed, and the toilets that the engine calls open, both come from these two boards.
boards:
  toilets:
    ring: {slots: *positions, at: [95, 95]}
    spaces:
      - {id: red-outer, colour: red, slot: 0, radius: 80, fit: 26, spread: 11}
      - {id: blue-outer, colour: blue, slot: 4, radius: 80, fit: 26, spread: 11}
      - {id: yellow-outer, colour: yellow, slot: 8, radius: 80, fit: 26, spread: 11}
      - {id: orange-outer, colour: orange, slot: 12, radius: 80, fit: 26, spread: 11}
      - {id: teal-outer, colour: teal, slot: 16, radius: 80, fit: 26, spread: 11}
      - {id: black-outer, colour: black, slot: 20, radius: 80, fit: 26, spread: 11}
      - {id: red-inner, colour: red, slot: 14, radius: 60, fit: 26, spread: 11}
      - {id: blue-inner, colour: blue, slot: 18, radius: 60, fit: 26, spread: 11}
      - {id: yellow-inner, colour: yellow, slot: 22, radius: 60, fit: 26, spread: 11}
      - {id: orange-inner, colour: orange, slot: 2, radius: 60, fit: 26, spread: 11}
      - {id: teal-inner, colour: teal, slot: 6, radius: 60, fit: 26, spread: 11}
      - {id: black-inner, colour: black, slot: 10, radius: 60, fit: 26, spread: 11}
  holes:
    ring: {slots: *positions, at: [93, 93]}
    spaces:
      - {id: a, slot: 2, radius: 80}
      - {id: b, slot: 5, radius: 80}
      - {id: c, slot: 12, radius: 80}
      - {id: d, slot: 15, radius: 80}
      - {id: e, slot: 17, radius: 80}
      - {id: f, slot: 19, radius: 80}
      - {id: g, slot: 4, radius: 60}
      - {id: h, slot: 6, radius: 60}
      - {id: i, slot: 8, radius: 60}
      - {id: j, slot: 17, radius: 60}
      - {id: k, slot: 19, radius: 60}
      - {id: l, slot: 22, radius: 60}
  # The plunger goes into one of these through the arrow slot, which is exactly one position long.
  drive:
    ring: {slots: *positions, at: [93, 93], radius: 36, start: 7.5}
  floor:
    spaces:
      - {id: middle, x: 95, y: 95, fit: 26, spread: 14}
  chip-spaces:
    track: {count: 6, at: [17.5, 35], step: [30, 29], columns: 3}

# How the zones lie. The players sit round the shared ones.
table:
  colour_die: below board
  symbol_die: right of colour_die
  supply: right of symbol_die
  tray: right of supply

components:
  # The tray stands open side down and bears the whole turntable. The pads, as thick as the turntable, carry the board.
  board:
    kind: board
    name: Toilet board
    size: 190
    front: board
    spaces: toilets floor
    build: step-holes step-tray step-prop step-pads step-pin
  turntable: {kind: dial, name: Turntable, size: 186, front: turntable, build: none}
  tray: {kind: box, style: tray, name: Tray, size: 166x190, depth: 12, front: tray, stock: board, build: none}
  peg: {kind: tile, name: Corner pad, size: 36, outline: M0 0 H36 L0 36 Z, count: 4, front: pad, stock: board}
  prop: {kind: tile, name: Prop, size: 180x12, front: prop, stock: board}
  monster:
    kind: standee
    name: Monster
    size: 24x32
    depth: 9
    front: monster
    per-player: id
    rows: &monsters
      - {id: green, name: Gurgle}
      - {id: purple, name: Plop}
      - {id: pink, name: Tootie}
      - {id: brown, name: Rumble}
  player-board: {kind: mat, name: Player board, size: 95x128, front: player-board, spaces: chip-spaces, rows: *monsters, per-player: id}
  chip:
    kind: chip
    name: Chip
    size: 25
    shape: rect
    front: "{shows}-chip"
    back: chip-back
    per-player: monster
    rows:
      - {id: green-roll, monster: green, shows: roll, count: 3}
      - {id: green-empty, monster: green, shows: empty, count: 3}
      - {id: purple-roll, monster: purple, shows: roll, count: 3}
      - {id: purple-empty, monster: purple, shows: empty, count: 3}
      - {id: pink-roll, monster: pink, shows: roll, count: 3}
      - {id: pink-empty, monster: pink, shows: empty, count: 3}
      - {id: brown-roll, monster: brown, shows: roll, count: 3}
      - {id: brown-empty, monster: brown, shows: empty, count: 3}
  pups: {kind: token, name: Pups, size: 11, shape: hex, count: 30, counts: {2: 12, 3: 18}, front: pups, stock: board, square-size: 9}
  colour-die: {kind: die, name: Colour die, size: 20, front: colour-side, sides: *colours}
  symbol-die: {kind: die, name: Symbol die, size: 20, front: symbol-side, sides: *symbols}
  plunger:
    kind: tile
    name: Plunger
    size: 30x124
    front: plunger
    build: step-plunger step-push
    outline: M10 0 H20 V42 C28 44 30 52 30 62 C30 72 28 80 20 82 V124 H10 V82 C2 80 0 72 0 62 C0 52 2 44 10 42 Z
  flat-board:
    kind: board
    name: Flat board
    size: 176x190
    front: flat-board
    stock: card
    replaces: board tray peg prop plunger
    build: step-flat step-flat-push
  flat-disc: {kind: dial, name: Flat turntable, size: 188, front: flat-disc, stock: card, replaces: turntable, build: none}

faces:
  monster:
    background: "{id}+65"
    elements:
      - {use: "{id}-monster", at: [12, 14], scale: 0.56}
      - {text: "{name}", box: [1.5, 26.3, 21, 4.4], font: round, size: 9.5, align: center, valign: middle}

  player-board:
    background: "{id}+75"
    elements:
      - {rect: [0, 0, 95, 19], fill: "{id}+25"}
      - {use: "{id}-monster", at: [12, 10], scale: 0.4}
      - {text: "{name}", box: [22, 2, 28, 15], font: round, size: 22, valign: middle}
      - {text: Find all three!, box: [50, 2, 18, 15], size: 10, bold: true, align: right, valign: middle}
      - {repeat: 3, at: [73.5, 9.5], step: [8, 0], elements: [{use: full-roll, scale: 0.4}]}
      - {each: chip-spaces, elements: [{rect: [-13.2, -13.2, 26.4, 26.4], radius: 1.5, fill: white, stroke: ink+75, line: 0.6}]}
      - {rect: [2, 79.5, 91, 46.5], radius: 2.5, fill: white}
      - text: |
          1. Roll both dice.
          2. Sit on a closed toilet of that colour, on top of a Pups.
          3. If you rolled :arrow:, give the turntable one push.
          4. If your Pups drops, go to the middle and turn over a chip.
        box: [4.5, 81, 86.5, 22.5]
        bullet: •
        size: 9.5
        min-size: 9
      - {path: M4.5 104.3 H90.5, stroke: ink+60}
      - {text: You can also roll an ordinary die twice., box: [4.5, 105, 23, 19.5], size: 8.5, min-size: 8, italic: true, valign: middle}
      - {text: First, box: [28, 112, 15, 5.6], size: 8.5, bold: true, align: right, valign: middle}
      - {text: Second, box: [28, 118.6, 15, 5.6], size: 8.5, bold: true, align: right, valign: middle}
      - each: colours
        at: [44, 105.6]
        step: [8, 0]
        elements:
          - {icon: "dice-{index}-outline", box: [0.4, 0, 6.2, 6.2]}
          - {rect: [0.7, 6.5, 5.6, 5.6], radius: 1, fill: "{id}"}
          - {icon: "{symbol}", box: [1.4, 7.2, 4.2, 4.2], fill: "{on}"}
      - each: symbols
        at: [44, 118.6]
        step: [8, 0]
        elements:
          - {rect: [0.7, 0, 5.6, 5.6], radius: 1, line: 0.2}
          - {icon: arrow, box: [1.2, 0.5, 4.6, 4.6], fill: accent, when: {shows: arrow}}

  # Both are equally dark, so that neither shows through its back more than the other.
  chip:
    background: water+35
    elements: [{polygon: [12.5, 12.5, 11.5], corners: 12, star: 0.82, fill: yellow+25}]
  roll-chip:
    extends: chip
    elements:
      - {use: full-roll, at: [12.8, 12], scale: 0.8}
      - {use: badge, at: [19.3, 17.6]}
  empty-chip:
    extends: chip
    elements:
      - {circle: [12.5, 12.5, 9.6], fill: yellow+92}
      - {use: empty-roll, at: [12, 12.3], scale: 0.86}
      - {use: badge, at: [19.3, 17.6]}
  badge:
    - {circle: [0, 0, 3.2], fill: white, stroke: "{monster}-20", line: 0.4}
    - {use: "{monster}-monster", scale: 0.12}
  # Chips share their cuts. All have the same edge, so that a slip of the printer or the scissors marks none of them.
  chip-back:
    background: white
    elements:
      - {circle: [12.5, 12.5, 11], fill: "{monster}+15"}
      - {repeat: 16, at: [12.5, 12.5], turn: 22.5, elements: [{path: M0 0 L-1 -11 H1 Z, fill: "{monster}+75"}]}
      - {use: "{monster}-monster", at: [12.5, 12.3], scale: 0.42}
  pups:
    background: stink+55
    elements: [{use: cloud, at: [5.5, 6.4], scale: 0.76}]
  colour-side:
    background: "{id}"
    elements: [{icon: "{symbol}", box: [3.5, 3.5, 13, 13], fill: "{on}"}]
  symbol-side:
    background: accent+85
    elements: [{icon: arrow, box: [2, 2, 16, 16], fill: accent, when: {shows: arrow}}]
