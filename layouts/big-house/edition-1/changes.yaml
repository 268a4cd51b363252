minutes: 60
values: {guard-dice: 2, hostage-points: 2, merit: null, lone-guard-merit: null}
boards: {prison: {table: edition-1/spaces.csv}, merits: null}
table: {merit-track: null, deck: right of board}
components:
  big-house-card:
    table: edition-1/cards.csv
    derived: {inmate-text: {cases: {caught: This inmate is **recaptured**.}}}
  merit-track: null
  merit-marker: null
  aid: {size: 190x88}
faces:
  space-label:
    - {unless: {id: w1}, group: [{text: "{id}", box: [-7.8, -8, 6, 2.6], size: 6, unless: {tags: [cell, escape]}}]}
    - {text: "{id}", box: [1.8, -8, 6, 2.6], size: 6, align: right, when: {id: w1}}
  nearest-cells: []
  directions: [{links: prison, gap: 8, arrow: 2.6, stroke: ink, line: 1.1}]
  merit-track: []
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
          **Guard.** Use a weapon, or roll {guard-dice} dice and walk. Take a blue arrow only if you start on it. Recapture every inmate that you pass or land on, then obey the space where you land.

          **Inmates.** If any is out, roll a die. Up to that many inmates move one space each, either way. If one steps onto a guard, roll:
        box: [95, 12, 90, 33]
        size: 10.5
      - each: scuffle
        at: [95, 44]
        step: [15.2, 0]
        elements:
          - {icon: "dice-{roll}-outline", box: [3.5, 0, 7.5, 7.5]}
          - {text: "{result}", box: [-0.4, 8, 15.2, 4], size: 8, align: center}
      - text: |
          **A guard with {executions} executions wins at once.** Otherwise the game ends with the last Big House card, the last guard, or the last block inmate. Add up your rewards and kept cards. Each hostage scores {hostage-points} for the inmates.
        box: [95, 61, 90, 24]
        size: 10.5
