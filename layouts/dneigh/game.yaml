format: 1
edition: 3
name: DNeigh
summary: >-
  You are the king's scientists. Turn farm animals into monsters, and improve them before the villagers lose their
  patience.
credit: Game by Suhreman. This is an unofficial edition, with abilities, cards and numbers of its own.
players: 2-4
minutes: 35-50
age: 10
needs: [Two ordinary dice, A bag or a sock for the upgrades]
title-font: serif
cover: cover
include: [art.yaml, faces.yaml, pictures.yaml, figures.yaml]

palette:
  ink: "#2e2118"
  accent: "#5b2a6b"
  parchment: "#f4e8c9"
  grass: "#a9c47a"
  potion: "#8fe04a"
  dusk: "#2b2550"
  sheep: "#ffffff"
  pig: "#f7b1c4"
  cow: "#2d2d31"
  wolf: "#f7d543"
  horse: "#9a6234"
  corpse: "#d2382f"
  blue: "#3f7fd1"
  orange: "#ee8a2b"
  teal: "#24a392"
  purple: "#a05ccf"
  docile: "#f6a9b8"
  homing: "#f6c177"
  greedy: "#f2e26b"
  hunting: "#b3d672"
  digging: "#c9ab8c"
  brainy: "#cfb0f0"
  pouched: "#8ed8c6"
  thieving: "#b4bac4"
  swift: "#94c6f5"

values:
  stride: 3
  market-animals: 2
  research-picks: 2
  hand-limit: 8
  cage: 4
  build-visits: 2
  control: 8
  regain: 4
  highest-wolf: 3
  field-corpses: 2
  lab-meal: 2
  or-new-row: Or deal a new row first, and take 1 or 2 from that row.

tables:
  endings:
    - {players: 2, space: 75}
    - {players: 3, space: 93}
    - {players: 4, space: 99}
  # The upgrades that each seat draws besides its starter.
  head-starts:
    - {players: 2, first: 0, second: 4}
    - {players: 3, first: 0, second: 1, third: 2}
    - {players: 4, first: 0, second: 1, third: 2, fourth: 3}
  # And the points that it adds to its score.
  seat-points:
    - {players: 2, first: 0, second: 1}
    - {players: 3, first: 0, second: 1, third: 2}
    - {players: 4, first: 0, second: 1, third: 2, fourth: 2}

boards:
  # In the order in which Assistants travel. `roam` is the roll that sends a roaming monster here.
  village:
    defaults: {across: 6, spread-y: 15}
    spaces:
      - {id: laboratory, name: Laboratory, x: 66, y: 132, roam: 5, spread: 15}
      - {id: sheep, name: Sheep Market, x: 66, y: 206, roam: 2, spread: 15}
      - {id: pig, name: Pig Market, x: 192, y: 214, roam: 3, spread: 15}
      - {id: cow, name: Cow Market, x: 318, y: 206, roam: 4, spread: 15}
      - {id: fields, name: Fields, x: 318, y: 132, roam: 1, spread: 15}
      - {id: graveyard, name: Graveyard, x: 318, y: 58, roam: 6, spread: 15}
      - {id: research, name: Research, x: 192, y: 54, spread: 15}
      - {id: build, name: Build, x: 66, y: 58, spread: 15}
  display:
    track: {count: 9, prefix: shelf-, at: [147, 101], step: [45, 31], columns: 3}
  hostility: {table: track.csv}
  # `room` is how many pieces a space is drawn for. Upgrades overlap like cards in a hand, with their abilities showing.
  lab-spaces:
    defaults: {room: 1}
    spaces:
      - {id: monster, x: 14.5, y: 22.5}
      - {id: "1", x: 38.5, y: 20}
      - {id: "2", x: 73.5, y: 43, room: 5, across: 1, spread-y: 12.6}
      - {id: "3", x: 119.5, y: 43, room: 5, across: 1, spread-y: 12.6}
      - {id: "4", x: 165.5, y: 43, room: 5, across: 1, spread-y: 12.6}
      - {id: build, x: 41.5, y: 76}
      - {id: cage, x: 25.5, y: 60, room: 8, across: 3, spread: 16, spread-y: 16}

