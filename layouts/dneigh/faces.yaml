faces:
  cover:
    size: 186x104
    background: dusk
    elements:
      - {circle: [146, 40, 27], fill: parchment}
      - {path: M0 88 Q50 72 100 84 T186 78 V104 H0 Z, fill: grass-45}
      - {use: laboratory-art, at: [158, 66], scale: 1.6}
      - {use: beast-1, at: [98, 75], scale: 1.35, with: {coat: white}}
      - {use: scientist, at: [52, 80], scale: [-0.95, 0.95], with: {id: teal, badge: leaf}}
      - {use: tree, at: [14, 80], scale: 1.5}
      - {use: tree, at: [28, 80], scale: 1.1}
      - {text: DNeigh, box: [8, 4, 110, 32], font: serif, bold: true, size: 84, colour: potion}
      - {use: helix, at: [10, 41], with: {turns: 6, rungs: parchment}}

  board:
    background: accent-25
    elements:
      - {rect: [15, 15, 354, 234], radius: 4, fill: grass}
      - {rect: [66, 58, 252, 148], radius: 10, stroke: parchment-12, line: 13}
      - {path: M262 54 l-7 4 l7 4 M131 54 l-7 4 l7 4 M124 202 l7 4 l-7 4 M253 202 l7 4 l-7 4 M62 93 l4 4 l4 -4 M62 167 l4 4 l4 -4 M314 171 l4 -4 l4 4 M314 97 l4 -4 l4 4, stroke: accent, line: 1.6}
      - {repeat: 2, at: [129, 33], step: [126, 0], elements: [{use: tree}, {use: tree, at: [0, 196]}]}
      - each: hostility
        elements:
          - {unless: card, group: [{circle: [0, 0, 5.8], fill: parchment, unless: night}]}
          - {circle: [0, 0, 5.8], fill: dusk, stroke: accent+45, when: night}
          - {polygon: [0, 0, 7], corners: 8, star: 0.64, fill: orange+35, when: card}
          - {text: "{number}", box: [-5, -4, 10, 8], bold: true, size: 10, align: center, valign: middle, unless: night}
          - {text: "{number}", box: [-5, -4, 10, 8], bold: true, size: 10, colour: white, align: center, valign: middle, when: night}
          - each: endings
            where: {space: "{number}"}
            elements:
              - {circle: [0, 0, 6], fill: corpse-15, stroke: white, line: 0.5}
              - {text: "End\n{players}p", box: [-5, -4.5, 10, 9], bold: true, size: 8, leading: 1, colour: white, align: center, valign: middle}
      - each: village
        elements:
          - {rect: [-46, -32, 92, 64], radius: 5, fill: parchment, stroke: ink, line: 0.6, unless: {id: research}}
          - {rect: [-46, -32, 92, 56], radius: 5, fill: parchment, stroke: ink, line: 0.6, when: {id: research}}
          - {text: "{name}", box: [-42, -30, 84, 9], font: serif, bold: true, size: 20, colour: accent, align: center, valign: middle}
          - {use: "{id}-art", at: [0, -5.6], scale: 0.72}
          - {use: visit}
          - when: roam
            group:
              - {rect: [-43.5, 19.5, 87, 10.5], radius: 2, fill: corpse+78}
              - {icon: "dice-{roam}", box: [-43, 20.2, 9, 9], fill: corpse-25}
              - {use: harm}
      - {rect: [122, 84, 140, 96], radius: 3, fill: horse, stroke: ink, line: 0.6}
      - {each: display, elements: [{rect: [-22, -15, 44, 30], radius: 1, fill: horse+35}, {use: helix, at: [-16, 0], with: {turns: 2, rungs: horse+10}}]}

  # What a visit gives, and what a roaming monster does, at each location.
  visit:
    - {use: visit-text, when: {id: laboratory}, with: {words: "Create monsters and inject upgrades, as often as you can pay."}}
    - {use: visit-text, when: {id: sheep}, with: {words: "Take {market-animals} sheep from the supply."}}
    - {use: visit-text, when: {id: [pig, cow]}, with: {words: "Take {market-animals} {id}s from the supply."}}
    - {use: visit-text, when: {id: fields}, with: {words: "Only monsters may visit. Roll one die. On 1 to {highest-wolf}, take a wolf. On a higher number, take a horse."}}
    - {use: visit-text, when: {id: graveyard}, with: {words: "Take 1 corpse, if there is one here."}}
    - {use: visit-text, when: {id: research}, with: {words: "Take 1 or {research-picks} upgrades from the shelves.\n{or-new-row}"}}
    - {use: visit-text, when: {id: build}, with: {words: "Take a brick. If you have one already, return it and take your next lab."}}
  visit-text: [{text: "{words}", box: [-44, 8, 88, 10.5], size: 11, min-size: 10, leading: 1.1, align: center, valign: middle}]
  harm:
    - {use: harm-text, when: {id: laboratory}, with: {words: "eats {lab-meal} resources from a random player's cages."}}
    - {use: harm-text, when: {id: [sheep, pig, cow]}, with: {words: closes this market until it leaves.}}
    - {use: harm-text, when: {id: fields}, with: {words: "kills villagers. Put {field-corpses} corpses in the Graveyard."}}
    - {use: harm-text, when: {id: graveyard}, with: {words: destroys 1 corpse when it arrives.}}
  harm-text: [{text: "**Harm:** A roaming monster {words}", box: [-33, 19.5, 75, 10.5], size: 10, leading: 1.1, valign: middle}]

  lab:
    background: parchment
    elements:
      - {rect: [0, 0, 49.5, 10], fill: "{colour}+45"}
      - {icon: "{badge}", box: [2.5, 2, 6, 6]}
      - {text: "{number}. {name}'s lab", box: [10, 1.5, 38, 7.5], font: serif, bold: true, size: 14, valign: middle}
      - {rect: [3.2, 11.2, 22.6, 22.6], radius: 1, fill: white, stroke: ink}
      - {text: Monster at home, box: [5.5, 16.5, 18, 12], size: 9, align: center, valign: middle}
      - {rect: [30.7, 12.2, 15.6, 15.6], radius: 1, fill: white, stroke: ink}
      - {text: "1", box: [31.5, 13, 14, 14], font: serif, bold: true, size: 22, colour: accent, align: center, valign: middle}
      - {text: Main strand, box: [27.5, 28.8, 22, 4], size: 8, align: center}
      - each: lab-spaces
        where: {id: [2, 3, 4]}
        elements:
          - {rect: [-22.4, -40.4, 44.8, 80.8], radius: 1.5, fill: white, stroke: ink}
          - {repeat: "{room}", at: [0, -40.2], step: [0, 12.6], elements: [{path: M-22 0 h3 M22 0 h-3, stroke: accent, line: 0.4, unless: {index: 1}}]}
          - {text: "{id}", box: [-10, -34, 20, 18], font: serif, bold: true, size: 34, colour: accent, align: center, valign: middle}
          - {use: helix, at: [0, -13], rotate: 90, scale: 0.9, with: {turns: 2, rungs: "{colour}+45"}}
          - {text: "Put level {id} upgrades here. Lay each one a mark lower than the one before it.", box: [-18, 20, 36, 18], size: 9, italic: true, align: center, valign: middle}
      - {path: M1.3 35.8 H49.7 V68.2 H33.7 V84.2 H1.3 Z, fill: horse+65, stroke: ink, line: 0.4}
      - repeat: 8
        at: [9.5, 44]
        step: [16, 16]
        columns: 3
        elements:
          - when: {index: [1, 2, 3, 4]}
            group:
              - {rect: [-7.5, -7.5, 15, 15], radius: 1, fill: white, stroke: horse, line: 0.5}
              - {text: Cage, box: [-7, -3, 14, 6], size: 9, bold: true, align: center, valign: middle}
          - unless: {index: [1, 2, 3, 4]}
            group:
              - {rect: [-7.5, -7.5, 15, 15], radius: 1, fill: pouched+35, stroke: pouched-30}
              - {icon: sack, box: [-2.5, -6.4, 5, 5]}
              - {text: Only with Pouched, box: [-7, -1, 14, 7.5], size: 8, leading: 1, align: center}
      - when: {number: 1}
        group:
          - {rect: [34.5, 71, 14.4, 10.4], fill: white, stroke: ink}
          - {text: Brick, box: [34.5, 71, 14.4, 10.4], size: 9, align: center, valign: middle}

  # All that matters once it is injected lies in the top 12.6 mm, which the next upgrade leaves showing.
  upgrade:
    background: "{type}"
    elements:
      - {rect: [0, 0, 44, 13.2], fill: "{type}+60"}
      - {icon: "{icon}", box: [1.5, 1, 4.2, 4.2]}
      - {text: "{title}", box: [6.5, 0.8, 20, 4.6], font: serif, bold: true, size: 11.5, leading: 1, valign: middle}
      - {circle: [40.3, 3.3, 2.3], fill: ink}
      - {text: "{level}", box: [37.8, 0.9, 5, 4.6], font: serif, bold: true, size: 11, leading: 1, colour: white, align: center, valign: middle}
      - {text: "{ability}", box: [1.5, 5.6, 41.3, 7.2], size: 10, min-size: 9, leading: 1}
      - {path: M9 21.4 H35, line: 1.2}
      - {use: strand, at: [8, 21.4], scale: 0.76, with: {kind: "{left}"}}
      - {use: strand, at: [36, 21.4], scale: 0.76, with: {kind: "{right}"}}
      - {circle: [22, 21.4, 7.3], fill: ink}
      - {use: strand, at: [22, 21.4], scale: 0.88, with: {kind: "{middle}"}}
      - {use: start-mark, at: [32.2, 3.2], when: starter}
  start-mark:
    - {rect: [-4.9, -2, 9.8, 4], radius: 2, fill: white, stroke: ink, line: 0.2}
    - {text: Start, box: [-4.9, -2, 9.8, 4], size: 8, bold: true, leading: 1, align: center, valign: middle}
  resource:
    background: "{id}"
    elements: [{use: "{id}-head", at: [7.5, 7.5]}]
  assistant:
    background: "{id}+70"
    elements: [{use: scientist, at: [9.8, 12.5], scale: 0.58}]
  monster:
    background: "{colour}+55"
    elements:
      - {use: "beast-{number}", at: [10.3, 9.4], scale: 0.38, with: {coat: "{colour}+15"}}
      - {rect: [1, 16.8, 20, 4.2], radius: 2.1, fill: white, stroke: ink, line: 0.2}
      - {icon: "{badge}", box: [2, 17.2, 3.4, 3.4]}
      - {text: "{name}", box: [5.4, 16.8, 14.6, 4.2], bold: true, size: 9, leading: 1, align: center, valign: middle}
  brick:
    background: orange-8
    elements: [{path: M0 5 H14 M7 0 V5 M3.5 5 V10 M10.5 5 V10, stroke: parchment, line: 0.6}]
  villager:
    background: corpse-15
    elements: [{icon: pitchfork, box: [1.8, 1.8, 8.4, 8.4], fill: white}]
  day:
    background: wolf
    elements: [{icon: white-balance-sunny, box: [1.8, 1.8, 8.4, 8.4]}]
  night:
    background: dusk
    elements: [{icon: weather-night, box: [1.8, 1.8, 8.4, 8.4], fill: white}]
  hostile:
    background: parchment
    elements:
      - {rect: [2.5, 2.5, 39, 63], radius: 2, stroke: corpse-30, line: 0.7}
      - {text: "{name}", box: [4, 3.5, 36, 10], font: serif, bold: true, size: 12.5, leading: 1, colour: corpse-35, align: center, valign: middle}
      - {at: [22, 27], scale: 0.65, clip: M-30 -20 H30 V20 H-30 Z, group: [{use: "{picture}"}]}
      - {icon: "{icon}", box: [13, 18, 18, 18], unless: picture}
      - {rect: [2.5, 14, 39, 26], stroke: corpse-30, line: 0.7}
      - {text: "{text}", box: [4, 41, 36, 23.7], size: 10, min-size: 9, leading: 1.1, align: center, valign: middle}
  hostile-back:
    background: corpse-35
    elements:
      - {polygon: [22, 27, 17], corners: 12, star: 0.8, fill: orange+20}
      - {icon: pitchfork, box: [12, 17, 20, 20]}
      - {text: "Hostile\nVillagers", box: [4, 47, 36, 15], font: serif, bold: true, size: 16, colour: parchment, align: center}

  aid:
    background: parchment
    elements:
      - {text: Your turn, box: [5, 3.5, 88, 8], font: serif, bold: true, size: 15, colour: accent}
      - text: |
          1. **Make a regain roll** for each of your roaming monsters. On two dice, you need {regain} plus its level, or more. If you pass, it goes home. If you fail, it roams to a new location.
          2. **Travel** 1 to {stride} locations along the arrows, and visit the one where you stop. Do not count the Fields. If your Assistant was eaten, a new one sets out from the Laboratory.
          3. **At night, you may let out** each of your monsters once. Make a control roll: on two dice, you need {control} minus its level, or more. If you pass, it visits any location and goes home. If you fail, it roams.

          **When a monster roams,** roll one die, and move it to the location that shows that number. It does the harm that is written there, and eats every Assistant there. Each eaten Assistant adds 1 corpse to the Graveyard.

          **After each visit,** you may keep {cage} resources for each of your labs, and {hand-limit} unused upgrades.
        box: [5, 11.5, 88, 79]
        bullet: •
        size: 10.5
        min-size: 10
        leading: 1.15
      - {text: Monsters and villagers, box: [98, 3.5, 87, 8], font: serif, bold: true, size: 15, colour: accent}
      - text: |
          **To create a monster,** put one animal on the 1 of an empty lab. That animal is the monster's main strand.

          **To inject an upgrade,** pay the three resources that it shows. The middle one must match the monster's main strand. Each type goes in order: level 2, then 3, then 4.

          **The Villager** advances 1 space whenever a monster is created, injected or let out, and after each night round.

          **At the end,** each monster at home scores 1 point, plus the level of every upgrade in it. Add your seat points.
        box: [98, 11.5, 87, 51]
        size: 10.5
        min-size: 10
        leading: 1.15
      - {polygon: [102.5, 67, 4.4], corners: 8, star: 0.64, fill: orange+35, stroke: ink, line: 0.2}
      - {text: "When the Villager reaches a **star**, finish the visit or outing. Then draw a Hostile Villager card.", box: [109, 62.5, 76, 9], size: 10, leading: 1.1, valign: middle}
      - {circle: [102.5, 76.5, 4.2], fill: corpse-15}
      - {text: End, box: [98.5, 74, 8, 5], size: 8, bold: true, colour: white, align: center, valign: middle}
      - {text: "When it reaches the **End space** for your number of players (2p means two), finish the round and score.", box: [109, 72, 76, 9], size: 10, leading: 1.1, valign: middle}
      - {piece: day-night, at: [100.3, 86], scale: 0.36}
      - {piece: day-night, side: back, at: [104.9, 86], scale: 0.36}
      - {text: "The sun means **day**, and the moon means **night**. After each round, turn this token over and move it on.", box: [109, 81.5, 76, 9], size: 10, leading: 1.1, valign: middle}
      - {path: M5 92.5 H185, stroke: accent}
      - {text: Resources, box: [5, 97, 21, 6], font: serif, bold: true, size: 11, colour: accent, valign: middle}
      - each: resource
        at: [35, 99.2]
        step: [17.8, 0]
        elements:
          - {use: strand, scale: 0.68, with: {kind: "{id}"}}
          - {text: "{name}", box: [-8, 5.2, 16, 4.4], size: 9, align: center}
      - {use: start-mark, at: [141, 101]}
      - {text: "This marks a starter, which you may draw in the setup.", box: [148, 94.5, 37, 13], size: 9, leading: 1.1, valign: middle}
      - {text: Types, box: [5, 114, 21, 6], font: serif, bold: true, size: 11, colour: accent, valign: middle}
      - each: upgrade
        where: {starter: "yes"}
        at: [35, 115.3]
        step: [17.8, 0]
        elements:
          - {circle: [0, 0, 4.4], fill: "{type}", stroke: ink}
          - {icon: "{icon}", box: [-3, -3, 6, 6]}
          - {text: "{title}", box: [-8.5, 4.8, 17, 4.4], size: 9, align: center}
