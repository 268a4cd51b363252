format: 1
name: Dragon's Hoard
summary: Take treasure from a sleeping dragon, and know when to stop.
credit: A starter game from printkit. Put your own name here.
players: 2-4
minutes: 5
age: 6

palette: {ink: "#2a2118", accent: "#8a2f1d", gold: "#f2c14e", paper: "#fbf3df"}
icons: {gold: circle-multiple}

components:
  card:
    kind: card
    name: Hoard card
    size: poker
    table: cards.csv
    front: treasure
    back: back

faces:
  frame:
    background: paper
    elements:
      - {rect: [3, 3, 57.5, 82.9], radius: 3, stroke: accent, line: 0.8}
  treasure:
    extends: frame
    elements:
      - {text: "{name}", box: [6, 6, 51.5, 10], font: serif, bold: true, size: 15, align: center, valign: middle}
      - {circle: [31.75, 38, 17], fill: gold}
      - {icon: "{icon}", box: [19.75, 26, 24, 24], fill: accent}
      - repeat: "{gold}"
        at: [31.75, 63]
        step: [9, 0]
        centred: true
        elements: [{icon: gold, box: [-4, -4, 8, 8]}]
      - {text: "Worth **{gold}** :gold:", box: [6, 70, 51.5, 12], size: 11, align: center, when: gold}
      - {text: "Lose your **loot**. Your turn ends.", box: [6, 64, 51.5, 14], size: 11, align: center, unless: gold}
  back:
    background: accent
    elements:
      - {icon: treasure-chest, box: [16.75, 24, 30, 30], fill: gold}
      - {text: "{game.name}", box: [6, 58, 51.5, 14], font: serif, bold: true, size: 16, colour: paper, align: center}
