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
    background: sea+80
    elements:
      - {polygon: [0, 0, 301], at: [287, 262], rotate: 30, fill: sea+35}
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
          - {text: "{id}", box: [-5, -8.6, 10, 2.6], size: 6, colour: ink+25, align: center, unless: {tags: blocked}}
      - repeat: 6
        at: [287, 262]
        turn: 60
        elements:
          - {repeat: 14, step: [20, 0], elements: [{path: M10 -5.77 L20 -11.55 L30 -5.77, stroke: accent, line: 1}]}
      - {use: region-name, at: [509.7, 390.6], rotate: -60, with: {number: 1}}
      - {use: region-name, at: [287, 519], with: {number: 2}}
      - {use: region-name, at: [64.3, 390.6], rotate: 60, with: {number: 3}}
      - {use: region-name, at: [64.3, 133.4], rotate: -60, with: {number: 4}}
      - {use: region-name, at: [287, 5], with: {number: 5}}
      - {use: region-name, at: [509.7, 133.4], rotate: 60, with: {number: 6}}
      - {text: "{game.name}", box: [8, 8, 84, 56], font: hand, size: 72, leading: 0.95, colour: accent}
      - {use: compass, at: [527, 42], scale: 1.15}
      - {text: "A human who runs tries these hexes in order.", box: [522, 76, 46, 16], size: 11, align: center}
  region-name: [{text: "Region {number}", box: [-20, -3.5, 40, 7], font: heavy, size: 14, align: center, valign: middle}]
  # The order in which a human tries the hexes around it.
  compass:
    - {use: hex, with: {ground: region-1}}
    - {use: person, scale: 1.3, with: {shirt: red}}
    - {use: compass-hex, at: [20, 0], with: {number: 1, way: east}}
    - {use: compass-hex, at: [10, 17.32], with: {number: 2, way: south-east}}
    - {use: compass-hex, at: [-10, 17.32], with: {number: 3, way: south-west}}
    - {use: compass-hex, at: [-20, 0], with: {number: 4, way: west}}
    - {use: compass-hex, at: [-10, -17.32], with: {number: 5, way: north-west}}
    - {use: compass-hex, at: [10, -17.32], with: {number: 6, way: north-east}}
  compass-hex:
    - {use: hex, with: {ground: white}}
    - {text: "{number}", box: [-5, -8, 10, 9], font: heavy, size: 19, colour: accent, align: center, valign: middle}
    - {text: "{way}", box: [-10, 1, 20, 5], size: 9.5, align: center}

  round-track:
    background: paper
    elements:
      - {text: Rounds, box: [5, 2, 28, 15], font: hand, size: 30, colour: accent, valign: middle}
      - {use: last-rounds}
      - each: rounds
        elements:
          - {rect: [-8.3, -9.6, 16.6, 19.2], radius: 1.5, fill: white, stroke: accent}
          - {text: "{number}", box: [-6, -6, 12, 12], font: heavy, size: 14, align: center, valign: middle}
  last-rounds:
    - text: >-
        The **end marker** starts on {round-limit}. When no human is left on the island (living, dead or held), put it
        **{last-rounds} spaces ahead of the round marker**, but never beyond {round-limit}. It moves only once. The game is over when you have played the round that has the end marker.
      box: [34, 2, 149, 15]
      size: 10
      valign: middle
  round-marker:
    background: "#ffd98a"
    elements:
      - {use: volcano, at: [8, 3.3], scale: 0.22}
      - {text: Round, box: [1, 4.8, 14, 3.2], size: 8, bold: true, align: center}
  end-marker:
    background: white
    elements:
      - {icon: flag-checkered, box: [1, 1.2, 6.6, 6.6], fill: red-20}
      - {text: End, box: [7.5, 1, 7.5, 7], size: 9, bold: true, valign: middle}

  alive:
    background: white
    elements: [{use: person, at: [6.5, 6.6], with: {shirt: red}}]
  dead:
    background: grey+25
    elements: [{icon: skull-crossbones, box: [2, 2, 9, 9]}]
  web:
    background: sea+70
    elements: [{use: spinneret-art, at: [5.5, 5.5], scale: 0.68}]
  egg:
    background: "{colour}"
    elements:
      - {use: ovipositor-art, at: [6.5, 6.6], scale: 0.78}
      - {icon: "{badge}", box: [4.4, 7, 4.2, 4.2]}
  head:
    background: "{colour}+75"
    elements:
      - {use: face, at: [6.3, 8.37], scale: 0.8}
      - {path: M11.2 5.2 L14.2 8.37 L11.2 11.54 L12.2 8.37 Z, fill: ink}
  body:
    background: "{colour}"
    elements: [{use: hide, at: [9, 10.39]}]
  small-body:
    background: "{colour}"
    elements: [{use: hide, at: [6.5, 6.5], scale: 0.68}]
  hide:
    - {polygon: [0, 0, 7.8], corners: 12, star: 0.8, fill: "{colour}-14", stroke: grey-35, line: 0.5}
    - {icon: "{badge}", box: [-4.2, -4.2, 8.4, 8.4], fill: "{on}"}
  place:
    - {polygon: [0, 0, 9.75], stroke: "{colour}-8", line: 1.1}
    - {icon: "{badge}", box: [-3, -3, 6, 6], fill: ink+25}
  base:
    background: "{colour}+70"
    elements: [{use: place, at: [9, 10.39]}]
  giant-base:
    background: "{colour}+70"
    elements:
      - {use: place, at: [29, 27.75]}
      - {repeat: 6, at: [29, 27.75], turn: 60, elements: [{use: place, at: [20, 0]}]}
  # Two snips make three fingers, which grip the edge of a base.
  snips:
    - {rect: [0, 3, "{depth}", 4], fill: "{finger}"}
    - {path: "M0 3 H{depth} M0 7 H{depth}", mark: cut}
  clip:
    background: white
    elements:
      - {rect: [8, 0, 2, 10], fill: lava}
      - {repeat: 2, at: [9, 5], turn: 180, elements: [{use: snips, at: [-9, -5], with: {depth: 8, finger: "#ffd98a"}}]}
  short-link:
    background: flesh+70
    elements:
      - {rect: [22.5, 0, 13, 10], fill: flesh-20}
      - {text: 2 or 3, box: [22.5, 1, 13, 8], size: 9, bold: true, align: center, valign: middle}
      - {repeat: 2, at: [29, 5], turn: 180, elements: [{use: snips, at: [-29, -5], with: {depth: 22.5, finger: flesh}}]}
  long-link:
    background: flesh+70
    elements:
      - {rect: [25, 0, 48, 10], fill: flesh-20}
      - {text: 4 or 5, box: [42, 1, 14, 8], size: 9, bold: true, align: center, valign: middle}
      - repeat: 2
        at: [49, 5]
        turn: 180
        elements:
          - {repeat: 4, at: [-21, 0], step: [3.6, 0], elements: [{path: M0 -4 Q-2 0 0 4, stroke: flesh-55, line: 0.4}]}
          - {use: snips, at: [-49, -5], with: {depth: 25, finger: flesh}}
  # Neutral, so that the base under it gives the only colour.
  part:
    background: paper
    elements:
      - {rect: [0, 0, 13, 13], fill: paper-14, when: {size: 2}}
      - {use: "{kind}-art", at: [6.5, 4.4], scale: 0.45, when: {size: 1}}
      - {use: "{kind}-art", at: [7.8, 4.1], scale: 0.41, when: {size: 2}}
      - {icon: numeric-2-box, box: [0.1, 0.1, 4.4, 4.4], when: {size: 2}}
      - {text: "{name}", box: [1, 7.4, 11, 4.6], size: 6.5, bold: true, leading: 0.92, align: center, valign: middle}

  card:
    background: paper
    elements:
      - {path: M0 0 H44 V13 Q33 15 22 13 T0 13 Z, fill: accent}
      - {circle: [7.5, 7.3, 4.6], fill: "#ffd98a"}
      - {text: "{level}", box: [3, 2.8, 9, 9], font: heavy, size: 18, align: center, valign: middle}
      - {text: "{name}", box: [13, 3, 27.5, 7.8], font: heavy, size: 11.5, leading: 1, colour: white, valign: middle}
      - {polygon: [22, 26.5, 12], fill: white, stroke: ink, line: 0.4}
      - {use: "{kind}-art", at: [22, 26.5], scale: 1.2}
      - {text: "{text}", box: [3.5, 39.5, 37, 21.3], size: 9.5, min-size: 8.5, leading: 1.12, align: center, valign: middle}
      - {text: "Level {level} · Size {size}", box: [3.5, 61.3, 37, 4], size: 8, italic: true, align: center}
  card-back:
    background: accent
    elements:
      - {polygon: [22, 27, 18], fill: "#ffd98a"}
      - {use: volcano, at: [22, 28], scale: 1.3}
      - {text: Growth, box: [4, 48, 36, 15], font: hand, size: 36, colour: white, align: center, valign: middle}
  die:
    background: paper
    elements: [{icon: "dice-{value}", box: [-1, -1, 18, 18], fill: accent}]
