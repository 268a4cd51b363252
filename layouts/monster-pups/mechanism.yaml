# The board and what turns under it. tests/games/test_monster_pups.py checks the clearances on the printed sheets.
faces:
  bathroom:
    - {use: tiles, at: [-3, -3]}
    - {circle: [95, 95, 30], fill: accent+55, stroke: accent, line: 0.8}
    - {circle: [95, 95, 27], stroke: white, line: 0.7, dash: [0.1, 2]}
    - {text: MONSTER, box: [73, 78, 44, 10], font: round, size: 21, align: center, valign: middle}
    - {text: KLO, box: [73, 100, 44, 14], font: round, size: 32, align: center, valign: middle}
    - {each: toilets, elements: [{rotate: "{angle}", group: [{use: carpet}, {use: toilet}]}]}
    - {use: duck, at: [22, 16]}
    - {use: soap, at: [168, 16], rotate: 20}
    - {use: full-roll, at: [23, 174], scale: 0.95}
    - {use: cloud, at: [167, 174], scale: 2}
    - {circle: [95, 95, 1.6], mark: cut}
  board:
    background: tile
    elements:
      - {use: bathroom}
      - {each: toilets, elements: [{circle: [0, 0, 7], mark: cut}]}
      - at: [95, 95]
        group:
          - {path: M-8 -45.5 Q-2 -47 3 -46.4 V-49.5 L10 -44 L3 -39.6 V-42.4 Q-2 -43 -7.3 -41.6 Z, fill: accent, stroke: ink, line: 0.3}
          - {path: M-4.96 -37.67 A38 38 0 0 1 4.96 -37.67 A2 2 0 0 1 4.44 -33.71 A34 34 0 0 0 -4.44 -33.71 A2 2 0 0 1 -4.96 -37.67 Z, mark: cut}

  turntable:
    background: water+25
    elements:
      - {circle: [93, 93, 70], fill: water+10}
      - {circle: [93, 93, 47], fill: water+25}
      - {circle: [93, 93, 36], stroke: accent+55, line: 8}
      - {text: Turntable, box: [68, 74, 50, 10], font: round, size: 22, align: center}
      - {text: "This side up.\nCut out every white hole.", box: [70, 100, 46, 14], size: 10, align: center}
      - {each: holes, elements: [{circle: [0, 0, 8], mark: cut}]}
      - {each: drive, elements: [{circle: [0, 0, 2], mark: cut}]}

  tray:
    background: accent+45
    elements:
      - {circle: [83, 95, 93], fill: accent+70}
      - {text: Tray, box: [53, 72, 60, 12], font: round, size: 26, align: center}
      - {text: "This side up.\nFold the walls down.", box: [58, 102, 50, 14], size: 11, align: center}
      - {each: toilets, at: [-12, 0], elements: [{circle: [0, 0, 9], mark: cut}]}
      - {rect: [74, 54.5, 18, 9], mark: cut}
      - {circle: [83, 95, 1.6], mark: cut}
      - {use: four-pads, at: [83, 95], with: {paint: accent+85, edge: accent+85}}  # a dark edge would look like a cut
      - repeat: 2
        at: [2, 0]
        step: [143, 0]
        elements: [{repeat: 2, at: [0, 4], step: [0, 177], elements: [{text: pad, box: [0, 0, 19, 5], size: 10, align: center}]}]
  four-pads:
    defaults: {paint: wood+30, edge: ink}
    elements:
      - repeat: 2
        turn: 180
        elements: [{path: M-83 -95 h36 l-36 36 Z M83 -95 h-36 l36 36 Z, fill: "{paint}", stroke: "{edge}", line: 0.4}]
  pad:
    background: wood+30
    elements: [{text: pad, box: [2, 7, 19, 5], size: 10, align: center}]
  prop:
    background: wood+30
    elements:
      - {rect: [168, 0, 12, 12], fill: "#e8e8e8"}
      - {text: Prop, box: [2, 2, 38, 8], size: 10, align: center, valign: middle}
      - {path: M42 0 V12 M84 0 V12 M126 0 V12 M168 0 V12, mark: fold}
  plunger:
    background: wood
    elements:
      - {rect: [0, 42, 30, 40], fill: red}
      - {path: M0 58 H30 M0 66 H30, stroke: red-30, line: 0.8}
      - {path: M6 54 Q7 49 12 47 M24 70 Q23 75 18 77, stroke: red+55, line: 1.2}
      - {path: M13 5 V37 M17 87 V119, stroke: wood+45, line: 0.8}
      - {rect: [0, 61, 30, 2], fill: red+70}
      - {path: M0 62 H30, mark: fold}

  # The flat version. The board is narrower than the disc, whose rim shows at both sides.
  flat-board:
    background: tile
    elements:
      - at: [-7, 0]
        group:
          - {use: bathroom}
          - {each: toilets, elements: [{rect: [-6, -6, 12, 12], rotate: "{angle}", mark: cut}]}
      - {repeat: 2, at: [88, 95], turn: 180, elements: [{use: pointer}]}
  pointer:
    - {path: M88 0 L82 -3 V3 Z, fill: ink}
    - {icon: arrow-down-bold, box: [76, 6, 12, 12], fill: accent}
  shut:
    - {rect: [-7.2, -8, 14.4, 16], radius: 2, fill: white}
    - {circle: [0, 0, 4.6], fill: water+70, stroke: water-25, line: 0.5}
    - {path: M-2.2 -4.6 H2.2, stroke: water-25, line: 1.2}
  open:
    - {rect: [-7.2, -8, 14.4, 16], radius: 2, fill: ink}
    - {icon: weather-hurricane, box: [-5.8, -5.8, 11.6, 11.6], fill: stink}
  flat-disc:
    background: water+25
    elements:
      - {circle: [94, 94, 91.3], stroke: yellow+30, line: 5.6}
      - repeat: "{positions}"
        at: [94, 94]
        turn: 15
        elements: [{use: shut, at: [0, -80]}, {use: shut, at: [0, -60]}, {circle: [0, -91, 1.45], fill: ink}]
      - {each: holes, at: [1, 1], elements: [{use: open, rotate: "{angle}"}]}
      - {text: Flat turntable, box: [54, 74, 80, 10], font: round, size: 22, align: center}
      - {text: "This side up.\nPierce only the centre.", box: [69, 102, 50, 14], size: 10, align: center}
