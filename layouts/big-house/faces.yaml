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
        - {icon: "{icon}", box: [-3, -6.2, 7, 7]}
        - {text: "{name}", box: [-7.8, 1.2, 15.6, 7], font: condensed, size: 8, leading: 1.05, align: center, valign: middle, unless: {id: red}}
  space-label: [{text: "{label}", box: [-7.8, -8, 6, 2.6], size: 6, unless: {tags: [cell, escape]}}]
  nearest-cells:
    - each: prison
      elements:
        - when: nearest
          group:
            - {rect: [4.2, -9, 4.8, 4.4], radius: 0.8, fill: ink}
            - {text: "{nearest}", box: [4.2, -9, 4.8, 4.4], font: condensed, size: 8.5, colour: "#ffe433", align: center, valign: middle}
  board:
    background: stone-45
    elements:
      - {use: bricks, with: {courses: 17, across: 22, length: 384, mortar: stone-55}}
      - {rect: [21, 21, 342, 222], fill: stone+25}
      - {rect: [43, 43, 298, 178], fill: "#e4d9bd", stroke: ink, line: 0.8}
      - {rect: [46, 46, 292, 172], stroke: stone-25, line: 0.5, dash: [3, 1.5]}
      - {text: MONSTERS OF THE, box: [80, 112, 98, 10], font: condensed, size: 22, align: center}
      - {text: BIG HOUSE, box: [80, 122, 98, 26], font: condensed, size: 58, colour: accent, align: center, valign: middle}
      - {rect: [214, 110, 76, 44], fill: "#d6a56b", stroke: white, line: 0.9}
      - {path: M252 110 V154 M214 123 H226 A9 9 0 0 1 226 141 H214 M290 123 H278 A9 9 0 0 0 278 141 H290, stroke: white, line: 0.9}
      - {circle: [252, 132, 7], stroke: white, line: 0.9}
      - {circle: [265, 143, 2.6], fill: suit, stroke: ink}
      - {use: tower, at: [322, 112], scale: 0.8}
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
      - {links: prison, gap: 9.3, arrow: 1.6, stroke: ink, line: 0.7}
      - {links: prison, column: arrow, gap: 8.5, arrow: 3.5, stroke: white, line: 3}
      - {links: prison, column: arrow, gap: 8.5, arrow: 3.5, stroke: navy, line: 1.7}
      - {use: nearest-cells}
      - {repeat: 2, at: [12, 42], step: [0, 180], elements: [{rect: [-5, -16, 10, 32], radius: 1.5, fill: ink}]}
      - {text: DEATH ROW, box: [-20, -4, 40, 8], at: [12, 42], rotate: -90, font: condensed, size: 16, colour: white, align: center, valign: middle}
      - {text: DEATH ROW, box: [-20, -4, 40, 8], at: [12, 222], rotate: -90, font: condensed, size: 16, colour: white, align: center, valign: middle}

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
      - {text: "A guard earns {merit} merit for each inmate sent back to a cell. Each is a point.", box: [30, 3, 153, 10], size: 10.5, valign: middle}
      - each: merits
        elements:
          - {rect: [-5.5, -5, 11, 10], radius: 1.5, fill: white, stroke: night}
          - {text: "{number}", box: [-4, -4, 8, 8], font: condensed, size: 13, align: center, valign: middle}

  inmate-card:
    background: "#f6efdc"
    elements:
      - {text: "{name}", box: [3, 3, 38, 7], font: condensed, size: 14, align: center, valign: middle}
      - {rect: [4, 11, 36, 31], fill: stone+50, stroke: ink, line: 0.4}
      - {repeat: 5, at: [4, 16], step: [0, 5.2], elements: [{path: M0 0 H36, stroke: stone-10, line: 0.3}]}
      - {use: bust, at: [22, 27.2], scale: 0.7}
      - {text: "{crime}", box: [3, 43, 38, 11], size: 9, min-size: 8, italic: true, align: center, valign: middle}
      - {rect: [0, 55.5, 44, 12.5], fill: ink}
      - {text: "REWARD {reward}", box: [3, 56.5, 38, 9], font: condensed, size: 17, colour: "#ffe433", align: center, valign: middle, when: reward}
      - {text: DOES NOT SCORE, box: [3, 56.5, 38, 9], font: condensed, size: 12, colour: white, align: center, valign: middle, unless: reward}
  inmate-back:
    background: suit
    elements:
      - {repeat: 5, at: [6, 0], step: [8, 0], elements: [{rect: [-1, 5, 2, 58], radius: 1, fill: ink}]}
      - {rect: [4, 24, 36, 20], radius: 2, fill: white, stroke: ink, line: 0.8}
      - {text: "PRISON\nCELL", box: [5, 25, 34, 18], font: condensed, size: 19, leading: 1.1, align: center, valign: middle}

  event:
    background: "#f6efdc"
    elements:
      - {rect: [0, 12, 63.5, 30], fill: stone+50}
      - {at: [31.75, 27], clip: M-31.75 -15 H31.75 V15 H-31.75 Z, group: [{use: hall}, {use: "{picture}"}]}
      - {icon: "{icon}", box: [22, 16, 19.5, 19.5], unless: picture}
      - {rect: [0, 0, 63.5, 12], fill: night}
      - {text: "{name}", box: [4, 2.5, 55.5, 9], font: condensed, size: 18, colour: white, align: center, valign: middle}
      - {rect: [0, 41.5, 63.5, 1], fill: night}
      - {use: officer, at: [9, 52.5], scale: 0.28, with: {id: navy, badge: star}}
      - {text: "{guard-text}", box: [16.5, 43.5, 44, 18.5], size: 10, min-size: 8, valign: middle}
      - {path: M4 62.7 H59.5, stroke: stone-20, line: 0.4}
      - {use: bust, at: [9, 72.5], scale: 0.28, with: {skin: lime, head: round, eyes: one, mouth: grin, top: horns}}
      - {text: "{inmate-text}", box: [16.5, 63.4, 44, 18], size: 10, min-size: 8, valign: middle}
      - {text: Does not score, box: [4, 82, 30, 4], size: 8, italic: true, unless: {guard: keep}}
      - {text: "{players}+ players", box: [35, 82, 24.5, 4], size: 8, bold: true, align: right, unless: {players: 2}}
  event-back:
    background: night
    elements:
      - {circle: [31.75, 36, 24], fill: night+28}
      - {use: tower, at: [38, 34], scale: 0.68}
      - {text: BIG HOUSE, box: [4, 64, 55.5, 14], font: condensed, size: 30, colour: suit, align: center, valign: middle}
  die:
    background: white
    elements: [{icon: "dice-{value}-outline", box: [-1, -1, 16, 16], fill: night}]

  aid:
    background: "#f6efdc"
    elements:
      - {text: SPACES, box: [5, 4, 60, 7], font: condensed, size: 15, colour: accent}
      - each: kinds
        at: [5, 12]
        step: [0, 9.1]
        elements:
          - {rect: [0, 0, 8, 8], radius: 1.2, fill: "{colour}", stroke: ink}
          - {icon: "{icon}", box: [1, 1, 6, 6]}
          - {text: "**{name}.** {text}", box: [10, 0, 74, 8], size: 9, valign: middle}
      - {text: TURNS, box: [95, 4, 60, 7], font: condensed, size: 15, colour: accent}
      - text: |
          **Guard.** Use a weapon, or choose one die or two, roll and walk. Take a blue arrow only if you start on it. Inmates that you pass or land on go to their own cells, for {merit} merit each. Obey the space where you land. For Lock Down, each space's dark corner gives its nearest cell.
          **Inmates.** If any is out, roll a die. Up to that many inmates move one space each, either way. Draw one card a turn at most. If one steps onto a guard, roll:
        box: [95, 11, 90, 35]
        size: 10
        min-size: 9
      - each: scuffle
        at: [95, 47]
        step: [15.2, 0]
        elements:
          - {icon: "dice-{roll}-outline", box: [3.5, 0, 7.5, 7.5]}
          - {text: "{result}", box: [-0.4, 8, 15.2, 4], size: 8, align: center}
      - text: |
          **A guard with {executions} executions wins at once.** Otherwise the game ends with the last Big House card, the last guard, or the last block inmate. Add up your rewards, kept cards and merit. Each hostage scores {hostage-points} for the inmates.
        box: [95, 61, 90, 24]
        size: 10.5
