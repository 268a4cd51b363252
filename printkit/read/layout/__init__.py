"""In: a game folder's `game.yaml`. Out: a Kit. There is a module for each section of that file."""
