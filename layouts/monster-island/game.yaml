format: 1
name: Monster Island
summary: >-
  Grow a monster piece by piece, with necks, claws and worse. Drag it across the island, and eat more people than
  anyone else.
credit: Game by dannorder. This is an unofficial edition, with a map and cards of its own.
edition: 2
players: 2-6
age: 10
minutes: 35-75
needs: [A table of 70 x 60 cm or more]
title-font: hand
cover: cover
include: [art.yaml, faces.yaml]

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
  giant-pieces: 7
  giant-attack: 3
  spoils: 1
  human-points: 2
  level-points: 1

tables:
  sizes: [{id: small, points: 1}, {id: large, points: 2}]

boards:
  island:
    hex: {radius: 14, size: 20, at: [310, 268.5]}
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
    track: {count: 20, at: [10, 20], step: [12, 11], columns: 15}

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
  board: {kind: board, name: Island, size: 620x537, shape: flat-hex, front: board, spaces: island, poster: true, stock: paper}
  human: {kind: token, name: Human, size: 13, count: 30, front: alive, back: dead}
  body: {kind: token, name: Body piece, size: 19, shape: hex, table: bodies.csv, front: body, per-player: colour, square-size: 16}
  head: {kind: token, name: Head marker, size: 16, table: heads.csv, front: head, per-player: colour, keep-shape: true}
  part: {kind: token, name: Part, size: 14.5, shape: rect, table: parts.csv, front: part}
  base:
    kind: token
    name: Base
    note: goes under a part
    size: 19.5
    shape: hex
    table: eggs.csv
    count: 6
    front: base
    per-player: colour
    keep-shape: true
    build: Whenever you add a part to your monster, lay it on a base of your colour. The base shows whose part it is, and moves with it.
  web: {kind: token, name: Web, size: 13, count: 12, front: web}
  egg: {kind: token, name: Egg, size: 13, count: 3, table: eggs.csv, front: egg, per-player: colour}
  growth-card:
    kind: card
    name: Growth card
    size: mini-euro
    table: parts.csv
    front: card
    back: card-back
    derived:
      text:
        by: kind
        cases:
          neck: "**Reach {range}.** Once a turn, put your head on a free hex within {range} of this."
          limb: "**Reach {range}.** Once a turn, put a part within {range} of this on another such hex."
          tail: "**Reach {range},** as a limb. It also attacks an adjacent hex with strength **{attack}**."
          claw: Attacks an adjacent hex with strength **{attack}**.
          jaws: Attacks an adjacent hex with strength **{attack}**.
          stinger: Attacks an adjacent hex with strength **{attack}**.
          tentacle: "**Grabs** a living human within **{range}**, and holds it. One at a time."
          spinneret: "Shoots a **web** up to **{range}** away. It pins a human, or slows a monster."
          ovipositor: "Lays an **egg** within **{range}**. It hatches into **{amount}** for your pile."
          antenna: "Makes a living human within **{range}** walk up to **{amount}** hexes."
          fire: Attacks a hex within **{range}** with strength **{attack}**.
          radiation: Attacks a hex within **{range}**, and all six round it, with strength **{attack}**.
  round-track: {kind: mat, name: Round track, size: 188x40, front: round-track, spaces: rounds}
  round-marker: {kind: token, name: Round marker, size: 10, front: round-marker}
  aid: {kind: mat, name: Player aid, size: 95x128, count: 2, counts: {2: 1}, front: aid}
  die: {kind: die, name: Die, size: 16, front: die}
