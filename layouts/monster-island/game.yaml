format: 1
name: Monster Island
summary: >-
  Grow a monster piece by piece, with necks, claws and worse. Drag it across the island, and eat more humans than
  anyone else.
credit: Game by dannorder. This is an unofficial edition, with a map and cards of its own.
edition: 3
players: 2-6
age: 10
minutes: 35-75
needs: [A table of 90 x 70 cm or more]
title-font: hand
cover: cover
include: [art.yaml, faces.yaml, aids.yaml, figures.yaml]

palette:
  ink: "#1c2620"
  accent: "#1f6b52"
  sea: "#5cb8d6"
  beach: "#f3e3b0"
  paper: "#f7f2df"
  flesh: "#f0a0a8"
  lava: "#f2642a"
  green: "#59b548"
  red: "#d6362e"
  yellow: "#f9d531"
  black: "#2b2b30"
  grey: "#a3a7ad"
  white: "#ffffff"
  region-0: "#cfe6a8"
  region-1: "#cfe6a8"
  region-2: "#9fd49b"
  region-3: "#c4e6e0"
  region-4: "#b3d67c"
  region-5: "#cdd0ee"
  region-6: "#9ed6bf"

values:
  starting-cards: 3
  starting-points: 4
  hand-limit: 5
  movement: 2
  head-attack: 1
  region-limit: 5
  humans-to-win: 15
  last-rounds: 3
  round-limit: 20
  part-limit: 6
  giant-pieces: 7
  giant-attack: 3
  spoils: 1
  human-points: 2
  level-points: 1

tables:
  sizes: [{id: small, points: 1}, {id: large, points: 2}]

boards:
  island:
    hex: {radius: 14, size: 20, at: [287, 262]}
    tags:
      # The same six mountains in every region, and the volcano in the centre.
      blocked:
        - {ring: 0}
        - {ring: 5, along: 2}
        - {ring: 6, along: [2, 3]}
        - {ring: 9, along: [6, 7]}
        - {ring: 10, along: 2}
      coast: [{ring: 14}]
      beach: [{ring: [12, 13, 14]}]
  rounds:
    track: {count: 20, at: [13, 28], step: [18, 20.5], columns: 10}
    defaults: {room: 2, across: 1, spread-y: 9.5}

# How the zones lie. The players sit round the shared ones.
table:
  round-track: below board
  deck: right of round-track
  discards: right of deck
  playing: right of discards
  aside: right of playing
  spare_webs: right of aside
  die: right of spare_webs
  # Each monster
  hand: below body
  spare: right of hand
  pile: below spare
  eaten: right of pile

components:
  board: {kind: board, name: Island, size: 574x524, front: board, spaces: island, poster: true, stock: paper}
  human: {kind: token, name: Human, size: 13, shape: rect, count: 30, front: alive, back: dead}
  # A tile, so that diagrams draw the larger head marker on top of it.
  small-body: {kind: tile, name: Small piece, size: 13, table: small-pieces.csv, count: 16, front: small-body, per-player: colour}
  body: {kind: token, name: Large piece, size: 18, shape: hex, table: large-pieces.csv, count: 5, front: body, per-player: colour, square-size: 16}
  head: {kind: token, name: Head marker, size: 14.5, shape: hex, table: heads.csv, front: head, per-player: colour, keep-shape: true}
  part: {kind: token, name: Part, size: 13, shape: rect, table: parts.csv, count-column: none, front: part}
  # Bases are 2 mm narrower than a hex of the island, and a clip's middle makes up the difference.
  base: {kind: token, name: Single base, size: 18, shape: hex, table: eggs.csv, count: 9, front: base, per-player: colour, keep-shape: true}
  giant-base:
    kind: token
    name: Giant base
    size: 58x55.5
    outline: >-
      M58 22.6 L58 32.9 L48 38.7 L48 50.3 L39 55.5 L29 49.7 L19 55.5 L10 50.3 L10 38.7 L0 32.9 L0 22.6 L10 16.8
      L10 5.2 L19 0 L29 5.8 L39 0 L48 5.2 L48 16.8 Z
    table: eggs.csv
    front: giant-base
    per-player: colour
  clip: {kind: token, name: Clip, size: 18x10, shape: rect, count: 33, counts: {2: 16, 3: 22, 4: 28}, front: clip, build: step-snip step-clip step-carrier}
  short-link: {kind: token, name: Short link, size: 58x10, shape: rect, count: 8, counts: {2: 4, 3: 6}, front: short-link, build: step-snip step-link}
  long-link: {kind: token, name: Long link, size: 98x10, shape: rect, count: 2, front: long-link, build: step-snip step-link}
  web: {kind: token, name: Web, size: 11, shape: rect, count: 12, front: web}
  egg: {kind: token, name: Egg, size: 13, shape: rect, count: 3, table: eggs.csv, front: egg, per-player: colour}
  growth-card:
    kind: card
    name: Growth card
    size: mini-euro
    table: parts.csv
    count-column: none
    front: card
    back: card-back
    derived:
      text:
        by: kind
        cases:
          neck: "It has reach **{range}**. After your moves, it may lift your head to a free hex within its reach."
          limb: "It has reach **{range}**. After your moves, it may lift a linked part to a free hex within its reach."
          tail: "It has reach **{range}**, and lifts a part as a limb does. It also attacks a hex next to it with strength **{attack}**."
          claw: &strike It attacks a hex next to it with strength **{attack}**.
          jaws: They attack a hex next to them with strength **{attack}**.
          stinger: *strike
          tentacle: "It grabs a living human up to **{range}** {range|hex|hexes} away. It can hold only one human at a time."
          spinneret: "It shoots a web at a living human or a rival up to **{range}** hexes away."
          ovipositor: "It lays an egg up to **{range}** {range|hex|hexes} away. The egg adds **{amount}** small {amount|piece|pieces} to your reserve when it hatches."
          antenna: "Choose a living human up to **{range}** hexes away. Lure that human to walk up to **{amount}** hexes."
          fire: It attacks a hex up to **{range}** hexes away. Its strength is **{attack}**.
          radiation: It attacks a hex up to **{range}** hexes away, and the six hexes next to that one, with strength **{attack}**. It never hurts you.
      numbers:
        by: kind
        cases:
          neck: &reach Reach {range}
          limb: *reach
          tail: Reach {range}, strength {attack}
          claw: &strength Strength {attack}
          jaws: *strength
          stinger: *strength
          tentacle: &range Range {range}
          spinneret: *range
          ovipositor: Range {range}, {amount} small {amount|piece|pieces}
          antenna: Range {range}, walk of {amount}
          fire: &shot Range {range}, strength {attack}
          radiation: *shot
  round-track: {kind: mat, name: Round track, size: 188x60, front: round-track, spaces: rounds}
  round-marker: {kind: token, name: Round marker, size: 16x9, shape: rect, front: round-marker}
  end-marker: {kind: token, name: End marker, size: 16x9, shape: rect, front: end-marker}
  mat: {kind: mat, name: Monster mat, size: 95x62, table: eggs.csv, front: mat, per-player: colour}
  aid: {kind: mat, name: Player aid, size: 95x200, count: 2, counts: {2: 1}, front: aid}
  die: {kind: die, name: Die, size: 16, front: die}
