# yaml-language-server: $schema=game.schema.json
format: 1
id: monster-pups-copy
name: Monster-Pups
summary: >-
  Park your monster on a toilet, and hope that its Pups is the next to fall. The first to find every toilet roll wins.
credit: An unofficial edition of the German children's game Monster-Pups, whose rulebook names no author.
players: 2-4
minutes: 15
needs:
  - One split pin (a brass paper fastener)
  - Glue, scissors, and a craft knife for the holes
  - Thin cardboard, such as two cereal boxes
title-font: round
cover: cover
guides: {Building the toilet board: assembly}
include: [art.yaml, pages.yaml]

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
    ring: {slots: *positions, at: [98, 98]}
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
      - {id: middle, x: 98, y: 98, fit: 26, spread: 14}
  chip-spaces:
    track: {count: 6, at: [18, 35], step: [30, 29], columns: 3}

components:
  board: {kind: board, name: Toilet board, size: 196, front: board, spaces: toilets floor}
  turntable: {kind: dial, name: Turntable, size: 186, front: turntable}
  tray: {kind: box, style: tray, name: Tray, size: 180, depth: 9, front: tray}
  peg: {kind: tile, name: Peg, size: 12x36, count: 4, front: peg}
  monster:
    kind: standee
    name: Monster
    size: 24x32
    depth: 9
    front: monster
    rows: &monsters
      - {id: green, name: Gurgle}
      - {id: purple, name: Plop}
      - {id: pink, name: Tootie}
      - {id: brown, name: Rumble}
  player-board: {kind: mat, name: Player board, size: 96x106, front: player-board, spaces: chip-spaces, rows: *monsters}
  chip:
    kind: chip
    name: Chip
    size: 25
    front: "{shows}-chip"
    back: chip-back
    rows:
      - {id: green-roll, monster: green, shows: roll, count: 3}
      - {id: green-empty, monster: green, shows: empty, count: 3}
      - {id: purple-roll, monster: purple, shows: roll, count: 3}
      - {id: purple-empty, monster: purple, shows: empty, count: 3}
      - {id: pink-roll, monster: pink, shows: roll, count: 3}
      - {id: pink-empty, monster: pink, shows: empty, count: 3}
      - {id: brown-roll, monster: brown, shows: roll, count: 3}
      - {id: brown-empty, monster: brown, shows: empty, count: 3}
  pups: {kind: token, name: Pups, size: 11, count: 30, front: pups}
  colour-die: {kind: die, name: Colour die, size: 20, front: colour-side, sides: *colours}
  symbol-die: {kind: die, name: Symbol die, size: 20, front: symbol-side, sides: *symbols}
  plunger:
    kind: tile
    name: Plunger
    size: 26x112
    front: plunger
    outline: >-
      M11.5 0 H14.5 L16 7 V38 C24 40 26 48 26 56 C26 64 24 72 16 74 V105 L14.5 112 H11.5 L10 105 V74
      C2 72 0 64 0 56 C0 48 2 40 10 38 V7 Z

