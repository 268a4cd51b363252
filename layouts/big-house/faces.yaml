faces:
  cover:
    size: 186x104
    background: night
    elements:
      - {use: bricks, with: {courses: 7, across: 11, length: 186, mortar: night+12}}
      - {text: MONSTERS OF THE, box: [10, 5, 166, 13], font: condensed, size: 30, colour: white, align: center}
      - {text: BIG HOUSE, box: [10, 16, 166, 28], font: condensed, size: 72, colour: suit, stroke: ink, line: 1, align: center, valign: middle}
      - {rect: [8, 48, 134, 56], fill: stone-48}
      - {each: inmate, where: {number: [1, 7, 14]}, at: [31, 80], step: [37, 0], scale: 1.18, elements: [{use: bust}]}
      - {repeat: 4, at: [9, 48], step: [44, 0], elements: [{rect: [-1.5, 0, 3, 56], fill: stone, stroke: ink}]}
      - {rect: [6, 46, 138, 4], fill: stone, stroke: ink}
      - {use: officer, at: [165, 79], scale: 1.2, with: {id: navy, badge: star}}

  space:
    - each: kinds
      where: {id: "{tags}"}
      elements:
        - {rect: [-9, -9, 18, 18], radius: 2.5, fill: "{colour}", stroke: ink, line: 0.4}
        - {icon: "{icon}", box: [-3, -5.8, 6.4, 6.4]}
        - {text: "{name}", box: [-7.8, 0.5, 15.6, 7], font: condensed, size: 8, leading: 1.05, align: center, valign: middle, unless: {id: red}}
  space-label: [{text: "{label}", box: [-7.7, -7.9, 6, 3.6], font: condensed, size: 8, unless: {tags: [cell, escape]}}]
  # The tag lies outside its space, where no token covers it.
  cell-tag:
    - {rect: [-4.1, -2.7, 8.2, 5.4], radius: 1, fill: "#ffe433", stroke: ink, line: 0.35}
    - {icon: lock, box: [-3.9, -1.7, 3.2, 3.2]}
    - {text: "{nearest}", box: [-1, -2.6, 5, 5.2], font: condensed, size: 10, align: center, valign: middle}
  nearest-cells:
    - each: prison
      elements:
        - {use: cell-tag, at: [-5.6, 11.7], when: {tag: below}}
        - {use: cell-tag, at: [-5.6, -11.7], when: {tag: above}}
        - {use: cell-tag, at: [13.1, 0], when: {tag: right}}
        - {use: cell-tag, at: [-13.1, 0], when: {tag: left}}
  direction: [{path: M7.7 -4 L12.7 0 L7.7 4 L9 0 Z, fill: ink, stroke: white, line: 0.5}]
  directions:
    - {each: prison, elements: [{use: direction, rotate: "{heading}", unless: {tags: [cell, escape]}}]}
    - {use: signpost, at: [221, 55], with: {way: 1}}
    - {use: signpost, at: [331, 152], rotate: 90, with: {way: 1}}
    - {use: signpost, at: [163, 209], with: {way: -1}}
    - {use: signpost, at: [59, 132], rotate: 270, with: {way: 1}}
  signpost:
    - {path: M-14 -3.4 H12 V-6 L19 0 L12 6 V3.4 H-14 Z, scale: ["{way}", 1], fill: ink}
    - {text: GUARDS WALK, box: [-13, -3, 26, 6], font: condensed, size: 11, colour: white, align: center, valign: middle}
  board:
    background: stone-45
    elements:
      - {use: bricks, with: {courses: 17, across: 22, length: 384, mortar: stone-55}}
      - {rect: [21, 21, 342, 222], fill: stone+25}
      - {rect: [43, 43, 298, 178], fill: "#e4d9bd", stroke: ink, line: 0.8}
      - {text: MONSTERS OF THE, box: [80, 112, 98, 10], font: condensed, size: 22, align: center}
      - {text: BIG HOUSE, box: [80, 122, 98, 26], font: condensed, size: 58, colour: accent, align: center, valign: middle}
      - {rect: [214, 110, 76, 44], fill: "#d6a56b", stroke: white, line: 0.9}
      - {path: M252 110 V154 M214 123 H226 A9 9 0 0 1 226 141 H214 M290 123 H278 A9 9 0 0 0 278 141 H290, stroke: white, line: 0.9}
      - {circle: [252, 132, 7], stroke: white, line: 0.9}
      - {circle: [265, 143, 2.6], fill: suit, stroke: ink}
      - {use: tower, at: [324, 102], scale: 0.7}
      - {use: tower, at: [152, 76], scale: [-0.6, 0.6]}
      - {use: tower, at: [232, 182], scale: 0.6}
      - {icon: weight-lifter, box: [148, 170, 20, 20], fill: stone-35}
      - {icon: dog-side, box: [214, 72, 20, 20], fill: stone-35}
      - {links: prison, stroke: stone-10, line: 8}
      - {links: prison, column: exit, stroke: "#f08f88", line: 6}
      - {links: prison, where: {tags: red}, stroke: "#f08f88", line: 8}
      - {links: prison, column: arrow, where: {tags: jail-break}, stroke: "#f08f88", line: 8}
      - each: prison
        elements:
          - {rect: [-9, -9, 18, 18], radius: 2.5, fill: stone+65, stroke: ink, line: 0.4, when: {tags: plain}}
          - {use: space}
          - {use: space-label}
          - when: {tags: cell}
            group:
              - {rect: [-9.5, -9.5, 19, 19], fill: "{block}", stroke: ink, line: 0.6}
              - {repeat: 4, at: [-5.7, 0], step: [3.8, 0], elements: [{path: M0 -9 V9, stroke: "{block}-35", line: 0.6}]}
              - {rect: [-7.5, -3.5, 15, 7], radius: 1, fill: white}
              - {text: "{label} · {block}", box: [-7.5, -3.5, 15, 7], font: condensed, size: 11, align: center, valign: middle, unless: {block: death-row}}
              - {text: "{label}", box: [-7.5, -3.5, 15, 7], font: condensed, size: 11, align: center, valign: middle, when: {block: death-row}}
      - {use: directions}
      - {links: prison, column: arrow, gap: 8.5, arrow: 3.5, stroke: white, line: 3}
      - {links: prison, column: arrow, gap: 8.5, arrow: 3.5, stroke: navy, line: 1.7}
      - {use: nearest-cells}
      - {repeat: 2, at: [8.5, 42], step: [0, 180], elements: [{rect: [-5, -16, 10, 32], radius: 1.5, fill: ink}]}
      - {text: DEATH ROW, box: [-20, -4, 40, 8], at: [8.5, 42], rotate: -90, font: condensed, size: 16, colour: white, align: center, valign: middle}
      - {text: DEATH ROW, box: [-20, -4, 40, 8], at: [8.5, 222], rotate: -90, font: condensed, size: 16, colour: white, align: center, valign: middle}

  inmate:
    background: "{block}"
    elements:
      - {use: bust, at: [9, 8.3], scale: 0.36}
      - {rect: [5.5, 12.4, 7, 4], radius: 1, fill: white, stroke: ink, line: 0.2}
      - {text: "{number}", box: [5.5, 12.4, 7, 4], font: condensed, size: 8, align: center, valign: middle}
  guard:
    background: "{id}+55"
    elements: [{use: officer, at: [8, 8.2], scale: 0.38}]

  merit-marker:
    background: "{id}"
    elements: [{icon: "{badge}", box: [1.5, 1.5, 7, 7], fill: "#ffe433"}]
  merit-track:
    background: "#f6efdc"
    elements:
      - {text: MERIT, box: [5, 3, 30, 10], font: condensed, size: 22, colour: accent, valign: middle}
      - {text: "You earn {merit} merit for each inmate who goes back to a cell in your turn. Each merit is a point.", box: [30, 3, 153, 10], size: 10.5, valign: middle}
      - each: merits
        elements:
          - {rect: [-5.5, -5, 11, 10], radius: 1.5, fill: white, stroke: night}
          - {text: "{number}", box: [-4, -4, 8, 8], font: condensed, size: 13, align: center, valign: middle}

      - {text: EXECUTIONS, box: [5, 71, 42, 10], font: condensed, size: 22, colour: accent, valign: middle}
      - {text: "Put each inmate that you execute in your own row. With {executions} executions, you win at once.", box: [46, 71, 137, 10], size: 10.5, valign: middle}
      - {each: guard, at: [4.5, 81.5], step: [60.2, 0], elements: [{use: execution-row}]}
  execution-row:
    - {rect: [0, 0, 58.6, 23], radius: 2, fill: "{id}+45", stroke: "{id}", line: 0.6}
    - repeat: "{executions}"
      at: [10.3, 11.5]
      step: [19, 0]
      elements:
        - {circle: [0, 0, 9.2], fill: white, stroke: ink, line: 0.4}
        - {icon: "{badge}", box: [-6.5, -3.2, 6.4, 6.4], fill: "{id}"}
        - {text: "{index}", box: [0, -4, 6, 8], font: condensed, size: 18, align: center, valign: middle}

  inmate-card:
    background: "#f6efdc"
    elements:
      - {text: "{name}", box: [3, 3, 38, 7], font: condensed, size: 14, align: center, valign: middle}
      - {rect: [4, 11, 36, 31], fill: stone+50, stroke: ink, line: 0.4}
      - {repeat: 5, at: [4, 16], step: [0, 5.2], elements: [{path: M0 0 H36, stroke: stone-10, line: 0.3}]}
      - {use: bust, at: [22, 27.2], scale: 0.7}
      - {text: "**Crime:** {crime}", box: [3, 43, 38, 11], size: 9, min-size: 8, italic: true, align: center, valign: middle}
      - {rect: [0, 55.5, 44, 12.5], fill: ink}
      - {text: "REWARD {reward}", box: [3, 56.5, 38, 9], font: condensed, size: 17, colour: "#ffe433", align: center, valign: middle, when: reward}
      - {text: DOES NOT SCORE, box: [3, 56.5, 38, 9], font: condensed, size: 12, colour: white, align: center, valign: middle, unless: reward}
  inmate-back:
    background: suit+50
    elements:
      - {repeat: 5, at: [6, 0], step: [8, 0], elements: [{rect: [-1, 5, 2, 58], radius: 1, fill: ink}]}
      - {rect: [4, 22, 36, 24], radius: 2, fill: white, stroke: ink, line: 0.8}
      - {text: "PRISON\nCELL", box: [5, 23, 34, 17], font: condensed, size: 19, leading: 1.1, align: center, valign: middle}
      - {text: Inmate card, box: [5, 40, 34, 4.5], size: 9, bold: true, align: center}

  event:
    background: "#f6efdc"
    elements:
      - {rect: [0, 12, 63.5, 30], fill: stone+50}
      - {at: [31.75, 27], clip: M-31.75 -15 H31.75 V15 H-31.75 Z, group: [{use: hall}, {use: "{picture}"}]}
      - {icon: "{icon}", box: [22, 16, 19.5, 19.5], unless: picture}
      - {rect: [0, 0, 63.5, 12], fill: night}
      - {text: "{name}", box: [4, 2.5, 55.5, 9], font: condensed, size: 18, colour: white, align: center, valign: middle}
      - {rect: [0, 41.5, 63.5, 1], fill: night}
      - {use: officer, at: [9, 50.6], scale: 0.26, with: {id: navy, badge: star}}
      - {text: Guard, box: [3, 56.8, 12, 3.8], size: 8, bold: true, align: center}
      - {text: "{guard-text}", box: [16.5, 43.5, 44, 18.5], size: 10, min-size: 8, valign: middle}
      - {path: M4 62.7 H59.5, stroke: stone-20, line: 0.4}
      - {use: bust, at: [9, 70.2], scale: 0.26, with: {skin: lime, head: round, eyes: one, mouth: grin, top: horns}}
      - {text: Inmate, box: [3, 76.4, 12, 3.8], size: 8, bold: true, align: center}
      - {text: "{inmate-text}", box: [16.5, 63.4, 44, 18], size: 10, min-size: 8, valign: middle}
      - {text: This card does not score., box: [4, 82, 34, 4], size: 8, italic: true, unless: {guard: keep}}
      - {text: "{players}+ players", box: [40, 82, 19.5, 4], size: 8, bold: true, align: right, unless: {players: 2}}
  event-back:
    background: sky+65
    elements:
      - {circle: [31.75, 36, 24], fill: night+50, stroke: night, line: 0.8}
      - {use: tower, at: [38, 34], scale: 0.68}
      - {text: BIG HOUSE, box: [4, 64, 55.5, 14], font: condensed, size: 30, colour: night, align: center, valign: middle}
  die:
    background: white
    elements: [{icon: "dice-{value}-outline", box: [-1, -1, 16, 16], fill: night}]

  aid:
    background: "#f6efdc"
    elements:
      - {text: THE BOARD, box: [5, 3.5, 60, 7], font: condensed, size: 15, colour: accent}
      - each: kinds
        at: [5, 11.5]
        step: [0, 11.3]
        elements:
          - {rect: [0, 0.7, 9, 9], radius: 1.2, fill: "{colour}", stroke: ink}
          - {icon: "{icon}", box: [1, 1.7, 7, 7]}
          - {text: "**{name}.** {text}{limit}", box: [11, 0, 65, 10.4], size: 9, min-size: 8, valign: middle}
      - {use: direction, at: [-1, 107]}
      - {text: "**Black arrow.** Guards walk this way. Inmates may move either way.", box: [16, 101.9, 65, 10.4], size: 9, valign: middle}
      - {path: M5.5 118.4 H13.5 M10.5 115.6 L13.5 118.4 L10.5 121.2, stroke: navy, line: 1.5}
      - {text: "**Blue arrow.** A guard may follow this long arrow only if its turn begins where the arrow starts.", box: [16, 113.2, 65, 10.4], size: 9, min-size: 8, valign: middle}
      - {use: cell-tag, at: [9.5, 129.7], with: {nearest: 12}}
      - {text: "**Tag.** It gives the nearest cell to the space that it touches. Use it for a Lock Down.", box: [16, 124.5, 65, 10.4], size: 9, valign: middle}
      - {path: M84 5 V135, stroke: accent, line: 0.4}
      - {text: "A GUARD PLAYER'S TURN", box: [88, 3.5, 95, 7], font: condensed, size: 15, colour: accent}
      - text: |
          **1.** Choose one die or two, roll, and walk that many spaces.
          **2.** Recapture each inmate that you pass or land on. It goes to its own cell, and you earn {merit} merit.
          **3.** Obey the space where you land.
          **Instead of all this,** you may discard a weapon to kill an inmate in range. Then draw an inmate card face down.
        box: [88, 11, 96, 28]
        size: 10
        min-size: 9
      - {text: "THE INMATE PLAYER'S TURN", box: [88, 39.5, 95, 7], font: condensed, size: 15, colour: accent}
      - text: |
          If any inmate is out, roll a die. Move up to that many different inmates, one space each. You may draw only one Big House card in a turn, but you draw an inmate card for every escape.
          If an inmate lands on a guard, roll a die for the **scuffle**:
        box: [88, 47, 96, 19]
        size: 10
        min-size: 9
      - {use: scuffle-line, at: [88, 67], with: {outcome: recaptured, words: "The **inmate** is recaptured."}}
      - {use: scuffle-line, at: [88, 75], with: {outcome: hostage, words: "The **guard** is taken hostage."}}
      - {use: scuffle-line, at: [88, 83], with: {outcome: killed, words: "The **guard** is killed."}}
      - {text: THE END, box: [88, 94, 95, 7], font: condensed, size: 15, colour: accent}
      - text: |
          **A guard player with {executions} executions wins at once.**
          The game also ends when the last Big House card has been carried out, when all the guards are lost, or when no inmates are left outside Death Row. Then the most points win.
          Everyone adds up their inmate cards and Contraband cards. Guard players add their merit. The inmate player adds {hostage-points} points for each hostage.
        box: [88, 101.5, 96, 34]
        size: 10
        min-size: 9
  scuffle-line:
    - {each: scuffle, where: {result: "{outcome}"}, step: [7.5, 0], elements: [{icon: "dice-{roll}-outline", box: [0, 0, 7.5, 7.5]}]}
    - {text: "{words}", box: [25, 0, 70, 7.5], size: 10, valign: middle}