# How the zones lie. The players sit round the shared ones.
table:
  deck: below board
  drawn: right of deck
  bag: right of drawn
  supply: right of bag
  spare_bricks: right of supply
  die: right of spare_bricks
  # Each player. The labs that are yet to be built leave their room at the bottom.
  lab: below hand

# Every token is square, so that a row of them takes two straight cuts.
components:
  board: {kind: board, name: Village board, size: 384x264, front: board, spaces: village display hostility}
  lab:
    kind: mat
    name: Lab
    size: 190x86
    front: lab
    spaces: lab-spaces
    per-player: colour
    table: monsters.csv
  upgrade:
    kind: tile
    name: Upgrade
    size: 44x30
    table: upgrades.csv
    count-column: none
    front: upgrade
    derived:
      name: "{title} {level} ({middle})"
      ability:
        by: type
        cases:
          docile: Add **{amount}** to this monster's control rolls.
          homing: Add **{amount}** to this monster's regain rolls.
          greedy: This monster takes **{amount}** more {amount|animal|animals} at a market.
          hunting: This monster rolls **{amount}** more {amount|die|dice} in the Fields.
          digging: This monster takes **{amount}** more {amount|corpse|corpses} at the Graveyard.
          brainy: "At Research, it also draws **{amount}**\_upgrades from the bag."
          pouched: You have room for **{amount}** more {amount|resource|resources}.
          thieving: After a visit, it steals **{amount}** {amount|resource|resources} from a rival there.
          swift: "Your Assistant may travel **{amount}**\_{amount|location|locations} further."
      strands: "{left}, **{middle}**, {right}"
  resource:
    kind: token
    name: Resource
    size: 15
    shape: rect
    front: resource
    rows:
      - {id: sheep, name: Sheep, count: 25}
      - {id: pig, name: Pig, count: 25}
      - {id: cow, name: Cow, count: 25}
      - {id: wolf, name: Wolf, count: 8}
      - {id: horse, name: Horse, count: 8}
      - {id: corpse, name: Corpse, count: 24}
  assistant:
    kind: standee
    name: Assistant
    size: 18x26
    front: assistant
    per-player: id
    rows:
      - {id: blue, name: Blue Assistant, badge: water}
      - {id: orange, name: Orange Assistant, badge: fire}
      - {id: teal, name: Teal Assistant, badge: leaf}
      - {id: purple, name: Purple Assistant, badge: star}
  monster: {kind: token, name: Monster, size: 22, shape: rect, table: monsters.csv, front: monster, per-player: colour}
  brick: {kind: token, name: Brick, note: marks a visit to Build, size: 14x10, shape: rect, count: 4, counts: {2: 2, 3: 3}, front: brick}
  villager: {kind: token, name: Villager, size: 12, shape: rect, front: villager}
  day-night: {kind: token, name: Day and night token, size: 12, shape: rect, front: day, back: night}
  hostile-card:
    kind: card
    name: Hostile Villager card
    size: mini-euro
    table: hostile.csv
    front: hostile
    back: hostile-back
    derived:
      animals:
        by: what
        cases: {pig: pigs, cow: cows}
        otherwise: "{what}"
      market:
        by: what
        cases: {sheep: Sheep Market, pig: Pig Market, cow: Cow Market}
        otherwise: ""
      text:
        by: effect
        cases:
          raid: Every player must return **{amount} {animals}** to the supply, {amount|if they have one|or as many as they have}.
          tithe: Every player must choose **{amount} {amount|resource|resources}** from their cages, and return {amount|it|them} to the supply.
          strike: The **{market}** is closed until the next card is drawn. A visit there gives nothing.
          burn: Deal a **new row** at Research **{amount} times**. Nobody takes any upgrades.
          confiscate: Every player must choose **{amount} unused upgrade**, and put it back in the bag.
          watch: Subtract **{amount}** from every control roll until the next card is drawn.
          round-up: Every roaming monster goes **home** to its lab.
          burial: Return **{amount} corpses** from the Graveyard to the supply, or as many as there are.
          curfew: Until the next card is drawn, Assistants travel **{amount} locations at most**, even with Swift.
          wreck: Every player who has a **brick** must return it to the supply.
          chase: Move every Assistant on the board to the **Laboratory**. This is not a visit. A monster that is roaming there eats them.
  aid: {kind: mat, name: Player aid, size: 190x128, count: 2, counts: {2: 1}, front: aid}
