format: 1
name: Night Market
summary: Gather goods by lantern light, sell them in bulk, and watch what your rivals are hoarding.
credit: A starter game from printkit. Put your own name here.
players: 2-4
minutes: 15
age: 8

palette: {ink: "#1f2033", accent: "#27305e", gold: "#f4b942", paper: "#fdf6e7"}
icons: {coin: circle-multiple}
values: {starting-hand: 3, hand-limit: 6}

# Where the zones of rules.py lie. printkit finds a place for those that are not named here.
table:
  market: right of deck
  discards: right of market

components:
  card:
    kind: card
    name: Card
    size: poker
    table: cards.csv
    front: goods
    back: back

faces:
  goods:
    background: paper
    elements:
      - {rect: [0, 0, 63.5, 18], fill: "{colour}"}
      - {text: "{name}", box: [17, 4, 29.5, 12], font: serif, bold: true, size: 19, colour: white, align: center, valign: middle}
      - {icon: "{icon}", box: [5, 5.5, 9, 9], fill: white}
      - {circle: [31.75, 43, 19], fill: "{colour}+75"}
      - {icon: "{icon}", box: [18.75, 30, 26, 26], fill: "{colour}"}
      - {text: "Sells for **{price}** :coin:", box: [6, 68, 51.5, 14], size: 13, align: center, valign: middle, when: price}
      - {text: "{text}", box: [6, 66, 51.5, 17], size: 10.5, align: center, valign: middle}
  back:
    background: accent
    elements:
      - {circle: [31.75, 36, 16], fill: gold}
      - {icon: storefront, box: [20.75, 25, 22, 22], fill: accent}
      - {text: "{game.name}", box: [6, 58, 51.5, 14], font: serif, bold: true, size: 18, colour: paper, align: center}
