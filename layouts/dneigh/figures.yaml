# Pictures for the rulebook. It prints them at 85%, so each is drawn 86 mm wide, for a column, and then enlarged.
faces:
  pointer:
    - {circle: [0, 0, 2.6], fill: accent}
    - {text: "{n}", box: [-2.5, -2.5, 5, 5], size: 9, bold: true, colour: white, leading: 1, align: center, valign: middle}
  upgrade-parts:
    size: 101x49
    elements:
      - scale: 1.174
        group:
          - {piece: upgrade/greedy-pig-2, at: [43, 17]}
          - {path: M16 5.2 H22 M16 12 H22 M70 5.2 H64 M16 23.4 H23.5 M70 23.4 H62.5 M43 31 V35, stroke: accent, line: 0.5}
          - {text: Type, box: [0, 2.7, 15, 5], size: 9, bold: true, align: right, valign: middle}
          - {text: Ability, box: [0, 9.5, 15, 5], size: 9, bold: true, align: right, valign: middle}
          - {text: Level, box: [71, 2.7, 15, 5], size: 9, bold: true, valign: middle}
          - {text: Outer strand, box: [2, 19, 13, 9], size: 9, bold: true, align: right, valign: middle}
          - {text: Outer strand, box: [71, 19, 13, 9], size: 9, bold: true, valign: middle}
          - {text: Middle strand, box: [23, 35.3, 40, 5], size: 9, bold: true, align: center, valign: middle}

  route:
    size: 101x72
    elements:
      - scale: 1.174
        group:
          - {rect: [0, 0, 86, 61], radius: 2, fill: grass+35}
          - at: [-5, -3.3]
            scale: 0.25
            group:
              - {rect: [66, 58, 252, 148], radius: 10, stroke: parchment-12, line: 13}
              - {path: M258 51 l-8 7 l8 7 M134 51 l-8 7 l8 7 M125 199 l8 7 l-8 7 M251 199 l8 7 l-8 7 M59 91 l7 8 l7 -8 M59 165 l7 8 l7 -8 M311 173 l7 -8 l7 8 M311 99 l7 -8 l7 8, stroke: accent, line: 2.4}
              - each: village
                elements:
                  - {rect: [-43, -27, 86, 54], radius: 5, fill: parchment, stroke: ink}
                  - {use: "{id}-art", at: [0, -7], scale: 0.95}
                  - {text: "{name}", box: [-43, 9, 86, 16], size: 34, bold: true, align: center, valign: middle}
          - {piece: assistant/blue, at: [35.5, 45], scale: 0.36}
          - {use: pointer, at: [82, 44], with: {n: 1}}
          - {use: pointer, at: [82, 7], with: {n: 2}}
          - {use: pointer, at: [50.5, 6], with: {n: 3}}
          - {path: M80 24.5 l4 4 m0 -4 l-4 4, stroke: corpse, line: 0.9}

  shelf-row:
    - {piece: "upgrade/{a}", at: [-10.2, 0], scale: 0.22}
    - {piece: "upgrade/{b}", scale: 0.22}
    - {piece: "upgrade/{c}", at: [10.2, 0], scale: 0.22}
  pink-row: [{use: shelf-row, with: {a: docile-cow-3, b: docile-sheep-4, c: docile-horse-2}}]
  blue-row: [{use: shelf-row, with: {a: swift-cow-3, b: swift-sheep-2, c: swift-horse-4}}]
  grey-row: [{use: shelf-row, with: {a: thieving-cow-4, b: thieving-wolf-2, c: thieving-sheep-3}}]
  new-row:
    size: 101x54
    elements:
      - scale: 1.174
        group:
          - {repeat: 2, step: [53, 0], elements: [{rect: [0.5, 10, 32, 23], radius: 1, fill: horse+20}]}
          - {use: pink-row, at: [16.5, 14.3]}
          - {use: blue-row, at: [16.5, 21.5]}
          - {use: grey-row, at: [16.5, 28.7]}
          - {use: shelf-row, at: [69.5, 14.3], with: {a: greedy-pig-3, b: brainy-sheep-3, c: hunting-wolf-2}}
          - {use: pink-row, at: [69.5, 21.5]}
          - {use: blue-row, at: [69.5, 28.7]}
          - {rect: [53.6, 10.3, 31.8, 7.7], radius: 1, stroke: accent, line: 0.7}
          - {path: M16.5 33.5 V38 m-1.6 -1.8 l1.6 1.8 l1.6 -1.8 M69.5 6 V9.5 m-1.6 -1.8 l1.6 1.8 l1.6 -1.8 M34 14.3 L52 21 m-2.4 0.6 l2.4 -0.6 l-1.4 -2 M34 21.5 L52 28.2 m-2.4 0.6 l2.4 -0.6 l-1.4 -2, stroke: accent, line: 0.6}
          - {use: pointer, at: [3.2, 41.5], with: {n: 1}}
          - {text: Back in the bag, box: [7, 39, 28, 5], size: 9, valign: middle}
          - {use: pointer, at: [43, 12.5], with: {n: 2}}
          - {use: pointer, at: [56.2, 3], with: {n: 3}}
          - {text: The new row, box: [60, 0.5, 26, 5], size: 9, valign: middle}
