format: 1
name: Bee Line
summary: Everyone shares one roll. Fill your honeycomb with rising numbers before the wasps move in.
players: 1-4
minutes: 10
age: 7
needs: [Two ordinary dice, A pencil for each player]
values: {starting-honey: 2, wasp-cost: 3}

zones:
  dice: {kind: dice, count: 2}
  round: {kind: number, start: 1}
  sheet: {kind: sheet, board: comb, each-player: true}
  honey: {kind: number, each-player: true, min: 0}
  score: {kind: number, each-player: true, score: true}
setup:
  - set each honey to starting-honey
  - roll dice

tables:
  flowers:
    - {id: clover, name: Clover}
    - {id: poppy, name: Poppy}
    - {id: thistle, name: Thistle}
boards:
  comb: {table: cells.csv}

components:
  sheet: {kind: mat, name: Honeycomb sheet, size: 120x135, count: 4, front: sheet, spaces: comb}

cover: cover
title-font: round
palette:
  ink: "#3a2410"
  accent: "#8f5200"
  honey: "#f7b824"
  paper: "#fff8e3"
  clover: "#3f8a46"
  poppy: "#d2402f"
  thistle: "#7b4fb0"
faces:
  sheet:
    background: paper
    elements:
      - {rect: [0, 0, 120, 28], fill: honey}
      - {repeat: 8, at: [0, 27.9], step: [15, 0], elements: [{path: M0 0 L7.5 4 L15 0 Z, fill: honey}]}
      - {text: "{game.name}", box: [7, 4, 70, 16], font: round, bold: true, size: 34, valign: middle}
      - {text: Each row must rise from left to right., box: [7, 20, 80, 6], size: 10, bold: true}
      - {use: bee, at: [101, 17], scale: 0.85}
      - each: flowers
        at: [15, 42]
        step: [0, 22]
        elements:
          - {use: flower}
          - {text: "{name}", box: [-12, 7, 24, 5], size: 9, bold: true, colour: "{id}-20", align: center}
      - each: comb
        elements:
          - {polygon: [0, 0, 9.2], fill: white, stroke: "{colour}", line: 0.9, when: colour}
          - {rect: [-5, -5, 10, 10], radius: 1.5, fill: white, stroke: ink, line: 0.6, unless: colour}
          - {circle: [7.5, -7.5, 4], fill: "{colour}", stroke: paper, line: 0.6, when: bonus}
          - {text: "+{bonus}", box: [3.5, -11.5, 8, 8], size: 9, bold: true, colour: white, align: center, valign: middle, when: bonus}
      - {rect: [85, 36, 13, 13], radius: 2, fill: white, stroke: accent, line: 0.5, dash: [1, 1]}
      - {text: Honey, box: [85, 49.5, 13, 4], size: 8, bold: true, align: center}
      - {rect: [101, 36, 13, 13], radius: 2, fill: white, stroke: accent, line: 0.5, dash: [1, 1]}
      - {text: Score, box: [101, 49.5, 13, 4], size: 8, bold: true, align: center}
      - {use: wasp, at: [16, 109], scale: 0.5}
      - {text: "No room? Cross out a wasp.\nEach costs **{wasp-cost}**.", box: [71, 103, 44, 12], size: 9, valign: middle}
      - {rect: [0, 120, 120, 15], fill: honey+55}
      - {text: "**Score** the highest number in each row, and the bonus of each full row. Spend a honey to roll one die again.", box: [7, 121, 106, 11], size: 9, align: center, valign: middle}
  flower:
    - {repeat: 4, turn: 90, when: {id: poppy}, elements: [{circle: [0, -3.2, 3.6, 3.3], fill: "{id}+15", stroke: ink}]}
    - {repeat: 5, turn: 72, when: {id: clover}, elements: [{circle: [0, -3.8, 2.4, 2.9], fill: "{id}+30", stroke: ink}]}
    - {repeat: 12, turn: 30, when: {id: thistle}, elements: [{circle: [0, -4, 1, 2.8], fill: "{id}+30", stroke: ink}]}
    - {circle: [0, 0, 2], fill: honey, stroke: ink}
  wings:
    - {circle: [0, -6, 3.6, 6.5], at: [1, -3], rotate: 28, fill: "#e6f6fb", stroke: ink, line: 0.6}
    - {circle: [0, -6, 3.6, 6.5], at: [0, -3], rotate: -14, fill: white, stroke: ink, line: 0.6}
  bee:
    - {use: wings}
    - {path: M11 -1 L16 1 L11 3 Z, fill: ink}
    - {circle: [0, 1, 12, 8.5], fill: honey+45, stroke: ink, line: 0.7}
    - {path: M0 -7 Q3 1 0 9 M6 -5.8 Q9 1 6 7.8, stroke: ink, line: 2.4}
    - {path: M-7 -5.5 Q-8 -11 -12 -11 M-9.5 -4 Q-12 -7 -15 -6, stroke: ink, line: 0.6}
    - {circle: [-7, -0.5, 1.2], fill: ink}
    - {circle: [-4, 3, 1.5], fill: poppy+45}
    - {path: M-10.5 3 Q-8.5 5.5 -6.5 3.5, stroke: ink, line: 0.6}
  wasp:
    - {use: wings}
    - {path: M1 1 C4 -7 13 -3 19 7 C9 9 2 8 1 1 Z, fill: honey, stroke: ink, line: 0.7}
    - {path: M7 -2.5 L5 6 M12 0 L10 7.3, stroke: ink, line: 2}
    - {circle: [-2, 0, 4, 3.5], fill: ink}
    - {circle: [-10, 0, 5.5], fill: honey, stroke: ink, line: 0.7}
    - {circle: [-11, -0.3, 1.2], fill: ink}
    - {path: M-13.5 -1.5 L-8.5 -3.3 M-13 3.3 Q-11 2 -9 3.3 M-11 -5.5 L-15 -10, stroke: ink, line: 0.8}
  cover:
    size: 180x80
    background: [honey, honey+50]
    elements:
      - {path: M0 44 C30 70 50 30 80 48 S120 52 128 36, stroke: accent, line: 0.8, dash: [2.5, 2.5]}
      - {use: bee, at: [150, 30], scale: [-1.6, 1.6]}
      - {repeat: 3, step: [60, 0], elements: [{each: flowers, at: [10, 69], step: [20, 0], elements: [{use: flower, scale: 1.2}]}]}
      - {text: "{game.name}", box: [10, 8, 110, 30], font: round, bold: true, size: 62, valign: middle}
