# The pictures. A creature is a face named after its row in cards.csv, and is drawn about its own centre.
faces:
  eye:
    - {circle: [0, 0, 2.3], fill: white, stroke: ink, line: 0.5}
    - {circle: [0.3, 0.2, 1.1], fill: ink}
  smile:
    - {path: M-2.4 0 Q0 2.8 2.4 0, stroke: ink, line: 0.6}
  grin:
    - {use: eye, at: [-3, -2]}
    - {use: eye, at: [3, -2]}
    - {use: smile, at: [0, 2]}

  winkle:
    - {path: M-12 1 L-15 -7 M-9 1 L-8 -8, stroke: ink, line: 0.8}
    - {path: M-15 4 C-15 -3 -6 -3 -6 4 L12 7 Q17 9 19 13 H-8 Q-15 13 -15 4 Z, fill: "#f5cf9b", stroke: ink, line: 0.6}
    - {circle: [5, -1, 11], fill: "#9d86d6", stroke: ink, line: 0.6}
    - {path: M5 -1 C8 -1 8 3.5 4.5 3.5 C-1 3.5 -1 -5.5 5 -5.5 C14 -5.5 13 8 4 10, stroke: ink, line: 0.6}
    - {use: eye, at: [-15, -8]}
    - {use: eye, at: [-8, -9]}
    - {use: smile, at: [-10.5, 4]}
  anemone:
    - repeat: 9
      at: [0, 1]
      rotate: -80
      turn: 20
      elements: [{path: M-2 0 C-3.5 -7 0 -10 -2 -15 C-2 -19 2.5 -19 2.6 -15 C4 -10 1 -7 2 0 Z, fill: "#ffb3cf", stroke: ink, line: 0.5}]
    - {path: M-9 0 Q0 -6 9 0 Q7 8 11 14 Q0 18 -11 14 Q-7 8 -9 0 Z, fill: "#ea6a9f", stroke: ink, line: 0.6}
    - {use: grin, at: [0, 6]}
  crab-side:
    - {path: M9 5 L16 5 L19 10 M8 8 L14 10 L15 15 M5 9 L9 13 L9 16 M9 1 L14 -4 M3.5 -4 L4.5 -9, stroke: ink, line: 1.1}
    - {path: M14 -3 C7 -6 9 -14 13 -16 L14.5 -9.5 L18.5 -14.5 C22 -10 20 -3 14 -3 Z, fill: "#f0684a", stroke: ink, line: 0.6}
    - {use: eye, at: [4.5, -9]}
  crab:
    - {use: crab-side}
    - {use: crab-side, scale: [-1, 1]}
    - {circle: [0, 3, 11.5, 8], fill: "#f0684a", stroke: ink, line: 0.6}
    - {use: smile, at: [0, 2], scale: 1.4}
  starfish:
    - {repeat: 5, at: [0, 1], rotate: 10, turn: 72, elements: [{path: M-5.5 -7.5 L-2 -17 Q0 -20 2 -17 L5.5 -7.5, fill: "#ffb62e", stroke: ink, line: 0.6}]}
    - {polygon: [0, 0, 9.3], corners: 5, at: [0, 1], rotate: 46, fill: "#ffb62e", stroke: "#ffb62e"}
    - {repeat: 5, at: [0, 1], rotate: 10, turn: 72, elements: [{circle: [0, -14, 0.8], fill: sand}, {circle: [0, -10.5, 1.1], fill: sand}]}
    - {use: grin, at: [0, 1]}
  gull:
    - {path: M-2 9 V16 H-6 M4 9 V16 H0, stroke: "#d9761a", line: 1.1}
    - {path: M-11 -12 L-21 -8.5 L-11 -6.5 Z, fill: "#ffb62e", stroke: ink, line: 0.6}
    - {path: M-12 -9 C-13 -19 1 -19 1 -9 Q2 -4 20 -3 C16 8 6 11 -1 11 C-12 11 -13 1 -12 -9 Z, fill: white, stroke: ink, line: 0.6}
    - {path: M-4 -1 Q6 -5 19 0 C10 8 -2 9 -4 -1 Z, fill: rock+25, stroke: ink, line: 0.6}
    - {use: eye, at: [-6.5, -11], scale: [-1, 1]}
    - {path: M-9.5 -12.8 L-3.5 -14.5, stroke: ink, line: 0.9}

  stone:
    - {path: M-5 2 C-6 -3 1 -5 4 -2 Q7 3 1 3.3 Z, fill: rock+30, stroke: rock-25, line: 0.4}
  pool:
    - {path: M-25 0 C-27 -16 -12 -23 2 -22 C20 -23 26 -12 25 2 C26 17 12 23 -2 22 C-16 23 -25 15 -25 0 Z, fill: [water+55, water], gradient: radial}
    - {path: M-20 18 C-26 12 -20 9 -24 3 M-19 18 C-17 13 -21 11 -19 7, stroke: weed, line: 1.2}
    - {use: stone, at: [-19, 19]}
    - {use: stone, at: [19, 18.5], scale: [-0.9, 0.9]}
    - {use: stone, at: [-19, -18], scale: 0.7}
  ripple:
    - {repeat: 8, step: [8, 0], elements: [{path: M0 0 Q4 4 8 0, stroke: accent+18, line: 0.7}]}
  pail:
    - {path: M-13 -6 C-14 -25 14 -25 13 -6, stroke: sand, line: 1.2}
    - {path: M-13 -6 L-10 16 Q0 19 10 16 L13 -6 Z, fill: "#ffb62e", stroke: ink, line: 0.6}
    - {circle: [0, -6, 13, 3.2], fill: water, stroke: ink, line: 0.6}
    - {polygon: [0, 7, 6], corners: 5, star: 0.5, fill: sand}
  cover:
    size: 180x80
    background: accent
    elements:
      - {repeat: 15, at: [-6, 5], columns: 3, step: [64, 10], elements: [{use: ripple}]}
      - {path: M0 58 Q45 48 90 56 T180 54 V80 H0 Z, fill: sand}
      - {use: winkle, at: [22, 60], scale: [-0.8, 0.8]}
      - {use: anemone, at: [54, 58], scale: 0.85}
      - {use: crab, at: [91, 60]}
      - {use: starfish, at: [127, 61], scale: 0.8}
      - {use: gull, at: [159, 56], scale: 0.95}
      - {text: "{game.name}", box: [10, 8, 160, 28], font: round, bold: true, size: 58, colour: sand, stroke: accent, line: 2.5, align: center, valign: middle}
