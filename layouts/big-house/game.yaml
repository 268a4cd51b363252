format: 1
name: Monsters of the Big House
summary: >-
  One player leads the monsters who want to escape from prison. The other players are guards, and each of them wants the
  credit for stopping the escape.
credit: Game by GrimFinger. This is an unofficial edition, with a board and cards of its own.
edition: 2
players: 2-4
age: 10
needs: ["Two ordinary dice to share, or one rolled twice"]
minutes: 30
title-font: condensed
cover: cover
include: [art.yaml, faces.yaml, pictures.yaml, diagrams.yaml]
variants: {one-die: Guards always roll one die.}

palette:
  ink: "#1d2329"
  accent: "#b8480f"
  stone: "#aeb5ba"
  night: "#24364f"
  suit: "#f58a2a"
  lime: "#a5d24a"
  lilac: "#bd9be8"
  sky: "#7cc4f0"
  peach: "#f5a79b"
  mint: "#74d8bb"
  a: "#6fb1e8"
  b: "#c79bea"
  c: "#f2b066"
  d: "#79cfc0"
  death-row: "#4a4550"
  navy: "#2f5fb3"
  olive: "#5f7f2a"
  maroon: "#a3304a"

values: {executions: 3, hostage-points: 2, merit: 1, lone-guard-merit: 10}

tables:
  paces: [{id: slowly, name: one die, dice: 1}, {id: briskly, name: two dice, dice: 2}]
  # What the inmate player's die means when an inmate steps onto a guard.
  scuffle:
    - {roll: 1, result: recaptured, die: "1, 2 or 3", what happens: The inmate is recaptured.}
    - {roll: 2, result: recaptured, die: "1, 2 or 3", what happens: The inmate is recaptured.}
    - {roll: 3, result: recaptured, die: "1, 2 or 3", what happens: The inmate is recaptured.}
    - {roll: 4, result: hostage, die: 4 or 5, what happens: The guard is taken hostage.}
    - {roll: 5, result: hostage, die: 4 or 5, what happens: The guard is taken hostage.}
    - {roll: 6, result: killed, die: "6", what happens: The guard is killed.}
  kinds:
    - {id: shift, name: Change of Shift, colour: "#35e03c", icon: badge-account, text: Every new guard starts here.}
    - {id: draw, name: Draw Card, colour: "#bfe0fb", icon: cards, text: Draw a Big House card when your guard or inmate lands here., limit: " The inmate player draws only one in a turn."}
    - {id: riot, name: Prison Riot, colour: "#fbb469", icon: fire, text: "If a guard lands here, roll a die. That many inmates come out of one block."}
    - {id: lock-down, name: Lock Down, colour: "#ffe433", icon: lock, text: "If a guard lands here, every inmate who is out goes to the nearest cell."}
    - {id: execute, name: Execute Inmate, colour: "#f0453c", icon: flash, text: A guard who lands here may execute a Death Row inmate for an inmate card.}
    - {id: jail-break, name: Jail Break, colour: "#ffffff", icon: door-open, text: An inmate here may move only onto the light red spaces.}
    - {id: red, name: Light red space, colour: "#fbc4c0", icon: shoe-print, text: It leads to an Escape space. Guards get here by a blue arrow.}
    - {id: escape, name: Escape, colour: "#d9f7c4", icon: exit-run, text: An inmate who lands here escapes. Draw an inmate card.}

boards:
  # `links` is the way that guards walk, `arrow` their optional turn, and `exit` the inmates' last step.
  # `nearest` is the number of the nearest block cell, and `tag` the side on which it is printed.
  # `heading` is the angle of its black arrow, in degrees clockwise from the right.
  prison: {table: spaces.csv}
  merits:
    track: {count: 75, first: 0, at: [10, 20], step: [12, 11], columns: 15}

# How the zones lie. The players sit round the shared ones.
table:
  merit-track: right of board
  deck: below merit-track
  discards: right of deck
  inmate_deck: right of discards
  escaped: below deck
  dead: right of escaped
  die: below escaped
  # Each player
  face_down: right of face_up
  reserve: right of kept
  killed: right of reserve
  hostages: right of killed

components:
  board: {kind: board, name: Prison board, size: 384x264, front: board, spaces: prison}
  inmate: {kind: token, name: Inmate, size: 18, table: inmates.csv, front: inmate}
  guard:
    kind: token
    name: Guard
    size: 16
    shape: rect
    front: guard
    min-players: players
    rows:
      - {id: navy, name: Navy guard, badge: star, count: 10, players: 2}
      - {id: olive, name: Olive guard, badge: triangle, count: 10, players: 3}
      - {id: maroon, name: Maroon guard, badge: circle, count: 10, players: 4}
  inmate-card: {kind: card, name: Inmate card, size: mini-euro, table: inmates.csv, front: inmate-card, back: inmate-back, derived: {text: "{crime} Reward: **{reward}**."}}
  big-house-card:
    kind: card
    name: Big House card
    size: poker
    table: cards.csv
    front: event
    back: event-back
    min-players: players
    derived:
      guard-text:
        by: guard
        cases:
          weapon: "**Weapon, range {guard-amount}.** Keep this card. Instead of rolling, you may discard it to kill one inmate in range."
          summons: Put your guard on **Execute Inmate**. It lands there, and passes no other spaces.
          riot: "**Riot!** The inmate player lets **{guard-amount}**\_inmates out of one block."
          lock-down: "**Lock Down!** Every inmate who is out goes to the nearest cell."
          advance: Walk **{guard-amount}** more spaces. Recapture inmates as usual, and obey the space where you land.
          again: Take **another turn** straight away.
          taken: Your guard is **taken hostage**.
          killed: Your guard is **killed**.
          keep: Keep this card. It scores **{guard-amount}** points.
      inmate-text:
        by: inmate
        cases:
          ambush: If any guard is within **{inmate-amount}** spaces of this inmate, the nearest guard is **killed**.
          hostage: If any guard is within **{inmate-amount}** spaces of this inmate, the nearest guard is **taken hostage**.
          riot: "**Riot!** Let **{inmate-amount}** inmates out of one block."
          caught: This inmate is **recaptured**, and goes back to its own cell.
          dash: You may move up to **{inmate-amount}** more inmates this turn. No inmate may move twice.
          keep: Keep this card. It scores **{inmate-amount}** points.
      left-out:
        by: players
        cases: {2: "", 3: "\n*Use this card only with 3 or 4 players.*", 4: "\n*Use this card only with 4 players.*"}
      text: "**Guard:** {guard-text}\n**Inmate:** {inmate-text}{left-out}"
  merit-track: {kind: mat, name: Score mat, size: 188x108, front: merit-track, spaces: merits}
  merit-marker:
    kind: token
    name: Merit marker
    size: 10
    shape: rect
    front: merit-marker
    min-players: players
    rows:
      - {id: navy, name: Navy merit marker, badge: star, players: 2}
      - {id: olive, name: Olive merit marker, badge: triangle, players: 3}
      - {id: maroon, name: Maroon merit marker, badge: circle, players: 4}
  aid: {kind: mat, name: Player aid, size: 188x140, front: aid}
  die: {kind: die, name: Die, note: two are enough, size: 14, count: 7, counts: {2: 3, 3: 5}, front: die}
