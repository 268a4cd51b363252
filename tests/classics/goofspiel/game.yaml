format: 1
name: Goofspiel
credit: By Merrill Flood.
players: 2-3
components:
  prize: {kind: card, front: plain, back: plain, table: prizes.csv}
  bid: {kind: card, front: plain, back: plain, table: bids.csv}
faces: {plain: [{text: "{id}", box: [5, 5, 20, 10]}]}
