faces:
  cover:
    size: 186x104
    background: tile
    elements:
      - {use: tiles}
      - {rect: [0, 84, 186, 20], fill: accent+45}
      - {text: "{game.name}", box: [6, 4, 174, 28], font: round, size: 66, colour: stink, stroke: ink, line: 1.3, align: center, valign: middle}
      - {use: toilet-front, at: [27, 78], with: {seat: red}}
      - {use: green-monster, at: [27, 57]}
      - {use: toilet-front, at: [71, 78], with: {seat: yellow}}
      - {use: purple-monster, at: [71, 57]}
      - {use: toilet-front, at: [115, 78], with: {seat: blue}}
      - {use: pink-monster, at: [115, 57]}
      - {use: toilet-front, at: [159, 78], with: {seat: teal}}
      - {use: brown-monster, at: [159, 57]}
      - {use: cloud, at: [49, 88], scale: 1.5}
      - {use: full-roll, at: [93, 92], scale: 0.8}
      - {use: cloud, at: [137, 40], scale: 1.2}
      - {use: duck, at: [137, 92], scale: 0.8}

  step:
    - {rect: [0, 0, 91, 77], radius: 4, fill: tile+55, stroke: tile-15, line: 0.4}
    - {circle: [7.5, 55, 4.5], fill: accent}
    - {text: "{n}", box: [3, 50.5, 9, 9], font: round, size: 16, colour: white, align: center, valign: middle}
    - {text: "{words}", box: [14.5, 50, 74, 26], size: 10}
  assembly:
    size: 186x254
    elements:
      - {text: Building the toilet board, box: [0, 0, 186, 12], font: round, size: 26, colour: accent}
      - at: [0, 15]
        group:
          - {use: step, with: {n: 1, words: "Glue the **board** and the **turntable** to cardboard, and cut them out. An adult cuts out every white hole and slot. The cardboard gives each toilet a rim that holds its Pups."}}
          - {piece: board, at: [24, 25], scale: 0.21}
          - {piece: turntable, at: [67, 25], scale: 0.21}
      - at: [95, 15]
        group:
          - {use: step, with: {n: 2, words: "Cut out the **tray**, fold up its walls and glue the grey corners. Fold each **peg** in half and glue it shut. Glue the pegs upright to the inside of the walls, at the four marks."}}
          - {path: M24 14 H82 L68 36 H10 Z, fill: accent+45, stroke: ink}
          - {path: M24 14 V9 H82 V14 Z M24 9 L10 31 V36 L24 14 Z, fill: accent+70, stroke: ink}
          - {path: M31 4 h5 v10 h-5 Z M70 4 h5 v10 h-5 Z M17 25 h5 v10 h-5 Z M56 25 h5 v10 h-5 Z, fill: wood, stroke: ink}
          - {path: M10 31 H68 L82 9 V14 L68 36 H10 Z M68 31 V36, fill: accent+80, stroke: ink}
      - at: [0, 96]
        group:
          - {use: step, with: {n: 3, words: "Lay the board on the turntable, both printed side up. Push the **split pin** down through the two centre holes and spread its legs flat. Leave it loose enough to turn freely."}}
          - {group: [{piece: turntable}], at: [45, 35], scale: [0.32, 0.1]}
          - {group: [{path: M-98 -98 H98 V98 H-98 Z, fill: tile, stroke: ink, line: 1.5}, {each: toilets, at: [-98, -98], elements: [{circle: [0, 0, 9], fill: white, stroke: "{colour}", line: 4}]}], at: [45, 18], scale: [0.32, 0.1]}
          - {path: M45 6 V18 M45 29 V35, line: 0.7, dash: [1.2, 1.4]}
          - {path: M41.5 5.5 Q45 1.5 48.5 5.5 Z M44.3 5.5 V11 H45.7 V5.5 Z, fill: yellow-15, stroke: ink}
      - at: [95, 96]
        group:
          - {use: step, with: {n: 4, words: "Set the board on the tray, with the pegs through its four thin slots. **Do not glue it.** The turntable rests on the walls, and the pegs hold the board still. Lift it off to empty the tray."}}
          - {path: M12 28 V38 H79 V28, stroke: accent, line: 1.3}
          - {path: M10 26 H27 M35 26 H81, stroke: water-15, line: 2}
          - {path: M7 22.5 H27.5 M34.5 22.5 H56 M63 22.5 H84, stroke: ink+35, line: 2}
          - {path: M15 37 V17 M76 37 V17, stroke: wood, line: 2}
          - {path: M45.5 20 V28.5 M42 28.5 H49, stroke: yellow-30, line: 1}
          - {use: cloud, at: [31, 33.5], scale: 0.6}
          - {use: cloud, at: [59.5, 22], scale: 0.5}
          - {use: green-monster, at: [59.5, 12], scale: 0.36}
          - {text: Seen from the side, box: [10, 41, 71, 5], size: 9, italic: true, align: center}
      - at: [0, 177]
        group:
          - {use: step, with: {n: 5, words: "Fold each **monster** at the top, glue it back to back, and spread its feet. Fold the **dice** and glue their tabs inside. Fold the **plunger** in half and glue it. Glue the **Pups** to cardboard."}}
          - {path: M8 41 L14 35 H36 L30 41 Z, fill: pink+65, stroke: ink}
          - {piece: monster/pink, at: [22, 23], scale: 0.9}
          - {path: M43 24 L48 19 H62 L57 24 Z, fill: yellow, stroke: ink}
          - {path: M57 24 L62 19 V33 L57 38 Z, fill: blue, stroke: ink}
          - {piece: colour-die, at: [50, 31], scale: 0.7}
          - {group: [{piece: plunger}], clip: M-14 -57 H14 V0 H-14 Z, at: [76, 42], scale: 0.65}
      - at: [95, 177]
        group:
          - {use: step, with: {n: 6, words: "**One push:** put the plunger's tip into the small hole at the tail of the arrow slot. Slide it along the arrow until it stops, and lift it out. The turntable has moved exactly one position."}}
          - {rect: [12, 22, 67, 23], radius: 3, fill: tile}
          - {path: M32 38 Q45 35 58 38, stroke: ink, line: 8}
          - {path: M32 38 Q45 35 58 38, stroke: accent+55, line: 7}
          - {circle: [32, 38, 3], fill: ink}
          - {circle: [58, 38, 3], fill: ink}
          - {icon: arrow, box: [41, 21, 12, 12], fill: accent}
          - {group: [{piece: plunger}], clip: M-14 -57 H14 V0 H-14 Z, at: [32, 4], rotate: 180, scale: 0.6}
