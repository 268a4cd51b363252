minutes: 60
components:
  aid: {size: 95x128}
  upgrade:
    table: edition-1/upgrades.csv
    derived:
      ability:
        cases:
          greedy: "+{amount} when it visits a market"
          hunting: "+{amount} to its dice in the Fields"
          digging: "+{amount} when it takes corpses"
          brainy: "New rows before Research: {amount}"
  hostile-card:
    derived:
      text:
        cases:
          raid: Every player returns up to **{amount} {animals}** from their cages.
          burial: Return up to **{amount} corpses** from the Graveyard.
tables: {head-starts: null, seat-points: null}
faces:
  aid:
    background: parchment
    elements:
      - {text: Your turn, box: [4.5, 4, 86, 8], font: serif, bold: true, size: 16, colour: accent}
      - text: |
          1. **Regain** each roaming monster: roll at least {regain} + its level on two dice. If not, it roams again.
          2. **Travel** 1 to {stride} locations along the arrows, skipping the Fields, and visit.
          3. **At night** you may let each of your monsters out once: roll at least {control} − its level on two dice. Success: it visits any location. Failure: roll one die; it roams there, does the harm and eats Assistants.

          **Visits.** Market: {market-animals} animals. Fields: 1 to {highest-wolf} a wolf, otherwise a horse. Research: take up to {research-picks} upgrades (hold {hand-limit} at most), or deal a new top row. Laboratory: one animal makes a monster; an upgrade costs its three strands, and the large middle one must match.

          **Harm.** Fields: {field-corpses} corpses. Laboratory: a random player loses {lab-meal} resources.

          **The Villager** moves 1 for each monster that is created, upgraded or let out, and at dawn. On an orange star, draw a Hostile Villager card.

          **Score** each monster at home: 1 + the level of every upgrade in it.
        box: [4.5, 12, 86, 95]
        bullet: •
        size: 10
      - each: resource
        at: [10, 114.5]
        step: [15, 0]
        elements:
          - {use: strand, scale: 0.8, with: {kind: "{id}"}}
          - {text: "{name}", box: [-8, 7, 16, 5], size: 9, align: center}
