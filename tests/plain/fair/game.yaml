# Every kind of zone. There is no setup, so each test deals what it needs.
format: 1
name: Fair
players: 2-3
values: {hand-size: 3, motto: Roll up}
variants: {short: A short game.}
expansions: {night: Night Market}

zones:
  deck: {kind: deck, holds: card, refill: discards}
  discards: {kind: pile, holds: card}
  market: {kind: market, holds: card, places: 3}
  vault: {kind: pile, holds: card, only: {type: treasure}, seen-by: nobody}
  bag: {kind: bag, holds: tile}
  land: {kind: table, holds: tile}
  camp: {kind: supply, holds: meeple}
  workers: {kind: on-pieces, holds: meeple, hosts: [tile, relic], capacity: 1}
  town: {kind: spaces, holds: cube, board: cities, capacity: 2}
  race: {kind: spaces, holds: snail, board: lane}
  ruins: {kind: face-down, holds: relic, board: pits}
  mayor: {kind: spot, holds: pawn, board: cities}
  bank: {kind: bank, holds: coin}
  jar: {kind: supply, holds: gem}
  dice: {kind: dice, count: 2}
  weather: {kind: dice, holds: sky, reads: name}
  round: {kind: number, start: 1, min: 1, max: 9}
  hand: {kind: hand, holds: card, each-player: true}
  stall: {kind: pile, holds: [card, relic], each-player: true}
  depot: {kind: supply, holds: train, each-player: true, share: id}
  rails: {kind: routes, holds: train, board: roads, each-player: true}
  purse: {kind: purse, holds: coin, each-player: true, seen-by: owner}
  gems: {kind: tally, holds: gem, each-player: true}
  fame: {kind: track, holds: marker, board: steps, each-player: true, score: true}
  notes: {kind: sheet, board: lines, each-player: true}
  favours: {kind: number, each-player: true}

boards:
  cities: {table: cities.csv}
  roads: {between: cities, table: roads.csv, segment: 17x8}
  pits: {track: {count: 3, at: [20, 110], step: [22, 0], prefix: pit}}
  lane: {track: {count: 5, at: [20, 135], step: [22, 0], prefix: lane}}
  steps: {track: {count: 8, at: [20, 160], step: [22, 0], first: 0, prefix: step}}
  lines: {table: lines.csv}

components:
  board: {kind: board, size: 200x180, front: plain, spaces: cities roads pits lane steps}
  pad: {kind: mat, size: 60x22, count: 3, front: plain, spaces: lines}
  card:
    kind: card
    front: plain
    back: plain
    rows:
      - {id: jade, name: Jade, count: 4, type: treasure, price: 4, expansion: ""}
      - {id: tea, name: Tea, count: 6, type: goods, price: 1, expansion: ""}
      - {id: silk, name: Silk, count: 3, type: goods, price: 3, expansion: ""}
      - {id: spy, name: Spy, count: 1, type: person, price: "", expansion: ""}
      - {id: lamp, name: Lamp, count: 2, type: goods, price: 2, expansion: night}
  tile: {kind: tile, size: 30, front: plain, back: plain, rows: [{name: Bend, count: 3}, {name: Lake, count: 2}]}
  relic:
    kind: tile
    size: 18
    front: plain
    back: plain
    rows: [{name: Gold, count: 1, worth: 5}, {name: Dust, count: 2, worth: 0}]
  coin:
    kind: token
    size: 14
    front: plain
    rows: [{name: Penny, value: 1, count: 12}, {name: Crown, value: 5, count: 4}]
  train:
    kind: token
    size: 8
    count: 4
    front: plain
    rows: [{id: red, name: Red train}, {id: blue, name: Blue train}, {id: green, name: Green train}]
  marker: {kind: token, size: 9, front: plain, rows: [{id: star}, {id: moon}, {id: ring}]}
  meeple: {kind: token, size: 9, front: plain, count: 3}
  cube: {kind: token, size: 9, front: plain, count: 5}
  gem: {kind: token, size: 9, front: plain, count: 6}
  snail: {kind: token, size: 9, front: plain, rows: [{name: Speedy}]}
  pawn: {kind: token, size: 12, front: plain}
  sky:
    kind: die
    size: 16
    front: plain
    sides: [{name: sun}, {name: sun}, {name: rain}, {name: rain}, {name: fog}, {name: high wind}]

faces:
  plain: []
