format: 1
name: English draughts
credit: A traditional game.
players: 2
boards: {grid: {square: {columns: 8, rows: 8, size: 22}}}
components:
  board: {kind: board, size: 176, front: plain, spaces: grid}
  man: {kind: token, size: 18, front: plain, back: plain, rows: [{id: dark, count: 12}, {id: light, count: 12}]}
faces: {plain: []}
