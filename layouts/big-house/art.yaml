# An inmate is a head, eyes, a mouth and a top, chosen by its row. A bust is about 40 mm high.
faces:
  round-head: [{circle: [0, -2, 13, 12], fill: "{skin}", stroke: ink, line: 0.8}]
  square-head: [{rect: [-12, -14, 24, 24], radius: 4, fill: "{skin}", stroke: ink, line: 0.8}]
  pear-head: [{path: M0 -15 C9 -15 8 -6 13 0 C18 12 -18 12 -13 0 C-8 -6 -9 -15 0 -15 Z, fill: "{skin}", stroke: ink, line: 0.8}]
  eye: [{circle: [0, 0, 3.2], fill: white, stroke: ink, line: 0.6}, {circle: [0.9, 0.4, 1.4], fill: ink}]
  two-eyes: [{use: eye, at: [-4.2, -5]}, {use: eye, at: [4.2, -5]}, {path: M-8 -10 L-1 -7.5 M8 -10 L1 -7.5, line: 1.3}]
  one-eyes: [{use: eye, at: [0, -5.5], scale: 1.6}, {path: M-5.5 -9 H5.5, line: 1.5}]
  three-eyes: [{use: eye, at: [-5.6, -4], scale: 0.8}, {use: eye, at: [5.6, -4], scale: 0.8}, {use: eye, at: [0, -8]}]
  patch-eyes: [{path: M-9 -2 L7 -12, line: 0.7}, {circle: [-4.2, -5, 3.2], fill: ink}, {use: eye, at: [4.2, -4.5], scale: 1.1}]
  grin-mouth: [{path: M-8 1.5 H8 C7 9 -7 9 -8 1.5 Z, fill: white, stroke: ink, line: 0.7}, {path: M-4 1.5 V6 M0 1.5 V7 M4 1.5 V6, line: 0.5}]
  fangs-mouth: [{path: M-6 3 L-4.5 8.5 L-2.5 3.8 M6 3 L4.5 8.5 L2.5 3.8, fill: white, stroke: ink, line: 0.6}, {path: M-8 2.3 Q0 5.5 8 2.3, line: 0.9}]
  frown-mouth: [{path: M-6.5 7 C-6 0 6 0 6.5 7 Z, fill: ink}, {path: M-4 7 L-3 3.6 L-1.5 7 Z M4 7 L3 3.6 L1.5 7 Z, fill: white}]
  horns-top: [{path: M-10 -8 C-16 -11 -16 -17 -13 -20 C-12 -15 -9 -14 -4 -13 Z M10 -8 C16 -11 16 -17 13 -20 C12 -15 9 -14 4 -13 Z, fill: "#fff3cf", stroke: ink, line: 0.7}]
  ears-top: [{path: M-7 -10 L-19 -13 L-15 -3 L-9 0 Z M7 -10 L19 -13 L15 -3 L9 0 Z, fill: "{skin}-15", stroke: ink, line: 0.7}]
  tuft-top: [{path: M-7 -11 L-9 -19 L-3.5 -16 L0 -21 L3.5 -16 L9 -19 L7 -11 Z, fill: "{skin}-45", stroke: ink, line: 0.7}]
  feelers-top:
    - {path: M-3 -12 Q-4 -18 -8 -18 M3 -12 Q4 -18 8 -18, line: 0.9}
    - {repeat: 2, at: [-8.5, -18], step: [17, 0], elements: [{circle: [0, 0, 2.2], fill: "{skin}", stroke: ink, line: 0.7}]}
  bust:
    - {path: M-16 21 C-16 4 16 4 16 21 Z, fill: white, stroke: ink, line: 0.8}
    - {path: M-11 12.5 H11 M-14.3 17.3 H14.3, line: 2.3}
    - {use: "{top}-top"}
    - {use: "{head}-head"}
    - {use: "{eyes}-eyes"}
    - {use: "{mouth}-mouth"}
  officer:
    - {path: M-16 21 C-16 5 16 5 16 21 Z, fill: "{id}", stroke: ink, line: 0.8}
    - {circle: [0, 0, 10, 11], fill: "#f0c39c", stroke: ink, line: 0.8}
    - {path: M-10 -6 L-14 -14 Q0 -21 14 -14 L10 -6 Z, fill: "{id}", stroke: ink, line: 0.8}
    - {path: M-11 -6 Q0 0 11 -6 Z M-7.5 -2 h6 v2 q-3 3 -6 0 Z M1.5 -2 h6 v2 q-3 3 -6 0 Z, fill: ink}
    - {path: M0 3 Q-6 2 -7 7 Q-2 7 0 5 Q2 7 7 7 Q6 2 0 3 Z, fill: "#6b4226"}
    - {icon: "{badge}", box: [-4.5, -16.5, 9, 9], fill: "#ffe433"}
  bricks:
    - repeat: "{courses}"
      step: [0, 16]
      elements:
        - {path: "M0 0 H{length} M0 8 H{length}", stroke: "{mortar}", line: 0.5}
        - {repeat: "{across}", step: [18, 0], elements: [{path: M4 0 V8 M13 8 V16, stroke: "{mortar}", line: 0.5}]}
  tower:
    - {path: M0 -12 L-46 22 L-22 30 Z, fill: "#fff7bf"}
    - {path: M-6 0 L-9 26 M6 0 L9 26 M-6 2 L8 14 L-9 25 M6 2 L-8 14 L9 25, line: 0.9}
    - {rect: [-9, -15, 18, 15], fill: stone-25, stroke: ink, line: 0.7}
    - {rect: [-6.5, -13, 13, 6], fill: "#ffe433", stroke: ink, line: 0.5}
    - {path: M-12 -15 L0 -22 L12 -15 Z, fill: accent, stroke: ink, line: 0.7}
