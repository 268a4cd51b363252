faces:
  cover:
    size: 186x104
    background: cave
    elements:
      - {path: M104 82 C108 30 130 22 150 22 C172 22 184 45 186 80 Z, fill: cave+14}
      - {path: M0 70 Q50 63 100 71 T186 76 V104 H0 Z, fill: sand-15}
      - {use: overlord-art, at: [150, 54], scale: 1.45, with: {colour: gold}}
      - {use: large-art, at: [172, 84], scale: 0.62, with: {colour: rose}}
      - {use: medium-art, at: [122, 80], scale: 0.6, with: {colour: violet}}
      - {use: small-art, at: [143, 89], scale: 0.5, with: {colour: ice}}
      - {use: wrecker-art, at: [22, 66], scale: 0.85, with: {colour: green}}
      - {use: needle-art, at: [70, 65], scale: 0.85, with: {colour: blue}}
      - {use: bulwark-art, at: [38, 86], scale: 0.9, with: {colour: yellow}}
      - {use: buzzsaw-art, at: [85, 86], scale: 0.9, with: {colour: red}}
      - {text: TEAM KILLDOZER, box: [7, 5, 150, 20], font: heavy, italic: true, size: 50, colour: yellow, stroke: cave, line: 1}
      - {text: Emergence of the Crystalmongers, box: [8, 25, 110, 9], font: heavy, size: 19, colour: ice}
      - {use: hazard, at: [0, 100], with: {length: 186, stripes: 24}}

  board:
    background: cave
    elements:
      - each: field
        elements:
          - {rect: [-10, -10, 20, 20], fill: sand, stroke: sand-35, line: 0.3}
          - {rect: [-10, -10, 20, 20], fill: sand+30, stroke: sand-35, line: 0.3, when: shade}
          - {rect: [-10, -10, 20, 20], fill: violet+55, stroke: sand-35, line: 0.3, when: {row: [1, 2, 3]}}
          - {rect: [-10, -10, 20, 20], fill: violet+68, stroke: sand-35, line: 0.3, when: {row: [1, 2, 3], shade: 1}}
          - {path: M3 6 l2 -1.5 l2 1.5 Z M-6 3 l1.2 -1 l1.3 1 Z, fill: sand-25, when: {shade: 0, column: [2, 5, 7, 10]}}
          - {path: M-4 -10 V10 M4 -10 V10 M-6 -6 H6 M-6 0 H6 M-6 6 H6, stroke: sand-22, line: 0.8, when: {column: 7, row: [3, 4, 5, 7, 8, 9, 10, 11, 12]}}
          - {text: "{id}", box: [-9.3, -9.8, 9, 3.6], size: 8, bold: true, colour: ink, unless: {tags: rock}}
          - {use: rock, when: {tags: rock}}
          - {use: power-up-square, when: {tags: power-up}}
          - {use: spawn-point, when: spawn}
          - {use: starting-square, when: start}
          - {text: "{row}", box: [-20, -4, 9, 8], font: heavy, size: 13, colour: white, align: center, valign: middle, when: {column: 1}}
          - {text: "{letter}", box: [-5, 10.5, 10, 6.5], font: heavy, size: 13, colour: white, align: center, valign: middle, when: {row: 12}}
      - {repeat: 6, at: [20, 12], step: [45, 0], unless: show-ties, elements: [{use: crystals, scale: 0.55, with: {colour: violet}}]}
      - {repeat: 5, at: [42, 12], step: [45, 0], unless: show-ties, elements: [{use: crystals, scale: [-0.42, 0.42], with: {colour: ice}}]}
      - {repeat: 5, at: [258, 45], step: [0, 48], elements: [{use: crystals, scale: 0.5, with: {colour: rose}}]}
      - {use: hazard, at: [0, 260], with: {length: 264, stripes: 33}}
      - {use: tie-arrows, when: show-ties}
  power-up-square:
    - {rect: [-6.5, -5.5, 13, 13], radius: 1.5, fill: yellow+45, stroke: accent, line: 0.6, dash: [1.5, 1.2]}
    - {icon: wrench, box: [-4.5, -3.5, 9, 9], fill: accent}
  spawn-point:
    - {polygon: [0, 1, 9], corners: 9, star: 0.78, fill: cave, stroke: violet-20, line: 0.6}
    - {text: "{spawn}", box: [-6, -5, 12, 12], font: heavy, size: 24, colour: ice, align: center, valign: middle}
  starting-square:
    - {circle: [0, 1.4, 7], fill: yellow, stroke: ink, line: 0.7}
    - {text: "{start}", box: [-6, -4.6, 12, 12], font: heavy, size: 24, align: center, valign: middle}
  tie-arrows:
    - {rect: [32, 2, 200, 8], radius: 4, fill: white, stroke: violet, line: 0.6}
    - {text: "In a tie, an enemy chooses the Killdozer with the **lowest number**, and the square nearest the **:up: top**, then the **:left: left**.", box: [34, 2, 196, 8], size: 10.5, align: center, valign: middle}

  stats:
    - {use: stat, at: [0, 0], with: {stat: attack, amount: "{attack}"}}
    - {use: stat, at: [11.4, 0], with: {stat: defense, amount: "{defense}"}}
    - {use: stat, at: [22.8, 0], with: {stat: damage, amount: "{damage}"}}
    - {use: stat, at: [34.2, 0], with: {stat: movement, amount: "{movement}"}}
    - {use: stat, at: [45.6, 0], with: {stat: health, amount: "{health}"}}
  stat-names:
    - {use: stat-name, at: [0, 0], with: {stat: attack}}
    - {use: stat-name, at: [13.1, 0], with: {stat: defense}}
    - {use: stat-name, at: [26.2, 0], with: {stat: damage}}
    - {use: stat-name, at: [39.3, 0], with: {stat: movement}}
    - {use: stat-name, at: [52.4, 0], with: {stat: health}}
  stat-name: [{text: "{stat}", box: [-6.5, 0, 13, 3.8], font: condensed, size: 8, align: center}]
  stat:
    - {rect: [-5.2, 0, 10.4, 15], radius: 1.5, fill: white, stroke: ink, line: 0.3}
    - {icon: "{stat}", box: [-2.7, 1, 5.4, 5.4], fill: accent}
    - {text: "{amount}", box: [-5, 6.5, 10, 8], font: heavy, size: 18, align: center, valign: middle}

  named-stat:
    - {rect: [-6.4, 0, 12.8, 15.4], radius: 1.5, fill: white, stroke: ink, line: 0.3}
    - {icon: "{stat}", box: [-2.2, 0.7, 4.4, 4.4], fill: accent}
    - {text: "{amount}", box: [-5, 4.8, 10, 6.8], font: heavy, size: 16, leading: 1, align: center, valign: middle}
    - {use: stat-name, at: [0, 11.2]}

  stat-card:
    background: "{colour}+70"
    elements:
      - {rect: [0, 0, 76, 13], fill: ink}
      - {circle: [8.5, 7, 4.5], fill: "{colour}"}
      - {text: "{number}", box: [4, 2.5, 9, 9], font: heavy, size: 17, align: center, valign: middle}
      - {text: "{name}", box: [15, 2.5, 57, 9], font: heavy, italic: true, size: 19, colour: white, valign: middle}
      - {use: "{id}-art", at: [35, 29.5], scale: 0.85}
      - {text: "{role}", box: [3, 43.3, 70, 5], size: 9.5, italic: true, align: center}
      - {use: stat-names, at: [11.8, 49.4]}
      - {use: stats, at: [11.8, 53.5], scale: 1.15}
      - repeat: "{health}"
        at: [10, 80]
        step: [14, 14]
        columns: 5
        elements:
          - {rect: [-6.4, -6.4, 12.8, 12.8], radius: 1.2, fill: white, stroke: ink+30}
          - {path: M0 5.2 C-9 -1.5 -3.4 -7.6 0 -3 C3.4 -7.6 9 -1.5 0 5.2 Z, fill: red+70}
          - {text: "{index}", box: [-6, -6, 12, 12], bold: true, size: 13, align: center, valign: middle}

  killdozer:
    background: "{colour}+60"
    elements:
      - {use: "{id}-art", at: [7.9, 12.2], scale: 0.37}
      - {text: "{number}", box: [1.5, 1.2, 8, 5.5], font: heavy, size: 14}
  # Diagrams show `enemy`, which fits a square. The pawns themselves are the stands, which grow with the size.
  enemy:
    background: white
    elements:
      - {rect: [0.3, 0.3, 17.4, 18.4], stroke: cave, line: 0.5}
      - {use: small-art, at: [9, 7.4], scale: 0.3, with: {colour: ice}, when: {size: small}}
      - {use: medium-art, at: [9, 8], scale: 0.31, with: {colour: violet}, when: {size: medium}}
      - {use: large-art, at: [9, 8], scale: 0.37, with: {colour: rose}, when: {size: large}}
      - {use: overlord-art, at: [9, 9], scale: 0.41, with: {colour: gold}, when: {size: overlord}}
      - {use: pawn-number, at: [9, 18]}
  pawn-number:
    - {text: "{number}", box: [-6, -4.7, 12, 4.6], font: heavy, size: 12, colour: cave, stroke: white, line: 0.5, align: center, valign: middle}
  small-stand:
    size: 16x16
    background: ice+85
    elements: [{use: small-art, at: [8, 5.9], scale: 0.27, with: {colour: ice}}, {use: pawn-number, at: [8, 15.2]}]
  medium-stand:
    size: 18x22
    background: violet+88
    elements: [{use: medium-art, at: [9, 9.4], scale: 0.39, with: {colour: violet}}, {use: pawn-number, at: [9, 21]}]
  large-stand:
    size: 20x29
    background: rose+88
    elements: [{use: large-art, at: [10, 12.8], scale: [0.44, 0.54], with: {colour: rose}}, {use: pawn-number, at: [10, 28]}]
  overlord-stand:
    size: 24x50
    background: gold+80
    elements:
      - {use: shard, at: [6, 36], rotate: -14, scale: [0.75, 0.95], with: {colour: gold}}
      - {use: shard, at: [18, 36], rotate: 14, scale: [0.75, 0.95], with: {colour: gold}}
      - {path: M7 18 H17 L22.5 48.5 L17 46 L12 49 L7 46 L1.5 48.5 Z, fill: violet+20, stroke: cave, line: 0.4}
      - {path: M12 23 L17 46 L12 49 Z, fill: violet+55}
      - {polygon: [12, 31, 3.6], corners: 4, fill: red, stroke: gold, line: 0.6}
      - {use: overlord-art, at: [12, 14], scale: 0.53, with: {colour: gold}}
      - {use: pawn-number, at: [12, 44]}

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
          - {rect: [0, 0, 91, 17], radius: 2, fill: "{colour}+70", stroke: cave, line: 0.3}
          - {use: "{id}-art", at: [11.5, 6.6], scale: 0.26}
          - {text: "{name}", box: [1, 11.8, 21, 5], font: heavy, size: 10.5, align: center, valign: middle}
          - {use: named-stat, at: [29.6, 0.8], with: {stat: attack, amount: "{attack}"}}
          - {use: named-stat, at: [43.0, 0.8], with: {stat: defense, amount: "{defense}"}}
          - {use: named-stat, at: [56.4, 0.8], with: {stat: damage, amount: "{damage}"}}
          - {use: named-stat, at: [69.8, 0.8], with: {stat: movement, amount: "{movement}"}}
          - {use: named-stat, at: [83.2, 0.8], with: {stat: health, amount: "{health}"}}
      - each: profiles
        at: [96, 166.3]
        step: [0, 4]
        elements:
          - {text: "**{name}:** {manner}", box: [0, 0, 92, 4], size: 9, when: {id: small}}
          - {text: "**{name}:** It bursts. If you destroy it while you are adjacent, you lose {shards}\_health. A burst never takes your last health.", box: [0, 0, 92, 8], size: 9, when: shards}
          - {text: "**{name}:** {manner}", box: [0, 4, 92, 4], size: 9, when: {id: [large, overlord]}}
      - {text: "Overlord's health", box: [112, 187.3, 28, 4.4], size: 9, bold: true, align: center}
      - {text: "You regain with each wave", box: [142, 187.3, 44, 4.4], size: 9, bold: true, align: center}
      - each: difficulties
        at: [96, 191.6]
        step: [0, 4.1]
        elements:
          - {rect: [0, 0, 90, 3.8], radius: 1, fill: white}
          - {text: "{name}", box: [2, 0, 14, 3.8], size: 9, bold: true, leading: 1, valign: middle}
          - {text: "{overlord}", box: [16, 0, 28, 3.8], size: 9, leading: 1, align: center, valign: middle}
          - {text: "{repairs} health", box: [46, 0, 44, 3.8], size: 9, leading: 1, align: center, valign: middle}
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
      - {text: "Put a marker on a new enemy's highest box. For the Overlord, use the health in the table.", box: [4, 168.5, 31, 34], size: 9}
      - {text: ENEMY TURNS, box: [19, 246.5, 26, 5], font: heavy, italic: true, size: 10, colour: accent, align: center}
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

  power-up:
    background: steel+75
    elements:
      - {rect: [0, 11, 44, 30], fill: violet+68}
      - {at: [22, 26], scale: 0.76, clip: M-29 -20 H29 V20 H-29 Z, group: [{use: mine}, {use: "{picture}", with: {colour: yellow}}]}
      - {rect: [0, 0, 44, 11], fill: ink}
      - {text: "{name}", box: [3, 2.5, 38, 7.5], font: heavy, italic: true, size: 13, colour: yellow, align: center, valign: middle}
      - {rect: [2.5, 43, 39, 22.5], radius: 2, fill: white}
      - {rect: [18.3, 38.5, 7.4, 7.4], radius: 1, fill: yellow, stroke: accent, line: 0.4}
      - {icon: "{icon}", box: [19.2, 39.4, 5.6, 5.6]}
      - {text: "{text}", box: [3.5, 46.3, 37, 18.7], size: 10, min-size: 8, align: center, valign: middle}
  power-up-back:
    background: steel+70
    elements:
      - {use: hazard, at: [6, 8], with: {length: 32, stripes: 4}}
      - {use: hazard, at: [6, 56], with: {length: 32, stripes: 4}}
      - {icon: wrench, box: [11, 17, 22, 22], fill: accent}
      - {text: POWER-UP, box: [3, 42, 38, 8], font: heavy, italic: true, size: 17, align: center}
  crate:
    background: yellow
    elements:
      - {rect: [1.2, 1.2, 12.6, 12.6], radius: 1, stroke: accent, line: 0.6}
      - {icon: "{icon}", box: [2.7, 2.7, 9.6, 9.6]}
  marker:
    background: red
    elements: [{rect: [0.8, 0.8, 10.4, 10.4], radius: 1.5, stroke: white, line: 0.4}, {icon: heart, box: [2, 2.2, 8, 8], fill: white}]
  turn-marker:
    background: accent
    elements: [{icon: timer-sand, box: [2, 2, 8, 8], fill: white}]
  die:
    background: yellow+30
    elements: [{icon: "dice-{value}-outline", box: [-1, -1, 18, 18]}]

  aid:
    background: sand+75
    elements:
      - {use: hazard, with: {length: 190, stripes: 24}}
      - {text: A KILLDOZER'S TURN, box: [5, 7, 80, 7], font: heavy, italic: true, size: 15, colour: accent}
      - box: [5, 15, 80, 112]
        gap: 2.4
        stack:
          - {text: "Take **{actions} actions**. You may take the same action twice.", size: 11.5}
          - {text: "**Attack** an adjacent enemy. Roll a die, and add your attack. If the total equals or beats the enemy's defense, you hit it. It loses health equal to your damage.", size: 11.5}
          - {text: "**Move** as many steps as your movement, or fewer. You cannot step diagonally. On the way, you may pick up and drop power-ups, and exchange them with adjacent Killdozers.", size: 11.5}
          - {text: "**Equip** a power-up that you carry. It works only while it is equipped. You may have {slots} equipped at a time.", size: 11.5}
          - {text: "**If your Killdozer is wrecked,** you still have your turn. Take {crew-actions} action with any Killdozer that is on the board.", size: 11.5}
          - {text: "**You all win** when the Overlord is destroyed. You all lose if every Killdozer is wrecked.", size: 11.5}
      - {text: SYMBOLS, box: [5, 120, 80, 7], font: heavy, italic: true, size: 15, colour: accent}
      - box: [5, 128, 80, 44]
        gap: 1.4
        stack:
          - {text: ":attack: **Attack** helps a pawn to hit.", size: 10}
          - {text: ":defense: **Defense** makes a pawn harder to hit.", size: 10}
          - {text: ":damage: **Damage** is the health that its hits take away.", size: 10}
          - {text: ":movement: **Movement** is the most steps in one move.", size: 10}
          - {text: ":health: **Health** keeps a pawn on the board.", size: 10}
      - {use: key-square, at: [12, 172], with: {symbol: rock, words: "**Rock.** No pawn may enter this square."}}
      - {use: key-square, at: [12, 188.5], with: {symbol: spawn-point, spawn: 1, words: "**Spawn point.** New enemies arrive adjacent to it. No pawn may enter it."}}
      - {use: key-square, at: [12, 205], with: {symbol: power-up-square, words: "**Power-up square.** Power-ups are dealt here."}}
      - {use: key-square, at: [12, 221.5], with: {symbol: starting-square, start: 1, words: "**Starting square.** The Killdozer with this number starts here."}}
      - {piece: crate/dynamite, at: [12, 238], scale: 0.9}
      - {text: "**Crate.** It marks where the power-up with the same symbol lies. It does not block.", box: [22, 231, 63, 14], size: 10, valign: middle}
      - {path: M88.5 8 V245, stroke: accent, line: 0.4}
      - {text: THE ENEMY TURN, box: [92, 7, 80, 7], font: heavy, italic: true, size: 15, colour: accent}
      - box: [92, 15, 93, 156]
        gap: 2.4
        stack:
          - {text: "**1. Advance the turn marker,** unless it is on 12.", size: 11.5}
          - {text: "**2. Each enemy acts,** starting with the lowest number. Its **target** is the Killdozer that it can get adjacent to in the fewest steps. If it has no route to any Killdozer, it stays where it is.", size: 11.5}
          - {text: "• **If it is already adjacent,** it attacks and then retreats.", size: 11.5}
          - {text: "• **If it can get adjacent in one move,** it moves there and attacks.", size: 11.5}
          - {text: "• **Otherwise** it moves twice along a shortest route, and does not attack.", size: 11.5}
          - {text: "**When it attacks you,** roll a die and add your defense. If the total beats its attack, it misses. Otherwise you lose health equal to its damage.", size: 11.5}
          - {text: "**When it retreats,** it makes one move, to the square that is furthest from the nearest Killdozer. To find that distance, count the steps as if the board were empty.", size: 11.5}
          - {text: "**In a tie** between Killdozers, it chooses the lowest number. In a tie between squares, it chooses the one nearest the top, and then the one furthest left.", size: 11.5}
          - {text: "**3. A wave arrives** if the turn marker has just reached 3, 6, 9 or 12. The Killdozers regain health. Deal a power-up to each power-up square that has no crate. Then share the new enemies among the spawn points. They do not act until the next enemy turn.", size: 11.5}
      - {text: A RETREAT, box: [92, 162, 80, 7], font: heavy, italic: true, size: 15, colour: accent}
      - {use: retreat-diagram, at: [92, 170], scale: 0.78}
      - {text: "This enemy can take 2 steps. Each square that it can reach shows its distance from the nearest Killdozer. Three squares tie with 3, so it goes to the one nearest the top.", box: [92, 225, 93, 20], size: 10}
  key-square:
    - {use: "{symbol}", scale: 0.75}
    - {text: "{words}", box: [10, -7, 63, 14], size: 10, valign: middle}
