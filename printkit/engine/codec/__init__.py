"""Copies a position, writes it as JSON data, and reads it back.

`value_types` lists what a variable can hold, and `values` is the one codec for those. `copying`, `fields` and
`snapshots` apply it to a whole game.
"""
