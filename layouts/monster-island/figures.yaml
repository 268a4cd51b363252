# The kit's building steps, and the pictures that the rules use. The book shrinks a face of 90 mm or less.
faces:
  part-picture:
    - {rect: [-6.5, -6.5, 13, 13], fill: paper, stroke: ink, line: 0.25}
    - {use: "{art}-art", scale: 0.7}
  caption:
    - {text: "{title}", box: [4, 36, 83, 5], font: heavy, size: 10.5}
    - {text: "{words}", box: [4, 41, 83, 16], size: 9.5, min-size: 9, leading: 1.12}
  label: [{text: "{words}", box: [-20, -2.2, 40, 4.4], size: 9, align: center, valign: middle}]
  then: [{path: M-3.5 0 H3.5 M1 -2.2 L3.5 0 L1 2.2, stroke: ink+25, line: 0.7}]
  # What shows of a clip or a link from above: its middle, and the finger that lies on each base.
  clipped:
    - {rect: [-9, -2, 18, 4], fill: "#ffd98a", stroke: ink, line: 0.25}
    - {rect: [-1, -5, 2, 10], fill: lava, stroke: ink, line: 0.25}
  linked:
    - {rect: [-29, -2, 58, 4], fill: flesh, stroke: ink, line: 0.25}
    - {rect: [-6.5, -5, 13, 10], fill: flesh-20, stroke: ink, line: 0.25}

  step-snip:
    size: 91x58
    elements:
      - {piece: clip, at: [27, 18], scale: 1.7}
      - {icon: content-cut, box: [4.5, 11.6, 6, 6]}
      - {icon: content-cut, box: [4.5, 18.4, 6, 6]}
      - {use: then, at: [49, 18]}
      - {path: M56 19 H86, line: 0.9}
      - {path: M56 14 L69 19 H73 L86 14, stroke: yellow-25, line: 0.9}
      - {path: M69 19 H73, stroke: lava, line: 1.6}
      - {use: label, at: [70.5, 25], with: {words: seen from the side}}
      - {use: caption, with: {title: Clips and links, words: "Cut them apart first. Then snip along both sides of the coloured stripe at each end, up to the dark middle. Bend the two coloured fingers up a little."}}
  clipping:
    size: 92x17
    elements:
      - {piece: base/green, at: [10, 8.5], scale: 0.8}
      - {piece: clip, at: [26, 8.5], scale: 0.8}
      - {piece: base/green, at: [42, 8.5], scale: 0.8}
      - {use: then, at: [54, 8.5], scale: 0.7}
      - {repeat: 2, at: [66, 8.5], step: [16, 0], elements: [{piece: base/green, scale: 0.8}]}
      - {use: clipped, at: [74, 8.5], scale: 0.8}
  step-clip:
    size: 91x58
    elements:
      - {use: clipping, at: [2, 15], scale: 0.95}
      - {use: caption, with: {title: Clip two bases together, words: "Push the edge of a base into each end of a clip, as far as it will go. The coloured finger goes over the base, and the two pale fingers go under it. Use no glue."}}
  bare-carrier:
    - {piece: giant-base/green}
    - {piece: base/green, at: [40, 0]}
    - {use: clipped, at: [30, 0]}
  loaded-carrier:
    - {use: bare-carrier}
    - {piece: body/green-large}
    - {piece: body/green-large, at: [20, 0]}
    - {piece: body/green-large, at: [40, 0]}
    - {piece: head/green, at: [40, 0]}
    - {piece: small-body/green-small, at: [-20, 0]}
    - {piece: small-body/green-small, at: [-10, 17.32]}
    - {piece: small-body/green-small, at: [-10, -17.32]}
    - {use: part-picture, at: [10, -17.32], with: {art: claw}}
    - {use: part-picture, at: [10, 17.32], with: {art: jaws}}
  carrying:
    size: 92x28
    elements:
      - {use: bare-carrier, at: [16, 14], scale: 0.49}
      - {use: then, at: [45, 14], scale: 0.7}
      - {use: loaded-carrier, at: [65, 14], scale: 0.49}
  step-carrier:
    size: 91x58
    elements:
      - {use: carrying, at: [5.5, 7], scale: 0.92}
      - {use: caption, with: {title: A carrier moves a whole monster, words: "Leave each giant base whole. In play, clip bases together in the shape of your monster, and lay a piece on each hex. Push this carrier to move them all."}}
  linking:
    size: 92x20
    elements:
      - at: [14, 10]
        scale: 0.8
        group:
          - {repeat: 5, step: [20, 0], elements: [{use: hex, with: {ground: region-1+40}}]}
          - {rect: [21, -5, 58, 10], fill: flesh+70, stroke: ink, line: 0.25}
          - {repeat: 2, step: [20, 0], elements: [{piece: base/green}]}
          - {use: clipped, at: [10, 0]}
          - {piece: base/green, at: [80, 0]}
          - {use: linked, at: [50, 0]}
          - {piece: body/green-large}
          - {use: part-picture, at: [20, 0], with: {art: neck}}
          - {piece: body/green-large, at: [80, 0]}
          - {piece: head/green, at: [80, 0]}
  step-link:
    size: 91x58
    elements:
      - {use: linking, at: [-0.5, 12]}
      - {use: caption, with: {title: A link crosses a gap, words: "When a neck, limb or tail sets a piece down across a gap, fasten their bases together with a link. Use a short one for a piece 2 or 3 hexes away, and a long one for 4 or 5."}}

  rings:
    size: 92x50
    elements:
      - at: [46, 25]
        scale: 0.53
        group:
          - repeat: 6
            turn: 60
            elements:
              - {use: hex, at: [20, 0], with: {ground: region-1}}
              - {use: hex, at: [40, 0], with: {ground: white}}
              - {use: hex, at: [30, 17.32], with: {ground: white}}
          - {use: hex, at: [-30, -17.32], with: {ground: lava+60}}
          - {use: hex, at: [20, 34.64], with: {ground: lava+60}}
          - {piece: body/green-large}
          - {piece: head/green}
          - {piece: small-body/green-small, at: [20, 0]}
          - {piece: small-body/green-small, at: [30, 17.32]}
          - {path: M17.5 5 L10 17.3 M15.5 15.3 L10 17.3 L9.3 11.5, line: 1.3}
          - {path: M27.5 22 L20 34.6 H0 M4.6 31 L0 34.6 L4.6 38.2, line: 1.3}
          - {circle: [20, 34.64, 2.4], fill: ink}
          - {piece: small-body/green-small, at: [-20, 0]}
          - {piece: small-body/green-small, at: [-40, 0]}
          - {path: M-17.5 -5 L-10 -17.3 M-15.5 -15.3 L-10 -17.3 L-9.3 -11.5, line: 1.3}
          - {path: M-37.5 -5 L-20 -34.6 M-25.5 -32.6 L-20 -34.6 L-19.3 -28.8, line: 1.3}
          - {circle: [-30, -17.32, 2.4], fill: ink}
  running:
    size: 92x46
    elements: [{use: compass, at: [46, 23], scale: 0.79}]
