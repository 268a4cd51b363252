minutes: 90
values: {round-limit: &all 60, giant-pieces: 0, giant-attack: null, spoils: 0, human-points: 1, level-points: 0}
boards: {rounds: {track: {count: *all}}}
components: {round-track: {size: 188x62}}
faces:
  aid-steps:
    elements:
      - {text: Your turn, box: [4.5, 3, 86, 10], font: hand, size: 26, colour: accent, valign: middle}
      - text: |
          Your eggs hatch first. Then:
          1. **Draw** a card, if you hold fewer than {hand-limit}.
          2. **Add** a small piece to your pile.
          3. **Grow,** if you wish: add pieces, and play cards by discarding as many levels. That ends your turn.
          4. **Move** up to {movement} hexes; turning 60° about the head costs one. Then use each neck, limb and tail once, and face your head any way. Crossed humans die.
          5. **Attack** once with the head (strength {head-attack}) and with each part. A piece is destroyed by more than its size.
          6. **Eat** one human in front of the head.
          7. **Discard** a card, if you wish.

          **After each round,** humans next to a monster run one hex. The first to eat **{humans-to-win}** wins.
        box: [4.5, 14.5, 86, 71]
        bullet: •
        size: 10.5
