# Heads are about 12 mm across, buildings about 36 mm, and people and monsters about 40 mm high.
faces:
  eyes: [{circle: [-1.7, -0.6, 0.6], fill: ink}, {circle: [1.7, -0.6, 0.6], fill: ink}]
  sheep-head:
    - {repeat: 8, turn: 45, elements: [{circle: [0, -3.6, 2.1], fill: white, stroke: ink, line: 0.3}]}
    - {circle: [0, 0, 4], fill: white}
    - {path: M-2.5 -1.5 L-6 0 L-2.6 0.6 Z M2.5 -1.5 L6 0 L2.6 0.6 Z, fill: "#cdbba6", stroke: ink, line: 0.3}
    - {circle: [0, 0.8, 2.9, 3.5], fill: "#e8dac8", stroke: ink, line: 0.3}
    - {use: eyes, scale: 0.8}
    - {path: M-0.8 2 L0 2.7 L0.8 2, line: 0.35}
  pig-head:
    - {path: M-4.5 -1.5 L-4.8 -5.3 L-1.3 -4 Z M4.5 -1.5 L4.8 -5.3 L1.3 -4 Z, fill: pig-18, stroke: ink, line: 0.3}
    - {circle: [0, 0.3, 5, 4.6], fill: pig+25, stroke: ink, line: 0.3}
    - {circle: [0, 1.9, 2.4, 1.7], fill: pig-18, stroke: ink, line: 0.3}
    - {use: eyes, at: [0, -0.6]}
    - {use: eyes, at: [0, 2.3], scale: 0.55}
  cow-head:
    - {path: M-2.5 -3 Q-5.5 -3 -5 -6 Q-4 -4.3 -1.5 -4.3 Z M2.5 -3 Q5.5 -3 5 -6 Q4 -4.3 1.5 -4.3 Z M-3 -2.5 L-6.3 -1 L-3 0 Z M3 -2.5 L6.3 -1 L3 0 Z, fill: parchment, stroke: ink, line: 0.3}
    - {rect: [-3.6, -4.4, 7.2, 8], radius: 2.8, fill: white, stroke: ink, line: 0.3}
    - {path: M0.5 -4.3 Q3.6 -4.3 3.5 -1.5 Q1 -1.2 0.5 -4.3 Z, fill: cow}
    - {circle: [0, 3, 4, 2.4], fill: pig+20, stroke: ink, line: 0.3}
    - {use: eyes}
    - {use: eyes, at: [0, 3.3], scale: 0.7}
  wolf-head:
    - {path: M-4.4 -6 L-1.3 -3.4 H1.3 L4.4 -6 L4.4 -1 L5.8 1 L2 3.4 L0 6 L-2 3.4 L-5.8 1 L-4.4 -1 Z, fill: "#8d8f98", stroke: ink, line: 0.3}
    - {path: M0 0 L2 3.2 L0 5.6 L-2 3.2 Z M-3.3 -1.4 L-0.8 -0.2 L-2.6 0.4 Z M3.3 -1.4 L0.8 -0.2 L2.6 0.4 Z, fill: white}
    - {circle: [0, 3.8, 0.9], fill: ink}
    - {use: eyes, at: [0, 0.3], scale: [1.15, 0.7]}
  horse-head:
    - {path: M1 -5 C5 -4 6 1 5 4.5 L3 4.5 Z, fill: ink}
    - {path: M0 -6.3 L1.2 -4.4 C4 -2.5 4 2 3.6 5 H-1.2 L-0.3 1 L-3.8 2.6 C-5.6 2.8 -6.2 0.8 -5.2 -0.2 L-1.3 -4.2 Z, fill: horse+55, stroke: ink, line: 0.3}
    - {circle: [-1, -2, 0.6], fill: ink}
    - {circle: [-4.5, 0.9, 0.4], fill: ink}
  corpse-head:
    - {path: M-2.5 5 V2.8 C-7 0.5 -5 -5.3 0 -5.3 C5 -5.3 7 0.5 2.5 2.8 V5 Z, fill: white, stroke: ink, line: 0.3}
    - {use: eyes, at: [0, 0.5], scale: [1.2, 2]}
    - {path: M-0.8 3.3 V5 M0.8 3.3 V5, line: 0.3}
  strand:
    - {circle: [0, 0, 7.3], fill: "{kind}", stroke: ink, line: 0.4}
    - {use: "{kind}-head"}

  scientist:
    - {path: M-10 20 L-7 -2 C-4 -9 9 -10 10 0 L11 20 Z, fill: "{id}", stroke: ink, line: 0.7}
    - {circle: [-1, -9, 8], fill: "{id}-20", stroke: ink, line: 0.7}
    - {circle: [-2, -8, 5.6], fill: "#f0d0ac", stroke: ink, line: 0.5}
    - {circle: [-4.5, -9, 2.3], fill: white, stroke: ink, line: 0.8}
    - {circle: [0.7, -9, 2.8], fill: white, stroke: ink, line: 0.8}
    - {use: eyes, at: [-2, -8.3], scale: 1.5}
    - {path: M-4.5 -4.8 Q-2 -3 0.5 -4.8, line: 0.5}
    - {path: M-11 -1 H-8 V3 L-5 10 H-14 L-11 3 Z, fill: potion, stroke: ink, line: 0.6}
    - {icon: "{badge}", box: [-2, 4, 11, 11], fill: white}
  beast:
    - {path: M-8 6 V18 M-2 7 V18 M8 7 V18 M13 5 V18, line: 3}
    - {path: M15 -2 C22 -8 23 2 19 0 C17 -2 21 -6 22 -7, stroke: pig-25, line: 1.2}
    - {path: M2 -7 L6 -19 L9 -13 L14 -16 L13 -10 L17 -10 L10 -4 Z, fill: accent+35, stroke: ink, line: 0.6}
    - {repeat: 9, at: [3, 1], scale: [1.35, 0.9], turn: 40, elements: [{circle: [0, -7, 3.6], fill: "{coat}", stroke: ink, line: 0.5}]}
    - {circle: [3, 1, 11, 7.3], fill: "{coat}"}
    - {path: M4 -6 V8 M2 -3 H6 M2 1 H6 M2 5 H6, line: 0.6}
    - {use: "{head}-head", at: [-11, -7], scale: 1.6}
  beast-1: [{use: beast, with: {head: horse}}]
  beast-2: [{use: beast, with: {head: pig}}]
  beast-3: [{use: beast, with: {head: wolf}}]
  helix:
    - repeat: "{turns}"
      step: [16, 0]
      elements:
        - {path: M2 -2.4 V2.4 M4 -3.4 V3.4 M6 -2.4 V2.4 M10 -2.4 V2.4 M12 -3.4 V3.4 M14 -2.4 V2.4, stroke: "{rungs}", line: 0.5}
        - {path: M0 0 Q4 -8 8 0 T16 0 M0 0 Q4 8 8 0 T16 0, stroke: "{rungs}", line: 0.9}

  laboratory-art:
    - {path: M-10 15 L-8 -8 H8 L10 15 Z, fill: "#b9b2c4", stroke: ink, line: 0.5}
    - {path: M-11 -8 L0 -20 L11 -8 Z, fill: accent, stroke: ink, line: 0.5}
    - {path: M-3 2 V-2 A3 3 0 0 1 3 -2 V2 Z, fill: potion, stroke: ink, line: 0.5}
    - {path: M-3.5 15 V9 A3.5 3.5 0 0 1 3.5 9 V15 Z, fill: horse, stroke: ink, line: 0.5}
    - {path: M15 -20 L9 -14 H13 L8 -9, stroke: wolf-15, line: 1}
  stall:
    - {path: M-13 -7 V15 M13 -7 V15, stroke: horse, line: 1.5}
    - {use: "{id}-head", at: [0, 1], scale: 1.35}
    - {rect: [-15, 8, 30, 7], fill: horse+30, stroke: ink, line: 0.5}
    - {path: M-13 -16 H13 L16 -8 H-16 Z, fill: white, stroke: ink, line: 0.5}
    - {path: M-13 -16 h5.2 L-9.6 -8 H-16 Z M-2.6 -16 h5.2 L3.2 -8 H-3.2 Z M7.8 -16 H13 L16 -8 H9.6 Z, fill: corpse, stroke: ink, line: 0.3}
  sheep-art: [{use: stall}]
  pig-art: [{use: stall}]
  cow-art: [{use: stall}]
  fields-art:
    - {path: M-17 15 V4 Q-4 -6 17 4 V15 Z, fill: wolf+25, stroke: ink, line: 0.5}
    - {path: M-12 14 L-8 2 M-4 14 L-3 1 M4 14 L3 1 M12 14 L9 3, stroke: horse+20, line: 0.6}
    - {use: wolf-head, at: [-8, -7], scale: 1.2}
    - {use: horse-head, at: [8, -7], scale: 1.2}
  graveyard-art:
    - {path: M-17 15 Q0 4 17 15 Z, fill: grass-30}
    - {path: M-14 13 V0 A5.5 5.5 0 0 1 -3 0 V13 Z M6 12 V-4 H2 V-8 H6 V-13 H10 V-8 H14 V-4 H10 V12 Z, fill: "#bfc2c7", stroke: ink, line: 0.5}
    - {use: corpse-head, at: [-8.5, 3], scale: 0.65}
  research-art:
    - {path: M0 12 Q-8 8 -16 11 V-6 Q-8 -9 0 -5 Q8 -9 16 -6 V11 Q8 8 0 12 V-5, fill: white, stroke: ink, line: 0.6}
    - {use: helix, at: [-14, 2], scale: 0.58, with: {turns: 3, rungs: accent}}
    - {path: M6 -4 Q8 -16 17 -19 Q15 -9 6 -4 Z, fill: potion, stroke: ink, line: 0.5}
  build-art:
    - {repeat: 4, at: [-16, 9], step: [8, 0], elements: [{rect: [0, 0, 8, 5], fill: orange-12, stroke: ink, line: 0.4}]}
    - {repeat: 3, at: [-12, 4], step: [8, 0], elements: [{rect: [0, 0, 8, 5], fill: orange, stroke: ink, line: 0.4}]}
    - {rect: [-8, -1, 8, 5], fill: orange-12, stroke: ink, line: 0.4}
    - {icon: hammer, box: [-1, -17, 17, 17]}
  tree:
    - {path: M0 0 V7, stroke: horse, line: 1.6}
    - {path: M-6 3 L0 -11 L6 3 Z, fill: grass-40, stroke: ink, line: 0.3}
