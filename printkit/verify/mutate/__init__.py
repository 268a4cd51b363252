"""Takes a game and its examples; gives the small changes to the game that no example notices."""
