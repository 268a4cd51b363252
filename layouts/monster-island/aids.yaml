faces:
  aid-steps:
    - text: |
        First your eggs hatch. Then take these steps.
        1. **Draw** a card if you have fewer than {hand-limit}.
        2. **Gain** a small piece for your reserve.
        3. **Grow,** if you wish. Add pieces from your reserve, and play cards as parts. Pay for a card by discarding others whose levels add up to its level or more. Growing ends your turn.
        4. **Move.** You have {movement} moves. Each is a slide of one hex, or a swing around your head. Humans in your way are killed. Then each neck, limb and tail may lift once. Last, face your head in any direction.
        5. **Attack** once with each part and with your head. The head has strength {head-attack}, or {giant-attack} if you have {giant-pieces} pieces or more. A piece is destroyed if the total strength is more than its size. Its owner may heal.
        6. **Eat** one human from the hex in front of your head.
        7. **Discard** one card, if you wish.

        **Robbing.** If you destroy a piece next to your monster, take {spoils} human from that rival's belly, once a turn for each rival. If you leave a rival with a bare head, or attack a bare head, take them all.
        **After each round,** living humans next to a monster run one hex, unless they are webbed. Move the round marker on.
        **Winning.** You win at once with {humans-to-win} humans in your belly. Otherwise, after the last round, score {human-points} points for each of them and {level-points} point for each level of your parts.
      box: [4.5, 13, 86, 111]
      bullet: •
      size: 10.5
      min-size: 9
  key:
    - {text: "{words}", box: [8, -5.5, 28, 11], size: 8, min-size: 8, leading: 1.05, valign: middle}
  aid:
    background: paper
    elements:
      - {text: Your turn, box: [4.5, 2.5, 86, 10], font: hand, size: 26, colour: accent, valign: middle}
      - {use: aid-steps}
      - {path: M4.5 125.5 H90.5, stroke: accent}
      - at: [11, 133]
        group:
          - {piece: small-body/green-small, scale: 0.55}
          - {use: key, with: {words: A small piece has size 1.}}
          - {piece: body/green-large, at: [44, 0], scale: 0.55}
          - {use: key, at: [44, 0], with: {words: A large piece has size 2.}}
          - {use: part-picture, at: [0, 12], scale: 0.7, with: {art: claw}}
          - {icon: numeric-2-box, box: [-5, 7, 3.8, 3.8]}
          - {use: key, at: [0, 12], with: {words: "A part marked 2 has size 2. The others have size 1."}}
          - {piece: head/green, at: [44, 12], scale: 0.62}
          - {use: key, at: [44, 12], with: {words: The arrow points at the hex in front of the head.}}
          - {piece: human, at: [0, 24], scale: 0.75}
          - {use: key, at: [0, 24], with: {words: This human is living.}}
          - {piece: human, side: back, at: [44, 24], scale: 0.75}
          - {use: key, at: [44, 24], with: {words: "This human is dead, and can still be eaten."}}
          - {piece: web, at: [0, 36], scale: 0.75}
          - {use: key, at: [0, 36], with: {words: "A web stops a human running, or costs a monster one move."}}
          - {piece: egg/green, at: [44, 36], scale: 0.75}
          - {use: key, at: [44, 36], with: {words: A hatching egg kills the humans next to it.}}
          - {use: hex, at: [0, 48], scale: 0.48, with: {ground: "#57504b"}}
          - {use: mountain, at: [0, 48], scale: 0.48}
          - {use: key, at: [0, 48], with: {words: Nothing can enter a mountain or the volcano.}}
          - {use: hex, at: [44, 48], scale: 0.48, with: {ground: beach}}
          - {use: speckles, at: [44, 48], scale: 0.48}
          - {use: key, at: [44, 48], with: {words: The beach is speckled. No human starts there.}}
          - {use: palm, at: [-2.4, 59], scale: 0.7}
          - {use: hut, at: [3, 60], scale: 0.7}
          - {use: key, at: [0, 59], with: {words: Palms and huts have no effect.}}
          - {path: M39 60.5 L42.3 58 L45.6 60.5 L49 58, stroke: accent, line: 0.8}
          - {use: key, at: [44, 59], with: {words: A thick line divides two regions.}}

  mat:
    background: "{colour}+70"
    elements:
      - {use: face, at: [10, 8.5], scale: 0.8}
      - {text: "Keep your supply beside this mat, and lay the cards of your parts below it.", box: [19, 3.5, 72, 10], size: 9, valign: middle}
      - {use: mat-box, at: [4, 15], with: {title: Reserve, words: Use these small pieces to grow and to heal.}}
      - {use: mat-box, at: [49, 15], with: {title: Belly, words: "You win when you have {humans-to-win} humans here."}}
  mat-box:
    - {rect: [0, 0, 42, 43], radius: 3, fill: white, stroke: accent, line: 0.5}
    - {text: "{title}", box: [2, 1, 38, 10], font: hand, size: 24, colour: accent, align: center, valign: middle}
    - {text: "{words}", box: [3, 33, 36, 8.5], size: 9, align: center, valign: middle}
