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

  # A step of the kit's guide is one of these pictures, above its words from steps.yaml.
  step:
    - {use: "{step}-picture"}
    - each: steps
      where: {id: "{step}"}
      elements:
        - {text: "{title}", box: [4, 36, 83, 5], font: heavy, size: 10.5}
        - {text: "{words}", box: [4, 41, 83, 16], size: 9.5, min-size: 9, leading: 1.12}
  then: [{path: M-3.5 0 H3.5 M1 -2.2 L3.5 0 L1 2.2, stroke: ink+25, line: 0.7}]
  slanted-tray:
    - {path: M-25 9.5 H25 V13 H-25 Z, fill: accent+35, stroke: ink}
    - {piece: tray, scale: [0.3, 0.1]}
  pin: [{path: M-3 0 Q0 -3.5 3 0 Z M-0.6 0 V5 H0.6 V0 Z, fill: yellow-15, stroke: ink}]
  upright-plunger:
    - {path: M0 0 V7, stroke: ink, line: 2.8}
    - {path: M0 0 V7, stroke: wood+55, line: 1.8}
    - {group: [{piece: plunger}], clip: M-16 0 H16 V63 H-16 Z, at: [0, -62]}
  holes-picture:
    size: 91x36
    elements:
      - {piece: board, at: [25, 19], scale: 0.145}
      - {piece: turntable, at: [53, 19], scale: 0.135}
      - {piece: tray, at: [77.5, 19], scale: 0.125}
  tray-picture:
    size: 91x36
    elements:
      - {path: M13 16 H31 M13 16 H9 M31 16 H35, line: 0.9}
      - {path: M8 18 Q8 23 12 23 M10.3 21.2 L12 23 L10 24.5 M36 18 Q36 23 32 23 M33.7 21.2 L32 23 L34 24.5, stroke: accent, line: 0.5}
      - {path: M13 16 V21 M31 16 V21, line: 0.5, dash: [0.8, 0.9]}
      - {use: slanted-tray, at: [64, 17], scale: 0.92}
  prop-picture:
    size: 91x36
    elements:
      - {piece: prop, at: [28, 13], scale: 0.18}
      - {path: M20 21 H34 L38 25 H24 Z, fill: wood-15, stroke: ink}
      - {path: M20 21 L24 25 H38 V29 H24 L20 25 Z M24 25 V29, fill: wood+30, stroke: ink}
      - {use: then, at: [50, 19]}
      - {rect: [58, 3.5, 26.6, 30.4], fill: wood+45, stroke: wood-35, line: 0.9}
      - {each: toilets, at: [56.1, 3.5], scale: 0.16, elements: [{circle: [0, 0, 9], fill: white, stroke: ink, line: 1}]}
      - {rect: [69.9, 12.2, 2.8, 1.4], fill: white, stroke: ink, line: 0.16}
      - {rect: [68, 15.4, 6.6, 6.6], stroke: accent, line: 0.9}
      - {circle: [71.3, 18.7, 0.5], fill: ink}
  pads-picture:
    size: 91x36
    elements:
      - {piece: tray, at: [28, 19], scale: 0.16}
      - {use: four-pads, at: [28, 19], scale: 0.16}
      - {use: then, at: [48, 19]}
      - {rect: [56.7, 3.8, 26.6, 30.4], fill: accent+45, stroke: ink, line: 0.1}
      - {use: four-pads, at: [70, 19], scale: 0.16}
      - {piece: turntable, at: [70, 19], scale: 0.16}
  pin-picture:
    size: 91x36
    elements:
      - {use: slanted-tray, at: [32, 25.5], scale: 0.7}
      - {piece: turntable, at: [32, 20.5], scale: [0.21, 0.06]}
      - at: [12, 6.8]
        scale: [0.21, 0.055]
        group:
          - {rect: [0, 0, 190, 190], fill: tile, stroke: ink, line: 1.5}
          - {each: toilets, elements: [{circle: [0, 0, 11], fill: "{colour}"}]}
      - {use: pin, at: [32, 5], scale: 0.8}
      - {path: M60 22 V27 M84 22 V27 M69 22 V27 M75 22 V27, stroke: accent, line: 0.8}
      - {path: M60 22 H84, stroke: accent, line: 0.9}
      - {path: M64.5 20.6 H79.5, stroke: water-15, line: 1.2}
      - {path: M60.2 20.6 H62.5 M81.5 20.6 H83.8, stroke: wood, line: 1.2}
      - {path: M58 19.2 H86, stroke: ink+35, line: 1.1}
      - {path: M72 17.8 V23.3 M70.3 23.3 H73.7 M70.8 18 H73.2, stroke: yellow-30, line: 0.8}
      - {use: green-monster, at: [80, 13], scale: 0.27}
      - {text: From the side, box: [56, 28.5, 32, 5], size: 8, italic: true, align: center}
  plunger-picture:
    size: 91x36
    elements:
      - {piece: plunger, at: [31, 19], rotate: 90, scale: 0.33}
      - {use: then, at: [59, 19]}
      - {use: upright-plunger, at: [74, 30], scale: 0.42}
  push-picture:
    size: 91x36
    elements:
      - {rect: [16, 17, 62, 17], radius: 3, fill: tile}
      - {path: M33 29 Q46 26.5 59 29, stroke: ink, line: 6.6}
      - {path: M33 29 Q46 26.5 59 29, stroke: accent+55, line: 5.8}
      - {circle: [33, 29, 2.5], fill: ink}
      - {circle: [59, 29, 2.5], fill: ink}
      - {icon: arrow, box: [42, 16, 9, 9], fill: accent}
      - {use: upright-plunger, at: [33, 26.5], scale: 0.38}
  flat-picture:
    size: 91x36
    elements:
      - {piece: flat-disc, at: [28, 19], scale: 0.155}
      - {use: then, at: [49, 19]}
      - {circle: [70, 19, 14.6], fill: yellow+30, stroke: ink, line: 0.2}
      - {piece: flat-board, at: [70, 19], scale: 0.155}
      - {use: pin, at: [70, 17], scale: 0.6}
  flat-push-picture:
    size: 91x36
    elements:
      - {at: [23, 16], scale: 0.8, group: [{use: toilet, with: {colour: red}}, {use: shut, scale: 0.8}]}
      - {at: [45, 16], scale: 0.8, group: [{use: toilet, with: {colour: red}}, {use: open, scale: 0.8}]}
      - {text: closed, box: [11, 26, 24, 5], size: 9.5, italic: true, align: center}
      - {text: open, box: [35, 26, 20, 5], size: 9.5, italic: true, align: center}
      - at: [6, 13]
        scale: 0.8
        clip: M70 -10 H98 V25 H70 Z
        group:
          - {circle: [0, 0, 94], fill: yellow+30, stroke: ink}
          - {repeat: 2, turn: 15, elements: [{circle: [91, 0, 1.45], fill: ink}]}
          - {rect: [60, -20, 28, 60], fill: tile, stroke: ink}
          - {use: pointer}

  step-holes: {size: 91x58, elements: [{use: step, with: {step: holes}}]}
  step-tray: {size: 91x58, elements: [{use: step, with: {step: tray}}]}
  step-prop: {size: 91x58, elements: [{use: step, with: {step: prop}}]}
  step-pads: {size: 91x58, elements: [{use: step, with: {step: pads}}]}
  step-pin: {size: 91x58, elements: [{use: step, with: {step: pin}}]}
  step-plunger: {size: 91x58, elements: [{use: step, with: {step: plunger}}]}
  step-push: {size: 91x58, elements: [{use: step, with: {step: push}}]}
  step-flat: {size: 91x58, elements: [{use: step, with: {step: flat}}]}
  step-flat-push: {size: 91x58, elements: [{use: step, with: {step: flat-push}}]}

  # For the rules.
  sitting-picture:
    size: 91x36
    elements:
      - {at: [15, 16], scale: 0.95, group: [{use: empty-toilet}]}
      - {use: then, at: [30.5, 17]}
      - {at: [46, 16], scale: 0.95, group: [{use: empty-toilet}, {piece: pups}]}
      - {use: then, at: [61.5, 17]}
      - {at: [77, 16], scale: 0.95, group: [{use: empty-toilet}, {use: green-monster, at: [0, -3], scale: 0.56}]}
  empty-toilet: [{use: carpet, with: {colour: red}}, {use: toilet, with: {colour: red}}, {circle: [0, 0, 7], fill: water+25}]
