# Characters and props. Each is drawn about its own centre; a monster is about 40 mm high.
faces:
  eye:
    - {circle: [0, 0, 4], fill: white, stroke: ink, line: 0.7}
    - {circle: [0.5, 0.6, 1.9], fill: ink}
    - {circle: [1.2, -0.2, 0.6], fill: white}
  foot:
    - {path: M-5 2.5 C-6 -3 5 -4 5 2.5 Z, fill: "{skin}", stroke: ink, line: 0.8}
    - {path: M-2 2.3 V0.6 M1.5 2.3 V0.6, line: 0.6}
  feet:
    - {use: foot, at: [-7, 17.5]}
    - {use: foot, at: [7, 17.5], scale: [-1, 1]}

  green-monster:
    - {path: M-8 -11 C-14 -13 -15 -18 -13 -21 C-11 -17 -8 -16 -4 -15 Z M8 -11 C14 -13 15 -18 13 -21 C11 -17 8 -16 4 -15 Z, fill: yellow+40, stroke: ink, line: 0.8}
    - {path: M-12 2 C-17 1 -19 -3 -18 -7 M12 2 C17 4 18 8 17 11, stroke: ink, line: 4.2}
    - {path: M-12 2 C-17 1 -19 -3 -18 -7 M12 2 C17 4 18 8 17 11, stroke: green, line: 2.7}
    - {path: M0 -17 C11 -17 13 -6 14 4 C15 14 9 17 0 17 C-9 17 -15 14 -14 4 C-13 -6 -11 -17 0 -17 Z, fill: green, stroke: ink, line: 0.9}
    - {circle: [-10, 9, 1.5], fill: green-25}
    - {circle: [10.5, 10, 1.2], fill: green-25}
    - {use: eye, at: [0, -7], scale: 1.55}
    - {path: M-8 2.5 Q0 4.5 8 2.5 C7 13 -7 13 -8 2.5 Z, fill: ink}
    - {path: M-3.5 9.2 Q0 6.3 3.5 9.2 Q0 11.3 -3.5 9.2 Z, fill: red+25}
    - {path: M-5.5 3.2 L-4 6.4 L-2.5 3.6 Z M5.5 3.2 L4 6.4 L2.5 3.6 Z, fill: white}
    - {use: feet, with: {skin: green-12}}
  purple-monster:
    - {path: M-6 -5 C-7 -10 -10 -12 -11 -14 M0 -6 V-16 M6 -5 C7 -10 10 -12 11 -14, stroke: ink, line: 3.6}
    - {path: M-6 -5 C-7 -10 -10 -12 -11 -14 M0 -6 V-16 M6 -5 C7 -10 10 -12 11 -14, stroke: purple, line: 2.1}
    - {path: M0 -8 C12 -8 15 2 15 10 C15 14 20 15 19 18 C17 22 12 19 11 17 C10 22 4 22 3.5 17.5 C2 22 -3 22 -3.5 17.5 C-4 22 -10 22 -11 17 C-12 19 -17 22 -19 18 C-20 15 -15 14 -15 10 C-15 2 -12 -8 0 -8 Z, fill: purple, stroke: ink, line: 0.9}
    - {use: eye, at: [-11, -14]}
    - {use: eye, at: [0, -17], scale: 1.1}
    - {use: eye, at: [11, -14], scale: [-1, 1]}
    - {path: M-3 6 V10 C-3 15 4 15 4 10 V6 Z, fill: red+30, stroke: ink, line: 0.7}
    - {path: M-9 2 Q0 10 9 2 M0.5 7 V10.5, line: 0.9}
    - {circle: [-10.5, 7, 2, 1.4], fill: purple+45}
    - {circle: [10.5, 7, 2, 1.4], fill: purple+45}
  pink-monster:
    - {path: M-5 -10 C-16 -14 -15 -24 -10 -22 C-6 -20 -3 -15 -2 -11 Z M5 -10 C16 -14 15 -24 10 -22 C6 -20 3 -15 2 -11 Z, fill: pink+30, stroke: ink, line: 0.8}
    - {use: feet, with: {skin: pink-12}}
    - {polygon: [0, 1, 17], corners: 18, star: 0.84, fill: pink, stroke: ink, line: 0.9}
    - {use: eye, at: [-5, -3]}
    - {use: eye, at: [5, -3]}
    - {path: M-8 -6 L-10 -8 M-6 -7 L-7 -9.5 M8 -6 L10 -8 M6 -7 L7 -9.5, line: 0.7}
    - {circle: [-9.5, 4, 2.3, 1.6], fill: red+35}
    - {circle: [9.5, 4, 2.3, 1.6], fill: red+35}
    - {path: M-2.4 6.3 V10.5 H2.4 V6.3 M0 6.8 V10.5, fill: white, stroke: ink, line: 0.6}
    - {path: M-5.5 4.5 Q0 8.8 5.5 4.5, line: 0.9}
  brown-monster:
    - {path: M-13 -2 C-20 0 -21 10 -18 13 C-15 14 -13 11 -13 8 Z M13 -2 C20 0 21 10 18 13 C15 14 13 11 13 8 Z, fill: brown-12, stroke: ink, line: 0.8}
    - {path: M-14 -9 C-14 -14 -11 -15 -8 -15 L-7 -20 L-3 -16 L0 -22 L3 -16 L7 -20 L8 -15 C11 -15 14 -14 14 -9 V12 C14 18 -14 18 -14 12 Z, fill: brown, stroke: ink, line: 0.9}
    - {use: eye, at: [-5.5, -6], scale: 0.8}
    - {use: eye, at: [5.5, -6], scale: 1.05}
    - {path: M-10 -11 Q0 -8.5 10.5 -12, line: 1.8}
    - {path: M-10 5 H10 C10 14 -10 14 -10 5 Z, fill: brown+45, stroke: ink, line: 0.8}
    - {path: M-8 5 L-7 -0.5 L-4 5 Z M8 5 L7 -0.5 L4 5 Z, fill: white, stroke: ink, line: 0.6}
    - {circle: [0, 0.8, 2.3, 1.6], fill: ink}
    - {use: feet, with: {skin: brown-12}}

  cloud:
    - {path: M-3 3 C-6 3 -6 -1 -3.8 -1.3 C-4 -4.5 0 -5 1 -3.2 C3.5 -4.5 5.3 -2 4.3 -0.4 C6 1.2 4.5 3.8 2.3 3 C1.2 4.6 -2 4.6 -3 3 Z, fill: stink, stroke: stink-50, line: 0.35}
    - {circle: [-1.3, -0.6, 0.45], fill: ink}
    - {circle: [1.5, -0.6, 0.45], fill: ink}
    - {path: M-1.2 1 Q0.1 2.4 1.4 1, line: 0.35}
  full-roll:
    - {path: M-7 -6 V6 C-7 10 7 10 7 6 V-6 Z, fill: white, stroke: ink, line: 0.6}
    - {path: M-7 -6 C-7 -4 -9 -3.5 -10 -3.5 V8 C-8 8.5 -4 8.6 -2 8.8, fill: white, stroke: ink, line: 0.6}
    - {circle: [0, -6, 7, 3], fill: white, stroke: ink, line: 0.6}
    - {circle: [0, -6, 2.5, 1.1], fill: wood-20, stroke: ink, line: 0.4}
    - {path: M-4 -2 V7.5, stroke: ink+50, line: 0.4, dash: [0.8, 1.1]}
  empty-roll:
    - {path: M-4 -8 V8 C-4 10.2 4 10.2 4 8 V-8 Z, fill: wood+72, stroke: ink, line: 0.6}
    - {circle: [0, -8, 4, 1.6], fill: wood, stroke: ink, line: 0.6}
    - {path: M-4 -2 L-8.5 -1 L-7 1 L-8.5 3.5 L-4 4 Z, fill: white, stroke: ink, line: 0.4}
    - {circle: [-1.5, -2, 0.55], fill: ink}
    - {circle: [1.5, -2, 0.55], fill: ink}
    - {path: M-1.7 2.2 Q0 0.2 1.7 2.2, line: 0.5}
  duck:
    - {path: M-9 1 C-7 2 -3 1 0 0 C4 -1 9 0 8 5 C7 10 -8 11 -9 1 Z, fill: yellow, stroke: ink, line: 0.5}
    - {path: M7 -5 L11.5 -3.5 L7 -1.8 Z, fill: orange, stroke: ink, line: 0.5}
    - {circle: [3.5, -4, 4.3], fill: yellow, stroke: ink, line: 0.5}
    - {circle: [4.8, -5, 0.7], fill: ink}
    - {path: M-4 3.5 Q-1 8 3 4, line: 0.5}
  soap:
    - {rect: [-9, -3, 17, 10], radius: 4, fill: pink+20, stroke: ink, line: 0.5}
    - {rect: [-6, -0.5, 11, 5], radius: 2.5, stroke: white, line: 0.6}
    - {circle: [5, -5, 3], fill: white, stroke: water, line: 0.4}
    - {circle: [0, -7, 2], fill: white, stroke: water, line: 0.4}
    - {circle: [9, -1, 1.6], fill: white, stroke: water, line: 0.4}

  # The joints are areas, not lines, so that low ink leaves them out.
  tiles:
    - {repeat: 13, at: [14, 0], step: [14, 0], elements: [{rect: [-0.35, 0, 0.7, 196], fill: white}]}
    - {repeat: 13, at: [0, 14], step: [0, 14], elements: [{rect: [0, -0.35, 196, 0.7], fill: white}]}
  carpet:
    - {path: M-12.5 4 H12.5 V18.5 H-12.5 Z, stroke: "{colour}-20", line: 2, dash: [0.1, 2.4]}
    - {rect: [-12.5, 4, 25, 14.5], radius: 1.5, fill: "{colour}"}
    - each: colours
      where: {id: "{colour}"}
      elements:
        - {repeat: 3, at: [0, 14.4], step: [7.6, 0], centred: true, elements: [{icon: "{symbol}", box: [-3.2, -3.2, 6.4, 6.4], fill: "{on}"}]}
  toilet:
    - {rect: [-9, -14.4, 18, 6], radius: 2, fill: white, stroke: ink, line: 0.5}
    - {circle: [0, -12.4, 2.2, 1.1], fill: "{colour}", stroke: ink, line: 0.3}
    - {circle: [0, 0, 10, 10.3], fill: white, stroke: ink, line: 0.5}
    - {circle: [0, 0, 8], stroke: "{colour}", line: 1.2}
  toilet-front:
    - {rect: [-13, -24, 26, 20], radius: 3, fill: white, stroke: ink, line: 0.8}
    - {path: M-15 0 C-15 9 -8 11 -7 13 L-9 21 H9 L7 13 C8 11 15 9 15 0 Z, fill: white, stroke: ink, line: 0.8}
    - {rect: [-17, -3, 34, 4.5], radius: 2.2, fill: "{seat}", stroke: ink, line: 0.8}
