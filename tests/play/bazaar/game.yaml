# Every kind of zone, on one table.
format: 1
name: Bazaar
players: 2-3

zones:
  deck: {kind: deck, holds: card, refill: discards}
  discards: {kind: pile, holds: card, room: 1}
  market: {kind: market, holds: card, places: 3}
  bag: {kind: bag, holds: tile}
  land: {kind: table, holds: tile}
  workers: {kind: on-pieces, holds: meeple, hosts: tile, capacity: 1}
  camp: {kind: supply, holds: meeple}
  town: {kind: spaces, holds: cube, board: squares, capacity: 2}
  ruins: {kind: face-down, holds: relic, board: pits}
  bank: {kind: bank, holds: coin}
  jar: {kind: supply, holds: gem}
  dice: {kind: dice, count: 2}
  weather: {kind: dice, holds: sky, reads: weather}
  round: {kind: number, start: 1, min: 1, max: 9}
  walker: {kind: spot, holds: pawn, board: squares}
  hand: {kind: hand, holds: card, each-player: true, room: 3}
  stall: {kind: pile, holds: [card, relic], each-player: true, room: 3}
  vault: {kind: pile, holds: card, only: {type: treasure}, seen-by: nobody, room: 1}
  sleeve: {kind: pile, holds: card, each-player: true, seen-by: owner, room: 1}
  purse: {kind: purse, holds: coin, each-player: true, seen-by: owner}
  gems: {kind: tally, holds: gem, each-player: true}
  fame: {kind: track, holds: marker, board: steps, each-player: true, score: true}
  notes: {kind: sheet, board: lines, each-player: true}
setup:
  - deal 3 from deck to each hand
  - fill market from deck
  - add 4 to each purse

boards:
  squares: {square: {columns: 3, rows: 2, size: 30, at: [5, 5]}}
  pits: {track: {count: 3, at: [115, 20], step: [22, 0], prefix: pit}}
  steps: {track: {count: 8, at: [15, 85], step: [20, 0], first: 0, prefix: step}}
  lines: {square: {columns: 3, rows: 1, size: 16, at: [3, 3]}}

components:
  board: {kind: board, name: Town plan, size: 180x100, front: plan, spaces: squares pits steps}
  pad: {kind: mat, name: Note pad, size: 54x22, count: 3, front: pad, spaces: lines}
  card:
    kind: card
    name: Card
    size: 44x67
    front: face
    back: back
    rows:
      - {id: jade, name: Jade, count: 4, type: treasure, colour: "#5fbf8f"}
      - {id: tea, name: Tea, count: 6, type: goods, colour: "#d9b36c"}
      - {id: silk, name: Silk, count: 4, type: goods, colour: "#e79ac0"}
      - {id: spy, name: Spy, count: 2, type: person, colour: "#9aa7e7"}
  tile:
    kind: tile
    name: Tile
    size: 30
    front: face
    back: back
    rows:
      - {id: bend, name: Bend, count: 4, colour: "#a5cf72"}
      - {id: lake, name: Lake, count: 3, colour: "#7fc4e8"}
  relic:
    kind: tile
    name: Relic
    size: 18
    front: face
    back: back
    rows:
      - {id: gold, name: Gold, count: 1, colour: "#ffd23f"}
      - {id: dust, name: Dust, count: 2, colour: "#cccccc"}
  coin:
    kind: token
    name: Coin
    size: 14
    front: face
    rows:
      - {id: penny, name: Penny, value: 1, count: 20, colour: "#d9905c"}
      - {id: crown, name: Crown, value: 5, count: 8, colour: "#ffd23f"}
  meeple: {kind: token, name: Meeple, size: 9, front: face, rows: [{id: meeple, name: Meeple, count: 4, colour: "#d8402f"}]}
  cube: {kind: token, name: Cube, size: 9, shape: rect, front: face, rows: [{id: cube, name: Cube, count: 5, colour: "#f2702a"}]}
  gem: {kind: token, name: Gem, size: 10, front: face, rows: [{id: gem, name: Gem, count: 9, colour: "#66e0e0"}]}
  pawn: {kind: token, name: Pawn, size: 12, front: face, rows: [{id: pawn, name: Pawn, colour: "#b58ae8"}]}
  marker:
    kind: token
    name: Marker
    size: 9
    front: face
    rows:
      - {id: red, name: Red, colour: "#f26a5a"}
      - {id: blue, name: Blue, colour: "#6aa5f2"}
      - {id: green, name: Green, colour: "#6ad27a"}
  sky:
    kind: die
    name: Weather die
    size: 16
    front: side
    sides: [{weather: sun}, {weather: sun}, {weather: rain}, {weather: rain}, {weather: fog}, {weather: storm}]

faces:
  face:
    background: "{colour}"
    elements: [{text: "{name}", box: [1, 2, 7, 5], size: 5, min-size: 2}]
  side: [{text: "Sky", box: [1, 5, 14, 6], size: 9, align: center}]
  back: {background: "#35507a", elements: []}
  plan:
    background: "#f5e3b0"
    elements:
      - {each: squares, elements: [{rect: [-15, -15, 30, 30], stroke: black}]}
      - {each: pits, elements: [{rect: [-10, -10, 20, 20], stroke: black}]}
      - {each: steps, elements: [{rect: [-9, -9, 18, 18], stroke: black}]}
  pad:
    - {each: lines, elements: [{rect: [-8, -8, 16, 16], stroke: black}]}
