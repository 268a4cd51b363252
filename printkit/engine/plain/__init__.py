"""In: the `zones` and `setup` of a kit. Out: a `Game` that has them, and whose moves are sentences of a plain table.

`declared_zones` adds the zones to a class of `table_game`. `sentences` carries out a move: `phrases` splits it,
`scope` and `amounts` find what it names, and `transfers`, `markings` and `numbers` change the table.
"""