faces:
  board:
    background: tile
    elements:
      - {use: tiles}
      - {circle: [98, 98, 30], fill: accent+55, stroke: accent, line: 0.8}
      - {circle: [98, 98, 27], stroke: white, line: 0.7, dash: [0.1, 2]}
      - {text: MONSTER, box: [76, 81, 44, 10], font: round, size: 21, align: center, valign: middle}
      - {text: KLO, box: [76, 103, 44, 14], font: round, size: 32, align: center, valign: middle}
      - each: toilets
        elements:
          - rotate: "{angle}"
            group:
              - {use: carpet}
              - {use: toilet}
              - {circle: [0, 0, 7], mark: cut}
      - {use: duck, at: [16, 17]}
      - {use: soap, at: [180, 16], rotate: 20}
      - {use: full-roll, at: [16, 180], scale: 0.95}
      - {use: cloud, at: [179, 180], scale: 2}
      - at: [98, 98]
        group:
          - {path: M-8 -45.5 Q-2 -47 3 -46.4 V-49.5 L10 -44 L3 -39.6 V-42.4 Q-2 -43 -7.3 -41.6 Z, fill: accent, stroke: white, line: 0.5}
          - {path: M-4.96 -37.67 A38 38 0 0 1 4.96 -37.67 A2 2 0 0 1 4.44 -33.71 A34 34 0 0 0 -4.44 -33.71 A2 2 0 0 1 -4.96 -37.67 Z, mark: cut}
          - {circle: [0, 0, 1.6], mark: cut}
          - repeat: 2
            turn: 180
            elements:
              - {rect: [-67, -90.8, 14, 2], mark: cut}
              - {rect: [53, -90.8, 14, 2], mark: cut}

  turntable:
    background: water+25
    elements:
      - {circle: [93, 93, 70], stroke: white, line: 0.8, dash: [7, 5]}
      - {circle: [93, 93, 47], stroke: white, line: 0.8, dash: [5, 4]}
      - {circle: [93, 93, 36], stroke: accent+55, line: 8}
      - {text: Turntable, box: [68, 74, 50, 10], font: round, size: 22, align: center}
      - {text: "This side up. Cut out every white hole.", box: [73, 100, 40, 12], size: 10, align: center}
      - {each: holes, elements: [{circle: [0, 0, 8], mark: cut}]}
      - {each: drive, elements: [{circle: [0, 0, 2], mark: cut}]}

  tray:
    background: accent+70
    elements:
      - {circle: [90, 90, 88], fill: accent+45}
      - {circle: [90, 90, 46], fill: accent+85}
      - {use: cloud, at: [90, 72], scale: 3}
      - {text: The sewer, box: [55, 89, 70, 12], font: round, size: 26, align: center}
      - {text: Fold the walls up towards this side., box: [60, 103, 60, 12], size: 11, align: center}
      - repeat: 2
        at: [90, 90]
        turn: 180
        elements:
          - {repeat: 2, at: [-60, -90], step: [120, 0], elements: [{path: M-6 0.5 V3 H6 V0.5, line: 0.5}, {text: peg, box: [-6, 3.3, 12, 4], size: 8, align: center}]}

  peg:
    background: wood+30
    elements:
      - {text: peg, box: [1, 25, 10, 5], size: 9, align: center}
      - {path: M0 18 H12, mark: fold}

  monster:
    background: "{id}+65"
    elements:
      - {use: "{id}-monster", at: [12, 14], scale: 0.56}
      - {text: "{name}", box: [1.5, 26.3, 21, 4.4], font: round, size: 9.5, align: center, valign: middle}

  player-board:
    background: "{id}+75"
    elements:
      - {rect: [0, 0, 96, 19], fill: "{id}+25"}
      - {use: "{id}-monster", at: [12, 10], scale: 0.4}
      - {text: "{name}", box: [23, 2, 36, 15], font: round, size: 24, valign: middle}
      - {text: Find all, box: [54, 2, 14, 15], size: 9, bold: true, align: right, valign: middle}
      - {repeat: 3, at: [73, 9.5], step: [8, 0], elements: [{use: full-roll, scale: 0.4}]}
      - {each: chip-spaces, elements: [{circle: [0, 0, 13.2], fill: white, stroke: ink+45, line: 0.6, dash: [1.5, 1.5]}]}
      - {rect: [3, 80, 90, 23], radius: 2.5, fill: white}
      - text: "**1** Roll both dice.\n**2** Sit on that colour.\n**3** :arrow: Push the plunger.\n**4** Pups gone? Turn a chip."
        box: [5, 82, 36, 19]
        size: 8.5
        leading: 1.4
      - {text: "With two ordinary dice:", box: [44, 81.3, 46, 4], size: 8, italic: true}
      - each: colours
        at: [44, 85]
        step: [8, 0]
        elements:
          - {icon: "dice-{index}-outline", box: [0.7, 0, 5.6, 5.6]}
          - {rect: [0.7, 6, 5.6, 5.6], radius: 1, fill: "{id}"}
          - {icon: "{symbol}", box: [1.4, 6.7, 4.2, 4.2], fill: "{on}"}
      - each: symbols
        at: [44, 97.1]
        step: [8, 0]
        elements:
          - {rect: [1.1, 0, 4.8, 4.8], radius: 1, line: 0.2}
          - {icon: arrow, box: [1.5, 0.4, 4, 4], fill: accent, when: {shows: arrow}}

  roll-chip:
    background: yellow+45
    elements:
      - {polygon: [12.5, 12.5, 11.5], corners: 12, star: 0.8, fill: yellow}
      - {use: full-roll, at: [12.5, 12.5], scale: 0.8}
      - {use: badge, at: [19.3, 17.6]}
  empty-chip:
    background: "#e6e4ea"
    elements:
      - {use: empty-roll, at: [12.5, 12.5], scale: 0.8}
      - {use: badge, at: [19.3, 17.6]}
  badge:
    - {circle: [0, 0, 3.2], fill: white, stroke: "{monster}-20", line: 0.4}
    - {use: "{monster}-monster", scale: 0.12}
  chip-back:
    background: "{monster}+55"
    elements:
      - {use: "{monster}-monster", at: [12.5, 12.2], scale: 0.44}
  pups:
    background: stink+55
    elements: [{use: cloud, at: [5.5, 5.6], scale: 0.85}]
  colour-side:
    background: "{id}"
    elements: [{icon: "{symbol}", box: [3.5, 3.5, 13, 13], fill: "{on}"}]
  symbol-side:
    background: accent+85
    elements: [{icon: arrow, box: [2, 2, 16, 16], fill: accent, when: {shows: arrow}}]
  plunger:
    background: wood
    elements:
      - {rect: [0, 38, 26, 36], fill: red}
      - {path: M0 52 H26 M0 60 H26, stroke: red-30, line: 0.8}
      - {path: M6 49 Q7 44 11 42.5 M20 63 Q19 68 15 69.5, stroke: red+55, line: 1.2}
      - {path: M12 9 V33 M14 79 V103, stroke: wood+45, line: 0.8}
      - {path: M0 56 H26, mark: fold}
