# Tanks face right, and are about 44 mm long. Crystalmongers are about 40 mm high.
faces:
  hull:
    - {rect: [-17, 5, 28, 10], radius: 5, fill: ink}
    - {repeat: 4, at: [-12.3, 10], step: [6.2, 0], elements: [{circle: [0, 0, 2.6], fill: steel+30}, {circle: [0, 0, 0.9], fill: ink}]}
    - {path: M-14 -3 V-12 H-11.5 V-3, fill: steel, stroke: ink, line: 0.7}
    - {path: M-9 -3 L-8 -13 H2 L5 -3 Z, fill: "{colour}", stroke: ink, line: 0.8}
    - {path: M-6.3 -10.8 H0.6 L2.2 -5 H-6.8 Z, fill: white, stroke: ink, line: 0.5}
    - {circle: [-3.6, -7.4, 0.9], fill: ink}
    - {circle: [-0.3, -7.4, 0.9], fill: ink}
    - {path: M-5.2 -9.8 L-2.6 -8.7 M1 -9.8 L-1.2 -8.7, line: 0.6}
    - {path: M-17 6 V-3 H8 L12 6 Z, fill: "{colour}", stroke: ink, line: 0.8}
    - {path: M-14.5 0 H7, line: 1, dash: [0.01, 3]}
  bulwark-art:
    - {use: hull}
    - {path: M8 3 H15, line: 2.5}
    - {path: M13 -13 H19 C15 -4 16 8 23 15 H13 Z, fill: steel+35, stroke: ink, line: 0.8}
    - {path: M13.5 -8 L17 -11 M13.5 -2 L16.5 -5 M13.5 4 L16.5 1 M13.5 10 L18 7, line: 1.3}
  buzzsaw-art:
    - {use: hull}
    - {polygon: [14, -2, 10.5], corners: 12, star: 0.72, fill: steel+55, stroke: ink, line: 0.7}
    - {path: M4 3 L14 -2, line: 2.5}
    - {circle: [14, -2, 2.5], fill: "{colour}", stroke: ink, line: 0.7}
  wrecker-art:
    - {path: M3 0 L16 -17, line: 3.6}
    - {path: M3 0 L16 -17, stroke: "{colour}", line: 2}
    - {use: hull}
    - {path: M16 -17 L18 -4, line: 1.1, dash: [1.2, 1.4]}
    - {circle: [18, 1, 6], fill: steel-40, stroke: ink, line: 0.8}
    - {path: M15 0 Q15.5 -2.5 18 -2.8, stroke: white, line: 0.8}
  needle-art:
    - {use: hull}
    - {path: M9 -6 L25 1 L9 8 Z, fill: steel+55, stroke: ink, line: 0.8}
    - {path: M13 -4 L11 7 M17 -2.3 L15.3 5 M20.5 -0.8 L19.5 3.2, line: 0.7}

  shard:
    - {path: M-3 0 L-4 -12 L0 -18 L4 -12 L3 0 Z, fill: "{colour}", stroke: cave, line: 0.7}
    - {path: M0 -17 L3.4 -12 L2.5 0 H0 Z, fill: "{colour}+55"}
  glare:
    - {path: M-7.5 -3 L-1.5 0 L-5.5 2.2 Z M7.5 -3 L1.5 0 L5.5 2.2 Z, fill: white, stroke: cave, line: 0.7}
    - {path: M-5 5 L-2.5 6.5 L0 5 L2.5 6.5 L5 5 L3 9.5 L0 8 L-3 9.5 Z, fill: cave}
  small-art:
    - {path: M-7 6 L-15 3 L-18 17 M7 6 L15 3 L18 17 M-5 10 L-10 12 L-9 18 M5 10 L10 12 L9 18, stroke: "{colour}-25", line: 2}
    - {use: shard, at: [0, -2], scale: 0.8}
    - {path: M0 -7 L11 0 L8 12 H-8 L-11 0 Z, fill: "{colour}", stroke: cave, line: 0.8}
    - {use: glare, at: [0, 2], scale: 0.9}
  medium-art:
    - {use: shard, at: [-6, 2], rotate: -62}
    - {use: shard, at: [6, 2], rotate: 62}
    - {use: shard, at: [-4, 7], rotate: -160, scale: 0.7}
    - {use: shard, at: [4, 7], rotate: 160, scale: 0.7}
    - {path: M0 -20 L11 -6 L8 10 H-8 L-11 -6 Z, fill: "{colour}", stroke: cave, line: 0.8}
    - {path: M0 -19 L10 -6 H0 Z, fill: "{colour}+55"}
    - {use: glare, at: [0, -2]}
  large-art:
    - {repeat: 3, at: [0, -3], rotate: -38, turn: 38, elements: [{use: shard}]}
    - {path: M-10 8 H-3 V19 H-12 Z M10 8 H3 V19 H12 Z M-12 -8 L-21 -2 L-21 13 L-13 12 Z M12 -8 L21 -2 L21 13 L13 12 Z, fill: "{colour}-18", stroke: cave, line: 0.8}
    - {path: M-9 -11 H9 L15 -3 L10 13 H-10 L-15 -3 Z, fill: "{colour}", stroke: cave, line: 0.8}
    - {path: M-8.5 -10.3 H8.5 L11 -6 H-11 Z, fill: "{colour}+55"}
    - {use: glare, at: [0, -1], scale: 1.15}
  overlord-art:
    - {repeat: 7, at: [0, 0], rotate: -90, turn: 30, elements: [{use: shard, scale: 1.2}]}
    - {path: M-9 8 L-17 19 H17 L9 8 Z, fill: violet-20, stroke: cave, line: 0.8}
    - {path: M0 -12 L13 -5 L11 8 L0 16 L-11 8 L-13 -5 Z, fill: "{colour}", stroke: cave, line: 0.8}
    - {path: M0 -10 L2.6 -6 L0 -2 L-2.6 -6 Z, fill: red, stroke: cave, line: 0.5}
    - {use: glare, at: [0, 0.5], scale: 1.25}
  crystals:
    - {use: shard, at: [-3, 0], rotate: -28, scale: 0.7}
    - {use: shard, at: [3, 0], rotate: 32, scale: 0.55}
    - {use: shard}
  rock:
    - {path: M-9 7 L-8 -3 L-2 -9 L6 -7 L9 0 L8 8 Z, fill: steel-25, stroke: ink, line: 0.5}
    - {path: M-7.5 -3 L-2 -8.3 L5.5 -6.6 L2 -1 Z, fill: steel+20}
    - {path: M2 -1 L4 7.5 M2 -1 L8.5 0, line: 0.3}
  hazard:
    - {rect: [0, 0, "{length}", 4], fill: yellow}
    - {repeat: "{stripes}", step: [8, 0], elements: [{path: M0 4 L4 0 H8 L4 4 Z, fill: ink}]}
