# Parts are about 16 mm across, and are drawn about their centres.
faces:
  claw-art:
    - {path: M-2 7 L-2.5 3 C-8 0 -6 -6 -1.5 -7.5 L-2.5 -3 L0 -0.5 L2.5 -3 L1.5 -6.5 C7 -4 7 1 2.5 3 L2 7 Z, fill: lava, stroke: ink, line: 0.5}
  jaws-art:
    - {circle: [0, 0, 7, 6], fill: red-25, stroke: ink, line: 0.5}
    - {path: M-6 -2.8 L-4.3 0.3 L-3 -3 L-1.3 0.3 L0 -3 L1.3 0.3 L3 -3 L4.3 0.3 L6 -2.8 Q0 -8.5 -6 -2.8 Z M-5 4 L-3 1 L-1.5 4 L0 1 L1.5 4 L3 1 L5 4 Q0 7.5 -5 4 Z, fill: white, stroke: ink, line: 0.3}
  stinger-art:
    - {path: M1 -3 Q5 -8 7 -6.5 Q5 -5 4.5 0 Z, fill: white, stroke: ink, line: 0.5}
    - {repeat: 2, at: [-4, 5], step: [1.5, -3], elements: [{circle: [0, 0, 2.4], fill: yellow, stroke: ink, line: 0.5}]}
    - {circle: [1, -1, 3.7], fill: yellow-12, stroke: ink, line: 0.5}
  neck-art:
    - {path: M-3 6 C5 3 -5 -2 3 -5.5, line: 5}
    - {path: M-3 6 C5 3 -5 -2 3 -5.5, stroke: green+25, line: 4}
    - {path: M-3 6 C5 3 -5 -2 3 -5.5, stroke: green-35, line: 1.2, dash: [0.1, 2.4]}
  limb-art:
    - {path: M-5 5 L-2 -4 L5 -1, line: 4.2}
    - {path: M-5 5 L-2 -4 L5 -1, stroke: flesh, line: 3.2}
    - {circle: [-2, -4, 2.2], fill: flesh-20, stroke: ink, line: 0.5}
  tail-art:
    - {path: M-7 3 C0 3 0 -2 2 -3 L0.5 -5 L7 -6.5 L5.5 0 L4 -1.5 C3 3 0 7.5 -6 7 Z, fill: sea, stroke: ink, line: 0.5}
  tentacle-art:
    - {path: M-5 7 C-8 -2 -2 -8 3 -6.5 C8 -5 6 2 2 0.5 C5 -1 3 -4.5 0.5 -3 C-2 -1 -1 4 1 7 Z, fill: "#b58be0", stroke: ink, line: 0.5}
    - {path: M-2.5 5 Q-4.5 -3 2 -5, stroke: white, line: 1.2, dash: [0.01, 2.4]}
  spinneret-art:
    - {repeat: 4, turn: 45, elements: [{path: M0 -7 V7, line: 0.4}]}
    - {polygon: [0, 0, 6], corners: 8, line: 0.4}
    - {polygon: [0, 0, 3.4], corners: 8, line: 0.4}
  ovipositor-art:
    - {path: M0 -7 C4 -7 6 -1 5.5 2 C5 8 -5 8 -5.5 2 C-6 -1 -4 -7 0 -7 Z, fill: paper, stroke: ink, line: 0.5}
    - {path: M-5.3 0 L-2.5 -2 L0 0.5 L2.5 -2 L5.3 0, line: 0.5}
    - {circle: [-1.5, 3.5, 1], fill: accent+30}
    - {circle: [1, -4, 0.8], fill: accent+30}
  antenna-art:
    - {path: M-1 7 Q-1 0 -4 -3 M1 7 Q1 0 4 -3, line: 1}
    - {repeat: 2, at: [-4, -3.5], step: [8, 0], elements: [{polygon: [0, 0, 3.4], corners: 7, star: 0.55, fill: yellow, stroke: ink, line: 0.4}]}
  fire-art:
    - {path: M0 7 C-8 6 -6 -1 -3.5 -4 L-2.5 -1 C-1 -4 0 -6 2 -7.5 C2 -3 9 2 4 6 Z, fill: lava, stroke: ink, line: 0.5}
    - {path: M0 6 C-4 4.5 -1 1.5 0.5 -1 C2 2 4 5 0 6 Z, fill: yellow}
  radiation-art:
    - {circle: [0, 0, 7], fill: "#c8f03c", stroke: ink, line: 0.5}
    - {repeat: 3, turn: 120, elements: [{path: M-1 1.8 L-3 5.2 Q0 6.8 3 5.2 L1 1.8 Z, fill: ink}]}
    - {circle: [0, 0, 1.2], fill: ink}

  # It faces right, which is east.
  face:
    - {path: M1 -4.6 L7.6 0 L1 4.6 Z, fill: red-45, stroke: ink, line: 0.4}
    - {path: M2.6 -3.3 L3 -1 L4.4 -2 L4.8 -0.3 L7.4 0 L4.8 0.3 L4.4 2 L3 1 L2.6 3.3 Z, fill: white}
    - {circle: [-1.8, 0, 4.8, 5.4], fill: "{colour}", stroke: ink, line: 0.5}
    - {repeat: 2, at: [0.3, -2.7], step: [0, 5.4], elements: [{circle: [0, 0, 1.8], fill: white, stroke: ink, line: 0.35}, {circle: [0.6, 0, 0.85], fill: ink}]}
    - {icon: "{badge}", box: [-5.8, -2, 4, 4], fill: "{on}"}
  person:
    - {path: M-3.5 -3 L0 -0.6 L3.5 -3.4 M0 -1 V2 L-2.3 4.6 M0 2 L2.8 3.2 L2.6 4.6, line: 1}
    - {path: M0 -0.7 V1.6, stroke: "{shirt}", line: 2}
    - {circle: [0, -3.2, 1.7], fill: "#f2c9a0", stroke: ink, line: 0.35}
  mountain:
    - {path: M-9 6 L-3 -7 L0.5 -1 L3.5 -5 L9 6 Z, fill: "#a59789", stroke: ink, line: 0.4}
    - {path: M-3 -7 L-5 -2.6 L-3 -3.6 L-1.3 -2.3 L-0.8 -3.3 Z, fill: white}
  volcano:
    - {path: M-9 7 L-3 -4 H3 L9 7 Z, fill: "#7a6a60", stroke: ink, line: 0.4}
    - {path: M-3 -4 L-5 -8 L-1.5 -6 L0 -10 L1.5 -6 L5 -8 L3 -4 L3.5 1 L1 -1.5 L-0.5 3 L-2 -1.5 L-3.6 0 Z, fill: lava}
  palm:
    - {path: M0 5 Q1 1 0 -2, stroke: "#9a7548", line: 0.8}
    - {path: M0 -2 Q-3 -4 -5 -1 M0 -2 Q3 -4 5 -1 M0 -2 Q-1 -5 -3.5 -5 M0 -2 Q1 -5 3.5 -5, stroke: accent+35, line: 1}
  hut:
    - {rect: [-2.6, 0, 5.2, 4], fill: paper, stroke: ink+50, line: 0.25}
    - {path: M-4 0 L0 -3.6 L4 0 Z, fill: lava+35}
