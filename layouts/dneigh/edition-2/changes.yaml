values:
  or-new-row: Or take none, and deal a new row instead.
tables:
  seat-points:
    - {players: 2, first: 0, second: 0}
    - {players: 3, first: 0, second: 1, third: 2}
    - {players: 4, first: 0, second: 1, third: 1, fourth: 1}
