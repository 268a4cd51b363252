"""One game between people and bots: seats, bots, undo and saved games."""
