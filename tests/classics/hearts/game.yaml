format: 1
name: Hearts
credit: A traditional game.
players: 4
components:
  card: {kind: card, front: plain, back: plain, table: cards.csv}
faces: {plain: [{text: "{id}", box: [5, 5, 20, 10]}]}
