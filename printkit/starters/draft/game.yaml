format: 1
name: Bramble Band
summary: Hire one musician, pass the rest along, and put on the best show in the wood.
credit: A starter game from printkit. Put your own name here.
players: 2-4
minutes: 15
age: 8
title-font: serif
cover: cover
include: [art.yaml]

palette:
  ink: "#2a1a2e"
  accent: "#5a2456"
  gold: "#f6c445"
  paper: "#fdf4e0"
  leaf: "#3d6b45"
  wood: "#c47f3d"
  # A card takes its colour from its section.
  drums: "#b23a2c"
  strings: "#1d6b5e"
  winds: "#2b4f96"
  voice: "#7b3a8f"

# All but the moon are faces in art.yaml.
icons:
  coin: coin-icon
  star: star-icon
  trio: trio-icon
  drums: drums-icon
  strings: strings-icon
  winds: winds-icon
  voice: voice-icon
  moon: moon-waning-crescent

# The cards, the rulebook and rules.py all read these numbers.
values: {nights: 2, hand-size: 6, starting-coins: 5, busking: 3, trio-points: 4, solo-points: 3, coins-per-point: 3}

# A row of cards.csv joins an expansion by its `expansion` column.
expansions: {after-dark: After Dark}

components:
  card:
    kind: card
    name: Musician card
    size: poker
    table: cards.csv
    front: musician
    back: back
  aid:
    kind: card
    name: Player aid
    size: poker
    count: 4
    front: turn-aid
    back: score-aid
  coin:
    kind: token
    name: Coin
    size: 20
    front: coin
    rows:
      - {id: penny, name: Penny, value: 1, count: 24, metal: "#e39a62"}
      - {id: crown, name: Crown, value: 5, count: 16, metal: gold+15}

faces:
  musician:
    background: ["{section}", "{section}-45"]
    elements:
      - {use: stage}
      - {text: "{name}", box: [15, 4, 34, 9.5], font: serif, bold: true, size: 13, min-size: 10, colour: white, align: center, valign: middle}
      - {icon: "{section}", box: [3.5, 3.5, 11, 11]}
      - {icon: star, box: [2.5, 15, 13, 13]}
      - {text: "{stars}", box: [5, 18, 8, 8], font: heavy, size: 14, align: center, valign: middle}
      - {icon: coin, box: [49.5, 3.5, 10.5, 10.5]}
      - {text: "{fee}", box: [50.75, 4.75, 8, 8], font: heavy, size: 14, align: center, valign: middle}
      - {rect: [4, 62, 55.5, 22.9], radius: 2.5, fill: paper, stroke: gold, line: 0.5}
      - {rect: [19.75, 59.3, 24, 5.4], radius: 2.7, fill: "{section}-35", stroke: gold, line: 0.5}
      - {text: "{section}", box: [20.75, 59.5, 22, 5], size: 8, bold: true, caps: true, spacing: 0.12, colour: white, align: center, valign: middle}
      - box: [6, 65.5, 51.5, 18]
        valign: middle
        gap: 1
        stack:
          # The card prints the very cell that rules.py runs.
          - {text: "**{effect}**", size: 10.5, min-size: 9, align: center, when: effect}
          - {text: "**+{bonus}** :star: **for each** :{per}: **you have**", size: 11.5, min-size: 9, align: center, when: bonus}
          - {text: "**Fills any one place in a trio** :trio:", size: 10, min-size: 9, align: center, when: {section: voice}}
          - {text: "{flavour}", font: serif, italic: true, size: 8.5, min-size: 8, colour: ink+15, align: center}
      - {icon: moon, box: [54, 15, 5.5, 5.5], fill: gold, when: expansion}

  back:
    background: [accent, accent-55]
    elements:
      - {rect: [4, 4, 55.5, 80.9], radius: 3, stroke: gold, line: 0.5}
      - {use: wreath, at: [31.75, 44.45]}
      - {text: "{game.name}", box: [15.75, 34, 32, 20], font: serif, bold: true, size: 19, leading: 1, colour: paper, align: center, valign: middle}
      - {icon: music, box: [27.25, 8, 9, 9], fill: gold}
      - {icon: music, box: [27.25, 71.9, 9, 9], fill: gold}

  coin:
    background: "{metal}"
    elements:
      - {circle: [10, 10, 8.2], fill: "{metal}+35", stroke: "{metal}-45", line: 0.5}
      - {polygon: [10, 10, 7.6], corners: 12, star: 0.78, fill: "{metal}-12", when: {id: crown}}
      - {text: "{value}", box: [4, 4, 12, 12], font: heavy, size: 21, align: center, valign: middle}

  aid:
    background: accent
    elements:
      - {rect: [4, 14, 55.5, 70.9], radius: 2.5, fill: paper, stroke: gold, line: 0.5}
  turn-aid:
    extends: aid
    elements:
      - {text: Each turn, box: [4, 4, 55.5, 9], font: serif, bold: true, size: 15, colour: white, align: center, valign: middle}
      - box: [7, 16.5, 49.5, 66]
        valign: middle
        gap: 1.8
        stack:
          - {text: "**1. Choose** a card in secret. Lay it face down: upright to hire, or sideways to busk.", size: 10, min-size: 8}
          - {text: "**2. Reveal** together.\n**Hire:** pay its fee :coin:.\n**Busk:** discard it, and gain {busking} :coin:.", size: 10, min-size: 8}
          - {text: "**3. Effects** happen.", size: 10, min-size: 8}
          - {text: "**4. Pass** your cards: left on the first night, right on the second.", size: 10, min-size: 8}
          - {divider: 1, stroke: accent}
          - {text: ":drums: Drums  :strings: Strings  :winds: Winds\n:voice: Voice  :moon: After Dark", size: 9, min-size: 8}
  score-aid:
    extends: aid
    elements:
      - {text: The applause, box: [4, 4, 55.5, 9], font: serif, bold: true, size: 15, colour: white, align: center, valign: middle}
      - box: [7, 17, 49.5, 65]
        gap: 2
        valign: middle
        stack:
          - {text: ":star: **Stars**\n1 point for each star in your band, with bonus stars.", size: 10.5, min-size: 8}
          - {text: ":trio: **Trios**\n{trio-points} points for each :drums: + :strings: + :winds:.", size: 10.5, min-size: 8}
          - {text: ":drums: :strings: :winds: **Solos**\n{solo-points} points for each section in which you have more than every rival.", size: 10.5, min-size: 8}
          - {text: ":coin: **Tips**\n1 point for every {coins-per-point} coins.", size: 10.5, min-size: 8}

  cover:
    size: 180x90
    background: [accent-60, accent+10]
    elements:
      - {use: clearing}
      - {text: "{game.name}", box: [10, 13, 160, 22], font: serif, bold: true, size: 50, colour: [paper, gold], stroke: ink, line: 1.2, align: center, valign: middle}
