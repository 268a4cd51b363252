"""In: a game and a language. Out: the same game with its printed text translated, and what is still missing."""
