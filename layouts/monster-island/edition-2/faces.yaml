faces:
  cover:
    size: 186x104
    background: "#ffd98a"
    elements:
      - {circle: [162, 34, 17], fill: lava+45}
      - {rect: [0, 78, 186, 26], fill: sea}
      - {path: M6 92 C12 72 60 74 100 74 S176 70 183 88 C170 103 30 103 6 92 Z, fill: beach, stroke: ink, line: 0.4}
      - {use: volcano, at: [153, 62], scale: 2.7}
      - {use: palm, at: [170, 80], scale: 2.2}
      - {use: tail-art, at: [25, 70], scale: [-2.4, 2.4]}
      - {use: claw-art, at: [78, 76], rotate: 80, scale: 1.7}
      - {use: tentacle-art, at: [48, 55], scale: 1.8}
      - {use: neck-art, at: [76, 59], rotate: 25, scale: 2}
      - {circle: [55, 76, 19, 14], fill: green, stroke: ink, line: 1}
      - {repeat: 3, at: [46, 74], step: [9, 2], elements: [{circle: [0, 0, 2.4], fill: green-25}]}
      - {use: face, at: [94, 54], rotate: 28, scale: 2.3, with: {colour: green, badge: leaf, on: ink}}
      - {use: person, at: [118, 82], scale: 1.7, with: {shirt: red}}
      - {use: person, at: [134, 86], scale: [-1.7, 1.7], with: {shirt: sea}}
      - {text: Monster Island, box: [7, 2, 140, 36], font: hand, size: 90, colour: accent-30, stroke: accent-30, line: 0.35, valign: middle}

  hex: [{polygon: [0, 0, 11.547], fill: "{ground}", stroke: ink+55, line: 0.25}]
  speckles: [{repeat: 7, rotate: 55, turn: 41.5, elements: [{circle: [0, -7.6, 0.38], fill: beach-56}]}]
  board:
    background: sea
    elements:
      - {polygon: [0, 0, 301], at: [310, 268.5], rotate: 30, fill: sea+45}
      - each: island
        elements:
          - {use: hex, with: {ground: "region-{sector}"}, unless: {tags: [beach, blocked]}}
          - {use: hex, with: {ground: beach}, when: {ring: [12, 13], sector: [1, 3, 5]}}
          - {use: hex, with: {ground: beach+45}, when: {ring: [12, 13], sector: [2, 4, 6]}}
          - {use: hex, with: {ground: beach-14}, when: {tags: coast, sector: [1, 3, 5]}}
          - {use: hex, with: {ground: beach-5}, when: {tags: coast, sector: [2, 4, 6]}}
          - {use: speckles, when: {tags: beach}}
          - {use: hex, with: {ground: "#57504b"}, when: {tags: blocked}}
          - {use: mountain, when: {tags: blocked}, unless: {ring: 0}}
          - {use: volcano, when: {ring: 0}}
          - {use: palm, at: [0, 1], when: {ring: [3, 8, 11, 13], along: [1, 4, 9]}}
          - {use: hut, at: [0, 1], when: {ring: [4, 7], along: [3, 5]}}
          - {text: "{sector}", box: [-5, -3, 10, 9], font: heavy, size: 17, colour: accent, align: center, valign: middle, when: {along: 0, ring: [2, 6, 10, 14]}}
          - {circle: [0, 1.5, 5.2], stroke: accent, line: 0.4, dash: [0.1, 1.2], when: {along: 0}, unless: {ring: 0}}
          - {text: "{id}", box: [-5, -8.6, 10, 2.6], size: 6, colour: ink+25, align: center, unless: {tags: blocked}}

  round-track:
    background: paper
    elements:
      - {text: Rounds, box: [5, 3, 30, 10], font: hand, size: 26, colour: accent, valign: middle}
      - {text: "The game ends after round {round-limit}, or {last-rounds} rounds after the island is empty of humans.", box: [30, 3, 153, 10], size: 10, valign: middle}
      - each: rounds
        elements:
          - {circle: [0, 0, 5], fill: white, stroke: accent}
          - {text: "{number}", box: [-4, -4, 8, 8], size: 10, align: center, valign: middle}
  round-marker:
    background: "#ffd98a"
    elements: [{use: volcano, at: [5, 5.2], scale: 0.4}]

  alive:
    background: white
    elements: [{use: person, at: [6.5, 6.6], with: {shirt: red}}]
  dead:
    background: grey+25
    elements: [{icon: skull-crossbones, box: [2, 2, 9, 9]}]
  web:
    background: sea+70
    elements: [{use: spinneret-art, at: [6.5, 6.5], scale: 0.85}]
  egg:
    background: "{colour}"
    elements:
      - {use: ovipositor-art, at: [6.5, 6.6], scale: 0.78}
      - {icon: "{badge}", box: [4.4, 7, 4.2, 4.2]}
  head:
    background: "{colour}+60"
    elements: [{use: face, at: [8, 8]}]
  body:
    background: "{colour}+50"
    elements:
      - when: {size: 2}
        group:
          - {polygon: [9.5, 10.97, 12], fill: "{colour}"}
          - {polygon: [9.5, 10.97, 7.8], corners: 12, star: 0.8, fill: "{colour}-14", stroke: grey-35, line: 0.5}
          - {icon: "{badge}", box: [5, 6.47, 9, 9], fill: "{on}"}
      - when: {size: 1}
        group:
          - {circle: [9.5, 10.97, 5.6], fill: "{colour}", stroke: ink, line: 0.6}
          - {icon: "{badge}", box: [6.5, 7.97, 6, 6], fill: "{on}"}
  base:
    background: "{colour}"
    elements:
      - {repeat: 2, at: [9.75, 11.26], turn: 180, elements: [{icon: "{badge}", box: [-1.5, -10.4, 3, 3], fill: "{on}"}]}
      - {icon: plus, box: [6.75, 8.26, 6, 6], fill: "{on}"}
  # Neutral, so that the base under it gives the only colour.
  part:
    background: paper
    elements:
      - {rect: [0, 0, 14.5, 14.5], fill: paper-14, when: {size: 2}}
      - {use: "{kind}-art", at: [7.25, 5], scale: 0.53, when: {size: 1}}
      - {use: "{kind}-art", at: [8.2, 4.6], scale: 0.46, when: {size: 2}}
      - {icon: numeric-2-box, box: [0.1, 0.1, 4.4, 4.4], when: {size: 2}}
      - {text: "{name}", box: [1.1, 8.9, 12.3, 4.6], size: 6.5, bold: true, leading: 0.92, align: center, valign: middle}

  card:
    background: paper
    elements:
      - {path: M0 0 H44 V12 Q33 15 22 12 T0 12 Z, fill: accent}
      - {circle: [7.5, 7.3, 4.6], fill: "#ffd98a"}
      - {text: "{level}", box: [3, 2.8, 9, 9], font: heavy, size: 18, align: center, valign: middle}
      - {text: "{name}", box: [13, 3, 27.5, 8.6], font: heavy, size: 11.5, leading: 1, colour: white, valign: middle}
      - {polygon: [22, 28, 13.5], fill: white, stroke: ink, line: 0.4}
      - {use: "{kind}-art", at: [22, 28], scale: 1.35}
      - {text: "{text}", box: [3.5, 43, 37, 17.5], size: 9.5, min-size: 8, align: center, valign: middle}
      - {text: "Level {level} · size {size}", box: [3.5, 61.3, 37, 4], size: 8, italic: true, align: center}
  card-back:
    background: accent
    elements:
      - {polygon: [22, 27, 18], fill: "#ffd98a"}
      - {use: volcano, at: [22, 28], scale: 1.3}
      - {text: Growth, box: [4, 48, 36, 15], font: hand, size: 36, colour: white, align: center, valign: middle}
  die:
    background: paper
    elements: [{icon: "dice-{value}", box: [-1, -1, 18, 18], fill: accent}]

  aid-steps:
    elements:
      - {text: Your turn, box: [4.5, 2, 86, 10], font: hand, size: 26, colour: accent, valign: middle}
      - text: |
          Your eggs hatch first. Then:
          1. **Draw** a card, if you hold fewer than {hand-limit}.
          2. **Add** a small piece to your pile.
          3. **Grow,** if you wish: add pieces, and play cards by discarding as many levels. That ends your turn.
          4. **Move** up to {movement} hexes; turning 60° about the head costs one. Then use each neck, limb and tail once, and face your head any way. Crossed humans die.
          5. **Attack** with each part, and with the head: strength {head-attack}, or {giant-attack} with {giant-pieces} pieces. More than its size destroys a piece; one next to you wins {spoils} of its humans. Reduce it to its head, or hit a bare head, to win all.
          6. **Eat** one human in front of the head.
          7. **Discard** a card, if you wish.
          **After each round,** humans next to a monster run one hex. **{humans-to-win} humans** win at once. Otherwise score **{human-points}** a human, and **{level-points}** for each level of your parts.
        box: [4.5, 12.5, 86, 74.5]
        bullet: •
        size: 10
        min-size: 9
  aid:
    background: paper
    elements:
      - {use: aid-steps}
      - at: [11, 94]
        group:
          - {piece: body/green-small, scale: 0.6}
          - {piece: body/green-large, at: [15, 0], scale: 0.6}
          - {piece: base/green, at: [31, 0], scale: 0.6}
          - {rect: [26.65, -4.35, 8.7, 8.7], fill: paper, stroke: ink, line: 0.15}
          - {use: claw-art, at: [31, 0], scale: 0.45}
          - {piece: head/green, at: [47, 0], scale: 0.7}
          - {piece: human, at: [63, 0], scale: 0.8}
          - {piece: human, side: back, at: [74, 0], scale: 0.8}
          - {text: Size 1, box: [-7, 7, 14, 4], size: 8, align: center}
          - {text: Size 2, box: [8, 7, 14, 4], size: 8, align: center}
          - {text: Your part, box: [23, 7, 16, 4], size: 8, align: center}
          - {text: Head, box: [40, 7, 14, 4], size: 8, align: center}
          - {text: "Alive, dead", box: [58.5, 7, 20, 4], size: 8, align: center}
      - {rect: [4.5, 109, 13, 13], radius: 2, fill: "#57504b"}
      - {use: mountain, at: [11, 115.5], scale: 0.6}
      - {text: "Mountains and the volcano are impassable. The sand is speckled. A part marked 2 has size 2. Dotted circles mark the first line of each region.", box: [20, 106.5, 71, 18], size: 9, valign: middle}
