"""In: the `zones` and `setup` of a kit. Out: a `Game` that has them, and whose moves are sentences of a plain table.

`building` adds the zones to a class of `table_game`. `sentences` carries out a move: `parsing` splits it into phrases,
`lookup` finds what those name, `moves` change the table, and `narration` tells what happened. `refusals` words what
went wrong, and `wording` goes the other way, from a piece or a place to words that find it again.
"""
