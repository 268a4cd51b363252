"""In: a game's Markdown pages. Out: their rules, example blocks and macros, gathered into a book for each game."""
