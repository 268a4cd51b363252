minutes: 75
variants: null
values: {track-width: 8, crew-actions: null, show-ties: no}
tables:
  profiles: edition-1/profiles.csv
  difficulties: [{id: normal, name: Normal, overlord: 16, repairs: 0}]
boards:
  tracks: {table: edition-1/tracks.csv}
components:
  stat-card: {table: edition-1/killdozers.csv}
  killdozer: {table: edition-1/killdozers.csv}
  enemy: {table: edition-1/enemies.csv}
  power-up: {table: edition-1/power-ups.csv}
  aid: {size: 190x92}
faces:
  stat-board:
    background: violet+85
    elements:
      - {rect: [0, 0, 190, 10], fill: cave}
      - {text: THE CRYSTALMONGERS, box: [4, 1.2, 182, 8], font: heavy, italic: true, size: 19, colour: ice, valign: middle}
      - each: profiles
        at: [3, 11.5]
        step: [93, 18]
        columns: 2
        elements:
          - {rect: [0, 0, 91, 17], radius: 2, fill: cave}
          - {use: "{id}-art", at: [8.5, 8.8], scale: 0.33}
          - {text: "{name}", box: [16, 5.5, 16.5, 6], font: heavy, size: 10.5, colour: white, align: center, valign: middle}
          - {use: stats, at: [38.5, 1]}
      - {text: "**Health tracks.** When a pawn enters, put a marker on the last box of its track. Move it down with each hit.", box: [116, 170, 69, 22], size: 10}
      - each: enemy
        elements:
          - each: tracks
            where: {id: "{track}"}
            elements:
              - each: profiles
                where: {id: "{size}"}
                elements:
                  - {circle: [-13, 0, 4.8], fill: cave}
                  - {text: "{number}", box: [-17.5, -4, 9, 8], font: heavy, size: 13, colour: white, align: center, valign: middle}
                  - repeat: "{health}"
                    step: [14.5, 13]
                    columns: "{track-width}"
                    elements:
                      - {rect: [-6.8, -6.1, 13.6, 12.2], radius: 1.2, fill: "{colour}+50", stroke: cave, line: 0.2}
                      - {text: "{index}", box: [-6, -6, 12, 12], size: 12, align: center, valign: middle}
      - {use: small-art, at: [24, 184], scale: 0.7, with: {colour: ice}}
      - {text: "**Enemy turns** are below. Move the marker on at the start of each. A wave enters where one is shown.", box: [136, 208, 50, 22], size: 10, valign: bottom}
      - each: turns
        elements:
          - {circle: [0, 0, 6.3], fill: white, stroke: cave, line: 0.5}
          - {text: "{number}", box: [-5, -5, 10, 10], font: heavy, size: 14, align: center, valign: middle}
          - each: waves
            where: {turn: "{number}"}
            elements:
              - {circle: [0, 0, 6.3], stroke: accent, line: 1.2}
              - box: [-10, 7.6, 20, 10]
                gap: 0.6
                stack:
                  - {text: "{small} small", size: 8, bold: true, align: center, when: small}
                  - {text: "{medium} medium", size: 8, bold: true, align: center, when: medium}
                  - {text: "{large} large", size: 8, bold: true, align: center, when: large}
                  - {text: Overlord, size: 8, bold: true, align: center, when: overlord}

  aid:
    background: sand+60
    elements:
      - {use: hazard, with: {length: 190, stripes: 24}}
      - {text: A KILLDOZER'S TURN, box: [5, 6.5, 80, 7], font: heavy, italic: true, size: 15, colour: accent}
      - text: |
          Take any **{actions} actions**:

          **Attack** an adjacent enemy. Die + :attack: must equal or beat its :defense:. Then it loses :health: equal to your :damage:.

          **Move** up to :movement: squares, never diagonally. Rocks, spawn points and pawns block. On the way pick up, drop or exchange power-ups for free.

          **Equip** a power-up that you carry, up to {slots}. Only then does it work.

          :attack: attack   :defense: defense   :damage: damage
          :movement: movement   :health: health
        box: [5, 14, 72, 74]
        size: 11
        min-size: 8
      - {path: M81 8 V87, stroke: accent, line: 0.4}
      - {text: THE ENEMY TURN, box: [85, 6.5, 80, 7], font: heavy, italic: true, size: 15, colour: accent}
      - text: |
          Move the turn marker. With a wave: place it, and refill empty power-up squares. Then each enemy acts, lowest number first:

          **1. Target** the Killdozer that it can get next to in the fewest steps. Tie: lowest :health:, then lowest number. No way to any: it waits.

          **2. Adjacent already?** It attacks, then retreats: up to :movement: steps, to the square with the longest way to the nearest Killdozer.
          **Within :movement: steps?** It goes next to its target, and attacks.
          **Further?** It goes up to twice :movement: steps along a shortest way.

          **Equal squares:** take the top one, then the leftmost.

          **Its attack** hits if its :attack: equals or beats your die + :defense:.
        box: [85, 14, 100, 74]
        size: 11
        min-size: 8
