"""In: a position and a seat. Out: what that seat sees, as a scene, options and placements."""
