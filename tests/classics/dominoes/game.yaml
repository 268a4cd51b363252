format: 1
name: Block dominoes
credit: A traditional game.
players: 2
components:
  domino: {kind: tile, size: 48x24, front: plain, back: plain, table: tiles.csv}
faces: {plain: [{text: "{id}", box: [5, 5, 20, 10]}]}
