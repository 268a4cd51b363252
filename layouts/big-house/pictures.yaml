# A scene for each Big House card. Each is 63.5 x 30 mm about its centre; people stand on its lower edge.
faces:
  hall:
    - {rect: [-32, -15, 64, 30], fill: stone+50}
    - {use: bricks, at: [-32, -15], scale: 0.6, with: {courses: 4, across: 6, length: 107, mortar: stone+10}}
  warder: [{use: officer, at: [0, 2.4], scale: 0.6, with: {id: navy, badge: star}}]
  horned: [{use: bust, at: [0, 2.4], scale: 0.6, with: {skin: lime, head: round, eyes: one, mouth: grin, top: horns}}]
  eared: [{use: bust, at: [0, 2.4], scale: 0.6, with: {skin: lilac, head: pear, eyes: three, mouth: fangs, top: ears}}]
  glum: [{use: bust, at: [0, 2.4], scale: 0.6, with: {skin: peach, head: square, eyes: two, mouth: frown, top: tuft}}]
  hand: [{circle: [0, 0, 2.2], fill: "#f0c39c", stroke: ink, line: 0.45}]
  star: [{polygon: [0, 0, 2.4], corners: 5, star: 0.45, fill: "#ffe433", stroke: ink, line: 0.3}]
  paper:
    - {rect: [-8, -11, 16, 22], fill: "#fffaea", stroke: ink, line: 0.5}
    - {path: M-5 -7.5 h10 M-5 -4.5 h10 M-5 -1.5 h7, stroke: stone-30, line: 0.6}
  bubble: [{circle: [0, 0, 2], fill: white, stroke: sky-20, line: 0.35}]

  truncheon-picture:
    - {use: warder, at: [-17, 0]}
    - {use: glum, at: [17, 2], rotate: 12}
    - {path: M-5 6 L8 -9, line: 3}
    - {path: M-2 2.5 L8 -9, stroke: "#8a5a33", line: 2}
    - {use: hand, at: [-4.5, 5.5]}
    - {repeat: 3, at: [12, -11.5], step: [7, 0.8], elements: [{use: star}]}
  pistol-picture:
    - {use: warder, at: [-20, 0]}
    - {path: M-9 1 H2 V4 H-4.5 L-6 9 H-9.5 Z, fill: stone-45, stroke: ink, line: 0.5}
    - {use: hand, at: [-8, 7]}
    - {path: M7 12 L5.5 -3 M25 12 L26.5 -3, stroke: lime-25, line: 2.2}
    - {use: horned, at: [16, 0]}
    - {repeat: 2, at: [5.5, -4.5], step: [21, 0], elements: [{polygon: [0, 0, 2.8], corners: 5, star: 0.6, fill: lime, stroke: ink, line: 0.4}]}
  rifle-picture:
    - {rect: [-32, -15, 64, 30], fill: night+12}
    - {use: tower, at: [-20, 1], scale: [-0.65, 0.65]}
    - {circle: [14, 1, 13], fill: "#fff7bf"}
    - {use: eared, at: [14, 1], scale: 0.8}
    - {circle: [14, 1, 13], stroke: maroon, line: 1}
    - {path: M14 -14 v7 M-1 1 h6 M29 1 h-6, stroke: maroon, line: 0.9}
  warrant-picture:
    - {use: warder, at: [-20, 0]}
    - {use: glum, at: [21, 0]}
    - {use: paper, rotate: -6}
    - {icon: skull, box: [-4, 0.5, 9, 9]}
    - {use: hand, at: [-8, 5]}
  signed-warrant-picture:
    - {rect: [-32, 8, 64, 7], fill: "#a9744a", stroke: ink, line: 0.4}
    - {use: paper, at: [-8, 2], rotate: -12, scale: [1.5, 1.05]}
    - {path: M-15 8 q2 -6 3 -1 t3 -2 t3 0, stroke: navy, line: 0.6}
    - {polygon: [0, 6, 4.4], corners: 12, star: 0.8, fill: maroon, stroke: ink, line: 0.3}
    - at: [17, -1]
      rotate: 20
      group:
        - {path: M-1.5 -7 h3 L2.5 1 H7 V5 H-7 V1 H-2.5 Z, fill: "#a9744a", stroke: ink, line: 0.5}
        - {circle: [0, -8, 3.4], fill: "#a9744a", stroke: ink, line: 0.5}
        - {rect: [-6.5, 5, 13, 1.8], fill: maroon}
  food-fight-picture:
    - {use: horned, at: [-21, 0], rotate: -6}
    - {use: glum, at: [21, 1], rotate: 8}
    - {polygon: [24, -3, 5], corners: 8, star: 0.55, fill: "#e8483a", stroke: ink, line: 0.3}
    - {at: [1, -6], rotate: 55, group: [{path: M-5.5 0 Q0 -7 5.5 0 Z, fill: white, stroke: ink, line: 0.4}, {path: M-6.5 0 h13 l-2 3 h-9 Z, fill: suit+25, stroke: ink, line: 0.4}]}
    - {path: M-11 -6 l5 -1 M-10 -2 l5 -1, line: 0.4}
    - {path: M1 7 L6 10, stroke: white, line: 1.8}
    - {circle: [0, 0, 4, 2.8], at: [-2, 5.5], rotate: 30, fill: "#b5682e", stroke: ink, line: 0.4}
  power-cut-picture:
    - {rect: [-32, -15, 64, 30], fill: ink+6}
    - {path: M-2 -15 V-8, stroke: stone, line: 0.6}
    - {path: M-4 -8 h4 v2 C4 -3 2 2 -2 2 C-6 2 -8 -3 -4 -6 Z, fill: stone-40, stroke: stone, line: 0.5}
    - {path: M-3 -4 l2 1.5 l-2 1 l1.5 2, stroke: "#ffe433", line: 0.5}
    - {use: two-eyes, at: [-20, 0], scale: 0.8}
    - {use: grin-mouth, at: [-20, 0], scale: 0.8}
    - {use: three-eyes, at: [20, -2], scale: 0.8}
    - {use: one-eyes, at: [8, 10], scale: 0.6}
    - {use: grin-mouth, at: [20, -2], scale: 0.6}
  sirens-picture:
    - {repeat: 8, at: [-13, 0], turn: 45, elements: [{path: M0 0 L-6 -36 H6 Z, fill: "#ffb3a8"}]}
    - {path: M-20 7 V-1 A7 7 0 0 1 -6 -1 V7 Z, fill: "#f0453c", stroke: ink, line: 0.6}
    - {path: M-17 3 V-1 Q-17 -4 -14 -5, stroke: white, line: 1}
    - {rect: [-22, 7, 18, 4], radius: 1, fill: stone-45, stroke: ink, line: 0.5}
    - {use: glum, at: [18, 0]}
    - {repeat: 4, at: [6, 0], step: [8, 0], elements: [{rect: [-0.7, -16, 1.4, 32], fill: stone-30, stroke: ink, line: 0.3}]}
  double-time-picture:
    - {path: M-31 -6 h11 M-29 0 h10 M-31 6 h9 M2 -5 h4 M1 2 h5, line: 0.6}
    - {use: warder, at: [-9, 2], rotate: 16}
    - {use: eared, at: [16.5, 2], rotate: 18}
    - {repeat: 3, at: [-27, 13], step: [3.5, -0.5], elements: [{use: bubble, scale: 1.3}]}
  overtime-picture:
    - {use: warder, at: [-16, 0]}
    - {path: M5 6 q5 0 4 3.5 q-1 2.5 -4 2, line: 1}
    - {path: M-4 4 h10 l-1 10.5 h-8 Z, fill: white, stroke: ink, line: 0.5}
    - {path: M-1 2 q-2 -2.5 0 -5 t0 -5 M3 2 q-2 -2.5 0 -5, stroke: stone-35, line: 0.6}
    - {circle: [20, -3, 8.5], fill: white, stroke: accent, line: 1.4}
    - {repeat: 12, at: [20, -3], turn: 30, elements: [{path: M0 -7 v1, line: 0.4}]}
    - {path: M20 -8.5 V-3 L24 -3, line: 0.8}
  laundry-picture:
    - {rect: [-24, -13, 28, 29], radius: 2, fill: white, stroke: ink, line: 0.6}
    - {path: M-24 -8 h28 M-20 -10.5 h6 M-1 -10.5 h0.1, line: 0.7}
    - {circle: [-10, 3.5, 9.5], fill: sky, stroke: stone-30, line: 1.5}
    - {at: [-10, 3.5], clip: M-8.7 0 A8.7 8.7 0 0 1 8.7 0 A8.7 8.7 0 0 1 -8.7 0 Z, group: [{use: warder, rotate: 130, scale: 0.7}]}
    - {use: horned, at: [19, 0]}
    - {repeat: 3, at: [5, -4], step: [1.5, -4.5], elements: [{use: bubble, scale: 0.8}]}
  soap-picture:
    - {circle: [6, 14, 24, 3], fill: sky+35}
    - {use: warder, at: [-10, -2], rotate: -62, scale: 0.9}
    - {path: M1 0 L10 -6 M2 5 L12 3, stroke: navy, line: 3.4}
    - {path: M11 -6 l-1.5 -3 M13 3 l-0.5 -3.5, line: 2.6}
    - {rect: [-5, -2.5, 10, 5], at: [22, 8], rotate: -20, radius: 2, fill: "#f79ac0", stroke: ink, line: 0.5}
    - {repeat: 3, at: [20, 1], step: [3, -4.5], elements: [{use: bubble}]}
  contraband-picture:
    - {use: eared, at: [-18, 0]}
    - {at: [14, -2], rotate: 35, group: [{rect: [-1.6, -9, 3.2, 16], fill: stone, stroke: ink, line: 0.4}, {path: M-1.6 -7 l3.2 1 M-1.6 -5 l3.2 1 M-1.6 -3 l3.2 1, line: 0.25}, {rect: [-1.2, -14, 2.4, 5], radius: 1, fill: accent}]}
    - {rect: [1, 0, 24, 12], radius: 1.5, fill: "#b5682e", stroke: ink, line: 0.5}
    - {path: M1 4 V1 Q1 -1 3 -1 H23 Q25 -1 25 1 V4 q-2 3 -4 0 q-2 3 -4 0 q-2 3 -4 0 q-2 3 -4 0 q-2 3 -4 0 q-2 3 -4 0 Z, fill: "#f9c6dc", stroke: ink, line: 0.4}
    - {circle: [6, -2.5, 1.8], fill: "#e8483a", stroke: ink, line: 0.3}
    - {path: M-2 12.6 H28, stroke: stone-35, line: 1.2}
  breakout-picture:
    - {path: M-29 15 L-27 2 L-30 -4 L-22 -8 L-20 -14 L-8 -12 L0 -15 L9 -12 L20 -14 L23 -7 L30 -3 L27 4 L30 15 Z, fill: night, stroke: ink, line: 0.6}
    - {use: eared, at: [-17, 3], rotate: -12, scale: 0.85}
    - {use: glum, at: [17, 3], rotate: 12, scale: 0.85}
    - {use: horned}
    - {repeat: 2, at: [-27, -11], step: [54, 0], elements: [{rect: [-3, -1.5, 6, 3], rotate: 30, fill: stone, stroke: ink}]}
  governor-picture:
    - {use: warder, at: [18, 0]}
    - {path: M-6 10 q3 5 5 0 t5 0 t5 -2, line: 0.7}
    - {path: M-25 13 L-21 2 H-9 L-5 13 Z, fill: "#e8483a", stroke: ink, line: 0.5}
    - {circle: [-15, 7.5, 3.6], fill: white, stroke: ink, line: 0.4}
    - {circle: [-15, 7.5, 2.3], line: 0.8, dash: [0.01, 1.6]}
    - {path: M10 -5 Q4 1 10 8, line: 4}
    - {path: M10 -5 Q4 1 10 8, stroke: "#e8483a", line: 3}
    - {path: M-23 -13 H-3 V-7 L3 -5 L-3 -4 V-2 H-23 Z, fill: white, stroke: ink, line: 0.4}
    - {repeat: 3, at: [-18, -11.3], step: [5, 0], elements: [{path: M0 0 v4.5 M0 7 v0.1, stroke: maroon, line: 1.4}]}
