"""In: the text of a plain move. Out: its words, phrases and clauses. Nothing here looks at a game."""
