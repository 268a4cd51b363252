format: 1
edition: 2
name: "Team Killdozer: Emergence of the Crystalmongers"
summary: >-
  The mines went too deep, and the Crystalmongers are coming up. Hold them off together in home-made tanks, and
  destroy their Overlord.
credit: Game by kiwasabi. This is an unofficial edition, with a board, numbers and cards of its own.
players: 1-4
minutes: 45
age: 10
title-font: heavy
cover: cover
include: [art.yaml, faces.yaml, pictures.yaml, diagrams.yaml]

palette:
  ink: "#23201f"
  accent: "#b4460f"
  sand: "#e6cfa3"
  steel: "#8b949c"
  cave: "#2a2238"
  yellow: "#f6c21c"
  red: "#e2533d"
  green: "#6fae4a"
  blue: "#4b9be0"
  ice: "#7fe3ea"
  violet: "#b18cf2"
  rose: "#f57ab0"
  gold: "#ffd95e"

icons: {attack: sword, defense: shield-half-full, damage: flash, movement: run-fast, health: heart, up: arrow-up-bold, left: arrow-left-bold}
values: {actions: 2, crew-actions: 1, slots: 2, track-width: 12, show-ties: yes}
variants:
  easy: The Overlord has less health, and the Killdozers regain more with each wave.
  hard: The Killdozers regain less health with each wave.
tables:
  profiles: profiles.csv
  waves: waves.csv
  difficulties:
    - {id: easy, name: Easy, overlord: 20, repairs: 4}
    - {id: normal, name: Normal, overlord: 24, repairs: 2}
    - {id: hard, name: Hard, overlord: 24, repairs: 1}

boards:
  field:
    square: {columns: 12, rows: 12, size: 20, at: [12, 12]}
    tags:
      rock: [a1, b1, k1, l1, e4, i4, c7, d7, i7, j7, a12, l12]
      power-up: [g6, b9, f9, k9]
    spaces:
      - {id: g2, spawn: 1}
      - {id: c3, spawn: 2}
      - {id: k3, spawn: 3}
      - {id: c12, start: 1}
      - {id: e12, start: 2}
      - {id: h12, start: 3}
      - {id: j12, start: 4}
  # Each enemy's health track starts at the square in its `track` column. tracks.csv moves the squares in use.
  tracks:
    square: {columns: 22, rows: 14, size: 8.5, at: [1.5, 50]}
    table: tracks.csv
  turns:
    track: {count: 13, first: 0, prefix: turn-, at: [11, 238.5], step: [14, 0]}
  health:
    track: {count: 10, at: [10, 80], step: [14, 14], columns: 5}

# How the zones lie. The players sit round the shared ones.
table:
  stat-board: right of board
  deck: right of stat-board
  discards: right of deck
  crates: below deck
  die: below crates
  # Each Killdozer
  equipped: right of stat-card
  carried: right of equipped

components:
  board: {kind: board, name: Board, size: 264, front: board, spaces: field}
  stat-board: {kind: mat, name: Enemy stat board, size: 190x258, front: stat-board, spaces: tracks turns}
  stat-card: {kind: card, name: Stat card, size: 76x104, table: killdozers.csv, front: stat-card, spaces: health}
  killdozer: {kind: standee, name: Killdozer, size: 18x19, depth: 7, table: killdozers.csv, front: killdozer}
  enemy: {kind: standee, name: Enemy, size: 18x19, depth: 7, table: enemies.csv, front: enemy, stand: "{size}-stand"}
  power-up:
    kind: card
    name: Power-up
    size: mini-euro
    table: power-ups.csv
    count-column: none
    front: power-up
    back: power-up-back
    derived:
      sizes:
        by: against
        cases: {small medium: small and medium enemies, large overlord: large enemies and the Overlord}
      text:
        by: effect
        cases:
          attack: "Add **{amount}** to your :attack:\_attack."
          attack-against: "Add **{amount}** to your :attack:\_attack against {sizes}."
          defense: "Add **{amount}** to your :defense:\_defense."
          damage: "Add **{amount}** to your :damage:\_damage."
          damage-against: "Add **{amount}** to your :damage:\_damage against {sizes}."
          movement: "Add **{amount}** to your :movement:\_movement."
          range: You may attack up to **{amount}** squares away along a row or column, if nothing blocks the way.
          splash: "When you hit an enemy, every other enemy adjacent to you loses **{amount}**\_:health:\_health."
          spikes: "When an enemy attacks you and misses, it loses **{amount}**\_:health:\_health."
          padding: "Enemies do **{amount}** less :damage:\_damage to you. A hit still costs you at least 1\_:health:\_health."
          mending: "At the start of this Killdozer's own turn, it regains **{amount}**\_:health:\_health."
          salvage: "Each time you destroy an enemy, you regain **{amount}**\_:health:\_health."
          cover: "Other Killdozers that are adjacent to you add **{amount}** to their :defense:\_defense."
          graze: "When you attack an enemy and miss, it still loses **{amount}**\_:health:\_health."
          repair: "**Once.** When you equip this, you regain **{amount}**\_:health:\_health. Then discard\_it."
          blast: "**Once.** When you equip this, every adjacent enemy loses **{amount}**\_:health:\_health. Then discard it."
  crate: {kind: token, name: Crate, note: marks a power-up, size: 15, shape: rect, table: power-ups.csv, count-column: none, front: crate}
  marker: {kind: token, name: Health marker, size: 12, shape: rect, count: 35, stock: board, front: marker}
  turn-marker: {kind: token, name: Turn marker, size: 12, stock: board, front: turn-marker}
  aid: {kind: mat, name: Player aid, size: 190x250, front: aid}
  die: {kind: die, name: Die, size: 16, count: 2, front: die}
