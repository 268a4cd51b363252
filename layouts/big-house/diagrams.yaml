# Pictures for the rulebook. Each is a part of the real board, in the board's own coordinates.
faces:
  call-out:
    - {circle: [0, 0, 3.6], fill: "#c4166f", stroke: white, line: 0.6}
    - {text: "{mark}", box: [-3.5, -3.5, 7, 7], size: 14, bold: true, colour: white, align: center, valign: middle}
  board-diagram:
    size: 122x106
    background: stone-45
    elements:
      - clip: M20 0 H142 V106 H20 Z
        at: [-20, 0]
        group:
          - {use: board}
          - {piece: inmate/i4, at: [92, 12]}
          - {piece: inmate/i9, at: [102, 66]}
          - {use: call-out, at: [100, 5], with: {mark: A}}
          - {use: call-out, at: [98, 25.5], with: {mark: B}}
          - {use: call-out, at: [42, 24], with: {mark: C}}
          - {use: call-out, at: [79.5, 46.5], with: {mark: D}}
          - {use: call-out, at: [104.5, 51.5], with: {mark: E}}
          - {use: call-out, at: [113, 90], with: {mark: F}}
  range-diagram:
    size: 121x57
    elements:
      - clip: M21.5 21 H142.5 V78 H21.5 Z
        at: [-21.5, -21]
        group:
          - {use: board}
          - {piece: guard/navy, at: [52, 32]}
          - {piece: inmate/i3, at: [102, 66]}
          - {piece: inmate/i6, at: [132, 32]}
          - {use: call-out, at: [78, 26], with: {mark: 1}}
          - {use: call-out, at: [80, 56], with: {mark: 2}}
          - {use: call-out, at: [110, 58], with: {mark: 3}}
          - {use: call-out, at: [98, 26], with: {mark: 2}}
          - {use: call-out, at: [118, 26], with: {mark: 3}}
          - {use: call-out, at: [138, 26], with: {mark: 4}}
