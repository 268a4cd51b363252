format: 1
name: Puffin Isles
summary: Chart a northern sea tile by tile, and land your wardens where the puffins nest.
credit: A starter game from printkit. Put your own name here.
players: 2-4
minutes: 20
age: 7
needs: [A pencil]
title-font: round
cover: cover
include: [art.yaml]

palette:
  ink: "#17293a"
  accent: "#14587a"
  sea: "#3a8fb7"
  sand: "#f5e3b0"
  grass: "#a5cf72"
  beak: "#f2702a"
  paper: "#fbf7ec"
  red: "#d8402f"
  yellow: "#ffd23f"
  violet: "#6b46a8"
  white: "#ffffff"

# Each of these is a face in art.yaml.
icons: {puffin: puffin-icon, whale: whale-icon, lighthouse: lighthouse-icon}

# The player aid, the rulebook and rules.py all read these numbers.
values: {coast-points: 1, puffin-points: 1}

# Where the zones of rules.py lie.
table: {offer: right of stack}

components:
  tile:
    kind: tile
    name: Chart tile
    size: 48
    table: tiles.csv
    front: tile
    back: back
  warden:
    kind: token
    name: Warden
    size: 15
    front: warden
    per-player: id
    rows:
      - {id: red, name: Red, count: 3, mark: anchor, contrast: white}
      - {id: yellow, name: Yellow, count: 3, mark: star, contrast: ink}
      - {id: violet, name: Violet, count: 3, mark: heart, contrast: white}
      - {id: white, name: White, count: 3, mark: water, contrast: ink}
  aid:
    kind: card
    name: Player aid
    size: poker
    count: 4
    front: turn-aid
    back: score-aid
  logbook:
    kind: mat
    name: Logbook page
    size: 95x130
    count: 4
    front: logbook

tables:
  log-lines: [{name: Coasts}, {name: Puffins}, {name: Whales}, {name: Total}]

faces:
  # A tile is drawn from its cells, so a new row needs no new picture. Each layer of land is smaller than the last.
  tile:
    background: sea
    elements:
      - {use: waves}
      - {use: land, with: {paint: sea+30, grow: 8}}
      - {use: land, with: {paint: ink+15, grow: 4.2}}
      - {use: land, with: {paint: sand, grow: 3.5}}
      - {use: land, with: {paint: grass, grow: 0.1}}
      - {use: sights}
      - {rect: [0, 0, 48, 48], stroke: ink, opacity: 0.45}
      - {repeat: "{puffins}", at: [24, 23.5], step: [6, 0], centred: true, elements: [{use: puffin, scale: 0.5}]}
      - {use: lighthouse, at: [24.8, 6.8], scale: 1.05, when: lighthouse}
      - {repeat: "{whales}", at: [14, 26.5], step: [4, 5], elements: [{use: whale, scale: 0.6}]}
  land:
    - {use: shore, at: [24, 24], when: {north: land}}
    - {use: shore, at: [24, 24], rotate: 90, when: {east: land}}
    - {use: shore, at: [24, 24], rotate: 180, when: {south: land}}
    - {use: shore, at: [24, 24], rotate: 270, when: {west: land}}

  back:
    background: accent
    elements:
      - {use: compass, at: [24, 24]}

  warden:
    background: "{id}"
    elements:
      - {use: sailor, at: [7.5, 7.5], scale: 0.88}

  aid:
    background: accent
    elements:
      - {rect: [4, 14, 55.5, 70.9], radius: 2.5, fill: paper}
  turn-aid:
    extends: aid
    elements:
      - {text: Your turn, box: [4, 4, 55.5, 9], font: round, bold: true, size: 16, colour: white, align: center, valign: middle}
      - box: [7, 16.5, 49.5, 46]
        gap: 1.6
        stack:
          - {text: "**1. Lay** one of the face-up tiles. Land meets land, and sea meets sea.", size: 10, min-size: 8}
          - {text: "**2. Land** a warden, if you like, on an island of that tile that has none.", size: 10, min-size: 8}
          - {text: "**3. Score** each island that is now complete. Its wardens go home.", size: 10, min-size: 8}
          - {text: "**4. Turn up** a new tile.", size: 10, min-size: 8}
      - {piece: tile/rookery, at: [21.75, 72.5], rotate: 90, scale: 0.4167}
      - {piece: tile/cape, at: [41.75, 72.5], rotate: 270, scale: 0.4167}
  score-aid:
    extends: aid
    elements:
      - {text: Scoring, box: [4, 4, 55.5, 9], font: round, bold: true, size: 16, colour: white, align: center, valign: middle}
      - {icon: lighthouse, box: [6.5, 19.5, 12, 12]}
      - {text: "**Coasts.** A complete island scores {coast-points} for each tile, doubled if it has a lighthouse.", box: [20, 17, 37.5, 17], min-size: 8, valign: middle}
      - {icon: puffin, box: [7, 37.5, 11, 11]}
      - {text: "**Puffins.** An island scores {puffin-points} for each, even if it is incomplete at the end.", box: [20, 35, 37.5, 16], min-size: 8, valign: middle}
      - {icon: whale, box: [6.5, 53.5, 12, 12]}
      - {text: "**Whales.** When you lay one, score 1 for each tile that shares a side with it.", box: [20, 51.5, 37.5, 16], min-size: 8, valign: middle}
      - {text: "Everyone with a warden on an island scores it, once.", box: [7, 70, 49.5, 12], italic: true, min-size: 8, align: center, valign: middle}

  logbook:
    - {text: Logbook, box: [6, 5, 60, 12], font: round, bold: true, size: 22, colour: accent, valign: middle}
    - {icon: puffin, box: [76, 4, 13, 13]}
    - {each: warden, at: [33, 26], step: [16, 0], elements: [{piece: "warden/{id}", scale: 0.8}]}
    - each: log-lines
      at: [6, 34]
      step: [0, 22.5]
      elements:
        - {text: "{name}", box: [0, 0, 18, 22.5], size: 11, bold: true, valign: middle}
        - {repeat: 4, at: [19, 0], step: [16, 0], elements: [{rect: [0, 0, 16, 22.5], stroke: accent}]}

  cover:
    size: 180x90
    background: [sea+55, paper]
    elements:
      - {use: seascape}
      - {text: "{game.name}", box: [62, 8, 112, 26], font: round, bold: true, size: 52, colour: accent, stroke: white, line: 1.6, align: center, valign: middle}
