# The kit's building steps, and the pictures that the rules use.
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
    - {rect: [-9, -2, 18, 4], fill: white, stroke: ink, line: 0.25}
    - {rect: [-1, -5, 2, 10], fill: lava, stroke: ink, line: 0.25}
  linked:
    - {rect: [-29, -2, 58, 4], fill: flesh+30, stroke: ink, line: 0.25}
    - {rect: [-7, -5, 14, 10], fill: flesh-20, stroke: ink, line: 0.25}

  step-snip:
    size: 91x58
    elements:
      - {piece: clip, at: [27, 18], scale: 1.7}
      - {icon: content-cut, box: [4.5, 11.6, 6, 6]}
      - {icon: content-cut, box: [4.5, 18.4, 6, 6]}
      - {use: then, at: [49, 18]}
      - {path: M56 19 H86, line: 0.9}
      - {path: M56 14 L69 19 H73 L86 14, stroke: accent, line: 0.9}
      - {path: M69 19 H73, stroke: lava, line: 1.6}
      - {use: label, at: [70.5, 25], with: {words: seen from the side}}
      - {use: caption, with: {title: Clips and links, words: "Snip along the two lines at each end, and stop at the dark middle. Each end now has three fingers. Bend the middle finger up a little. Do not use glue."}}
  step-clip:
    size: 91x58
    elements:
      - {piece: base/green, at: [12, 17], scale: 0.8}
      - {piece: clip, at: [28, 17], scale: 0.8}
      - {piece: base/green, at: [44, 17], scale: 0.8}
      - {use: then, at: [55.5, 17], scale: 0.7}
      - {repeat: 2, at: [66.5, 17], step: [16, 0], elements: [{piece: base/green, scale: 0.8}]}
      - {use: clipped, at: [74.5, 17], scale: 0.8}
      - {use: caption, with: {title: Clip two bases together, words: "Push the edge of a base into each end of a clip, as far as it will go. The middle finger goes over the base, and the two outer fingers go under it."}}
  bare-carrier:
    - {piece: giant-base/green}
    - {piece: base/green, at: [40, 0]}
    - {use: clipped, at: [30, 0]}
  loaded-carrier:
    - {use: bare-carrier}
    - {piece: body/green-large}
    - {piece: body/green-large, at: [20, 0]}
    - {piece: head/green, at: [40, 0]}
    - {piece: small-body/green-small, at: [-20, 0]}
    - {piece: small-body/green-small, at: [-10, 17.32]}
    - {piece: small-body/green-small, at: [-10, -17.32]}
    - {use: part-picture, at: [10, -17.32], with: {art: claw}}
    - {use: part-picture, at: [10, 17.32], with: {art: jaws}}
  step-carrier:
    size: 91x58
    elements:
      - {use: bare-carrier, at: [17.5, 19], scale: 0.48}
      - {use: then, at: [45.5, 19], scale: 0.7}
      - {use: loaded-carrier, at: [64, 19], scale: 0.48}
      - {use: caption, with: {title: A carrier moves a whole monster, words: "During play, clip bases together in the shape of your monster, and lay one piece on each hex. Push this carrier, and all the pieces move with it."}}
  step-link:
    size: 91x58
    elements:
      - at: [16, 19]
        scale: 0.75
        group:
          - {repeat: 5, step: [20, 0], elements: [{use: hex, with: {ground: region-1+40}}]}
          - {rect: [21, -5, 58, 10], fill: flesh+30, stroke: ink, line: 0.25}
          - {repeat: 2, step: [20, 0], elements: [{piece: base/green}]}
          - {use: clipped, at: [10, 0]}
          - {piece: base/green, at: [80, 0]}
          - {use: linked, at: [50, 0]}
          - {piece: body/green-large}
          - {use: part-picture, at: [20, 0], with: {art: neck}}
          - {piece: head/green, at: [80, 0]}
      - {use: caption, with: {title: A link crosses a gap, words: "When a neck, limb or tail sets a piece down across a gap, join their two bases with a link. Use a short link for 2 or 3 hexes, and a long link for 4 or 5."}}

  rings:
    size: 88x62
    elements:
      - at: [30, 31]
        scale: 0.58
        group:
          - repeat: 6
            turn: 60
            elements:
              - {use: hex, at: [20, 0], with: {ground: region-1}}
              - {use: hex, at: [40, 0], with: {ground: white}}
              - {use: hex, at: [30, 17.32], with: {ground: white}}
          - {use: hex, at: [-30, -17.32], with: {ground: lava+60}}
          - {piece: head/green}
          - {piece: small-body/green-small, at: [-20, 0]}
          - {piece: small-body/green-small, at: [-40, 0]}
          - {path: M-17.5 -5 L-10 -17.3 M-15.5 -15.3 L-10 -17.3 L-9.3 -11.5, line: 1.3}
          - {path: M-37.5 -5 L-20 -34.6 M-25.5 -32.6 L-20 -34.6 L-19.3 -28.8, line: 1.3}
          - {circle: [-30, -17.32, 2.4], fill: ink}
      - {text: "The piece next to the head goes 1 hex.\n\nThe piece 2 hexes from the head goes 2 hexes. On the way, it crosses the hex with the dot.", box: [61, 4, 26, 54], size: 9, min-size: 9, valign: middle}
  running:
    size: 88x50
    elements: [{use: compass, at: [44, 25], scale: 0.86}]
