"""A game in progress: its position, how moves change it, and how it is copied and saved."""
