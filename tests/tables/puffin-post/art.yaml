# The pictures, each drawn about its own centre.
faces:
  puffin:
    - {path: M-4 14 V18 H1 M2 14 V18 H7, stroke: beak, line: 1.4}
    - {path: M-7 -8 C-8 -20 7 -20 7 -8 C12 2 9 15 0 15 Q-7 15 -13 12 Q-8 4 -7 -8 Z, fill: ink}
    - {path: M6.5 -3 C10.5 4 7.5 14.2 0 14.2 C-4 10 -2 0 1 -3 Z, fill: white}
    - {circle: [1.5, -10, 4.9], fill: white}
    - {path: M5.5 -14.5 Q12 -14 14 -9 Q11 -5 5.5 -5.5 Z, fill: beak, stroke: ink, line: 0.4}
    - {path: M7.4 -14 V-5.8, stroke: yellow, line: 1}
    - {circle: [2.3, -11, 1], fill: ink}
    - {path: M-7 -16 L-6 -20.5 H5 L5.5 -17 L9 -15.5 Z, fill: red, stroke: ink, line: 0.4}
    - {path: M5 -4 L-4 5, stroke: "#8a5a2e", line: 1.1}
    - {rect: [-9, 3, 9, 7], radius: 1.2, fill: "#c08a4e", stroke: ink, line: 0.4}
    - {path: M-9 4 L-4.5 7 L0 4, stroke: ink, line: 0.4}
  island:
    - {circle: [0, 0, 13, 11.5], fill: white, opacity: 0.45}
    - {path: M-11 0 C-12 -7 -5 -10 0 -9 C6 -11 12 -5 11 1 C12 7 5 10 0 9 C-6 11 -11 6 -11 0 Z, fill: grass, stroke: paper, line: 1.4}
    - {use: "{landmark}"}
  # A place on the map is drawn from its top left corner.
  port:
    - {use: island, at: [9, 9]}
  lighthouse:
    - {path: M-3 5 L-2 -6 H2 L3 5 Z, fill: white, stroke: ink, line: 0.35}
    - {path: M-2.6 1.5 L-2.35 -1.8 H2.35 L2.6 1.5 Z M-2.6 -8.3 L0 -10.5 L2.6 -8.3 Z, fill: red}
    - {rect: [-1.6, -8.3, 3.2, 2.3], fill: yellow, stroke: ink, line: 0.35}
  cottage:
    - {rect: [-5, -1.5, 10, 6], fill: white, stroke: ink, line: 0.35}
    - {path: M-6 -1.5 L-4 -5.5 H4 L6 -1.5 Z, fill: accent, stroke: ink, line: 0.35}
    - {rect: [-1, 1, 2, 3.5], fill: red}
  post-office:
    - {rect: [-3, -6, 6, 12], radius: 2, fill: red, stroke: ink, line: 0.35}
    - {rect: [-1.8, -3, 3.6, 1], fill: ink}
    - {rect: [-1.3, -0.5, 2.6, 2.6], fill: paper}
  crag:
    - {path: M-7 4 L-3 -7 L0 -2 L3 -5 L7 4 Z, fill: "#98a0a8", stroke: ink, line: 0.35}
