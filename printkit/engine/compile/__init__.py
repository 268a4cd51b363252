"""In: a Game class and a kit. Out: a blueprint, which holds the game's steps and its table before the setup."""
