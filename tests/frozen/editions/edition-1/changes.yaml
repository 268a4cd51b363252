values: {goal: 4, leap: null}
components:
  card: {table: edition-1/cards.csv}
  boots: null
faces:
  front: [{text: "Old {name}", box: [3, 3, 14, 14], size: 8}]
