format: 1
id: race
name: Race
edition: 2
players: 2
values: {goal: 6, leap: 3}
include: [faces.yaml]
components:
  card: {kind: card, table: cards.csv, front: front}
  boots: {kind: token, size: 20, front: front, rows: [{name: Boots}]}
