# A scene for each Hostile Villager card. Each is 60 x 40 mm about its centre.
faces:
  by-day:
    - {rect: [-31, -21, 62, 42], fill: swift+50}
    - {path: M-31 9 Q-8 2 31 10 V21 H-31 Z, fill: grass}
  by-night:
    - {rect: [-31, -21, 62, 42], fill: dusk+22}
    - {circle: [23, -14, 3.6], fill: parchment}
    - {path: M-31 9 Q-8 2 31 10 V21 H-31 Z, fill: grass-30}
  # It faces right, and its fist is at [9, 0].
  peasant:
    defaults: {smock: horse+25, hat: wolf-12}
    elements:
      - {path: M-2.5 11 V17 h-2 M2.5 11 V17 h2, line: 2}
      - {path: M3 0 L6 3 L9 0, line: 3}
      - {path: M3 0 L6 3 L9 0, stroke: "{smock}", line: 2}
      - {path: M-7 12 L-5 -2 H5 L7 12 Z, fill: "{smock}", stroke: ink, line: 0.6}
      - {path: M-6 6 H6, line: 0.9}
      - {circle: [9, 0, 1.7], fill: "#f0c39c", stroke: ink, line: 0.4}
      - {circle: [0, -6.5, 5.2], fill: "#f0c39c", stroke: ink, line: 0.6}
      - {use: eyes, at: [1, -5.8], scale: 1.05}
      - {path: M-2 -8.4 L0.3 -7.3 M4 -8.4 L1.7 -7.3 M-1 -3 Q1 -4.8 3 -3, line: 0.6}
      - {path: M-5.6 -8 L-8.5 -6.5 C-9 -16 5 -16 5.2 -9.8 Q-1 -10.8 -5.6 -8 Z, fill: "{hat}", stroke: ink, line: 0.5}
      - {circle: [-8.6, -5.8, 1.2], fill: "{hat}", stroke: ink, line: 0.4}
  fork: [{path: M0 14 V-10, stroke: horse, line: 1.2}, {path: M-3 -17 V-12 Q0 -8 3 -12 V-17 M0 -10 V-18, line: 0.9}]
  flame:
    - {path: M0 0 C-6 -1 -4 -6 -2.5 -8 L-1.5 -5.5 L1 -11 C2 -7 7 -2 0 0 Z, fill: orange, stroke: corpse, line: 0.4}
    - {path: M0 -0.5 C-3 -2 -1 -3.5 0.3 -5.5 C1.5 -3 3 -1.5 0 -0.5 Z, fill: wolf}
  torch: [{path: M0 4 V-7, stroke: horse-20, line: 1.6}, {use: flame, at: [0, -6]}]
  animal:
    - {path: M-5 3 V11 M-2 3 V11 M4 3 V11 M7 3 V11, line: 1.5}
    - {circle: [1, 0, 9.5, 6], fill: "{coat}", stroke: ink, line: 0.6}
    - {use: "{kind}-head", at: [-8, -5], scale: 1.05}
  picket:
    - {use: by-day}
    - {use: stall, at: [13, 1], scale: 0.95, with: {id: "{what}"}}
    - {path: M-2 -5 L28 13 M28 -5 L-2 13, stroke: horse-25, line: 2}
    - {path: M-11 3 V-10, stroke: horse, line: 1.2}
    - {use: peasant, at: [-20, 2]}
    - {rect: [-16, -19, 12, 11], fill: white, stroke: ink, line: 0.5}
    - {use: "{what}-head", at: [-10, -13.5], scale: 0.6}
    - {path: M-14.5 -9.5 L-5.5 -17.5, stroke: corpse, line: 1}

  sheep-rustlers-picture:
    - {use: by-night}
    - {use: tree, at: [-23, 3], scale: 1.3}
    - {use: peasant, at: [0, 5], rotate: 12, scale: 0.85, with: {smock: cow+25, hat: cow}}
    - {use: animal, at: [-1, -10], rotate: -170, scale: [-0.8, 0.8], with: {kind: sheep, coat: white}}
    - {use: animal, at: [20, 9], scale: 0.7, with: {kind: sheep, coat: white}}
  hog-roast-picture:
    - {use: by-night}
    - {repeat: 3, at: [3, 18], step: [6, 0], elements: [{use: flame}]}
    - {path: M-7 17 V-3 M26 17 V-3 M-12 -1 H28, stroke: horse+20, line: 1.3}
    - {circle: [11, -1, 9.5, 6], fill: pig-8, stroke: ink, line: 0.6}
    - {use: pig-head, at: [2, -2], scale: 1.1}
    - {circle: [2, 3, 1.8], fill: corpse, stroke: ink}
    - {use: peasant, at: [-21, 0], with: {hat: white}}
  cattle-drive-picture:
    - {use: by-day}
    - {use: animal, at: [17, -1], scale: [-0.75, 0.75], with: {kind: cow, coat: cow+15}}
    - {use: animal, at: [8, 8], scale: [-1, 1], with: {kind: cow, coat: white}}
    - {path: M2 5 q4 -3 6 1 q-2 5 -6 -1 Z, fill: cow}
    - {path: M-12 2 L-8 -12 Q2 -19 1 -6, stroke: horse-20, line: 0.8}
    - {use: peasant, at: [-21, 2]}
  wolf-hunt-picture:
    - {use: by-night}
    - {use: tree, at: [5, -1], scale: 1.2}
    - {use: animal, at: [19, 7], scale: 0.95, with: {kind: wolf, coat: "#8d8f98"}}
    - {use: peasant, at: [-20, 2], with: {smock: grass-10, hat: corpse}}
    - {path: M-14 -9 Q-6 2 -14 13, stroke: horse+40, line: 1.3}
    - {path: M-14 -9 L-17 2 L-14 13 M-17 2 H-2 l-2.5 -1.5 m2.5 1.5 l-2.5 1.5, stroke: white, line: 0.5}
  horse-levy-picture:
    - {use: by-day}
    - {use: animal, at: [15, 5], scale: 1.2, with: {kind: horse, coat: horse+30}}
    - {path: M-9 2 Q-4 8 1 0, stroke: corpse-20, line: 0.8}
    - {path: M-26 18 V-18, line: 0.9}
    - {path: M-26 -18 h-4 v7 l4 -2 Z, fill: accent}
    - {use: peasant, at: [-18, 2], with: {smock: accent+30, hat: thieving}}
  tithe-picture:
    - {use: by-day}
    - {path: M8 10 V-5 L13 -13 L18 -5 V-1 H28 V10 Z, fill: "#d8d3dc", stroke: ink, line: 0.6}
    - {path: M13 -13 V-19 M11 -17 h4, line: 0.8}
    - {path: M11 10 V4 a2 2 0 0 1 4 0 V10 Z, fill: horse}
    - {use: peasant, at: [-18, 2], with: {smock: cow+15, hat: cow+15}}
    - {use: pig-head, at: [-2, 2], scale: 0.9}
    - {path: M-7 4 C-14 20 10 20 3 4 Z, fill: digging, stroke: ink, line: 0.6}
  torches-picture:
    - {use: by-night}
    - {use: laboratory-art, at: [17, 2], scale: 1.05}
    - {use: torch, at: [-15, 0]}
    - {use: peasant, at: [-23, 1], scale: 0.9}
    - {use: torch, at: [2, 3]}
    - {use: peasant, at: [-7, 4], with: {smock: corpse+20, hat: horse}}
  shepherds-strike-picture: [{use: picket}]
  swineherds-strike-picture: [{use: picket, scale: [-1, 1], with: {smock: teal, hat: horse}}]
  cowherds-strike-picture: [{use: picket, with: {smock: blue, hat: white}}]
  book-burning-picture:
    - {use: by-night}
    - {use: flame, at: [10, 10], scale: 2.4}
    - {repeat: 3, at: [10, 16], step: [1, -4], elements: [{rect: [-10, -2, 20, 4], fill: accent+25, stroke: ink, line: 0.5}, {rect: [-7, -1, 17, 2], fill: white}]}
    - {use: research-art, at: [-4, -10], rotate: 25, scale: 0.4}
    - {use: peasant, at: [-20, 2]}
  inquisitor-picture:
    - {use: by-day}
    - {use: scientist, at: [21, 5], scale: 0.72, with: {id: teal, badge: leaf}}
    - {path: M-10 2 L-5 -2, line: 1.6}
    - {use: peasant, at: [-19, 2], with: {smock: corpse-15, hat: corpse-15}}
    - {circle: [1, -6, 7.5], fill: white, stroke: ink, line: 1.2}
    - {use: helix, at: [-4.6, -6], scale: 0.7, with: {turns: 1, rungs: accent}}
  night-watch-picture:
    - {use: by-night}
    - {path: M-8 2 L29 -8 V19 Z, fill: wolf+55}
    - {use: beast-2, at: [19, 6], scale: 0.5, with: {coat: white}}
    - {use: peasant, at: [-18, -1], with: {smock: blue, hat: thieving}}
    - {path: M-12 9 V3 L-9 0 L-6 3 V9 Z, fill: wolf, stroke: ink, line: 0.7}
  pitchforks-picture:
    - {use: by-day}
    - {use: beast-1, at: [17, 5], scale: [-0.6, 0.6], with: {coat: white}}
    - {use: peasant, at: [-23, -2], scale: 0.85, with: {smock: teal}}
    - {use: fork, at: [-12, -3], rotate: 80}
    - {use: peasant, at: [-18, 5], scale: 0.85}
    - {use: fork, at: [-10, 6], rotate: 88, scale: 0.9}
  burial-picture:
    - {use: by-day}
    - {use: graveyard-art, at: [12, 2]}
    - {path: M-9 -4 V12, stroke: horse, line: 1.2}
    - {path: M-12 11 h6 v4 l-3 3 l-3 -3 Z, fill: thieving, stroke: ink, line: 0.5}
    - {use: peasant, at: [-18, 1], with: {smock: cow+20, hat: cow}}
  barricades-picture:
    - {use: by-day}
    - {use: peasant, at: [-13, -3], scale: 0.95}
    - {use: fork, at: [-4, -1]}
    - {use: scientist, at: [21, 5], scale: 0.65, with: {id: purple, badge: star}}
    - {repeat: 5, at: [-27, 0], step: [8, 0], elements: [{path: M-2 19 V4 L0 1 L2 4 V19 Z, fill: horse+35, stroke: ink, line: 0.5}]}
    - {path: M-30 7 L9 11 v3 L-30 10 Z, fill: horse+10, stroke: ink, line: 0.5}
  wreckers-picture:
    - {use: by-day}
    - {repeat: 3, at: [4, 12], step: [8, 0], elements: [{rect: [0, 0, 8, 5], fill: orange-12, stroke: ink, line: 0.4}]}
    - {repeat: 2, at: [9, 7], step: [8, 0], elements: [{rect: [0, 0, 8, 5], fill: orange, stroke: ink, line: 0.4}]}
    - {repeat: 3, at: [16, -1], step: [3, -6], turn: 50, elements: [{rect: [0, 0, 8, 5], fill: orange, stroke: ink, line: 0.4}]}
    - {polygon: [9, 2, 6], corners: 8, star: 0.5, fill: wolf}
    - {at: [-9, 2], rotate: 70, group: [{path: M0 2 V-13, stroke: horse, line: 1.5}, {rect: [-5, -18, 10, 6], radius: 1, fill: thieving-20, stroke: ink, line: 0.5}]}
    - {use: peasant, at: [-18, 2], with: {smock: orange}}
  angry-mob-picture:
    - {use: by-night}
    - {use: fork, at: [-17, -1], scale: 0.9}
    - {use: peasant, at: [-24, -1], scale: 0.75, with: {smock: teal, hat: white}}
    - {use: torch, at: [-1, -2]}
    - {use: peasant, at: [-8, -1], scale: 0.75, with: {smock: corpse+20}}
    - {use: peasant, at: [-17, 8], scale: 0.8, with: {hat: horse}}
    - {use: scientist, at: [19, 5], rotate: 18, scale: [-0.65, 0.65], with: {id: orange, badge: fire}}
    - {path: M3 6 h6 M2 11 h6, stroke: white, line: 0.6}
