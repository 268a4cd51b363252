# The same rules, with loose pieces of one size.
needs: [A table of 70 x 60 cm or more]
include: [art.yaml, edition-2/faces.yaml]
boards:
  island: {hex: {at: [310, 268.5]}}
  rounds: {track: {at: [10, 20], step: [12, 11], columns: 15}, defaults: null}
components:
  board: {size: 620x537, shape: flat-hex}
  human: {shape: circle}
  body: {name: Body piece, size: 19, table: edition-2/bodies.csv, count: null}
  # The rules name this component, but its pieces are rows of `body` here.
  small-body: {count: 0, front: body}
  head: {size: 16, shape: circle}
  part: {size: 14.5}
  base:
    name: Base
    note: goes under a part
    size: 19.5
    count: 6
    build: Whenever you add a part to your monster, lay it on a base of your colour. The base shows whose part it is, and moves with it.
  web: {size: 13, shape: circle}
  egg: {shape: circle}
  growth-card:
    derived:
      text:
        cases:
          neck: "**Reach {range}.** Once a turn, put your head on a free hex within {range} of this."
          limb: "**Reach {range}.** Once a turn, put a part within {range} of this on another such hex."
          tail: "**Reach {range},** as a limb. It also attacks an adjacent hex with strength **{attack}**."
          claw: Attacks an adjacent hex with strength **{attack}**.
          jaws: Attacks an adjacent hex with strength **{attack}**.
          stinger: Attacks an adjacent hex with strength **{attack}**.
          tentacle: "**Grabs** a living human within **{range}**, and holds it. One at a time."
          spinneret: "Shoots a **web** up to **{range}** away. It pins a human, or slows a monster."
          ovipositor: "Lays an **egg** within **{range}**. It hatches into **{amount}** for your pile."
          antenna: "Makes a living human within **{range}** walk up to **{amount}** hexes."
          fire: Attacks a hex within **{range}** with strength **{attack}**.
          radiation: Attacks a hex within **{range}**, and all six round it, with strength **{attack}**.
  round-track: {size: 188x40}
  round-marker: {size: 10, shape: circle}
  aid: {size: 95x128}
  end-marker: null
  giant-base: null
  clip: null
  short-link: null
  long-link: null
  mat: null
