format: 1
name: Puffin Post
summary: Catch the right winds, open mail lanes between the islands, and be the first to reach each parcel.
players: 2-3
minutes: 20
age: 8
values: {starting-hand: 4}

zones:
  deck: {kind: deck, holds: wind, refill: discards}
  discards: {kind: pile, holds: wind, room: 1}
  bag: {kind: bag, holds: parcel}
  islands: {kind: spaces, board: islands, holds: parcel, capacity: 1}
  hand: {kind: hand, holds: wind, each-player: true}
  harbour: {kind: supply, holds: boat, each-player: true, share: fleet}
  lanes: {kind: routes, board: lanes, holds: boat, each-player: true}
  sack: {kind: pile, holds: parcel, each-player: true}
  score: {kind: number, each-player: true, score: true}
setup:
  - fill islands from bag
  - deal starting-hand from deck to each hand

boards:
  islands: {table: islands.csv}
  lanes: {between: islands, table: lanes.csv, segment: 17x8}

components:
  map: {kind: board, name: Sea chart, size: 277x195, front: map, spaces: islands lanes}
  wind:
    kind: card
    name: Wind card
    size: 44x63
    front: wind
    back: back
    count: 12
    rows:
      - {id: gale, name: Gale, colour: red}
      - {id: breeze, name: Breeze, colour: green}
      - {id: zephyr, name: Zephyr, colour: yellow}
  boat:
    kind: tile
    name: Boat
    size: 17x8
    front: boat
    count: 12
    per-player: fleet
    rows:
      - {id: navy, name: Navy boat, fleet: navy, mark: anchor}
      - {id: plum, name: Plum boat, fleet: plum, mark: star}
      - {id: slate, name: Slate boat, fleet: slate, mark: heart}
  parcel:
    kind: token
    name: Parcel
    size: 14
    front: parcel
    back: wrapped
    rows:
      - {id: letter, name: Letter, stamps: 1, count: 4}
      - {id: packet, name: Packet, stamps: 2, count: 3}
      - {id: hamper, name: Hamper, stamps: 4, count: 2}

include: [art.yaml]
cover: cover
title-font: serif
palette:
  ink: "#17263c"
  accent: "#1d4e7a"
  sea: "#b9dfe8"
  paper: "#fbf4e2"
  grass: "#9cc27a"
  beak: "#ee6c2b"
  red: "#cf4436"
  green: "#3b9463"
  yellow: "#f0bd3a"
  navy: "#173a7a"
  plum: "#7c2a72"
  slate: "#33383d"
icons: {red: weather-hurricane, green: weather-windy, yellow: white-balance-sunny}
faces:
  map:
    background: [sea+25, sea-8]
    elements:
      - {rect: [3, 3, 271, 189], radius: 3, stroke: accent, line: 0.6}
      - {routes: lanes, place: port, scenery: waves, scenery-colour: sea-15, label: "{points}", size: 16, stroke: paper}
      - {text: "{game.name}", box: [178, 172, 70, 16], font: serif, bold: true, italic: true, size: 28, colour: accent, align: right, valign: middle}
      - {use: puffin, at: [259, 174], scale: [-0.7, 0.7]}
  wind:
    background: "{colour}"
    elements:
      - {rect: [3, 14, 38, 46], radius: 3, fill: [paper, "{colour}+60"]}
      - {icon: "{colour}", box: [8, 17, 28, 28], fill: "{colour}-15"}
      - {use: puffin, at: [13, 50], scale: 0.45}
      - {path: M3 57 Q8 54 12.5 57 T22 57 T31.5 57 T41 57 V60 H3 Z, fill: "{colour}"}
      - {text: "{name}", box: [3, 3, 38, 9.5], font: serif, bold: true, size: 17, colour: white, stroke: "{colour}-55", line: 0.8, align: center, valign: middle}
  back:
    background: accent
    elements:
      - {rect: [6, 11, 32, 41], fill: paper, stroke: accent, line: 1.6, dash: [1.4, 1.6]}
      - {rect: [8.5, 13.5, 27, 36], fill: sea}
      - {use: puffin, at: [21, 32], scale: 0.82}
  boat:
    background: "{fleet}"
    elements:
      - {path: M1.3 1.4 H10 Q14 1.6 16 4 Q14 6.4 10 6.6 H1.3 Z, fill: paper}
      - {icon: "{mark}", box: [4.6, 1.7, 4.6, 4.6], fill: "{fleet}"}
  parcel:
    background: "#8a5a2e"
    elements:
      - {rect: [2.6, 3.2, 8.8, 7.6], radius: 0.8, fill: paper}
      - {path: M7 3.2 L4.8 1.3 V3.2 Z M7 3.2 L9.2 1.3 V3.2 Z, fill: yellow}
      - {text: "{stamps}", box: [3, 3.2, 8, 7.6], font: heavy, size: 15, align: center, valign: middle}
  wrapped:
    background: "#8a5a2e"
    elements:
      - {path: M7 0 V14 M0 7 H14 M7 7 L4.5 4 L3.5 5.8 Z M7 7 L9.5 4 L10.5 5.8 Z, stroke: paper, line: 0.7}
  cover:
    size: 180x80
    background: [paper, sea]
    elements:
      - {circle: [152, 24, 13], fill: yellow+30}
      - {rect: [0, 56, 180, 24], fill: [sea-15, accent]}
      - {use: island, at: [92, 60], scale: 1.3, with: {landmark: lighthouse}}
      - {use: island, at: [128, 66], scale: 1.1, with: {landmark: cottage}}
      - {use: island, at: [160, 59], scale: 1.1, with: {landmark: crag}}
      - {path: M0 68 Q28 62 52 72 L58 80 H0 Z, fill: grass-15, stroke: ink, line: 0.5}
      - {use: puffin, at: [26, 42], scale: 1.55}
      - {text: "{game.name}", box: [56, 10, 118, 26], font: serif, bold: true, italic: true, size: 52, colour: accent, align: center, valign: middle}
