"""In: a game's pages and its kit. Out: each example played on the engine, and a report of those that fail."""
