format: 1
name: Rock Pool
summary: Net what the tide has left behind, fill your bucket with matching creatures, and mind the gulls.
credit: A starter game from printkit. Put your own name here.
players: 2-4
minutes: 15
age: 6

# The cards, the setup and the rulebook all read these numbers.
values: {starting-hand: 3, hand-limit: 5}

# A zone is a place for pieces, or a number. Examples call them by these names.
zones:
  deck: {kind: deck, holds: card}                       # shuffled and face down; the cards start here
  pool: {kind: market, holds: card, places: 4}          # a row of face-up cards
  discards: {kind: pile, holds: card, room: 1}          # face up, in one heap
  hand: {kind: hand, holds: card, each-player: true}    # secret: player1.hand, player2.hand and so on
  bucket: {kind: pile, holds: card, each-player: true}  # face up, side by side
  score: {kind: number, each-player: true, score: true}

# The moves that set the table up, in order. The setup picture and every example start from here.
setup:
  - deal starting-hand from deck to each hand
  - fill pool from deck

components:
  card: {kind: card, name: Card, size: poker, table: cards.csv, front: creature, back: back}

# The rest is how the cards look. The pictures are in art.yaml.
include: [art.yaml]
cover: cover
title-font: round
palette: {ink: "#1c2b3a", accent: "#0f6674", water: "#8fd6d2", sand: "#fbf0d5", rock: "#7d8794", weed: "#3f8f5b"}
faces:
  creature:
    background: "{colour}"
    elements:
      - {rect: [4, 17, 55.5, 67.9], radius: 4, fill: sand}
      - {use: pool, at: [31.75, 43]}
      - {use: "{id}", at: [31.75, 42]}
      - {text: "{name}", box: [17, 4, 42.5, 11], font: round, bold: true, size: 20, colour: white, valign: middle}
      - {circle: [9.5, 9.5, 5.5], fill: sand}
      - {text: "{points}", box: [5, 5, 9, 9], font: heavy, size: 18, align: center, valign: middle}
      - {text: "**{points} {points|point|points}** in your bucket", box: [7, 68, 49.5, 14], size: 11, align: center, valign: middle, when: points}
      - {text: "{text}", box: [7, 68, 49.5, 14], size: 10.5, align: center, valign: middle}
  back:
    background: accent
    elements:
      - {repeat: 9, at: [0, 6], step: [0, 10], elements: [{use: ripple}]}
      - {use: pail, at: [31.75, 36]}
      - {text: "{game.name}", box: [5, 58, 53.5, 14], font: round, bold: true, size: 23, colour: sand, stroke: accent, line: 1.5, align: center}
