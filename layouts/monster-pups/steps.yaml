# The building steps, for the kit's guide and for the page building.md. Their pictures are in pages.yaml.
- id: holes
  title: Cut the holes
  words: An adult cuts out the white holes and slots with a craft knife. Pierce the small round holes with a nail,
    and widen them with a pencil.
- id: tray
  title: Fold the tray
  words: Score the dashed lines. Fold the walls **down**, away from the printed side, and glue the grey tabs inside
    the corners. The tray stands on its walls.
- id: prop
  title: Glue in the prop
  words: Fold the prop into a square, and glue its tab. Turn the tray upside down. Stand the prop on its edge around
    the centre hole, and glue it there. It must not cover the slot.
- id: pads
  title: Glue on the corner pads
  words: Stand the tray on its walls again, and glue a pad on each corner. Lay the turntable between the pads, with
    its printed side up. **Do not glue the turntable.**
- id: pin
  title: Fix the board on top
  words: Put the split pin through the board, the turntable and the tray, and bend its legs apart loosely. Line
    up the board's arrow slot with the slot in the tray. Then glue the board to the **pads only**.
- id: plunger
  title: Make the plunger
  words: Fold the plunger in half, and glue it together with a used matchstick inside. The matchstick must poke
    out of the handle by 5 mm.
- id: push
  title: Try one push
  words: Put the matchstick into the hole at the start of the arrow slot. Slide it along the arrow until it stops.
    After a game, lift the tray to get the Pups back.
- id: flat
  title: Build the flat version
  words: The flat version needs no tray and no plunger. Cut out the flat board, its twelve windows and the flat
    turntable. Fix the turntable under the board with the split pin.
- id: flat-push
  title: Try one push in the flat version
  words: Move the turntable's rim along the arrow, until the next dot is at the black pointer. A dark window is
    an open toilet. If a Pups lies on it, that Pups has dropped, so put it aside.
