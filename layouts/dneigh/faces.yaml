faces:
  cover:
    size: 186x104
    background: dusk
    elements:
      - {circle: [146, 40, 27], fill: parchment}
      - {path: M0 88 Q50 72 100 84 T186 78 V104 H0 Z, fill: grass-45}
      - {use: laboratory-art, at: [158, 66], scale: 1.6}
      - {use: beast-1, at: [98, 75], scale: 1.35, with: {coat: white}}
      - {use: scientist, at: [52, 80], scale: [-0.95, 0.95], with: {id: teal, badge: leaf}}
      - {use: tree, at: [14, 80], scale: 1.5}
      - {use: tree, at: [28, 80], scale: 1.1}
      - {text: DNeigh, box: [8, 4, 110, 32], font: serif, bold: true, size: 84, colour: potion}
      - {use: helix, at: [10, 41], with: {turns: 6, rungs: parchment}}

  board:
    background: accent-25
    elements:
      - {rect: [15, 15, 354, 234], radius: 4, fill: grass}
      - {rect: [66, 58, 252, 148], radius: 10, stroke: parchment-12, line: 13}
      - {path: M262 54 l-7 4 l7 4 M131 54 l-7 4 l7 4 M124 202 l7 4 l-7 4 M253 202 l7 4 l-7 4 M62 93 l4 4 l4 -4 M62 167 l4 4 l4 -4 M314 171 l4 -4 l4 4 M314 97 l4 -4 l4 4, stroke: accent, line: 1.6}
      - {repeat: 2, at: [129, 33], step: [126, 0], elements: [{use: tree}, {use: tree, at: [0, 196]}]}
      - each: hostility
        elements:
          - {circle: [0, 0, 5.8], fill: parchment, unless: night}
          - {circle: [0, 0, 5.8], fill: dusk, stroke: accent+45, when: night}
          - {polygon: [0, 0, 6.6], corners: 10, star: 0.78, fill: orange+20, when: card}
          - {text: "{number}", box: [-5, -4, 10, 8], bold: true, size: 10, align: center, valign: middle, unless: night}
          - {text: "{number}", box: [-5, -4, 10, 8], bold: true, size: 10, colour: white, align: center, valign: middle, when: night}
          - each: endings
            where: {space: "{number}"}
            elements:
              - {circle: [0, 0, 6], fill: corpse-15, stroke: white, line: 0.5}
              - {text: "End\n{players}p", box: [-5, -4.5, 10, 9], bold: true, size: 8, leading: 1, colour: white, align: center, valign: middle}
      - each: village
        elements:
          - {rect: [-46, -32, 92, 64], radius: 5, fill: parchment, stroke: ink, line: 0.6, unless: {id: research}}
          - {rect: [-46, -32, 92, 56], radius: 5, fill: parchment, stroke: ink, line: 0.6, when: {id: research}}
          - {text: "{name}", box: [-42, -30, 84, 9], font: serif, bold: true, size: 20, colour: accent, align: center, valign: middle}
          - {use: "{id}-art", at: [0, -2.6], scale: 0.85}
          - {text: "{visit}", box: [-43, 14, 86, 6], size: 10.5, align: center, valign: middle}
          - when: roam
            group:
              - {rect: [-43, 22, 86, 7.5], radius: 2, fill: corpse+78}
              - {icon: "dice-{roam}", box: [-42, 22.3, 7, 7], fill: corpse-25}
              - {text: "**Roaming:** {harm}", box: [-33, 22, 74, 7.5], size: 10, valign: middle}
      - {rect: [122, 84, 140, 96], radius: 3, fill: horse, stroke: ink, line: 0.6}
      - {each: display, elements: [{rect: [-22, -15, 44, 30], radius: 1, fill: horse+35}, {use: helix, at: [-16, 0], with: {turns: 2, rungs: horse+10}}]}

  lab:
    background: parchment
    elements:
      - {rect: [0, 0, 49.5, 10], fill: "{colour}+45"}
      - {icon: "{badge}", box: [2.5, 2, 6, 6]}
      - {text: "Lab {name}", box: [10, 1.5, 38, 7.5], font: serif, bold: true, size: 14, valign: middle}
      - {circle: [14.5, 22.5, 11.4], fill: white, stroke: ink}
      - {text: Monster at home, box: [5.5, 16.5, 18, 12], size: 9, align: center, valign: middle}
      - {circle: [38.5, 20, 8], fill: white, stroke: ink}
      - {text: "1", box: [31.5, 13, 14, 14], font: serif, bold: true, size: 22, colour: accent, align: center, valign: middle}
      - {text: Main strand, box: [27.5, 28.8, 22, 4], size: 8, align: center}
      - each: lab-spaces
        where: {id: [2, 3, 4]}
        elements:
          - {rect: [-22.4, -40.4, 44.8, 80.8], radius: 1.5, fill: white, stroke: ink}
          - {repeat: "{room}", at: [0, -40], step: [0, 10], elements: [{path: M-22 0 h3 M22 0 h-3, stroke: accent, line: 0.4, unless: {index: 1}}]}
          - {text: "{id}", box: [-10, -34, 20, 18], font: serif, bold: true, size: 34, colour: accent, align: center, valign: middle}
          - {use: helix, at: [0, -13], rotate: 90, scale: 0.9, with: {turns: 2, rungs: "{colour}+45"}}
          - {text: "Start at the top. Lay each new tile on the last, a mark lower.", box: [-18, 21, 36, 16], size: 8, italic: true, align: center, valign: middle}
      - {path: M1.5 35.8 H49.6 V68 H33.5 V84.2 H1.5 Z, fill: horse+65, stroke: ink, line: 0.4}
      - repeat: 8
        at: [9.5, 44]
        step: [16, 16]
        columns: 3
        elements:
          - when: {index: [1, 2, 3, 4]}
            group:
              - {circle: [0, 0, 7.6], fill: white, stroke: horse, line: 0.5}
              - {text: Cage, box: [-7, -3, 14, 6], size: 9, bold: true, align: center, valign: middle}
          - unless: {index: [1, 2, 3, 4]}
            group:
              - {circle: [0, 0, 7.6], fill: pouched+35, stroke: pouched-30}
              - {icon: sack, box: [-2.5, -5.8, 5, 5]}
              - {text: Pouched, box: [-7, -0.5, 14, 4], size: 8, align: center}
      - when: {number: 1}
        group:
          - {rect: [34.5, 71, 14.4, 10.4], fill: white, stroke: ink}
          - {text: Brick, box: [34.5, 71, 14.4, 10.4], size: 9, align: center, valign: middle}

  # All that matters once it is injected lies in the top 10 mm, which the next tile leaves showing.
  upgrade:
    background: "{type}"
    elements:
      - {rect: [0, 0, 44, 10], fill: "{type}+50"}
      - {icon: "{icon}", box: [1.6, 1.2, 4.8, 4.8]}
      - {text: "{title}", box: [7.2, 1, 29, 5.2], font: serif, bold: true, size: 12, valign: middle}
      - {circle: [39.8, 3.7, 2.8], fill: ink}
      - {text: "{level}", box: [37, 1, 5.6, 5.4], font: serif, bold: true, size: 12, colour: white, align: center, valign: middle}
      - {text: "{ability}", box: [1.6, 6.2, 41, 3.6], size: 8, min-size: 8, leading: 1, valign: middle}
      - {path: M9 20 H35, line: 1.2}
      - {use: strand, at: [7.8, 20], scale: 0.8, with: {kind: "{left}"}}
      - {use: strand, at: [36.2, 20], scale: 0.8, with: {kind: "{right}"}}
      - {circle: [22, 20, 7.9], fill: ink}
      - {use: strand, at: [22, 20], scale: 0.97, with: {kind: "{middle}"}}
      - when: starter
        group:
          - {rect: [26.4, 1.6, 9.8, 4.2], radius: 2.1, fill: white, stroke: ink, line: 0.2}
          - {text: Start, box: [26.4, 1.6, 9.8, 4.2], size: 8, bold: true, leading: 1, align: center, valign: middle}
  resource:
    background: "{id}"
    elements: [{use: "{id}-head", at: [7.5, 7.5]}]
  assistant:
    background: "{id}+70"
    elements: [{use: scientist, at: [9.8, 12.5], scale: 0.58}]
  monster:
    background: "{colour}+55"
    elements:
      - {use: "beast-{number}", at: [10.3, 9.5], scale: 0.39, with: {coat: "{colour}+15"}}
      - {rect: [6, 15.3, 10, 4.8], radius: 2.4, fill: white, stroke: ink, line: 0.2}
      - {icon: "{badge}", box: [7.2, 15.8, 3.8, 3.8]}
      - {text: "{number}", box: [11, 15.3, 4, 4.8], bold: true, size: 10, align: center, valign: middle}
  brick:
    background: orange-8
    elements: [{path: M0 5 H14 M7 0 V5 M3.5 5 V10 M10.5 5 V10, stroke: parchment, line: 0.6}]
  villager:
    background: corpse-15
    elements: [{icon: pitchfork, box: [1.8, 1.8, 8.4, 8.4], fill: white}]
  day:
    background: wolf
    elements: [{icon: white-balance-sunny, box: [1.8, 1.8, 8.4, 8.4]}]
  night:
    background: dusk
    elements: [{icon: weather-night, box: [1.8, 1.8, 8.4, 8.4], fill: white}]
  hostile:
    background: parchment
    elements:
      - {rect: [2.5, 2.5, 39, 63], radius: 2, stroke: corpse-30, line: 0.7}
      - {text: "{name}", box: [4, 3.5, 36, 10], font: serif, bold: true, size: 12.5, leading: 1, colour: corpse-35, align: center, valign: middle}
      - {at: [22, 27], scale: 0.65, clip: M-30 -20 H30 V20 H-30 Z, group: [{use: "{picture}"}]}
      - {icon: "{icon}", box: [13, 18, 18, 18], unless: picture}
      - {rect: [2.5, 14, 39, 26], stroke: corpse-30, line: 0.7}
      - {text: "{text}", box: [4.5, 41.5, 35, 22.5], size: 10, min-size: 8, align: center, valign: middle}
  hostile-back:
    background: corpse-35
    elements:
      - {polygon: [22, 27, 17], corners: 12, star: 0.8, fill: orange+20}
      - {icon: pitchfork, box: [12, 17, 20, 20]}
      - {text: "Hostile\nVillagers", box: [4, 47, 36, 15], font: serif, bold: true, size: 16, colour: parchment, align: center}

  aid:
    background: parchment
    elements:
      - {text: Your turn, box: [4.5, 4, 86, 8], font: serif, bold: true, size: 16, colour: accent}
      - text: |
          1. **Regain** each roaming monster: roll at least {regain} + its level on two dice. If not, it roams again.
          2. **Travel** 1 to {stride} locations along the arrows, skipping the Fields, and visit.
          3. **At night** you may let each of your monsters out once: roll at least {control} − its level on two dice. Success: it visits any location. Failure: roll one die; it roams there, does the harm and eats Assistants.

          **Visits.** Market: {market-animals} animals. Fields: 1 to {highest-wolf} a wolf, otherwise a horse. Research: take up to {research-picks} upgrades (hold {hand-limit} at most), or deal a new top row. Laboratory: one animal makes a monster; an upgrade costs its three strands, and the large middle one must match.

          **Harm.** Fields: {field-corpses} corpses. Laboratory: a random player loses {lab-meal} resources.

          **The Villager** moves 1 for each monster that is created, upgraded or let out, and at dawn. On an orange star, draw a Hostile Villager card. On the End space, finish the round.

          **Score** each monster at home: 1 + the level of every upgrade in it. Add the points for your seat.
        box: [4.5, 12, 86, 95]
        bullet: •
        size: 10
      - each: resource
        at: [10, 114.5]
        step: [15, 0]
        elements:
          - {use: strand, scale: 0.8, with: {kind: "{id}"}}
          - {text: "{name}", box: [-8, 7, 16, 5], size: 9, align: center}
