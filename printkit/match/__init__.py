"""In: a kit, and who sits in each seat. Out: one game between people and bots, which can be undone and saved."""
