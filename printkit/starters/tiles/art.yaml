# The pictures. Each creature is drawn about its own centre.
faces:
  # The land at the top side of a tile, seen from the tile's centre. On a `joined` tile it reaches the middle.
  shore:
    - path: M-10 -28 V-23 C-10 -20 -8.5 -19.5 -8 -17 C-7.3 -13.5 -4.5 -14 -2.5 -12 C0 -9.8 3.5 -10.5 4.8 -13.5 C6 -16.5 10 -18 10 -23 V-28 Z
      fill: "{paint}"
      stroke: "{paint}"
      line: "{grow}"
      unless: joined
    - path: M-10 -28 V-23 C-10 -19 -7.5 -17 -8.5 -13 C-9.3 -9.5 -11.5 -6 -10.5 -1 C-9.8 3 -10 6 -5.5 8 C-2 9.5 0 8 3 9 C8 10 11.5 4 10.5 -1 C9.8 -5 8 -8 9 -13 C9.7 -17 10 -19 10 -23 V-28 Z
      fill: "{paint}"
      stroke: "{paint}"
      line: "{grow}"
      when: joined
  wave: [{path: M-3 0 Q-1.5 1.5 0 0 Q1.5 1.5 3 0, stroke: sea+55, line: 0.4}]
  waves:
    - {use: wave, at: [5, 6]}
    - {use: wave, at: [43, 9]}
    - {use: wave, at: [6, 41]}
    - {use: wave, at: [42, 43]}
    - {use: wave, at: [39, 22]}
    - {use: wave, at: [21, 44]}
  tuft: [{path: M-1.2 0 L-1.7 -1.4 M0 0 V-1.9 M1.2 0 L1.7 -1.4, stroke: grass-40, line: 0.35}]
  pine:
    - {path: M0 -3.8 L1.8 -1 H1 L2.4 1.6 H-2.4 L-1 -1 H-1.8 Z, fill: grass-50, stroke: ink, line: 0.25}
    - {path: M0 1.6 V2.7, stroke: ink, line: 0.6}
  copse:
    - {use: pine, at: [-2.5, -1]}
    - {use: pine, at: [1.5, 0.8], scale: 0.8}
  cottage:
    - {rect: [-3, -1, 6, 3.6], fill: white, stroke: ink}
    - {path: M-3.7 -1 L-2.3 -3.5 H2.3 L3.7 -1 Z, fill: red, stroke: ink}
    - {path: M-1.8 2.6 V0.3 H-0.5 V2.6 Z M0.8 0.2 H2 V1.3 H0.8 Z, fill: ink}
  lighthouse:
    - {path: M-2.3 5 L-1.4 -2 H1.4 L2.3 5 Z, fill: white, stroke: ink}
    - {path: M-1.95 2.4 L-1.7 0.4 H1.7 L1.95 2.4 Z, fill: red}
    - {rect: [-1.1, -3.8, 2.2, 1.8], fill: yellow, stroke: ink}
    - {path: M-1.8 -3.8 L0 -5.4 L1.8 -3.8 Z, fill: red, stroke: ink}
  boat:
    - {path: M-5 1.5 H5 L3.3 4 H-3.5 Z, fill: red, stroke: ink}
    - {path: M0.3 0.7 V-7 Q4 -3 4.3 0.7 Z M-0.6 0.7 V-5 L-4 0.7 Z, fill: white, stroke: ink}
  # Scenery, which has no effect on play.
  sights:
    - {use: boat, at: [27, 33], when: {id: cape}}
    - {use: cottage, at: [24, 6.5], when: {id: [strait, headland]}}
    - {use: copse, at: [24.5, 6.5], when: {id: [sound, ridge, highland]}}
    - {use: tuft, at: [21, 7], when: {id: rookery}}
    - {use: tuft, at: [28, 12], when: {id: rookery}}
    - {use: copse, at: [42, 24.5], when: {east: land}}
    - {use: copse, at: [24.5, 42], when: {south: land}}
    - {use: cottage, at: [6, 24], when: {west: land}}

  puffin:
    - {path: M-3 9 L-4 11.3 H0.3 L-1 9 Z M1.5 9 L1 11.3 H5.5 L3.3 9 Z, fill: beak, stroke: ink, line: 0.35}
    - {path: M0 -11 C4 -11 5.5 -8 4.5 -3 C7.5 2 6.5 9.5 0.5 9.5 C-3 9.5 -5 9 -8 9.3 C-6 5 -6.5 0 -4.3 -4 C-5.5 -8 -4 -11 0 -11 Z, fill: ink}
    - {path: M0.3 -1.5 Q2.5 -1 4.4 -1.8 C6.6 3 5.5 8.8 0.5 8.8 C-1.5 8.8 -3 8.3 -3.3 7.5 C0 5 0.8 2 0.3 -1.5 Z, fill: white}
    - {circle: [0.8, -6.4, 3.5, 3.3], fill: white}
    - {path: M3.8 -9.3 C7 -9 9 -7 9.3 -5.2 C8 -3.7 5.5 -3 3.6 -3.3 Q2.8 -6 3.8 -9.3 Z, fill: beak, stroke: ink, line: 0.35}
    - {path: M4.9 -8.7 Q4.2 -6 4.8 -3.6, stroke: yellow, line: 0.7}
    - {path: M3.6 -5.5 L9 -5.3, stroke: ink, line: 0.25}
    - {circle: [1.2, -7, 0.75], fill: ink}
  whale:
    - {path: M-6 -6 V-10 M-6 -9 Q-7 -13 -10 -11 M-6 -9 Q-5 -13 -2 -11, stroke: white, line: 0.9}
    - {path: M-15 4 C-16 -4 -11 -6.5 -5 -6.5 C3 -6.5 5 1 9 0 Q11 -1 11 -3.5 Q7.5 -5 7.5 -8.5 Q11 -8 12.3 -6 Q14 -8 17.5 -7.5 Q17 -4.5 14 -3.3 C14 4 8 8 -3 8 C-9 8 -14 7 -15 4 Z, fill: ink+18, stroke: ink, line: 0.5}
    - {path: M-14.7 3.3 Q-8 5 -4 3 Q0 7 5 6.8 C-2 8.3 -13 8.3 -14.7 3.3 Z, fill: paper}
    - {circle: [-7, 0, 1.2], fill: white}
    - {circle: [-7.2, 0.1, 0.6], fill: ink}
    - {path: M-18 8 Q-15 10.5 -12 8.5 Q-9 11 -6 9 Q-3 11 0 9 Q3 11 6 8.5 Q9 10 12 7.5, stroke: white, line: 0.6}
  puffin-icon: {size: 24, elements: [{use: puffin, at: [11.5, 12]}]}
  lighthouse-icon:
    size: 14
    elements:
      - {circle: [7, 7, 7], fill: grass}
      - {use: lighthouse, at: [7, 7]}
  whale-icon:
    size: 40
    elements:
      - {circle: [20, 20, 20], fill: sea}
      - {use: whale, at: [19.5, 21], scale: 0.95}

  # A warden's hat has the player's colour, and a mark that tells them apart in grey.
  sailor:
    - {circle: [0, 0, 7.6], stroke: "{contrast}", line: 0.45}
    - {circle: [0, 2.2, 4.1], fill: "#f3c9a0", stroke: ink, line: 0.35}
    - {circle: [-1.5, 2.3, 0.5], fill: ink}
    - {circle: [1.5, 2.3, 0.5], fill: ink}
    - {path: M-1.4 4 Q0 5.2 1.4 4, stroke: ink, line: 0.35}
    - {path: M-6 1.8 Q-5 0 -4.2 -0.8 C-4.2 -7.8 4.2 -7.8 4.2 -0.8 Q5 0 6 1.8 Q0 -0.2 -6 1.8 Z, fill: "{id}-12", stroke: "{contrast}", line: 0.4}
    - {icon: "{mark}", box: [-2.4, -5, 4.8, 4.8], fill: "{contrast}"}

  compass:
    - {circle: [0, 0, 19], stroke: sand, line: 0.5}
    - {repeat: 32, turn: 11.25, elements: [{path: M0 -19 V-17.5, stroke: sand}]}
    - {polygon: [0, 0, 14], corners: 4, star: 0.3, rotate: 45, fill: sea}
    - repeat: 4
      turn: 90
      elements:
        - {path: M0 0 V-21 L3.6 -3.6 Z, fill: sand}
        - {path: M0 0 V-21 L-3.6 -3.6 Z, fill: beak}
    - {circle: [0, 0, 2], fill: accent, stroke: sand, line: 0.5}

  cloud: [{path: M-12 0 C-12 -4 -8 -5 -6 -4 C-5 -9 3 -9 4 -4.5 C8 -6 12 -4 12 0 Z, fill: white}]
  seascape:
    - {circle: [150, 48, 13], fill: yellow+35}
    - {use: cloud, at: [20, 14]}
    - {use: cloud, at: [84, 42], scale: 0.8}
    - {path: M96 52 Q102 42 110 44 Q117 39 126 52 Z M158 52 Q168 40 180 42 V52 Z, fill: sea+25}
    - {rect: [0, 50, 180, 40], fill: [sea+15, accent]}
    - {repeat: 8, at: [76, 56], step: [14, 0], elements: [{use: wave}]}
    - {repeat: 5, at: [84, 85], step: [22, 0], elements: [{use: wave, scale: 1.6}]}
    - {path: M128 64 Q136 60 139 56 H166 Q170 61 178 64 Q152 68 128 64 Z, fill: sand, stroke: ink, line: 0.4}
    - {path: M135 59.5 C142 49 162 49 170 59.5 Q152 63 135 59.5 Z, fill: grass, stroke: ink, line: 0.4}
    - {use: lighthouse, at: [156, 47], scale: 1.9}
    - {use: cottage, at: [145, 54], scale: 1.2}
    - {use: boat, at: [90, 55], scale: 1.3}
    - {use: whale, at: [116, 73]}
    - {path: M0 66 H72 L69 74 L75 81 L73 90 H0 Z, fill: ink+40, stroke: ink, line: 0.5}
    - {path: M14 76 L17 83 L15 90 M38 77 L35 84 M57 76 L60 83 L58 90, stroke: ink+15, line: 0.6}
    - {path: M0 60 C25 55 58 58 74 66 Q72 73 63 71 Q56 77 46 73 Q36 78 26 74 Q12 79 0 74 Z, fill: grass, stroke: ink, line: 0.5}
    - {use: puffin, at: [24, 44], scale: 2.1}
    - {use: puffin, at: [55, 53], scale: 1.25}
    - {repeat: 4, at: [7, 70], step: [18, -0.5], elements: [{use: tuft, scale: 1.4}]}
