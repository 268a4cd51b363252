# The pictures. A musician is a face named after its row in cards.csv, drawn about its own centre and 50 mm high.
faces:
  # Icons
  coin-icon:
    size: 10
    elements:
      - {circle: [5, 5, 4.7], fill: gold, stroke: ink, line: 0.45}
      - {circle: [5, 5, 3.7], fill: gold+45, stroke: gold-35, line: 0.3}
  star-icon:
    size: 10
    elements: [{polygon: [5, 5.3, 4.9], corners: 5, star: 0.58, fill: paper, stroke: ink, line: 0.45}]
  drums-icon:
    size: 10
    elements:
      - {circle: [5, 5, 4.75], fill: drums-25, stroke: paper, line: 0.45}
      - {path: M2.3 4.7 V7 C3 8.4 7 8.4 7.7 7 V4.7 Z, fill: white}
      - {circle: [5, 4.7, 2.7, 1.1], fill: drums-25, stroke: white, line: 0.45}
      - {path: M2.8 2 L4.6 4.4 M7.2 2 L5.4 4.4, stroke: white, line: 0.5}
  strings-icon:
    size: 10
    elements:
      - {circle: [5, 5, 4.75], fill: strings-25, stroke: paper, line: 0.45}
      - {icon: guitar-acoustic, box: [1.7, 1.7, 6.6, 6.6], fill: white}
  winds-icon:
    size: 10
    elements:
      - {circle: [5, 5, 4.75], fill: winds-25, stroke: paper, line: 0.45}
      - {icon: trumpet, box: [1.3, 1.3, 7.4, 7.4], fill: white}
  voice-icon:
    size: 10
    elements:
      - {circle: [5, 5, 4.75], fill: voice-25, stroke: paper, line: 0.45}
      - {icon: microphone-variant, box: [1.7, 1.7, 6.6, 6.6], fill: white}
  trio-icon:
    size: 10
    elements:
      - {circle: [5, 2.9, 2.4], fill: drums, stroke: ink}
      - {circle: [2.6, 7.1, 2.4], fill: strings, stroke: ink}
      - {circle: [7.4, 7.1, 2.4], fill: winds, stroke: ink}

  # Scenery
  leaf:
    - {path: M0 0 C1 -3 5 -3.5 8 0 C5 3.5 1 3 0 0 Z, fill: leaf+15, stroke: ink, line: 0.3}
    - {path: M0.5 0 H6, stroke: leaf-40, line: 0.3}
  berry:
    - {repeat: 6, turn: 60, elements: [{circle: [0, -1.25, 0.85], fill: drums+10, stroke: ink, line: 0.2}]}
    - {circle: [0, 0, 0.85], fill: drums+35, stroke: ink, line: 0.2}
  sprig:
    - {use: leaf, rotate: -38}
    - {use: leaf, rotate: 18, scale: 0.85}
    - {use: berry}
  wreath:
    - {circle: [0, 0, 20], fill: accent-45, stroke: gold, line: 0.7}
    - {repeat: 12, turn: 30, elements: [{use: sprig, at: [0, -20.5], rotate: 18, scale: 0.85}]}
  stage:
    - clip: M4 66 V30 C4 19 14 14.5 31.75 14.5 C49.5 14.5 59.5 19 59.5 30 V66 Z
      group:
        - {rect: [4, 14, 55.5, 52], fill: [paper, "{section}+55"], gradient: radial}
        - {repeat: 12, at: [31.75, 40], turn: 30, elements: [{path: M0 0 L-5 -42 H5 Z, fill: white, opacity: 0.3}]}
        - {use: "{id}", at: [31.75, 42], scale: 0.96}
    - {path: M4 66 V30 C4 19 14 14.5 31.75 14.5 C49.5 14.5 59.5 19 59.5 30 V66, stroke: gold, line: 0.6}
    - {use: sprig, at: [6.5, 60.5], rotate: -25, scale: 0.9}
    - {use: sprig, at: [57, 60.5], rotate: 25, scale: [-0.9, 0.9]}
  trunk:
    - {path: M-5 90 C-2 60 -3 30 -6 0 H2 C2 8 3 14 4 18 C8 14 11 8 12 0 H15 C14 12 9 21 4 27 C4 50 4 70 8 90 Z, fill: accent-70}
  lights:
    - {path: M0 2 Q15 12 30 2, stroke: gold-30, line: 0.3}
    - {circle: [15, 8.4, 3], fill: gold, opacity: 0.2}
    - {circle: [15, 8.4, 1.3], fill: gold+40}
    - {circle: [6, 6.4, 1], fill: drums+45}
    - {circle: [24, 6.4, 1], fill: strings+55}
  clearing:
    - {circle: [90, 84, 88, 52], fill: gold, opacity: 0.13}
    - {circle: [90, 88, 70, 44], fill: gold, opacity: 0.16}
    - {use: trunk, at: [6, 0]}
    - {use: trunk, at: [174, 0], scale: [-1, 1]}
    - {repeat: 6, step: [30, 0], elements: [{use: lights}]}
    - {use: bear, at: [25, 62], scale: 1.05, with: {section: strings}}
    - {use: badger, at: [155, 63], with: {section: drums}}
    - {use: hare, at: [58, 66], scale: 0.92, with: {section: strings}}
    - {use: owl, at: [124, 66], scale: 0.88, with: {section: voice}}
    - {use: fox, at: [89, 65], with: {section: winds}}
    - {path: M0 85 Q90 81 180 85 V90 H0 Z, fill: leaf-45}
    - {repeat: 16, at: [2, 86.5], step: [11.5, 0], elements: [{use: sprig, rotate: -12}]}

  # Parts that the musicians share. `fur` is a colour, and the coat has the colour of the section.
  coat:
    - {path: M-15 26 C-16 10 -12 1 0 1 C12 1 16 10 15 26 Z, fill: "{section}+8", stroke: ink, line: 0.6}
    - {path: M-5 1.5 L0 15 L5 1.5 Z, fill: white, stroke: ink, line: 0.4}
    - {path: M0 5.5 L-4 3.5 V7.5 Z M0 5.5 L4 3.5 V7.5 Z, fill: gold, stroke: ink, line: 0.4}
  eye:
    - {circle: [0, 0, 1.35, 1.6], fill: ink}
    - {circle: [0.45, -0.6, 0.5], fill: white}
  eyes:
    - {use: eye, at: [-4.3, -9]}
    - {use: eye, at: [4.3, -9]}
  shut-eyes: [{path: M-6 -9 Q-4.3 -7 -2.6 -9 M6 -9 Q4.3 -7 2.6 -9, stroke: ink, line: 0.65}]
  nose: [{path: M-1.7 -5.6 Q0 -6.5 1.7 -5.6 Q1 -3.7 0 -3.7 Q-1 -3.7 -1.7 -5.6 Z, fill: ink}]
  smile:
    - {use: nose}
    - {path: M0 -4 V-2.6 M-2.8 -2.5 Q-1.4 -0.9 0 -2.6 Q1.4 -0.9 2.8 -2.5, stroke: ink, line: 0.45}
  cheeks:
    - {circle: [-7, -5, 1.7, 1.1], fill: "#f08a8a", opacity: 0.7}
    - {circle: [7, -5, 1.7, 1.1], fill: "#f08a8a", opacity: 0.7}
  head: [{circle: [0, -7.5, 10.5, 9.8], fill: "{fur}", stroke: ink, line: 0.6}]
  round-ear:
    - {circle: [0, 0, 4], fill: "{fur}", stroke: ink, line: 0.5}
    - {circle: [0, 0, 2.3], fill: "#f2b8ae"}
  pointed-ear:
    - {path: M2 -15 Q5 -22 10.5 -24.5 Q12.5 -17 10 -10 Z, fill: "{fur}", stroke: ink, line: 0.6}
    - {path: M5.5 -15.5 Q7 -19.5 9.5 -21 Q10.3 -17 9.3 -13.5 Z, fill: "{fur}-55"}
  pointed-head:
    - {use: pointed-ear}
    - {use: pointed-ear, scale: [-1, 1]}
    - {path: M0 -17 C7 -17 10 -13 11 -9 L14 -5.5 L11.5 -4.8 L12.3 -3 C8 0 4 2 0 2 C-4 2 -8 0 -12.3 -3 L-11.5 -4.8 L-14 -5.5 L-11 -9 C-10 -13 -7 -17 0 -17 Z, fill: "{fur}", stroke: ink, line: 0.6}
    - {path: M0 -4.5 C3 -7.5 8 -7.5 11.3 -3.1 C7 0 4 1.6 0 1.6 C-4 1.6 -7 0 -11.3 -3.1 C-8 -7.5 -3 -7.5 0 -4.5 Z, fill: paper}
  paw: [{circle: [0, 0, 2.3], fill: "{fur}", stroke: ink, line: 0.5}]
  stick:
    - {path: M0 0 L7 -11, stroke: ink, line: 1.4}
    - {path: M0 0 L7 -11, stroke: wood+45, line: 0.6}
    - {circle: [7, -11, 1.5], fill: paper, stroke: ink, line: 0.45}
    - {use: paw}
  viol:
    - {rect: [-0.9, -19, 1.8, 14], fill: ink}
    - {circle: [0, -19.5, 1.5], fill: wood, stroke: ink, line: 0.4}
    - {path: M0 -8 C6 -8 6 -3 4 -2 C2.8 -1 3 1 4.5 1.5 C8 4 6 9 0 9 C-6 9 -8 4 -4.5 1.5 C-3 1 -2.8 -1 -4 -2 C-6 -3 -6 -8 0 -8 Z, fill: [wood+20, wood-20], stroke: ink, line: 0.45}
    - {path: M-2.3 -0.5 Q-1.6 2 -3 4 M2.3 -0.5 Q1.6 2 3 4 M-1.3 2.5 H1.3, stroke: ink, line: 0.4}
    - {path: M-0.9 -9 H0.9 V-2 H-0.9 Z M-1 4 H1 L0 8.5 Z, fill: ink}
    - {path: M-0.35 -18 V4 M0.35 -18 V4, stroke: paper, line: 0.15}

  # The musicians
  frog:
    defaults: {fur: "#86bd4f"}
    elements:
      - {use: coat}
      - {circle: [-6.5, -15, 4.8], fill: "{fur}", stroke: ink, line: 0.6}
      - {circle: [6.5, -15, 4.8], fill: "{fur}", stroke: ink, line: 0.6}
      - {circle: [0, -6, 13, 8.5], fill: "{fur}", stroke: ink, line: 0.6}
      - {circle: [-6.5, -15, 3.2], fill: white, stroke: ink}
      - {circle: [6.5, -15, 3.2], fill: white, stroke: ink}
      - {use: eye, at: [-6, -14.8]}
      - {use: eye, at: [6, -14.8]}
      - {path: M-8 -6 Q0 -4 8 -6 C6 2 -6 2 -8 -6 Z, fill: ink}
      - {circle: [0, -1.5, 3, 1.3], fill: "#f08a8a"}
      - {path: M-11 12 V22 H11 V12 Z, fill: gold, stroke: ink, line: 0.6}
      - {path: M-11 14 L-7 21 L-3.5 15 L0 21 L3.5 15 L7 21 L11 14, stroke: ink, line: 0.45}
      - {circle: [0, 12, 11, 3], fill: paper, stroke: ink, line: 0.6}
      - {use: stick, at: [14, 9]}
      - {use: stick, at: [-14, 9], scale: [-1, 1]}
  hedgehog:
    defaults: {fur: "#efd0a0"}
    elements:
      - {use: coat}
      - {polygon: [0, -9, 16], corners: 20, star: 0.76, fill: "#6e4a32", stroke: ink, line: 0.6}
      - {polygon: [0, -9, 13], corners: 15, star: 0.76, fill: "#96704d"}
      - {path: M0 -12.5 C4 -18 10 -14 9.7 -6 C9 0 4 3 0 3 C-4 3 -9 0 -9.7 -6 C-10 -14 -4 -18 0 -12.5 Z, fill: "{fur}", stroke: ink, line: 0.5}
      - {use: eyes}
      - {use: cheeks}
      - {use: smile}
      - at: [14, 8]
        group:
          - {circle: [0, 0, 7.3], fill: wood, stroke: ink, line: 0.6}
          - {circle: [0, 0, 5.4], fill: paper, stroke: ink, line: 0.4}
          - {repeat: 6, turn: 60, elements: [{circle: [0, -6.8, 1.8, 1.1], fill: gold, stroke: ink, line: 0.35}]}
          - {polygon: [0, 0, 3], corners: 5, star: 0.5, fill: drums}
      - {use: paw, at: [9, 14]}
      - {use: paw, at: [-8, 12]}
  badger:
    defaults: {fur: "#55525e"}
    elements:
      - {use: coat, scale: [1.15, 1]}
      - {use: round-ear, at: [-9, -15], scale: 0.8}
      - {use: round-ear, at: [9, -15], scale: 0.8}
      - {circle: [0, -7.5, 11.5, 9.8], fill: white, stroke: ink, line: 0.6}
      - {path: M-2.3 -17 L-7.5 -15 C-9.5 -9 -7 -4.5 -3 -3.5 C-2 -8 -1.8 -12 -2.3 -17 Z M2.3 -17 L7.5 -15 C9.5 -9 7 -4.5 3 -3.5 C2 -8 1.8 -12 2.3 -17 Z, fill: "{fur}-35"}
      - {circle: [-4.6, -9, 2], fill: white}
      - {circle: [4.6, -9, 2], fill: white}
      - {use: eyes}
      - {use: smile, at: [0, 1.3]}
      - {circle: [0, 16, 12.5], fill: gold, stroke: ink, line: 0.6}
      - {circle: [0, 16, 10.3], fill: paper, stroke: ink, line: 0.4}
      - {use: sprig, at: [-2.5, 13], scale: 0.9}
      - {use: stick, at: [15, 10], scale: 1.15}
      - {use: stick, at: [-15, 10], scale: [-1.15, 1.15]}
  hare:
    defaults: {fur: "#cfa878"}
    elements:
      - {use: coat}
      - {path: M-7 -12 C-12 -22 -10 -29 -7 -29 C-3 -29 -1 -21 -2 -13 Z M2 -13 C1 -23 5 -28 10 -27 C15 -26 18 -21 17 -18 C14 -18 11 -20 9.5 -22 C9.5 -18 8.5 -15 7 -12 Z, fill: "{fur}", stroke: ink, line: 0.6}
      - {path: M-5.5 -15 C-8.5 -21 -8 -26 -6.8 -26 C-5 -26 -3.8 -20 -4 -15 Z, fill: "#f2b8ae"}
      - {circle: [0, -7, 9.5, 9.3], fill: "{fur}", stroke: ink, line: 0.6}
      - {circle: [0, -2.7, 4.8, 3.8], fill: paper}
      - {rect: [-1.2, -2, 2.4, 2.6], radius: 0.4, fill: white, stroke: ink}
      - {use: shut-eyes}
      - {use: cheeks}
      - {use: smile}
      - {use: viol, at: [5, 10], rotate: 68, scale: 0.85}
      - {path: M-6 17 L13 0, stroke: ink, line: 0.7}
      - {use: paw, at: [-6, 16.5]}
      - {use: paw, at: [17, 6.5]}
  squirrel:
    defaults: {fur: "#c9693a"}
    elements:
      - {path: M-10 24 C-27 18 -15 4 -19 -3 C-21 -1 -25 -3 -24.5 -9 C-23 -20 -9 -18 -8 -4 Z, fill: "{fur}+15", stroke: ink, line: 0.6}
      - {use: coat}
      - {use: pointed-ear, scale: [0.75, 1]}
      - {use: pointed-ear, scale: [-0.75, 1]}
      - {use: head}
      - {circle: [0, -2.6, 6.5, 4.3], fill: paper}
      - {rect: [-1.1, -2, 2.2, 2.4], radius: 0.4, fill: white, stroke: ink}
      - {use: eyes}
      - {use: smile}
      - at: [-3, 13]
        rotate: 65
        group:
          - {rect: [-1.2, -24, 2.4, 19], fill: wood, stroke: ink, line: 0.45}
          - {rect: [-1.9, -27, 3.8, 4.5], radius: 1, fill: wood-30, stroke: ink, line: 0.45}
          - {circle: [0, 0, 7], fill: gold, stroke: ink, line: 0.6}
          - {circle: [0, 0, 5.6], fill: paper, stroke: ink}
          - {path: M-0.5 -23 V3 M0.5 -23 V3 M-2 3 H2, stroke: ink, line: 0.25}
      - {use: paw, at: [-8, 11]}
      - {use: paw, at: [13, 7]}
  bear:
    defaults: {fur: "#93633f"}
    elements:
      - {use: coat, at: [-3, 0], scale: [1.2, 1]}
      - at: [-3, 0]
        scale: 1.12
        group:
          - {use: round-ear, at: [-8, -15.5]}
          - {use: round-ear, at: [8, -15.5]}
          - {use: head}
          - {circle: [0, -3, 4.9, 4.1], fill: "{fur}+60"}
          - {use: shut-eyes, at: [0, -0.8]}
          - {use: smile}
          - {use: berry, at: [-6, -15]}
      - {use: viol, at: [11.5, 11], rotate: 10, scale: 1.5}
      - {use: paw, at: [15, -6], scale: 1.2}
      - {use: paw, at: [5, 13], scale: 1.2}
  mouse:
    defaults: {fur: "#bdb5b8"}
    elements:
      - {path: M-12 20 C-25 18 -14 8 -22 4, stroke: "#d98c8c", line: 1}
      - {use: coat, scale: [0.8, 1]}
      - {use: round-ear, at: [-9.5, -16], scale: 1.65}
      - {use: round-ear, at: [9.5, -16], scale: 1.65}
      - {circle: [0, -6.5, 9.3, 8.6], fill: "{fur}", stroke: ink, line: 0.6}
      - {use: eyes, at: [0, 0.5]}
      - {use: cheeks, at: [0, 0.5], scale: 0.9}
      - {use: nose, at: [0, 0.5]}
      - {path: M-6 -3.5 L-14 -5 M-6 -2.5 L-13.5 -1.5 M6 -3.5 L14 -5 M6 -2.5 L13.5 -1.5, stroke: ink, line: 0.3}
      - at: [0, -1.5]
        rotate: -28
        group:
          - {path: M-0.8 0 H0.8 L1.5 16 L3.3 20 H-3.3 L-1.5 16 Z, fill: wood+40, stroke: ink, line: 0.5}
          - {repeat: 4, at: [0, 5], step: [0, 3], elements: [{circle: [0, 0, 0.5], fill: ink}]}
      - {use: paw, at: [1, 7], scale: 0.85}
      - {use: paw, at: [8.5, 8.5], scale: 0.85}
  fox:
    defaults: {fur: "#e98232"}
    elements:
      - {use: coat}
      - {use: pointed-head}
      - {use: shut-eyes, at: [0, -0.7]}
      - {use: nose}
      - at: [0, -1]
        rotate: 18
        group:
          - {rect: [4.5, 0, 10, 4.5], radius: 2.2, stroke: ink, line: 1.8}
          - {rect: [4.5, 0, 10, 4.5], radius: 2.2, stroke: gold, line: 0.9}
          - {path: M7.5 -2.8 V4 M9.5 -2.8 V4 M11.5 -2.8 V4, stroke: ink, line: 0.8}
          - {path: M0 -0.8 H14 Q20 -1 23 -5.5 V5.5 Q20 1 14 0.8 H0 Z, fill: gold, stroke: ink, line: 0.5}
          - {circle: [23, 0, 1.5, 5.5], fill: gold-30, stroke: ink, line: 0.5}
      - {use: paw, at: [7, 7], with: {fur: "#6b3b22"}}
  owl:
    defaults: {fur: "#9a7b5c"}
    elements:
      - {use: coat}
      - {path: M0 -17 Q6 -17 12 -22 Q11 -17 11.5 -13 C15 -3 8 3 0 3 C-8 3 -15 -3 -11.5 -13 Q-11 -17 -12 -22 Q-6 -17 0 -17 Z, fill: "{fur}", stroke: ink, line: 0.6}
      - {circle: [-5.2, -8.5, 4.8], fill: paper, stroke: ink, line: 0.6}
      - {circle: [5.2, -8.5, 4.8], fill: paper, stroke: ink, line: 0.6}
      - {circle: [-5, -8.5, 2.8], fill: gold}
      - {circle: [5, -8.5, 2.8], fill: gold}
      - {use: eye, at: [-5, -8.5], scale: 1.2}
      - {use: eye, at: [5, -8.5], scale: 1.2}
      - {path: M-1.8 -5 Q0 -7 1.8 -5 L0 -0.8 Z, fill: gold-15, stroke: ink, line: 0.45}
      - {path: M-8 1 H8 V7 H5.4 V9 H2.7 V11 H0 V13 H-2.7 V15 H-5.4 V17 H-8 Z, fill: wood+50, stroke: ink, line: 0.5}
      - {path: M-5.4 1 V15 M-2.7 1 V13 M0 1 V11 M2.7 1 V9 M5.4 1 V7, stroke: ink, line: 0.35}
      - {rect: [-8.3, 3, 16.6, 1.6], fill: drums, stroke: ink}
      - {path: M-15 15 C-17 8 -11 4 -7 7 C-7 12 -11 15 -15 15 Z M15 14 C17 7 11 2 7 5 C7 10 11 14 15 14 Z, fill: "{fur}", stroke: ink, line: 0.5}
  raccoon:
    defaults: {fur: "#a3a0a6"}
    elements:
      - {use: coat}
      - {use: pointed-head, scale: [1, 0.94]}
      - {path: M0 -10 C5 -14 10 -11 11.3 -5.5 C7 -4 3 -5.5 0 -7.5 C-3 -5.5 -7 -4 -11.3 -5.5 C-10 -11 -5 -14 0 -10 Z, fill: ink+12}
      - {circle: [-4.4, -9, 2.1], fill: white}
      - {circle: [4.4, -9, 2.1], fill: white}
      - {use: eyes}
      - {use: smile, at: [0, 0.8]}
      - {path: M-10 11 L-9 24 H9 L10 11 Z, fill: "#b9c4cc", stroke: ink, line: 0.6}
      - {path: M-6 14 V23 M-2 14 V23 M2 14 V23 M6 14 V23, stroke: ink+35, line: 0.5}
      - {path: M-11.5 12 Q0 5 11.5 12 Z, fill: "#dde4e8", stroke: ink, line: 0.6}
      - {use: stick, at: [14, 10]}
      - {use: stick, at: [-15, 9], rotate: -50}
  wolf:
    defaults: {fur: "#7f93b3"}
    elements:
      - {use: coat}
      - {use: pointed-head}
      - {path: M-9 -11.5 H9 L8 -7.5 Q4.5 -5.5 1.5 -8 L0 -10 L-1.5 -8 Q-4.5 -5.5 -8 -7.5 Z, fill: ink}
      - {path: M-6.5 -10.3 L-5 -8.3 M3.5 -10.3 L5 -8.3, stroke: white, line: 0.4}
      - {use: nose}
      - {path: M0 -1.5 Q-2 1 -1 5 L1 15 C2.5 22 14 21 15 13 L15.5 9 L19.5 6.5 L9.5 2.5 L10.3 8 C10 15 6 16 5.3 13 L1.5 4 Q0 1 1 -1 Z, fill: gold, stroke: ink, line: 0.55}
      - {circle: [0, 0, 5.4, 1.7], at: [14.5, 4.5], rotate: 22, fill: gold-35, stroke: ink, line: 0.5}
      - {repeat: 3, at: [1.4, 7.5], step: [0.9, 3], elements: [{circle: [0, 0, 0.8], fill: paper, stroke: ink}]}
      - {use: paw, at: [-2.5, 10]}
  bat:
    defaults: {fur: "#85709a"}
    elements:
      - {path: M8 6 Q14 -6 25 -8 Q23 -1 25.5 5 Q20 5 21 13 Q16 11 13 20 Z M-8 6 Q-14 -6 -25 -8 Q-23 -1 -25.5 5 Q-20 5 -21 13 Q-16 11 -13 20 Z, fill: "{fur}-40", stroke: ink, line: 0.6}
      - {use: coat, scale: [0.85, 1]}
      - {use: pointed-ear, scale: [1.1, 1.05]}
      - {use: pointed-ear, scale: [-1.1, 1.05]}
      - {use: head, with: {fur: "#a995bd"}}
      - {use: shut-eyes, at: [0, -1]}
      - {use: cheeks}
      - {use: nose, at: [0, -2.5], scale: 0.7}
      - {circle: [0, -1.8, 2.8, 2.6], fill: ink}
      - {path: M-2 -3.7 L-1.3 -1.8 L-0.6 -4.2 Z M2 -3.7 L1.3 -1.8 L0.6 -4.2 Z, fill: white}
      - {path: M6 9 V26, stroke: ink, line: 1}
      - {rect: [3, 2, 6, 9], radius: 3, fill: "#dde4e8", stroke: ink, line: 0.55}
      - {path: M3.3 4.7 H8.7 M3 6.5 H9 M3.3 8.3 H8.7, stroke: ink, line: 0.35}
