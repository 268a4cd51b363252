# Pictures for the rulebook and the aid. Each shows some squares of the board, in the board's own coordinates.
faces:
  plain-square:
    - {rect: [-10, -10, 20, 20], fill: sand+20, stroke: sand-35, line: 0.3}
    - {rect: [-10, -10, 20, 20], fill: sand+50, stroke: sand-35, line: 0.3, when: shade}
    - {use: rock, when: {tags: rock}}
  count:
    - each: field
      where: {id: "{square}"}
      elements:
        - {circle: [0, 0, 5], fill: "{tint}", stroke: white, line: 0.6}
        - {text: "{mark}", box: [-5, -5, 10, 10], font: heavy, size: 19, colour: white, align: center, valign: middle}
  route-diagram:
    size: 119x51
    elements:
      - at: [-10.2, -95.2]
        scale: 0.85
        group:
          - {each: field, where: {column: [1, 2, 3, 4, 5, 6, 7], row: [6, 7, 8]}, elements: [{use: plain-square}]}
          - {path: M62 122 H42 V162, stroke: cave+25, line: 1.4, dash: [1.5, 2.5]}
          - {path: M62 122 H102, stroke: accent, line: 2}
          - {piece: enemy/m10, at: [62, 122]}
          - {piece: killdozer/bulwark, at: [62, 162]}
          - {piece: killdozer/buzzsaw, at: [122, 122]}
          - {use: count, with: {square: b6, mark: 1, tint: cave+25}}
          - {use: count, with: {square: b7, mark: 2, tint: cave+25}}
          - {use: count, with: {square: b8, mark: 3, tint: cave+25}}
          - {use: count, with: {square: d6, mark: 1, tint: accent}}
          - {use: count, with: {square: e6, mark: 2, tint: accent}}
  retreat-diagram:
    size: 119x68
    elements:
      - at: [-44.2, -61.2]
        scale: 0.85
        group:
          - {each: field, where: {column: [3, 4, 5, 6, 7, 8, 9], row: [4, 5, 6, 7]}, elements: [{use: plain-square}]}
          - {path: M122 122 V88.5 M118.5 93 L122 88.5 L125.5 93, stroke: accent, line: 2}
          - {piece: enemy/l22, at: [122, 122]}
          - {piece: killdozer/bulwark, at: [122, 142]}
          - {piece: killdozer/wrecker, at: [162, 102]}
          - {use: count, with: {square: f4, mark: 3, tint: accent}}
          - {use: count, with: {square: e5, mark: 3, tint: cave+25}}
          - {use: count, with: {square: f5, mark: 2, tint: cave+25}}
          - {use: count, with: {square: g5, mark: 1, tint: cave+25}}
          - {use: count, with: {square: d6, mark: 3, tint: cave+25}}
          - {use: count, with: {square: e6, mark: 2, tint: cave+25}}
          - {use: count, with: {square: g6, mark: 2, tint: cave+25}}
          - {use: count, with: {square: h6, mark: 1, tint: cave+25}}
          - {use: count, with: {square: e7, mark: 1, tint: cave+25}}
          - {use: count, with: {square: g7, mark: 1, tint: cave+25}}
