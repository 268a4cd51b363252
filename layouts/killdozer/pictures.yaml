# The power-ups at work. Each picture is 58 x 40 mm about its centre, and the ground lies at y = 15.
faces:
  mine:
    - {rect: [-30, -21, 60, 42], fill: violet+68}
    - {path: M-30 -21 H30 V-15 L25 -18 L22 -13 L18 -18 H-14 L-18 -14 L-21 -18 L-26 -12 L-30 -16 Z, fill: violet+25}
    - {rect: [-30, 13, 60, 8], fill: sand}
  tank: [{use: hull, at: [-9, 0]}]
  bang: [{polygon: [0, 0, 6], corners: 9, star: 0.5, fill: gold, stroke: accent, line: 0.5}]
  puff: [{path: M-5 3 C-9 3 -9 -2 -5 -2 C-5 -7 2 -7 2.5 -3.5 C7 -6 10 3 4.5 3 Z, fill: steel+40, stroke: steel-35, line: 0.5}]

  laser-sight-picture:
    - {use: tank, with: {colour: blue}}
    - {use: medium-art, at: [19, 3], scale: 0.41, with: {colour: violet}}
    - {path: M1 -12 L19 0, stroke: red, line: 0.9}
    - {rect: [-5, -2, 11, 4], at: [-4, -15], rotate: 32, radius: 1, fill: steel+35, stroke: ink, line: 0.7}
    - {circle: [19, 0, 5], stroke: red, line: 0.9}
    - {path: M19 -7.5 v4.5 M19 7.5 v-4.5 M26.5 0 h-4.5, stroke: red, line: 0.9}
  fly-swatter-picture:
    - {path: M-2 0 L11 -8, line: 1.6}
    - {use: tank, with: {colour: green}}
    - {use: small-art, at: [18, 10], scale: [0.5, 0.3], with: {colour: ice}}
    - at: [18, -6]
      rotate: 18
      group:
        - {rect: [-8, -5, 16, 10], radius: 2, fill: red+20, stroke: ink, line: 0.7}
        - {path: M-4 -5 v10 M0 -5 v10 M4 -5 v10 M-8 -1.7 h16 M-8 1.7 h16, line: 0.4}
    - {path: M13 1 l-1 3 M18 2 v2.5 M23 4 l1 2, line: 0.6}
  boiler-plate-picture:
    - {use: tank}
    - {path: M3 -14 H11 C14 -5 14 6 11 15 H3 Z, fill: steel+15, stroke: ink, line: 0.8}
    - {path: M5.5 -11 V13 M9.5 -11 Q12 0 9.5 13, line: 1.1, dash: [0.01, 3.8]}
    - {use: bang, at: [14, -3], scale: 0.8}
    - {use: shard, at: [17, -6], rotate: 40, scale: 0.6, with: {colour: rose}}
    - {use: shard, at: [17, 2], rotate: 125, scale: 0.5, with: {colour: rose}}
  diamond-teeth-picture:
    - {use: tank, with: {colour: red}}
    - {polygon: [14, 0, 13.5], corners: 12, star: 0.68, fill: ice, stroke: ink, line: 0.7}
    - {circle: [14, 0, 9], fill: steel+55, stroke: ink, line: 0.6}
    - {path: M-1 3 L14 0, line: 2.5}
    - {circle: [14, 0, 2.6], fill: red, stroke: ink, line: 0.7}
    - {repeat: 2, at: [25, -11], step: [-21, -2], elements: [{polygon: [0, 0, 3.2], corners: 4, star: 0.3, fill: white, stroke: ink, line: 0.3}]}
  pile-driver-picture:
    - {path: M-3 0 L3 -16 H17 V-8, line: 2.2}
    - {use: tank, with: {colour: green}}
    - {use: large-art, at: [17, 7.5], scale: [0.5, 0.4], with: {colour: rose}}
    - {use: bang, at: [17, -1], scale: [1.7, 0.7]}
    - {rect: [10, -12, 14, 10], radius: 1, fill: steel-20, stroke: ink, line: 0.8}
    - {path: M11 -4 l4 -6 M16 -4 l4 -6, stroke: yellow, line: 1.5}
  nitro-tank-picture:
    - {path: M-9 -12 L-28 -9 L-20 -6 L-27 -2 L-9 -3 Z, fill: red, stroke: ink, line: 0.5}
    - {path: M-9 -10 L-19 -7.5 L-9 -5 Z, fill: gold}
    - {use: hull, at: [12, -1], rotate: -10, with: {colour: blue}}
    - {rect: [-10, -12, 13, 9], radius: 3, fill: white, stroke: ink, line: 0.8}
    - {path: M-6 -12 v9 M-2 -12 v9, stroke: red, line: 1.6}
    - {path: M-26 4 h15 M-22 9 h12, line: 0.7}
  rivet-gun-picture:
    - {rect: [-6, -9, 13, 4.5], fill: steel+15, stroke: ink, line: 0.7}
    - {use: tank, with: {colour: red}}
    - {repeat: 2, at: [10, -7], step: [5.5, 0.5], elements: [{path: M0 -1.6 v3.2 M0 0 h3.4, line: 1}]}
    - {use: medium-art, at: [20.5, 4], rotate: 18, scale: 0.36, with: {colour: violet}}
    - {use: bang, at: [22, -5], scale: 0.5}
  chain-flail-picture:
    - {use: hull, at: [2, 3], scale: 0.8, with: {colour: green}}
    - {path: M-19 -9 Q0 -19 19 -9, line: 1.3, dash: [1.3, 1.7]}
    - {path: M0 -7 V-14, line: 1.6}
    - {repeat: 2, at: [-21, -7], step: [42, 0], elements: [{polygon: [0, 0, 6], corners: 8, star: 0.6, fill: steel-20, stroke: ink, line: 0.6}]}
    - {use: small-art, at: [-21, 8], rotate: -25, scale: 0.36, with: {colour: ice}}
    - {use: small-art, at: [21, 8], rotate: 25, scale: 0.36, with: {colour: ice}}
  spiked-hull-picture:
    - {polygon: [-10, 0, 19], corners: 14, star: 0.62, fill: steel+45, stroke: ink, line: 0.6}
    - {use: hull, at: [-8, 1.5], scale: 0.9, with: {colour: red}}
    - {use: bang, at: [10, -1], scale: 0.7}
    - {use: medium-art, at: [20, -1], rotate: 35, scale: 0.39, with: {colour: violet}}
  sandbags-picture:
    - {use: hull, at: [-4, 0]}
    - {repeat: 3, at: [2, 12], step: [10, 0], elements: [{use: sandbag}]}
    - {repeat: 2, at: [7, 6.5], step: [10, 0], elements: [{use: sandbag}]}
    - {use: sandbag, at: [12, 1]}
    - {use: shard, at: [25, -12], rotate: -135, scale: 0.8, with: {colour: rose}}
  sandbag: [{rect: [-5, -3, 10, 6], radius: 2.6, fill: sand-18, stroke: ink, line: 0.6}, {path: M-3 -1.5 v3, line: 0.4}]
  welding-robot-picture:
    - {use: tank, with: {colour: blue}}
    - {path: M15 2 L9 -3 L4 1, line: 1.5}
    - {rect: [14, -2, 11, 12], radius: 1.5, fill: steel+35, stroke: ink, line: 0.7}
    - {rect: [14.5, -11, 10, 8], radius: 2.5, fill: accent+20, stroke: ink, line: 0.7}
    - {rect: [14.5, -8.5, 7, 3], fill: ice, stroke: ink, line: 0.5}
    - {path: M20 -11 v-3.5, line: 0.7}
    - {circle: [19.5, 12, 3], fill: ink}
    - {use: bang, at: [2.5, 2], scale: 0.8}
  scrap-magnet-picture:
    - {path: M-4 -2 L3 -15 H15 v3, line: 1.8}
    - {use: tank}
    - {path: M10 -1 V-6 A5 5 0 0 1 20 -6 V-1, line: 5}
    - {path: M10 -4 V-6 A5 5 0 0 1 20 -6 V-4, stroke: red, line: 3.6}
    - {path: M8.3 -2.5 h3.4 v3 h-3.4 Z M18.3 -2.5 h3.4 v3 h-3.4 Z, fill: white}
    - {polygon: [11, 7, 3.4], corners: 8, star: 0.72, fill: steel+20, stroke: ink, line: 0.5}
    - {use: shard, at: [22, 13], rotate: -15, scale: 0.5, with: {colour: ice}}
    - {polygon: [16, 12, 2], fill: steel, stroke: ink, line: 0.5}
  smoke-stack-picture:
    - {use: hull, at: [18, 5], scale: 0.65, with: {colour: blue}}
    - {use: tank, with: {colour: green}}
    - {path: M-24 -3 L-25 -13 H-18 L-19.5 -3 Z, fill: steel-20, stroke: ink, line: 0.7}
    - {use: puff, at: [-17, -15], scale: 0.7}
    - {use: puff, at: [-2, -14]}
    - {use: puff, at: [15, -9], scale: 1.4}
    - {use: puff, at: [24, 10], scale: 0.9}
  sonic-horn-picture:
    - {use: tank, with: {colour: red}}
    - {path: M-5 -8 Q3 -8 7 -14 V2 Q3 -4 -5 -5 Z, fill: gold, stroke: ink, line: 0.7}
    - {path: M10 -11 q2.5 5 0 10 M13 -14 q4 8 0 16, stroke: accent, line: 0.9}
    - {use: medium-art, at: [20.5, 4], rotate: 14, scale: 0.36, with: {colour: violet}}
    - {path: M23 -6 l1.5 3 l-2.5 1.5 l2 3, stroke: white, line: 0.6}
  repair-kit-picture:
    - {use: tank}
    - {path: M-22 -1 l6 5 M-16 -1 l-6 5, stroke: white, line: 2}
    - {path: M13 3 L10 -8 M21 3 L24 -7, stroke: steel-25, line: 2}
    - {path: M7 -12 L8 -7.5 L12 -8.5 L11.5 -13 M21 -8 L27 -6, stroke: steel-25, line: 2.2}
    - {rect: [7, 1, 20, 14], radius: 1.5, fill: red, stroke: ink, line: 0.8}
    - {path: M17 4.5 v7 M13.5 8 h7, stroke: white, line: 2.4}
  dynamite-picture:
    - {use: bang, at: [0, -1], scale: 3.1}
    - {use: small-art, at: [-21, -4], rotate: -50, scale: 0.42, with: {colour: ice}}
    - {use: medium-art, at: [21, -2], rotate: 45, scale: 0.37, with: {colour: violet}}
    - at: [0, 2]
      rotate: 15
      group:
        - {repeat: 3, at: [-4.2, 0], step: [4.2, 0], elements: [{rect: [-2.1, -8, 4.2, 17], radius: 1, fill: red, stroke: ink, line: 0.6}]}
        - {rect: [-6.5, -1, 13, 3], fill: ink}
        - {path: M0 -8 Q0 -13 4 -13, line: 0.7}
        - {polygon: [5, -13, 2.6], corners: 6, star: 0.4, fill: white, stroke: red, line: 0.4}
