"""What a game is made of, as frozen data. `read` makes it; `draw` and `engine` use it. Lengths are in mm."""
